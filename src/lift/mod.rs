//! Turns a detected region into the model. Reads the IR and never changes it.
//!
//! Until the statements are cut out, all sets live in one space with a dimension for each loop
//! depth; the dimensions of loops that are not around a block are unconstrained.

mod accesses;
mod arrays;
mod assertions;
mod assumptions;
mod block_operations;
mod delinearization;
mod dereferenceable;
mod derived;
mod domains;
mod extents;
mod functions;
mod hoists;
mod inspector;
mod lanes;
mod lead_in;
mod liveness;
mod locals;
mod meaning;
mod names;
mod neighbours;
mod opcodes;
mod overruns;
mod probes;
mod ranges;
mod reach;
mod readable;
mod readings;
mod rows;
mod samples;
mod shapes;
mod slots;
mod statements;
mod subarrays;
mod swaps;

pub use meaning::harmless;

use crate::detect::{Atom, BlockId, Effect, Fusion, Graph, LeadIn, Leaf, Region};
use crate::isl::{PwAff, Set};
use crate::limits::{Limits, MAX_BLOCK_RANK, Measure};
use crate::llvm::{self, Block, Location, Value};
use crate::model::{
    Extent, Input, InputId, Invariant, LoopId, Origin, Parameter, Schedule, Scop, SourceId,
    Statement, Stop, Type, TypeKind,
};
use crate::report::{GiveUp, Refusal};
use names::Names;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// How to lift.
#[derive(Clone, Copy)]
pub struct Style {
    pub limits: Limits,
    pub use_llvm_names: bool,
    /// Hoist every invariant load, not only those in addresses, bounds and conditions.
    pub hoist_all: bool,
    /// Take sizes to be large where that makes the model simpler.
    pub optimistic: bool,
    /// The user vouches that all that the loops' bounds cover can be read.
    pub is_all_readable: bool,
    /// The user vouches that different arrays do not overlap.
    pub ignore_aliasing: bool,
}

/// The IR behind a model's indices.
pub struct Source {
    /// By [`InputId`].
    pub inputs: Vec<Leaf>,
    /// By [`SourceId`].
    pub instructions: Vec<Value>,
    /// The sums that are multiply-adds in the model.
    pub fusions: HashMap<Value, Fusion>,
    /// Whether no other sum may fuse. Otherwise the model mirrors the IR, and LLVM decides.
    pub is_contracted: bool,
    /// By [`Type::id`].
    pub types: Vec<llvm::Type>,
    /// By the number in `Storage::Output`.
    pub outputs: Vec<Output>,
    /// The exit block's PHIs that get a value from before the region.
    pub passed_through: Vec<(Value, Value)>,
    pub entry: Block,
    pub exit: Block,
    pub skips_entry_body: bool,
    /// The blocks outside the region that jump to its entry.
    pub entered_from: Vec<Block>,
    /// Its own blocks that jump to its exit.
    pub exiting: Vec<Block>,
    /// The escaping results that are computed on every way to the exit.
    pub sure_results: Vec<Value>,
    /// Those of the original's loops that are to be left alone from now on.
    pub latches: Vec<Vec<Block>>,
    /// All lifetime markers of the allocas that have one in the region. They must go, or arrays that
    /// the new code uses side by side could share their place on the stack.
    pub lifetime_markers: Vec<Value>,
    pub is_in_a_loop: bool,
    pub location: Location,
    /// Why the model must not become code, if an array cannot be kept apart or may not be readable.
    pub obstacle: Option<GiveUp>,
}

/// A value that the code after the region gets from it.
pub enum Output {
    /// The operand of this PHI of the exit block.
    Phi(Value),
    /// This instruction's result, for these users.
    Escaping(Value, Vec<Value>),
    /// What this PHI of the entry block starts with if the original takes over.
    Resumed(Value),
}

