//! Emits a run that verifies itself: the new code runs and is undone, then the original runs, and what
//! the two wrote is compared.

use super::Emitter;
use crate::lift::Output;
use crate::lir::Stmt;
use crate::llvm::{Block, Builder, Function, Location, Opcode::*, Predicate::*, Type, Value};
use crate::model::SourceId;

/// What a walk over the written cells does with each. A cell's record has its old and its new value.
#[derive(Clone, Copy)]
enum Walk {
    Measure,
    SaveOld,
    SaveNew,
    Restore,
    Compare,
    /// A difference has been reported.
    Skip,
}

/// The stack slots that steer a walk.
#[derive(Clone, Copy)]
pub struct Slots {
    walk: Value,
    /// The block of records; null unless a comparison is due.
    records: Value,
    position: Value,
}

/// The function that walks, and its argument.
#[derive(Clone, Copy)]
pub struct Verifier {
    slots: Slots,
    function: Function,
    context: Value,
}

impl Emitter<'_> {
    fn walk(&mut self, verifier: Verifier, walk: Walk) {
        self.builder.store(self.long().constant(walk as i64), verifier.slots.walk);
        self.builder.store(self.long().zero(), verifier.slots.position);
        self.builder.call(verifier.function, &[verifier.context]);
    }

    /// Saves the cells that the region writes, or goes to `fallback` if there is no room for that.
    pub(super) fn start_verifying(&mut self, watches: &[Stmt], fallback: Block) -> Verifier {
        let (long, pointer) = (self.long(), self.context.pointer());
        let slots = Slots {
            walk: self.alloca(long, "verify.walk"),
            records: self.alloca(pointer, "verify.records"),
            position: self.alloca(long, "verify.position"),
        };
        let name = format!("{}.lory.verify", self.original().name());
        let (function, context) =
            self.outline(&name, self.context.void(), "verify.context", |this| {
                this.walk = Some(slots);
                this.all(watches);
                None
            });
        let verifier = Verifier { slots, function, context };
        self.walk(verifier, Walk::Measure);
        let size =
            self.builder.binary(LLVMAdd, self.builder.load(long, slots.position), long.constant(1));
        let size = self.builder.resize(size, self.word(), false);
        let records = self.keeping_errno(|this| this.builder.external("malloc", pointer, &[size]));
        self.builder.store(records, slots.records);
        self.require(
            self.builder.compare(LLVMIntNE, records, pointer.zero()),
            fallback,
            "verify.start",
        );
        self.walk(verifier, Walk::SaveOld);
        verifier
    }

    /// After the new code: keeps what it wrote, and puts the old values back.
    pub(super) fn undo_run(&mut self, verifier: Verifier, ran: Value) {
        let undo = |this: &mut Self| {
            [Walk::SaveNew, Walk::Restore].into_iter().for_each(|walk| this.walk(verifier, walk));
            this.resume_from_the_start();
        };
        self.either(ran, undo, |this| this.drop_records(verifier.slots));
    }

    fn drop_records(&mut self, slots: Slots) {
        let pointer = self.context.pointer();
        let records = self.builder.load(pointer, slots.records);
        self.keeping_errno(|this| this.builder.external("free", this.context.void(), &[records]));
        self.builder.store(pointer.zero(), slots.records);
    }

    /// One step of a walk, for a cell of type `ty` that `source` writes.
    pub(super) fn visit_cell(
        &mut self,
        cell: Value,
        ty: Type,
        subscripts: &[Value],
        source: Option<SourceId>,
    ) {
        let (long, byte, slots) =
            (self.long(), self.context.integer(8), self.walk.expect("a walk has slots"));
        let bytes = long.constant(self.original().store_size(ty) as i64);
        let position = self.builder.load(long, slots.position);
        let next =
            self.builder.binary(LLVMAdd, position, self.builder.binary(LLVMAdd, bytes, bytes));
        self.builder.store(next, slots.position);
        let old = self.builder.advance(
            self.builder.load(self.context.pointer(), slots.records),
            byte,
            position,
        );
        let new = self.builder.advance(old, byte, bytes);
        let load = |this: &Self, from: Value| this.builder.load(ty, from).aligned(1);
        let walk = self.builder.load(long, slots.walk);
        let is = |this: &Self, which: Walk| {
            this.builder.compare(LLVMIntEQ, walk, long.constant(which as i64))
        };
        for (which, to) in [(Walk::SaveOld, old), (Walk::SaveNew, new)] {
            self.when(is(self, which), |this| {
                _ = this.builder.store(load(this, cell), to).aligned(1)
            });
        }
        self.when(is(self, Walk::Restore), |this| {
            let value = load(this, old);
            this.when(this.differs(load(this, cell), value), |this| {
                _ = this.builder.store(value, cell).aligned(1)
            });
        });
        self.when(is(self, Walk::Compare), |this| {
            let what = format!("the store to cell {}", "[%lld]".repeat(subscripts.len()));
            let location =
                source.map_or(Location::NONE, |id| this.source.instructions[id.0].location());
            this.compare_results(
                slots,
                [load(this, cell), load(this, new)],
                location,
                &what,
                subscripts,
            );
        });
    }

    /// Reports `what`, a format for `arguments`, if two values differ. Any two NaNs agree.
    fn compare_results(
        &mut self,
        slots: Slots,
        [a, b]: [Value; 2],
        location: Location,
        what: &str,
        arguments: &[Value],
    ) {
        let (long, int) = (self.long(), self.context.integer(32));
        let [a, b] = [a, b].map(|value| self.builder.freeze(value));
        let mut differ = if a.ty().is_pointer() {
            self.builder.compare(LLVMIntNE, a, b)
        } else {
            self.differs(a, b)
        };
        if a.ty().is_hardware_float() {
            let both = self.builder.binary(LLVMAnd, self.builder.is_nan(a), self.builder.is_nan(b));
            differ = self.builder.binary(LLVMAnd, differ, self.builder.not(both));
        }
        let walk = self.builder.load(long, slots.walk);
        let is_first = self.builder.compare(LLVMIntEQ, walk, long.constant(Walk::Compare as i64));
        self.when(self.builder.binary(LLVMAnd, differ, is_first), |this| {
            let place = location.or(this.source.location).in_user_code().position();
            let place = place.map_or(String::new(), |place| format!("{place}: "));
            let start =
                format!("lory: {place}in '{}', ", this.original().name()).replace('%', "%%");
            let format =
                this.builder.string(&format!("{start}{what} differs from the original's\n"));
            let (ty, all) = (
                int.variadic(&[int, format.ty()]),
                [&[int.constant(2), format], arguments].concat(),
            );
            this.keeping_errno(|this| this.builder.external_as("dprintf", ty, &all));
            this.builder.store(long.constant(Walk::Skip as i64), slots.walk);
        });
    }

    /// Compares where the original leaves the region. Returns the region's new exit.
    pub(super) fn compare_at_exit(&mut self, verifiers: &[Verifier]) -> Block {
        let at_entry = Builder::before(self.original().entry().terminator());
        for verifier in verifiers {
            at_entry.store(self.context.pointer().zero(), verifier.slots.records);
        }
        self.after_original(|this, onward| {
            verifiers.iter().for_each(|&it| this.compare_if_run(it, onward))
        })
    }

    fn compare_if_run(&mut self, verifier: Verifier, onward: Block) {
        let (source, slots, pointer) = (self.source, verifier.slots, self.context.pointer());
        let records = self.builder.load(pointer, slots.records);
        self.when(self.builder.compare(LLVMIntNE, records, pointer.zero()), |this| {
            this.walk(verifier, Walk::Compare);
            for (output, new) in source.outputs.iter().zip(this.results()) {
                let old = match *output {
                    Output::Phi(phi) => phi
                        .incoming()
                        .into_iter()
                        .find(|&(from, _)| from == onward)
                        .map(|(_, value)| value),
                    Output::Resumed(_) => None,
                    Output::Escaping(value, _) => {
                        source.sure_results.contains(&value).then_some(value)
                    }
                };
                let is_simple = |old: &Value| {
                    let ty = old.ty();
                    !old.is_undefined()
                        && (ty.is_pointer()
                            || ty.is_hardware_float()
                            || ty.integer_bits().is_some_and(|bits| bits % 8 == 0))
                };
                if let Some(old) = old.filter(is_simple) {
                    let location =
                        if old.is_instruction() { old.location() } else { Location::NONE };
                    this.compare_results(
                        slots,
                        [old, new],
                        location,
                        "a value that the nest leaves",
                        &[],
                    );
                }
            }
            this.drop_records(slots);
        });
    }
}
