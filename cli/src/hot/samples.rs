//! Samples a program with gperftools' CPU profiler, which needs neither hardware counters nor privileges.

use anyhow::Result;
use fs_err as fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const LIBRARY: &str = "libprofiler.so.0";
/// The words of a profile's header.
const HEADER: usize = 5;
/// Where an ELF file says whether its addresses are fixed, and the value that says so.
const FIXED: (usize, u8) = (16, 2);

/// An instruction, by its address in its file.
pub type Address = (PathBuf, u64);

/// How often the program was found at one place, and the calls that led there.
pub struct Sample {
    pub count: u64,
    pub stack: Vec<Address>,
}

/// Has each process of a command leave a profile in a folder.
pub fn switch_on(command: &mut Command, folder: &Path) {
    let own = std::env::var("LD_PRELOAD").unwrap_or_default();
    command.env("LD_PRELOAD", format!("{own} {LIBRARY}"));
    command.env("CPUPROFILE", folder.join("profile")).env("CPUPROFILE_FREQUENCY", "1000");
}

struct Mapping {
    range: std::ops::Range<u64>,
    file: PathBuf,
    /// What loading has added to the file's addresses.
    shift: u64,
}

/// The files in a copy of /proc/self/maps.
fn mappings(text: &str) -> Vec<Mapping> {
    let mut all: Vec<Mapping> = Vec::new();
    let one = |line: &str| {
        let (start, end) = line.split_whitespace().next()?.split_once('-')?;
        let [start, end] = [start, end].map(|it| u64::from_str_radix(it, 16).ok());
        Some((start?..end?, PathBuf::from(&line[line.find('/')?..])))
    };
    for (range, file) in text.lines().filter_map(one) {
        let shift = all.iter().find(|it| it.file == file).map(|it| it.shift).unwrap_or_else(|| {
            let mut head = [0; FIXED.0 + 1];
            let is_read = fs::File::open(&file).and_then(|mut it| it.read_exact(&mut head)).is_ok();
            if is_read && head[FIXED.0] == FIXED.1 { 0 } else { range.start }
        });
        all.push(Mapping { range, file, shift });
    }
    all
}

/// A profile has a count, a depth and so many addresses for each stack, then a count of 0, and then the mappings.
/// That of a process that did not exit is cut short, and counts for nothing.
fn parse(bytes: &[u8]) -> Option<Vec<Sample>> {
    let mut words = bytes.as_chunks().0.iter().map(|&it| u64::from_ne_bytes(it)).skip(HEADER);
    let mut stacks: Vec<(u64, Vec<u64>)> = Vec::new();
    while stacks.last().is_none_or(|last| last.0 > 0) {
        let (count, depth) = (words.next()?, words.next()?);
        stacks.push((count, words.by_ref().take(depth as usize).collect()));
    }
    let mappings =
        mappings(&String::from_utf8_lossy(&bytes[(bytes.len() / 8 - words.len()) * 8..]));
    // A return address is that of the instruction after the call.
    let placed = |(depth, address): (usize, u64)| {
        let own = mappings.iter().find(|it| it.range.contains(&address))?;
        Some((own.file.clone(), address - own.shift - u64::from(depth > 0)))
    };
    let sample = |(count, stack): (u64, Vec<u64>)| Sample {
        count,
        stack: stack.into_iter().enumerate().filter_map(placed).collect(),
    };
    Some(stacks.into_iter().map(sample).collect())
}

/// The samples of all profiles in a folder.
pub fn read(folder: &Path) -> Result<Vec<Sample>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder)? {
        all.extend(parse(&fs::read(entry?.path())?).into_iter().flatten());
    }
    Ok(all)
}
