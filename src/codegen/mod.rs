//! Emits a lowered program as IR, beside the original and behind its guard. Makes no decision about
//! order or storage, and never calls isl.
//!
//! Everything is built in blocks that nothing jumps to. `commit` then connects them; until then,
//! dropping the emitter takes the function back to what it was.

mod batches;
mod branches;
mod cells;
mod checks;
mod column;
mod commit;
mod compute;
mod expr;
mod float_environment;
mod forks;
mod frame;
mod guard;
mod hoisting;
mod lanes;
mod loops;
mod openmp;
mod packing;
mod pipeline;
mod profile;
mod ranges;
mod registers;
mod runtime;
mod scratch;
mod statement;
mod system;
mod threads;
mod verify;

pub use openmp::{Backend, Scheduling, Team};
pub use runtime::missing_function;
pub use system::has_scratch;

use crate::kernel::{self, Program, Step};
use crate::lift::Source;
use crate::llvm::{Block, Builder, Context, Function, Location, Metadata, Type, Value};
use crate::model::{ArrayId, InputId, Scop, Site, Storage};
use crate::report::GiveUp;
use frame::Frame;
use std::cell::RefCell;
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
    scop: &'a Scop,
    source: &'a Source,
    program: &'a Program,
    /// The program's, or its inspector's while that is emitted.
    offsets: &'a HashMap<Site, kernel::Address>,
    style: Style,
    context: Context,
    builder: Builder,
    /// The function that holds the region, then those being emitted, innermost last.
    frames: Vec<Frame>,
    inputs: HashMap<InputId, Value>,
    /// Counters and the guard's definitions.
    names: HashMap<String, Value>,
    /// The address of each buffer, and its size.
    scratch: Vec<(Value, Value)>,
    threads: Option<Value>,
    /// An alias scope for each array, then for each buffer, then for the tables.
    scopes: Vec<Metadata>,
    /// The access group of the vector loop being emitted.
    group: Option<Metadata>,
    /// Set while the guard is emitted: whether its arithmetic has overflowed.
    overflowed: Option<Value>,
    /// The block of a jam that is being emitted.
    jam: Option<&'a kernel::Block>,
    /// Whether few of its steps here have all lanes, so that those need no code of their own.
    is_on_ramp: bool,
    activity: RefCell<Option<compute::Activity>>,
    /// Whether LLVM may vectorize the loop being emitted.
    is_in_vector_loop: bool,
    batch: Option<batches::Running<'a>>,
    /// New functions that are to run when the module is loaded, and when it is unloaded.
    constructor: Option<Function>,
    destructor: Option<Function>,
    /// While the guard scans a set: the steps for each point, and where they go if one fails.
    visit: Option<(&'a [Step], Block)>,
    /// While the inspector is emitted: where it goes if a test fails.
    inspector: Option<(&'a kernel::Inspector, Block)>,
    /// While a verifier walks over the cells of a store.
    watch: Option<(&'a kernel::Watch, verify::Slots)>,
    meter: Option<profile::Meter>,
    /// What must go if the emitter is dropped before it commits.
    undo: commit::Undo,
}

/// Replaces the region by `if (guard) program else region`. Returns the region's entry and exit as
/// they are now.
pub fn emit(
    scop: &Scop,
    source: &Source,
    program: &Program,
    style: Style,
    profile: Option<&kernel::Profile>,
    before_commit: impl FnOnce(),
) -> Result<[Block; 2], GiveUp> {
    let function = source.entry.function();
    let context = function.context();
    let mut emitter = Emitter {
        scop,
        source,
        program,
        offsets: &program.offsets,
        inspector: None,
        style,
        context,
        builder: Builder::new(context),
        frames: vec![Frame::new(function)],
        inputs: HashMap::new(),
        names: HashMap::new(),
        scratch: Vec::new(),
        threads: None,
        scopes: Vec::new(),
        group: None,
        overflowed: None,
        visit: None,
        watch: None,
        jam: None,
        is_on_ramp: false,
        activity: RefCell::default(),
        is_in_vector_loop: false,
        batch: None,
        meter: None,
        constructor: None,
        destructor: None,
        undo: commit::Undo::new(function),
    };
    let start = emitter.start_block("polly.guard");
    emitter.frame_mut().start = Some(start);
    emitter.locate(Location::NONE);
    let fallback = function.append_block("polly.fallback");
    let failed = profile.map_or(fallback, |profile| emitter.start_meter(profile, fallback));
    let starts = emitter.guard(failed);
    emitter.blame(None);
    let verifier =
        program.watches.as_ref().map(|watches| emitter.start_verifying(watches, fallback));
    emitter.declare_scopes();
    let ran = if style.polished { emitter.outlined_body() } else { emitter.body() };
    let results = match verifier {
        Some(verifier) => {
            emitter.undo_run(verifier, ran);
            Vec::new()
        }
        None => {
            emitter.require(ran, failed, "polly.exiting");
            emitter.count_new_run();
            let results = emitter.results();
            if style.polished {
                emitter.confine_slots(start, fallback);
            }
            results
        }
    };
    for &created in &emitter.undo.functions {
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
    Ok(emitter.commit(start, fallback, &starts, &results, verifier))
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
        let (location, function) = (location.or(self.source.location), self.frame().function);
        self.builder.locate(if function == self.original() && location != Location::NONE {
            location
        } else {
            function.relocate(location)
        });
    }

    /// Emits the program with its scratch and the rest of its guard. Returns whether it ran.
    fn body(&mut self) -> Value {
        let (boolean, program) = (self.context.integer(1), self.program);
        self.frame_mut().start = Some(self.continue_in("polly.body"));
        let may_fail =
            !program.scratch.is_empty() || !program.survey.is_empty() || program.commit.is_some();
        if !may_fail {
            self.trace("ran");
            self.node(&program.body);
            return boolean.constant(1);
        }
        let [failed, end] = ["polly.failed", "polly.end"].map(|name| self.new_block(name));
        let slot = (!program.scratch.is_empty()).then(|| self.claim_scratch(failed));
        if !program.survey.is_empty() {
            self.start_list();
            self.steps(&program.survey, failed);
        }
        match &program.commit {
            Some(commit) => self.speculate(&program.body, commit, failed),
            None => {
                self.trace("ran");
                self.node(&program.body);
            }
        }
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
        let count = self.source.outputs.len();
        let result = |number: usize| {
            let is_it = |&array: &ArrayId| matches!(self.scop[array].storage, Storage::Output(other) if other == number);
            let array = self.scop.array_ids().find(is_it).expect("every result has a slot");
            let slot = self.slot(array);
            self.builder.load(self.source.types[self.scop[array].element.id], slot)
        };
        (0..count).map(result).collect()
    }
}
