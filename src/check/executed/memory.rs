//! Sparse memory that remembers, for each byte, what the model did with it.

use super::fingerprint::{POISON, mix, narrowed};
use crate::model::ArrayId;
use rustc_hash::FxHashMap;

const PAGE: usize = 128;

/// Whose a byte is: an array's, or that of the tables that lead to rows.
pub type Owner = Option<ArrayId>;

#[derive(Clone, Copy, Default)]
struct Byte {
    value: u8,
    /// What it held before the model ran.
    first: u8,
    has_value: bool,
    had_value: bool,
    is_touched: bool,
    is_written: bool,
    /// 0 for the tables, and otherwise one more than the array's number.
    owner: u16,
}

#[derive(Clone, Default)]
pub struct Memory {
    pages: FxHashMap<i64, Box<[Byte; PAGE]>>,
    /// Whether the model has reached a written byte through two arrays, which it takes to be apart.
    pub has_overlap: bool,
}

/// What the model has done to all the bytes of a cell.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Use {
    None,
    Read,
    Written,
}

impl Memory {
    /// Calls `visit` with the position in the cell of each byte.
    fn each(&mut self, address: i64, bytes: u32, mut visit: impl FnMut(usize, &mut Byte)) {
        let (mut done, bytes) = (0, bytes as usize);
        while done < bytes {
            let next = address.wrapping_add(done as i64);
            let (number, start) = (next.div_euclid(PAGE as i64), next as usize % PAGE);
            let page =
                self.pages.entry(number).or_insert_with(|| Box::new([Byte::default(); PAGE]));
            for byte in page[start..].iter_mut().take(bytes - done) {
                visit(done, byte);
                done += 1;
            }
        }
    }

    /// Notes an access of the model. A byte that is new gets its value from `first`, which gives eight
    /// at a time by their position in the cell, or poison for memory that starts with no values.
    pub fn claim(
        &mut self,
        (address, bytes): (i64, u32),
        owner: Owner,
        is_write: bool,
        mut first: impl FnMut(usize) -> i64,
    ) {
        let owner = owner.map_or(0, |array| array.0 as u16 + 1);
        let (mut overlaps, mut word) = (false, None);
        self.each(address, bytes, |at, byte| {
            if !byte.is_touched {
                let (_, word) = match word {
                    Some((number, word)) if number == at / 8 => (number, word),
                    _ => *word.insert((at / 8, first(at / 8))),
                };
                let (value, has_value) = ((word >> (8 * (at % 8))) as u8, word != POISON);
                let had_value = has_value;
                *byte = Byte { value, first: value, has_value, had_value, owner, ..*byte };
            }
            byte.is_touched = true;
            byte.is_written |= is_write;
            // A byte that two arrays read belongs to neither, so that a later write is noticed.
            byte.owner = if byte.owner == owner { owner } else { u16::MAX };
            overlaps |= byte.is_written && byte.owner != owner;
        });
        self.has_overlap |= overlaps;
    }

    /// The fingerprint in a cell, and the model's use of it. A cell of more than eight bytes has its
    /// fingerprint in the first eight, unless other accesses have filled the rest.
    pub fn read(&mut self, address: i64, bytes: u32) -> (i64, Use) {
        let (mut value, mut has_value, mut least) = (0_i64, true, Use::Written);
        self.each(address, bytes, |at, byte| {
            match at {
                ..8 => value |= i64::from(byte.value) << (8 * at),
                _ if byte.value != 0 => value = mix(value, i64::from(byte.value) << 8 | at as i64),
                _ => {}
            }
            has_value &= byte.has_value;
            least = if byte.use_by_model() < least { byte.use_by_model() } else { least };
        });
        (if has_value { narrowed(value, 8 * bytes) } else { POISON }, least)
    }

    /// Returns the model's use of the cell.
    pub fn write(&mut self, address: i64, bytes: u32, value: i64) -> Use {
        let mut least = Use::Written;
        self.each(address, bytes, |at, byte| {
            byte.value = if at < 8 { (value >> (8 * at)) as u8 } else { 0 };
            byte.has_value = value != POISON;
            least = if byte.use_by_model() < least { byte.use_by_model() } else { least };
        });
        least
    }

    /// The same memory with the values that it had before the model ran.
    pub fn restarted(&self) -> Memory {
        let mut memory = self.clone();
        for byte in memory.pages.values_mut().flat_map(|page| page.iter_mut()) {
            (byte.value, byte.has_value) = (byte.first, byte.had_value);
        }
        memory
    }

    /// The array and the address of the lowest byte that `wanted` has another value in, among the
    /// arrays that matter.
    pub fn first_difference(
        &self,
        wanted: &Memory,
        matters: impl Fn(ArrayId) -> bool,
    ) -> Option<(ArrayId, i64)> {
        let mut all = Vec::new();
        for (number, page) in &wanted.pages {
            for (at, (theirs, ours)) in (0..).zip(page.iter().zip(self.pages[number].iter())) {
                let is_same = ours.has_value && ours.value == theirs.value;
                if theirs.is_written && theirs.has_value && !is_same {
                    all.push((ArrayId(usize::from(theirs.owner) - 1), number * PAGE as i64 + at));
                }
            }
        }
        all.into_iter().filter(|&(array, _)| matters(array)).min()
    }
}

impl Byte {
    fn use_by_model(self) -> Use {
        match self {
            Byte { is_written: true, .. } => Use::Written,
            Byte { is_touched: true, .. } => Use::Read,
            _ => Use::None,
        }
    }
}
