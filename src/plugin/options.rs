//! The options, from `LORY_OPTIONS` and then the host's command line, frozen into one value.

use super::command_line::{is_pollys, read_command_line};
use super::tuning;
use crate::codegen::{Backend, Scheduling, Team};
use crate::limits::{Limits, Measure};
use crate::schedule::{Seed, Settings};
use lory_records::{Tuned, Tuning, options};
use std::path::PathBuf;

/// A larger chunk could overflow in the runtime, and is no more use.
const MAX_CHUNK: u64 = 1 << 20;

/// Whether `lory` writes and reads JSCoP files, and where all stages find them.
#[derive(Clone, Default)]
pub struct JscopFiles {
    pub exports: bool,
    pub imports: bool,
    pub folder: PathBuf,
    pub postfix: String,
}

/// The value of every option.
#[derive(Clone)]
pub struct Options {
    pub is_on: bool,
    /// Whether `lory` looks for a new schedule, and whether it emits code.
    pub reschedules: bool,
    pub emits: bool,
    pub settings: Settings,
    pub use_llvm_names: bool,
    pub ignore_aliasing: bool,
    pub is_all_readable: bool,
    pub allow_nonaffine: bool,
    /// `None` hoists just the loads in addresses, bounds and conditions.
    pub hoist_loads: Option<bool>,
    pub team: Team,
    pub only_functions: Vec<regex_lite::Regex>,
    pub ignored_functions: Vec<regex_lite::Regex>,
    pub isl_budget: Option<u64>,
    pub limits: Limits,
    pub region_limit: Option<u64>,
    pub reproducers: Option<PathBuf>,
    pub jscop: JscopFiles,
    pub record: Option<PathBuf>,
    pub pictures: bool,
    /// Whether a single loop that is left alone gets a remark too.
    pub remarks_on_all: bool,
    pub profile: bool,
    pub profile_file: Option<String>,
    tuning_file: Option<String>,
    pub tuning: Tuning,
    /// Whether the original is the candidate that runs.
    pub keeps_original: bool,
    pub verify: bool,
    pub check: bool,
    pub trace: bool,
    pub panic_in: Option<String>,
    pub rejects_tiles: bool,
    /// The settings as `LORY_OPTIONS` would have them.
    pub text: String,
}

/// The settings in an environment string, such as `-a -b=1`.
fn words(text: &str) -> impl Iterator<Item = (String, String)> {
    let owned = |(name, value): (&str, &str)| (name.into(), value.into());
    options::split(text).into_iter().map(move |word| owned(options::setting(&word)))
}

impl Options {
    /// The options in force, or a one-line complaint.
    pub fn current() -> Result<Options, String> {
        let environment = std::env::var(options::VARIABLE).unwrap_or_default();
        Options::parse(words(&environment).chain(read_command_line().iter().cloned()))
    }

    /// Whether the options let Lory look at this function.
    pub fn selects(&self, function: &str) -> bool {
        let any = |all: &[regex_lite::Regex]| all.iter().any(|pattern| pattern.is_match(function));
        (self.only_functions.is_empty() || any(&self.only_functions))
            && !any(&self.ignored_functions)
    }

    /// These options, for a nest that the source forces on Lory, or vouches for.
    pub fn marked(&self, is_forced: bool, is_readable: bool) -> Options {
        let mut marked = self.clone();
        marked.settings.process_unprofitable |= is_forced;
        marked.is_all_readable |= is_readable;
        marked
    }

    /// These options, for a target that can have no threads.
    pub fn serial(&self) -> Options {
        let mut serial = self.clone();
        serial.settings.parallel = false;
        serial
    }

    fn parse(settings: impl Iterator<Item = (String, String)>) -> Result<Options, String> {
        let mut options = Options {
            is_on: true,
            isl_budget: None,
            reschedules: true,
            emits: true,
            settings: Settings { tiling: true, ..Settings::default() },
            use_llvm_names: true,
            ignore_aliasing: false,
            is_all_readable: false,
            allow_nonaffine: true,
            hoist_loads: None,
            team: Team::default(),
            only_functions: Vec::new(),
            ignored_functions: Vec::new(),
            limits: Limits::default(),
            region_limit: None,
            reproducers: None,
            jscop: JscopFiles::default(),
            record: None,
            pictures: false,
            remarks_on_all: false,
            profile: false,
            profile_file: None,
            tuning_file: None,
            tuning: Tuning::default(),
            keeps_original: false,
            verify: false,
            check: false,
            text: String::new(),
            trace: false,
            panic_in: None,
            rejects_tiles: false,
        };
        for (name, value) in settings {
            options.text += &format!(" {}", options::quoted(&format!("-{name}={value}")));
            options.set(&name, &value).map_err(|expected| match expected {
                Some(expected) => format!("lory: -{name} takes {expected}, not '{value}'"),
                None => format!("lory: LORY_OPTIONS has an unknown option, -{name}"),
            })?;
        }
        if options.verify && options.is_profiled() {
            return Err("lory: -lory-verify and -lory-profile exclude each other".into());
        }
        if let Some(path) = options.tuning_file.clone() {
            let about = |why| format!("lory: {path}: {why}");
            options.tuning = tuning::read(&path).map_err(about)?;
            for (at, entry) in options.tuning.regions.iter().enumerate() {
                options
                    .tuned(entry)
                    .map_err(|why| about(format!("regions[{at}].options: {why}")))?;
            }
        }
        Ok(options)
    }

