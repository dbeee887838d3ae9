//! Safe wrappers over isl. Knows nothing of LLVM or of the model.
//!
//! Objects are reference-counted values: methods borrow, and return an owned result. A failed call
//! unwinds to the nearest [`budgeted`], which turns it into a [`GiveUp`], so the code above reads
//! like the mathematics. No unwinding crosses C frames: the callbacks call nothing that can fail.

#[macro_use]
mod binding;
mod affine;
mod ast;
mod flow;
mod meter;
mod repair;
mod schedule;
mod sets;

pub use affine::{Coefficients, Floor, PwAff};
pub use ast::{AstBuild, AstExpr, AstNode, AstOp};
pub use binding::{afresh, attempt, budgeted};
pub use flow::{Flow, Occurrence};
pub use schedule::{ScheduleTree, Splitting, outer_band};
pub use sets::{Dim, Map, Set, UnionMap, UnionSet};

// The unit tests link LLVM, which exports an isl of its own. All of ours must come first.
#[cfg(test)]
#[link(name = "isl", kind = "static", modifiers = "+whole-archive")]
unsafe extern "C" {}
