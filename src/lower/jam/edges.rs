//! Lowers the *edges* of a block, where each step has other lanes than the last: a wavefront's ramps, or a diagonal.
//!
//! ```text
//! lane 0:  a b c d | e f g | h        for each lane: the steps left of the first bar, in scalar code;
//! lane 1:    a b c | d e f | g h      the steps between the bars, in vectors;
//! lane 2:      a b | c d e | f g h    for each lane: the rest
//! ```
//!
//! Under a mask, such a step would test each lane of each access. Lane after lane is the order of the source's loops, so it
//! is legal for any range of steps.

use super::Block;
use crate::ast::{Expr, For};
use crate::limits::MAX_EDGE_BYTES;
use crate::lir::{Address, BufferId, Stmt, Type, VariableId};
use crate::lower::lowering::Lowering;
use crate::lower::vectorizer::{Lanes, Promoted};
use crate::model::{Access, ArrayId, Scop, StatementId, Storage, TypeKind, UnrollAndJam};
use std::collections::BTreeMap;

/// The values that an innermost loop's counter takes, by the statement's other counters.
#[derive(PartialEq)]
pub struct Steps {
    pub exist: Expr,
    pub first: Expr,
    pub last: Expr,
}

/// An innermost loop whose edges run in scalar code.
pub struct Edges {
    /// The counter of its statements that it is.
    pub inner: usize,
    pub statements: Vec<(StatementId, Steps)>,
    /// The value of that counter from which all lanes run, if they ever do.
    pub full_from: Expr,
}

/// A scalar that each lane has for itself, while the lanes take turns.
struct Register {
    /// Where its lanes wait.
    buffer: BufferId,
    ty: Type,
    vectors: Vec<VariableId>,
    scalar: VariableId,
    is_written: bool,
}

/// Whether the registers of some statements can wait on the stack.
pub fn can_take_turns(scop: &Scop, jam: &UnrollAndJam, statements: &[StatementId]) -> bool {
    let is_used = |&array: &ArrayId| scop.sites(array).iter().any(|it| statements.contains(&it.0));
    let in_lanes = scop.array_ids().filter(|&it| matches!(scop[it].storage, Storage::Lanes));
    let types = Vec::from_iter(in_lanes.filter(is_used).map(|it| scop[it].element));
    types.iter().all(|it| it.kind != TypeKind::Boolean)
        && types.iter().map(|it| it.bytes).sum::<u32>() * jam.vectors * jam.lanes <= MAX_EDGE_BYTES
}

