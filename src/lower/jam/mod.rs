//! Outer-loop vectorization and unroll-and-jam: one *block* of rows and columns runs through the loops
//! inside it at once. In a wavefront each column lags behind the one before it.
//!
//! A block's loops run over the instances of its first lane, stretched to wherever any lane has one. At
//! each, either all lanes run, or those within bounds that are worked out there. This file finds those
//! loops and bounds; `code.rs` lowers them.

mod batch;
mod batch_code;
mod code;
mod edges;
mod runs;
mod steady;

use super::extent::bounds;
use super::outer_name as outer;
use crate::ast::{Expr, For, Node, Tiling, counter_name, generate_part};
use crate::isl::{Coefficients, Dim, Map, PwAff, Set};
use crate::model::{Access, Direction, Origin, Scop, Site, StatementId, UnrollAndJam};
use crate::schedule::Machine;
use batch::Batch;
pub use batch::plain_body;
use edges::{Edges, Steps, can_take_turns};
use std::collections::{HashMap, HashSet};

/// The parameter that stands for a lane of a block in isl's sets.
const LANE: &str = "jam.lane";

/// Which column of a block each lane of each vector takes.
#[derive(Clone, Copy)]
enum Distribution {
    /// Each vector takes so many neighbouring columns.
    Blocked(i64),
    /// So many vectors take the columns in turn.
    Cyclic(i64),
}

impl Distribution {
    /// A wavefront passes values from column to column. Unless it has cells side by side in memory, its
    /// lanes are cyclic, so that just one of the vectors needs a shuffle for that.
    fn new(jam: &UnrollAndJam, directions: &HashMap<StatementId, Direction>) -> Distribution {
        if !jam.is_wavefront() || directions.values().any(Direction::has_consecutive_cells) {
            Distribution::Blocked(jam.lanes.into())
        } else {
            Distribution::Cyclic(jam.vectors.into())
        }
    }

    /// The column of a vector's first lane, and the distance to the next lane's.
    fn columns(self, vector: i64) -> (i64, i64) {
        match self {
            Distribution::Blocked(lanes) => (vector * lanes, 1),
            Distribution::Cyclic(vectors) => (vector, vectors),
        }
    }

    /// Where a column comes if the vectors, of so many lanes, lie one behind another.
    fn position(self, column: Expr, lanes: u32) -> Expr {
        let Distribution::Cyclic(vectors) = self else { return column };
        let lane = column.clone().quotient(vectors);
        (column - lane.clone() * vectors) * i64::from(lanes) + lane
    }
}

/// The lanes of one row that have an instance in one convex part of a domain. The counters are those
/// of the row's first lane.
struct Occupied {
    exist: Expr,
    first: Expr,
    last: Expr,
}

/// An innermost loop whose steps with all lanes follow one another.
pub struct Runs {
    statements: Vec<StatementId>,
    batch: Option<Batch>,
    /// If all lanes run in one step: in how many further steps they do.
    steps_left: Expr,
    /// Whether all its steps have the same lanes, and may run in those without a test.
    is_steady: bool,
    /// Whether all its steps have the same lanes, and its batches may run in just those.
    has_partial_batches: bool,
}

/// What lowering needs to run the statements of a block.
pub struct Block {
    pub jam: UnrollAndJam,
    distribution: Distribution,
    pub code: Node,
    /// Whether all lanes of all rows have an instance, by the counters of the first.
    is_full: HashMap<StatementId, Expr>,
    parts: HashMap<StatementId, Vec<Occupied>>,
    /// The statements that cost next to nothing in a vector whose lanes are all idle.
    light: HashSet<StatementId>,
    /// From one column to the next.
    directions: HashMap<StatementId, Direction>,
    /// The accesses that no prefetcher follows, as a block has too many rows of them or too little of
    /// each. With each, the counter that the innermost loop moves.
    unforeseen: Vec<(Site, usize)>,
    /// By the statements of an innermost loop, and the counter of theirs that it is.
    runs: HashMap<(Vec<StatementId>, usize), Runs>,
    /// Likewise.
    edges: HashMap<(Vec<StatementId>, usize), Edges>,
    /// The start and the bound of each loop that is a ramp.
    ramps: Vec<(Expr, Expr)>,
}

impl Block {
    /// The row of each vector, and its number in that row.
    fn vectors(&self) -> impl Iterator<Item = (i64, i64)> + use<> {
        let vectors = i64::from(self.jam.vectors);
        (0..i64::from(self.jam.height))
            .flat_map(move |row| (0..vectors).map(move |number| (row, number)))
    }

