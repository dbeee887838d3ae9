//! A statement reduced to the numbers that the cost model works with.

use super::machine::Machine;
use super::operations::Work;
use super::workload::{
    ARM_SHARE, BOUNDARY_SHARE, GAIN_OF_SAD, MAX_DILATION, MAX_FIELD_STRIDE, MAX_STRUCT_BYTES,
    MAX_TABLE_BYTES, MAX_UNROLLED_TRIPS, MIN_UNROLLED, TYPICAL_BAND, TYPICAL_EXTENT,
    TYPICAL_OPAQUE_TRIPS, TYPICAL_WINDOW, TYPICAL_WORK,
};
use crate::heuristics::SMALL_SIZE;
use crate::isl::{Coefficients, Dim, PwAff, Set};
use crate::limits::MAX_PIECES_IN_LANES;
use crate::model::{
    Access, ArrayId, Class, Control, Meaning, Memory, NARROW_BITS, Narrow, Op, Opcode, Operation,
    Origin, Place, Scop, Statement, StatementId, Type, TypeKind, VectorForm,
};
use std::rc::Rc;

/// How an access moves when one counter goes up by one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    Zero,
    Unit,
    Other,
}

/// One access.
#[derive(Clone)]
pub struct Reference {
    pub position: usize,
    pub array: ArrayId,
    pub is_write: bool,
    pub is_temporary: bool,
    pub bytes: f64,
    /// The bytes between neighbours in the last dimension.
    pub unit: f64,
    /// Those between neighbours in the dimension before, if a call's sizes tell. Otherwise rows lie far apart.
    pub pitch: f64,
    /// How many buffers take turns. A nest uses them all, so that is no dimension here.
    pub buffers: f64,
    /// For each dimension, the coefficient of each counter.
    pub coefficients: Vec<Vec<i64>>,
    /// Whether data picks its cell from a table that stays in the cache.
    pub is_in_a_table: bool,
    /// Otherwise data decides some of them.
    pub has_subscripts: bool,
    /// Whether the coefficients of the last dimension are the whole truth.
    pub is_linear: bool,
}

/// One statement.
#[derive(Clone)]
pub struct Profile {
    /// The likely trip count of each loop.
    pub extents: Vec<f64>,
    /// Which of those the text shows.
    is_known: Vec<bool>,
    /// The coefficients of the counters in each bound that has several.
    diagonals: Vec<Vec<i64>>,
    /// The bounds of its domain.
    bounds: Rc<[Coefficients]>,
    /// For each counter, whether it has an upper bound that is no diagonal, and whether a lower one.
    has_sides: Vec<[bool; 2]>,
    /// For each counter, whether its loop stops a few short of a size. Sizes are often round, and its trip count then is not.
    pub is_uneven: Vec<bool>,
    /// The share of those iterations in which it runs.
    pub share: f64,
    pub references: Vec<Reference>,
    /// For each operation, its kind.
    pub works: Vec<Work>,
    /// For each operation, how often it is likely to run in one instance.
    pub repeats: Vec<f64>,
    /// For each operation, the likely share of the instances that take the arms around it.
    pub chances: Vec<f64>,
    /// The widest type that it computes with, in bytes.
    pub widest: u32,
    /// The same in the original, which is more if it is narrowed.
    pub widest_as_written: u32,
    pub can_vectorize: bool,
    pub can_run_in_lanes: bool,
    pub is_convex: bool,
    /// Whether it branches, in a loop that reads what it has just stored.
    pub is_a_recurrence: bool,
    /// Whether its domain has remainders, so that lanes can only lie along its innermost loop.
    pub is_staggered: bool,
    /// Whether index-set splitting has taken some instances out of its loop.
    pub has_a_boundary: bool,
    /// Whether LLVM is known to make no vectors of the copies within one instance.
    pub is_unbundled: bool,
    /// Whether all that it writes comes from operations that LLVM may regroup, as in a reduction.
    pub folds: bool,
    pub is_an_idempotent_fold: bool,
    /// Whether it takes absolute values, and loads only bytes but for its temporaries.
    has_byte_distances: bool,
}

