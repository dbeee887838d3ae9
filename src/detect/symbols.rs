//! Integers and pointers of a region as polynomials in its counters and its invariant values.
//!
//! A value of `w` bits is *congruent* to its polynomial modulo `2^w`, so sums, products and
//! truncations need no care. Only an operation that reads the bits as a number (an extension, a
//! comparison, a division) needs the polynomial to be in range, and records that as a [`Need`].

use super::descriptor::Exchange;
use super::graph::{BlockId, Graph};
use super::polynomial::{Atom, Condition, Polynomial};
use super::reloads::EarlierLoads;
use super::rows::{Row, Uniform};
use super::swaps::Swap;
use super::{Paths, Rules, Span, Wager};
use crate::limits::{MAX_CHAIN, MAX_WRAPPED_CHOICES};
use crate::llvm::{Opcode::*, Type, Value};
use crate::model::LoopId;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// `value` must lie in `low..=high` wherever the term that carries this is used.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Need {
    pub value: Polynomial,
    pub low: i128,
    pub high: i128,
}

/// What is known of an integer or a pointer.
#[derive(Clone, Default)]
pub struct Term {
    /// For a pointer, the leaf that `value` is the offset from; `None` if there is no such leaf.
    pub base: Option<usize>,
    pub value: Polynomial,
    /// Whether `value` is the signed value itself, and not only congruent to it.
    pub exact: bool,
    pub needs: BTreeSet<Need>,
}

/// What an [`Atom::Form`] stands for. Its polynomials are affine.
#[derive(Clone, PartialEq)]
pub enum Form {
    /// The quotient by a positive constant, rounded down.
    Floor(Polynomial, i128),
    Select(Condition, Polynomial, Polynomial),
    /// A PHI of this block: the value that belongs to the predecessor.
    Choice(BlockId, Vec<(BlockId, Polynomial)>),
}

/// A value that is fixed while the region runs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Leaf {
    /// Defined before the region.
    Outside(Value),
    /// Computed in the region from other such values.
    Inside(Value),
    /// What this PHI of the region's first block starts from.
    Start(Value),
    /// A [`Uniform`] size, of this value's type.
    Uniform(Value),
    /// A quotient that the guard works out, of this value's type.
    Count(Value),
    /// Stands for a [`Row`] as the base of a term. It is not fixed, and is in no polynomial.
    Row(Value),
}

impl Leaf {
    pub fn value(self) -> Value {
        let (Leaf::Outside(value)
        | Leaf::Inside(value)
        | Leaf::Start(value)
        | Leaf::Uniform(value)
        | Leaf::Count(value)
        | Leaf::Row(value)) = self;
        value
    }
}

/// An instruction, and a pointer through which it touches memory.
pub type Reference = (Value, Value);

/// What invariant loads have in common if one can stand for all.
#[derive(PartialEq, Eq, Hash)]
struct Cell {
    base: Option<usize>,
    offset: Polynomial,
    needs: BTreeSet<Need>,
    pointer: Option<Value>,
    ty: Type,
}

