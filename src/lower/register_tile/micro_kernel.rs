//! The micro-kernel: a loop over `k` in which all the cells of a tile stay in vector registers.

use super::cells::Sums;
use super::packing::Panel;
use super::{Kernel, Tile};
use crate::ast::Expr;
use crate::heuristics::MAX_MICRO_KERNEL_UNROLL;
use crate::lir::{Address, For, Hint, Inst, Stmt, Type, Value, VariableId};
use crate::lower::lowering::Lowering;
use crate::lower::vectorizer::{Lanes, Promoted, Values};
use crate::model::{Axis, DotProduct, Opcode};

/// One version of the loop over `k`.
struct Body<'t> {
    tile: &'t Tile<'t>,
    sums: &'t [Sums],
    failures: Option<VariableId>,
    columns: Vec<Panel>,
    /// `None` if what a row shares comes straight from the arrays.
    rows: Option<Vec<Panel>>,
}

impl Kernel {
    /// All accesses to the cells whose writes have these variables.
    pub(super) fn promoted(&self, sums: &[(usize, VariableId)]) -> Promoted {
        let with_variable = |&(at, write): &(usize, usize)| {
            sums.iter().find(|(own, _)| *own == write).map(|&(_, sum)| (at, sum))
        };
        Promoted {
            cells: self.cells.iter().filter_map(with_variable).collect(),
            ..Promoted::default()
        }
    }
}

impl Lowering<'_> {
    /// For the values of `k` from `begin` up to, but without, `end`.
    pub(super) fn micro_kernel(&mut self, tile: &Tile, [begin, end]: [Expr; 2], packs_rows: Expr) {
        let (kernel, shape) = (tile.kernel, &tile.kernel.tile);
        let sums: Vec<Sums> = kernel.writes().map(|at| self.load_sums(tile, at, &begin)).collect();
        for row in 0..i64::from(shape.height) {
            let counters = tile.at(Axis::Rows, tile.line(Axis::Rows, row.into()), begin.clone());
            self.prefetch_columns(tile, &counters, 1, |at| kernel.cells.contains(&(at, at)));
        }
        // A lane of the failures is as wide as a comparison leaves it.
        let bytes =
            kernel.writes().next().map_or(4, |at| self.type_of((shape.statement, at)).bytes());
        let none = Type::integer(8 * bytes).with_lanes(shape.lanes).constant(0);
        let failures =
            self.scop[shape.statement].checks().then(|| self.code.variable_from("failures", none));
        let in_cell = kernel.roles.iter().filter(|role| role.is_per_cell()).count();
        let operations =
            (in_cell - kernel.cells.len()).max(1) as u32 * shape.height * shape.vectors;
        let unroll = (self.rules.machine.tuning.unrolled_operations / operations)
            .clamp(1, MAX_MICRO_KERNEL_UNROLL);
        let along_k = |this: &mut Self, is_packed: bool| {
            let columns = this.panels(tile, Axis::Columns);
            let rows = is_packed.then(|| this.panels(tile, Axis::Rows));
            let body = Body { tile, sums: &sums, failures, columns, rows };
            let range =
                (begin.clone(), this.code.exact("", end.clone() - 1), shape.k_per_instruction());
            let built = this.build_loop("k", range, false, |this, k| {
                body.step(this, &k);
                // Loads that LLVM moves up into the step before would take registers from the sums.
                if is_packed && unroll > 1 {
                    this.code.push(Stmt::Fence);
                }
            });
            let hint = Hint::Unroll(if is_packed || !shape.packs_rows { unroll } else { 1 });
            this.code.push(Stmt::For(Box::new(For { hint, ..built })));
        };
        self.either(packs_rows, |this| along_k(this, true), |this| along_k(this, false));
        if let Some(failures) = failures {
            let lanes = self.code.get(failures);
            let any = self.code.any(lanes);
            self.code.push(Stmt::Misspeculate(any));
        }
        sums.iter().for_each(|sums| self.store_sums(tile, sums, &begin));
    }

    /// Prefetches the end of this micro-panel, or of one so many further on, in those of the given
    /// accesses that run along a row. The counters are those of its first column.
    pub(super) fn prefetch_columns(
        &mut self,
        tile: &Tile,
        counters: &[Expr],
        ahead: i64,
        is_wanted: impl Fn(usize) -> bool,
    ) {
        let (kernel, id) = (tile.kernel, tile.kernel.tile.statement);
        for at in (0..kernel.roles.len())
            .filter(|&at| kernel.along_columns.is_ascending(at) && is_wanted(at))
        {
            let bytes = kernel.width() * i64::from(self.type_of((id, at)).bytes());
            let cell = self.cell((id, at), counters);
            for last in (0..bytes).rev().step_by(self.rules.line_bytes() as usize) {
                let offset = cell.offset.clone() + (ahead * bytes + last);
                self.code.push(Stmt::Prefetch(Address { offset, ..cell.clone() }));
            }
        }
    }
}

