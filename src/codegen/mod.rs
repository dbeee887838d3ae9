//! Translates a low-level program to LLVM IR, beside the original and behind its guard.
//!
//! `translate.rs` has one case for each statement and each instruction. It makes no decision about order or
//! storage, and sees no set and no schedule; of the model it knows only the types and opcodes that `lir`
//! shares. The other files are the run-time support that those cases need (threads, scratch, the
//! floating-point environment), and what it takes to keep LLVM from changing roundings or raising flags. For
//! that, `loops.rs` may withhold a loop from LLVM's own vectorizer.
//!
//! Everything is built in blocks that nothing jumps to. `commit` then connects them; until then,
//! dropping the emitter takes the function back to what it was.

mod branches;
mod commit;
mod compute;
mod conversions;
mod division;
mod doacross;
mod expr;
mod float_environment;
mod forks;
mod frame;
mod hiding;
mod hoisting;
mod lead_in;
mod loops;
mod memory;
mod openmp;
mod profile;
mod resumption;
mod runtime;
mod scratch;
mod sections;
mod short_vectors;
mod speculation;
mod stretches;
mod system;
mod threads;
mod translate;
mod verify;
mod versions;

pub use lead_in::Peeling;
pub use openmp::{Backend, Scheduling, Team};
pub use runtime::missing_function;
pub use sections::expand;
pub use short_vectors::fill_registers;
pub use stretches::Stretches;
pub use system::has_scratch;

use crate::detect::Leaf;
use crate::lift::Source;
use crate::lir::{Home, Object, Profile, Program, Stmt, VariableId};
use crate::llvm::{Block, Builder, Context, Function, Location, Metadata, Opcode, Type, Value};
use crate::model::{InputId, SourceId};
use crate::report::GiveUp;
use frame::Frame;
use std::cell::Cell;
use std::collections::HashMap;

/// What no pass between Lory and LLVM's vectorizer does for the new code.
const CLEAN_UP: [&str; 2] = [
    "sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg",
    "loop-mssa(licm),early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg",
];

/// How to emit.
#[derive(Clone, Copy)]
pub struct Style {
    /// Whether the new code gets a function of its own and is cleaned up. Otherwise it stays in
    /// place, exactly as emitted.
    pub polished: bool,
    pub team: Team,
    /// Whether the program reports each time that it enters the new code.
    pub trace: bool,
}

struct Emitter<'a> {
    source: &'a Source,
    program: &'a Program,
    style: Style,
    context: Context,
    builder: Builder,
    /// The function that holds the region, then those being emitted, innermost last.
    frames: Vec<Frame>,
    /// The inputs that are not simply the source's values.
    inputs: HashMap<InputId, Value>,
    /// The program's values so far, and whether the arithmetic in each checked one has overflowed.
    locals: Vec<Option<Value>>,
    overflows: HashMap<usize, Value>,
    /// The address of each buffer in scratch memory, and its size.
    scratch: Vec<(Value, Value)>,
    threads: Option<Value>,
    /// An alias scope for each object that the body touches.
    scopes: Vec<(Object, Metadata)>,
    /// The loads and stores that no independent loop has claimed yet.
    accesses: Vec<Value>,
    /// Whether LLVM's loop vectorizer may take the current loop.
    may_be_vectorized: bool,
    /// Where control goes if the original is to run.
    fallback: Block,
    /// The instruction of the source whose location new instructions get.
    serves: Cell<Option<SourceId>>,
    /// New functions that are to run when the module is loaded, and when it is unloaded.
    constructor: Option<Function>,
    destructor: Option<Function>,
    /// Each PHI that the original may resume from, with its variable and a stand-in for its starting value.
    resumed: Vec<(Value, VariableId, Value)>,
    /// The state of `-lory-verify`, and that of `-lory-profile`.
    walk: Option<verify::Slots>,
    meter: Option<profile::Meter>,
    /// What must go if the emitter is dropped before it commits.
    undo: commit::Undo,
}

