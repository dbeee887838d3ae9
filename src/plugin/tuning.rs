//! The file of `lory tune`, and the fingerprints by which its entries find their regions.

use super::options::Options;
use super::places;
use crate::describe::renamed;
use crate::detect::Graph;
use crate::lift::Source;
use crate::llvm::{Block, Function, Opcode, Value};
use crate::model::{LoopId, Op, Scop};
use lory_records::{Place, Tuned as Entry, Tuning, TuningVersion};
use std::cell::Cell;
use std::collections::HashMap;
use std::path::Path;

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
    serde_json::from_str(&lory_records::decoded(&bytes)).map_err(|why| why.to_string())
}

/// A loop as it was before any region of its function got new code.
struct Loop {
    fingerprint: String,
    place: Option<Place>,
}

/// One function's loops by their headers, and its entries in the file.
#[derive(Default)]
pub struct Tuned<'a> {
    version: TuningVersion,
    loops: HashMap<Block, Loop>,
    has_one_nest: bool,
    /// Each with whether a region has taken it.
    entries: Vec<(&'a Entry, Cell<bool>)>,
}

impl<'a> Tuned<'a> {
    /// Empty unless an option needs fingerprints.
    pub fn new(function: Function, options: &'a Options) -> Tuned<'a> {
        let name = function.name();
        let own = options.tuning.regions.iter().filter(|entry| entry.function == name);
        let entries: Vec<_> = own.map(|entry| (entry, Cell::new(false))).collect();
        if entries.is_empty() && options.record.is_none() && !options.is_profiled() {
            return Tuned::default();
        }
        let graph = Graph::new(function);
        let loops = graph.loop_ids().map(|id| {
            let place = places::of_loop(&graph, id).position();
            (graph.blocks[graph[id].header], Loop { fingerprint: fingerprint(&graph, id), place })
        });
        let is_nest = |&id: &LoopId| {
            graph[id].parent.is_none() && graph.loops.iter().any(|it| it.parent == Some(id))
        };
        let has_one_nest = graph.loop_ids().filter(is_nest).count() == 1;
        Tuned { version: options.tuning.version, loops: loops.collect(), has_one_nest, entries }
    }

    pub fn fingerprint(&self, header: Block) -> String {
        self.loops.get(&header).map_or(String::new(), |it| it.fingerprint.clone())
    }

    /// The entry for the region with these loops. Any of them may be the entry's, since the Lory that wrote
    /// it may have taken less of the nest.
    pub fn entry(
        &self,
        headers: &[Block],
        model_hash: impl FnOnce() -> Option<String>,
    ) -> Option<&'a Entry> {
        let is_of_models = self.version == TuningVersion::OfModels && !self.entries.is_empty();
        let hash = is_of_models.then(model_hash).flatten();
        let by_model = self.entries.iter().find(|it| Some(&it.0.fingerprint) == hash.as_ref());
        let mut loops = headers.iter().filter_map(|header| self.loops.get(header));
        let (entry, is_taken) = by_model.or_else(|| {
            loops.find_map(|this| self.entries.iter().find(|(entry, _)| self.names(entry, this)))
        })?;
        is_taken.set(true);
        Some(entry)
    }

    /// An entry of version 1 whose model is gone names a loop by its place. A build without line
    /// information has none, but a function with one nest and one entry leaves no choice.
    fn names(&self, entry: &Entry, this: &Loop) -> bool {
        let file = |place: &Place| Path::new(&place.file).file_name().map(ToOwned::to_owned);
        match (self.version, &entry.place, &this.place) {
            (TuningVersion::OfLoops, ..) => entry.fingerprint == this.fingerprint,
            (_, Some(one), Some(other)) => one.line == other.line && file(one) == file(other),
            _ => self.has_one_nest && self.entries.len() == 1,
        }
    }

    /// The entries that fit no loop, and why not.
    pub fn stale(&self) -> impl Iterator<Item = (&'a Entry, &'static str)> {
        let has_lines = self.loops.values().any(|it| it.place.is_some());
        let why = match self.version {
            TuningVersion::OfModels if !has_lines => "a file of version 1 needs line information",
            _ => "its loop has changed",
        };
        let is_stale = |(entry, is_taken): &&(&Entry, Cell<bool>)| {
            !is_taken.get() && !self.loops.values().any(|this| self.names(entry, this))
        };
        self.entries.iter().filter(is_stale).map(move |&(entry, _)| (entry, why))
    }
}

/// A hash of a loop's instructions, whatever their names and lines. Users' files hold it, so it may depend
/// on the IR alone, and what goes into it may not change.
fn fingerprint(graph: &Graph, id: LoopId) -> String {
    let is_inside =
        |block: &Block| graph.id(*block).is_some_and(|it| graph[id].blocks.contains(&it));
    let mut numbers: HashMap<Value, usize> = HashMap::new();
    let mut text = String::new();
    for instruction in
        graph.function.blocks().into_iter().filter(is_inside).flat_map(Block::instructions)
    {
        let opcode = instruction.opcode().expect("it is an instruction");
        let detail = match opcode {
            Opcode::LLVMICmp => (instruction.predicate() as u32).to_string(),
            Opcode::LLVMFCmp => (instruction.real_predicate() as u32).to_string(),
            Opcode::LLVMCall => instruction.callee().map_or(String::new(), Function::name),
            _ => String::new(),
        };
        text += &format!("\n{} {} {detail}", opcode as u32, instruction.ty().text());
        for value in [instruction].into_iter().chain(instruction.operands()) {
            let next = numbers.len();
            let number = || format!("#{}", numbers.entry(value).or_insert(next));
            let is_number = value.constant().is_some() || value.real_constant().is_some();
            text += " ";
            text += &value.literal().filter(|_| is_number).unwrap_or_else(number);
        }
    }
    hashed(&text)
}

fn hashed(text: &str) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(text.as_bytes()))
}

/// The fingerprint that a file of version 1 has for a region, as long as its model stays the same.
pub fn model_hash(scop: &Scop, source: &Source) -> String {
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
    hashed(&renamed(&parts.join("\n"), &numbers))
}
