//! Stands in for rustc, as cargo's `RUSTC_WRAPPER`.

use crate::flags::Options;
use crate::layout;
use anyhow::{Context, Result, ensure};
use lory_records::llvm::{BUILT_FOR, misfit};
use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode};

/// Whether arguments that name no action are what cargo hands to its wrapper: the compiler, perhaps behind a further
/// wrapper. Under another name, it is known by what cargo asks of it.
pub fn is_rustc(arguments: &[OsString]) -> bool {
    let is_named = |word: &OsString| {
        Path::new(word).file_name().is_some_and(|it| it.to_string_lossy().starts_with("rustc"))
    };
    arguments.iter().take(2).any(is_named)
        || arguments.iter().skip(1).any(|word| word == "-vV" || word == "--crate-name")
}

/// The version of LLVM in the answer to `rustc -vV`, provided that the plugin loads into it.
pub fn llvm_version(answer: &str) -> Result<&str> {
    let version = answer.lines().find_map(|line| line.strip_prefix("LLVM version: "));
    let major = version.and_then(|it| it.split('.').next()?.parse().ok());
    ensure!(major.is_some_and(|it| BUILT_FOR.contains(&it)), misfit("rustc", major));
    Ok(version.unwrap_or_default())
}

fn optimizes(arguments: &[OsString]) -> bool {
    let level = |word: &str| match word {
        "-O" => Some(true),
        word => word.split_once("opt-level=").map(|(_, level)| matches!(level, "2" | "3")),
    };
    // A file of arguments has one on each line.
    let listed = |word: &OsString| {
        let word = word.to_string_lossy();
        let text = word.strip_prefix('@').and_then(|path| std::fs::read_to_string(path).ok());
        text.as_deref().unwrap_or(&word).lines().rev().find_map(level)
    };
    arguments.iter().rev().find_map(listed).unwrap_or(false)
}

/// The compiler to use where cargo names none.
pub fn name() -> OsString {
    env::var_os("RUSTC").unwrap_or("rustc".into())
}

/// Adds an entry to the end of a list of paths in a command's environment.
fn append(command: &mut Command, variable: &str, entry: &OsStr) {
    let own = env::var_os(variable).filter(|list| !list.is_empty());
    let all = Vec::from_iter(own.into_iter().chain([entry.into()]));
    command.env(variable, all.join(OsStr::new(":")));
}

/// The compiler on these arguments, with Lory if it optimizes.
pub fn command(compiler: &OsStr, arguments: &[OsString], options: &Options) -> Result<Command> {
    let mut command = Command::new(compiler);
    command.args(arguments);
    if optimizes(arguments) {
        // The list of libraries to preload is split at spaces, so the hook is found by its name alone.
        let hook = layout::prefix()?.join(layout::RUSTC_HOOK);
        append(&mut command, "LD_LIBRARY_PATH", hook.with_file_name("").as_os_str());
        append(&mut command, "LD_PRELOAD", hook.file_name().unwrap_or_default());
        command.env("LORY_PLUGIN", layout::plugin()?).env(Options::VARIABLE, options.text());
        command.args(options.runtime());
        if options.value("lory-record").is_some() {
            command.args(["-Cdebuginfo=2", "-Cstrip=none"]);
        }
    }
    Ok(command)
}

pub fn stand_in(compiler: &OsStr, arguments: &[OsString]) -> Result<ExitCode> {
    let options = Options::from_environment();
    let mut command = command(compiler, arguments, &options)?;
    let cannot_run = || format!("cannot run {}", compiler.display());
    if arguments.last().is_none_or(|last| last != "-vV") {
        return Err(command.exec()).with_context(cannot_run);
    }
    let answer = String::from_utf8(command.output().with_context(cannot_run)?.stdout)?;
    llvm_version(&answer)?;
    // cargo rebuilds what it built under another answer.
    println!("{answer}lory: {} {}", options.cache_key()?, options.text());
    Ok(ExitCode::SUCCESS)
}
