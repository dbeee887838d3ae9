//! The values that describe hardware, in one table for each CPU family.
//!
//! A family's table lists what is known to differ from [`GENERIC`]. So far that is just its caches
//! and its multiply-add. To tune for a family, set more fields in its entry of [`FAMILIES`].

/// The cycles between the starts of two operations, and the cycles until one has its result.
pub type Timing = (f64, f64);

/// What things cost on one family of CPUs.
pub struct Tuning {
    // Caches and memory.
    /// The KiB of the first- and second-level data caches, and of a core's share of the third.
    pub caches: [u32; 3],
    /// The bytes of a cache line.
    pub line_bytes: f64,
    /// The share of a cache that a loop can count on.
    pub usable_share: f64,
    /// The bytes a cycle that reach the first-level cache from the second, and the second from
    /// beyond.
    pub bandwidth: [f64; 2],
    /// The share of the shorter of computing and waiting for memory that the longer one hides.
    pub overlap: f64,
    /// A line on its own costs this many lines of a stream, as nothing prefetches it.
    pub lone_line: f64,
    /// What a walk down columns loses in each row, in bytes of a stream: no prefetcher follows it.
    pub bytes_lost_per_row: f64,
    /// More rows than this may well compete for one set of the first-level cache.
    pub rows_at_once: f64,
    /// The cycles for each byte of scratch that the system has yet to map.
    pub first_touch: f64,

    // Arithmetic.
    /// The cycles until a multiply-add has its result.
    pub fma_latency: u32,
    /// The multiply-adds that start in one cycle.
    pub fma_ports: u32,
    /// Integer arithmetic, a comparison, a cast or a select.
    pub simple_integer: Timing,
    /// The same with a floating-point result.
    pub simple_float: Timing,
    /// A floating-point division or square root.
    pub divide: Timing,
    /// The same in single precision.
    pub divide_singles: Timing,
    /// The bytes of a vector that such a division gets through in a cycle.
    pub divided_bytes: f64,
    /// A branch on data, with its share of the mispredictions.
    pub branch: f64,
    /// The same on data that lets the processor foresee it. The guard must allow for such data.
    pub foreseen_branch: f64,
    /// A call, and one for a `float`, such as of `expf`.
    pub call: Timing,
    pub call_for_singles: Timing,
    /// A division of small integers, at best.
    pub divide_integers: Timing,
    /// One by a constant.
    pub divide_by_constant: Timing,
    /// A shift of a vector by one lane.
    pub lane_shift: Timing,
    /// Shuffles are cheapest within so many bytes of a vector.
    pub shuffle_bytes: u32,
    /// The iterations of a chain of dependent operations that the processor overlaps with the next
    /// chain.
    pub overlapped_iterations: f64,

    // Loads and stores, in cycles.
    /// A load from the first-level cache.
    pub load: f64,
    /// A store to it.
    pub store: f64,
    /// A store that has its cache line to itself.
    pub scattered_store: f64,
    /// The wait until a load sees a store.
    pub forwarding: f64,
    /// The same if it has to get it from the cache.
    pub failed_forwarding: f64,
    /// The cycles for one trip through a masked store and a load of the same cells.
    pub masked_forwarding: f64,
    /// The shuffles that part or join one field of a vector of small structures.
    pub interleaving: f64,
    /// Each lane of a strided load.
    pub lane_load: f64,
    /// Each lane of a load through a pointer of its own.
    pub lane_gather: f64,
    /// All lanes of such a load, if they are likely to lie in a window that is permuted in registers.
    pub window: f64,
    /// The wait for a load whose address has just been computed.
    pub load_latency: f64,
    /// Each lane of a strided store.
    pub lane_store: f64,
    /// A vector that is loaded as one row of an in-register transposition.
    pub transposed_load: f64,
    /// A vector that is stored as one.
    pub transposed_store: f64,

    // Loops.
    /// The cycles to start and leave a loop.
    pub loop_start: f64,
    /// The same for a loop of the original, at best.
    pub plain_loop_start: f64,
    /// What LLVM adds to that in a vector loop: its tests for overlap, and the ways into its remainders.
    pub vector_loop_start: f64,
    /// What a screen adds to that: the way to its first hit, or the search for the winner among its lanes.
    pub screen_start: f64,
    /// The cycles that the guard and the call of the new code take, and those that each array adds.
    pub entry: [f64; 2],
    /// What the guard adds for each row that a table points to.
    pub row_test: f64,
    /// The cycles of the original that the processor may hide in each call.
    pub hidden_cycles: f64,
    /// The share of its predicted cycles that a vector loop takes when LLVM unrolls it.
    pub unrolled_share: f64,
    /// The cycles that a loop loses when its end is not foreseen, and the runs of it whose ends the processor can learn.
    pub misprediction: f64,
    pub learnt_branches: f64,
    /// The factor that the bounds and partial tiles of a skewed tiling add.
    pub skew_overhead: f64,
    /// The cycles to find the bounds of a block of unroll-and-jam, and which of its lanes are in
    /// use.
    pub block_start: f64,
    /// The cycles to find the steps that one lane has at an edge of such a block, and to start on them.
    pub lane_start: f64,
    /// The cycles to test whether a vector of such a block has any lanes in use, and to make its mask.
    pub partial_vector: f64,
    /// The factor by which a block takes longer under masks that do not change.
    pub masked_steps: f64,
    /// The cycles for each lane of a masked access that is made one lane at a time.
    pub tested_lane: f64,
    /// The vector registers that such a block needs for operands.
    pub spare_registers: f64,

