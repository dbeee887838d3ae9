//! The test that all of a span can be modelled.

use super::descriptor;
use super::effects::{ERRNO_FUNCTIONS, Effect, effect};
use super::graph::{BlockId, Graph};
use super::helpers::{self, Summary, Touch, touches};
use super::host::has_excess_precision;
use super::likely::if_contiguous;
use super::structure::{Node, structure, units, with_opaque_loops};
use super::{
    Detector, Fusion, Paths, Reference, Span, Symbols, Term, VERSIONS, Verdict, Wager, refuse,
    underlying,
};
use crate::graphs::reverse_post_order;
use crate::limits::Measure;
use crate::llvm::{Opcode::*, Value};
use crate::report::{GiveUp, Refusal};
use std::collections::{BTreeSet, HashMap};

/// The loop property and function attribute that mark what Lory has already dealt with.
pub const DONE: &str = "lory.done";

pub(super) const NO_UNROLLING: &str = "llvm.loop.unroll.disable";

/// Loop properties that a user's pragma sets.
const PRAGMAS: [&str; 7] = [
    "unroll.",
    "unroll_and_jam.",
    "vectorize.",
    "interleave.",
    "distribute.",
    "pipeline.",
    "isvectorized",
];

/// A span that passed every test that needs no isl.
pub struct Region<'a> {
    pub symbols: Symbols<'a>,
    pub tree: Vec<Node>,
    pub effects: HashMap<Value, Effect>,
    /// What the calls do that stay calls, but for those of the math library.
    pub summaries: HashMap<Value, Summary>,
    /// By the sum. [`Region::contract`] finds them.
    pub fusions: HashMap<Value, Fusion>,
    /// The blocks that end in a speculated exit.
    pub checks: BTreeSet<BlockId>,
    /// Those of them whose exit can keep the original from the rest of the region.
    pub stops: BTreeSet<BlockId>,
    /// The blocks that end in a check on data whose failure aborts or throws. The guard must rule that out.
    pub assertions: BTreeSet<BlockId>,
    /// Whether a run that goes on after a misspeculation may touch cells that the original does
    /// not.
    pub may_stop_early: bool,
    pub subarrays_apart: bool,
    /// Whether another version would differ.
    pub is_ambiguous: bool,
    /// Whether it was refused for a load that its first iterations could vouch for.
    pub wants_lead_in: bool,
}

