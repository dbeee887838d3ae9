//! Predicts the bytes that statements touch, and what fresh scratch costs them.

use super::model::{Model, Spans};
use super::profile::{Reference, Stride};
use crate::model::{ArrayId, Loop, StatementId};
use std::collections::{BTreeMap, BTreeSet};

impl Model<'_> {
    /// The cycles to get fresh memory for the temporaries that pass between groups of statements.
    pub fn first_touches(&self, groups: &[Vec<StatementId>], spans: &Spans) -> f64 {
        // The strips of a single loop take turns in the same few lines.
        if self.scop.depth() == 1 {
            return 0.0;
        }
        let line = self.tuning().line_bytes;
        let mut temporaries: BTreeMap<ArrayId, (usize, f64)> = BTreeMap::new();
        let mut shared = BTreeMap::new();
        for (number, &id) in groups
            .iter()
            .enumerate()
            .flat_map(|(number, group)| group.iter().map(move |id| (number, id)))
        {
            for reference in
                self.profile(id).references.iter().filter(|reference| reference.is_temporary)
            {
                let bytes = || block_of(reference, &self.spans_of(id, spans), line).1;
                let &mut (first, bytes) =
                    temporaries.entry(reference.array).or_insert_with(|| (number, bytes()));
                shared.extend((first != number).then_some((reference.array, bytes)));
            }
        }
        self.tuning().first_touch * shared.values().sum::<f64>()
    }

    /// The cells that an access touches in one run of a subtree.
    pub(super) fn cells(&self, id: StatementId, reference: &Reference, spans: &Spans) -> f64 {
        let (rows, run) = block_of(reference, &self.spans_of(id, spans), self.tuning().line_bytes);
        rows * run / reference.unit
    }

    fn spans_of(&self, id: StatementId, spans: &Spans) -> Vec<f64> {
        (0..self.scop[id].depth()).map(|counter| self.span(id, counter, spans)).collect()
    }

    /// The program's arrays that only these statements use, and that nothing reads afterwards.
    pub fn local_to(&self, statements: &[StatementId]) -> Vec<ArrayId> {
        let is_local = |&array: &ArrayId| {
            self.scop[array].memory().is_some_and(|memory| memory.is_local)
                && self.scop.sites(array).iter().all(|site| statements.contains(&site.0))
        };
        self.scop.array_ids().filter(is_local).collect()
    }

    /// The temporaries that have a row for each iteration of a loop with these statements, and are used nowhere else.
    /// Contraction leaves them one.
    pub fn private_to(&self, this: &Loop, statements: &[StatementId]) -> Vec<ArrayId> {
        let (mut inside, mut others) = (BTreeSet::new(), BTreeSet::new());
        for id in self.scop.ids() {
            let counter =
                statements.contains(&id).then(|| Model::counter_of(&this.hyperplane, id)).flatten();
            for it in self.profile(id).references.iter().filter(|it| it.is_temporary) {
                let has_rows = counter.is_some_and(|at| {
                    it.stride(at) != Stride::Zero || self.profile(id).extents[at] == 1.0
                });
                if has_rows { &mut inside } else { &mut others }.insert(it.array);
            }
        }
        inside.difference(&others).copied().collect()
    }

    /// The bytes that one run of the statements touches, and the bytes of all runs, each from cold.
    /// The arrays in `folded`, which storage folding will shrink, take next to none.
    pub fn footprint(
        &self,
        statements: &[StatementId],
        spans: &Spans,
        as_written: bool,
        folded: &[ArrayId],
    ) -> (f64, f64) {
        let line = self.tuning().line_bytes;
        let mut parts: BTreeMap<_, (f64, f64)> = BTreeMap::new();
        for &id in statements {
            let here = self.spans_of(id, spans);
            let runs = self.runs(id, spans);
            for reference in &self.profile(id).references {
                let is_register =
                    reference.coefficients.is_empty() || reference.is_temporary && as_written;
                if !is_register && !reference.is_in_a_table && !folded.contains(&reference.array) {
                    let (rows, run) = with_close_rows_joined(reference, &here, line);
                    let bytes = rows * (run + line / 2.0).max(line);
                    let weight = if run < line { self.tuning().lone_line } else { 1.0 }
                        * if reference.is_write { 1.5 } else { 1.0 };
                    let part = parts.entry((reference.array, rows as u64, run as u64)).or_default();
                    *part = (
                        part.0.max(bytes * self.profile(id).share),
                        part.1.max(bytes * weight * runs),
                    );
                }
            }
        }
        parts.values().fold((0.0, 0.0), |(one, all), part| (one + part.0, all + part.1))
    }
}

/// The same as [`block_of`], but rows that share their cache lines count as one.
fn with_close_rows_joined(reference: &Reference, spans: &[f64], line: f64) -> (f64, f64) {
    let (rows, run) = block_of(reference, spans, line);
    let [.., row, _] = &reference.coefficients[..] else { return (rows, run) };
    let steps = || row.iter().zip(spans).map(|(by, span)| (by.abs() as f64, *span));
    if steps().any(|(by, span)| span > 1.0 && by * reference.pitch >= line)
        || reference.pitch >= line
    {
        return (rows, run);
    }
    let width = 1.0 + steps().map(|(by, span)| by * (span - 1.0)).sum::<f64>();
    ((rows / width).max(1.0), run + (width - 1.0) * reference.pitch)
}

/// What an access touches while the counters run over `spans`: rows, and bytes in each. A cache
/// line has `line` bytes.
fn block_of(reference: &Reference, spans: &[f64], line: f64) -> (f64, f64) {
    let extent = |row: &Vec<i64>| {
        let width = 1.0
            + row
                .iter()
                .zip(spans)
                .map(|(coefficient, span)| coefficient.abs() as f64 * (span - 1.0))
                .sum::<f64>();
        (
            width,
            row.iter()
                .zip(spans)
                .filter(|(coefficient, _)| **coefficient != 0)
                .map(|(_, span)| span)
                .product::<f64>(),
        )
    };
    let moves = |rows: &[Vec<i64>], counter: usize| rows.iter().any(|row| row[counter] != 0);
    let points = |rows: &[Vec<i64>]| {
        (0..spans.len())
            .filter(|&counter| moves(rows, counter))
            .map(|counter| spans[counter])
            .product::<f64>()
    };
    let cells = |rows: &[Vec<i64>]| {
        rows.iter().map(|row| extent(row).0.min(extent(row).1)).product::<f64>().min(points(rows))
    };
    let all = &reference.coefficients[..];
    if reference.is_temporary {
        return (1.0, cells(all) * reference.bytes);
    }
    let (last, outer) = all.split_last().expect("it is not a scalar");
    let rows = cells(outer);
    // A counter that goes from row to row only shifts the run.
    let last = &(0..last.len()).map(|at| if moves(outer, at) { 0 } else { last[at] }).collect();
    (
        rows * reference.buffers,
        (extent(last).0 * reference.unit).min(cells(all) / rows * line).max(reference.bytes),
    )
}
