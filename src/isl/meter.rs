//! Charges isl's big-number arithmetic to the budget.
//!
//! isl counts a pivot as one operation however long its numbers are, and on some sets with
//! remainders they grow until a single call takes minutes. Every pivot on big numbers takes their
//! gcd, so `build.rs` has the linker route that function through here.

use super::binding::{Raw, context};
use std::cell::Cell;

/// Numbers of this many 32-bit digits are usual, as products of the limits of types.
const FREE_DIGITS: u64 = 3;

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
    fn isl_ctx_abort(context: Raw);
    fn isl_ctx_resume(context: Raw);
}

thread_local! {
    /// The products of digit counts that the current phase may still spend.
    static LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// Starts a new allowance; 0 is no limit.
pub fn allow(work: u64) {
    LEFT.set(if work == 0 { u64::MAX } else { work });
    unsafe { isl_ctx_resume(context()) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_impz_gcd(
    result: *mut BigNumber,
    a: *mut BigNumber,
    b: *mut BigNumber,
) {
    unsafe {
        let digits = u64::from((*a).used.max((*b).used));
        LEFT.set(LEFT.get().saturating_sub(digits.saturating_sub(FREE_DIGITS).pow(2)));
        if LEFT.get() == 0 {
            isl_ctx_abort(context());
        }
        __real_isl_impz_gcd(result, a, b);
    }
}
