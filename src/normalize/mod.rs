//! The rewrites before scheduling. They take branches, scalars and reused temporaries out of the
//! way of new loop orders, and cut or join statements so that the search can place them well. Knows
//! nothing of LLVM.
//!
//! Each rewrite keeps what the region computes, but not always the order in which it does so: some
//! regroup a reduction, and delayed updates reorder a whole nest. Its file says why it is
//! legal. Only `expand` and `cells` have a check of their own: they make proposals, which stand if
//! `check` finds that every read still sees the same value. The others rest on their tests of
//! legality. With `-lory-check`, the executed check covers them all, since it compares the final
//! program with the lifted model.

mod arg_min;
mod arms;
mod cells;
mod collapse;
mod commute;
mod delay;
mod expand;
mod fission;
mod forward;
mod if_conversion;
mod index_set_splitting;
mod interior;
mod join;
mod last_stores;
mod merge;
mod recount;
mod reduction_privatization;
mod renumber;
mod reroll;
mod reuse;
mod sink;
mod split;
mod tabulation;
mod unrotate;

pub use arms::mute_arms;
pub use delay::delay_updates;
pub use forward::forward;
pub use index_set_splitting::split_index_sets;
pub use interior::split_off_borders;
pub use reduction_privatization::privatize_reductions;

pub use reroll::reroll;
pub use sink::sink;

use crate::isl::Set;
use crate::model::{Access, ArrayId, Op, Scop, Statement};

/// The rewrites that need no dependences and no option, for a model that is about to be scheduled
/// anew.
pub fn normalize(mut scop: Scop) -> Scop {
    if_conversion::convert_branches(&mut scop);
    if interior::split_off_first_lines(&mut scop) {
        if_conversion::convert_branches(&mut scop);
    }
    join::join(&mut scop);
    collapse::collapse(&mut scop);
    let source = scop.clone();
    reuse::reuse_reads(&mut scop);
    tidy(&mut scop);
    // At a stop, memory must be as the source has it there.
    let may_stop = scop.stop.is_some();
    if !may_stop {
        last_stores::keep_last_stores(&mut scop);
    }
    forward(&mut scop);
    tidy(&mut scop);
    if !may_stop {
        unrotate::unrotate(&mut scop);
        renumber::count_cells(&mut scop);
    }
    expand::expand(&mut scop, !may_stop);
    if !may_stop {
        regroup(&mut scop);
    }
    mute_arms(&mut scop);
    scop.unchanged = no_longer_written(&source, &scop);
    scop
}

/// The rewrites that change when a cell gets its value, or which statement gives it that.
fn regroup(scop: &mut Scop) {
    cells::map_to_cells(scop);
    tidy(scop);
    recount::unblock(scop);
    renumber::close_gaps(scop);
    renumber::count_in_windows(scop);
    tabulation::tabulate(scop);
    arg_min::privatize_searches(scop);
    split::split(scop);
    reduction_privatization::privatize_beside_recurrences(scop);
    fission::cut_off_tails(scop);
    recount::align(scop);
    merge::merge(scop);
    commute::commute(scop);
}

/// What each write of `source` to the program's memory touches, unless `scop` still writes all that.
fn no_longer_written(source: &Scop, scop: &Scop) -> Vec<(ArrayId, Set)> {
    let writes = |scop: &Scop, array: ArrayId| -> Vec<Set> {
        let sites = scop.sites(array).into_iter().filter(|&site| scop.is_write(site));
        sites.map(|site| scop.access(site).relation.range()).collect()
    };
    let mut lost = Vec::new();
    for array in source.array_ids().filter(|&array| source[array].memory().is_some()) {
        let kept = writes(scop, array);
        let is_lost = |cells: &Set| !kept.iter().any(|other| cells.is_subset(other));
        lost.extend(writes(source, array).into_iter().filter(is_lost).map(|cells| (array, cells)));
    }
    lost
}

/// Gives each iteration its own scalars and changes nothing else, so that loops can run on threads.
pub fn privatize(mut scop: Scop) -> Scop {
    expand::expand(&mut scop, false);
    scop
}

fn is_scalar(scop: &Scop, array: ArrayId) -> bool {
    scop[array].is_temporary() && scop[array].rank == 0
}

