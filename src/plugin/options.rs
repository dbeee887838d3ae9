//! The options, from `LORY_OPTIONS` and then the host's command line, frozen into one value.

use crate::codegen::{Backend, Scheduling, Team};
use crate::llvm::{self, OptionType, OptionType::*};
use crate::optimize::Settings;
use crate::report::{Limits, Measure};
use std::path::PathBuf;
use std::sync::OnceLock;

/// Each option: its name, its type where the host's Polly owns it, whether it needs no value, and
/// its help.
const OPTIONS: [(&str, OptionType, bool, &str); 30] = [
    ("polly-process-unprofitable", ExternalFlag, true, "Optimize even where no gain is expected"),
    (
        "polly-use-llvm-names",
        ExternalFlag,
        true,
        "Name statements, arrays and parameters after the IR",
    ),
    ("polly-ignore-aliasing", Flag, true, "Assume that arrays do not overlap"),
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
    ("lory-test-panic", Strings, false, "Panic in this phase, to test that a fault is contained"),
];

/// A larger chunk could overflow in the runtime, and is no more use.
const MAX_CHUNK: u64 = 1 << 20;

/// For each option, whether Lory registered it itself.
static OWNED: OnceLock<[bool; OPTIONS.len()]> = OnceLock::new();

/// The value of every option.
pub struct Options {
    pub settings: Settings,
    pub use_llvm_names: bool,
    pub ignore_aliasing: bool,
    pub allow_nonaffine: bool,
    /// `None` hoists just the loads in addresses, bounds and conditions.
    pub hoist_loads: Option<bool>,
    pub team: Team,
    pub only_functions: Vec<regex_lite::Regex>,
    pub isl_budget: u64,
    pub limits: Limits,
    pub region_limit: Option<u64>,
    pub reproducers: Option<PathBuf>,
    pub verify: bool,
    pub trace: bool,
    pub panic_in: Option<String>,
    /// The settings as `LORY_OPTIONS` would have them.
    pub text: String,
}

pub fn register() {
    OWNED.get_or_init(|| {
        OPTIONS.map(|(name, _, is_flag, help)| llvm::register_option(name, help, is_flag))
    });
}

/// The settings in an environment string, such as `-a -b=1`.
fn words(text: &str) -> impl Iterator<Item = (String, String)> {
    text.split_whitespace()
        .map(|word| word.split_once('=').unwrap_or((word, "")))
        .map(|(name, value)| (name.trim_start_matches('-').into(), value.into()))
}

impl Options {
    /// The options in force, or a one-line complaint.
    pub fn current() -> Result<Options, String> {
        let environment = std::env::var("LORY_OPTIONS").unwrap_or_default();
        let given = OPTIONS.iter().zip(OWNED.get().expect("the plugin is loaded")).flat_map(
            |(&(name, kind, ..), &is_owned)| {
                let values = llvm::option_values(name, if is_owned { Strings } else { kind });
                let is_list =
                    matches!(name, "polly-tile-sizes" | "polly-only-func") && !values.is_empty();
                if is_list { vec![values.join(",")] } else { values }
                    .into_iter()
                    .map(move |value| (name.to_owned(), value))
            },
        );
        Options::parse(words(&environment).chain(given))
    }

    fn parse(settings: impl Iterator<Item = (String, String)>) -> Result<Options, String> {
        let mut options = Options {
            settings: Settings { tiling: true, ..Settings::default() },
            use_llvm_names: true,
            ignore_aliasing: false,
            allow_nonaffine: true,
            hoist_loads: None,
            team: Team::default(),
            only_functions: Vec::new(),
            isl_budget: 2_000_000,
            limits: Limits::default(),
            region_limit: None,
            reproducers: None,
            verify: false,
            text: String::new(),
            trace: false,
            panic_in: None,
        };
        for (name, value) in settings {
            options.text += &format!(" -{name}={value}");
            options.set(&name, &value).map_err(|expected| match expected {
                Some(expected) => format!("lory: -{name} takes {expected}, not '{value}'"),
                None => format!("lory: LORY_OPTIONS has an unknown option, -{name}"),
            })?;
        }
        Ok(options)
    }

