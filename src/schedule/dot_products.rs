//! Sums of narrow integer products, of which one instruction of the target takes several terms.
//!
//! ```text
//! for k: C += a[k] * b[k];   =>   for k, 2 at a time: C += a[k] * b[k] + a[k + 1] * b[k + 1];
//! ```
//!
//! Integer sums may be regrouped. Each factor must fit the instruction's range, which the guard sees to
//! where a factor has an offset, such as a zero point.

use super::cost::Machine;
use crate::model::{DotProduct, InputId, Op, Opcode, Role, Scop, StatementId, TypeKind};
use std::ops::RangeInclusive;

fn opcode(scop: &Scop, id: StatementId, at: usize) -> Option<(&Opcode, &[usize])> {
    let operation = &scop[id].operations[at];
    let Op::Compute { operands, .. } = &operation.op else { return None };
    Some((&scop.opcodes[operation.source?.0], operands))
}

/// The least and the greatest value of an operation that widens a narrower integer.
fn widened(scop: &Scop, id: StatementId, at: usize) -> Option<(i64, i64)> {
    match opcode(scop, id, at)? {
        (&Opcode::ZeroExtend(bits @ ..32), _) => Some((0, (1 << bits) - 1)),
        (Opcode::Resize, &[narrow]) => {
            let ty = scop[id].operations[narrow].ty;
            let half =
                (ty.kind != TypeKind::Other && ty.bytes < 4).then(|| 1 << (8 * ty.bytes - 1))?;
            Some((-half, half - 1))
        }
        _ => None,
    }
}

/// If a factor can be kept within a range: the offset in it, if any, and how large that may be.
fn fit(
    scop: &Scop,
    id: StatementId,
    at: usize,
    range: &RangeInclusive<i64>,
) -> Option<Option<(InputId, i64)>> {
    if let Some((low, high)) = widened(scop, id, at) {
        return (range.contains(&low) && range.contains(&high)).then_some(None);
    }
    let (Opcode::Add | Opcode::Sub, &[a, b]) = opcode(scop, id, at)? else { return None };
    [(a, b), (b, a)].into_iter().find_map(|(narrow, offset)| {
        let Op::Input(offset) = scop[id].operations[offset].op else { return None };
        let size = widened(scop, id, narrow).map(|(low, high)| high.max(-low))?;
        // A zero point is about as large as the values.
        let room = (-range.start()).min(*range.end()) - size;
        (room >= size).then_some(Some((offset, room)))
    })
}

/// The instruction for a tile whose cells only add up a narrow value of the row times one of the column.
pub fn dot_product(
    scop: &Scop,
    id: StatementId,
    roles: &[Role],
    machine: &Machine,
    lanes: u32,
) -> Option<DotProduct> {
    let inside: Vec<usize> = (0..roles.len()).filter(|&at| roles[at].is_per_cell()).collect();
    let &write = inside.last().filter(|_| inside.len() == 4 && !scop[id].checks())?;
    let operation = &scop[id].operations[write];
    (operation.ty.kind == TypeKind::Integer && operation.ty.bytes == 4).then_some(())?;
    let (Opcode::Add, terms) = opcode(scop, id, scop.reduction(id, write)?.chain[1])? else {
        return None;
    };
    let [a, b] =
        terms.iter().filter(|term| inside.contains(term)).find_map(|&term| {
            match opcode(scop, id, term)? {
                (Opcode::Mul, &[a, b]) if roles[a].k && roles[b].k => Some([a, b]),
                _ => None,
            }
        })?;
    machine.target_ops().filter(|(_, form)| form.lanes == lanes).find_map(|(op, form)| {
        [[a, b], [b, a]].into_iter().find_map(|factors| {
            let [first, second] = [0, 1].map(|at| fit(scop, id, factors[at], &op.ranges[at]));
            Some(DotProduct {
                op,
                form,
                factors,
                offsets: first?.into_iter().chain(second?).collect(),
            })
        })
    })
}
