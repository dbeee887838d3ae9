//! Builds the operations of each statement.

use super::arrays::Arrays;
use super::functions::{on_domain, simplified};
use super::liveness::{Import, Piece, Plan};
use super::ranges::is_datum;
use super::slots::Slot;
use super::{Lifter, Output, lanes};
use crate::detect::{BlockId, Effect, Errno, Leaf, Length};
use crate::isl::{Dim, PwAff, Set};
use crate::llvm::{self, Opcode::*, Value};
use crate::model::{
    Access, Array, ArrayId, Class, Index, InputId, LoopId, Op, Operation, Statement, Storage,
};
use crate::report::{GiveUp, Refusal};
use std::collections::HashMap;

/// The statement being built.
struct Builder<'b, 'r, 'a> {
    lifter: &'b mut Lifter<'r, 'a>,
    plan: &'b Plan,
    arrays: &'b mut Arrays,
    slots: &'b mut HashMap<Slot, ArrayId>,
    merged: &'b HashMap<Slot, Slot>,
    /// Whether the order of the writes to `errno` can be seen.
    errno_matters: bool,
    at: Vec<LoopId>,
    domain: Set,
    operations: Vec<Operation>,
    values: HashMap<Value, usize>,
    /// The PHIs, each with its position. They get their operands last, since some come round a loop.
    phis: Vec<(Value, usize)>,
}

impl Lifter<'_, '_> {
    /// The points of a set in the shared space that have `depth` dimensions.
    pub(super) fn trimmed(&self, set: &Set, depth: usize) -> Result<Set, GiveUp> {
        simplified(
            &set.project_out(Dim::Out, depth, self.space.dim(Dim::Out) - depth)
                .detect_equalities()
                .remove_redundancies(),
        )
    }

    pub(super) fn build_statements(
        &mut self,
        plan: &Plan,
        arrays: &mut Arrays,
    ) -> Result<Vec<Statement>, GiveUp> {
        let errors: Vec<Errno> = self
            .region
            .effects
            .values()
            .filter_map(|effect| if let Effect::Math(errno) = effect { Some(*errno) } else { None })
            .collect();
        let errno_matters =
            errors.iter().any(|&errno| errno == Errno::Either || errno != errors[0]);
        let mut slots = HashMap::new();
        let merged = if self.style.optimistic { self.merged_slots(plan) } else { HashMap::new() };
        let mut statements = Vec::new();
        for (number, piece) in plan.pieces.iter().enumerate() {
            let at = piece.block().map_or(Vec::new(), |block| self.loops_around(block));
            let mut loops = at.clone();
            let mut runs = piece
                .block()
                .map_or(self.space.intersect_params(&self.facts), |block| self.runs(block));
            if let Some(own) =
                piece.parts.first().and_then(|part| arrays.loops.get(part.1.first()?))
            {
                runs = self.iterations(&runs, &at, own)?;
                let id =
                    |level| LoopId(self.graph.loops.len() + level * plan.pieces.len() + number);
                loops.extend((0..own.len()).map(id));
            }
            let span = &self.region.symbols.span;
            let label = match piece.block() {
                Some(block) => self.graph.blocks[block].as_value().name(),
                None => if number == 0 { "enter" } else { "leave" }.into(),
            };
            let writes_start = number == 0
                && plan
                    .demoted
                    .iter()
                    .any(|&phi| self.graph.home(phi) == Some(span.entry) && !span.skips_entry_body);
            let is_idle =
                piece.parts.is_empty() && !writes_start && (number == 0 || plan.outputs.is_empty());
            if is_idle || runs.is_empty() {
                continue;
            }
            let name = self.statement_name(piece, &label, statements.len());
            let domain = self.trimmed(&runs, loops.len())?.named(&name);
            let mut builder = Builder {
                lifter: self,
                plan,
                arrays,
                slots: &mut slots,
                merged: &merged,
                errno_matters,
                at,
                domain,
                operations: Vec::new(),
                values: HashMap::new(),
                phis: Vec::new(),
            };
            builder.build(piece, number)?;
            let Builder { domain, operations, .. } = builder;
            if operations.iter().any(|operation| {
                operation.op.is_write()
                    || matches!(
                        operation.op,
                        Op::Check(..) | Op::Compute { class: Class::SetsErrno, .. }
                    )
            }) {
                statements.push(Statement {
                    name,
                    label,
                    loops,
                    domain,
                    is_boundary: false,
                    operations,
                });
            } else if piece.block().is_some_and(|it| self.region.symbols.span.opaque.contains(&it))
            {
                // All that such a loop can do is not to end.
                return Err(Refusal::EndlessLoop.into());
            }
        }
        Ok(statements)
    }

