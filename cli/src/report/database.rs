//! Reads `compile_commands.json`, and takes from each command what makes it write files.

use crate::compiler::Language;
use crate::job;
use crate::unit::Unit;
use anyhow::{Context, Result};
use fs_err as fs;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::process::Command;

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
        let is_lory = starts(&["-fpass-plugin=", "-fplugin="]) && word.ends_with("liblory.so");
        let is_record = |word: &str| word.contains("-lory-record=");
        if DROPPED_WITH_VALUE.contains(&word.as_str())
            || word == "-mllvm" && words.peek().is_some_and(|next| is_record(next))
        {
            words.next();
        } else if !(starts(&DROPPED)
            || starts(&DROPPED_WITH_VALUE[1..])
            || is_lory
            || is_record(&word)
            || ["-c", "--"].contains(&word.as_str()))
        {
            kept.push(word);
        }
    }
    kept
}

/// The flags for what a compiler such as `aarch64-linux-gnu-gcc` builds for: its target, and its own system's folder.
fn cross_target(words: &[String]) -> Vec<String> {
    let flags = |program: &String| {
        let name = Path::new(program).file_name()?.to_str()?;
        let parts = Vec::from_iter(name.split('-'));
        let tool = parts.iter().position(|it| {
            ["gcc", "g++", "gfortran", "cc", "c++", "clang", "clang++"].contains(it)
        });
        let triple = parts[..tool.filter(|&at| at >= 2)?].join("-");
        let answer = Command::new(program).arg("-print-sysroot").output().map(|it| it.stdout);
        let root = String::from_utf8(answer.unwrap_or_default()).ok()?;
        let root =
            Some(root.trim()).filter(|it| !it.is_empty()).map(|it| format!("--sysroot={it}"));
        Some([format!("--target={triple}")].into_iter().chain(root).collect())
    };
    words.iter().take_while(|word| !word.starts_with('-')).find_map(flags).unwrap_or_default()
}

/// The C, C++ and Fortran files of a database.
pub fn read(path: &Path) -> Result<Vec<Unit>> {
    let entries: Vec<Entry> = serde_json::from_str(&lory_records::decoded(&fs::read(path)?))
        .with_context(|| format!("{} is not a compilation database", path.display()))?;
    let mut units = Vec::new();
    for (at, Entry { directory, file, arguments: words, command }) in
        entries.into_iter().enumerate()
    {
        let Some(language) = Language::of(&file) else { continue };
        let words = words.or_else(|| super::words::split(&command?));
        let words = words
            .with_context(|| format!("{}: entry {at} has no whole command", path.display()))?;
        let is_cxx =
            words.iter().take_while(|word| !word.starts_with('-')).any(|word| word.contains("++"));
        let folder = std::path::absolute(path)?.with_file_name("").join(directory);
        let target = cross_target(&words);
        let words = job::expanded(words, &folder);
        units.push(Unit {
            folder,
            language: Some(if language == Language::C && is_cxx {
                Language::Cxx
            } else {
                language
            }),
            arguments: target.into_iter().chain(arguments(words, &file)).map(Into::into).collect(),
            is_foreign: true,
            file,
        });
    }
    Ok(units)
}
