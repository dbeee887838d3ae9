//! The invariant values that the region computes itself, and that the guard computes ahead of it.

use super::arrays::Arrays;
use super::{Lifter, harmless};
use crate::detect::{BlockId, Effect, Leaf, Polynomial, refuse};
use crate::isl::Set;
use crate::llvm::{Opcode, Value};
use crate::model::{Class, Harmless, Hoist, InputId, Op, Operation, Statement};
use crate::report::{GiveUp, Refusal};
use std::collections::{HashMap, HashSet};

/// An operand of a hoisted instruction.
#[derive(Clone, Copy)]
pub enum Operand {
    Input(InputId),
    /// An instruction that is repeated along with its user.
    Repeat(Value),
}

type Operands = HashMap<Value, Vec<Operand>>;

impl Lifter<'_, '_> {
    /// Whether running an instruction where the original does not could crash, or raise a flag.
    pub(super) fn can_trap(&self, instruction: Value) -> bool {
        let is_division = matches!(instruction.opcode(), Some(Opcode::LLVMSDiv | Opcode::LLVMUDiv));
        if is_division && instruction.operand(1).constant() > Some(0) {
            return false;
        }
        matches!(
            self.region.effects[&instruction],
            Effect::Load | Effect::Compute(Class::Slow | Class::ThreadBound)
        ) || harmless(instruction) != Harmless::Always
    }

    fn hoisted(&self) -> Vec<(usize, Value)> {
        let inside = |&leaf: &usize| {
            if let Leaf::Inside(value) = self.region.symbols.leaves[leaf] {
                Some((leaf, value))
            } else {
                None
            }
        };
        self.used.iter().filter_map(inside).collect()
    }

    fn uniform_sizes(&self) -> Vec<usize> {
        self.region
            .symbols
            .uniforms
            .keys()
            .copied()
            .filter(|leaf| self.used.contains(leaf))
            .collect()
    }

    fn counts(&self) -> Vec<(usize, [Polynomial; 2])> {
        let all = self.region.symbols.counts.clone().into_iter();
        all.filter(|(leaf, _)| self.used.contains(leaf)).collect()
    }

    /// Puts each count among the hoists, as soon as those that it needs are there.
    fn add_counts(&mut self, hoists: &mut Vec<Hoist>) {
        for (leaf, parts) in self.counts() {
            let quotient = parts.each_ref().map(|part| self.invariant(part));
            let is_needed =
                |it: &Hoist| quotient.iter().flatten().any(|term| term.1.contains(&it.input));
            let hoist = Hoist {
                input: InputId(leaf),
                needs: hoists.iter().filter(|it| is_needed(it)).map(|it| it.input).collect(),
                when: Set::always(),
                operations: Vec::new(),
                read: None,
                uniform: None,
                quotient: Some(quotient.clone()),
                neighbourhood: None,
            };
            hoists.insert(hoists.iter().rposition(is_needed).map_or(0, |at| at + 1), hoist);
        }
    }

    /// The instructions that compute a hoisted leaf: for a load, all the equal ones.
    pub(super) fn occurrences(&mut self, leaf: usize, value: Value) -> Vec<Value> {
        let symbols = &mut self.region.symbols;
        let span = symbols.span.clone();
        let is_equal = |other: &Value| {
            *other == value
                || other.is(Opcode::LLVMLoad)
                    && symbols.is_invariant(*other)
                    && symbols.leaf(*other) == leaf
        };
        span.instructions(self.graph).filter(is_equal).collect()
    }

    pub(super) fn hoisted_loads(&mut self) -> HashSet<Value> {
        let loads = self.hoisted().into_iter().filter(|(_, value)| value.is(Opcode::LLVMLoad));
        loads.flat_map(|(leaf, value)| self.occurrences(leaf, value)).collect()
    }

    /// Hoists whatever the hoisted values are computed from.
    pub(super) fn close_hoists(&mut self) -> Operands {
        let mut operands = Operands::new();
        for (_, parts) in self.counts() {
            parts.iter().for_each(|part| _ = self.invariant(part));
        }
        for leaf in self.uniform_sizes() {
            let root = self.region.symbols.uniforms[&leaf].family.leaves()[0];
            self.input(root);
        }
        while let Some((_, value)) =
            self.hoisted().into_iter().find(|(_, value)| !operands.contains_key(value))
        {
            self.record_operands(value, &mut operands);
        }
        operands
    }

