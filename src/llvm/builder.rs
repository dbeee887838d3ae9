//! Creating instructions.

use super::{
    Block, Context, Function, Location, Opcode, Predicate, RealPredicate, Type, Value, c_string,
    shim,
};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::{LLVMAtomicOrdering, LLVMAtomicRMWBinOp, LLVMLinkage};
use std::ffi::c_char;

const UNNAMED: *const c_char = c"".as_ptr();

/// Inserts instructions at a position.
pub struct Builder(LLVMBuilderRef);

impl Drop for Builder {
    fn drop(&mut self) {
        unsafe { LLVMDisposeBuilder(self.0) };
    }
}

impl Builder {
    pub fn new(context: Context) -> Builder {
        Builder(unsafe { LLVMCreateBuilderInContext(context.0) })
    }

    /// A builder that inserts at the start of `block`, with no debug location.
    pub fn at_start(block: Block) -> Builder {
        let builder = Builder::new(block.function().context());
        match block.instructions().next() {
            Some(first) => unsafe { shim::lory_insert_at_start(builder.0, first.0) },
            None => builder.go_to(block),
        }
        builder.locate(Location::NONE);
        builder
    }

    /// A builder that inserts before an instruction.
    pub fn before(instruction: Value) -> Builder {
        let builder =
            Builder::new(instruction.block().expect("it is in a block").function().context());
        unsafe { LLVMPositionBuilderBefore(builder.0, instruction.0) };
        builder
    }

    /// A builder that inserts after an instruction.
    pub fn after(instruction: Value) -> Builder {
        let block = instruction.block().expect("it is in a block");
        let builder = Builder::new(block.function().context());
        unsafe { LLVMPositionBuilder(builder.0, block.0, LLVMGetNextInstruction(instruction.0)) };
        builder
    }

    /// Continues at the end of `block`.
    pub fn go_to(&self, block: Block) {
        unsafe { LLVMPositionBuilderAtEnd(self.0, block.0) };
    }

    pub fn block(&self) -> Block {
        Block(unsafe { LLVMGetInsertBlock(self.0) })
    }

    pub fn function(&self) -> Function {
        self.block().function()
    }

    /// Sets the debug location of the instructions that follow.
    pub fn locate(&self, location: Location) {
        unsafe { LLVMSetCurrentDebugLocation2(self.0, location.0) };
    }

    pub fn binary(&self, opcode: Opcode, left: Value, right: Value) -> Value {
        Value(unsafe { LLVMBuildBinOp(self.0, opcode, left.0, right.0, UNNAMED) })
    }

    /// An `add`, `sub` or `mul` that is known not to overflow as a signed operation.
    pub fn exact(&self, opcode: Opcode, left: Value, right: Value) -> Value {
        let build = match opcode {
            Opcode::LLVMAdd => LLVMBuildNSWAdd,
            Opcode::LLVMSub => LLVMBuildNSWSub,
            _ => LLVMBuildNSWMul,
        };
        Value(unsafe { build(self.0, left.0, right.0, UNNAMED) })
    }

    pub fn compare(&self, predicate: Predicate, left: Value, right: Value) -> Value {
        Value(unsafe { LLVMBuildICmp(self.0, predicate, left.0, right.0, UNNAMED) })
    }

    pub fn not(&self, value: Value) -> Value {
        Value(unsafe { LLVMBuildNot(self.0, value.0, UNNAMED) })
    }

    pub fn select(&self, condition: Value, then: Value, otherwise: Value) -> Value {
        Value(unsafe { LLVMBuildSelect(self.0, condition.0, then.0, otherwise.0, UNNAMED) })
    }

    pub fn cast(&self, opcode: Opcode, value: Value, to: Type) -> Value {
        Value(unsafe { LLVMBuildCast(self.0, opcode, value.0, to.0, UNNAMED) })
    }

    /// Truncates or extends an integer.
    pub fn resize(&self, value: Value, to: Type, signed: bool) -> Value {
        Value(unsafe { LLVMBuildIntCast2(self.0, value.0, to.0, signed.into(), UNNAMED) })
    }

