//! Verdicts as data, and their wording. Knows nothing of LLVM.

mod advice;
mod phase;

pub use advice::Language;
pub use phase::Phase;

use crate::limits::Measure;
use lory_records::{Kind, Place};
use std::fmt;

/// Why a nest cannot be modelled.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The function has this attribute.
    FunctionAttribute(&'static str),
    Target,
    ExcessPrecision,
    Contraction,
    ContractionAtLinkTime,
    Pragma,
    IrregularControl,
    SeveralExits,
    DataDependentExit,
    DataDependentLoop,
    DataDependentFailure,
    VolatileOrAtomic,
    Call(String),
    Instruction,
    VariantBase,
    NonAffineAccess,
    UnboundedAccess(String),
    /// A call that LLVM has not inlined goes through an array.
    UnboundedCall(String),
    UnsafeHoist,
    NotKnownReadable(String),
    EndlessLoop,
    Errno,
    /// The new code would call this function of the C library.
    NoLibrary(&'static str),
    NoScratch,
}

/// Why Lory left a nest as it was.
#[derive(Clone, Debug, PartialEq)]
pub enum GiveUp {
    /// The input is outside the model.
    Unsupported(Refusal, Option<Place>),
    /// The run-time guard could never pass, because of this assumption.
    NeverHolds(&'static str),
    /// The nest is fine as it is.
    NoGain(&'static str),
    /// This phase used up its isl operations.
    Budget(Phase),
    /// The nest is past a fixed limit.
    Limit(&'static str),
    /// The nest is past this value of a limit that has an option.
    TooMany(Measure, usize),
    /// The user switched Lory off in this way.
    SwitchedOff(&'static str),
    /// `-lory-region-limit` has been reached.
    Bisected,
    /// The independent checker refused the plan.
    Rejected(String),
    /// A fault in Lory.
    Bug(String),
}

impl From<Refusal> for GiveUp {
    fn from(refusal: Refusal) -> GiveUp {
        GiveUp::Unsupported(refusal, None)
    }
}

/// What the emitted code does differently from the original.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// The schedule is that of a JSCoP file.
    pub imported: bool,
    pub reordered: bool,
    pub fused: bool,
    /// An innermost loop is now several.
    pub distributed: bool,
    pub tiled: bool,
    /// The rows that storage folding has left of a temporary array.
    pub folded_rows: Option<i64>,
    /// The rows and columns of a register tile.
    pub register_tile: Option<(u32, u32)>,
    /// The most iterations of outer loops that run as one, and whether they do so in vector lanes.
    pub unroll_and_jam: Option<(u32, bool)>,
    pub vector: bool,
    /// Whether the copies that an unrolled loop has left in a body run as vectors.
    pub bundled: bool,
    /// Whether a serial loop skips, in vectors, the iterations that change nothing.
    pub screened: bool,
    /// Whether a value that a loop computed again and again comes from a table.
    pub tabulated: bool,
    /// Whether integers have fewer bits than in the source.
    pub narrowed: bool,
    pub parallel: bool,
    /// The cost model's estimate of the speed-up on one thread.
    pub gain: Option<f64>,
    /// With threads, the work over the critical path on [`MANY_CORES`].
    pub bound: Option<f64>,
    /// If only inner loops were taken, why the outermost was not.
    pub outer_refusal: Option<GiveUp>,
    /// If LLVM has made several copies of the nest, why one was not taken.
    pub left_copy: Option<GiveUp>,
    /// Whether small sizes have a version of their own.
    pub has_small_version: bool,
    /// The budget that did not suffice for a second version.
    pub left_version: Option<GiveUp>,
}

/// The cores for which a remark says how much threads could gain.
pub const MANY_CORES: u32 = 64;

/// What was done to a region, with the source's names where they are known.
#[derive(Clone, Debug)]
pub struct Optimized {
    pub changes: Changes,
    /// The arrays that it writes.
    pub written: Vec<String>,
    /// The new order of the loops around its deepest statement.
    pub order: Option<Vec<String>>,
    /// With `-lory-record`, the rest.
    pub record: Option<lory_records::Region>,
}

/// The outcome for one nest.
pub type Verdict = Result<Optimized, GiveUp>;

pub fn kind(verdict: &Verdict) -> Kind {
    match verdict {
        Ok(_) => Kind::Optimized,
        Err(GiveUp::Unsupported(..)) => Kind::Unsupported,
        Err(GiveUp::NeverHolds(_)) => Kind::GuardNeverHolds,
        Err(GiveUp::NoGain(_)) => Kind::NoGain,
        Err(GiveUp::SwitchedOff(_)) => Kind::SwitchedOff,
        Err(GiveUp::Budget(_) | GiveUp::Limit(_) | GiveUp::TooMany(..) | GiveUp::Bisected) => {
            Kind::Limit
        }
        Err(GiveUp::Rejected(_) | GiveUp::Bug(_)) => Kind::InternalError,
    }
}

/// The remark for a nest in `function`.
pub fn remark_text(verdict: &Verdict, function: &str, language: Language) -> String {
    match verdict {
        Ok(done) => format!("loop nest in '{function}' optimized: {done}"),
        Err(why) => format!("loop nest in '{function}' left alone: {}", advised(why, language)),
    }
}

/// The remark for an internal error that Lory got round.
pub fn fault_text(why: &GiveUp, function: &str, language: Language) -> String {
    format!("a plan for a loop nest in '{function}' was dropped: {}", advised(why, language))
}

fn advised(why: &GiveUp, language: Language) -> String {
    why.advice(language).map_or(why.to_string(), |advice| format!("{why}; help: {advice}"))
}

impl fmt::Display for Optimized {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.changes)?;
        if let Some(order) = &self.order {
            write!(out, "; loop order now {}", order.join(", "))?;
        }
        if !self.written.is_empty() {
            write!(out, "; it writes '{}'", self.written.join("', '"))?;
        }
        Ok(())
    }
}

impl GiveUp {
    /// Whether it is an internal error.
    pub fn is_fault(&self) -> bool {
        matches!(self, GiveUp::Bug(_) | GiveUp::Rejected(_))
    }

    /// Where the cause lies.
    pub fn position(&self) -> Option<&Place> {
        if let GiveUp::Unsupported(_, position) = self { position.as_ref() } else { None }
    }

    /// Its wording without that place.
    pub fn cause(&self) -> String {
        if let GiveUp::Unsupported(refusal, _) = self {
            refusal.to_string()
        } else {
            self.to_string()
        }
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let registers =
            self.register_tile.map(|(rows, columns)| format!("{rows}x{columns} register tile"));
        let jam = self.unroll_and_jam.map(|(count, is_vector)| match is_vector {
            true => format!("outer loop vectorized by {count}"),
            false => format!("unrolled and jammed by {count}"),
        });
        let folded = self.folded_rows.map(|rows| format!("temporary folded to {rows} rows"));
        let steps: Vec<&str> = [
            self.imported.then_some("schedule imported"),
            self.reordered.then_some("reordered"),
            self.distributed.then_some("distributed"),
            self.fused.then_some("fused"),
            self.tiled.then_some("tiled"),
            folded.as_deref(),
            registers.as_deref(),
            jam.as_deref(),
            self.tabulated.then_some("repeated values tabulated"),
            self.narrowed.then_some("integers narrowed to 16 bits"),
            self.vector.then_some("vector inner loop"),
            self.bundled.then_some("unrolled body in vectors"),
            self.screened.then_some("inner loop screened in vectors"),
            self.parallel.then_some("run on threads"),
        ]
        .into_iter()
        .flatten()
        .collect();
        out.write_str(&if steps.is_empty() {
            "regenerated in source order".into()
        } else {
            steps.join(", ")
        })?;
        self.bound
            .map_or(Ok(()), |bound| write!(out, ", at most {bound:.0}x on {MANY_CORES} cores"))?;
        self.gain.map_or(Ok(()), |gain| write!(out, " (predicted gain {gain:.1}x)"))?;
        if self.has_small_version {
            out.write_str("; another version for small sizes")?;
        }
        self.outer_refusal
            .as_ref()
            .map_or(Ok(()), |why| write!(out, "; only its inner loops, since {why}"))?;
        (self.left_version.as_ref()).map_or(Ok(()), |why| {
            write!(out, "; no version for other strides or inputs, since {why}")
        })?;
        self.left_copy.as_ref().map_or(Ok(()), |why| {
            write!(out, "; another copy that LLVM has made of it is left alone: {why}")
        })
    }
}

impl fmt::Display for GiveUp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            GiveUp::Unsupported(refusal, None) => write!(out, "{refusal}"),
            GiveUp::Unsupported(refusal, Some(Place { line, .. })) => {
                write!(out, "{refusal} (line {line})")
            }
            GiveUp::NeverHolds(assumption) => {
                write!(out, "the run-time guard could never pass: it needs that {assumption}")
            }
            GiveUp::NoGain(why) => write!(out, "no gain expected: {why}"),
            GiveUp::Budget(phase) => {
                write!(out, "{phase} spent its isl budget (see -lory-isl-budget)")
            }
            GiveUp::Limit(limit) => write!(out, "too large: {limit}"),
            GiveUp::TooMany(measure, limit) => {
                let (option, unit) = measure.words();
                write!(out, "too large: more than {limit} {unit} (see -{option})")
            }
            GiveUp::SwitchedOff(way) => write!(out, "switched off by {way}"),
            GiveUp::Bisected => out.write_str("it is past -lory-region-limit"),
            GiveUp::Rejected(why) => {
                write!(out, "internal error: the checker refused a plan: {why}")
            }
            GiveUp::Bug(what) => write!(out, "internal error: {what}"),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Refusal::FunctionAttribute(name) => &format!("the function is marked {name}"),
            Refusal::Target => {
                "the target is a device, or too small a processor for 64-bit counters"
            }
            Refusal::ExcessPrecision => {
                "x87 arithmetic rounds differently in different code (use -msse2)"
            }
            Refusal::Contraction => {
                "LLVM may fuse a product with a sum in some iterations only, so no new code has the same bits"
            }
            Refusal::ContractionAtLinkTime => {
                "which products LLVM fuses with sums is settled only by link-time optimization"
            }
            Refusal::Pragma => "a loop has its own #pragma or is already vectorized",
            Refusal::IrregularControl => {
                "the control flow is irreducible or uses indirect jumps or exceptions"
            }
            Refusal::SeveralExits => "the loop leaves to more than one place",
            Refusal::DataDependentExit => "a loop's bound is not affine: its exit depends on data",
            Refusal::DataDependentLoop => "a branch that depends on data contains a loop",
            Refusal::DataDependentFailure => "a check that depends on data can abort or throw",
            Refusal::VolatileOrAtomic => "a memory access is volatile or atomic",
            Refusal::Call(name) => &format!("the call to {name} may have side effects"),
            Refusal::Instruction => "an instruction has effects or a type that cannot be modelled",
            Refusal::VariantBase => "an array's base pointer changes inside the nest",
            Refusal::NonAffineAccess => "a subscript is not affine (see -polly-allow-nonaffine)",
            Refusal::UnboundedAccess(array) => &format!(
                "a non-affine subscript of {array} has no known bounds, so overlap cannot be tested"
            ),
            Refusal::UnboundedCall(name) => &format!(
                "the call to {name} may touch any part of an array, so overlap cannot be tested"
            ),
            Refusal::UnsafeHoist => {
                "a size or address is loaded from memory that cannot be read ahead of the nest"
            }
            Refusal::NotKnownReadable(what) => &format!(
                "the nest may stop short of its bounds, and {what} is not known to be readable up to them"
            ),
            Refusal::Errno => "the nest uses errno itself, and calls a function that sets it",
            Refusal::NoLibrary(name) => &format!(
                "the new code needs the C library, and this build has no {name} of that library"
            ),
            Refusal::NoScratch => {
                "the new code needs scratch memory, which a freestanding build, a kernel and WebAssembly lack"
            }
            Refusal::EndlessLoop => "a loop has no exit",
        };
        out.write_str(text)
    }
}
