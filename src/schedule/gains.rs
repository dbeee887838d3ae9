//! Finds the shapes at which a schedule beats the original, so that the guard can leave it the others.
//!
//! The cost model is too long to run in a guard. So it runs here, on a spread of shapes, and the guard gets a small
//! decision tree that gives nearly the same answers. A wrong yes counts far more than a wrong no.
//!
//! ```text
//! C[i][j] += A[i][k] * B[k][j]   gains where   i * j * k >= 8192 && (j >= 24 ? k >= 12 : i >= 48 && k >= 96)
//! ```

use super::cost::{Model, Size, Sizes};
use super::parameters::{
    FAR_LONGER, LONG_LOOP, MARGIN_OF_A_RIVAL, MAX_SIZE_OF_A_RIVAL, MAX_SIZE_TESTS,
    MAX_TESTS_AT_SHORT_STRIDES, MAX_TINY_SUM, PRICE_OF_A_TEST, SHAPES_PER_SIZE, SHORT_STRIDES,
    SIZE_STEPS, STEPS_OF_A_SQUARE, THIN_STEPS, WEIGHT_OF_A_LOSS,
};
use crate::limits::MAX_TESTED_WORK;
use crate::model::{ArrayId, Schedule, StatementId};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Where a schedule gains.
pub struct Gains {
    /// The statement that runs most often.
    pub hottest: StatementId,
    pub sizes: Vec<Size>,
    /// The least sum of the sizes at which it was seen to gain, if that is small. That turns a tiny call away at once.
    pub least_sum: i64,
    pub decision: Decision,
    /// The arrays that the source walks by a stride which only a call knows.
    pub views: BTreeSet<ArrayId>,
    /// What must hold as well if the strides of them all are within so many cells.
    pub at_short_strides: Vec<(RangeInclusive<i64>, Decision)>,
    /// The cycles that it saves at typical sizes, for each instance of that statement.
    pub saved: f64,
}

/// Whether to run the new code.
#[derive(Debug, PartialEq)]
pub enum Decision {
    Always(bool),
    /// The first decision if the product of these sizes is below the number, and otherwise the second.
    Split(Vec<usize>, i64, Box<[Decision; 2]>),
}

impl Decision {
    fn runs(&self, shape: &[i64]) -> bool {
        match self {
            Decision::Always(answer) => *answer,
            Decision::Split(sizes, least, sides) => {
                sides[usize::from(product(shape, sizes) >= *least)].runs(shape)
            }
        }
    }
}

impl Gains {
    fn hold_at(&self, shape: &[i64]) -> bool {
        self.decision.runs(shape)
            && (shape.len() < 2 || shape.iter().sum::<i64>() >= self.least_sum)
    }

    /// The least value of a size that gains with the others as large as may be, and with none of them larger.
    pub fn needed(&self, own: usize) -> [Option<i64>; 2] {
        let largest = SIZE_STEPS[SIZE_STEPS.len() - 1];
        let within =
            |size: &Size, value: i64| size.limit.map_or(value, |limit| value.min(limit as i64));
        [Some(largest), None].map(|others| {
            let shape = |value: i64| {
                let one = |(at, size)| within(size, others.filter(|_| at != own).unwrap_or(value));
                Vec::from_iter(self.sizes.iter().enumerate().map(one))
            };
            (1..=largest).map(shape).find(|shape| self.hold_at(shape)).map(|shape| shape[own])
        })
    }
}

/// A shape, and what it is worth to run the new code there.
#[derive(Clone)]
struct Trial {
    shape: Vec<i64>,
    worth: f64,
}

