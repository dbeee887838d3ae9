//! The flags that switch Lory on in clang and flang.

use crate::compiler::Language;
use crate::layout;
use anyhow::Result;
use lory_records::options;
use std::path::Path;

/// The variables through which clang and flang edit their own command lines.
pub const DRIVER_HOOKS: [&str; 2] = ["CCC_OVERRIDE_OPTIONS", "FCC_OVERRIDE_OPTIONS"];

/// The plugin's options, each as one word such as `-polly-num-threads=2`. Later ones win.
#[derive(Clone, Default)]
pub struct Options(pub Vec<String>);

impl Options {
    pub const VARIABLE: &str = options::VARIABLE;

    pub fn from_environment() -> Options {
        let text = std::env::var(Options::VARIABLE).unwrap_or_default();
        Options(options::split(&text))
    }

    /// The options as [`Options::VARIABLE`] takes them.
    pub fn text(&self) -> String {
        Vec::from_iter(self.0.iter().map(|word| options::quoted(word))).join(" ")
    }

    /// A hash of the files that decide what Lory emits, and that no cache looks into.
    pub fn cache_key(&self) -> Result<String> {
        let mut hash = xxhash_rust::xxh3::Xxh3::new();
        hash.update(&fs_err::read(layout::plugin()?)?);
        // The plugin complains of a tuning file that cannot be read.
        hash.update(
            &self.value("lory-tuning").and_then(|it| std::fs::read(it).ok()).unwrap_or_default(),
        );
        Ok(format!("{:016x}", hash.digest()))
    }

    /// The value of an option; empty for a bare flag.
    pub fn value(&self, name: &str) -> Option<&str> {
        let mut settings = self.0.iter().map(|word| options::setting(word));
        settings.rfind(|(other, _)| *other == name).map(|(_, value)| value)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.value(name).and_then(options::flag) == Some(true)
    }

    /// The words that no later one overrides, here or in `later`.
    pub fn in_force(&self, later: &Options) -> Vec<&str> {
        let is_last = |&(at, word): &(usize, &String)| {
            let mut others = self.0[at + 1..].iter().chain(&later.0);
            others.all(|other| options::setting(other).0 != options::setting(word).0)
        };
        self.0.iter().enumerate().filter(is_last).map(|(_, word)| word.as_str()).collect()
    }

    /// The flag that links the OpenMP runtime, if the new code calls one.
    pub fn runtime(&self) -> Option<&'static str> {
        let is_llvm = self.value("polly-omp-backend") == Some("LLVM");
        let flag = if is_llvm { "-lomp" } else { "-lgomp" };
        self.is_on("polly-parallel").then_some(flag)
    }
}

pub fn for_compiler(plugin: &Path) -> String {
    format!("-fpass-plugin={}", plugin.display())
}

/// For lld, which optimizes the program under LTO.
pub fn for_linker(plugin: &Path) -> String {
    format!("-Wl,--load-pass-plugin={}", plugin.display())
}

#[derive(clap::Args)]
pub struct Request {
    /// Run loops on several threads
    #[arg(long)]
    threads: bool,
    /// Also load Lory into lld, for -flto and -flto=thin
    #[arg(long)]
    lto: bool,
    /// Only the flags for compiling
    #[arg(long, conflicts_with = "link")]
    compile: bool,
    /// Only the flags for linking
    #[arg(long)]
    link: bool,
    /// Only the plugin's path
    #[arg(long, exclusive = true)]
    plugin: bool,
}

impl Request {
    pub fn answer(&self) -> Result<String> {
        let plugin = layout::plugin_for_a_shell()?;
        if self.plugin {
            return Ok(plugin.display().to_string());
        }
        let options = Options(self.threads.then(|| "-polly-parallel".into()).into_iter().collect());
        let mut flags = Vec::new();
        if !self.link {
            flags.push(for_compiler(&plugin));
            flags.extend(
                self.threads.then(|| Language::C.options_from(&plugin)).into_iter().flatten(),
            );
            flags.extend(options.0.iter().map(|option| format!("-mllvm {option}")));
        }
        if !self.compile {
            flags.extend(
                self.lto
                    .then(|| ["-fuse-ld=lld".into(), for_linker(&plugin)])
                    .into_iter()
                    .flatten(),
            );
            flags.extend(options.runtime().map(String::from));
        }
        Ok(flags.join(" "))
    }
}