/// For each dimension of an access whose address is computed, the subscript if the counters settle it, as `j` in
/// `A[index[i]][j]`.
fn known_subscripts(access: &Access) -> Vec<Option<PwAff>> {
    let rank = access.relation.dim(Dim::Out);
    let one = |at: usize| {
        let own = access.lines(at);
        (rank > 1 && own.is_single_valued()).then(|| own.minimum(0))
    };
    (0..rank).map(one).collect()
}

fn address_of(statement: &Statement, position: usize) -> Option<usize> {
    match statement.operations[position].op.access()?.place {
        Place::Computed(address) => Some(address),
        Place::Cell(_) => None,
    }
}

/// For each counter, 1 if it may move the other subscripts of such an access.
fn moved_by_data(statement: &Statement, position: usize, known: &[Option<PwAff>]) -> Vec<i64> {
    let needed = statement.needed_by(address_of(statement, position));
    let moves = |counter: usize| {
        let involves = |it: &PwAff| it.involves(Dim::In, counter, 1);
        let mut sources =
            (0..position).filter(|&at| needed[at]).map(|at| &statement.operations[at].op);
        statement.branches()
            || sources.any(|op| match op {
                Op::Read(read) => read.moves_with(counter) || read.relation.dim(Dim::Out) == 0,
                Op::Index(index) => {
                    index.terms.iter().any(|it| involves(&it.1))
                        && !known.iter().flatten().any(involves)
                }
                _ => false,
            })
    };
    (0..statement.depth()).map(|counter| moves(counter).into()).collect()
}

/// The cells in a row, if that is so short that it is a struct among others in a longer row.
fn cells_of_a_struct(memory: &Memory) -> Option<i64> {
    let [(bytes, factors)] = &memory.row_stride()?[..] else { return None };
    (factors.is_empty() && (1..=MAX_STRUCT_BYTES).contains(bytes)).then(|| bytes / memory.unit())
}

/// Whether data picks an access's cell from a small table: one of known size, or one that only bytes lead into.
fn is_in_a_table(memory: &Memory, statement: &Statement, position: usize) -> bool {
    let needed = statement.needed_by(address_of(statement, position));
    let is_narrow = |(operation, is_needed): (&Operation, &bool)| match operation.op {
        Op::Read(_) | Op::Index(_) | Op::Phi(_) => !is_needed || operation.ty.bytes == 1,
        _ => true,
    };
    needed.contains(&true)
        && (memory.object_bytes.is_some_and(|bytes| bytes <= MAX_TABLE_BYTES)
            || statement.operations.iter().zip(&needed).all(is_narrow))
}

