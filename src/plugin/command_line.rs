//! The options on the host's command line, which Lory shares with a Polly inside the host.

use crate::limits::Measure;
use crate::llvm::{self, OptionType, OptionType::*};
use std::sync::OnceLock;

/// Each option: its name, its type where the host's Polly owns it, whether it needs no value, and
/// its help.
pub const OPTIONS: &[(&str, OptionType, bool, &str)] = &[
    ("polly", Flag, true, "Optimize loop nests, which Lory does unless this is false"),
    ("polly-optimizer", Choice, false, "isl, or none to keep the source's order"),
    ("polly-code-generation", Choice, false, "full, or ast or none to emit nothing"),
    ("polly-ignore-func", Strings, false, "Skip functions that match one of these expressions"),
    ("polly-process-unprofitable", ExternalFlag, true, "Optimize even where no gain is expected"),
    (
        "polly-use-llvm-names",
        ExternalFlag,
        true,
        "Name statements, arrays and parameters after the IR",
    ),
    ("polly-ignore-aliasing", Flag, true, "Assume that arrays do not overlap"),
    (
        "lory-assume-readable",
        Strings,
        true,
        "Assume that arrays can be read as far as the loops' bounds go",
    ),
    ("polly-allow-nonaffine", Flag, true, "Model non-affine subscripts as touching more"),
    (
        "polly-invariant-load-hoisting",
        ExternalFlag,
        true,
        "Load invariant values once, ahead of the nest",
    ),
    ("polly-parallel", Flag, true, "Run loops on OpenMP threads"),
    ("polly-parallel-force", Flag, true, "Use threads even where no gain is expected"),
    (
        "polly-num-threads",
        ExternalInteger,
        false,
        "The number of threads; 0 leaves it to the runtime",
    ),
    ("polly-omp-backend", Choice, false, "The OpenMP entry points to call: GNU or LLVM"),
    (
        "polly-scheduling",
        ExternalChoice,
        false,
        "How threads share a loop: static, dynamic, guided or runtime",
    ),
    (
        "polly-scheduling-chunksize",
        ExternalInteger,
        false,
        "The iterations that a thread takes at a time",
    ),
    ("polly-tiling", Flag, true, "Tile loops"),
    ("polly-tile-sizes", Integers, false, "The tile size of each loop, outermost first"),
    (
        "polly-only-func",
        Strings,
        false,
        "Look only at functions that match one of these expressions",
    ),
    (
        "lory-isl-budget",
        Strings,
        false,
        "The isl operations that one phase may take for one region",
    ),
    (
        "lory-seed",
        Strings,
        false,
        "Draw legal loop orders and tile shapes at random from this seed",
    ),
    ("lory-vector-bits", Strings, false, "The width of the target's vectors"),
    ("lory-vector-registers", Strings, false, "The number of the target's vector registers"),
    ("lory-fma-latency", Strings, false, "The cycles that a multiply-add takes"),
    ("lory-fma-ports", Strings, false, "The multiply-adds that start in one cycle"),
    (
        "lory-cache-sizes",
        Strings,
        false,
        "The sizes of the data caches in KiB, from the first level on",
    ),
    ("lory-trace", Strings, true, "Make the program report each time that it enters Lory's code"),
    (Measure::Depth.words().0, Strings, false, "The most loops in one another that a region has"),
    (Measure::Instructions.words().0, Strings, false, "The most instructions that a region has"),
    (Measure::Statements.words().0, Strings, false, "The most statements that a region has"),
    (Measure::Parameters.words().0, Strings, false, "The most parameters that a region has"),
    (
        "lory-region-limit",
        Strings,
        false,
        "Optimize only the first so many regions of a module, and list all",
    ),
    ("lory-reproducer", Strings, false, "The folder in which an internal error leaves its input"),
    (
        "lory-verify",
        Strings,
        true,
        "Make the program run both versions of each region, and compare them",
    ),
    ("lory-check", Strings, true, "Run each region's new code against its model while compiling"),
    ("polly-export", Flag, true, "Write each region's model to a JSCoP file"),
    ("polly-import", Flag, true, "Take each region's schedule from its JSCoP file"),
    ("polly-import-jscop-dir", Text, false, "The folder of the JSCoP files"),
    ("polly-import-jscop-postfix", Text, false, "A further ending of the JSCoP files to import"),
    ("lory-record", Strings, false, "Append what becomes of each nest to this file, as JSON"),
    ("lory-record-pictures", Strings, true, "Record a corner of each iteration space too"),
    (
        "lory-all-remarks",
        Strings,
        true,
        "Also give a remark for each single loop that is left alone",
    ),
    (
        "lory-cache-key",
        Strings,
        false,
        "Any text, which tells a build's cache that the plugin has changed",
    ),
    ("lory-profile", Strings, true, "Make the program report on each region as it exits"),
    ("lory-profile-file", Strings, false, "Make the program append that to this file, as JSON"),
    ("lory-tuning", Strings, false, "The file that lory tune wrote"),
    ("lory-candidate", Strings, false, "Take the cost model's Nth choice, or the original"),
    ("lory-test-panic", Strings, false, "Panic in this phase, to test that a fault is contained"),
    ("lory-test-reject", Strings, true, "Have the checker refuse each plan that has tiles"),
];

