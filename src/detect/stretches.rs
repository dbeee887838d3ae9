//! Finds the loops that are regular between rare events, and how far it is to the next of those.
//!
//! One such event is a vector's growth. The other is a counter that wraps around, as a pixel iterator's column
//! does, or the position in a ring buffer: `if (++x == width) x = 0, y++`.

use super::graph::{BlockId, Graph};
use super::growth::growth;
use super::paths::Outcome;
use super::polynomial::Atom;
use super::{Region, Symbols, inverse};
use crate::limits::MAX_STEPS_AHEAD;
use crate::llvm::{Block, Opcode::*, Predicate::*, Value};
use crate::model::LoopId;

/// A test that holds for some iterations of a loop, and then fails since one value has caught up with another.
pub struct Countdown {
    /// The one that is behind, and the one that is ahead.
    pub ends: [Value; 2],
    /// By how much the first gains in one iteration.
    pub pace: i64,
    /// Whether the test still holds when they are level.
    pub is_inclusive: bool,
}

/// A loop that can be cut into stretches without an event.
pub struct Cut {
    /// The one block that leads into the loop, its header, and its one latch, which can leave it.
    pub entrance: Block,
    pub header: Block,
    pub latch: Block,
    /// That there is no event.
    pub calm: Countdown,
    /// Whether the stretches grow longer.
    pub grows: bool,
    /// That the loop goes on, unless only an event can end it.
    pub rest: Option<Countdown>,
    /// The loop's instructions that compute their ends from its PHIs, each with its operands and after them.
    pub steps: Vec<(Value, Vec<Value>)>,
}

/// The usual outcome of a comparison, if it is one that sets a counter of a loop back to zero.
fn wrap(graph: &Graph, id: LoopId, test: Value) -> Option<Outcome> {
    let is_inside = |it: Value| graph.home(it).is_some_and(|home| graph[id].blocks.contains(&home));
    let at = (0..2).find(|&at| test.is(LLVMICmp) && !is_inside(test.operand(1 - at)))?;
    let (tested, is_carried) =
        (test.operand(at), |it: Value| it.is(LLVMPHI) && graph.home(it) == Some(graph[id].header));
    let is_next = tested.is(LLVMAdd)
        && is_carried(tested.operand(0))
        && tested.operand(1).constant() == Some(1);
    let resets = |choice: Value| {
        let is_chosen = choice.is(LLVMSelect) && choice.operand(0) == test
            || choice.is(LLVMPHI)
                && !is_carried(choice)
                && test.users().iter().any(|it| it.is(LLVMBr));
        is_chosen
            && is_inside(choice)
            && choice.operands().iter().any(|it| it.constant() == Some(0))
    };
    let is_below = matches!(test.predicate(), LLVMIntULT | LLVMIntULE | LLVMIntSLT | LLVMIntSLE);
    let usual = match test.predicate() {
        LLVMIntEQ | LLVMIntNE => test.predicate() == LLVMIntNE,
        _ => is_below == (at == 0),
    };
    ((is_next || is_carried(tested)) && tested.users().into_iter().any(resets))
        .then_some((test, usual))
}

/// The loops around others that have a counter which wraps around, each with the usual outcome of its test.
pub fn wrapping_loops(graph: &Graph) -> Vec<(Block, Outcome)> {
    let of_loop = |id: LoopId| {
        graph.loops.iter().find(|inner| inner.parent == Some(id))?;
        let own = graph[id].blocks.iter().filter(|&&block| graph.innermost[block] == Some(id));
        let outcome = own
            .flat_map(|&block| graph.blocks[block].instructions())
            .find_map(|it| wrap(graph, id, it))?;
        Some((graph.blocks[graph[id].header], outcome))
    };
    graph.loop_ids().filter_map(of_loop).collect()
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
            // What PHIs ahead of the loop are taken to choose may not be there on every way into it.
            let is_there = |home| is_known || graph.dominates(home, graph[id].header);
            return graph.home(value).is_none_or(is_there).then_some(());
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

    /// For how long a comparison keeps an outcome.
    fn countdown(&mut self, id: LoopId, (test, outcome): Outcome) -> Option<Countdown> {
        let predicate = test.is(LLVMICmp).then(|| test.predicate())?;
        let holds = if outcome { predicate } else { inverse(predicate) };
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
    /// The loop around all others, if its events come at an even pace.
    pub fn cut(&mut self) -> Option<Cut> {
        let (graph, span) = (self.symbols.graph, self.symbols.span.clone());
        let id = span.loops(graph).next().filter(|_| self.symbols.may_guess())?;
        let (header, blocks) = (graph[id].header, &graph[id].blocks);
        let [entrance, _, latch] = self.sole_loop()?;

        let way_to = |from: BlockId, to: BlockId| {
            Some((graph.blocks[from].terminator().condition()?, graph.successors[from][0] == to))
        };
        let without_growth = |&fork: &BlockId| {
            let full = growth(graph, fork).filter(|_| graph.innermost[fork] == Some(id))?;
            way_to(fork, full).map(|(test, outcome)| (test, !outcome))
        };
        let wraps = self.symbols.paths.settled.first().copied();
        let calm = self
            .symbols
            .countdown(id, wraps.or_else(|| blocks.iter().find_map(without_growth))?)?;
        graph.successors[latch].iter().find(|to| !blocks.contains(to))?;
        let goes_on = way_to(latch, header)?;
        let rest = match self.symbols.resolve(goes_on.0).constant() {
            Some(_) => None,
            None => Some(self.symbols.countdown(id, goes_on)?),
        };
        let mut steps = Vec::new();
        for end in rest.iter().chain([&calm]).flat_map(|it| it.ends) {
            self.symbols.add_steps(id, end, &mut steps, 0)?;
        }
        let [entrance, header, latch] = [entrance, header, latch].map(|it| graph.blocks[it]);
        Some(Cut { entrance, header, latch, calm, grows: wraps.is_none(), rest, steps })
    }
}
