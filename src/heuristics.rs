//! The guesses and break-even points outside the scheduler, whose own are in
//! `schedule/parameters.rs` and `schedule/cost/`. What describes hardware is in `schedule/cost/tuning.rs`. A wrong value here costs speed, never a result.

// What is assumed of a program and its sizes.

/// Sizes are taken to exceed constants up to this.
pub const SMALL_SIZE: i64 = 4;
/// An optimistic model leaves out what happens only when a parameter is below this.
pub const LARGE_SIZE: i128 = 16;
/// A branch's weights call an edge rare if they differ by this factor.
pub const RARE_EDGE_RATIO: i64 = 1000;
/// A mask this wide is taken for an extension, which cuts nothing off, and not for a remainder.
pub const WIDE_MASK: i128 = (1 << 28) - 1;
/// A vector this wide shows that the source is vectorized already. Narrower ones also come from the
/// calling convention, as for a complex `float`.
pub const MIN_VECTOR_BYTES: u64 = 16;
/// Without a type's word for it, a constant stride starts a dimension from this many elements on.
pub const MIN_ROW_LENGTH: i128 = 16;

// When a rewrite pays.

/// The computations from which a loop that LLVM leaves scalar is worth a look, its counter's included. One on
/// floating-point numbers counts twice.
pub const MIN_LANE_WORK: usize = 7;
/// A part of a grid with fewer cells than this in some direction is a border.
pub const MAX_BORDER_WIDTH: i64 = 8;
/// The predicted gain that is worth the copies and the code of delayed updates.
pub const MIN_GAIN_OF_A_DELAY: f64 = 2.0;
/// The pivots in one block of those. Their rows and columns run much slower than the products
/// around them.
pub const PIVOT_BLOCK: i64 = 32;
/// The computations that make it worth cutting an ordered sum or a scatter off them, and the most values that
/// may then pass through memory. One quotient or root is enough.
pub const MIN_HEAD_OPERATIONS: usize = 8;
pub const MAX_CUT_VALUES: usize = 3;
/// The cells from which the copy to or from a write buffer is worth threads, if the nest has any.
pub const MIN_THREADED_CELLS: u32 = 1 << 15;

// The shape of vector code.

/// The fewest stores to neighbouring cells that are worth running as one vector.
pub const MIN_BUNDLE: usize = 4;
/// From so many lanes on, an innermost loop runs in Lory's own vectors wherever masks are cheap.
pub const MIN_STRIP_LANES: u32 = 8;
/// The most cells from lane to lane for which whole vectors are loaded.
pub const MAX_LOADED_STRIDE: i64 = 4;
/// The most steps that an in-register transposition takes together. The second is for one that stores singles, in a body
/// of up to so many operations: rows that lie a power of two apart evict one another's lines between two batches.
pub const MAX_BATCH_STEPS: [u32; 2] = [4, 8];
pub const MAX_OPERATIONS_OF_A_LONG_BATCH: u32 = 24;
/// How many steps predictive commoning looks back.
pub const MAX_COMMONED_STEPS: i64 = 4;
/// The most bytes that one lane loads or stores at once, for such a transposition of a struct's fields.
pub const MAX_TRANSPOSED_BYTES: u32 = 32;
/// An arm with more operations than this is skipped if no lane takes it.
pub const MAX_UNTESTED_OPERATIONS: usize = 6;
/// A statement with no more operations than this runs in all vectors of a partial block, also in those with no lane.
pub const MAX_LIGHT_OPERATIONS: usize = 24;
/// The iterations of a loop that are screened before their hits run, if no hit changes the screen.
pub const SCREENED_AT_ONCE: i64 = 48;
/// From so many hits among those on, the screen costs more than it saves.
pub const MANY_HITS: i64 = 20;
/// The most operations of a body whose hits run in an unrolled loop.
pub const MAX_UNROLLED_HIT: usize = 32;
/// The most iterations that run unscreened after many hits.
pub const MAX_UNSCREENED: i64 = 384;
/// The most lines that packing transposes at once.
pub const MAX_PACKED_SIDE: u32 = 8;
/// Packing the rows pays only if they meet more micro-panels than this.
pub const MAX_MICRO_PANELS_UNPACKED: i64 = 3;
/// The most values of `k` in one iteration of a micro-kernel.
pub const MAX_MICRO_KERNEL_UNROLL: u32 = 4;
/// The bytes from which a temporary's rows are padded, which then adds at most an eighth.
pub const MIN_PADDED_ROW: i64 = 1024;

// The guard and threads.

/// The cycles that new code must save to make up for the test of one row, and for that of one that is sorted too.
pub const SAVING_PER_ROW: [f64; 2] = [24.0, 160.0];
/// The least and the most instances of the hottest statement that this comes to.
pub const INSTANCES_PER_ROW: [f64; 2] = [8.0, 128.0];
/// The bytes that an allocator may leave between two blocks in a row. The guard counts them as part of the rows.
pub const MAX_GAP_BETWEEN_ROWS: i64 = 23;
/// The instances that one run of a loop needs for its threads to start, however slow each is.
pub const MIN_THREADED_INSTANCES: i64 = 32_768;
/// Chunks for each thread: enough to even out a triangle, few enough to cost nothing.
pub const CHUNKS_PER_THREAD: i64 = 16;

/// The sizes at which the readings of an array are tried: one that dwarfs all constants, one that most rows of
/// constant length can hold, and one that nearly all can.
pub const SAMPLE_SIZES: [i128; 3] = [5003, 13, 4];
/// In further samples, one size at a time has this value, and the others the second of those.
pub const LARGER_SAMPLE: i128 = 109;
pub const MAX_VARIED_SIZES: usize = 10;
/// In all those, a stride that bounds no loop is this many times the largest size.
pub const AMPLE_STRIDE: i128 = 5;
/// So many more samples, which tell whether an array's rows can be apart at all, draw from these.
pub const DRAWN_SAMPLES: usize = 14;
pub const DRAWN_SIZES: [i128; 4] = [100, 3, 17, 1000];
/// Constant offsets into one object are in different members of it if they lie this many of the longest
/// steps apart, and at least this many bytes.
pub const STENCIL_REACH: i128 = 12;
pub const LEAST_MEMBER_BYTES: i128 = 512;
/// The most parts of one object that are tried as members though they lie closer.
pub const MAX_CLOSE_MEMBERS: usize = 8;
/// A grid and its border together span up to this much more of a row than either, at a small size.
pub const BORDER_SLACK: f64 = 1.2;
/// A step that falls no more than this short of a row goes down a row and back, as along an antidiagonal. A
/// shorter one goes from block to block within the row.
pub const MAX_SKEW_BYTES: i128 = 32;
/// The most bytes that a table is taken to have just because its subscript's type allows them: 256 doubles.
pub const MAX_LIKELY_TABLE_BYTES: i128 = 2048;

/// After so many stretches in a row whose guard has failed, a loop runs on uncut. Between wraps that is two rows
/// and their ends. A vector's stretches double, and each takes two.
pub const MAX_MISSED_STRETCHES: [i64; 2] = [4, 32];

/// If a loop's first iterations, up to so many, have not made a load that the guard wants, the original runs on.
pub const MAX_PEELED: i64 = 16;
