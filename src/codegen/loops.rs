//! Emits the loop tree.

use super::Emitter;
use super::expr::Arithmetic;
use crate::ast::{Expr, For, Node, counter_name};
use crate::detect::DONE;
use crate::kernel::names;
use crate::llvm::{Location, Metadata, Opcode::*, Predicate::*, Value};

/// What LLVM's own loop passes are told about a new loop.
#[derive(Clone, Copy, PartialEq)]
pub enum Advice {
    None,
    /// LLVM may vectorize it.
    Vectorize {
        is_independent: bool,
        may_unroll: bool,
    },
    /// Neither unroll nor vectorize it.
    Leave,
    /// It is vector code already; unroll it this many times.
    Unroll(u32),
}

impl Emitter<'_> {
    pub(super) fn node(&mut self, node: &Node) {
        match node {
            Node::Block(children) => children.iter().for_each(|child| self.node(child)),
            Node::If(condition, then, otherwise) => {
                let (condition, outer) = (self.truth(condition), self.active());
                let raises = |inner: &&Node| matches!(inner, Node::Run(id, _) if self.may_raise(*id, |_| true));
                let is_masked = self.is_in_vector_loop && node.nodes().iter().any(raises);
                let [if_so, if_not] = [false, true].map(|is_negated| {
                    let side = || if is_negated { self.builder.not(condition) } else { condition };
                    is_masked.then(|| self.and_active(side())).or(outer)
                });
                self.either(
                    if is_masked { self.hidden(condition) } else { condition },
                    |this| {
                        this.set_active(if_so);
                        this.node(then)
                    },
                    |this| {
                        this.set_active(if_not);
                        otherwise.iter().for_each(|branch| this.node(branch))
                    },
                );
                self.set_active(outer);
            }
            Node::For(this) => {
                let (start, last) = (
                    self.number_in(&this.start, Arithmetic::Wrapping),
                    self.number_in(&this.last(), Arithmetic::Wrapping),
                );
                if this.mode.is_threaded() {
                    self.parallel_loop(this, start, last)
                } else if self.jam.is_some_and(|block| block.is_ramp(this)) {
                    self.is_on_ramp = true;
                    self.serial_loop(this, start, last);
                    self.is_on_ramp = false;
                } else if let Some(batch) = self.jam.and_then(|block| block.batched(this)) {
                    self.batched_loop(this, batch, start, last)
                } else {
                    self.serial_loop(this, start, last)
                }
            }
            Node::Run(id, counters) => {
                self.bind(counters, counter_name);
                match (self.jam, self.inspector) {
                    (Some(block), _) => self.statement_in_lanes(block, *id),
                    (_, Some((inspector, fallback))) => self.inspection(*id, inspector, fallback),
                    _ => self.statement(*id),
                }
            }
            Node::Strip(number, values) => {
                self.bind(values, names::outer);
                self.node(&self.program.strips[*number]);
            }
            Node::UnrollAndJam(number, values) => {
                self.bind(values, names::outer);
                self.jam = Some(&self.program.blocks[*number]);
                self.node(&self.program.blocks[*number].code);
                self.jam = None;
            }
            Node::Visit(point) => {
                self.bind(point, counter_name);
                if let Some((watch, slots)) = self.watch {
                    return self.visit_cell(watch, slots);
                }
                let (steps, fallback) = self.visit.expect("a scan is a step of the guard");
                self.steps(steps, fallback);
            }
            Node::Assign(name, value) => self.assign(name, value),
            Node::Declare(name) => self.declare(name),
            Node::Remember(table, at, value) => {
                let (entry, value) = (self.table_entry(*table, at), self.number(value));
                self.annotate(self.builder.store(value, entry), self.scop.arrays.len() + table);
            }
            Node::Recall(name, table, at) => {
                let entry = self.table_entry(*table, at);
                let value = self.annotate(
                    self.builder.load(self.long(), entry),
                    self.scop.arrays.len() + table,
                );
                self.set_variable(name, self.builder.freeze(value));
            }
            Node::Pack(number, axis) => self.pack(&self.program.kernels[*number], *axis),
            Node::Column(number, steps) => self.column(&self.program.kernels[*number], steps),
            Node::Accumulate(number) => self.accumulate(&self.program.kernels[*number]),
        }
    }

    pub(super) fn assign(&mut self, name: &str, value: &Expr) {
        let value = self.number_in(value, Arithmetic::Wrapping);
        self.set_variable(name, value);
    }

    fn set_variable(&mut self, name: &str, value: Value) {
        self.declare(name);
        self.builder.store(value, self.frame().variables[name]);
    }

    fn table_entry(&mut self, table: usize, at: &Expr) -> Value {
        let at = self.number(at);
        self.builder.advance(self.scratch[table].0, self.long(), at)
    }

    pub(super) fn bind(&mut self, values: &[Expr], name: fn(usize) -> String) {
        for (at, value) in values.iter().enumerate() {
            let value = self.number(value);
            self.names.insert(name(at), value);
        }
    }

    pub(super) fn serial_loop(&mut self, this: &For, start: Value, last: Value) {
        let advice = match () {
            () if this.is_cold => Advice::Leave,
            () if self.style.polished => Advice::Vectorize {
                is_independent: this.mode.is_vector(),
                may_unroll: !this.mode.hints.is_minor,
            },
            () => Advice::None,
        };
        // A spoiled run ends early, at no cost to vector loops and the loops within a register tile.
        let may_stop = !this.mode.is_vector() && (!this.is_cold || self.jam.is_some());
        let is_plain = |node: &&Node| matches!(node, Node::Block(_) | Node::If(..) | Node::Run(..));
        self.is_in_vector_loop = matches!(advice, Advice::Vectorize { .. })
            && self.jam.is_none()
            && this.body.nodes().iter().all(is_plain);
        self.count_while(start, last, this.step, advice, |emitter, counter| {
            emitter.names.insert(this.counter.clone(), counter);
            if let Some(wait) = this.mode.wait() {
                let next = emitter.builder.exact(LLVMAdd, counter, emitter.long().constant(1));
                let needed = emitter.builder.exact(
                    LLVMAdd,
                    next,
                    emitter.long().constant(wait.distance.into()),
                );
                let needed = if wait.starts_freely {
                    let (builder, long) = (&emitter.builder, emitter.long());
                    builder.select(
                        builder.compare(LLVMIntEQ, counter, long.zero()),
                        long.constant(i64::MIN),
                        needed,
                    )
                } else {
                    needed
                };
                emitter.keeping_behind(needed, next, |emitter| emitter.node(&this.body));
            } else {
                emitter.node(&this.body);
            }
            may_stop.then(|| emitter.is_unspoiled()).flatten()
        });
        self.is_in_vector_loop = false;
    }

    /// `for (counter = start; counter <= last; counter += step) body`
    pub(super) fn count(
        &mut self,
        start: Value,
        last: Value,
        step: i64,
        advice: Advice,
        body: impl FnOnce(&mut Self, Value),
    ) {
        self.count_while(start, last, step, advice, |this, counter| {
            body(this, counter);
            None
        })
    }

    /// A loop whose body may give a further condition for going on.
    pub(super) fn count_while(
        &mut self,
        start: Value,
        last: Value,
        step: i64,
        advice: Advice,
        body: impl FnOnce(&mut Self, Value) -> Option<Value>,
    ) {
        let (preheader, exit) =
            (self.new_block("polly.loop_preheader"), self.new_block("polly.loop_exit"));
        self.builder.branch(self.builder.compare(LLVMIntSLE, start, last), preheader, exit);
        self.builder.go_to(preheader);
        let header = self.continue_in("polly.loop_header");
        let counter = self.builder.phi(self.long(), &[(preheader, start)]).named("polly.indvar");
        let group = matches!(advice, Advice::Vectorize { is_independent: true, .. })
            .then(|| self.context.access_group());
        let outer_group = self.group;
        self.group = group.or(outer_group);
        let goes_on = body(self, counter);
        self.group = outer_group;
        let next = self
            .builder
            .exact(LLVMAdd, counter, self.long().constant(step))
            .named("polly.indvar_next");
        counter.add_incoming(self.builder.block(), next);
        let repeats = self.builder.compare(LLVMIntSLE, next, last).named("polly.loop_cond");
        let repeats = goes_on.map_or(repeats, |also| self.builder.binary(LLVMAnd, repeats, also));
        self.builder
            .branch(repeats, header, exit)
            .set_loop_properties(&self.properties(advice, group));
        self.resume_in(exit);
    }

    /// Emits `body`, to run again for as long as it returns true and no check has failed.
    pub(super) fn repeat_while(&mut self, body: impl FnOnce(&mut Self) -> Value) {
        let (header, exit) =
            (self.continue_in("polly.loop_header"), self.new_block("polly.loop_exit"));
        let repeats = body(self);
        let repeats =
            self.is_unspoiled().map_or(repeats, |also| self.builder.binary(LLVMAnd, repeats, also));
        self.builder
            .branch(repeats, header, exit)
            .set_loop_properties(&self.properties(Advice::Leave, None));
        self.resume_in(exit);
    }

    pub(super) fn properties(&self, advice: Advice, group: Option<Metadata>) -> Vec<Metadata> {
        let property = |name: &str, value: Option<Metadata>| {
            self.context
                .node(&[self.context.string(name)].into_iter().chain(value).collect::<Vec<_>>())
        };
        let number =
            |value: u32| Some(self.context.integer(32).constant(value.into()).as_metadata());
        let advice = match advice {
            Advice::Vectorize { .. } if self.divides_badly_in_vectors() => {
                vec![property("llvm.loop.isvectorized", number(1))]
            }
            Advice::None => Vec::new(),
            Advice::Vectorize { may_unroll, .. } => {
                let once = [
                    property("llvm.loop.interleave.count", number(1)),
                    property("llvm.loop.unroll.runtime.disable", None),
                ];
                let independent = group.map(|_| property("llvm.loop.parallel_accesses", group));
                independent.into_iter().chain(once.into_iter().filter(|_| !may_unroll)).collect()
            }
            Advice::Leave => vec![
                property("llvm.loop.isvectorized", number(1)),
                property("llvm.loop.unroll.disable", None),
            ],
            Advice::Unroll(times) => vec![
                property("llvm.loop.isvectorized", number(1)),
                property("llvm.loop.unroll.count", number(times)),
            ],
        };
        [vec![property(DONE, None)], advice].concat()
    }

    pub(super) fn when(&mut self, condition: Value, then: impl FnOnce(&mut Self)) {
        let (taken, merge) = (self.new_block("polly.then"), self.new_block("polly.merge"));
        self.builder.branch(condition, taken, merge);
        self.builder.go_to(taken);
        then(self);
        self.builder.jump(merge);
        self.resume_in(merge);
    }

    pub(super) fn either(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        let [first, second, merge] =
            ["polly.then", "polly.else", "polly.merge"].map(|name| self.new_block(name));
        self.builder.branch(condition, first, second);
        self.builder.go_to(first);
        then(self);
        self.builder.jump(merge);
        self.resume_in(second);
        otherwise(self);
        self.builder.jump(merge);
        self.resume_in(merge);
        self.locate(Location::NONE);
    }
}
