//! Reads `compile_commands.json`, and takes from each command what makes it write files.

use crate::compiler::Language;
use crate::job;
use crate::unit::Unit;
use anyhow::{Context, Result};
use fs_err as fs;
use serde::Deserialize;
use std::path::{Path, PathBuf};

const DROPPED_WITH_VALUE: [&str; 6] = ["-o", "-MF", "-MT", "-MQ", "-MJ", "--serialize-diagnostics"];
const DROPPED: [&str; 11] = [
    "-MD",
    "-MMD",
    "-MP",
    "-Wp,-M",
    "-Werror",
    "-flto",
    "-save-temps",
    "-ftime-trace",
    "-fsave-optimization-record",
    "-fdebug-prefix-map",
    "-ffile-prefix-map",
];

#[derive(Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

/// The arguments of a command, without its compiler and launchers.
fn arguments(words: Vec<String>, file: &Path) -> Vec<String> {
    let is_program = |word: &String| {
        !word.starts_with(['-', '@']) && Path::new(word).file_name() != file.file_name()
    };
    let mut words = words.into_iter().skip_while(is_program).peekable();
    let mut kept = Vec::new();
    while let Some(word) = words.next() {
        let starts = |flags: &[&str]| flags.iter().any(|flag| word.starts_with(flag));
        let is_lory = word.starts_with("-fpass-plugin=") && word.ends_with("liblory.so");
        let is_record = |word: &str| word.contains("-lory-record=");
        if DROPPED_WITH_VALUE.contains(&word.as_str())
            || word == "-mllvm" && words.peek().is_some_and(|next| is_record(next))
        {
            words.next();
        } else if !(starts(&DROPPED)
            || starts(&DROPPED_WITH_VALUE[1..])
            || is_lory
            || is_record(&word)
            || word == "-c")
        {
            kept.push(word);
        }
    }
    kept
}

/// The C, C++ and Fortran files of a database.
pub fn read(path: &Path) -> Result<Vec<Unit>> {
    let entries: Vec<Entry> = serde_json::from_slice(&fs::read(path)?)
        .with_context(|| format!("{} is not a compilation database", path.display()))?;
    let mut units = Vec::new();
    for (at, Entry { directory, file, arguments: words, command }) in
        entries.into_iter().enumerate()
    {
        let Some(language) = Language::of(&file) else { continue };
        let words = words.or_else(|| shlex::split(&command?));
        let words = words
            .with_context(|| format!("{}: entry {at} has no whole command", path.display()))?;
        let is_cxx =
            words.iter().take_while(|word| !word.starts_with('-')).any(|word| word.contains("++"));
        let folder = std::path::absolute(path)?.with_file_name("").join(directory);
        let words = job::expanded(words, &folder);
        units.push(Unit {
            folder,
            language: Some(if language == Language::C && is_cxx {
                Language::Cxx
            } else {
                language
            }),
            arguments: arguments(words, &file).into_iter().map(Into::into).collect(),
            file,
        });
    }
    Ok(units)
}
