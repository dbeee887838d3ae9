//! A copy of a function that goes through the rest of the host's pipeline, to see what becomes of some
//! of its instructions.

use super::{Analyses, Function, Value, shim};

/// The column that says that an instruction stands for several.
const BUNDLE: u32 = 2;

/// The parts of the pipeline, in their order.
#[derive(Clone, Copy)]
pub enum Part {
    /// Up to the SLP vectorizer, with the loop vectorizer.
    Loops,
    Slp,
    Rest,
}

/// What an instruction of the copy comes from.
#[derive(Clone, Copy)]
pub struct Mark {
    /// Its position among the marked instructions.
    pub number: usize,
    /// Whether it stands for others too.
    pub is_bundle: bool,
}

/// The copy. Dropping it leaves the module as it was.
pub struct Trial<'a> {
    host: &'a Analyses,
    copy: Function,
    last_function: Function,
    last_variable: Option<Value>,
}

impl Trial<'_> {
    pub fn new<'a>(host: &'a Analyses, marked: &[Value]) -> Trial<'a> {
        let (function, raw) = (host.function, marked.iter().map(|it| it.0).collect::<Vec<_>>());
        let (last_function, last_variable) = (function.last_sibling(), function.last_variable());
        let copy = Function(unsafe { shim::lory_trial_start(function.0, raw.as_ptr(), raw.len()) });
        Trial { host, copy, last_function, last_variable }
    }

    pub fn run(&self, part: Part) {
        unsafe {
            shim::lory_trial_run(self.copy.0, self.host.manager, self.host.later, part as u32)
        };
    }

    pub fn instructions(&self) -> impl Iterator<Item = Value> + use<> {
        self.copy.blocks().into_iter().flat_map(|block| block.instructions())
    }

    pub fn mark(&self, instruction: Value) -> Option<Mark> {
        let place = instruction.location().position()?;
        Some(Mark { number: place.line as usize - 1, is_bundle: place.column == BUNDLE })
    }

    pub fn mark_as_bundle(&self, instruction: Value) {
        unsafe { shim::lory_trial_move(instruction.0, BUNDLE) };
    }
}

impl Drop for Trial<'_> {
    fn drop(&mut self) {
        unsafe { shim::lory_trial_end(self.copy.0, self.host.manager) };
        // A vector library's functions stay, with the list that keeps them alive.
        let function = self.host.function;
        if function.last_variable() == self.last_variable {
            while function.last_sibling() != self.last_function
                && function.last_sibling().as_value().users().is_empty()
            {
                function.last_sibling().delete();
            }
        }
    }
}
