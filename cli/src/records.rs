//! Has the plugin write down what it does, and reads that.

use anyhow::Result;
use fs_err as fs;
use lory_records::Nest;
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};

/// Only a compiler that really runs, and on this machine, leaves its records here.
pub const COMPILE_HERE: [(&str, &str); 3] =
    [("CCACHE_DISABLE", "1"), ("DISTCC_HOSTS", "localhost"), ("CARGO_CACHE_RUSTC_INFO", "0")];

/// A temporary file to which compilers or programs append lines of JSON.
pub struct Log {
    path: PathBuf,
    _folder: tempfile::TempDir,
}

impl Log {
    pub fn new() -> Result<Log> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("log");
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

/// A file's true path, from the current folder if it lies within that.
pub fn shortened(path: &Path) -> String {
    let (path, here) = (path.canonicalize().unwrap_or(path.into()), std::env::current_dir());
    let short = here.ok().and_then(|here| path.strip_prefix(here).ok());
    short.unwrap_or(&path).display().to_string()
}

/// Takes the nests out of the log of a compiler that has run in `folder`, in the order of their places.
pub fn nests(log: &Log, folder: &Path) -> Result<Vec<Nest>> {
    let mut nests = log.take()?;
    nests.iter_mut().for_each(|nest| resolve(nest, folder));
    tidy(&mut nests);
    Ok(nests)
}

/// Makes a nest's places good from the current folder.
fn resolve(nest: &mut Nest, folder: &Path) {
    let folder = folder.join(nest.folder.take().unwrap_or_default());
    let cause = nest.cause.as_mut().and_then(|cause| cause.place.as_mut());
    for place in nest.place.iter_mut().chain(cause) {
        place.file = shortened(&folder.join(&place.file));
    }
}

/// Its place, or else its function.
pub fn place(nest: &Nest) -> String {
    nest.place.as_ref().map_or(nest.function.clone(), ToString::to_string)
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
