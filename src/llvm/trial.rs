//! A copy of a function that goes through the rest of the host's pipeline, to see what becomes of some
//! of its instructions.

use super::{Analyses, Function, Value, shim};

const FLAG: &str = "lory.flag";

/// The parts of the pipeline, in their order.
#[derive(Clone, Copy)]
pub enum Part {
    /// Up to the SLP vectorizer, with the loop vectorizer.
    Loops,
    Slp,
    Unrolling,
    /// From the hoisting of invariants on. A hoisted instruction loses its mark.
    Rest,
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

    pub fn function(&self) -> Function {
        self.copy
    }

    pub fn instructions(&self) -> impl Iterator<Item = Value> + use<> {
        self.copy.blocks().into_iter().flat_map(|block| block.instructions())
    }

    /// The position among the marked instructions of the one that an instruction of the copy comes from.
    pub fn mark(&self, instruction: Value) -> Option<usize> {
        Some(instruction.location().position()?.line as usize - 1)
    }

    /// Gives an instruction that has a mark another.
    pub fn set_mark(&self, instruction: Value, mark: usize) {
        unsafe { shim::lory_trial_move(instruction.0, mark as u32 + 1) };
    }

    /// Repeats an instruction's mark as an alias scope. A bundle of the SLP vectorizer gets the mark of just one
    /// of its members, but the scopes of all.
    pub fn tag(&self, instruction: Value) {
        let context = self.copy.context();
        let domain = context.node(&[context.string("trial")]);
        let scope = |mark: usize| context.node(&[context.string(&mark.to_string()), domain]);
        let scopes: Vec<_> = self.mark(instruction).map(scope).into_iter().collect();
        instruction.attach("alias.scope", context.node(&scopes));
    }

    /// Sets a flag that an instruction keeps when it is hoisted.
    pub fn flag(&self, instruction: Value) {
        let context = self.copy.context();
        instruction.attach("annotation", context.node(&[context.string(FLAG)]));
    }

    pub fn is_flagged(&self, instruction: Value) -> bool {
        let context = self.copy.context();
        let name = instruction.metadata("annotation").and_then(|it| context.property_name(it));
        name.is_some_and(|it| it == FLAG)
    }

    /// The marks of the tagged instructions that one stands for.
    pub fn tags(&self, instruction: Value) -> Vec<usize> {
        let context = self.copy.context();
        let scopes = instruction.metadata("alias.scope").map(|all| context.operands(all));
        let mark = |scope| context.property_name(scope)?.parse().ok();
        scopes.into_iter().flatten().filter_map(mark).collect()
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
