//! The bytes that a region touches in each array of the program's memory, row by row.

use super::{Step, define};
use crate::ast::{self, Expr, counter_name};
use crate::isl::{Dim, PwAff, Set};
use crate::limits::MAX_EXACT_DEPTH;
use crate::lower::address;
use crate::lower::extent::bounds;
use crate::model::{InputId, Invariant, Level, Memory, Origin, Scop, Separation};
use crate::report::{GiveUp, Refusal};

/// The cells of one array, one of its buffers, or one of its tables.
pub struct Footprint {
    pub name: String,
    /// Its origin is no rotation.
    pub memory: Memory,
    pub is_written: bool,
    /// Whether its cells lead to rows or give their sizes.
    pub is_table: bool,
    /// Whether it has the cells of a table as the region exchanges them.
    pub is_swapped: bool,
    /// The cells of the accesses that have bounds.
    cells: Option<Set>,
    pub is_bounded: bool,
    pub cell_bytes: i64,
}

/// The bytes from `start` up to, but without, `end`. They mean nothing unless `is_touched`.
#[derive(Clone)]
pub struct Range {
    pub is_touched: Expr,
    pub start: Expr,
    pub end: Expr,
}

/// The bounds of a range times a factor of either sign.
pub fn scaled((low, high): (Expr, Expr), factor: Expr) -> (Expr, Expr) {
    let (a, b) = (low * factor.clone(), high * factor.clone());
    match factor {
        Expr::Constant(0..) => (a, b),
        _ => (a.clone().min(b.clone()), a.max(b)),
    }
}

/// The first `count` dimensions of a set.
pub fn leading(set: &Set, count: usize) -> Set {
    set.project_out(Dim::Out, count, set.dim(Dim::Out) - count).coalesce()
}

/// Whether each stride steps over all that the smaller ones span. The last is the cell's size.
fn rows_are_apart(dimensions: &[[Expr; 3]]) -> Expr {
    let size = |at: usize| dimensions[at][2].clone().absolute();
    let reach = |at: usize| dimensions[at][1].clone() - dimensions[at][0].clone();
    let last = dimensions.len() - 1;
    (0..last).fold(Expr::TRUE, |all, at| {
        let smaller = (0..last)
            .filter(|&other| other != at)
            .map(|other| size(other).at_most(size(at)).select(reach(other) * size(other), 0));
        all & (reach(at).equals_zero()
            | (smaller.sum::<Expr>() + (reach(last) + 1) * size(last)).at_most(size(at)))
    })
}

/// The same for a band of a matrix, counted along its diagonals. In band storage a row is only as long as the
/// band is wide.
fn band_is_apart(cells: &Set, dimensions: &[[Expr; 3]], scop: &Scop) -> Expr {
    let ([[first, last, stride], [.., unit]], 2) = (dimensions, cells.dim(Dim::Out)) else {
        return Expr::FALSE;
    };
    let is_band = |piece: &Set| {
        let edges = piece.inequalities().unwrap_or_default();
        [[1, -1], [-1, 1]].iter().all(|slope| edges.iter().any(|it| it.counters == slope))
    };
    if !cells.convex_pieces().iter().any(is_band) {
        return Expr::FALSE;
    }
    let diagonal = PwAff::dimension(cells, 1).add(&PwAff::dimension(cells, 0).scale(-1));
    let (low, high) = bounds(&cells.apply(&diagonal.to_map()), 0, &scop.facts);
    rows_are_apart(&[
        [first.clone(), last.clone(), stride.clone() + unit.clone()],
        [low, high, unit.clone()],
    ])
}

