//! The `lory` command. It runs compilers with the plugin, and knows neither LLVM nor isl.

mod builds;
mod comparison;
mod compiler;
mod doctor;
mod explain;
mod flags;
mod hot;
mod job;
mod layout;
mod process;
mod project;
mod records;
mod report;
mod rustc;
mod trial;
mod tune;
mod unit;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use compiler::Language;
use std::ffi::OsString;
use std::io::{Error, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::LazyLock;

const FURTHER_HELP: &str = "\
With cargo:
  RUSTC_WRAPPER=lory cargo build --release

Environment:
  LORY_CC, LORY_CXX, LORY_FC  The compilers, such as 'ccache clang-22' [default: the newest that fit]
  LORY_OPTIONS                The plugin's options, such as -polly-parallel for threads";

static VERSION: LazyLock<String> = LazyLock::new(|| {
    format!("{} for LLVM {}", env!("CARGO_PKG_VERSION"), lory_records::llvm::built_for())
});

/// Makes loop nests faster, with the same results bit for bit.
#[derive(Parser)]
#[command(name = "lory", version = VERSION.as_str(), after_help = FURTHER_HELP)]
struct Lory {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
struct Forwarded {
    /// The compiler's arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

#[derive(Subcommand)]
enum Action {
    /// Stand in for the C compiler
    Cc(Forwarded),
    /// Stand in for the C++ compiler
    #[command(name = "c++")]
    Cxx(Forwarded),
    /// Stand in for the Fortran compiler
    Fortran(Forwarded),
    /// Print the flags that switch Lory on in clang and flang
    Flags(flags::Request),
    /// Show what Lory does with each loop nest of a file, or why it does nothing
    Explain(explain::Request),
    /// Write a page on all the nests in compile_commands.json, of a cargo project, or from `lory hot`
    Report(report::Request),
    /// Build and run a program without Lory and with it, and compare results and times
    Try(comparison::Comparison),
    /// Rank all nests by their share of a program's run, with their verdicts and measured gains
    Hot(hot::Request),
    /// Find the fastest candidate for each nest by running a program, and save the choices
    Tune(tune::Request),
    /// Check the compilers and libraries that Lory needs
    Doctor,
    /// Print the folder in which CMake and pkg-config find Lory
    Prefix,
    /// Copy the command, the plugin and their files under a folder such as /usr/local
    Install { prefix: PathBuf },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

fn run() -> Result<ExitCode> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    if let Some((compiler, rest)) = arguments.split_first()
        && !Lory::command()
            .get_subcommands()
            .map(|it| it.get_name())
            .chain(["help"])
            .any(|it| it == compiler)
        && rustc::is_rustc(&arguments)
    {
        return rustc::stand_in(compiler, rest);
    }
    match Lory::parse().action {
        Action::Cc(given) => match Language::C.stand_in(&given.arguments)? {},
        Action::Cxx(given) => match Language::Cxx.stand_in(&given.arguments)? {},
        Action::Fortran(given) => match Language::Fortran.stand_in(&given.arguments)? {},
        Action::Flags(request) => println!("{}", request.answer()?),
        Action::Explain(request) => request.run()?,
        Action::Report(request) => request.run()?,
        Action::Try(comparison) => trial::run(&comparison)?,
        Action::Hot(request) => request.run()?,
        Action::Tune(request) => request.run()?,
        Action::Doctor => return doctor::run(),
        Action::Prefix => println!("{}", layout::prefix()?.display()),
        Action::Install { prefix } => layout::install(&prefix, &mut Lory::command())?,
        Action::Completions { shell } => {
            clap_complete::generate(shell, &mut Lory::command(), "lory", &mut std::io::stdout())
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    run().unwrap_or_else(|why| {
        // A reader such as `head` may have had enough.
        if why.downcast_ref::<Error>().is_none_or(|why| why.kind() != ErrorKind::BrokenPipe) {
            eprintln!("lory: {why:#}");
        }
        ExitCode::FAILURE
    })
}
