//! Values and instructions.

use super::{
    Block, Function, Location, Opcode, Predicate, RealPredicate, Type, borrowed, c_string, shim,
};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::LLVMInstructionGetDebugLoc;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::{
    LLVMAtomicOrdering, LLVMFastMathAllowContract, LLVMFastMathAllowReassoc, LLVMFastMathFlags,
    LLVMFastMathNoInfs, LLVMFastMathNoNaNs, LLVMFastMathNoSignedZeros, LLVMValueKind as Kind,
};

/// An instruction, argument or constant. Has no order: addresses differ from run to run.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value(pub(super) LLVMValueRef);

impl Value {
    /// For each lane of a `shufflevector`, the lane of its two operands that it takes, or -1.
    pub fn shuffle_mask(self) -> Vec<i32> {
        unsafe {
            (0..LLVMGetNumMaskElements(self.0)).map(|at| LLVMGetMaskValue(self.0, at)).collect()
        }
    }

    pub(super) fn kind(self) -> Kind {
        match unsafe { LLVMGetValueKind(self.0) } {
            // The C API gives this kind to the constants that it has none for, such as `no_cfi @f`.
            Kind::LLVMInstructionValueKind if unsafe { LLVMIsConstant(self.0) != 0 } => {
                Kind::LLVMConstantStructValueKind
            }
            kind => kind,
        }
    }

    pub fn ty(self) -> Type {
        Type(unsafe { LLVMTypeOf(self.0) })
    }

    /// The name, which is empty for most values in a release compiler.
    pub fn name(self) -> String {
        let mut length = 0;
        unsafe { borrowed(LLVMGetValueName2(self.0, &mut length), length) }
    }

    /// Names an instruction that has a result.
    pub fn named(self, name: &str) -> Value {
        if self.is_instruction() && !self.ty().is_void() {
            unsafe { LLVMSetValueName2(self.0, name.as_ptr().cast(), name.len()) };
        }
        self
    }

    pub fn is_instruction(self) -> bool {
        self.kind() == Kind::LLVMInstructionValueKind
    }

    pub fn is_global_variable(self) -> bool {
        self.kind() == Kind::LLVMGlobalVariableValueKind
    }

    /// Whether this is a constant that differs from thread to thread, as a thread's variables do.
    pub fn is_thread_local(self) -> bool {
        unsafe { shim::lory_is_thread_dependent(self.0) }
    }

    /// Whether this is `undef` or `poison`.
    pub fn is_undefined(self) -> bool {
        unsafe { LLVMIsUndef(self.0) != 0 }
    }

    pub fn is_null(self) -> bool {
        self.kind() == Kind::LLVMConstantPointerNullValueKind
    }

    /// The function that this instruction or argument belongs to.
    pub fn owner(self) -> Option<Function> {
        match self.kind() {
            Kind::LLVMInstructionValueKind => self.block().map(Block::function),
            Kind::LLVMArgumentValueKind => Some(Function(unsafe { LLVMGetParamParent(self.0) })),
            _ => None,
        }
    }

    /// The value of an integer constant of at most 64 bits, sign-extended.
    pub fn constant(self) -> Option<i64> {
        (self.kind() == Kind::LLVMConstantIntValueKind && self.ty().integer_bits()? <= 64)
            .then(|| unsafe { LLVMConstIntGetSExtValue(self.0) })
    }

    /// The value of a floating-point constant, or of all its lanes, as near as a `double` gets.
    pub fn real_constant(self) -> Option<f64> {
        let lane = Value(unsafe { shim::lory_splat_value(self.0) });
        (lane.kind() == Kind::LLVMConstantFPValueKind)
            .then(|| unsafe { LLVMConstRealGetDouble(lane.0, &mut 0) })
    }

    /// The opcode of an instruction or constant expression.
    pub fn opcode(self) -> Option<Opcode> {
        match self.kind() {
            Kind::LLVMInstructionValueKind => Some(unsafe { LLVMGetInstructionOpcode(self.0) }),
            Kind::LLVMConstantExprValueKind => Some(unsafe { LLVMGetConstOpcode(self.0) }),
            _ => None,
        }
    }

    pub fn is(self, opcode: Opcode) -> bool {
        self.opcode() == Some(opcode)
    }

