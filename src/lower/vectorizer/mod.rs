//! The vectorizer: the one place where a statement's operations become code.
//!
//! It runs a statement for some [`Lanes`], which are instances that lie along a [`Direction`]. Scalar code
//! is the case of one lane. Outer loops and wavefronts, the cells of a micro-kernel and the squares that
//! packing transposes differ only in their direction, in which cells they keep in registers, and in
//! which values they supply themselves.
//!
//! A value that is the same in all lanes stays a scalar. The caller vouches that the lanes are independent,
//! and that each operation has a [`VectorForm`].

mod access;
mod branches;
mod division;
mod fields;
mod idle;
mod masks;
mod narrow;
mod scattered;
mod windows;

use super::address::Base;
use super::lowering::Lowering;
use crate::ast::Expr;
use crate::lir::{Arithmetic, Inst, Purpose, Repeat, Stmt, Type, Value, VariableId};
use crate::model::{
    Class, Direction, Harmless, Op, Opcode, Operation, Pattern, Relation, StatementId, VectorForm,
};
use idle::Idle;
use std::collections::HashMap;

/// Instances of one statement that run as one vector. Each is at a *column*: so many steps along the
/// direction from the `origin`.
#[derive(Clone)]
pub struct Lanes<'l> {
    pub statement: StatementId,
    /// The counters at column 0.
    pub origin: Vec<Expr>,
    pub direction: &'l Direction,
    /// The first lane's column, and the distance to the next lane's.
    pub columns: (i64, i64),
    pub count: u32,
    /// Whether the first lane's counter is a multiple of the count.
    pub is_aligned: bool,
    /// If the code runs for lanes that have no instance: which have one. For a single lane it is whether
    /// the code really runs, where LLVM may turn a branch around it into selects.
    pub runs: Option<Value>,
    /// With several lanes and `runs`: the least and the greatest column that has an instance.
    pub extent: Option<[Expr; 2]>,
    /// In an arm that only some of those lanes take: which.
    pub chosen: Option<Value>,
    pub promoted: Promoted,
}

/// What some lanes keep in registers.
#[derive(Clone, Default)]
pub struct Promoted {
    /// The accesses, by their positions, that go to a variable in place of their cell.
    pub cells: Vec<(usize, VariableId)>,
    /// Whether a lane of those may be read before it is written, and then go unused.
    pub may_be_unset: bool,
    /// Whether their idle lanes are the vectorizer's to overwrite. A floating-point number is zero there.
    pub is_muted: bool,
    /// A vector that gathers the lanes which misspeculate, for the caller to look at later.
    pub failures: Option<VariableId>,
}

/// Carries values from one access to another in registers, across vectors and lanes.
pub trait Forwarding {
    /// What the read at a position sees, if this looks after it.
    fn read(&mut self, lowering: &mut Lowering, at: usize) -> Option<Value>;

    /// Takes the value of the write at a position if this looks after it, and says whether it does.
    fn write(&mut self, at: usize, value: Value) -> bool;
}

/// The result of each of a statement's operations, where it is known.
pub type Values = Vec<Option<Value>>;

static NOWHERE: Direction = Direction::NONE;

impl Lanes<'_> {
    pub fn one(statement: StatementId, counters: Vec<Expr>) -> Lanes<'static> {
        Lanes::along(statement, counters, &NOWHERE, 1)
    }

    /// So many lanes, from the origin on, that all have an instance.
    pub fn along(
        statement: StatementId,
        origin: Vec<Expr>,
        direction: &Direction,
        count: u32,
    ) -> Lanes<'_> {
        let (columns, promoted) = ((0, 1), Promoted::default());
        Lanes {
            statement,
            origin,
            direction,
            columns,
            count,
            is_aligned: false,
            runs: None,
            extent: None,
            chosen: None,
            promoted,
        }
    }

    pub fn column(&self, lane: u32) -> i64 {
        self.columns.0 + self.columns.1 * i64::from(lane)
    }

    pub fn counters_at(&self, column: Expr) -> Vec<Expr> {
        let shifts = self.direction.shift.iter().chain(std::iter::repeat(&0));
        self.origin
            .iter()
            .zip(shifts)
            .map(|(at, &shift)| at.clone() + column.clone() * shift)
            .collect()
    }

    pub fn counters(&self, lane: u32) -> Vec<Expr> {
        self.counters_at(self.column(lane).into())
    }

    /// The lanes that really run, unless all do.
    fn mask(&self) -> Option<Value> {
        self.chosen.or(self.runs).filter(|_| self.count > 1)
    }
}

