//! Emits the guard, with overflow-checked arithmetic, and the values that it hoists.

use super::Emitter;
use super::expr::Arithmetic;
use crate::ast::Expr;
use crate::detect::Leaf;
use crate::kernel::{Inspector, Step};
use crate::lift::Operand;
use crate::llvm::{Block, Opcode::*, Value};
use crate::model::{InputId, StatementId};
use std::collections::HashMap;

impl<'a> Emitter<'a> {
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
        let tested = self.program.guard.iter().chain(&self.program.survey).flat_map(Step::inputs);
        for input in self
            .scop
            .parameters
            .iter()
            .flat_map(|parameter| parameter.factors.clone())
            .chain(tested)
        {
            let is_ready = matches!(self.source.inputs[input.0], Leaf::Outside(_) | Leaf::Start(_));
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
        self.steps(&self.program.guard, fallback);
        self.continue_in("polly.start");
        starts
    }

    /// Goes to `fallback` if the arithmetic so far has overflowed.
    fn require_no_overflow(&mut self, fallback: Block) {
        let fits = self.checked(&Expr::TRUE);
        if fits.constant().is_none() {
            self.require(fits, fallback, "polly.guard");
        }
    }

    /// Emits `body` with unchecked arithmetic, between two steps.
    fn between_steps(&mut self, fallback: Block, body: impl FnOnce(&mut Self)) {
        self.require_no_overflow(fallback);
        let none = self.overflowed.take();
        body(self);
        self.overflowed = none;
    }

    pub(super) fn steps(&mut self, steps: &'a [Step], fallback: Block) {
        self.overflowed = Some(self.context.integer(1).zero());
        steps.iter().for_each(|step| self.guard_step(step, fallback));
        self.require_no_overflow(fallback);
        self.overflowed = None;
    }

    fn guard_step(&mut self, step: &'a Step, fallback: Block) {
        match step {
            Step::Need(need) => self.blame(Some(need)),
            Step::Define(name, value) => {
                let value = self.number(value);
                self.names.insert(name.clone(), value);
            }
            Step::Require(test) => {
                let holds = self.checked(test);
                self.require(holds, fallback, "polly.guard");
            }
            Step::Hoist(input, when) => {
                let original = self.source.inputs[input.0].value();
                self.hoist(*input, when, fallback, |this| {
                    this.repeat(original, &mut HashMap::new())
                })
            }
            Step::Errno(name) => {
                let address = self.errno().unwrap_or(self.context.pointer().zero());
                self.names
                    .insert(name.clone(), self.builder.cast(LLVMPtrToInt, address, self.long()));
            }
            Step::Adopt(input, when, steps, value) => self.hoist(*input, when, fallback, |this| {
                this.steps(steps, fallback);
                let value = this.number_in(value, Arithmetic::Wrapping);
                this.builder.resize(value, this.source.inputs[input.0].value().ty(), true)
            }),
            Step::Read(name, address, bytes) => self.between_steps(fallback, |this| {
                let ty = bytes.map_or(this.word(), |bytes| this.context.integer(8 * bytes as u32));
                let from = this.pointer(address);
                let value = this.builder.freeze(this.builder.load(ty, from).aligned(1));
                this.names
                    .insert(name.clone(), this.builder.resize(value, this.long(), bytes.is_some()));
            }),
            Step::ForEach(loops, steps) => self.between_steps(fallback, |this| {
                this.visit = Some((steps, fallback));
                this.node(loops);
            }),
            Step::List(list, range, is_written) => {
                self.between_steps(fallback, |this| this.list(*list, range, *is_written))
            }
            Step::RequireApart(list) => {
                self.between_steps(fallback, |this| this.require_apart(*list, fallback))
            }
            Step::Inspect(inspector) => {
                self.between_steps(fallback, |this| this.inspect(inspector, fallback))
            }
        }
    }

    fn inspect(&mut self, inspector: &'a Inspector, fallback: Block) {
        let own = (self.scop, self.offsets);
        (self.scop, self.offsets) = (&inspector.scop, &inspector.offsets);
        self.inspector = Some((inspector, fallback));
        self.node(&inspector.loops);
        (self.scop, self.offsets, self.inspector) = (own.0, own.1, None);
    }

    /// One instance of an inspection, whose counters are bound.
    pub(super) fn inspection(
        &mut self,
        id: StatementId,
        inspector: &'a Inspector,
        fallback: Block,
    ) {
        if self.scop[id].checks() {
            self.start_checks();
            self.statement(id);
            self.end_checks(fallback, |_| {});
        }
        self.steps(&inspector.steps[id.0], fallback);
    }

    fn hoist(
        &mut self,
        input: InputId,
        when: &Expr,
        fallback: Block,
        compute: impl FnOnce(&mut Self) -> Value,
    ) {
        let original = self.source.inputs[input.0].value();
        let runs = self.truth(when);
        self.between_steps(fallback, |this| {
            let value = if *when == Expr::TRUE {
                compute(this)
            } else {
                let mut incoming = vec![(this.builder.block(), original.ty().zero())];
                this.when(runs, |this| {
                    let value = compute(this);
                    incoming.push((this.builder.block(), value));
                });
                this.builder.phi(original.ty(), &incoming)
            };
            this.inputs.insert(
                input,
                this.builder.freeze(value).named(&format!("{}.preload", original.name())),
            );
        });
    }

    fn operands(&mut self, original: Value, done: &mut HashMap<Value, Value>) -> Vec<Value> {
        let source = self.source;
        let operand = |operand: &Operand| match *operand {
            Operand::Input(input) => self.input(input),
            Operand::Repeat(inner) => self.repeat(inner, done),
        };
        source.hoisted_operands[&original].iter().map(operand).collect()
    }

    fn repeat(&mut self, original: Value, done: &mut HashMap<Value, Value>) -> Value {
        if let Some(&copy) = done.get(&original) {
            return copy;
        }
        let operands = self.operands(original, done);
        // The original may not get here, so its flags and its alignment may not hold.
        let copy = self.builder.copy(original, &operands, original.ty()).without_flags();
        let copy = if copy.is(LLVMLoad) { copy.aligned(1) } else { copy };
        done.insert(original, copy);
        copy
    }
}
