//! The file of `lory tune`, and the fingerprints by which its entries find their regions.

use crate::describe::renamed;
use crate::lift::Source;
use crate::model::{Op, Scop};
use lory_records::Tuning;
use std::collections::HashMap;

/// The options that an entry may set: those that choose among legal plans.
const STEERING: [&str; 8] = [
    "lory-candidate",
    "lory-cache-sizes",
    "lory-fma-latency",
    "lory-fma-ports",
    "lory-vector-bits",
    "lory-vector-registers",
    "polly-tile-sizes",
    "polly-tiling",
];

pub fn may_set(option: &str) -> bool {
    STEERING.contains(&option)
}

pub fn read(path: &str) -> Result<Tuning, String> {
    let bytes = std::fs::read(path).map_err(|why| why.to_string())?;
    serde_json::from_slice(&bytes).map_err(|why| why.to_string())
}

/// A hash of what a region computes, whatever its names and its place.
pub fn fingerprint(scop: &Scop, source: &Source) -> String {
    let mut parts = Vec::new();
    for statement in &scop.statements {
        parts.push(statement.domain.to_string());
        for operation in &statement.operations {
            let instruction = operation.source.map(|id| source.instructions[id.0]);
            let detail = match &operation.op {
                Op::Input(input) => source.inputs[input.0].value().literal(),
                Op::Compute { .. } => {
                    instruction.and_then(|call| call.callee()).map(|callee| callee.name())
                }
                other => other.access().map(|access| access.relation.to_string()),
            };
            let opcode = instruction.and_then(|instruction| instruction.opcode());
            let (ty, operands) = (&scop.type_names[operation.ty.id], operation.op.operands());
            parts.push(format!("{ty} {opcode:?} {operands:?} {detail:?}"));
        }
    }
    let names = (scop.statements.iter().map(|statement| statement.name.as_str()))
        .chain(scop.arrays.iter().map(|array| array.name.as_str()))
        .chain(scop.parameters.iter().map(|parameter| parameter.name.as_str()));
    let numbers: HashMap<&str, String> = names.zip((0..).map(|at| format!("#{at}"))).collect();
    let text = renamed(&parts.join("\n"), &numbers);
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(text.as_bytes()))
}
