//! Cache tiles.
//!
//! ```text
//! for i: for j: B[j][i] = A[i][j];   =>   for I: for J: for i in I: for j in J: B[j][i] = A[i][j];
//! ```
//!
//! The tile loops follow a *band*: hyperplanes along which no dependence runs backwards, skewed
//! where need be. Such loops can be cut and nested in any order. Within a tile, any legal order
//! stays legal.

use super::cost::{Model, Stride};
use super::parameters::{DEFAULT_TILE_SIZE, TILE_SHAPES};
use super::space::{Candidate, Freedom, Placed, Solve, Space};
use crate::dependence::Dependence;
use crate::isl::{Dim, UnionMap, UnionSet, outer_band};
use crate::limits::{MAX_BAND_LOOPS, MAX_BAND_STATEMENTS};
use crate::model::{Hyperplane, Schedule, StatementId};

/// The tiled candidates for the statements.
pub fn tilings(
    space: &Space,
    solve: Solve,
    statements: &[StatementId],
    placed: &Placed,
) -> Vec<Candidate> {
    let hottest = space.model.hottest(statements);
    let open = space.open(hottest, placed);
    if !(2..=MAX_BAND_LOOPS).contains(&open.len()) && space.settings.tile_sizes.is_empty()
        || open.len() < 2
    {
        return Vec::new();
    }
    let is_imposed = !space.settings.tile_sizes.is_empty();

    // Only a loop that comes back to the same cells is worth a skew.
    let revisits = space
        .model
        .profile(hottest)
        .references
        .iter()
        .all(|reference| reference.stride(open[0]) == Stride::Zero);
    let Some(band) = band(space, statements, placed, revisits || is_imposed) else {
        return Vec::new();
    };

    let is_skewed = band.iter().any(|hyperplane| {
        hyperplane[&hottest].counters.iter().filter(|&&coefficient| coefficient != 0).count() > 1
    });
    // In a skewed tile, most blocks of unroll-and-jam would be partial.
    let freedom =
        if is_skewed && space.chooser.prunes() { Freedom::Order } else { Freedom::UnrollAndJam };
    let body = solve(statements, placed, freedom).schedule;
    let least = |hyperplane: &Hyperplane| {
        body.loops()
            .filter(|this| this.hyperplane.get(&hottest) == hyperplane.get(&hottest))
            .map(|this| this.size)
            .max()
            .unwrap_or(1)
    };
    let innermost = body
        .loops()
        .map(|this| &this.hyperplane)
        .chain(body.jams().map(|jam| &jam.columns))
        .filter(|hyperplane| hyperplane.contains_key(&hottest))
        .last()
        .and_then(|hyperplane| Model::counter_of(hyperplane, hottest));
    let sizes = |(long, short): (i64, i64)| {
        band.iter()
            .map(|hyperplane| {
                if Model::counter_of(hyperplane, hottest) == innermost { long } else { short }
                    .max(least(hyperplane))
            })
            .collect()
    };
    let given = || {
        (0..band.len())
            .map(|at| space.settings.tile_sizes.get(at).copied().unwrap_or(DEFAULT_TILE_SIZE))
            .collect()
    };
    let choices: Vec<Vec<i64>> =
        if is_imposed { vec![given()] } else { TILE_SHAPES.map(sizes).into() };
    let schedules: Vec<(Schedule, f64)> = (choices.into_iter())
        .map(|sizes| {
            band.iter().zip(sizes).rev().fold(body.clone(), |inner, (hyperplane, size)| {
                Schedule::looped(hyperplane.clone(), size, inner)
            })
        })
        .map(|tiled| (tiled, if is_skewed { space.model.tuning().skew_overhead } else { 1.0 }))
        .collect();

    // Sizes that the user gave are used wherever they can be, and on as many loops as can be.
    let preference =
        if is_imposed && space.chooser.prunes() { 1e-3_f64.powi(band.len() as i32) } else { 1.0 };
    let candidate = |(schedule, overhead)| {
        let priced = space.price(schedule, placed);
        Candidate { cycles: priced.cycles * overhead * preference, ..priced }
    };
    schedules.into_iter().map(candidate).collect()
}

/// A band with a hyperplane for at least two of the hottest statement's open loops.
fn band(
    space: &Space,
    statements: &[StatementId],
    placed: &Placed,
    may_ask_isl: bool,
) -> Option<Vec<Hyperplane>> {
    let scop = space.model.scop;
    let hottest = space.model.hottest(statements);
    let open = space.open(hottest, placed);
    let remaining = space.remaining(statements, placed);
    let is_forward = |&counter: &usize| {
        remaining.iter().all(|direction| {
            direction.along(scop[hottest].loops[counter]).is_some_and(|signs| !signs.negative)
        })
    };
    let plain: Vec<Hyperplane> = space
        .shared(statements, placed)
        .into_iter()
        .filter(is_forward)
        .map(|counter| Schedule::counter_hyperplane(scop, statements, counter))
        .collect();
    let may_ask_isl =
        may_ask_isl && statements.len() <= MAX_BAND_STATEMENTS && open.len() <= MAX_BAND_LOOPS;
    let scheduled = (plain.len() < open.len() && may_ask_isl)
        .then(|| scheduled_band(space, statements, placed))
        .flatten();
    Some(scheduled.filter(|band| band.len() > plain.len()).unwrap_or(plain))
        .filter(|band| band.len() >= 2)
}

fn scheduled_band(
    space: &Space,
    statements: &[StatementId],
    placed: &Placed,
) -> Option<Vec<Hyperplane>> {
    space.bands.spend()?;
    let scop = space.model.scop;
    let instances = statements
        .iter()
        .fold(UnionSet::empty(), |all, &id| all.union(&scop[id].domain.to_union()));
    // isl's scheduler is much faster on relations without the domains' own constraints.
    let simplified = |pair: Dependence| {
        if scop[pair.from].depth() == scop[pair.to].depth() {
            pair.relation.gist_domain(&scop[pair.from].domain).gist_range(&scop[pair.to].domain)
        } else {
            pair.relation
        }
    };
    let remaining: UnionMap =
        space.within(statements, placed).into_iter().map(simplified).collect();
    let maps = crate::isl::attempt(|| outer_band(&instances, &remaining, &scop.facts))??;
    let hyperplane = |at: usize| -> Option<Hyperplane> {
        let hyperplane: Hyperplane = maps
            .iter()
            .map(|map| Some((scop.named(&map.name(Dim::In)), map.minimum(at).coefficients()?)))
            .collect::<Option<_>>()?;
        (hyperplane.len() == statements.len()).then_some(hyperplane)
    };
    let hottest = space.model.hottest(statements);
    let open = space.open(hottest, placed);
    let mut hyperplanes: Vec<Hyperplane> =
        (0..maps.first()?.dim(Dim::Out)).map(hyperplane).collect::<Option<_>>()?;
    hyperplanes.retain(|hyperplane| {
        open.iter().any(|&counter| hyperplane[&hottest].counters[counter] != 0)
    });
    Some(hyperplanes)
}
