//! The declarations of `shim.cpp` and `trial.cpp`.

use super::Binding;
use super::host::PluginInfo;
use super::version::PLACE;
use inkwell::llvm_sys::prelude::*;
use lory_records::llvm::BUILT_FOR;
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};

pub type Collect = extern "C" fn(*mut Vec<String>, *const c_char);

/// The [`Collect`] that appends to the vector.
pub extern "C" fn collect(into: *mut Vec<String>, text: *const c_char) {
    unsafe { (*into).push(CStr::from_ptr(text).to_string_lossy().into_owned()) };
}

pub type Offsets = Vec<(LLVMValueRef, i64)>;

/// Declares functions that call the host's version of themselves.
macro_rules! shim {
    ($(pub fn $name:ident($($argument:ident: $ty:ty),* $(,)?) $(-> $result:ty)?;)*) => {$(
        pub unsafe fn $name($($argument: $ty),*) $(-> $result)? {
            #[allow(improper_ctypes)] // The vectors are opaque to C++.
            unsafe extern "C" {
                #[link_name = stringify!($name)]
                static VERSIONS: [unsafe extern "C" fn($($ty),*) $(-> $result)?; BUILT_FOR.len()];
            }
            unsafe { VERSIONS[*PLACE]($($argument),*) }
        }
    )*};
}