impl Reference {
    fn new(scop: &Scop, statement: &Statement, position: usize, access: &Access) -> Reference {
        let array = &scop[access.array];
        let bytes = f64::from(statement.operations[position].ty.bytes);
        let everything = || vec![1; statement.depth()];
        let row = |subscript: &PwAff| {
            let pieces = subscript.formulas().into_iter().map(|formula| {
                let involved =
                    || (0..statement.depth()).map(|at| formula.slope(at).unwrap_or(1)).collect();
                formula.coefficients().map_or_else(involved, |known| known.counters)
            });
            pieces
                .max_by_key(|counters| {
                    counters.iter().filter(|&&coefficient| coefficient != 0).count()
                })
                .unwrap_or_else(everything)
        };
        let buffers = match array.memory().map(|memory| &memory.origin) {
            Some(Origin::Rotation(buffers)) => buffers.len(),
            _ => 1,
        };
        let mut subscripts: Vec<Option<PwAff>> = match access.subscripts() {
            Some(all) => all.iter().cloned().map(Some).collect(),
            None => known_subscripts(access),
        };
        subscripts.drain(..usize::from(buffers > 1));
        let by_data = || moved_by_data(statement, position, &subscripts);
        let mut coefficients: Vec<Vec<i64>> =
            subscripts.iter().map(|it| it.as_ref().map_or_else(by_data, row)).collect();
        if let (Some(cells), [.., outer, last]) =
            (array.memory().and_then(cells_of_a_struct), &mut coefficients[..])
            && last.iter().all(|&step| step == 0)
        {
            outer.iter_mut().for_each(|step| *step *= cells);
            coefficients.pop();
        }
        Reference {
            position,
            array: access.array,
            is_write: statement.operations[position].op.is_write(),
            is_temporary: array.memory().is_none(),
            buffers: buffers as f64,
            bytes,
            unit: array.memory().map_or(bytes, |memory| memory.unit() as f64),
            pitch: f64::INFINITY,
            coefficients,
            is_in_a_table: array.memory().is_some_and(|it| is_in_a_table(it, statement, position)),
            has_subscripts: subscripts.iter().all(Option::is_some),
            is_linear: subscripts.last().is_none_or(|last| {
                last.as_ref().is_some_and(|it| {
                    (0..statement.depth()).next_back().is_none_or(|at| {
                        it.coefficients().is_some() || it.slope(at).is_some_and(|by| by != 0)
                    })
                })
            }),
        }
    }

    /// Makes one of its last two dimensions, as if its rows began in neighbouring cells.
    pub fn close_up(&mut self) {
        if let [.., row, last] = &mut self.coefficients[..] {
            row.iter_mut().zip(last).for_each(|(step, more)| *step += *more);
            self.coefficients.pop();
            (self.unit, self.pitch) = (self.bytes, f64::INFINITY);
        }
    }

    /// Whether a counter takes it from one row of the program's memory to another.
    pub fn crosses_rows(&self, counter: usize) -> bool {
        !self.is_temporary
            && !self.is_in_a_table
            && self.coefficients.iter().rev().skip(1).any(|row| row[counter] != 0)
    }

    /// The bytes by which a counter moves it, if that is from one row to another at a known pitch. Otherwise it goes far.
    pub fn bytes_across_rows(&self, counter: usize) -> f64 {
        match &self.coefficients[..] {
            [outer @ .., row, _]
                if row[counter] != 0 && outer.iter().all(|it| it[counter] == 0) =>
            {
                row[counter].abs() as f64 * self.pitch
            }
            _ => f64::INFINITY,
        }
    }

    /// Whether a counter moves it so little that several of its cells share a cache line.
    pub fn stays_near(&self, counter: usize) -> bool {
        let step = self.coefficients.last().map_or(0, |last| last[counter].abs());
        self.is_linear
            && !self.is_in_a_table
            && !self.crosses_rows(counter)
            && step as f64 * self.unit <= MAX_FIELD_STRIDE
    }

    pub fn stride(&self, counter: usize) -> Stride {
        self.stride_by(|row| row[counter])
    }

    /// The stride when each counter goes up by its step.
    pub fn stride_along(&self, steps: &[i64]) -> Stride {
        self.stride_by(|row| row.iter().zip(steps).map(|(factor, step)| factor * step).sum())
    }

    fn stride_by(&self, step: impl Fn(&[i64]) -> i64) -> Stride {
        let Some((last, outer)) = self.coefficients.split_last() else { return Stride::Zero };
        let crosses_rows = outer.iter().any(|row| step(row) != 0);
        match step(last) {
            0 if !crosses_rows => Stride::Zero,
            // The layout of a temporary is chosen afterwards, to suit the loops.
            _ if self.is_temporary => Stride::Unit,
            step if !crosses_rows
                && self.is_linear
                && step.abs() as f64 * self.unit == self.bytes =>
            {
                Stride::Unit
            }
            _ => Stride::Other,
        }
    }
}

