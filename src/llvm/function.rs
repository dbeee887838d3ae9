//! Functions, and what they reach of their module.

use super::{Block, Context, Location, Type, Value, borrowed, c_string, shim};
use inkwell::llvm_sys::comdat::{LLVMGetOrInsertComdat, LLVMSetComdat};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::LLVMGetSubprogram;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::target::*;
use inkwell::llvm_sys::{
    LLVMAttributeFunctionIndex as FUNCTION, LLVMCallConv, LLVMLinkage, LLVMVisibility,
};
use std::ffi::CStr;

/// A function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function(pub(super) LLVMValueRef);

fn attribute_kind(name: &str) -> u32 {
    unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) }
}

impl Function {
    pub(super) fn module(self) -> LLVMModuleRef {
        unsafe { LLVMGetGlobalParent(self.0) }
    }

    pub fn as_value(self) -> Value {
        Value(self.0)
    }

    pub fn name(self) -> String {
        self.as_value().name()
    }

    pub fn context(self) -> Context {
        Context(unsafe { LLVMGetModuleContext(self.module()) })
    }

    pub fn blocks(self) -> Vec<Block> {
        let mut blocks =
            vec![std::ptr::null_mut(); unsafe { LLVMCountBasicBlocks(self.0) } as usize];
        unsafe { LLVMGetBasicBlocks(self.0, blocks.as_mut_ptr()) };
        blocks.into_iter().map(Block).collect()
    }

    pub fn entry(self) -> Block {
        Block(unsafe { LLVMGetFirstBasicBlock(self.0) })
    }

    pub fn last_block(self) -> Block {
        Block(unsafe { LLVMGetLastBasicBlock(self.0) })
    }

    pub fn arguments(self) -> Vec<Value> {
        (0..unsafe { LLVMCountParams(self.0) })
            .map(|at| Value(unsafe { LLVMGetParam(self.0, at) }))
            .collect()
    }

    pub fn append_block(self, name: &str) -> Block {
        Block(unsafe {
            LLVMAppendBasicBlockInContext(self.context().0, self.0, c_string(name).as_ptr())
        })
    }

    /// The target, with Apple's name for AArch64 replaced.
    pub fn triple(self) -> String {
        let triple = unsafe { CStr::from_ptr(LLVMGetTarget(self.module())) }.to_string_lossy();
        triple.replace("arm64", "aarch64")
    }

    fn layout(self) -> LLVMTargetDataRef {
        unsafe { LLVMGetModuleDataLayout(self.module()) }
    }

    pub fn pointer_bits(self) -> u32 {
        8 * unsafe { LLVMPointerSize(self.layout()) }
    }

    pub fn is_big_endian(self) -> bool {
        unsafe { LLVMByteOrder(self.layout()) == LLVMByteOrdering::LLVMBigEndian }
    }

    /// The bytes that a load or store of `ty` touches.
    pub fn store_size(self, ty: Type) -> u64 {
        unsafe { LLVMStoreSizeOfType(self.layout(), ty.0) }
    }

    /// The bytes between neighbours in an array of `ty`.
    pub fn size_of(self, ty: Type) -> u64 {
        unsafe { LLVMABISizeOfType(self.layout(), ty.0) }
    }

    pub(super) fn has_attribute_at(self, index: u32, name: &str) -> bool {
        !unsafe { LLVMGetEnumAttributeAtIndex(self.0, index, attribute_kind(name)) }.is_null()
    }

    /// Whether the function has one of LLVM's built-in attributes.
    pub fn has(self, attribute: &str) -> bool {
        self.has_attribute_at(FUNCTION, attribute)
    }

    pub fn add(self, attribute: &str) {
        unsafe {
            let attribute = LLVMCreateEnumAttribute(self.context().0, attribute_kind(attribute), 0);
            LLVMAddAttributeAtIndex(self.0, FUNCTION, attribute);
        }
    }

    pub fn remove(self, attribute: &str) {
        unsafe { LLVMRemoveEnumAttributeAtIndex(self.0, FUNCTION, attribute_kind(attribute)) };
    }

    pub fn remove_from_arguments(self, attribute: &str) {
        for index in 1..=unsafe { LLVMCountParams(self.0) } {
            unsafe { LLVMRemoveEnumAttributeAtIndex(self.0, index, attribute_kind(attribute)) };
        }
    }

    /// Takes back any promise that the function keeps no copy of an argument's address.
    pub fn let_arguments_escape(self) {
        unsafe { shim::lory_let_arguments_escape(self.0) };
    }

