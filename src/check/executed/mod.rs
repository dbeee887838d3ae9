//! The executed check: runs the lifted model and the low-level program on the same small inputs, and
//! compares what they leave in memory.
//!
//! Since it looks only at the two ends, it covers every rewrite, the schedule, the storage and the vector
//! code at once. It also fails a program that uses unwritten scratch, touches a byte that the original does
//! not, or races. It is a test and no proof: it tries a few sizes, chosen to cross the edges of tiles and
//! vectors. Values that are loaded ahead of the nest are inputs to both ends, and the sizes are too small to
//! overflow, so those two parts of the guard go unchecked.

mod fingerprint;
mod inputs;
mod memory;
mod model;
#[cfg(test)]
mod planted;
mod program;
mod races;

use crate::limits::{AMPLE_CHECK_WORK, ENOUGH_REACHED, MAX_CHECK_WORK, USUAL_CHECK_WORK};
use crate::lir::{Id, Program, Stmt, Value, walk};
use crate::model::Scop;
use fingerprint::Meanings;
use inputs::{Inputs, Sampler, Shape};
use memory::Memory;
use model::Model;
use program::{Interpreter, Stop};
use std::fmt;

/// How many of the shapes that had to be cut down are tried again with more work.
const MAX_FURTHER_RUNS: usize = 2;
/// How often inputs are drawn for one shape before the check goes on to the next.
const MAX_DRAWS: u32 = 24;

/// How far a program was checked.
#[derive(Debug, PartialEq)]
pub enum Checked {
    /// In so many runs, which between them got to this percentage of the values that its body defines.
    Runs(u32, u32),
    TooLarge,
    NoInputs,
    /// What a call writes is a fingerprint, which leads to no row.
    SwapsByCalls,
}

impl fmt::Display for Checked {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Checked::Runs(runs, share) => write!(
                out,
                "checked: the same results as the model in {runs} runs, which reached {share}% of the new code"
            ),
            Checked::TooLarge => write!(
                out,
                "not checked: at its smallest sizes the nest has over {} million operations",
                MAX_CHECK_WORK / 1e6
            ),
            Checked::SwapsByCalls => {
                write!(out, "not checked: calls exchange the pointers to its rows")
            }
            Checked::NoInputs => {
                write!(out, "not checked: no small inputs that were tried pass the guard")
            }
        }
    }
}

/// Passing so many cells in vain is allowed as much time as one operation of the model.
const CELLS_CROSSED_FOR_AN_OPERATION: f64 = 64.0;

/// Runs both at several sizes. `tiles` has the sizes of the schedule's tiles and blocks. An error says
/// what went wrong, and on which inputs.
pub fn check_execution(
    lifted: &Scop,
    program: &Program,
    tiles: &[i64],
    pointer_bytes: u32,
) -> Result<Checked, String> {
    let is_nominal = |site| lifted.access(site).is_nominal;
    if lifted.swapped_table.is_some_and(|it| lifted.sites(it).into_iter().any(is_nominal)) {
        return Ok(Checked::SwapsByCalls);
    }
    let mut check = Check {
        model: Model::new(lifted),
        program,
        sampler: Sampler::new(lifted, pointer_bytes),
        reached: vec![false; program.declarations.locals.len()],
        runs: 0,
        spent: 0.0,
        is_too_large: false,
    };
    let mut cut_down = Vec::new();
    for shape in check.sampler.shapes(tiles) {
        cut_down.extend(check.run(shape.clone(), USUAL_CHECK_WORK)?.then_some(shape));
    }
    // A long size that is cut down, or that leaves the others one micro-panel, crosses no edge that
    // matters, though it reaches all the code.
    let (long, even): (Vec<Shape>, Vec<Shape>) = cut_down.into_iter().partition(Shape::is_long);
    for shape in check.sampler.shapes_past(tiles) {
        check.run(shape, AMPLE_CHECK_WORK)?;
    }
    for shape in long {
        check.run(shape, AMPLE_CHECK_WORK / 2.0)?;
    }
    for shape in even.into_iter().take(MAX_FURTHER_RUNS) {
        if check.share_reached() < ENOUGH_REACHED {
            check.run(shape, AMPLE_CHECK_WORK)?;
        }
    }
    Ok(match check.runs {
        0 if check.is_too_large => Checked::TooLarge,
        0 => Checked::NoInputs,
        runs => Checked::Runs(runs, check.share_reached()),
    })
}

/// The check of one program, and what it has covered so far.
struct Check<'a> {
    model: Model<'a>,
    program: &'a Program,
    sampler: Sampler<'a>,
    /// For each of the program's values, whether a run has defined it.
    reached: Vec<bool>,
    runs: u32,
    spent: f64,
    is_too_large: bool,
}

