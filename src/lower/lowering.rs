//! The state of one lowering, and what all its parts share: names, addresses and structured control.

use super::address::{self, Base};
use super::{Parts, Rules};
use crate::ast::{Expr, counter_number};
use crate::lir::{
    Address, Arithmetic, Builder, For, Hint, Home, Id, If, LoopKind, Object, Purpose, Stmt, Type,
    Value, Variable, VariableId,
};
use crate::model::{ArrayId, InputId, NARROW_BITS, Opcode, Relation, Scop, Site, Storage};
use std::collections::HashMap;

pub struct Lowering<'a> {
    /// The model whose statements are being lowered, and the addresses and indices in them.
    pub scop: &'a Scop,
    pub offsets: &'a HashMap<Site, address::Address>,
    pub parts: &'a Parts,
    pub rules: Rules,
    pub code: Builder,
    /// What the names in isl's expressions stand for, but for parameters and a statement's counters.
    names: HashMap<String, Expr>,
    variables: HashMap<Shared, VariableId>,
    /// Whether the code that is being built may misspeculate.
    pub is_speculating: bool,
    /// Whether it runs statements ahead of the nest, and fails the guard where one of their tests fails.
    pub is_inspecting: bool,
    /// Whether it runs the hits of a screened loop, one by one.
    pub is_behind_a_screen: bool,
}

/// A variable that several places in the code share.
#[derive(PartialEq, Eq, Hash)]
pub enum Shared {
    /// An array of rank 0, by its name.
    Scalar(String),
    /// One vector of an array that lives in the lanes of a jam: its name, the row and the vector's number.
    InLanes(String, i64, i64),
    /// Where a loop stood when panels were packed: the micro-kernel's number, the axis and the loop's depth.
    PackedAt(usize, usize, usize),
    /// A field of the last of the rows that the guard has listed.
    LastRange(usize),
    /// How many address ranges the guard has listed.
    RangesListed,
    /// The lower or the upper end of an array's room.
    Room(ArrayId, usize),
}

/// The bounds and the step of a loop. Both bounds are included.
pub type Range = (Expr, Expr, i64);