    /// Fails with what the option takes, or with `None` if there is no such option.
    fn set(&mut self, name: &str, value: &str) -> Result<(), Option<&'static str>> {
        let flag = || match value {
            "" | "1" | "true" | "TRUE" | "True" => Ok(true),
            "0" | "false" | "FALSE" | "False" => Ok(false),
            _ => Err(Some("true or false")),
        };
        let count = || value.parse::<u64>().map_err(|_| Some("a whole number from 0 up"));
        let small = || {
            value
                .parse()
                .ok()
                .filter(|number| (1..=64).contains(number))
                .map(Some)
                .ok_or(Some("a number from 1 to 64"))
        };
        let sizes = || {
            let size = |text: &str| text.parse().ok().filter(|size| (1..=1 << 20).contains(size));
            value
                .split(',')
                .map(size)
                .collect::<Option<Vec<u32>>>()
                .ok_or(Some("sizes from 1 to 1048576, with commas between them"))
        };
        match name {
            "polly-process-unprofitable" => self.settings.process_unprofitable = flag()?,
            "polly-use-llvm-names" => self.use_llvm_names = flag()?,
            "polly-ignore-aliasing" => self.ignore_aliasing = flag()?,
            "polly-allow-nonaffine" => self.allow_nonaffine = flag()?,
            "polly-invariant-load-hoisting" => self.hoist_loads = Some(flag()?),
            "polly-parallel" => self.settings.parallel = flag()?,
            "polly-parallel-force" => self.settings.parallel_force = flag()?,
            "polly-num-threads" => self.team.threads = count()?.min(i32::MAX as u64) as u32,
            "polly-omp-backend" => {
                self.team.backend = match value {
                    "GNU" => Backend::Gnu,
                    "LLVM" => Backend::Llvm,
                    _ => return Err(Some("GNU or LLVM")),
                }
            }
            "polly-scheduling" => {
                self.team.scheduling = match value {
                    "static" => Scheduling::Static,
                    "dynamic" => Scheduling::Dynamic,
                    "guided" => Scheduling::Guided,
                    "runtime" => Scheduling::Runtime,
                    _ => return Err(Some("static, dynamic, guided or runtime")),
                }
            }
            "polly-scheduling-chunksize" => self.team.chunk = count()?.min(MAX_CHUNK) as u32,
            "polly-tiling" => self.settings.tiling = flag()?,
            "polly-tile-sizes" => {
                self.settings.tile_sizes = sizes()?.into_iter().map(i64::from).collect()
            }
            "polly-only-func" => {
                self.only_functions = value
                    .split(',')
                    .map(regex_lite::Regex::new)
                    .collect::<Result<_, _>>()
                    .map_err(|_| Some("regular expressions"))?;
            }
            "lory-isl-budget" => self.isl_budget = count()?,
            "lory-vector-bits" => {
                let bits = value.parse().ok().filter(|bits| [0, 128, 256, 512].contains(bits));
                self.settings.machine.vector_bits = Some(bits.ok_or(Some("0, 128, 256 or 512"))?);
            }
            "lory-vector-registers" => self.settings.machine.vector_registers = small()?,
            "lory-fma-latency" => self.settings.machine.latency = small()?,
            "lory-fma-ports" => self.settings.machine.ports = small()?,
            "lory-cache-sizes" => self.settings.machine.caches = sizes()?,
            "lory-seed" => self.settings.seed = count()?,
            "lory-trace" => self.trace = flag()?,
            "lory-test-panic" => self.panic_in = Some(value.into()),
            "lory-region-limit" => self.region_limit = Some(count()?),
            "lory-reproducer" => self.reproducers = Some(value.into()),
            "lory-verify" => self.verify = flag()?,
            _ => {
                let measure = Measure::ALL
                    .into_iter()
                    .find(|measure| measure.words().0 == name)
                    .ok_or(None)?;
                self.limits.0[measure as usize] = count()? as usize;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_setting_counts() {
        let options = Options::parse(words(
            "-polly-tile-sizes=4 --polly-parallel -polly-tile-sizes=8,16 -polly-tiling=0",
        ))
        .unwrap();
        assert_eq!(options.settings.tile_sizes, [8, 16]);
        assert!(options.settings.parallel && !options.settings.tiling);
    }

    #[test]
    fn every_listed_option_can_be_set() {
        for (name, ..) in OPTIONS {
            assert!(
                ["0", "1", "GNU", "static"]
                    .iter()
                    .any(|value| Options::parse(words(&format!("-{name}={value}"))).is_ok()),
                "{name}"
            );
        }
    }

    #[test]
    fn a_bad_value_is_named() {
        let complaint = Options::parse(words("-polly-num-threads=-2")).err().unwrap();
        assert_eq!(complaint, "lory: -polly-num-threads takes a whole number from 0 up, not '-2'");
    }
}
