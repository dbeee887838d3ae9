//! Draws values for a region's inputs: sizes that are small and yet cross the edges of tiles, strides
//! that keep rows apart, and pointers that lie far from one another.

use super::fingerprint::{mix, narrowed};
use crate::isl::{PwAff, Set};
use crate::model::{ArrayId, Claim, InputId, Invariant, Parameter, Scop, TypeKind};
use std::collections::BTreeSet;

/// A block of lanes is taken to be at least and at most this wide.
const BLOCK_WIDTHS: (i64, i64) = (8, 128);
/// The most sizes that are made long, one after another.
const MAX_LONG_SIZES: usize = 5;
/// The most convex pieces in the set of sizes that are drawn from.
const MAX_PIECES: usize = 4;
/// Sizes that are tried as they are: too few values for a fold to settle, and vectors that end full or
/// with one lane.
const EXACT_SIZES: [i64; 9] = [1, 2, 3, 16, 17, 32, 33, 64, 65];
/// The largest integer in memory, where data gives subscripts or bounds.
const LARGEST_INDEX: i64 = 6;
/// A length or an offset that is beyond any small nest.
const FAR: i64 = 1 << 22;

/// A value for each input, and what memory starts with.
pub struct Inputs {
    values: Vec<i64>,
    pub pointer_bytes: u32,
    pub salt: i64,
    data: Data,
}

/// What cells hold.
#[derive(Clone, Copy, PartialEq)]
enum Data {
    Random,
    /// Few different values, so that ties, zeros and equal indices come up.
    Ties,
    /// Few values, all below zero, so that a maximum or an `and` does not end at what any start gives.
    Negative,
}

impl std::ops::Index<InputId> for Inputs {
    type Output = i64;
    fn index(&self, input: InputId) -> &i64 {
        &self.values[input.0]
    }
}

impl Inputs {
    pub fn product(&self, factors: &[InputId]) -> i64 {
        factors.iter().fold(1, |product, &factor| product.wrapping_mul(self[factor]))
    }

    pub fn sum(&self, polynomial: &Invariant) -> i64 {
        let terms =
            polynomial.iter().map(|(scale, factors)| scale.wrapping_mul(self.product(factors)));
        terms.fold(0, i64::wrapping_add)
    }

    /// What the cell at an address starts with.
    pub fn datum(&self, address: i64) -> i64 {
        let hash = mix(self.salt, address);
        match self.data {
            Data::Random => hash,
            Data::Ties => hash.rem_euclid(5),
            Data::Negative => -1 - hash.rem_euclid(5),
        }
    }

    /// The same for a cell that may hold a subscript or a bound.
    pub fn index(&self, address: i64) -> i64 {
        self.datum(address).rem_euclid(LARGEST_INDEX + 1)
    }

    /// The middle of the part of the address space that has this number.
    fn start_of_object(&self, number: usize) -> i64 {
        (2 * number as i64 + 1) << if self.pointer_bytes < 8 { 23 } else { 39 }
    }

    /// Where a block lies that the region allocates itself.
    pub fn start_of_block(&self, array: ArrayId) -> i64 {
        -self.start_of_object(array.0)
    }

    /// Where a row lies that a table leads to, if there is room for so many.
    pub fn start_of_row(&self, number: i64) -> Option<i64> {
        match self.pointer_bytes {
            8.. => Some((1 << 60) + (number << 36)),
            _ => (number < 1 << 13).then(|| (1 << 31) + (number << 17)),
        }
    }

    /// How far the parameters can move a subscript, up to what is drawn for a far offset.
    pub fn farthest(&self, scop: &Scop) -> i64 {
        let distances = scop.parameters.iter().map(|it| self.product(&it.factors).saturating_abs());
        distances.max().unwrap_or(0).min(4 * FAR)
    }

    /// The values that a message names.
    pub fn describe(&self, scop: &Scop) -> String {
        let one = |it: &Parameter| format!("{} = {}", it.name, self.product(&it.factors));
        match &scop.parameters[..] {
            [] => "at its fixed sizes".into(),
            all => format!("with {}", all.iter().map(one).collect::<Vec<_>>().join(", ")),
        }
    }
}

