//! Groups the memory accesses into arrays.

use super::Lifter;
use super::assumptions::NO_WRAP;
use super::delinearization::shape;
use super::liveness::Plan;
use super::overruns::Walk;
use super::{lanes, locals};
use crate::detect::{
    Atom, BlockId, Effect, Family, Length, Need, Polynomial, Term, Touch, signed_range, underlying,
};
use crate::heuristics::MAX_LIKELY_TABLE_BYTES;
use crate::llvm::{self, Opcode, Value};
use crate::model::{Array, ArrayId, Memory, Separation, Storage};
use crate::report::GiveUp;
use std::collections::{BTreeMap, HashMap};

/// An instruction and which of its addresses.
pub type Reference = (Value, usize);

/// What a reference touches.
pub struct Cells {
    pub array: ArrayId,
    pub ty: llvm::Type,
    /// `None` if they could be anywhere in the row.
    pub subscripts: Option<Vec<Polynomial>>,
    /// The first of them, which pick the row.
    pub row: Vec<Polynomial>,
    /// Whether `ty` is that of one lane, and each lane is an access.
    pub is_parted: bool,
    /// The number of cells in a row that one access covers; 0 if a call's operand gives the bytes.
    pub width: i128,
}

/// The arrays of a region.
#[derive(Default)]
pub struct Arrays {
    pub arrays: Vec<Array>,
    pub cells: HashMap<Reference, Cells>,
    /// For each `memset` and `memcpy`, the extent and the stride of each of its loops.
    pub loops: HashMap<Value, Vec<[Polynomial; 2]>>,
}

/// A reference, before its array has a shape.
pub(super) struct Use {
    pub reference: Reference,
    pub block: BlockId,
    pub ty: llvm::Type,
    /// 0 unless it is a constant.
    pub bytes: i128,
    /// The subscripts that pick its row.
    pub row: Vec<Polynomial>,
    pub offset: Polynomial,
    /// For a call that fills or copies, the extents of its loops.
    pub extents: Vec<Polynomial>,
    pub is_write: bool,
    /// Whether it may lie anywhere around that offset.
    pub is_vague: bool,
}

impl Lifter<'_, '_> {
    /// Assumes what the addresses and lengths need.
    pub(super) fn require_addresses(&mut self) -> Result<(), GiveUp> {
        let pointer_bits = self.graph.function.pointer_bits();
        for unit in self.region.units() {
            for instruction in unit
                .iter()
                .flat_map(|&block| self.region.symbols.span.body(self.graph, block))
                .collect::<Vec<_>>()
            {
                let mut terms: Vec<Term> = self
                    .region
                    .addresses(instruction)
                    .into_iter()
                    .map(|address| self.region.symbols.term(address))
                    .collect();
                for term in
                    terms.iter_mut().filter(|term| pointer_bits < 64 && term.value.is_index())
                {
                    let (low, high) = signed_range(pointer_bits);
                    term.needs.insert(Need { value: term.value.clone(), low, high });
                }
                if self.is_block_operation(instruction) {
                    terms.extend(self.region.symbols.unsigned(instruction.operand(2)));
                }
                self.bases.extend(terms.iter().filter_map(|term| term.base));
                let block = self.block_of(instruction);
                terms.iter().try_for_each(|term| self.depend_on(term, Some(block)))?;
                self.find_contexts(instruction)?;
                let symbols = &mut self.region.symbols;
                if self.style.hoist_all
                    && !symbols.span.branches(&unit)
                    && instruction.is(Opcode::LLVMLoad)
                    && symbols.is_invariant(instruction)
                {
                    let leaf = symbols.leaf(instruction);
                    self.input(leaf);
                }
            }
        }
        Ok(())
    }

    /// The bytes that a call's operand says that it touches, if they can have bounds.
    pub(super) fn length_of(&mut self, touch: Touch) -> Option<Term> {
        let Length::Operand(length) = touch.length else { return None };
        Some(self.region.symbols.term(length))
            .filter(|it| it.value.is_linear() && self.can_be_known(it))
    }

    /// Notes what the data in an instruction's addresses may be.
    fn find_contexts(&mut self, instruction: Value) -> Result<(), GiveUp> {
        let block = self.block_of(instruction);
        for (number, touch) in self.region.touches(instruction).into_iter().enumerate() {
            let Term { value: offset, base, .. } = self.region.symbols.term(touch.pointer);
            if self.is_computed(instruction, touch.pointer)
                || self.region.symbols.span.opaque.contains(&block)
            {
                let length = self.length_of(touch).unwrap_or_default();
                let row = self.row_of(base.expect("detection checked the base")).numbers;
                let values = Vec::from_iter(row.iter().chain([&offset, &length.value]));
                self.ranges.has_lost_test = false;
                let is_loose =
                    row.iter().any(Polynomial::has_data) || self.is_loosely_bounded(touch, &offset);
                let context = (!is_loose).then(|| self.context(&values, block, &[])).transpose()?;
                // The source would not test a subscript that its type keeps within the array.
                let context = match context.filter(|_| !self.ranges.has_lost_test) {
                    Some(context) => context,
                    None => self.tight_context(&values, block)?,
                };
                self.depend_on(&length, Some(block))?;
                // Until it is known not to have wrapped around, a length says nothing.
                if !length.exact
                    && length.value.constant().is_none()
                    && self.has_bounds(&length.value, &context)
                {
                    let need = Need { value: length.value, low: 0, high: i64::MAX.into() };
                    self.assume_of_data(NO_WRAP, &need, block, &context)?;
                }
                self.contexts.insert((instruction, number), context);
            }
        }
        Ok(())
    }

