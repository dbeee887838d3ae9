//! Emits the tests on ranges of memory that take a call: that listed ranges are apart, and that a
//! range can be read.

use super::Emitter;
use super::expr::Arithmetic;
use super::loops::Advice;
use crate::ast::Expr;
use crate::kernel::{Address, Base, ENTRY_BYTES, Range};
use crate::llvm::{Block, Opcode::*, Predicate::*, Value};

/// The variable that counts the ranges in the list.
const LISTED: &str = "ranges.listed";
/// Linux's advice that fails, and does not fault, on memory that cannot be read.
const MADV_POPULATE_READ: i64 = 22;

impl Emitter<'_> {
    /// The address of the start, the end or the kind of a range in the list.
    fn entry_field(&self, list: usize, entry: Value, field: i64) -> Value {
        let start = self.builder.exact(LLVMMul, entry, self.long().constant(ENTRY_BYTES));
        self.builder.offset(
            self.scratch[list].0,
            self.builder.exact(LLVMAdd, start, self.long().constant(8 * field)),
        )
    }

    pub(super) fn start_list(&mut self) {
        self.assign(LISTED, &0.into());
    }

    pub(super) fn list(&mut self, list: usize, range: &Range, is_written: bool) {
        let is_touched = self.truth(&range.is_touched);
        self.when(is_touched, |this| {
            let entry = this.number(&LISTED.into());
            for (field, value) in
                (0..).zip([&range.start, &range.end, &Expr::from(i64::from(is_written))])
            {
                let value = this.number(value);
                this.builder.store(value, this.entry_field(list, entry, field));
            }
            this.assign(LISTED, &(Expr::from(LISTED) + 1));
        });
    }

    /// Sorts the ranges by their starts. Each must then start after every earlier one that is
    /// written has ended, and after all earlier ones if it is written itself.
    pub(super) fn require_apart(&mut self, list: usize, fallback: Block) {
        let (int, long, pointer) = (self.context.integer(32), self.long(), self.context.pointer());
        let name = format!("{}.lory.order", self.original().name());
        let order = self.emit_function(&name, int.function(&[pointer, pointer]), |this| {
            let arguments = this.frame().function.arguments();
            let starts = [0, 1].map(|at| this.builder.load(long, arguments[at]));
            Some(this.builder.intrinsic("scmp", &[int, long], &starts))
        });
        order.extend_result();
        let count = self.number(&LISTED.into());
        let arguments = [
            self.scratch[list].0,
            self.builder.resize(count, self.word(), false),
            self.word().constant(ENTRY_BYTES),
            order.as_value(),
        ];
        self.keeping_errno(|this| this.builder.external("qsort", this.context.void(), &arguments));

        let [any_end, written_end] =
            ["ranges.end", "ranges.written_end"].map(|name| self.alloca(long, name));
        [any_end, written_end]
            .into_iter()
            .for_each(|slot| _ = self.builder.store(long.constant(i64::MIN), slot));
        let last = self.builder.exact(LLVMSub, count, long.constant(1));
        self.count(long.zero(), last, 1, Advice::Leave, |this, entry| {
            let builder = &this.builder;
            let [start, end, kind] =
                [0, 1, 2].map(|field| builder.load(long, this.entry_field(list, entry, field)));
            let is_written = builder.compare(LLVMIntNE, kind, long.zero());
            let [any, written] = [any_end, written_end].map(|slot| builder.load(long, slot));
            builder.store(builder.intrinsic("smax", &[long], &[any, end]), any_end);
            builder.store(builder.select(is_written, end, written), written_end);
            let is_apart =
                builder.compare(LLVMIntSLE, builder.select(is_written, any, written), start);
            this.require(is_apart, fallback, "polly.guard");
        });
    }

    pub(super) fn require_readable(&mut self, range: &Range, fallback: Block) {
        let is_touched = self.truth(&range.is_touched);
        self.when(is_touched, |this| {
            let [start, end] = [&range.start, &range.end].map(|end| this.number(end));
            this.probe(start, end, fallback);
        });
    }

    pub(super) fn require_readable_cell(&mut self, cell: Value, bytes: i64, fallback: Block) {
        let start = self.builder.cast(LLVMPtrToInt, self.builder.freeze(cell), self.long());
        self.probe(
            start,
            self.builder.binary(LLVMAdd, start, self.long().constant(bytes)),
            fallback,
        );
    }

    /// Requires that a cell of a table can be read, and first each pointer that leads to it.
    pub(super) fn require_reachable(&mut self, address: &Address, bytes: i64, fallback: Block) {
        if let Base::Loaded(entry) = &address.0 {
            self.require_reachable(entry, (self.original().pointer_bits() / 8).into(), fallback);
        }
        let table = self.pointer(&(address.0.clone(), 0.into()));
        let offset = self.number_in(&address.1, Arithmetic::Wrapping);
        let cell = self.builder.advance(table, self.context.integer(8), offset);
        self.require_readable_cell(cell, bytes, fallback);
    }

    fn probe(&mut self, start: Value, end: Value, fallback: Block) {
        let (builder, int, long) = (&self.builder, self.context.integer(32), self.long());
        let page = builder.resize(builder.external("getpagesize", int, &[]), long, false);
        let start = builder.binary(LLVMAnd, start, builder.binary(LLVMSub, long.zero(), page));
        let arguments = [
            builder.cast(LLVMIntToPtr, start, self.context.pointer()),
            builder.resize(builder.binary(LLVMSub, end, start), self.word(), false),
            int.constant(MADV_POPULATE_READ),
        ];
        let outcome = self.keeping_errno(|this| this.builder.external("madvise", int, &arguments));
        self.require(self.builder.compare(LLVMIntEQ, outcome, int.zero()), fallback, "polly.guard");
    }
}
