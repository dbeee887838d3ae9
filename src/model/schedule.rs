//! The order in which statement instances run.

use super::{ArrayId, InputId, Scop, StatementId};
use crate::isl::{Coefficients, Map, PwAff, Set};
use crate::target_ops::{Form, TargetOp};
use std::collections::BTreeMap;

/// For each statement in a loop, the affine function of its counters that the loop follows.
pub type Hyperplane = BTreeMap<StatementId, Coefficients>;

/// A tree of loops and sequences.
#[derive(Clone)]
pub enum Schedule {
    Statement(StatementId),
    Sequence(Vec<Schedule>),
    Loop(Box<Loop>),
    Registers(Box<RegisterTile>),
    UnrollAndJam(Box<UnrollAndJam>),
}

/// Runs its body once for each value of `floor(hyperplane / size)`, in rising order.
#[derive(Clone)]
pub struct Loop {
    pub hyperplane: Hyperplane,
    /// 1 for a plain loop; more for a loop over tiles.
    pub size: i64,
    pub mode: Mode,
    pub body: Schedule,
}

impl Loop {
    /// Whether its iterations are the parts of its body, and follow no counter.
    pub fn is_over_parts(&self) -> bool {
        self.hyperplane.values().all(|function| function.counters.iter().all(|&step| step == 0))
    }
}

/// How a loop's iterations run, and what else is known of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub kind: LoopKind,
    pub hints: Hints,
}

/// Which of a loop's iterations may run at the same time. The check of order holds a schedule to this.
///
/// `least_work` is the number of instances of the loop's hottest statement from which threads pay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LoopKind {
    /// They run one after another.
    #[default]
    Serial,
    /// They are independent and hold no loop, so they may share a vector.
    Vector,
    /// They are independent, and run on several threads. With `is_vector` they also hold no loop.
    Parallel { least_work: u32, is_vector: bool },
    /// They run on several threads although they depend on one another. The loop directly inside is a
    /// [`LoopKind::Stage`], in which each iteration keeps behind the one before it.
    Doacross { least_work: u32 },
    /// They are the stages of the doacross loop directly outside, and run one after another.
    Stage(Wait),
}

/// Facts about a loop that do not bear on the order of its iterations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Its iterations are independent, and those of no loop around it are known to be.
    pub is_outermost_independent: bool,
    /// The iterations in which only some of its statements run get loops of their own.
    pub is_split: bool,
    /// It goes over the strips of a strip-mined producer and consumer. All strips use the same storage
    /// for the temporaries between those.
    pub is_over_strips: bool,
    /// It takes so little of the time that unrolling it is not worth the compile time.
    pub is_minor: bool,
    /// Its vectors would be gathered or scattered, which is slower than scalar code, whatever LLVM predicts.
    pub stays_scalar: bool,
    /// Its body has the copies of an unrolled loop. Those are to run side by side, and its own iterations not.
    pub has_bundles: bool,
    /// So many of its iterations at a time run in Lory's own vectors, and the last of those has a mask.
    pub strip_lanes: Option<u32>,
    /// So many of its iterations at a time are tested in vectors, and those that would change nothing are skipped.
    pub screen_lanes: Option<u32>,
}

/// When a stage of a doacross loop may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    /// The dependence distance: stage `s` waits for stage `s + distance` of the iteration before.
    pub distance: u8,
    /// Stage 0 waits for nothing.
    pub starts_freely: bool,
}

impl From<LoopKind> for Mode {
    fn from(kind: LoopKind) -> Mode {
        Mode { kind, hints: Hints::default() }
    }
}

impl From<Hints> for Mode {
    fn from(hints: Hints) -> Mode {
        Mode { kind: LoopKind::Serial, hints }
    }
}

impl Mode {
    pub fn is_vector(self) -> bool {
        matches!(self.kind, LoopKind::Vector | LoopKind::Parallel { is_vector: true, .. })
    }

    pub fn is_threaded(self) -> bool {
        self.least_work().is_some()
    }

    pub fn is_doacross(self) -> bool {
        matches!(self.kind, LoopKind::Doacross { .. })
    }

    /// For a loop on threads, the instances of its hottest statement from which they pay.
    pub fn least_work(self) -> Option<u32> {
        match self.kind {
            LoopKind::Parallel { least_work, .. } | LoopKind::Doacross { least_work } => {
                Some(least_work)
            }
            LoopKind::Serial | LoopKind::Vector | LoopKind::Stage(_) => None,
        }
    }