impl<'a> Lowering<'a> {
    pub fn new(scop: &'a Scop, parts: &'a Parts, rules: Rules, code: Builder) -> Lowering<'a> {
        let (offsets, names, variables) = (&parts.offsets, HashMap::new(), HashMap::new());
        Lowering {
            scop,
            offsets,
            parts,
            rules,
            code,
            names,
            variables,
            is_speculating: false,
            is_inspecting: false,
            is_behind_a_screen: false,
        }
    }

    /// Parameters have the source's names, so Lory's own have a dot, which those never do. The only others
    /// are the counters of isl's loops, which are reserved.
    pub fn bind(&mut self, name: &str, value: Expr) {
        let is_counter = name.strip_prefix('c').is_some_and(|it| it.parse::<u8>().is_ok());
        assert!(name.contains('.') || is_counter, "a parameter could be called {name}");
        self.names.insert(name.into(), value);
    }

    /// Works out an expression here, and gives it a name for later ones.
    pub fn define(&mut self, name: &str, value: Expr) -> Expr {
        let value = self.code.wrapping(name, self.resolve(&value));
        self.bind(name, value.clone());
        value
    }

    /// An expression with values in place of its names.
    pub fn resolve(&self, expr: &Expr) -> Expr {
        self.resolve_at(expr, &[])
    }

    /// The same for one that belongs to a statement, at the instance with these counters.
    pub fn resolve_at(&self, expr: &Expr, counters: &[Expr]) -> Expr {
        expr.with_names(&|name| {
            let known = counter_number(name).and_then(|at| counters.get(at));
            known.or_else(|| self.names.get(name)).cloned().unwrap_or_else(|| {
                let parameter = self.scop.parameters.iter().find(|it| it.name == name);
                Expr::product(&parameter.unwrap_or_else(|| panic!("{name} has no value")).factors)
            })
        })
    }

    /// Works out the counters of an instance, or the values of some loops.
    pub fn numbers(&mut self, exprs: &[Expr]) -> Vec<Expr> {
        exprs.iter().map(|expr| self.code.exact("", self.resolve(expr))).collect()
    }

    pub fn input(&self, input: InputId) -> Value {
        Value { id: Id::Input(input), ty: self.scop.inputs[input.0].ty.into() }
    }

    /// The input at a position.
    pub fn pick(&mut self, inputs: &[InputId], position: Value) -> Value {
        (1..).zip(&inputs[1..]).fold(self.input(inputs[0]), |others, (at, &input)| {
            let is_it = self.code.compare(position, Relation::Equal, position.ty.constant(at));
            self.code.select(is_it, self.input(input), others)
        })
    }

    /// The variable with this key, which `new` describes if this is its first use.
    pub fn shared_variable(&mut self, key: Shared, new: impl FnOnce() -> Variable) -> VariableId {
        *self.variables.entry(key).or_insert_with(|| self.code.declare(new()))
    }

    /// The variable for an array of rank 0.
    pub fn scalar(&mut self, array: ArrayId) -> VariableId {
        let array = &self.scop[array];
        let (name, home) = match &array.storage {
            Storage::Temporary { slot, private: true, .. } => (&slot[..], Home::Thread),
            Storage::Temporary { slot, .. } => (&slot[..], Home::Shared),
            Storage::Output(number) => ("polly.result", Home::Result(*number)),
            _ => unreachable!("{} is no scalar", array.name),
        };
        let is_narrow = self.parts.narrow_scalars.contains_key(&array.name) && !self.is_inspecting;
        let ty = if is_narrow { Type::integer(NARROW_BITS) } else { array.element.into() };
        let new = || Variable { name: name.into(), ty, home, start: None };
        self.shared_variable(Shared::Scalar(array.name.clone()), new)
    }

    /// What an array in the program's memory counts as.
    pub fn object_of(&self, array: ArrayId) -> Object {
        if self.scop.swapped_table == Some(array) { Object::Tables } else { Object::Array(array) }
    }

    /// An address for the instance with these counters. Unless it is in a buffer, it lies in `object`.
    pub fn address(&mut self, at: &address::Address, counters: &[Expr], object: Object) -> Address {
        let offset = self.resolve_at(&at.1, counters);
        let base = match &at.0 {
            Base::Scratch(buffer) => return self.code.in_buffer(*buffer, offset, 1),
            Base::Input(input) => self.input(*input),
            Base::Choice(inputs, position) => {
                let position = self.resolve_at(position, counters);
                let position = self.code.evaluate("", Type::INDEX, position, Arithmetic::Exact);
                self.pick(inputs, position)
            }
            Base::Loaded(entry) => {
                let entry = self.address(entry, counters, Object::Tables);
                self.code.load(self.code.pointer, entry, None)
            }
            Base::Zero => unreachable!("an access has a base"),
        };
        Address { base, offset, object, alignment: 1 }
    }

    /// The statements that `body` appends, and what it returns.
    pub fn nested<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> (Vec<Stmt>, T) {
        self.code.open();
        let result = body(self);
        (self.code.close(), result)
    }

    /// Runs the original unless a condition holds, without which the new code could be wrong.
    pub fn require(&mut self, test: Expr) {
        self.code.push(Stmt::Require { test, fit: Vec::new(), purpose: Purpose::Safety });
    }

    pub fn when(&mut self, condition: impl Into<Expr>, then: impl FnOnce(&mut Self)) {
        self.either(condition, then, |_| {})
    }

    pub fn either(
        &mut self,
        condition: impl Into<Expr>,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        match condition.into() {
            Expr::FALSE => otherwise(self),
            Expr::Constant(_) => then(self),
            condition => {
                let (then, otherwise) = (self.nested(then).0, self.nested(otherwise).0);
                self.code.push(Stmt::If(Box::new(If { condition, then, otherwise, merge: None })));
            }
        }
    }

    /// A loop whose `body` gets the counter. With `stops_early` it ends once its thread has misspeculated.
    pub fn build_loop(
        &mut self,
        name: &str,
        (start, last, step): Range,
        stops_early: bool,
        body: impl FnOnce(&mut Self, Expr),
    ) -> For {
        let counter = self.code.local(Type::INDEX, name);
        let (body, goes_on) = self.nested(|this| {
            body(this, counter.into());
            stops_early.then(|| this.on_track()).flatten()
        });
        For { counter, start, last, step, kind: LoopKind::Serial, hint: Hint::Leave, body, goes_on }
    }

    /// A loop that LLVM is to leave as it is.
    pub fn count(&mut self, name: &str, range: Range, body: impl FnOnce(&mut Self, Expr)) {
        let this = self.build_loop(name, range, false, body);
        self.code.push(Stmt::For(Box::new(this)));
    }

    /// Code that runs again for as long as the condition that it returns holds.
    pub fn repeat(&mut self, body: impl FnOnce(&mut Self) -> Expr) {
        let (body, again) = self.nested(|this| {
            let again = body(this);
            again & this.on_track().map_or(Expr::TRUE, Expr::from)
        });
        self.code.push(Stmt::Repeat(body, again));
    }

    fn on_track(&mut self) -> Option<Value> {
        self.is_speculating.then(|| self.code.define(Type::TRUTH, crate::lir::Inst::OnTrack))
    }

    /// Whether a truth value, or each lane of one, differs from `expected`. After a misspeculation it
    /// may have no value.
    pub fn fails(&mut self, condition: Value, expected: bool) -> Value {
        let condition = self.code.apply(Opcode::Freeze, &[condition]);
        if expected { self.code.not(condition) } else { condition }
    }
}
