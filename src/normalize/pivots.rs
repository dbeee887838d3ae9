//! Splits a sweep in which only a pivot row and a pivot column carry values from cell to cell.
//!
//! ```text
//! for k: for i: for j:               for K: load the rows in K, and the columns in K, into bands;
//!   D[i][j] = f(D[i][j],       =>      for k in K: R0[k] = row k; C0[k] = column k;
//!        D[i][k], D[k][j]);                        step k on the band of rows;     R1[k] = row k;
//!                                                  step k on the band of columns;  C1[k] = column k;
//!                                      for k in K: for i before K: for j after K:    (and three more)
//!                                        D[i][j] = f(D[i][j], C1[k][i], R0[k][j]);
//!                                      store the bands;
//! ```
//!
//! One step writes each cell once. So an instance before the pivot sees what the step began with, and
//! one after it what the step ends with. The four quarters around the bands then depend on nothing but
//! the copies, and are plain products.

use crate::heuristics::PIVOT_BLOCK;
use crate::isl::{Coefficients, Dim, Map, PwAff, Set};
use crate::model::{
    Access, Array, ArrayId, LoopId, Op, Operation, Scop, Statement, StatementId, Storage,
};

/// A read of the pivot row, or of the pivot column.
struct Pivot {
    read: usize,
    /// How far the pivot lies from the step.
    offset: i64,
}

/// The reads of the row and of the column, for a statement whose step is the counter `step`.
fn pivots(statement: &Statement, step: usize) -> Option<[Pivot; 2]> {
    let [at] = statement.effects()[..] else { return None };
    let write = statement.operations[at].op.access().filter(|write| write.is_exact())?;
    let writers =
        |access: &Access| access.relation.then(&write.relation.reverse()).same_prefix(step + 1);
    let sharing = write.relation.then(&write.relation.reverse()).same_prefix(step);
    let others: Vec<(usize, &Access)> = (statement.accesses())
        .filter(|(_, read)| read.array == write.array && !read.relation.is_subset(&write.relation))
        .collect();
    if others.len() != 2
        || write.moves_with(step)
        || !sharing.is_subset(&sharing.same_at(step + 1).same_at(step + 2))
    {
        return None;
    }
    let pivot = |counter: usize, across: usize| {
        let &(read, access) = others.iter().find(|(_, read)| !read.moves_with(counter))?;
        let writers = Some(writers(access)).filter(|pairs| !pairs.is_empty())?;
        let place = writers.minimum(counter).coefficients()?;
        let unit = Coefficients { constant: place.constant, ..Coefficients::unit(step + 3, step) };
        let is_one_cell = access.is_exact()
            && statement.domain.is_subset(&writers.domain())
            && statement.operations[read].ty == statement.operations[at].ty
            && writers.is_single_valued()
            && writers.is_subset(&writers.same_at(across));
        (place == unit && is_one_cell).then_some(Pivot { read, offset: place.constant })
    };
    Some([pivot(step + 1, step + 2)?, pivot(step + 2, step + 1)?])
}

/// Builds the statements of the split sweep. Their counters are the block, the step within it, the row
/// and the column, after those of the loops around the sweep.
struct Splitter {
    scop: Scop,
    sweep: Statement,
    /// The position of the block's counter.
    block: usize,
    /// The row's and the column's.
    pivots: [Pivot; 2],
    /// From the new instances to the sweep's.
    origin: Map,
    loops: Vec<LoopId>,
    newest: LoopId,
}

/// A position in a pair of things for the rows and the columns.
type Axis = usize;
const ROWS: Axis = 0;
const COLUMNS: Axis = 1;

impl Splitter {
    fn counter(&self, space: &Set, axis: Axis) -> PwAff {
        PwAff::dimension(space, self.block + 2 + axis)
    }

    fn step(&self, space: &Set) -> PwAff {
        PwAff::dimension(space, self.block + 1)
    }

    /// The block's first pivot.
    fn first(&self, space: &Set, axis: Axis) -> PwAff {
        PwAff::dimension(space, self.block)
            .scale(PIVOT_BLOCK.into())
            .plus(self.pivots[axis].offset.into())
    }

