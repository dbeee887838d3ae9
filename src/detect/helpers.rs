//! What the calls that LLVM has left in a nest do, as far as their callees' bodies show.
//!
//! A helper can stay a call in the new code if it touches only what its arguments and the globals that it
//! names lead to. A call through a pointer can if the guard finds one of the module's pure functions there.

use super::effects::{Effect, Errno, effect, errno_of};
use super::graph::{BlockId, Graph};
use crate::limits::{
    MAX_CALLEES, MAX_CANDIDATE_CALLEES, MAX_HELPER_DEPTH, MAX_HELPER_INSTRUCTIONS, MAX_WEB,
};
use crate::llvm::{Analyses, Function, Opcode::*, Value};
use crate::model::Class;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

/// The memory that a call may touch through one pointer.
#[derive(Clone, Copy, PartialEq)]
pub struct Touch {
    pub pointer: Value,
    pub is_written: bool,
    pub length: Length,
}

/// How far that goes, from the pointer on.
#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Bytes(i64),
    /// As many bytes as this operand says.
    Operand(Value),
    /// It may lie anywhere in the object, also before the pointer.
    Unknown,
}

/// All that a call does, beside computing its result.
#[derive(Clone, Default)]
pub struct Summary {
    pub touches: Vec<Touch>,
    pub sets_errno: bool,
    /// For a call through a pointer, the functions that this holds for.
    pub callees: Vec<Function>,
}

impl Summary {
    pub fn effect(&self) -> Effect {
        match (self.touches.is_empty(), self.sets_errno) {
            (_, true) => Effect::Math(Errno::Either),
            (true, false) => Effect::Compute(Class::Slow),
            (false, false) => Effect::Compute(Class::Touches),
        }
    }

    /// Adds what a function's body does through a pointer, unless that may lead anywhere.
    fn add(&mut self, touch: Touch, function: Function) -> Option<()> {
        let (pointer, offset) = object_of(touch.pointer, function)?;
        if pointer.is(LLVMAlloca) || pointer.is_constant_global() {
            return Some(());
        }
        let length = match (touch.length, offset) {
            (Length::Bytes(bytes), Some(offset @ 0..)) => Length::Bytes(offset.checked_add(bytes)?),
            _ => Length::Unknown,
        };
        match self.touches.iter_mut().find(|known| known.pointer == pointer) {
            Some(known) => {
                known.is_written |= touch.is_written;
                known.length = match (known.length, length) {
                    (Length::Bytes(one), Length::Bytes(other)) => Length::Bytes(one.max(other)),
                    _ => Length::Unknown,
                };
            }
            None => self.touches.push(Touch { pointer, length, ..touch }),
        }
        Some(())
    }
}

/// The argument, global or local that a pointer leads into, and the offset in that if it is a constant.
fn object_of(pointer: Value, function: Function) -> Option<(Value, Option<i64>)> {
    let (mut web, mut objects, mut offset) = (vec![pointer], Vec::new(), Some(0_i64));
    let mut next = 0;
    while let Some(&member) = web.get(next) {
        next = Some(next + 1).filter(|&count| count <= MAX_WEB)?;
        let sources = match member.opcode() {
            Some(LLVMGetElementPtr) => {
                let step = member.offsets(function).filter(|it| it.0.is_empty());
                offset = offset.zip(step).and_then(|(so_far, step)| so_far.checked_add(step.1));
                vec![member.operand(0)]
            }
            Some(LLVMPHI | LLVMSelect) => {
                offset = None;
                member.operands().into_iter().filter(|it| it.ty().is_pointer()).collect()
            }
            _ => (objects.push(member), Vec::new()).1,
        };
        for source in sources {
            web.extend((!web.contains(&source)).then_some(source));
        }
    }
    let is_named = |it: Value| it.is_global_variable() && !it.is_thread_local();
    match objects[..] {
        [it] if it.is(LLVMAlloca) || is_named(it) || function.arguments().contains(&it) => {
            Some((it, offset))
        }
        _ => None,
    }
}

/// What a `memset`, `memcpy`, `memmove` or `memcmp` touches.
pub fn of_block_operation(call: Value) -> Summary {
    let count = call.operand(2);
    let length =
        count.constant().filter(|&it| it >= 0).map_or(Length::Operand(count), Length::Bytes);
    let touch = |at: usize| {
        let (pointer, is_written) = (call.operand(at), at == 0 && call.intrinsic().is_some());
        pointer.ty().is_pointer().then_some(Touch { pointer, is_written, length })
    };
    Summary { touches: (0..2).filter_map(touch).collect(), ..Summary::default() }
}

/// What an instruction reads or writes; a destination comes first.
pub fn touches(instruction: Value, effect: Effect, summary: Option<&Summary>) -> Vec<Touch> {
    let access = |at: usize, moved: Value| {
        let function = instruction.owner().expect("it is an instruction");
        let length = Length::Bytes(function.store_size(moved.ty()) as i64);
        vec![Touch { pointer: instruction.operand(at), is_written: at == 1, length }]
    };
    match effect {
        Effect::Load => access(0, instruction),
        Effect::Store => access(1, instruction.operand(0)),
        Effect::Fill | Effect::Copy => of_block_operation(instruction).touches,
        _ => summary.map_or(Vec::new(), |summary| summary.touches.clone()),
    }
}

