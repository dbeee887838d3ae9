//! If-conversion: turns a statement's branches on data into selects.
//!
//! ```text
//! if (d < B[j]) B[j] = d;   =>   B[j] = d < B[j] ? d : B[j];      (stored only if that changes it)
//! ```
//!
//! This is legal if the arms can do no harm when they run in vain: they only compute, and touch just
//! scalars and the cells that the region touches in any case.

use super::is_scalar;
use crate::isl::Set;
use crate::limits::{MAX_IF_CONVERTED_BLOCKS, MAX_IF_CONVERTED_OPERATIONS};
use crate::model::{
    Access, ArrayId, Class, Meaning, Op, Opcode, Operation, Scop, Statement, TypeKind,
};
use std::collections::HashMap;

/// A statement's blocks, and its operations as they become straight code.
struct Flat<'a> {
    statement: &'a Statement,
    /// For each operation, its block, and its new position if it has one.
    blocks: Vec<usize>,
    positions: Vec<Option<usize>>,
    operations: Vec<Operation>,
    /// For each switch, by its old position, the tests for its cases.
    cases: HashMap<usize, Vec<usize>>,
}

impl Flat<'_> {
    fn push(&mut self, op: Op, like: &Operation) -> usize {
        self.operations.push(Operation { op, ty: like.ty, source: None });
        self.operations.len() - 1
    }

    /// What a variable holds when control, from the start of `block` with `current`, gets to `end`.
    /// Each of `sets` gives it a value in a block. `None` if control does not get there.
    fn follow(
        &mut self,
        block: Option<usize>,
        end: Option<usize>,
        current: Option<usize>,
        sets: &[(usize, usize)],
        like: &Operation,
    ) -> Option<usize> {
        let Some(here) = block.filter(|_| block != end) else {
            return current.filter(|_| block == end);
        };
        if end.is_some_and(|end| here > end) {
            return None;
        }
        let current =
            sets.iter().rev().find(|&&(at, _)| at == here).map(|&(_, value)| value).or(current);
        let last = self.blocks.iter().rposition(|&other| other == here)?;
        let Op::Branch { condition, targets } = &self.statement.operations[last].op else {
            unreachable!("a block ends in a branch")
        };
        let outcomes: Vec<Option<usize>> =
            targets.iter().map(|&to| self.follow(to, end, current, sets, like)).collect();
        match (condition.and_then(|at| self.positions[at]), &outcomes[..]) {
            (Some(_), _) if let Some(tests) = self.cases.get(&last).cloned() => {
                let others = outcomes.iter().copied().flatten().next()?;
                let cases = tests.into_iter().zip(&outcomes[1..]);
                Some(cases.fold(others, |rest, (test, own)| match own.filter(|&it| it != others) {
                    Some(own) => self.push(Op::Choose(test, own, rest), like),
                    None => rest,
                }))
            }
            (Some(test), &[Some(a), Some(b)]) if a != b => {
                Some(self.push(Op::Choose(test, a, b), like))
            }
            _ => outcomes.into_iter().flatten().next(),
        }
    }
}

fn is_same_cell(a: &Access, b: &Access) -> bool {
    a.array == b.array
        && a.subscripts().is_some()
        && b.subscripts().is_some()
        && a.relation.is_subset(&b.relation)
        && a.relation.is_single_valued()
}

/// The access, made whatever the data. Its own alignment holds only where the source makes it.
fn unconditional(scop: &Scop, access: &Access) -> Access {
    let known = scop.sites(access.array).into_iter().map(|site| scop.access(site).alignment);
    let alignment = known.filter(|&bytes| bytes > 0).min().unwrap_or(0);
    Access { certain: true, alignment, ..access.clone() }
}

/// The cells of an array that the region is sure to touch somewhere. One that may stop is sure of no later cell.
fn sure_cells(scop: &Scop, array: ArrayId) -> Option<Set> {
    // After an exchange of rows, the same subscripts lead to other memory.
    let is_exchanged = scop.sites(array).into_iter().any(|it| scop.access(it).is_nominal);
    (scop.stop.is_none() && !is_exchanged && scop[array].memory().is_some()).then_some(())?;
    scop.cells(array, |site| scop.access(site).is_exact())
}

/// The instances of a statement that keep it from being converted, as their arms may touch a cell that is not sure.
pub(super) fn unsure_instances(scop: &Scop, statement: &Statement) -> Option<Set> {
    let in_arms =
        statement.accesses().filter(|(_, it)| !it.certain && scop[it.array].memory().is_some());
    let mut sure = statement.domain.clone();
    for (_, access) in in_arms {
        access.subscripts()?;
        sure = sure
            .intersect(&sure_cells(scop, access.array)?.apply(&access.relation.reverse()))
            .coalesce();
    }
    (!sure.is_empty()).then_some(())?;
    converted(scop, &with_early_reads(scop, &statement.renamed(&statement.name, &sure)))?;
    Some(statement.domain.subtract(&sure))
}

/// The statement, starting with a read of each sure cell that an arm may touch.
fn with_early_reads(scop: &Scop, statement: &Statement) -> Statement {
    let early_read =
        |(at, access): (usize, &Access)| {
            let read =
                (!access.certain).then(|| unconditional(scop, access)).filter(Access::is_exact)?;
            (access.relation.range().is_subset(&sure_cells(scop, access.array)?)).then(|| {
                Operation { op: Op::Read(read), ty: statement.operations[at].ty, source: None }
            })
        };
    let mut operations: Vec<Operation> = statement.accesses().filter_map(early_read).collect();
    let added = operations.len();
    operations.extend(statement.operations.iter().cloned());
    operations
        .iter_mut()
        .flat_map(|operation| operation.op.operands_mut())
        .for_each(|operand| *operand += added);
    Statement { operations, ..statement.clone() }
}