    fn statement_name(&mut self, piece: &Piece, label: &str, number: usize) -> String {
        let kept = &self.region.symbols.paths.kept;
        let is_here = |block: &BlockId| piece.parts.iter().any(|(member, _)| member == block);
        let after = piece.parts.iter().flat_map(|&(block, _)| &kept[block]).find(|to| !is_here(to));
        let name = match after.filter(|_| piece.parts.len() > 1 && !label.is_empty()) {
            Some(&after) => format!("{label}__TO__{}", self.graph.name(after)),
            None => label.to_owned(),
        };
        self.names.tuple("Stmt", &name, piece.block().unwrap_or(number), "")
    }
}

impl Builder<'_, '_, '_> {
    fn push(&mut self, op: Op, ty: llvm::Type, source: Option<Value>) -> usize {
        let (ty, source) =
            (self.lifter.ty(ty), source.and_then(|instruction| self.lifter.source(instruction)));
        self.operations.push(Operation { op, ty, source });
        self.operations.len() - 1
    }

    fn value(&self, value: Value) -> usize {
        self.values[&self.lifter.region.symbols.resolve(value)]
    }

    fn slot(&mut self, slot: Slot, ty: llvm::Type) -> Access {
        let slot = *self.merged.get(&slot).unwrap_or(&slot);
        let Builder { lifter, arrays, slots, .. } = self;
        let id = *slots.entry(slot).or_insert_with(|| {
            let temporary = |value: Value, suffix| Storage::Temporary {
                slot: format!("{}.{suffix}", value.name()),
                private: false,
                window: 0,
            };
            let (name, suffix, storage) = match slot {
                Slot::Value(value) => (value.name(), "", temporary(value, "s2a")),
                Slot::PhiOperand(phi) => (phi.name(), "__phi", temporary(phi, "phiops")),
                Slot::Output(number) => ("result".into(), "", Storage::Output(number)),
                Slot::Errno => ("errno".into(), "", Storage::Errno),
            };
            let name = lifter.names.tuple("MemRef", &name, arrays.arrays.len(), suffix);
            arrays.arrays.push(Array { name, element: lifter.ty(ty), rank: 0, storage });
            ArrayId(arrays.arrays.len() - 1)
        });
        Access::cell(id, &arrays.arrays[id.0], &self.domain, Vec::new())
    }

    fn read(&mut self, slot: Slot, value: Value) -> usize {
        let access = self.slot(slot, value.ty());
        self.push(Op::Read(access), value.ty(), None)
    }

    fn write(&mut self, slot: Slot, ty: llvm::Type, written: usize) {
        let access = self.slot(slot, ty);
        self.push(Op::Write(access, written), ty, None);
    }

    fn input(&mut self, leaf: Leaf) -> usize {
        let number = self.lifter.region.symbols.number(leaf);
        let input = self.lifter.input(number);
        self.push(Op::Input(input), leaf.value().ty(), None)
    }

    fn build(&mut self, piece: &Piece, number: usize) -> Result<(), GiveUp> {
        for (value, import) in &piece.imports {
            let imported = match import {
                Import::Input(leaf) => self.input(self.lifter.region.symbols.leaves[*leaf]),
                Import::Turn(leaves, turn) => {
                    let turn = on_domain(&self.lifter.function(turn, &self.at)?, &self.domain);
                    let long = self.lifter.graph.function.context().integer(64);
                    let turn = self.push(
                        Op::Index(Index { base: None, terms: vec![(Vec::new(), turn)] }),
                        long,
                        None,
                    );
                    self.push(
                        Op::Pick(leaves.iter().copied().map(InputId).collect(), turn),
                        value.ty(),
                        None,
                    )
                }
                Import::Scalar => self.read(Slot::Value(*value), *value),
                Import::Index(term) => {
                    let mut index = self.lifter.index(&term.value, &self.at)?;
                    index
                        .terms
                        .iter_mut()
                        .for_each(|(_, function)| *function = on_domain(function, &self.domain));
                    index.base = term.base.map(|leaf| self.lifter.input(leaf));
                    self.push(Op::Index(index), value.ty(), None)
                }
            };
            self.values.insert(*value, imported);
        }
        let Some((_, first)) = piece.parts.first() else {
            if number == 0 {
                self.enter()
            } else {
                self.leave()
            }
            return Ok(());
        };
        for &phi in first
            .iter()
            .filter(|phi| self.plan.demoted.contains(phi) && self.plan.live.contains(phi))
        {
            let read = self.read(Slot::PhiOperand(phi), phi);
            self.values.insert(phi, read);
        }
        for (position, output) in self.plan.outputs.iter().enumerate() {
            if let Output::Resumed(phi) = *output
                && self.plan.home[&phi] == number
            {
                self.write(Slot::Output(position), phi.ty(), self.value(phi));
            }
        }
        let (first, mut entering) = (piece.parts[0].0, self.values.clone());
        if self.starts_with_a_loop(piece) {
            let (void, branch) = (
                self.lifter.graph.function.context().void(),
                self.lifter.graph.blocks[first].terminator(),
            );
            self.push(Op::Label(String::new()), void, None);
            self.push(Op::Branch { condition: None, targets: vec![Some(1)] }, void, Some(branch));
        }
        (0..piece.parts.len()).try_for_each(|part| self.block(piece, part))?;
        for (phi, at) in std::mem::take(&mut self.phis) {
            let inside = self.lifter.region.symbols.incoming(phi).into_iter();
            let inside = inside
                .filter_map(|(from, value)| Some((self.label(piece, from)?, self.value(value))));
            let start = entering.remove(&phi).map(|start| (0, start));
            self.operations[at].op = Op::Phi(start.into_iter().chain(inside).collect());
        }
        Ok(())
    }

    /// Whether an opaque loop starts with a piece's first block. Its statement then has an empty one before that.
    fn starts_with_a_loop(&self, piece: &Piece) -> bool {
        let (graph, span) = (self.lifter.graph, &self.lifter.region.symbols.span);
        piece.block().and_then(|first| graph.headed_by(first)).is_some_and(|id| span.is_opaque(id))
    }

    /// A block's number in the statement of a piece.
    fn label(&self, piece: &Piece, block: BlockId) -> Option<usize> {
        let part = piece.parts.iter().position(|&(member, _)| member == block)?;
        Some(part + usize::from(self.starts_with_a_loop(piece)))
    }

    /// Gives the PHIs of the region's first block their starting values.
    fn enter(&mut self) {
        let entry = self.lifter.region.symbols.span.entry;
        for &phi in self
            .plan
            .demoted
            .iter()
            .filter(|&&phi| self.lifter.graph.home(phi) == Some(entry))
            .collect::<Vec<_>>()
        {
            let start = self.input(self.lifter.region.symbols.entry_leaf(phi));
            self.write(Slot::PhiOperand(phi), phi.ty(), start);
        }
    }

    /// Hands the results to the code after the region.
    fn leave(&mut self) {
        for (number, output) in self.plan.outputs.iter().enumerate() {
            let (result, ty) = match *output {
                Output::Resumed(_) => continue,
                Output::Escaping(value, _) => (self.value(value), value.ty()),
                Output::Phi(phi) => match self.lifter.region.symbols.only_incoming(phi) {
                    Some(value) => (self.value(value), phi.ty()),
                    None => (self.read(Slot::PhiOperand(phi), phi), phi.ty()),
                },
            };
            self.write(Slot::Output(number), ty, result);
        }
    }

    fn block(&mut self, piece: &Piece, part: usize) -> Result<(), GiveUp> {
        let (graph, paths) = (self.lifter.graph, self.lifter.region.symbols.paths);
        let (block, instructions) = &piece.parts[part];
        let (terminator, void) =
            (graph.blocks[*block].terminator(), graph.function.context().void());
        let (branches, is_first) =
            (self.lifter.branches(piece), self.label(piece, *block) == Some(0));
        if branches {
            self.push(Op::Label(graph.blocks[*block].as_value().name()), void, None);
        }
        let live: Vec<Value> = instructions
            .iter()
            .copied()
            .filter(|instruction| self.plan.live.contains(instruction))
            .collect();
        let (phis, others) =
            live.split_at(live.iter().take_while(|instruction| instruction.is(LLVMPHI)).count());
        for &phi in phis.iter().filter(|_| !is_first) {
            let merged = self.push(Op::Phi(Vec::new()), phi.ty(), Some(phi));
            self.phis.push((phi, merged));
            self.values.insert(phi, merged);
        }
        for &instruction in others {
            let result = self.instruction(instruction, is_first)?;
            self.values.insert(instruction, result);
            let swap = self.lifter.region.symbols.swap.as_ref();
            if swap.is_some_and(|it| it.writes.last() == Some(&instruction)) {
                self.swap_rows()?;
            }
        }
        for &value in live.iter().filter(|value| self.plan.exported.contains(value)) {
            self.write(Slot::Value(value), value.ty(), self.values[&value]);
        }
        if instructions.last() != Some(&terminator) {
            return Ok(());
        }
        if self.lifter.has_check(*block) {
            let tested = self.value(terminator.condition().expect("a check is a branch"));
            self.push(
                Op::Check(tested, paths.kept[*block][0] == graph.successors[*block][0]),
                void,
                Some(terminator),
            );
        }
        for &phi in &self.plan.demoted {
            if let Some(&(_, value)) =
                self.lifter.entering(phi).iter().find(|(from, _)| from == block)
            {
                self.write(Slot::PhiOperand(phi), phi.ty(), self.value(value));
            }
        }
        if branches {
            let kept = &paths.kept[*block];
            let condition =
                terminator.condition().filter(|_| kept.len() > 1).map(|tested| self.value(tested));
            // If-conversion tests for each case.
            if terminator.is(LLVMSwitch) {
                self.lifter.ty(graph.function.context().integer(1));
            }
            let all = if condition.is_some() { &graph.successors[*block] } else { kept };
            let targets = all
                .iter()
                .map(|to| {
                    self.label(piece, if kept.contains(to) { *to } else { kept[0] })
                        .filter(|&to| to > 0)
                })
                .collect();
            self.push(Op::Branch { condition, targets }, void, Some(terminator));
        }
        Ok(())
    }

    /// Each of two rows gets what the other had.
    fn swap_rows(&mut self) -> Result<(), GiveUp> {
        let (table, _) = self.lifter.region.symbols.swapped_rows().expect("detection checked them");
        let addresses = [(); 2].map(|()| self.input(self.lifter.region.symbols.leaves[table]));
        let ty = self.lifter.graph.function.context().integer(8).array(0);
        for [a, b] in self.lifter.swapped_cells(self.arrays, &self.domain, addresses)? {
            let [first, second] = [&a, &b].map(|it| self.push(Op::Read(it.clone()), ty, None));
            self.push(Op::Write(a, second), ty, None);
            self.push(Op::Write(b, first), ty, None);
        }
        Ok(())
    }

    fn memory(
        &mut self,
        instruction: Value,
        number: usize,
        lane: usize,
        always_runs: bool,
    ) -> Result<Access, GiveUp> {
        let address = self.lifter.region.addresses(instruction)[number];
        let computed = self.lifter.is_computed(instruction, address).then(|| self.value(address));
        let mut access = self.lifter.access(
            self.arrays,
            (instruction, number),
            &self.at,
            &self.domain,
            computed,
            lane,
        )?;
        if let Some(context) =
            self.lifter.contexts.get(&(instruction, number)).filter(|_| computed.is_none())
        {
            let instances = self.lifter.embedding(&self.domain).reverse();
            let instances = context.without_parameters(is_datum).apply(&instances);
            access.relation = access.relation.intersect_domain(&instances).coalesce();
        }
        Ok(Access { certain: access.certain && always_runs, ..access })
    }

    /// A computation, or a call with nominal accesses for all that it touches.
    fn compute(&mut self, instruction: Value, class: Class) -> Result<usize, GiveUp> {
        let region = &self.lifter.region;
        let mut operands: Vec<usize> =
            region.operands(instruction).into_iter().map(|it| self.value(it)).collect();
        let mut writes = Vec::new();
        for (number, touch) in region.touches(instruction).into_iter().enumerate() {
            let bytes = if let Length::Bytes(bytes) = touch.length { bytes as u64 } else { 0 };
            let ty = self.lifter.graph.function.context().integer(8).array(bytes);
            let access = self.memory(instruction, number, 0, false)?;
            writes.extend(touch.is_written.then(|| (access.clone(), ty)));
            operands.push(self.push(Op::Read(access), ty, Some(instruction)));
        }
        // The nominal writes need a result, so a call that has none gets one in name.
        let long = self.lifter.graph.function.context().integer(64);
        let ty =
            if instruction.ty().is_void() && !writes.is_empty() { long } else { instruction.ty() };
        let result = self.push(Op::Compute { class, operands }, ty, Some(instruction));
        for (access, ty) in writes {
            self.push(Op::Write(access, result), ty, Some(instruction));
        }
        Ok(result)
    }

    /// One access for each lane of a load or a store, in a row. Returns the first.
    fn lanes(&mut self, instruction: Value, always_runs: bool) -> Result<usize, GiveUp> {
        let (first, ty) = (self.operations.len(), self.arrays.cells[&(instruction, 0)].ty);
        let stored = instruction.is(LLVMStore).then(|| lanes::stored(instruction)).flatten();
        for lane in
            0..stored.as_ref().map(Vec::len).or(instruction.ty().lanes()).expect("it is a vector")
        {
            let access = self.memory(instruction, 0, lane, always_runs)?;
            let op = match &stored {
                Some(values) => Op::Write(access, self.value(values[lane])),
                None => Op::Read(access),
            };
            self.push(op, ty, Some(instruction));
        }
        Ok(first)
    }

    fn instruction(&mut self, instruction: Value, always_runs: bool) -> Result<usize, GiveUp> {
        let effect = self.lifter.region.effects[&instruction];
        let source = Some(instruction);
        let is_parted = |access: Value| {
            self.arrays.cells.get(&(access, 0)).is_some_and(|cells| cells.is_parted)
        };
        if is_parted(instruction) {
            return self.lanes(instruction, always_runs);
        }
        if let Some(lane) =
            lanes::extracted(instruction).filter(|_| is_parted(instruction.operand(0)))
        {
            return Ok(self.value(instruction.operand(0)) + lane);
        }
        Ok(match effect {
            Effect::Compute(class) => self.compute(instruction, class)?,
            Effect::Math(_) => {
                let call = self.compute(instruction, Class::SetsErrno)?;
                if self.errno_matters {
                    let int = self.lifter.graph.function.context().integer(32);
                    let errno = Access { certain: always_runs, ..self.slot(Slot::Errno, int) };
                    self.push(Op::Clobber(errno), int, None);
                }
                call
            }
            Effect::Load => {
                let access = self.memory(instruction, 0, 0, always_runs)?;
                self.push(Op::Read(access), instruction.ty(), source)
            }
            _ => {
                let ty = self.arrays.cells[&(instruction, 0)].ty;
                let written = match effect {
                    Effect::Store => self.value(instruction.operand(0)),
                    Effect::Copy => {
                        let access = self.memory(instruction, 1, 0, always_runs)?;
                        self.push(Op::Read(access), ty, source)
                    }
                    _ => {
                        let byte =
                            instruction.operand(1).constant().expect("detection checked the byte");
                        let pattern = PwAff::constant(
                            &self.domain,
                            i64::from_ne_bytes([byte as u8; 8]).into(),
                        );
                        self.push(
                            Op::Index(Index { base: None, terms: vec![(Vec::new(), pattern)] }),
                            ty,
                            None,
                        )
                    }
                };
                let access = self.memory(instruction, 0, 0, always_runs)?;
                self.push(Op::Write(access, written), ty, source)
            }
        })
    }
}
