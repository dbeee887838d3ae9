//! `lory tune`: builds the program once for each candidate, and keeps the fastest for each region.

use crate::comparison::{Comparison, Results};
use crate::records::Log;
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use lory_records::{Nest, Profile, Tuned, Tuning, TuningVersion};
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

/// The cost model's runners-up, its best plans for a somewhat different machine, and no change.
const CANDIDATES: [&str; 9] = [
    "-lory-candidate=2",
    "-lory-candidate=3",
    "-lory-cache-sizes=16,128,2048",
    "-lory-cache-sizes=64,2048,16384",
    "-lory-vector-registers=12",
    "-lory-vector-bits=256",
    "-lory-fma-latency=8",
    "-polly-tiling=false",
    "-lory-candidate=original",
];
/// A candidate must take at most this part of the default's time.
const MARGIN: f64 = 0.95;
/// A region that takes less is too quick to judge.
const MIN_MICROSECONDS: i64 = 1000;
/// The option that sets an earlier tuning aside.
const UNTUNED: &str = "-lory-tuning=";

#[derive(clap::Args)]
pub struct Request {
    /// Where to save the choices
    #[arg(short, long, default_value = "lory-tuning.json")]
    output: PathBuf,
    #[command(flatten)]
    comparison: Comparison,
}

/// For each function and fingerprint, the microseconds of its fastest run, and its entry.
type Times = BTreeMap<(String, String), (i64, Tuned)>;

/// What tells one plan for a region from another.
fn plans(nests: &[Nest]) -> impl Iterator<Item = String> {
    let regions = nests.iter().flat_map(|nest| &nest.regions);
    regions.map(|region| format!("{} {:?} {}", region.fingerprint, region.guard, region.loops))
}

struct Search<'a> {
    comparison: &'a Comparison,
    expected: Results,
    tried: HashSet<String>,
}

impl Search<'_> {
    /// Builds with some options, and times each region unless no plan is new.
    fn times(&mut self, options: &str) -> Result<Option<Times>> {
        let log = Log::new()?;
        let nests =
            self.comparison.project.build(&[UNTUNED, &log.option("lory-profile-file"), options])?;
        if plans(&nests).filter(|plan| self.tried.insert(plan.clone())).count() == 0 {
            return Ok(None);
        }
        let mut fastest = Times::new();
        let after_run = || {
            let mut run = Times::new();
            for profile in log.take::<Profile>()? {
                let Profile { function, place, fingerprint, .. } = profile;
                let key = (function.clone(), fingerprint.clone());
                let entry = Tuned { function, place, fingerprint, options: options.into() };
                run.entry(key).or_insert((0, entry)).0 +=
                    profile.new_microseconds + profile.original_microseconds;
            }
            for (key, (time, entry)) in run {
                let best = &mut fastest.entry(key).or_insert((time, entry)).0;
                *best = time.min(*best);
            }
            Ok(())
        };
        let about =
            || format!("the build with '{options}' does not do what the one without Lory does");
        self.comparison.measure(&self.expected, after_run).with_context(about)?;
        Ok(Some(fastest))
    }

    /// Times every candidate, and prints what each region keeps.
    fn run(&mut self) -> Result<Tuning> {
        let mut default = self.times("")?.unwrap_or_default();
        default.retain(|_, (time, _)| *time >= MIN_MICROSECONDS);
        ensure!(
            !default.is_empty(),
            "the program spends no millisecond in a nest that Lory optimizes"
        );

        let mut best = default.clone();
        for (at, options) in CANDIDATES.into_iter().enumerate() {
            eprintln!("[{}/{}] {options}", at + 1, CANDIDATES.len());
            for (key, (time, entry)) in self.times(options)?.into_iter().flatten() {
                if default.get(&key).is_some_and(|(usual, _)| time as f64 <= MARGIN * *usual as f64)
                    && time < best[&key].0
                {
                    best.insert(key, (time, entry));
                }
            }
        }
        for (key, (time, entry)) in &best {
            let place = entry.place.as_ref().map_or(String::new(), |place| format!("{place}: "));
            let [usual, time] = [default[key].0, *time].map(|time| time as f64 / 1000.0);
            match entry.options.as_str() {
                "" => println!("{place}{}: {usual:.1} ms; the default stays", entry.function),
                options => println!(
                    "{place}{}: {usual:.1} ms, and {time:.1} ms with {options}",
                    entry.function
                ),
            }
        }
        let regions =
            best.into_values().map(|(_, entry)| entry).filter(|entry| !entry.options.is_empty());
        Ok(Tuning { version: TuningVersion::OfLoops, regions: regions.collect() })
    }
}

impl Request {
    pub fn run(&self) -> Result<()> {
        let path = std::path::absolute(&self.output)?;
        let option = format!("{UNTUNED}{}", path.display());
        eprintln!("Building and running without Lory, then with its defaults");
        let (expected, _) = self.comparison.baseline()?;
        let mut search = Search { comparison: &self.comparison, expected, tried: HashSet::new() };
        // A profiled build must not stay behind. The first failure is the one to report.
        let tuning = search.run().inspect_err(|_| _ = self.comparison.project.build(&[]))?;
        fs::write(&path, serde_json::to_string_pretty(&tuning)? + "\n")?;

        self.comparison.project.build(&[&option])?;
        self.comparison
            .measure(&search.expected, || Ok(()))
            .context("the tuned build disagrees")?;
        let word = lory_records::options::quoted(&option);
        let setting = format!("{UNTUNED}{}", shlex::try_quote(&word[UNTUNED.len()..])?);
        println!("{}\nBuild with LORY_OPTIONS={setting}", Comparison::agreement(&search.expected));
        Ok(())
    }
}
