//! Cuts the region into the pieces that become statements, and finds what each must compute.

use super::{Lifter, Output};
use crate::detect::{Atom, BlockId, Effect, Leaf, Polynomial, Term, refuse};
use crate::llvm::{Opcode::*, Value};
use crate::report::{GiveUp, Refusal};
use std::collections::{HashMap, HashSet};

/// The instructions of one statement.
pub struct Piece {
    /// Blocks, each with the instructions that belong to this piece. Empty for the pieces that
    /// stand for entering and leaving the region.
    pub parts: Vec<(BlockId, Vec<Value>)>,
    /// The values that it uses but does not compute, in the order of first use.
    pub imports: Vec<(Value, Import)>,
}

/// How a statement gets a value that it does not compute.
#[derive(Clone)]
pub enum Import {
    Input(usize),
    Index(Term),
    /// The one of these leaves whose turn it is.
    Turn(Vec<usize>, Polynomial),
    /// From the statement that computes it, through a scalar.
    Scalar,
}

/// The pieces in source order, between one for the entry and one for the exit.
#[derive(Default)]
pub struct Plan {
    pub pieces: Vec<Piece>,
    pub home: HashMap<Value, usize>,
    /// The instructions that the new code repeats.
    pub live: HashSet<Value>,
    /// Those of them that another piece uses.
    pub exported: HashSet<Value>,
    /// The PHIs whose operands travel through memory, in a fixed order.
    pub demoted: Vec<Value>,
    pub outputs: Vec<Output>,
    pub passed_through: Vec<(Value, Value)>,
}

impl Piece {
    pub fn block(&self) -> Option<BlockId> {
        self.parts.first().map(|&(block, _)| block)
    }
}

impl Lifter<'_, '_> {
    /// Assumes what a term needs in a block, or else after the region. Notes its leaves, so that those inside
    /// get hoisted.
    pub(super) fn depend_on(&mut self, term: &Term, block: Option<BlockId>) -> Result<(), GiveUp> {
        let atoms: Vec<Atom> = self.region.symbols.atoms_of(term).into_iter().collect();
        self.factors(&atoms);
        match block {
            Some(block) => self.require_in(term, block),
            None => self.require(term, &[], &self.space.clone()),
        }
    }

    /// Whether a piece becomes a statement that branches.
    pub(super) fn branches(&self, piece: &Piece) -> bool {
        self.region
            .symbols
            .span
            .branches(&piece.parts.iter().map(|part| part.0).collect::<Vec<_>>())
    }

    /// Those of a demoted PHI's operands that come through its slot. The others come round an opaque loop.
    pub(super) fn entering(&self, phi: Value) -> Vec<(BlockId, Value)> {
        let (symbols, home) = (&self.region.symbols, self.block_of(phi));
        let mut incoming = symbols.incoming(phi);
        let is_opaque = symbols.loop_of_phi(phi).is_some_and(|id| symbols.span.is_opaque(id));
        incoming.retain(|&(from, _)| from < home || !is_opaque);
        incoming
    }

    fn cut(&self) -> Vec<Piece> {
        let piece = |parts| Piece { parts, imports: Vec::new() };
        let body = |block| (block, self.region.symbols.span.body(self.graph, block));
        let is_loop = |instruction: &Value| self.is_block_operation(*instruction);
        let mut pieces = vec![piece(Vec::new())];
        for unit in self.region.units() {
            let (&[block], false) = (&unit[..], self.region.symbols.span.branches(&unit)) else {
                pieces.push(piece(unit.into_iter().map(body).collect()));
                continue;
            };
            let instructions = body(block).1;
            pieces.extend(
                instructions
                    .chunk_by(|a, b| !is_loop(a) && !is_loop(b))
                    .map(|run| piece(vec![(block, run.to_vec())])),
            );
        }
        pieces.push(piece(Vec::new()));
        pieces
    }

    pub(super) fn find_live_values(&mut self) -> Result<Plan, GiveUp> {
        let mut plan = Plan { pieces: self.cut(), ..Plan::default() };
        let exit = plan.pieces.len() - 1;
        let mut uses: Vec<(Value, usize)> = Vec::new();
        for (number, piece) in plan.pieces.iter().enumerate() {
            plan.home.extend(
                piece
                    .parts
                    .iter()
                    .flat_map(|(_, instructions)| instructions)
                    .map(|&instruction| (instruction, number)),
            );
        }
        for (number, piece) in plan.pieces.iter().enumerate() {
            for (block, instructions) in &piece.parts {
                let is_root = |instruction: &&Value| {
                    self.region.is_write(**instruction)
                        || matches!(self.region.effects[instruction], Effect::Math(_))
                };
                for &root in instructions.iter().filter(is_root).collect::<Vec<_>>() {
                    plan.live.insert(root);
                    uses.extend(
                        self.data_operands(root).into_iter().map(|operand| (operand, number)),
                    );
                }
                let ends_here =
                    instructions.last() == Some(&self.graph.blocks[*block].terminator());
                let branches =
                    self.branches(piece) && self.region.symbols.paths.kept[*block].len() > 1;
                if branches || ends_here && self.has_check(*block) {
                    uses.extend(
                        self.graph.blocks[*block]
                            .terminator()
                            .condition()
                            .map(|tested| (tested, number)),
                    );
                }
            }
        }
        for phi in self.graph.blocks[self.region.symbols.span.exit].phis() {
            match self.region.symbols.only_incoming(phi) {
                Some(value) if !self.region.symbols.is_inside(value) => {
                    plan.passed_through.push((phi, value));
                    continue;
                }
                Some(value) => uses.push((value, exit)),
                None => self.demote(phi, &mut plan, &mut uses),
            }
            plan.outputs.push(Output::Phi(phi));
        }
        for (value, users) in self.region.escaping() {
            uses.push((value, exit));
            plan.outputs.push(Output::Escaping(value, users));
        }

        let entry = self.graph.blocks[self.region.symbols.span.entry];
        for phi in entry.phis().filter(|_| self.region.resumes()) {
            uses.push((phi, plan.home[&phi]));
            plan.outputs.push(Output::Resumed(phi));
        }
        let mut next = 0;
        while let Some(&(value, user)) = uses.get(next) {
            next += 1;
            self.follow_use(self.region.symbols.resolve(value), user, &mut plan, &mut uses)?;
        }
        Ok(plan)
    }