/// Every footprint of a region. A table comes before what it points to.
pub fn footprints(scop: &Scop, pointer_bytes: i64) -> Vec<Footprint> {
    let mut all = Vec::new();
    let add_tables = |all: &mut Vec<Footprint>,
                      root: InputId,
                      levels: &[Level],
                      cells: &Set,
                      last_bytes: i64| {
        for depth in 1..=levels.len() {
            all.push(Footprint {
                name: format!("table{}", all.len()),
                memory: Memory::of_table(root, &levels[..depth]),
                is_written: false,
                is_table: true,
                is_swapped: false,
                cells: Some(leading(cells, depth)),
                is_bounded: true,
                cell_bytes: if depth == levels.len() { last_bytes } else { pointer_bytes },
            });
        }
    };
    for size in scop.hoists.iter().filter_map(|hoist| hoist.uniform.as_ref()) {
        for levels in size.fields() {
            add_tables(&mut all, size.root, &levels, &size.entries, size.bytes);
        }
    }
    for id in scop.array_ids() {
        let Some(memory) = scop[id].memory() else { continue };
        let unchanged = || scop.unchanged.iter().filter(|(array, _)| *array == id);
        let is_written = scop.is_written(id) || unchanged().next().is_some();
        // Entries of tables are read by the guard, and written rows may follow on without a gap.
        let has_table = matches!(&memory.origin, Origin::Pointer(_, levels) if !levels.is_empty());
        let loosened = |cells: Set| {
            if has_table || is_written || scop.depth() <= MAX_EXACT_DEPTH {
                cells
            } else {
                cells.remove_divisions().remove_redundancies()
            }
        };
        let hoisted = scop
            .hoists
            .iter()
            .filter_map(|hoist| hoist.read.as_ref())
            .chain(
                (scop.inspector.iter().map(|it| &it.statement).chain(&scop.probes))
                    .flat_map(|statement| statement.accesses().map(|(_, read)| read)),
            )
            .filter(|read| read.array == id);
        let accesses = scop.sites(id).into_iter().map(|site| scop.access(site)).chain(hoisted);
        let (bounded, unbounded): (Vec<Set>, Vec<Set>) = accesses
            .map(|access| loosened(access.relation.range()))
            .chain(unchanged().map(|(_, cells)| cells.clone()))
            .partition(Set::is_bounded);
        let cells = bounded.into_iter().reduce(|all, more| all.union(&more).coalesce());
        let footprint = |name: String, origin: Origin, cells: Option<Set>| Footprint {
            name,
            memory: Memory { origin, ..memory.clone() },
            is_written,
            is_table: false,
            is_swapped: scop.swapped_table == Some(id),
            cells,
            is_bounded: unbounded.is_empty(),
            cell_bytes: memory.unit(),
        };
        match &memory.origin {
            _ if cells.is_none() && unbounded.is_empty() => {}
            Origin::Scratch(_) => {
                all.push(footprint(scop[id].name.clone(), memory.origin.clone(), cells))
            }
            Origin::Pointer(root, levels) => {
                let others = unbounded.iter().filter(|_| memory.separation != Separation::Ranges);
                let rows = cells.iter().chain(others).cloned().reduce(|all, more| all.union(&more));
                rows.iter()
                    .for_each(|rows| add_tables(&mut all, *root, levels, rows, pointer_bytes));
                if cells.is_some() || levels.is_empty() || rows.is_none() {
                    all.push(footprint(scop[id].name.clone(), memory.origin.clone(), cells));
                }
            }
            Origin::Rotation(buffers) => {
                for (turn, &buffer) in (0..).zip(buffers) {
                    let own = |cells: &Set| {
                        let is_turn =
                            PwAff::dimension(cells, 0).eq_set(&PwAff::constant(cells, turn));
                        cells.intersect(&is_turn).project_out(Dim::Out, 0, 1).coalesce()
                    };
                    let name = format!("{}.{turn}", scop[id].name);
                    all.push(footprint(
                        name,
                        Origin::Pointer(buffer, Vec::new()),
                        cells.as_ref().map(own),
                    ));
                }
            }
        }
    }
    all
}

impl Footprint {
    /// Whether its rows are found in a table.
    pub fn is_scattered(&self) -> bool {
        self.memory.origin.rank() > 0
    }

    /// Whether its range is to be tested: all its accesses have bounds, or the others are seen to otherwise.
    fn has_range(&self) -> bool {
        self.is_bounded || self.memory.separation != Separation::Ranges
    }

    /// The rows of a scattered footprint.
    pub fn rows(&self) -> Result<Set, GiveUp> {
        let cells =
            self.cells.as_ref().filter(|_| self.has_range()).ok_or_else(|| self.unbounded())?;
        Ok(leading(cells, self.memory.origin.rank()))
    }

    /// What a message calls it, by the model's name for its array.
    pub fn subject(&self) -> String {
        match self.name.split_once('.') {
            _ if self.is_table => "a table of rows".into(),
            Some((array, _)) => format!("a buffer that takes turns with {array}"),
            None => self.name.clone(),
        }
    }

