//! Loads and stores, with what LLVM may know of their overlap.

use super::Emitter;
use crate::lir::{self, Address, BufferId, Inst, Object, Space, Stmt, walk};
use crate::llvm::{Metadata, Type, Value};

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
            let (Stmt::Let(_, Inst::Load { from: at, .. }, _) | Stmt::Store { to: at, .. }) =
                statement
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

    pub(super) fn load(&mut self, ty: Type, from: &Address, mask: Option<lir::Value>) -> Value {
        let load = match mask {
            _ if from.object == Object::Nominal => return ty.zero(),
            Some(mask) => self.builder.masked_load(ty, self.pointer(from), self.value(mask)),
            None => self.builder.load(ty, self.pointer(from)).aligned(from.alignment),
        };
        self.annotate(load, from.object)
    }

    pub(super) fn store(&mut self, value: Value, to: &Address, mask: Option<lir::Value>) {
        let store = match mask {
            _ if to.object == Object::Nominal => return,
            Some(mask) => self.builder.masked_store(value, self.pointer(to), self.value(mask)),
            None => self.builder.store(value, self.pointer(to)).aligned(to.alignment),
        };
        self.annotate(store, to.object);
    }
}