/// The terms of one region, computed on demand.
pub struct Symbols<'a> {
    pub paths: &'a Paths,
    pub graph: &'a Graph,
    pub span: Span,
    pub leaves: Vec<Leaf>,
    pub forms: Vec<Form>,
    /// For each [`Atom::Data`], invariant bounds if any are known.
    pub data: Vec<Option<(Polynomial, Polynomial)>>,
    /// Those data that are integers of the source, cut to so many bits.
    pub data_sources: BTreeMap<Atom, (Value, u32)>,
    /// For each base leaf, the row sizes in bytes that its address computations mention.
    pub row_sizes: HashMap<usize, BTreeSet<i128>>,
    /// By leaf.
    pub uniforms: BTreeMap<usize, Uniform>,
    /// By leaf, the dividend and the divisor.
    pub counts: BTreeMap<usize, [Polynomial; 2]>,
    pub rows: BTreeMap<usize, Row>,
    /// The data that are the addresses of rows, with their leaves.
    pub(super) row_addresses: BTreeMap<Atom, usize>,
    /// The region's loads of pointers from what it stores to at most for a [`Swap`], by the pointer that they use.
    pub(super) pointer_loads: HashMap<Value, Vec<Value>>,
    /// For some of those loads, the bytes between the entries of their table.
    pub(super) table_strides: HashMap<Value, i128>,
    /// The data that are a polynomial divided by a constant, rounded down.
    pub(super) quotients: BTreeMap<Atom, (Polynomial, i128)>,
    /// Those that are an affine function divided by a size.
    pub(super) shares: BTreeMap<Atom, (Polynomial, Polynomial)>,
    pub(super) earlier: EarlierLoads,
    pub(super) terms: HashMap<Value, Term>,
    pub(super) origins: HashMap<LoopId, Polynomial>,
    /// How far the counter of each of those loops lies below the source's.
    pub(super) shifts: HashMap<LoopId, i128>,
    /// The invariant values that the guard requires to be these constants.
    pub pinned: HashMap<Value, i128>,
    /// The values that keep a branch from being affine, as they multiply a counter.
    pub(super) strides: Vec<Value>,
    pub(super) depth: u32,
    pub(super) optimistic: bool,
    /// Whether a term rests on a guess at the usual case.
    pub(super) has_guessed: bool,
    /// Whether data picks a row of a table, or rows are exchanged.
    pub has_picked_row: bool,
    /// Whether a row's pointer is loaded ahead of the region.
    pub has_earlier_row: bool,
    /// Whether data moves a pointer.
    pub(super) has_wandering_pointer: bool,
    pub exchange: Option<Exchange>,
    pub swap: Option<Swap>,
    leaf_numbers: HashMap<Leaf, usize>,
    loads: HashMap<Cell, usize>,
    invariants: HashMap<Value, bool>,
    /// The pointers that the region stores through; `None` if no load may be hoisted.
    stored: Option<HashSet<Value>>,
    pub writes: Vec<Reference>,
}

