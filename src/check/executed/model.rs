//! The interpreter for a lifted model: one instance after another, in the source's order.

use super::fingerprint::{Meanings, POISON, evaluate, mix, narrowed};
use super::inputs::Inputs;
use super::memory::{Memory, Owner};
use crate::ast::{self, Expr, Node, counter_name};
use crate::limits::MAX_REPEATED_CHECK_WORK;
use crate::model::{
    Access, Array, ArrayId, Op, Opcode, Operation, Origin, Place, Scop, Statement, StatementId,
    Storage, TypeKind,
};
use std::cell::RefCell;

/// The source's loops, with a numbered slot in place of each counter's name.
enum Loops {
    Block(Vec<Loops>),
    For { slot: usize, start: Expr, last: Expr, step: i64, body: Box<Loops> },
    If(Expr, Box<[Loops; 2]>),
    Run(StatementId, Vec<Expr>),
}

/// A model in a form that runs without isl. The first slots hold a statement's counters.
pub struct Model<'a> {
    pub scop: &'a Scop,
    loops: Loops,
    slots: usize,
    /// For each operation of each statement: its subscripts, or the functions of its index.
    functions: Vec<Vec<Vec<Expr>>>,
    /// For each statement, the positions at which its blocks start.
    labels: Vec<Vec<usize>>,
    /// Whether its integers may be subscripts or bounds, and so must be small.
    is_steered_by_data: bool,
}

/// What a run leaves.
pub struct Outcome {
    pub memory: Memory,
    /// The results that it has set, by their numbers.
    pub results: Vec<(usize, i64)>,
    /// The run goes on past a speculated exit, as the new code may, unless that stops there.
    pub takes_an_exit: bool,
    /// The operations of all its instances.
    pub work: f64,
}

/// Whether the code after the region can see what an array holds.
pub fn is_seen(scop: &Scop, array: ArrayId) -> bool {
    scop[array].memory().is_some_and(|it| !it.is_local && !matches!(it.origin, Origin::Scratch(_)))
}

struct Slots<'a> {
    scop: &'a Scop,
    names: RefCell<Vec<String>>,
}

impl Slots<'_> {
    fn of(&self, name: &str) -> usize {
        let mut names = self.names.borrow_mut();
        names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.into());
            names.len() - 1
        })
    }

    fn expr(&self, expr: &Expr) -> Expr {
        expr.with_names(&|name| match self.scop.parameters.iter().find(|it| it.name == name) {
            Some(parameter) => Expr::product(&parameter.factors),
            None => Expr::Local(self.of(name)),
        })
    }

    fn loops(&self, node: &Node) -> Loops {
        match node {
            Node::For(this) => Loops::For {
                slot: self.of(&this.counter),
                start: self.expr(&this.start),
                last: self.expr(&this.last()),
                step: this.step,
                body: Box::new(self.loops(&this.body)),
            },
            Node::If(condition, then, otherwise) => {
                let otherwise =
                    otherwise.as_ref().map_or(Loops::Block(vec![]), |it| self.loops(it));
                Loops::If(self.expr(condition), Box::new([self.loops(then), otherwise]))
            }
            Node::Run(id, counters) => {
                Loops::Run(*id, counters.iter().map(|counter| self.expr(counter)).collect())
            }
            _ => Loops::Block(node.children().into_iter().map(|it| self.loops(it)).collect()),
        }
    }

    fn functions(&self, operation: &Operation) -> Vec<Expr> {
        let functions: Vec<_> = match &operation.op {
            Op::Index(index) => index.terms.iter().map(|(_, function)| function).collect(),
            op => op.access().and_then(Access::subscripts).unwrap_or_default().iter().collect(),
        };
        functions.into_iter().map(|function| self.expr(&Expr::of_counters(function))).collect()
    }
}

