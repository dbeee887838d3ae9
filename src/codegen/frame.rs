//! The functions that code is emitted into: their stack slots, and what one takes from another.

use super::Emitter;
use super::doacross::Stage;
use crate::detect::DONE;
use crate::lir::{self, BufferId, Home, Space, VariableId};
use crate::llvm::{Architecture, Block, Builder, Function, Location, Opcode, Type, Value};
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
    pub slots: HashMap<VariableId, Value>,
    pub stack_buffers: HashMap<BufferId, Value>,
    /// The bytes of the widest vector that it may use without splitting, as far as Lory has said.
    vector_bytes: u32,
    /// The block that each run of the region, or of a thread, starts in.
    pub start: Option<Block>,
    /// Set in the iteration of a doacross loop.
    pub stage: Option<Stage>,
    /// The slot that says whether its thread has misspeculated.
    pub misspeculated: Option<Value>,
    pub hidden_zero: OnceCell<Value>,
    /// Where the loads and stores of idle lanes go.
    pub spare: Option<Value>,
}

impl Frame {
    pub fn new(function: Function) -> Frame {
        Frame {
            function,
            is_threaded: false,
            slots: HashMap::new(),
            stack_buffers: HashMap::new(),
            vector_bytes: 0,
            spare: None,
            start: None,
            stage: None,
            misspeculated: None,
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
            opening.start_lifetime(slot);
            [&failing, &self.builder].into_iter().for_each(|builder| builder.end_lifetime(slot));
        }
    }

    /// Lets the current function use vectors of this type without splitting them.
    pub(super) fn allow_vectors(&mut self, ty: lir::Type) {
        const WIDTH: &str = "min-legal-vector-width";
        let frame = self.frame_mut();
        if ty.is_vector() && ty.bytes() > frame.vector_bytes {
            frame.vector_bytes = ty.bytes();
            if let Some(known) =
                frame.function.setting(WIDTH).and_then(|bits| bits.parse::<u32>().ok())
            {
                frame.function.set(WIDTH, &known.max(8 * ty.bytes()).to_string());
            }
        }
    }

    /// The stack slot of a variable, in the innermost function that sees all its uses.
    pub(super) fn slot(&mut self, id: VariableId) -> Value {
        let variable = &self.program.declarations.variables[id.0];
        let level = match variable.home {
            Home::Thread => self.frames.len() - 1,
            Home::Shared => self.frames.iter().rposition(|frame| !frame.is_threaded).unwrap_or(0),
            Home::Result(_) => 0,
        };
        if let Some(&slot) = self.frames[level].slots.get(&id) {
            return slot;
        }
        let ty = self.ty(variable.ty);
        let slot = self.alloca_in(level, ty, &variable.name);
        if let Some((value, start)) = variable.start.zip(self.frames[level].start) {
            Builder::at_start(start).store(ty.constant(value), slot);
        }
        self.frames[level].slots.insert(id, slot);
        slot
    }

    pub(super) fn get(&mut self, id: VariableId) -> Value {
        let (slot, ty) = (self.slot(id), self.ty(self.program.declarations.variables[id.0].ty));
        self.builder.load(ty, slot).named(&format!("{}.reload", slot.name()))
    }

    pub(super) fn allocate_on_stack(&mut self, id: BufferId) -> Value {
        let buffer = &self.program.declarations.buffers[id.0];
        let Space::Stack(ty, count) = buffer.space else { unreachable!("it is on the stack") };
        let known = self.frame().stack_buffers.get(&id).copied();
        let start =
            known.unwrap_or_else(|| self.alloca(self.ty(ty).array(count.into()), &buffer.name));
        *self.frame_mut().stack_buffers.entry(id).or_insert(start)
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
