//! Appends statements to a program that is being built.

use super::{
    Address, Arithmetic, Buffer, BufferId, Declarations, Home, Id, Inst, Scalar, Space, Stmt, Type,
    Value, Variable, VariableId,
};
use crate::ast::Expr;
use crate::model::{Opcode, Order, Relation, SourceId};

pub struct Builder {
    pub declarations: Declarations,
    /// The instruction of the source that new statements serve.
    pub source: Option<SourceId>,
    pub pointer: Type,
    /// The lists of statements that are open, innermost last.
    open: Vec<Vec<Stmt>>,
}

impl Builder {
    /// For a program whose first buffers are these.
    pub fn new(buffers: Vec<Buffer>, pointer_bytes: u32) -> Builder {
        Builder {
            declarations: Declarations { buffers, ..Declarations::default() },
            source: None,
            pointer: Type { scalar: Scalar::Pointer(pointer_bytes), lanes: 1 },
            open: Vec::new(),
        }
    }

    /// Starts a list, to which all statements go until it is closed.
    pub fn open(&mut self) {
        self.open.push(Vec::new());
    }

    pub fn close(&mut self) -> Vec<Stmt> {
        self.open.pop().expect("a list is open")
    }

    pub fn push(&mut self, statement: Stmt) {
        self.open.last_mut().expect("a list is open").push(statement);
    }

    /// A value that the caller's next statement defines.
    pub fn local(&mut self, ty: Type, name: &str) -> Value {
        self.declarations.locals.push((ty, name.into()));
        Value { id: Id::Local(self.declarations.locals.len() - 1), ty }
    }

    pub fn define(&mut self, ty: Type, inst: Inst) -> Value {
        self.define_as("", ty, inst)
    }

    pub fn define_as(&mut self, name: &str, ty: Type, inst: Inst) -> Value {
        let value = self.local(ty, name);
        self.push(Stmt::Let(value, inst, self.source));
        value
    }

    /// Works out an expression here, as a value of type `ty`: [`Type::INDEX`] or [`Type::TRUTH`].
    pub fn evaluate(&mut self, name: &str, ty: Type, expr: Expr, arithmetic: Arithmetic) -> Value {
        match expr {
            Expr::Constant(value) if ty == Type::TRUTH => ty.constant((value != 0).into()),
            Expr::Constant(value) => ty.constant(value),
            Expr::Local(number) if self.declarations.locals[number].0 == ty => {
                Value { id: Id::Local(number), ty }
            }
            _ => self.define_as(name, ty, Inst::Index(expr, arithmetic)),
        }
    }

    /// Names a number that is known to fit.
    pub fn exact(&mut self, name: &str, expr: Expr) -> Expr {
        self.evaluate(name, Type::INDEX, expr, Arithmetic::Exact).into()
    }

    /// Names a number whose parts may overflow where it is not used.
    pub fn wrapping(&mut self, name: &str, expr: Expr) -> Expr {
        self.evaluate(name, Type::INDEX, expr, Arithmetic::Wrapping).into()
    }

    pub fn truth(&mut self, name: &str, test: Expr) -> Value {
        self.evaluate(name, Type::TRUTH, test, Arithmetic::Wrapping)
    }

    /// A computation that repeats no instruction of the source.
    pub fn compute(&mut self, opcode: Opcode, operands: &[Value], ty: Type) -> Value {
        self.define(ty, Inst::Compute { opcode, operands: operands.into(), repeats: None })
    }

    /// One whose result has the type of its first operand.
    pub fn apply(&mut self, opcode: Opcode, operands: &[Value]) -> Value {
        self.compute(opcode, operands, operands[0].ty)
    }

    /// One that gives a truth value for each lane.
    pub fn test(&mut self, opcode: Opcode, operands: &[Value]) -> Value {
        self.compute(opcode, operands, Type::TRUTH.with_lanes(operands[0].ty.lanes))
    }

    pub fn compare(&mut self, left: Value, relation: Relation, right: Value) -> Value {
        self.test(Opcode::Compare(relation, Order::Signed), &[left, right])
    }

    pub fn not(&mut self, truth: Value) -> Value {
        self.apply(Opcode::Xor, &[truth, truth.ty.constant(-1)])
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.compute(Opcode::Select, &[condition, then, otherwise], then.ty)
    }

    /// Whether both hold. The second need have no value where the first is false.
    pub fn and_then(&mut self, first: Value, second: Value) -> Value {
        self.select(first, second, first)
    }

    pub fn freeze(&mut self, value: Value) -> Value {
        self.apply(Opcode::Freeze, &[value])
    }

    pub fn resize(&mut self, value: Value, ty: Type) -> Value {
        match (value.id, ty.scalar) {
            _ if value.ty == ty => value,
            (Id::Constant(constant), Scalar::Integer(_)) if value.ty == Type::INDEX => {
                ty.constant(constant)
            }
            _ => self.compute(Opcode::Resize, &[value], ty),
        }
    }

    /// Whether any lane is not zero.
    pub fn any(&mut self, value: Value) -> Value {
        if value.ty == Type::TRUTH { value } else { self.define(Type::TRUTH, Inst::Any(value)) }
    }

    pub fn load(&mut self, ty: Type, from: Address, mask: Option<Value>) -> Value {
        self.define(ty, Inst::Load { from, mask, has_gaps: false })
    }

    pub fn store(&mut self, value: Value, to: Address, mask: Option<Value>) {
        self.push(Stmt::Store { to, value, mask, source: self.source });
    }

    pub fn declare(&mut self, variable: Variable) -> VariableId {
        self.declarations.variables.push(variable);
        VariableId(self.declarations.variables.len() - 1)
    }

    /// A new variable of the current thread, with no value yet.
    pub fn variable(&mut self, name: &str, ty: Type) -> VariableId {
        self.declare(Variable { name: name.into(), ty, home: Home::Thread, start: None })
    }

    /// A new variable of the current thread, which gets this value here.
    pub fn variable_from(&mut self, name: &str, value: Value) -> VariableId {
        let variable = self.variable(name, value.ty);
        self.set(variable, value);
        variable
    }

    pub fn get(&mut self, variable: VariableId) -> Value {
        self.define(self.declarations.variables[variable.0].ty, Inst::Get(variable))
    }

    pub fn set(&mut self, variable: VariableId, value: Value) {
        self.push(Stmt::Assign(variable, value));
    }

    /// Assigns a number to a variable.
    pub fn assign(&mut self, variable: VariableId, number: Expr) {
        let value = self.evaluate("", Type::INDEX, number, Arithmetic::Wrapping);
        self.set(variable, value);
    }

    /// A new buffer for so many values on the stack.
    pub fn stack_buffer(&mut self, name: &str, ty: Type, count: u32) -> BufferId {
        self.declarations
            .buffers
            .push(Buffer { name: name.into(), space: Space::Stack(ty, count) });
        BufferId(self.declarations.buffers.len() - 1)
    }

    /// The place so many bytes into a buffer.
    pub fn in_buffer(&self, buffer: BufferId, offset: Expr, alignment: u32) -> Address {
        let base = Value { id: Id::Buffer(buffer), ty: self.pointer };
        Address { base, offset, object: super::Object::Buffer(buffer), alignment }
    }
}