    /// Whether it may span more than so many bytes of a row.
    pub fn may_exceed(&self, bytes: i64) -> bool {
        self.cells.as_ref().filter(|_| self.is_bounded).is_some_and(|cells| {
            let (rank, last) = (self.memory.origin.rank(), cells.dim(Dim::Out) - 1);
            let distances = cells.times(cells).same_prefix(rank).deltas();
            (rank..=last).any(|at| {
                let most = if at == last { bytes / self.cell_bytes - 1 } else { 0 };
                distances.constant_maximum(at).is_none_or(|distance| distance > most)
            })
        })
    }

    fn unbounded(&self) -> Refusal {
        Refusal::UnboundedAccess(self.subject())
    }

    /// Whether the row is touched, and the bounds and the stride of each dimension in it. The
    /// subscripts of the row are the counters.
    fn measure(&self, scop: &Scop, steps: &mut Vec<Step>) -> Option<(Expr, Vec<[Expr; 3]>)> {
        let (cells, name, rank) = (self.cells.as_ref()?, &self.name, self.memory.origin.rank());
        let cells = (0..rank).fold(cells.clone(), |cells, at| {
            cells.intersect(
                &PwAff::dimension(&cells, at).eq_set(&PwAff::parameter(&cells, &counter_name(at))),
            )
        });
        let is_touched = match rank {
            0 => define(steps, format!("{name}.touched"), Expr::test(&cells.params(), &scop.facts)),
            _ => Expr::TRUE,
        };
        let dimension = |(at, stride): (usize, &Invariant)| {
            let (low, high) = bounds(&cells, rank + at, &scop.facts);
            [("low", low), ("high", high), ("stride", stride.into())]
                .map(|(part, value)| define(steps, format!("{name}.{part}{at}"), value))
        };
        let dimensions: Vec<_> = self.memory.strides.iter().enumerate().map(dimension).collect();
        if self.is_written {
            let are_apart = rows_are_apart(&dimensions) | band_is_apart(&cells, &dimensions, scop);
            steps.push(Step::Require(is_touched.clone().equals_zero() | are_apart));
        }
        Some((is_touched, dimensions))
    }

    /// Appends the test that different subscripts of a written array name different bytes.
    pub fn require_rows_apart(&self, scop: &Scop, steps: &mut Vec<Step>) {
        if self.is_written && self.memory.strides.len() > 1 {
            self.measure(scop, steps);
        }
    }

    /// Appends the steps that find the bytes of a row, and the test that the cells in it are apart.
    pub fn range(&self, scop: &Scop, steps: &mut Vec<Step>) -> Result<Range, GiveUp> {
        let (name, memory) = (&self.name, &self.memory);
        let base =
            match address::row(&memory.origin, &mut (0..).map(|at| Expr::Name(counter_name(at)))) {
                address::Base::Input(input) => Expr::Input(input),
                address::Base::Loaded(entry) => {
                    steps.push(Step::Read(format!("{name}.row"), *entry, None));
                    Expr::Name(format!("{name}.row"))
                }
                _ => unreachable!("a footprint has one pointer or a table"),
            };
        let (is_touched, start, end) =
            match (self.measure(scop, steps).filter(|_| self.has_range()), memory.object_bytes) {
                (Some((is_touched, dimensions)), _) => {
                    let origin = base + Expr::from(&memory.offset);
                    let spans = dimensions
                        .into_iter()
                        .map(|[low, high, stride]| scaled((low, high), stride));
                    let (start, end) = spans.fold(
                        (origin.clone(), origin + self.cell_bytes),
                        |(start, end), (low, high)| (start + low, end + high),
                    );
                    (is_touched, start, end)
                }
                (None, Some(bytes)) => (Expr::TRUE, base.clone(), base + bytes as i64),
                (None, None) if self.has_range() => (Expr::FALSE, base.clone(), base),
                (None, None) => return Err(self.unbounded().into()),
            };
        Ok(Range {
            is_touched,
            start: define(steps, format!("{name}.start"), start),
            end: define(steps, format!("{name}.end"), end),
        })
    }

    /// The step that takes each row of a scattered footprint through the steps that `visit` gives.
    pub fn for_each_row(
        &self,
        scop: &Scop,
        visit: impl Fn(Range) -> Vec<Step>,
    ) -> Result<Step, GiveUp> {
        let (rows, mut steps) = (self.rows()?, Vec::new());
        let range = self.range(scop, &mut steps)?;
        steps.extend(visit(range));
        Ok(Step::ForEach(ast::scan(&rows, &scop.facts), steps))
    }
}
