//! Reads and writes for some lanes: to registers, as whole vectors, or cell by cell.

use super::{Lanes, Pattern, Vectorizer};
use crate::ast::Expr;
use crate::lir::{Address, Inst, Object, Type, Value};
use crate::lower::lowering::Lowering;
use crate::model::{Access, Opcode, Place, Site};

impl Vectorizer<'_, '_, '_> {
    fn variable(&self, at: usize) -> Option<crate::lir::VariableId> {
        self.lanes.promoted.cells.iter().find(|(own, _)| *own == at).map(|&(_, variable)| variable)
    }

    /// The address of an access whose subscripts do not give it. Only scalar code has such.
    fn computed_address(&self, at: usize) -> Option<Address> {
        let site = (self.lanes.statement, at);
        let access = self.lowering.scop.access(site);
        let Place::Computed(base) = access.place else { return None };
        assert!(!access.only_if_changed, "a store that may be skipped has subscripts");
        let object = if access.is_nominal { Object::Nominal } else { Object::Array(access.array) };
        let alignment = self.lowering.alignment(site);
        Some(Address { base: self.value(base), offset: 0.into(), object, alignment })
    }

    pub(super) fn read(&mut self, at: usize) -> Value {
        let (lanes, site) = (self.lanes, (self.lanes.statement, at));
        if let Some(value) = self.forwarding.as_mut().and_then(|it| it.read(self.lowering, at)) {
            return value;
        }
        if let Some(variable) = self.variable(at) {
            let value = self.lowering.code.get(variable);
            return if lanes.promoted.may_be_unset {
                self.lowering.code.freeze(value)
            } else {
                value
            };
        }
        if let Some(from) = self.computed_address(at) {
            self.lowering.keep_in_room(site, from.base);
            return self.lowering.code.load(self.lowering.type_of(site), from, None);
        }
        let value = self.lowering.load(lanes, at);
        if lanes.direction.is_consecutive(at) && lanes.mask().is_some() {
            self.zero_if_idle(value)
        } else {
            value
        }
    }

    pub(super) fn write(&mut self, at: usize, value: Value) {
        let (lanes, value) = (self.lanes, self.in_lanes(value, self.lanes.count));
        if self.forwarding.as_mut().is_some_and(|it| it.write(at, value)) {
            return;
        }
        if let Some(variable) = self.variable(at) {
            let code = &mut self.lowering.code;
            let kept = lanes.mask().map_or(value, |mask| {
                let old = code.get(variable);
                code.select(mask, value, old)
            });
            return code.set(variable, kept);
        }
        match self.computed_address(at) {
            // A nominal write has the size of what the call touches, and not of its result.
            Some(to) => {
                let ty = self.lowering.type_of((lanes.statement, at));
                self.lowering.code.store(Value { ty, ..value }, to, None)
            }
            None => self.lowering.store(lanes, at, value),
        }
    }
}

