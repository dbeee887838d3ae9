//! The context, the operation budget, and the macros that turn isl's conventions into Rust's.

use super::meter;
use crate::report::{GiveUp, Phase};
use std::cell::Cell;
use std::ffi::{CStr, CString, c_char, c_int, c_long, c_void};
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

pub type Raw = *mut c_void;

const ERROR_NONE: c_int = 0;
const ON_ERROR_CONTINUE: c_int = 1;

unsafe extern "C" {
    fn isl_options_set_on_error(context: Raw, value: c_int) -> c_int;
    fn isl_options_set_ast_build_detect_min_max(context: Raw, value: c_int) -> c_int;
    fn isl_options_set_schedule_maximize_band_depth(context: Raw, value: c_int) -> c_int;
    fn isl_options_set_schedule_whole_component(context: Raw, value: c_int) -> c_int;
    fn isl_options_set_schedule_max_coefficient(context: Raw, value: c_int) -> c_int;
    fn isl_options_set_schedule_max_constant_term(context: Raw, value: c_int) -> c_int;
    fn isl_ctx_free(context: Raw);
    fn isl_ctx_last_error(context: Raw) -> c_int;
    fn isl_ctx_last_error_msg(context: Raw) -> *const c_char;
    fn isl_ctx_reset_error(context: Raw);
    fn free(block: *mut c_void);
}

thread_local! {
    /// One context for each of the host's threads. Objects are not `Send`, so they stay with it.
    static CONTEXT: Cell<Raw> = const { Cell::new(std::ptr::null_mut()) };
}

pub fn context() -> Raw {
    if CONTEXT.get().is_null() {
        let raw = ManuallyDrop::new(isl_rs::Context::alloc()).ptr as Raw;
        unsafe {
            isl_options_set_on_error(raw, ON_ERROR_CONTINUE);
            isl_options_set_ast_build_detect_min_max(raw, 1);
            isl_options_set_schedule_maximize_band_depth(raw, 1);
            isl_options_set_schedule_whole_component(raw, 1);
            isl_options_set_schedule_max_coefficient(raw, 8);
            isl_options_set_schedule_max_constant_term(raw, 16);
        }
        CONTEXT.set(raw);
    }
    CONTEXT.get()
}

/// Runs work that keeps no isl object, and then frees the context. Its caches save operations, so
/// they would make the next budget depend on what this thread did before.
pub fn afresh(work: impl FnOnce() -> bool) -> bool {
    let result = work();
    unsafe { isl_ctx_free(CONTEXT.replace(std::ptr::null_mut())) };
    result
}

/// What a failed call unwinds with.
enum Failure {
    Quota,
    Overflow,
    Error(String),
}

/// Runs one phase with at most `operations` isl operations, and adds them to `spent`. Phases do not nest.
pub fn budgeted<T>(phase: Phase, operations: u64, work: impl FnOnce() -> T) -> Result<T, GiveUp> {
    let start = std::time::Instant::now();
    meter::allow(operations);
    let outcome = catch_unwind(AssertUnwindSafe(work));
    let used = meter::allow(0);
    log::debug!("{phase} took {:?}, {used} operations", start.elapsed());
    outcome.map_err(|payload| match payload.downcast::<Failure>() {
        Ok(failure) => match *failure {
            Failure::Quota => GiveUp::Budget(phase),
            Failure::Overflow => GiveUp::Limit("a coefficient exceeds 64 bits"),
            Failure::Error(message) => GiveUp::Bug(format!("isl, in {phase}: {message}")),
        },
        Err(panic) => resume_unwind(panic),
    })
}

/// Runs a step that isl may find no answer for. A spent budget still ends the phase.
pub fn attempt<T>(work: impl FnOnce() -> T) -> Option<T> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => Some(result),
        Err(payload) if matches!(payload.downcast_ref(), Some(Failure::Error(_))) => None,
        Err(payload) => resume_unwind(payload),
    }
}

/// Unwinds if the budget is spent, or the last call failed or returned a result that `valid` says is none.
pub fn check(valid: bool) {
    let error = unsafe { isl_ctx_last_error(context()) };
    if valid && error == ERROR_NONE && !meter::is_spent() {
        return;
    }
    let message = unsafe { isl_ctx_last_error_msg(context()) };
    let failure = match () {
        () if meter::is_spent() => Failure::Quota,
        () if message.is_null() => Failure::Error("no result".into()),
        () => Failure::Error(unsafe { CStr::from_ptr(message) }.to_string_lossy().into_owned()),
    };
    unsafe { isl_ctx_reset_error(context()) };
    resume_unwind(Box::new(failure));
}

/// A Rust value that can be passed to isl.
pub trait Argument {
    type C;
    /// For `__isl_take`: a reference that isl will consume.
    fn take(&self) -> Self::C;
    /// For `__isl_keep`.
    fn keep(&self) -> Self::C {
        self.take()
    }
}

/// A Rust value that isl can return.
pub trait Returned {
    type C;
    fn give(raw: Self::C) -> Self;
}

impl Argument for usize {
    type C = c_int;
    fn take(&self) -> c_int {
        *self as c_int
    }
}

impl Argument for i64 {
    type C = c_long;
    fn take(&self) -> c_long {
        *self as c_long
    }
}

impl Argument for CString {
    type C = *const c_char;
    fn take(&self) -> *const c_char {
        self.as_ptr()
    }
}

/// Stands for the thread's context in an argument list.
pub struct Ctx;

impl Argument for Ctx {
    type C = Raw;
    fn take(&self) -> Raw {
        context()
    }
}

