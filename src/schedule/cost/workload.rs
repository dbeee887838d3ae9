//! What the cost model assumes of a program where its text does not say.

/// The instances that a nest of unknown size is taken to run.
pub const TYPICAL_WORK: f64 = 1e9;
/// The most iterations that this gives one loop.
pub const TYPICAL_EXTENT: f64 = 1000.0;
/// The iterations of such a loop in a small problem, and the share of all instances that run in small problems.
pub const SMALL_EXTENT: f64 = 100.0;
pub const SMALL_SHARE: f64 = 0.4;
/// The width of a window that slides in one dimension, like a filter's taps, and of one that slides
/// in more.
pub const TYPICAL_WINDOW: [f64; 2] = [24.0, 3.0];
/// A counter that takes longer steps through an array goes over blocks, and is no window.
pub const MAX_DILATION: i64 = 8;
/// The width of a band matrix.
pub const TYPICAL_BAND: f64 = 48.0;
/// The iterations of a loop that ends on data, such as a search or a sparse row.
pub const TYPICAL_OPAQUE_TRIPS: f64 = 16.0;
/// The share of the instances that take an arm of a branch on data.
pub const ARM_SHARE: f64 = 0.6;
/// The original may be so much faster than the least gain asks, on data that takes no arm.
pub const ALLOWANCE_IF_RARE: f64 = 1.2;
/// The share of a screened loop's iterations that are hits, and the gain that this must then leave.
pub const HIT_SHARE: f64 = 0.1;
pub const MIN_GAIN_OF_A_SCREEN: f64 = 2.0;
/// The share of a search's iterations that it takes as long to run as to find the winner among the lanes.
pub const SHARE_OF_A_WINNER: f64 = 0.04;
/// The factor by which a hit's calls to libm take longer than those that follow one another in a loop.
pub const CALLS_IN_A_HIT: f64 = 3.0;
/// The factor by which a loop that ends on data runs longer in lanes, which wait for the slowest.
pub const LANE_WAITING: f64 = 1.6;
/// The same at worst for a search, where one lane may well go to the end.
pub const WAITING_IN_A_SEARCH: f64 = 4.0;
/// The share of its loops' iterations in which a statement runs that index-set splitting has left
/// at their ends.
pub const BOUNDARY_SHARE: f64 = 0.01;
/// The longest stride, in bytes, with which LLVM takes accesses as the fields of small structures.
pub const MAX_FIELD_STRIDE: f64 = 16.0;
/// A row of up to so many bytes, of which an access takes always the same cell, is a struct.
pub const MAX_STRUCT_BYTES: i64 = 256;
/// This many like accesses in one statement are an unrolled loop, and not a stencil.
pub const MIN_UNROLLED: u32 = 16;
/// The factor by which an instruction for sums of absolute differences beats other vector code for them.
pub const GAIN_OF_SAD: f64 = 2.0;
/// The predicted gain from which LLVM's SLP vectorizer is counted on to bundle the copies in a loop body.
pub const MIN_GAIN_OF_BUNDLES: f64 = 1.8;
/// The most iterations that a vector loop leaves to scalar code. LLVM runs a longer remainder in shorter vectors.
pub const MAX_REMAINDER: f64 = 7.0;
/// The vectors in one iteration of a loop that LLVM has vectorized and unrolled.
pub const UNROLLED_VECTORS: f64 = 4.0;
/// The most iterations of a loop that LLVM is taken to unroll in full.
pub const MAX_UNROLLED_TRIPS: f64 = 8.0;
/// The stages that a doacross loop is taken to have at least. Its stages may be longer than a
/// typical loop, but a bound on its speed-up is of use only for sizes at which it has several.
pub const MIN_STAGES: f64 = 4.0;
/// The cycles, as a share of the hottest statement's instances, that one more emitted operation
/// must save: LLVM has to compile it.
pub const PRICE_OF_CODE: f64 = 1e-5;
/// A table of up to so many bytes stays in the cache, wherever data looks things up in it.
pub const MAX_TABLE_BYTES: u64 = 32_768;
/// The steps that one column's lag adds to a row of a wavefront, counted in steps with all lanes. The first is
/// for guessed sizes, where it also stands for the rows that turn out shorter.
pub const RAMP_SLOWDOWN: [f64; 2] = [4.0, 2.0];
/// The steps with all lanes that are left to a block's edges, as they precede its first batch or fill no last one.
pub const STEPS_BESIDE_BATCHES: f64 = 3.0;
/// To find where each lane's row starts takes as long as so many steps that go to memory lane by lane.
pub const STEPS_FOR_ADDRESSES: f64 = 3.0;
/// The share of a block's columns that the last block of a loop of unknown length is priced with.
pub const SHARE_OF_A_LAST_BLOCK: f64 = 0.65;
/// The cycles of a partial block beside a whole one's: in any case, and what all its vectors add if they have lanes.
pub const PARTIAL_BLOCK: [f64; 2] = [0.4, 0.8];
/// The factor by which a step on a diagonal, whose masks keep changing, takes longer than one at an edge.
pub const DIAGONAL_SLOWDOWN: f64 = 1.4;
/// The factor by which a transposed copy takes longer than its loads and stores: its rows are short, and not cached.
pub const TRANSPOSITION_OVERHEAD: f64 = 4.0;
/// A statement with this share of the hottest one's instances is hot too.
pub const HOT_SHARE: f64 = 0.25;
