//! The files that the plugin and the `lory` command exchange, as JSON. Plain data: knows neither
//! LLVM nor isl.

pub mod llvm;
pub mod options;

use serde::{Deserialize, Serialize};
use std::fmt;

/// The text of a file that a user may have saved with a byte-order mark, or as UTF-16.
pub fn decoded(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The version of all these formats but the tuning file. It reads and writes as a number, and refuses any other.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> u32 {
        1
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(number: u32) -> Result<Version, String> {
        let known = u32::from(Version);
        let complaint = || format!("this Lory reads version {known}, not {number}");
        (number == known).then_some(Version).ok_or_else(complaint)
    }
}

/// The versions of the tuning file. They differ in what a fingerprint is a hash of.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum TuningVersion {
    /// Lory's model of a region, which changes when Lory does.
    OfModels = 1,
    /// The IR of the region's first loop.
    #[default]
    OfLoops = 2,
}

impl From<TuningVersion> for u32 {
    fn from(version: TuningVersion) -> u32 {
        version as u32
    }
}

impl TryFrom<u32> for TuningVersion {
    type Error = String;

    fn try_from(number: u32) -> Result<TuningVersion, String> {
        match number {
            1 => Ok(TuningVersion::OfModels),
            2 => Ok(TuningVersion::OfLoops),
            _ => Err(format!("this Lory reads versions 1 and 2, not {number}")),
        }
    }
}

/// A place in the user's source. The column counts bytes from 1, and is 0 if it is not known.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

/// What became of one nest: a line of the file that `-lory-record` names.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Nest {
    pub version: Version,
    pub function: String,
    pub place: Option<Place>,
    /// The folder that its places are relative to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    pub last_line: Option<u32>,
    pub depth: usize,
    pub verdict: Kind,
    /// What was done, if anything.
    pub changes: Option<String>,
    /// The cost model's estimate of the speed-up on one thread.
    pub gain: Option<f64>,
    /// Why it was left alone, or else why only its inner loops were taken.
    pub cause: Option<Cause>,
    pub regions: Vec<Region>,
}

/// The kind of a verdict, which is also the name of its remark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Optimized,
    Unsupported,
    GuardNeverHolds,
    NoGain,
    SwitchedOff,
    Limit,
    InternalError,
}

impl Kind {
    /// Whether something kept Lory from a nest that it might have wanted.
    pub fn is_blocked(self) -> bool {
        !matches!(self, Kind::Optimized | Kind::NoGain | Kind::SwitchedOff)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub text: String,
    /// The same without names, for grouping.
    pub kind: String,
    pub place: Option<Place>,
    pub advice: Option<String>,
}

/// A part of a function that got new code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    /// Stays the same while the loops do.
    pub fingerprint: String,
    /// Where its first loop is, as its profile has it.
    #[serde(default)]
    pub place: Option<Place>,
    /// The new loops as C-like text.
    pub loops: String,
    /// The statements that `loops` calls, each with the source's counters as parameters.
    pub statements: Vec<String>,
    /// Each completes "the new code runs if ...".
    pub guard: Vec<String>,
    pub picture: Option<Picture>,
}

/// The first iterations of two loops, one directly inside the other, counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// The outer counter, and the inner.
    pub counters: [String; 2],
    pub points: Vec<[i64; 2]>,
    /// From an iteration that computes a value to one that uses it.
    pub dependences: Vec<[[i64; 2]; 2]>,
    pub tiles: Vec<Tiles>,
}

/// Tiles that hold `size` values of the counters weighted by `direction`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tiles {
    pub direction: [i64; 2],
    /// The direction in the counters' names.
    pub along: String,
    pub size: i64,
}

/// What one run of a program spent in one region: a line of the file that `-lory-profile-file` names.
#[derive(Serialize, Deserialize)]
pub struct Profile<Count = i64> {
    pub version: Version,
    /// The function's symbol.
    pub function: String,
    pub place: Option<Place>,
    pub fingerprint: String,
    pub new_runs: Count,
    pub new_microseconds: Count,
    pub original_runs: Count,
    pub original_microseconds: Count,
    /// Each thing that the guard needs, and how often it was the one that failed.
    pub failures: Vec<(String, Count)>,
    /// The loops that decide whether the nest is large enough.
    #[serde(default = "Vec::new")]
    pub sizes: Vec<Size<Count>>,
}

/// The need of a guard that the lengths of the loops decide.
pub const IS_LARGE: &str = "the nest is large enough to gain";

/// How long a loop was when a nest was last too small, and how long it has to be.
#[derive(Clone, Serialize, Deserialize)]
pub struct Size<Count = i64> {
    pub counter: String,
    pub iterations: Count,
    /// With the other loops as long as may be, and with none of them longer.
    pub needed: [Option<i64>; 2],
}

impl<Count: fmt::Display> fmt::Display for Size<Count> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the loop over {} had {} iterations", self.counter, self.iterations)?;
        match self.needed {
            [Some(least), Some(even)] if least < even => {
                write!(out, "; it needs {even}, or {least} if the others are long")
            }
            [_, Some(least)] | [Some(least), _] => write!(out, "; it needs {least}"),
            [None, None] => Ok(()),
        }
    }
}

/// The file that `lory tune` writes and `-lory-tuning` reads.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub version: TuningVersion,
    pub regions: Vec<Tuned>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuned {
    /// The function's symbol.
    pub function: String,
    pub place: Option<Place>,
    pub fingerprint: String,
    /// The options for this region alone.
    pub options: String,
}
