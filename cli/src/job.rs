//! What a compiler's command line asks for.

use crate::flags::Options;
use std::path::Path;

/// With one of these, the compiler makes no code.
const BEFORE_CODE: [&str; 4] = ["-E", "-M", "-MM", "-fsyntax-only"];
const BEFORE_LINK: [&str; 4] = ["-c", "-S", "--precompile", "--analyze"];
const HEADERS: [&str; 5] = ["-header", ".h", ".hh", ".hpp", ".hxx"];
/// The word after one of these is no input.
const TAKE_A_HEADER: [&str; 2] = ["-include", "-imacros"];

/// The words, with each `@file` that can be read replaced by its own. Compilers complain of the rest.
pub fn expanded(words: impl IntoIterator<Item = String>, folder: &Path) -> Vec<String> {
    let listed = |word: &str| {
        shlex::split(&std::fs::read_to_string(folder.join(word.strip_prefix('@')?)).ok()?)
    };
    words.into_iter().flat_map(|word| listed(&word).unwrap_or(vec![word])).collect()
}

pub struct Job(pub Vec<String>);

impl Job {
    pub fn has_any(&self, flags: &[&str]) -> bool {
        self.0.iter().any(|word| flags.contains(&word.as_str()))
    }

    /// The last word that starts in one of these ways.
    pub fn last(&self, starts: &[&str]) -> Option<&str> {
        let word = self.0.iter().rfind(|word| starts.iter().any(|start| word.starts_with(start)));
        word.map(String::as_str)
    }

    /// Whether it goes beyond preprocessing, and beyond a question such as `--version`.
    pub fn makes_code(&self) -> bool {
        !self.has_any(&BEFORE_CODE)
            && self.0.iter().any(|word| word == "-" || !word.starts_with('-'))
    }

    pub fn links(&self) -> bool {
        let is_header = |at: usize| {
            let (word, before) = (&self.0[at], at.checked_sub(1).map_or("", |at| &self.0[at]));
            (!word.starts_with('-') || word.starts_with("-x"))
                && HEADERS.iter().any(|ending| word.ends_with(ending))
                && !TAKE_A_HEADER.contains(&before)
        };
        !self.has_any(&BEFORE_LINK) && !(0..self.0.len()).any(is_header)
    }

    /// The plugin's options among its `-mllvm` flags.
    pub fn options(&self) -> Options {
        let passed = self.0.windows(2).filter(|pair| pair[0] == "-mllvm").map(|pair| &*pair[1]);
        let joined = self.0.iter().filter_map(|word| word.strip_prefix("-mllvm="));
        let is_own = |option: &&str| {
            ["polly", "lory-"].iter().any(|start| option.trim_start_matches('-').starts_with(start))
        };
        Options(passed.chain(joined).filter(is_own).map(String::from).collect())
    }

    pub fn uses_lto(&self) -> bool {
        self.last(&["-flto", "-fno-lto"]).is_some_and(|word| word != "-fno-lto")
    }

    /// Whether the compiler links an OpenMP runtime by itself. A second one would split the program.
    pub fn uses_openmp(&self) -> bool {
        let last = self.0.iter().rfind(|word| {
            ["-fopenmp", "-fno-openmp"].contains(&word.as_str()) || word.starts_with("-fopenmp=")
        });
        last.is_some_and(|word| word != "-fno-openmp")
    }
}
