//! Lowers the steps of a guard, with arithmetic that is checked for overflow.

use super::{Guard, Inspector, Step};
use crate::ast::{Expr, counter_name};
use crate::isl::AstOp;
use crate::lir::{Arithmetic, If, Inst, Object, Purpose, Repeat, Stmt, Type, Value};
use crate::lower::loops::Tree;
use crate::lower::lowering::Lowering;
use crate::lower::vectorizer::Lanes;
use crate::model::{InputId, Op, Opcode, StatementId};

/// What the steps of a guard are for, each once.
pub fn needs(guard: &Guard) -> Vec<String> {
    let mut needs: Vec<String> = Vec::new();
    for pair in guard.steps.windows(2) {
        if let [Step::Need(need), next] = pair
            && !matches!(next, Step::Need(_))
            && !needs.contains(need)
        {
            needs.push(need.clone());
        }
    }
    needs
}

fn may_overflow(expr: &Expr) -> bool {
    let Expr::Apply(op, parts) = expr else { return false };
    matches!(op, AstOp::Add | AstOp::Sub | AstOp::Mul | AstOp::Minus)
        || parts.iter().any(may_overflow)
}

/// The lowering of one list of steps.
struct Steps<'s, 'a> {
    lowering: &'s mut Lowering<'a>,
    /// The values whose overflow no test has asked about yet.
    unchecked: Vec<Value>,
}

impl<'a> Lowering<'a> {
    pub fn steps(&mut self, steps: &'a [Step]) {
        let mut list = Steps { lowering: self, unchecked: Vec::new() };
        for (at, step) in steps.iter().enumerate() {
            // A need with no step of its own is never to blame.
            if !matches!((step, steps.get(at + 1)), (Step::Need(_), Some(Step::Need(_)) | None)) {
                list.step(step);
            }
        }
        list.settled();
    }

    /// One instance of an inspection.
    pub fn inspection(&mut self, inspector: &'a Inspector, id: StatementId, counters: Vec<Expr>) {
        self.bind_counters(&counters);
        if !self.scop[id].operations.is_empty() {
            self.instance(Lanes::one(id, counters));
        }
        self.steps(&inspector.steps[id.0]);
    }

    fn bind_counters(&mut self, counters: &[Expr]) {
        counters.iter().enumerate().for_each(|(at, it)| self.bind(&counter_name(at), it.clone()));
    }

    /// Repeats the source's computation of an input. The original may not get there, so what it
    /// promises of the operands may not hold.
    fn hoisted(&mut self, input: InputId) -> Value {
        let hoist = self.scop.hoists.iter().find(|hoist| hoist.input == input);
        let mut values: Vec<Value> = Vec::new();
        for operation in &hoist.expect("a hoisted input has a hoist").operations {
            values.push(match (&operation.op, operation.source) {
                (Op::Input(input), _) => self.input(*input),
                (op, source) => {
                    let operands: Vec<Value> =
                        op.operands().into_iter().map(|at| values[at]).collect();
                    let source = source.expect("a computation has a source");
                    self.repeat_source(
                        operation,
                        &operands,
                        Repeat { source, keeps_promises: false },
                    )
                }
            });
        }
        *values.last().expect("a hoist computes something")
    }
}

