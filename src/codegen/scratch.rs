//! Emits the claim and the release of a run's scratch memory, with no call and no lock.
//!
//! An executable or a shared library has one table of *slots*. A run claims a slot with one atomic
//! operation. On Linux each slot has a mapping, which it keeps for the next run. Elsewhere there is one
//! slot, with a static reserve behind it. A run that finds no slot, or no memory, leaves the nest to the
//! original.
//!
//! A claim never waits, so a signal handler or a forked child just passes over the slots that are
//! taken. A slot's owner is an address in its run's stack frame. No two live frames share one, so a run
//! that meets its own address takes the slot back from a run that `longjmp` abandoned.

use super::Emitter;
use super::system::{Linux, linux};
use crate::limits::{KEPT_BYTES, RESERVE_BYTES};
use crate::lir::{Hint, LINE};
use crate::llvm::{Block, Opcode::*, Predicate::*, Value};

/// The names have a number, which must change with the layout of the table.
const TABLE: &str = "lory.scratch.slots.1";
const SLOT_AND_RESERVE: &str = "lory.scratch.reserve.1";
/// The slots with mappings. A prime spreads evenly spaced stacks over all of them.
const MAPPED_SLOTS: i64 = 251;
/// Addresses that agree above so many bits are taken to be in one thread's stack.
const STACK_BITS: i64 = 20;

/// The bytes ahead of the first buffer, and behind the last. The idle lanes of a block may reach that far, and a masked
/// access takes hundreds of cycles if they reach a page that is not present.
const MARGIN: i64 = 8 * LINE;

/// The words of a slot, by their offsets. A slot takes a cache line. A free slot has no owner, and one with no mapping no bytes.
#[derive(Clone, Copy)]
enum Field {
    Owner = 0,
    Start = 8,
    Bytes = 16,
}

