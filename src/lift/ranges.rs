//! Bounds on data: the values that a subscript can take though no counter gives it.
//!
//! ```text
//! p = k; for i > k: if (A[i] > A[p]) p = i;      k <= p < n
//! for (j = m - 1; j > 0 && B[j - 1] > x; j--)    0 < j < m
//! if (bin >= 0 && bin < size) H[bin]++;          0 <= bin < size
//! ```
//!
//! While a question is being answered, each datum is a parameter of isl's sets. What is known of it comes from
//! its type, from the values that it is chosen among, from the tests on the way to its use, and for the
//! steps of an opaque loop from the exits that do not depend on data.

use super::Lifter;
use super::functions::simplified;
use crate::detect::{Atom, BlockId, Need, Outcome, Polynomial, Term, consequences, signed_range};
use crate::heuristics::{LARGE_SIZE, SMALL_SIZE};
use crate::isl::{Dim, PwAff, Set};
use crate::limits::{MAX_RANGE_DEPTH, MAX_WEB};
use crate::llvm::{Opcode::*, Value};
use crate::report::GiveUp;
use std::collections::{BTreeSet, HashMap};

/// The parameter for the value that a web takes, before that gets its own name.
const CHOSEN: &str = "data.chosen";
/// An integer of no more bits than this is bounded well enough by its type.
const NARROW_BITS: u32 = 16;

/// What the search for bounds remembers.
#[derive(Default)]
pub struct Ranges {
    /// When each block may run.
    pub reached: HashMap<BlockId, Set>,
    /// The data whose bounds are being sought, outermost first.
    open: Vec<Atom>,
    wants_tight_bounds: bool,
    /// Whether a test of data was passed over, as the guard could not load its other side.
    pub has_lost_test: bool,
    /// Functions that take the place of some data.
    pub stand_ins: HashMap<Atom, PwAff>,
}

/// The values that PHIs, selects and casts choose one from.
struct Web {
    /// Each with a block in which it is chosen, and the tests that have then held.
    choices: Vec<(Value, BlockId, Vec<Outcome>)>,
    /// The modelled loops in whose same iteration the choice was made.
    depth: usize,
    /// The values that pass through all the casts unchanged.
    range: (i128, i128),
}

/// The parameter that stands for a datum.
pub fn name_of(atom: Atom) -> String {
    match atom {
        Atom::Step(id) => format!("data.step{}", id.0),
        Atom::Data(number) => format!("data.{number}"),
        _ => unreachable!("{atom:?} is no datum"),
    }
}

pub fn is_datum(parameter: &str) -> bool {
    parameter.starts_with("data.")
}

impl Lifter<'_, '_> {
    pub(super) fn datum(&self, atom: Atom) -> PwAff {
        PwAff::parameter(&self.space, &name_of(atom))
    }

    /// Whether the data in a polynomial have bounds in a set.
    pub(super) fn has_bounds(&self, value: &Polynomial, set: &Set) -> bool {
        value.atoms().filter(|atom| atom.is_data()).all(|atom| {
            set.apply(&self.datum(atom).to_map()).without_parameters(is_datum).is_bounded()
        })
    }

    /// When a block may run, with what the data in some values may then be. `given` has further outcomes.
    pub(super) fn context(
        &mut self,
        values: &[&Polynomial],
        block: BlockId,
        given: &[Outcome],
    ) -> Result<Set, GiveUp> {
        let data: BTreeSet<Atom> =
            values.iter().flat_map(|it| it.atoms()).filter(|it| it.is_data()).collect();
        let (mut set, at) = (self.reach(block)?, self.loops_around(block));
        for &atom in &data {
            set = set.intersect(&self.known(atom, block, given)?).coalesce();
        }
        let has_unknowns = values.iter().any(|value| value.has_unknowns());
        if !self.style.optimistic || !has_unknowns && (given.is_empty() || data.is_empty()) {
            return Ok(set);
        }
        let span = &self.region.symbols.span;
        let above = |&block: &BlockId| {
            let before = self.entrance(block).unwrap_or(self.graph.dominator[block]);
            Some(before).filter(|before| block != span.entry && span.blocks.contains(before))
        };
        let edges = std::iter::successors(Some(block), above)
            .filter_map(|to| Some((self.entrance(to)?, to)));
        let on_the_way = edges.flat_map(|(from, to)| self.outcomes(from, to));
        for outcome in on_the_way.chain(given.iter().copied()).collect::<Vec<_>>() {
            let is_about_them = |own: &[Atom]| {
                own.iter().any(|it| matches!(it, Atom::Data(_)) || given.contains(&outcome))
                    && own.iter().all(|it| data.contains(it))
            };
            if let Some((condition, needs)) = self.linear_test(outcome, is_about_them) {
                self.require_in(&needs, block)?;
                set = simplified(&set.intersect(&self.set(&condition, &at)?)).unwrap_or(set);
            }
        }
        Ok(set)
    }

