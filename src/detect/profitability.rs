//! The profitability filter: tells from the IR alone that no new order could speed a region up,
//! which spares it the work of isl.
//!
//! ```text
//! for i: for j: B[i][j] = f(A[i][j], s[i]);
//! ```
//!
//! This is a *stream*: its inner loop walks along the rows, carries nothing, and meets no cell again.
//! Any other region goes on to the cost model.

use super::effects::errno_of;
use super::graph::{BlockId, Graph};
use super::{Atom, Effect, Region, Term, Verdict};
use crate::heuristics::{MIN_LANE_WORK, MIN_VECTOR_BYTES};
use crate::limits::MAX_CHAIN;
use crate::llvm::{Opcode::*, Type, Value};
use crate::model::LoopId;
use crate::report::GiveUp;

/// The verdict for a region with no loop in a loop, unless Lory's own lanes could beat LLVM's.
pub const SINGLE_LOOP: GiveUp = GiveUp::NoGain("a single loop is left to LLVM's vectorizer");

/// An access of an innermost loop, or one side of a call that stands for such a loop.
struct Access {
    instruction: Value,
    address: Value,
    block: BlockId,
    term: Term,
}

/// Whether a loop compares what it loads with the best so far. That is light, but each step waits for the one before.
fn is_search(graph: &Graph, id: LoopId) -> bool {
    let is_inside =
        |it: &Value| graph.home(*it).is_some_and(|home| graph[id].blocks.contains(&home));
    let is_kept = |phi: Value| {
        let is_choice = |it: &Value| it.is(LLVMSelect) || it.intrinsic().is_some();
        phi.is(LLVMPHI) && phi.operands().into_iter().filter(is_inside).all(|it| is_choice(&it))
    };
    let is_decided = |choice: Value| {
        let (mut waiting, mut sources) = (vec![choice.operand(0)], Vec::new());
        while let Some(value) = waiting.pop().filter(|_| sources.len() < MAX_CHAIN as usize) {
            sources.push(value);
            waiting.extend(
                value.operands().into_iter().filter(|it| is_inside(it) && !value.is(LLVMPHI)),
            );
        }
        sources.iter().any(|it| it.is(LLVMLoad)) && sources.into_iter().any(is_kept)
    };
    let nexts = graph.blocks[graph[id].header].phis().flat_map(Value::operands).filter(is_inside);
    // Behind a test of its own, as in Dijkstra's algorithm, the choice is a PHI.
    let takes_what_it_beats = |phi: Value| {
        let is_taken = |key: Value| {
            let is_choice =
                |it: &Value| (it.is(LLVMPHI) || it.is(LLVMSelect)) && it.operands().contains(&phi);
            key != phi && is_inside(&key) && key.users().iter().any(is_choice)
        };
        let tests = phi.users().into_iter().filter(|it| it.is(LLVMFCmp) || it.is(LLVMICmp));
        tests.flat_map(Value::operands).any(is_taken)
    };
    graph.blocks[graph[id].header].phis().any(takes_what_it_beats)
        || nexts.filter(|it| it.is(LLVMSelect) && is_inside(&it.operand(0))).any(is_decided)
}

/// Whether a loop keeps a minimum or a maximum of floating-point numbers, which only some versions of LLVM vectorize.
pub fn has_float_extremes(graph: &Graph, id: LoopId) -> bool {
    let is_extreme = |it: Value| {
        it.intrinsic().is_some_and(|name| name.starts_with("min") || name.starts_with("max"))
    };
    graph.blocks[graph[id].header].phis().flat_map(Value::operands).any(is_extreme)
}

/// Whether an innermost loop computes enough for Lory's own lanes to matter, should LLVM leave it scalar.
pub fn is_worth_lanes(graph: &Graph, id: LoopId) -> bool {
    let all = || graph[id].blocks.iter().flat_map(|&block| graph.blocks[block].instructions());
    let has_effect = |it: Value| {
        let is_math = it.callee().is_some_and(|callee| errno_of(&callee.name()).is_some());
        it.is(LLVMInvoke)
            || it.is(LLVMCall) && it.writes_memory() && !is_math && it.intrinsic().is_none()
    };
    let weight = |it: Value| match it.opcode() {
        Some(LLVMPHI | LLVMBr | LLVMGetElementPtr | LLVMLoad | LLVMStore | LLVMSExt | LLVMZExt) => {
            0
        }
        Some(LLVMFDiv) => MIN_LANE_WORK,
        _ if it.operands().iter().any(|operand| operand.ty().is_hardware_float()) => 2,
        _ => 1,
    };
    (all().map(weight).sum::<usize>() >= MIN_LANE_WORK || is_search(graph, id))
        && !all().any(has_effect)
}

