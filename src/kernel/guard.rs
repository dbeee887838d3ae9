//! The run-time guard: every assumption, in an order that loads only what the original would.

use super::address::{self, Address};
use super::extent::{MAX_EXACT_DEPTH, bounds, outer_bounds};
use super::footprint::{Range, scaled};
use super::overlap::Overlap;
use super::sizes;
use crate::ast::{self, Expr, Node, counter_name};
use crate::isl::Set;
use crate::model::{Assumption, Claim, Hoist, Index, InputId, Memory, Scop, Uniform};
use crate::optimize::Threshold;
use crate::report::{GiveUp, Refusal};

/// One step of the guard. Arithmetic that overflows makes the guard fail.
pub enum Step {
    /// Says what the steps after it test, to complete "it needs that ...".
    Need(String),
    /// Computes an input if the condition holds; otherwise its value does not matter. The flag says
    /// that it is a load, and that the original runs unless its cell can be read.
    Hoist(InputId, Expr, bool),
    /// Names a value for the later steps and for the new code.
    Define(String, Expr),
    /// Runs the original unless the condition holds.
    Require(Expr),
    /// Names what a table holds at an address: an integer of so many bytes, or else a pointer.
    Read(String, Address, Option<i64>),
    /// Gives an input the value that some steps compute, if the condition holds; otherwise 0.
    Adopt(InputId, Expr, Vec<Step>, Expr),
    /// Takes the steps for each point that the loops visit, with the point in the counters.
    ForEach(Node, Vec<Step>),
    /// Adds a range to the list in this buffer, with whether it is written.
    List(usize, Range, bool),
    /// Runs the original if a written range in the list overlaps another.
    RequireApart(usize),
    /// Runs the original unless the range can be read.
    Probe(Range),
    /// Runs the original unless so many bytes at an address, and the pointers to it, can be read.
    ProbeCell(Address, i64),
    /// Names the address of `errno`.
    Errno(String),
}

impl Step {
    pub fn need(text: &str) -> Step {
        Step::Need(text.into())
    }

    /// Whether it asks the system about memory.
    pub fn probes(&self) -> bool {
        match self {
            Step::Probe(_) | Step::ProbeCell(..) | Step::Hoist(.., true) => true,
            Step::Adopt(_, _, steps, _) | Step::ForEach(_, steps) => steps.iter().any(Step::probes),
            _ => false,
        }
    }

    /// The inputs that it compares or computes with.
    pub fn inputs(&self) -> Vec<InputId> {
        match self {
            Step::Hoist(_, expr, _)
            | Step::Adopt(_, expr, ..)
            | Step::Define(_, expr)
            | Step::Require(expr) => {
                let input =
                    |leaf: &Expr| if let Expr::Input(input) = leaf { Some(*input) } else { None };
                expr.leaves().into_iter().filter_map(input).collect()
            }
            Step::ForEach(_, steps) => steps.iter().flat_map(Step::inputs).collect(),
            Step::Need(_)
            | Step::Read(..)
            | Step::List(..)
            | Step::RequireApart(_)
            | Step::Probe(_)
            | Step::ProbeCell(..)
            | Step::Errno(_) => Vec::new(),
        }
    }
}

const IS_LARGE: &str = "the nest is large enough to gain";

/// Appends the definition of a value, and returns its name.
pub fn define(steps: &mut Vec<Step>, name: String, value: Expr) -> Expr {
    if matches!(value, Expr::Constant(_)) {
        return value;
    }
    steps.push(Step::Define(name.clone(), value));
    Expr::Name(name)
}

