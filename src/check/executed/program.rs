//! The interpreter for the low-level IR.
//!
//! The guard runs too, to size the buffers and to say whether the inputs are for this program. Its tests
//! of gain are passed over, and so is any test that depends on memory which the model does not touch.

use super::fingerprint::{Meanings, POISON, evaluate, narrowed};
use super::inputs::Inputs;
use super::memory::{Memory, Use};
use super::races::{Cell, Races};
use crate::ast::Expr;
use crate::lir::*;
use crate::model::Opcode;

/// The statements that a program may run for each operation of the model, and beyond that.
const FUEL: (f64, f64) = (400.0, 4_000_000.0);
/// The most cells of a gap in a strided load or in a window: two vectors of the narrowest cells that those have.
const MAX_GAP: i64 = 32;
/// The threads that take the iterations of a parallel loop in turn.
const THREADS: usize = 2;

/// Why a run ends before its last statement.
pub enum Stop {
    /// The original is to run.
    FellBack,
    Fault(String),
}

type Flow<T = ()> = Result<T, Stop>;

fn fault<T>(what: impl Into<String>) -> Flow<T> {
    Err(Stop::Fault(what.into()))
}

/// What a thread has for itself. The caller's has the shared variables and buffers too.
#[derive(Clone)]
struct Thread {
    variables: Vec<Vec<i64>>,
    buffers: Vec<Memory>,
    has_misspeculated: bool,
}

/// The state of one run.
pub struct Interpreter<'a> {
    program: &'a Program,
    inputs: &'a Inputs,
    /// The lanes of all values, and where each value's start.
    registers: Vec<i64>,
    starts: Vec<usize>,
    reached: &'a mut [bool],
    buffer_bytes: Vec<i64>,
    /// The caller, and then the threads of the parallel loop that is running.
    threads: Vec<Thread>,
    thread: usize,
    /// For the loop on threads that is running, and for the independent loop that is.
    among_threads: Option<Races>,
    among_lanes: Option<Races>,
    fuel: f64,
}

/// One part of a run: a guard or the body.
struct Part<'p, 'a, 'm> {
    run: &'p mut Interpreter<'a>,
    memory: &'p mut Memory,
    meanings: &'p mut Meanings<'m>,
    is_guard: bool,
}

/// Each buffer has a part of the address space of its own.
fn start_of(buffer: BufferId) -> i64 {
    (buffer.0 as i64 + 1) << 48
}

impl Thread {
    fn new(declarations: &Declarations) -> Thread {
        let start = |it: &Variable| vec![it.start.unwrap_or(POISON); it.ty.lanes as usize];
        Thread {
            variables: declarations.variables.iter().map(start).collect(),
            buffers: vec![Memory::default(); declarations.buffers.len()],
            has_misspeculated: false,
        }
    }
}

