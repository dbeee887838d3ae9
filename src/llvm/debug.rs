//! What debug information says of the source's variables, types and functions.

use super::{Function, Location, Value, borrowed, c_string, owned, shim};
use inkwell::llvm_sys::core::{LLVMIsAGlobalValue, LLVMIsConstant, LLVMPrintValueToString};
use inkwell::llvm_sys::debuginfo::*;
use inkwell::llvm_sys::prelude::LLVMMetadataRef;

const TAG_MEMBER: u16 = 0x0d;
const TAG_POINTER: u16 = 0x0f;
const TAG_REFERENCE: u16 = 0x10;

/// How the paths of Rust's own library start, and what those of other libraries have in them.
const RUSTS_LIBRARY: [&str; 2] = ["library/", "/rustc/"];
const LIBRARIES: [&str; 6] = [
    "/usr/include/",
    "/include/c++/",
    "/lib/clang/",
    "/rustlib/src/",
    "/registry/src/",
    "/git/checkouts/",
];

/// A variable, type, member or function of the source.
#[derive(Clone, Copy, PartialEq)]
pub struct Entity(LLVMMetadataRef);

/// How a value belongs to a variable.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Binding {
    variable: LLVMMetadataRef,
    /// Where in the variable the value lies, if it is only a part.
    pub offset_bits: u64,
    /// Where in the value the variable lies, if that is a COMMON block.
    pub start_bytes: i64,
    pub is_part: bool,
    /// Whether the value is where the variable is stored.
    pub is_address: bool,
    /// Whether the variable is computed from the value, and not the value itself.
    pub is_computed: bool,
}

impl Binding {
    pub fn variable(self) -> Entity {
        Entity(self.variable)
    }
}

extern "C" fn push<T: Copy>(into: *mut Vec<T>, item: *const T) {
    unsafe { (*into).push(*item) };
}

fn entity(raw: LLVMMetadataRef) -> Option<Entity> {
    (!raw.is_null()).then_some(Entity(raw))
}

impl Entity {
    pub fn name(self) -> String {
        let mut names = Vec::new();
        unsafe { shim::lory_debug_name(self.0, shim::collect, &mut names) };
        names.concat()
    }

    /// The type of a variable or member, or the type that a type is derived from.
    pub fn ty(self) -> Option<Entity> {
        entity(unsafe { shim::lory_debug_type(self.0) })
    }

    /// The function that a local variable belongs to.
    pub fn owner(self) -> Option<Entity> {
        entity(unsafe { shim::lory_debug_function(LLVMDIVariableGetScope(self.0)) })
    }

    pub fn is_pointer(self) -> bool {
        matches!(unsafe { shim::lory_debug_tag(self.0) }, TAG_POINTER | TAG_REFERENCE)
    }

    /// A structure's members, each with the bits that it takes.
    pub fn members(self) -> Vec<(Entity, std::ops::Range<u64>)> {
        let mut all: Vec<LLVMMetadataRef> = Vec::new();
        unsafe { shim::lory_debug_elements(self.0, push, &mut all) };
        all.retain(|&raw| unsafe { shim::lory_debug_tag(raw) } == TAG_MEMBER);
        let placed = |raw| {
            let start = unsafe { LLVMDITypeGetOffsetInBits(raw) };
            (Entity(raw), start..start + unsafe { LLVMDITypeGetSizeInBits(raw) })
        };
        all.into_iter().map(placed).collect()
    }
}

impl Location {
    /// The folder that the name of its file is relative to.
    pub fn folder(self) -> Option<String> {
        let file =
            self.position().map(|_| unsafe { LLVMDIScopeGetFile(LLVMDILocationGetScope(self.0)) });
        let mut length = 0;
        let name = unsafe { LLVMDIFileGetDirectory(file.filter(|it| !it.is_null())?, &mut length) };
        Some(unsafe { borrowed(name, length as usize) }).filter(|it| !it.is_empty())
    }

    /// Whether it lies in a system header, in a standard library or in a crate that cargo has fetched.
    pub fn is_in_a_library(self) -> bool {
        self.position().is_some_and(|place| {
            let path = std::path::Path::new(&self.folder().unwrap_or_default()).join(&place.file);
            RUSTS_LIBRARY
                .iter()
                .any(|start| place.file.starts_with(start) && place.file.ends_with(".rs"))
                || LIBRARIES.iter().any(|part| path.to_string_lossy().contains(part))
        })
    }

    /// For code that was inlined from a library, the user's call to it.
    pub fn in_user_code(self) -> Location {
        let is_users = |it: &Location| it.position().is_some() && !it.is_in_a_library();
        std::iter::successors(Some(self), |it| it.caller()).find(is_users).unwrap_or(self)
    }

    /// Where its function was called, if that was inlined.
    pub fn caller(self) -> Option<Location> {
        let raw =
            (self != Location::NONE).then(|| unsafe { LLVMDILocationGetInlinedAt(self.0) })?;
        (!raw.is_null()).then_some(Location(raw))
    }

    /// The function in whose text it lies.
    pub fn function(self) -> Option<Entity> {
        let scope = (self != Location::NONE).then(|| unsafe { LLVMDILocationGetScope(self.0) })?;
        entity(unsafe { shim::lory_debug_function(scope) })
    }
}

impl Function {
    pub fn entity(self) -> Option<Entity> {
        entity(unsafe { LLVMGetSubprogram(self.0) })
    }
}

impl Value {
    pub fn bindings(self) -> Vec<Binding> {
        let mut all = Vec::new();
        unsafe { shim::lory_debug_bindings(self.0, push, &mut all) };
        all
    }

    /// A constant that is no symbol, as IR.
    pub fn literal(self) -> Option<String> {
        let is_literal =
            unsafe { LLVMIsConstant(self.0) != 0 && LLVMIsAGlobalValue(self.0).is_null() };
        is_literal.then(|| self.text())
    }

    /// The value, or its definition, as the IR spells it.
    pub fn text(self) -> String {
        unsafe { owned(LLVMPrintValueToString(self.0)) }
    }
}

/// A symbol of C++ or Rust as the source would spell it; any other as it is.
pub fn demangled(symbol: &str) -> String {
    let mut names = Vec::new();
    unsafe { shim::lory_demangle(c_string(symbol).as_ptr(), shim::collect, &mut names) };
    names.concat()
}