    /// Whether a narrow subscript's type would make a table far larger than it is likely to be. A written one
    /// gains more from having bounds, so there that takes 65,536 rows.
    /// That is so for any row behind a pointer: it has a cell for each symbol in use, and the
    /// next allocation follows. A probe can do better, if the region does not write the subscripts.
    fn is_loosely_bounded(&mut self, touch: Touch, offset: &Polynomial) -> bool {
        let base = self.region.symbols.term(touch.pointer).base;
        let symbols = &self.region.symbols;
        let is_row = base.is_some_and(|base| matches!(symbols.row(base).family, Family::Table(..)));
        let is_only_read = |pointer: Value| !symbols.is_stored_to(underlying(self.graph, pointer));
        let narrow_bits = |atom: &Atom| {
            let &(source, _) = symbols.data_sources.get(atom)?;
            let is_extension = source.is(Opcode::LLVMSExt) || source.is(Opcode::LLVMZExt);
            let load =
                is_extension.then(|| source.operand(0)).filter(|it| it.is(Opcode::LLVMLoad))?;
            load.ty().integer_bits().filter(|&bits| bits <= 16 && is_only_read(load.operand(0)))
        };
        let is_loose = |(atoms, scale): (&[Atom], i128)| {
            let spans_much = |bits: u32| {
                atoms.len() > 1 && (bits > 8 || is_only_read(touch.pointer))
                    || is_only_read(touch.pointer)
                        && (is_row || scale.abs() << bits > MAX_LIKELY_TABLE_BYTES)
            };
            atoms.iter().filter_map(narrow_bits).any(spans_much)
        };
        self.style.optimistic && offset.terms().any(is_loose)
    }

    /// Whether the new code computes an address as the source does, and not from subscripts.
    pub(super) fn is_computed(&mut self, instruction: Value, address: Value) -> bool {
        self.region.summaries.contains_key(&instruction) || !self.region.symbols.is_indexed(address)
    }

    fn is_parted(&mut self, access: Value) -> bool {
        let is_indexed = |this: &mut Self| {
            let address = this.region.addresses(access)[0];
            this.region.symbols.is_indexed(address)
        };
        self.style.optimistic
            && lanes::can_part(access)
            && is_indexed(self)
            && !(access.is(Opcode::LLVMLoad) && self.region.symbols.is_invariant(access))
    }

    /// For each array that a call touches, the strides that its uses so far suggest.
    fn known_strides(
        &mut self,
        call: Value,
        uses: &BTreeMap<Family, Vec<Use>>,
    ) -> Vec<Vec<Polynomial>> {
        let addresses = self.region.addresses(call);
        let strides = |address: Value| {
            let base = self.region.symbols.term(address).base?;
            let family = self.row_of(base).family;
            let strided = uses.get(&family)?.iter().filter(|it| it.offset.is_strided());
            let (offsets, sizes): (Vec<_>, Vec<_>) =
                strided.map(|it| (it.offset.clone(), it.bytes)).unzip();
            let rows = self.row_sizes(&family).collect();
            Some(shape(&offsets, &sizes, Some(&rows), false, None).strides)
        };
        addresses.into_iter().filter_map(strides).collect()
    }

