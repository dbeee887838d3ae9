//! The sizes that the search tries, and the gains that it asks for. What describes hardware is in
//! `cost/tuning.rs`, and what bounds the search's time is in `limits.rs`.

// When a change is worth making.

/// A candidate must win by this factor to displace one that is closer to the source.
pub const MARGIN: f64 = 1.04;
/// A candidate that is better for small problems may take so much longer on large ones.
pub const MAX_LOSS_IF_LARGE: f64 = 1.25;
/// The least predicted speed-up that is worth a second copy of the nest.
pub const MIN_GAIN: f64 = 1.3;
/// The same where data decides addresses, which makes the prediction less sure.
pub const MIN_IRREGULAR_GAIN: f64 = 2.0;
/// The iterations of each loop for which a second schedule is tried, and the speed-up that makes it worth having.
pub const SMALL_TRIPS: [f64; 2] = [20.0, 56.0];
pub const MIN_GAIN_IF_SMALL: f64 = 1.5;
/// Failing that, one is tried for a long outermost loop around others of so many iterations.
pub const THIN_TRIPS: f64 = 10.0;
/// At any one shape, it must beat the first by this factor to run in its place.
pub const MARGIN_OF_A_RIVAL: f64 = 1.15;
/// It takes no shape whose sizes all exceed this.
pub const MAX_SIZE_OF_A_RIVAL: i64 = 256;
/// Threads that gain this much without the hottest statement beat a doacross loop, whose stages
/// move their data from core to core.
pub const MIN_GAIN_OF_TWO_CORES: f64 = 1.2;
/// A loop with less than this share of the hottest statement's instances is not worth unrolling.
pub const MINOR_SHARE: f64 = 0.02;
/// The statements beside the one in a register tile may have this share of its instances.
pub const MAX_SHARE_OF_OTHERS: f64 = 0.1;

// The shapes at which new code runs.

/// Such a shape must gain as much as the plan had to, but no more than this.
pub const MAX_GAIN_ASKED_OF_A_SHAPE: f64 = 1.45;
/// The values at which a size is tried. The last stands for all beyond it.
pub const SIZE_STEPS: [i64; 20] =
    [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 512, 1024, 2048, 4096];
/// The shapes that are tried, for each size up to the fourth.
pub const SHAPES_PER_SIZE: usize = 100;
/// In most of them, the sizes lie within so many of those values.
pub const STEPS_OF_A_SQUARE: usize = 5;
/// So many of the values are also tried for each size while the others are long.
pub const THIN_STEPS: usize = 12;
/// The most comparisons in the tree that tells the shapes that gain.
pub const MAX_SIZE_TESTS: usize = 16;
/// The strides of views, in cells, that get a tree of their own, each range with the stride that it is priced at.
pub const SHORT_STRIDES: [(std::ops::RangeInclusive<i64>, f64); 2] = [(1..=1, 1.0), (-4..=4, 2.0)];
/// The most comparisons in such a tree.
pub const MAX_TESTS_AT_SHORT_STRIDES: usize = 4;
/// The greatest sum of the sizes below which a call is turned away at once. Beyond it, the tried shapes lie too far apart.
pub const MAX_TINY_SUM: i64 = 48;
/// What a comparison must be worth. A shape is worth the logarithm of its gain, and this many times that of a loss.
pub const PRICE_OF_A_TEST: f64 = 0.15;
pub const WEIGHT_OF_A_LOSS: f64 = 6.0;
/// From so many iterations on, a loop is taken to gain no more by being so many times longer.
pub const LONG_LOOP: i64 = 1024;
pub const FAR_LONGER: [i64; 2] = [16, 256];
/// The least instances of the hottest statement in a nest of constant size. LLVM unrolls much of a smaller one.
pub const MIN_INSTANCES: f64 = 4096.0;

// Cache tiles and fusion.

/// Polly's size for the loops that `-polly-tile-sizes` does not list.
pub const DEFAULT_TILE_SIZE: i64 = 32;
/// The tile sizes that are tried: for the innermost loop, and for the others.
pub const TILE_SHAPES: [(i64, i64); 5] = [(32, 32), (64, 64), (256, 16), (512, 32), (1024, 8)];
/// The rows that are tried for a tile of a fused loop, unless unroll-and-jam inside it takes more.
pub const FUSED_ROWS: [i64; 3] = [1, 4, 16];
/// The least rows of such a tile in a doacross loop. Threads hand smaller tiles over too often.
pub const MIN_DOACROSS_ROWS: i64 = 16;

// Strip-mining.

/// The rows of a product in one strip. Each strip packs the columns anew, so it should be long.
pub const STRIP_ROWS: i64 = 384;
/// The same with threads, which need many strips to share.
pub const THREADED_STRIP_ROWS: i64 = 96;
/// The rows in a strip of a tall nest, whose other loops are short.
pub const CACHED_ROWS: i64 = 128;
/// The most rows to which the tiles inside a strip may round it up.
pub const MAX_STRIP_ROWS: i64 = 1024;
/// The iterations in a strip that keeps a few scalars for each, without threads and with them.
pub const STRIP_ITERATIONS: [i64; 2] = [1024, 8192];

// The blocks around a register tile.

/// The most rows in a block: more gain nothing.
pub const MAX_BLOCK_ROWS: u32 = 96;
/// The same with threads, which need more blocks to end at the same time.
pub const MAX_THREADED_BLOCK_ROWS: u32 = 48;
/// The micro-panels that one thread takes at a time, where threads share the columns.
pub const MICRO_PANELS_PER_TASK: i64 = 24;
/// The bytes of second-level cache for each value of `k` in a micro-panel that is too wide for the
/// first level.
pub const CACHE_BYTES_PER_K: f64 = 2730.0;
/// The largest KC that this gives.
pub const MAX_WIDE_KC: f64 = 384.0;

// Unroll-and-jam.

/// The blocks that are tried: their rows, and the vectors in a row.
pub const JAM_SHAPES: [(u32, u32); 7] = [(1, 1), (1, 2), (1, 4), (1, 8), (2, 2), (4, 1), (4, 2)];
/// The most rows that the vectors of a block store along together. More gain little at any size, and far less where the
/// rows lie a power of two apart, and so compete for one set of the cache.
pub const MAX_STORED_ROWS: u32 = 16;
/// The most lanes of a vector that takes several registers in order to hide a latency.
pub const MAX_WIDENED_LANES: u32 = 16;
/// The iterations that are tried side by side in scalar code.
pub const SCALAR_COPIES: u32 = 4;
/// The vectors that are tried for a wavefront, each with whether they have more than one lane.
pub const WAVEFRONT_SHAPES: [(u32, bool); 5] =
    [(4, false), (8, false), (1, true), (2, true), (4, true)];

// Doacross loops.

/// The iterations of the innermost loop in one stage: enough to hide its start.
pub const STAGE_SIZE: i64 = 256;
/// The same in a wavefront, whose ramps must be hidden too.
pub const WAVEFRONT_STAGE_SIZE: i64 = 1024;