impl<T: Argument> Argument for &T {
    type C = T::C;
    fn take(&self) -> T::C {
        (*self).take()
    }
    fn keep(&self) -> T::C {
        (*self).keep()
    }
}

impl Returned for bool {
    type C = c_int;
    fn give(raw: c_int) -> bool {
        check(raw >= 0);
        raw > 0
    }
}

impl Returned for usize {
    type C = c_int;
    fn give(raw: c_int) -> usize {
        check(raw >= 0);
        raw as usize
    }
}

impl Returned for i64 {
    type C = c_long;
    fn give(raw: c_long) -> i64 {
        check(true);
        raw
    }
}

/// A name that isl keeps owning; empty where there is none.
impl Returned for String {
    type C = *const c_char;
    fn give(raw: *const c_char) -> String {
        check(true);
        if raw.is_null() {
            return String::new();
        }
        unsafe { CStr::from_ptr(raw) }.to_string_lossy().into_owned()
    }
}

/// A string that isl allocated for its caller.
pub struct Text(pub String);

impl Returned for Text {
    type C = *const c_char;
    fn give(raw: *const c_char) -> Text {
        check(!raw.is_null());
        let text = String::give(raw);
        unsafe { free(raw as *mut c_void) };
        Text(text)
    }
}

pub fn c_string(text: &str) -> CString {
    CString::new(text).expect("names hold no NUL")
}

/// Declares an owned isl object, given its copy and free functions.
macro_rules! object {
    ($(#[$doc:meta])* $name:ident, $copy:ident, $free:ident) => {
        $(#[$doc])*
        pub struct $name(pub(super) $crate::isl::binding::Raw);

        const _: () = {
            use $crate::isl::binding::{Argument, Raw, Returned, check};
            unsafe extern "C" {
                fn $copy(object: Raw) -> Raw;
                fn $free(object: Raw) -> Raw;
            }
            impl Clone for $name {
                fn clone(&self) -> Self {
                    Self::give(self.take())
                }
            }
            impl Drop for $name {
                fn drop(&mut self) {
                    unsafe { $free(self.0) };
                }
            }
            impl Argument for $name {
                type C = Raw;
                fn take(&self) -> Raw {
                    unsafe { $copy(self.0) }
                }
                fn keep(&self) -> Raw {
                    self.0
                }
            }
            impl Returned for $name {
                type C = Raw;
                fn give(raw: Raw) -> Self {
                    let object = $name(raw);
                    check(!raw.is_null());
                    object
                }
            }
        };
    };
}

/// Declares methods. `take` or `keep` says what the C function does with its object arguments.
macro_rules! methods {
    ($owner:ident: $($(#[$doc:meta])* $vis:vis fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty = $mode:ident $c:ident;)*) => {
        impl $owner {$(
            $(#[$doc])*
            $vis fn $name(&self, $($arg: $type),*) -> $result {
                call!($mode $c(self => $owner $(, $arg => $type)*) -> $result)
            }
        )*}
    };
}

/// Calls one C function, declaring it from the Rust types of its arguments and result.
macro_rules! call {
    ($mode:ident $c:ident($($arg:expr => $type:ty),*) -> $result:ty) => {{
        use $crate::isl::binding::{Argument, Returned};
        #[allow(clashing_extern_declarations)]
        unsafe extern "C" {
            fn $c($(_: <$type as Argument>::C),*) -> <$result as Returned>::C;
        }
        let raw = match ($(&$arg,)*) {
            arguments => call!(@apply $mode $c arguments [] [0 1 2 3 4 5 6] $($type),*),
        };
        <$result as Returned>::give(raw)
    }};
    (@apply $mode:ident $c:ident $all:ident [$($done:tt)*] [$next:tt $($free:tt)*] $first:ty $(, $rest:ty)*) => {
        call!(@apply $mode $c $all [$($done)* $next] [$($free)*] $($rest),*)
    };
    (@apply $mode:ident $c:ident $all:ident [$($index:tt)*] [$($free:tt)*]) => {
        unsafe { $c($($all.$index.$mode()),*) }
    };
}

object!(Val, isl_val_copy, isl_val_free);
object!(Id, isl_id_copy, isl_id_free);
object!(Space, isl_space_copy, isl_space_free);

methods! { Val:
    fn is_integer() -> bool = keep isl_val_is_int;
    fn numerator() -> i64 = keep isl_val_get_num_si;
    fn absolute() -> Val = take isl_val_abs;
    fn at_most(other: &Val) -> bool = keep isl_val_le;
}

impl Val {
    pub fn new(value: i128) -> Val {
        if let Ok(small) = value.try_into() {
            return Val::small(small);
        }
        call!(take isl_val_read_from_str(Ctx => Ctx, c_string(&value.to_string()) => CString) -> Val)
    }

    pub fn small(value: i64) -> Val {
        call!(take isl_val_int_from_si(Ctx => Ctx, value => i64) -> Val)
    }

    /// The value, unless it is a fraction, infinite or undefined.
    pub fn integer(&self) -> Option<i64> {
        if !self.is_integer() {
            return None;
        }
        if !self.absolute().at_most(&Val::small(i64::MAX)) {
            resume_unwind(Box::new(Failure::Overflow));
        }
        Some(self.numerator())
    }
}

methods! { Id:
    pub fn name() -> String = keep isl_id_get_name;
}

impl Id {
    pub fn new(name: &str) -> Id {
        call!(take isl_id_alloc(Ctx => Ctx, c_string(name) => CString, 0_i64 => i64) -> Id)
    }
}