/// Replaces the region by `if (guard) program else region`, with an `else if` for each further program. Returns
/// the region's entry and exit as they are now.
pub fn emit(
    source: &Source,
    programs: &[&Program],
    style: Style,
    profile: Option<&Profile>,
    before_commit: impl FnOnce(),
) -> Result<[Block; 2], GiveUp> {
    let function = source.entry.function();
    // This holds of the original as well, so there is nothing to undo.
    for leaf in source.inputs.iter().filter(|it| style.polished && it.value().ty().is_pointer()) {
        function.keep_apart(leaf.value());
    }
    let (context, undo) = (function.context(), commit::Undo::new(function));
    let [start, fallback] =
        ["polly.guard", "polly.fallback"].map(|name| function.append_block(name));
    let mut emitter = Emitter {
        source,
        program: programs[0],
        style,
        context,
        builder: Builder::new(context),
        frames: vec![Frame::new(function)],
        inputs: HashMap::new(),
        locals: vec![None; programs[0].declarations.locals.len()],
        overflows: HashMap::new(),
        scratch: Vec::new(),
        threads: None,
        scopes: Vec::new(),
        accesses: Vec::new(),
        may_be_vectorized: false,
        fallback,
        serves: Cell::default(),
        constructor: None,
        destructor: None,
        resumed: Vec::new(),
        walk: None,
        meter: None,
        undo,
    };
    emitter.builder.go_to(start);
    emitter.frame_mut().start = Some(start);
    emitter.locate(Location::NONE);
    let failed =
        profile.map_or(fallback, |profile| emitter.start_meter(profile, programs, fallback));
    let mut starts = emitter.prepare_inputs(programs);
    starts.extend(emitter.prepare_resumption());
    let verifiers = emitter.in_turn(programs, failed, fallback);
    let mut results = Vec::new();
    if verifiers.is_empty() {
        emitter.count_new_run();
        results = emitter.results();
        if style.polished && emitter.resumed.is_empty() {
            emitter.confine_slots(start, fallback);
        }
    }
    for &created in &emitter.undo.functions {
        fill_registers(created);
        created.verify().map_err(|fault| {
            GiveUp::Bug(format!(
                "invalid IR: {}",
                fault.lines().take(2).collect::<Vec<_>>().join(" ")
            ))
        })?;
    }
    if style.polished {
        for &created in &emitter.undo.functions {
            created.run_passes(CLEAN_UP[0]);
            emitter.tie_down(created);
            created.run_passes(CLEAN_UP[1]);
        }
    }
    log::debug!(
        "emitted {} instructions",
        emitter
            .undo
            .functions
            .iter()
            .flat_map(|created| created.blocks())
            .flat_map(Block::instructions)
            .count()
    );
    before_commit();
    Ok(emitter.commit(start, fallback, &starts, &results, &verifiers))
}

