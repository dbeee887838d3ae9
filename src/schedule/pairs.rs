//! Sums of narrow integer products, which run two terms to an instruction.
//!
//! ```text
//! for k: C += a[k] * b[k];   =>   for k, 2 at a time: C += a[k] * b[k] + a[k + 1] * b[k + 1];
//! ```
//!
//! Integer sums may be regrouped. Both factors must fit 16 bits, which the guard sees to where a
//! factor has an offset, such as a zero point.

use crate::model::{InputId, Meaning, Op, Operator, Role, Scop, StatementId, TypeKind};

/// The offsets that keep a value within 16 bits if each is at most `model::MAX_OFFSET` in size.
fn offsets(scop: &Scop, id: StatementId, at: usize, bits: u32) -> Option<Vec<InputId>> {
    let operations = &scop[id].operations;
    match scop.meaning(id, at)? {
        Meaning::Extend { bits: needed } => (needed <= bits).then(Vec::new),
        Meaning::Fold(Operator::Add, _) if bits == 16 => {
            let [a, b] = operations[at].op.operands()[..] else { return None };
            [(a, b), (b, a)].into_iter().find_map(|(narrow, offset)| {
                let Op::Input(offset) = operations[offset].op else { return None };
                offsets(scop, id, narrow, 9).map(|_| vec![offset])
            })
        }
        _ => None,
    }
}

/// If a tile's cells only add up a narrow value of the row times one of the column: their offsets.
pub fn pair_products(scop: &Scop, id: StatementId, roles: &[Role]) -> Option<Vec<InputId>> {
    let operations = &scop[id].operations;
    let inside: Vec<usize> = (0..operations.len()).filter(|&at| roles[at].is_per_cell()).collect();
    let &write = inside.last().filter(|_| inside.len() == 4 && !scop[id].checks())?;
    let ty = operations[write].ty;
    let sum = operations[write]
        .op
        .operands()
        .pop()
        .filter(|_| ty.kind == TypeKind::Integer && ty.bytes == 4)?;
    scop.reduction(id, write)
        .filter(|_| scop.meaning(id, sum) == Some(Meaning::Fold(Operator::Add, None)))?;
    let product = inside
        .into_iter()
        .find(|&at| scop.meaning(id, at) == Some(Meaning::Fold(Operator::Multiply, None)))?;
    let factors = operations[product].op.operands();
    let all: Option<Vec<_>> =
        factors.iter().map(|&at| offsets(scop, id, at, 16).filter(|_| roles[at].k)).collect();
    all.filter(|_| operations[sum].op.operands().contains(&product)).map(|all| all.concat())
}