impl Profile {
    /// `typical` is the trip count of a loop of unknown length.
    pub fn new(scop: &Scop, id: StatementId, typical: f64) -> Profile {
        let statement = &scop[id];
        let references: Vec<Reference> = statement
            .accesses()
            .map(|(at, access)| Reference::new(scop, statement, at, access))
            .collect();
        let windows: Vec<usize> =
            (0..statement.depth()).filter(|&counter| is_window(&references, counter)).collect();
        let known = constant_extents(scop, statement);
        // What follows reads the bounds one by one, and must not depend on those that the others imply.
        let bounds =
            statement.domain.hull().remove_redundancies().inequalities().unwrap_or_default();
        let extent = |at: usize| {
            let likely = if let Some(&trips) = scop.trips.get(&statement.loops[at]) {
                trips
            } else if windows.contains(&at) {
                TYPICAL_WINDOW[usize::from(windows.len() > 1)].min(typical)
            } else if is_across_a_band(bounds.iter().map(|it| &it.counters), at)
                || references.iter().any(|it| it.is_write && slides(it, at))
            {
                TYPICAL_BAND.min(typical)
            } else if is_collapsed(scop, &bounds, at) {
                typical * TYPICAL_BAND
            } else {
                typical
            };
            known[at].map_or(likely, |known| known as f64)
        };
        let is_data = |op: &Op| matches!(op, Op::Read(_) | Op::Write(..) | Op::Compute { .. });
        // The address of a row that data picks is found once for the whole row.
        let along_rows = references.iter().filter(|it| it.is_linear);
        let finds_a_row =
            statement.needed_by(along_rows.filter_map(|it| address_of(statement, it.position)));
        let addresses = references.iter().filter_map(|it| address_of(statement, it.position));
        let finds_a_cell = statement.needed_by(addresses);
        let data_but = |is_aside: Vec<bool>| {
            let all = statement.operations.iter().enumerate();
            all.filter(move |&(at, it)| !is_aside[at] && is_data(&it.op))
        };
        let widest = data_but(finds_a_cell).map(|(_, it)| it.ty.bytes).max().unwrap_or(8);
        let control = Control::new(statement);
        let chance = |&block: &usize| {
            let is_arm = |&it: &usize| !control.blocks[it].rejoins && !control.is_header(it);
            ARM_SHARE.powi(control.ancestors(block).filter(is_arm).count().min(2) as i32)
        };
        let has_side = |at: usize, is_lower: bool| {
            let is_own =
                |row: &[i64]| row.iter().filter(|&&by| by != 0).count() == 1 && row[at] != 0;
            bounds.iter().any(|it| is_own(&it.counters) && (it.counters[at] > 0) == is_lower)
        };
        let is_uneven = |at: usize| {
            let down = Vec::from_iter((0..statement.depth()).map(|it| -i64::from(it == at)));
            let stops_short = |it: &Coefficients| {
                it.counters == down
                    && !it.parameters.is_empty()
                    && (-SMALL_SIZE - 1..-1).contains(&it.constant)
            };
            known[at].is_none() && bounds.iter().any(stops_short)
        };
        let forms = (widest > NARROW_BITS / 8).then(|| scop.narrowing(id)).flatten();
        let works =
            Vec::from_iter((0..statement.operations.len()).map(|at| Work::of(scop, id, at)));
        let narrowed = |is_it: bool| if is_it { NARROW_BITS / 8 } else { widest };
        Profile {
            is_uneven: (0..statement.depth()).map(is_uneven).collect(),
            has_sides: (0..statement.depth())
                .map(|at| [false, true].map(|it| has_side(at, it)))
                .collect(),
            share: if statement.is_boundary { BOUNDARY_SHARE } else { 1.0 },
            extents: (0..statement.depth()).map(extent).collect(),
            is_known: known.iter().map(Option::is_some).collect(),
            diagonals: (bounds.iter().map(|it| it.counters.clone()))
                .filter(|row| row.iter().filter(|&&by| by != 0).count() > 1)
                .collect(),
            references,
            repeats: statement
                .opaque_depths()
                .into_iter()
                .map(|depth| TYPICAL_OPAQUE_TRIPS.powi(depth))
                .collect(),
            chances: control.homes.iter().map(chance).collect(),
            widest: narrowed(forms.is_some()),
            widest_as_written: narrowed(
                forms.is_some_and(|all| all.iter().flatten().all(Narrow::is_plain)),
            ),
            folds: folds(scop, id),
            has_byte_distances: (statement.operations.iter())
                .any(|it| it.source.is_some_and(|own| scop.opcodes[own.0] == Opcode::Absolute))
                && (statement.accesses()).all(|(at, it)| {
                    scop[it.array].is_temporary() || statement.operations[at].ty.bytes == 1
                }),
            is_an_idempotent_fold: scop.idempotent_fold(&[id]).is_some(),
            can_run_in_lanes: control.is_reducible && can_run_in_lanes(scop, id),
            has_a_boundary: scop
                .statements
                .iter()
                .any(|it| it.is_boundary && are_of_one_loop(it, statement)),
            is_convex: statement.domain.pieces() == 1,
            is_a_recurrence: statement.branches()
                && statement.loops.last().is_some_and(|&it| scop.has_a_recurrence(it)),
            is_staggered: statement.domain.has_divisions(),
            is_unbundled: statement.loops.last().is_some_and(|it| scop.unbundled.contains(it)),
            // Masks can turn branches into vector code, but too unevenly to count on.
            can_vectorize: !statement.branches()
                && statement.accesses().all(|(_, access)| !access.only_if_changed)
                && data_but(finds_a_row).all(|(at, operation)| match operation.op {
                    Op::Compute { class: Class::Slow, .. } => works[at] == Work::DivideByConstant,
                    Op::Compute {
                        class: Class::ThreadBound | Class::SetsErrno | Class::Touches,
                        ..
                    } => false,
                    Op::Compute { class: Class::Scalar, .. } => true,
                    _ => operation.ty.kind != TypeKind::Other,
                }),
            works,
            bounds: bounds.into(),
        }
    }