    pub fn runs(&self, this: &For) -> Option<&Runs> {
        self.runs.get(&plain_body(this)?)
    }

    pub fn edges(&self, this: &For) -> Option<&Edges> {
        self.edges.get(&plain_body(this)?)
    }

    /// Whether a loop lasts only while the lanes of a wavefront start or end, one after another.
    pub fn is_ramp(&self, this: &For) -> bool {
        self.ramps.iter().any(|(start, bound)| *start == this.start && *bound == this.bound)
    }
}

/// The relation that moves an instance by so many rows and lanes.
fn moved(jam: &UnrollAndJam, id: StatementId, space: &Set, rows: i64, lanes: &PwAff) -> Map {
    let coordinate = |at: usize| {
        let down = jam.rows.as_ref().map_or(0, |row| row[&id].counters[at] * rows);
        PwAff::dimension(space, at)
            .plus(down.into())
            .add(&lanes.scale(jam.shifts()[&id].counters[at].into()))
    };
    Map::from_functions(space, &(0..space.dim(Dim::Out)).map(coordinate).collect::<Vec<_>>())
        .named(Dim::Out, &space.name())
}

/// The parameter values that, as the variables that `name` gives, are a point of the set.
fn at_variables(set: &Set, name: fn(usize) -> String) -> Set {
    let is_at = |set: Set, at| {
        set.intersect(&PwAff::dimension(&set, at).eq_set(&PwAff::parameter(&set, &name(at))))
    };
    (0..set.dim(Dim::Out)).fold(set.clone(), is_at).params()
}

fn at_counters(set: &Set) -> Set {
    at_variables(set, counter_name)
}

/// The values that one parameter of a set takes, given the others.
fn values_of(parameter: &str, set: &Set) -> Set {
    let line = Set::universe(1);
    let is_it = PwAff::dimension(&line, 0).eq_set(&PwAff::parameter(&line, parameter));
    is_it.intersect_params(set).without_parameters(|name| name == parameter)
}

fn unforeseen(scop: &Scop, jam: &UnrollAndJam, id: StatementId) -> Vec<(Site, usize)> {
    let innermost = jam.body.loops().filter_map(|this| this.hyperplane.get(&id)).last();
    let counter_of = |row: &Coefficients| row.counters.iter().rposition(|&step| step != 0);
    let Some((inner, column)) = innermost.and_then(counter_of).zip(counter_of(&jam.columns[&id]))
    else {
        return Vec::new();
    };
    let is_unforeseen = |&(at, access): &(usize, &Access)| {
        let stays_in_row = |counter: usize| scop.byte_step((id, at), counter).is_some();
        scop[access.array].memory().is_some_and(
            |memory| !matches!(&memory.origin, Origin::Pointer(_, levels) if !levels.is_empty()),
        ) && access.moves_with(inner)
            && access.moves_with(column)
            && stays_in_row(inner) != stays_in_row(column)
    };
    let mut found: Vec<_> =
        scop[id].accesses().filter(|_| jam.lanes > 1).filter(is_unforeseen).collect();
    found.sort_by_key(|(_, access)| access.array);
    found.dedup_by_key(|(_, access)| access.array);
    found.into_iter().map(|(at, _)| ((id, at), inner)).collect()
}

/// Whether the statements of a loop have the same `instances`, and its counter `inner` has no say in which lanes do.
fn has_steady_lanes(
    jam: &UnrollAndJam,
    statements: &[StatementId],
    inner: usize,
    instances: &impl Fn(StatementId) -> Set,
) -> bool {
    let (id, first) = (statements[0], instances(statements[0]));
    let axes = || jam.rows.iter().chain([jam.shifts()]);
    let is_alike = |other: &StatementId| {
        let theirs = instances(*other).named(&first.name());
        axes().all(|axis| axis[other] == axis[&id])
            && theirs.is_subset(&first)
            && first.is_subset(&theirs)
    };
    let moves = |at: usize| axes().any(|axis| axis[&id].counters[at] != 0);
    let ties = |bound: &Coefficients| {
        bound.counters[inner] != 0
            && bound.counters.iter().enumerate().any(|(at, &by)| by != 0 && moves(at))
    };
    !moves(inner)
        && first.inequalities().is_some_and(|bounds| !bounds.iter().any(ties))
        && statements[1..].iter().all(is_alike)
}

