//! Types and constants.

use super::{Value, owned};
use inkwell::llvm_sys::LLVMTypeKind as Kind;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::*;

/// The owner of types and constants.
#[derive(Clone, Copy)]
pub struct Context(pub(super) LLVMContextRef);

/// A type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(pub(super) LLVMTypeRef);

impl Context {
    pub fn integer(self, bits: u32) -> Type {
        Type(unsafe { LLVMIntTypeInContext(self.0, bits) })
    }

    pub fn double(self) -> Type {
        Type(unsafe { LLVMDoubleTypeInContext(self.0) })
    }

    pub fn pointer(self) -> Type {
        Type(unsafe { super::shim::lory_pointer_type(self.0) })
    }

    pub fn void(self) -> Type {
        Type(unsafe { LLVMVoidTypeInContext(self.0) })
    }

    pub fn structure(self, fields: &[Type]) -> Type {
        let mut fields: Vec<_> = fields.iter().map(|field| field.0).collect();
        Type(unsafe {
            LLVMStructTypeInContext(self.0, fields.as_mut_ptr(), fields.len() as u32, 0)
        })
    }
}

impl Type {
    fn kind(self) -> Kind {
        unsafe { LLVMGetTypeKind(self.0) }
    }

    /// The width, for an integer type.
    pub fn integer_bits(self) -> Option<u32> {
        (self.kind() == Kind::LLVMIntegerTypeKind).then(|| unsafe { LLVMGetIntTypeWidth(self.0) })
    }

    /// Whether this is `float` or `double`.
    pub fn is_hardware_float(self) -> bool {
        matches!(self.kind(), Kind::LLVMFloatTypeKind | Kind::LLVMDoubleTypeKind)
    }

    /// Whether this is a floating-point type that is wider than `double`.
    pub fn is_long_float(self) -> bool {
        use Kind::*;
        matches!(self.kind(), LLVMX86_FP80TypeKind | LLVMFP128TypeKind | LLVMPPC_FP128TypeKind)
    }

    pub fn is_float(self) -> bool {
        self.is_hardware_float()
            || self.is_long_float()
            || matches!(self.kind(), Kind::LLVMHalfTypeKind | Kind::LLVMBFloatTypeKind)
    }

    /// Whether this is a pointer into the default address space.
    pub fn is_pointer(self) -> bool {
        self.kind() == Kind::LLVMPointerTypeKind
            && unsafe { LLVMGetPointerAddressSpace(self.0) } == 0
    }

    pub fn is_array(self) -> bool {
        self.kind() == Kind::LLVMArrayTypeKind
    }

    /// The length of a vector type.
    pub fn lanes(self) -> Option<usize> {
        (self.kind() == Kind::LLVMVectorTypeKind)
            .then(|| unsafe { LLVMGetVectorSize(self.0) } as usize)
    }

    pub fn is_void(self) -> bool {
        self.kind() == Kind::LLVMVoidTypeKind
    }

    /// Whether values of this type have a size that is known at compile time.
    pub fn has_fixed_size(self) -> bool {
        let fields_do = || {
            (0..unsafe { LLVMCountStructElementTypes(self.0) })
                .all(|at| Type(unsafe { LLVMStructGetTypeAtIndex(self.0, at) }).has_fixed_size())
        };
        match self.kind() {
            Kind::LLVMScalableVectorTypeKind
            | Kind::LLVMTargetExtTypeKind
            | Kind::LLVMX86_AMXTypeKind => false,
            Kind::LLVMArrayTypeKind => self.element().has_fixed_size(),
            Kind::LLVMStructTypeKind => unsafe { LLVMTypeIsSized(self.0) != 0 && fields_do() },
            _ => unsafe { LLVMTypeIsSized(self.0) != 0 },
        }
    }

    /// The element type of an array or a vector.
    pub fn element(self) -> Type {
        Type(unsafe { LLVMGetElementType(self.0) })
    }

    /// The type of a vector's lanes; any other type itself.
    pub fn scalar(self) -> Type {
        self.lanes().map_or(self, |_| self.element())
    }

    pub fn vector(self, lanes: u32) -> Type {
        Type(unsafe { LLVMVectorType(self.0, lanes) })
    }

    pub fn array(self, length: u64) -> Type {
        Type(unsafe { super::shim::lory_array_type(self.0, length) })
    }

    /// The type of functions that return this type.
    pub fn function(self, parameters: &[Type]) -> Type {
        self.signature(parameters, false)
    }

    /// The type of functions that return this type, and take any further arguments.
    pub fn variadic(self, parameters: &[Type]) -> Type {
        self.signature(parameters, true)
    }

    fn signature(self, parameters: &[Type], is_variadic: bool) -> Type {
        let mut parameters: Vec<_> = parameters.iter().map(|parameter| parameter.0).collect();
        Type(unsafe {
            LLVMFunctionType(
                self.0,
                parameters.as_mut_ptr(),
                parameters.len() as u32,
                is_variadic.into(),
            )
        })
    }

    /// An integer constant, truncated to this type.
    pub fn constant(self, value: i64) -> Value {
        let bits = self.integer_bits().expect("an integer type");
        let spare = 64 - bits.min(64);
        Value(unsafe { LLVMConstInt(self.0, ((value << spare) >> spare) as u64, 1) })
    }

    pub fn zero(self) -> Value {
        Value(unsafe { LLVMConstNull(self.0) })
    }

    pub fn poison(self) -> Value {
        Value(unsafe { LLVMGetPoison(self.0) })
    }

    /// The type as the IR spells it.
    pub fn text(self) -> String {
        unsafe { owned(LLVMPrintTypeToString(self.0)) }
    }
}