/// The sizes that one run wishes for.
#[derive(Clone)]
pub struct Shape {
    /// The input that is to cross the edge of the largest tile, and its value.
    long: Option<(InputId, i64)>,
    /// The others lie between two thirds of this and this.
    others: i64,
    /// Whether they are just that. Such a shape is left out if it takes too much work.
    pub is_exact: bool,
    data: Data,
}

impl Shape {
    fn exact(size: i64) -> Shape {
        Shape { long: None, others: size, is_exact: true, data: Data::Random }
    }

    pub fn is_long(&self) -> bool {
        self.long.is_some()
    }

    /// Takes about a factor of `excess` off the work of a nest with so many loops, from the short sizes
    /// first. Returns whether there was anything to take.
    pub fn shrink(&mut self, excess: f64, depth: usize) -> bool {
        const LEAST: i64 = 3;
        let factor = excess.powf(-1.0 / depth.max(1) as f64).min(0.85);
        let size = match &mut self.long {
            Some((_, long)) if self.others <= 2 * LEAST && *long > self.others => long,
            _ => &mut self.others,
        };
        let before = std::mem::replace(size, ((*size as f64 * factor) as i64).max(LEAST));
        before > LEAST
    }
}

/// How to draw the integers that bound no loop and are no stride. Only the guard knows whether they
/// are lengths, which must be large, or offsets, which must be small.
#[derive(Clone, Copy, PartialEq)]
enum Others {
    Small,
    Large,
    Mixed,
}

pub struct Sampler<'a> {
    scop: &'a Scop,
    pointer_bytes: u32,
    /// The parameter values for which the model holds and a deepest statement runs.
    allowed: Set,
    /// The inputs that the statements' domains depend on.
    sizes: Vec<InputId>,
    /// For each array that has a stride to draw: the differences between its cells.
    distances: Vec<(ArrayId, Set)>,
    others: Others,
    random: fastrand::Rng,
}

/// One draw in progress.
struct Draw<'a> {
    scop: &'a Scop,
    inputs: Inputs,
    is_fixed: Vec<bool>,
    allowed: Set,
}

