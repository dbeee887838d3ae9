//! The functions that code is emitted into: their stack slots, and what one takes from another.

use super::Emitter;
use super::pipeline::Stage;
use crate::detect::DONE;
use crate::llvm::{Architecture, Block, Builder, Function, Location, Opcode, Type, Value};
use crate::model::{ArrayId, Storage};
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

/// Built-in attributes that say how code must be compiled, not what it does.
const INHERITED: [&str; 16] = [
    "uwtable",
    "ssp",
    "sspreq",
    "sspstrong",
    "noredzone",
    "null_pointer_is_valid",
    "vscale_range",
    "mustprogress",
    "alignstack",
    "safestack",
    "shadowcallstack",
    "speculative_load_hardening",
    "fn_ret_thunk_extern",
    "noprofile",
    "nosanitize_coverage",
    "disable_sanitizer_instrumentation",
];

/// String attributes that say what a function is to its callers, not how it must be compiled.
const NOT_INHERITED: [&str; 5] =
    ["alloc-family", "cmse_nonsecure_entry", "dontcall-error", "dontcall-warn", "wasm-export-name"];

/// A function that is being emitted into.
pub struct Frame {
    pub function: Function,
    /// Whether several threads run it at once.
    pub is_threaded: bool,
    slots: HashMap<ArrayId, Value>,
    pub variables: HashMap<String, Value>,
    /// The slots of the cells that jams hold, by row and vector.
    pub held: HashMap<(ArrayId, i64, i64), Value>,
    /// The block that each run of the region, or of a thread, starts in.
    pub start: Option<Block>,
    /// Set in the iteration of a pipeline.
    pub stage: Option<Stage>,
    /// The slot that says whether a check has failed.
    pub spoiled: Option<Value>,
    pub hidden_zero: OnceCell<Value>,
}

impl Frame {
    pub fn new(function: Function) -> Frame {
        Frame {
            function,
            is_threaded: false,
            slots: HashMap::new(),
            variables: HashMap::new(),
            held: HashMap::new(),
            start: None,
            stage: None,
            spoiled: None,
            hidden_zero: OnceCell::new(),
        }
    }
}

/// The global variables that some of the pointers are computed from.
fn variables_behind(pointers: impl IntoIterator<Item = Value>) -> HashSet<Value> {
    let (mut waiting, mut seen): (Vec<Value>, _) = (pointers.into_iter().collect(), HashSet::new());
    while let Some(value) = waiting.pop() {
        let is_derived = value.opcode().is_some() && !value.is(Opcode::LLVMLoad);
        if value.ty().is_pointer() && seen.insert(value) && is_derived {
            waiting.extend(value.operands());
        }
    }
    seen.retain(|value| value.is_global_variable() && !value.is_thread_local());
    seen
}