/// The state of one lifting.
struct Lifter<'r, 'a> {
    region: &'r mut Region<'a>,
    graph: &'a Graph,
    style: Style,
    /// What has run just ahead of the region.
    lead_in: Option<&'r LeadIn>,
    space: Set,
    names: Names,
    parameters: Vec<Parameter>,
    /// How many of the parameters come from bounds and conditions.
    bounding: usize,
    /// The leaves that the model mentions.
    used: BTreeSet<usize>,
    /// The bases of all addresses.
    bases: BTreeSet<usize>,
    /// For each block, when it runs, but for the upper bounds of the loops around it.
    domains: HashMap<BlockId, Set>,
    /// For each block, the first of its unit.
    units: HashMap<BlockId, BlockId>,
    edges: Vec<domains::Edge>,
    ranges: ranges::Ranges,
    samples: samples::Samples,
    /// For the references whose instances the subscripts and the statement's domain do not give: when
    /// they may run, and what their data may then be.
    contexts: HashMap<arrays::Reference, Set>,
    /// The blocks whose assertions a probe is to make.
    probed: BTreeSet<BlockId>,
    /// The tables with entries that the guard reads, and the original only if its data says so.
    unsure_tables: Vec<(Origin, Extent)>,
    /// For each loop, its counter's last value.
    last: HashMap<LoopId, PwAff>,
    pending: assumptions::Pending,
    facts: Set,
    instructions: Vec<Value>,
    types: Vec<llvm::Type>,
}