impl Check<'_> {
    /// Draws inputs until some pass the guard, and compares on those. Returns whether the shape had to be
    /// cut down to take no more than `most` operations.
    fn run(&mut self, mut shape: Shape, most: f64) -> Result<bool, String> {
        let (lifted, mut is_cut_down) = (self.model.scop, false);
        for _ in 0..MAX_DRAWS {
            let Some(inputs) = self.sampler.draw(&shape) else { continue };
            let work = self.model.work(&inputs, MAX_CHECK_WORK);
            if work > most && shape.is_exact {
                break;
            }
            if work > most && self.sampler.has_sizes() && shape.shrink(work / most, lifted.depth())
            {
                is_cut_down = true;
                continue;
            }
            if self.spent + work > MAX_CHECK_WORK {
                self.is_too_large = true;
                break;
            }
            let comparison =
                Comparison { model: &self.model, program: self.program, inputs: &inputs, work };
            match comparison.with_and_without_a_failure(&mut self.reached) {
                Ok(0) => self.sampler.note_refusal(),
                Ok(runs) => {
                    (self.runs, self.spent) =
                        (self.runs + runs, self.spent + work * f64::from(runs));
                    break;
                }
                Err(fault) => return Err(format!("{fault}, {}", inputs.describe(lifted))),
            }
        }
        Ok(is_cut_down)
    }

    /// The percentage of the values of the program's body that the runs have got to.
    fn share_reached(&self) -> u32 {
        let (mut all, mut some) = (0, 0);
        walk(&self.program.body, &mut |statement| {
            if let Stmt::Let(Value { id: Id::Local(number), .. }, ..) = statement {
                (all, some) = (all + 1, some + u32::from(self.reached[*number]));
            }
        });
        (100 * some).checked_div(all).unwrap_or(100)
    }
}

struct Comparison<'a> {
    model: &'a Model<'a>,
    program: &'a Program,
    inputs: &'a Inputs,
    work: f64,
}

impl Comparison<'_> {
    /// Compares a run in which every speculated exit stays untaken, and then one in which some instance
    /// takes its exit. Returns the number of runs: 0 if the inputs are not for this program.
    fn with_and_without_a_failure(&self, reached: &mut [bool]) -> Result<u32, String> {
        let mut meanings = Meanings::new(self.model.scop);
        if !self.once(&mut meanings, reached)? {
            return Ok(0);
        }
        let fails = meanings.fail_one(self.inputs.salt) && self.once(&mut meanings, reached)?;
        Ok(1 + u32::from(fails))
    }

    /// Returns whether the inputs meet what the model and the guard take for granted.
    fn once(&self, meanings: &mut Meanings, reached: &mut [bool]) -> Result<bool, String> {
        let (scop, program) = (self.model.scop, self.program);
        let mut interpreter = Interpreter::new(program, self.inputs, self.work, reached);
        let passes = |outcome: Result<(), Stop>| match outcome {
            Ok(()) => Ok(true),
            Err(Stop::FellBack) => Ok(false),
            Err(Stop::Fault(fault)) => Err(fault),
        };
        if !passes(interpreter.guard(&program.guard, &mut Memory::default(), meanings))? {
            return Ok(false);
        }
        let Some(expected) = self.model.run(self.inputs, meanings) else { return Ok(false) };
        // The estimate misses a rare iteration that has most of the work.
        interpreter.allow_for((expected.work - self.work).max(0.0));
        // Loops that are fused may have to cross the gap between two parts of an array.
        interpreter.allow_for(self.inputs.farthest(scop) as f64 / CELLS_CROSSED_FOR_AN_OPERATION);
        let mut memory = expected.memory.restarted();
        if !interpreter.allocate()
            || !passes(interpreter.guard(&program.late_guard, &mut memory, meanings))?
        {
            return Ok(false);
        }
        let has_run = passes(interpreter.body(&mut memory, meanings))?;
        let (wanted, what) = match (has_run, expected.takes_an_exit) {
            (true, true) => return Err("the new code misses an exit that the source takes".into()),
            (false, false) => return Err("the new code misspeculates for no reason".into()),
            (true, false) => (&expected.memory, "ends with another value than in the source"),
            (false, true) if scop.stop.is_some() => {
                (&expected.memory, "is not as in the source at a stop")
            }
            (false, true) => {
                (&expected.memory.restarted(), "is changed by a run that misspeculates")
            }
        };
        if let Some((array, address)) =
            memory.first_difference(wanted, |it| model::is_seen(scop, it))
        {
            return Err(format!("{} {what}", self.model.place(array, address, self.inputs)));
        }
        let differs = |&(number, value): &(usize, i64)| interpreter.result(number) != Some(value);
        match expected
            .results
            .iter()
            .find(|result| (has_run || scop.stop.is_some()) && differs(result))
        {
            Some((number, _)) => Err(format!("result {number} of the region {what}")),
            None => Ok(true),
        }
    }
}