    fn record_operands(&mut self, instruction: Value, all: &mut Operands) {
        let mut operands = Vec::new();
        for operand in instruction.operands() {
            let operand = self.region.symbols.resolve(operand);
            operands.push(if self.region.symbols.is_inside(operand) && !self.can_trap(operand) {
                if !all.contains_key(&operand) {
                    self.record_operands(operand, all);
                }
                Operand::Repeat(operand)
            } else {
                let leaf = self.region.symbols.leaf(operand);
                Operand::Input(self.input(leaf))
            });
        }
        all.insert(instruction, operands);
    }

    /// The hoists, in the order in which the original meets them.
    pub(super) fn build_hoists(
        &mut self,
        operands: &Operands,
        arrays: &Arrays,
        statements: &[Statement],
    ) -> Result<Vec<Hoist>, GiveUp> {
        let mut hoists = Vec::new();
        let order: Vec<Value> = self.region.symbols.span.instructions(self.graph).collect();
        let mut hoisted = self.hoisted();
        for leaf in self.uniform_sizes() {
            let family = self.region.symbols.uniforms[&leaf].family.clone();
            hoisted.push((leaf, self.loads_from(&family)[0].0));
        }
        hoisted.sort_by_cached_key(|&(leaf, value)| {
            let first = self.occurrences(leaf, value)[0];
            order.iter().position(|&other| other == first)
        });
        let (count, mut loaded) = (hoisted.len(), Vec::new());
        for (leaf, value) in hoisted {
            let is_uniform = self.region.symbols.uniforms.contains_key(&leaf);
            let follows_a_check = |other: &Value| {
                self.graph.home(*other).is_some_and(|block| self.region.checks.contains(&block))
                    && other.condition().is_some()
            };
            let may_be_cut_off = self.region.may_stop_early
                && (is_uniform && !self.region.resumes()
                    || !is_uniform
                        && self.can_trap(value)
                        && !(value.is(Opcode::LLVMLoad)
                            && self.region.symbols.is_always_readable(value))
                        && order.iter().take_while(|&&other| other != value).any(follows_a_check));
            if is_uniform && may_be_cut_off {
                return refuse(Refusal::UnsafeHoist, value);
            }
            if is_uniform {
                hoists.push(self.uniform_hoist(leaf)?);
                continue;
            }
            let mut hoist = Hoist {
                input: InputId(leaf),
                needs: Vec::new(),
                when: Set::always(),
                operations: Vec::new(),
                read: None,
                uniform: None,
                quotient: None,
                neighbourhood: None,
            };
            let mut waiting = vec![value];
            let mut seen = HashSet::new();
            while let Some(instruction) = waiting.pop() {
                for operand in &operands[&instruction] {
                    match *operand {
                        Operand::Repeat(inner) => {
                            waiting.extend(seen.insert(inner).then_some(inner))
                        }
                        Operand::Input(input) => hoist.needs.push(input),
                    }
                }
            }
            hoist
                .needs
                .retain(|input| matches!(self.region.symbols.leaves[input.0], Leaf::Inside(_)));
            if self.can_trap(value) {
                // A descriptor is read wherever it is passed on.
                let symbols = &self.region.symbols;
                let passed = symbols
                    .exchange
                    .as_ref()
                    .filter(|_| symbols.is_exchanged(value))
                    .map(|it| it.block);
                let places: Vec<(Value, usize)> = self
                    .occurrences(leaf, value)
                    .into_iter()
                    .map(|at| (at, passed.unwrap_or(self.block_of(at))))
                    .collect();
                let is_last = hoists.len() + 1 == count;
                match self.when_sure(&places, &hoist.needs, &loaded, is_last)? {
                    _ if may_be_cut_off => self.hoist_by_witness(&mut hoist, &places, &hoists)?,
                    Some(when) => hoist.when = when,
                    None => self.hoist_by_neighbour(&mut hoist, &places, &hoists)?,
                }
                if let (Opcode::LLVMLoad, Some(&(load, block))) =
                    (value.opcode().expect("an instruction"), places.last())
                {
                    hoist.read =
                        Some(self.hoisted_read(load, block, &hoist.when, arrays, statements)?);
                }
            }
            self.append_operations(value, operands, &mut hoist.operations);
            if hoist.read.is_some() || hoist.needs.iter().any(|input| loaded.contains(input)) {
                loaded.push(hoist.input);
            }
            hoists.push(hoist);
        }
        self.add_counts(&mut hoists);
        Ok(hoists)
    }