    // Register tiles.
    /// How much longer than its arithmetic the micro-kernel takes.
    pub tile_overhead: f64,
    /// What is added to that if `k` has few values.
    pub short_tile_overhead: f64,
    /// The cycles to start on a product, and on one that a diagonal cuts, whose first tiles are all plain code.
    pub product_start: [f64; 2],
    /// The cycles to find a tile's bounds, and to load and store its cells.
    pub tile_start: f64,
    /// The cycles for each cell of a partial micro-panel.
    pub partial_cell: f64,
    /// The cycles to pack one value of a whole micro-panel, and what a partial one adds.
    pub packing: [f64; 2],
    /// How many values of `k` ahead of the one being packed the columns are prefetched.
    pub prefetch_distance: i64,
    /// The operations in one iteration of a micro-kernel that hide its counter and its branch.
    pub unrolled_operations: u32,

    // Threads.
    /// The cycles that one run of a loop needs to make up for starting threads.
    pub min_threaded_cycles: f64,
    /// The cycles that one stage of a doacross loop needs to make up for its wait.
    pub min_stage_cycles: f64,
}

/// For a CPU of no known family.
const GENERIC: Tuning = Tuning {
    caches: [32, 256, 4096],
    line_bytes: 64.0,
    usable_share: 0.7,
    bandwidth: [32.0, 10.0],
    overlap: 0.6,
    lone_line: 1.5,
    bytes_lost_per_row: 384.0,
    rows_at_once: 8.0,
    first_touch: 0.7,
    fma_latency: 4,
    fma_ports: 2,
    simple_integer: (0.35, 1.0),
    simple_float: (0.4, 2.0),
    divide: (5.0, 13.0),
    divide_singles: (3.0, 11.0),
    divided_bytes: 5.0,
    branch: 2.5,
    foreseen_branch: 0.9,
    call: (15.0, 25.0),
    call_for_singles: (10.0, 25.0),
    divide_integers: (6.0, 12.0),
    divide_by_constant: (1.5, 6.0),
    lane_shift: (1.0, 7.0),
    shuffle_bytes: 16,
    overlapped_iterations: 32.0,
    load: 0.5,
    store: 1.0,
    scattered_store: 6.0,
    forwarding: 6.0,
    failed_forwarding: 16.0,
    masked_forwarding: 40.0,
    interleaving: 3.0,
    lane_load: 0.6,
    lane_gather: 1.6,
    window: 7.0,
    load_latency: 5.0,
    lane_store: 1.2,
    transposed_load: 1.3,
    transposed_store: 2.6,
    loop_start: 12.0,
    plain_loop_start: 4.0,
    vector_loop_start: 7.0,
    screen_start: 70.0,
    entry: [20.0, 5.0],
    row_test: 10.0,
    hidden_cycles: 60.0,
    unrolled_share: 0.6,
    misprediction: 9.0,
    learnt_branches: 2000.0,
    skew_overhead: 1.25,
    block_start: 25.0,
    lane_start: 18.0,
    partial_vector: 2.0,
    masked_steps: 1.25,
    tested_lane: 0.6,
    spare_registers: 4.0,
    tile_overhead: 1.1,
    short_tile_overhead: 0.2,
    product_start: [200.0, 1600.0],
    tile_start: 150.0,
    partial_cell: 3.0,
    packing: [0.8, 1.6],
    prefetch_distance: 12,
    unrolled_operations: 48,
    min_threaded_cycles: 20_000.0,
    min_stage_cycles: 2_000.0,
};

/// Each family with the ways in which its CPUs' names start. The first match counts. LLVM cannot be
/// asked instead: it reports the same cache sizes for every x86 CPU.
const FAMILIES: &[(&[&str], Tuning)] = &[
    (&["znver1"], Tuning { caches: [32, 512, 4096], fma_latency: 5, fma_ports: 1, ..GENERIC }),
    (&["znver2"], Tuning { caches: [32, 512, 8192], fma_latency: 5, ..GENERIC }),
    (&["znver3"], Tuning { caches: [32, 512, 8192], divided_bytes: 7.0, ..GENERIC }),
    (&["znver4"], Tuning { caches: [32, 1024, 8192], divided_bytes: 7.0, ..GENERIC }),
    (
        &["znver5"],
        Tuning { caches: [48, 1024, 8192], divided_bytes: 13.0, lane_gather: 1.1, ..GENERIC },
    ),
    (&["haswell", "broadwell"], Tuning { caches: [32, 256, 4096], fma_latency: 5, ..GENERIC }),
    (
        &["skylake-avx512", "cascadelake", "cooperlake"],
        Tuning { caches: [32, 1024, 4096], ..GENERIC },
    ),
    (&["icelake-server"], Tuning { caches: [48, 1280, 4096], ..GENERIC }),
    (&["icelake"], Tuning { caches: [48, 512, 4096], ..GENERIC }),
    (&["tigerlake", "alderlake"], Tuning { caches: [48, 1280, 4096], ..GENERIC }),
    (
        &["sapphirerapids", "emeraldrapids", "graniterapids"],
        Tuning { caches: [48, 2048, 4096], ..GENERIC },
    ),
    (&["neoverse-v"], Tuning { caches: [64, 1024, 4096], fma_ports: 4, ..GENERIC }),
    (&["neoverse"], Tuning { caches: [64, 1024, 4096], ..GENERIC }),
];

impl Tuning {
    /// The table for a CPU, by LLVM's name for it.
    pub fn of(cpu: &str) -> &'static Tuning {
        let is_own = |names: &[&str]| names.iter().any(|name| cpu.starts_with(name));
        FAMILIES.iter().find(|(names, _)| is_own(names)).map_or(&GENERIC, |(_, tuning)| tuning)
    }
}
