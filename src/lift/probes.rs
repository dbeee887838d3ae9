//! Keeps the other arrays off one whose subscripts have no bounds, as in `x[column[k]]`.
//!
//! Often the types or the objects rule an overlap out. Otherwise the guard runs a *probe*: the slice of the
//! region that computes those addresses, in the source's order. It tests each against the room that the other
//! arrays leave, and makes the checks on data that the model has left out. The slice may read only what the
//! region does not write. So as long as its tests hold, it reads just what the original would.

use super::Lifter;
use super::arrays::Arrays;
use super::inspector::drop_checks;
use crate::detect::{Atom, Polynomial, Reference, refuse};
use crate::isl::{Coefficients, Dim, Map, PwAff, Set};
use crate::limits::{MAX_CHAIN, MAX_ENDS};
use crate::llvm::{Opcode::*, Predicate, Value};
use crate::model::{
    Access, ArrayId, Class, LoopId, Op, Origin, Scop, Separation, Site, Statement, StatementId,
    Storage,
};
use crate::report::{GiveUp, Refusal};
use std::collections::BTreeSet;

/// The largest step for which a check cannot wrap around between the two ends of a loop.
const MAX_CHECKED_STEP: i128 = 1 << 20;

fn has_bounds(scop: &Scop, site: Site) -> bool {
    let access = scop.access(site);
    access.subscripts().is_some() || access.relation.range().is_bounded()
}

/// The operations of a statement that some roots need, with its branches if any of them is in an arm.
fn slice_of(statement: &Statement, roots: &BTreeSet<usize>) -> Vec<bool> {
    let (needed, blocks) = (statement.needed_by(roots.iter().copied()), statement.blocks());
    if (0..needed.len()).all(|at| !needed[at] || blocks[at] == 0) {
        return needed;
    }
    let steers =
        |&at: &usize| matches!(statement.operations[at].op, Op::Label(_) | Op::Branch { .. });
    statement.needed_by((0..needed.len()).filter(steers).chain(roots.iter().copied()))
}

/// Leaves as few scalars between the probes of a model as may be, since those keep a probe from being thinned.
fn forward_scalars(scop: &mut Scop) {
    crate::normalize::forward(scop);
    loop {
        let is_root = |&(id, at): &Site| match &scop[id].operations[at].op {
            Op::Write(access, _) => {
                scop.sites(access.array).into_iter().any(|it| !scop.is_write(it))
            }
            Op::Read(access) => access.is_nominal || access.subscripts().is_none(),
            op => matches!(op, Op::Check(..)),
        };
        let slice = |id: StatementId| {
            let sites = (0..scop[id].operations.len()).map(|at| (id, at));
            let needed = slice_of(&scop[id], &sites.filter(is_root).map(|it| it.1).collect());
            let mut probe = scop[id].clone();
            probe.keep_only((0..needed.len()).filter(|&at| needed[at]));
            probe
        };
        let left = Vec::from_iter(scop.ids().map(slice).filter(|it| !it.operations.is_empty()));
        let size = |all: &[Statement]| all.iter().map(|it| it.operations.len()).sum::<usize>();
        if size(&left) == size(&scop.statements) {
            return;
        }
        scop.set_statements(left);
    }
}

/// The instances that have none before them along a counter, or with a step of 1 none after them. If the counters
/// inside it follow it along a straight line, as on a diagonal, it is the end of that line.
fn end_of(part: &Set, counter: usize, step: i128, is_a_line: bool) -> Set {
    let bounds = part.inequalities().filter(|_| is_a_line).unwrap_or_default();
    let is_fixed = |at: usize| {
        let is_own = |it: &&Coefficients| {
            it.counters[at] == 1 && it.counters[at + 1..].iter().all(|&by| by == 0)
        };
        let is_equality =
            |it: &Coefficients| part.is_subset(&it.on(part).eq_set(&PwAff::constant(part, 0)));
        bounds.iter().filter(is_own).any(is_equality)
    };
    let is_straight = (counter + 1..part.dim(Dim::Out)).all(is_fixed);
    let inner = if is_straight { part.dim(Dim::Out) - counter - 1 } else { 0 };
    let domain = &part.eliminate(Dim::Out, counter + 1, inner);
    let coordinate = |at| PwAff::dimension(domain, at).plus(if at == counter { -step } else { 0 });
    let coordinates: Vec<PwAff> = (0..domain.dim(Dim::Out)).map(coordinate).collect();
    let shift = Map::from_functions(domain, &coordinates).named(Dim::Out, &domain.name());
    part.subtract(&domain.apply(&shift)).coalesce()
}

