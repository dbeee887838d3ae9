//! What the IR says of the object behind a pointer.

use super::{Function, Opcode, Type, Value, shim};
use inkwell::llvm_sys::LLVMValueKind as Kind;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::{LLVMLinkage, LLVMTypeKind};

impl Value {
    fn is_argument(self) -> bool {
        self.kind() == Kind::LLVMArgumentValueKind
    }

    fn is_argument_with(self, attribute: &str) -> bool {
        self.is_argument()
            && self.owner().is_some_and(|function| {
                let at = function.arguments().iter().position(|&argument| argument == self);
                at.is_some_and(|at| function.has_attribute_at(at as u32 + 1, attribute))
            })
    }

    /// The type of an alloca's elements.
    pub fn allocated_type(self) -> Type {
        Type(unsafe { LLVMGetAllocatedType(self.0) })
    }

    /// The type of the whole object, for an alloca of one element, or a global definition that the
    /// linker cannot replace by a larger one.
    pub fn object_type(self) -> Option<Type> {
        if self.is_global_variable()
            && unsafe { LLVMIsDeclaration(self.0) == 0 && !shim::lory_is_interposable(self.0) }
        {
            return Some(Type(unsafe { LLVMGlobalGetValueType(self.0) }));
        }
        (self.is(Opcode::LLVMAlloca) && self.operand(0).constant() == Some(1))
            .then(|| self.allocated_type())
    }

    /// Whether this is a global struct, or a block of bytes such as flang makes of a COMMON block.
    pub fn is_global_record(self) -> bool {
        self.is_global_variable() && {
            let ty = Type(unsafe { LLVMGlobalGetValueType(self.0) });
            let is_common = unsafe { LLVMGetLinkage(self.0) } == LLVMLinkage::LLVMCommonLinkage;
            is_common && ty.is_array() && ty.element().integer_bits() == Some(8)
                || unsafe { LLVMGetTypeKind(ty.0) } == LLVMTypeKind::LLVMStructTypeKind
        }
    }

    /// The pointer that a call goes through.
    pub fn called(self) -> Value {
        Value(unsafe { LLVMGetCalledValue(self.0) })
    }

    /// Whether a call passes a copy of what one of its pointers leads to.
    pub fn call_has_copied_argument(self) -> bool {
        let has = |name: &str, at: usize| unsafe {
            let kind = LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len());
            !LLVMGetCallSiteEnumAttribute(self.0, at as u32 + 1, kind).is_null()
        };
        let names = ["byval", "inalloca", "preallocated"];
        (0..self.operands().len()).any(|at| names.iter().any(|name| has(name, at)))
    }

    /// Whether this is a global that nothing may write.
    pub fn is_constant_global(self) -> bool {
        self.is_global_variable() && unsafe { LLVMIsGlobalConstant(self.0) != 0 }
    }

    /// Whether this is an argument with the `noalias` attribute.
    pub fn is_noalias_argument(self) -> bool {
        self.is_argument_with("noalias")
    }

    /// Whether this is a call that returns memory which nothing else points to.
    pub fn is_noalias_result(self) -> bool {
        let name = "noalias";
        matches!(self.opcode(), Some(Opcode::LLVMCall | Opcode::LLVMInvoke))
            && unsafe {
                let kind = LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len());
                !LLVMGetCallSiteEnumAttribute(self.0, 0, kind).is_null()
            }
    }

    /// For a call that allocates, the operands whose product is the size in bytes.
    pub fn allocated_size(self) -> Option<Vec<Value>> {
        let mut positions = [-1; 2];
        if matches!(self.opcode(), Some(Opcode::LLVMCall | Opcode::LLVMInvoke)) {
            unsafe { shim::lory_allocated_size(self.0, &mut positions) };
        }
        let operands =
            positions.into_iter().filter_map(|at| Some(self.operand(at.try_into().ok()?)));
        Some(operands.collect::<Vec<_>>()).filter(|operands| !operands.is_empty())
    }

    /// The largest alignment that the program may have asked of the object.
    pub fn requested_alignment(self, function: Function) -> u64 {
        unsafe { shim::lory_requested_alignment(self.0, function.module()) }
    }

    /// The bytes that an argument is promised to lead to.
    pub fn dereferenceable_bytes(self) -> Option<u64> {
        let bytes = self.is_argument().then(|| unsafe { shim::lory_dereferenceable_bytes(self.0) });
        bytes.filter(|&bytes| bytes > 0)
    }

    /// For an argument that is promised to lie from 0 to below some number, that number.
    pub fn argument_limit(self) -> Option<i64> {
        let limit = self.is_argument().then(|| unsafe { shim::lory_argument_limit(self.0) });
        limit.filter(|&limit| limit != 0)
    }

    /// Whether this is an argument or a load that is promised not to be null.
    pub fn is_nonnull(self) -> bool {
        self.is_argument_with("nonnull")
            || self.is(Opcode::LLVMLoad) && self.has_metadata("nonnull")
    }
}

impl Function {
    /// Whether the body in this module is the one that runs, or one that does the same.
    pub fn has_final_body(self) -> bool {
        unsafe { LLVMIsDeclaration(self.0) == 0 && !shim::lory_is_interposable(self.0) }
    }

    /// The functions of the module whose addresses are taken, and that have the type of a call.
    pub fn possible_callees(self, call: Value) -> Vec<Function> {
        let first = unsafe { LLVMGetFirstFunction(self.module()) };
        let next = |it: &_| Some(unsafe { LLVMGetNextFunction(*it) }).filter(|it| !it.is_null());
        let fits = |&function: &_| unsafe {
            LLVMGlobalGetValueType(function) == LLVMGetCalledFunctionType(call.0)
                && shim::lory_is_address_taken(function)
        };
        std::iter::successors(Some(first), next).filter(fits).map(Function).collect()
    }
}