impl Region<'_> {
    /// Gives up if it is plain that one thread could gain nothing here, or nothing worth the analysis.
    /// `is_vectorized` asks LLVM about a loop. Even a stream gains if it `has_falling_rows`.
    pub fn check_profitability(
        &mut self,
        is_vectorized: impl Fn(LoopId) -> bool,
        has_falling_rows: bool,
    ) -> Verdict<()> {
        let (graph, span) = (self.symbols.graph, self.symbols.span.clone());
        let innermost = span.innermost_loops(graph);
        let mut accesses = Vec::new();
        for &block in &span.blocks {
            let is_inner = innermost.iter().any(|&id| graph[id].blocks.contains(&block));
            for instruction in span.body(graph, block) {
                if is_inner || matches!(self.effects[&instruction], Effect::Fill | Effect::Copy) {
                    accesses.extend(self.addresses(instruction).into_iter().map(|address| {
                        Access { instruction, address, block, term: self.symbols.term(address) }
                    }));
                }
            }
        }
        if self.is_vector_code(&accesses) {
            return Err(GiveUp::NoGain("the source has its own vector code"));
        }
        // A store to no known cell keeps a loop out of lanes, unless a screen could pass it over.
        let scatters = |id: LoopId| {
            accesses.iter().any(|access| {
                graph[id].blocks.contains(&access.block)
                    && self.effects[&access.instruction] == Effect::Store
                    && access.term.value.has_data()
                    && graph[id].latches.iter().all(|&latch| graph.dominates(access.block, latch))
            })
        };
        let in_lanes: Vec<LoopId> = innermost.into_iter().filter(|&id| !scatters(id)).collect();
        let wants_lanes =
            || in_lanes.iter().any(|&id| is_worth_lanes(graph, id) && !is_vectorized(id));
        if span.depth(graph) < 2 && span.opaque.is_empty() {
            return if wants_lanes() { Ok(()) } else { Err(SINGLE_LOOP) };
        }
        let is_stream = !has_falling_rows
            && !self.is_irregular()
            && in_lanes.iter().all(|&id| self.is_plain(id))
            && accesses.iter().enumerate().all(|(at, access)| {
                self.streams(access) && accesses[..at].iter().all(|other| !self.meet(access, other))
            });
        if is_stream && !wants_lanes() {
            return Err(GiveUp::NoGain("it already goes through memory once, and in order"));
        }
        Ok(())
    }

    /// The innermost loops that store along a row, which the loop around them takes from the last to the first.
    pub fn loops_over_falling_rows(&mut self) -> Vec<LoopId> {
        let (graph, span) = (self.symbols.graph, self.symbols.span.clone());
        let mut falls = |id: LoopId| {
            let [.., outer, _] = span.loops_around(graph, graph[id].header)[..] else {
                return false;
            };
            let body = graph[id]
                .blocks
                .intersection(&span.blocks)
                .flat_map(|&block| span.body(graph, block));
            let stores = Vec::from_iter(body.filter(|it| self.effects[it] == Effect::Store));
            stores.into_iter().any(|store| {
                let offset = self.symbols.term(store.operand(1)).value;
                let step =
                    |of: LoopId| offset.filter(|atoms, _| atoms.contains(&Atom::Counter(of)));
                let (row, cell) = (step(outer), step(id));
                cell.coefficient(&[Atom::Counter(id)]) != 0
                    && row.terms().count() > 0
                    && row.terms().all(|(_, by)| by < 0)
            })
        };
        span.innermost_loops(graph).into_iter().filter(|&id| falls(id)).collect()
    }

    /// Gives up if the time goes to a nest of opaque loops, which may be a region of its own. Lanes and threads
    /// can share the instances that hold a shallow one.
    pub fn check_opaque_share(&self, has_threads: bool) -> Verdict<()> {
        let (graph, span) = (self.symbols.graph, &self.symbols.span);
        let modelled = span.depth(graph);
        let dominates = |&block: &BlockId| {
            let own = span.opaque_loops_around(graph, block).len();
            let all = own + span.loops_around(graph, block).len();
            own > if has_threads { 2 } else { 1 } && (has_threads || all >= modelled)
        };
        match span.opaque.iter().any(dominates) {
            true => Err(GiveUp::NoGain(
                "its time goes to loops that run as the data says, and keep their order",
            )),
            false => Ok(()),
        }
    }

    /// The type that a load or a store moves.
    fn moved(&self, instruction: Value) -> Option<Type> {
        match self.effects[&instruction] {
            Effect::Load => Some(instruction.ty()),
            Effect::Store => Some(instruction.operand(0).ty()),
            _ => None,
        }
    }

    fn loops_of(&self, access: &Access) -> Vec<LoopId> {
        self.symbols.span.loops_around(self.symbols.graph, access.block)
    }

    /// Whether each of the deepest loops that touch memory does so with vectors, or finishes the
    /// work of one that does.
    fn is_vector_code(&self, accesses: &[Access]) -> bool {
        let function = self.symbols.graph.function;
        let is_vector = |access: &&Access| {
            self.moved(access.instruction)
                .is_some_and(|ty| ty.lanes().is_some() && function.size_of(ty) >= MIN_VECTOR_BYTES)
        };
        let around =
            |access: &Access| self.loops_of(access).split_last().map(|(_, outer)| outer.to_vec());
        let vectorized: Vec<_> = accesses.iter().filter(is_vector).map(around).collect();
        let depth = self.symbols.span.depth(self.symbols.graph);
        let mut deepest = accesses.iter().filter(|access| self.loops_of(access).len() == depth);
        !vectorized.is_empty() && deepest.all(|access| vectorized.contains(&around(access)))
    }

    /// Whether an innermost loop has nothing that LLVM's vectorizer does worse than Lory: a branch, a
    /// value carried from one iteration to the next, or a square root that may set `errno`.
    fn is_plain(&mut self, id: LoopId) -> bool {
        let graph = self.symbols.graph;
        let body = graph.blocks[graph[id].header];
        let is_root = |instruction: Value| {
            matches!(self.effects[&instruction], Effect::Math(_))
                && instruction.callee().is_some_and(|callee| callee.name().contains("sqrt"))
        };
        graph[id].blocks.len() == 1
            && !body.instructions().any(is_root)
            && body.phis().all(|phi| {
                self.symbols.bits(phi).is_some() && !self.symbols.term(phi).value.has_data()
            })
    }

    /// Whether an access takes each cell once and next to the one before, or is one that no order
    /// changes: a read that stays put, or a look-up by data alone.
    fn streams(&self, access: &Access) -> bool {
        let (loops, atoms) = (self.loops_of(access), self.symbols.atoms_of(&access.term));
        let offset = &access.term.value;
        let follows = |id: &LoopId| atoms.contains(&Atom::Counter(*id));
        let is_fresh = offset.has_data() || loops.iter().all(follows);
        // Pieces and remainders mean index sets to split, or buffers that take turns.
        if atoms.iter().any(|atom| matches!(atom, Atom::Form(_))) {
            return false;
        }
        let bytes = match self.moved(access.instruction) {
            Some(ty) => self.symbols.graph.function.size_of(ty).into(),
            None => match access.instruction.operand(2).constant() {
                Some(length) => length.into(),
                None => return is_fresh,
            },
        };
        let Some(&inner) = loops.last() else { return true };
        let is_load = self.effects[&access.instruction] == Effect::Load;
        if !follows(&inner) {
            let graph = self.symbols.graph;
            let is_fixed =
                graph.home(access.address).is_none_or(|home| !graph[inner].blocks.contains(&home));
            return is_fixed && is_load || !is_fixed && !loops.iter().any(follows);
        }
        let step = offset.filter(|atoms, _| atoms.contains(&Atom::Counter(inner)));
        let is_next = step.coefficient(&[Atom::Counter(inner)]).abs() == bytes;
        // Where all strides are the caller's, nothing suggests a better order.
        let is_unknown = step.terms().all(|(atoms, _)| atoms.len() == 2)
            && !offset.terms().any(|(atoms, _)| matches!(atoms, [Atom::Counter(_)]));
        let row = self.symbols.row(access.term.base.expect("it has a base"));
        let stays_in_row = row.numbers.iter().all(|number| {
            !number.has_data() && number.atoms().all(|atom| atom != Atom::Counter(inner))
        });
        is_fresh && stays_in_row && step.terms().count() == 1 && (is_next || is_unknown)
    }

    /// Whether two accesses may touch one cell at different times.
    fn meet(&self, a: &Access, b: &Access) -> bool {
        let [first, second] =
            [a, b].map(|access| self.symbols.row(access.term.base.expect("it has a base")));
        let is_one_cell =
            a.block == b.block && a.term.base == b.term.base && a.term.value == b.term.value;
        let is_look_up = |access: &Access| {
            self.effects[&access.instruction] == Effect::Load
                && access.term.value.atoms().all(|atom| !matches!(atom, Atom::Counter(_)))
        };
        first.family.may_meet(&second.family) && !is_one_cell && !(is_look_up(a) && is_look_up(b))
    }
}