impl<'a> Interpreter<'a> {
    /// For a model that has so much `work`. `reached` gets a mark for each value that is defined.
    pub fn new(
        program: &'a Program,
        inputs: &'a Inputs,
        work: f64,
        reached: &'a mut [bool],
    ) -> Interpreter<'a> {
        let mut lanes = 0;
        let start = |(ty, _): &(Type, _)| (lanes, lanes += ty.lanes as usize).0;
        let starts = program.declarations.locals.iter().map(start).collect();
        Interpreter {
            program,
            inputs,
            registers: vec![POISON; lanes],
            starts,
            reached,
            buffer_bytes: Vec::new(),
            threads: vec![Thread::new(&program.declarations)],
            thread: 0,
            among_threads: None,
            among_lanes: None,
            fuel: FUEL.0 * work + FUEL.1,
        }
    }

    pub fn guard(&mut self, code: &[Stmt], memory: &mut Memory, meanings: &mut Meanings) -> Flow {
        Part { run: self, memory, meanings, is_guard: true }.all(code)
    }

    /// Lets the program run longer, for so many more operations of the model.
    pub fn allow_for(&mut self, work: f64) {
        self.fuel += FUEL.0 * work;
    }

    /// Sizes the buffers, after the guard. Returns whether it knows all their sizes.
    pub fn allocate(&mut self) -> bool {
        let bytes = |buffer: &Buffer| match &buffer.space {
            Space::Scratch { bytes, .. } => self.number(bytes),
            Space::Stack(ty, count) => (ty.bytes() * count).into(),
        };
        self.buffer_bytes = self.program.declarations.buffers.iter().map(bytes).collect();
        !self.buffer_bytes.contains(&POISON)
    }

    pub fn body(&mut self, memory: &mut Memory, meanings: &mut Meanings) -> Flow {
        let code = &self.program.body;
        Part { run: self, memory, meanings, is_guard: false }.all(code)
    }

    pub fn result(&self, number: usize) -> Option<i64> {
        let mut variables = self.program.declarations.variables.iter();
        let at = variables.position(|variable| variable.home == Home::Result(number))?;
        Some(self.threads[0].variables[at][0])
    }

    fn number(&self, expr: &Expr) -> i64 {
        evaluate(expr, &|leaf| match leaf {
            Expr::Local(number) => self.registers[self.starts[*number]],
            Expr::Input(input) => self.inputs[*input],
            _ => unreachable!("lowering leaves no names"),
        })
    }

    fn lane(&self, value: Value, lane: u32) -> i64 {
        match (value.id, value.ty.scalar) {
            (Id::Local(number), _) => {
                self.registers[self.starts[number] + lane.min(value.ty.lanes - 1) as usize]
            }
            (Id::Input(input), _) => self.inputs[input],
            (Id::Buffer(buffer), _) => start_of(buffer),
            (Id::Constant(constant), Scalar::Integer(bits)) => narrowed(constant, bits),
            (Id::Constant(constant), _) => constant,
        }
    }

    fn set(&mut self, value: Value, lane: u32, to: i64) {
        let Id::Local(number) = value.id else { unreachable!("only a local is defined") };
        self.reached[number] = true;
        self.registers[self.starts[number] + lane as usize] = to;
    }

    /// Notes an access to something that threads share, or that one has for itself.
    fn note(&mut self, cell: Cell, is_shared: bool, is_write: bool) -> Flow {
        if self.among_threads.as_mut().is_some_and(|it| is_shared && it.races(cell, is_write)) {
            return fault("two threads of the new code race");
        }
        Ok(())
    }

    fn variable(&mut self, id: VariableId, is_write: bool) -> Flow<&mut Vec<i64>> {
        let is_shared = self.program.declarations.variables[id.0].home != Home::Thread;
        self.note((usize::MAX, id.0 as i64), is_shared, is_write)?;
        Ok(&mut self.threads[if is_shared { 0 } else { self.thread }].variables[id.0])
    }
}

