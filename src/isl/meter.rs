//! Charges isl's work to the budget, and stops isl when that is spent.
//!
//! isl counts a pivot as one operation, however large its tableau and however long its numbers are. On
//! some sets with remainders both grow until a single call takes minutes. Nor does it say how much of
//! its quota is left. So `build.rs` has the linker route allocations, pivots and their arithmetic
//! through here. Only pivots fail, which takes isl down far fewer of its error paths.

use super::binding::{Raw, context};
use std::cell::Cell;
use std::ffi::{c_int, c_uint, c_void};

/// The work in one allocation or pivot. An entry of a tableau's row is one unit.
const WORK_PER_OPERATION: u64 = 40;
/// The work that a call may do past the budget without a pivot, before all of isl fails.
const OVERDRAFT: u64 = 1_000_000 * WORK_PER_OPERATION;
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
    fn __real_isl_malloc_or_die(context: Raw, bytes: usize) -> Raw;
    fn __real_isl_calloc_or_die(context: Raw, count: usize, bytes: usize) -> Raw;
    fn __real_isl_tab_add_valid_eq(tableau: Raw, row: *mut c_void) -> c_int;
    fn isl_ctx_abort(context: Raw);
    fn isl_ctx_resume(context: Raw);
}

struct Meter {
    /// The work of the current phase.
    done: Cell<u64>,
    limit: Cell<u64>,
    /// Whether isl would overlook a failed pivot here.
    must_pivot: Cell<bool>,
}

thread_local! {
    static METER: Meter = const { Meter { done: Cell::new(0), limit: Cell::new(u64::MAX), must_pivot: Cell::new(false) } };
}

/// Starts a budget of `operations`; 0 is no limit. Returns the operations spent of the last one.
pub fn allow(operations: u64) -> u64 {
    let work =
        if operations == 0 { u64::MAX } else { operations.saturating_mul(WORK_PER_OPERATION) };
    unsafe { isl_ctx_resume(context()) };
    METER.with(|meter| {
        meter.limit.set(work);
        meter.done.replace(0) / WORK_PER_OPERATION
    })
}

/// Whether the budget is spent. No result of isl's can be trusted then.
pub fn is_spent() -> bool {
    METER.with(|meter| meter.done.get() > meter.limit.get())
}

fn charge(work: u64) {
    METER.with(|meter| {
        meter.done.set(meter.done.get() + work);
        if meter.done.get().saturating_sub(OVERDRAFT) > meter.limit.get() {
            unsafe { isl_ctx_abort(context()) };
        }
    });
}

/// Only a pivot calls this from another of isl's files.
#[unsafe(no_mangle)]
extern "C" fn __wrap_isl_ctx_next_operation(_: Raw) -> c_int {
    charge(WORK_PER_OPERATION);
    -c_int::from(is_spent() && !METER.with(|meter| meter.must_pivot.get()))
}

/// Basis reduction ignores a failure of this, and later takes back the row that it did not add. It
/// makes one pivot at most.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_tab_add_valid_eq(tableau: Raw, row: *mut c_void) -> c_int {
    METER.with(|meter| {
        meter.must_pivot.set(true);
        let status = unsafe { __real_isl_tab_add_valid_eq(tableau, row) };
        meter.must_pivot.set(false);
        status
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_malloc_or_die(context: Raw, bytes: usize) -> Raw {
    charge(WORK_PER_OPERATION);
    unsafe { __real_isl_malloc_or_die(context, bytes) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_isl_calloc_or_die(context: Raw, count: usize, bytes: usize) -> Raw {
    charge(WORK_PER_OPERATION);
    unsafe { __real_isl_calloc_or_die(context, count, bytes) }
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

#[cfg(test)]
mod tests {
    use super::super::{Set, budgeted};

    /// isl reduces a basis to find that these thin slabs share no point.
    const SLABS: [&str; 3] = [
        "{ [a, b, c, d] : -40 <= a, b, c, d <= 40 and 301 <= 64a + 249b + 7c + 256d <= 302 }",
        "{ [a, b, c, d] : 17 <= 37a + 2b + 61c <= 19 }",
        "{ [a, b, c, d] : 5 <= 11b + 29c + 3d <= 8 }",
    ];

    #[test]
    fn the_budget_may_run_out_in_mid_search() {
        let are_apart = |operations: u64| {
            let [a, b, c] = SLABS.map(Set::parse);
            let work = || a.intersect(&b).intersect(&c).is_empty();
            budgeted(crate::report::Phase::Checking, operations, work).ok()
        };
        let enough = (1..).step_by(11).find(|&operations| are_apart(operations).is_some()).unwrap();
        assert!(enough > 100);
        assert_eq!(are_apart(enough), Some(true));
    }
}
