//! What the source says of a function beyond its attributes.

use super::{Function, Value, borrowed};
use inkwell::llvm_sys::core::*;
use std::ffi::CStr;

/// The initializer of a global variable, if it is one and has one.
fn content(global: Value) -> Option<Value> {
    let is_variable = !global.0.is_null() && global.is_global_variable();
    let raw = is_variable.then(|| unsafe { LLVMGetInitializer(global.0) })?;
    (!raw.is_null()).then_some(Value(raw))
}

fn text(global: Value) -> Option<String> {
    let array = content(global)?.0;
    let mut length = 0;
    let is_text =
        unsafe { !LLVMIsAConstantDataArray(array).is_null() && LLVMIsConstantString(array) != 0 };
    let bytes =
        is_text.then(|| unsafe { borrowed(LLVMGetAsString(array, &mut length), length) })?;
    Some(bytes.trim_end_matches('\0').into())
}

impl Function {
    /// The texts of its `annotate` attributes.
    pub fn annotations(self) -> Vec<String> {
        let all = unsafe { LLVMGetNamedGlobal(self.module(), c"llvm.global.annotations".as_ptr()) };
        let entries = content(Value(all)).map_or(Vec::new(), Value::operands);
        let is_own = |entry: &Value| entry.operand_count() > 1 && entry.operand(0).0 == self.0;
        entries.into_iter().filter(is_own).filter_map(|entry| text(entry.operand(1))).collect()
    }

    pub fn section(self) -> Option<String> {
        let name = unsafe { LLVMGetSection(self.0) };
        (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned())
    }
}
