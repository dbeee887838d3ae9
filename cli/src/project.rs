//! Builds and runs the user's program by the user's own commands.

use crate::builds;
use crate::process::output;
use anyhow::Result;
use lory_records::Nest;
use std::ffi::OsString;
use std::num::NonZero;
use std::process::Command;

/// The option under which the plugin changes nothing.
pub const WITHOUT_LORY: &str = "-polly=false";

#[derive(clap::Args)]
pub struct Project {
    /// The shell command that runs the program
    #[arg(long, value_name = "COMMAND")]
    run: String,
    /// How often to run each build
    #[arg(long, default_value = "5")]
    runs: NonZero<usize>,
    /// The command that compiles the program anew, such as `make -B`
    #[arg(last = true, required = true)]
    build: Vec<OsString>,
}

impl Project {
    /// Builds with these options after the user's own. Returns the nests that the plugin saw.
    pub fn build(&self, more: &[&str]) -> Result<Vec<Nest>> {
        let mut command = Command::new(&self.build[0]);
        command.args(&self.build[1..]);
        builds::nests(command, more)
    }

    pub fn runs(&self) -> usize {
        self.runs.get()
    }

    /// Runs the last build once, as `prepare` has it. Returns its standard output.
    pub fn run_with(&self, prepare: impl FnOnce(&mut Command)) -> Result<Vec<u8>> {
        let mut command = Command::new("sh");
        prepare(command.args(["-c", &self.run]));
        Ok(output(&mut command, "the program")?.stdout)
    }
}