    pub(super) fn find_arrays(&mut self, plan: &Plan) -> Result<Arrays, GiveUp> {
        let function = self.graph.function;
        let hoisted = self.hoisted_loads();
        let span = self.region.symbols.span.clone();
        let mut instructions: Vec<Value> = span
            .instructions(self.graph)
            .filter(|at| plan.live.contains(at) || hoisted.contains(at))
            .collect();
        instructions.sort_by_key(|instruction| instruction.is(Opcode::LLVMCall));
        let mut arrays = Arrays::default();
        let mut smallest: HashMap<Family, u64> = HashMap::new();
        let mut bases: BTreeMap<Family, Vec<Use>> = BTreeMap::new();
        for instruction in instructions {
            let effect = self.region.effects[&instruction];
            let element = self
                .is_block_operation(instruction)
                .then(|| self.element_of(instruction, &smallest));
            if let Some(ty) = element {
                let strides = self.known_strides(instruction, &bases);
                let loops =
                    self.loops_of_call(instruction, function.store_size(ty).into(), &strides);
                self.require_extents(instruction, &loops)?;
                arrays.loops.insert(instruction, loops);
            }
            for (number, touch) in self.region.touches(instruction).into_iter().enumerate() {
                let term = self.region.symbols.term(touch.pointer);
                let is_call = self.region.summaries.contains_key(&instruction);
                let row = self.row_of(term.base.expect("detection checked the base"));
                let (ty, offset) = match effect {
                    Effect::Load => (instruction.ty(), term.value),
                    Effect::Store => (instruction.operand(0).ty(), term.value),
                    _ if is_call => (function.context().integer(8), term.value),
                    _ => {
                        let done = self.bytes_done(instruction, &arrays.loops[&instruction]);
                        (element.expect("it is a block operation"), &term.value + &done)
                    }
                };
                let ty = if self.is_parted(instruction) { ty.element() } else { ty };
                if matches!(effect, Effect::Load | Effect::Store) {
                    smallest
                        .entry(row.family.clone())
                        .and_modify(|size| *size = function.store_size(ty).min(*size))
                        .or_insert(function.store_size(ty));
                }
                let block = self.graph.home(instruction).expect("it is in the region");
                let bytes = match touch.length {
                    _ if !is_call => function.store_size(ty).into(),
                    Length::Bytes(bytes) => bytes.into(),
                    Length::Operand(_) | Length::Unknown => 0,
                };
                let loops = arrays.loops.get(&instruction).into_iter().flatten();
                bases.entry(row.family).or_default().push(Use {
                    reference: (instruction, number),
                    block,
                    ty,
                    row: row.numbers,
                    offset,
                    extents: loops.map(|[extent, _]| extent.clone()).collect(),
                    bytes,
                    is_write: touch.is_written,
                    is_vague: touch.length == Length::Unknown,
                });
            }
        }
        self.assign_roles(bases.values().flatten());
        for (family, mut uses) in bases {
            self.find_chosen_rows(&mut uses);
            if self.style.optimistic && uses.iter().any(|it| it.is_write) {
                let walks = uses.iter().map(|it| Walk {
                    offset: &it.offset,
                    block: it.block,
                    length: it.extents.iter().flat_map(Polynomial::atoms).collect(),
                });
                self.check_sweeps(&Vec::from_iter(walks))?;
            }
            let subarrays = self.subarrays(&family, uses);
            subarrays.iter().try_for_each(|(start, uses)| {
                self.add_array(&family, start, subarrays.len() == 1, uses, &mut arrays)
            })?;
        }
        Ok(arrays)
    }

    fn add_array(
        &mut self,
        family: &Family,
        start: &Polynomial,
        is_only_subarray: bool,
        uses: &[Use],
        arrays: &mut Arrays,
    ) -> Result<(), GiveUp> {
        let function = self.graph.function;
        let found = self.shape_of(family, is_only_subarray, &Vec::from_iter(uses));
        if let Family::Table(root, levels) = family {
            (1..=levels.len()).try_for_each(|depth| {
                self.entries(&Family::Table(*root, levels[..depth].to_vec())).map(drop)
            })?;
        }
        let pointer = self.region.symbols.leaves
            [if let Family::Temporary(call, _) = family { *call } else { family.leaves()[0] }]
        .value();
        let is_single = matches!(family, Family::Single(_)) && is_only_subarray;
        let accesses: Vec<Value> = uses.iter().map(|this| this.reference.0).collect();

        let is_local = is_single && locals::is_local(&self.region.symbols, pointer, &accesses)
            || is_only_subarray && matches!(family, Family::Temporary(..));
        let memory = Memory {
            is_local,
            origin: self.origin(family),
            offset: self.invariant(&(&found.offset + start)),
            strides: found.strides.iter().map(|stride| self.invariant(stride)).collect(),
            identified: is_single
                && (pointer.is_global_variable()
                    || pointer.is(Opcode::LLVMAlloca)
                    || pointer.is_noalias_argument()),
            object_bytes: pointer
                .object_type()
                .filter(|ty| is_single && ty.has_fixed_size())
                .map(|ty| function.size_of(ty)),
            separation: Separation::Ranges,
        };
        let array = ArrayId(arrays.arrays.len());
        let name = self.names.tuple("MemRef", &pointer.name(), array.0, "");
        arrays.arrays.push(Array {
            name,
            element: self.ty(uses[0].ty),
            rank: memory.origin.rank() + found.strides.len(),
            storage: Storage::Memory(memory),
        });
        let mut subscripts = found.subscripts.into_iter();
        for this in uses {
            let inner = if this.offset.is_strided() { subscripts.next() } else { None };
            let subscripts =
                inner.filter(|_| !this.is_vague).map(|inner| [this.row.clone(), inner].concat());
            let mut columns = subscripts.iter().flatten().skip(this.row.len());
            if this.offset.is_index() && !columns.all(Polynomial::is_affine) {
                return Err(GiveUp::Limit("an array's strides do not divide one another"));
            }
            arrays.cells.insert(
                this.reference,
                Cells {
                    array,
                    ty: this.ty,
                    is_parted: self.is_parted(this.reference.0),
                    subscripts,
                    row: this.row.clone(),
                    width: this.bytes / found.unit,
                },
            );
        }
        Ok(())
    }
}