    /// The instances before the block's pivots, among them, and after them.
    fn thirds(&self, axis: Axis) -> [Set; 3] {
        let all = self.origin.domain();
        let (at, first) = (self.counter(&all, axis), self.first(&all, axis));
        let last = first.plus((PIVOT_BLOCK - 1).into());
        [at.lt_set(&first), at.within(&first, &last), last.lt_set(&at)]
            .map(|third| third.intersect(&all))
    }

    fn scratch(&mut self, suffix: &str) -> ArrayId {
        let read = &self.sweep.operations[self.pivots[ROWS].read];
        let name = self.scop.fresh_name(&format!("{}_{suffix}", self.sweep.name));
        let storage = Storage::Temporary { slot: suffix.into(), private: false, window: 0 };
        self.scop.arrays.push(Array { name, element: read.ty, rank: 2, storage });
        ArrayId(self.scop.arrays.len() - 1)
    }

    /// Some of the sweep's instances, in loops of their own within the first `shared` ones.
    fn part(&mut self, instances: &Set, shared: usize) -> Statement {
        let mut loops = self.loops[..self.block + shared].to_vec();
        loops.resize_with(self.loops.len(), || {
            self.newest.0 += 1;
            self.newest
        });
        let name = self.scop.fresh_name(&format!("{}_part{}", self.sweep.name, self.newest.0));
        self.sweep.moved(
            &self.origin.named(Dim::In, &name),
            instances.coalesce().named(&name),
            loops,
        )
    }

    /// The cell of a band or a copy that lies on the step's pivot, or else on the instance's own line.
    fn cell(&self, array: ArrayId, domain: &Set, axis: Axis, is_pivot: [bool; 2]) -> Access {
        let place = |axis: Axis| match is_pivot[axis] {
            true => self.first(domain, axis).add(&self.step(domain)),
            false => self.counter(domain, axis),
        };
        let within = place(axis).add(&self.first(domain, axis).scale(-1));
        Access::cell(array, &self.scop[array], domain, vec![within, place(1 - axis)])
    }

    /// A part whose own cell is in the band along `axis`, if there is one. It reads each pivot from the
    /// array that is given for it, along that array's axis.
    fn update(
        &mut self,
        instances: &Set,
        band: Option<(ArrayId, Axis)>,
        pivots: [(ArrayId, Axis); 2],
    ) -> Statement {
        let mut part = self.part(instances, 2);
        let own = part.operations[self.pivots[ROWS].read].op.access().map(|read| read.array);
        for at in 0..part.operations.len() {
            let is_pivot = [ROWS, COLUMNS].map(|axis| self.pivots[axis].read == at);
            let target = is_pivot.iter().position(|&is| is).map_or(band, |axis| Some(pivots[axis]));
            let access =
                part.operations[at].op.access_mut().filter(|access| Some(access.array) == own);
            if let Some((access, (array, axis))) = access.zip(target) {
                *access = self.cell(array, &part.domain, axis, is_pivot);
            }
        }
        part
    }

    /// A part that just copies a cell, and has lost the loop over a counter that the cell does not follow.
    fn copy(&self, mut part: Statement, ends: [Access; 2], unused: usize) -> Option<Statement> {
        part.domain = part.domain.project_out(Dim::Out, unused, 1).coalesce().named(&part.name);
        part.loops.remove(unused);
        let [from, to] = ends.map(|access| {
            let subscripts = access.subscripts()?.iter().map(|subscript| {
                let mut function = subscript.coefficients()?;
                (function.counters.remove(unused) == 0).then(|| function.on(&part.domain))
            });
            Some(access.by(
                &self.scop[access.array],
                &part.domain,
                subscripts.collect::<Option<_>>()?,
            ))
        });
        let like = &self.sweep.operations[self.pivots[ROWS].read];
        part.operations =
            [Op::Read(from?), Op::Write(to?, 0)].map(|op| Operation { op, ..*like }).into();
        Some(part)
    }

    /// Copies the pivot's line out of its band.
    fn snapshot(&mut self, axis: Axis, band: ArrayId, copy: ArrayId) -> Option<Statement> {
        let part = self.part(&self.origin.domain(), 2);
        let ends = [band, copy]
            .map(|array| self.cell(array, &part.domain, axis, [axis == ROWS, axis == COLUMNS]));
        self.copy(part, ends, self.block + 2 + axis)
    }

