//! The limits that bound compile time, code size and memory. Options can move the first four, which
//! are on the size of a region. Past any limit, Lory does less; it is never wrong.

use crate::report::GiveUp;

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Depth,
    Instructions,
    Statements,
    Parameters,
}

impl Measure {
    pub const ALL: [Measure; 4] =
        [Measure::Depth, Measure::Instructions, Measure::Statements, Measure::Parameters];

    /// The option that sets the limit, and what follows a number in a remark.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Measure::Depth => ("lory-max-depth", "loops deep"),
            Measure::Instructions => ("lory-max-instructions", "instructions"),
            Measure::Statements => ("lory-max-statements", "statements"),
            Measure::Parameters => ("lory-max-parameters", "parameters"),
        }
    }
}

/// The most that one region may have, by [`Measure`].
#[derive(Clone, Copy)]
pub struct Limits(pub [usize; 4]);

impl Default for Limits {
    fn default() -> Limits {
        Limits([10, 3000, 128, 24])
    }
}

impl Limits {
    pub fn check(self, measure: Measure, count: usize) -> Result<(), GiveUp> {
        let limit = self.0[measure as usize];
        if count > limit { Err(GiveUp::TooMany(measure, limit)) } else { Ok(()) }
    }
}

// Budgets of isl operations.

/// The operations of one phase, unless `-lory-isl-budget` gives them.
pub const ISL_BUDGET: u64 = 2_000_000;
/// Those of normalization, for a region that gets new code only if it gains.
pub const NORMALIZATION_BUDGET: u64 = 1_500_000;
/// Those of dependence analysis, for such a region.
pub const ANALYSIS_BUDGET: u64 = 500_000;
/// With more pairs of accesses that may conflict, those two would spend their budgets in vain. Such a region
/// gets only the rewrites and the analysis that are cheap.
pub const MAX_EXACT_CONFLICTS: usize = 2048;
/// Those of the executed check, which only `-lory-check` asks for.
pub const EXECUTION_BUDGET: u64 = 100_000_000;

// Detection.

/// The most consecutive nests that one region takes.
pub const MAX_NESTS: usize = 12;
/// The most blocks and nests that lie between a test for a small size and the nest that it leads
/// to.
pub const MAX_APPROACH: usize = 16;
/// The most sizes of a nest that decide whether its new code runs.
pub const MAX_SIZES: usize = 6;
/// The guard tells products of those apart up to this.
pub const MAX_TESTED_WORK: i64 = (1 << 30) - 1;
/// A condition with more comparisons than this counts as data.
pub const MAX_COMPARISONS: usize = 12;
/// A value with a longer chain of definitions counts as data, which bounds the recursion.
pub const MAX_CHAIN: u32 = 120;
/// The most values that take turns in a loop, such as the buffers that it swaps.
pub const MAX_PERIOD: usize = 4;
/// The most PHIs, selects and address computations that are followed to the sources of one value.
pub const MAX_WEB: usize = 64;
/// How deep the calls within a helper are followed, and the instructions from which a helper is too long.
pub const MAX_HELPER_DEPTH: u32 = 3;
pub const MAX_HELPER_INSTRUCTIONS: usize = 1000;
/// How many instructions deep a vector's room or a loop's bound may be computed, if that is to be done ahead.
pub const MAX_STEPS_AHEAD: u32 = 6;
/// The most functions that the guard compares a function pointer with.
pub const MAX_CALLEES: usize = 4;
/// The most functions of its type that are looked at for that.
pub const MAX_CANDIDATE_CALLEES: usize = 32;

// Lifting.

/// A function or set with more convex pieces than this is not worth analysing.
pub const MAX_PIECES: usize = 24;
/// Through how many other data the bounds of one datum are followed.
pub const MAX_RANGE_DEPTH: usize = 4;
/// The most loops of which one probe tries just the two ends, and the most data whose two ends stand in for
/// them in one assumption. Each doubles the work.
pub const MAX_ENDS: usize = 2;
/// The most bytes that span two fields of one object, if the guard is to load one for the other's sake.
pub const MAX_FIELD_DISTANCE: i64 = 256;
/// The most dimensions that delinearization finds in one array.
pub const MAX_RANK: usize = 8;
/// The most loops that a `memset` or `memcpy` of whole rows becomes.
pub const MAX_BLOCK_RANK: usize = 4;
/// The most lanes of a vector that is taken to carry a small struct, such as a complex number.
pub const MAX_STRUCT_LANES: usize = 4;
/// The guard admits integer parameters up to this many bits, so that the bounds of new loops have
/// room in 64.
pub const PARAMETER_BITS: u32 = 41;
/// The same for parameters that are addresses.
pub const ADDRESS_BITS: u32 = 57;
/// The largest coefficient or tile size in a JSCoP file. Larger ones could overflow.
pub const MAX_IMPORTED_NUMBER: i64 = 1 << 20;

// Normalization and storage.