    pub fn freeze(&self, value: Value) -> Value {
        Value(unsafe { LLVMBuildFreeze(self.0, value.0, UNNAMED) })
    }

    pub fn extract(&self, aggregate: Value, at: u32) -> Value {
        Value(unsafe { LLVMBuildExtractValue(self.0, aggregate.0, at, UNNAMED) })
    }

    /// A vector with `value` in every lane.
    pub fn splat(&self, value: Value, lanes: u32) -> Value {
        let index = self.function().context().integer(32);
        let empty = value.ty().vector(lanes).poison();
        unsafe {
            let first = LLVMBuildInsertElement(self.0, empty.0, value.0, index.zero().0, UNNAMED);
            Value(LLVMBuildShuffleVector(
                self.0,
                first,
                empty.0,
                index.vector(lanes).zero().0,
                UNNAMED,
            ))
        }
    }

    /// A vector of these scalars.
    pub fn gather(&self, lanes: &[Value]) -> Value {
        let index = self.function().context().integer(32);
        (0..).zip(lanes).fold(
            lanes[0].ty().vector(lanes.len() as u32).poison(),
            |vector, (at, lane)| {
                Value(unsafe {
                    LLVMBuildInsertElement(self.0, vector.0, lane.0, index.constant(at).0, UNNAMED)
                })
            },
        )
    }

    pub fn lane(&self, vector: Value, at: u32) -> Value {
        self.lane_at(vector, self.function().context().integer(32).constant(at.into()))
    }

    pub fn lane_at(&self, vector: Value, at: Value) -> Value {
        Value(unsafe { LLVMBuildExtractElement(self.0, vector.0, at.0, UNNAMED) })
    }

    /// The given lanes of two vectors; those of the second count on from those of the first.
    pub fn shuffle(&self, first: Value, second: Value, lanes: impl Iterator<Item = u32>) -> Value {
        let index = self.function().context().integer(32);
        let mask = self.gather(&lanes.map(|lane| index.constant(lane.into())).collect::<Vec<_>>());
        Value(unsafe { LLVMBuildShuffleVector(self.0, first.0, second.0, mask.0, UNNAMED) })
    }

    pub fn negate(&self, value: Value) -> Value {
        Value(unsafe { LLVMBuildFNeg(self.0, value.0, UNNAMED) })
    }

    /// For floating-point numbers; false for a NaN.
    pub fn is_at_most(&self, left: Value, right: Value) -> Value {
        Value(unsafe {
            LLVMBuildFCmp(self.0, RealPredicate::LLVMRealOLE, left.0, right.0, UNNAMED)
        })
    }

    pub fn is_nan(&self, value: Value) -> Value {
        Value(unsafe {
            LLVMBuildFCmp(self.0, RealPredicate::LLVMRealUNO, value.0, value.0, UNNAMED)
        })
    }

    /// Loads the lanes that `mask` selects. The others are zero.
    pub fn masked_load(&self, ty: Type, address: Value, mask: Value) -> Value {
        Value(unsafe { shim::lory_masked_load(self.0, ty.0, address.0, mask.0) })
    }

    pub fn masked_store(&self, value: Value, address: Value, mask: Value) -> Value {
        Value(unsafe { shim::lory_masked_store(self.0, value.0, address.0, mask.0) })
    }

    pub fn start_lifetime(&self, slot: Value) {
        unsafe { shim::lory_mark_lifetime(self.0, slot.0, true) };
    }

    pub fn end_lifetime(&self, slot: Value) {
        unsafe { shim::lory_mark_lifetime(self.0, slot.0, false) };
    }

    pub fn alloca(&self, ty: Type, name: &str) -> Value {
        Value(unsafe { LLVMBuildAlloca(self.0, ty.0, c_string(name).as_ptr()) })
    }

    pub fn load(&self, ty: Type, address: Value) -> Value {
        Value(unsafe { LLVMBuildLoad2(self.0, ty.0, address.0, UNNAMED) })
    }

