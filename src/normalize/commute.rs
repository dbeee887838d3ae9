//! Moves the first folds into a cell behind the loop that folds into it too.
//!
//! ```text
//! for j: { T[j] = max(T[j], T[j - 1]); for k < j: T[j] = max(T[j], T[k] + W[k][j]); }
//!   =>   for j: { for k < j: T[j] = max(T[j], T[k] + W[k][j]); T[j] = max(T[j], T[j - 1]); }
//! ```
//!
//! The loop then waits for no cell but those that it reads. This is legal if the statements meet only
//! in their folds, whose operator gives the same in any order and cannot overflow.

use crate::model::{Op, Operator, Order, Scop, StatementId};

/// The operator and the positions of the read and the write, if the statement folds into one cell.
fn fold(scop: &Scop, id: StatementId) -> Option<(Operator, [usize; 2])> {
    let statement = &scop[id];
    let [at] = statement.effects()[..] else { return None };
    let Op::Write(write, _) = &statement.operations[at].op else { return None };
    let mut reads =
        statement.accesses().filter(|&(read, other)| read != at && other.array == write.array);
    let (read, access) = reads.find(|(_, other)| other.relation.is_subset(&write.relation))?;
    let is_alone = statement.accesses().all(|(other, access)| {
        [read, at].contains(&other)
            || access.array != write.array
            || access.relation.intersect(&write.relation).is_empty()
    });
    let is_plain = access.is_exact()
        && write.is_exact()
        && statement.operations[read].ty == statement.operations[at].ty;
    let operator = scop.fold_between(id, read, at)?.operator;
    (is_alone
        && is_plain
        && !matches!(
            operator,
            Operator::Add
                | Operator::Multiply
                | Operator::Min(Order::Float)
                | Operator::Max(Order::Float)
        ))
    .then_some((operator, [read, at]))
}

pub fn commute(scop: &mut Scop) {
    let Some(main) = scop.ids().max_by_key(|&id| scop[id].depth()) else { return };
    let Some(depth) = scop[main].depth().checked_sub(1).filter(|&depth| depth > 0) else { return };
    let is_beside = |id: &StatementId| scop[*id].loops == scop[main].loops[..depth];
    let before: Vec<StatementId> =
        (0..main.0).rev().map(StatementId).take_while(is_beside).collect();
    let is_alone = scop.ids().all(|id| id == main || scop[id].common_depth(&scop[main]) <= depth);
    let Some((operator, own)) =
        (is_alone && !before.is_empty()).then(|| fold(scop, main)).flatten()
    else {
        return;
    };
    let array = scop.access((main, own[1])).array;
    let commutes = |&id: &StatementId| {
        let theirs = fold(scop, id).filter(|&(other, _)| other == operator);
        let is_same_type =
            |at: usize| scop[id].operations[at].ty == scop[main].operations[own[1]].ty;
        !scop[id].checks()
            && scop[id].accesses().all(|(early, a)| {
                scop[main].accesses().filter(|(_, b)| a.array == b.array).all(|(late, b)| {
                    !scop.is_write((id, early)) && !scop.is_write((main, late))
                        || theirs.is_some_and(|(_, ends)| ends.contains(&early))
                            && own.contains(&late)
                            && is_same_type(early)
                        || a.relation.then(&b.relation.reverse()).same_prefix(depth).is_empty()
                })
            })
    };
    let moved: Vec<StatementId> = before.into_iter().take_while(commutes).collect();
    let waits_for_a_neighbour = |&id: &StatementId| {
        fold(scop, id).is_some()
            && scop[id].accesses().filter(|(_, access)| access.array == array).count() > 2
    };
    if moved.iter().any(waits_for_a_neighbour) {
        let mut statements = scop.statements.clone();
        statements[main.0 - moved.len()..=main.0].rotate_right(1);
        scop.set_statements(statements);
    }
}