    /// If the object behind a pointer is one whose address goes nowhere, writes down in alias scopes which of the
    /// function's accesses are to it. LLVM then still knows that when new code has taken the address. One that
    /// is returned does not count: with the function inlined in a loop, it may be the next call's argument.
    pub fn keep_apart(self, pointer: Value) {
        unsafe { shim::lory_keep_apart(pointer.0, self.0) };
    }

    pub fn is_x86_interrupt(self) -> bool {
        unsafe { LLVMGetFunctionCallConv(self.0) == LLVMCallConv::LLVMX86INTRCallConv as u32 }
    }

    pub fn unset(self, key: &str) {
        unsafe {
            LLVMRemoveStringAttributeAtIndex(
                self.0,
                FUNCTION,
                key.as_ptr().cast(),
                key.len() as u32,
            )
        };
    }

    /// The value of a string attribute.
    pub fn setting(self, key: &str) -> Option<String> {
        let found = unsafe {
            LLVMGetStringAttributeAtIndex(self.0, FUNCTION, key.as_ptr().cast(), key.len() as u32)
        };
        let mut length = 0;
        (!found.is_null()).then(|| unsafe {
            borrowed(LLVMGetStringAttributeValue(found, &mut length), length as usize)
        })
    }

    pub fn set(self, key: &str, value: &str) {
        unsafe {
            let attribute = LLVMCreateStringAttribute(
                self.context().0,
                key.as_ptr().cast(),
                key.len() as u32,
                value.as_ptr().cast(),
                value.len() as u32,
            );
            LLVMAddAttributeAtIndex(self.0, FUNCTION, attribute);
        }
    }

    /// The function of this module called `name`, declared with type `ty` if it is new.
    pub fn declare(self, name: &str, ty: Type) -> Function {
        Function(unsafe { shim::lory_declare(self.module(), c_string(name).as_ptr(), ty.0) })
    }

    /// Whether the module has something of its own under this name, which hides the library's.
    pub fn hides(self, name: &str) -> bool {
        let name = c_string(name);
        unsafe {
            let function = LLVMGetNamedFunction(self.module(), name.as_ptr());
            let is_local = || {
                matches!(
                    LLVMGetLinkage(function),
                    LLVMLinkage::LLVMInternalLinkage | LLVMLinkage::LLVMPrivateLinkage
                )
            };
            !LLVMGetNamedGlobal(self.module(), name.as_ptr()).is_null()
                || !function.is_null() && is_local()
        }
    }

