//! Unroll-and-jam, and outer-loop vectorization: neighbouring iterations of an outer loop run
//! together, through all the loops inside it. They are the lanes of vectors, or copies of scalar
//! code.
//!
//! ```text
//! for i: { s = 0; for k: s += H[k] * X[i + k]; Y[i] = s; }
//!   =>   for i, 32 at a time: { s[0..32] = 0; for k: s[0..32] += H[k] * X[i + k ..]; Y[i ..] = s[0..32]; }
//! ```
//!
//! This is legal if the iterations are independent. It also is if each starts far enough behind the
//! one before that what it needs is ready: a *wavefront*. Each cell keeps its order of operations.

use std::collections::BTreeMap;

use super::cost::{Model, Reference, Stride};
use super::embed::is_forward;
use super::parameters::{
    JAM_SHAPES, MAX_STORED_ROWS, MAX_WIDENED_LANES, SCALAR_COPIES, WAVEFRONT_SHAPES,
};
use super::space::{Placed, Space};
use crate::dependence::Dependence;
use crate::limits::{
    MAX_JAMMED_OPERATIONS, MAX_LANE_ACCESSES, MAX_VECTORIZED_OPERATIONS, MAX_WAVEFRONT_LAG,
    MAX_WAVEFRONT_LANES,
};
use crate::model::{
    ArrayId, Class, Hints, Hyperplane, Loop, Op, Pace, Packing, Schedule, StatementId,
    UnrollAndJam, VectorForm,
};

/// The source's order of the loops that are neither placed nor among `jammed`.
fn remaining_order(
    space: &Space,
    statements: &[StatementId],
    placed: &Placed,
    jammed: &[usize],
) -> Schedule {
    fn without(node: Schedule, is_gone: &impl Fn(&Hyperplane) -> bool) -> Schedule {
        match node {
            Schedule::Loop(this) if is_gone(&this.hyperplane) => without(this.body, is_gone),
            Schedule::Loop(this) => {
                Schedule::looped(this.hyperplane, 1, without(this.body, is_gone))
            }
            Schedule::Sequence(children) => {
                Schedule::sequence(children.into_iter().map(|child| without(child, is_gone)))
            }
            other => other,
        }
    }
    let scop = space.model.scop;
    let is_gone = |hyperplane: &Hyperplane| {
        let (&id, function) = hyperplane.first_key_value().expect("a loop has a statement");
        let counter =
            function.counters.iter().position(|&step| step != 0).expect("it is a counter");
        jammed.contains(&counter) || placed.contains(&scop[id].loops[counter])
    };
    without(Schedule::source_order(scop, statements, 0), &is_gone)
}

