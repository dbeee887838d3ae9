//! Finds where a loop appends to a vector, and how the room in that runs out.

use super::graph::{BlockId, Graph};
use super::likely::behind;
use super::polynomial::Atom;
use super::{Region, Symbols, inverse};
use crate::limits::MAX_STEPS_AHEAD;
use crate::llvm::{Block, Opcode::*, Predicate::*, Value};
use crate::model::LoopId;

/// The metadata of a branch's condition that says that it is not to hold in the usual case.
pub const RARE: &str = "lory.rare";

/// A test that holds for some iterations of a loop, and then fails since one value has caught up with another.
pub struct Countdown {
    /// The one that is behind, and the one that is ahead.
    pub ends: [Value; 2],
    /// By how much the first gains in one iteration.
    pub pace: i64,
    /// Whether the test still holds when they are level.
    pub is_inclusive: bool,
}

/// A loop that appends to a vector at an even pace.
pub struct Appending {
    /// The one block that leads into the loop, its header, and its one latch, which can leave it.
    pub entrance: Block,
    pub header: Block,
    pub latch: Block,
    /// That the vector has room, and that the loop goes on.
    pub room: Countdown,
    pub rest: Countdown,
    /// The loop's instructions that compute their ends from its PHIs, each with its operands and after them.
    pub steps: Vec<(Value, Vec<Value>)>,
}

/// The successor on which a loop that holds another makes a vector grow.
pub fn growth(graph: &Graph, block: BlockId) -> Option<BlockId> {
    /// Parts of the names of what a push calls in Rust, libstdc++ and libc++.
    const GROWERS: [&str; 3] = ["grow_one", "_M_realloc_", "_back_slow_path"];
    let id = graph.innermost[block]?;
    let test = graph.blocks[block].terminator().condition().filter(|it| it.is(LLVMICmp))?;
    graph.loops.iter().any(|inner| inner.parent == Some(id)).then_some(())?;
    let grows = |call: Value| {
        let is_call = call.is(LLVMCall) || call.is(LLVMInvoke);
        is_call.then(|| call.operand(call.operand_count() - 1).name()).is_some_and(|name| {
            let is_inlined = name.starts_with("_Znw") && test.operand(0).ty().is_pointer();
            is_inlined || name == "realloc" || GROWERS.iter().any(|part| name.contains(part))
        })
    };
    let is_bypassed =
        |to: BlockId| graph[id].latches.iter().all(|&latch| !graph.dominates(to, latch));
    graph.successors[block].iter().copied().find(|&to| {
        graph[id].blocks.contains(&to) && is_bypassed(to) && behind(graph, to).any(grows)
    })
}

/// Whether a loop itself makes a vector grow.
pub fn grows(graph: &Graph, id: LoopId) -> bool {
    let is_own = |&&block: &&BlockId| graph.innermost[block] == Some(id);
    graph[id].blocks.iter().filter(is_own).any(|&block| growth(graph, block).is_some())
}

impl Symbols<'_> {
    /// Appends the instructions that give a value of a loop, if they can run ahead of an iteration.
    fn add_steps(
        &self,
        id: LoopId,
        value: Value,
        steps: &mut Vec<(Value, Vec<Value>)>,
        depth: u32,
    ) -> Option<()> {
        let (graph, is_known) = (self.graph, steps.iter().any(|it| it.0 == value));
        let Some(home) = graph.home(value).filter(|it| graph[id].blocks.contains(it) && !is_known)
        else {
            return Some(());
        };
        match value.opcode().filter(|_| depth < MAX_STEPS_AHEAD)? {
            LLVMPHI => return (home == graph[id].header).then_some(()),
            LLVMLoad if value.is_simple_access() && value.reads_a_known_object() => {}
            LLVMAdd | LLVMSub | LLVMAShr | LLVMLShr | LLVMGetElementPtr => {}
            LLVMZExt | LLVMSExt | LLVMTrunc | LLVMPtrToInt => {}
            _ => return None,
        }
        let operands: Vec<Value> =
            value.operands().into_iter().map(|it| self.resolve(it)).collect();
        let is_fixed =
            |it: &Value| graph.home(*it).is_none_or(|home| !graph[id].blocks.contains(&home));
        (!value.is(LLVMLoad) || operands.iter().all(is_fixed)).then_some(())?;
        operands.iter().try_for_each(|&it| self.add_steps(id, it, steps, depth + 1))?;
        steps.push((value, operands));
        Some(())
    }

    /// The test of the branch that ends a block, which leads to `other` once it fails.
    fn countdown(&mut self, id: LoopId, block: BlockId, other: BlockId) -> Option<Countdown> {
        let test =
            self.graph.blocks[block].terminator().condition().filter(|it| it.is(LLVMICmp))?;
        let is_negated = self.graph.successors[block][0] == other;
        let holds = if is_negated { inverse(test.predicate()) } else { test.predicate() };
        let [a, b] = [0, 1].map(|at| self.resolve(test.operand(at)));
        let [first, second] =
            [a, b].map(|it| self.term(it).value.coefficient(&[Atom::Counter(id)]));
        let pace = i64::try_from(first - second).ok().filter(|&pace| pace != 0)?;
        Some(Countdown {
            ends: if pace > 0 { [a, b] } else { [b, a] },
            pace: pace.checked_abs()?,
            is_inclusive: matches!(holds, LLVMIntULE | LLVMIntSLE | LLVMIntUGE | LLVMIntSGE),
        })
    }
}

impl Region<'_> {
    /// The loop around all others, if it appends to a vector.
    pub fn appending(&mut self) -> Option<Appending> {
        let (graph, span) = (self.symbols.graph, self.symbols.span.clone());
        let id = span.loops(graph).next().filter(|_| self.symbols.may_guess())?;
        let (header, blocks) = (graph[id].header, &graph[id].blocks);
        span.all_loops(graph).all(|other| blocks.contains(&graph[other].header)).then_some(())?;
        let entrances = graph.predecessors[header].iter().filter(|from| !blocks.contains(from));
        let (&[&entrance], &[latch]) = (&entrances.collect::<Vec<_>>()[..], &graph[id].latches[..])
        else {
            return None;
        };
        let is_plain = |block: BlockId| graph.blocks[block].terminator().is(LLVMBr);
        let &exit = graph.successors[latch].iter().find(|to| !blocks.contains(to))?;
        (is_plain(entrance) && is_plain(latch)).then_some(())?;

        let mut own = blocks.iter().copied().filter(|&block| graph.innermost[block] == Some(id));
        let (fork, full) = own.find_map(|block| Some((block, growth(graph, block)?)))?;
        let room = self.symbols.countdown(id, fork, full)?;
        let (rest, mut steps) = (self.symbols.countdown(id, latch, exit)?, Vec::new());
        for end in [room.ends, rest.ends].concat() {
            self.symbols.add_steps(id, end, &mut steps, 0)?;
        }
        let [entrance, header, latch] = [entrance, header, latch].map(|it| graph.blocks[it]);
        Some(Appending { entrance, header, latch, room, rest, steps })
    }
}