impl Emitter<'_> {
    /// Claims one block for all buffers, or goes to `failed`. Returns what `release_scratch` needs on
    /// either way.
    pub(super) fn claim_scratch(&mut self, failed: Block) -> Value {
        let (long, byte) = (self.long(), self.context.integer(8));
        let mut total = long.constant(MARGIN);
        let mut places = Vec::new();
        for (_, bytes, is_private) in self.program.scratch() {
            let bytes = self.number(bytes);
            places.push((total, bytes));
            let copies = if is_private { self.shared_thread_count() } else { long.constant(1) };
            let all = self.builder.binary(LLVMMul, bytes, self.builder.resize(copies, long, false));
            total = self.builder.binary(LLVMAdd, total, all);
        }
        let mut size = self.builder.binary(LLVMAdd, total, long.constant(MARGIN + LINE));
        if self.word() != long {
            // A size that a word cannot hold becomes one that the system cannot give.
            let largest = self.builder.resize(self.word().constant(-1), long, false);
            size = self.builder.intrinsic("umin", &[long], &[size, largest]);
        }
        let size = self.builder.resize(size, self.word(), false);
        let slot = self.claim_slot();
        let block = self.memory_of(slot, size, failed);
        let negated =
            self.builder.binary(LLVMSub, long.zero(), self.builder.cast(LLVMPtrToInt, block, long));
        let padding = self.builder.binary(LLVMAnd, negated, long.constant(LINE - 1));
        let start = self.builder.advance(block, byte, padding);
        let last = self.builder.binary(LLVMAdd, total, long.constant(MARGIN - 1));
        self.builder.store(byte.zero(), self.builder.advance(start, byte, last)).shared();
        self.scratch = places
            .into_iter()
            .map(|(offset, bytes)| (self.builder.advance(start, byte, offset), bytes))
            .collect();
        slot
    }

    pub(super) fn release_scratch(&mut self, slot: Value) {
        self.when(self.builder.compare(LLVMIntNE, slot, slot.ty().zero()), |this| {
            this.release_slot(slot, KEPT_BYTES)
        });
    }

    fn read_field(&self, slot: Value, field: Field) -> Value {
        let address = self.builder.offset(slot, self.long().constant(field as i64));
        self.builder.load(self.word(), address).shared()
    }

    fn write_field(&self, slot: Value, field: Field, value: Value) {
        let address = self.builder.offset(slot, self.long().constant(field as i64));
        self.builder.store(value, address).shared();
    }

    fn slot_at(&self, table: Value, number: Value) -> Value {
        self.builder.advance(table, self.context.integer(8).array(LINE as u64), number)
    }

    /// The module's first use also makes a destructor, which frees the mappings of a library that is
    /// unloaded.
    fn table(&mut self) -> Value {
        let (function, maps) = (self.original(), linux(self.original()).is_some());
        let (name, bytes) = match maps {
            true => (TABLE, MAPPED_SLOTS * LINE),
            false => (SLOT_AND_RESERVE, LINE + RESERVE_BYTES),
        };
        if let Some(table) = function.variable(name) {
            return table;
        }
        let table = function.new_shared_variable(name, bytes);
        if maps {
            let (first, last) = (self.long().zero(), self.long().constant(MAPPED_SLOTS - 1));
            let destructor = self.emit_module_function("lory.scratch.unload", |this| {
                this.count(first, last, |this, number| {
                    let slot = this.slot_at(table, number);
                    let bytes = this.read_field(slot, Field::Bytes);
                    this.when(this.builder.compare(LLVMIntNE, bytes, bytes.ty().zero()), |this| {
                        let nobody = this.word().constant(1);
                        let is_claimed = this.builder.set_if_zero(slot, nobody);
                        this.when(is_claimed, |this| this.release_slot(slot, 0));
                    });
                })
            });
            self.destructor = Some(destructor);
        }
        table
    }

    /// The first free slot from the thread's own on, or null.
    fn claim_slot(&mut self) -> Value {
        let (long, word, pointer) = (self.long(), self.word(), self.context.pointer());
        let (table, claimed) = (self.table(), self.alloca(pointer, "scratch.slot"));
        let slots = linux(self.original()).map_or(1, |_| MAPPED_SLOTS);
        let builder = &self.builder;
        builder.store(pointer.zero(), claimed);
        let owner = builder.cast(LLVMPtrToInt, claimed, word);
        let stack = builder.binary(LLVMLShr, owner, word.constant(STACK_BITS));
        let last = long.constant(slots - 1);
        self.count_while(long.zero(), last, 1, &self.properties(Hint::Leave), |this, attempt| {
            let (builder, attempt) = (&this.builder, this.builder.resize(attempt, word, false));
            let sum = builder.binary(LLVMAdd, stack, attempt);
            let slot = this.slot_at(table, builder.binary(LLVMURem, sum, word.constant(slots)));
            let known = this.read_field(slot, Field::Owner);
            let take = |this: &mut Self| _ = this.builder.store(slot, claimed);
            this.when(this.builder.compare(LLVMIntEQ, known, owner), take);
            this.when(this.builder.compare(LLVMIntEQ, known, word.zero()), |this| {
                this.when(this.builder.set_if_zero(slot, owner), take)
            });
            Some(this.builder.compare(
                LLVMIntEQ,
                this.builder.load(pointer, claimed),
                pointer.zero(),
            ))
        });
        self.builder.load(pointer, claimed)
    }

    /// The start of so much memory in a slot, if there is a slot and it can get that.
    fn memory_of(&mut self, slot: Value, size: Value, failed: Block) -> Value {
        let (word, pointer) = (self.word(), self.context.pointer());
        let is_claimed = self.builder.compare(LLVMIntNE, slot, pointer.zero());
        self.require(is_claimed, failed, "polly.claimed");
        let Some(linux) = linux(self.original()) else {
            let fits = self.builder.compare(LLVMIntULE, size, word.constant(RESERVE_BYTES));
            self.require(fits, failed, "polly.reserved");
            return self.builder.offset(slot, self.long().constant(LINE));
        };
        let is_short = self.builder.compare(LLVMIntULT, self.read_field(slot, Field::Bytes), size);
        self.when(is_short, |this| {
            this.drop_mapping(linux, slot, 0);
            // With room to spare, runs of growing sizes need few mappings.
            let twice = this.builder.binary(LLVMAdd, size, size);
            let kept = this.builder.intrinsic("umin", &[word], &[twice, word.constant(KEPT_BYTES)]);
            let size = this.builder.intrinsic("umax", &[word], &[size, kept]);
            let (start, is_there) = this.map_memory(linux, size);
            this.require(is_there, failed, "polly.mapped");
            this.write_field(slot, Field::Start, start);
            this.write_field(slot, Field::Bytes, size);
        });
        self.builder.cast(LLVMIntToPtr, self.read_field(slot, Field::Start), pointer)
    }

    /// Unmaps a slot's memory if that has more than `kept` bytes. The slot forgets it first, so that it
    /// is in order wherever a `longjmp` or a `fork` comes in between.
    fn drop_mapping(&mut self, linux: &Linux, slot: Value, kept: i64) {
        let bytes = self.read_field(slot, Field::Bytes);
        self.when(self.builder.compare(LLVMIntUGT, bytes, self.word().constant(kept)), |this| {
            this.write_field(slot, Field::Bytes, this.word().zero());
            this.unmap_memory(linux, this.read_field(slot, Field::Start), bytes);
        });
    }

    fn release_slot(&mut self, slot: Value, kept: i64) {
        linux(self.original()).into_iter().for_each(|linux| self.drop_mapping(linux, slot, kept));
        self.write_field(slot, Field::Owner, self.word().zero());
    }
}