    /// The block of an instruction.
    pub fn block(self) -> Option<Block> {
        self.is_instruction().then(|| Block(unsafe { LLVMGetInstructionParent(self.0) }))
    }

    pub fn operand(self, at: usize) -> Value {
        Value(unsafe { LLVMGetOperand(self.0, at as u32) })
    }

    /// The operands of an instruction; for a call, its arguments.
    pub fn operands(self) -> Vec<Value> {
        let count = match self.opcode() {
            Some(Opcode::LLVMCall) => unsafe { LLVMGetNumArgOperands(self.0) as usize },
            _ => self.operand_count(),
        };
        (0..count).map(|at| self.operand(at)).collect()
    }

    /// The number of operands, a call's callee included.
    pub fn operand_count(self) -> usize {
        unsafe { LLVMGetNumOperands(self.0) as usize }
    }

    pub fn set_operand(self, at: usize, value: Value) {
        unsafe { LLVMSetOperand(self.0, at as u32, value.0) };
    }

    /// The users, once for each use.
    pub fn users(self) -> Vec<Value> {
        let first = unsafe { LLVMGetFirstUse(self.0) };
        let nonnull = |used: LLVMUseRef| (!used.is_null()).then_some(used);
        std::iter::successors(nonnull(first), |&used| nonnull(unsafe { LLVMGetNextUse(used) }))
            .map(|used| Value(unsafe { LLVMGetUser(used) }))
            .collect()
    }

    /// A PHI's values with their blocks.
    pub fn incoming(self) -> Vec<(Block, Value)> {
        (0..unsafe { LLVMCountIncoming(self.0) })
            .map(|at| unsafe {
                (Block(LLVMGetIncomingBlock(self.0, at)), Value(LLVMGetIncomingValue(self.0, at)))
            })
            .collect()
    }

    /// The position of a PHI's operand for an edge.
    pub fn operand_for(self, from: Block) -> usize {
        self.incoming().iter().position(|it| it.0 == from).expect("the edge is there")
    }

    pub fn add_incoming(self, mut block: Block, mut value: Value) {
        unsafe { LLVMAddIncoming(self.0, &mut value.0, &mut block.0, 1) };
    }

    /// The predicate of an `icmp`.
    pub fn predicate(self) -> Predicate {
        unsafe { LLVMGetICmpPredicate(self.0) }
    }

    /// The predicate of an `fcmp`.
    pub fn real_predicate(self) -> RealPredicate {
        unsafe { LLVMGetFCmpPredicate(self.0) }
    }

    fn fast_math_flags(self) -> LLVMFastMathFlags {
        unsafe { shim::lory_fast_math_flags(self.0) }
    }

    /// Whether a floating-point operation has the `reassoc` and `nsz` flags.
    pub fn allows_reassociation(self) -> bool {
        let wanted = LLVMFastMathAllowReassoc | LLVMFastMathNoSignedZeros;
        self.fast_math_flags() & wanted == wanted
    }

    /// Whether it has the `nnan` and `ninf` flags, under which no exception has a meaning.
    pub fn is_finite_math(self) -> bool {
        let wanted = LLVMFastMathNoNaNs | LLVMFastMathNoInfs;
        self.fast_math_flags() & wanted == wanted
    }

    pub fn ignores_signed_zeros(self) -> bool {
        self.fast_math_flags() & LLVMFastMathNoSignedZeros != 0
    }

    /// Whether it has the `contract` flag, and its order is not free.
    pub fn may_only_contract(self) -> bool {
        let flags = self.fast_math_flags();
        flags & (LLVMFastMathAllowContract | LLVMFastMathAllowReassoc) == LLVMFastMathAllowContract
    }

    /// Takes away the `contract` flag.
    pub fn without_contraction(self) -> Value {
        unsafe { shim::lory_drop_contraction(self.0) };
        self
    }

    /// Takes away `nsw` and the other flags that can make the result poison.
    pub fn without_flags(self) -> Value {
        unsafe { shim::lory_drop_flags(self.0) };
        self
    }

    /// The `nsw` flag of an `add`, `sub`, `mul` or `shl`.
    pub fn has_no_signed_wrap(self) -> bool {
        self.is_instruction() && unsafe { shim::lory_has_no_signed_wrap(self.0) }
    }

