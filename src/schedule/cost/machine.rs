//! What the cost model knows of the target.

use super::tuning::Tuning;
use crate::heuristics::MAX_LIGHT_OPERATIONS;
use crate::model::{Class, Direction, Op, Operation, Place, Scop, StatementId, VectorForm};
use crate::target_ops::{self, Form, TargetOp};

/// The target of one function.
#[derive(Clone, Copy)]
pub struct Machine {
    /// The table of its CPU family. For caches and the multiply-add, the fields below count
    /// instead, since options can override those.
    pub tuning: &'static Tuning,
    /// 0 if there are no vectors.
    pub vector_bytes: u32,
    pub vector_registers: u32,
    /// The cycles until a multiply-add has its result, and how many start in one cycle.
    pub latency: f64,
    pub ports: f64,
    /// The sizes in bytes of the first- and second-level data caches, and a core's share of the third.
    pub caches: [f64; 3],
    /// A bit for each of [`target_ops::forms`] that it has.
    forms: u128,
    /// The narrowest element for which a masked load is one instruction.
    pub least_masked_bytes: u32,
    pub is_big_endian: bool,
    /// The narrowest vector whose lanes another can pick, and the widest such lane.
    permuted_bytes: Option<[u32; 2]>,
    /// Whether a masked store costs no more than any other.
    pub has_mask_registers: bool,
    /// Whether an operation overwrites one of its operands, and a broadcast takes a shuffle.
    pub has_two_operands: bool,
}

/// What the host compiler says of the target.
pub struct Processor<'a> {
    pub triple: &'a str,
    pub cpu: &'a str,
    pub features: &'a str,
    /// The width that LLVM's vectorizer would use, and whether the user chose it.
    pub vector_bits: u32,
    pub is_width_chosen: bool,
    pub vector_registers: u32,
    pub is_big_endian: bool,
}

/// What options say in place of the target.
#[derive(Clone, Default)]
pub struct Overrides {
    pub vector_bits: Option<u32>,
    pub vector_registers: Option<u32>,
    pub latency: Option<u32>,
    pub ports: Option<u32>,
    /// In KiB, from the first level on.
    pub caches: Vec<u32>,
}

impl Machine {
    pub fn new(target: &Processor, overrides: &Overrides) -> Machine {
        let tuning = Tuning::of(target.cpu);
        let has = |feature: &str| {
            target.features.split(',').any(|given| given.strip_prefix('+') == Some(feature))
        };
        let is_x86 = target.triple.starts_with("x86_64");
        // LLVM keeps to half the width on some processors, for the sake of code that is mostly scalar.
        let widest =
            if has("avx512f") && !target.is_width_chosen { 512 } else { target.vector_bits };
        let has_form = |(_, (_, form)): &(usize, (_, &Form))| {
            form.is_for(target.triple) && form.features.iter().all(|it| has(it))
        };
        Machine {
            tuning,
            vector_bytes: overrides.vector_bits.unwrap_or(widest) / 8,
            vector_registers: overrides.vector_registers.unwrap_or(target.vector_registers),
            latency: overrides.latency.unwrap_or(tuning.fma_latency).into(),
            ports: overrides.ports.unwrap_or(tuning.fma_ports).into(),
            caches: [0, 1, 2].map(|level| {
                f64::from(*overrides.caches.get(level).unwrap_or(&tuning.caches[level])) * 1024.0
            }),
            has_two_operands: is_x86 && !has("avx"),
            forms: target_ops::forms().enumerate().filter(has_form).map(|(bit, _)| 1 << bit).sum(),
            least_masked_bytes: if has("avx512bw") {
                1
            } else if has("avx") {
                4
            } else {
                u32::MAX
            },
            is_big_endian: target.is_big_endian,
            permuted_bytes: has("avx2").then(|| [32, if has("avx512vl") { 8 } else { 4 }]),
            has_mask_registers: has("avx512vl"),
        }
    }

    /// An AMD Zen 3.
    #[cfg(test)]
    pub fn zen3() -> Machine {
        let processor = Processor {
            triple: "x86_64",
            cpu: "znver3",
            features: "+avx,+avx2",
            vector_bits: 256,
            is_width_chosen: false,
            vector_registers: 16,
            is_big_endian: false,
        };
        Machine::new(&processor, &Overrides::default())
    }

    /// The target instructions that it has, the best first.
    pub fn target_ops(&self) -> impl Iterator<Item = (&'static TargetOp, &'static Form)> {
        target_ops::forms()
            .enumerate()
            .filter(|(bit, _)| self.forms >> bit & 1 == 1)
            .map(|(_, it)| it)
    }

    /// Whether one instruction picks, for each of so many lanes of so many bytes, any lane of a vector.
    pub fn can_permute(&self, bytes: u32, lanes: u32) -> bool {
        self.permuted_bytes.is_some_and(|[least, widest]| {
            (4..=widest).contains(&bytes) && (least..=self.vector_bytes).contains(&(bytes * lanes))
        })
    }

    /// Whether a statement is light, and takes no longer in lanes for being under a mask, even an empty one.
    /// `is_in_a_register` says so of an access by its position.
    pub fn masks_cheaply(
        &self,
        scop: &Scop,
        id: StatementId,
        direction: &Direction,
        is_in_a_register: impl Fn(usize) -> bool,
    ) -> bool {
        let (operations, divergence) = (&scop[id].operations, direction.divergence());
        let is_cheap = |(at, operation): (usize, &Operation)| match &operation.op {
            Op::Read(access) | Op::Write(access, _) => {
                let is_read = !operation.op.is_write();
                let in_a_row = match access.place {
                    Place::Cell(_) => direction.is_consecutive(at),
                    Place::Computed(address) => divergence.steps[address].is_some_and(|it| {
                        it.size == i64::from(operation.ty.bytes) && it.test.is_none()
                    }),
                };
                is_in_a_register(at)
                    || scop[access.array].rank == 0
                    || is_read && !divergence.is_varying[at]
                    || in_a_row
                        && operation.ty.bytes >= self.least_masked_bytes
                        && (is_read || self.has_mask_registers)
            }
            Op::Compute { class, .. } => {
                !divergence.is_varying[at]
                    || *class != Class::Divide
                        && !matches!(
                            scop.vector_form(id, at),
                            VectorForm::LaneByLane | VectorForm::Call | VectorForm::SquareRoot
                        )
            }
            Op::Input(_) | Op::Index(_) | Op::Choose(..) => true,
            _ => false,
        };
        let computes = operations.iter().filter(|it| matches!(it.op, Op::Compute { .. })).count();
        computes <= MAX_LIGHT_OPERATIONS && operations.iter().enumerate().all(is_cheap)
    }

    /// How many values of `bytes` bytes a vector holds.
    pub fn lanes(&self, bytes: u32) -> u32 {
        (self.vector_bytes / bytes.max(1)).max(1)
    }
}
