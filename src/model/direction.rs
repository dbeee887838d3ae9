//! How a statement's addresses and indices change from one lane to the next.

use super::divergence::Divergence;
use super::fields::{Fields, groups};
use super::{Op, Scop, Site, StatementId, TypeKind};
use crate::heuristics::MAX_LOADED_STRIDE;
use crate::isl::{Coefficients, Dim, Floor, PwAff};

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    /// Not at all.
    Uniform,
    /// By one cell of its type, up or down.
    Consecutive {
        is_reversed: bool,
    },
    /// Up by a few cells of its type, so that whole vectors hold several lanes each.
    Strided(u32),
    /// Up by one integer of so many bytes, which is an odd number.
    Packed(u32),
    /// By the same amount each time.
    Affine,
    Varying,
}

/// How neighbouring lanes of a read share cells, as in `A[i / 2]`, if the first lane's counter is a multiple of that.
#[derive(Clone, Copy)]
pub struct Repetition {
    pub times: u32,
    /// How many of the first cell's turns are over at the first lane.
    pub phase: u32,
}

/// A line through a statement's instances.
pub struct Direction {
    /// How the counters differ from one column to the next.
    pub shift: Vec<i64>,
    /// By the position of an access or an index.
    patterns: Vec<Pattern>,
    groups: Vec<Fields>,
    repetitions: Vec<(usize, Repetition)>,
    /// Boxed, so that a single lane can do without.
    divergence: Option<Box<Divergence>>,
}

impl Direction {
    /// For a single lane.
    pub const NONE: Direction = Direction {
        shift: Vec::new(),
        patterns: Vec::new(),
        groups: Vec::new(),
        repetitions: Vec::new(),
        divergence: None,
    };

    /// For vectors of so many lanes.
    pub fn new(scop: &Scop, id: StatementId, shift: Vec<i64>, lanes: u32) -> Direction {
        let positions = 0..scop[id].operations.len();
        let patterns: Vec<_> = positions.map(|at| pattern(scop, id, at, &shift, lanes)).collect();
        let divergence = Box::new(Divergence::new(scop, id, &shift));
        let groups = groups(scop, id, &patterns, &divergence.control.homes, lanes);
        let varying = (0..patterns.len()).filter(|&at| patterns[at] == Pattern::Varying);
        let repetitions = varying
            .filter_map(|at| Some((at, repetition(scop, (id, at), &shift, lanes)?)))
            .collect();
        Direction { shift, patterns, groups, repetitions, divergence: Some(divergence) }
    }

    /// The direction of one of the statement's loops.
    pub fn of_counter(scop: &Scop, id: StatementId, counter: usize, lanes: u32) -> Direction {
        Direction::new(
            scop,
            id,
            (0..scop[id].depth()).map(|at| (at == counter).into()).collect(),
            lanes,
        )
    }

    pub fn pattern(&self, at: usize) -> Pattern {
        self.patterns.get(at).copied().unwrap_or(Pattern::Uniform)
    }

    pub fn divergence(&self) -> &Divergence {
        self.divergence.as_ref().expect("several lanes have a direction")
    }

    pub fn repetition(&self, at: usize) -> Option<Repetition> {
        self.repetitions.iter().find(|it| it.0 == at).map(|it| it.1)
    }

    /// The group that an access is in.
    pub fn fields(&self, at: usize) -> Option<&Fields> {
        self.groups.iter().find(|group| group.members.iter().any(|member| member.0 == at))
    }

    /// Whether an access goes up by one cell from each column to the next.
    pub fn is_ascending(&self, at: usize) -> bool {
        self.pattern(at) == Pattern::Consecutive { is_reversed: false }
    }

    pub fn is_consecutive(&self, at: usize) -> bool {
        matches!(self.pattern(at), Pattern::Consecutive { .. })
    }

    pub fn has_consecutive_cells(&self) -> bool {
        (0..self.patterns.len()).any(|at| self.is_consecutive(at))
    }
}

fn pattern(scop: &Scop, id: StatementId, at: usize, shift: &[i64], lanes: u32) -> Pattern {
    let operation = &scop[id].operations[at];
    let functions: Vec<&PwAff> = match (&operation.op, operation.op.access()) {
        (Op::Index(index), _) => index.terms.iter().map(|(_, function)| function).collect(),
        (_, Some(access)) if let Some(subscripts) = access.subscripts() => {
            subscripts.iter().collect()
        }
        _ => return Pattern::Varying,
    };
    let counters: Vec<usize> = (0..shift.len()).filter(|&counter| shift[counter] != 0).collect();
    let moves = |function: &&PwAff| counters.iter().any(|&at| function.involves(Dim::In, at, 1));
    let moving: Vec<&PwAff> = functions.into_iter().filter(moves).collect();
    if moving.is_empty() {
        return Pattern::Uniform;
    }
    let step_of = |&counter: &usize| Some(scop.byte_step((id, at), counter)? * shift[counter]);
    let bytes = i64::from(operation.ty.bytes);
    let strides = 2..=i64::from(lanes / 2).min(MAX_LOADED_STRIDE);
    match operation.op.access().and_then(|_| counters.iter().map(step_of).sum::<Option<i64>>()) {
        Some(step) if scop.is_odd_integer(operation.ty) => {
            let is_packed =
                step == i64::from(scop.stored_bytes[operation.ty.id]) && strides.contains(&step);
            if is_packed { Pattern::Packed(step as u32) } else { Pattern::Affine }
        }
        Some(step) if step.abs() == bytes => Pattern::Consecutive { is_reversed: step < 0 },
        Some(step) if step % bytes == 0 && strides.contains(&(step / bytes)) => {
            Pattern::Strided((step / bytes) as u32)
        }
        _ if moving.iter().all(|it| counters.iter().all(|&at| it.slope(at).is_some())) => {
            Pattern::Affine
        }
        _ => Pattern::Varying,
    }
}

fn repetition(scop: &Scop, (id, at): Site, shift: &[i64], lanes: u32) -> Option<Repetition> {
    let (operation, counter) =
        (&scop[id].operations[at], shift.iter().position(|&step| step != 0)?);
    let Op::Read(read) = &operation.op else { return None };
    let (last, rows) = read.subscripts()?.split_last()?;
    let (plain, floors) = last.floors()?;
    let [Floor { factor: 1, dividend, divisor }] = &floors[..] else { return None };
    let others = dividend.counters.iter().enumerate().filter(|it| it.0 != counter).map(|it| it.1);
    let times =
        u32::try_from(*divisor).ok().filter(|&it| lanes.is_multiple_of(it) && it < lanes)?;
    let is_plain = shift == Coefficients::unit(shift.len(), counter).counters
        && (plain.counters[counter], dividend.counters[counter]) == (0, 1)
        && others.chain(dividend.parameters.iter().map(|it| &it.1)).all(|step| step % divisor == 0)
        && !rows.iter().any(|it| it.involves(Dim::In, counter, 1))
        && matches!(operation.ty.kind, TypeKind::Integer | TypeKind::Float)
        && scop[read.array].memory()?.unit() == i64::from(operation.ty.bytes);
    is_plain.then(|| Repetition { times, phase: dividend.constant.rem_euclid(*divisor) as u32 })
}