impl Lifter<'_, '_> {
    /// Settles how each array is kept apart from the others, and moves the checks to the probes.
    pub(super) fn separate_arrays(
        &mut self,
        scop: &mut Scop,
        arrays: &Arrays,
    ) -> Result<(), GiveUp> {
        let mut tested: Vec<Site> = Vec::new();
        for array in scop.array_ids().filter(|_| self.style.optimistic) {
            let Some(memory) = scop[array].memory().filter(|it| it.object_bytes.is_none()) else {
                continue;
            };
            let mut sites = scop.sites(array);
            sites.retain(|&site| !has_bounds(scop, site));
            let Some(&first) = sites.first() else { continue };
            // Nothing would keep its own rows apart.
            if scop.is_written(array) && memory.origin.rank() > 0 {
                return self.unbounded(scop, first);
            }
            let is_apart = self.style.ignore_aliasing || self.is_apart(array, arrays);
            let is_stray = matches!(memory.origin, Origin::Pointer(base, _) if self.region.symbols.leaves[base.0].value().is_null());
            if is_stray && !self.is_apart(array, arrays) {
                return refuse(Refusal::VariantBase, self.source_of(scop, first));
            }
            let has_no_size = |&&(id, at): &&Site| scop[id].operations[at].ty.bytes == 0;
            let is_rotated = matches!(memory.origin, Origin::Rotation(_)).then_some(&first);
            if let Some(&site) = sites.iter().find(has_no_size).or(is_rotated).filter(|_| !is_apart)
            {
                return self.unbounded(scop, site);
            }
            if let Storage::Memory(memory) = &mut scop.arrays[array.0].storage {
                memory.separation = if is_apart { Separation::Proved } else { Separation::Probed };
            }
            tested.extend(sites.into_iter().filter(|_| !is_apart));
        }
        let checks = scop.ids().filter(|_| !self.probed.is_empty()).flat_map(|id| {
            let operations = scop[id].operations.iter().enumerate();
            operations.filter(|(_, it)| matches!(it.op, Op::Check(..))).map(move |(at, _)| (id, at))
        });
        tested.extend(checks.collect::<Vec<_>>());
        let only_reads = |&(id, at): &Site| {
            scop[id].operations[at].op.access().is_some_and(|it| !scop.is_written(it.array))
        };
        scop.probes_only_read = self.probed.is_empty()
            && self.region.checks.is_empty()
            && tested.iter().all(only_reads);
        scop.probes = self.probes(scop, &tested)?;
        if !self.probed.is_empty() {
            drop_checks(scop, scop.ids());
        }
        Ok(())
    }

    /// Refuses the region for an access or a check that no probe can try.
    fn unbounded<T>(&self, scop: &Scop, (id, at): Site) -> Result<T, GiveUp> {
        let operation = &scop[id].operations[at];
        let source = self.source_of(scop, (id, at));
        let callee = source.is(LLVMCall).then(|| source.callee()).flatten();
        let refusal = match (operation.op.access(), callee.filter(|it| it.has_final_body())) {
            (None, _) => Refusal::DataDependentFailure,
            (_, Some(callee)) => Refusal::UnboundedCall(format!("'{}'", callee.name())),
            (Some(access), _) => Refusal::UnboundedAccess(scop[access.array].name.clone()),
        };
        refuse(refusal, source)
    }

    fn source_of(&self, scop: &Scop, (id, at): Site) -> Value {
        self.instructions[scop[id].operations[at].source.expect("it is the source's").0]
    }