/// Tiny, thin, roughly square and huge shapes. They are the same in every compilation.
fn shapes(sizes: &[Size]) -> BTreeSet<Vec<i64>> {
    let mut dice = fastrand::Rng::with_seed(0);
    let steps_up_to = |most: f64| SIZE_STEPS.iter().filter(|&&it| it as f64 <= most).count().max(1);
    let draw = |number: usize| {
        let (scale, is_square) =
            (1 + number % SIZE_STEPS.len(), dice.u8(..3) > 0 || sizes.len() == 1);
        let one = |size: &Size| {
            // A window is seldom far wider than a typical one.
            let likely =
                if size.typical < 8.0 && dice.u8(..8) > 0 { 4.0 * size.typical } else { f64::MAX };
            let steps =
                steps_up_to(size.limit.unwrap_or(likely)).min(scale + 4 * usize::from(!is_square));
            let spread = match is_square {
                true if sizes.len() == 1 => 1,
                true => steps.min(STEPS_OF_A_SQUARE),
                false => steps,
            };
            SIZE_STEPS[steps - 1 - dice.usize(..spread)]
        };
        sizes.iter().map(one).collect()
    };
    let mut all: BTreeSet<Vec<i64>> =
        (0..SHAPES_PER_SIZE * sizes.len().clamp(1, 4)).map(draw).collect();
    // Much work in all must not hide that one size is too small.
    for (thin, &value) in
        (0..sizes.len()).flat_map(|at| SIZE_STEPS.iter().take(THIN_STEPS).map(move |it| (at, it)))
    {
        let one = |(at, size): (usize, &Size)| {
            let wanted = if at == thin { value as f64 } else { 4.0 * size.typical };
            SIZE_STEPS[steps_up_to(size.limit.unwrap_or(f64::MAX).min(wanted)) - 1]
        };
        all.insert(sizes.iter().enumerate().map(one).collect());
    }
    all
}

fn product(shape: &[i64], sizes: &[usize]) -> i64 {
    sizes.iter().fold(1, |all, &at| shape[at].saturating_mul(all))
}

/// What some trials are worth together, of the gains and of the losses.
fn weights<'t>(trials: impl Iterator<Item = &'t Trial>) -> [f64; 2] {
    trials.fold([0.0; 2], |[won, lost], it| [won + it.worth.max(0.0), lost - it.worth.min(0.0)])
}

/// A decision with at most so many tests, and the worth that it forgoes. `measures` are the products to test.
fn decide(trials: &[Trial], measures: &[Vec<usize>], tests: &mut usize) -> (Decision, f64) {
    let [won, lost] = weights(trials.iter());
    let plain = (Decision::Always(won > lost), won.min(lost));
    if plain.1 <= PRICE_OF_A_TEST || *tests == 0 {
        return plain;
    }
    // Gini's impurity.
    let mixture = |[won, lost]: [f64; 2]| won * lost / (won + lost).max(f64::MIN_POSITIVE);
    let mut best = (f64::INFINITY, &measures[0], 0);
    for measure in measures {
        let mut sorted: Vec<(i64, &Trial)> =
            trials.iter().map(|it| (product(&it.shape, measure), it)).collect();
        sorted.sort_by_key(|it| it.0);
        let (mut below, mut last) = ([0.0; 2], 0);
        for alike in sorted.chunk_by(|a, b| a.0 == b.0) {
            let left = mixture(below) + mixture([won - below[0], lost - below[1]]);
            if last > 0 && left < best.0 && alike[0].0 < MAX_TESTED_WORK {
                best = (left, measure, (last * alike[0].0).isqrt() + 1);
            }
            last = alike[0].0;
            let more = weights(alike.iter().map(|it| it.1));
            below = [below[0] + more[0], below[1] + more[1]];
        }
    }
    let (_, measure, least) = best;
    let (below, above): (Vec<Trial>, _) =
        trials.iter().cloned().partition(|it| product(&it.shape, measure) < least);
    if below.is_empty() {
        return plain;
    }
    // The side with more at stake gets the tests that the other leaves.
    let stake = |side: &[Trial]| weights(side.iter()).into_iter().fold(f64::MAX, f64::min);
    let (before, shares) = (*tests, [stake(&below), stake(&above)]);
    let is_above_first = shares[1] < shares[0];
    let [first, second] = if is_above_first { [&above, &below] } else { [&below, &above] };
    let half = (before - 1) / 2;
    let mut left = half;
    let first = decide(first, measures, &mut left);
    *tests = before - 1 - (half - left);
    let second = decide(second, measures, tests);
    let forgone = first.1 + second.1 + PRICE_OF_A_TEST;
    if forgone >= plain.1 {
        *tests = before;
        return plain;
    }
    let sides = if is_above_first { [second.0, first.0] } else { [first.0, second.0] };
    (Decision::Split(measure.clone(), least, Box::new(sides)), forgone)
}

