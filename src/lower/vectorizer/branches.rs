//! The control flow of a statement that branches on data, for a single lane.

use super::{Idle, Vectorizer};
use crate::lir::{Block, Builder, Exit, Stmt, Type, Value};
use crate::lower::lowering::Lowering;
use crate::model::{Op, Opcode, Operation, Relation};
use std::collections::{BTreeSet, HashMap};

impl Vectorizer<'_, '_, '_> {
    /// All operations of the statement.
    pub(super) fn with_branches(&mut self) {
        let id = self.lanes.statement;
        let statement = &self.lowering.scop[id];
        let numbers = statement.blocks();
        let goes_back = |at: usize| match &statement.operations[at].op {
            Op::Branch { targets, .. } => {
                targets.iter().flatten().copied().filter(|&to| to <= numbers[at]).collect()
            }
            _ => Vec::new(),
        };
        let headers: Vec<usize> = (0..numbers.len()).flat_map(goes_back).collect();
        // LLVM may run an arm in vain, though never a loop. If that could raise a flag, each block learns from
        // the one before whether control really came that way.
        let may_raise = self.lowering.rules.is_polished && self.lowering.may_raise(id, 1);
        // A fence costs nothing, but rules out selects and vectors. Around a loop or behind a screen, LLVM makes few of
        // those anyway.
        let stays_branchy = !headers.is_empty() || self.lowering.is_behind_a_screen;
        let (is_masked, has_fences) = (may_raise && !stays_branchy, may_raise && stays_branchy);
        let has_mask = |block: usize| is_masked && block > 0;
        let mut entrances: HashMap<usize, Vec<(usize, Value)>> = HashMap::new();
        let (mut blocks, mut name, mut phis) = (Vec::new(), String::new(), Vec::new());
        for (at, operation) in statement.operations.iter().enumerate() {
            let number = numbers[at];
            match &operation.op {
                Op::Label(label) => {
                    name = label.clone();
                    self.lowering.code.open();
                    if headers.contains(&number) {
                        self.idle = None;
                    } else if has_mask(number) {
                        let runs = self.lowering.code.local(Type::TRUTH, "runs");
                        phis.push((runs, entrances.remove(&number).unwrap_or_default()));
                        self.idle = Some(Idle::unless(runs));
                    }
                }
                Op::Phi(_) => {
                    self.values[at] = Some(self.lowering.code.local(operation.ty.into(), ""))
                }
                Op::Branch { condition, targets } => {
                    let test = condition.map(|test| self.value(test));
                    let mut exit = self.lowering.exit(operation, test);
                    let masked: BTreeSet<usize> =
                        targets.iter().flatten().copied().filter(|&to| has_mask(to)).collect();
                    for &to in &masked {
                        entrances
                            .entry(to)
                            .or_default()
                            .extend(self.leads_to(&exit, to).map(|it| (number, it)));
                    }
                    if !masked.is_empty() {
                        exit.test =
                            test.map(|test| self.lowering.code.apply(Opcode::Hide, &[test]));
                    }
                    let (body, phis) = (self.lowering.code.close(), std::mem::take(&mut phis));
                    let is_fenced = has_fences && number > 0 && !headers.contains(&number);
                    blocks.push(Block { name: name.clone(), phis, body, exit, is_fenced });
                }
                _ => self.operation(at),
            }
        }
        for (at, operation) in statement.operations.iter().enumerate() {
            if let Op::Phi(incoming) = &operation.op {
                let ways = incoming.iter().map(|&(from, value)| (from, self.value(value)));
                blocks[numbers[at]].phis.push((self.value(at), ways.collect()));
            }
        }
        if !blocks.is_empty() {
            self.lowering.code.push(Stmt::Branches(blocks));
        }
    }

    /// Whether the code really runs and the exit goes to a block, if it can.
    fn leads_to(&mut self, exit: &Exit, block: usize) -> Option<Value> {
        let ways = (0..exit.targets.len()).filter(|&way| exit.targets[way] == Some(block));
        let ways: Vec<Value> = ways.map(|way| self.takes(exit, way)).collect();
        ways.into_iter().reduce(|one, other| self.lowering.code.apply(Opcode::Or, &[one, other]))
    }

    fn takes(&mut self, exit: &Exit, way: usize) -> Value {
        let code = &mut self.lowering.code;
        let is_taken = exit.takes(code, way);
        self.idle.as_ref().map_or(is_taken, |idle| code.and_then(idle.runs, is_taken))
    }
}

impl Lowering<'_> {
    /// The exit that a branch is, given the value that it tests.
    pub(super) fn exit(&self, branch: &Operation, test: Option<Value>) -> Exit {
        let Op::Branch { targets, .. } = &branch.op else { unreachable!("it is a branch") };
        let source = branch.source.expect("a branch has a source");
        let cases = match &self.scop.opcodes[source.0] {
            Opcode::Switch(cases) if test.is_some() => Some(cases.to_vec()),
            _ => None,
        };
        Exit { test, cases, targets: targets.clone(), source }
    }
}

impl Exit {
    /// Whether it goes a given way, for each lane of its test.
    pub(super) fn takes(&self, code: &mut Builder, way: usize) -> Value {
        let always = Type::TRUTH.with_lanes(self.test.map_or(1, |it| it.ty.lanes)).constant(1);
        match (self.test, &self.cases) {
            (None, _) => always,
            (Some(test), None) if way == 0 => test,
            (Some(test), None) => code.not(test),
            (Some(test), Some(cases)) if way > 0 => {
                code.compare(test, Relation::Equal, test.ty.constant(cases[way - 1]))
            }
            (Some(test), Some(cases)) => cases.iter().fold(always, |all, &case| {
                let is_other = code.compare(test, Relation::NotEqual, test.ty.constant(case));
                code.apply(Opcode::And, &[all, is_other])
            }),
        }
    }
}
