//! Finds the lines of source that samples were taken in, with binutils' `addr2line`.

use super::samples::{Address, Sample};
use crate::process::output;
use crate::records::shortened;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::process::Command;

/// So many addresses fit on one command line.
const BATCH: usize = 4000;
/// An instruction with no line, such as a spill, goes with one that is at most so many bytes before it.
const NEAR: u64 = 256;

/// A file, named as in a nest's place, and a line.
pub type Line = (String, u32);

/// How often the program was found in one line, and the lines whose calls led there.
pub type Trace = (u64, Vec<Line>);

fn line(text: &str) -> Option<Line> {
    let (file, number) = text.split(" (discriminator").next()?.rsplit_once(':')?;
    let number = number.parse().ok().filter(|&it| it > 0)?;
    Some((shortened(Path::new(file)), number))
}

/// For each address its line, and those of the calls that were inlined around it.
fn look_up(file: &Path, addresses: &[u64]) -> Result<Vec<Vec<Option<Line>>>> {
    let mut command = Command::new("addr2line");
    command.args(["--addresses", "--inlines", "--exe"]).arg(file);
    command.args(addresses.iter().map(|it| format!("{it:#x}")));
    let mut all: Vec<Vec<_>> = Vec::new();
    for text in String::from_utf8_lossy(&output(&mut command, "addr2line")?.stdout).lines() {
        match all.last_mut().filter(|_| !text.starts_with("0x") || text.contains(':')) {
            Some(last) => last.push(line(text)),
            None => all.push(Vec::new()),
        }
    }
    Ok(all)
}

pub fn traces(samples: &[Sample]) -> Result<Vec<Trace>> {
    let mut by_file: BTreeMap<&Path, BTreeSet<u64>> = BTreeMap::new();
    for (file, address) in samples.iter().flat_map(|it| &it.stack).filter(|it| it.0.is_file()) {
        by_file.entry(file).or_default().insert(*address);
    }
    let mut known: HashMap<Address, Vec<Line>> = HashMap::new();
    for (file, addresses) in by_file {
        let mut before: (u64, Vec<Line>) = (0, Vec::new());
        for batch in Vec::from_iter(addresses).chunks(BATCH) {
            for (&address, lines) in batch.iter().zip(look_up(file, batch)?) {
                if lines.first().is_some_and(Option::is_some) || address - before.0 > NEAR {
                    before = (address, lines.into_iter().flatten().collect());
                }
                known.insert((file.into(), address), before.1.clone());
            }
        }
    }
    let lines = |sample: &Sample| {
        sample.stack.iter().filter_map(|it| known.get(it)).flatten().cloned().collect()
    };
    Ok(samples.iter().map(|sample| (sample.count, lines(sample))).collect())
}
