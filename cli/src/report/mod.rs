//! `lory report`: the nests of a whole project, as one page or as JSON.

mod database;
mod page;
mod picture;

use crate::records;
use crate::unit::Unit;
use anyhow::{Result, bail, ensure};
use fs_err as fs;
use indicatif::{ProgressBar, ProgressStyle};
use lory_records::{Nest, Version};
use rayon::iter::{Either, ParallelBridge, ParallelIterator};
use serde::Serialize;
use std::cmp::Reverse;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Request {
    /// compile_commands.json, or its folder
    #[arg(default_value = ".")]
    database: PathBuf,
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
    /// The optimized ones by their gain, then the others by their depth.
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
            Ok(nests) => Either::Left(nests),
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
    fn new(files: usize, mut nests: Vec<Nest>, mut failures: Vec<Failure>) -> Report {
        records::tidy(&mut nests);
        failures.sort();
        let single_loops = nests.extract_if(.., |nest| records::is_single_loop(nest)).count();
        nests.sort_by_key(|nest| {
            let gain = (100.0 * nest.gain.unwrap_or(0.0)) as u64;
            Reverse((nest.changes.is_some(), gain, nest.verdict.is_blocked(), nest.depth))
        });
        let mut reasons: Vec<Reason> = Vec::new();
        for (at, nest) in nests.iter().enumerate() {
            let Some(cause) = nest.cause.clone() else { continue };
            match reasons.iter_mut().find(|reason| reason.kind == cause.kind) {
                Some(reason) => reason.nests.push(at),
                None => {
                    reasons.push(Reason { kind: cause.kind, advice: cause.advice, nests: vec![at] })
                }
            }
        }
        reasons.sort_by_key(|reason| Reverse(reason.nests.len()));
        let nests =
            nests.into_iter().map(|nest| Entry { source: records::source(&nest), nest }).collect();
        Report { version: Version, files, single_loops, nests, reasons, failures }
    }

    fn optimized(&self) -> usize {
        self.nests.iter().filter(|entry| entry.nest.changes.is_some()).count()
    }
}

impl Request {
    pub fn run(mut self) -> Result<()> {
        if self.database.is_dir() {
            self.database.push("compile_commands.json");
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
        let report = Report::new(units.len(), nests, failures);
        if report.failures.len() == units.len() {
            bail!("no file compiles; for the first, {}", report.failures[0].message);
        }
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