fn converted(scop: &Scop, statement: &Statement) -> Option<Vec<Operation>> {
    let all = &statement.operations;
    let blocks = statement.blocks();
    let labels = blocks.last().map_or(0, |last| last + 1);
    // The read, before any branch, of the cell that the access at `at` touches.
    let sure_read = |at: usize| {
        let access = all[at].op.access()?;
        (0..all.len()).find(|&other| {
            let Op::Read(read) = &all[other].op else { return false };
            blocks[other] == 0
                && all[other].ty == all[at].ty
                && read.is_exact()
                && is_same_cell(access, read)
        })
    };
    let writes: Vec<usize> = (0..all.len()).filter(|&at| all[at].op.is_write()).collect();
    let truth = scop.truth_type();
    let cases = |branch: &Operation| match &scop.opcodes[branch.source?.0] {
        Opcode::Switch(cases) => Some(cases),
        _ => None,
    };
    let is_harmless = |at: usize| match &all[at].op {
        Op::Branch { targets, .. } => {
            targets.len() == 1
                || all[at]
                    .source
                    .is_some_and(|source| scop.meanings[source.0] == Some(Meaning::Fork))
                || targets.len() <= MAX_IF_CONVERTED_BLOCKS && cases(&all[at]).is_some()
        }
        Op::Clobber(_) => false,
        // The writes move to the end, so nothing may come after one that could see it.
        Op::Read(read)
            if writes.iter().any(|&write| {
                write < at && all[write].op.access().is_some_and(|write| write.array == read.array)
            }) =>
        {
            false
        }
        Op::Write(write, _) if is_scalar(scop, write.array) => true,
        Op::Write(write, _) => {
            let is_alone = writes
                .iter()
                .filter_map(|&other| all[other].op.access())
                .all(|other| other.array != write.array || is_same_cell(other, write));
            let is_number = matches!(all[at].ty.kind, TypeKind::Integer | TypeKind::Float);
            is_alone
                && (blocks[at] == 0 && write.is_exact() || is_number && sure_read(at).is_some())
        }
        _ if blocks[at] == 0 => true,
        Op::Read(_) => sure_read(at).is_some(),
        Op::Compute { class, .. } => class.is_lanewise(),
        op => !matches!(op, Op::Check(..)),
    };
    let in_arms =
        (0..all.len()).filter(|&at| blocks[at] > 0 && matches!(all[at].op, Op::Compute { .. }));
    if labels > MAX_IF_CONVERTED_BLOCKS
        || in_arms.count() > MAX_IF_CONVERTED_OPERATIONS
        || !(0..all.len()).all(is_harmless)
    {
        return None;
    }

    let mut flat = Flat {
        statement,
        blocks: blocks.clone(),
        positions: Vec::new(),
        operations: Vec::new(),
        cases: HashMap::new(),
    };
    for (at, operation) in all.iter().enumerate() {
        let position = match &operation.op {
            Op::Branch { condition: Some(tested), .. } if let Some(cases) = cases(operation) => {
                let (operands, like) =
                    (vec![flat.positions[*tested]?], Operation { ty: truth?, ..operation.clone() });
                let test = |&case| {
                    flat.push(
                        Op::Compute { class: Class::Case(case), operands: operands.clone() },
                        &like,
                    )
                };
                let tests = cases.iter().map(test).collect();
                flat.cases.insert(at, tests);
                None
            }
            Op::Label(_) | Op::Branch { .. } | Op::Write(..) => None,
            Op::Read(_) if blocks[at] > 0 => flat.positions[sure_read(at)?],
            Op::Phi(incoming) => {
                let sets: Vec<_> = incoming
                    .iter()
                    .map(|&(from, value)| Some((from, flat.positions[value]?)))
                    .collect::<Option<_>>()?;
                flat.follow(Some(0), Some(blocks[at]), None, &sets, operation)
            }
            _ => {
                let mut copy = operation.clone();
                copy.op
                    .operands_mut()
                    .into_iter()
                    .try_for_each(|operand| flat.positions[*operand].map(|new| *operand = new))?;
                flat.operations.push(copy);
                Some(flat.operations.len() - 1)
            }
        };
        flat.positions.push(position);
    }
    let mut stores = Vec::new();
    for &first in &writes {
        let access = all[first].op.access()?;
        let alike: Vec<usize> = writes
            .iter()
            .copied()
            .filter(|&at| all[at].op.access().is_some_and(|other| other.array == access.array))
            .collect();
        if alike[0] != first {
            continue;
        }
        let sets: Vec<_> = alike
            .iter()
            .map(|&at| Some((blocks[at], flat.positions[all[at].op.operands().pop()?]?)))
            .collect::<Option<_>>()?;
        let old = sure_read(first).and_then(|at| flat.positions[at]);
        let value = flat.follow(Some(0), None, old, &sets, &all[first])?;
        let only_if_changed = blocks[first] > 0 && scop[access.array].memory().is_some();
        stores.push(Operation {
            op: Op::Write(Access { only_if_changed, ..unconditional(scop, access) }, value),
            ..all[first]
        });
    }
    Some([flat.operations, stores].concat())
}

pub fn convert_branches(scop: &mut Scop) {
    for id in scop
        .ids()
        .filter(|&id| scop[id].branches() && !scop[id].has_opaque_loop())
        .collect::<Vec<_>>()
    {
        if let Some(operations) = converted(scop, &with_early_reads(scop, &scop[id])) {
            scop.statements[id.0].operations = operations;
        }
    }
}
