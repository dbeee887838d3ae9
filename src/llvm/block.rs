//! Basic blocks.

use super::{Function, Opcode, Value, shim};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::*;

/// A basic block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block(pub(super) LLVMBasicBlockRef);

impl Block {
    pub fn as_value(self) -> Value {
        Value(unsafe { LLVMBasicBlockAsValue(self.0) })
    }

    pub fn function(self) -> Function {
        Function(unsafe { LLVMGetBasicBlockParent(self.0) })
    }

    pub fn instructions(self) -> impl Iterator<Item = Value> {
        let nonnull = |raw: LLVMValueRef| (!raw.is_null()).then_some(Value(raw));
        let first = nonnull(unsafe { LLVMGetFirstInstruction(self.0) });
        std::iter::successors(first, move |last| nonnull(unsafe { LLVMGetNextInstruction(last.0) }))
    }

    pub fn phis(self) -> impl Iterator<Item = Value> {
        self.instructions().take_while(|instruction| instruction.is(Opcode::LLVMPHI))
    }

    pub fn terminator(self) -> Value {
        Value(unsafe { LLVMGetBasicBlockTerminator(self.0) })
    }

    /// The targets of the terminator, once for each edge.
    pub fn successors(self) -> Vec<Block> {
        let terminator = self.terminator().0;
        (0..unsafe { LLVMGetNumSuccessors(terminator) })
            .map(|at| Block(unsafe { LLVMGetSuccessor(terminator, at) }))
            .collect()
    }

    /// Leads the edges from `predecessors` through a new block, which merges their PHI operands.
    pub fn split_predecessors(self, predecessors: &[Block]) -> Block {
        let raw: Vec<_> = predecessors.iter().map(|block| block.0).collect();
        Block(unsafe { shim::lory_split_predecessors(self.0, raw.as_ptr(), raw.len()) })
    }

    /// Copies the loop that this block heads, to be entered from `from`. Returns the
    /// copy's header. In the copy, `holds` is always true.
    pub fn copy_loop(self, from: Block, holds: Option<Value>) -> Block {
        let holds = holds.map_or(std::ptr::null_mut(), |it| it.0);
        Block(unsafe { shim::lory_copy_loop(self.0, from.0, holds) })
    }

    /// Makes the edges to `old` lead to `new`.
    pub fn redirect(self, old: Block, new: Block) {
        let edges = self.successors().into_iter().enumerate().filter(|it| it.1 == old);
        edges.for_each(|(at, _)| self.terminator().set_successor(at, new));
    }

    /// Makes the PHIs take from `new` what they took from `old`.
    pub fn rename_entrance(self, old: Block, new: Block) {
        unsafe { shim::lory_rename_entrance(self.0, old.0, new.0) };
    }

    /// Moves this block to just after `other` in the function's layout.
    pub fn move_after(self, other: Block) {
        unsafe { LLVMMoveBasicBlockAfter(self.0, other.0) };
    }

    /// Makes the instructions let go of their operands, so that the block can be deleted.
    pub fn drop_references(self) {
        for instruction in self.instructions() {
            unsafe { shim::lory_drop_references(instruction.0) };
        }
    }

    /// Deletes a block that nothing refers to.
    pub fn delete(self) {
        unsafe { LLVMDeleteBasicBlock(self.0) };
    }
}