    pub fn is_narrowed(&self) -> bool {
        self.widest < self.widest_as_written
    }

    /// The type in which one of its operations runs.
    pub fn narrowed(&self, ty: Type) -> Type {
        if self.is_narrowed() { Type { bytes: ty.bytes.min(self.widest), ..ty } } else { ty }
    }

    /// The same if no loop of unknown length has more than so many iterations, from a depth on.
    pub fn at_most(&self, trips: f64, depth: usize) -> Profile {
        let extent = |(at, &extent): (usize, &f64)| {
            if at < depth || self.is_known[at] { extent } else { extent.min(trips) }
        };
        Profile { extents: self.extents.iter().enumerate().map(extent).collect(), ..self.clone() }
    }

    /// The lanes that LLVM finds within one instance, if that is a short loop which it has unrolled. It starts
    /// from neighbouring stores, or from a reduction that it may regroup.
    pub fn unrolled_lanes(&self, machine: &Machine) -> f64 {
        let lanes = |one: &Reference| {
            let alike = self.references.iter().filter(|other| {
                (other.array, other.is_write) == (one.array, one.is_write)
                    && other.coefficients == one.coefficients
            });
            Some(alike.count() as u32)
                .filter(|&count| count >= MIN_UNROLLED)
                .map_or(1, |count| count.min(machine.lanes(one.bytes as u32)))
        };
        let seeds = self.references.iter().filter(|it| it.is_write || self.folds);
        let seeds = seeds.filter(|_| !self.is_unbundled);
        let lanes = seeds.map(lanes).max().map_or(1.0, f64::from);
        if lanes > 1.0 && self.folds && self.has_byte_distances {
            GAIN_OF_SAD * lanes
        } else {
            lanes
        }
    }