/// With more operations than this in its arms, a statement is better off branching.
pub const MAX_IF_CONVERTED_OPERATIONS: usize = 16;
/// So is one with more blocks than this.
pub const MAX_IF_CONVERTED_BLOCKS: usize = 6;
/// The most operations that are repeated to avoid one scalar.
pub const MAX_RECOMPUTED: usize = 10;
/// The most copies of a reduction's result, unless an array has a cell for each anyway.
pub const MAX_PRIVATE_COPIES: i128 = 1 << 20;
/// A statement with more independent parts is most likely an unrolled loop, and stays whole.
pub const MAX_STATEMENT_PARTS: usize = 4;
/// The most copies of a loop's body that re-rolling takes for one.
pub const MAX_REROLLED: i64 = 32;
/// The most parts into which index-set splitting cuts one statement.
pub const MAX_INDEX_SETS: usize = 3;
/// The most statements in a loop whose interior is parted from its borders, and the most convex pieces that may
/// be left on the way to that.
pub const MAX_SPLIT_STATEMENTS: usize = 16;
pub const MAX_BORDER_PIECES: usize = 4;
/// The most operations that are visited to bound the temporaries of one statement.
pub const MAX_INTERVAL_WORK: usize = 20_000;
/// The most rows that storage folding keeps of an array. More would not stay in a cache.
pub const MAX_FOLDED_ROWS: i64 = 128;

// The search for a schedule.

/// With more loops than this still to place, the outermost stays where it is.
pub const MAX_PERMUTED: usize = 5;
/// After this many subproblems, the rest keep the source's order.
pub const MAX_SUBPROBLEMS: usize = 1500;
/// How often one search may ask isl's scheduler for a band.
pub const MAX_ISL_BANDS: usize = 6;
/// The most statements that isl's scheduler is given.
pub const MAX_BAND_STATEMENTS: usize = 8;
/// The most open loops that isl's scheduler is given, and that get tiles unless the user asks for
/// them.
pub const MAX_BAND_LOOPS: usize = 4;
/// How many fusions one search may try.
pub const MAX_FUSIONS: usize = 12;
/// How many rows a fused nest may start behind the first.
pub const MAX_FUSION_SHIFT: i64 = 64;
/// The placements that are tried for the other statements along one loop of the hottest.
pub const MAX_EMBEDDING_TRIES: u32 = 60;
/// The most operations in all the copies that unroll-and-jam makes of its statements.
pub const MAX_JAMMED_OPERATIONS: u32 = 400;
/// The same where it makes just one, in the lanes of a vector.
pub const MAX_VECTORIZED_OPERATIONS: usize = 1500;
/// The most loads and stores that a block makes lane by lane, as it does for strided cells and at a
/// wavefront's ends.
pub const MAX_LANE_ACCESSES: u32 = 256;
/// The most operations in a step of a block that gets a second copy of its transposing loop, for when it lacks some columns.
pub const MAX_OPERATIONS_IN_PARTIAL_BATCHES: u32 = 32;
/// The most convex pieces in the domain of a statement that runs in lanes. Each has its own code at the edges.
pub const MAX_PIECES_IN_LANES: usize = 3;
/// The most lanes in a wavefront's vector, which bounds the same code.
pub const MAX_WAVEFRONT_LANES: u32 = 16;
/// The most lanes of a screen.
pub const MAX_SCREEN_LANES: u32 = 16;
/// How far behind its neighbour an iteration of a wavefront may start.
pub const MAX_WAVEFRONT_LAG: i64 = 4;

// Lowering and the guard.

/// The most statement copies, loops and branches that one region may emit.
pub const MAX_NODES: usize = 1500;
/// What the code of a micro-panel counts for in those, beside its remainder.
pub const NODES_OF_A_MICRO_PANEL: usize = 64;
/// The bytes of stack in which a block's registers wait while its edges run lane after lane.
pub const MAX_EDGE_BYTES: u32 = 1024;
/// In a deeper nest, a guard makes do with outer bounds. Elsewhere they would fail it on arrays that
/// lie side by side.
pub const MAX_EXACT_DEPTH: usize = 4;
/// The most pairs of arrays that the guard compares. With more, it sorts their ranges.
pub const MAX_OVERLAP_TESTS: usize = 100;

// Memory and threads at run time.

/// What temporaries may take beyond the size of the nest's own arrays. A few strips of a product need that.
pub const SPARE_BYTES: i64 = 8 << 20;
/// What each thread's temporaries may take in any case: about what packed panels do.
pub const MODEST_BYTES: i64 = 1 << 20;
/// The arrays that a nest may stop short of count for no more than a last-level cache holds.
pub const UNSURE_BYTES: i64 = 24 << 20;
/// The static scratch memory on systems where Lory maps none. It is enough for the panels of a
/// product, and pages that no run touches take no memory.
pub const RESERVE_BYTES: i64 = 8 << 20;
/// A larger mapping of scratch memory goes back to the system after its run.
pub const KEPT_BYTES: i64 = 32 << 20;
/// More threads than this could overflow the size of their scratch.
pub const MAX_THREADS: i64 = 512;

// The executed check. Its work is counted in operations of the model.

/// What one run should stay within.
pub const USUAL_CHECK_WORK: f64 = 300_000.0;
/// The same for the further runs: those past a tile, and those for new code that has not been reached.
pub const AMPLE_CHECK_WORK: f64 = 12_000_000.0;
/// What the opaque loops may add to one run. Data that keeps them going for longer is drawn anew.
pub const MAX_REPEATED_CHECK_WORK: f64 = 1_000_000.0;
/// The percentage of the new code that is enough.
pub const ENOUGH_REACHED: u32 = 85;
/// What all runs may have together, and so one whose sizes are constants.
pub const MAX_CHECK_WORK: f64 = 40_000_000.0;

/// Constants are cut to the bits in use through so many nested choices. A mirrored border has two.
pub const MAX_WRAPPED_CHOICES: u32 = 3;
