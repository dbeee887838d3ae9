//! Reads and writes for some lanes: to registers, as whole vectors, or cell by cell.

use super::{Lanes, Pattern, Vectorizer};
use crate::ast::Expr;
use crate::lir::{Address, Object, Type, Value};
use crate::lower::lowering::Lowering;
use crate::model::{Access, Harmless, Opcode, Place, Repetition, Site};

impl Vectorizer<'_, '_, '_> {
    fn variable(&self, at: usize) -> Option<crate::lir::VariableId> {
        self.lanes.promoted.cells.iter().find(|(own, _)| *own == at).map(|&(_, variable)| variable)
    }

    /// The address of an access whose subscripts do not give it. With the operation that does.
    fn computed_address(&self, at: usize) -> Option<(usize, Address)> {
        let site = (self.lanes.statement, at);
        let access = self.lowering.scop.access(site);
        let Place::Computed(base) = access.place else { return None };
        assert!(!access.only_if_changed, "a store that may be skipped has subscripts");
        let object =
            if access.is_nominal { Object::Nominal } else { self.lowering.object_of(access.array) };
        let alignment = self.lowering.alignment(site);
        Some((base, Address { base: self.value(base), offset: 0.into(), object, alignment }))
    }

    pub(super) fn read(&mut self, at: usize) -> Value {
        let (lanes, site) = (self.lanes, (self.lanes.statement, at));
        if let Some(value) = self.forwarding.as_mut().and_then(|it| it.read(self.lowering, at)) {
            return value;
        }
        if let Some(variable) = self.variable(at) {
            let value = self.lowering.get_widened(site, variable);
            if lanes.promoted.is_muted {
                return self.zero_if_idle(value);
            }
            return if lanes.promoted.may_be_unset {
                self.lowering.code.freeze(value)
            } else {
                value
            };
        }
        if let Some((address, from)) = self.computed_address(at) {
            let ty = self.lowering.type_of(site).with_lanes(from.base.ty.lanes);
            self.lowering.keep_in_room(site, from.base, lanes.mask());
            if ty.is_vector() {
                return if from.object == Object::Nominal {
                    ty.constant(0)
                } else {
                    self.gather(address, from, ty)
                };
            }
            return self.lowering.code.load(ty, from, None);
        }
        if let Some(value) = self.read_field(at) {
            return value;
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
            let value = self.lowering.cut_for((lanes.statement, at), variable, value);
            if lanes.promoted.is_muted {
                let muted = self.harmless_operands(Harmless::OnZeros, &[value])[0];
                return self.lowering.code.set(variable, muted);
            }
            let code = &mut self.lowering.code;
            let kept = lanes.mask().map_or(value, |mask| {
                let old = code.get(variable);
                code.select(mask, value, old)
            });
            return code.set(variable, kept);
        }
        match self.computed_address(at) {
            Some((address, to)) if value.ty.is_vector() => {
                let base = self.in_lanes(to.base, lanes.count);
                self.scatter(address, Address { base, ..to }, value)
            }
            // A nominal write has the size of what the call touches, and not of its result.
            Some((_, to)) => {
                let ty = self.lowering.type_of((lanes.statement, at));
                self.lowering.code.store(Value { ty, ..value }, to, None)
            }
            None => {
                self.write_field(at, value).unwrap_or_else(|| self.lowering.store(lanes, at, value))
            }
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
        let object = self.object_of(self.scop.access(site).array);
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

    /// The first of a vector's cells, so many cells after an address that an access has computed.
    pub fn through_pointer(&self, site: Site, base: Value, cells: Expr) -> Address {
        let (bytes, object) =
            (self.type_of(site).bytes(), self.object_of(self.scop.access(site).array));
        Address {
            base,
            offset: cells * i64::from(bytes),
            object,
            alignment: self.alignment(site).min(1 << bytes.trailing_zeros()),
        }
    }

    /// What a read sees at one instance.
    pub fn load_cell(&mut self, site: Site, counters: &[Expr]) -> Value {
        let array = self.scop.access(site).array;
        if self.scop[array].rank == 0 {
            let variable = self.scalar(array);
            return self.get_widened(site, variable);
        }
        let from = self.cell(site, counters);
        self.code.load(self.type_of(site), from, None)
    }

    /// Stores a value at one instance, whatever the cell holds.
    fn put_cell(&mut self, site: Site, counters: &[Expr], value: Value) {
        let array = self.scop.access(site).array;
        if self.scop[array].rank == 0 {
            let variable = self.scalar(array);
            let value = self.cut_for(site, variable, value);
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

    /// The counters of a lane's instance; if it has none, those of the nearest lane that has one.
    pub fn nearest_instance(&mut self, lanes: &Lanes, at: usize, lane: u32) -> Vec<Expr> {
        let column = Expr::from(lanes.column(lane));
        lanes.counters_at(match lanes.extent.clone() {
            Some([first, last]) if lanes.direction.pattern(at) != Pattern::Uniform => {
                self.code.exact("", column.max(first).min(last))
            }
            _ => column,
        })
    }

    /// What one lane reads, or the nearest that has an instance.
    pub fn load_lane(&mut self, lanes: &Lanes, at: usize, lane: u32) -> Value {
        let counters = self.nearest_instance(lanes, at, lane);
        self.load_cell((lanes.statement, at), &counters)
    }

    /// The address of the lowest of consecutive cells. Lanes that do not run may lie outside the array.
    fn lowest_cell(&mut self, lanes: &Lanes, at: usize, is_reversed: bool) -> Address {
        let lane = if is_reversed { lanes.count - 1 } else { 0 };
        self.first_cell((lanes.statement, at), &lanes.counters(lane))
    }

    /// Whether a write can do without a mask where that is dear: each lane has an instance, and a temporary's cell
    /// that no other touches meanwhile.
    fn owns_all_cells(&self, lanes: &Lanes, at: usize) -> bool {
        let access = self.scop.access((lanes.statement, at));
        !self.rules.machine.has_mask_registers
            && lanes.runs.is_none()
            && self.scop[access.array].is_temporary()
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
                let loaded = self.code.load(in_memory(ty), from, mask);
                let loaded = self.code.resize(loaded, ty);
                self.turned(loaded, is_reversed)
            }
            Pattern::Strided(stride)
                if ty == in_memory(ty) && self.can_go_in_strides(lanes, at, false) =>
            {
                self.load_strided(lanes, &[(at, 0)], stride, ty)[0]
            }
            Pattern::Packed(bytes) if self.can_go_in_strides(lanes, at, false) => {
                self.load_packed(lanes, at, bytes, ty)
            }
            _ if let Some(Repetition { times, phase }) = lanes.direction.repetition(at)
                && lanes.is_aligned
                && lanes.mask().is_none() =>
            {
                let cells = lanes.count / times;
                let mut from = |lane: u32| {
                    let first = self.first_cell((lanes.statement, at), &lanes.counters(lane));
                    self.code.load(ty.with_lanes(cells), first, None)
                };
                // Out of phase there is one more cell, with which a second load ends.
                let early = from(0);
                let late = if phase == 0 { early } else { from(times - phase) };
                let cell = |lane: u32| (lane + phase) / times;
                self.code.shuffle(
                    early,
                    late,
                    (0..lanes.count)
                        .map(cell)
                        .map(|it| if it < cells { it } else { 2 * cells - 1 }),
                )
            }
            _ if lanes.chosen.is_some() && !self.scop.access((lanes.statement, at)).certain => {
                self.load_chosen(lanes, at, ty)
            }
            _ => {
                let each = (0..lanes.count).map(|lane| self.load_lane(lanes, at, lane)).collect();
                self.code.vector(each)
            }
        }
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
            let value = match in_memory(value.ty) {
                ty if ty == value.ty => value,
                bytes => self.code.compute(Opcode::ZeroExtend(1), &[value], bytes),
            };
            let value = self.turned(value, is_reversed);
            let mask = mask.map(|mask| self.turned(mask, is_reversed));
            if let Some(mask) = mask.filter(|_| self.owns_all_cells(lanes, at)) {
                let old = self.code.load(value.ty, to.clone(), None);
                let blended = self.code.select(mask, value, old);
                return self.code.store(blended, to, None);
            }
            // A masked store is slow enough on some processors to be worth a test.
            let is_due = mask.filter(|&it| Some(it) != lanes.chosen);
            let is_due = is_due.map_or(Expr::TRUE, |mask| self.code.any(mask).into());
            return self.when(is_due, |this| this.code.store(value, to, mask));
        }
        if let Pattern::Strided(stride) = lanes.direction.pattern(at)
            && value.ty == in_memory(value.ty)
            && self.can_go_in_strides(lanes, at, true)
        {
            return self.store_strided(lanes, &[(at, 0)], stride, &[value], mask);
        }
        if let Pattern::Packed(bytes) = lanes.direction.pattern(at)
            && self.can_go_in_strides(lanes, at, false)
        {
            return self.store_packed(lanes, at, bytes, value, mask);
        }
        for lane in 0..lanes.count {
            let runs = mask.map(|mask| self.code.lane(mask, lane));
            // A branch on data would be hard to predict.
            if lanes.chosen.is_some() && self.scop[self.scop.access(site).array].rank > 0 {
                let counters = self.nearest_instance(lanes, at, lane);
                let (to, own) = (self.cell(site, &counters), self.code.lane(value, lane));
                self.code.store(own, to, runs);
                continue;
            }
            self.when(runs.map_or(Expr::TRUE, Expr::from), |this| {
                let own = this.code.lane(value, lane);
                this.put_cell(site, &lanes.counters(lane), own);
            });
        }
    }
}

/// In memory a truth value takes a byte, and in a vector a bit.
fn in_memory(ty: Type) -> Type {
    if ty.with_lanes(1) == Type::TRUTH { Type::integer(8).with_lanes(ty.lanes) } else { ty }
}