/// The jammed candidates for the statements.
pub fn candidates(space: &Space, statements: &[StatementId], placed: &Placed) -> Vec<Schedule> {
    let (model, shared) = (space.model, space.shared(statements, placed));
    let (scop, hottest) = (model.scop, model.hottest(statements));
    let open = space.open(hottest, placed);
    let inner = open.len();
    // A single loop is left to LLVM where that can vectorize it.
    if inner < 1 + usize::from(model.is_left_to_llvm(hottest))
        || model.machine.vector_bytes == 0
        || !statements.iter().all(|&id| model.profile(id).can_run_in_lanes)
    {
        return Vec::new();
    }
    let remaining = space.remaining(statements, placed);
    let reductions: Vec<_> =
        space.dependences.reductions.iter().filter(|pair| pair.is_among(statements)).collect();
    let is_independent = |counter: &usize| {
        let signs =
            remaining.iter().map(|direction| direction.along(scop[hottest].loops[*counter]));
        signs.into_iter().all(|signs| signs.is_some_and(|signs| !signs.negative && !signs.positive))
            && reductions
                .iter()
                .all(|pair| pair.relation.is_subset(&pair.relation.same_at(*counter)))
    };
    let oversized = space.oversized(statements, placed);
    let shrinks = |counter: &usize| {
        oversized.iter().all(|(_, open)| open.contains(&scop[hottest].loops[*counter]))
    };
    let is_staggered = statements.iter().any(|&id| model.profile(id).is_staggered);
    let is_innermost =
        |id: &StatementId| space.open(*id, placed) == [scop[*id].depth().saturating_sub(1)];
    if is_staggered && !statements.iter().all(is_innermost) {
        return Vec::new();
    }
    let independent: Vec<usize> =
        shared.iter().copied().filter(is_independent).filter(shrinks).collect();
    let widest = statements.iter().map(|&id| model.profile(id).widest).max().unwrap_or(8);
    let size: usize = statements.iter().map(|&id| scop[id].operations.len()).sum();
    let shares_operands = |row: usize, column: usize| {
        model
            .profile(hottest)
            .references
            .iter()
            .any(|read| read.stride(row) == Stride::Zero && read.stride(column) != Stride::Zero)
    };

    // Gathering lanes from several rows pays only in place of a chain that nothing else can break.
    let (profile, innermost) = (model.profile(hottest), scop[hottest].depth() - 1);
    let stays = |write: &Reference| !write.is_write || write.stride(innermost) == Stride::Zero;
    let is_reduction = profile.folds && profile.references.iter().all(stays);
    let is_chain =
        !is_reduction && !model.carried(statements, scop[hottest].loops[innermost]).is_empty();
    let gathers = |column: usize, along: usize| {
        let is_hot = |read: &&Reference| {
            profile.repeats.iter().all(|&it| it <= profile.repeats[read.position])
        };
        // A cell that data picks takes a load of its own in any order.
        let is_in_a_row = |read: &Reference| read.has_subscripts || read.is_linear;
        profile.references.iter().filter(is_hot).any(|read| {
            read.crosses_rows(column)
                && is_in_a_row(read)
                && read.stride(along) != Stride::Zero
                && !model.needs_no_gather(hottest, read, column)
        })
    };
    // Or where each loop goes across the rows of some array, as in a transposition.
    let crosses = |&counter: &usize| {
        profile.references.iter().any(|it| it.has_subscripts && it.crosses_rows(counter))
    };
    let is_transposing = inner == 2 && open.iter().all(crosses);
    let branches = statements.iter().any(|&id| scop[id].branches());
    // Copies of an opaque loop would run one after another. One vector of two registers hides its latency, and a
    // wider one that of the divisions which wait for a call.
    let has_chain = statements.iter().any(|&id| scop[id].has_opaque_loop());
    let waits = |&id: &StatementId| {
        let operations = &scop[id].operations;
        let first_call =
            (0..operations.len()).find(|&at| scop.vector_form(id, at) == VectorForm::Call);
        first_call.is_some_and(|at| {
            operations[at..]
                .iter()
                .any(|it| matches!(it.op, Op::Compute { class: Class::Divide, .. }))
        })
    };
    let most = if statements.iter().any(waits) { 4 } else { 1 + u32::from(has_chain) };
    let registers = (MAX_WIDENED_LANES / model.machine.lanes(widest)).clamp(1, most);
    let mut jams = Vec::new();
    let prunes = space.chooser.prunes();
    for &column in &independent {
        let (first, packed) = (jams.len(), packings(space, statements, placed, column));
        // Lanes along the innermost loop leave the next one in its place. A cell that stays in that is loaded once.
        let next = open.iter().copied().rfind(|&it| it != column);
        let inside = next.filter(|_| column == innermost).unwrap_or(innermost);
        let may_gather = is_chain || is_transposing || !prunes || !gathers(column, inside);
        if !may_gather && packed.is_empty() {
            continue;
        }
        let rows = independent
            .iter()
            .filter(|&&row| row != column && inner > 2 && shares_operands(row, column));
        for row in [None].into_iter().chain(rows.map(|&row| Some(row))) {
            let body = remaining_order(
                space,
                statements,
                placed,
                &[column].into_iter().chain(row).collect::<Vec<_>>(),
            );
            // A transposition has no latency to hide.
            let is_narrow = |vectors| {
                vectors <= 2 || is_chain || !is_transposing || !gathers(column, innermost)
            };
            let shapes = JAM_SHAPES
                .into_iter()
                .filter(|&(height, vectors)| (height > 1) == row.is_some() && is_narrow(vectors));
            let fits = |(height, vectors): &(u32, u32)| match height * vectors {
                1 => size <= MAX_VECTORIZED_OPERATIONS,
                copies => !branches && copies * size as u32 <= MAX_JAMMED_OPERATIONS,
            };
            let lanes = || space.chooser.lanes(model.machine.lanes(widest) * registers);
            // Copies of scalar code break a chain too, and need no gather.
            let in_scalars =
                Some((1, SCALAR_COPIES)).filter(|it| is_chain && row.is_none() && fits(it));
            for ((height, vectors), lanes) in
                shapes.filter(fits).map(|it| (it, lanes())).chain(in_scalars.map(|it| (it, 1)))
            {
                let along = |counter| Schedule::counter_hyperplane(scop, statements, counter);
                let (columns, rows) = (along(column), row.map(along));
                jams.push(UnrollAndJam {
                    pace: Pace::Lockstep,
                    columns,
                    rows,
                    height,
                    vectors,
                    lanes,
                    packed: Vec::new(),
                    has_scalar_edges: false,
                    has_partial_batches: false,
                    body: body.clone(),
                });
            }
        }
        let in_vectors = jams[first..]
            .iter()
            .filter(|it| it.lanes > 1 && it.rows.is_none() && !packed.is_empty());
        let with_copies: Vec<_> =
            in_vectors.map(|it| UnrollAndJam { packed: packed.clone(), ..it.clone() }).collect();
        jams.truncate(if may_gather { jams.len() } else { first });
        jams.extend(with_copies);
    }
    let is_short = |&(count, _): &(u32, bool)| count * size as u32 <= MAX_JAMMED_OPERATIONS;
    if let Some(jam) = (independent.is_empty()
        && reductions.is_empty()
        && oversized.is_empty()
        && statements.iter().all(|&id| space.open(id, placed).len() == 2))
    .then(|| wavefront(space, statements, placed))
    .flatten()
    {
        for (vectors, is_vector) in WAVEFRONT_SHAPES.into_iter().filter(is_short) {
            let lanes = if is_vector {
                space.chooser.lanes(model.machine.lanes(widest)).min(MAX_WAVEFRONT_LANES)
            } else {
                1
            };
            let references = statements.iter().flat_map(|&id| &model.profile(id).references);
            let inner = Model::inner_counter(&jam, hottest).unwrap_or(innermost);
            let accesses = references.filter(|it| it.stride(inner) != Stride::Zero).count();
            if vectors * lanes * accesses as u32 <= MAX_LANE_ACCESSES {
                jams.push(UnrollAndJam { vectors, lanes, ..jam.clone() });
            }
        }
    }
    let is_crowded = |jam: &UnrollAndJam| {
        let column = Model::counter_of(&jam.columns, hottest).unwrap_or(0);
        let is_stored_apart = |it: &Reference| {
            it.is_write
                && it.crosses_rows(column)
                && it.stride(innermost) == Stride::Unit
                && !jam.packs(it.array)
        };
        jam.vectors > 1
            && jam.vectors * jam.lanes > MAX_STORED_ROWS
            && profile.references.iter().any(is_stored_apart)
    };
    jams.retain(|jam| !prunes || model.lane_accesses(jam) <= MAX_LANE_ACCESSES && !is_crowded(jam));
    let finished = |jam: UnrollAndJam| {
        UnrollAndJam {
            has_scalar_edges: model.suits_scalar_edges(&jam),
            has_partial_batches: model.suits_partial_batches(&jam),
            ..jam
        }
        .with_its_loops()
    };
    jams.into_iter().map(finished).collect()
}

