//! Lory, a polyhedral loop optimizer that LLVM loads as a pass plugin.
//!
//! `docs/architecture.md` describes the modules; `plan` is the place to start reading.

#![deny(unsafe_code)]

mod ast;
mod check;
mod codegen;
mod dependence;
mod describe;
mod detect;
mod graphs;
mod heuristics;
#[allow(unsafe_code)]
mod isl;
mod jscop;
mod lift;
mod limits;
mod lir;
#[allow(unsafe_code)]
mod llvm;
mod lower;
mod model;
mod normalize;
mod numbers;
mod plan;
mod plugin;
mod report;
mod schedule;
mod storage;
mod target_ops;