    /// The operands that an instruction's copy needs as values.
    pub(super) fn data_operands(&mut self, instruction: Value) -> Vec<Value> {
        let mut operands = self.region.addresses(instruction);
        operands.retain(|&address| self.is_computed(instruction, address));
        match self.region.effects[&instruction] {
            Effect::Store => operands.push(instruction.operand(0)),
            Effect::Compute(_) | Effect::Math(_) => {
                operands.extend(self.region.operands(instruction))
            }
            _ => {}
        }
        operands
    }

    fn use_operands_of_phi(&self, phi: Value, plan: &Plan, uses: &mut Vec<(Value, usize)>) {
        let operands = self.region.symbols.incoming(phi).into_iter();
        uses.extend(
            operands.map(|(from, value)| (value, plan.home[&self.graph.blocks[from].terminator()])),
        );
    }

    fn demote(&mut self, phi: Value, plan: &mut Plan, uses: &mut Vec<(Value, usize)>) {
        plan.demoted.push(phi);
        self.use_operands_of_phi(phi, plan, uses);
    }

    fn follow_use(
        &mut self,
        value: Value,
        user: usize,
        plan: &mut Plan,
        uses: &mut Vec<(Value, usize)>,
    ) -> Result<(), GiveUp> {
        if plan.pieces[user].imports.iter().any(|&(known, _)| known == value) {
            return Ok(());
        }
        let home = plan.home.get(&value).copied();
        if let Some(import) = self.import(value, home == Some(user)) {
            match &import {
                Import::Input(leaf) => _ = self.input(*leaf),
                Import::Index(term) => self.depend_on(term, plan.pieces[user].block())?,
                Import::Turn(leaves, _) => leaves.iter().for_each(|&leaf| _ = self.input(leaf)),
                Import::Scalar => _ = plan.exported.insert(value),
            }
            let is_computed = matches!(import, Import::Scalar);
            plan.pieces[user].imports.push((value, import));
            if !is_computed {
                return Ok(());
            }
        }
        let home = home.expect("a value that is no input has a piece");
        if matches!(self.region.effects[&value], Effect::Hint | Effect::Allocate) {
            return refuse(Refusal::Instruction, value);
        }
        if !plan.live.insert(value) {
            return Ok(());
        }
        if !value.is(LLVMPHI) {
            uses.extend(self.data_operands(value).into_iter().map(|operand| (operand, home)));
        } else if self.graph.home(value) == plan.pieces[home].block() {
            self.demote(value, plan, uses);
        } else {
            self.use_operands_of_phi(value, plan, uses);
        }
        Ok(())
    }

    /// How to get `value`; `None` if the piece is to compute it.
    fn import(&mut self, value: Value, is_local: bool) -> Option<Import> {
        let symbols = &mut self.region.symbols;
        if !symbols.is_inside(value) {
            return Some(Import::Input(symbols.number(Leaf::Outside(value))));
        }
        if value.is(LLVMLoad) && symbols.is_invariant(value) {
            let leaf = symbols.leaf(value);
            if self.used.contains(&leaf) {
                return Some(Import::Input(leaf));
            }
        }
        if let Some((id, leaves)) = value.is(LLVMPHI).then(|| symbols.turns(value)).flatten() {
            let turn = symbols.turn(id, leaves.len(), 0);
            return Some(Import::Turn(leaves, turn));
        }
        let (is_phi, is_in_a_cell) =
            (value.is(LLVMPHI), symbols.increment_in_cell(value).is_some());
        if symbols.bits(value).is_some_and(|bits| bits > 1) && (is_phi || is_in_a_cell || !is_local)
        {
            let term = symbols.term(value);
            let is_free = |atom: &Atom| match *atom {
                Atom::Leaf(leaf) => {
                    matches!(symbols.leaves[leaf], Leaf::Outside(_)) || self.used.contains(&leaf)
                }
                other => matches!(other, Atom::Counter(_)),
            };
            let is_free = term.needs.is_empty() && symbols.atoms_of(&term).iter().all(is_free);
            let is_counter = is_in_a_cell || is_phi && symbols.loop_of_phi(value).is_some();
            if term.value.is_index()
                && term.base.is_some_and(|base| !symbols.rows.contains_key(&base))
                    == value.ty().is_pointer()
                && (is_free || is_counter)
            {
                return Some(Import::Index(term));
            }
        }
        (!is_local).then_some(Import::Scalar)
    }
}