impl Part<'_, '_, '_> {
    fn all(&mut self, code: &[Stmt]) -> Flow {
        self.run.fuel -= 1.0 + code.len() as f64;
        if self.run.fuel < 0.0 {
            // A guard that skips its tests of gain may get a table with millions of rows.
            return if self.is_guard {
                Err(Stop::FellBack)
            } else {
                fault("the new code does not end")
            };
        }
        code.iter().try_for_each(|statement| self.statement(statement))
    }

    /// A number that steers the code. The guard goes without those that it cannot know.
    fn known(&self, number: i64) -> Flow<Option<i64>> {
        match number {
            POISON if self.is_guard => Ok(None),
            POISON => fault("the new code is steered by a value that was never written"),
            _ => Ok(Some(number)),
        }
    }

    fn holds(&self, test: &Expr) -> Flow<Option<bool>> {
        Ok(self.known(self.run.number(test))?.map(|value| value != 0))
    }

    fn copy(&mut self, to: Value, from: Value) {
        (0..to.ty.lanes).for_each(|lane| self.run.set(to, lane, self.run.lane(from, lane)));
    }

    fn statement(&mut self, statement: &Stmt) -> Flow {
        match statement {
            Stmt::Let(value, inst, _) => self.define(*value, inst)?,
            Stmt::Assign(variable, value) => {
                for lane in 0..value.ty.lanes {
                    let value = self.run.lane(*value, lane);
                    self.run.variable(*variable, true)?[lane as usize] = value;
                }
            }
            Stmt::Store { to, value, mask, .. } => {
                for (lane, address) in self.cells(to, value.ty, *mask)? {
                    self.store(to.object, address, value.ty, self.run.lane(*value, lane))?;
                }
            }
            Stmt::For(this) => self.for_loop(this)?,
            Stmt::Repeat(body, again) => {
                while (self.all(body)?, self.holds(again)?).1 == Some(true) {}
            }
            Stmt::If(this) => {
                let Some(holds) = self.holds(&this.condition)? else { return Ok(()) };
                self.all(if holds { &this.then } else { &this.otherwise })?;
                this.merge.iter().for_each(|(to, from)| self.copy(*to, from[usize::from(!holds)]));
            }
            Stmt::Branches(blocks) => self.branches(blocks)?,
            Stmt::With(buffer, body) => {
                self.run.threads[self.run.thread].buffers[buffer.0] = Memory::default();
                self.all(body)?;
            }
            Stmt::Wait(stage) | Stmt::Post(stage) => {
                let (stage, races) = (self.run.number(stage), self.run.among_threads.as_mut());
                let races = races.expect("a stage is in a doacross loop");
                if let Stmt::Wait(_) = statement { races.wait(stage) } else { races.post(stage) }
            }
            Stmt::Speculate { body, .. } => {
                self.all(body)?;
                if self.run.threads[0].has_misspeculated {
                    return Err(Stop::FellBack);
                }
            }
            Stmt::Misspeculate(failed) => {
                let has_failed = self.known(self.run.lane(*failed, 0))?.is_some_and(|it| it != 0);
                self.run.threads[self.run.thread].has_misspeculated |= has_failed;
            }
            Stmt::Require { test, purpose: Purpose::Safety | Purpose::Check, .. } => {
                if self.holds(test)? == Some(false) {
                    log::trace!("the check's inputs fail {test:?}");
                    return Err(Stop::FellBack);
                }
            }
            // The inputs are drawn, and none of the others changes a result.
            Stmt::Define(..)
            | Stmt::Require { purpose: Purpose::Gain, .. }
            | Stmt::Prefetch(_)
            | Stmt::Fence
            | Stmt::Label(_)
            | Stmt::Need(_)
            | Stmt::Note(..)
            | Stmt::Watch { .. } => {}
        }
        Ok(())
    }

    fn branches(&mut self, blocks: &[Block]) -> Flow {
        let (mut from, mut next) = (0, Some(0));
        while let Some(here) = next {
            let Block { phis, body, exit, .. } = &blocks[here];
            // One PHI may take what another had in the iteration before.
            let taken = phis.iter().flat_map(|(value, incoming)| {
                let way = incoming.iter().find(|(block, _)| *block == from);
                let (run, source) =
                    (&self.run, way.expect("a PHI has a value for each way to it").1);
                (0..value.ty.lanes).map(move |lane| (*value, lane, run.lane(source, lane)))
            });
            for (value, lane, to) in taken.collect::<Vec<_>>() {
                self.run.set(value, lane, to);
            }
            self.all(body)?;
            let Some(test) = self.known(exit.test.map_or(1, |test| self.run.lane(test, 0)))? else {
                return Ok(());
            };
            let way = match &exit.cases {
                Some(cases) => cases.iter().position(|&case| case == test).map_or(0, |at| at + 1),
                None => usize::from(test == 0),
            };
            (from, next) = (here, exit.targets[way]);
        }
        Ok(())
    }

    fn for_loop(&mut self, this: &For) -> Flow {
        let [start, last] = [&this.start, &this.last].map(|bound| self.run.number(bound));
        let Some((start, last)) = self.known(start)?.zip(self.known(last)?) else { return Ok(()) };
        let has_threads = matches!(this.kind, LoopKind::Parallel(_) | LoopKind::Doacross(..));
        if has_threads {
            self.run.threads.resize(1 + THREADS, Thread::new(&self.run.program.declarations));
            self.run.among_threads = Some(Races::default());
        } else if let LoopKind::Independent = this.kind {
            self.run.among_lanes = Some(Races::default());
        }
        for (number, counter) in (start..=last).step_by(this.step as usize).enumerate() {
            self.run.set(this.counter, 0, counter);
            self.run.thread = if has_threads { 1 + number % THREADS } else { self.run.thread };
            self.all(&this.body)?;
            match (&this.kind, &mut self.run.among_threads, &mut self.run.among_lanes) {
                (LoopKind::Doacross(..), Some(races), _) => {
                    races.wait(i64::MAX);
                    races.post(i64::MAX);
                    races.next_iteration();
                }
                (LoopKind::Parallel(_), Some(races), _)
                | (LoopKind::Independent, _, Some(races)) => races.next_iteration(),
                _ => {}
            }
            if this.goes_on.is_some_and(|goes_on| self.run.lane(goes_on, 0) == 0) {
                break;
            }
        }
        if has_threads {
            self.join();
        } else if let LoopKind::Independent = this.kind {
            self.run.among_lanes = None;
        }
        Ok(())
    }

    /// Ends the threads of a loop. One of them has used the caller's private buffers.
    fn join(&mut self) {
        let run = &mut *self.run;
        let has_misspeculated = run.threads.drain(1..).any(|thread| thread.has_misspeculated);
        run.threads[0].has_misspeculated |= has_misspeculated;
        for (buffer, ..) in run.program.scratch().filter(|&(.., is_private)| is_private) {
            run.threads[0].buffers[buffer.0] = Memory::default();
        }
        (run.thread, run.among_threads) = (0, None);
    }

    fn define(&mut self, value: Value, inst: &Inst) -> Flow {
        let bits = match value.ty.scalar {
            Scalar::Pointer(_) => 64,
            _ => self.meanings.bits(value.ty),
        };
        if let Inst::Load { from, mask, has_gaps } = inst {
            let is_unset = self.is_guard || mask.is_some_and(|mask| !mask.ty.is_vector());
            self.copy(value, value.ty.constant(if is_unset { POISON } else { 0 }));
            for (lane, address) in self.cells(from, value.ty, *mask)? {
                let loaded = self.load(from.object, address, value.ty, *has_gaps)?;
                self.run.set(value, lane, narrowed(loaded, bits));
            }
            return Ok(());
        }
        let mut scalars = Vec::new();
        for lane in 0..value.ty.lanes {
            let run = &mut *self.run;
            let result = match inst {
                Inst::Index(expr, _) => match run.number(expr) {
                    test if bits == 1 && test != POISON => (test != 0).into(),
                    number => number,
                },
                Inst::Advance(base, bytes, _) => match (run.lane(*base, 0), run.number(bytes)) {
                    (POISON, _) | (_, POISON) => POISON,
                    (base, bytes) => base.wrapping_add(bytes),
                },
                Inst::Get(variable) => run.variable(*variable, false)?[lane as usize],
                Inst::Compute { opcode: Opcode::Freeze, operands, .. } if self.is_guard => {
                    run.lane(operands[0], lane)
                }
                Inst::Compute { opcode, operands, repeats } => {
                    scalars.clear();
                    scalars.extend(operands.iter().map(|&operand| run.lane(operand, lane)));
                    self.meanings.compute(opcode, repeats.map(|it| it.source), &scalars, bits)
                }
                Inst::Target(op, _, operands) => {
                    let lanes: Vec<i64> = operands.iter().map(|&it| run.lane(it, lane)).collect();
                    let (sum, factors) = lanes.split_at(usize::from(op.takes_sum));
                    let [a, b] = [0, 1].map(|at| (factors[at] as i32).to_le_bytes());
                    let total = sum.iter().sum::<i64>() + (op.meaning)(a, b);
                    if lanes.contains(&POISON) { POISON } else { total }
                }
                Inst::Splat(scalar) => run.lane(*scalar, 0),
                Inst::Vector(lanes) => run.lane(lanes[lane as usize], 0),
                Inst::Lane(vector, at) => run.lane(*vector, *at),
                Inst::Shuffle(a, b, lanes) => match lanes[lane as usize] {
                    at if at < a.ty.lanes => run.lane(*a, at),
                    at => run.lane(*b, at - a.ty.lanes),
                },
                Inst::Permute(table, places) => match u32::try_from(run.lane(*places, lane)) {
                    Ok(at) if at < table.ty.lanes => run.lane(*table, at),
                    _ => POISON,
                },
                Inst::Any(vector) => {
                    let mut lanes = (0..vector.ty.lanes).map(|lane| run.lane(*vector, lane));
                    if lanes.clone().any(|it| it == POISON) {
                        POISON
                    } else {
                        lanes.any(|it| it != 0).into()
                    }
                }
                Inst::Bits(mask) => (0..mask.ty.lanes).rev().fold(0, |all, lane| {
                    let bit = run.lane(*mask, lane);
                    if all == POISON || bit == POISON { POISON } else { all << 1 | bit & 1 }
                }),
                Inst::Gather(from, mask) => {
                    let address = run.lane(from.base, lane);
                    let runs = mask.map_or(1, |mask| run.lane(mask, lane));
                    match self.known(runs)? != Some(0) && self.known(address)?.is_some() {
                        true => self.load(from.object, address, value.ty, false)?,
                        false => POISON,
                    }
                }
                Inst::OnTrack => (!run.threads[run.thread].has_misspeculated).into(),
                Inst::Errno => POISON,
                Inst::Load { .. } => unreachable!("it is done"),
            };
            self.run.set(value, lane, narrowed(result, bits));
        }
        Ok(())
    }

    /// The lanes that an access touches, each with its address.
    fn cells(&self, address: &Address, ty: Type, mask: Option<Value>) -> Flow<Vec<(u32, i64)>> {
        let mut cells = Vec::with_capacity(ty.lanes as usize);
        for lane in 0..ty.lanes {
            if self.known(mask.map_or(1, |mask| self.run.lane(mask, lane)))? != Some(0) {
                cells.push((lane, i64::from(lane * ty.lane_bytes())));
            }
        }
        // An idle scalar access goes to a spare place, whatever its address.
        if cells.is_empty() && !ty.is_vector() {
            return Ok(Vec::new());
        }
        let (base, offset) = (self.run.lane(address.base, 0), self.run.number(&address.offset));
        let Some((base, offset)) = self.known(base)?.zip(self.known(offset)?) else {
            return Ok(Vec::new());
        };
        let first = base.wrapping_add(offset);
        if matches!(address.object, Object::Buffer(_)) && first % i64::from(address.alignment) != 0
        {
            return fault("an access to a buffer is less aligned than it says");
        }
        cells.iter_mut().for_each(|(_, at)| *at = first.wrapping_add(*at));
        Ok(cells)
    }

    /// The memory that holds a cell, once the access is noted.
    fn memory_of(&mut self, object: Object, cell: (i64, u32), is_write: bool) -> Flow<&mut Memory> {
        let (run, (address, bytes)) = (&mut *self.run, cell);
        if run.among_lanes.as_mut().is_some_and(|races| races.races((0, address), is_write)) {
            return fault("the iterations of a loop that is said to be independent are not");
        }
        let Object::Buffer(id) = object else {
            run.note((0, address), true, is_write)?;
            return Ok(self.memory);
        };
        let buffer = &run.program.declarations.buffers[id.0];
        let offset = address.wrapping_sub(start_of(id));
        if offset < 0 || offset > run.buffer_bytes[id.0] - i64::from(bytes) {
            return fault(format!("the new code goes outside its buffer {}", buffer.name));
        }
        let is_shared = matches!(buffer.space, Space::Scratch { is_private: false, .. });
        run.note((0, address), is_shared, is_write)?;
        Ok(&mut run.threads[if is_shared { 0 } else { run.thread }].buffers[id.0])
    }

    fn load(&mut self, object: Object, address: i64, ty: Type, has_gaps: bool) -> Flow<i64> {
        let bytes = self.meanings.stored_bytes(ty);
        if has_gaps && !matches!(object, Object::Buffer(_)) && self.is_gap(address, bytes) {
            return Ok(POISON);
        }
        // The cells in between may be another thread's, so such a load is in no race.
        let watchers =
            has_gaps.then(|| (self.run.among_threads.take(), self.run.among_lanes.take()));
        let found =
            self.memory_of(object, (address, bytes), false).map(|it| it.read(address, bytes));
        if let Some(watchers) = watchers {
            (self.run.among_threads, self.run.among_lanes) = watchers;
        }
        match found? {
            (_, Use::None) if !self.is_guard && !matches!(object, Object::Buffer(_)) => {
                fault("the new code reads memory that the source does not touch")
            }
            (value, _) => Ok(value),
        }
    }

    /// Whether the model leaves out a cell, but touches one close to it on either side.
    fn is_gap(&mut self, address: i64, bytes: u32) -> bool {
        let mut is_touched =
            |cells: i64| self.memory.read(address + cells * i64::from(bytes), bytes).1 > Use::None;
        !is_touched(0)
            && [-1, 1].into_iter().all(|side| (1..MAX_GAP).any(|by| is_touched(side * by)))
    }

    fn store(&mut self, object: Object, address: i64, ty: Type, value: i64) -> Flow {
        let bytes = self.meanings.stored_bytes(ty);
        let use_by_model =
            self.memory_of(object, (address, bytes), true)?.write(address, bytes, value);
        match object {
            Object::Buffer(_) => Ok(()),
            _ if use_by_model < Use::Written => {
                fault("the new code writes memory that the source does not write")
            }
            _ if value == POISON => fault("the new code stores a value that was never written"),
            _ => Ok(()),
        }
    }
}