impl<'a> Sampler<'a> {
    pub fn new(scop: &'a Scop, pointer_bytes: u32) -> Sampler<'a> {
        let domains: Vec<Set> = scop
            .statements
            .iter()
            .chain(&scop.probes)
            .map(|it| it.domain.gist_params(&scop.facts))
            .collect();
        let is_size = |parameter: &&Parameter| {
            let is_it = |name: &str| name == parameter.name;
            domains.iter().any(|domain| !domain.without_parameters(is_it).is_subset(domain))
        };
        let mut sizes: Vec<InputId> =
            scop.parameters.iter().filter(is_size).flat_map(|it| it.factors.clone()).collect();
        sizes.sort();
        sizes.dedup();
        let deepest = scop.statements.iter().filter(|it| it.depth() == scop.depth());
        let allowed = deepest.fold(scop.ranges.intersect(&scop.facts), |all, statement| {
            let fewer = all.intersect(&statement.domain.params()).coalesce();
            if fewer.is_empty() { all } else { fewer }
        });
        let avoided = scop.assumptions.iter().filter_map(|it| match &it.claim {
            Claim::Avoid(set) => Some(set),
            Claim::Multiple(..) | Claim::Range { .. } => None,
        });
        // The guard sees to whatever would cut the set into many pieces.
        let allowed = avoided.fold(allowed, |all, avoided| {
            Some(all.subtract(avoided).coalesce())
                .filter(|it| (1..=MAX_PIECES).contains(&it.pieces()))
                .unwrap_or(all)
        });
        let distances = |array: ArrayId| {
            let strides = scop[array].memory()?.strides.iter().flatten();
            strides.flat_map(|(_, factors)| factors).find(|input| !sizes.contains(input))?;
            let cells = scop.cells(array, |_| true)?.hull();
            Some((array, cells.times(&cells).deltas()))
        };
        let distances = scop.array_ids().filter_map(distances).collect();
        let random = fastrand::Rng::with_seed(1);
        Sampler { scop, pointer_bytes, allowed, sizes, distances, others: Others::Small, random }
    }

    /// Whether any loop's length is up to the inputs.
    pub fn has_sizes(&self) -> bool {
        !self.sizes.is_empty()
    }

    /// Sizes around a few blocks of lanes, sizes below one, and then one size at a time past all tiles.
    pub fn shapes(&mut self, tiles: &[i64]) -> Vec<Shape> {
        let (narrowest, widest) = BLOCK_WIDTHS;
        let block = tiles.iter().copied().filter(|&size| size <= widest).fold(narrowest, i64::max);
        let tile = tiles.iter().copied().fold(block, i64::max);
        let even = |others: i64, data: Data| Shape { long: None, others, is_exact: false, data };
        let mut shapes = vec![even(6 * block, Data::Random), even(3 * block, Data::Ties)];
        shapes.extend(self.has_sizes().then(|| even(narrowest, Data::Random)));
        for &size in self.sizes.iter().take(MAX_LONG_SIZES) {
            let long = Some((size, tile + self.random.i64(block + 1..3 * block)));
            shapes.push(Shape { long, ..even(2 * block.min(32), Data::Random) });
        }
        shapes.push(even(2 * narrowest, Data::Negative));
        let exact = EXACT_SIZES.into_iter().chain((block > 65).then_some(block));
        shapes.extend(exact.filter(|_| self.has_sizes()).map(Shape::exact));
        shapes
    }

    /// All sizes at once just past a tile, for each size of tile from the least on. A second tile is what
    /// finds a stale panel, and what gives a second thread work.
    pub fn shapes_past(&self, tiles: &[i64]) -> Vec<Shape> {
        let largest = EXACT_SIZES[EXACT_SIZES.len() - 1];
        let sizes: BTreeSet<i64> =
            tiles.iter().copied().filter(|&size| self.has_sizes() && size > largest / 2).collect();
        sizes.into_iter().map(|size| Shape::exact(size + 1)).collect()
    }

    /// The last draw did not pass the guard, so the next goes another way.
    pub fn note_refusal(&mut self) {
        self.others = match self.others {
            Others::Small => Others::Large,
            Others::Large => Others::Mixed,
            Others::Mixed => Others::Small,
        };
    }

    pub fn draw(&mut self, shape: &Shape) -> Option<Inputs> {
        let (scop, count) = (self.scop, self.scop.inputs.len());
        let inputs = Inputs {
            values: vec![1; count],
            pointer_bytes: self.pointer_bytes,
            salt: self.random.i64(0..),
            data: shape.data,
        };
        let mut draw =
            Draw { scop, inputs, is_fixed: vec![false; count], allowed: self.allowed.clone() };
        for (number, input) in scop.inputs.iter().enumerate() {
            input
                .constant
                .as_ref()
                .map_or(Some(()), |(value, _)| draw.fix(InputId(number), *value))?;
        }
        shape.long.map_or(Some(()), |(size, wish)| draw.fix(size, wish))?;
        let least = if shape.is_exact { shape.others } else { shape.others * 2 / 3 };
        for &size in &self.sizes {
            // The guard may want one size to be a fraction of another, as for `A[i][2 * j]`.
            let divisor = if self.others == Others::Mixed { self.random.i64(1..=3) } else { 1 };
            draw.fix(size, self.random.i64(least..=shape.others) / divisor)?;
        }
        for (stride, wish) in self.strides(&mut draw) {
            draw.fix(stride, wish)?;
        }
        let mut pointers = 0..;
        let mut in_order: Vec<_> = scop.inputs.iter().enumerate().collect();
        in_order.sort_by_key(|(_, input)| input.equals.is_some());
        for (number, input) in in_order {
            let is_large =
                self.others == Others::Large || self.others == Others::Mixed && self.random.bool();
            let wish = match input.ty.kind {
                _ if let Some(value) = &input.equals => draw.inputs.sum(value),
                TypeKind::Other => draw.inputs.start_of_object(pointers.next()?),
                // Amid the cells' values, so that they beat the best so far of any search.
                TypeKind::Float if shape.data == Data::Ties => 2,
                TypeKind::Float => mix(draw.inputs.salt, number as i64),
                TypeKind::Boolean => -self.random.i64(0..=1),
                TypeKind::Integer if shape.data == Data::Negative && !is_large => {
                    self.random.i64(-7..=-1)
                }
                TypeKind::Integer if is_large => FAR + FAR / 16 * number as i64,
                TypeKind::Integer => self.random.i64(1..=7),
            };
            draw.fix(InputId(number), wish)?;
        }
        Some(draw.inputs)
    }

    /// For the inputs that are only strides: values with which each stride steps over all that the
    /// strides after it span.
    fn strides(&mut self, draw: &mut Draw) -> Vec<(InputId, i64)> {
        let mut wishes = Vec::new();
        // An input can be a stride of several arrays, so the second pass sees what the first has set.
        for (array, distances) in [&self.distances; 2].into_iter().flatten() {
            let memory = self.scop[*array].memory().expect("it has strides");
            let distances = distances.intersect_params(&draw.allowed);
            let mut span = memory.unit();
            for (at, stride) in memory.strides.iter().enumerate().rev() {
                let mut factors = stride.iter().flat_map(|(_, factors)| factors);
                let is_open = |input: &&InputId| !draw.is_fixed[input.0];
                let is_new = |input: &&InputId| !wishes.contains(*input);
                let open = factors.clone().filter(is_open).find(is_new);
                if let Some(&input) = open.or_else(|| factors.find(is_open)) {
                    let now = draw.inputs.sum(stride);
                    draw.inputs.values[input.0] += 1;
                    let slope = (draw.inputs.sum(stride) - now).max(1);
                    let more =
                        if span > now { (span - now) / slope + self.random.i64(1..=3) } else { 0 };
                    draw.inputs.values[input.0] += more - 1;
                    wishes.push(input);
                }
                let reach = distances.constant_maximum(memory.origin.rank() + at);
                let reach = reach.unwrap_or(BLOCK_WIDTHS.1).min(FAR);
                span = span.saturating_add(draw.inputs.sum(stride).abs().saturating_mul(reach));
            }
        }
        wishes.into_iter().map(|input| (input, draw.inputs[input])).collect()
    }
}

impl Draw<'_> {
    /// Gives an input the allowed value that is nearest to a wish, unless it has one. `None` if the
    /// values so far leave none.
    fn fix(&mut self, input: InputId, wish: i64) -> Option<()> {
        if std::mem::replace(&mut self.is_fixed[input.0], true) {
            return Some(());
        }
        let ty = self.scop.inputs[input.0].ty;
        let wish = self.scop.assumptions.iter().fold(wish, |wish, it| match &it.claim {
            Claim::Multiple(stride, unit) if stride[0].1 == [input] => {
                (wish + unit - 1) / unit * unit
            }
            _ => wish,
        });
        let own = self.scop.parameters.iter().find(|parameter| parameter.factors == [input]);
        let value = own.map_or(Some(wish), |parameter| self.nearest(&parameter.name, wish))?;
        self.inputs.values[input.0] = narrowed(value, 8 * ty.bytes);
        let point = Set::universe(0);
        for Parameter { name, factors, .. } in &self.scop.parameters {
            if factors.contains(&input) && factors.iter().all(|factor| self.is_fixed[factor.0]) {
                let value = PwAff::constant(&point, self.inputs.product(factors).into());
                let is_it = PwAff::parameter(&point, name).eq_set(&value).params();
                self.allowed = Some(self.allowed.intersect(&is_it)).filter(|it| !it.is_empty())?;
            }
        }
        Some(())
    }

    fn nearest(&self, parameter: &str, wish: i64) -> Option<i64> {
        let line = Set::universe(1);
        // The least value from the wish on, found as the greatest of the negated ones; or else the greatest.
        [-1, 1].into_iter().find_map(|sign: i64| {
            let signed = PwAff::parameter(&line, parameter).scale(sign.into());
            let values = PwAff::dimension(&line, 0).eq_set(&signed).intersect_params(&self.allowed);
            let near =
                values.intersect(&signed.le_set(&PwAff::constant(&line, (sign * wish).into())));
            Some(sign * Some(near).filter(|near| !near.is_empty())?.constant_maximum(0)?)
        })
    }
}