impl<'a> Model<'a> {
    pub fn new(scop: &'a Scop) -> Model<'a> {
        let slots =
            Slots { scop, names: RefCell::new((0..scop.depth()).map(counter_name).collect()) };
        let loops = slots.loops(&ast::generate(scop).0);
        let functions = (scop.statements.iter())
            .map(|statement| statement.operations.iter().map(|it| slots.functions(it)).collect())
            .collect();
        let labels = |it: &Statement| {
            (0..it.operations.len())
                .filter(|&at| matches!(it.operations[at].op, Op::Label(_)))
                .collect()
        };
        let labels = scop.statements.iter().map(labels).collect();
        let is_steered_by_data =
            !scop.probes.is_empty() || scop.statements.iter().any(Statement::has_opaque_loop);
        Model {
            scop,
            loops,
            slots: slots.names.take().len(),
            functions,
            labels,
            is_steered_by_data,
        }
    }

    /// About how many operations a run has. Past `most`, the count stops.
    pub fn work(&self, inputs: &Inputs, most: f64) -> f64 {
        let mut counter = Counter { inputs, slots: vec![0; self.slots] };
        counter.work(self.scop, &self.loops, most)
    }

    /// `None` if these inputs make the source's behaviour undefined, make arrays overlap, or keep an opaque loop
    /// going for too long.
    pub fn run(&self, inputs: &Inputs, meanings: &mut Meanings) -> Option<Outcome> {
        let mut run = Run {
            model: self,
            counter: Counter { inputs, slots: vec![0; self.slots] },
            meanings,
            memory: Memory::default(),
            scalars: vec![POISON; self.scop.arrays.len()],
            values: Vec::new(),
            rows: 0,
            work: 0.0,
            repeated: 0.0,
            takes_an_exit: false,
        };
        run.loops(&self.loops)?;
        let result = |array: ArrayId| match self.scop[array].storage {
            Storage::Output(number) if run.scalars[array.0] != POISON => {
                Some((number, run.scalars[array.0]))
            }
            _ => None,
        };
        let results = self.scop.array_ids().filter_map(result).collect();
        let Run { memory, takes_an_exit, work, .. } = run;
        (!memory.has_overlap).then_some(Outcome { memory, results, takes_an_exit, work })
    }

    /// How a message names a byte of an array.
    pub fn place(&self, array: ArrayId, address: i64, inputs: &Inputs) -> String {
        let array = &self.scop[array];
        match array.memory().map(|memory| &memory.origin) {
            Some(Origin::Pointer(root, levels)) if levels.is_empty() => {
                format!("byte {} of {}", address - inputs[*root], array.name)
            }
            _ => format!("a cell of {}", array.name),
        }
    }
}

/// The counters of the loops that are running.
struct Counter<'a> {
    inputs: &'a Inputs,
    slots: Vec<i64>,
}

impl Counter<'_> {
    fn value(&self, expr: &Expr) -> i64 {
        evaluate(expr, &|leaf| match leaf {
            Expr::Input(input) => self.inputs[*input],
            Expr::Local(slot) => self.slots[*slot],
            _ => unreachable!("the names have slots"),
        })
    }

    /// A long loop is judged by a few of its iterations.
    fn work(&mut self, scop: &Scop, loops: &Loops, most: f64) -> f64 {
        const SAMPLES: i64 = 5;
        match loops {
            Loops::Block(parts) => parts.iter().map(|part| self.work(scop, part, most)).sum(),
            Loops::If(test, arms) => {
                self.work(scop, &arms[usize::from(self.value(test) == 0)], most)
            }
            Loops::Run(id, _) => scop[*id].operations.len() as f64,
            Loops::For { slot, start, last, step, body } => {
                let start = self.value(start);
                let count = self.value(last).saturating_sub(start).div_euclid(*step) + 1;
                if count as f64 > most {
                    return count as f64;
                }
                let samples = count.min(SAMPLES);
                let sample = |number: i64| {
                    self.slots[*slot] = start + (2 * number + 1) * count / (2 * samples) * step;
                    1.0 + self.work(scop, body, most)
                };
                (0..samples).map(sample).sum::<f64>() * count as f64 / samples.max(1) as f64
            }
        }
    }
}

struct Run<'a, 'm> {
    model: &'a Model<'a>,
    counter: Counter<'a>,
    meanings: &'a mut Meanings<'m>,
    memory: Memory,
    /// By [`ArrayId`], for the arrays of rank 0.
    scalars: Vec<i64>,
    /// The results of the current instance's operations.
    values: Vec<i64>,
    /// How many rows the tables have been given.
    rows: i64,
    work: f64,
    /// The operations of opaque loops so far, after their first iterations.
    repeated: f64,
    takes_an_exit: bool,
}

