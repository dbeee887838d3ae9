//! The part of the guard that makes the model's cells real: different subscripts of an array name
//! different bytes, and a written array shares no byte with another.

use super::Step;
use super::extent::bounds;
use crate::ast::Expr;
use crate::isl::Set;
use crate::model::{ArrayId, Memory, Scop};
use crate::report::{GiveUp, Refusal};

const MAX_PAIRS: usize = 160;

/// The box around the cells of one array that the region touches.
struct Footprint<'a> {
    array: ArrayId,
    memory: &'a Memory,
    is_written: bool,
    /// The cells of the accesses that have bounds.
    cells: Option<Set>,
    is_bounded: bool,
}

/// The bounds of a range times a factor of either sign.
pub fn scaled((low, high): (Expr, Expr), factor: Expr) -> (Expr, Expr) {
    let (a, b) = (low * factor.clone(), high * factor.clone());
    match factor {
        Expr::Constant(0..) => (a, b),
        _ => (a.clone().min(b.clone()), a.max(b)),
    }
}

/// Appends the definition of a value, and returns its name.
pub fn define(steps: &mut Vec<Step>, name: String, value: Expr) -> Expr {
    if matches!(value, Expr::Constant(_)) {
        return value;
    }
    steps.push(Step::Define(name.clone(), value));
    Expr::Name(name)
}

impl Footprint<'_> {
    fn of(scop: &Scop, array: ArrayId) -> Option<Footprint<'_>> {
        let hoisted = scop
            .hoists
            .iter()
            .filter_map(|hoist| hoist.read.as_ref())
            .filter(|read| read.array == array);
        let accesses = scop.sites(array).into_iter().map(|site| scop.access(site)).chain(hoisted);
        let (bounded, unbounded): (Vec<Set>, Vec<Set>) =
            accesses.map(|access| access.relation.range()).partition(Set::is_bounded);
        let cells = bounded.into_iter().reduce(|all, more| all.union(&more).coalesce());
        let footprint = Footprint {
            array,
            memory: scop[array].memory()?,
            is_written: scop.is_written(array),
            cells,
            is_bounded: unbounded.is_empty(),
        };
        (footprint.cells.is_some() || !footprint.is_bounded).then_some(footprint)
    }

    /// Whether the array is touched, and the bounds and the stride of each dimension.
    fn measure(&self, scop: &Scop, steps: &mut Vec<Step>) -> Option<(Expr, Vec<[Expr; 3]>)> {
        let (cells, name) = (self.cells.as_ref()?, &scop[self.array].name);
        let is_touched =
            define(steps, format!("{name}.touched"), Expr::test(&cells.params(), &scop.facts));
        let dimension = |(at, stride): (usize, &crate::model::Invariant)| {
            let (low, high) = bounds(cells, at, &scop.facts);
            [("low", low), ("high", high), ("stride", stride.into())]
                .map(|(part, value)| define(steps, format!("{name}.{part}{at}"), value))
        };
        Some((is_touched, self.memory.strides.iter().enumerate().map(dimension).collect()))
    }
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

pub fn steps(scop: &Scop, ignore_aliasing: bool) -> Result<Vec<Step>, GiveUp> {
    let footprints: Vec<Footprint> =
        scop.array_ids().filter_map(|array| Footprint::of(scop, array)).collect();
    let may_clash = |&(a, b): &(usize, usize)| {
        let (a, b) = (&footprints[a], &footprints[b]);
        !ignore_aliasing
            && (a.is_written || b.is_written)
            && !(a.memory.identified && b.memory.identified)
    };
    let pairs: Vec<(usize, usize)> =
        (0..footprints.len()).flat_map(|a| (0..a).map(move |b| (b, a))).filter(may_clash).collect();
    if pairs.len() > MAX_PAIRS {
        return Err(GiveUp::Limit("more than 160 pairs of arrays may overlap"));
    }

    let mut steps = Vec::new();
    let mut ranges = Vec::new();
    for (number, footprint) in footprints.iter().enumerate() {
        let (name, memory) = (&scop[footprint.array].name, footprint.memory);
        let is_paired = pairs.iter().any(|&(a, b)| a == number || b == number);
        let has_rows = footprint.is_written && memory.strides.len() > 1;
        let measured =
            (is_paired || has_rows).then(|| footprint.measure(scop, &mut steps)).flatten();
        if let Some((is_touched, dimensions)) = measured.as_ref().filter(|_| has_rows) {
            steps
                .push(Step::Require(is_touched.clone().equals_zero() | rows_are_apart(dimensions)));
        }
        let base = Expr::Input(memory.base);
        let (is_touched, start, end) =
            match (measured.filter(|_| footprint.is_bounded), memory.object_bytes) {
                _ if !is_paired => (Expr::FALSE, 0.into(), 0.into()),
                (Some((is_touched, dimensions)), _) => {
                    let origin = base + Expr::from(&memory.offset);
                    let cell = dimensions[dimensions.len() - 1][2].clone();
                    let spans = dimensions
                        .into_iter()
                        .map(|[low, high, stride]| scaled((low, high), stride));
                    let (start, end) = spans
                        .fold((origin.clone(), origin + cell), |(start, end), (low, high)| {
                            (start + low, end + high)
                        });
                    (is_touched, start, end)
                }
                (None, Some(bytes)) => (Expr::TRUE, base.clone(), base + bytes as i64),
                (None, None) => {
                    return Err(Refusal::UnboundedAccess(format!(
                        "'{}'",
                        name.trim_start_matches("MemRef_")
                    ))
                    .into());
                }
            };
        ranges.push((
            is_touched,
            define(&mut steps, format!("{name}.start"), start),
            define(&mut steps, format!("{name}.end"), end),
        ));
    }
    for (a, b) in pairs {
        let ((a_touched, a_start, a_end), (b_touched, b_start, b_end)) =
            (ranges[a].clone(), ranges[b].clone());
        steps.push(Step::Require(
            (a_touched & b_touched).equals_zero() | a_end.at_most(b_start) | b_end.at_most(a_start),
        ));
    }
    Ok(steps)
}
