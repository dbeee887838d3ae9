//! Groups the memory accesses into arrays.

use super::Lifter;
use super::assumptions::NO_WRAP;
use super::block_operations::at_the_start;
use super::delinearization::{Shape, shape};
use super::liveness::Plan;
use super::overruns::Walk;
use super::{lanes, locals, subarrays};
use crate::detect::{
    Atom, BlockId, Effect, Family, Length, Need, Polynomial, Term, Touch, signed_range, underlying,
};
use crate::heuristics::MAX_LIKELY_TABLE_BYTES;
use crate::isl::{Coefficients, PwAff, Set};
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

struct Use {
    reference: Reference,
    block: BlockId,
    ty: llvm::Type,
    /// 0 unless it is a constant.
    bytes: i128,
    /// The subscripts that pick its row.
    row: Vec<Polynomial>,
    offset: Polynomial,
    is_write: bool,
    /// Whether it may lie anywhere around that offset.
    is_vague: bool,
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
            let offset = self.region.symbols.term(touch.pointer).value;
            if self.is_computed(instruction, touch.pointer)
                || self.region.symbols.span.opaque.contains(&block)
            {
                let length = self.length_of(touch).unwrap_or_default();
                self.ranges.wants_tight_bounds = self.is_loosely_bounded(touch, &offset);
                let context = self.context(&[&offset, &length.value], block, &[]);
                self.ranges.wants_tight_bounds = false;
                let context = context?;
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

    /// Whether a table that is only read has a narrow subscript whose type would make it far larger than it is
    /// likely to be. That is so for any row behind a pointer: it has a cell for each symbol in use, and the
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
                is_row || atoms.len() > 1 || scale.abs() << bits > MAX_LIKELY_TABLE_BYTES
            };
            atoms.iter().filter_map(narrow_bits).any(spans_much)
        };
        self.style.optimistic && is_only_read(touch.pointer) && offset.terms().any(is_loose)
    }

    /// Whether the new code computes an address as the source does, and not from subscripts.
    pub(super) fn is_computed(&mut self, instruction: Value, address: Value) -> bool {
        self.region.summaries.contains_key(&instruction)
            || !self.region.symbols.term(address).value.is_index()
    }

    /// The uses of a buffer for each subarray of it, with the subarray's start taken out of their
    /// offsets.
    fn subarrays(&mut self, family: &Family, uses: Vec<Use>) -> BTreeMap<Polynomial, Vec<Use>> {
        let is_bound = |atom: Atom| {
            self.parameters[..self.bounding]
                .iter()
                .flat_map(|parameter| &parameter.factors)
                .any(|input| atom == Atom::Leaf(input.0))
        };
        let offsets: Vec<&Polynomial> = uses.iter().map(|this| &this.offset).collect();
        let mut starts = subarrays::starts(&offsets, is_bound);
        let is_record = matches!(family, Family::Single(leaf) if self.region.symbols.leaves[*leaf].value().is_global_record());
        for (start, member) in
            starts.iter_mut().zip(subarrays::members(&offsets, is_record).unwrap_or_default())
        {
            *start = &*start + member;
        }
        let are_apart = self.region.subarrays_apart
            && matches!(family, Family::Single(_))
            && starts.iter().any(|start| *start != starts[0])
            && !uses.iter().any(|this| this.is_vague);
        if !are_apart {
            return [(Polynomial::default(), uses)].into();
        }
        self.region.is_ambiguous |= uses.iter().any(|this| this.is_write);
        let mut subarrays: BTreeMap<Polynomial, Vec<Use>> = BTreeMap::new();
        for (this, start) in uses.into_iter().zip(starts) {
            let offset = &this.offset - &start;
            subarrays.entry(start).or_default().push(Use { offset, ..this });
        }
        subarrays
    }

    fn is_parted(&mut self, access: Value) -> bool {
        let is_indexed = |this: &mut Self| {
            let address = this.region.addresses(access)[0];
            this.region.symbols.term(address).value.is_index()
        };
        self.style.optimistic
            && lanes::can_part(access)
            && is_indexed(self)
            && !(access.is(Opcode::LLVMLoad) && self.region.symbols.is_invariant(access))
    }

    /// The sizes of rows that the address computations of a family mention.
    fn row_sizes(&self, family: &Family) -> impl Iterator<Item = i128> {
        let all = self.region.symbols.row_sizes.iter();
        all.filter(move |&(&base, _)| self.row_of(base).family == *family)
            .flat_map(|(_, sizes)| sizes)
            .copied()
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
            Some(shape(&offsets, &sizes, Some(&self.row_sizes(&family).collect()), false).strides)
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
                bases.entry(row.family).or_default().push(Use {
                    reference: (instruction, number),
                    block,
                    ty,
                    row: row.numbers,
                    offset,
                    bytes,
                    is_write: touch.is_written,
                    is_vague: touch.length == Length::Unknown,
                });
            }
        }
        for (family, uses) in bases {
            if self.style.optimistic && uses.iter().any(|it| it.is_write) {
                let counts = |call| arrays.loops.get(call).into_iter().flatten().map(|it| &it[0]);
                let walks = uses.iter().map(|it| Walk {
                    offset: &it.offset,
                    block: it.block,
                    length: counts(&it.reference.0).flat_map(Polynomial::atoms).collect(),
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
        let strided: Vec<&Use> = uses.iter().filter(|this| this.offset.is_strided()).collect();
        let offsets: Vec<Polynomial> = strided.iter().map(|this| this.offset.clone()).collect();
        let sizes: Vec<i128> = uses.iter().map(|this| this.bytes).collect();
        let steps = || offsets.iter().flat_map(subarrays::steps);
        let is_own = |&row: &i128| {
            let has_shorter_row = || steps().any(|step| step < row && 2 * step > row);
            is_only_subarray
                || steps().any(|step| step == row)
                || steps().any(|step| step % row == 0) && !has_shorter_row()
        };
        let rows = self.row_sizes(family).filter(is_own).collect();
        let mut found = shape(&offsets, &sizes, Some(&rows), false);
        if self.has_blocks(&found, &strided) {
            found = shape(&offsets, &sizes, None, false);
        }
        for (rows, from_the_end) in [(Some(&rows), true), (None, false)] {
            // Rows that are only read may overlap, but their bounding box should still be tight.
            if rows.is_none() && !uses.iter().any(|this| this.is_write)
                || !self.rows_always_overlap(&found, &strided)?
            {
                break;
            }
            found = shape(&offsets, &sizes, rows, from_the_end);
        }

        self.count_from_row_starts(&mut found, &strided)?;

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
        for (this, size) in uses.iter().zip(sizes) {
            let inner = if this.offset.is_strided() { subscripts.next() } else { None };
            let subscripts =
                inner.filter(|_| !this.is_vague).map(|inner| [this.row.clone(), inner].concat());
            if this.offset.is_index() && !subscripts.iter().flatten().all(Polynomial::is_affine) {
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
                    width: size / found.unit,
                },
            );
        }
        Ok(())
    }

    /// Whether a row of constant length is one of the source's blocks, the last of which a size cuts short.
    fn has_blocks(&self, found: &Shape, uses: &[&Use]) -> bool {
        let rank = found.strides.len();
        let Some(length) = found.strides.get(rank.wrapping_sub(2)).and_then(Polynomial::constant)
        else {
            return false;
        };
        uses.iter().zip(&found.subscripts).any(|(this, subscripts)| {
            let at = self.loops_around(this.block);
            let counter = |it: &Polynomial| {
                at.iter().position(|&id| it.coefficient(&[Atom::Counter(id)]) == 1)
            };
            counter(&subscripts[rank - 2]).zip(counter(&subscripts[rank - 1])).is_some_and(
                |(outer, inner)| {
                    let bounds = self.runs(this.block).hull().inequalities().unwrap_or_default();
                    let is_cut = |it: &Coefficients| {
                        i128::from(it.counters[outer]) * found.unit
                            == length * i128::from(it.counters[inner])
                    };
                    bounds.iter().any(|bound| bound.counters[inner] != 0 && is_cut(bound))
                },
            )
        })
    }

    /// Moves to the row before what lies wholly ahead of its own, as `[n - i][-2 - i]` does with rows of `n + 1`.
    /// A loop that counts down leaves such subscripts, and beside others they would span two rows.
    fn count_from_row_starts(&mut self, found: &mut Shape, uses: &[&Use]) -> Result<(), GiveUp> {
        let Some(last) = found.strides.len().checked_sub(1).filter(|&last| last > 0) else {
            return Ok(());
        };
        let length = found.strides[last - 1].divided(found.unit);
        let is_size = |it: &Polynomial| it.terms().all(|(atoms, _)| atoms.len() < 2);
        let Some(length) = length.filter(|it| it.constant().is_none() && is_size(it)) else {
            return Ok(());
        };
        let mut is_ahead = BTreeMap::new();
        for (this, subscripts) in uses.iter().zip(&mut found.subscripts) {
            let column = at_the_start(&subscripts[last]);
            if !column.is_affine() || column.is_invariant() {
                continue;
            }
            let key = (this.block, column.clone());
            if !is_ahead.contains_key(&key) {
                let values = self.function(&column, &self.loops_around(this.block))?.to_map();
                let most = self.runs(this.block).apply(&values).constant_maximum(0);
                is_ahead.insert(key.clone(), most.is_some_and(|it| it < 0));
            }
            if is_ahead[&key] {
                subscripts[last] = &subscripts[last] + &length;
                subscripts[last - 1] = &subscripts[last - 1] + -1;
            }
        }
        Ok(())
    }

    /// Whether some row of constant length is overrun for all parameter values.
    fn rows_always_overlap(&mut self, found: &Shape, uses: &[&Use]) -> Result<bool, GiveUp> {
        for dimension in 1..found.strides.len() {
            let Some((outer, inner)) =
                found.strides[dimension - 1].constant().zip(found.strides[dimension].constant())
            else {
                continue;
            };
            let mut touched = Set::universe(1).nothing();
            for (this, subscripts) in uses.iter().zip(&found.subscripts) {
                let first = at_the_start(&subscripts[dimension]);
                if first.is_affine() {
                    let values = self.function(&first, &self.loops_around(this.block))?.to_map();
                    touched = touched.union(&self.runs(this.block).apply(&values)).coalesce();
                }
            }
            let line = Set::universe(1);
            let too_far = PwAff::constant(&line, outer / inner).le_set(&PwAff::dimension(&line, 0));
            if touched
                .params()
                .is_subset(&touched.times(&touched).deltas().intersect(&too_far).params())
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