    /// Whether it stores cells side by side, like the two parts of a complex number.
    pub fn stores_pairs(&self) -> bool {
        let is_sure =
            |it: &&Reference| it.is_write && !it.is_temporary && self.chances[it.position] == 1.0;
        let writes = || self.references.iter().filter(is_sure);
        let has_partner = |one: &Reference| {
            let step =
                one.coefficients.last().and_then(|last| last.iter().map(|it| it.abs()).max());
            let is_alike =
                |it: &&Reference| it.array == one.array && it.coefficients == one.coefficients;
            step > Some(1) && writes().filter(is_alike).count() > 1
        };
        writes().any(has_partner)
    }

    /// Whether the text limits the iterations of a loop.
    pub fn is_known(&self, counter: usize) -> bool {
        self.is_known[counter]
    }

    /// Whether another statement's loop over a counter has the same ends.
    pub fn has_the_ends_of(&self, other: &Profile, counter: usize) -> bool {
        let is_within = |a: &Profile, b: &Profile| {
            a.bounds.iter().all(|it| {
                it.counters.get(counter).is_none_or(|&by| by == 0) || b.bounds.contains(it)
            })
        };
        is_within(self, other) && is_within(other, self)
    }

    /// Whether a bound has both counters, and so runs diagonally.
    pub fn ties(&self, a: usize, b: usize) -> bool {
        self.diagonals.iter().any(|row| row[a] != 0 && row[b] != 0)
    }

    /// Whether the loop of `inner` ends on such a diagonal all along, and not just in a corner, as a window at a border does.
    pub fn ends_on(&self, inner: usize, other: usize) -> bool {
        self.diagonals.iter().any(|row| self.alone_bounds(row, inner) && row[other] != 0)
    }

    /// Whether a diagonal is the only kind of bound that a counter has on that side.
    fn alone_bounds(&self, diagonal: &[i64], counter: usize) -> bool {
        diagonal[counter] != 0 && !self.has_sides[counter][usize::from(diagonal[counter] > 0)]
    }

    /// Whether diagonals bound a counter on both sides, and those run side by side.
    pub fn is_in_a_band(&self, counter: usize) -> bool {
        is_across_a_band(self.diagonals.iter(), counter)
    }

    /// The values that a counter takes along a band of constant width while the counter `across` it takes so many.
    pub fn along_a_band(&self, counter: usize, across: usize, values: f64) -> Option<f64> {
        let is_side = |it: &&Coefficients| {
            it.parameters.is_empty() && it.counters[counter] != 0 && it.counters[across] != 0
        };
        let sides = || self.bounds.iter().filter(is_side);
        let faces = |a: &Coefficients, b: &Coefficients| {
            a.counters.iter().zip(&b.counters).all(|(a, b)| a + b == 0)
        };
        let (one, other) = sides().find_map(|a| Some((a, sides().find(|b| faces(a, b))?)))?;
        let [along, across] = [counter, across].map(|at| one.counters[at].abs() as f64);
        Some(
            (((one.constant + other.constant + 1) as f64 + across * (values - 1.0)) / along)
                .max(1.0),
        )
    }

    /// Whether a loop starts or ends at a counter further out, so that one run of it is half as long as the longest.
    pub fn is_triangular(&self, counter: usize) -> bool {
        !self.is_in_a_band(counter) && (0..counter).any(|outer| self.ties(outer, counter))
    }

    /// Whether the text shows that a loop has so few iterations that LLVM will unroll it.
    pub fn is_short(&self, counter: usize) -> bool {
        self.is_known[counter] && self.extents[counter] <= MAX_UNROLLED_TRIPS
    }

