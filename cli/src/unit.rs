//! Compiles one file for the plugin's records alone.

use crate::compiler::Language;
use crate::flags::Options;
use crate::process;
use crate::records::{Log, tidy};
use anyhow::Result;
use lory_records::{Nest, Place};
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
}

/// Turns a flag that names the folder for Fortran's modules into one that only searches there.
fn only_read_modules(word: &mut OsString) {
    let folder = |flag| word.to_str()?.strip_prefix(flag);
    if let Some(folder) = ["-J", "-module-dir"].into_iter().find_map(folder) {
        *word = format!("-I{folder}").into();
    }
}

impl Unit {
    /// A compile that writes nothing but the record, at `-O3` unless the flags say `-O2`.
    fn command(&self, options: Options, log: &Log, modules: &Path) -> Result<Command> {
        let mut arguments = self.arguments.clone();
        let Some(language) = self.language else {
            let output = log.beside("output.ll").into();
            arguments.splice(..0, ["-Copt-level=3".into()]);
            arguments.extend(["-g".into(), "--emit=llvm-ir".into(), "-o".into(), output]);
            return crate::rustc::command(&crate::rustc::name(), &arguments, &options);
        };
        let level = arguments.iter().rfind(|word| word.as_encoded_bytes().starts_with(b"-O"));
        if level.is_none_or(|level| level != "-O2" && level != "-Ofast") {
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
        let mut command = self.command(options, &log, modules)?;
        command
            .current_dir(&self.folder)
            .env("CCACHE_DISABLE", "1")
            .env("DISTCC_HOSTS", "localhost");
        let name = command.get_program().display().to_string();
        process::output(&mut command, &name)?;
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
