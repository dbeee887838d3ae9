//! Emits the control flow of a statement that branches on data.

use super::Emitter;
use crate::llvm::{Block, Opcode::*, Predicate::*, Value};
use crate::model::{Harmless, Op, Site, StatementId};

/// The blocks of the statement being emitted.
pub struct Arms {
    blocks: Vec<Block>,
    started: usize,
    exit: Option<Block>,
    /// LLVM may run an arm in vain. If that could raise a flag: for each block, the blocks that lead to
    /// it, with whether control really goes that way.
    entrances: Option<Vec<Vec<(Block, Value)>>>,
    /// Where the statement itself really runs.
    outer: Option<Value>,
}

impl Emitter<'_> {
    pub(super) fn start_arms(&self, id: StatementId) -> Arms {
        let labels = self.scop[id].operations.iter().filter_map(|operation| {
            if let Op::Label(name) = &operation.op { Some(name) } else { None }
        });
        let blocks: Vec<Block> =
            labels.map(|name| self.new_block(&format!("polly.stmt.{name}"))).collect();
        let is_masked = self.style.polished && self.may_raise(id, |block| block > 0);
        let entrances = is_masked.then(|| vec![Vec::new(); blocks.len()]);
        Arms { blocks, started: 0, exit: None, entrances, outer: self.active() }
    }

    pub(super) fn end_arms(&self, arms: Arms) {
        arms.exit.into_iter().for_each(|exit| self.resume_in(exit));
        self.set_active(arms.outer);
    }

    /// Emits an operation if it is control flow, given the values of the earlier ones.
    pub(super) fn control(
        &self,
        site: Site,
        values: &[Option<Value>],
        arms: &mut Arms,
    ) -> Option<Value> {
        let operation = &self.scop[site.0].operations[site.1];
        let value = |at: usize| values[at].expect("an operand comes before its user");
        match &operation.op {
            Op::Label(_) => {
                if arms.started == 0 {
                    self.builder.jump(arms.blocks[0]);
                }
                self.builder.go_to(arms.blocks[arms.started]);
                if let Some(entrances) = arms.entrances.as_ref().filter(|_| arms.started > 0) {
                    let mask = self.builder.phi(self.context.integer(1), &entrances[arms.started]);
                    self.set_active(Some(mask));
                }
                arms.started += 1;
            }
            Op::Phi(incoming) => {
                let here = self.builder.block();
                let edges = |&(from, operand): &(usize, usize)| {
                    let ways = arms.blocks[from].successors().into_iter().filter(|&to| to == here);
                    vec![(arms.blocks[from], value(operand)); ways.count()]
                };
                let incoming: Vec<_> = incoming.iter().flat_map(edges).collect();
                return Some(self.builder.phi(self.ty(operation), &incoming));
            }
            Op::Branch { condition, targets } => {
                self.branch(site, condition.map(value), targets, arms)
            }
            _ => {}
        }
        None
    }

    fn branch(
        &self,
        site: Site,
        mut tested: Option<Value>,
        targets: &[Option<usize>],
        arms: &mut Arms,
    ) {
        let statement = &self.scop[site.0];
        let original = self.origin(&statement.operations[site.1]).expect("a branch has a source");
        if let Some(entrances) = &mut arms.entrances {
            for (label, entrances) in entrances.iter_mut().enumerate() {
                let ways = || (0..targets.len()).filter(|&at| targets[at] == Some(label));
                let edges = ways().map(|at| self.takes_edge(original, tested, at));
                let any = edges.reduce(|one, other| self.builder.binary(LLVMOr, one, other));
                entrances.extend(ways().filter_map(|_| Some((self.builder.block(), any?))));
            }
            tested = tested.map(|test| self.hidden(test));
        }
        let mut target = |at: usize| {
            let name = || self.name_of_target(original, at, targets.len());
            let leave = || self.new_block(&format!("polly.stmt.{}.exit", name()));
            targets[at]
                .map_or_else(|| *arms.exit.get_or_insert_with(leave), |label| arms.blocks[label])
        };
        match tested {
            Some(tested) => {
                let copy = self.builder.copy(original, &[], original.ty());
                copy.set_condition(tested);
                (0..targets.len()).for_each(|at| copy.set_successor(at, target(at)));
            }
            None => _ = self.builder.jump(target(0)),
        }
    }

    /// Whether a statement computes something that can raise a floating-point flag in one of `blocks`.
    pub(super) fn may_raise(&self, id: StatementId, blocks: impl Fn(usize) -> bool) -> bool {
        let mut operations = self.scop[id].operations.iter().zip(self.scop[id].blocks());
        operations.any(|(it, block)| blocks(block) && self.scop.harmless(it) != Harmless::Always)
    }

    /// Whether the code really runs, and a branch or a switch that tests this goes to successor `at`.
    fn takes_edge(&self, terminator: Value, tested: Option<Value>, at: usize) -> Value {
        let (builder, yes) = (&self.builder, self.context.integer(1).constant(1));
        let is_case =
            |at: usize, test: Value| builder.compare(LLVMIntEQ, test, terminator.case_value(at));
        let cases = 1..terminator.block().map_or(0, |block| block.successors().len());
        let is_taken = match tested {
            None => yes,
            Some(test) if terminator.is(LLVMBr) && at == 0 => test,
            Some(test) if terminator.is(LLVMBr) => builder.not(test),
            Some(test) if at > 0 => is_case(at, test),
            Some(test) => cases
                .fold(yes, |all, at| builder.binary(LLVMAnd, all, builder.not(is_case(at, test)))),
        };
        self.and_active(is_taken)
    }

    /// The name of a terminator's target, if its copy has the same targets.
    fn name_of_target(&self, terminator: Value, at: usize, count: usize) -> String {
        let targets =
            terminator.block().map(Block::successors).filter(|targets| targets.len() == count);
        targets.map(|targets| targets[at].as_value().name()).unwrap_or_default()
    }
}