/// The least value of one size that turns away the trials which lose most together, if that is worth a test.
fn best_floor(trials: &[Trial]) -> Option<(usize, i64)> {
    let floors = (0..trials.first()?.shape.len())
        .flat_map(|at| SIZE_STEPS[..THIN_STEPS].iter().map(move |it| (at, it + 1)));
    let worth = |&(at, least): &(usize, i64)| -> f64 {
        trials.iter().filter(|it| it.shape[at] < least).map(|it| it.worth).sum()
    };
    floors.min_by(|a, b| worth(a).total_cmp(&worth(b))).filter(|it| worth(it) < -PRICE_OF_A_TEST)
}

/// A decision with floors added wherever it says yes to trials that lose.
fn with_floors(decision: Decision, trials: Vec<Trial>) -> Decision {
    let (measure, least, [low, high]) = match decision {
        Decision::Always(true) if let Some((at, least)) = best_floor(&trials) => {
            (vec![at], least, [false, true].map(Decision::Always))
        }
        Decision::Always(_) => return decision,
        Decision::Split(measure, least, sides) => (measure, least, *sides),
    };
    let (below, above) = trials.into_iter().partition(|it| product(&it.shape, &measure) < least);
    Decision::Split(measure, least, Box::new([with_floors(low, below), with_floors(high, above)]))
}

/// A decision that also holds beyond the trials. Each counts again with its long loops far longer, or else a product could
/// stand in for the test of a size that is too small.
fn decide_for_all(trials: &[Trial], measures: &[Vec<usize>], mut tests: usize) -> Decision {
    let longer = |Trial { shape, worth }: &Trial, times: i64| {
        let size = |&it: &i64| if it >= LONG_LOOP { it * times } else { it };
        Some(Trial { shape: shape.iter().map(size).collect(), worth: *worth })
            .filter(|it| it.shape != *shape)
    };
    let beyond = trials.iter().flat_map(|it| FAR_LONGER.map(|times| longer(it, times))).flatten();
    let all = Vec::from_iter(trials.iter().cloned().chain(beyond));
    with_floors(decide(trials, measures, &mut tests).0, all)
}

/// For each shape, the logarithm of the factor by which a schedule is likely to gain more than it must.
fn margins(
    sizes: &Sizes,
    shapes: &BTreeSet<Vec<i64>>,
    schedule: &Schedule,
    least_gain: f64,
    stride: f64,
) -> Vec<f64> {
    let margin = |shape: &Vec<i64>| {
        let gain = sizes.gain(schedule, &Vec::from_iter(shape.iter().map(|&it| it as f64)), stride);
        log::trace!("{shape:?} gains {gain:.2}");
        (gain / least_gain).ln()
    };
    shapes.iter().map(margin).collect()
}

/// What it is worth to run a schedule that has such a margin, if that forgoes the margin of another.
fn worth(margin: f64, forgone: f64) -> f64 {
    (margin - forgone).min(1.0) + (WEIGHT_OF_A_LOSS - 1.0) * margin.min(0.0)
}

