//! The part of delinearization that chooses between the ways to read some offsets as rows and columns.
//!
//! ```text
//! n*i + i,  n*i + j          [i][0], [i][j - i] with rows of n + 1     or  [i][i], [i][j]
//! n*i + j,  n*i + n - 1 - j  [i][j], [i + 1][-1 - j]                   or  [i][j], [i][n - 1 - j]
//! ```
//!
//! All are right if their columns keep within the length of a row, which the guard tests. The form of the offsets
//! suggests one. Another takes its place if that needs narrower rows at some sample sizes, and wider ones at none.

use crate::detect::{Atom, Polynomial};
use crate::heuristics::{AMPLE_STRIDE, SAMPLE_SIZES};

/// From the first number up to the second.
pub type Interval = [i128; 2];

/// Works out polynomials at some sample sizes. The first samples are [`SAMPLE_SIZES`].
pub trait Sampler {
    fn count(&self) -> usize;
    /// A further sample, in which the values that only shift a subscript are zero.
    fn unshifted(&self) -> usize;
    /// Whether a leaf multiplies a counter, and bounds no loop.
    fn is_free_stride(&self, atom: Atom) -> bool;
    fn value(&mut self, invariant: &Polynomial, sample: usize) -> i128;
    /// The bytes that an access covers if this is its offset, unless it is not made.
    fn bytes(&mut self, access: usize, offset: &Polynomial, sample: usize) -> Option<Interval>;
}

/// Each access is at `stride * row + column`.
#[derive(Clone, PartialEq)]
pub struct Reading {
    pub stride: Polynomial,
    pub rows: Vec<Polynomial>,
    pub columns: Vec<Polynomial>,
}

/// The bytes that the columns span, and those that a row has.
#[derive(Clone, Copy)]
struct Fit {
    width: i128,
    length: i128,
}

impl Fit {
    fn holds(self) -> bool {
        self.width <= self.length
    }
}

fn width(intervals: impl Iterator<Item = Interval>) -> i128 {
    let all = intervals.reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]);
    all.map_or(0, |[low, high]| high - low)
}

impl Reading {
    fn spans(&self, sampler: &mut dyn Sampler, sample: usize) -> Vec<Option<Interval>> {
        self.columns.iter().enumerate().map(|(at, it)| sampler.bytes(at, it, sample)).collect()
    }

    fn fit(&self, sampler: &mut dyn Sampler, sample: usize) -> Fit {
        let width = width(self.spans(sampler, sample).into_iter().flatten());
        Fit { width, length: sampler.value(&self.stride, sample).abs() }
    }

    /// The share of a row that the columns span at the small size.
    pub fn tightness(&self, sampler: &mut dyn Sampler) -> f64 {
        let Fit { width, length } = self.fit(sampler, 1);
        width as f64 / length.max(1) as f64
    }

    /// The same, with whole rows moved between the columns and the rows so that the columns lie closest.
    fn gathered(&self, sampler: &mut dyn Sampler, sample: usize) -> Option<Reading> {
        let (spans, length) = (self.spans(sampler, sample), sampler.value(&self.stride, sample));
        (length > 0 && width(spans.iter().copied().flatten()) > length).then_some(())?;
        let moves_from = |&[start, _]: &Interval| -> Vec<i128> {
            let rows = |span: Interval| (span[0] - start).div_euclid(length);
            spans.iter().map(|span| span.map_or(0, rows)).collect()
        };
        let cost = |moves: &Vec<i128>| {
            let moved = |(span, by): (&Option<Interval>, &i128)| {
                span.map(|ends| ends.map(|it| it - by * length))
            };
            let rows: i128 = moves.iter().map(|it| it.abs()).sum();
            (width(spans.iter().zip(moves).filter_map(moved)), rows)
        };
        let (start, mut moves) = (spans.iter().flatten().map(|it| (it[0], moves_from(it))))
            .min_by_key(|(_, moves)| cost(moves))?;
        // Columns that still overrun by far tell nothing of where they belong. Varied sizes that overrun a row of constant
        // length at all are those of no call.
        let must_fit = self.stride.constant().is_some() && sample >= SAMPLE_SIZES.len();
        (cost(&moves).0 <= length + if must_fit { 0 } else { length / 2 }).then_some(())?;
        // Columns count from the start of a row, as the source's most likely do.
        let common = (start + length / 4).div_euclid(length);
        moves.iter_mut().zip(&spans).filter(|it| it.1.is_some()).for_each(|it| *it.0 += common);
        let column = |(it, &by): (&Polynomial, &i128)| it - &(&self.stride * by);
        let moved = Reading {
            stride: self.stride.clone(),
            rows: self.rows.iter().zip(&moves).map(|(it, &by)| it + by).collect(),
            columns: self.columns.iter().zip(&moves).map(column).collect(),
        };
        // A lower bound in Fortran is as long as a row only in the samples.
        let unshifted = sampler.unshifted();
        let [new, old] = [&moved, self].map(|it| it.fit(sampler, unshifted).width);
        (new <= old).then_some(moved)
    }

    /// The bytes by which the box around its rows and columns exceeds what the accesses span, at the large size.
    /// The guard takes all of that box to belong to the array.
    fn overshoot(&self, sampler: &mut dyn Sampler) -> i128 {
        let starts: Vec<Polynomial> = self.rows.iter().map(|it| it * &self.stride).collect();
        let offsets: Vec<Polynomial> =
            starts.iter().zip(&self.columns).map(|(a, b)| a + b).collect();
        let [starts, columns, offsets] = [&starts, &self.columns, &offsets].map(|all| {
            width(all.iter().enumerate().filter_map(|(at, it)| sampler.bytes(at, it, 0)))
        });
        starts + columns - offsets
    }