    /// These options, for the region of one entry in the tuning file.
    pub fn tuned(&self, entry: &Tuned) -> Result<Options, String> {
        let mut options = self.clone();
        for (name, value) in words(&entry.options) {
            let outcome =
                if tuning::may_set(&name) { options.set(&name, &value) } else { Err(None) };
            outcome.map_err(|expected| match expected {
                Some(expected) => format!("-{name} takes {expected}, not '{value}'"),
                None => format!("-{name} cannot be set for one region"),
            })?;
        }
        Ok(options)
    }

    pub fn is_profiled(&self) -> bool {
        self.profile || self.profile_file.is_some()
    }

    /// Fails with what the option takes, or with `None` if there is no such option.
    fn set(&mut self, name: &str, value: &str) -> Result<(), Option<&'static str>> {
        let flag = || options::flag(value).ok_or(Some("true or false"));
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
        let patterns = || {
            let all: Result<Vec<_>, _> = value.split(',').map(regex_lite::Regex::new).collect();
            all.map_err(|_| Some("regular expressions"))
        };
        match name {
            "polly" => self.is_on = flag()?,
            "polly-optimizer" => {
                self.reschedules = match value {
                    "isl" => true,
                    "none" => false,
                    _ => return Err(Some("isl or none")),
                }
            }
            "polly-code-generation" => {
                self.emits = match value {
                    "full" => true,
                    "ast" | "none" => false,
                    _ => return Err(Some("full, ast or none")),
                }
            }
            "polly-process-unprofitable" => self.settings.process_unprofitable = flag()?,
            "polly-use-llvm-names" => self.use_llvm_names = flag()?,
            "polly-ignore-aliasing" => self.ignore_aliasing = flag()?,
            "lory-assume-readable" => self.is_all_readable = flag()?,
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
            "polly-only-func" => self.only_functions = patterns()?,
            "polly-ignore-func" => self.ignored_functions = patterns()?,
            "lory-isl-budget" => self.isl_budget = Some(count()?),
            "lory-vector-bits" => {
                let bits = value.parse().ok().filter(|bits| [0, 128, 256, 512].contains(bits));
                self.settings.machine.vector_bits = Some(bits.ok_or(Some("0, 128, 256 or 512"))?);
            }
            "lory-vector-registers" => self.settings.machine.vector_registers = small()?,
            "lory-fma-latency" => self.settings.machine.latency = small()?,
            "lory-fma-ports" => self.settings.machine.ports = small()?,
            "lory-cache-sizes" => self.settings.machine.caches = sizes()?,
            "lory-seed" => self.settings.seed = Seed::new(count()?),
            "lory-trace" => self.trace = flag()?,
            "lory-test-panic" => self.panic_in = Some(value.into()),
            "lory-test-reject" => self.rejects_tiles = flag()?,
            "lory-region-limit" => self.region_limit = Some(count()?),
            "lory-reproducer" => self.reproducers = Some(value.into()),
            "polly-export" => self.jscop.exports = flag()?,
            "polly-import" => self.jscop.imports = flag()?,
            "polly-import-jscop-dir" => self.jscop.folder = value.into(),
            "polly-import-jscop-postfix" => self.jscop.postfix = value.into(),
            "lory-record" => self.record = Some(value.into()),
            "lory-record-pictures" => self.pictures = flag()?,
            "lory-all-remarks" => self.remarks_on_all = flag()?,
            "lory-cache-key" => {}
            "lory-profile" => self.profile = flag()?,
            "lory-profile-file" => self.profile_file = Some(value.into()),
            "lory-tuning" => self.tuning_file = Some(value.into()).filter(|_| !value.is_empty()),
            "lory-candidate" => {
                self.keeps_original = value == "original";
                let passed_over = value.parse::<usize>().ok().and_then(|rank| rank.checked_sub(1));
                self.settings.passed_over = (passed_over.or(self.keeps_original.then_some(0)))
                    .ok_or(Some("a whole number from 1 up, or original"))?;
            }
            "lory-check" => self.check = flag()?,
            "lory-verify" => self.verify = flag()?,
            _ if is_pollys(name) => {}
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
        for (name, ..) in crate::plugin::command_line::OPTIONS {
            assert!(
                ["0", "1", "GNU", "static", "none", ""]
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