    /// Turns the trip counts from the most that each loop has into its mean, where diagonals bound loops.
    pub fn cut_at_diagonals(&mut self) {
        let depth = self.extents.len();
        let cuts = |row: &&Vec<i64>| {
            !self.is_in_a_band(innermost_of(row)) && self.alone_bounds(row, innermost_of(row))
        };
        let rows = Vec::from_iter(self.diagonals.iter().filter(cuts));
        if rows.is_empty() {
            return;
        }
        // Some values of the outer counters, each with the iterations that it stands for.
        let mut points: Vec<(Vec<f64>, f64)> = vec![(Vec::new(), 1.0)];
        let widths = self.extents.clone();
        for at in 0..depth {
            let matters = rows.iter().any(|row| row[at] != 0 && innermost_of(row) > at);
            let samples = if matters { 4 } else { 1 };
            let before: f64 = points.iter().map(|it| it.1).sum();
            let inside = |(outer, weight): &(Vec<f64>, f64)| {
                let (low, high) = between_diagonals(&rows, &widths, outer);
                let step = (high - low).max(0.0) / f64::from(samples);
                let point = |it: u32| [&outer[..], &[low + (f64::from(it) + 0.5) * step]].concat();
                Vec::from_iter((0..samples).map(|it| (point(it), weight * step)))
            };
            points = points.iter().flat_map(inside).collect();
            let mean = points.iter().map(|it| it.1).sum::<f64>() / before;
            self.extents[at] = mean.max(widths[at] / 4.0).max(1.0);
        }
    }

    pub fn instances(&self) -> f64 {
        self.share * self.extents.iter().product::<f64>()
    }
}

/// The innermost counter that a diagonal has.
fn innermost_of(diagonal: &[i64]) -> usize {
    diagonal.iter().rposition(|&by| by != 0).expect("it has counters")
}

/// The ends of the next loop where the `outer` counters have these values, in a box whose corners the diagonals cut off.
fn between_diagonals(diagonals: &[&Vec<i64>], widths: &[f64], outer: &[f64]) -> (f64, f64) {
    let at = outer.len();
    let own = diagonals.iter().filter(|row| innermost_of(row) == at);
    own.fold((0.0, widths[at]), |(low, high): (f64, f64), row| {
        let short =
            |o: usize| row[o] as f64 * (if row[o] > 0 { widths[o] } else { 0.0 } - outer[o]);
        let lost = (0..at).map(short).sum::<f64>() / row[at].abs() as f64;
        if row[at] > 0 { (low.max(lost), high) } else { (low, high.min(widths[at] - lost)) }
    })
}

/// The trip count that a loop of unknown length is taken to have.
pub fn typical_extent(scop: &Scop) -> f64 {
    let Some(deepest) = scop.statements.iter().max_by_key(|it| (it.depth(), !it.is_boundary))
    else {
        return TYPICAL_EXTENT;
    };
    let known: Vec<i64> = constant_extents(scop, deepest).into_iter().flatten().collect();
    let work = TYPICAL_WORK / known.iter().map(|&it| it as f64).product::<f64>();
    let each = work.powf(1.0 / (deepest.depth() - known.len()).max(1) as f64);
    each.max(TYPICAL_WORK.powf(1.0 / deepest.depth().max(1) as f64)).min(TYPICAL_EXTENT)
}

/// Whether a counter moves no write, and is added to another in a subscript, like `k` in `x[i + k]`.
fn is_window(references: &[Reference], counter: usize) -> bool {
    let slides = |row: &Vec<i64>| {
        (1..=MAX_DILATION).contains(&row[counter].abs())
            && row.iter().filter(|&&step| step != 0).count() == 2
    };

    references
        .iter()
        .all(|reference| !reference.is_write || reference.stride(counter) == Stride::Zero)
        && references.iter().any(|it| it.has_subscripts && it.coefficients.iter().any(slides))
}

/// Whether two statements come from the same innermost loop of the source.
fn are_of_one_loop(a: &Statement, b: &Statement) -> bool {
    let mut sources = a.operations.iter().filter(|it| it.source.is_some());
    a.loops.last() == b.loops.last()
        || sources.any(|one| b.operations.iter().any(|it| it.source == one.source))
}