/// Whether the write at `at` changes nothing that anyone sees: it puts back what was just read, or
/// the next write to its array overwrites it at once.
fn is_idle(statement: &Statement, at: usize) -> bool {
    let Op::Write(write, value) = &statement.operations[at].op else { return false };
    // The writes of a scalar in several blocks count as certain, since one of them always runs.
    let mut writes =
        statement.accesses().filter(|&(other, _)| statement.operations[other].op.is_write());
    if statement.branches() && writes.any(|(other, it)| other != at && it.array == write.array) {
        return false;
    }
    let is_same = |at: usize, other: &Access| {
        other.array == write.array
            && statement.operations[at].ty == statement.operations[*value].ty
            && other.is_exact()
            && write.is_exact()
            && !other.only_if_changed
            && other.relation.is_subset(&write.relation)
    };
    let mut touches = statement.accesses().filter(|(_, other)| other.array == write.array);
    let overwrites = |(next, other): (usize, &Access)| {
        statement.operations[next].op.is_write() && is_same(next, other)
    };
    let is_undisturbed = statement.accesses().all(|(other, access)| {
        access.array != write.array
            || !statement.operations[other].op.is_write()
            || !(*value..at).contains(&other)
    });
    let puts_back = matches!(&statement.operations[*value].op, Op::Read(read) if is_same(*value, read) && is_undisturbed);
    puts_back && statement.blocks()[at] == 0
        || !statement.branches() && touches.find(|&(next, _)| next > at).is_some_and(overwrites)
}

/// Removes idle writes, writes to temporaries that nothing reads, and what only those needed.
fn tidy(scop: &mut Scop) {
    loop {
        let is_unread = |array: ArrayId| {
            scop[array].is_temporary()
                && scop.sites(array).into_iter().all(|site| scop.is_write(site))
        };
        let unread: Vec<ArrayId> = scop.array_ids().filter(|&array| is_unread(array)).collect();
        let size = |statements: &[Statement]| {
            statements.iter().map(|statement| statement.operations.len()).sum::<usize>()
        };
        let before = size(&scop.statements);
        let mut statements = std::mem::take(&mut scop.statements);
        for statement in &mut statements {
            let mut roots = statement.effects();
            roots.retain(|&at| {
                statement.operations[at]
                    .op
                    .access()
                    .is_none_or(|access| !unread.contains(&access.array))
            });
            // One at a time: two idle writes may each be idle only because of the other.
            if let Some(idle) = roots.iter().position(|&at| is_idle(statement, at)) {
                roots.remove(idle);
            }
            statement.keep_only(roots);
        }
        statements.retain(|statement| !statement.operations.is_empty());
        scop.set_statements(statements);
        if size(&scop.statements) == before {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::model;

    fn local_sum(last_reads: &[&str]) -> Scop {
        normalize(model(&[
            ("[n] -> { Zero[i, j] : 0 <= i, j < n }", &[0, 1], &[], "sum[]"),
            (
                "[n] -> { Add[i, j, k] : 0 <= i, j, k < n }",
                &[0, 1, 2],
                &["sum[]", "A[i, k]", "B[k, j]"],
                "sum[]",
            ),
            ("[n] -> { Store[i, j] : 0 <= i, j < n }", &[0, 1], last_reads, "C[i, j]"),
        ]))
    }

    fn target_of_the_sum(scop: &Scop) -> &crate::model::Array {
        let (_, write) = scop[scop.named("Add")].accesses().last().unwrap();
        &scop[write.array]
    }

    #[test]
    fn a_sum_moves_into_the_cell_that_it_ends_in() {
        assert_eq!(target_of_the_sum(&local_sum(&["sum[]"])).name, "C");
    }

    #[test]
    fn a_sum_gets_scratch_if_that_cell_is_still_needed() {
        let scop = local_sum(&["sum[]", "C[i, j]"]);
        let target = target_of_the_sum(&scop);
        assert!(target.is_temporary() && target.rank == 2);
    }

    #[test]
    fn scratch_shrinks_back_under_the_source_order() {
        let mut scop = local_sum(&["sum[]", "C[i, j]"]);
        crate::storage::contract(&mut scop);
        assert_eq!(target_of_the_sum(&scop).rank, 0);
    }
}