/// Where a schedule gains at least so much, unless that is nowhere. The shapes that it leaves go to a `rival`, if
/// there is one.
pub fn gains(
    model: &Model,
    (schedule, rival): (&Schedule, Option<&Schedule>),
    hottest: StatementId,
    least_gain: f64,
    saved: f64,
) -> Option<Gains> {
    let sizes = Sizes::new(model);
    let shapes = shapes(&sizes.all);
    let own = margins(&sizes, &shapes, schedule, least_gain, f64::INFINITY);
    let theirs =
        rival.map(|it| margins(&sizes, &shapes, it, least_gain * MARGIN_OF_A_RIVAL, f64::INFINITY));
    let trial = |(at, shape): (usize, Vec<i64>)| {
        let is_small = shape.iter().any(|&it| it <= MAX_SIZE_OF_A_RIVAL);
        let forgone = theirs.as_ref().filter(|_| is_small).map_or(0.0, |all| all[at].max(0.0));
        Trial { shape, worth: worth(own[at], forgone) }
    };
    let trials: Vec<Trial> = shapes.into_iter().enumerate().map(trial).collect();
    let own: Vec<usize> =
        (0..sizes.all.len()).filter(|&at| sizes.all[at].statement == hottest).collect();
    let measures: Vec<Vec<usize>> = (0..sizes.all.len()).map(|at| vec![at]).chain([own]).collect();
    let decision = decide_for_all(&trials, &measures, MAX_SIZE_TESTS);
    log::debug!(
        "its sizes are {:?}, and it gains in {decision:?}",
        Vec::from_iter(sizes.all.iter().map(|it| it.counter))
    );
    let least_sum =
        trials.iter().filter(|it| it.worth > 0.0).map(|it| it.shape.iter().sum()).min()?;
    let at_strides = |(strides, priced): (RangeInclusive<i64>, f64)| {
        let near = trials.iter().map(|it| sizes.with_strides_up_to(&it.shape, *strides.end()));
        let taken = BTreeSet::from_iter(near.filter(|it| decision.runs(it)));
        let margins = margins(&sizes, &taken, schedule, least_gain, priced);
        let trial = |(shape, margin)| Trial { shape, worth: worth(margin, 0.0) };
        let trials = Vec::from_iter(taken.into_iter().zip(margins).map(trial));
        let decision = decide_for_all(&trials, &measures, MAX_TESTS_AT_SHORT_STRIDES);
        log::debug!("at strides of {strides:?} it also needs {decision:?}");
        (decision != Decision::Always(true)).then_some((strides, decision))
    };
    let classes = SHORT_STRIDES.into_iter().filter(|_| !sizes.views.is_empty());
    let at_short_strides = classes.filter_map(at_strides).collect();
    (decision != Decision::Always(false)).then(|| Gains {
        hottest,
        sizes: sizes.all,
        least_sum: MAX_TINY_SUM.min(least_sum),
        decision,
        views: sizes.views,
        at_short_strides,
        saved,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(counter: usize) -> Size {
        let statement = StatementId(0);
        Size { statement, counter, is_across_a_band: false, typical: 1000.0, limit: None }
    }

    #[test]
    fn a_tree_finds_the_shapes_that_gain() {
        let gains = |shape: &[i64]| shape[1] >= 16 && product(shape, &[0, 1, 2]) >= 4096;
        let trial =
            |shape: Vec<i64>| Trial { worth: if gains(&shape) { 1.0 } else { -4.0 }, shape };
        let trials: Vec<Trial> = shapes(&[0, 1, 2].map(size)).into_iter().map(trial).collect();
        let (decision, _) = decide(&trials, &[vec![0], vec![1], vec![2], vec![0, 1, 2]], &mut 8);
        for shape in [[1000, 1000, 64], [16, 173_056, 27], [3, 3, 3], [5000, 7, 5000], [2, 20, 2]] {
            assert_eq!(decision.runs(&shape), gains(&shape), "{shape:?}");
        }
    }

    #[test]
    fn a_very_long_loop_does_not_make_up_for_a_short_one() {
        let sizes = [0, 1].map(size);
        let gains = |shape: &[i64]| shape[0].min(shape[1]) >= 96 && shape[0] * shape[1] >= 185_000;
        let trial =
            |shape: Vec<i64>| Trial { worth: if gains(&shape) { 1.0 } else { -4.0 }, shape };
        let trials = Vec::from_iter(shapes(&sizes).into_iter().map(trial));
        let decision = decide_for_all(&trials, &[vec![0], vec![1], vec![0, 1]], MAX_SIZE_TESTS);
        for shape in [[14_514, 14], [8, 1_000_000], [1000, 1000], [200, 100_000]] {
            assert_eq!(decision.runs(&shape), gains(&shape), "{shape:?} in {decision:?}");
        }
    }
}