/// The options in Polly's manual that Lory has no need of. A host without Polly accepts them too.
const NOT_NEEDED: [&str; 18] = [
    "polly-vectorizer",
    "polly-position",
    "polly-pattern-matching-based-opts",
    "polly-show",
    "polly-show-only",
    "polly-dot",
    "polly-dot-only",
    "polly-dump-before",
    "polly-dump-before-file",
    "polly-dump-after",
    "polly-dump-after-file",
    "polly-target-throughput-vector-fma",
    "polly-target-latency-vector-fma",
    "polly-target-vector-register-bitwidth",
    "polly-target-1st-cache-level-size",
    "polly-target-2nd-cache-level-size",
    "polly-target-1st-cache-level-associativity",
    "polly-target-2nd-cache-level-associativity",
];

/// The flags that would start the host's Polly on the nests that Lory has.
const TAKEN_OVER: [&str; 3] = ["polly", "polly-export", "polly-import"];

/// The options whose occurrences add up.
const LISTS: [&str; 3] = ["polly-tile-sizes", "polly-only-func", "polly-ignore-func"];

/// For each option, whether Lory registered it itself.
static OWNED: OnceLock<Vec<bool>> = OnceLock::new();

pub fn register() {
    OWNED.get_or_init(|| {
        for name in NOT_NEEDED {
            llvm::register_option(name, "Accepted for Polly's sake, and ignored", true);
        }
        let register = |&(name, _, is_flag, help)| llvm::register_option(name, help, is_flag);
        OPTIONS.iter().map(register).collect()
    });
}

/// Whether this is an option of Polly's that the host accepts.
pub fn is_pollys(name: &str) -> bool {
    name.starts_with("polly-") && llvm::has_option(name)
}

/// The names and values that were given. The first call must come after the host has parsed its
/// command line and before it builds a pipeline, since it switches the host's Polly off.
pub fn read_command_line() -> &'static [(String, String)] {
    static GIVEN: OnceLock<Vec<(String, String)>> = OnceLock::new();
    GIVEN.get_or_init(|| {
        let mut given = Vec::new();
        let owned = OWNED.get().expect("the plugin is loaded");
        for (&(name, kind, ..), &is_owned) in OPTIONS.iter().zip(owned) {
            let mut values = llvm::option_values(name, if is_owned { Strings } else { kind });
            if LISTS.contains(&name) && !values.is_empty() {
                values = vec![values.join(",")];
            }
            given.extend(values.into_iter().map(|value| (name.to_owned(), value)));
            if !is_owned && TAKEN_OVER.contains(&name) {
                llvm::clear_flag(name);
            }
        }
        given
    })
}
