//! Compiles one file for the plugin's records alone.

use crate::compiler::Language;
use crate::flags::Options;
use crate::process;
use crate::records::{self, COMPILE_HERE, Log};
use anyhow::Result;
use lory_records::Nest;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A source file and the flags that it is compiled with.
pub struct Unit {
    /// Where the compiler runs.
    pub folder: PathBuf,
    pub file: PathBuf,
    /// `None` for Rust.
    pub language: Option<Language>,
    /// With the file among them.
    pub arguments: Vec<OsString>,
    /// Whether those may be another compiler's, so that the ones that LLVM refuses are dropped.
    pub is_foreign: bool,
}

/// Turns a flag that names the folder for Fortran's modules into one that only searches there.
fn only_read_modules(word: &mut OsString) {
    let folder = |flag| word.to_str()?.strip_prefix(flag);
    if let Some(folder) = ["-J", "-module-dir"].into_iter().find_map(folder) {
        *word = format!("-I{folder}").into();
    }
}

/// Whether the compiler's complaint is that it does not know a flag, or its value.
fn is_refused(flag: &str, complaint: &str) -> bool {
    let is_about_flags = |line: &&str| {
        let is_unknown =
            ["unknown", "unsupported", "invalid"].iter().any(|it| line.to_lowercase().contains(it));
        // A complaint about the source starts with its place.
        is_unknown
            && line.split_once("error: ").is_some_and(|(start, _)| start.matches(':').count() < 2)
    };
    let mut lines = complaint.lines().filter(is_about_flags);
    // These say what the source means, and their values may be another flag's too.
    let is_needed = ["-D", "-U", "-I"].iter().any(|it| flag.starts_with(it));
    flag.starts_with('-')
        && !is_needed
        && lines.any(|line| {
            let is_named = |part: &str| line.contains(&format!("'{part}'"));
            is_named(flag)
                || flag
                    .split_once('=')
                    .is_some_and(|(name, value)| is_named(value) || is_named(&format!("{name}=")))
        })
}

impl Unit {
    /// A compile that writes nothing but the record, at `-O3` unless the flags say `-O2`.
    fn command(
        &self,
        mut arguments: Vec<OsString>,
        options: Options,
        log: &Log,
        modules: &Path,
    ) -> Result<Command> {
        let Some(language) = self.language else {
            let output = log.beside("output.ll").into();
            arguments.splice(..0, ["-Copt-level=3".into()]);
            arguments.extend(["--emit=llvm-ir".into(), "-o".into(), output]);
            return crate::rustc::command(&crate::rustc::name(), &arguments, &options);
        };
        if self.level().is_none_or(|level| level != "-O2" && level != "-Ofast") {
            arguments.push("-O3".into());
        }
        arguments.extend(["-g", "-w", "-S", "-emit-llvm", "-o", "/dev/null"].map(Into::into));
        if language == Language::Fortran {
            arguments.iter_mut().for_each(only_read_modules);
            arguments.extend(["-module-dir".into(), modules.into()]);
        } else {
            // Otherwise a file's name may be relative to some folder above this one.
            arguments.extend(["-fdebug-compilation-dir=.", "-fno-lto"].map(Into::into));
        }
        language.command(&arguments, options)
    }

    /// The file's nests, whose places are relative to the current folder. Fails with the compiler's
    /// complaint. The Fortran modules that it defines go to the folder `modules`.
    pub fn nests(&self, with_pictures: bool, modules: &Path) -> Result<Vec<Nest>> {
        let (log, mut options) = (Log::new()?, Options::from_environment());
        options
            .0
            .extend([log.option("lory-record"), format!("-lory-record-pictures={with_pictures}")]);
        let mut arguments = self.arguments.clone();
        loop {
            let mut command = self.command(arguments.clone(), options.clone(), &log, modules)?;
            command.current_dir(&self.folder).envs(COMPILE_HERE);
            let name = command.get_program().display().to_string();
            let Err(why) = process::output(&mut command, &name) else { break };
            let (count, complaint) = (arguments.len(), why.to_string());
            arguments.retain(|word| {
                !(self.is_foreign && is_refused(&word.to_string_lossy(), &complaint))
            });
            if arguments.len() == count {
                return Err(why);
            }
        }
        records::nests(&log, &self.folder)
    }

    /// The flag that keeps Lory out of its real build, if one does or all are missing.
    pub fn low_level(&self) -> Option<String> {
        let level = self.level().unwrap_or("no -O".into());
        let number = level.strip_prefix("-O").and_then(|it| it.parse::<u32>().ok());
        (level != "-Ofast" && number < Some(2)).then_some(level)
    }

    fn level(&self) -> Option<String> {
        self.arguments
            .iter()
            .map(|it| it.to_string_lossy())
            .rfind(|it| it.starts_with("-O"))
            .map(String::from)
    }
}
