//! The control flow of a statement that branches on data, for several lanes.
//!
//! ```text
//! if (x > 0) y = f(x);                m = x > 0;  if (any(m)) y = m ? f(x) : y;
//! while (y > 1) y = g(y);      =>     m = y > 1;  while (any(m)) { y = m ? g(y) : y;  m = m & y > 1; }
//! ```
//!
//! The blocks run in the order of their tree, each with a mask of the lanes that get to it. One that no lane
//! wants is skipped with all below it, so a block may do what any one of its lanes would. An edge that the lanes
//! take together needs just a flag. PHIs, and values that outlast their loop, are variables.

use super::{Lanes, Values, Vectorizer};
use crate::heuristics::MAX_UNTESTED_OPERATIONS;
use crate::lir::{Stmt, Type, Value, VariableId};
use crate::lower::lowering::Lowering;
use crate::model::{Divergence, Harmless, Hit, Op, Opcode, Operation, Screen, VectorForm};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// What runs of a statement.
#[derive(Clone, Copy)]
pub(super) enum Part<'l> {
    Whole,
    /// With the lanes that are hits so far, and for a search with their keys.
    Screen(&'l Screen, VariableId, Option<VariableId>),
    /// The writes of lanes that have passed a screen.
    Commit(&'l Screen),
}

/// One run through a statement.
struct Linearizer<'l> {
    lanes: &'l Lanes<'l>,
    operations: &'l [Operation],
    divergence: &'l Divergence,
    values: &'l mut Values,
    /// The lanes that have taken an edge to a block, by the block and by whether the edges lead back.
    arrivals: HashMap<(usize, bool), VariableId>,
    phis: HashMap<usize, VariableId>,
    /// The values that are used after their loop.
    lasting: BTreeMap<usize, VariableId>,
    part: Part<'l>,
}

impl Lowering<'_> {
    /// The lanes that are hits. Those of a search leave their keys in a variable.
    pub fn screen(&mut self, lanes: &Lanes, screen: &Screen, keys: Option<VariableId>) -> Value {
        let hits = self.code.variable_from("hits", Type::TRUTH.with_lanes(lanes.count).constant(0));
        self.under_masks(
            lanes,
            &mut self.no_values(lanes.statement),
            Part::Screen(screen, hits, keys),
        );
        self.code.get(hits)
    }

    /// Has the lanes that are `chosen` write their own cells.
    pub fn commit_own_cells(&mut self, lanes: &Lanes, screen: &Screen) {
        self.under_masks(lanes, &mut self.no_values(lanes.statement), Part::Commit(screen));
    }

    pub(super) fn under_masks(&mut self, lanes: &Lanes, values: &mut Values, part: Part) {
        let (operations, divergence) =
            (&self.scop[lanes.statement].operations, lanes.direction.divergence());
        let (arrivals, phis, lasting) = Default::default();
        let mut this =
            Linearizer { lanes, operations, divergence, values, arrivals, phis, lasting, part };
        for at in this.outlasting().into_iter().filter(|_| matches!(part, Part::Whole)) {
            let ty = this.type_of(at, divergence.is_kept_in_lanes(at));
            this.lasting.insert(at, self.code.variable_from("", ty.constant(0)));
        }
        if let Part::Screen(screen, _, keys) = part {
            this.lasting.extend(screen.search.map(|it| it.key).zip(keys));
        }
        this.block(self, 0, lanes.chosen);
    }
}