impl Run<'_, '_> {
    fn loops(&mut self, loops: &Loops) -> Option<()> {
        match loops {
            Loops::Block(parts) => parts.iter().try_for_each(|part| self.loops(part)),
            Loops::If(test, arms) => self.loops(&arms[usize::from(self.counter.value(test) == 0)]),
            Loops::For { slot, start, last, step, body } => {
                let range = self.counter.value(start)..=self.counter.value(last);
                range.step_by(*step as usize).try_for_each(|value| {
                    self.counter.slots[*slot] = value;
                    self.loops(body)
                })
            }
            Loops::Run(..) if self.takes_an_exit && self.model.scop.stop.is_some() => Some(()),
            Loops::Run(id, counters) => {
                for (at, counter) in counters.iter().enumerate() {
                    self.counter.slots[at] = self.counter.value(counter);
                }
                self.instance(*id)
            }
        }
    }

    fn instance(&mut self, id: StatementId) -> Option<()> {
        let (scop, operations) = (self.model.scop, &self.model.scop[id].operations);
        self.values.resize(self.values.len().max(operations.len()), POISON);
        self.work += operations.len() as f64;
        // The blocks are counted in labels: the one that runs, and the one before.
        let (mut at, mut block, mut from) = (0, 0, 0);
        while let Some(operation) = operations.get(at) {
            match &operation.op {
                Op::Label(_) => {
                    let incoming = |(at, phi): (usize, &Operation)| match &phi.op {
                        Op::Phi(ways) => {
                            Some((at, self.values[ways.iter().find(|it| it.0 == from)?.1]))
                        }
                        _ => None,
                    };
                    let phis = operations.iter().enumerate().skip(at + 1).map_while(incoming);
                    phis.collect::<Vec<_>>().into_iter().for_each(|(at, it)| self.values[at] = it);
                }
                Op::Phi(_) => {}
                Op::Branch { condition, targets } => {
                    let opcode = &scop.opcodes[operation.source?.0];
                    let way = match (condition.map(|test| self.values[test]), opcode) {
                        (Some(POISON), _) => return None,
                        (Some(test), Opcode::Switch(cases)) => {
                            cases.iter().position(|&case| case == test).map_or(0, |case| case + 1)
                        }
                        (test, _) => usize::from(test == Some(0)),
                    };
                    let Some(next) = targets[way] else { break };
                    if next <= block {
                        self.repeated += (at - self.model.labels[id.0][next]) as f64;
                        (self.repeated < MAX_REPEATED_CHECK_WORK).then_some(())?;
                    }
                    (at, from, block) = (self.model.labels[id.0][next], block, next);
                    continue;
                }
                _ => {
                    self.values[at] = self.operation(operation, &self.model.functions[id.0][at])?
                }
            }
            at += 1;
        }
        Some(())
    }

    fn operation(&mut self, operation: &Operation, functions: &[Expr]) -> Option<i64> {
        let (scop, inputs) = (self.model.scop, self.counter.inputs);
        let (bits, bytes) = (
            self.meanings.bits(operation.ty.into()),
            self.meanings.stored_bytes(operation.ty.into()),
        );
        let value = match &operation.op {
            Op::Input(input) => inputs[*input],
            Op::Index(index) => (index.terms.iter().zip(functions)).fold(
                index.base.map_or(0, |base| inputs[base]),
                |sum, ((factors, _), function)| {
                    let term = inputs.product(factors).wrapping_mul(self.counter.value(function));
                    sum.wrapping_add(term)
                },
            ),
            Op::Pick(choices, position) => inputs[*choices.get(self.values[*position] as usize)?],
            Op::Choose(test, then, otherwise) => {
                let operands = [test, then, otherwise].map(|&at| self.values[at]);
                self.meanings.compute(&Opcode::Select, None, &operands, bits)
            }
            Op::Compute { operands, .. } => {
                let operands: Vec<i64> = operands.iter().map(|&at| self.values[at]).collect();
                let opcode = &scop.opcodes[operation.source?.0];
                self.meanings.compute(opcode, operation.source, &operands, bits)
            }
            Op::Check(test, answer) => {
                self.takes_an_exit |= (self.values[*test] != 0) != *answer;
                0
            }
            Op::Read(access) if scop[access.array].rank == 0 => self.scalars[access.array.0],
            Op::Write(access, value) if scop[access.array].rank == 0 => {
                self.scalars[access.array.0] = self.values[*value];
                0
            }
            Op::Read(access) => {
                let address = self.claim(operation, access, functions, bytes)?;
                Some(self.memory.read(address, bytes).0).filter(|&value| value != POISON)?
            }
            Op::Write(access, value) => {
                let address = self.claim(operation, access, functions, bytes)?;
                let value = Some(self.values[*value]).filter(|&value| value != POISON)?;
                self.memory.write(address, bytes, value);
                0
            }
            Op::Clobber(_) | Op::Label(_) | Op::Phi(_) | Op::Branch { .. } => 0,
        };
        Some(narrowed(value, bits))
    }

