//! Merges the scalars that SSA form made of one variable.
//!
//! ```text
//! for k: next = phi + A[k]; phi = next;      for k: sum = sum + A[k];
//! C = next;                              =>  C = sum;
//! ```
//!
//! Two slots can be one unless a piece sets one of them while the other holds a different value that
//! is still needed.

use super::Lifter;
use super::liveness::{Import, Plan};
use crate::llvm::Value;
use std::collections::{HashMap, HashSet};

/// Something of rank 0 that statements share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    Value(Value),
    PhiOperand(Value),
    Output(usize),
    Errno,
}

/// What one piece does with the slots. It reads before it writes.
#[derive(Default)]
struct Traffic {
    reads: Vec<(Slot, Value)>,
    writes: Vec<(Slot, Value)>,
    branches: bool,
    successors: Vec<usize>,
}

/// For each piece, the slots whose values are needed after it.
fn live_after(pieces: &[Traffic]) -> Vec<HashSet<Slot>> {
    let mut live: Vec<HashSet<Slot>> = vec![HashSet::new(); pieces.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (number, piece) in pieces.iter().enumerate().rev() {
            for &next in &piece.successors {
                let passes =
                    |slot: &&Slot| pieces[next].writes.iter().all(|(written, _)| written != *slot);
                let read = pieces[next].reads.iter().map(|(slot, _)| slot);
                let needed: Vec<Slot> =
                    live[next].iter().filter(passes).chain(read).copied().collect();
                needed.into_iter().for_each(|slot| changed |= live[number].insert(slot));
            }
        }
    }
    live
}

fn clashes(pieces: &[Traffic]) -> HashSet<(Slot, Slot)> {
    let mut clashes = HashSet::new();
    for (piece, live) in pieces.iter().zip(live_after(pieces)) {
        for &(slot, value) in &piece.writes {
            let agrees = |other: Slot| !piece.branches && piece.writes.contains(&(other, value));
            let others = live.iter().copied().chain(piece.writes.iter().map(|&(other, _)| other));
            for other in others.filter(|&other| !agrees(other)) {
                if piece.branches || other != Slot::Value(value) {
                    clashes.extend([(slot, other), (other, slot)]);
                }
            }
        }
    }
    clashes
}

impl Lifter<'_, '_> {
    fn traffic(&self, plan: &Plan) -> Vec<Traffic> {
        let (symbols, graph, last) = (&self.region.symbols, self.graph, plan.pieces.len() - 1);
        let start_of = |block| plan.pieces.iter().position(|piece| piece.block() == Some(block));
        let mut pieces: Vec<Traffic> = plan.pieces.iter().map(|_| Traffic::default()).collect();
        for (number, (piece, traffic)) in plan.pieces.iter().zip(&mut pieces).enumerate() {
            let scalars =
                piece.imports.iter().filter(|(_, import)| matches!(import, Import::Scalar));
            traffic.reads.extend(scalars.map(|&(value, _)| (Slot::Value(value), value)));
            traffic.branches = self.branches(piece);
            for (block, instructions) in &piece.parts {
                let exported = instructions.iter().filter(|value| plan.exported.contains(value));
                traffic.writes.extend(exported.map(|&value| (Slot::Value(value), value)));
                if instructions.last() != Some(&graph.blocks[*block].terminator()) {
                    traffic.successors.push(number + 1);
                    continue;
                }
                let next =
                    |&to: &usize| if to == symbols.span.exit { Some(last) } else { start_of(to) };
                traffic.successors.extend(symbols.paths.kept[*block].iter().filter_map(next));
            }
        }
        pieces[0].successors.extend(start_of(symbols.span.entry));
        for &phi in &plan.demoted {
            let slot = Slot::PhiOperand(phi);
            let is_output = graph.home(phi) == Some(symbols.span.exit);
            pieces[if is_output { last } else { plan.home[&phi] }].reads.push((slot, phi));
            if graph.home(phi) == Some(symbols.span.entry) {
                pieces[0].writes.push((slot, phi));
            }
            for (from, value) in self.entering(phi) {
                pieces[plan.home[&graph.blocks[from].terminator()]]
                    .writes
                    .push((slot, symbols.resolve(value)));
            }
        }
        pieces
    }

    /// For each slot that is merged into another, that one.
    pub(super) fn merged_slots(&self, plan: &Plan) -> HashMap<Slot, Slot> {
        let pieces = self.traffic(plan);
        let clashes = clashes(&pieces);
        let mut groups: HashMap<Slot, Vec<Slot>> = HashMap::new();
        for piece in &pieces {
            let holders = || {
                piece
                    .reads
                    .iter()
                    .chain(&piece.writes)
                    .filter(|(_, value)| self.region.symbols.is_inside(*value))
            };
            for &(a, value) in holders() {
                for &(b, _) in holders().filter(|&&(_, other)| other == value) {
                    let [one, other] =
                        [a, b].map(|slot| groups.get(&slot).cloned().unwrap_or(vec![slot]));
                    if one != other
                        && one.iter().all(|&a| other.iter().all(|&b| !clashes.contains(&(a, b))))
                    {
                        let both = [one, other].concat();
                        groups.extend(both.iter().map(|&slot| (slot, both.clone())));
                    }
                }
            }
        }
        groups.into_iter().map(|(slot, group)| (slot, group[0])).collect()
    }
}
