//! `lory hot`: all nests of a program, by their measured share of its run.

mod lines;
mod rows;
mod samples;

pub use rows::{Hot, Measured};

use crate::project::{Project, WITHOUT_LORY};
use crate::records::{self, Log};
use anyhow::{Result, ensure};
use fs_err as fs;
use lines::Trace;
use rows::Row;
use std::io::Write;
use std::path::PathBuf;

/// A nest with less of the run than this is only counted, unless it has gained.
const LEAST_SHARE: f64 = 0.005;

#[derive(clap::Args)]
pub struct Request {
    /// Where to save the data, for `lory report --hot`
    #[arg(short, long, default_value = "lory-hot.json")]
    output: PathBuf,
    #[command(flatten)]
    project: Project,
}

/// The verdict, then what stands in the way and what to change.
fn details(Row { nest, measured }: &Row) -> Vec<String> {
    let cause = nest.cause.as_ref();
    let why = cause.map(|cause| match &cause.place {
        Some(place) => format!("left alone: {} ({place})", cause.text),
        None => format!("left alone: {}", cause.text),
    });
    let verdict = nest.changes.as_ref().map(|changes| format!("optimized: {changes}")).or(why);
    let advice = cause.and_then(|cause| cause.advice.as_ref()).map(|text| format!("help: {text}"));
    verdict.into_iter().chain(measured.failures.iter().cloned()).chain(advice).collect()
}

fn print(hot: &Hot, out: &mut impl Write) -> Result<()> {
    let is_shown = |row: &&Row| row.measured.share >= LEAST_SHARE || row.measured.gain.is_some();
    let (shown, others): (Vec<_>, Vec<_>) = hot.nests.iter().partition(is_shown);
    writeln!(out, "{:>6}  {:>7}  {:>16}  nest", "share", "gain", "new code ran")?;
    for row @ Row { nest, measured } in shown {
        let gain = measured.gain.map_or(String::new(), |gain| format!("{gain:.1}x"));
        let (share, runs) = (measured.percentage(), measured.runs().unwrap_or_default());
        writeln!(
            out,
            "{share:>6}  {gain:>7}  {runs:>16}  {} in {}",
            records::place(nest),
            nest.function
        )?;
        for line in details(row).iter().flat_map(|text| text.lines()) {
            writeln!(out, "{:8}{line}", "")?;
        }
    }
    let share = |rows: &[&Row]| 100.0 * rows.iter().fold(0.0, |sum, row| sum + row.measured.share);
    if !others.is_empty() {
        writeln!(out, "{:5.1}%  in {} more loops", share(&others), others.len())?;
    }
    writeln!(
        out,
        "{:5.1}%  outside all loops",
        (100.0 - share(&Vec::from_iter(&hot.nests))).max(0.0)
    )?;
    let [without, with] = hot.samples;
    let gain =
        rows::gain(without, with).map_or("too few to compare".into(), |it| format!("{it:.2}x"));
    Ok(writeln!(out, "{with} samples with Lory and {without} without it: {gain}")?)
}

impl Request {
    /// Samples the runs of the last build.
    fn traces(&self) -> Result<Vec<Trace>> {
        let mut all = Vec::new();
        for _ in 0..self.project.runs() {
            let folder = tempfile::tempdir()?;
            self.project.run_with(|command| samples::switch_on(command, folder.path()))?;
            ensure!(
                fs::read_dir(folder.path())?.next().is_some(),
                "{} was not found; on Debian, install libgoogle-perftools4",
                samples::LIBRARY
            );
            all.extend(samples::read(folder.path())?);
        }
        lines::traces(&all)
    }

    pub fn run(&self) -> Result<()> {
        eprintln!("Building and sampling without Lory");
        self.project.build(&[WITHOUT_LORY])?;
        let without = self.traces()?;
        eprintln!("Building and running with counters");
        let log = Log::new()?;
        self.project.build(&[&log.option("lory-profile-file")])?;
        // A profiled build must not stay behind, whatever becomes of its run.
        let counted = self.project.run_with(|_| {});
        eprintln!("Building and sampling with Lory");
        let nests = self.project.build(&["-lory-record-pictures"])?;
        counted?;
        let with = self.traces()?;
        ensure!(
            with.iter().any(|(count, lines)| *count > 0 && !lines.is_empty()),
            "no sample fell on a line of source; the program must run for some tenths of a second, end by \
             returning or with exit, and be neither stripped nor linked statically"
        );
        let hot = Hot::new(nests, [&without, &with], &log.take()?);
        let printed = print(&hot, &mut std::io::stdout());
        fs::write(&self.output, serde_json::to_string_pretty(&hot)? + "\n")?;
        printed?;
        let file = self.output.to_string_lossy();
        eprintln!("For a page, run: lory report --hot {}", shlex::try_quote(&file)?);
        Ok(())
    }
}