    /// Loads or stores the cells that some instances write.
    fn transfer(
        &mut self,
        instances: &Set,
        axis: Axis,
        band: ArrayId,
        is_store: bool,
    ) -> Option<Statement> {
        let part = self.part(instances, 1);
        let far = part.operations[part.effects()[0]].op.access()?.clone();
        let near = self.cell(band, &part.domain, axis, [false; 2]);
        let ends =
            if is_store { [near, far] } else { [Access { only_if_changed: false, ..far }, near] };
        self.copy(part, ends, self.block + 1)
    }

    fn statements(&mut self) -> Option<Vec<Statement>> {
        let ([above, rows, below], [left, columns, right]) =
            (self.thirds(ROWS), self.thirds(COLUMNS));
        let [row_band, column_band] = ["rows", "columns"].map(|name| self.scratch(name));
        let [old_rows, new_rows, old_columns, new_columns] =
            ["old_rows", "new_rows", "old_columns", "new_columns"].map(|name| self.scratch(name));
        let sides = [(above, (old_rows, ROWS)), (below, (new_rows, ROWS))];
        let mut parts = vec![
            self.transfer(&rows, ROWS, row_band, false)?,
            self.transfer(&columns, COLUMNS, column_band, false)?,
            self.snapshot(ROWS, row_band, old_rows)?,
            self.snapshot(COLUMNS, column_band, old_columns)?,
            self.update(&rows, Some((row_band, ROWS)), [(row_band, ROWS); 2]),
            self.snapshot(ROWS, row_band, new_rows)?,
        ];
        let band = (column_band, COLUMNS);
        for (side, row) in &sides {
            parts.push(self.update(&side.intersect(&columns), Some(band), [*row, band]));
        }
        parts.push(self.snapshot(COLUMNS, column_band, new_columns)?);
        for (side, row) in &sides {
            for (half, copy) in [(&left, old_columns), (&right, new_columns)] {
                parts.push(self.update(&side.intersect(half), None, [*row, (copy, COLUMNS)]));
            }
        }
        parts.push(self.transfer(&rows, ROWS, row_band, true)?);
        parts.push(self.transfer(&columns.subtract(&rows), COLUMNS, column_band, true)?);
        parts.iter().all(|part| !part.domain.is_empty()).then_some(parts)
    }
}

/// The model with its deepest statement split, if that is such a sweep.
pub fn split_at_pivots(scop: &Scop) -> Option<Scop> {
    let id: StatementId = scop.ids().max_by_key(|&id| scop[id].depth())?;
    let (sweep, block) = (scop[id].clone(), scop[id].depth().checked_sub(3)?);
    let is_alone = scop.ids().all(|other| other == id || scop[other].common_depth(&sweep) <= block);
    let pivots = (is_alone && sweep.domain.pieces() == 1).then(|| pivots(&sweep, block))??;

    let space = Set::universe(block + 4);
    let mut counters: Vec<PwAff> = (0..block + 4).map(|at| PwAff::dimension(&space, at)).collect();
    let within = counters.remove(block + 1);
    counters[block] = counters[block].scale(PIVOT_BLOCK.into()).add(&within);
    let origin = Map::from_functions(&space, &counters).named(Dim::Out, &sweep.name);
    let [first, last] = [0, PIVOT_BLOCK - 1].map(|step| PwAff::constant(&space, step.into()));
    let instances = sweep.domain.apply(&origin.reverse()).intersect(&within.within(&first, &last));
    let (origin, newest) = (origin.intersect_domain(&instances), LoopId(scop.newest_loop().0 + 1));
    let mut loops = sweep.loops.clone();
    loops.insert(block, newest);
    let mut splitter = Splitter { scop: scop.clone(), sweep, block, pivots, origin, loops, newest };
    let mut statements = scop.statements.clone();
    statements.splice(id.0..=id.0, splitter.statements()?);
    splitter.scop.set_statements(statements);
    Some(splitter.scop)
}