impl Emitter<'_> {
    pub(super) fn frame(&self) -> &Frame {
        self.frames.last().expect("the original function has a frame")
    }

    pub(super) fn frame_mut(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the original function has a frame")
    }

    fn alloca_in(&mut self, level: usize, ty: Type, name: &str) -> Value {
        let slot = Builder::at_start(self.frames[level].function.entry()).alloca(ty, name);
        if level == 0 {
            self.undo.slots.push(slot);
        }
        slot
    }

    /// A stack slot of the current function.
    pub(super) fn alloca(&mut self, ty: Type, name: &str) -> Value {
        self.alloca_in(self.frames.len() - 1, ty, name)
    }

    /// Tells LLVM that the region's slots in the original function are in use only from the `guard` to
    /// here or to the `fallback`, so that any number of regions share their stack space.
    pub(super) fn confine_slots(&self, guard: Block, fallback: Block) {
        let [opening, failing] = [guard, fallback].map(Builder::at_start);
        for &slot in &self.undo.slots {
            for (builder, marker) in
                [(&opening, "start"), (&failing, "end"), (&self.builder, "end")]
            {
                builder.intrinsic(&format!("lifetime.{marker}"), &[slot.ty()], &[slot]);
            }
        }
    }

    /// Lets the current function use vectors of this type without splitting them.
    pub(super) fn allow_vectors(&self, ty: Type) {
        let function = self.frame().function;
        if let Some(known) =
            function.setting("min-legal-vector-width").and_then(|bits| bits.parse::<u64>().ok())
        {
            function
                .set("min-legal-vector-width", &known.max(8 * function.size_of(ty)).to_string());
        }
    }

    /// Gives the current function a variable, unless it has it.
    pub(super) fn declare(&mut self, name: &str) {
        if !self.frame().variables.contains_key(name) {
            let slot = self.alloca(self.long(), name);
            self.frame().start.into_iter().for_each(|start| {
                _ = Builder::at_start(start).store(self.long().constant(i64::MIN), slot)
            });
            self.frame_mut().variables.insert(name.into(), slot);
        }
    }

    /// The stack slot of an array of rank 0, in the innermost function that sees all its uses.
    pub(super) fn slot(&mut self, array: ArrayId) -> Value {
        let (level, name) = match &self.scop[array].storage {
            Storage::Temporary { slot, private: true, .. } => (self.frames.len() - 1, &slot[..]),
            Storage::Temporary { slot, .. } => {
                (self.frames.iter().rposition(|frame| !frame.is_threaded).unwrap_or(0), &slot[..])
            }
            _ => (0, "polly.result"),
        };
        if let Some(&slot) = self.frames[level].slots.get(&array) {
            return slot;
        }
        let slot = self.alloca_in(level, self.source.types[self.scop[array].element.id], name);
        self.frames[level].slots.insert(array, slot);
        slot
    }

    /// Emits `body` as a new function, and goes on where it was.
    pub(super) fn emit_function(
        &mut self,
        name: &str,
        ty: Type,
        body: impl FnOnce(&mut Self) -> Option<Value>,
    ) -> Function {
        let caller = self.builder.block();
        let function = self.original().new_sibling(name, ty, &INHERITED);
        self.undo.functions.push(function);
        ["noinline", "nounwind"].into_iter().for_each(|attribute| function.add(attribute));
        NOT_INHERITED.into_iter().for_each(|key| function.unset(key));
        function.set(DONE, "");
        if function.has_feature("+outline-atomics") {
            // These would be calls into the compiler's library.
            let features = function.setting("target-features").unwrap_or_default();
            function.set("target-features", &features.replace("+outline-", "-outline-"));
        }
        self.frames.push(Frame::new(function));
        self.start_block("entry");
        self.locate(Location::NONE);
        let returned = body(self);
        self.builder.ret(returned);
        self.frames.pop();
        self.builder.go_to(caller);
        self.locate(Location::NONE);
        function
    }

    /// Emits `body` as a function that serves the whole module. It may run on a processor that the
    /// original is never called on, or after the original's section is gone.
    pub(super) fn emit_module_function(
        &mut self,
        name: &str,
        body: impl FnOnce(&mut Self),
    ) -> Function {
        let function = self.emit_function(name, self.context.void().function(&[]), |this| {
            body(this);
            None
        });
        function.clear_section();
        let features = match function.architecture() {
            Architecture::X86 | Architecture::X86_64 => "",
            Architecture::AArch64 => "-outline-atomics",
            _ => return function,
        };
        function.unset("target-cpu");
        function.set("target-features", features);
        function
    }

    /// Emits `body` as a function that takes one pointer. Returns it, and a structure in the current
    /// function that holds just the values of the enclosing functions that `body` used.
    pub(super) fn outline(
        &mut self,
        name: &str,
        result: Type,
        context_name: &str,
        body: impl FnOnce(&mut Self) -> Option<Value>,
    ) -> (Function, Value) {
        let function = self.emit_function(name, result.function(&[self.context.pointer()]), body);

        let instructions = function.blocks().into_iter().flat_map(|block| block.instructions());
        let operands =
            instructions.flat_map(|user| (0..user.operand_count()).map(move |at| (user, at)));
        let (mut foreign, others): (Vec<(Value, usize)>, Vec<_>) =
            operands.partition(|&(user, at)| {
                let operand = user.operand(at);
                operand.owner().is_some_and(|owner| owner != function)
                    || operand.is_thread_local()
                        && user.intrinsic().as_deref() != Some("threadlocal.address")
            });
        // LLVM still believes that no pointer in memory leads to a `static` array that none led to
        // before. So if one pointer into such an array comes through the structure, all must.
        let exposed = variables_behind(foreign.iter().map(|&(user, at)| user.operand(at)));
        foreign.extend(others.into_iter().filter(|&(user, at)| {
            let operand = user.operand(at);
            !exposed.is_empty()
                && operand.owner().is_none()
                && !variables_behind([operand]).is_disjoint(&exposed)
        }));
        let mut captured: Vec<Value> = Vec::new();
        for value in foreign.iter().map(|&(user, at)| user.operand(at)) {
            if !captured.contains(&value) {
                captured.push(value);
            }
        }
        let structure =
            self.context.structure(&captured.iter().map(|value| value.ty()).collect::<Vec<_>>());
        let context = self.alloca(structure, context_name);
        let (inside, argument) = (Builder::at_start(function.entry()), function.arguments()[0]);
        for (field, &value) in captured.iter().enumerate() {
            self.builder.store(value, self.builder.field(structure, context, field));
            let copy = inside
                .load(value.ty(), inside.field(structure, argument, field))
                .named(&value.name());
            foreign
                .iter()
                .filter(|&&(user, at)| user.operand(at) == value)
                .for_each(|&(user, at)| user.set_operand(at, copy));
        }
        (function, context)
    }
}
