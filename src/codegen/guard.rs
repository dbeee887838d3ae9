//! Emits the guard, with overflow-checked arithmetic, and the values that it hoists.

use super::Emitter;
use crate::ast::Expr;
use crate::detect::Leaf;
use crate::kernel::Step;
use crate::lift::Operand;
use crate::llvm::{Block, Opcode::*, Value};
use crate::model::InputId;
use std::collections::HashMap;

impl Emitter<'_> {
    pub(super) fn input(&self, input: InputId) -> Value {
        self.inputs.get(&input).copied().unwrap_or_else(|| match self.source.inputs[input.0] {
            Leaf::Outside(value) => value,
            _ => panic!("input {} is used before the guard computes it", input.0),
        })
    }

    /// Goes to `fallback` unless `condition` holds.
    pub(super) fn require(&mut self, condition: Value, fallback: Block, name: &str) {
        let next = self.new_block(name);
        self.builder.branch(condition, next, fallback);
        self.builder.go_to(next);
    }

    /// Whether `test` holds and nothing has overflowed since the last time that this was asked.
    fn checked(&mut self, test: &Expr) -> Value {
        let holds = self.truth(test);
        let overflowed = self
            .overflowed
            .replace(self.context.integer(1).zero())
            .expect("the guard checks its arithmetic");
        if overflowed.constant() == Some(0) {
            holds
        } else {
            self.builder.binary(LLVMAnd, holds, self.builder.not(overflowed))
        }
    }

    /// Emits the guard. Returns the entry block's PHIs whose starting values it needs, each with a
    /// stand-in for that value.
    pub(super) fn guard(&mut self, fallback: Block) -> Vec<(Value, Value)> {
        let mut starts = Vec::new();
        for (number, &leaf) in self.source.inputs.iter().enumerate() {
            if let Leaf::Start(phi) = leaf {
                let stand_in = self.builder.freeze(phi.ty().poison());
                self.inputs.insert(InputId(number), stand_in);
                starts.push((phi, stand_in));
            }
        }
        // The original may never look at a value that the guard branches on, so it may be poison.
        let tests = self
            .program
            .guard
            .iter()
            .map(|(Step::Hoist(_, expr) | Step::Define(_, expr) | Step::Require(expr))| expr);
        let tested = tests
            .flat_map(Expr::leaves)
            .filter_map(|leaf| if let Expr::Input(input) = leaf { Some(input) } else { None });
        for &input in
            self.scop.parameters.iter().flat_map(|parameter| &parameter.factors).chain(tested)
        {
            let is_ready = !matches!(self.source.inputs[input.0], Leaf::Inside(_));
            if is_ready
                && !self.input(input).is(LLVMFreeze)
                && (self.input(input).is_undefined() || self.input(input).owner().is_some())
            {
                let value = self.input(input);
                self.inputs.insert(
                    input,
                    self.builder.freeze(value).named(&format!("{}.fr", value.name())),
                );
            }
        }

        self.overflowed = Some(self.context.integer(1).zero());
        for step in &self.program.guard {
            match step {
                Step::Define(name, value) => {
                    let value = self.number(value);
                    self.names.insert(name.clone(), value);
                }
                Step::Require(test) => {
                    let holds = self.checked(test);
                    self.require(holds, fallback, "polly.guard");
                }
                Step::Hoist(input, when) => self.hoist(*input, when, fallback),
            }
        }
        let all_fit = self.checked(&Expr::TRUE);
        self.require(all_fit, fallback, "polly.start");
        self.overflowed = None;
        starts
    }

    fn hoist(&mut self, input: InputId, when: &Expr, fallback: Block) {
        let original = self.source.inputs[input.0].value();
        let value = if *when == Expr::TRUE {
            self.repeat(original, &mut HashMap::new())
        } else {
            let runs = self.truth(when);
            let fits = self.checked(&Expr::TRUE);
            self.require(fits, fallback, "polly.preload.cond");
            let mut incoming = vec![(self.builder.block(), original.ty().zero())];
            self.when(runs, |this| {
                incoming.push((this.builder.block(), this.repeat(original, &mut HashMap::new())))
            });
            self.builder.phi(original.ty(), &incoming)
        };
        self.inputs.insert(
            input,
            self.builder.freeze(value).named(&format!("{}.preload", original.name())),
        );
    }

    fn repeat(&mut self, original: Value, done: &mut HashMap<Value, Value>) -> Value {
        if let Some(&copy) = done.get(&original) {
            return copy;
        }
        let source = self.source;
        let operand = |operand: &Operand| match *operand {
            Operand::Input(input) => self.input(input),
            Operand::Repeat(inner) => self.repeat(inner, done),
        };
        let operands: Vec<Value> = source.hoisted_operands[&original].iter().map(operand).collect();
        let copy = self.builder.copy(original, &operands, original.ty());
        done.insert(original, copy);
        copy
    }
}