/// One run through a statement.
struct Vectorizer<'v, 'f, 'a> {
    lowering: &'v mut Lowering<'a>,
    lanes: &'v Lanes<'v>,
    values: &'v mut Values,
    forwarding: Option<&'v mut (dyn Forwarding + 'f)>,
    idle: Option<Idle>,
    /// If it goes through whole blocks: the values of the groups of fields that are under way.
    fields: Option<HashMap<usize, Value>>,
}

impl Lowering<'_> {
    /// A list in which no result of the statement is known.
    pub fn no_values(&self, id: StatementId) -> Values {
        vec![None; self.scop[id].operations.len()]
    }

    /// One instance of a statement in scalar code, which alone may branch on data.
    pub fn instance(&mut self, lanes: Lanes) {
        let (statement, values) =
            (&self.scop[lanes.statement], &mut self.no_values(lanes.statement));
        let ending = if statement.branches() { ".entry" } else { "" };
        self.code.push(Stmt::Label(format!("{}{ending}", statement.label)));
        Vectorizer::new(self, &lanes, values, None).with_branches();
    }

    /// All of a statement, for some lanes.
    pub fn vectorize(&mut self, lanes: &Lanes, forwarding: Option<&mut dyn Forwarding>) {
        let values = &mut self.no_values(lanes.statement);
        match (self.scop[lanes.statement].branches(), lanes.count) {
            (true, 1) => Vectorizer::new(self, lanes, values, None).with_branches(),
            (true, _) => self.under_masks(lanes, values, masks::Part::Whole),
            (false, _) => {
                let all = 0..values.len();
                Vectorizer::new(self, lanes, values, forwarding).run(all)
            }
        }
    }

    /// The operations that `is_wanted` picks. `values` has the other operands that they need.
    pub fn vectorize_part(
        &mut self,
        lanes: &Lanes,
        values: &mut Values,
        is_wanted: impl Fn(usize) -> bool,
    ) {
        let (all, mut vectorizer) = (0..values.len(), Vectorizer::new(self, lanes, values, None));
        all.filter(|&at| is_wanted(at)).for_each(|at| vectorizer.operation(at));
    }

    /// The operations at `roots`, and all that those need.
    pub fn vectorize_slice(
        &mut self,
        lanes: &Lanes,
        roots: impl IntoIterator<Item = usize>,
    ) -> Values {
        let needed = self.scop[lanes.statement].needed_by(roots);
        let mut values = self.no_values(lanes.statement);
        self.vectorize_part(lanes, &mut values, |at| needed[at]);
        values
    }

    /// The value of an [`Op::Index`] at one instance.
    fn index(&mut self, lanes: &Lanes, at: usize, lane: u32) -> Value {
        let ty = self.scop[lanes.statement].operations[at].ty.into();
        let (base, offset) = &self.offsets[&(lanes.statement, at)];
        let offset = self.resolve_at(offset, &lanes.counters(lane));
        if let Base::Input(base) = *base {
            return self
                .code
                .define(ty, Inst::Advance(self.input(base), offset, Arithmetic::Wrapping));
        }
        let number = self.code.evaluate("", Type::INDEX, offset, Arithmetic::Wrapping);
        self.code.resize(number, ty)
    }

    /// A vector of constants.
    pub fn constants(&mut self, ty: Type, numbers: impl Iterator<Item = i64>) -> Value {
        self.code.vector(numbers.map(|number| ty.constant(number)).collect())
    }
}