    /// The same without the bounds that follow only from a type or a mask. The values may be far from those.
    pub(super) fn tight_context(
        &mut self,
        values: &[&Polynomial],
        block: BlockId,
    ) -> Result<Set, GiveUp> {
        self.ranges.wants_tight_bounds = true;
        let context = self.context(values, block, &[]);
        self.ranges.wants_tight_bounds = false;
        context
    }

    /// What a set says of the counters of the first `depth` loops and one parameter for data.
    fn seen_later(&self, set: &Set, depth: usize, kept: &str) -> Set {
        let set = set.without_parameters(|name| is_datum(name) && name != kept);
        set.eliminate(Dim::Out, depth, self.space.dim(Dim::Out) - depth).coalesce()
    }

    fn common_depth(&self, one: BlockId, other: BlockId) -> usize {
        let loops = self.loops_around(one).into_iter().zip(self.loops_around(other));
        loops.take_while(|(one, other)| one == other).count()
    }

    /// What a datum may be when a block uses it.
    fn known(&mut self, atom: Atom, user: BlockId, given: &[Outcome]) -> Result<Set, GiveUp> {
        let number = match atom {
            Atom::Step(id)
                if self.unit_of_block(self.graph[id].header) != self.unit_of_block(user) =>
            {
                let header = self.graph[id].header;
                let steps = self.reach(header)?;
                return Ok(self.seen_later(
                    &steps,
                    self.common_depth(header, user),
                    &name_of(atom),
                ));
            }
            Atom::Data(number) => number,
            _ => return Ok(self.space.clone()),
        };
        let (symbols, mut set) = (&self.region.symbols, self.space.clone());
        let source = symbols.data_sources.get(&atom).copied().filter(|it| symbols.is_inside(it.0));
        let is_remainder = source.is_some_and(|(it, _)| it.is(LLVMURem) || it.is(LLVMSRem));
        let bounds = symbols.data[number]
            .clone()
            .filter(|_| is_remainder || !self.ranges.wants_tight_bounds);
        if let Some((low, high)) = &bounds {
            set = self.datum(atom).within(&self.function(low, &[])?, &self.function(high, &[])?);
        }
        if let Some((source, _)) = source.filter(|_| is_remainder && bounds.is_some()) {
            set = set.intersect(&self.of_remainder(source, atom, user)?);
        }
        let is_open = self.ranges.open.len() >= MAX_RANGE_DEPTH || self.ranges.open.contains(&atom);
        let Some((source, bits)) =
            source.filter(|_| self.style.optimistic && bounds.is_none() && !is_open)
        else {
            return Ok(set);
        };
        self.ranges.open.push(atom);
        let values = match source.opcode() {
            Some(LLVMCall) if bits == self.width(source) => self.of_clamp(source, given),
            _ => self.of_web(source, bits, given),
        };
        self.ranges.open.pop();
        let depth = self.common_depth(self.block_of(source), user);
        let chosen = self.seen_later(&values?, depth, CHOSEN);
        let named =
            chosen.intersect(&PwAff::parameter(&self.space, CHOSEN).eq_set(&self.datum(atom)));
        Ok(named.without_parameters(|name| name == CHOSEN))
    }