impl<'a> Symbols<'a> {
    pub fn new(paths: &'a Paths, span: Span, rules: Rules, writes: &[Reference]) -> Symbols<'a> {
        let graph = &paths.graph;

        let stored: Option<HashSet<Value>> = rules
            .hoist_loads
            .then(|| writes.iter().map(|&(_, to)| underlying(graph, to)).collect());
        let mut pointer_loads: HashMap<Value, Vec<Value>> = HashMap::new();
        let mut swap: Option<Swap> = None;
        for load in
            span.instructions(graph).filter(|load| load.is(LLVMLoad) && load.ty().is_pointer())
        {
            let table = underlying(graph, load.operand(0));
            let is_fixed = stored.as_ref().is_some_and(|stored| !stored.contains(&table));
            if !is_fixed && swap.is_none() && stored.is_some() && paths.wager.admits_picked_rows() {
                swap = Swap::find(graph, &span, table, writes);
            }
            if is_fixed || swap.as_ref().is_some_and(|it| it.table == table) {
                pointer_loads.entry(table).or_default().push(load);
            }
        }
        Symbols {
            paths,
            graph,
            earlier: EarlierLoads::of(graph, &span),
            span,
            leaves: Vec::new(),
            forms: Vec::new(),
            data: Vec::new(),
            data_sources: BTreeMap::new(),
            row_sizes: HashMap::new(),
            uniforms: BTreeMap::new(),
            counts: BTreeMap::new(),
            rows: BTreeMap::new(),
            row_addresses: BTreeMap::new(),
            pointer_loads,
            table_strides: HashMap::new(),
            quotients: BTreeMap::new(),
            shares: BTreeMap::new(),
            terms: HashMap::new(),
            origins: HashMap::new(),
            shifts: HashMap::new(),
            depth: 0,
            optimistic: rules.optimistic,
            has_guessed: false,
            has_picked_row: false,
            has_earlier_row: false,
            has_wandering_pointer: false,
            exchange: None,
            swap,
            pinned: HashMap::new(),
            strides: Vec::new(),
            leaf_numbers: HashMap::new(),
            loads: HashMap::new(),
            invariants: HashMap::new(),
            stored,
            writes: writes.to_vec(),
        }
    }

    /// The term that `guess` gives, where the paths are for the usual case.
    pub(super) fn guessing(
        &mut self,
        guess: impl FnOnce(&mut Self) -> Option<Term>,
    ) -> Option<Term> {
        let term = self.may_guess().then(|| guess(self)).flatten();
        self.has_guessed |= term.is_some();
        term
    }

    pub(super) fn may_guess(&self) -> bool {
        self.paths.wager == Wager::UsualCase
    }

    /// Whether the region may have opaque loops, checks on data and calls that touch memory. A model that
    /// mirrors the IR has none, and after a misspeculation they could do anything.
    pub(super) fn admits_irregular_parts(&self) -> bool {
        self.optimistic && self.paths.wager != Wager::Speculation
    }

    /// Whether the region stores through a pointer, where loads may be hoisted at all.
    pub fn is_stored_to(&self, object: Value) -> bool {
        self.stored.as_ref().is_some_and(|stored| stored.contains(&object))
    }

    /// Whether the region computes `value`.
    pub fn is_inside(&self, value: Value) -> bool {
        self.graph.home(value).is_some_and(|block| self.span.runs_body_of(block))
    }

    /// A PHI's operands along the edges that the region keeps.
    pub fn incoming(&self, phi: Value) -> Vec<(BlockId, Value)> {
        let to = self.graph.home(phi).expect("a PHI of a reachable block");
        let mut incoming: Vec<(BlockId, Value)> = (phi.incoming().into_iter())
            .filter_map(|(from, value)| Some((self.graph.id(from)?, value)))
            .filter(|(from, _)| {
                self.span.blocks.contains(from) && self.paths.kept[*from].contains(&to)
            })
            .collect();
        incoming.sort_by_key(|&(from, _)| from);
        incoming.dedup();
        incoming
    }

    /// The one value that a PHI's operands in the region agree on.
    pub fn only_incoming(&self, phi: Value) -> Option<Value> {
        let incoming = self.incoming(phi);
        Some(incoming.first()?.1).filter(|&first| incoming.iter().all(|&(_, value)| value == first))
    }

    /// Looks through PHIs and selects that have nothing to choose.
    pub fn resolve(&self, value: Value) -> Value {
        let chosen = |&value: &Value| match value.opcode()? {
            LLVMPHI if self.is_inside(value) && self.loop_of_phi(value).is_none() => {
                self.only_incoming(value)
            }
            LLVMSelect if let Some(holds) = self.paths.outcome(value.operand(0)) => {
                self.is_inside(value).then(|| value.operand(if holds { 1 } else { 2 }))
            }
            _ => None,
        };
        std::iter::successors(Some(value), chosen).last().unwrap_or(value)
    }

    /// The loop whose header holds `phi`.
    pub fn loop_of_phi(&self, phi: Value) -> Option<LoopId> {
        self.graph.headed_by(self.graph.home(phi)?)
    }

    /// What a PHI of the region's first block is on entry.
    pub fn entry_leaf(&self, phi: Value) -> Leaf {
        let header = self.graph.home(phi);
        let mut starts = (phi.incoming().into_iter())
            .filter(|&(from, _)| self.graph.id(from).is_some_and(|from| Some(from) < header))
            .map(|(_, value)| value);
        let first = starts.next().expect("a loop is entered from somewhere");
        if starts.all(|other| other == first) { Leaf::Outside(first) } else { Leaf::Start(phi) }
    }

    /// Whether `value` is the same throughout the region, given the guard.
    pub fn is_invariant(&mut self, value: Value) -> bool {
        let value = self.resolve(value);
        if !self.is_inside(value) {
            return true;
        }
        if let Some(&known) = self.invariants.get(&value) {
            return known;
        }
        let may_be = match value.opcode() {
            Some(LLVMPHI | LLVMAlloca) => false,
            Some(LLVMLoad) => {
                let source = underlying(self.graph, value.operand(0));
                value.is_simple_access()
                    && self.stored.as_ref().is_some_and(|stored| {
                        !stored.contains(&source) || self.optimistic && self.is_spared(value)
                    })
            }
            // The guard must not call a pointer that it has yet to test.
            Some(LLVMCall) if value.callee().is_none() => false,
            _ => !value.touches_memory() && value.always_continues(),
        };
        self.depth += 1;
        let is = may_be
            && self.depth < MAX_CHAIN
            && value.operands().into_iter().all(|operand| self.is_invariant(operand));
        self.depth -= 1;
        self.invariants.insert(value, is);
        is
    }

    /// Whether a load is of a field, and the region stores only to other fields of that object.
    fn is_spared(&self, load: Value) -> bool {
        let bytes = |ty: Type| self.graph.function.store_size(ty) as i64;
        let Some((object, start)) = field_of(self.graph, load.operand(0)) else { return false };
        let root = underlying(self.graph, object);
        let misses = |&(write, to): &Reference| {
            underlying(self.graph, to) != root
                || write.is(LLVMStore)
                    && field_of(self.graph, to).is_some_and(|(other, at)| {
                        let is_before = at + bytes(write.operand(0).ty()) <= start;
                        other == object && (is_before || start + bytes(load.ty()) <= at)
                    })
        };
        object == root && self.writes.iter().all(misses)
    }

    /// Whether a load's cell can be read whatever the region does.
    pub fn is_always_readable(&self, load: Value) -> bool {
        !self.is_inside(underlying(self.graph, load.operand(0))) && load.reads_a_known_object()
    }

    pub fn number(&mut self, leaf: Leaf) -> usize {
        *self.leaf_numbers.entry(leaf).or_insert_with(|| {
            self.leaves.push(leaf);
            self.leaves.len() - 1
        })
    }

    /// The leaf for an invariant value. Loads of one address and type share a leaf.
    pub fn leaf(&mut self, value: Value) -> usize {
        let value = self.resolve(value);
        if !self.is_inside(value) {
            return self.number(Leaf::Outside(value));
        }
        if !value.is(LLVMLoad) {
            return self.number(Leaf::Inside(value));
        }
        let address = self.term(value.operand(0));
        // The guard repeats the first of these loads where only another runs. Narrow arithmetic could
        // overflow in that one alone.
        let is_wide = |atom: Atom| matches!(atom, Atom::Leaf(leaf) if self.bits(self.leaves[leaf].value()) == self.bits(value.operand(0)));
        let is_plain = address.value.atoms().all(is_wide);
        let pointer = (!is_plain).then(|| self.resolve(value.operand(0)));
        let key = Cell {
            base: address.base,
            offset: address.value,
            needs: address.needs,
            pointer,
            ty: value.ty(),
        };
        if let Some(&shared) = self.loads.get(&key) {
            return shared;
        }
        let leaf = self.number(Leaf::Inside(value));
        self.loads.insert(key, leaf);
        leaf
    }

    pub(super) fn leaf_term(&self, leaf: usize) -> Term {
        if self.leaves[leaf].value().ty().is_pointer() {
            Term { base: Some(leaf), exact: true, ..Term::default() }
        } else if let Some(&constant) = self.pinned.get(&self.leaves[leaf].value()) {
            let need =
                Need { value: &Polynomial::from(Atom::Leaf(leaf)) + -constant, low: 0, high: 0 };
            Term { needs: [need].into(), ..Term::constant(constant) }
        } else {
            Term { value: Atom::Leaf(leaf).into(), exact: true, ..Term::default() }
        }
    }

    pub fn form(&mut self, form: Form) -> Polynomial {
        let known = self.forms.iter().position(|other| *other == form);
        Atom::Form(known.unwrap_or_else(|| {
            self.forms.push(form);
            self.forms.len() - 1
        }))
        .into()
    }

    /// A polynomial that is congruent to this one modulo `2^bits`, with the smallest coefficients in the arms of its
    /// choices too. LLVM writes `i - 2` as `i + 4294967294` where only 32 bits of it are used.
    pub(super) fn wrapped(&mut self, value: &Polynomial, bits: u32) -> Polynomial {
        self.wrapped_down_to(MAX_WRAPPED_CHOICES, value, bits)
    }

    fn wrapped_down_to(&mut self, depth: u32, value: &Polynomial, bits: u32) -> Polynomial {
        let mut value = value.wrapped(bits);
        for (atoms, scale) in value.clone().terms().filter(|_| depth > 0) {
            let &[atom @ Atom::Form(number)] = atoms else { continue };
            let Some(used) = bits.checked_sub(scale.trailing_zeros()).filter(|&it| it >= 32) else {
                continue;
            };
            let form = self.forms[number].clone();
            let mut arm = |it: &Polynomial| self.wrapped_down_to(depth - 1, it, used);
            let form = match form {
                Form::Floor(..) => continue,
                Form::Select(test, a, b) => Form::Select(test, arm(&a), arm(&b)),
                Form::Choice(block, arms) => {
                    Form::Choice(block, arms.iter().map(|(from, it)| (*from, arm(it))).collect())
                }
            };
            value = &value + &(&(&self.form(form) - &atom.into()) * scale);
        }
        value
    }

    pub(super) fn unknown(&mut self, bounds: Option<(Polynomial, Polynomial)>) -> Term {
        self.data.push(bounds);
        Term { value: Atom::Data(self.data.len() - 1).into(), exact: true, ..Term::default() }
    }

    /// The atoms of a polynomial and of the forms in it.
    pub fn atoms_within(&self, polynomial: &Polynomial) -> BTreeSet<Atom> {
        let mut found = BTreeSet::new();
        let mut waiting: Vec<Atom> = polynomial.atoms().collect();
        while let Some(atom) = waiting.pop() {
            let parts = match atom {
                _ if !found.insert(atom) => continue,
                Atom::Form(form) => match &self.forms[form] {
                    Form::Floor(value, _) => vec![value],
                    Form::Select(condition, a, b) => [condition.polynomials(), vec![a, b]].concat(),
                    Form::Choice(_, arms) => arms.iter().map(|(_, value)| value).collect(),
                },
                Atom::Data(data) => {
                    let bounds = self.data[data].iter().flat_map(|(low, high)| [low, high]);
                    let row = self
                        .row_addresses
                        .get(&atom)
                        .into_iter()
                        .flat_map(|base| &self.rows[base].numbers);
                    bounds
                        .chain(row)
                        .chain(self.quotients.get(&atom).map(|(dividend, _)| dividend))
                        .collect()
                }
                _ => continue,
            };
            waiting.extend(parts.into_iter().flat_map(Polynomial::atoms));
        }
        found
    }

    /// Every atom that a term or its needs mention, its base included.
    pub fn atoms_of(&self, term: &Term) -> BTreeSet<Atom> {
        let row = term.base.map(|base| self.row(base));
        let polynomials = term.needs.iter().map(|need| &need.value).chain([&term.value]);
        polynomials
            .chain(row.iter().flat_map(|row| &row.numbers))
            .flat_map(|value| self.atoms_within(value))
            .chain(row.iter().flat_map(|row| row.family.leaves()).map(Atom::Leaf))
            .collect()
    }

    /// The width of an integer or pointer that terms can describe.
    pub fn bits(&self, value: Value) -> Option<u32> {
        let ty = value.ty();
        if ty.is_pointer() { Some(self.graph.function.pointer_bits()) } else { ty.integer_bits() }
            .filter(|&bits| bits <= 64)
    }

    /// The term of an integer or a pointer.
    pub fn term(&mut self, value: Value) -> Term {
        let value = self.resolve(value);
        if let Some(known) = self.terms.get(&value) {
            return known.clone();
        }
        self.depth += 1;
        let found = if self.depth < MAX_CHAIN { self.evaluate(value) } else { None };
        self.depth -= 1;
        let reduce = |term: Term| match self.bits(value) {
            Some(bits) if !term.exact => Term { value: self.wrapped(&term.value, bits), ..term },
            _ => term,
        };
        let term = match found
            .map(reduce)
            .filter(|term| term.value.is_tractable() && term.needs.len() <= 32)
        {
            Some(term) => term,
            None if self.bits(value).is_some() && self.is_invariant(value) => {
                let leaf = self.leaf(value);
                self.leaf_term(leaf)
            }
            None if let Some(term) = self.wandering_pointer(value) => term,
            None if let Some(term) = self.stray_pointer(value) => term,
            None => {
                let term = self.data_term(value);
                self.data_sources
                    .extend(term.value.as_atom().zip(self.bits(value).map(|it| (value, it))));
                term
            }
        };
        self.terms.insert(value, term.clone());
        term
    }
}

/// An address as a pointer and a small constant offset from it, unless it has an index.
pub fn field_of(graph: &Graph, address: Value) -> Option<(Value, i64)> {
    if !address.is(LLVMGetElementPtr) {
        return Some((address, 0));
    }
    let (indices, offset) = address.offsets(graph.function)?;
    let is_plain = indices.is_empty() && i32::try_from(offset).is_ok();
    is_plain
        .then(|| address.operand(0))
        .filter(|it| !it.is(LLVMGetElementPtr))
        .map(|it| (it, offset))
}

/// The pointer that `address` is an offset from, judging by the instructions alone.
pub fn underlying(graph: &Graph, mut address: Value) -> Value {
    for _ in 0..MAX_CHAIN {
        address = match address.opcode() {
            Some(LLVMGetElementPtr | LLVMBitCast) => address.operand(0),
            Some(LLVMPHI) => match address
                .incoming()
                .into_iter()
                // An empty vector's pointer is a constant, which all such vectors share.
                .min_by_key(|&(from, it)| {
                    (
                        it.is_null() || it.is(LLVMIntToPtr) && it.is_constant(),
                        graph.id(from).unwrap_or(usize::MAX),
                    )
                }) {
                Some((_, first)) => first,
                None => break,
            },
            _ => break,
        };
    }
    address
}