impl<'a> Region<'a> {
    pub(super) fn check(detector: &Detector<'a>, span: Span) -> Verdict<Region<'a>> {
        let graph = &detector.paths.graph;
        detector.rules.limits.check(Measure::Depth, span.depth(graph))?;
        check_loops(detector.paths, &span, detector.rules.version != VERSIONS[0])?;
        if detector.rules.optimistic && has_versions(detector.paths, &span) {
            return Err(Refusal::IrregularControl.into());
        }
        check_entries(graph, &span)?;
        if detector.paths.is_in_a_funclet[span.entry] {
            return Err(Refusal::IrregularControl.into());
        }
        // A model that mirrors the IR includes the first block's own loads and stores.
        let first = graph.blocks[span.entry];
        if span.skips_entry_body
            && !detector.rules.optimistic
            && span.entry != 0
            && first.phis().next().is_none()
        {
            let whole = Region::check_instructions(
                detector,
                Span { skips_entry_body: false, ..span.clone() },
            );
            if whole.is_ok() {
                return whole;
            }
        }
        Region::check_instructions(detector, span)
    }

    fn check_instructions(detector: &Detector<'a>, span: Span) -> Verdict<Region<'a>> {
        let (graph, rules) = (&detector.paths.graph, detector.rules);
        let (mut effects, mut summaries) = (HashMap::new(), HashMap::new());
        for instruction in span.instructions(graph) {
            let own = effect(instruction, detector.host).or_else(|why| {
                let summary = detector.summary(instruction).ok_or(why)?;
                Ok::<_, GiveUp>(summaries.entry(instruction).or_insert(summary).effect())
            });
            effects.insert(instruction, own?);
        }
        rules.limits.check(Measure::Instructions, effects.len())?;
        if has_excess_precision(graph.function) {
            let rounds = |at: &Value| {
                at.ty().scalar().is_hardware_float()
                    && matches!(effects[at], Effect::Compute(_) | Effect::Math(_))
            };
            if let Some(culprit) = span.instructions(graph).find(rounds) {
                return refuse(Refusal::ExcessPrecision, culprit);
            }
        }
        let writes = span.instructions(graph).flat_map(|instruction| {
            let touches = touches(instruction, effects[&instruction], summaries.get(&instruction));
            touches.into_iter().filter(|it| it.is_written).map(move |it| (instruction, it.pointer))
        });
        let (symbols, tree, is_ambiguous) = analyse(detector, &span, &writes.collect::<Vec<_>>())?;
        let mut region = Region {
            tree,
            summaries,
            assertions: BTreeSet::new(),
            fusions: HashMap::new(),
            symbols,
            effects,
            checks: BTreeSet::new(),
            stops: BTreeSet::new(),
            may_stop_early: false,
            subarrays_apart: rules.optimistic && rules.version.subarrays_apart,
            is_ambiguous,
            wants_lead_in: false,
        };
        let mut units = region.units();
        units.retain(|unit| region.symbols.span.branches(unit));
        let arms: BTreeSet<BlockId> = units.into_iter().flatten().collect();
        for &block in &span.blocks {
            if region.symbols.staying(block).is_none() {
                region.add_check(block)?;
            }
            for instruction in span.body(graph, block) {
                region.check_addresses(
                    instruction,
                    rules.allow_nonaffine,
                    arms.contains(&block),
                )?;
            }
        }
        region.symbols.check_swap()?;
        if !region.checks.is_empty() {
            // Wrong data may also take an arm that the original never does.
            region.may_stop_early = !region.stops.is_empty() || !arms.is_empty();
            let runs_on = !region.resumes();
            span.instructions(graph)
                .filter(|_| runs_on)
                .try_for_each(|instruction| region.check_harmless(instruction))?;
        }
        Ok(region)
    }

    /// Whether it is for the usual case only.
    pub fn guesses(&self) -> bool {
        let Symbols { graph, span, has_guessed, .. } = &self.symbols;
        let has_rare_edge = |&block: &BlockId| Wager::UsualCase.against(graph, block).is_some();
        *has_guessed
            || self.summaries.values().any(|summary| !summary.callees.is_empty())
            || self.symbols.may_guess() && span.blocks.iter().any(has_rare_edge)
    }

    /// Whether a version without its guesses could run where its guard fails. That is not so if the source has a
    /// copy of its own for other strides, as flang makes.
    pub fn leaves_room_for_a_version(&self) -> bool {
        let Symbols { graph, span, paths, .. } = &self.symbols;
        let tests_strides = |&block: &BlockId| {
            let jump = graph.blocks[block].terminator();
            paths.kept[block].len() == 1 && if_contiguous(jump, &paths.sizes).is_some()
        };
        self.guesses()
            && !(graph.function.is_from("flang") && span.blocks.iter().any(tests_strides))
    }

    /// Whether it has parts that the model only summarizes.
    pub fn is_irregular(&self) -> bool {
        let Symbols { span, has_wandering_pointer, .. } = &self.symbols;
        *has_wandering_pointer
            || !(span.opaque.is_empty() && self.assertions.is_empty() && self.summaries.is_empty())
    }

    /// The blocks that run only if data says so.
    pub fn arms(&self) -> BTreeSet<BlockId> {
        self.units().into_iter().flat_map(|unit| unit.into_iter().skip(1)).collect()
    }

    /// The operands of a computation; for a sum that fuses, the two factors and the addend. A call through a
    /// pointer has that last.
    pub fn operands(&self, instruction: Value) -> Vec<Value> {
        let is_indirect = self.summaries.get(&instruction).is_some_and(|it| !it.callees.is_empty());
        match self.fusions.get(&instruction) {
            Some(fusion) => fusion.operands(),
            None if is_indirect => [instruction.operands(), vec![instruction.called()]].concat(),
            None => instruction.operands(),
        }
    }

    /// What an instruction reads or writes; a destination comes first.
    pub fn touches(&self, instruction: Value) -> Vec<Touch> {
        touches(instruction, self.effects[&instruction], self.summaries.get(&instruction))
    }

    /// The pointers through which it does.
    pub fn addresses(&self, instruction: Value) -> Vec<Value> {
        self.touches(instruction).into_iter().map(|touch| touch.pointer).collect()
    }

    pub fn is_write(&self, instruction: Value) -> bool {
        self.touches(instruction).iter().any(|touch| touch.is_written)
    }

    /// Whether any run of one of the `others` may change what any run of a load reads.
    pub fn may_overwrite(&self, others: &[Value], load: Value) -> bool {
        let mut writes = self.symbols.writes.clone();
        // An exchange leaves a table with the same rows.
        let table = underlying(self.symbols.graph, load.operand(0));
        let swap = self.symbols.swap.as_ref().filter(|it| it.table == table);
        writes.retain(|(it, _)| {
            others.contains(it) && swap.is_none_or(|own| !own.writes.contains(it))
        });
        load.may_overlap(load.operand(0), &writes)
    }

    fn check_addresses(
        &mut self,
        instruction: Value,
        allow_nonaffine: bool,
        is_boxed: bool,
    ) -> Verdict<()> {
        if self.effects[&instruction] == Effect::Allocate
            && self.symbols.term(instruction).base.is_none()
        {
            return refuse(Refusal::Call("'malloc'".into()), instruction);
        }
        if self.effects[&instruction] == Effect::Release
            && !self.symbols.is_inside(instruction.operand(0))
        {
            return refuse(Refusal::Call("'free'".into()), instruction);
        }
        let terms: Vec<_> = self
            .addresses(instruction)
            .into_iter()
            .map(|address| self.symbols.term(address))
            .collect();
        if terms.iter().any(|term| term.base.is_none()) {
            return refuse(Refusal::VariantBase, instruction);
        }
        let is_picked = terms.iter().any(|term| self.symbols.is_picked(term));
        self.symbols.has_wandering_pointer |=
            is_picked || terms.iter().any(|term| self.symbols.is_stray(term));
        let is_errno = |term: &Term| {
            let callee = term.base.and_then(|leaf| self.symbols.leaves[leaf].value().callee());
            callee.is_some_and(|callee| {
                ERRNO_FUNCTIONS.iter().any(|(_, name)| *name == callee.name())
            })
        };
        if terms.iter().any(is_errno)
            && self.effects.values().any(|effect| matches!(effect, Effect::Math(_)))
        {
            return refuse(Refusal::Errno, instruction);
        }
        let is_affine = !is_picked && terms.iter().all(|term| term.value.is_index());
        if !is_affine && !allow_nonaffine {
            return refuse(Refusal::NonAffineAccess, instruction);
        }
        let effect = self.effects[&instruction];
        if matches!(effect, Effect::Fill | Effect::Copy) {
            let name = instruction.intrinsic().unwrap_or_default();
            let is_loop = self
                .symbols
                .unsigned(instruction.operand(2))
                .is_some_and(|length| length.value.is_affine())
                && (effect == Effect::Copy || instruction.operand(1).constant().is_some())
                && (name != "memmove" || self.has_direction(&terms[0], &terms[1]));
            if !is_loop || !is_affine || is_boxed {
                if !self.symbols.admits_irregular_parts() {
                    return refuse(Refusal::Call(format!("'{name}'")), instruction);
                }
                let summary = helpers::of_block_operation(instruction);
                self.effects.insert(instruction, summary.effect());
                self.summaries.insert(instruction, summary);
            }
        }
        let is_indirect = self.summaries.get(&instruction).is_some_and(|it| !it.callees.is_empty());
        if is_indirect && !self.symbols.is_invariant(instruction.called()) {
            return refuse(Refusal::Call("a pointer that changes".into()), instruction);
        }
        Ok(())
    }

    /// Whether it is known which end a move must start from, if that matters at all.
    fn has_direction(&self, to: &Term, from: &Term) -> bool {
        let [a, b] =
            [to, from].map(|term| self.symbols.row(term.base.expect("it has a base")).family);
        !a.may_meet(&b) || to.base == from.base && (&to.value - &from.value).constant().is_some()
    }

    /// The blocks of each unit, in the tree's order.
    pub fn units(&self) -> Vec<Vec<BlockId>> {
        units(&self.tree)
    }

    /// The region's instructions that the code after it uses, each with those users.
    pub fn escaping(&self) -> Vec<(Value, Vec<Value>)> {
        let (graph, span) = (self.symbols.graph, &self.symbols.span);
        let after = std::cell::LazyCell::new(|| span.after(graph));
        let is_after = |block| {
            graph.id(block).is_some_and(|block| {
                !span.blocks.contains(&block) && (block == span.exit || after.contains(&block))
            })
        };
        let with_users = |value: Value| {
            let uses_it_after = |user: &Value| match user.is(LLVMPHI) {
                true => user
                    .incoming()
                    .into_iter()
                    .any(|(from, operand)| operand == value && is_after(from)),
                false => user.block().is_some_and(is_after),
            };
            (value, value.users().into_iter().filter(uses_it_after).collect::<Vec<_>>())
        };
        span.instructions(graph).map(with_users).filter(|(_, users)| !users.is_empty()).collect()
    }
}

impl Detector<'_> {
    fn summary(&self, call: Value) -> Option<Summary> {
        let wager = Some(self.paths.wager)
            .filter(|&it| self.rules.optimistic && it != Wager::Speculation)?;
        let guess =
            || (wager == Wager::UsualCase).then(|| self.helpers.of_callback(call, self.host));
        (descriptor::summary(&self.paths.graph, call))
            .or_else(|| self.helpers.of_call(call, self.host, 0))
            .or_else(|| guess().flatten())
    }
}

/// The terms and the tree of a span, and whether another version would differ. Each loop that turns out to
/// be opaque, and each stride that is taken for a constant, changes the terms, so it may take several rounds.
fn analyse<'a>(
    detector: &Detector<'a>,
    span: &Span,
    writes: &[Reference],
) -> Verdict<(Symbols<'a>, Vec<Node>, bool)> {
    let (rules, mut span) = (detector.rules, span.clone());
    let mut pinned: HashMap<Value, i128> = HashMap::new();
    let (mut is_ambiguous, mut has_guessed) = (false, false);
    loop {
        let mut symbols = Symbols::new(detector.paths, span.clone(), rules, writes);
        symbols.pinned = pinned.clone();
        symbols.find_exchange()?;
        span.loops(symbols.graph).for_each(|id| _ = symbols.origin(id));
        let tree = structure(&mut symbols, None);
        let is_new = |(stride, _): &(Value, i128)| rules.optimistic && !pinned.contains_key(stride);
        let in_tests = symbols.strides.iter().map(|&stride| (stride, rules.version.stride));
        let mut more: Vec<_> = in_tests.filter(is_new).collect();
        is_ambiguous |= !more.is_empty();
        if more.is_empty() {
            let tree = tree?;
            let found = with_opaque_loops(symbols.graph, &span, &tree);
            if found.opaque != span.opaque {
                span = found;
                continue;
            }
            if symbols.may_guess() {
                more = [symbols.contiguous_strides(), symbols.multipliers()].concat();
                more.retain(is_new);
            }
            if more.is_empty() {
                symbols.has_guessed |= has_guessed;
                return Ok((symbols, tree, is_ambiguous));
            }
            has_guessed = true;
        }
        pinned.extend(more);
    }
}