/// Takes a size from the first entry of its table, and compares the others with it.
fn uniform_steps(
    hoist: &Hoist,
    size: &Uniform,
    entries: &Set,
    when: Expr,
    known: &Set,
) -> [Step; 2] {
    let input = hoist.input;
    let read = |entry: &[Expr], is_in_doubt: bool| -> Vec<Step> {
        let step = |(levels, name): (Vec<_>, &str)| {
            let field = address::cell(&Memory::of_table(size.root, &levels), entry.iter().cloned());
            let probe = is_in_doubt.then(|| Step::ProbeCell(field.clone(), size.bytes));
            probe.into_iter().chain([Step::Read(
                name.into(),
                field,
                size.start.is_none().then_some(size.bytes),
            )])
        };
        size.fields().into_iter().zip(["entry.size", "entry.start"]).flat_map(step).collect()
    };
    let (bytes, unit) = size.start.map_or(("entry.size".into(), 1), |(_, unit)| {
        (Expr::from("entry.size") - "entry.start", unit)
    });
    let first = entries.first();
    let first: Vec<Expr> =
        (0..size.levels.len()).map(|at| Expr::value(&first.minimum(at), known)).collect();
    let mut each = read(
        &(0..size.levels.len()).map(|at| Expr::Name(counter_name(at))).collect::<Vec<_>>(),
        false,
    );
    each.push(Step::Require((bytes.clone() - Expr::Input(input) * unit).equals_zero()));
    [
        Step::Adopt(input, when, read(&first, hoist.is_in_doubt), bytes.quotient(unit)),
        Step::ForEach(ast::scan(entries, known), each),
    ]
}

/// The steps that establish a model's assumptions, the cheap test for small sizes first.
pub fn build(
    scop: &Scop,
    threshold: Option<&Threshold>,
    overlap: &mut Overlap,
) -> Result<Vec<Step>, GiveUp> {
    let is_large = threshold.map_or(Vec::new(), |threshold| sizes::tests(scop, threshold));
    if is_large.contains(&Expr::FALSE) {
        return Err(GiveUp::NoGain("the nest is small"));
    }
    let claims =
        scop.assumptions.iter().map(|assumption| (test(scop, &assumption.claim), Some(assumption)));
    let mut waiting: Vec<(Expr, Option<&Assumption>)> =
        is_large.into_iter().map(|test| (test, None)).chain(claims).collect();
    let required = |(test, assumption): (Expr, Option<&Assumption>)| {
        [Step::need(assumption.map_or(IS_LARGE, |known| known.reason)), Step::Require(test)]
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
        match &hoist.uniform {
            None => steps.push(Step::Hoist(hoist.input, runs, hoist.is_in_doubt)),
            Some(size) => {
                let entries = size.entries.without_parameters(is_late_name);
                if !entries.intersect_params(&scop.facts).is_subset(&size.entries) {
                    return Err(Refusal::UnsafeHoist.into());
                }
                let [first, others] = uniform_steps(hoist, size, &entries, runs, &known);
                steps.push(first);
                scans.push(others);
            }
        }
    }
    steps.extend(waiting.into_iter().flat_map(required));
    steps.push(Step::need("the rows are long enough to pay for testing them"));
    if let Some((threshold, rows)) = threshold.zip(overlap.rows.clone()) {
        steps.push(Step::Require(sizes::outweighs_rows(scop, threshold, rows)));
    }
    steps.push(Step::need("no array's own rows overlap"));
    steps.append(&mut overlap.guard);
    steps.push(Step::need("the work pays for asking whether the arrays can be read"));
    if let Some((threshold, (ranges, bytes))) = threshold.zip(overlap.probes.clone()) {
        steps.push(Step::Require(sizes::outweighs_probes(scop, threshold, ranges, bytes)));
    }
    steps.push(Step::need("all rows have the same size"));
    steps.append(&mut scans);
    let mut seen = vec![Expr::TRUE];
    steps.retain(|step| match step {
        Step::Require(test) if seen.contains(test) => false,
        Step::Require(test) => (seen.push(test.clone()), true).1,
        _ => true,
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
        Claim::Range { domain, value, low, high } => {
            let (least, greatest) = range(scop, domain, value);
            Expr::test(&domain.params().remove_divisions(), &scop.facts).equals_zero()
                | (Expr::from(*low).at_most(least) & greatest.at_most(*high))
        }
    }
}

/// Bounds on a polynomial, from those of its affine parts.
fn range(scop: &Scop, domain: &Set, value: &Index) -> (Expr, Expr) {
    value.terms.iter().fold(
        (0.into(), 0.into()),
        |(least, greatest): (Expr, Expr), (factors, function)| {
            let bounds = if scop.depth() <= MAX_EXACT_DEPTH { bounds } else { outer_bounds };
            let (low, high) = bounds(&domain.apply(&function.to_map()), 0, &scop.facts);
            let (low, high) = scaled((low, high), Expr::product(factors));
            (least + low, greatest + high)
        },
    )
}
