//! Tells the regions whose plans do nothing that the nests inside could not do on their own, with guards that suit them better.

use super::cost::loops_of;
use crate::model::{Access, LoopId, Origin, Packing, Schedule, Scop, StatementId};
use std::collections::{BTreeMap, BTreeSet};

/// Whether the model needs all entries of a table to have one size just for the sake of an outermost loop that
/// stays as it is. The nests inside it do better on their own.
pub fn needs_equal_rows_in_vain(scop: &Scop, schedule: &Schedule, hottest: StatementId) -> bool {
    let tables = || scop.hoists.iter().filter_map(|hoist| Some(hoist.uniform.as_ref()?.root));
    let picks_an_entry = |(_, access): (usize, &Access)| {
        let is_in_a_table = scop[access.array].memory().is_some_and(|memory| {
            matches!(&memory.origin, Origin::Pointer(root, levels) if !levels.is_empty() && tables().any(|it| it == *root))
        });
        is_in_a_table
            && access.subscripts().is_some_and(|all| matches!(all[0].slope(0), Some(1 | -1)))
    };
    scop[hottest].depth() > 2
        && loops_of(schedule, hottest).first() == Some(&(Some(0), 1))
        && scop[hottest].accesses().any(picks_an_entry)
}

/// The parameters without which a statement's loops would have no end.
fn limits(scop: &Scop, id: StatementId) -> Vec<&str> {
    let all = scop.parameters.iter().map(|it| &it.name[..]);
    all.filter(|own| !scop[id].domain.without_parameters(|name| name == *own).is_bounded())
        .collect()
}

/// Whether a schedule keeps the outermost loops as they are, and inside those has nests of different sizes one after
/// another. One guard would run the new code of all or of none, whichever of them takes the time. Only the loops of the
/// `source` count, since just those can be regions.
pub fn has_unlike_nests(source: &Scop, scop: &Scop, schedule: &Schedule) -> bool {
    let (mut node, mut depth) = (schedule, 0);
    let is_nested = |id: StatementId, depth: usize| scop[id].depth() >= depth + 2;
    loop {
        let has_nest = |it: &&Schedule| it.statements().into_iter().any(|id| is_nested(id, depth));
        match (node, &Vec::from_iter(node.children().iter().filter(has_nest))[..]) {
            (Schedule::Sequence(_), [only]) => node = only,
            (Schedule::Sequence(_), _) => break,
            (Schedule::Loop(this), _)
                if this.size == 1
                    && this.hyperplane.keys().all(|&id| scop[id].depth() > depth)
                    && this.hyperplane
                        == Schedule::counter_hyperplane(scop, &node.statements(), depth) =>
            {
                (node, depth) = (&this.body, depth + 1)
            }
            _ => return false,
        }
    }
    // Each nest would do these anew for each iteration of the loops around it.
    let works_ahead = !scop.tables.is_empty()
        || schedule.jams().flat_map(|jam| &jam.packed).any(|it| it.1 == Packing::Ahead)
        || !scop.probes.is_empty()
        || scop.arrays.iter().filter_map(|it| it.memory()).any(|it| it.origin.rank() > 0);
    let is_joint = schedule.loops().any(|this| scop.is_fused(this) || this.mode.is_threaded());
    if depth > 0 && works_ahead || is_joint {
        return false;
    }
    let mut nests: BTreeMap<LoopId, BTreeSet<&str>> = BTreeMap::new();
    for id in node.statements().into_iter().filter(|&id| is_nested(id, depth)) {
        nests.entry(scop[id].loops[depth]).or_default().extend(limits(scop, id));
    }
    nests.retain(|id, _| source.statements.iter().any(|it| it.loops.contains(id)));
    BTreeSet::from_iter(nests.values()).len() > 1
}