    /// The bytes by which it takes to tell two readings apart at the large size: a quarter of a row that is not ample.
    fn margin(&self, sampler: &mut dyn Sampler) -> i128 {
        let is_ample = self.stride.atoms().any(|it| sampler.is_free_stride(it));
        sampler.value(&self.stride, 0).abs() / if is_ample { 4 * AMPLE_STRIDE } else { 4 }
    }

    /// The same with longer rows, by so many bytes.
    fn skewed(&self, bytes: i128) -> Reading {
        let columns = self.columns.iter().zip(&self.rows).map(|(it, row)| it - &(row * bytes));
        Reading {
            stride: &self.stride + bytes,
            rows: self.rows.clone(),
            columns: columns.collect(),
        }
    }

    /// The samples that decide: the large and the small, and the varied ones if an access is made in neither.
    fn telling_samples(&self, sampler: &mut dyn Sampler) -> Vec<usize> {
        let [large, small] = [0, 1].map(|sample| self.spans(sampler, sample));
        let is_missed = large.iter().zip(small).any(|(a, b)| a.or(b).is_none());
        [0, 1]
            .into_iter()
            .chain((SAMPLE_SIZES.len()..sampler.count()).filter(|_| is_missed))
            .collect()
    }

    /// Whether its stride is made of the caller's strides, one of which also picks columns. One of its rows then
    /// holds several of the array's.
    pub fn joins_rows(&self, sampler: &dyn Sampler) -> bool {
        let picks_columns = |atom| self.columns.iter().any(|it| it.atoms().any(|own| own == atom));
        self.stride.atoms().all(|it| sampler.is_free_stride(it))
            && self.stride.atoms().any(picks_columns)
    }

    /// Whether its stride is the caller's as that stands. Such a row may have no cell to spare.
    fn has_given_rows(&self, sampler: &dyn Sampler) -> bool {
        self.stride.coefficient(&[]) == 0
            && self.stride.atoms().all(|it| sampler.is_free_stride(it))
    }

    pub fn adds_strides(&self) -> bool {
        self.stride.terms().filter(|(atoms, _)| !atoms.is_empty()).count() > 1
    }

    fn beats(&self, other: &Reading, telling: &[usize], sampler: &mut dyn Sampler) -> bool {
        let fits =
            |sampler: &mut dyn Sampler, sample| [self, other].map(|it| it.fit(sampler, sample));
        let skew = sampler.value(&(&self.stride - &other.stride), 0).abs();
        let is_skew =
            self.stride.constant().is_none() && 16 * skew < sampler.value(&self.stride, 0).abs();
        let [is_better, is_no_worse]: [fn([Fit; 2]) -> bool; 2] = match self.stride == other.stride
        {
            _ if self == other => return false,
            true if self.stride.constant().is_some() => [
                |[new, old]| new.width < old.width,
                |[new, old]| new.width <= old.width || new.holds(),
            ],
            true => [|[new, old]| new.width < old.width, |[new, old]| new.width <= old.width],
            // Either is narrower for some shapes, so square ones decide.
            false if is_skew => {
                let [new, old] = fits(sampler, 0);
                let margin = other.margin(sampler);
                return new.width - new.length <= (old.width - old.length).max(0)
                    && new.width + self.overshoot(sampler) + margin
                        < old.width + other.overshoot(sampler)
                    || new.holds() && !old.holds() && new.width + skew < old.width
                    || self.has_given_rows(sampler) && new.width <= old.width + 2 * skew;
            }
            _ => {
                [|[new, old]| new.holds() && !old.holds(), |[new, old]| new.holds() || !old.holds()]
            }
        };
        telling.iter().any(|&sample| is_better(fits(sampler, sample)))
            && (0..sampler.count()).all(|sample| is_no_worse(fits(sampler, sample)))
    }

    /// This reading, or the best of the others, each as it is or with its columns gathered. A step may also be
    /// along a diagonal, and so a cell off.
    pub fn or_better(
        self,
        mut others: Vec<Reading>,
        cell: i128,
        sampler: &mut dyn Sampler,
    ) -> Reading {
        let is_last = self.columns.iter().all(|it| it.strided_part() == Polynomial::default());
        let skews = [self.skewed(-cell), self.skewed(cell)];
        if self.stride.constant().is_none()
            && is_last
            && !self.has_given_rows(sampler)
            && (skews.iter().any(|it| it.has_given_rows(sampler))
                || self.overshoot(sampler) > self.margin(sampler))
        {
            others.extend(skews);
        }
        let (mut best, telling) = (self.clone(), self.telling_samples(sampler));
        for reading in [self].into_iter().chain(others) {
            let gathered = Vec::from_iter(telling.iter().map(|&it| reading.gathered(sampler, it)));
            for candidate in [reading].into_iter().chain(gathered.into_iter().flatten()) {
                if candidate.beats(&best, &telling, sampler) {
                    best = candidate;
                }
            }
        }
        best
    }

    /// Whether its rows are none at all: the columns overrun them at every size, or some accesses keep to them
    /// while another sweeps across. Only rows that a type vouches for may be too short for a small size.
    pub fn is_overrun(&self, is_typed: bool, sampler: &mut dyn Sampler) -> bool {
        let mut is_always = true;
        for sample in 0..SAMPLE_SIZES.len() - usize::from(!is_typed) {
            let fit = self.fit(sampler, sample);
            let spans = self.spans(sampler, sample).into_iter().zip(&self.rows);
            let by_rows = width(spans.filter(|it| !it.1.is_invariant()).filter_map(|it| it.0));
            if !fit.holds() && (1..=fit.length).contains(&by_rows) {
                return true;
            }
            is_always &= !fit.holds();
        }
        is_always
    }
}
