//! Runs clang or flang with the plugin.

use crate::flags::{self, Options};
use crate::job::{self, Job};
use crate::layout;
use anyhow::{Context, Result, ensure};
use std::convert::Infallible;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cxx,
    Fortran,
}

impl Language {
    /// The language that a file's name shows.
    pub fn of(file: &Path) -> Option<Language> {
        let ending = file.extension()?.to_str()?;
        match ending.to_lowercase().as_str() {
            "c" if ending == "c" => Some(Language::C),
            "c" | "cc" | "cpp" | "cxx" | "c++" => Some(Language::Cxx),
            "f" | "for" | "f77" | "f90" | "f95" | "f03" | "f08" | "f18" => Some(Language::Fortran),
            _ => None,
        }
    }

    /// The variable that names the compiler, and its default.
    pub fn setting(self) -> (&'static str, &'static str) {
        match self {
            Language::C => ("LORY_CC", "clang-22"),
            Language::Cxx => ("LORY_CXX", "clang++-22"),
            Language::Fortran => ("LORY_FC", "flang-22"),
        }
    }

    /// The compiler as the user names it, perhaps behind a launcher such as ccache.
    pub fn name(self) -> String {
        let (variable, default) = self.setting();
        std::env::var(variable).unwrap_or(default.into())
    }

    /// The compiler without Lory.
    pub fn plain(self) -> Result<Command> {
        let words = shlex::split(&self.name()).unwrap_or_default();
        ensure!(!words.is_empty(), "{} names no command", self.setting().0);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        Ok(command)
    }

    /// The compiler with Lory, on these arguments.
    pub fn command(self, arguments: &[OsString], mut options: Options) -> Result<Command> {
        let mut command = self.plain()?;
        let words = arguments.iter().map(|word| word.to_string_lossy().into_owned());
        let job = Job(job::expanded(words, Path::new(".")));
        if !job.makes_code() {
            command.args(arguments);
            return Ok(command);
        }
        if job.last(&["-fthinlto-index="]).is_some() && !job.has_any(&["-emit-llvm"]) {
            eprintln!(
                "lory: warning: clang 22 runs no plugin beside -fthinlto-index; \
                 add -O1 -emit-llvm, and compile the result"
            );
        }
        let plugin = layout::plugin()?;
        let load = flags::for_compiler(&plugin);
        let is_hooked = |hook| std::env::var(hook).is_ok_and(|edits| edits.contains("liblory.so"));
        if !flags::DRIVER_HOOKS.into_iter().all(is_hooked) {
            command.arg(&load);
        }
        let (links, own) = (job.links(), job.options());
        if !links && self != Language::Fortran && !options.0.is_empty() {
            // A cache or a remote compiler sees only the command line. In this form distcc does not
            // take `-lory` for a library, and the assembler, which has no plugin, is left out.
            let flags =
                options.in_force(&own).into_iter().map(|option| format!("-Xclang={option}"));
            command.arg("--start-no-unused-arguments");
            command.args(flags.flat_map(|flag| ["-Xclang=-mllvm".into(), flag]));
            command.arg("--end-no-unused-arguments");
        }
        command.args(arguments);
        command.env(Options::VARIABLE, options.text());
        options.0.extend(own.0);
        if links && job.uses_lto() {
            match job.last(&["-fuse-ld=", "--ld-path="]) {
                None => _ = command.args(["-fuse-ld=lld".into(), flags::for_linker(&plugin)]),
                Some(linker) if linker.contains("lld") => {
                    _ = command.arg(flags::for_linker(&plugin))
                }
                Some(linker) => {
                    eprintln!("lory: warning: ThinLTO runs Lory only in lld, not with {linker}")
                }
            }
            // lld takes the options from nowhere else.
            command.env(Options::VARIABLE, options.text());
        }
        if links && !job.uses_openmp() {
            command.args(options.runtime());
        }
        // ccache cannot know which further files these read or write.
        if ["polly-import", "polly-export"].into_iter().any(|name| options.is_on(name))
            || options.value("lory-record").is_some()
        {
            command.env("CCACHE_DISABLE", "1");
        }
        command.env("CCACHE_EXTRAFILES", files_to_hash(plugin, &options)?);
        Ok(command)
    }

    /// Becomes the compiler.
    pub fn stand_in(self, arguments: &[OsString]) -> Result<Infallible> {
        let failure = self.command(arguments, Options::from_environment())?.exec();
        Err(failure).with_context(|| self.cannot_run())
    }

    fn cannot_run(self) -> String {
        format!("cannot run {} (see `lory doctor`)", self.name())
    }
}

/// The files that decide what Lory emits, after those that the user has ccache hash.
fn files_to_hash(plugin: PathBuf, options: &Options) -> Result<OsString> {
    let own = std::env::var_os("CCACHE_EXTRAFILES").filter(|list| !list.is_empty());
    let tuning = options.value("lory-tuning").filter(|path| !path.is_empty()).map(PathBuf::from);
    let files = own.iter().flat_map(std::env::split_paths).chain([plugin]).chain(tuning);
    Ok(std::env::join_paths(files)?)
}
