//! Charges isl's arithmetic to the budget.
//!
//! isl counts a pivot as one operation, however large its tableau and however long its numbers are.
//! On some sets with remainders both grow until a single call takes minutes. A pivot normalizes each
//! row, and takes gcds of its big numbers, so `build.rs` has the linker route those two through here.

use super::binding::{Raw, context};
use std::cell::Cell;
use std::ffi::{c_uint, c_void};

/// The work that one operation of the budget allows. An entry of a tableau's row is one unit.
const WORK_PER_OPERATION: u64 = 40;
/// The units for a gcd of big numbers, times the square of their count of 32-bit digits.
const GCD_WORK: u64 = 10;

/// imath's `mpz_t`.
#[repr(C)]
struct BigNumber {
    single: u32,
    digits: *mut u32,
    allocated: u32,
    used: u32,
    sign: u8,
}

unsafe extern "C" {
    fn __real_isl_impz_gcd(result: *mut BigNumber, a: *mut BigNumber, b: *mut BigNumber);
    fn __real_isl_seq_normalize(context: Raw, row: *mut c_void, length: c_uint);
    fn isl_ctx_abort(context: Raw);
    fn isl_ctx_resume(context: Raw);
}

thread_local! {
    /// The work that the current phase may still do.
    static LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// Starts the allowance for a budget of `operations`; 0 is no limit.
pub fn allow(operations: u64) {
    LEFT.set(if operations == 0 {
        u64::MAX
    } else {
        operations.saturating_mul(WORK_PER_OPERATION)
    });
    unsafe { isl_ctx_resume(context()) };
}

fn charge(work: u64) {
    let left = LEFT.get().saturating_sub(work);
    LEFT.set(left);
    if left == 0 {
        unsafe { isl_ctx_abort(context()) };
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_seq_normalize(context: Raw, row: *mut c_void, length: c_uint) {
    charge(length.into());
    unsafe { __real_isl_seq_normalize(context, row, length) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_impz_gcd(
    result: *mut BigNumber,
    a: *mut BigNumber,
    b: *mut BigNumber,
) {
    unsafe {
        charge(GCD_WORK * u64::from((*a).used.max((*b).used)).pow(2));
        __real_isl_impz_gcd(result, a, b);
    }
}