/// The arrays in which each value of the counter `column` has a row of its own, which another loop comes back to.
fn packings(
    space: &Space,
    statements: &[StatementId],
    placed: &Placed,
    column: usize,
) -> Vec<(ArrayId, Packing)> {
    let scop = space.model.scop;
    let columns = Schedule::counter_hyperplane(scop, statements, column);
    let packing = |(id, it): (StatementId, &Reference)| {
        let open = space.open(id, placed);
        let moves = |&counter: &usize| it.stride(counter) != Stride::Zero;
        let repeats =
            |counter: &usize| !moves(counter) && !space.model.profile(id).is_short(*counter);
        let mut sites = scop.sites(it.array);
        sites.retain(|site| statements.contains(&site.0));
        (it.crosses_rows(column) && open.iter().filter(|&counter| moves(counter)).count() > 1)
            .then_some(())?;
        scop.dimension_of_lanes(&columns, &sites)?;
        if open.iter().any(repeats) {
            return Some((it.array, Packing::InBlock));
        }
        let is_invariant =
            !scop.is_written(it.array) && (0..scop[id].depth()).any(|at| repeats(&at));
        // The original may never get to the cells that come after a stop.
        (is_invariant && scop.stop.is_none()).then_some((it.array, Packing::Ahead))
    };
    let references = |id| space.model.profile(id).references.iter().map(move |it| (id, it));
    let all: BTreeMap<_, _> =
        space.model.hot(statements).into_iter().flat_map(references).filter_map(packing).collect();
    all.into_iter().collect()
}

/// The outer of two loops that are around all the statements, jammed with the least legal lag.
fn wavefront(space: &Space, statements: &[StatementId], placed: &Placed) -> Option<UnrollAndJam> {
    let scop = space.model.scop;
    let [outer, inner] = space.shared(statements, placed)[..] else { return None };
    let (columns, dependences) =
        (Schedule::counter_hyperplane(scop, statements, outer), space.within(statements, placed));
    (0..=MAX_WAVEFRONT_LAG).find_map(|lag| {
        let mut skewed = Schedule::counter_hyperplane(scop, statements, inner);
        skewed.values_mut().for_each(|function| function.counters[outer] = lag);
        dependences.iter().all(|pair| is_forward(scop, &skewed, pair)).then_some(())?;
        let mut waits: Vec<&Dependence> =
            (dependences.iter()).filter(|pair| !pair.within(scop, &skewed).is_empty()).collect();
        // Within one step, each statement comes after those that it waits for.
        let (mut left, mut order) = (statements.to_vec(), Vec::new());
        while !left.is_empty() {
            let next =
                left.remove(left.iter().position(|&id| waits.iter().all(|pair| pair.to != id))?);
            waits.retain(|pair| pair.from != next);
            order.push(Schedule::Statement(next));
        }
        let mut shifts = columns.clone();
        shifts.values_mut().for_each(|shift| shift.counters[inner] = -lag);
        let mode = Hints { is_split: true, ..Hints::default() }.into();
        let body = Schedule::Loop(Box::new(Loop {
            hyperplane: skewed,
            size: 1,
            mode,
            body: Schedule::sequence(order),
        }));
        Some(UnrollAndJam {
            columns: columns.clone(),
            pace: if lag == 0 { Pace::Lockstep } else { Pace::Wavefront { shifts } },
            rows: None,
            height: 1,
            vectors: 1,
            lanes: 1,
            packed: Vec::new(),
            has_scalar_edges: false,
            has_partial_batches: false,
            body,
        })
    })
}
