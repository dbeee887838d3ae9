//! Builds and runs the user's program by the user's own commands.

use crate::flags::{self, Options};
use crate::layout;
use crate::process::output;
use crate::records::{self, Log};
use anyhow::{Context, Result, bail, ensure};
use fs_err as fs;
use lory_records::Nest;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

/// The option under which the plugin changes nothing.
pub const WITHOUT_LORY: &str = "-polly=false";

/// The variables that builds take their compilers from, unless the user has set them.
const STAND_INS: [(&str, &str); 4] =
    [("CC", "lory cc"), ("CXX", "lory c++"), ("FC", "lory fortran"), ("RUSTC_WRAPPER", "lory")];

#[derive(clap::Args)]
pub struct Project {
    /// The shell command that runs the program
    #[arg(long, value_name = "COMMAND")]
    run: String,
    /// How often to run each build
    #[arg(long, default_value = "5")]
    runs: NonZero<usize>,
    /// A file that the program writes, to compare beside its standard output
    #[arg(long, value_name = "FILE")]
    compare: Vec<PathBuf>,
    /// The command that compiles the program anew, such as `make -B`
    #[arg(last = true, required = true)]
    build: Vec<OsString>,
}

/// What a run wrote: its standard output, then each file that is compared.
pub struct Results(Vec<Vec<u8>>);

impl Project {
    /// Builds with these options after the user's own. Returns the nests that the plugin saw.
    pub fn build(&self, more: &[&str]) -> Result<Vec<Nest>> {
        let (log, mut options) = (Log::new()?, Options::from_environment());
        options.0.extend(more.iter().map(ToString::to_string).chain([log.option("lory-record")]));
        let mut command = Command::new(&self.build[0]);
        command.args(&self.build[1..]).env(Options::VARIABLE, options.text());
        let path = std::env::var_os("PATH").unwrap_or_default();
        let own = std::env::current_exe()?.with_file_name("");
        command.env(
            "PATH",
            std::env::join_paths([own].into_iter().chain(std::env::split_paths(&path)))?,
        );
        command.envs(STAND_INS.into_iter().filter(|(name, _)| std::env::var_os(name).is_none()));
        // A build that names clang or flang itself gets the plugin from the driver's own hook, and
        // the line tables that give nests their places.
        // The hook is split at spaces, which the log's folder does not have.
        let plugin = log.beside("liblory.so");
        fs::os::unix::fs::symlink(layout::plugin()?, &plugin)?;
        let edits = format!("#^{} ^-gline-tables-only", flags::for_compiler(&plugin));
        command.envs(flags::DRIVER_HOOKS.map(|hook| (hook, &edits)));
        command
            .env("CCACHE_DISABLE", "1")
            .env("DISTCC_HOSTS", "localhost")
            .env("CARGO_CACHE_RUSTC_INFO", "0");
        output(&mut command, "the build")?;
        ensure!(
            log.exists(),
            "the build compiled no loop with LLVM 22 at -O2 or -O3; \
             it must compile anew each time, as `make -B` does, and with $CC or clang-22; \
             ThinLTO needs $CC"
        );
        let mut nests = log.take()?;
        records::tidy(&mut nests);
        Ok(nests)
    }

    fn run_once(&self) -> Result<(f64, Results)> {
        let start = Instant::now();
        let stdout = output(Command::new("sh").args(["-c", &self.run]), "the program")?.stdout;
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
            self.build(&[WITHOUT_LORY])?.iter().all(|nest| nest.changes.is_none()),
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
        for _ in 0..self.runs.get() {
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