impl Lowering<'_> {
    pub fn type_of(&self, (id, at): Site) -> Type {
        self.scop[id].operations[at].ty.into()
    }

    fn alignment(&self, site: Site) -> u32 {
        let Access { array, alignment, .. } = self.scop.access(site);
        let natural = 1 << self.scop[*array].element.bytes.trailing_zeros().min(6);
        if *alignment > 0 { *alignment } else { natural }
    }

    /// The address of the cell that an access has at one instance.
    pub fn cell(&mut self, site: Site, counters: &[Expr]) -> Address {
        let object = Object::Array(self.scop.access(site).array);
        Address {
            alignment: self.alignment(site),
            ..self.address(&self.offsets[&site], counters, object)
        }
    }

    /// The same, as the first of a vector's cells. A vector may start where the source does not.
    pub fn first_cell(&mut self, site: Site, counters: &[Expr]) -> Address {
        let (cell, bytes) = (self.cell(site, counters), self.type_of(site).bytes());
        Address { alignment: cell.alignment.min(1 << bytes.trailing_zeros()), ..cell }
    }

    /// What a read sees at one instance.
    pub fn load_cell(&mut self, site: Site, counters: &[Expr]) -> Value {
        let array = self.scop.access(site).array;
        if self.scop[array].rank == 0 {
            let variable = self.scalar(array);
            return self.code.get(variable);
        }
        let from = self.cell(site, counters);
        self.code.load(self.type_of(site), from, None)
    }

    /// Stores a value at one instance, whatever the cell holds.
    fn put_cell(&mut self, site: Site, counters: &[Expr], value: Value) {
        let array = self.scop.access(site).array;
        if self.scop[array].rank == 0 {
            let variable = self.scalar(array);
            return self.code.set(variable, value);
        }
        let to = self.cell(site, counters);
        self.code.store(value, to, None);
    }

    /// Carries out a write at one instance.
    pub fn store_cell(&mut self, site: Site, counters: &[Expr], value: Value) {
        let is_due = match self.scop.access(site).only_if_changed {
            true => {
                let old = self.load_cell(site, counters);
                self.code.test(Opcode::Differs, &[old, value]).into()
            }
            false => Expr::TRUE,
        };
        self.when(is_due, |this| this.put_cell(site, counters, value));
    }

    /// What one lane reads; if it has no instance, what the nearest lane that has one does.
    pub fn load_lane(&mut self, lanes: &Lanes, at: usize, lane: u32) -> Value {
        let column = Expr::from(lanes.column(lane));
        let column = match lanes.extent.clone() {
            Some([first, last]) if lanes.direction.pattern(at) != Pattern::Uniform => {
                self.code.exact("", column.max(first).min(last))
            }
            _ => column,
        };
        self.load_cell((lanes.statement, at), &lanes.counters_at(column))
    }

    /// The address of the lowest of consecutive cells. Lanes that do not run may lie outside the array.
    fn lowest_cell(&mut self, lanes: &Lanes, at: usize, is_reversed: bool) -> Address {
        let lane = if is_reversed { lanes.count - 1 } else { 0 };
        self.first_cell((lanes.statement, at), &lanes.counters(lane))
    }

    fn turned(&mut self, vector: Value, is_reversed: bool) -> Value {
        if is_reversed { self.code.reverse(vector) } else { vector }
    }

    /// What the access at a position finds in memory: a scalar if that is the same in all lanes.
    pub fn load(&mut self, lanes: &Lanes, at: usize) -> Value {
        let ty = self.type_of((lanes.statement, at)).with_lanes(lanes.count);
        match lanes.direction.pattern(at) {
            _ if lanes.count == 1 => self.load_lane(lanes, at, 0),
            Pattern::Uniform => self.load_lane(lanes, at, 0),
            Pattern::Consecutive { is_reversed } => {
                let from = self.lowest_cell(lanes, at, is_reversed);
                let mask = lanes.mask().map(|mask| self.turned(mask, is_reversed));
                let loaded = self.code.load(ty, from, mask);
                self.turned(loaded, is_reversed)
            }
            Pattern::Strided(stride)
                if lanes.columns.1 == 1
                    && ty.lane_bytes() >= self.rules.machine.least_masked_bytes =>
            {
                self.load_strided(lanes, at, stride, ty)
            }
            Pattern::Strided(_) | Pattern::Affine | Pattern::Varying => {
                let each = (0..lanes.count).map(|lane| self.load_lane(lanes, at, lane)).collect();
                self.code.vector(each)
            }
        }
    }

    /// Loads the vectors from the first lane's cell to the last one's, and picks the lanes from them.
    fn load_strided(&mut self, lanes: &Lanes, at: usize, stride: u32, ty: Type) -> Value {
        let (first, count) = (self.lowest_cell(lanes, at, false), lanes.count);
        let load = |number: u32| {
            let start = (number * count).min((stride - 1) * (count - 1));
            let offset = first.offset.clone() + i64::from(start * ty.lane_bytes());
            let owner = |cell: u32| if cell.is_multiple_of(stride) { cell / stride } else { count };
            let mask = lanes.mask().map(|mask| {
                self.code.shuffle(mask, mask.ty.constant(0), (start..start + count).map(owner))
            });
            let (from, has_gaps) = (Address { offset, ..first.clone() }, mask.is_none());
            (start, self.code.define(ty, Inst::Load { from, mask, has_gaps }))
        };
        let vectors: Vec<(u32, Value)> = (0..stride).map(load).collect();
        let source = |lane: u32| {
            let (start, vector) = vectors[(lane * stride / count) as usize];
            (vector, lane * stride - start)
        };
        self.code.pick_lanes(&(0..count).map(source).collect::<Vec<_>>())
    }

    /// Carries out the write at a position in memory, for a value with as many lanes.
    pub fn store(&mut self, lanes: &Lanes, at: usize, value: Value) {
        let (site, mut mask) = ((lanes.statement, at), lanes.mask());
        if lanes.count == 1 {
            return self.store_cell(site, &lanes.counters(0), value);
        }
        if self.scop.access(site).only_if_changed {
            let old = self.load(lanes, at);
            let old = self.code.splat(old, lanes.count);
            let differs = self.code.test(Opcode::Differs, &[old, value]);
            mask = Some(mask.map_or(differs, |mask| self.code.and_then(mask, differs)));
        }
        if let Pattern::Consecutive { is_reversed } = lanes.direction.pattern(at) {
            let to = self.lowest_cell(lanes, at, is_reversed);
            let value = self.turned(value, is_reversed);
            let mask = mask.map(|mask| self.turned(mask, is_reversed));
            // A masked store is slow enough on some processors to be worth a test.
            let is_due = mask.map_or(Expr::TRUE, |mask| self.code.any(mask).into());
            return self.when(is_due, |this| this.code.store(value, to, mask));
        }
        for lane in 0..lanes.count {
            let is_due = mask.map_or(Expr::TRUE, |mask| self.code.lane(mask, lane).into());
            self.when(is_due, |this| {
                let own = this.code.lane(value, lane);
                this.put_cell(site, &lanes.counters(lane), own);
            });
        }
    }
}