    /// The address of an access, whose bytes then belong to the footprint.
    fn claim(
        &mut self,
        operation: &Operation,
        access: &Access,
        subscripts: &[Expr],
        bytes: u32,
    ) -> Option<i64> {
        let (inputs, memory) = (self.counter.inputs, self.model.scop[access.array].memory()?);
        let address = match access.place {
            Place::Computed(at) => Some(self.values[at]).filter(|&value| value != POISON)?,
            Place::Cell(_) => {
                let (rows, cell) = subscripts.split_at(memory.origin.rank());
                let start = self.row(access.array, &memory.origin, rows)?;
                let steps = (cell.iter().zip(&memory.strides))
                    .map(|(at, stride)| self.counter.value(at).wrapping_mul(inputs.sum(stride)));
                steps.fold(start.wrapping_add(inputs.sum(&memory.offset)), i64::wrapping_add)
            }
        };
        if let Origin::Scratch(size) = &memory.origin {
            let offset = address - inputs.start_of_block(access.array);
            (0..=inputs.sum(size) - i64::from(bytes)).contains(&offset).then_some(())?;
        }
        // An entry of a table leads to a row, also where the source loads it to compute an address.
        for array in self.model.scop.arrays.iter().filter_map(Array::memory) {
            if let Origin::Pointer(root, levels) = &array.origin
                && let (Some(level), true) =
                    (levels.first(), memory.origin == Origin::Pointer(*root, Vec::new()))
                && (address - inputs[*root]).rem_euclid(level.stride) == level.field
            {
                self.entry(address, Some(access.array))?;
            }
        }
        let first = |word: usize| match operation.ty.kind {
            _ if matches!(memory.origin, Origin::Scratch(_)) => POISON,
            _ if word > 0 && memory.unit() > 8 => 0,
            TypeKind::Other => mix(address, word as i64),
            TypeKind::Integer if self.model.is_steered_by_data => inputs.index(address),
            _ => inputs.datum(address),
        };
        self.memory.claim((address, bytes), Some(access.array), operation.op.is_write(), first);
        Some(address)
    }

    /// The pointer that the first subscripts pick. A table's entries lead to rows that lie far apart.
    fn row(&mut self, array: ArrayId, origin: &Origin, subscripts: &[Expr]) -> Option<i64> {
        let inputs = self.counter.inputs;
        match origin {
            Origin::Scratch(_) => Some(inputs.start_of_block(array)),
            Origin::Rotation(buffers) => {
                Some(inputs[*buffers.get(self.counter.value(&subscripts[0]) as usize)?])
            }
            Origin::Pointer(root, levels) => {
                let (scop, own) = (self.model.scop, Origin::Pointer(*root, Vec::new()));
                let owner = scop
                    .swapped_table
                    .filter(|&it| scop[it].memory().is_some_and(|it| it.origin == own));
                levels.iter().zip(subscripts).try_fold(inputs[*root], |table, (level, at)| {
                    let entry = table + self.counter.value(at) * level.stride + level.field;
                    self.entry(entry, owner)
                })
            }
        }
    }

    /// The pointer in an entry of a table.
    fn entry(&mut self, address: i64, owner: Owner) -> Option<i64> {
        let (inputs, rows, mut is_placed) = (self.counter.inputs, &mut self.rows, true);
        self.memory.claim((address, inputs.pointer_bytes), owner, false, |_| {
            *rows += 1;
            inputs.start_of_row(*rows).unwrap_or_else(|| (is_placed = false, 0).1)
        });
        is_placed.then(|| self.memory.read(address, inputs.pointer_bytes).0)
    }
}
