//! Fission: cuts what must stay in order off the work that leads to it.
//!
//! ```text
//! for i: { r = f(A[i]); B[i] = g(r); sum += r * r; }
//!   =>   for i: { T[i] = f(A[i]); B[i] = g(T[i]); } { sum += T[i] * T[i]; }
//! ```
//!
//! The *tail* is an ordered sum or a scatter, with all that depends on it. The *head* can then run in vectors,
//! in a loop of its own with a row of `T` between the two, or the search joins them again. This is legal if
//! the two touch no array that either of them writes, and the head needs nothing of the tail,
//! not even the test of an arm. A head that is a recurrence along the rows of a grid can run as a wavefront instead.

use super::arms::may_raise_in_vain;
use crate::heuristics::{MAX_CUT_VALUES, MIN_HEAD_OPERATIONS};
use crate::isl::PwAff;
use crate::model::{
    Access, Array, ArrayId, Class, Op, Operation, Scop, Statement, StatementId, Storage, TypeKind,
    VectorForm,
};

/// The positions of the tail's effects, and of the values that it takes from the head.
fn cut(scop: &Scop, id: StatementId) -> Option<(Vec<usize>, Vec<usize>)> {
    let (statement, operations) = (&scop[id], &scop[id].operations);
    let inner = statement
        .depth()
        .checked_sub(1)
        .filter(|_| !statement.branches() && !statement.checks())?;
    let writes = || statement.accesses().filter(|&(at, _)| scop.is_write((id, at)));
    let streams = writes().any(|(_, it)| it.is_exact() && it.moves_with(inner));
    // A sum for each iteration of the loop around is better off in lanes, unless it holds up a stream.
    let is_ordered = |&(at, write): &(usize, &Access)| {
        let stays =
            !write.moves_with(inner) && (streams || inner == 0 || !write.moves_with(inner - 1));
        write.subscripts().is_none()
            || stays && scop.updated_read(id, at).is_some() && scop.reduction(id, at).is_none()
    };
    let ordered: Vec<ArrayId> = writes().filter(is_ordered).map(|(_, write)| write.array).collect();
    let mut is_tail: Vec<bool> = Vec::new();
    for operation in operations {
        let is_own = operation.op.access().is_some_and(|access| ordered.contains(&access.array));
        let is_address =
            matches!(operation.op, Op::Compute { .. }) && operation.ty.kind == TypeKind::Other;
        is_tail.push(
            is_own || is_address || operation.op.operands().into_iter().any(|at| is_tail[at]),
        );
    }
    let (tail, head): (Vec<usize>, Vec<usize>) =
        statement.effects().into_iter().partition(|&at| is_tail[at]);
    let is_written_by = |part: &[usize], array| {
        part.iter().any(|&at| operations[at].op.access().is_some_and(|it| it.array == array))
    };
    let is_handed_over = |&at: &usize| {
        let is_repeated = match &operations[at].op {
            Op::Read(read) => !is_written_by(&head, read.array),
            op => matches!(op, Op::Input(_) | Op::Index(_)),
        };
        !is_tail[at] && !is_repeated && statement.uses(at).iter().any(|&(user, _)| is_tail[user])
    };
    let values: Vec<usize> = (0..operations.len()).filter(is_handed_over).collect();
    let in_head = statement.needed_by(head.iter().chain(&values).copied());
    let in_head = || (0..operations.len()).filter(|&at| in_head[at]);
    let is_vector_code = in_head()
        .all(|at| matches!(scop.vector_form(id, at), VectorForm::Native | VectorForm::SquareRoot));
    let weight = |at: usize| match operations[at].op {
        Op::Compute { class: Class::Divide, .. } => MIN_HEAD_OPERATIONS,
        _ if scop.vector_form(id, at) == VectorForm::SquareRoot => MIN_HEAD_OPERATIONS,
        Op::Compute { .. } => 1,
        _ => 0,
    };
    let work: usize = in_head().map(weight).sum();
    let are_apart = statement
        .accesses()
        .all(|(at, access)| !is_written_by(if is_tail[at] { &head } else { &tail }, access.array));
    let is_storable = values
        .iter()
        .all(|&at| matches!(operations[at].ty.kind, TypeKind::Integer | TypeKind::Float));
    let pays = (work >= MIN_HEAD_OPERATIONS || is_a_sweep(scop, id))
        && (1..=MAX_CUT_VALUES).contains(&values.len());
    (!ordered.is_empty() && pays && is_vector_code && are_apart && is_storable)
        .then_some((tail, values))
        .filter(|(_, values)| !may_raise_in_vain(scop, id, values))
}

/// Whether a statement is a recurrence along the rows of a grid. Without its tail, it may run as a wavefront.
fn is_a_sweep(scop: &Scop, id: StatementId) -> bool {
    scop[id].depth() > 1 && scop[id].loops.last().is_some_and(|&it| scop.has_a_recurrence(it))
}

/// The head and the tail.
fn parts(
    scop: &mut Scop,
    statement: &Statement,
    tail_effects: &[usize],
    values: &[usize],
) -> [Statement; 2] {
    let mut head = statement.clone();
    let mut tail =
        statement.renamed(&scop.fresh_name(&format!("{}_tail", statement.name)), &statement.domain);
    for &at in values {
        let (ty, array) = (statement.operations[at].ty, ArrayId(scop.arrays.len()));
        let storage = Storage::Temporary { slot: "handed".into(), private: false, window: 0 };
        scop.arrays.push(Array {
            name: scop.fresh_name("MemRef_handed"),
            element: ty,
            rank: statement.depth(),
            storage,
        });
        let [write, read] = [&head, &tail].map(|Statement { domain, .. }| {
            let counters = (0..statement.depth()).map(|at| PwAff::dimension(domain, at));
            Access::cell(array, &scop[array], domain, counters.collect())
        });
        head.operations.push(Operation { op: Op::Write(write, at), ty, source: None });
        tail.operations[at] = Operation { op: Op::Read(read), ty, source: None };
    }
    head.keep_only(head.effects().into_iter().filter(|at| !tail_effects.contains(at)));
    tail.keep_only(tail_effects.iter().copied());
    [head, tail]
}

pub fn cut_off_tails(scop: &mut Scop) {
    let mut statements = Vec::new();
    for id in scop.ids() {
        let statement = scop[id].clone();
        match cut(scop, id).filter(|_| statement.depth() == scop.depth()) {
            Some((tail, values)) => {
                let first = scop.arrays.len();
                statements.extend(parts(scop, &statement, &tail, &values));
                if is_a_sweep(scop, id) {
                    scop.terms_of_sweeps.extend((first..scop.arrays.len()).map(ArrayId));
                }
            }
            None => statements.push(statement),
        }
    }
    scop.set_statements(statements);
}
