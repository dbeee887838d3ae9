//! The boundary with the host compiler: the plugin's entry point, its options and its analyses.

use super::{Block, Function, Location, c_string, shim};
use crate::plugin::{self, Pipeline, Stage};
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::ffi::{CStr, c_char, c_uint, c_void};
use std::mem::MaybeUninit;

/// LLVM's `PassPluginLibraryInfo`. Before version 22 the host has room for one word less, so only the shim writes it.
#[repr(C)]
pub struct PluginInfo([MaybeUninit<usize>; 5]);

/// What the host calls when it loads the plugin.
#[unsafe(no_mangle)]
pub extern "C" fn llvmGetPassPluginInfo() -> PluginInfo {
    unsafe { shim::lory_plugin_info(concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()) }
}

/// Before version 22, clang reads its options ahead of that call, and knows Lory's only through `-fplugin`.
#[used]
#[cfg_attr(not(test), unsafe(link_section = ".init_array"))]
static ON_LOADING: extern "C" fn() = {
    extern "C" fn load() {
        plugin::load();
    }
    load
};

unsafe fn stage(name: *const c_char) -> Option<Stage> {
    Stage::named(&unsafe { CStr::from_ptr(name) }.to_string_lossy())
}

#[unsafe(no_mangle)]
extern "C" fn lory_pipeline_new() -> Box<Pipeline> {
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn lory_pipeline_free(_: Box<Pipeline>) {}

#[unsafe(no_mangle)]
unsafe extern "C" fn lory_is_stage(name: *const c_char) -> bool {
    unsafe { stage(name) }.is_some()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn lory_pipeline_append(pipeline: &mut Pipeline, name: *const c_char) {
    pipeline.stages.extend(unsafe { stage(name) });
}

#[unsafe(no_mangle)]
extern "C" fn lory_pipeline_is_required(pipeline: &Pipeline) -> bool {
    pipeline.is_required()
}

#[unsafe(no_mangle)]
extern "C" fn lory_pipeline_run(
    pipeline: &Pipeline,
    function: LLVMValueRef,
    manager: *mut c_void,
    later: *mut c_void,
) -> bool {
    pipeline.run(&Analyses { function: Function(function), manager, later })
}

#[unsafe(no_mangle)]
extern "C" fn lory_runs_at_level(speed: c_uint, size: c_uint) -> bool {
    plugin::runs_at_level(speed, size)
}

#[unsafe(no_mangle)]
extern "C" fn lory_read_command_line() {
    plugin::read_command_line();
}

/// The C++ type of a command-line option.
#[derive(Clone, Copy)]
pub enum OptionType {
    /// `opt<bool>`
    Flag,
    /// `opt<bool, true>`
    ExternalFlag,
    /// `opt<int, true>`
    ExternalInteger,
    /// `list<int>`
    Integers,
    /// `opt<E>`, for an enumeration. Its value is read as its name.
    Choice,
    /// `opt<E, true>`
    ExternalChoice,
    /// `opt<std::string>`
    Text,
    /// `list<std::string>`, the type of every option that Lory registers itself.
    Strings,
}

pub fn has_option(name: &str) -> bool {
    unsafe { shim::lory_option_exists(c_string(name).as_ptr()) }
}

/// Sets one of the host's options, which must be a [`OptionType::Flag`], to false.
pub fn clear_flag(name: &str) {
    unsafe { shim::lory_option_clear(c_string(name).as_ptr()) };
}

/// Registers an option unless the host has it. Returns whether it did.
pub fn register_option(name: &str, help: &str, is_flag: bool) -> bool {
    let is_new = !has_option(name);
    if is_new {
        unsafe {
            shim::lory_option_register(
                c_string(name).into_raw(),
                c_string(help).into_raw(),
                is_flag,
            )
        };
    }
    is_new
}

/// The values given for an option on the host's command line.
pub fn option_values(name: &str, kind: OptionType) -> Vec<String> {
    let mut values = Vec::new();
    unsafe {
        shim::lory_option_values(c_string(name).as_ptr(), kind as i32, shim::collect, &mut values)
    };
    values
}

/// Writes to the host's standard output.
pub fn print(text: &str) {
    unsafe { shim::lory_print(c_string(text).as_ptr()) };
}

/// The function that a pass runs on, with what the host knows about its target.
pub struct Analyses {
    pub function: Function,
    pub(super) manager: *mut c_void,
    /// The passes that follow Lory's.
    pub(super) later: *mut c_void,
}

/// The kinds of remark, as the shim numbers them.
#[derive(Clone, Copy)]
pub enum Remark {
    Passed = 0,
    Missed = 1,
    Analysis = 2,
}

impl Analyses {
    /// The width of the vectors that the target prefers; 0 if it has none.
    pub fn vector_bits(&self) -> u32 {
        unsafe { shim::lory_vector_bits(self.function.0, self.manager) }
    }

    pub fn vector_registers(&self) -> u32 {
        unsafe { shim::lory_vector_registers(self.function.0, self.manager) }
    }

    /// Whether `name` is the C library's function, with its usual meaning.
    pub fn has_library_function(&self, name: &str) -> bool {
        unsafe {
            shim::lory_has_library_function(self.function.0, self.manager, c_string(name).as_ptr())
        }
    }

    /// How often the build's profile has a block run, and whether that counts as cold. The function must not have
    /// changed yet.
    pub fn profile_count(&self, block: Block) -> Option<(u64, bool)> {
        let mut is_cold = false;
        let count = unsafe { shim::lory_profile_count(block.0, self.manager, &mut is_cold) };
        Some((count.try_into().ok()?, is_cold))
    }

    /// Emits a remark under the pass name `lory`.
    pub fn remark(&self, location: Location, kind: Remark, name: &str, text: &str) {
        let (name, text) = (c_string(name), c_string(text));
        unsafe {
            shim::lory_remark(
                self.function.0,
                location.0,
                kind as u32,
                name.as_ptr(),
                text.as_ptr(),
            )
        };
    }

    pub fn warning(&self, text: &str) {
        unsafe { shim::lory_warning(self.function.0, c_string(text).as_ptr()) };
    }

    /// Fails the compilation with a message.
    pub fn error(&self, text: &str) {
        unsafe { shim::lory_error(self.function.0, c_string(text).as_ptr()) };
    }
}
