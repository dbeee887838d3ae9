//! The run-time guard: every assumption, in an order that loads only what the original would.
//!
//! It is planned as a list of [`Step`]s, which can still be moved and compared, and `code.rs` lowers those.

mod code;
mod footprint;
mod overlap;
mod polynomials;
mod ranges;
mod readable;
mod rooms;
mod sizes;

pub use code::needs;
pub use readable::Inspector;
pub use sizes::{enough_work, noted_sizes};

use super::Rules;
use super::address::{self, Address, Base};
use super::scratch::Layout;
use crate::ast::{self, Expr, Node, counter_name};
use crate::isl::{AstOp, Set};
use crate::lir::{BufferId, Shares};
use crate::model::{ArrayId, Assumption, Claim, InputId, Memory, Origin, PAGE, Scop, Uniform};
use crate::report::{GiveUp, Refusal};
use crate::schedule::Gains;
use footprint::Range;
use lory_records::IS_LARGE;
use overlap::Overlap;
use readable::within_extent;

/// One step of the guard. Arithmetic that overflows makes the guard fail.
pub enum Step {
    /// Says what the steps after it test, to complete "it needs that ...".
    Need(String),
    /// Computes an input if the condition holds; otherwise its value does not matter.
    Hoist(InputId, Expr),
    /// Names a value for the later steps and for the new code.
    Define(String, Expr),
    /// Runs the original unless the condition holds.
    Require(Expr),
    /// The same, for a condition without which the new code would be right but slow.
    Prefer(Expr),
    /// Gives a profile some sizes, unless a condition holds.
    Note(Expr, Vec<Expr>),
    /// Names what a table holds at an address: an integer of so many bytes, or else a pointer.
    Read(String, Address, Option<i64>),
    /// Gives an input the value that some steps compute, if the condition holds; otherwise 0.
    Adopt(InputId, Expr, Vec<Step>, Expr),
    /// Takes the steps for each point that the loops visit, with the point in the counters.
    ForEach(Node, Vec<Step>),
    /// Adds a range to a list.
    List(ranges::Entry),
    /// Runs the original if a written range in the list overlaps another.
    RequireApart(BufferId),
    /// Gives an array all memory for its room.
    OpenRoom(ArrayId),
    /// Takes a range out of an array's room, and all that lies beyond it as seen from an address.
    Avoid(ArrayId, Expr, Range),
    /// Runs the original unless all of the inspector's tests hold.
    Inspect(Box<Inspector>),
    /// Names the address of `errno`.
    Errno(String),
}

impl Step {
    pub fn need(text: &str) -> Step {
        Step::Need(text.into())
    }

    pub fn lists_ranges(&self) -> bool {
        matches!(self, Step::ForEach(..) | Step::List(..))
    }

    fn test(&self) -> Option<&Expr> {
        if let Step::Require(test) | Step::Prefer(test) = self { Some(test) } else { None }
    }