    /// The declaration of `llvm.<name>` for the given overloaded types.
    pub fn intrinsic(self, name: &str, types: &[Type]) -> Function {
        let name = format!("llvm.{name}");
        let mut types: Vec<_> = types.iter().map(|ty| ty.0).collect();
        unsafe {
            let id = LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len());
            assert!(id != 0, "{name} is an intrinsic");
            Function(LLVMGetIntrinsicDeclaration(
                self.module(),
                id,
                types.as_mut_ptr(),
                types.len(),
            ))
        }
    }

    /// A new internal function with this one's section and string attributes, the built-in ones among
    /// `inherited` that this one has, and debug information if this one has any.
    pub fn new_sibling(self, name: &str, ty: Type, inherited: &[&str]) -> Function {
        unsafe {
            let sibling = LLVMAddFunction(self.module(), c_string(name).as_ptr(), ty.0);
            LLVMSetLinkage(sibling, LLVMLinkage::LLVMInternalLinkage);
            let section = LLVMGetSection(self.0);
            if !section.is_null() {
                LLVMSetSection(sibling, section);
            }
            let mut all =
                vec![std::ptr::null_mut(); LLVMGetAttributeCountAtIndex(self.0, FUNCTION) as usize];
            LLVMGetAttributesAtIndex(self.0, FUNCTION, all.as_mut_ptr());
            for attribute in all {
                let is_inherited =
                    |&name: &&str| attribute_kind(name) == LLVMGetEnumAttributeKind(attribute);
                if LLVMIsStringAttribute(attribute) != 0 || inherited.iter().any(is_inherited) {
                    LLVMAddAttributeAtIndex(sibling, FUNCTION, attribute);
                }
            }
            shim::lory_inherit_subprogram(sibling, self.0);
            Function(sibling)
        }
    }

    fn zeroed(self, name: &str, ty: Type, linkage: LLVMLinkage) -> Value {
        unsafe {
            let variable = LLVMAddGlobal(self.module(), ty.0, c_string(name).as_ptr());
            LLVMSetInitializer(variable, ty.zero().0);
            LLVMSetLinkage(variable, linkage);
            Value(variable)
        }
    }

    /// The address of a new private variable of the module that starts as zeros.
    pub fn new_variable(self, ty: Type) -> Value {
        self.zeroed("", ty, LLVMLinkage::LLVMPrivateLinkage).aligned(8)
    }

    /// The address of so many new bytes that start as zeros, take no room in a file, and are shared by
    /// the modules of one executable or library.
    pub fn new_shared_variable(self, name: &str, bytes: i64) -> Value {
        let ty = self.context().integer(8).array(bytes as u64);
        let variable = self.zeroed(name, ty, LLVMLinkage::LLVMCommonLinkage);
        unsafe {
            LLVMSetVisibility(variable.0, LLVMVisibility::LLVMHiddenVisibility);
            // Linkers put a common symbol behind Fortran's common blocks, where it may be out of reach.
            // Mach-O has nothing else that stays out of the file.
            if !self.triple().contains("apple") {
                LLVMSetLinkage(variable.0, LLVMLinkage::LLVMLinkOnceODRLinkage);
                let group = LLVMGetOrInsertComdat(self.module(), c_string(name).as_ptr());
                LLVMSetComdat(variable.0, group);
            }
        }
        // Windows allows no more.
        variable.aligned(32)
    }

    /// The address of the current thread's copy of a variable of the module, which starts as zeros.
    pub fn thread_variable(self, name: &str, ty: Type) -> Value {
        self.variable(name).unwrap_or_else(|| {
            let variable = self.zeroed(name, ty, LLVMLinkage::LLVMInternalLinkage);
            unsafe { LLVMSetThreadLocal(variable.0, 1) };
            variable
        })
    }

    /// The address of the module's variable with this name.
    pub fn variable(self, name: &str) -> Option<Value> {
        let known = unsafe { LLVMGetNamedGlobal(self.module(), c_string(name).as_ptr()) };
        (!known.is_null()).then_some(Value(known))
    }

    /// Has the function called when its module is loaded, ahead of the program's own constructors.
    pub fn make_constructor(self) {
        unsafe { shim::lory_make_constructor(self.0) };
    }

    /// Has it called when its module is unloaded, after the program's own destructors.
    pub fn make_destructor(self) {
        unsafe { shim::lory_make_destructor(self.0) };
    }

    /// Puts the function in the default section.
    pub fn clear_section(self) {
        unsafe { LLVMSetSection(self.0, c"".as_ptr()) };
    }

    /// `location` of another function, as a location in this one.
    pub fn relocate(self, location: Location) -> Location {
        let scope = unsafe { LLVMGetSubprogram(self.0) };
        if scope.is_null() {
            Location::NONE
        } else {
            Location(unsafe { shim::lory_relocate(location.0, scope) })
        }
    }

    /// Runs LLVM's own function passes, named as for `opt -passes`.
    pub fn run_passes(self, passes: &str) {
        let are_known = unsafe { shim::lory_run_passes(self.0, c_string(passes).as_ptr()) };
        assert!(are_known, "LLVM knows the passes {passes}");
    }

    /// Runs LLVM's verifier.
    pub fn verify(self) -> Result<(), String> {
        let mut text = Vec::new();
        let valid = unsafe { shim::lory_verify(self.0, shim::collect, &mut text) };
        if valid { Ok(()) } else { Err(text.concat()) }
    }

    /// The whole module as IR.
    pub fn module_text(self) -> String {
        unsafe {
            let message = LLVMPrintModuleToString(self.module());
            let text = CStr::from_ptr(message).to_string_lossy().into_owned();
            LLVMDisposeMessage(message);
            text
        }
    }

    /// The module's last function.
    pub fn last_sibling(self) -> Function {
        Function(unsafe { LLVMGetLastFunction(self.module()) })
    }

    /// The module's last variable.
    pub fn last_variable(self) -> Option<Value> {
        let last = unsafe { LLVMGetLastGlobal(self.module()) };
        (!last.is_null()).then_some(Value(last))
    }

    /// Deletes the module's later variables, which only still later ones may refer to.
    pub fn delete_variables_after(self, kept: Option<Value>) {
        while let Some(last) = self.last_variable().filter(|&last| Some(last) != kept) {
            unsafe { LLVMDeleteGlobal(last.0) };
        }
    }

    /// Deletes a function that nothing refers to.
    pub fn delete(self) {
        unsafe { LLVMDeleteFunction(self.0) };
    }
}