/// Makes sure that a guard can be put on every edge into the span, and that none leads into its middle.
fn check_entries(graph: &Graph, span: &Span) -> Verdict<()> {
    let mut entrances =
        graph.predecessors[span.entry].iter().map(|&from| graph.blocks[from].terminator());
    let is_fixed = entrances.any(|jump| jump.is(LLVMIndirectBr) || jump.is(LLVMCallBr));
    let mut inner = span.blocks.iter().filter(|&&block| block != span.entry);
    let has_side_door = inner
        .any(|&block| graph.predecessors[block].iter().any(|from| !span.blocks.contains(from)));
    if is_fixed || has_side_door && !span.after(graph).is_disjoint(&span.blocks) {
        Err(Refusal::IrregularControl.into())
    } else {
        Ok(())
    }
}

/// Whether the span chooses between nests. Each is better off with a guard and shapes of its own.
fn has_versions(paths: &Paths, span: &Span) -> bool {
    let graph = &paths.graph;
    let outermost = span
        .loops(graph)
        .map(|id| graph[id].header)
        .filter(|&header| span.loops_around(graph, header).len() == 1);
    let onward = |block: BlockId| {
        paths.kept[block].iter().copied().filter(|&to| span.blocks.contains(&to)).collect()
    };
    outermost
        .collect::<Vec<_>>()
        .windows(2)
        .any(|pair| !reverse_post_order(pair[0], onward).contains(&pair[1]))
}

fn check_loops(paths: &Paths, span: &Span, takes_fallbacks: bool) -> Verdict<()> {
    let graph = &paths.graph;
    let is_flag = |property: &String| property == NO_UNROLLING && paths.is_never_unrolled;
    for id in span.loops(graph) {
        let is_pragma = |property: &String| {
            let name = property.strip_prefix("llvm.loop.").unwrap_or_default();
            PRAGMAS.iter().any(|pragma| name.starts_with(pragma)) && !is_flag(property)
        };
        let properties = graph.properties(id);
        if !takes_fallbacks && properties.iter().any(|property| property == DONE) {
            return Err(GiveUp::NoGain("it is the fallback of an optimized nest"));
        }
        if properties.iter().any(is_pragma) {
            return Err(GiveUp::Unsupported(
                Refusal::Pragma,
                graph.location(id).in_user_code().position(),
            ));
        }
    }
    Ok(())
}
