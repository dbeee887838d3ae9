//! Asks LLVM which of a function's loops it will vectorize, by running its passes on a copy.

use super::graph::{BlockId, Graph};
use super::symbols::underlying;
use crate::heuristics::MIN_BUNDLE;
use crate::limits::MAX_CHAIN;
use crate::llvm::{Analyses, Block, Opcode::*, Part, Predicate, Trial, Value};
use crate::model::LoopId;
use std::collections::{HashMap, HashSet};
use std::iter::successors;

/// The vector intrinsics that take about as long as scalar code.
const LANE_BY_LANE: [&str; 4] = ["masked.gather", "masked.scatter", "fptosi.sat", "fptoui.sat"];

/// What LLVM makes of a loop.
#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    InVectors,
    /// It runs in vectors with one of those intrinsics, or has a body of many stores that all stay scalar.
    /// Either way, the copies of a loop that was unrolled into it do not run side by side.
    Unbundled,
}

/// What LLVM makes of the loops, by their headers.
pub struct Vectorized {
    treatments: HashMap<Block, Treatment>,
    /// Each with whether it compares rows of one array.
    wide_tests: HashSet<(Block, bool)>,
}

/// If an instruction of the copy is part of a test for overlap, and LLVM has widened that to all iterations of the loop
/// around: the scalar loop that runs when it fails.
fn guarded_loop(copy: &Graph, test: Value) -> Option<LoopId> {
    (test.is(LLVMICmp)
        && test.predicate() == Predicate::LLVMIntULT
        && test.operand(0).ty().is_pointer())
    .then_some(())?;
    let (ends, home) = ([0, 1].map(|at| test.operand(at)), copy.home(test)?);
    let around = &copy[copy.innermost[home]?];
    let is_fixed = |end: &Value| copy.home(*end).is_none_or(|it| !around.blocks.contains(&it));
    ends.iter().all(is_fixed).then_some(())?;
    // Nothing but the test lies between it and the branch that it decides.
    let mut users =
        successors(Some(test), |it| it.users().first().copied()).take(MAX_CHAIN as usize);
    let branch = copy.home(users.find(|it| it.is(LLVMBr))?)?;
    let is_scalar = |it: Value| it.ty().lanes().is_none();
    let ahead = |&to: &BlockId| {
        successors(Some(to), |&it| {
            copy.successors[it]
                .first()
                .copied()
                .filter(|&next| next > it && copy.successors[it].len() == 1)
        })
    };
    let mut loops =
        copy.successors[branch].iter().flat_map(ahead).filter_map(|it| copy.headed_by(it));
    loops.find(|&id| copy.blocks[copy[id].header].instructions().all(is_scalar))
}

impl Vectorized {
    pub fn of(host: &Analyses) -> Vectorized {
        let graph = Graph::new(host.function);
        let blocks = (0..graph.blocks.len()).filter(|&block| graph.innermost[block].is_some());
        let all = blocks.flat_map(|block| graph.blocks[block].instructions());
        let marked: Vec<Value> = all.filter(|it| !it.is(LLVMPHI) && !it.is(LLVMBr)).collect();
        let trial = Trial::new(host, &marked);
        let loop_of = |copy: Value| graph.innermost[graph.home(marked[trial.mark(copy)?])?];
        let loops_with = |is_it: &dyn Fn(&Value) -> bool| -> HashSet<LoopId> {
            trial.instructions().filter(is_it).filter_map(loop_of).collect()
        };
        let is_vector = |it: &Value| {
            let value = if it.is(LLVMStore) { it.operand(0) } else { *it };
            value.ty().lanes().is_some()
        };
        trial.run(Part::Loops);
        let in_vectors = loops_with(&is_vector);
        let copy = Graph::new(trial.function());
        let wide_test = |test: Value| {
            let scalar = &copy[guarded_loop(&copy, test)?];
            let id = copy.blocks[scalar.header].instructions().find_map(loop_of)?;
            let [first, second] = [0, 1].map(|at| underlying(&copy, test.operand(at)));
            Some((graph.blocks[graph[id].header], first == second))
        };
        let wide_tests = trial.instructions().filter_map(wide_test).collect();
        let mut unbundled =
            loops_with(&|it| it.intrinsic().is_some_and(|name| LANE_BY_LANE.contains(&&name[..])));
        let is_unrolled = |id: &LoopId| {
            let body = graph.blocks[graph[*id].header].instructions();
            graph[*id].blocks.len() == 1 && body.filter(|it| it.is(LLVMStore)).count() >= MIN_BUNDLE
        };
        let unrolled: HashSet<LoopId> =
            graph.loop_ids().filter(|id| !in_vectors.contains(id)).filter(is_unrolled).collect();
        if !unrolled.is_empty() {
            trial.run(Part::Slp);
            unbundled.extend(&unrolled - &loops_with(&is_vector));
        }
        let all = (in_vectors.iter().map(|id| (id, Treatment::InVectors)))
            .chain(unbundled.iter().map(|id| (id, Treatment::Unbundled)));
        let treatments = all.map(|(id, it)| (graph.blocks[graph[*id].header], it)).collect();
        Vectorized { treatments, wide_tests }
    }

    /// Whether the loop with this header runs well in vectors.
    pub fn is_good(&self, header: Block) -> bool {
        self.treatments.get(&header) == Some(&Treatment::InVectors)
    }

    /// Whether LLVM tests its arrays for overlap just once, for all iterations of the loop around it. That test fails if
    /// the loop around goes backwards through an array.
    pub fn has_a_wide_test(&self, header: Block) -> bool {
        self.wide_tests.iter().any(|it| it.0 == header)
    }

    /// Whether such a test compares rows of one array. It fails if the loop around comes back to a row.
    pub fn has_a_wide_test_of_rows(&self, header: Block) -> bool {
        self.wide_tests.contains(&(header, true))
    }

    /// Whether LLVM is known to make no vectors of the copies in its body.
    pub fn is_unbundled(&self, header: Block) -> bool {
        self.treatments.get(&header) == Some(&Treatment::Unbundled)
    }
}