impl Emitter<'_> {
    fn original(&self) -> Function {
        self.frames[0].function
    }

    fn long(&self) -> Type {
        self.context.integer(64)
    }

    fn new_block(&self, name: &str) -> Block {
        self.frame().function.append_block(name)
    }

    /// Continues in a new block that nothing leads to yet.
    fn start_block(&self, name: &str) -> Block {
        let block = self.new_block(name);
        self.builder.go_to(block);
        block
    }

    /// Continues in a new block that the current one jumps to.
    fn continue_in(&self, name: &str) -> Block {
        let block = self.new_block(name);
        self.builder.jump(block);
        self.builder.go_to(block);
        block
    }

    /// Continues in `block`, placed after all the others.
    fn resume_in(&self, block: Block) {
        let last = block.function().last_block();
        if last != block {
            block.move_after(last);
        }
        self.builder.go_to(block);
    }

    /// Gives the instructions that follow a location in the source; by default, the nest's.
    fn locate(&self, location: Location) {
        self.serves.set(None);
        let (location, function) = (location.or(self.source.location), self.frame().function);
        self.builder.locate(if function == self.original() && location != Location::NONE {
            location
        } else {
            function.relocate(location)
        });
    }

    /// Gives the instructions that follow the location of one of the source's.
    fn serve(&self, source: Option<SourceId>) {
        if self.serves.get() != source {
            self.locate(
                source.map_or(Location::NONE, |id| self.source.instructions[id.0].location()),
            );
            self.serves.set(source);
        }
    }

    fn input(&self, input: InputId) -> Value {
        self.inputs.get(&input).copied().unwrap_or_else(|| match self.source.inputs[input.0] {
            Leaf::Outside(value) => value,
            _ => panic!("input {} is used before the guard computes it", input.0),
        })
    }

    /// Freezes the inputs that the code branches on. Returns the entry block's PHIs whose starting values
    /// are inputs, each with a stand-in for that value.
    fn prepare_inputs(&mut self, programs: &[&Program]) -> Vec<(Value, Value)> {
        let mut starts = Vec::new();
        for (number, &leaf) in self.source.inputs.iter().enumerate() {
            if let Leaf::Start(phi) = leaf {
                let stand_in = self.builder.freeze(phi.ty().poison());
                self.inputs.insert(InputId(number), stand_in);
                starts.push((phi, stand_in));
            }
        }
        for &input in programs.iter().flat_map(|it| &it.steering) {
            let Leaf::Outside(_) = self.source.inputs[input.0] else { continue };
            let value = self.input(input);
            if !value.is(Opcode::LLVMFreeze) && (value.is_undefined() || value.owner().is_some()) {
                self.inputs.insert(
                    input,
                    self.builder.freeze(value).named(&format!("{}.fr", value.name())),
                );
            }
        }
        starts
    }

    /// Emits statements that go to `fallback` if the original is to run.
    fn falling_back_to(&mut self, fallback: Block, code: &[Stmt]) {
        self.fallback = fallback;
        self.all(code);
    }

    /// Goes to `fallback` unless `condition` holds.
    fn require(&mut self, condition: Value, fallback: Block, name: &str) {
        let next = self.new_block(name);
        self.builder.branch(condition, next, fallback);
        self.builder.go_to(next);
    }

    /// Emits the body with its scratch and the late guard. Returns whether it ran.
    fn body(&mut self) -> Value {
        let (boolean, program) = (self.context.integer(1), self.program);
        self.frame_mut().start = Some(self.continue_in("polly.body"));
        let speculation = program.body.iter().rposition(|it| matches!(it, Stmt::Speculate { .. }));
        let (speculative, certain) = program.body.split_at(speculation.map_or(0, |at| at + 1));
        let run = |this: &mut Self| {
            this.trace("ran");
            this.all(certain);
        };
        if !program.may_fail_late() {
            run(self);
            return boolean.constant(1);
        }
        let [failed, end] = ["polly.failed", "polly.end"].map(|name| self.new_block(name));
        let slot = program.scratch().next().map(|_| self.claim_scratch(failed));
        self.falling_back_to(failed, &program.late_guard);
        self.falling_back_to(failed, speculative);
        run(self);
        let outcomes = [(self.builder.block(), boolean.constant(1)), (failed, boolean.zero())];
        self.builder.jump(end);
        self.resume_in(failed);
        self.builder.jump(end);
        self.resume_in(end);
        let ran = self.builder.phi(boolean, &outcomes);
        slot.into_iter().for_each(|slot| self.release_scratch(slot));
        ran
    }

    /// Emits the program as a function, so that it is optimized apart from the original and costs
    /// the original's callers no registers or stack.
    fn outlined_body(&mut self) -> Value {
        let name = format!("{}.lory", self.original().name());
        let (function, context) =
            self.outline(&name, self.context.integer(1), "lory.context", |this| Some(this.body()));
        self.builder.call(function, &[context])
    }

    /// The values that the code after the region needs, by their numbers.
    fn results(&mut self) -> Vec<Value> {
        (0..self.source.outputs.len())
            .map(|number| self.get(self.result_variable(number)))
            .collect()
    }

    fn result_variable(&self, number: usize) -> VariableId {
        let mut variables = self.program.declarations.variables.iter();
        VariableId(
            variables
                .position(|it| it.home == Home::Result(number))
                .expect("every result has a variable"),
        )
    }
}
