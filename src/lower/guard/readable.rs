//! The part of the guard that shows memory to be readable: the tests against extents, and the inspector.

use super::footprint::{Footprint, Range, scaled};
use super::overlap::apart;
use super::{Step, size_steps};
use crate::ast::{self, Expr, Node, counter_name};
use crate::check::check_instances;
use crate::isl::{Map, PwAff};
use crate::lower::address::{self, Address, Base, offsets};
use crate::lower::magnitudes::check_magnitudes;
use crate::lower::scratch::Layout;
use crate::model::{Extent, Header, Inspection, Origin, PAGE, Scop, Site, Test};
use crate::report::GiveUp;
use std::collections::HashMap;

/// The fields of Fortran's `CFI_cdesc_t`, and those of one of its dimensions.
const ELEMENT_BYTES: i64 = 8;
const RANK: i64 = 20;
const ATTRIBUTE: i64 = 22;
const DIMENSIONS: i64 = 24;
const DIMENSION_BYTES: i64 = 24;
const EXTENT: i64 = 8;
const STRIDE: i64 = 16;
/// The attribute of a pointer array, whose target may be gone.
const IS_POINTER: i64 = 1;
/// The guard fails on a descriptor with more dimensions.
const MAX_RANK: i64 = 4;

/// The inspector's code.
pub struct Inspector {
    /// A model whose statements are the inspections.
    pub scop: Scop,
    pub loops: Node,
    pub offsets: HashMap<Site, Address>,
    /// For each statement, what follows its operations.
    pub steps: Vec<Vec<Step>>,
}

/// Appends the reads of a header, and returns the start and the end of its object.
fn object_of(header: Header, at: Address, word: i64, steps: &mut Vec<Step>) -> (Expr, Expr) {
    let mut count = 0;
    let mut read = |steps: &mut Vec<Step>, offset: Expr, bytes: Option<i64>| {
        count += 1;
        let name = format!("header.{count}");
        steps.push(Step::Read(name.clone(), (at.0.clone(), at.1.clone() + offset), bytes));
        Expr::Name(name)
    };
    let start = read(steps, 0.into(), None);
    match header {
        Header::Vector => (start, read(steps, word.into(), None)),
        Header::Slice(unit) => (start.clone(), start + read(steps, word.into(), Some(word)) * unit),
        Header::Descriptor => {
            let [rank, attribute] =
                [RANK, ATTRIBUTE].map(|field| read(steps, field.into(), Some(1)));
            steps.push(Step::Require(
                Expr::from(0).below(rank.clone())
                    & rank.clone().at_most(MAX_RANK)
                    & attribute.equals(IS_POINTER).equals_zero(),
            ));
            let end = start.clone() + read(steps, ELEMENT_BYTES.into(), Some(word));
            (0..MAX_RANK).fold((start, end), |(start, end), dimension| {
                let own = (rank.clone() - 1).min(dimension) * DIMENSION_BYTES + DIMENSIONS;
                let [extent, stride] =
                    [EXTENT, STRIDE].map(|field| read(steps, own.clone() + field, Some(word)));
                steps.push(Step::Require(Expr::from(0).below(extent.clone())));
                let last = Expr::from(dimension).below(rank.clone()).select(extent - 1, 0);
                let (low, high) = scaled((0.into(), last), stride);
                (start + low, end + high)
            })
        }
    }
}

/// The steps that keep a range within the object that `base` points into, if the model has its extent.
pub fn within_extent(
    scop: &Scop,
    origin: &Origin,
    base: Base,
    range: &Range,
    word: i64,
) -> Vec<Step> {
    let Some(extent) = scop.extent(origin) else { return Vec::new() };
    let mut steps = Vec::new();
    let (start, end) = match (extent, base) {
        (Extent::Bytes(bytes), Base::Input(pointer)) => {
            (Expr::Input(pointer), Expr::Input(pointer) + Expr::from(bytes))
        }
        (Extent::Header(header, None), Base::Loaded(entry)) => {
            object_of(*header, *entry, word, &mut steps)
        }
        (Extent::Header(header, Some((holder, offset))), _) => {
            // The header of an array that the nest does not touch may not be there.
            steps.push(Step::Require(range.is_touched.clone()));
            object_of(*header, (Base::Input(*holder), (*offset).into()), word, &mut steps)
        }
        _ => unreachable!("just a row has its header in a table"),
    };
    let is_within = Expr::from(PAGE).at_most(start.clone())
        & start.at_most(range.start.clone())
        & range.end.clone().at_most(end);
    steps.push(Step::Require(range.is_touched.clone().equals_zero() | is_within));
    steps
}

/// The same for a footprint, whose row the counters give.
pub fn footprint_within(scop: &Scop, footprint: &Footprint, range: &Range, word: i64) -> Vec<Step> {
    let origin = &footprint.memory.origin;
    let base = address::row(origin, &mut (0..).map(|at| Expr::Name(counter_name(at))));
    within_extent(scop, origin, base, range, word)
}

/// The steps that put an entry's subscripts in place of the counters.
fn bind_entry(entry: &[PwAff]) -> Vec<Step> {
    let name = |at: usize| format!("entry.at{at}");
    let values = (0..entry.len()).map(|at| Step::Define(name(at), Expr::of_counters(&entry[at])));
    let counters = (0..entry.len()).map(|at| Step::Define(counter_name(at), Expr::Name(name(at))));
    values.chain(counters).collect()
}

/// The model's inspector. `whole` has the footprints that are not in rows, with their ranges.
pub fn inspector(
    scop: &Scop,
    whole: &[(&Footprint, &Range)],
    scattered: &[Footprint],
) -> Result<Inspector, GiveUp> {
    let (mut statements, mut all_steps) = (Vec::new(), Vec::new());
    for Inspection { statement, test } in &scop.inspector {
        let mut statement = statement.clone();
        all_steps.push(match test {
            Test::Check => Vec::new(),
            Test::Size(input, entry) => {
                let hoist = scop.hoists.iter().find(|hoist| hoist.input == *input);
                let size =
                    hoist.and_then(|hoist| hoist.uniform.as_ref()).expect("a size has a hoist");
                bind_entry(entry).into_iter().chain(size_steps(*input, size)).collect()
            }
            Test::Row(array, entry) => {
                let name = &scop[*array].name;
                let Some(own) = scattered.iter().find(|it| it.name == *name) else { continue };
                let users = Map::from_functions(&statement.domain, entry).reverse();
                let touched = own.rows()?.apply(&users);
                statement.domain = statement.domain.intersect(&touched).coalesce();
                let mut steps = bind_entry(entry);
                let row = own.range(scop, &mut steps)?;
                let others = whole.iter().filter(|(other, _)| own.is_written || other.is_written);
                steps.into_iter().chain(others.map(|(_, range)| apart(&row, range))).collect()
            }
        });
        statements.push(statement);
    }
    let mut scop = scop.clone();
    scop.set_statements(statements);
    Inspector::new(scop, all_steps)
}

impl Inspector {
    pub fn new(scop: Scop, steps: Vec<Vec<Step>>) -> Result<Inspector, GiveUp> {
        let loops = ast::generate(&scop).0.cold();
        check_magnitudes(&scop, &loops)?;
        check_instances(&loops, scop.ids().map(|id| (id, scop[id].domain.clone())), &scop.facts)?;
        Ok(Inspector { offsets: offsets(&scop, &Layout::default()), scop, loops, steps })
    }
}