    /// For a loop over stages, what each waits for.
    pub fn wait(self) -> Option<Wait> {
        if let LoopKind::Stage(wait) = self.kind { Some(wait) } else { None }
    }
}

/// The inside of a loop over micro-panels of columns, itself inside loops over blocks of columns, of
/// values of `k` and of rows. `k` is the loop along which the written cells stay the same, as in
/// `C[row][column] += A[row][k] * B[k][column]`.
///
/// The micro-panel is cut into tiles of `height` rows, and each tile goes through the values of `k`. For
/// those at which a tile holds only `statement`, at every row and column, its cells stay in registers:
/// that code is the micro-kernel. Any other value of `k` runs in the order of `rest`.
#[derive(Clone)]
pub struct RegisterTile {
    pub statement: StatementId,
    pub rows: Hyperplane,
    pub columns: Hyperplane,
    pub k: Hyperplane,
    /// The counters of `statement` that are the row, the column and `k`.
    pub counters: [usize; 3],
    pub height: u32,
    /// The columns of a micro-panel are `vectors * lanes`.
    pub vectors: u32,
    pub lanes: u32,
    /// KC: the values of `k` in one block.
    pub kc: i64,
    /// Whether what a row shares stays the same from one micro-panel to the next, and so can be packed.
    pub packs_rows: bool,
    /// Whether what a row shares is packed in every lane, as a broadcast would take a shuffle.
    pub packs_broadcasts: bool,
    pub dot_product: Option<DotProduct>,
    pub rest: Schedule,
}

/// Unroll-and-jam of one or two outer loops. With more than one lane it is outer-loop vectorization.
///
/// It is the inside of a loop over blocks of columns, itself perhaps inside one over blocks of rows.
/// Each instance in `body` runs for all the rows and columns of the block at once.
#[derive(Clone)]
pub struct UnrollAndJam {
    pub columns: Hyperplane,
    pub pace: Pace,
    pub rows: Option<Hyperplane>,
    pub height: u32,
    /// The columns of a block are `vectors * lanes`. With one lane, the code is scalar.
    pub vectors: u32,
    pub lanes: u32,
    /// The arrays whose rows are to be transposed, so that the lanes' cells lie side by side.
    pub packed: Vec<(ArrayId, Packing)>,
    /// Whether steps whose lanes keep changing run in scalar code, and not under masks.
    pub has_scalar_edges: bool,
    /// Whether a block that lacks some columns transposes its rows in registers too, which takes more code.
    pub has_partial_batches: bool,
    pub body: Schedule,
}

/// When an array is transposed for a block of unroll-and-jam.
#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    /// At the start of each block, and back at its end.
    InBlock,
    /// Once, ahead of the region.
    Ahead,
}

/// How the columns of a block keep up with one another in the loops inside.
#[derive(Clone)]
pub enum Pace {
    /// All are in the same iteration.
    Lockstep,
    /// Each lags behind the one before it. `shifts` says, for each statement, how its counters differ
    /// from one column to the next.
    Wavefront { shifts: Hyperplane },
}

impl UnrollAndJam {
    pub fn is_wavefront(&self) -> bool {
        matches!(self.pace, Pace::Wavefront { .. })
    }

    /// For each statement, how its counters differ from one column to the next.
    pub fn shifts(&self) -> &Hyperplane {
        match &self.pace {
            Pace::Lockstep => &self.columns,
            Pace::Wavefront { shifts } => shifts,
        }
    }

    pub fn packs(&self, array: ArrayId) -> bool {
        self.packed.iter().any(|it| it.0 == array)
    }

    pub fn with_its_loops(self) -> Schedule {
        let (rows, height) = (self.rows.clone(), self.height.into());
        let (columns, width) = (self.columns.clone(), (self.vectors * self.lanes).into());
        let blocks = Schedule::looped(columns, width, Schedule::UnrollAndJam(Box::new(self)));
        rows.into_iter().fold(blocks, |body, rows| Schedule::looped(rows, height, body))
    }
}

/// A target instruction that takes several terms of a register tile's sum at once.
#[derive(Clone)]
pub struct DotProduct {
    pub op: &'static TargetOp,
    pub form: &'static Form,
    /// The positions of the operations that are its first and its second factor.
    pub factors: [usize; 2],
    /// The inputs that must be small for the factors to fit, each with its greatest size.
    pub offsets: Vec<(InputId, i64)>,
}