impl<'a> Steps<'_, 'a> {
    fn checked(&mut self, name: &str, ty: Type, expr: &Expr) -> Value {
        let expr = self.lowering.resolve(expr);
        let can_overflow = may_overflow(&expr);
        let value = self.lowering.code.evaluate(name, ty, expr, Arithmetic::Checked);
        self.unchecked.extend(can_overflow.then_some(value));
        value
    }

    fn require(&mut self, test: &Expr, purpose: Purpose) {
        let (test, fit) = (self.lowering.resolve(test), std::mem::take(&mut self.unchecked));
        if test != Expr::TRUE || !fit.is_empty() {
            self.lowering.code.push(Stmt::Require { test, fit, purpose });
        }
    }

    /// For code that relies on the values so far, and whose own arithmetic is not checked.
    fn settled(&mut self) -> &mut Lowering<'a> {
        self.require(&Expr::TRUE, Purpose::Safety);
        self.lowering
    }

    fn step(&mut self, step: &'a Step) {
        match step {
            Step::Need(need) => {
                let number = self.lowering.parts.needs.iter().position(|other| other == need);
                number.into_iter().for_each(|number| self.lowering.code.push(Stmt::Need(number)));
            }
            Step::Define(name, value) => {
                let value = self.checked(name, Type::INDEX, value);
                self.lowering.bind(name, value.into());
            }
            Step::Require(test) => self.require(test, Purpose::Safety),
            Step::Prefer(test) => self.require(test, Purpose::Gain),
            Step::Note(unless, sizes) => {
                let sizes = sizes.iter().map(|size| self.lowering.resolve(size)).collect();
                self.lowering.code.push(Stmt::Note(self.lowering.resolve(unless), sizes));
            }
            Step::Hoist(input, when) => self.hoist(*input, when, |this| this.hoisted(*input)),
            Step::Adopt(input, when, steps, value) => self.hoist(*input, when, |this| {
                this.steps(steps);
                let value =
                    this.code.evaluate("", Type::INDEX, this.resolve(value), Arithmetic::Wrapping);
                this.code.resize(value, this.input(*input).ty)
            }),
            Step::Errno(name) => {
                let address = self.lowering.code.define_as(name, Type::INDEX, Inst::Errno);
                self.lowering.bind(name, address.into());
            }
            Step::Read(name, address, bytes) => {
                let this = self.settled();
                let bits = bytes.map_or(this.rules.pointer_bits, |bytes| 8 * bytes as u32);
                let from = this.address(address, &[], Object::Unknown);
                let loaded = this.code.load(Type::integer(bits), from, None);
                let loaded = this.code.freeze(loaded);
                let value = match bytes {
                    None if bits < 64 => {
                        this.code.compute(Opcode::ZeroExtend(bits), &[loaded], Type::INDEX)
                    }
                    _ => this.code.resize(loaded, Type::INDEX),
                };
                this.bind(name, value.into());
            }
            Step::ForEach(loops, steps) => {
                let visit = |this: &mut Lowering<'a>, point: Vec<Expr>| {
                    this.bind_counters(&point);
                    this.steps(steps);
                };
                self.settled().tree(loops, Tree::Scan(&visit));
            }
            Step::List(entry) => self.settled().list(entry),
            Step::OpenRoom(array) => self.lowering.open_room(*array),
            Step::Avoid(array, anchor, range) => self.settled().avoid(*array, anchor, range),
            Step::RequireApart(list) => self.settled().require_apart(*list),
            Step::Inspect(inspector) => {
                let this = self.settled();
                let own = (this.scop, this.offsets);
                (this.scop, this.offsets) = (&inspector.scop, &inspector.offsets);
                this.is_inspecting = true;
                this.tree(&inspector.loops, Tree::Inspector(inspector));
                this.is_inspecting = false;
                (this.scop, this.offsets) = own;
            }
        }
    }

    /// Gives an input the value that `compute` gives if `when` holds, and otherwise zero.
    fn hoist(
        &mut self,
        input: InputId,
        when: &Expr,
        compute: impl FnOnce(&mut Lowering<'a>) -> Value,
    ) {
        let condition = Expr::from(self.checked("", Type::TRUTH, when));
        let this = self.settled();
        let value = if condition == Expr::TRUE {
            compute(this)
        } else {
            let (then, value) = this.nested(compute);
            let merged = this.code.local(value.ty, "");
            let merge = Some((merged, [value, value.ty.constant(0)]));
            this.code.push(Stmt::If(Box::new(If {
                condition,
                then,
                otherwise: Vec::new(),
                merge,
            })));
            merged
        };
        let value = this.code.freeze(value);
        this.code.push(Stmt::Define(input, value));
    }
}