/// Whether a loop runs up to a product of sizes, and so stands for two.
fn is_collapsed(scop: &Scop, bounds: &[Coefficients], at: usize) -> bool {
    let is_product =
        |name: &str| scop.parameters.iter().any(|it| it.name == name && it.factors.len() > 1);
    bounds
        .iter()
        .any(|bound| bound.counters[at] < 0 && bound.parameters.iter().any(|it| is_product(&it.0)))
}

/// Whether a counter is added to one further out in a subscript.
fn slides(reference: &Reference, at: usize) -> bool {
    let is_added =
        |row: &Vec<i64>| row[at].abs() == 1 && row[..at].iter().any(|step| step.abs() == 1);
    reference.has_subscripts && reference.coefficients.iter().any(is_added)
}

/// Whether both ends of a loop follow one counter further out, as in `for (i = j + 1; i <= j + width; i++)`.
fn is_across_a_band<'r>(bounds: impl Iterator<Item = &'r Vec<i64>>, at: usize) -> bool {
    let is_own = |row: &&Vec<i64>| {
        row.iter().rposition(|&step| step != 0) == Some(at)
            && row[..at].iter().any(|&step| step != 0)
    };
    let own = Vec::from_iter(bounds.filter(is_own));
    own.iter().any(|a| own.iter().any(|b| a.iter().zip(*b).all(|(a, b)| a + b == 0)))
}

fn constant_extents(scop: &Scop, statement: &Statement) -> Vec<Option<i64>> {
    let domain = statement.domain.intersect_params(&scop.derived);
    (0..statement.depth()).map(|at| constant_extent(&domain, at)).collect()
}

/// The most values that counter `at` takes in one run of its loop, if no parameter limits it more.
fn constant_extent(domain: &Set, at: usize) -> Option<i64> {
    let outer =
        domain.project_out(Dim::Out, at + 1, domain.dim(Dim::Out) - at - 1).remove_divisions();
    let widest = outer.times(&outer).same_prefix(at).deltas().constant_maximum(at)?;
    (widest < 1 << 24).then_some(widest + 1)
}

/// Whether all that a statement writes comes from folds, with nothing else done to a running result.
fn folds(scop: &Scop, id: StatementId) -> bool {
    scop[id].operations.iter().enumerate().all(|(at, operation)| match operation.op {
        Op::Write(_, value) => {
            matches!(scop.meaning(id, value), Some(Meaning::Fold(..)))
                && scop
                    .updated_read(id, at)
                    .is_none_or(|it| scop.fold_between(id, it, at).is_some())
        }
        _ => true,
    })
}

/// Whether a statement has a form that runs in lanes.
fn can_run_in_lanes(scop: &Scop, id: StatementId) -> bool {
    let statement = &scop[id];
    let mut positions = 0..statement.operations.len();
    if let Some(at) = positions.find(|&at| scop.vector_form(id, at) == VectorForm::None) {
        let Operation { source, ty, .. } = &statement.operations[at];
        let opcode = source.map_or(String::new(), |it| scop.opcodes[it.0].to_string());
        log::trace!(
            "{} has no vector form for {opcode} {}",
            statement.name,
            scop.type_names[ty.id]
        );
        return false;
    }
    statement.domain.pieces() <= MAX_PIECES_IN_LANES
        && (!statement.domain.has_divisions() || has_solid_rows(&statement.domain))
}

/// Whether a domain is one piece, and has no gap along its innermost counter. Remainders may still say where a row starts.
fn has_solid_rows(domain: &Set) -> bool {
    let Some(inner) = domain.dim(Dim::Out).checked_sub(1).filter(|_| domain.pieces() == 1) else {
        return false;
    };
    let counter = PwAff::dimension(domain, inner);
    let rising = domain.times(domain).same_prefix(inner).rising_at(inner);
    rising.domain().is_subset(
        &rising.intersect(&counter.plus(1).to_map().then(&counter.to_map().reverse())).domain(),
    )
}
