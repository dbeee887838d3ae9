//! Lowers the steps of a block's innermost loop that lack some lanes, where all of them lack the same.
//!
//! ```text
//! m = j + lane < n;  s = m ? sums : 0;  for k: s += (m ? A[k] : 0) * load(B[k][j ..], m);  sums = m ? s : sums;
//! ```
//!
//! The masks are made once, and the loop has no test in it. The idle lanes of the registers are zero meanwhile, so
//! that a sum needs no blend in each step. In a small nest, most blocks are of this kind.

use super::Block;
use crate::ast::{Expr, For};
use crate::lir::{Stmt, Value, VariableId};
use crate::lower::lowering::Lowering;
use crate::lower::vectorizer::{Lanes, Promoted};
use crate::model::{Opcode, StatementId};
use std::collections::BTreeMap;

/// One vector of a row that has instances.
struct Vector {
    row: i64,
    number: i64,
    extent: [Expr; 2],
    mask: Value,
}

impl Lowering<'_> {
    /// Runs the steps from the first to the last, of which there is at least one.
    pub(super) fn steady_steps(
        &mut self,
        block: &Block,
        statements: &[StatementId],
        this: &For,
        steps: [Expr; 2],
    ) {
        let (id, counters) = (statements[0], self.iteration(this, steps[0].clone()));
        let rows = Vec::from_iter(0..i64::from(block.jam.height));
        let exists = |it: &Self, row: i64| {
            it.resolve_at(&block.parts[&id][0].exist, &block.lanes(id, &counters, row, 0).origin)
        };
        let all_exist = rows.iter().fold(Expr::TRUE, |all, &row| all & exists(self, row));
        let run = |it: &mut Self, rows: &[i64]| {
            it.in_rows(block, statements, this, steps.clone(), rows);
        };
        // The rows are independent, so they may also run one after another.
        let one_by_one = |it: &mut Self| {
            for &row in rows.iter().filter(|_| rows.len() > 1) {
                it.when(exists(it, row), |it| run(it, &[row]));
            }
        };
        self.either(all_exist, |it| run(it, &rows), one_by_one);
    }

    fn in_rows(
        &mut self,
        block: &Block,
        statements: &[StatementId],
        this: &For,
        [first, last]: [Expr; 2],
        rows: &[i64],
    ) {
        let (id, counters) = (statements[0], self.iteration(this, first.clone()));
        let (mut vectors, mut saved) = (Vec::new(), BTreeMap::<VariableId, _>::new());
        for &row in rows {
            let extent =
                self.extent(&block.parts[&id][0], &block.lanes(id, &counters, row, 0).origin);
            for number in 0..i64::from(block.jam.vectors) {
                let mask = self.mask_of(&block.lanes(id, &counters, row, number), &extent);
                for &id in statements {
                    let lanes = self.with_registers(block, id, &counters, row, number);
                    for (_, variable) in lanes.promoted.cells {
                        saved.entry(variable).or_insert_with(|| (self.code.get(variable), mask));
                    }
                }
                vectors.push(Vector { row, number, extent: extent.clone(), mask });
            }
        }
        for (&variable, &(value, mask)) in &saved {
            let frozen = self.code.apply(Opcode::Freeze, &[value]);
            let muted = self.muted(frozen, mask, false);
            self.code.set(variable, muted);
        }
        let built = self.build_loop(&this.counter, (first, last, 1), true, |it, step| {
            let counters = it.iteration(this, step);
            for (&id, vector) in
                statements.iter().flat_map(|id| vectors.iter().map(move |it| (id, it)))
            {
                let lanes = it.with_registers(block, id, &counters, vector.row, vector.number);
                let promoted = Promoted { is_muted: true, may_be_unset: false, ..lanes.promoted };
                let (runs, extent) = (Some(vector.mask), Some(vector.extent.clone()));
                it.vectorize(&Lanes { runs, extent, promoted, ..lanes }, None);
            }
        });
        self.code.push(Stmt::For(Box::new(built)));
        for (variable, (old, mask)) in saved {
            let new = self.code.get(variable);
            let blended = self.code.select(mask, new, old);
            self.code.set(variable, blended);
        }
    }
}