    /// The `nneg` flag of a `zext`.
    pub fn is_non_negative(self) -> bool {
        unsafe { shim::lory_is_non_negative(self.0) }
    }

    /// The `disjoint` flag of an `or`.
    pub fn is_disjoint(self) -> bool {
        unsafe { shim::lory_is_disjoint(self.0) }
    }

    /// Whether a load or store is neither volatile nor atomic.
    pub fn is_simple_access(self) -> bool {
        unsafe {
            LLVMGetVolatile(self.0) == 0
                && LLVMGetOrdering(self.0) == LLVMAtomicOrdering::LLVMAtomicOrderingNotAtomic
        }
    }

    /// Makes a load or store of at most 64 bits atomic: it acquires or releases what came before it.
    pub fn shared(self) -> Value {
        use LLVMAtomicOrdering::*;
        let ordering = if self.is(Opcode::LLVMLoad) {
            LLVMAtomicOrderingAcquire
        } else {
            LLVMAtomicOrderingRelease
        };
        unsafe { LLVMSetOrdering(self.0, ordering) };
        self.aligned(8)
    }

    pub fn alignment(self) -> u32 {
        unsafe { LLVMGetAlignment(self.0) }
    }

    /// Sets the alignment of a load, store or alloca.
    pub fn aligned(self, bytes: u32) -> Value {
        unsafe { LLVMSetAlignment(self.0, bytes) };
        self
    }

    /// The function that a call names directly.
    pub fn callee(self) -> Option<Function> {
        let callee =
            self.is(Opcode::LLVMCall).then(|| Value(unsafe { LLVMGetCalledValue(self.0) }))?;
        (callee.kind() == Kind::LLVMFunctionValueKind).then_some(Function(callee.0))
    }

    /// For a call to an intrinsic, its name without `llvm.` and the types.
    pub fn intrinsic(self) -> Option<String> {
        let id = unsafe { LLVMGetIntrinsicID(self.callee()?.0) };
        let mut length = 0;
        let name = (id != 0)
            .then(|| unsafe { borrowed(shim::lory_intrinsic_name(id, &mut length), length) })?;
        Some(name.trim_start_matches("llvm.").to_owned())
    }

    /// For a call that marks the start or the end of an alloca's lifetime, that alloca.
    pub fn marked_object(self) -> Option<Value> {
        self.intrinsic().filter(|name| name.starts_with("lifetime."))?;
        self.operands().pop()
    }

    /// The callee of a call, unless the program defines it itself.
    pub fn foreign_callee(self) -> Option<Function> {
        self.callee().filter(|callee| unsafe { shim::lory_is_defined_elsewhere(callee.0) })
    }

    /// Whether this calls the C library's function of that name, with its usual meaning.
    pub fn calls_library(self, name: &str) -> bool {
        self.foreign_callee().is_some_and(|callee| callee.name() == name)
            && unsafe { shim::lory_calls_library(self.0) }
    }

    /// Whether this is a call that does nothing to `pointer` but give its block back.
    pub fn frees(self, pointer: Value) -> bool {
        self.foreign_callee().is_some() && unsafe { shim::lory_freed_operand(self.0) } == pointer.0
    }

    /// Whether an operand is Swift's error slot, which only looks like memory.
    pub fn uses_swift_error(self) -> bool {
        unsafe { shim::lory_uses_swift_error(self.0) }
    }

    /// Whether a call or its callee has a function attribute.
    pub fn call_has(self, attribute: &str) -> bool {
        unsafe { shim::lory_has_call_attribute(self.0, c_string(attribute).as_ptr()) }
    }

    pub fn has_operand_bundles(self) -> bool {
        unsafe { shim::lory_has_operand_bundles(self.0) }
    }

    /// Whether two instructions differ in nothing but their operands.
    pub fn does_the_same_as(self, other: Value) -> bool {
        unsafe { shim::lory_same_operation(self.0, other.0) }
    }

    pub fn touches_memory(self) -> bool {
        unsafe { shim::lory_touches_memory(self.0) }
    }

    /// Says of a call that it only works out its result. LLVM still may not run it in vain.
    pub fn as_pure_call(self) -> Value {
        unsafe { shim::lory_make_pure(self.0) };
        self
    }

    pub fn is_constant(self) -> bool {
        unsafe { LLVMIsConstant(self.0) != 0 }
    }