    /// What the dividend says of a remainder: if it is not negative, the remainder lies between zero and it.
    fn of_remainder(&mut self, source: Value, atom: Atom, user: BlockId) -> Result<Set, GiveUp> {
        let (block, (low, high)) = (self.block_of(source), signed_range(self.width(source)));
        // A hash is meant to wrap around.
        let is_plain = |it: &Term| {
            let is_small = |(atoms, factor): (&[Atom], i128)| {
                atoms.len() < 2
                    && factor.abs() <= if atoms.is_empty() { LARGE_SIZE } else { SMALL_SIZE.into() }
            };
            it.value.is_affine() && (it.exact || it.value.terms().all(is_small))
        };
        let at = self.loops_around(block);
        let dividend = (self.style.optimistic && self.loops_around(user).starts_with(&at))
            .then(|| self.linear_term(source.operand(0)).filter(is_plain))
            .flatten()
            .and_then(|it| if it.exact { Some(it) } else { it.confined(low, high) });
        let Some(dividend) = dividend else { return Ok(self.space.clone()) };
        self.require_in(&dividend, block)?;
        let (value, zero) = (self.function(&dividend.value, &at)?, PwAff::constant(&self.space, 0));
        Ok(value.lt_set(&zero).union(&self.datum(atom).within(&zero, &value)))
    }

    /// The term of an integer, if it is linear and needs no load that the guard cannot make.
    fn linear_term(&mut self, value: Value) -> Option<Term> {
        self.region.symbols.bits(value)?;
        Some(self.region.symbols.term(value))
            .filter(|it| it.value.is_linear() && self.can_be_known(it))
    }

    /// The values of `min(a, b)` or `max(a, b)`.
    fn of_clamp(&mut self, call: Value, given: &[Outcome]) -> Result<Set, GiveUp> {
        let (name, block) = (call.intrinsic().unwrap_or_default(), self.block_of(call));
        if !["smin", "smax", "umin"].contains(&&name[..]) {
            return Ok(self.space.clone());
        }
        let largest = signed_range(self.width(call)).1;
        let symbols = &mut self.region.symbols;
        let side = |it: Value| match &name[..] {
            "umin" => symbols.term(it).confined(0, largest),
            _ => symbols.signed(it),
        };
        let sides: Vec<Term> = call.operands().into_iter().filter_map(side).collect();
        let sides: Vec<Term> =
            sides.into_iter().filter(|it| it.value.is_linear() && self.can_be_known(it)).collect();
        let mut set =
            self.context(&sides.iter().map(|it| &it.value).collect::<Vec<_>>(), block, given)?;
        let (chosen, mut one_of) = (PwAff::parameter(&self.space, CHOSEN), self.space.nothing());
        for side in &sides {
            self.require_in(side, block)?;
            let value = self.function(&side.value, &self.loops_around(block))?;
            set = set.intersect(&if name == "smax" {
                value.le_set(&chosen)
            } else {
                chosen.le_set(&value)
            });
            one_of = one_of.union(&chosen.eq_set(&value));
        }
        Ok(match sides.len() {
            2 => set.intersect(&one_of),
            1 if name == "umin" => set.intersect(&PwAff::constant(&self.space, 0).le_set(&chosen)),
            _ => set,
        })
    }

    fn width(&self, value: Value) -> u32 {
        self.region.symbols.bits(value).unwrap_or(64)
    }