    pub fn store(&self, value: Value, address: Value) -> Value {
        Value(unsafe { LLVMBuildStore(self.0, value.0, address.0) })
    }

    /// Sets bits in a cell that threads share.
    pub fn merge_bits(&self, address: Value, bits: Value) {
        let (or, ordering) = (
            LLVMAtomicRMWBinOp::LLVMAtomicRMWBinOpOr,
            LLVMAtomicOrdering::LLVMAtomicOrderingMonotonic,
        );
        unsafe { LLVMBuildAtomicRMW(self.0, or, address.0, bits.0, ordering, 0) };
    }

    /// Adds to a counter that threads share, and returns what it held.
    pub fn fetch_and_add(&self, address: Value, amount: Value) -> Value {
        let (add, ordering) = (
            LLVMAtomicRMWBinOp::LLVMAtomicRMWBinOpAdd,
            LLVMAtomicOrdering::LLVMAtomicOrderingAcquireRelease,
        );
        Value(unsafe { LLVMBuildAtomicRMW(self.0, add, address.0, amount.0, ordering, 0) })
    }

    /// Stores an integer in a cell that threads share if that holds 0. Returns whether it did.
    pub fn set_if_zero(&self, address: Value, value: Value) -> Value {
        let (order, zero) = (LLVMAtomicOrdering::LLVMAtomicOrderingAcquire, value.ty().zero());
        let outcome =
            unsafe { LLVMBuildAtomicCmpXchg(self.0, address.0, zero.0, value.0, order, order, 0) };
        self.extract(Value(outcome), 1)
    }

    /// A store that LLVM keeps even if it believes that the cell already has the value. Threads
    /// may race to make it.
    pub fn store_volatile(&self, value: Value, address: Value) {
        let store = self.store(value, address);
        unsafe {
            LLVMSetVolatile(store.0, 1);
            LLVMSetOrdering(store.0, LLVMAtomicOrdering::LLVMAtomicOrderingMonotonic);
        }
    }

    /// The address `count` values of type `step` after `base`.
    pub fn advance(&self, base: Value, step: Type, mut count: Value) -> Value {
        Value(unsafe { LLVMBuildGEP2(self.0, step.0, base.0, &mut count.0, 1, UNNAMED) })
    }

    /// The address `bytes` after `base`, which is known not to wrap around.
    pub fn offset(&self, base: Value, bytes: Value) -> Value {
        Value(unsafe { shim::lory_offset(self.0, base.0, bytes.0) })
    }

    /// The address of a structure's field.
    pub fn field(&self, structure: Type, base: Value, at: usize) -> Value {
        Value(unsafe { LLVMBuildStructGEP2(self.0, structure.0, base.0, at as u32, UNNAMED) })
    }

    pub fn phi(&self, ty: Type, incoming: &[(Block, Value)]) -> Value {
        let phi = Value(unsafe { LLVMBuildPhi(self.0, ty.0, UNNAMED) });
        for &(block, value) in incoming {
            phi.add_incoming(block, value);
        }
        phi
    }

    fn call_as(&self, ty: LLVMTypeRef, callee: Function, arguments: &[Value]) -> Value {
        let mut raw: Vec<_> = arguments.iter().map(|argument| argument.0).collect();
        Value(unsafe {
            LLVMBuildCall2(self.0, ty, callee.0, raw.as_mut_ptr(), raw.len() as u32, UNNAMED)
        })
    }

    pub fn call(&self, callee: Function, arguments: &[Value]) -> Value {
        self.call_as(unsafe { LLVMGlobalGetValueType(callee.0) }, callee, arguments)
    }

    /// Calls `llvm.<name>`, overloaded on `types`.
    pub fn intrinsic(&self, name: &str, types: &[Type], arguments: &[Value]) -> Value {
        self.call(self.function().intrinsic(name, types), arguments)
    }

    /// Calls a C function that takes just these arguments.
    pub fn external(&self, name: &str, result: Type, arguments: &[Value]) -> Value {
        let parameters: Vec<Type> = arguments.iter().map(|argument| argument.ty()).collect();
        self.external_as(name, result.function(&parameters), arguments)
    }

