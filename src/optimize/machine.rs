//! What the cost model knows of the target.

/// The target of one function.
#[derive(Clone, Copy)]
pub struct Machine {
    /// 0 if there are no vectors.
    pub vector_bytes: u32,
    pub vector_registers: u32,
    /// The sizes in bytes of the first- and second-level data caches.
    pub caches: [f64; 2],
}

/// The start of a CPU's name, and its first- and second-level caches in KiB. LLVM reports the same
/// sizes for every x86 CPU.
const CACHES: [(&str, u32, u32); 14] = [
    ("znver4", 32, 1024),
    ("znver5", 48, 1024),
    ("znver", 32, 512),
    ("skylake-avx512", 32, 1024),
    ("cascadelake", 32, 1024),
    ("cooperlake", 32, 1024),
    ("icelake-server", 48, 1280),
    ("icelake", 48, 512),
    ("tigerlake", 48, 1280),
    ("alderlake", 48, 1280),
    ("sapphirerapids", 48, 2048),
    ("emeraldrapids", 48, 2048),
    ("graniterapids", 48, 2048),
    ("neoverse", 64, 1024),
];

impl Machine {
    pub fn new(cpu: &str, vector_bits: u32, vector_registers: u32) -> Machine {
        let (_, first, second) =
            CACHES.into_iter().find(|(name, ..)| cpu.starts_with(name)).unwrap_or(("", 32, 256));
        Machine {
            vector_bytes: vector_bits / 8,
            vector_registers,
            caches: [first, second].map(|size| f64::from(size) * 1024.0),
        }
    }

    /// How many values of `bytes` bytes a vector holds.
    pub fn lanes(&self, bytes: u32) -> u32 {
        (self.vector_bytes / bytes.max(1)).max(1)
    }
}
