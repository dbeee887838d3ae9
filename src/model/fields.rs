//! Groups of accesses to neighbouring cells, such as the fields of a struct or the channels of a pixel. Where
//! lanes lie in different structs, a group is loaded or stored as a whole, and transposed in registers.
//!
//! Its loads all happen at the first of them, and its stores at the last. That is legal if nothing in between
//! touches one of its cells, since the lanes are independent.

use super::direction::Pattern;
use super::{Scop, StatementId, TypeKind};
use crate::heuristics::{MAX_BATCH_STEPS, MAX_TRANSPOSED_BYTES};
use crate::isl::{Coefficients, PwAff};
use std::collections::BTreeMap;

/// Narrower fields are read a word at a time.
pub const WORD_BYTES: u32 = 4;

/// Some reads, or some writes, of one block.
pub struct Fields {
    /// The position of each access, and by how many cells it lies after the first, in the order of the cells.
    pub members: Vec<(usize, u32)>,
    /// The cells from lane to lane if whole vectors hold several lanes each. Otherwise each lane has its own
    /// load or store, and the members are a power of two that lie side by side.
    pub stride: Option<u32>,
}

/// Where an access lies: all but the constant of its last subscript, and that in bytes.
pub type Spot = (Vec<Coefficients>, i64);

pub fn spot(scop: &Scop, id: StatementId, at: usize) -> Option<Spot> {
    let access = scop[id].operations[at].op.access()?;
    let unit = scop[access.array].memory()?.unit();
    let mut all: Vec<_> =
        access.subscripts()?.iter().map(PwAff::coefficients).collect::<Option<_>>()?;
    let constant = std::mem::take(&mut all.last_mut()?.constant);
    Some((all, constant * unit))
}

/// The groups of a statement, given each operation's pattern and block.
pub fn groups(
    scop: &Scop,
    id: StatementId,
    patterns: &[Pattern],
    homes: &[usize],
    lanes: u32,
) -> Vec<Fields> {
    let operations = &scop[id].operations;
    let is_spread = |at: usize| matches!(patterns[at], Pattern::Strided(_) | Pattern::Affine);
    let spots: BTreeMap<usize, Spot> = (scop[id].accesses().filter(|&(at, _)| is_spread(at)))
        .filter_map(|(at, _)| Some((at, spot(scop, id, at)?)))
        .collect();
    let mut alike: BTreeMap<_, Vec<(i64, usize)>> = BTreeMap::new();
    for (&at, (rest, offset)) in &spots {
        let (access, ty) = (scop.access((id, at)), operations[at].ty);
        if matches!(ty.kind, TypeKind::Integer | TypeKind::Float) && !access.only_if_changed {
            let kind =
                (homes[at], scop.is_write((id, at)), ty.id, offset.rem_euclid(ty.bytes.into()));
            alike.entry((access.array, kind, rest)).or_default().push((*offset, at));
        }
    }
    let may_meet = |one: usize, other: usize| {
        let are_apart = |(a, b): (&Spot, &Spot)| {
            let ends = |at: usize, spot: &Spot| spot.1 + i64::from(operations[at].ty.bytes);
            a.0 == b.0 && (ends(one, a) <= b.1 || ends(other, b) <= a.1)
        };
        operations[other].op.access().is_some_and(|it| it.array == scop.access((id, one)).array)
            && (scop.is_write((id, one)) || scop.is_write((id, other)))
            && !spots.get(&one).zip(spots.get(&other)).is_some_and(are_apart)
    };
    let can_move = |group: &Fields| {
        let positions = || group.members.iter().map(|member| member.0);
        let (first, last) = positions().min().zip(positions().max()).expect("it has members");
        positions().all(|at| {
            let mut passed = if scop.is_write((id, at)) { at + 1..last + 1 } else { first..at };
            !passed.any(|other| may_meet(at, other))
        })
    };
    let mut found = Vec::new();
    for mut all in alike.into_values() {
        all.sort_unstable();
        all.dedup_by_key(|it| it.0);
        let (bytes, mut rest) = (operations[all[0].1].ty.bytes, &all[..]);
        while let Some(&(start, at)) = rest.first() {
            let cell = |offset: i64| (offset - start) / i64::from(bytes);
            let stride =
                if let Pattern::Strided(stride) = patterns[at] { Some(stride) } else { None };
            let count = match stride {
                Some(stride) => rest.partition_point(|it| cell(it.0) < stride.into()),
                None => {
                    let in_a_word =
                        if scop.is_write((id, at)) { 1 } else { (WORD_BYTES / bytes).max(1) };
                    let most = (in_a_word * MAX_BATCH_STEPS[0].min(lanes))
                        .min(MAX_TRANSPOSED_BYTES / bytes)
                        .max(1);
                    let run = (0..most.into()).zip(rest).take_while(|(at, it)| cell(it.0) == *at);
                    1 << run.count().ilog2()
                }
            };
            let members = rest[..count].iter().map(|&(offset, at)| (at, cell(offset) as u32));
            found.extend((count > 1).then(|| Fields { members: members.collect(), stride }));
            rest = &rest[count..];
        }
    }
    found.retain(can_move);
    found
}