    fn web(&mut self, root: Value, bits: u32, given: &[Outcome]) -> Option<Web> {
        let home = self.block_of(root);
        let depth = self.loops_around(home).len();
        let mut web = Web { choices: Vec::new(), depth, range: signed_range(bits) };
        let (mut waiting, mut seen) = (vec![(root, home, given.to_vec())], vec![]);
        let mut is_first = true;
        while let Some((value, user, tests)) = waiting.pop() {
            let value = self.region.symbols.resolve(value);
            let symbols = &mut self.region.symbols;
            let is_choice = matches!(
                value.opcode(),
                Some(LLVMPHI | LLVMSelect | LLVMSExt | LLVMZExt | LLVMTrunc)
            );
            symbols.bits(value)?;
            let term = symbols.term(value).value;
            let is_own = term.as_atom().is_some_and(|it| matches!(it, Atom::Data(_)));
            let is_narrow = || value.operand(0).ty().integer_bits() <= Some(NARROW_BITS);
            let is_extension = value.is(LLVMSExt) || value.is(LLVMZExt);
            if !is_choice || !is_own || !symbols.is_inside(value) || is_extension && is_narrow() {
                (value != root || bits < self.width(root))
                    .then(|| web.choices.push((value, user, tests)))?;
                continue;
            }
            // What the user knows holds for the root as it is now, and not for what comes round a loop.
            let is_current = std::mem::take(&mut is_first) && !value.is(LLVMPHI);
            if seen.contains(&value) {
                continue;
            }
            seen.extend((!is_current).then_some(value));
            (seen.len() <= MAX_WEB).then_some(())?;
            let block = self.block_of(value);
            let (low, high) = signed_range(self.width(value));
            let low = if value.is(LLVMZExt) { 0 } else { low };
            web.range = (web.range.0.max(low), web.range.1.min(high));
            web.depth = web.depth.min(self.common_depth(block, home));
            let tests = if is_current { tests } else { Vec::new() };
            if value.is(LLVMSelect) {
                let arm = |at| {
                    (
                        value.operand(at),
                        block,
                        [tests.clone(), consequences(value.operand(0), at == 1)].concat(),
                    )
                };
                waiting.extend([1, 2].map(arm));
            } else if !value.is(LLVMPHI) {
                waiting.push((value.operand(0), block, tests));
            } else {
                let symbols = &self.region.symbols;
                (block != symbols.span.entry).then_some(())?;
                if symbols
                    .loop_of_phi(value)
                    .is_some_and(|id| symbols.span.has_loop(self.graph, id))
                {
                    web.depth = web.depth.min(self.loops_around(block).len() - 1);
                }
                let incoming = symbols.incoming(value).into_iter();
                waiting.extend(incoming.map(|(from, it)| (it, from, self.outcomes(from, block))));
            }
        }
        Some(web)
    }

    /// The values that a PHI, a select or a cast passes on, cut to so many bits.
    fn of_web(&mut self, root: Value, bits: u32, given: &[Outcome]) -> Result<Set, GiveUp> {
        let Some(Web { choices, depth, range }) = self.web(root, bits, given) else {
            return Ok(self.space.clone());
        };
        let (chosen, mut all) = (PwAff::parameter(&self.space, CHOSEN), self.space.nothing());
        for (value, block, tests) in choices {
            let Some(term) = self.linear_term(value) else { return Ok(self.space.clone()) };
            let (low, high) = signed_range(self.width(value));
            let need =
                Need { value: term.value.clone(), low: range.0.max(low), high: range.1.min(high) };
            let set = self.context(&[&term.value], block, &tests)?;
            let is_cast = !term.exact || (need.low, need.high) != (low, high);
            let fits = term.value.constant().map(|it| (need.low..=need.high).contains(&it));
            let value = self.function(&term.value, &self.loops_around(block))?;
            let can_fit = || {
                let [low, high] = [need.low, need.high].map(|it| PwAff::constant(&self.space, it));
                let unfit = set.subtract(&value.within(&low, &high));
                let [all, unfit] =
                    [&set, &unfit].map(|it| it.without_parameters(is_datum).params());
                self.has_bounds(&term.value, &set) && !all.is_subset(&unfit)
            };
            if is_cast && !fits.unwrap_or_else(can_fit) {
                return Ok(self.space.clone());
            }
            self.require_in(&term, block)?;
            if is_cast && fits.is_none() {
                self.assume_of_data(super::assumptions::NO_WRAP, &need, block, &set)?;
            }
            let depth = depth.min(self.common_depth(block, self.block_of(root)));
            all =
                all.union(&self.seen_later(&set.intersect(&chosen.eq_set(&value)), depth, CHOSEN));
        }
        Ok(simplified(&all).unwrap_or_else(|_| all.hull()))
    }
}
