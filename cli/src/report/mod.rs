//! `lory report`: the nests of a whole project, as one page or as JSON.

mod database;
mod page;
mod picture;
mod words;

use crate::hot::{Hot, Measured};
use crate::unit::Unit;
use crate::{builds, records};
use anyhow::{Result, bail, ensure};
use fs_err as fs;
use indicatif::{ProgressBar, ProgressStyle};
use lory_records::{Cause, Kind, Nest, Version};
use rayon::iter::{Either, ParallelBridge, ParallelIterator};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Request {
    /// compile_commands.json, or a folder with that or with Cargo.toml
    #[arg(default_value = ".")]
    database: PathBuf,
    /// Take the nests from this file of `lory hot`, and sort them by their share of the run
    #[arg(long, value_name = "FILE", conflicts_with = "database")]
    hot: Option<PathBuf>,
    /// Where to write [default: lory-report.html; with --json, standard output]
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// Write the data as JSON
    #[arg(long)]
    json: bool,
    /// How many files to compile at once [default: one for each core]
    #[arg(short, long)]
    jobs: Option<NonZero<usize>>,
}

#[derive(Serialize)]
struct Report {
    version: Version,
    files: usize,
    single_loops: usize,
    /// By their share of a run. Without one, the optimized ones by their gain, then the others by their depth.
    nests: Vec<Entry>,
    /// The commonest first.
    reasons: Vec<Reason>,
    failures: Vec<Failure>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    nest: Nest,
    source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    measured: Option<Measured>,
}

#[derive(Serialize)]
struct Reason {
    kind: String,
    advice: Option<String>,
    /// Positions in [`Report::nests`].
    nests: Vec<usize>,
}

#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
struct Failure {
    file: PathBuf,
    message: String,
}

/// Gives a nest the verdict of a build that is below `-O2`. What a higher level would do becomes the advice.
fn switch_off(nest: &mut Nest, level: &str) {
    let Some(changes) = nest.changes.take() else { return };
    (nest.verdict, nest.gain, nest.regions) = (Kind::SwitchedOff, None, Vec::new());
    nest.cause = Some(Cause {
        text: format!(
            "the build has {level}, and Lory runs only at -O2 and -O3; there it would be {changes}"
        ),
        kind: "the build has neither -O2 nor -O3".into(),
        place: None,
        advice: Some("build with -O2 or -O3, as CMake does with -DCMAKE_BUILD_TYPE=Release".into()),
    });
}

fn compile_all(units: &[Unit], jobs: usize) -> Result<(Vec<Nest>, Vec<Failure>)> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")?;
    let progress = ProgressBar::new(units.len() as u64).with_style(style);
    let modules = tempfile::tempdir()?;
    let compile = |unit: &Unit| {
        progress.set_message(unit.file.display().to_string());
        let outcome = unit.nests(true, modules.path());
        progress.inc(1);
        if progress.is_hidden() {
            eprintln!("[{}/{}] {}", progress.position(), units.len(), unit.file.display());
        }
        match outcome {
            Ok(mut nests) => {
                if let Some(level) = unit.low_level() {
                    nests.iter_mut().for_each(|nest| switch_off(nest, &level));
                }
                Either::Left(nests)
            }
            Err(why) => {
                Either::Right(Failure { file: unit.file.clone(), message: format!("{why:#}") })
            }
        }
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.min(units.len())).build()?;
    let (nests, failures): (Vec<_>, _) =
        pool.install(|| units.iter().par_bridge().partition_map(compile));
    progress.finish_and_clear();
    Ok((nests.concat(), failures))
}

impl Report {
    /// For nests that have not been measured.
    fn predicted(files: Option<usize>, mut nests: Vec<Nest>, failures: Vec<Failure>) -> Report {
        records::tidy(&mut nests);
        nests.sort_by_key(|nest| {
            let gain = (100.0 * nest.gain.unwrap_or(0.0)) as u64;
            Reverse((nest.changes.is_some(), gain, nest.verdict.is_blocked(), nest.depth))
        });
        Report::new(files, nests.into_iter().map(|nest| (nest, None)).collect(), failures)
    }