/// Builds the model of a region.
pub fn lift(
    region: &mut Region,
    style: Style,
    lead_in: Option<&LeadIn>,
) -> Result<(Scop, Source), GiveUp> {
    let (graph, span) = (region.symbols.graph, region.symbols.span.clone());
    // A `memset` or `memcpy` has loops of its own, and the steps of an opaque loop borrow a dimension.
    let has_calls =
        region.effects.values().any(|effect| matches!(effect, Effect::Fill | Effect::Copy));
    let space = Set::universe(span.depth(graph) + if has_calls { MAX_BLOCK_RANK } else { 1 });
    let mut lifter = Lifter {
        region,
        graph,
        style,
        lead_in: lead_in.filter(|it| it.header == graph.blocks[span.entry]),
        space,
        names: Names::new(style.use_llvm_names),
        parameters: Vec::new(),
        bounding: 0,
        used: BTreeSet::new(),
        bases: BTreeSet::new(),
        domains: HashMap::new(),
        units: HashMap::new(),
        edges: Vec::new(),
        ranges: ranges::Ranges::default(),
        samples: samples::Samples::default(),
        contexts: HashMap::new(),
        probed: BTreeSet::new(),
        unsure_tables: Vec::new(),
        last: HashMap::new(),
        pending: assumptions::Pending::default(),
        facts: Set::always(),
        instructions: Vec::new(),
        types: Vec::new(),
    };
    lifter.find_domains()?;
    lifter.assume_lead_in()?;
    lifter.drop_impossible_blocks();
    lifter.settle_assertions()?;
    lifter.assume_callees()?;
    lifter.require_addresses()?;
    let plan = lifter.find_live_values()?;
    lifter.require_deferred()?;
    let hoisted_operands = lifter.close_hoists();
    let mut assumptions = lifter.settle_assumptions()?;
    let mut arrays = lifter.find_arrays(&plan)?;
    assumptions.extend(lifter.settle_assumptions()?);
    let statements = lifter.build_statements(&plan, &mut arrays)?;
    let hoists = lifter.build_hoists(&hoisted_operands, &arrays, &statements)?;
    assumptions.extend(lifter.settle_assumptions()?);
    assumptions.extend(lifter.magnitude_assumptions());
    style.limits.check(Measure::Statements, statements.len())?;

    let mut scop = Scop {
        function: graph.function.name(),
        bounds: (graph.name(span.entry), graph.name(span.exit)),
        type_names: Vec::new(),
        stored_bytes: Vec::new(),
        inputs: Vec::new(),
        opcodes: lifter
            .instructions
            .iter()
            .map(|it| opcodes::opcode(*it, lifter.region.fusions.get(it)))
            .collect(),
        meanings: lifter.instructions.iter().copied().map(meaning::meaning).collect(),
        kinds: meaning::kinds(&lifter.instructions, &lifter.region.fusions),
        harmless: lifter.instructions.iter().copied().map(harmless).collect(),
        ranges: lifter.ranges(),
        parameters: lifter.parameters.clone(),
        facts: lifter.facts.clone(),
        derived: lifter.derived(),
        rerolled: Default::default(),
        trips: Default::default(),
        assumptions,
        hoists,
        arrays: arrays.arrays.clone(),
        statements: Vec::new(),
        schedule: Schedule::Sequence(Vec::new()),
        commit: None,
        stop: None,
        tables: Vec::new(),
        terms_of_sweeps: Vec::new(),
        inspector: Vec::new(),
        probes: Vec::new(),
        probes_only_read: false,
        extents: lifter.unsure_tables.clone(),
        swapped_table: None,
        unsure: Vec::new(),
        vectorized: Default::default(),
        failing_tests: Vec::new(),
        unbundled: Vec::new(),
        divisions: Default::default(),
        unchanged: Vec::new(),
    };
    scop.set_statements(statements);
    scop.divisions = lifter.absorbed_divisions();
    lifter.bound_swap(&mut scop, &arrays)?;
    let obstacle = match lifter.separate_arrays(&mut scop, &arrays) {
        // A probe would run on past a stop.
        Ok(()) if lifter.region.resumes() && !scop.probes.is_empty() => {
            Some(Refusal::DataDependentExit.into())
        }
        Ok(()) => {
            lifter.secure_reads(&mut scop)?.map(|what| Refusal::NotKnownReadable(what).into())
        }
        Err(why) => Some(why),
    };
    scop.stop = (lifter.region.resumes() && scop.statements.iter().any(Statement::checks))
        .then(Stop::default);
    let leaves = lifter.region.symbols.leaves.clone();
    scop.inputs = leaves.iter().map(|leaf| lifter.described(*leaf, leaves.len())).collect();
    if style.optimistic {
        lifter.check_rows(&scop)?;
        // The loops have all gone with the paths that were set aside.
        let repeats = |it: &Statement| !it.domain.is_subset(&it.domain.first());
        if span.opaque.is_empty() && !scop.statements.iter().rev().any(repeats) {
            return Err(GiveUp::NeverHolds(assumptions::NO_SIDE_EXIT));
        }
    }
    scop.type_names = lifter.types.iter().map(|ty| ty.text()).collect();
    let stored = |&ty: &llvm::Type| {
        if ty.has_fixed_size() { graph.function.store_size(ty) as u32 } else { 0 }
    };
    scop.stored_bytes = lifter.types.iter().map(stored).collect();
    let blocks = |ids: &[BlockId]| ids.iter().map(|&id| graph.blocks[id]).collect::<Vec<Block>>();
    let mut entered_from: Vec<BlockId> =
        graph.predecessors[span.entry].iter().copied().filter(|&from| from < span.entry).collect();
    entered_from.dedup();
    let mut exiting = graph.predecessors[span.exit].clone();
    exiting.retain(|from| span.blocks.contains(from));
    exiting.dedup();
    let is_sure = |output: &Output| match *output {
        Output::Escaping(value, _) => graph
            .home(value)
            .filter(|&home| exiting.iter().all(|&last| graph.dominates(home, last)))
            .map(|_| value),
        Output::Phi(_) | Output::Resumed(_) => None,
    };
    let source = Source {
        obstacle,
        fusions: lifter.region.fusions.clone(),
        is_contracted: style.optimistic,
        exiting: blocks(&exiting),
        sure_results: plan.outputs.iter().filter_map(is_sure).collect(),
        inputs: leaves,
        instructions: lifter.instructions,
        types: lifter.types,
        outputs: plan.outputs,
        passed_through: plan.passed_through,
        entry: graph.blocks[span.entry],
        exit: graph.blocks[span.exit],
        skips_entry_body: span.skips_entry_body,
        entered_from: blocks(&entered_from),
        latches: span
            .all_loops(graph)
            .filter(|_| !lifter.region.leaves_room_for_a_version())
            .map(|id| blocks(&graph[id].latches))
            .collect(),
        lifetime_markers: lifetime_markers(span.instructions(graph)),
        is_in_a_loop: graph.loops_around(span.entry).any(|id| !span.has_loop(graph, id)),
        location: span.loops(graph).next().map_or(Location::NONE, |id| graph.location(id)),
    };
    Ok((scop, source))
}