impl Linearizer<'_> {
    fn type_of(&self, at: usize, is_varying: bool) -> Type {
        Type::from(self.operations[at].ty).with_lanes(if is_varying { self.lanes.count } else { 1 })
    }

    fn outlasting(&self) -> BTreeSet<usize> {
        let control = &self.divergence.control;
        let uses = |(at, operation): (usize, &Operation)| match &operation.op {
            Op::Phi(ways) => ways.clone(),
            op => op.operands().into_iter().map(|it| (control.homes[at], it)).collect(),
        };
        let leaves = |&(block, at): &(usize, usize)| {
            control.left_between(control.homes[at], block).next().is_some()
        };
        self.operations.iter().enumerate().flat_map(uses).filter(leaves).map(|it| it.1).collect()
    }

    fn phis_of(&self, block: usize) -> Vec<usize> {
        let positions = self.divergence.control.blocks[block].operations.clone();
        positions
            .filter(|&at| matches!(self.operations[at].op, Op::Phi(_)) && self.runs(at))
            .collect()
    }

    fn runs(&self, at: usize) -> bool {
        match self.part {
            Part::Whole => true,
            Part::Screen(screen, ..) => screen.runs[at],
            Part::Commit(screen) => screen.commits[at],
        }
    }

    fn stops(&self, block: usize) -> bool {
        matches!(self.part, Part::Screen(screen, ..) | Part::Commit(screen) if screen.stops[block])
    }

    /// Counts the lanes as hits that are chosen, and in which a truth value holds.
    fn note_hits(&self, lowering: &mut Lowering, holds: Value, chosen: Option<Value>) {
        let (code, Part::Screen(_, hits, _)) = (&mut lowering.code, self.part) else { return };
        let (earlier, holds) = (code.get(hits), code.splat(holds, self.lanes.count));
        let new = chosen.map_or(holds, |chosen| code.and_then(chosen, holds));
        let all = code.apply(Opcode::Or, &[earlier, new]);
        code.set(hits, all);
    }

    fn test_writes(&self, lowering: &mut Lowering, block: usize, chosen: Option<Value>) {
        let value = |at: usize| self.values[at].expect("the screen runs its tests");
        let Part::Screen(screen, ..) = self.part else { return };
        for (_, hit) in screen.hits.iter().filter(|it| it.0 == block) {
            let holds = match *hit {
                Hit::If(test, true) => value(test),
                Hit::If(test, false) => lowering.code.not(value(test)),
                Hit::IfDifferent(new, old) => {
                    let old = lowering.code.splat(value(old), value(new).ty.lanes);
                    lowering.code.test(Opcode::Differs, &[value(new), old])
                }
            };
            self.note_hits(lowering, holds, chosen);
        }
    }

    /// The type that says who takes the edges into a block from before it, or those back to it.
    fn type_of_edges(&self, block: usize, is_back: bool) -> Type {
        let Divergence { is_left_apart, is_entered_apart, .. } = self.divergence;
        let is_apart = if is_back { is_left_apart[block] } else { is_entered_apart[block] };
        Type::TRUTH.with_lanes(if is_apart { self.lanes.count } else { 1 })
    }

    /// Starts the variables of some blocks that edges are about to lead to.
    fn expect(&mut self, lowering: &mut Lowering, blocks: &[usize]) {
        for &block in blocks {
            if !self.divergence.control.blocks[block].rejoins {
                let nobody = self.type_of_edges(block, false).constant(0);
                self.arrivals.insert((block, false), lowering.code.variable_from("enters", nobody));
            }
            for at in self.phis_of(block) {
                let zero = self.type_of(at, self.divergence.is_varying[at]).constant(0);
                self.phis.insert(at, lowering.code.variable_from("", zero));
            }
        }
    }

    /// Whether a block may as well run when no lane wants it.
    fn is_trivial(&self, lowering: &Lowering, block: usize) -> bool {
        let (control, scop) = (&self.divergence.control, lowering.scop);
        let positions = control.blocks[block].operations.clone();
        let is_safe = |at: usize| match &self.operations[at].op {
            Op::Label(_) | Op::Phi(_) | Op::Branch { condition: None, .. } => true,
            Op::Write(access, _) => scop[access.array].rank == 0,
            Op::Compute { .. } => {
                scop.vector_form(self.lanes.statement, at) == VectorForm::Native
                    && (self.divergence.is_varying[at]
                        || scop.harmless(&self.operations[at]) == Harmless::Always)
            }
            _ => false,
        };
        let computes = |at: &usize| matches!(self.operations[*at].op, Op::Compute { .. });
        !control.is_header(block)
            && control.children(block, false).is_empty()
            && positions.clone().filter(computes).count() <= MAX_UNTESTED_OPERATIONS
            && positions.into_iter().all(is_safe)
    }

    /// Runs a block, if any of the lanes that are `chosen` above it have come that way.
    fn enter(&mut self, lowering: &mut Lowering, block: usize, chosen: Option<Value>) {
        let arrived = self.arrivals.get(&(block, false)).map(|&it| lowering.code.get(it));
        if self.stops(block) {
            return self.note_hits(lowering, arrived.unwrap_or(Type::TRUTH.constant(1)), chosen);
        }
        let Some(arrived) = arrived else { return self.block(lowering, block, chosen) };
        let chosen = if arrived.ty.is_vector() { Some(arrived) } else { chosen };
        if arrived.ty.is_vector() && self.is_trivial(lowering, block) {
            return self.block(lowering, block, chosen);
        }
        let is_wanted = lowering.code.any(arrived);
        lowering.when(is_wanted, |lowering| {
            // LLVM would run a short arm in vain, and only vectors under a mask have harmless operands.
            let is_exposed = |at: usize| {
                lowering.scop.harmless(&self.operations[at]) != Harmless::Always
                    && !(arrived.ty.is_vector() && self.divergence.is_varying[at])
            };
            let control = &self.divergence.control;
            let is_below = |at: &usize| control.ancestors(control.homes[*at]).any(|it| it == block);
            let has_loop = control.is_header(block);
            if !has_loop && (0..self.operations.len()).filter(is_below).any(is_exposed) {
                lowering.code.push(Stmt::Fence);
            }
            self.block(lowering, block, chosen)
        });
    }

    /// A block, with its loop if it has one, and all below it.
    fn block(&mut self, lowering: &mut Lowering, block: usize, chosen: Option<Value>) {
        let control = &self.divergence.control;
        if !control.is_header(block) {
            return self.once(lowering, block, chosen);
        }
        let after = control.children(block, true);
        self.expect(lowering, &after);
        let ty = self.type_of_edges(block, true);
        let all = chosen.or(self.lanes.runs).filter(|_| ty.is_vector()).unwrap_or(ty.constant(1));
        let staying = lowering.code.variable_from("stays", all);
        self.arrivals.insert((block, true), staying);
        lowering.repeat(|lowering| {
            let within = if ty.is_vector() { Some(lowering.code.get(staying)) } else { chosen };
            lowering.code.set(staying, ty.constant(0));
            self.once(lowering, block, within);
            let stays = lowering.code.get(staying);
            lowering.code.any(stays).into()
        });
        for (&at, &variable) in &self.lasting {
            if control.blocks[control.homes[at]].loops.contains(&block) {
                self.values[at] = Some(lowering.code.get(variable));
            }
        }
        after.into_iter().for_each(|child| self.enter(lowering, child, chosen));
    }

    fn once(&mut self, lowering: &mut Lowering, block: usize, chosen: Option<Value>) {
        let control = &self.divergence.control;
        let (positions, children) =
            (control.blocks[block].operations.clone(), control.children(block, false));
        for at in self.phis_of(block) {
            self.values[at] = Some(lowering.code.get(self.phis[&at]));
        }
        let lanes = Lanes { chosen, ..self.lanes.clone() };
        let wanted: Vec<usize> = positions.clone().filter(|&at| self.runs(at)).collect();
        Vectorizer::new(lowering, &lanes, self.values, None).run(wanted);
        self.test_writes(lowering, block, chosen);
        for (&at, &variable) in self.lasting.range(positions) {
            let is_blended =
                control.blocks[block].loops.iter().any(|&it| self.divergence.is_left_apart[it]);
            self.assign(lowering, variable, at, lanes.mask().filter(|_| is_blended));
        }
        self.expect(lowering, &children);
        self.leave(lowering, block, lanes.mask());
        children.into_iter().for_each(|child| self.enter(lowering, child, chosen));
    }

    /// Gives a variable an operation's value, where a mask holds if there is one.
    fn assign(
        &self,
        lowering: &mut Lowering,
        variable: VariableId,
        at: usize,
        mask: Option<Value>,
    ) {
        let code = &mut lowering.code;
        let lanes = code.declarations.variables[variable.0].ty.lanes;
        let new = code.splat(self.values[at].expect("a value comes before its use"), lanes);
        let value = mask.map_or(new, |mask| {
            let old = code.get(variable);
            code.select(mask, new, old)
        });
        code.set(variable, value);
    }

    /// Sends the lanes of a block along its edges.
    fn leave(&mut self, lowering: &mut Lowering, block: usize, mask: Option<Value>) {
        let control = &self.divergence.control;
        let this = &control.blocks[block];
        if this.targets.iter().all(Option::is_none) {
            return;
        }
        let test = this.test.and_then(|at| self.values[at]);
        let exit = lowering.exit(&self.operations[this.operations.end - 1], test);
        for to in this.targets.iter().flatten().copied().collect::<BTreeSet<usize>>() {
            let (code, is_back) = (&mut lowering.code, to <= block);
            let ways = (0..this.targets.len()).filter(|&way| this.targets[way] == Some(to));
            let ways: Vec<Value> = ways.map(|way| exit.takes(code, way)).collect();
            let taken = ways.into_iter().reduce(|all, more| code.apply(Opcode::Or, &[all, more]));
            let ty = self.type_of_edges(to, is_back);
            let taken = code.splat(taken.expect("it is a target"), ty.lanes);
            let taken =
                mask.filter(|_| ty.is_vector()).map_or(taken, |it| code.and_then(it, taken));
            if let Some(&arrivals) = self.arrivals.get(&(to, is_back)) {
                let earlier = code.get(arrivals);
                let all = code.apply(Opcode::Or, &[earlier, taken]);
                code.set(arrivals, all);
            }
            for at in self.phis_of(to) {
                let Op::Phi(ways) = &self.operations[at].op else { unreachable!("it is a PHI") };
                let way =
                    ways.iter().find(|way| way.0 == block).expect("it has a value for each way");
                let mask = (!control.is_only_way(block, to)).then_some(taken);
                self.assign(lowering, self.phis[&at], way.1, mask);
            }
        }
    }
}
