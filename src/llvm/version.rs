//! Which version of LLVM the host has, and so which copy of the shim serves it.

use lory_records::llvm::{BUILT_FOR, misfit};
use std::ffi::{c_char, c_uint, c_void};
use std::sync::LazyLock;

type GetVersion = unsafe extern "C" fn(*mut c_uint, *mut c_uint, *mut c_uint);

unsafe extern "C" {
    fn dlsym(library: *mut c_void, name: *const c_char) -> Option<GetVersion>;
    fn _exit(status: i32) -> !;
}

/// LLVM has told its version since 16.
fn of_host() -> Option<u32> {
    let get = unsafe { dlsym(std::ptr::null_mut(), c"LLVMGetVersion".as_ptr()) }?;
    let [mut major, mut minor, mut patch] = [0; 3];
    unsafe { get(&mut major, &mut minor, &mut patch) };
    Some(major)
}

/// The place of the host's version in [`BUILT_FOR`]. Any other host ends here, as no call into it is safe.
pub static PLACE: LazyLock<usize> = LazyLock::new(|| {
    let version = of_host();
    BUILT_FOR.iter().position(|&it| Some(it) == version).unwrap_or_else(|| {
        let host = std::env::current_exe().unwrap_or_default();
        eprintln!(
            "lory: {}",
            misfit(&host.file_name().unwrap_or_default().to_string_lossy(), version)
        );
        unsafe { _exit(1) }
    })
});