fn ramps(jam: &UnrollAndJam, code: &Node, context: &Set) -> Vec<(Expr, Expr)> {
    let steps = jam.shifts().values().flat_map(|shift| &shift.counters);
    let lag = steps.map(|step| -step).max().unwrap_or(0) + i64::from(jam.has_scalar_edges);
    let length = lag * i64::from(jam.vectors * jam.lanes);
    let ramp = |node: &Node| match node {
        Node::For(this) if lag > 0 && this.bound.is_at_most_above(&this.start, length, context) => {
            Some((this.start.clone(), this.bound.clone()))
        }
        _ => None,
    };
    code.nodes().into_iter().filter_map(ramp).collect()
}

/// The expressions of the block are in the names of the loops around it.
pub fn block(scop: &Scop, tiling: &Tiling<UnrollAndJam>, machine: &Machine) -> Block {
    let (jam, statements) = (tiling.inside, tiling.inside.body.statements());
    let (height, width) = (i64::from(jam.height), i64::from(jam.vectors * jam.lanes));
    // The innermost loops around a block are over its rows, if it has several, and over its columns.
    let (others, own) =
        tiling.around.split_at(tiling.around.len() - 1 - usize::from(jam.rows.is_some()));
    let start = |space: &Set, depth: usize| {
        PwAff::parameter(space, &outer(depth)).scale(tiling.around[depth].size.into())
    };
    let wanted = |id: StatementId| {
        others.iter().enumerate().fold(scop[id].domain.clone(), |set, (depth, this)| {
            let start = start(&set, depth);
            set.intersect(
                &this.hyperplane[&id].on(&set).within(&start, &start.plus((this.size - 1).into())),
            )
        })
    };
    let called = at_variables(&tiling.calls, outer).intersect(&scop.facts).hull();
    let (mut first_lanes, mut full_sets) = (HashMap::new(), HashMap::new());
    let (mut is_full, mut parts) = (HashMap::new(), HashMap::<_, Vec<Occupied>>::new());
    for &id in &statements {
        let (instances, space) = (wanted(id), scop[id].domain.everything());
        let lane = PwAff::parameter(&space, LANE);
        let in_width =
            lane.within(&PwAff::constant(&space, 0), &PwAff::constant(&space, (width - 1).into()));
        let reaching = |set: &Set, row: i64, lanes: &PwAff| {
            set.apply(&moved(jam, id, &space, row, lanes).reverse())
        };
        let is_first = own.iter().enumerate().fold(space.clone(), |set, (at, this)| {
            set.intersect(
                &this.hyperplane[&id].on(&space).eq_set(&start(&space, others.len() + at)),
            )
        });
        let pieces = instances.disjoint_pieces();
        let stretched = pieces.iter().map(|piece| {
            let rows = (0..height).map(|row| {
                reaching(piece, row, &lane)
                    .intersect(&in_width)
                    .without_parameters(|name| name == LANE)
            });
            let all = rows
                .reduce(|all, more| all.union(&more))
                .expect("a block has a row")
                .remove_divisions()
                .coalesce();
            Some(all.hull()).filter(|hull| hull.intersect(&is_first).is_bounded()).unwrap_or(all)
        });
        let stretched = stretched
            .fold(space.nothing(), |all, more| all.union(&more))
            .intersect(&is_first)
            .intersect_params(&scop.facts)
            .coalesce();
        let known = at_counters(&stretched).hull();

        let corners = [(0, 0), (0, width - 1), (height - 1, 0), (height - 1, width - 1)];
        let holds_all = |piece: &Set| {
            corners.iter().fold(space.clone(), |all, &(row, lane)| {
                all.intersect(&reaching(piece, row, &PwAff::constant(&space, lane.into())))
            })
        };
        let full = pieces.iter().fold(space.nothing(), |all, piece| all.union(&holds_all(piece)));
        let full = at_counters(&full);
        is_full.insert(id, Expr::test(&full, &known));
        full_sets.insert(id, full);
        let lanes_of = |piece: &Set| {
            let lanes =
                values_of(LANE, &at_counters(&reaching(piece, 0, &lane).intersect(&in_width)));
            let known = if height == 1 { &known } else { &scop.facts };
            let (first, last) = bounds(&lanes.intersect_params(known), 0, known);
            Occupied { exist: Expr::test(&lanes.params(), known), first, last }
        };
        parts.insert(id, pieces.iter().map(lanes_of).collect());
        first_lanes.insert(id, stretched.gist_params(&called));
    }
    let unforeseen = statements.iter().flat_map(|&id| unforeseen(scop, jam, id)).collect();
    let direction = |id| Direction::new(scop, id, jam.shifts()[&id].counters.clone(), jam.lanes);
    let directions = statements.iter().map(|&id| (id, direction(id))).collect();
    let distribution = Distribution::new(jam, &directions);
    let (code, _) =
        generate_part(scop, &jam.body, &|id| first_lanes[&id].clone(), &called, "block.c");
    let is_light = |id: &StatementId| {
        jam.lanes > 1 && machine.masks_cheaply(scop, *id, &directions[id], |_| false)
    };
    let light: HashSet<StatementId> = statements.iter().copied().filter(is_light).collect();
    let is_convex = |id: &StatementId| parts[id].len() == 1 && !scop[*id].domain.has_divisions();
    let convex_body = |this: &For| plain_body(this).filter(|it| it.0.iter().all(is_convex));
    let full_steps = |statements: &[StatementId], inner: usize| {
        let full =
            statements.iter().fold(scop.facts.clone(), |all, id| all.intersect(&full_sets[id]));
        values_of(&counter_name(inner), &full)
    };
    assert!(
        jam.height == 1 || !jam.has_scalar_edges && !jam.has_partial_batches,
        "both take just the first row"
    );
    let mut edges = HashMap::new();
    for node in code.nodes().into_iter().filter(|_| jam.has_scalar_edges) {
        let Node::For(this) = node else { continue };
        let Some((statements, inner)) = convex_body(this).filter(|it| !edges.contains_key(it))
        else {
            continue;
        };
        if this.mode.wait().is_some()
            || has_steady_lanes(jam, &statements, inner, &wanted)
            || !can_take_turns(scop, jam, &statements)
        {
            continue;
        }
        let of_statement = |&id: &StatementId| {
            let instances = wanted(id).disjoint_pieces().remove(0).intersect_params(&scop.facts);
            let values = values_of(&counter_name(inner), &at_counters(&instances));
            let (first, last) = bounds(&values, 0, &scop.facts);
            (id, Steps { exist: Expr::test(&values.params(), &scop.facts), first, last })
        };
        let full = full_steps(&statements, inner);
        let full_from = if full.is_empty() { 0.into() } else { bounds(&full, 0, &scop.facts).0 };
        let found =
            Edges { inner, statements: statements.iter().map(of_statement).collect(), full_from };
        edges.insert((statements, inner), found);
    }
    let in_runs = |node: &Node| {
        let Node::For(this) = node else { return None };
        let (statements, inner) = convex_body(this)?;
        let is_light = statements.iter().all(|id| light.contains(id));
        let keeps_its_lanes = (is_light || jam.has_partial_batches)
            && has_steady_lanes(jam, &statements, inner, &wanted);
        let is_steady = is_light && keeps_its_lanes;
        if statements.iter().any(|id| is_full[id] == Expr::FALSE) {
            let runs = Runs {
                statements: statements.clone(),
                batch: None,
                steps_left: 0.into(),
                is_steady,
                has_partial_batches: false,
            };
            return is_steady.then_some(((statements, inner), runs));
        }
        let batch = (jam.lanes > 1 && !statements.iter().any(|&id| scop[id].branches()))
            .then(|| Batch::new(scop, jam, &statements, inner, &directions, distribution, machine))
            .flatten();
        let has_test = statements.iter().any(|id| is_full[id] != Expr::TRUE);
        (batch.is_some() || has_test && this.mode.wait().is_none()).then_some(())?;
        let (_, last) = bounds(&full_steps(&statements, inner), 0, &scop.facts);
        let steps_left = last - Expr::Name(counter_name(inner));
        let is_steady = is_steady && batch.as_ref().is_none_or(|it| it.history() == 0);
        let has_partial_batches = jam.has_partial_batches
            && keeps_its_lanes
            && has_test
            && batch.as_ref().is_some_and(Batch::keeps_to_lanes);
        Some((
            (statements.clone(), inner),
            Runs { statements, batch, steps_left, is_steady, has_partial_batches },
        ))
    };
    let runs = code.nodes().into_iter().filter_map(in_runs).collect();
    Block {
        distribution,
        unforeseen,
        jam: jam.clone(),
        ramps: ramps(jam, &code, &called),
        code: code.cold(),
        is_full,
        parts,
        light,
        directions,
        runs,
        edges,
    }
}
