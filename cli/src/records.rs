//! Has the plugin write down what it does, and reads that.

use anyhow::{Result, ensure};
use fs_err as fs;
use lory_records::Nest;
use serde::de::DeserializeOwned;
use std::path::PathBuf;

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

    /// A path that lasts as long as the log.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.path.with_file_name(name)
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

/// The text of a nest's lines, if its file can be read.
pub fn source(nest: &Nest) -> Option<String> {
    let place = nest.place.as_ref()?;
    let bytes = fs::read(&place.file).ok()?;
    let count = nest.last_line.unwrap_or(0).saturating_sub(place.line) + 1;
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.lines().skip((place.line as usize).checked_sub(1)?).take(count as usize);
    Some(lines.map(|line| format!("{line}\n")).collect()).filter(|text: &String| !text.is_empty())
}