impl Body<'_> {
    /// One value of `k`, or as many as one dot product takes, for all rows and columns.
    fn step(&self, lowering: &mut Lowering, k: &Expr) {
        let (kernel, shape) = (self.tile.kernel, &self.tile.kernel.tile);
        let of_vector = |number: u32| {
            let mut values = lowering.no_values(shape.statement);
            for panel in &self.columns {
                let ty =
                    lowering.type_of((shape.statement, panel.position)).with_lanes(shape.lanes);
                let from = panel.place(k.clone(), i64::from(number * shape.lanes).into(), ty);
                values[panel.position] = Some(lowering.code.load(ty, from, None));
            }
            values
        };
        let mut vectors: Vec<Values> = (0..shape.vectors).map(of_vector).collect();
        for row in 0..shape.height {
            let shared = self.row_values(lowering, row.into(), k);
            for (number, values) in (0..).zip(&mut vectors) {
                shared.iter().for_each(|&(at, value)| values[at] = Some(value));
                let sums: Vec<_> =
                    self.sums.iter().map(|it| (it.write, it.variable(row, number))).collect();
                if let Some(dot_product) = &shape.dot_product {
                    add_dot_product(lowering, dot_product, sums[0].1, values);
                    continue;
                }
                // No operation of a cell has an address, so the counters go unused.
                let lanes = self.tile.vector(self.tile.first[0].clone(), number, k.clone());
                let promoted = Promoted { failures: self.failures, ..kernel.promoted(&sums) };
                let is_per_cell = |at: usize| kernel.roles[at].is_per_cell();
                lowering.vectorize_part(&Lanes { promoted, ..lanes }, values, is_per_cell);
            }
        }
    }

    /// The values that the cells of one row share, each in every lane.
    fn row_values(&self, lowering: &mut Lowering, row: i64, k: &Expr) -> Vec<(usize, Value)> {
        let (kernel, shape) = (self.tile.kernel, &self.tile.kernel.tile);
        let (operations, panels) =
            (&lowering.scop[shape.statement].operations, self.rows.as_deref().unwrap_or_default());
        let users = (0..operations.len()).filter(|&at| kernel.roles[at].is_per_cell());
        let mut unpacked: Vec<usize> = users.flat_map(|at| operations[at].op.operands()).collect();
        unpacked
            .retain(|&at| !kernel.roles[at].column && panels.iter().all(|it| it.position != at));
        unpacked.sort();
        unpacked.dedup();
        let mut roots = unpacked.clone();
        if self.rows.is_none() {
            roots.extend(kernel.checks_along(lowering.scop, Axis::Rows));
        }
        let counters = self.tile.at(Axis::Rows, self.tile.line(Axis::Rows, row.into()), k.clone());
        let scalars = lowering.vectorize_slice(&Lanes::one(shape.statement, counters), roots);
        let mut values: Vec<_> =
            unpacked.into_iter().map(|at| (at, scalars[at].expect("it is a root"))).collect();
        for panel in panels {
            let lanes = if shape.packs_broadcasts { shape.lanes } else { 1 };
            let ty = Type::from(operations[panel.position].ty).with_lanes(lanes);
            values.push((
                panel.position,
                lowering.code.load(ty, panel.place(k.clone(), row.into(), ty), None),
            ));
        }
        values
            .into_iter()
            .map(|(at, value)| (at, lowering.code.splat(value, shape.lanes)))
            .collect()
    }
}

/// Adds to a sum the products of several values of `k`, whose factors are packed side by side in each lane.
fn add_dot_product(
    lowering: &mut Lowering,
    product: &DotProduct,
    sum: VariableId,
    values: &Values,
) {
    let (code, DotProduct { op, form, factors, .. }) = (&mut lowering.code, product);
    let old = code.get(sum);
    let factors = factors.map(|at| values[at].expect("a factor is packed"));
    let operands = op.takes_sum.then_some(old).into_iter().chain(factors).collect();
    let result = code.define(old.ty, Inst::Target(op, form, operands));
    let new = if op.takes_sum { result } else { code.apply(Opcode::Add, &[old, result]) };
    code.set(sum, new);
}
