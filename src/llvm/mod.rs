//! Safe handles to LLVM's IR, over inkwell's `llvm-sys` and the C++ shim. Knows nothing of loops or
//! of the model.
//!
//! A handle is a plain copyable pointer. It is valid while the pass runs and until the thing that
//! it names is erased; only code generation erases anything.

mod annotations;
mod block;
mod builder;
mod debug;
mod function;
mod host;
mod metadata;
mod objects;
mod platform;
mod shim;
mod trial;
mod types;
mod value;
mod version;

pub use block::Block;
pub use builder::Builder;
pub use debug::{Binding, Entity, demangled};
pub use function::Function;
pub use host::{
    Analyses, OptionType, Remark, clear_flag, has_option, option_values, print, register_option,
};
pub use inkwell::llvm_sys::{
    LLVMIntPredicate as Predicate, LLVMOpcode as Opcode, LLVMRealPredicate as RealPredicate,
};
pub use metadata::{Location, Metadata};
pub use platform::Architecture;
pub use trial::{Part, Trial};
pub use types::{Context, Type};
pub use value::Value;

use std::ffi::{CString, c_char};

#[cfg(test)]
#[link(name = "LLVM")]
unsafe extern "C" {}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "")).expect("NULs were removed")
}

/// Copies `length` bytes that LLVM owns.
unsafe fn borrowed(text: *const c_char, length: usize) -> String {
    if text.is_null() {
        return String::new();
    }
    String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(text.cast(), length) }).into_owned()
}

/// Copies and frees a message that LLVM allocated.
unsafe fn owned(text: *mut c_char) -> String {
    let copy = unsafe { std::ffi::CStr::from_ptr(text) }.to_string_lossy().into_owned();
    unsafe { inkwell::llvm_sys::core::LLVMDisposeMessage(text) };
    copy
}