    /// The parameter values for which the original is sure to get to one of the `places` of a value, if those
    /// cover all for which it may. `loaded` has the earlier hoists that follow from loads.
    fn when_sure(
        &mut self,
        places: &[(Value, BlockId)],
        needs: &[InputId],
        loaded: &[InputId],
        is_last: bool,
    ) -> Result<Option<Set>, GiveUp> {
        let arms = self.region.arms();
        let reached = |in_arm: bool| {
            let blocks = places.iter().filter(|(_, block)| arms.contains(block) == in_arm);
            blocks
                .fold(self.facts.nothing(), |all, &(_, block)| {
                    all.union(&self.runs(block).params())
                })
                .coalesce()
        };
        let mut when = reached(false);
        if !reached(true).is_subset(&when) {
            return Ok(None);
        }
        // An earlier hoisted load may be stale if the region has written by the time that it
        // gets here, and a later one may feed a check that fails before it does.
        let (first, block) = places[0];
        let first_pass = self.first_pass(block)?.params().coalesce();
        let is_on_first_pass = !arms.contains(&block) && when.is_subset(&first_pass);
        if is_on_first_pass {
            when = first_pass;
        }
        let order = self.region.symbols.span.instructions(self.graph);
        let earlier: Vec<Value> =
            order.take_while(|&other| !is_on_first_pass || other != first).collect();
        let may_be_stale = loaded.iter().any(|input| {
            let load = self.region.symbols.leaves[input.0].value();
            load.is(Opcode::LLVMLoad) && self.region.may_overwrite(&earlier, load)
        });
        let is_loaded = |name: &str| {
            // A count may follow from a load.
            let follows = |input: &InputId| {
                loaded.contains(input) || self.region.symbols.counts.contains_key(&input.0)
            };
            self.parameters.iter().any(|it| it.name == name && it.factors.iter().any(follows))
        };
        let relies_on_a_load = || {
            needs.iter().any(|input| loaded.contains(input))
                || !when.without_parameters(is_loaded).intersect(&self.facts).is_subset(&when)
        };
        let may_stop_before = self.region.may_stop_early || !is_last && self.has_side_exits();
        let is_unsure = may_be_stale && relies_on_a_load() || !is_on_first_pass && may_stop_before;
        Ok((!is_unsure).then_some(when))
    }

    /// Appends the operations that repeat an instruction, unless they are there, and returns its position.
    fn append_operations(
        &mut self,
        instruction: Value,
        all: &Operands,
        operations: &mut Vec<Operation>,
    ) -> usize {
        let is_it =
            |it: &Operation| it.source.is_some_and(|id| self.instructions[id.0] == instruction);
        if let Some(at) = operations.iter().position(is_it) {
            return at;
        }
        let operand = |operand: &Operand| match *operand {
            Operand::Repeat(inner) => self.append_operations(inner, all, operations),
            Operand::Input(input) => {
                let ty = self.ty(self.region.symbols.leaves[input.0].value().ty());
                operations.push(Operation { op: Op::Input(input), ty, source: None });
                operations.len() - 1
            }
        };
        let operands = all[&instruction].iter().map(operand).collect();
        let (ty, source) = (self.ty(instruction.ty()), self.source(instruction));
        operations.push(Operation { op: Op::Compute { class: Class::Slow, operands }, ty, source });
        operations.len() - 1
    }

    fn hoisted_read(
        &mut self,
        load: Value,
        block: usize,
        when: &Set,
        arrays: &Arrays,
        statements: &[Statement],
    ) -> Result<crate::model::Access, GiveUp> {
        let at = self.loops_around(block);
        let label = self.graph.blocks[block].as_value().name();
        let owner = statements
            .iter()
            .find(|statement| statement.label == label && statement.depth() == at.len());
        let domain = Set::universe(at.len())
            .intersect_params(when)
            .named(owner.map_or("Stmt_invariant", |statement| &statement.name));
        let read = self.access(arrays, (load, 0), &at, &domain, None, 0)?;
        let operations = statements.iter().flat_map(|statement| &statement.operations);
        let writes = operations
            .filter(|operation| operation.op.is_write())
            .filter_map(|operation| operation.op.access());
        let hits = writes.filter(|write| {
            write.array == read.array
                && !write.relation.range().intersect(&read.relation.range()).is_empty()
        });
        // The load of a cell that a loop carries stands for its first value, and knows of one store.
        let is_overwritten = !self.region.symbols.is_exchanged(load)
            && hits.count() != usize::from(!self.region.symbols.is_invariant(load));
        if is_overwritten { refuse(Refusal::UnsafeHoist, load) } else { Ok(read) }
    }
}
