//! How the guard learns that what it and the new code read can be read, where the original might stop
//! short of that.

use super::{ArrayId, InputId, Invariant, Statement};
use crate::isl::PwAff;

/// The smallest size of a page. No object starts in the first: a null pointer does, and Rust's pointer to
/// no elements.
pub const PAGE: i64 = 4096;

/// The size of the object that a pointer leads into.
#[derive(Clone)]
pub enum Extent {
    /// It has so many bytes from the pointer on.
    Bytes(Invariant),
    /// The pointer is the first word of a header. For a row that is its entry in the table; otherwise
    /// it lies so many bytes after this input.
    Header(Header, Option<(InputId, i64)>),
}

/// What a language keeps beside the pointer to an array.
#[derive(Clone, Copy)]
pub enum Header {
    /// `std::vector`: the pointer to its end.
    Vector,
    /// Rust's slice or `Vec`: its length, in elements of so many bytes.
    Slice(i64),
    /// Fortran's descriptor: the extent and the stride of each dimension.
    Descriptor,
}

/// One test of the *inspector*, which goes through the source's loops ahead of the new code.
///
/// The original gets to an instance if all tests before it have held, so the inspector may read what
/// that instance reads.
#[derive(Clone)]
pub struct Inspection {
    /// Its loops and its instances. Only a check has operations.
    pub statement: Statement,
    pub test: Test,
}

/// What could make the original leave the path that the model takes.
#[derive(Clone)]
pub enum Test {
    /// The statement's check, on data that the region has not written.
    Check,
    /// The entry with these subscripts has the same size as the others: this input.
    Size(InputId, Vec<PwAff>),
    /// The row with these subscripts overwrites no table, size or tested cell, and is not overwritten.
    Row(ArrayId, Vec<PwAff>),
}