    /// The inputs that it compares or computes with.
    pub fn inputs(&self) -> Vec<InputId> {
        match self {
            Step::Hoist(_, expr)
            | Step::Adopt(_, expr, ..)
            | Step::Define(_, expr)
            | Step::Require(expr)
            | Step::Prefer(expr) => {
                let input =
                    |leaf: &Expr| if let Expr::Input(input) = leaf { Some(*input) } else { None };
                expr.leaves().into_iter().filter_map(input).collect()
            }
            Step::ForEach(_, steps) => steps.iter().flat_map(Step::inputs).collect(),
            Step::Inspect(inspector) => {
                inspector.steps.iter().flatten().flat_map(Step::inputs).collect()
            }
            Step::Need(_)
            | Step::Note(..)
            | Step::Read(..)
            | Step::List(..)
            | Step::RequireApart(_)
            | Step::OpenRoom(_)
            | Step::Avoid(..)
            | Step::Errno(_) => Vec::new(),
        }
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

/// The steps that read the size in an entry, and its bytes and the bytes that count as one.
fn read_size(size: &Uniform, entry: &[Expr]) -> (Vec<Step>, Expr, i64) {
    let step = |(levels, name): (Vec<_>, &str)| {
        let field = address::cell(&Memory::of_table(size.root, &levels), entry.iter().cloned());
        Step::Read(name.into(), field, size.start.is_none().then_some(size.bytes))
    };
    let steps = size.fields().into_iter().zip(["entry.size", "entry.start"]).map(step).collect();
    match size.start {
        Some((_, unit)) => (steps, Expr::from("entry.size") - "entry.start", unit),
        None => (steps, "entry.size".into(), 1),
    }
}

/// The steps that compare `input` with the size in the entry that the counters give.
pub fn size_steps(input: InputId, size: &Uniform) -> Vec<Step> {
    let entry: Vec<Expr> = (0..size.levels.len()).map(|at| Expr::Name(counter_name(at))).collect();
    let (mut steps, bytes, unit) = read_size(size, &entry);
    steps.push(Step::Require((bytes - Expr::Input(input) * unit).equals_zero()));
    steps
}

/// The steps that keep the way to an entry within the extents of its tables.
fn entry_within(scop: &Scop, size: &Uniform, entry: &[Expr], rules: Rules) -> Vec<Step> {
    let mut steps = Vec::new();
    for (depth, level) in size.levels.iter().enumerate() {
        let origin = Origin::Pointer(size.root, size.levels[..depth].to_vec());
        let base = address::row(&origin, &mut entry.iter().cloned());
        let table = match &base {
            _ if scop.extent(&origin).is_none() => continue,
            Base::Loaded(pointer) => {
                steps.push(Step::Read("entry.table".into(), (**pointer).clone(), None));
                "entry.table".into()
            }
            _ => Expr::Input(size.root),
        };
        let start = table + entry[depth].clone() * level.stride + level.field;
        let bytes = if depth + 1 == size.levels.len() { size.bytes } else { rules.word() };
        let range = Range { is_touched: Expr::TRUE, start: start.clone(), end: start + bytes };
        steps.extend(within_extent(scop, &origin, base, &range, rules.word()));
    }
    steps
}

/// The tests that come before the new code.
pub struct Guard {
    pub steps: Vec<Step>,
    /// The rest, which takes longer and may use the scratch.
    pub late_steps: Vec<Step>,
    pub shares: Option<Shares>,
}

impl Guard {
    /// `scop` is the model before its storage was fitted to its schedule, since the guard must test what
    /// the source does. The layout must have all other buffers by now.
    pub fn new(
        scop: &Scop,
        gains: Option<&Gains>,
        layout: &mut Layout,
        rules: Rules,
    ) -> Result<Guard, GiveUp> {
        let mut overlap = overlap::tests(scop, rules, layout)?;
        let never = [Step::need("it is the candidate"), Step::Prefer(Expr::FALSE)];
        let mut steps: Vec<Step> = never.into_iter().filter(|_| rules.keeps_original).collect();
        steps.extend(assumptions(scop, gains, &mut overlap, rules)?);
        steps.push(Step::need("the offsets that it adds to bytes are small"));
        let products = scop.schedule.register_tiles().filter_map(|tile| tile.dot_product.as_ref());
        for &(offset, most) in products.flat_map(|product| &product.offsets) {
            steps.push(Step::Require(Expr::Input(offset).absolute().at_most(most)));
        }
        steps.push(Step::need("its scratch memory is not huge"));
        steps.extend(layout.steps(rules.pointer_bits));
        let bytes: Expr = layout.temporary_bytes().into_iter().sum();
        let allowance = sizes::allowance(scop, &bytes);
        let fits = allowance.clone().map(|allowance| bytes.at_most(allowance));
        steps.extend(fits.filter(|test| *test != Expr::TRUE).map(Step::Require));
        let shares = allowance.and_then(|all| sizes::shares(all, layout.temporary_bytes()));
        Ok(Guard { steps, late_steps: overlap.late, shares })
    }

    /// The tests that are made once, and not for each row.
    pub fn tests(&self) -> Vec<Expr> {
        self.steps.iter().filter_map(Step::test).cloned().collect()
    }
}

/// The steps that establish a model's assumptions, the cheap test for small sizes first.
fn assumptions(
    scop: &Scop,
    gains: Option<&Gains>,
    overlap: &mut Overlap,
    rules: Rules,
) -> Result<Vec<Step>, GiveUp> {
    let is_large = gains.map_or(Vec::new(), |gains| sizes::tests(scop, gains));
    if is_large.contains(&Expr::FALSE) {
        return Err(GiveUp::NoGain("the nest is small"));
    }
    // One test waits for all the sizes that a profile is to have.
    let noted = gains.filter(|_| rules.is_profiled).map(|gains| sizes::values(scop, gains));
    let is_large = match noted {
        Some(_) => vec![is_large.into_iter().fold(Expr::TRUE, |all, more| all & more)],
        None => is_large,
    };
    let claims =
        scop.assumptions.iter().map(|assumption| (test(scop, &assumption.claim), Some(assumption)));
    let mut waiting: Vec<(Expr, Option<&Assumption>)> =
        is_large.into_iter().map(|test| (test, None)).chain(claims).collect();
    let required = |(test, assumption): (Expr, Option<&Assumption>)| match assumption {
        Some(assumption) => vec![Step::need(assumption.reason), Step::Require(test)],
        None => {
            let note =
                noted.clone().filter(|_| test != Expr::TRUE).map(|it| Step::Note(test.clone(), it));
            note.into_iter().chain([Step::need(IS_LARGE), Step::Prefer(test)]).collect()
        }
    };
    // The original may fail a check on the first entry of a table, and never read the others.
    let (mut steps, mut scans) = (Vec::new(), Vec::new());
    for (done, hoist) in scop.hoists.iter().enumerate() {
        let is_late =
            |input: &InputId| scop.hoists[done..].iter().any(|other| other.input == *input);
        let is_late_name = |name: &str| {
            scop.parameters
                .iter()
                .any(|parameter| parameter.name == name && parameter.factors.iter().any(is_late))
        };
        let must_wait = |(test, _): &mut (Expr, _)| {
            test.leaves().into_iter().any(|leaf| {
                matches!(leaf, Expr::Input(input) if is_late(input))
                    || matches!(leaf, Expr::Name(name) if is_late_name(name))
            })
        };
        steps.extend(waiting.extract_if(.., |entry| !must_wait(entry)).flat_map(required));
        steps.push(Step::need("its sizes and pointers are in range, and can be read ahead"));
        // A failing check may be what keeps the original from this load, whatever is loaded later.
        for (_, assumption) in &waiting {
            let claim = assumption.map(|assumption| &assumption.claim);
            if let Some(Claim::Avoid(violated)) = claim.filter(|_| !hoist.when.is_empty()) {
                let can_hold = scop.facts.subtract(violated).without_parameters(is_late_name);
                let test = Expr::test(&can_hold, &Set::always());
                if !steps
                    .iter()
                    .any(|step| matches!(step, Step::Require(earlier) if *earlier == test))
                {
                    steps.push(Step::Require(test));
                }
            }
        }
        let when = hoist.when.without_parameters(is_late_name);
        if hoist.needs.iter().any(is_late) || !when.intersect(&scop.facts).is_subset(&hoist.when) {
            return Err(Refusal::UnsafeHoist.into());
        }
        // The early part of the facts is established by now.
        let known = scop.facts.without_parameters(is_late_name);
        steps.push(Step::Require(Expr::test(&known, &Set::always())));
        let runs = Expr::test(&when, &known);
        if let Some((object, bytes)) = hoist.neighbourhood {
            let [first, last] = bytes.map(|at| (Expr::Input(object) + at).rounded_down(PAGE));
            steps.push(Step::Require(runs.clone().equals_zero() | first.equals(last)));
        }
        match &hoist.uniform {
            None if let Some(parts) = &hoist.quotient => {
                let mut tests = Vec::new();
                let [dividend, divisor] = [0, 1].map(|at| {
                    define(&mut tests, format!("count.{}.{at}", hoist.input.0), (&parts[at]).into())
                });
                tests.push(Step::Require(Expr::from(1).at_most(divisor.clone())));
                let count = Expr::Apply(AstOp::FloorQuotient, vec![dividend, divisor]);
                steps.push(Step::Adopt(hoist.input, Expr::TRUE, tests, count));
            }
            None => steps.push(Step::Hoist(hoist.input, runs)),
            Some(size) => {
                let entries = size.entries.without_parameters(is_late_name);
                if !entries.intersect_params(&scop.facts).is_subset(&size.entries) {
                    return Err(Refusal::UnsafeHoist.into());
                }
                let first = size.first.without_parameters(is_late_name).first();
                let first: Vec<Expr> = (0..size.levels.len())
                    .map(|at| Expr::value(&first.minimum(at), &known))
                    .collect();
                let (reads, bytes, unit) = read_size(size, &first);
                let reads =
                    entry_within(scop, size, &first, rules).into_iter().chain(reads).collect();
                steps.push(Step::Adopt(hoist.input, runs, reads, bytes.quotient(unit)));
                scans.push(Step::ForEach(
                    ast::scan(&entries, &known),
                    size_steps(hoist.input, size),
                ));
            }
        }
    }
    steps.extend(waiting.into_iter().flat_map(required));
    steps.push(Step::need("no stride is too short to gain"));
    steps.extend(gains.into_iter().flat_map(|it| sizes::stride_tests(scop, it)).map(Step::Prefer));
    steps.push(Step::need("the rows are long enough to pay for testing them"));
    if let Some((gains, rows)) = gains.zip(overlap.rows.clone()) {
        let are_sorted = overlap.late.iter().any(|it| matches!(it, Step::RequireApart(_)));
        steps.push(Step::Prefer(sizes::outweighs_rows(scop, gains, rows, are_sorted)));
    }
    steps.push(Step::need("no array's own rows overlap"));
    steps.append(&mut overlap.guard);
    steps.push(Step::need("all rows have the same size"));
    steps.append(&mut scans);
    let mut seen = vec![Expr::TRUE];
    steps.retain(|step| match step.test() {
        Some(test) if seen.contains(test) => false,
        Some(test) => (seen.push(test.clone()), true).1,
        None => true,
    });
    if seen.contains(&Expr::FALSE) {
        Err(GiveUp::NeverHolds("the arrays' rows are apart and the nest is large"))
    } else {
        Ok(steps)
    }
}

fn test(scop: &Scop, claim: &Claim) -> Expr {
    match claim {
        Claim::Avoid(violated) => Expr::test(violated, &Set::always()).equals_zero(),
        Claim::Multiple(stride, unit) => Expr::from(stride).rounded_down(*unit).equals(stride),
        Claim::Range { domain, value, low, high } => {
            let (least, greatest) = polynomials::range(scop, domain, value);
            Expr::test(&domain.params().remove_divisions(), &scop.facts).equals_zero()
                | (Expr::from(*low).at_most(least) & greatest.at_most(*high))
        }
    }
}