impl<'v, 'f, 'a> Vectorizer<'v, 'f, 'a> {
    fn new(
        lowering: &'v mut Lowering<'a>,
        lanes: &'v Lanes<'v>,
        values: &'v mut Values,
        forwarding: Option<&'v mut (dyn Forwarding + 'f)>,
    ) -> Self {
        let idle = lanes.chosen.or(lanes.runs).map(Idle::unless);
        Vectorizer { lowering, lanes, values, forwarding, idle, fields: None }
    }

    /// Some operations in a row that make up a block, but for those that steer.
    fn run(&mut self, positions: impl IntoIterator<Item = usize>) {
        self.fields = (self.lanes.count > 1 && self.lanes.columns.1 == 1).then(HashMap::new);
        let operations = &self.lowering.scop[self.lanes.statement].operations;
        let steers =
            |at: usize| matches!(operations[at].op, Op::Label(_) | Op::Phi(_) | Op::Branch { .. });
        positions.into_iter().filter(|&at| !steers(at)).for_each(|at| self.operation(at));
    }

    fn value(&self, at: usize) -> Value {
        self.values[at].expect("an operand comes before its user")
    }

    /// The values of some operations: as vectors, unless all are the same in every lane.
    fn alike(&mut self, positions: &[usize]) -> Vec<Value> {
        let lanes = positions.iter().map(|&at| self.value(at).ty.lanes).max().unwrap_or(1);
        positions.iter().map(|&at| self.in_lanes(self.value(at), lanes)).collect()
    }

    fn in_lanes(&mut self, value: Value, lanes: u32) -> Value {
        self.lowering.code.splat(value, lanes)
    }

    fn operation(&mut self, at: usize) {
        let operation = &self.lowering.scop[self.lanes.statement].operations[at];
        self.lowering.code.source = operation.source;
        self.values[at] = match &operation.op {
            _ if let Some(result) = self.narrowly(at) => Some(result),
            Op::Input(input) => Some(self.lowering.input(*input)),
            Op::Index(_) => Some(self.index(at)),
            Op::Pick(inputs, position) => Some(
                self.lane_by_lane(&[*position], |this, lane| this.lowering.pick(inputs, lane[0])),
            ),
            Op::Read(_) => Some(self.read(at)),
            Op::Write(_, value) => (self.write(at, self.value(*value)), None).1,
            Op::Choose(test, then, otherwise) => {
                let operands = self.alike(&[*test, *then, *otherwise]);
                Some(self.lowering.code.select(operands[0], operands[1], operands[2]))
            }
            Op::Compute { class, operands } => Some(self.compute(at, operation, *class, operands)),
            Op::Check(test, expected) => (self.check(self.value(*test), *expected), None).1,
            Op::Clobber(_) => None,
            Op::Label(_) | Op::Phi(_) | Op::Branch { .. } => unreachable!("the caller steers"),
        };
        self.lowering.code.source = None;
    }

    fn index(&mut self, at: usize) -> Value {
        let (lanes, lowering) = (self.lanes, &mut *self.lowering);
        match lanes.direction.pattern(at) {
            _ if lanes.count == 1 => lowering.index(lanes, at, 0),
            Pattern::Uniform => lowering.index(lanes, at, 0),
            Pattern::Affine
                if lowering.scop.is_pointer(lowering.scop[lanes.statement].operations[at].ty) =>
            {
                let first = lowering.index(lanes, at, 0);
                lowering.pointers_from(first, lowering.lane_step(lanes, at), lanes.count)
            }
            Pattern::Affine => {
                let [first, second] = [0, 1].map(|lane| lowering.index(lanes, at, lane));
                let step = lowering.code.apply(Opcode::Sub, &[second, first]);
                let [first, step] = [first, step].map(|it| lowering.code.splat(it, lanes.count));
                let numbers = lowering.constants(second.ty, 0..lanes.count.into());
                let distances = lowering.code.apply(Opcode::Mul, &[numbers, step]);
                lowering.code.apply(Opcode::Add, &[first, distances])
            }
            _ => {
                let each = (0..lanes.count).map(|lane| lowering.index(lanes, at, lane)).collect();
                lowering.code.vector(each)
            }
        }
    }

    fn check(&mut self, test: Value, expected: bool) {
        let failed = self.lowering.fails(test, expected);
        let code = &mut self.lowering.code;
        if let Some(failures) = self.lanes.promoted.failures.filter(|_| failed.ty.is_vector()) {
            let earlier = code.get(failures);
            let failed = code.resize(failed, earlier.ty);
            let all = code.apply(Opcode::Or, &[earlier, failed]);
            return code.set(failures, all);
        }
        let mask = self.lanes.mask().filter(|_| failed.ty.is_vector());
        let failed = mask.map_or(failed, |mask| code.and_then(mask, failed));
        let any = code.any(failed);
        if !self.lowering.is_inspecting && self.lowering.scop.stop.is_some() {
            return self.lowering.when(any, |this| this.stop(&self.lanes.origin));
        }
        let code = &mut self.lowering.code;
        code.push(match self.lowering.is_inspecting {
            true => Stmt::Require {
                test: Expr::from(any).equals_zero(),
                fit: Vec::new(),
                purpose: Purpose::Check,
            },
            false => Stmt::Misspeculate(any),
        });
    }

    /// Runs `scalar` on the operands of each lane in turn.
    fn lane_by_lane(
        &mut self,
        operands: &[usize],
        scalar: impl Fn(&mut Self, &[Value]) -> Value,
    ) -> Value {
        let vectors = self.alike(operands);
        self.each_lane(&vectors, scalar)
    }

    fn each_lane(
        &mut self,
        vectors: &[Value],
        scalar: impl Fn(&mut Self, &[Value]) -> Value,
    ) -> Value {
        let one = |lane: u32| {
            let own: Vec<Value> =
                vectors.iter().map(|&it| self.lowering.code.lane(it, lane)).collect();
            scalar(self, &own)
        };
        let results = (0..vectors.first().map_or(1, |it| it.ty.lanes)).map(one).collect();
        self.lowering.code.vector(results)
    }

    fn compute(
        &mut self,
        at: usize,
        operation: &Operation,
        class: Class,
        operands: &[usize],
    ) -> Value {
        if let Some(result) = self.divide_by_a_scalar(at) {
            return result;
        }
        let (scop, operands) = (self.lowering.scop, self.alike(operands));
        if let Class::Mute { unless, to_one } = class {
            let mask = if unless { operands[1] } else { self.lowering.code.not(operands[1]) };
            return self.lowering.muted(operands[0], mask, to_one);
        }
        if let Class::Case(case) = class {
            return self.lowering.code.compare(
                operands[0],
                Relation::Equal,
                operands[0].ty.constant(case),
            );
        }
        let is_vector = operands.iter().any(|operand| operand.ty.is_vector());
        let harmless = scop.harmless(operation);
        match scop.vector_form(self.lanes.statement, at) {
            VectorForm::SquareRoot if is_vector => self.square_root(operation, operands[0]),
            VectorForm::Call if is_vector => self.in_each_lane(at),
            VectorForm::LaneByLane if is_vector => {
                let operands = self.harmless_operands(harmless, &operands);
                let operands = self.harmless_divisor(class, operands);
                self.each_lane(&operands, |this, lane| this.repeat(operation, lane))
            }
            form => {
                assert!(!is_vector || form != VectorForm::None, "an operation has no vector form");
                let operands = self.harmless_operands(harmless, &operands);
                let result = self.repeat(operation, &operands);
                if harmless.gives_zero() { self.zero_if_idle(result) } else { result }
            }
        }
    }

    /// A computation of the source, on these operands.
    fn repeat(&mut self, operation: &Operation, operands: &[Value]) -> Value {
        let source = operation.source.expect("a computation has a source");
        let keeps_promises = !self.lowering.parts.regrouped.contains(&source);
        self.lowering.repeat_source(operation, operands, Repeat { source, keeps_promises })
    }

    /// A square root in lanes, with a call to the library for the sake of `errno` if one is negative.
    fn square_root(&mut self, operation: &Operation, operand: Value) -> Value {
        let operand = self.harmless_operands(Harmless::OnZeros, &[operand])[0];
        let code = &mut self.lowering.code;
        let operand = code.freeze(operand);
        let root = code.apply(Opcode::SquareRoot, &[operand]);
        // A comparison with 0 would raise a flag for a NaN.
        let hidden = code.apply(Opcode::Hide, &[root]);
        let [is_nan, was_nan] = [hidden, operand].map(|value| code.test(Opcode::IsNan, &[value]));
        let is_negative = code.apply(Opcode::Xor, &[is_nan, was_nan]);
        let any = code.any(is_negative);
        self.lowering.when(any, |this| {
            // For a constant, LLVM would call `sqrtf` in place of `sqrt`.
            let ty = operand.ty.with_lanes(1);
            let minus_one = this.code.compute(Opcode::ToFloat, &[Type::INDEX.constant(-1)], ty);
            let minus_one = this.code.apply(Opcode::Hide, &[minus_one]);
            let source = operation.source.expect("a call has a source");
            this.repeat_source(operation, &[minus_one], Repeat { source, keeps_promises: true });
        });
        self.zero_if_idle(root)
    }
}

impl Lowering<'_> {
    /// A computation of the source, with as many lanes as its operands have.
    pub fn repeat_source(
        &mut self,
        operation: &Operation,
        operands: &[Value],
        repeat: Repeat,
    ) -> Value {
        let lanes = operands.first().map_or(1, |operand| operand.ty.lanes);
        let opcode = self.scop.opcodes[repeat.source.0].clone();
        let inst = Inst::Compute { opcode, operands: operands.into(), repeats: Some(repeat) };
        self.code.define(Type::from(operation.ty).with_lanes(lanes), inst)
    }
}
