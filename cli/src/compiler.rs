//! Runs clang or flang with the plugin.

use crate::flags::{self, Options};
use crate::job::{self, Job};
use crate::layout;
use anyhow::{Context, Result, ensure};
use lory_records::llvm::BUILT_FOR;
use std::convert::Infallible;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::Path;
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

    /// The variable that names the compiler, and the names that LLVM has had for it.
    pub fn setting(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Language::C => ("LORY_CC", &["clang"]),
            Language::Cxx => ("LORY_CXX", &["clang++"]),
            Language::Fortran => ("LORY_FC", &["flang", "flang-new"]),
        }
    }

    /// The compiler as the user names it, perhaps behind a launcher such as ccache. By default it is the newest that
    /// is installed and that the plugin loads into.
    pub fn name(self) -> String {
        let (variable, names) = self.setting();
        std::env::var(variable).unwrap_or_else(|_| {
            let numbered = |version| names.iter().map(move |name| format!("{name}-{version}"));
            let all = Vec::from_iter(
                BUILT_FOR
                    .into_iter()
                    .flat_map(numbered)
                    .chain(names.iter().map(ToString::to_string)),
            );
            all.iter().find(|name| which::which(name).is_ok()).unwrap_or(&all[0]).clone()
        })
    }

    /// The major version of the compiler's LLVM, and the whole.
    pub fn version(self) -> Result<(u32, String)> {
        let name = self.name();
        let answer = self
            .plain()?
            .arg("--version")
            .output()
            .with_context(|| format!("cannot run {name}"))?;
        let answer = String::from_utf8_lossy(&answer.stdout);
        let banner = answer.lines().next().unwrap_or_default();
        let version = banner.split_once(" version ").filter(|it| it.0.contains("lang"));
        let version = version.and_then(|(_, rest)| rest.split(' ').next());
        let major = version.and_then(|it| it.split('.').next()?.parse().ok());
        major
            .zip(version.map(String::from))
            .with_context(|| format!("{name} is not LLVM's: {banner}"))
    }

    /// The flags without which a compiler before LLVM 22 does not know the plugin's options. Its name may tell its
    /// version, which saves running it.
    pub fn options_from(self, plugin: &Path) -> Vec<String> {
        let named = self.name().rsplit_once('-').and_then(|it| it.1.parse().ok());
        match (self, named.or_else(|| Some(self.version().ok()?.0))) {
            (_, None | Some(22..)) => Vec::new(),
            (Language::Fortran, _) => {
                ["-Xflang", "-load", "-Xflang", &plugin.to_string_lossy()].map(String::from).into()
            }
            _ => vec![format!("-fplugin={}", plugin.display())],
        }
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
                "lory: warning: clang runs no plugin beside -fthinlto-index; \
                 add -O1 -emit-llvm, and compile the result"
            );
        }
        let plugin = layout::plugin()?;
        command.arg(flags::for_compiler(&plugin));
        // `lory try` has the driver add the plugin and debug information. Not each flang can, and once is enough.
        for hook in flags::DRIVER_HOOKS {
            if std::env::var(hook).is_ok_and(|edits| edits.contains("liblory.so")) {
                command.env_remove(hook).arg("-g");
            }
        }
        let (links, own) = (job.links(), job.options());
        if self == Language::Fortran {
            command.args(if own.0.is_empty() { Vec::new() } else { self.options_from(&plugin) });
        } else {
            command.arg("--start-no-unused-arguments").args(self.options_from(&plugin));
            if !links {
                // A cache or a remote compiler sees only the command line. In this form distcc does not
                // take `-lory` for a library, and the assembler, which has no plugin, is left out.
                let all = Options([&options.0[..], &own.0].concat());
                let key = format!("-lory-cache-key={}", all.cache_key()?);
                for flag in options.in_force(&own).into_iter().chain([key.as_str()]) {
                    command.arg("-Xclang=-mllvm").arg(format!("-Xclang={flag}"));
                }
            }
            command.arg("--end-no-unused-arguments");
        }
        command.args(arguments);
        command.env(Options::VARIABLE, options.text());
        options.0.extend(own.0);
        // Objects may hold ThinLTO's bitcode whatever the flags of their link say.
        let linker = job.last(&["-fuse-ld=", "--ld-path="]);
        if links && linker.map_or(job.uses_lto(), |linker| linker.contains("lld")) {
            command.args(linker.is_none().then_some("-fuse-ld=lld"));
            command.args(["-Xlinker".into(), format!("--load-pass-plugin={}", plugin.display())]);
            // lld takes the options from nowhere else.
            command.env(Options::VARIABLE, options.text());
        } else if let Some(linker) = linker.filter(|_| links && job.uses_lto()) {
            eprintln!("lory: warning: ThinLTO runs Lory only in lld, not with {linker}")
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
