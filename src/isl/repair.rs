//! Works around faults in isl 0.27. `build.rs` has the linker route the calls through here.

use super::binding::{Raw, context};
use std::ffi::c_int;

const ERROR_INVALID: c_int = 5;
const DIM_DIV: c_int = 4;

/// isl's `isl_maybe_isl_aff`.
#[repr(C)]
struct Found {
    is_valid: c_int,
    function: Raw,
}

/// The start of an `isl_constraint`.
#[repr(C)]
struct Constraint {
    references: c_int,
    is_equality: c_int,
}

unsafe extern "C" {
    fn __real_isl_basic_map_has_defining_equality(
        relation: Raw,
        kind: c_int,
        at: c_int,
        found: *mut *mut Constraint,
    ) -> c_int;
    fn __real_isl_basic_map_try_find_any_output_div_mod(relation: Raw, at: *mut c_int) -> Found;
    fn __real_isl_basic_set_sort_divs(set: Raw) -> Raw;
    fn __real_isl_set_preimage(set: Raw, matrix: Raw) -> Raw;
    fn __real_isl_ast_build_expr_from_set_internal(build: Raw, set: Raw) -> Raw;
    fn isl_set_compute_divs(set: Raw) -> Raw;
    fn isl_set_free(set: Raw) -> Raw;
    fn isl_basic_set_dim(set: Raw, kind: c_int) -> c_int;
    fn isl_basic_set_get_div(set: Raw, at: c_int) -> Raw;
    fn isl_basic_set_cow(set: Raw) -> Raw;
    fn isl_basic_set_simplify(set: Raw) -> Raw;
    fn isl_basic_set_free(set: Raw) -> Raw;
    fn isl_basic_map_divs_known(set: Raw) -> c_int;
    fn isl_aff_plain_is_equal(a: Raw, b: Raw) -> c_int;
    fn isl_aff_free(function: Raw) -> Raw;
    fn isl_ctx_last_error(context: Raw) -> c_int;
    fn isl_ctx_reset_error(context: Raw);
}

/// For a lexicographic optimum, isl first looks for an output that is a remainder of the inputs. On
/// some relations that fails with an error of its own making. It is only a shortcut, so failing here
/// means finding nothing.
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

/// Whether a set with sorted divisions has one of them twice.
unsafe fn repeats_a_division(set: Raw) -> bool {
    unsafe {
        let count = isl_basic_set_dim(set, DIM_DIV);
        if count < 2 || isl_basic_map_divs_known(set) != 1 {
            return false;
        }
        let all: Vec<Raw> = (0..count).map(|at| isl_basic_set_get_div(set, at)).collect();
        let repeats = all.windows(2).any(|pair| isl_aff_plain_is_equal(pair[0], pair[1]) == 1);
        all.into_iter().for_each(|division| _ = isl_aff_free(division));
        repeats
    }
}

/// isl then pairs the divisions of the sorted domain with the relation's. It miscounts if the domain
/// has one twice, and writes out of bounds.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_basic_set_sort_divs(domain: Raw) -> Raw {
    unsafe {
        let sorted = __real_isl_basic_set_sort_divs(domain);
        if !repeats_a_division(sorted) {
            return sorted;
        }
        let simpler =
            __real_isl_basic_set_sort_divs(isl_basic_set_simplify(isl_basic_set_cow(sorted)));
        if repeats_a_division(simpler) { isl_basic_set_free(simpler) } else { simpler }
    }
}

/// Coalescing can fail to invert a matrix and go on with none. With an empty set, nothing else notices
/// before the null pointer is read.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_set_preimage(set: Raw, matrix: Raw) -> Raw {
    unsafe {
        if matrix.is_null() { isl_set_free(set) } else { __real_isl_set_preimage(set, matrix) }
    }
}

/// The loop generator needs a formula for each division in a condition, but may lose one while it
/// simplifies the condition.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_ast_build_expr_from_set_internal(build: Raw, set: Raw) -> Raw {
    unsafe { __real_isl_ast_build_expr_from_set_internal(build, isl_set_compute_divs(set)) }
}

/// isl tells an equality from an inequality by its address, and here it compares addresses in two copies of
/// the relation. What coalescing gives would then depend on the heap, and with it the code that Lory emits.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_basic_map_has_defining_equality(
    relation: Raw,
    kind: c_int,
    at: c_int,
    found: *mut *mut Constraint,
) -> c_int {
    unsafe {
        let answer = __real_isl_basic_map_has_defining_equality(relation, kind, at, found);
        if answer == 1
            && let Some(equality) = found.as_mut().and_then(|it| it.as_mut())
        {
            equality.is_equality = 1;
        }
        answer
    }
}