/// The two directions of a register tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub fn name(self) -> &'static str {
        if self == Axis::Rows { "rows" } else { "columns" }
    }
}

impl RegisterTile {
    pub fn size(&self, axis: Axis) -> i64 {
        if axis == Axis::Rows { self.height } else { self.vectors * self.lanes }.into()
    }

    pub fn k_per_instruction(&self) -> i64 {
        self.dot_product.as_ref().map_or(1, |product| product.op.steps())
    }
}

/// A schedule dimension: one coordinate of the time at which an instance runs.
#[derive(Clone)]
pub enum Dimension {
    /// A position in a sequence.
    Position(usize),
    /// `floor(function / size)`.
    Loop(Coefficients, i64, Mode),
}

impl Dimension {
    pub fn on(&self, domain: &Set) -> PwAff {
        match self {
            Dimension::Position(position) => PwAff::constant(domain, *position as i128),
            Dimension::Loop(function, size, _) => function.on(domain).floor_div((*size).into()),
        }
    }
}

impl Schedule {
    pub fn looped(hyperplane: Hyperplane, size: i64, body: Schedule) -> Schedule {
        Schedule::Loop(Box::new(Loop { hyperplane, size, mode: Mode::default(), body }))
    }

    /// The children in a row, without needless nesting.
    pub fn sequence(children: impl IntoIterator<Item = Schedule>) -> Schedule {
        let flatten = |child| match child {
            Schedule::Sequence(inner) => inner,
            other => vec![other],
        };
        let mut children: Vec<Schedule> = children.into_iter().flat_map(flatten).collect();
        if children.len() == 1 { children.remove(0) } else { Schedule::Sequence(children) }
    }

    /// The hyperplane of the source loop at `depth`.
    pub fn counter_hyperplane(scop: &Scop, statements: &[StatementId], depth: usize) -> Hyperplane {
        statements.iter().map(|&id| (id, Coefficients::unit(scop[id].depth(), depth))).collect()
    }

    /// The source's order of `statements`, within one iteration of their `depth` outermost loops.
    pub fn source_order(scop: &Scop, statements: &[StatementId], depth: usize) -> Schedule {
        let same_loop = |a: &StatementId, b: &StatementId| scop[*a].common_depth(&scop[*b]) > depth;
        Schedule::sequence(statements.chunk_by(same_loop).map(|run| {
            if scop[run[0]].depth() == depth {
                return Schedule::Statement(run[0]);
            }
            let body = Schedule::source_order(scop, run, depth + 1);
            Schedule::looped(Schedule::counter_hyperplane(scop, run, depth), 1, body)
        }))
    }

    pub fn children(&self) -> &[Schedule] {
        match self {
            Schedule::Statement(_) => &[],
            Schedule::Sequence(children) => children,
            Schedule::Loop(inner) => std::slice::from_ref(&inner.body),
            Schedule::Registers(tile) => std::slice::from_ref(&tile.rest),
            Schedule::UnrollAndJam(jam) => std::slice::from_ref(&jam.body),
        }
    }

    pub fn children_mut(&mut self) -> &mut [Schedule] {
        match self {
            Schedule::Statement(_) => &mut [],
            Schedule::Sequence(children) => children,
            Schedule::Loop(inner) => std::slice::from_mut(&mut inner.body),
            Schedule::Registers(tile) => std::slice::from_mut(&mut tile.rest),
            Schedule::UnrollAndJam(jam) => std::slice::from_mut(&mut jam.body),
        }
    }

    /// The hyperplanes of this node alone.
    pub fn hyperplanes_mut(&mut self) -> Vec<&mut Hyperplane> {
        match self {
            Schedule::Statement(_) | Schedule::Sequence(_) => Vec::new(),
            Schedule::Loop(this) => vec![&mut this.hyperplane],
            Schedule::Registers(tile) => vec![&mut tile.rows, &mut tile.columns, &mut tile.k],
            Schedule::UnrollAndJam(jam) => {
                let shifts = match &mut jam.pace {
                    Pace::Lockstep => None,
                    Pace::Wavefront { shifts } => Some(shifts),
                };
                [&mut jam.columns].into_iter().chain(shifts).chain(&mut jam.rows).collect()
            }
        }
    }

    /// This node and all below it, parents first.
    pub fn nodes(&self) -> Vec<&Schedule> {
        let mut all = Vec::with_capacity(16);
        self.visit(&mut |node| all.push(node));
        all
    }

