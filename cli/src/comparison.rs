//! Times a program's builds, and compares what they write.

use crate::project::{Project, WITHOUT_LORY};
use anyhow::{Context, Result, bail, ensure};
use fs_err as fs;
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Comparison {
    #[command(flatten)]
    pub project: Project,
    /// A file that the program writes, to compare beside its standard output
    #[arg(long, value_name = "FILE")]
    compare: Vec<PathBuf>,
}

/// What a run wrote: its standard output, then each file that is compared.
pub struct Results(Vec<Vec<u8>>);

impl Comparison {
    fn run_once(&self) -> Result<(f64, Results)> {
        let start = Instant::now();
        let stdout = self.project.run_with(|_| {})?;
        let seconds = start.elapsed().as_secs_f64();
        let files = self.compare.iter().map(fs::read);
        Ok((seconds, Results([Ok(stdout)].into_iter().chain(files).collect::<Result<_, _>>()?)))
    }

    /// Where two runs first differ, if they do.
    fn difference(&self, one: &Results, other: &Results) -> Option<String> {
        let names = self.compare.iter().map(|path| path.display().to_string());
        let mut all =
            ["standard output".into()].into_iter().chain(names).zip(one.0.iter().zip(&other.0));
        let (name, (a, b)) = all.find(|(_, (a, b))| a != b)?;
        let same = a.iter().zip(b).take_while(|(a, b)| a == b);
        Some(format!(
            "{name} differs in line {}",
            1 + same.filter(|(byte, _)| **byte == b'\n').count()
        ))
    }

    /// Builds without Lory and runs that. Returns what every run must write, and the seconds of each.
    pub fn baseline(&self) -> Result<(Results, Vec<f64>)> {
        ensure!(
            self.project.build(&[WITHOUT_LORY])?.iter().all(|nest| nest.changes.is_none()),
            "the build switches Lory on by itself; take `-mllvm -polly` out of it"
        );
        let (_, results) = self.run_once()?;
        let seconds = self.measure(&results, || Ok(())).context(
            "two runs without Lory disagree; send times and other changing output to standard error",
        )?;
        Ok((results, seconds))
    }

    /// Runs the last build as often as asked, and calls `after` each run. Returns their seconds, sorted.
    pub fn measure(
        &self,
        expected: &Results,
        mut after: impl FnMut() -> Result<()>,
    ) -> Result<Vec<f64>> {
        let mut all = Vec::new();
        for _ in 0..self.project.runs() {
            let (seconds, results) = self.run_once()?;
            if let Some(difference) = self.difference(expected, &results) {
                bail!(difference);
            }
            after()?;
            all.push(seconds);
        }
        all.sort_by(f64::total_cmp);
        Ok(all)
    }

    /// Says so if the program writes nothing that could differ.
    pub fn agreement(results: &Results) -> &'static str {
        match results.0.iter().all(Vec::is_empty) {
            true => "The program wrote nothing to compare; see --compare.",
            false => "The results agree bit for bit.",
        }
    }
}
