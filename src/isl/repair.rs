//! Works around a fault in isl 0.27.
//!
//! Before it solves for a lexicographic optimum, isl looks for an output that is a remainder of the
//! inputs. On some relations that search fails with an error of its own making. It is only a
//! shortcut, so `build.rs` has the linker route it through here, where failing means finding nothing.

use super::binding::{Raw, context};
use std::ffi::c_int;

const ERROR_INVALID: c_int = 5;

/// isl's `isl_maybe_isl_aff`.
#[repr(C)]
struct Found {
    is_valid: c_int,
    function: Raw,
}

unsafe extern "C" {
    fn __real_isl_basic_map_try_find_any_output_div_mod(relation: Raw, at: *mut c_int) -> Found;
    fn isl_ctx_last_error(context: Raw) -> c_int;
    fn isl_ctx_reset_error(context: Raw);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_basic_map_try_find_any_output_div_mod(
    relation: Raw,
    at: *mut c_int,
) -> Found {
    unsafe {
        let found = __real_isl_basic_map_try_find_any_output_div_mod(relation, at);
        if found.is_valid >= 0 || isl_ctx_last_error(context()) != ERROR_INVALID {
            return found;
        }
        isl_ctx_reset_error(context());
        Found { is_valid: 0, function: std::ptr::null_mut() }
    }
}
