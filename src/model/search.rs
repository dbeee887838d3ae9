//! The screens of searches, in which the last hit undoes all the others.
//!
//! ```text
//! for j: if (A[j] < best) best = A[j], at = j;   =>   each lane keeps its least A[j] below best, and that j;
//!                                                     the one j with the least of those runs as it was;
//! ```
//!
//! That takes the same time for any data. The comparison is strict, so of equal keys the first wins, and a NaN never
//! does. It is legal if each hit writes the same cells, with values that do not depend on any earlier hit.

use super::screen::{Body, is_same_cell};
use super::{Control, Hit, Meaning, Op, Operator};

/// The operations that decide, by their positions.
#[derive(Clone, Copy)]
pub struct Search {
    pub test: usize,
    pub key: usize,
    /// The read of the best key so far.
    pub best: usize,
}

/// What a screen has found out about a loop's body, by the operation or by the block.
pub(super) struct Findings<'f> {
    pub body: &'f Body<'f>,
    pub control: &'f Control,
    pub hits: &'f [Option<Option<Hit>>],
    pub is_stale: &'f [bool],
    pub stops: &'f [bool],
}

impl Findings<'_> {
    /// The search along a counter that the operation at `test` decides, if the loop is no more than that.
    pub(super) fn search(&self, test: usize, counter: usize) -> Option<Search> {
        let Findings { body, control, hits, is_stale, stops } = self;
        let (scop, id, operations) = (body.scop, body.id, &body.scop[body.id].operations);
        let Meaning::Less { small, order } = scop.meaning(id, test)? else { return None };
        let sides = operations[test].op.operands();
        let [key, best] =
            if is_stale[sides[0]] { [sides[1], sides[0]] } else { [sides[0], sides[1]] };
        let Op::Read(cell) = &operations[best].op else { return None };
        // The lanes start from the best key, whether or not an iteration would read that.
        (control.homes[best] == 0 || scop[cell.array].is_temporary()).then_some(())?;
        let fold = if sides[small] == key { Operator::Min(order) } else { Operator::Max(order) };

        let home = control.homes[test];
        let is_arm = |number: usize| {
            let (fork, arm) = (&control.blocks[home], &control.blocks[number]);
            fork.test == Some(test)
                && fork.targets[0] == Some(number)
                && (&arm.sources[..], arm.test, arm.rejoins) == (&[home][..], None, false)
        };
        let is_plain = |number: usize| {
            let own = control.blocks[number].test;
            own.is_none_or(|it| it == test || !is_stale[it]) && stops[number] == is_arm(number)
        };
        (!is_stale[key] && !stops[home] && (0..stops.len()).all(is_plain)).then_some(())?;

        let mut keeps_the_key = false;
        for at in (0..operations.len()).filter(|&at| !matches!(hits[at], Some(None))) {
            let Op::Write(write, value) = &operations[at].op else { return None };
            let (chosen, block) = (operations[*value].op.operands(), control.homes[at]);
            let new = match hits[at].flatten() {
                None if is_arm(block) => *value,
                Some(Hit::If(own, true)) if own == test && block == home => chosen[1],
                Some(Hit::IfDifferent(_, old))
                    if (old, block) == (best, home)
                        && chosen.contains(&key)
                        && scop.meaning(id, *value) == Some(Meaning::Fold(fold, None))
                        && operations[key].ty.kind == super::TypeKind::Integer =>
                {
                    key
                }
                _ => return None,
            };
            for target in body.targets(write) {
                let stays = target.subscripts().is_some() && !target.moves_with(counter);
                let is_best = target.array == cell.array;
                (stays && !is_stale[new] && (!is_best || new == key && is_same_cell(target, cell)))
                    .then_some(())?;
                keeps_the_key |= is_best;
            }
        }
        keeps_the_key.then_some(Search { test, key, best })
    }
}
