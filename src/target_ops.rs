//! The instructions of particular processors that new code uses by name.
//!
//! Each is a *dot product*: every 32-bit lane of a sum takes the products of the narrow integers that
//! lie side by side in that lane of two factors. The scheduler, the packing, the interpreter and code
//! generation all work from [`TARGET_OPS`], so a further instruction needs only its entry.

use std::ops::RangeInclusive;

pub struct TargetOp {
    pub name: &'static str,
    /// The bytes of one narrow integer. A lane holds as many as fit.
    pub factor_bytes: u32,
    /// The values that the first factor and the second can take.
    pub ranges: [RangeInclusive<i64>; 2],
    /// Whether the instruction takes the sum as its first operand. If not, an addition follows it.
    pub takes_sum: bool,
    pub forms: &'static [Form],
    /// What it adds to one lane of the sum, given that lane's bytes in the two factors.
    pub meaning: fn([u8; 4], [u8; 4]) -> i64,
}

/// An instruction at one width.
pub struct Form {
    /// The target features that it needs.
    pub features: &'static [&'static str],
    pub lanes: u32,
    /// LLVM's intrinsic, without `llvm.`.
    pub intrinsic: &'static str,
}

const fn form(features: &'static [&'static str], lanes: u32, intrinsic: &'static str) -> Form {
    Form { features, lanes, intrinsic }
}

/// The first that fits is used, so those with more products in a lane come first.
static TARGET_OPS: &[TargetOp] = &[
    TargetOp {
        name: "vpdpbusd",
        factor_bytes: 1,
        ranges: [0..=255, -128..=127],
        takes_sum: true,
        forms: &[
            form(&["avxvnni"], 4, "x86.avx512.vpdpbusd.128"),
            form(&["avxvnni"], 8, "x86.avx512.vpdpbusd.256"),
            form(&["avx512vnni", "avx512vl"], 8, "x86.avx512.vpdpbusd.256"),
            form(&["avx512vnni"], 16, "x86.avx512.vpdpbusd.512"),
        ],
        meaning: |a, b| (0..4).map(|at| i64::from(a[at]) * i64::from(b[at] as i8)).sum(),
    },
    TargetOp {
        name: "sdot",
        factor_bytes: 1,
        ranges: [-128..=127, -128..=127],
        takes_sum: true,
        forms: &[form(&["dotprod"], 4, "aarch64.neon.sdot.v4i32.v16i8")],
        meaning: |a, b| (0..4).map(|at| i64::from(a[at] as i8) * i64::from(b[at] as i8)).sum(),
    },
    TargetOp {
        name: "udot",
        factor_bytes: 1,
        ranges: [0..=255, 0..=255],
        takes_sum: true,
        forms: &[form(&["dotprod"], 4, "aarch64.neon.udot.v4i32.v16i8")],
        meaning: |a, b| (0..4).map(|at| i64::from(a[at]) * i64::from(b[at])).sum(),
    },
    TargetOp {
        name: "pmaddwd",
        factor_bytes: 2,
        ranges: [-32768..=32767, -32768..=32767],
        takes_sum: false,
        forms: &[
            form(&["sse2"], 4, "x86.sse2.pmadd.wd"),
            form(&["avx2"], 8, "x86.avx2.pmadd.wd"),
            form(&["avx512bw"], 16, "x86.avx512.pmaddw.d.512"),
        ],
        meaning: |a, b| {
            let half = |it: [u8; 4], at: usize| i64::from(i16::from_le_bytes([it[at], it[at + 1]]));
            half(a, 0) * half(b, 0) + half(a, 2) * half(b, 2)
        },
    },
];

/// Each instruction at each of its widths.
pub fn forms() -> impl Iterator<Item = (&'static TargetOp, &'static Form)> {
    TARGET_OPS.iter().flat_map(|op| op.forms.iter().map(move |form| (op, form)))
}

impl Form {
    /// Whether it belongs to a target's architecture. Two architectures may use one name for a feature.
    pub fn is_for(&self, triple: &str) -> bool {
        match self.intrinsic.split('.').next() {
            Some("x86") => {
                ["x86_64", "i386", "i586", "i686"].iter().any(|it| triple.starts_with(it))
            }
            Some("aarch64") => ["aarch64-", "arm64"].iter().any(|it| triple.starts_with(it)),
            _ => unreachable!("{} is of no known architecture", self.intrinsic),
        }
    }
}

impl TargetOp {
    /// The steps of a sum that one instruction takes.
    pub fn steps(&self) -> i64 {
        (4 / self.factor_bytes).into()
    }
}