shim! {
    pub fn lory_plugin_info(version: *const c_char) -> PluginInfo;
    pub fn lory_run_passes(function: LLVMValueRef, passes: *const c_char) -> bool;
    pub fn lory_declare(module: LLVMModuleRef, name: *const c_char, ty: LLVMTypeRef) -> LLVMValueRef;
    pub fn lory_pointer_type(context: LLVMContextRef) -> LLVMTypeRef;
    pub fn lory_array_type(element: LLVMTypeRef, length: u64) -> LLVMTypeRef;
    pub fn lory_insert_at_start(builder: LLVMBuilderRef, first: LLVMValueRef);
    pub fn lory_offset(builder: LLVMBuilderRef, base: LLVMValueRef, bytes: LLVMValueRef) -> LLVMValueRef;
    pub fn lory_masked_load(
        builder: LLVMBuilderRef,
        ty: LLVMTypeRef,
        address: LLVMValueRef,
        mask: LLVMValueRef,
    ) -> LLVMValueRef;
    pub fn lory_masked_store(
        builder: LLVMBuilderRef,
        value: LLVMValueRef,
        address: LLVMValueRef,
        mask: LLVMValueRef,
    ) -> LLVMValueRef;
    pub fn lory_mark_lifetime(builder: LLVMBuilderRef, slot: LLVMValueRef, starts: bool);
    pub fn lory_case_value(switch: LLVMValueRef, successor: c_uint) -> LLVMValueRef;
    pub fn lory_fast_math_flags(value: LLVMValueRef) -> c_uint;
    pub fn lory_has_no_signed_wrap(instruction: LLVMValueRef) -> bool;
    pub fn lory_is_non_negative(extension: LLVMValueRef) -> bool;
    pub fn lory_is_disjoint(or: LLVMValueRef) -> bool;
    pub fn lory_has_operand_bundles(call: LLVMValueRef) -> bool;
    pub fn lory_let_arguments_escape(function: LLVMValueRef);
    pub fn lory_keep_apart(pointer: LLVMValueRef, function: LLVMValueRef);
    pub fn lory_debug_tag(node: LLVMMetadataRef) -> u16;
    pub fn lory_option_exists(name: *const c_char) -> bool;
    pub fn lory_option_register(name: *const c_char, help: *const c_char, is_flag: bool);
    pub fn lory_option_values(
        name: *const c_char,
        kind: c_int,
        add: Collect,
        into: *mut Vec<String>,
    );
    pub fn lory_option_clear(name: *const c_char);
    pub fn lory_print(text: *const c_char);
    pub fn lory_error(function: LLVMValueRef, text: *const c_char);
    pub fn lory_warning(function: LLVMValueRef, text: *const c_char);
    pub fn lory_remark(
        function: LLVMValueRef,
        location: LLVMMetadataRef,
        kind: c_uint,
        name: *const c_char,
        text: *const c_char,
    );
    pub fn lory_vector_bits(function: LLVMValueRef, analyses: *mut c_void) -> c_uint;
    pub fn lory_vector_registers(function: LLVMValueRef, analyses: *mut c_void) -> c_uint;
    pub fn lory_has_library_function(
        function: LLVMValueRef,
        analyses: *mut c_void,
        name: *const c_char,
    ) -> bool;
    pub fn lory_profile_count(
        block: LLVMBasicBlockRef,
        analyses: *mut c_void,
        is_cold: *mut bool,
    ) -> i64;
    pub fn lory_calls_library(call: LLVMValueRef) -> bool;
    pub fn lory_freed_operand(call: LLVMValueRef) -> LLVMValueRef;
    pub fn lory_can_assemble(module: LLVMModuleRef) -> bool;
    pub fn lory_is_defined_elsewhere(function: LLVMValueRef) -> bool;
    pub fn lory_intrinsic_name(id: c_uint, length: *mut usize) -> *const c_char;
    pub fn lory_is_thread_dependent(value: LLVMValueRef) -> bool;
    pub fn lory_uses_swift_error(instruction: LLVMValueRef) -> bool;
    pub fn lory_make_destructor(function: LLVMValueRef);
    pub fn lory_make_constructor(function: LLVMValueRef);
    pub fn lory_same_operation(one: LLVMValueRef, other: LLVMValueRef) -> bool;
    pub fn lory_touches_memory(instruction: LLVMValueRef) -> bool;
    pub fn lory_writes_memory(instruction: LLVMValueRef) -> bool;
    pub fn lory_is_dereferenceable(load: LLVMValueRef) -> bool;
    pub fn lory_is_address_taken(function: LLVMValueRef) -> bool;
    pub fn lory_may_overlap(
        one: LLVMValueRef,
        one_pointer: LLVMValueRef,
        others: *const LLVMValueRef,
        other_pointers: *const LLVMValueRef,
        count: usize,
    ) -> bool;
    pub fn lory_allocated_size(call: LLVMValueRef, operands: *mut [c_int; 2]);
    pub fn lory_requested_alignment(pointer: LLVMValueRef, module: LLVMModuleRef) -> u64;
    pub fn lory_make_pure(call: LLVMValueRef);
    pub fn lory_dereferenceable_bytes(argument: LLVMValueRef) -> u64;
    pub fn lory_argument_limit(argument: LLVMValueRef) -> i64;
    pub fn lory_is_interposable(global: LLVMValueRef) -> bool;
    pub fn lory_always_continues(instruction: LLVMValueRef) -> bool;
    pub fn lory_has_call_attribute(call: LLVMValueRef, name: *const c_char) -> bool;
    pub fn lory_gep_offset(
        address: LLVMValueRef,
        module: LLVMModuleRef,
        add: extern "C" fn(*mut Offsets, LLVMValueRef, i64),
        into: *mut Offsets,
    ) -> bool;
    pub fn lory_splat_value(value: LLVMValueRef) -> LLVMValueRef;
    pub fn lory_mutate_type(value: LLVMValueRef, to: LLVMTypeRef);
    pub fn lory_copy_flags(to: LLVMValueRef, from: LLVMValueRef);
    pub fn lory_extend_ints(call: LLVMValueRef);
    pub fn lory_drop_contraction(instruction: LLVMValueRef);
    pub fn lory_drop_flags(instruction: LLVMValueRef);
    pub fn lory_drop_metadata(instruction: LLVMValueRef);
    pub fn lory_drop_references(instruction: LLVMValueRef);
    pub fn lory_split_before(instruction: LLVMValueRef, name: *const c_char) -> LLVMBasicBlockRef;
    pub fn lory_split_predecessors(
        block: LLVMBasicBlockRef,
        from: *const LLVMBasicBlockRef,
        count: usize,
    ) -> LLVMBasicBlockRef;
    pub fn lory_rename_entrance(
        block: LLVMBasicBlockRef,
        old: LLVMBasicBlockRef,
        new: LLVMBasicBlockRef,
    );
    pub fn lory_copy_loop(
        header: LLVMBasicBlockRef,
        from: LLVMBasicBlockRef,
        holds: LLVMValueRef,
    ) -> LLVMBasicBlockRef;
    pub fn lory_merge_definitions(
        old: LLVMValueRef,
        new: LLVMValueRef,
        new_block: LLVMBasicBlockRef,
        rewrites: extern "C" fn(*const Vec<LLVMValueRef>, LLVMValueRef) -> bool,
        filter: *const Vec<LLVMValueRef>,
    );
    pub fn lory_self_node(
        context: LLVMContextRef,
        rest: *const LLVMMetadataRef,
        count: usize,
    ) -> LLVMMetadataRef;
    pub fn lory_access_group(context: LLVMContextRef) -> LLVMMetadataRef;
    pub fn lory_inherit_subprogram(child: LLVMValueRef, parent: LLVMValueRef) -> LLVMMetadataRef;
    pub fn lory_relocate(location: LLVMMetadataRef, scope: LLVMMetadataRef) -> LLVMMetadataRef;
    pub fn lory_demangle(symbol: *const c_char, add: Collect, into: *mut Vec<String>);
    pub fn lory_debug_bindings(
        value: LLVMValueRef,
        add: extern "C" fn(*mut Vec<Binding>, *const Binding),
        into: *mut Vec<Binding>,
    );
    pub fn lory_debug_name(node: LLVMMetadataRef, add: Collect, into: *mut Vec<String>);
    pub fn lory_debug_type(node: LLVMMetadataRef) -> LLVMMetadataRef;
    pub fn lory_debug_elements(
        node: LLVMMetadataRef,
        add: extern "C" fn(*mut Vec<LLVMMetadataRef>, *const LLVMMetadataRef),
        into: *mut Vec<LLVMMetadataRef>,
    );
    pub fn lory_debug_function(scope: LLVMMetadataRef) -> LLVMMetadataRef;
    pub fn lory_trial_start(
        function: LLVMValueRef,
        marked: *const LLVMValueRef,
        count: usize,
    ) -> LLVMValueRef;
    pub fn lory_trial_run(
        copy: LLVMValueRef,
        analyses: *mut c_void,
        passes: *mut c_void,
        part: c_uint,
    );
    pub fn lory_trial_move(instruction: LLVMValueRef, line: c_uint);
    pub fn lory_trial_end(copy: LLVMValueRef, analyses: *mut c_void);
    pub fn lory_features(function: LLVMValueRef, add: Collect, into: *mut Vec<String>);
    pub fn lory_verify(function: LLVMValueRef, add: Collect, into: *mut Vec<String>) -> bool;
}