fn lifetime_markers(instructions: impl Iterator<Item = Value>) -> Vec<Value> {
    let allocas: HashSet<Value> =
        instructions.filter_map(Value::marked_object).filter(|it| it.is_instruction()).collect();
    allocas.into_iter().flat_map(Value::users).filter(|it| it.marked_object().is_some()).collect()
}

impl Lifter<'_, '_> {
    /// The region's loops around a block, outermost first.
    fn loops_around(&self, block: BlockId) -> Vec<LoopId> {
        self.region.symbols.span.loops_around(self.graph, block)
    }

    /// For each innermost loop, its remainders by a variable that no statement computes.
    fn absorbed_divisions(&self) -> BTreeMap<LoopId, usize> {
        let is_absorbed = |it: &Value| {
            (it.is(llvm::Opcode::LLVMSRem) || it.is(llvm::Opcode::LLVMURem))
                && it.operand(1).constant().is_none()
                && !self.instructions.contains(it)
        };
        let count = |id: LoopId| {
            let all = self.graph[id]
                .blocks
                .iter()
                .flat_map(|&block| self.graph.blocks[block].instructions());
            (id, all.filter(is_absorbed).count())
        };
        self.region.symbols.span.innermost_loops(self.graph).into_iter().map(count).collect()
    }

    fn source(&mut self, instruction: Value) -> Option<SourceId> {
        self.instructions.push(instruction);
        Some(SourceId(self.instructions.len() - 1))
    }

    fn ty(&mut self, ty: llvm::Type) -> Type {
        let id = self.types.iter().position(|&known| known == ty).unwrap_or_else(|| {
            self.types.push(ty);
            self.types.len() - 1
        });
        let kind = match ty.integer_bits() {
            Some(1) => TypeKind::Boolean,
            Some(8 | 16 | 32 | 64) => TypeKind::Integer,
            _ if ty.is_hardware_float() => TypeKind::Float,
            _ => TypeKind::Other,
        };
        Type {
            id,
            bytes: if ty.has_fixed_size() { self.graph.function.size_of(ty) as u32 } else { 0 },
            kind,
        }
    }

    /// A leaf as a polynomial in others, among the first `count`.
    fn derivation(&mut self, leaf: Leaf, count: usize) -> Option<Invariant> {
        let (Leaf::Outside(value) | Leaf::Inside(value)) = leaf else { return None };
        let symbols = &mut self.region.symbols;
        value.ty().integer_bits().filter(|_| value.is_instruction()).and(symbols.bits(value))?;
        let polynomial = symbols.term(value).value;
        let is_other = |atom: Atom| matches!(atom, Atom::Leaf(other) if other < count && symbols.leaves[other] != leaf);
        polynomial.atoms().all(is_other).then(|| self.invariant(&polynomial))
    }

    fn described(&mut self, leaf: Leaf, count: usize) -> Input {
        let input = leaf.value();
        let ty = self.ty(input.ty());
        let real = input.real_constant().filter(|_| ty.kind == TypeKind::Float).map(|number| {
            let bits = if ty.bytes == 4 {
                ((number as f32).to_bits() as i32).into()
            } else {
                number.to_bits() as i64
            };
            (bits, format!("{number:?}"))
        });
        let constant = input.constant().map(|number| (number, number.to_string())).or(real);
        Input { name: input.name(), ty, constant, equals: self.derivation(leaf, count) }
    }

    fn input(&mut self, leaf: usize) -> InputId {
        self.used.insert(leaf);
        InputId(leaf)
    }
}