    /// Whether the types and the objects show that nothing else meets an array, where either is a write.
    fn is_apart(&self, array: ArrayId, arrays: &Arrays) -> bool {
        let (mut own, mut others): (Vec<(Reference, bool)>, Vec<_>) = (Vec::new(), Vec::new());
        for instruction in self.region.symbols.span.instructions(self.graph) {
            for (number, touch) in self.region.touches(instruction).into_iter().enumerate() {
                let is_own =
                    arrays.cells.get(&(instruction, number)).is_some_and(|it| it.array == array);
                if is_own { &mut own } else { &mut others }
                    .push(((instruction, touch.pointer), touch.is_written));
            }
        }
        own.into_iter().all(|((instruction, pointer), is_write)| {
            let rivals = others.iter().filter(|it| is_write || it.1).map(|it| it.0);
            !instruction.may_overlap(pointer, &rivals.collect::<Vec<_>>())
        })
    }

    /// The statements that run the slice for some accesses and checks.
    fn probes(&mut self, scop: &Scop, tested: &[Site]) -> Result<Vec<Statement>, GiveUp> {
        if tested.is_empty() {
            return Ok(Vec::new());
        }
        let mut statements = scop.statements.clone();
        let mut roots = vec![BTreeSet::new(); statements.len()];
        for &(id, at) in tested {
            let op = &mut statements[id.0].operations[at].op;
            if let Op::Write(access, _) = op {
                *op = Op::Read(access.clone());
            }
            roots[id.0].insert(at);
        }
        let mut scalars: BTreeSet<ArrayId> = BTreeSet::new();
        let mut waiting: Vec<(usize, Site)> = tested.iter().map(|&site| (site.0.0, site)).collect();
        while let Some((number, culprit)) = waiting.pop() {
            let statement = &statements[number];
            let needed = slice_of(statement, &roots[number]);
            for at in (0..needed.len()).filter(|&at| needed[at]) {
                let is_used = || statement.uses(at).iter().any(|&(user, _)| needed[user]);
                match &statement.operations[at].op {
                    Op::Read(read) if scop[read.array].memory().is_none() => {
                        let writes =
                            scop.sites(read.array).into_iter().filter(|&site| scop.is_write(site));
                        for (id, at) in
                            writes.filter(|_| !scalars.contains(&read.array)).collect::<Vec<_>>()
                        {
                            roots[id.0].insert(at);
                            waiting.push((id.0, culprit));
                        }
                        scalars.insert(read.array);
                    }
                    Op::Read(read)
                        if is_used() && (read.is_nominal || scop.is_written(read.array)) =>
                    {
                        return self.unbounded(scop, culprit);
                    }
                    Op::Compute { class: Class::ThreadBound, .. } => {
                        return self.unbounded(scop, culprit);
                    }
                    _ => {}
                }
            }
        }
        for (statement, roots) in statements.iter_mut().zip(&roots) {
            let needed = slice_of(statement, roots);
            statement.keep_only((0..needed.len()).filter(|&at| needed[at]));
            for at in 0..statement.operations.len() {
                let is_unused = statement.uses(at).is_empty();
                if let Op::Read(read) = &mut statement.operations[at].op {
                    *read = Access { is_nominal: is_unused, ..read.clone() };
                }
            }
        }
        statements.retain(|statement| !statement.operations.is_empty());
        let mut model = scop.clone();
        model.set_statements(statements);
        if !scalars.is_empty() {
            forward_scalars(&mut model);
        }
        crate::normalize::mute_arms(&mut model);
        let all = &model.statements;
        Ok(all.iter().flat_map(|probe| self.thinned(scop, probe, all)).collect())
    }

    /// A probe with just the instances that can tell something new. Along a loop that changes nothing that is the
    /// first, and along one that moves its addresses in even steps it is the two ends.
    fn thinned(&mut self, scop: &Scop, probe: &Statement, all: &[Statement]) -> Vec<Statement> {
        let writes = |it: &Statement| it.operations.iter().any(|operation| operation.op.is_write());
        let (mut parts, mut thinned) = (vec![probe.domain.clone()], 0);
        for (counter, &id) in probe.loops.iter().enumerate().rev() {
            let others = || all.iter().filter(|it| it.name != probe.name && it.loops.contains(&id));
            let reads_move = probe
                .accesses()
                .any(|(_, read)| read.subscripts().is_some() && read.moves_with(counter));
            let moves = probe.operations.iter().any(|operation| {
                matches!(&operation.op, Op::Index(index) if index.terms.iter().any(|it| it.1.involves(Dim::In, counter, 1)))
            });
            if writes(probe) || probe.branches() || reads_move || others().any(writes) {
                continue;
            }
            // A check between the ends, or a test of a store, may be what keeps another probe from a load.
            let protects =
                probe.checks() || probe.accesses().any(|(_, it)| scop.is_written(it.array));
            let is_alone = parts.len() < 1 << MAX_ENDS && (!protects || others().next().is_none());
            let steps: &[i128] = match moves {
                false => &[-1],
                true if is_alone && self.moves_evenly(probe, id) => &[-1, 1],
                true => continue,
            };
            let is_a_line = thinned == probe.depth() - counter - 1 && moves;
            thinned += 1;
            parts = parts
                .iter()
                .flat_map(|part| steps.iter().map(|&step| end_of(part, counter, step, is_a_line)))
                .collect();
        }
        let name = |number: usize| format!("{}_probe{number}", probe.name);
        parts.iter().enumerate().map(|(number, part)| probe.renamed(&name(number), part)).collect()
    }

