//! Has the plugin write down what it does, and reads that.

use crate::compiler::Language;
use crate::flags::Options;
use anyhow::{Context, Result, bail, ensure};
use fs_err as fs;
use lory_records::{Nest, Place};
use serde::de::DeserializeOwned;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A temporary file to which compilers or programs append lines of JSON.
pub struct Log {
    path: PathBuf,
    _folder: tempfile::TempDir,
}

impl Log {
    pub fn new() -> Result<Log> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("log");
        let has_space = path.to_string_lossy().contains(char::is_whitespace);
        ensure!(!has_space, "LORY_OPTIONS cannot name {}; set TMPDIR", path.display());
        Ok(Log { path, _folder: folder })
    }

    /// An option whose value is this file.
    pub fn option(&self, name: &str) -> String {
        format!("-{name}={}", self.path.display())
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// Reads the lines, and leaves no file.
    pub fn take<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        if !self.exists() {
            return Ok(Vec::new());
        }
        let bytes = fs::read(&self.path)?;
        fs::remove_file(&self.path)?;
        Ok(serde_json::Deserializer::from_slice(&bytes).into_iter().collect::<Result<_, _>>()?)
    }
}

/// Sorts nests by their places, and keeps one of the copies that several files have of a header's.
pub fn tidy(nests: &mut Vec<Nest>) {
    let key = |nest: &Nest| (nest.place.clone(), nest.function.clone(), nest.changes.clone());
    nests.sort_by_cached_key(key);
    nests.dedup_by(|a, b| a.place.is_some() && key(a) == key(b));
}

/// Whether it is a plain loop, which Lory leaves to LLVM in any case.
pub fn is_single_loop(nest: &Nest) -> bool {
    nest.depth < 2 && nest.changes.is_none()
}

/// A source file and the flags that it is compiled with.
pub struct Unit {
    /// Where the compiler runs.
    pub folder: PathBuf,
    pub file: PathBuf,
    /// `None` for Rust.
    pub language: Option<Language>,
    /// With the file among them.
    pub arguments: Vec<OsString>,
}

impl Unit {
    /// A compile that writes nothing but the record, at `-O3` unless the flags say `-O2`.
    fn command(&self, options: Options, log: &Log) -> Result<Command> {
        let mut arguments = self.arguments.clone();
        let Some(language) = self.language else {
            let output = log.path.with_extension("ll").into();
            arguments.splice(..0, ["-Copt-level=3".into()]);
            arguments.extend(["-g".into(), "--emit=llvm-ir".into(), "-o".into(), output]);
            return crate::rustc::command(&crate::rustc::name(), &arguments, &options);
        };
        let level = arguments.iter().rfind(|word| word.as_encoded_bytes().starts_with(b"-O"));
        if level.is_none_or(|level| level != "-O2" && level != "-Ofast") {
            arguments.push("-O3".into());
        }
        arguments.extend(["-g", "-w", "-S", "-emit-llvm", "-o", "/dev/null"].map(Into::into));
        if language != Language::Fortran {
            // Otherwise a file's name may be relative to some folder above this one.
            arguments.extend(["-fdebug-compilation-dir=.", "-fno-lto"].map(Into::into));
        }
        language.command(&arguments, options)
    }

    /// The file's nests, whose places are relative to the current folder. Fails with the compiler's
    /// complaint.
    pub fn nests(&self, with_pictures: bool) -> Result<Vec<Nest>> {
        let (log, mut options) = (Log::new()?, Options::from_environment());
        options
            .0
            .extend([log.option("lory-record"), format!("-lory-record-pictures={with_pictures}")]);
        let mut command = self.command(options, &log)?;
        command
            .current_dir(&self.folder)
            .env("CCACHE_DISABLE", "1")
            .env("DISTCC_HOSTS", "localhost");
        let name = command.get_program().display().to_string();
        let cannot_run =
            || format!("cannot run {name} in {} (see `lory doctor`)", self.folder.display());
        let output = command.output().with_context(cannot_run)?;
        if !output.status.success() {
            bail!("{name} failed:\n{}", String::from_utf8_lossy(&output.stderr).trim_end());
        }
        let mut nests: Vec<Nest> = log.take()?;
        for nest in &mut nests {
            let cause = nest.cause.as_mut().and_then(|cause| cause.place.as_mut());
            nest.place.iter_mut().chain(cause).for_each(|place| self.resolve(place));
        }
        tidy(&mut nests);
        Ok(nests)
    }

    fn resolve(&self, place: &mut Place) {
        // flang gives only a file's last name.
        let is_own = self.file.file_name() == Some(place.file.as_ref());
        let path = self.folder.join(if is_own { &self.file } else { Path::new(&place.file) });
        let (path, here) = (path.canonicalize().unwrap_or(path), std::env::current_dir());
        let short = here.ok().and_then(|here| path.strip_prefix(here).ok());
        place.file = short.unwrap_or(&path).display().to_string();
    }
}

/// The text of a nest's lines, if its file can be read.
pub fn source(nest: &Nest) -> Option<String> {
    let place = nest.place.as_ref()?;
    let bytes = fs::read(&place.file).ok()?;
    let count = nest.last_line.unwrap_or(0).saturating_sub(place.line) + 1;
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.lines().skip((place.line as usize).checked_sub(1)?).take(count as usize);
    Some(lines.map(|line| format!("{line}\n")).collect()).filter(|text: &String| !text.is_empty())
}