    /// Calls a C function of this type.
    pub fn external_as(&self, name: &str, ty: Type, arguments: &[Value]) -> Value {
        let call = self.call_as(ty.0, self.function().declare(name, ty), arguments);
        unsafe { shim::lory_extend_ints(call.0) };
        call
    }

    /// Inline assembly. LLVM takes it to have an effect unless its text is empty.
    pub fn assembly(&self, text: &str, constraints: &str, result: Type, inputs: &[Value]) -> Value {
        let ty = result.function(&inputs.iter().map(|input| input.ty()).collect::<Vec<_>>());
        unsafe {
            let code = LLVMGetInlineAsm(
                ty.0,
                text.as_ptr().cast(),
                text.len(),
                constraints.as_ptr().cast(),
                constraints.len(),
                (!text.is_empty()).into(),
                0,
                inkwell::llvm_sys::LLVMInlineAsmDialect::LLVMInlineAsmDialectATT,
                0,
            );
            self.call_as(ty.0, Function(code), inputs)
        }
    }

    /// The address of a new constant string.
    pub fn string(&self, text: &str) -> Value {
        Value(unsafe { LLVMBuildGlobalString(self.0, c_string(text).as_ptr(), UNNAMED) })
    }

    /// The address of a new constant structure.
    pub fn record(&self, fields: &[Value]) -> Value {
        let mut raw: Vec<_> = fields.iter().map(|field| field.0).collect();
        let function = self.function();
        unsafe {
            let value = LLVMConstStructInContext(
                function.context().0,
                raw.as_mut_ptr(),
                raw.len() as u32,
                0,
            );
            let global = LLVMAddGlobal(LLVMGetGlobalParent(function.0), LLVMTypeOf(value), UNNAMED);
            LLVMSetInitializer(global, value);
            LLVMSetGlobalConstant(global, 1);
            LLVMSetLinkage(global, LLVMLinkage::LLVMPrivateLinkage);
            Value(global)
        }
    }

    /// A copy of `original` with other operands and result type, and without its metadata.
    pub fn copy(&self, original: Value, operands: &[Value], ty: Type) -> Value {
        let copy = Value(unsafe { LLVMInstructionClone(original.0) });
        unsafe {
            shim::lory_mutate_type(copy.0, ty.0);
            shim::lory_drop_metadata(copy.0);
            inkwell::llvm_sys::debuginfo::LLVMInstructionSetDebugLoc(
                copy.0,
                LLVMGetCurrentDebugLocation2(self.0),
            );
            LLVMInsertIntoBuilder(self.0, copy.0);
        }
        for (at, &operand) in operands.iter().enumerate() {
            copy.set_operand(at, operand);
        }
        copy
    }

    /// Calls an intrinsic overloaded on its result, with the fast-math flags of `original`.
    pub fn intrinsic_like(
        &self,
        original: Value,
        name: &str,
        ty: Type,
        arguments: &[Value],
    ) -> Value {
        let call = self.intrinsic(name, &[ty], arguments);
        unsafe { shim::lory_copy_flags(call.0, original.0) };
        call
    }

    /// No access moves across this, and it takes no instruction.
    pub fn compiler_fence(&self) {
        let order = LLVMAtomicOrdering::LLVMAtomicOrderingSequentiallyConsistent;
        unsafe { LLVMBuildFence(self.0, order, 1, c"".as_ptr()) };
    }

    pub fn jump(&self, to: Block) -> Value {
        Value(unsafe { LLVMBuildBr(self.0, to.0) })
    }

    pub fn branch(&self, condition: Value, then: Block, otherwise: Block) -> Value {
        Value(unsafe { LLVMBuildCondBr(self.0, condition.0, then.0, otherwise.0) })
    }

    pub fn ret(&self, value: Option<Value>) {
        match value {
            Some(value) => unsafe { LLVMBuildRet(self.0, value.0) },
            None => unsafe { LLVMBuildRetVoid(self.0) },
        };
    }
}