impl Lowering<'_> {
    /// The first step of a loop, from `start` on, that is likely to have all lanes.
    pub(super) fn first_full_step(&mut self, edges: &Edges, this: &For, start: Expr) -> Expr {
        let counters = self.iteration(this, start.clone());
        let ahead = self.resolve_at(&edges.full_from, &counters) - counters[edges.inner].clone();
        self.code.wrapping("", start + ahead.max(0))
    }

    /// Runs some steps of a loop in scalar code, one lane after another.
    pub fn lane_after_lane(&mut self, block: &Block, edges: &Edges, this: &For, steps: [Expr; 2]) {
        let origin = self.iteration(this, steps[0].clone());
        let further = self.code.wrapping("", steps[1].clone() - steps[0].clone());
        let registers = self.registers_of(block, edges, &origin);
        let (code, ()) =
            self.nested(|it| it.in_turns(block, edges, (&origin, further), &registers));
        let code = registers.values().fold(code, |inner, it| vec![Stmt::With(it.buffer, inner)]);
        code.into_iter().for_each(|it| self.code.push(it));
    }

    /// Runs the step at which the first lane has these counters, and so many further ones.
    fn in_turns(
        &mut self,
        block: &Block,
        edges: &Edges,
        (origin, further): (&[Expr], Expr),
        registers: &BTreeMap<ArrayId, Register>,
    ) {
        let jam = &block.jam;
        let of_vector = |it: &mut Self, register: &Register, number: usize| {
            it.waiting_place(register, (number as i64 * i64::from(jam.lanes)).into())
        };
        for register in registers.values() {
            for (number, &variable) in register.vectors.iter().enumerate() {
                let (value, to) = (self.code.get(variable), of_vector(self, register, number));
                self.code.store(value, to, None);
            }
        }
        let width = i64::from(jam.vectors * jam.lanes);
        self.count("lane", (0.into(), (width - 1).into(), 1), |it, column| {
            let position = block.distribution.position(column.clone(), jam.lanes);
            for register in registers.values() {
                let from = it.waiting_place(register, position.clone());
                let value = it.code.load(register.ty, from, None);
                it.code.set(register.scalar, value);
            }
            let of_lane = |(id, _): &(StatementId, _)| {
                block.lanes(*id, origin, 0, 0).counters_at(column.clone())
            };
            let origins = Vec::from_iter(edges.statements.iter().map(of_lane));
            it.one_lane(edges, &origins, further, registers);
            for register in registers.values().filter(|it| it.is_written) {
                let (value, to) =
                    (it.code.get(register.scalar), it.waiting_place(register, position.clone()));
                it.code.store(value, to, None);
            }
        });
        for register in registers.values().filter(|it| it.is_written) {
            for (number, &variable) in register.vectors.iter().enumerate() {
                let from = of_vector(self, register, number);
                let value = self.code.load(register.ty.with_lanes(jam.lanes), from, None);
                self.code.set(variable, value);
            }
        }
    }

    /// Runs the instances that one lane has at the `origins` of its statements, and in so many further steps.
    fn one_lane(
        &mut self,
        edges: &Edges,
        origins: &[Vec<Expr>],
        further: Expr,
        registers: &BTreeMap<ArrayId, Register>,
    ) {
        let (scop, all) = (self.scop, &edges.statements);
        let range = |((_, steps), origin): (&(_, Steps), &Vec<Expr>)| {
            let [first, last] = [&steps.first, &steps.last]
                .map(|it| self.resolve_at(it, origin) - origin[edges.inner].clone());
            let last = self.resolve_at(&steps.exist, origin).select(last.min(further.clone()), -1);
            [first.max(0), last].map(|it| self.code.wrapping("", it))
        };
        let are_alike =
            all.iter().zip(origins).all(|(it, origin)| it.1 == all[0].1 && *origin == origins[0]);
        let ranges = Vec::from_iter(
            all.iter().zip(origins).take(if are_alike { 1 } else { all.len() }).map(range),
        );
        let hull =
            ranges.iter().cloned().reduce(|[a, b], [first, last]| [a.min(first), b.max(last)]);
        let [first, last] = hull.expect("a loop has a statement");
        self.count("step", (first, last, 1), |it, step| {
            for (at, (&(id, _), origin)) in all.iter().zip(origins).enumerate() {
                let is_within = |[first, last]: [Expr; 2]| {
                    first.at_most(step.clone()) & step.clone().at_most(last)
                };
                let runs = if are_alike { Expr::TRUE } else { is_within(ranges[at].clone()) };
                let cell = |(at, access): (usize, &Access)| {
                    Some((at, registers.get(&access.array)?.scalar))
                };
                let cells = scop[id].accesses().filter_map(cell).collect();
                let promoted = Promoted { cells, may_be_unset: true, ..Promoted::default() };
                it.when(runs, |it| {
                    let mut counters = origin.clone();
                    counters[edges.inner] =
                        it.code.exact("", origin[edges.inner].clone() + step.clone());
                    it.vectorize(&Lanes { promoted, ..Lanes::one(id, counters) }, None)
                });
            }
        });
    }

    fn registers_of(
        &mut self,
        block: &Block,
        edges: &Edges,
        origin: &[Expr],
    ) -> BTreeMap<ArrayId, Register> {
        let (scop, jam) = (self.scop, &block.jam);
        let mut registers = BTreeMap::new();
        for &(id, _) in &edges.statements {
            let cells = |number| self.with_registers(block, id, origin, 0, number).promoted.cells;
            let cells = Vec::from_iter((0..jam.vectors.into()).map(cells));
            for (number, &(at, _)) in cells[0].iter().enumerate() {
                let (array, ty) = (scop.access((id, at)).array, self.type_of((id, at)));
                let register = registers.entry(array).or_insert_with(|| Register {
                    buffer: self.code.stack_buffer("lanes", ty.with_lanes(jam.lanes), jam.vectors),
                    ty,
                    vectors: cells.iter().map(|it| it[number].1).collect(),
                    scalar: self.code.variable(&scop[array].name, ty),
                    is_written: false,
                });
                register.is_written |= scop.is_write((id, at));
            }
        }
        registers
    }

    /// Where a register's lanes wait, from a position in its vectors on.
    fn waiting_place(&self, register: &Register, position: Expr) -> Address {
        self.code.in_buffer(register.buffer, position * i64::from(register.ty.bytes()), 1)
    }
}