    /// Whether all that a probe tests is linear in a loop's counter, and all that it loads stays the same.
    fn moves_evenly(&mut self, probe: &Statement, id: LoopId) -> bool {
        probe.operations.iter().all(|operation| {
            let Some(source) = operation.source.map(|it| self.instructions[it.0]) else {
                return true;
            };
            match &operation.op {
                Op::Read(read) if read.subscripts().is_some() => true,
                Op::Read(read) if !read.is_nominal => {
                    self.is_fixed_in(source, id, &mut { MAX_CHAIN })
                }
                Op::Read(_) => self.region.addresses(source).into_iter().all(|address| {
                    let term = self.region.symbols.term(address);
                    let row = self.region.symbols.row(term.base.expect("it has a base")).numbers;
                    self.step_of(&term.value, id).is_some()
                        && row.iter().all(|it| self.step_of(it, id) == Some(0.into()))
                }),
                Op::Check(..) => {
                    let test = source.condition().expect("a check is a branch");
                    let is_bound = test.is(LLVMICmp)
                        && test.predicate() == Predicate::LLVMIntULT
                        && test.operand(0).ty().integer_bits() == Some(64)
                        && self.region.symbols.paths.kept[self.block_of(source)][0]
                            == self.graph.successors[self.block_of(source)][0];
                    is_bound && self.is_fixed_in(test.operand(1), id, &mut { MAX_CHAIN }) && {
                        let index = self.region.symbols.term(test.operand(0));
                        let step = self.step_of(&index.value, id).and_then(|step| step.constant());
                        index.needs.is_empty()
                            && step.is_some_and(|step| step.abs() <= MAX_CHECKED_STEP)
                    }
                }
                _ => true,
            }
        })
    }

    /// By how much a value moves from one iteration of a loop to the next, if that is always the same.
    fn step_of(&mut self, value: &Polynomial, id: LoopId) -> Option<Polynomial> {
        let counter = Atom::Counter(id);
        let rest = value.substitute(counter, &0.into());
        let step = (value - &rest).without(counter)?;
        let stays = step.atoms().chain(rest.atoms()).all(|atom| match atom {
            Atom::Leaf(_) => true,
            Atom::Counter(other) => other != id,
            _ => {
                let source = self.region.symbols.data_sources.get(&atom).copied();
                source.is_some_and(|(source, _)| self.is_fixed_in(source, id, &mut { MAX_CHAIN }))
            }
        });
        let is_linear = !step.atoms().any(|atom| matches!(atom, Atom::Counter(_)));
        (stays && is_linear).then_some(step)
    }

    /// Whether a value of a slice is the same in all iterations of a loop.
    fn is_fixed_in(&mut self, value: Value, id: LoopId, fuel: &mut u32) -> bool {
        *fuel = fuel.saturating_sub(1);
        if self.graph.home(value).is_none_or(|home| !self.graph[id].blocks.contains(&home)) {
            return true;
        }
        if !value.is(LLVMPHI) {
            return *fuel > 0
                && value.operands().into_iter().all(|it| self.is_fixed_in(it, id, fuel));
        }
        // The counter of a loop inside takes the same values again.
        let stays =
            |atom| matches!(atom, Atom::Leaf(_)) || matches!(atom, Atom::Counter(it) if it != id);
        value.ty().integer_bits().is_some()
            && self.region.symbols.term(value).value.atoms().all(stays)
    }
}
