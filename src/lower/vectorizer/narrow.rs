//! The operations that [narrowing](crate::model::Narrow) has run in 16 bits. Each result is extended again, and LLVM
//! cancels that against the cut before its next use.

use super::Vectorizer;
use crate::lir::{Type, Value, VariableId};
use crate::lower::lowering::Lowering;
use crate::model::{NARROW_BITS, Narrow, Opcode, Order, Sign, Site};

impl Vectorizer<'_, '_, '_> {
    /// The result of the operation at a position, if it has a narrow form.
    pub(super) fn narrowly(&mut self, at: usize) -> Option<Value> {
        let (id, parts) = (self.lanes.statement, self.lowering.parts);
        let form =
            parts.narrowings.get(&id).filter(|_| !self.lowering.is_inspecting)?[at].as_ref()?;
        let operation = &self.lowering.scop[id].operations[at];
        let mut operands = self.alike(&operation.op.operands());
        let (code, lanes) = (&mut self.lowering.code, operands[0].ty.lanes);
        if let Narrow::Least(large) = *form {
            let most = operands[large].ty.constant(u16::MAX.into());
            operands[large] = code.apply(Opcode::Min(Order::Unsigned), &[operands[large], most]);
        }
        let (ty, narrow) = (
            Type::from(operation.ty).with_lanes(lanes),
            Type::integer(NARROW_BITS).with_lanes(lanes),
        );
        let cut = |&it: &Value| {
            if it.ty.with_lanes(1) == Type::TRUTH { it } else { code.resize(it, narrow) }
        };
        let cut = Vec::from_iter(operands.iter().map(cut));
        let (result, sign) = match form {
            Narrow::Cut => return Some(code.resize(cut[0], ty)),
            Narrow::As(opcode @ Opcode::Compare(..), _) => {
                return Some(code.test(opcode.clone(), &cut));
            }
            Narrow::As(Opcode::Absolute, sign) => (code.apply(Opcode::Absolute, &cut[..1]), *sign),
            Narrow::As(opcode, sign) => (code.compute(opcode.clone(), &cut, narrow), *sign),
            Narrow::Least(_) => (code.apply(Opcode::Min(Order::Unsigned), &cut), Sign::Unsigned),
            Narrow::Saturated => {
                let room = code.apply(Opcode::Xor, &[cut[1], narrow.constant(-1)]);
                let first = code.apply(Opcode::Min(Order::Unsigned), &[cut[0], room]);
                (code.apply(Opcode::Add, &[first, cut[1]]), Sign::Unsigned)
            }
        };
        Some(self.lowering.extended(result, sign, ty))
    }
}

impl Lowering<'_> {
    /// How the scalar of an access is extended, if a variable holds just 16 bits of it.
    fn narrow_sign(&self, site: Site, variable: VariableId) -> Option<Sign> {
        let is_narrow =
            self.code.declarations.variables[variable.0].ty.with_lanes(1) != self.type_of(site);
        self.parts
            .narrow_scalars
            .get(&self.scop[self.scop.access(site).array].name)
            .copied()
            .filter(|_| is_narrow)
    }

    /// What a read sees in a variable.
    pub(super) fn get_widened(&mut self, site: Site, variable: VariableId) -> Value {
        let value = self.code.get(variable);
        let ty = self.type_of(site).with_lanes(value.ty.lanes);
        self.narrow_sign(site, variable).map_or(value, |sign| self.extended(value, sign, ty))
    }

    /// What a write puts into a variable.
    pub(super) fn cut_for(&mut self, site: Site, variable: VariableId, value: Value) -> Value {
        let ty = Type::integer(NARROW_BITS).with_lanes(value.ty.lanes);
        self.narrow_sign(site, variable).map_or(value, |_| self.code.resize(value, ty))
    }

    fn extended(&mut self, narrow: Value, sign: Sign, ty: Type) -> Value {
        let extension =
            if sign == Sign::Signed { Opcode::Resize } else { Opcode::ZeroExtend(NARROW_BITS) };
        self.code.compute(extension, &[narrow], ty)
    }
}
