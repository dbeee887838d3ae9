//! Metadata and debug locations.

use super::{Context, Value, borrowed, shim};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::*;
use inkwell::llvm_sys::prelude::*;
use lory_records::Place;

/// A metadata node or string.
#[derive(Clone, Copy)]
pub struct Metadata(LLVMMetadataRef);

/// A debug location, or none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Location(pub(super) LLVMMetadataRef);

impl Location {
    pub const NONE: Location = Location(std::ptr::null_mut());

    pub fn position(self) -> Option<Place> {
        if self == Location::NONE {
            return None;
        }
        unsafe {
            let file = LLVMDIScopeGetFile(LLVMDILocationGetScope(self.0));
            let mut length = 0;
            let name = if file.is_null() {
                String::new()
            } else {
                borrowed(LLVMDIFileGetFilename(file, &mut length), length as usize)
            };
            let (line, column) = (LLVMDILocationGetLine(self.0), LLVMDILocationGetColumn(self.0));
            (line != 0).then_some(Place { file: name, line, column })
        }
    }

    /// This location, or `other` if there is none.
    pub fn or(self, other: Location) -> Location {
        if self == Location::NONE { other } else { self }
    }
}

impl Context {
    pub fn string(self, text: &str) -> Metadata {
        Metadata(unsafe { LLVMMDStringInContext2(self.0, text.as_ptr().cast(), text.len()) })
    }

    pub fn node(self, operands: &[Metadata]) -> Metadata {
        let mut raw: Vec<_> = operands.iter().map(|operand| operand.0).collect();
        Metadata(unsafe { LLVMMDNodeInContext2(self.0, raw.as_mut_ptr(), raw.len()) })
    }

    /// A distinct node whose first operand is itself.
    pub fn identity(self, rest: &[Metadata]) -> Metadata {
        let raw: Vec<_> = rest.iter().map(|operand| operand.0).collect();
        Metadata(unsafe { shim::lory_self_node(self.0, raw.as_ptr(), raw.len()) })
    }

    pub fn access_group(self) -> Metadata {
        Metadata(unsafe { shim::lory_access_group(self.0) })
    }

    fn kind(self, name: &str) -> u32 {
        unsafe { LLVMGetMDKindIDInContext(self.0, name.as_ptr().cast(), name.len() as u32) }
    }

    fn operands(self, node: Metadata) -> Vec<Metadata> {
        unsafe {
            let value = LLVMMetadataAsValue(self.0, node.0);
            if LLVMIsAMDNode(value).is_null() {
                return Vec::new();
            }
            let mut all = vec![std::ptr::null_mut(); LLVMGetMDNodeNumOperands(value) as usize];
            LLVMGetMDNodeOperands(value, all.as_mut_ptr());
            all.into_iter()
                .filter(|raw| !raw.is_null())
                .map(|raw| Metadata(LLVMValueAsMetadata(raw)))
                .collect()
        }
    }

    /// The string that a loop property starts with.
    pub fn property_name(self, property: Metadata) -> Option<String> {
        let first = *self.operands(property).first()?;
        let mut length = 0;
        let text = unsafe { LLVMGetMDString(LLVMMetadataAsValue(self.0, first.0), &mut length) };
        (!text.is_null()).then(|| unsafe { borrowed(text, length as usize) })
    }
}

impl Metadata {
    pub fn as_location(self) -> Option<Location> {
        matches!(
            unsafe { LLVMGetMetadataKind(self.0) },
            LLVMMetadataKind::LLVMDILocationMetadataKind
        )
        .then_some(Location(self.0))
    }
}

impl Value {
    fn context(self) -> Context {
        Context(unsafe { LLVMGetTypeContext(self.ty().0) })
    }

    pub fn as_metadata(self) -> Metadata {
        Metadata(unsafe { LLVMValueAsMetadata(self.0) })
    }

    pub fn attach(self, kind: &str, node: Metadata) {
        let context = self.context();
        unsafe {
            LLVMSetMetadata(self.0, context.kind(kind), LLVMMetadataAsValue(context.0, node.0))
        };
    }

    /// The properties in the `llvm.loop` node of a latch's terminator.
    pub fn loop_properties(self) -> Vec<Metadata> {
        let context = self.context();
        let node = unsafe { LLVMGetMetadata(self.0, context.kind("llvm.loop")) };
        if node.is_null() {
            return Vec::new();
        }
        context.operands(Value(node).as_metadata()).into_iter().skip(1).collect()
    }

    /// The weights of a branch's successors, if it has any.
    pub fn branch_weights(self) -> Vec<i64> {
        let context = self.context();
        let node = unsafe { LLVMGetMetadata(self.0, context.kind("prof")) };
        let mut all =
            vec![
                std::ptr::null_mut();
                if node.is_null() { 0 } else { unsafe { LLVMGetMDNodeNumOperands(node) as usize } }
            ];
        if !all.is_empty() {
            unsafe { LLVMGetMDNodeOperands(node, all.as_mut_ptr()) };
        }
        all.into_iter()
            .filter_map(|weight| Some(Value(weight).constant()? & i64::from(u32::MAX)))
            .collect()
    }

    pub fn set_loop_properties(self, properties: &[Metadata]) {
        self.attach("llvm.loop", self.context().identity(properties));
    }
}
