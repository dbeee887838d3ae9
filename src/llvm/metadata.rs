//! Metadata and debug locations.

use super::{Context, Function, Value, borrowed, shim};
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

    pub(super) fn operands(self, node: Metadata) -> Vec<Metadata> {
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

    /// The string that a node starts with, such as a loop property.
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

impl Function {
    /// Whether the module is on its way to full link-time optimization, or is the result of that link.
    pub fn is_for_full_lto(self) -> bool {
        let key = "ThinLTO";
        !unsafe { LLVMGetModuleFlag(self.module(), key.as_ptr().cast(), key.len()) }.is_null()
    }

    /// Whether a compiler with these words in its name had a part in the module.
    pub fn is_from(self, compiler: &str) -> bool {
        let (module, name) = (self.module(), c"llvm.ident".as_ptr());
        let count = unsafe { LLVMGetNamedMetadataNumOperands(module, name) };
        let mut all = vec![std::ptr::null_mut(); count as usize];
        unsafe { LLVMGetNamedMetadataOperands(module, name, all.as_mut_ptr()) };
        let producer = |node| self.context().property_name(Value(node).as_metadata());
        all.into_iter().filter_map(producer).any(|text| text.contains(compiler))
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

    pub(super) fn metadata(self, kind: &str) -> Option<Metadata> {
        let node = unsafe { LLVMGetMetadata(self.0, self.context().kind(kind)) };
        (!node.is_null()).then(|| Value(node).as_metadata())
    }

    pub fn has_metadata(self, kind: &str) -> bool {
        self.metadata(kind).is_some()
    }

    /// What type-based alias analysis says that an access touches: a type, and an offset in it.
    pub fn accessed_field(self) -> Option<(String, i64)> {
        let context = self.context();
        let [ty, _, offset, ..] = context.operands(self.metadata("tbaa")?)[..] else { return None };
        let mut offset_value = [std::ptr::null_mut()];
        unsafe {
            LLVMGetMDNodeOperands(
                LLVMMetadataAsValue(context.0, offset.0),
                offset_value.as_mut_ptr(),
            )
        };
        Some((context.property_name(ty)?, Value(offset_value[0]).constant()?))
    }

    /// The properties in the `llvm.loop` node of a latch's terminator.
    pub fn loop_properties(self) -> Vec<Metadata> {
        let context = self.context();
        let all = self.metadata("llvm.loop").map_or(Vec::new(), |node| context.operands(node));
        all.into_iter().skip(1).collect()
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
