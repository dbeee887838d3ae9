//! Stands in for rustc, as cargo's `RUSTC_WRAPPER`.

use crate::flags::Options;
use crate::layout;
use anyhow::{Context, Result, anyhow, ensure};
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode};

pub const ADVICE: &str = "use a Rust on LLVM 22, such as `rustup default 1.95`";

/// Whether a first argument is the compiler that cargo hands to its wrapper.
pub fn is_rustc(argument: &OsStr) -> bool {
    Path::new(argument).file_name().is_some_and(|name| name == "rustc" || name == "clippy-driver")
}

/// The version of LLVM in the answer to `rustc -vV`, provided that it is Lory's.
pub fn llvm_version(answer: &str) -> Result<&str> {
    let version = answer.lines().find_map(|line| line.strip_prefix("LLVM version: "));
    let version = version.unwrap_or("none");
    ensure!(version.starts_with("22."), "rustc has LLVM {version}, and Lory needs 22");
    Ok(version)
}

fn optimizes(arguments: &[OsString]) -> bool {
    let level = |word: &OsString| match word.to_str()? {
        "-O" => Some(true),
        word => word.split_once("opt-level=").map(|(_, level)| matches!(level, "2" | "3")),
    };
    arguments.iter().rev().find_map(level).unwrap_or(false)
}

/// The compiler to use where cargo names none.
pub fn name() -> OsString {
    std::env::var_os("RUSTC").unwrap_or("rustc".into())
}

/// The compiler on these arguments, with Lory if it optimizes.
pub fn command(compiler: &OsStr, arguments: &[OsString], options: &Options) -> Result<Command> {
    let mut command = Command::new(compiler);
    command.args(arguments);
    // Build scripts probe for unstable features without optimizing, and must find none.
    if optimizes(arguments) {
        command.env("RUSTC_BOOTSTRAP", "1").env(Options::VARIABLE, options.text());
        command.arg(format!("-Zllvm-plugins={}", layout::plugin()?.display()));
        command.args(options.runtime());
    }
    Ok(command)
}

pub fn stand_in(compiler: &OsStr, arguments: &[OsString]) -> Result<ExitCode> {
    let options = Options::from_environment();
    let mut command = command(compiler, arguments, &options)?;
    let cannot_run = || format!("cannot run {}", compiler.display());
    if arguments != ["-vV"] {
        return Err(command.exec()).with_context(cannot_run);
    }
    let answer = String::from_utf8(command.output().with_context(cannot_run)?.stdout)?;
    llvm_version(&answer).map_err(|why| anyhow!("{why}; {ADVICE}"))?;
    // cargo rebuilds what it built under another answer.
    println!("{answer}lory: {} {}", env!("CARGO_PKG_VERSION"), options.text());
    Ok(ExitCode::SUCCESS)
}