    /// A single loop is listed only if it has been seen to take time.
    fn new(
        files: Option<usize>,
        mut nests: Vec<(Nest, Option<Measured>)>,
        mut failures: Vec<Failure>,
    ) -> Report {
        failures.sort();
        let named = nests.iter().filter_map(|it| Some(&it.0.place.as_ref()?.file));
        let files = files.unwrap_or_else(|| BTreeSet::from_iter(named).len());
        let is_minor = |(nest, measured): &mut (Nest, Option<Measured>)| {
            records::is_single_loop(nest) && measured.as_ref().is_none_or(|it| it.share == 0.0)
        };
        let single_loops = nests.extract_if(.., is_minor).count();
        let mut reasons: Vec<Reason> = Vec::new();
        for (at, (nest, _)) in nests.iter().enumerate() {
            let Some(cause) = nest.cause.clone() else { continue };
            match reasons.iter_mut().find(|reason| reason.kind == cause.kind) {
                Some(reason) => reason.nests.push(at),
                None => {
                    reasons.push(Reason { kind: cause.kind, advice: cause.advice, nests: vec![at] })
                }
            }
        }
        reasons.sort_by_key(|reason| Reverse(reason.nests.len()));
        let entry = |(nest, measured)| Entry { source: records::source(&nest), nest, measured };
        let nests = nests.into_iter().map(entry).collect();
        Report { version: Version, files, single_loops, nests, reasons, failures }
    }

    fn optimized(&self) -> usize {
        self.nests.iter().filter(|entry| entry.nest.changes.is_some()).count()
    }
}

impl Request {
    fn report(&mut self) -> Result<Report> {
        if let Some(path) = &self.hot {
            let nests =
                Hot::read(path)?.nests.into_iter().map(|row| (row.nest, Some(row.measured)));
            return Ok(Report::new(None, nests.collect(), Vec::new()));
        }
        let manifest = self.database.join("Cargo.toml");
        if self.database.is_dir() {
            self.database.push("compile_commands.json");
        }
        if !self.database.exists() && manifest.is_file() {
            let nests = builds::nests_of_package(&manifest, &[], &[], &["-lory-record-pictures"])?;
            return Ok(Report::predicted(None, nests, Vec::new()));
        }
        ensure!(
            self.database.exists(),
            "there is no {}; CMake writes it with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, Meson always, and `bear -- make` for Make",
            self.database.display()
        );
        let units = database::read(&self.database)?;
        ensure!(!units.is_empty(), "{} lists no C, C++ or Fortran", self.database.display());
        let jobs = self.jobs.map_or_else(std::thread::available_parallelism, Ok)?;
        let (nests, failures) = compile_all(&units, jobs.get())?;
        let report = Report::predicted(Some(units.len()), nests, failures);
        if report.failures.len() == units.len() {
            bail!("no file compiles; for the first, {}", report.failures[0].message);
        }
        Ok(report)
    }

    pub fn run(mut self) -> Result<()> {
        let report = self.report()?;
        let text = match self.json {
            true => serde_json::to_string_pretty(&report)? + "\n",
            false => page::render(&report).into_string(),
        };
        for failure in &report.failures {
            eprintln!(
                "lory: warning: {} does not compile; the report says why",
                failure.file.display()
            );
        }
        match self.output.or((!self.json).then(|| "lory-report.html".into())) {
            None => std::io::stdout().write_all(text.as_bytes())?,
            Some(path) => {
                fs::write(&path, text)?;
                let (done, all) = (report.optimized(), report.nests.len());
                eprintln!("{done} of {all} nests optimized; see {}", path.display());
            }
        }
        Ok(())
    }
}