    pub fn writes_memory(self) -> bool {
        unsafe { shim::lory_writes_memory(self.0) }
    }

    /// Whether a load's address is known to lie in an object, such as a field behind a reference.
    pub fn reads_a_known_object(self) -> bool {
        unsafe { shim::lory_is_dereferenceable(self.0) }
    }

    /// Whether any run of this instruction may touch, through `pointer`, what any run of one of the `others`
    /// touches through its own pointer.
    pub fn may_overlap(self, pointer: Value, others: &[(Value, Value)]) -> bool {
        let (others, pointers): (Vec<_>, Vec<_>) = others.iter().map(|it| (it.0.0, it.1.0)).unzip();
        let count = others.len();
        count > 0
            && unsafe {
                shim::lory_may_overlap(self.0, pointer.0, others.as_ptr(), pointers.as_ptr(), count)
            }
    }

    /// Whether the instruction neither throws nor runs forever.
    pub fn always_continues(self) -> bool {
        unsafe { shim::lory_always_continues(self.0) }
    }

    /// The byte offset of a `getelementptr`: its indices with their scales, and a constant.
    pub fn offsets(self, function: Function) -> Option<(Vec<(Value, i64)>, i64)> {
        extern "C" fn add(into: *mut shim::Offsets, index: LLVMValueRef, scale: i64) {
            unsafe { (*into).push((index, scale)) };
        }
        let mut terms = Vec::new();
        unsafe { shim::lory_gep_offset(self.0, function.module(), add, &mut terms) };
        let (_, constant) = terms.pop()?;
        Some((terms.into_iter().map(|(index, scale)| (Value(index), scale)).collect(), constant))
    }

    /// The type that a `getelementptr` steps over.
    pub fn stepped_type(self) -> Type {
        Type(unsafe { LLVMGetGEPSourceElementType(self.0) })
    }

    /// The condition of a conditional branch or a switch.
    pub fn condition(self) -> Option<Value> {
        match self.opcode()? {
            Opcode::LLVMBr if unsafe { LLVMIsConditional(self.0) } != 0 => {
                Some(Value(unsafe { LLVMGetCondition(self.0) }))
            }
            Opcode::LLVMSwitch => Some(self.operand(0)),
            _ => None,
        }
    }

    /// The value for which a switch goes to successor `at`, which is not 0, the default.
    pub fn case_value(self, at: usize) -> Value {
        Value(unsafe { shim::lory_case_value(self.0, at as u32) })
    }

    /// Sets what a conditional branch or a switch tests.
    pub fn set_condition(self, value: Value) {
        if self.is(Opcode::LLVMBr) {
            unsafe { LLVMSetCondition(self.0, value.0) }
        } else {
            self.set_operand(0, value)
        }
    }

    pub fn set_successor(self, at: usize, block: Block) {
        unsafe { LLVMSetSuccessor(self.0, at as u32, block.0) };
    }

    /// The debug location of an instruction.
    pub fn location(self) -> Location {
        if self.is_instruction() {
            Location(unsafe { LLVMInstructionGetDebugLoc(self.0) })
        } else {
            Location::NONE
        }
    }

    /// Makes `new`, available at the end of `block`, a second definition of this instruction, and
    /// gives `users` whichever of the two reaches them.
    pub fn merge_definition(self, new: Value, block: Block, users: &[Value]) {
        extern "C" fn rewrites(users: *const Vec<LLVMValueRef>, user: LLVMValueRef) -> bool {
            unsafe { (*users).contains(&user) }
        }
        let users = users.iter().map(|user| user.0).collect();
        unsafe { shim::lory_merge_definitions(self.0, new.0, block.0, rewrites, &users) };
    }

    /// Moves this instruction and those after it into a new block, which the old one jumps to.
    pub fn split_before(self, name: &str) -> Block {
        Block(unsafe { shim::lory_split_before(self.0, c_string(name).as_ptr()) })
    }

    /// Removes an instruction, whose users take another value.
    pub fn replace_with(self, other: Value) {
        unsafe { LLVMReplaceAllUsesWith(self.0, other.0) };
        self.erase();
    }

    /// Removes an instruction that has no uses.
    pub fn erase(self) {
        unsafe { LLVMInstructionEraseFromParent(self.0) };
    }
}
