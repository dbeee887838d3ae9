//! Loads and stores, with what LLVM may know of their overlap.

use super::Emitter;
use crate::heuristics::MAX_TRANSPOSED_BYTES;
use crate::lir::{self, Address, BufferId, Inst, Object, Space, Stmt, walk};
use crate::llvm::{Builder, Metadata, Type, Value};

impl Emitter<'_> {
    /// Gives each object that the body touches an alias scope. In place and inside a loop there are none:
    /// the guard speaks for one run of the region, and a scope would speak for all.
    pub(super) fn declare_scopes(&mut self) {
        if !self.style.polished && self.source.is_in_a_loop {
            return;
        }
        let (domain, buffers) = (
            self.context.identity(&[self.context.string("lory")]),
            &self.program.declarations.buffers,
        );
        walk(&self.program.body, &mut |statement| {
            let (Stmt::Let(_, Inst::Load { from: at, .. } | Inst::Gather(at, _), _)
            | Stmt::Store { to: at, .. }) = statement
            else {
                return;
            };
            let needs_scope = match at.object {
                Object::Buffer(buffer) => matches!(buffers[buffer.0].space, Space::Scratch { .. }),
                object => !matches!(object, Object::Unknown | Object::Nominal),
            };
            if needs_scope && self.scopes.iter().all(|(known, _)| *known != at.object) {
                self.scopes.push((at.object, self.context.identity(&[domain])));
            }
        });
    }

    /// Tells LLVM that an access touches only this object.
    fn annotate(&mut self, access: Value, object: Object) -> Value {
        let (own, others): (Vec<_>, Vec<_>) =
            self.scopes.iter().partition(|(known, _)| *known == object);
        if !own.is_empty() {
            for (kind, scopes) in [("alias.scope", own), ("noalias", others)] {
                let scopes: Vec<Metadata> = scopes.into_iter().map(|(_, scope)| scope).collect();
                access.attach(kind, self.context.node(&scopes));
            }
        }
        self.accesses.push(access);
        access
    }

    pub(super) fn buffer(&self, buffer: BufferId) -> Value {
        self.frame().stack_buffers.get(&buffer).copied().unwrap_or_else(|| self.scratch[buffer.0].0)
    }

    pub(super) fn pointer(&self, address: &Address) -> Value {
        let base = self.value(address.base);
        if address.offset == 0.into() {
            base
        } else {
            self.builder.offset(base, self.number(&address.offset))
        }
    }

    /// The type of the cell for a truth value in a buffer, as vectors have it. LLVM would load single bits lane by lane.
    fn byte_for(&self, ty: Type, at: &Address) -> Option<Type> {
        (ty.integer_bits() == Some(1) && matches!(at.object, Object::Buffer(_)))
            .then(|| self.context.integer(8))
    }

    pub(super) fn load(&mut self, ty: Type, from: &Address, mask: Option<lir::Value>) -> Value {
        if let Some(byte) = self.byte_for(ty, from) {
            let cell = self.load(byte, from, mask);
            return self.builder.resize(cell, ty, false);
        }
        let load = match mask {
            _ if from.object == Object::Nominal => return ty.zero(),
            Some(mask) if mask.ty.is_vector() => {
                self.builder.masked_load(ty, self.pointer(from), self.value(mask))
            }
            _ => {
                let (pointer, alignment) = self.unless_idle(self.pointer(from), from, mask);
                self.builder.load(ty, pointer).aligned(alignment)
            }
        };
        self.annotate(load, from.object)
    }

    pub(super) fn store(&mut self, value: Value, to: &Address, mask: Option<lir::Value>) {
        let byte = self.byte_for(value.ty(), to);
        let value = byte.map_or(value, |byte| self.builder.resize(value, byte, false));
        let store = match mask {
            _ if to.object == Object::Nominal => return,
            Some(mask) if mask.ty.is_vector() => {
                let mask = self.mask_for_a_store(value.ty().scalar(), self.value(mask));
                self.builder.masked_store(value, self.pointer(to), mask)
            }
            _ => {
                let (pointer, alignment) = self.unless_idle(self.pointer(to), to, mask);
                self.builder.store(value, pointer).aligned(alignment)
            }
        };
        self.annotate(store, to.object);
    }

    /// A pointer, or a vector of them, that leads to a spare place on the stack where a mask is false. That takes
    /// no branch. With the alignment that is left.
    fn unless_idle(
        &mut self,
        pointer: Value,
        to: &Address,
        mask: Option<lir::Value>,
    ) -> (Value, u32) {
        let Some(mask) = mask else { return (pointer, to.alignment) };
        let spare = self.frame().spare.unwrap_or_else(|| {
            let ty = self.context.integer(8).array(MAX_TRANSPOSED_BYTES.into());
            let (slot, start) = (self.alloca(ty, "spare"), self.frame().start);
            // LLVM would turn a choice between a slot and another pointer back into a branch.
            let builder = Builder::at_start(start.expect("it has a start"));
            let builder = if slot.block() == start { Builder::after(slot) } else { builder };
            builder.assembly("", "=r,0", slot.ty(), &[slot])
        });
        self.frame_mut().spare = Some(spare);
        let spare = self.as_lanes_of(pointer.ty(), spare);
        (self.builder.select(self.value(mask), pointer, spare), 1)
    }

    /// A load for each lane is as fast as the processor's own gather on Ice Lake, and faster on Zen 5.
    pub(super) fn gather(&mut self, ty: Type, from: &Address, mask: Option<lir::Value>) -> Value {
        let (pointers, lanes) = (self.value(from.base), from.base.ty.lanes);
        let (pointers, alignment) = self.unless_idle(pointers, from, mask);
        let cell = self.byte_for(ty.scalar(), from).unwrap_or(ty.scalar());
        let one = |lane: u32| {
            let load = self.builder.load(cell, self.builder.lane(pointers, lane));
            let load = self.annotate(load.aligned(alignment), from.object);
            if cell == ty.scalar() { load } else { self.builder.resize(load, ty.scalar(), false) }
        };
        let cells: Vec<Value> = (0..lanes).map(one).collect();
        self.builder.gather(&cells)
    }
}
