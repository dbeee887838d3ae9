//! Gives the arm of a select harmless operands wherever it is not chosen.
//!
//! ```text
//! y = d != 0 ? x / d : 0;   =>   y = d != 0 ? (d != 0 ? x : 0) / (d != 0 ? d : 1) : 0;
//! ```
//!
//! Straight code computes both arms. The one that the source skips must not raise a floating-point
//! flag, or trap. The chosen value stays the same.

use crate::model::{Class, Harmless, Meaning, Op, Operation, Scop, StatementId, TypeKind};
use std::collections::{BTreeSet, HashMap};

/// Tests, by their positions, each with the truth value that it must have.
type Conditions = BTreeSet<(usize, bool)>;

/// For each operation, the conditions without which nothing uses its result.
fn conditions(scop: &Scop, id: StatementId) -> Vec<Conditions> {
    let (operations, blocks) = (&scop[id].operations, scop[id].blocks());
    let mut all: Vec<Option<Conditions>> = vec![None; operations.len()];
    // What comes round a loop is needed in any case.
    for operand in (0..all.len())
        .flat_map(|at| operations[at].op.operands().into_iter().filter(move |&it| it >= at))
    {
        all[operand] = Some(Conditions::new());
    }
    for (at, operation) in operations.iter().enumerate().rev() {
        let own = all[at].take().filter(|_| is_pure(&operation.op)).unwrap_or_default();
        let operands = operation.op.operands();
        let is_select = scop.meaning(id, at) == Some(Meaning::Select)
            && operations[operands[0]].ty.kind == TypeKind::Boolean;
        for (position, &operand) in operands.iter().enumerate().filter(|it| *it.1 < at) {
            let mut needed = own.clone();
            needed.extend((is_select && position > 0).then_some((operands[0], position == 1)));
            needed.retain(|_| blocks[operand] == blocks[at]);
            all[operand] =
                Some(all[operand].as_ref().map_or(needed.clone(), |other| other & &needed));
        }
        all[at] = Some(own);
    }
    all.into_iter().flatten().collect()
}

/// Whether one of `values` could raise a flag if it were computed where a select passes over it.
pub fn may_raise_in_vain(scop: &Scop, id: StatementId, values: &[usize]) -> bool {
    let (statement, conditions) = (&scop[id], conditions(scop, id));
    values.iter().any(|&value| {
        let is_needed = statement.needed_by([value]);
        statement.operations.iter().enumerate().any(|(at, operation)| {
            is_needed[at]
                && !conditions[at].is_disjoint(&conditions[value])
                && scop.harmless(operation) != Harmless::Always
        })
    })
}

fn is_pure(op: &Op) -> bool {
    matches!(op, Op::Compute { .. } | Op::Choose(..)) && !op.has_effect()
}

/// A statement's operations, as they are put in an order that has each test before its arms.
struct Rewrite<'a> {
    scop: &'a Scop,
    old: &'a [Operation],
    conditions: Vec<Conditions>,
    positions: Vec<Option<usize>>,
    new: Vec<Operation>,
    /// By its value, its test and its class.
    muted: HashMap<(usize, usize, Class), usize>,
}

impl Rewrite<'_> {
    fn mute(&mut self, value: usize, test: usize, class: Class) -> usize {
        *self.muted.entry((value, test, class)).or_insert_with(|| {
            let op = Op::Compute { class, operands: vec![value, test] };
            self.new.push(Operation { op, ty: self.new[value].ty, source: None });
            self.new.len() - 1
        })
    }

    fn place(&mut self, at: usize) -> usize {
        if let Some(position) = self.positions[at] {
            return position;
        }
        let mut operation = self.old[at].clone();
        let harmless = self.scop.harmless(&operation);
        let is_phi = matches!(operation.op, Op::Phi(_));
        for (position, operand) in
            operation.op.operands_mut().into_iter().enumerate().filter(|_| !is_phi)
        {
            let old = std::mem::replace(operand, self.place(*operand));
            let is_number = matches!(self.old[old].ty.kind, TypeKind::Float | TypeKind::Other);
            if harmless == Harmless::Always || !is_number {
                continue;
            }
            let to_one = harmless.wants_one(position);
            let is_zero = !to_one && self.scop.harmless(&self.old[old]).gives_zero();
            let mut conditions = self.conditions[at].clone();
            conditions.retain(|it| !(is_zero && self.conditions[old].contains(it)));
            for (test, when) in conditions {
                let test = self.place(test);
                *operand = self.mute(*operand, test, Class::Mute { unless: when, to_one });
            }
        }
        self.new.push(operation);
        *self.positions[at].insert(self.new.len() - 1)
    }
}

pub fn mute_arms(scop: &mut Scop) {
    for id in scop.ids() {
        let (old, conditions) = (&scop[id].operations, conditions(scop, id));
        let is_safe =
            |at: usize| conditions[at].is_empty() || scop.harmless(&old[at]) == Harmless::Always;
        if (0..old.len()).all(is_safe) {
            continue;
        }
        let (positions, new, muted) = (vec![None; old.len()], Vec::new(), HashMap::new());
        let mut rewrite = Rewrite { scop, old, conditions, positions, new, muted };
        // What has conditions waits for its select, which is in the same block.
        for at in (0..old.len()).filter(|&at| rewrite.conditions[at].is_empty()).collect::<Vec<_>>()
        {
            rewrite.place(at);
        }
        let Rewrite { positions, mut new, .. } = rewrite;
        let phis = new.iter_mut().filter(|it| matches!(it.op, Op::Phi(_)));
        for operand in phis.flat_map(|phi| phi.op.operands_mut()) {
            *operand = positions[*operand].expect("what a PHI takes has no conditions");
        }
        scop.statements[id.0].operations = new;
    }
}
