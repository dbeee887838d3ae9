//! Emits the list of the ranges that a region touches, and the test that they are apart.

use super::Emitter;
use super::loops::Advice;
use crate::ast::Expr;
use crate::kernel::{ENTRY_BYTES, Range};
use crate::llvm::{Block, Opcode::*, Predicate::*, Value};

/// The variable that counts the ranges in the list.
const LISTED: &str = "ranges.listed";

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

    /// Sorts the list by the ranges' starts, with Shell's method: it needs no call and no stack, and rows
    /// that were allocated one after another take it one look for each gap.
    fn sort_ranges(&mut self, list: usize, count: Value) {
        let (long, one) = (self.long(), self.long().constant(1));
        let (last, slot) =
            (self.builder.exact(LLVMSub, count, one), self.alloca(long, "ranges.gap"));
        self.builder.store(count, slot);
        let entry = |this: &Self, at: Value| {
            [0, 1, 2].map(|field| {
                let address = this.entry_field(list, at, field);
                (address, this.builder.load(long, address))
            })
        };
        self.repeat_while(|this| {
            // Odd gaps that shrink to 3/8 each time, down to 1.
            let builder = &this.builder;
            let tripled = builder.exact(LLVMMul, builder.load(long, slot), long.constant(3));
            let gap =
                builder.binary(LLVMOr, builder.binary(LLVMLShr, tripled, long.constant(3)), one);
            builder.store(gap, slot);
            this.count(gap, last, 1, Advice::Leave, |this, newest| {
                let place = this.alloca(long, "ranges.place");
                this.builder.store(newest, place);
                this.repeat_while(|this| {
                    let later = this.builder.load(long, place);
                    let earlier = this.builder.exact(LLVMSub, later, gap);
                    this.builder.store(earlier, place);
                    let [a, b] = [earlier, later].map(|at| entry(this, at));
                    let is_reversed = this.builder.compare(LLVMIntSGT, a[0].1, b[0].1);
                    this.when(is_reversed, |this| {
                        for (one, other) in a.into_iter().zip(b) {
                            this.builder.store(one.1, other.0);
                            this.builder.store(other.1, one.0);
                        }
                    });
                    let has_more = this.builder.compare(LLVMIntSGE, earlier, gap);
                    this.builder.binary(LLVMAnd, is_reversed, has_more)
                });
            });
            this.builder.compare(LLVMIntSGT, gap, one)
        });
    }

    /// In the order of their starts, each range must start after every earlier one that is written has
    /// ended, and after all earlier ones if it is written itself.
    pub(super) fn require_apart(&mut self, list: usize, fallback: Block) {
        let (long, count) = (self.long(), self.number(&LISTED.into()));
        self.sort_ranges(list, count);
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
}