    fn visit<'s>(&'s self, each: &mut impl FnMut(&'s Schedule)) {
        each(self);
        self.children().iter().for_each(|child| child.visit(each));
    }

    pub fn loops(&self) -> impl Iterator<Item = &Loop> {
        self.nodes().into_iter().filter_map(|node| match node {
            Schedule::Loop(found) => Some(&**found),
            _ => None,
        })
    }

    pub fn register_tiles(&self) -> impl Iterator<Item = &RegisterTile> {
        self.nodes().into_iter().filter_map(|node| match node {
            Schedule::Registers(found) => Some(&**found),
            _ => None,
        })
    }

    pub fn jams(&self) -> impl Iterator<Item = &UnrollAndJam> {
        self.nodes().into_iter().filter_map(|node| match node {
            Schedule::UnrollAndJam(found) => Some(&**found),
            _ => None,
        })
    }

    pub fn statements(&self) -> Vec<StatementId> {
        let mut all = Vec::new();
        self.visit(&mut |node| {
            if let Schedule::Statement(id) = node {
                all.push(*id)
            }
        });
        all
    }

    /// Whether it has loops over tiles, other than those over the blocks of unroll-and-jam.
    pub fn has_tiles(&self) -> bool {
        let over_blocks: usize = self
            .jams()
            .map(|jam| usize::from(jam.vectors * jam.lanes > 1) + usize::from(jam.height > 1))
            .sum();
        self.loops().filter(|this| this.size > 1).count() > over_blocks
    }

    pub fn has_loop(&self) -> bool {
        matches!(self, Schedule::Loop(_) | Schedule::UnrollAndJam(_))
            || self.children().iter().any(Schedule::has_loop)
    }

    /// The coordinates of each statement's time.
    pub fn dimensions(&self) -> BTreeMap<StatementId, Vec<Dimension>> {
        let prefixed =
            |inner: &Schedule, prefix: &dyn Fn(StatementId) -> Vec<Dimension>| -> Vec<_> {
                inner
                    .dimensions()
                    .into_iter()
                    .map(|(id, dimensions)| (id, [prefix(id), dimensions].concat()))
                    .collect()
            };
        let all = match self {
            Schedule::Statement(id) => vec![(*id, Vec::new())],
            Schedule::Sequence(children) => (children.iter().enumerate())
                .flat_map(|(position, child)| {
                    prefixed(child, &|_| vec![Dimension::Position(position)])
                })
                .collect(),
            Schedule::Loop(this) => prefixed(&this.body, &|id| {
                vec![Dimension::Loop(this.hyperplane[&id].clone(), this.size, this.mode)]
            }),
            Schedule::UnrollAndJam(jam) => {
                let at_once = |id: StatementId| {
                    jam.rows.iter().chain([&jam.columns]).map(move |hyperplane| {
                        Dimension::Loop(hyperplane[&id].clone(), 1, LoopKind::Vector.into())
                    })
                };
                jam.body
                    .dimensions()
                    .into_iter()
                    .map(|(id, dimensions)| {
                        (id, dimensions.into_iter().chain(at_once(id)).collect())
                    })
                    .collect()
            }
            Schedule::Registers(tile) => prefixed(&tile.rest, &|id| {
                let dimension = |hyperplane: &Hyperplane, size| {
                    Dimension::Loop(hyperplane[&id].clone(), size, Mode::default())
                };
                vec![dimension(&tile.rows, tile.height.into()), dimension(&tile.k, 1)]
            }),
        };
        all.into_iter().collect()
    }
}

/// The times at which a schedule runs the instances, as points of one space.
pub struct Timeline {
    dimensions: BTreeMap<StatementId, Vec<Dimension>>,
    pub length: usize,
}

impl Timeline {
    pub fn new(schedule: &Schedule) -> Timeline {
        let dimensions = schedule.dimensions();
        Timeline { length: dimensions.values().map(Vec::len).max().unwrap_or(0), dimensions }
    }

    /// The relation from a statement's instances to their times.
    pub fn of(&self, scop: &Scop, id: StatementId) -> Map {
        let domain = &scop[id].domain;
        let coordinate =
            |at| self.dimensions[&id].get(at).unwrap_or(&Dimension::Position(0)).on(domain);
        Map::from_functions(domain, &(0..self.length).map(coordinate).collect::<Vec<_>>())
    }
}