/// Whether some part of a function has no way to a return, as in a handler that halts.
fn may_halt(function: Function) -> bool {
    let graph = Graph::new(function);
    let mut returning: Vec<BlockId> =
        (0..graph.blocks.len()).filter(|&block| graph.successors[block].is_empty()).collect();
    let mut seen: HashSet<BlockId> = returning.iter().copied().collect();
    while let Some(block) = returning.pop() {
        returning.extend(graph.predecessors[block].iter().filter(|&&from| seen.insert(from)));
    }
    seen.len() < graph.blocks.len()
}

fn can_be_repeated(call: Value) -> bool {
    call.is(LLVMCall)
        && !call.has_operand_bundles()
        && !["convergent", "noduplicate", "strictfp"].iter().any(|name| call.call_has(name))
        && !call.uses_swift_error()
        && call.operands().iter().all(|argument| argument.ty().has_fixed_size())
        && (call.ty().is_void() || call.ty().has_fixed_size())
}

/// What is known of each function that has been met so many calls deep.
#[derive(Default)]
pub struct Helpers(RefCell<HashMap<(Function, u32), Option<Summary>>>);

impl Helpers {
    /// What a function does, in terms of its own arguments.
    fn of_function(&self, function: Function, host: &Analyses, depth: u32) -> Option<Summary> {
        let known = self.0.borrow().get(&(function, depth)).cloned();
        known.unwrap_or_else(|| {
            let summary = self.of_body(function, host, depth);
            self.0.borrow_mut().insert((function, depth), summary.clone());
            summary
        })
    }

    fn of_body(&self, function: Function, host: &Analyses, depth: u32) -> Option<Summary> {
        let is_plain = depth < MAX_HELPER_DEPTH && function.has_final_body();
        let all = is_plain.then(|| function.blocks())?.into_iter().flat_map(|it| it.instructions());
        let body: Vec<Value> = all.take(MAX_HELPER_INSTRUCTIONS).collect();
        (body.len() < MAX_HELPER_INSTRUCTIONS && !may_halt(function)).then_some(())?;
        let mut summary = Summary::default();
        for instruction in body.into_iter().filter(|it| !it.is(LLVMRet) && !it.is(LLVMAlloca)) {
            // A worker thread does not share the x87's rounding mode.
            (!instruction.ty().scalar().is_long_float()).then_some(())?;
            let own = match effect(instruction, host) {
                Ok(effect @ (Effect::Load | Effect::Store | Effect::Fill | Effect::Copy)) => {
                    Summary { touches: touches(instruction, effect, None), ..Summary::default() }
                }
                Ok(Effect::Math(_)) => Summary { sets_errno: true, ..Summary::default() },
                Ok(Effect::Allocate | Effect::Release | Effect::Compute(Class::ThreadBound)) => {
                    return None;
                }
                Ok(Effect::Control | Effect::Hint | Effect::Compute(_)) => continue,
                Err(_) => self.of_call(instruction, host, depth + 1)?,
            };
            summary.sets_errno |= own.sets_errno;
            own.touches.into_iter().try_for_each(|touch| summary.add(touch, function))?;
        }
        Some(summary)
    }

    /// What a direct call does, if its callee shows that.
    pub fn of_call(&self, call: Value, host: &Analyses, depth: u32) -> Option<Summary> {
        let callee = call.callee().filter(|_| can_be_repeated(call))?;
        if ["memcmp", "bcmp"].iter().any(|name| call.calls_library(name)) {
            return Some(of_block_operation(call));
        }
        let (parameters, mut summary) =
            (callee.arguments(), self.of_function(callee, host, depth)?);
        (parameters.len() == call.operands().len() && !call.call_has_copied_argument())
            .then_some(())?;
        for touch in &mut summary.touches {
            let position = parameters.iter().position(|&it| it == touch.pointer);
            touch.pointer = position.map_or(touch.pointer, |at| call.operand(at));
        }
        // LLVM keeps a call with no use and no effect only since it may not return.
        let has_effect = summary.sets_errno || summary.touches.iter().any(|it| it.is_written);
        (has_effect || !call.users().is_empty()).then_some(summary)
    }

    /// What a call through a pointer does if that leads to one of the module's pure functions.
    pub fn of_callback(&self, call: Value, host: &Analyses) -> Option<Summary> {
        let is_plain = can_be_repeated(call) && !call.call_has_copied_argument();
        (is_plain && call.called().owner().is_some() && !call.users().is_empty()).then_some(())?;
        let candidates = host.function.possible_callees(call);
        (candidates.len() <= MAX_CANDIDATE_CALLEES).then_some(())?;
        let mut summary = Summary::default();
        for callee in candidates {
            let name = callee.name();
            let is_math = !callee.has_final_body()
                && errno_of(&name).is_some()
                && host.has_library_function(&name);
            let own = is_math.then(|| Summary { sets_errno: true, ..Summary::default() });
            let own = own.or_else(|| self.of_function(callee, host, 0));
            if let Some(own) = own.filter(|it| it.touches.is_empty()) {
                summary.sets_errno |= own.sets_errno;
                summary.callees.push(callee);
            }
        }
        (1..=MAX_CALLEES).contains(&summary.callees.len()).then_some(summary)
    }
}
