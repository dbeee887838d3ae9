//! Emits one instance of a statement.

use super::Emitter;
use super::expr::Arithmetic;

use crate::kernel::{Address, Base};
use crate::llvm::{Location, Opcode::LLVMBitCast, Predicate::*, Type, Value};
use crate::model::{Access, InputId, Op, Operation, Place, Site, StatementId};

impl Emitter<'_> {
    /// Gives each array and buffer an alias scope, and the tables of rows one together.
    /// In place and inside a loop there are none: the
    /// guard speaks for one run of the region, and a scope would speak for all.
    pub(super) fn declare_scopes(&mut self) {
        if self.style.polished || !self.source.is_in_a_loop {
            let domain = self.context.identity(&[self.context.string("lory")]);
            self.scopes = (0..self.scop.arrays.len() + self.program.scratch.len() + 1)
                .map(|_| self.context.identity(&[domain]))
                .collect();
        }
    }

    /// Tells LLVM that an access touches only the array or buffer with this scope.
    pub(super) fn annotate(&self, access: Value, scope: usize) -> Value {
        if let Some(&own) = self.scopes.get(scope) {
            let is_memory =
                |other: usize| self.scop.arrays.get(other).is_none_or(|array| array.rank > 0);
            let others: Vec<_> = (0..self.scopes.len())
                .filter(|&other| other != scope && is_memory(other))
                .map(|other| self.scopes[other])
                .collect();
            access.attach("alias.scope", self.context.node(&[own]));
            access.attach("noalias", self.context.node(&others));
        }
        if let Some(group) = self.group {
            access.attach("llvm.access.group", group);
        }
        access
    }

    /// Annotates the load or store that carries out `access`.
    pub(super) fn describe(&self, instruction: Value, access: &Access) -> Value {
        let array = &self.scop[access.array];
        if array.rank == 0 {
            return instruction;
        }
        let natural = 1 << array.element.bytes.trailing_zeros().min(6);
        self.annotate(
            instruction.aligned(if access.alignment > 0 { access.alignment } else { natural }),
            access.array.0,
        )
    }

    /// Annotates the load or store of a vector of cells.
    pub(super) fn describe_vector(
        &self,
        instruction: Value,
        access: &Access,
        element: Type,
    ) -> Value {
        let described = self.describe(instruction, access);
        described.aligned(
            described.alignment().min(1 << self.original().size_of(element).trailing_zeros()),
        )
    }

    /// Whether two values, or each two lanes, have different bits.
    pub(super) fn differs(&self, old: Value, new: Value) -> Value {
        let lanes = old.ty().lanes();
        let element = lanes.map_or(old.ty(), |_| old.ty().element());
        let integer = self.context.integer(8 * self.original().store_size(element) as u32);
        let bits = |value: Value| {
            self.builder.freeze(self.builder.cast(
                LLVMBitCast,
                value,
                lanes.map_or(integer, |lanes| integer.vector(lanes as u32)),
            ))
        };
        self.builder.compare(LLVMIntNE, bits(old), bits(new))
    }

    /// Asks for a line to be in the second-level cache. A prefetch never faults.
    pub(super) fn prefetch(&self, address: Value) {
        let [read, second_level, data] =
            [0, 2, 1].map(|argument| self.context.integer(32).constant(argument));
        self.builder.intrinsic("prefetch", &[address.ty()], &[address, read, second_level, data]);
    }

    /// Carries out the write of one cell.
    pub(super) fn write(&mut self, access: &Access, value: Value, to: Value) {
        let store = |this: &mut Self| _ = this.describe(this.builder.store(value, to), access);
        if access.only_if_changed {
            let old = self.describe(self.builder.load(value.ty(), to), access);
            self.when(self.differs(old, value), store);
        } else {
            store(self);
        }
    }

    pub(super) fn ty(&self, operation: &Operation) -> Type {
        self.source.types[operation.ty.id]
    }

    pub(super) fn origin(&self, operation: &Operation) -> Option<Value> {
        operation.source.map(|id| self.source.instructions[id.0])
    }

    /// The address of an access that has subscripts, for the counters as they are bound.
    pub(super) fn address(&mut self, site: Site) -> Value {
        self.pointer(&self.offsets[&site])
    }

    pub(super) fn pointer(&mut self, (base, offset): &Address) -> Value {
        let base = match base {
            Base::Slot(array) => return self.slot(*array),
            Base::Input(input) => self.input(*input),
            Base::Choice(inputs, position) => {
                let position = self.number(position);
                self.pick(inputs, position)
            }
            Base::Loaded(entry) => {
                let entry = self.pointer(entry);
                let row = self.builder.load(self.context.pointer(), entry).aligned(1);
                self.annotate(row, self.scop.arrays.len() + self.program.scratch.len())
            }
            Base::Scratch(number) => self.scratch[*number].0,
            Base::Zero => unreachable!("an access has a base"),
        };
        let offset = self.number(offset);
        self.builder.offset(base, offset)
    }

    fn pick(&self, inputs: &[InputId], position: Value) -> Value {
        (1..).zip(&inputs[1..]).fold(self.input(inputs[0]), |others, (at, &input)| {
            let is_it = self.builder.compare(LLVMIntEQ, position, position.ty().constant(at));
            self.builder.select(is_it, self.input(input), others)
        })
    }

    /// Emits an operation that is not control flow, given the values of the earlier ones.
    pub(super) fn operation(&mut self, site: Site, values: &[Option<Value>]) -> Option<Value> {
        let operation = &self.scop[site.0].operations[site.1];
        let (ty, origin) = (self.ty(operation), self.origin(operation));
        let value = |at: usize| values[at].expect("an operand comes before its user");
        let name = origin.map(Value::name).filter(|name| !name.is_empty());
        self.locate(origin.map_or(Location::NONE, Value::location));
        let address = |this: &mut Self, access: &Access| {
            if let Place::Computed(at) = access.place { value(at) } else { this.address(site) }
        };
        Some(match &operation.op {
            Op::Input(input) => self.input(*input),
            Op::Index(_) => {
                let (base, offset) = &self.offsets[&site];
                let offset = self.number_in(offset, Arithmetic::Wrapping);
                match *base {
                    Base::Input(input) => {
                        self.builder.advance(self.input(input), self.context.integer(8), offset)
                    }
                    _ => self.builder.resize(offset, ty, true),
                }
            }
            Op::Read(access) => {
                let from = address(self, access);
                let name = name.map_or_else(
                    || format!("{}.reload", from.name()),
                    |name| format!("{name}_p_scalar_"),
                );
                self.describe(self.builder.load(ty, from), access).named(&name)
            }
            Op::Write(access, written) => {
                let to = address(self, access);
                self.write(access, value(*written), to);
                return None;
            }
            Op::Choose(test, then, otherwise) => {
                self.builder.select(value(*test), value(*then), value(*otherwise))
            }
            Op::Compute { operands, .. } => {
                let operands: Vec<Value> = operands.iter().map(|&at| value(at)).collect();
                self.compute(operation, &operands, ty)
                    .named(&format!("p_{}", name.unwrap_or_default()))
            }
            Op::Pick(inputs, position) => self.pick(inputs, value(*position)),
            Op::Check(condition, expected) => {
                self.spoil_if(self.fails(value(*condition), *expected));
                return None;
            }
            Op::Clobber(_) | Op::Label(_) | Op::Phi(_) | Op::Branch { .. } => return None,
        })
    }

    pub(super) fn statement(&mut self, id: StatementId) {
        let statement = &self.scop[id];
        let ending = if statement.branches() { ".entry" } else { "" };
        self.continue_in(&format!("polly.stmt.{}{ending}", statement.label));
        let mut arms = self.start_arms(id);
        let mut values: Vec<Option<Value>> = Vec::new();
        for at in 0..statement.operations.len() {
            let result = self.operation((id, at), &values);
            values.push(result.or_else(|| self.control((id, at), &values, &mut arms)));
        }
        self.end_arms(arms);
        self.locate(Location::NONE);
    }
}
