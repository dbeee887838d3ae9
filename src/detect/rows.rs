//! Pointers that change from one iteration to the next, as the rows of one array.
//!
//! `a[i][j]` on a `double **` is row `i` of a *table*. Two buffers that a time loop swaps are rows
//! `t % 2` and `(t + 1) % 2` of a *rotation*. The guard makes sure that different rows are apart.
//!
//! Data may pick a row too, as in `sums[nearest][j]`. That takes bounds for the data, and a table that can be
//! read up to those. If lifting finds neither, the last search takes the row for a stray pointer.

use super::polynomial::{Atom, Polynomial};
use super::symbols::{Leaf, Symbols, Term, underlying};
use crate::llvm::{Opcode::*, Value};
use crate::model::Level;
use crate::numbers::gcd;

/// The pointers that a row is one of.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    /// Just this leaf.
    Single(usize),
    Rotation(Vec<usize>),
    /// The block of this many bytes that the call of `malloc` behind a leaf gives, and the region frees.
    Temporary(usize, Polynomial),
    /// Those that are reached from a leaf by one load for each level.
    Table(usize, Vec<Level>),
}

/// One pointer of a family. Its numbers are linear.
#[derive(Clone, PartialEq)]
pub struct Row {
    pub family: Family,
    pub numbers: Vec<Polynomial>,
}

/// A size that each entry of a table has its own copy of, and that the guard finds the same in all.
#[derive(Clone, PartialEq)]
pub struct Uniform {
    /// The table, whose last level leads to the size or to the end of the row.
    pub family: Family,
    /// For a size that is the distance between two pointers: the first one's field, and the bytes
    /// that count as one.
    pub start: Option<(i64, i64)>,
}

impl Family {
    /// Whether the two may be one array of the model, whose rows no guard keeps apart from themselves.
    pub fn may_meet(&self, other: &Family) -> bool {
        let holds = |whole: &Family, part: &Family| match (whole, part) {
            (Family::Rotation(leaves), Family::Single(leaf)) => leaves.contains(leaf),
            _ => false,
        };
        self == other || holds(self, other) || holds(other, self)
    }

    pub fn leaves(&self) -> Vec<usize> {
        match self {
            Family::Single(leaf) | Family::Table(leaf, _) => vec![*leaf],
            Family::Rotation(leaves) => leaves.clone(),
            Family::Temporary(_, bytes) => bytes
                .atoms()
                .filter_map(|atom| if let Atom::Leaf(leaf) = atom { Some(leaf) } else { None })
                .collect(),
        }
    }
}

/// The size of the elements, judging by what is done with the pointer to the end of a row.
fn element_size(value: Value, depth: u32) -> Option<i64> {
    let of_user = |user: Value| match user.opcode()? {
        LLVMPtrToInt | LLVMSub if depth < 2 => element_size(user, depth + 1),
        LLVMAShr | LLVMLShr => Some(1 << user.operand(1).constant().filter(|&shift| shift < 16)?),
        LLVMSDiv | LLVMUDiv => user.operand(1).constant(),
        LLVMICmp => {
            let next = user.operands().into_iter().find(|other| other.is(LLVMGetElementPtr))?;
            let (_, step) = next.offsets(next.owner()?)?;
            Some(step)
        }
        _ => None,
    };
    value.users().into_iter().filter_map(of_user).filter(|&size| size > 0).min()
}

impl Symbols<'_> {
    /// The row that a term's base is.
    pub fn row(&self, base: usize) -> Row {
        let single = || Row { family: Family::Single(base), numbers: Vec::new() };
        self.rows.get(&base).cloned().unwrap_or_else(single)
    }

    /// Whether data picks the row that a pointer leads into.
    pub fn is_picked(&self, term: &Term) -> bool {
        let row = term.base.and_then(|base| self.rows.get(&base));
        row.is_some_and(|row| row.numbers.iter().any(Polynomial::has_data))
    }

    /// Whether an address follows from the counters.
    pub fn is_indexed(&mut self, address: Value) -> bool {
        let term = self.term(address);
        term.value.is_index() && !self.is_picked(&term)
    }

    /// The base that stands for a row. `value` is a pointer to it.
    pub(super) fn row_base(&mut self, row: Row, value: Value) -> usize {
        let known = self.rows.iter().find(|(_, other)| **other == row).map(|(&leaf, _)| leaf);
        known.unwrap_or_else(|| {
            self.leaves.push(Leaf::Row(value));
            self.rows.insert(self.leaves.len() - 1, row);
            self.leaves.len() - 1
        })
    }

    /// The term of a call to `malloc`, if the region is done with the block by its end.
    pub(super) fn temporary(&mut self, call: Value) -> Option<Term> {
        let is_malloc = call.callee()?.name() == "malloc" && self.is_inside(call);
        let frees = |user: &Value| user.callee().is_some_and(|callee| callee.name() == "free");
        let is_freed = call.users().iter().any(frees)
            && call.users().into_iter().all(|user| self.is_inside(user));
        let bytes = (is_malloc && is_freed)
            .then(|| self.signed(call.operand(0)))?
            .filter(|bytes| bytes.value.is_invariant())?;
        let family = Family::Temporary(self.number(Leaf::Row(call)), bytes.value.clone());
        let base = Some(self.row_base(Row { family, numbers: Vec::new() }, call));
        Some(Term { base, ..bytes.derive(&[], 0.into(), true) })
    }

    /// The address of a row, which is data, but the same data each time.
    pub(super) fn row_address(&mut self, base: usize) -> Atom {
        let known = self.row_addresses.iter().find(|(_, other)| **other == base);
        let atom = known.map(|(&atom, _)| atom).unwrap_or_else(|| {
            self.data.push(None);
            Atom::Data(self.data.len() - 1)
        });
        self.row_addresses.insert(atom, base);
        atom
    }

    /// The bytes between the entries that a load runs through.
    fn own_stride(&mut self, load: Value) -> i128 {
        let address = load.operand(0);
        let offset = self.term(address).value;
        let steps = offset.terms().filter(|(atoms, _)| !atoms.is_empty());
        let stride = steps.fold(0, |all, (_, step)| gcd(all, step));
        let pointer = i128::from(self.graph.function.pointer_bits() / 8);
        let holds_only_pointers =
            address.is(LLVMGetElementPtr) && address.stepped_type().is_pointer();
        if stride == 0 || holds_only_pointers { pointer } else { stride }
    }

    /// Whether two pointers are one table, or the same level of one.
    fn is_same_table(&mut self, a: Value, b: Value) -> bool {
        let outer = |it: Value| underlying(self.graph, it.operand(0));
        let are_loaded = [a, b].iter().all(|&it| it.is(LLVMLoad) && self.is_inside(it));
        let outer = are_loaded.then(|| [a, b].map(outer));
        a == b
            || outer.is_some_and(|[one, other]| match [a, b].map(|it| self.is_invariant(it)) {
                [true, true] => self.leaf(a) == self.leaf(b),
                [false, false] => self.is_same_table(one, other),
                _ => false,
            })
    }

    /// The bytes between the entries of a load's table. The load itself may skip some, if another does not.
    fn table_stride(&mut self, load: Value) -> i128 {
        if let Some(&known) = self.table_strides.get(&load) {
            return known;
        }
        let (table, mut stride) = (underlying(self.graph, load.operand(0)), self.own_stride(load));
        self.table_strides.insert(load, stride);
        let pointer = i128::from(self.graph.function.pointer_bits() / 8);
        let loads =
            self.span.instructions(self.graph).filter(|it| stride > pointer && it.is(LLVMLoad));
        for other in Vec::from_iter(loads.filter(|it| it.ty().is_pointer())) {
            if self.is_same_table(table, underlying(self.graph, other.operand(0)))
                && !self.is_invariant(other)
            {
                stride =
                    Some(self.own_stride(other)).filter(|it| stride % it == 0).unwrap_or(stride);
            }
        }
        self.table_strides.insert(load, stride);
        stride
    }

    /// The entry of a table of rows that a load reads, with what its address needs.
    pub fn entry(&mut self, load: Value) -> Option<(Row, Term)> {
        self.is_inside(load).then(|| self.entry_at(load))?
    }

    /// Whether nothing is written between a plain load and the region.
    fn is_fresh(&self, load: Value) -> bool {
        let (graph, entry) = (self.graph, self.span.entry);
        let before = |&block: &usize| {
            let is_entrance = |from: &&usize| block != entry || !self.span.blocks.contains(from);
            let mut entrances = graph.predecessors[block].iter().filter(is_entrance);
            entrances.next().filter(|&&from| from < block && entrances.next().is_none()).copied()
        };
        let blocks =
            std::iter::successors(Some(entry), before).filter(|&it| !self.span.runs_body_of(it));
        let mut backwards = blocks.flat_map(|block| {
            graph.blocks[block].instructions().collect::<Vec<_>>().into_iter().rev()
        });
        backwards.find(|&it| it == load || it.writes_memory()) == Some(load)
            && load.is_simple_access()
    }

    /// The entry that a load just ahead of the region reads, if the region reads others like it. A pointer that
    /// serves to measure its row stays a value of its own.
    fn earlier_entry(&mut self, load: Value) -> Option<(Row, Term)> {
        let is_measured = load.users().into_iter().any(|user| user.is(LLVMPtrToInt));
        let is_row = !self.is_inside(load) && load.ty().is_pointer() && !is_measured;
        let (row, address) =
            (self.optimistic && is_row && self.is_fresh(load)).then(|| self.entry_at(load))??;
        let others = self.pointer_loads[&underlying(self.graph, load.operand(0))].clone();
        let is_alike = |other| self.entry(other).is_some_and(|it| it.0.family == row.family);
        others.into_iter().any(is_alike).then_some(())?;
        self.has_earlier_row = true;
        Some((row, address))
    }

    fn entry_at(&mut self, load: Value) -> Option<(Row, Term)> {
        let table = underlying(self.graph, load.operand(0));
        let candidates = self.pointer_loads.get(&table)?.clone();
        let varying = candidates.into_iter().find(|&other| !self.is_invariant(other))?;
        let (stride, address) = (self.table_stride(varying), self.term(load.operand(0)));
        let field = address.value.coefficient(&[]).rem_euclid(stride);
        let number = (&address.value + -field).divided(stride).filter(Polynomial::is_linear)?;
        let may_pick = self.paths.wager.admits_picked_rows() && !self.is_stray(&address);
        (may_pick || !number.has_data()).then_some(())?;
        let Row { family, mut numbers } = self.row(address.base?);
        let level = Level { stride: stride.try_into().ok()?, field: field as i64 };
        let family = match family {
            Family::Single(root) => Family::Table(root, vec![level]),
            Family::Table(root, levels) => Family::Table(root, [levels, vec![level]].concat()),
            Family::Rotation(_) | Family::Temporary(..) => return None,
        };
        self.has_picked_row |= number.has_data();
        numbers.push(number);
        Some((Row { family, numbers }, address))
    }

    /// The term of a pointer or a size that is loaded from a table of rows, in the region or just ahead of it.
    pub(super) fn loaded_from_table(&mut self, load: Value) -> Option<Term> {
        let (row, address) = self.entry(load).or_else(|| self.earlier_entry(load))?;
        if load.ty().is_pointer() {
            let base = Some(self.row_base(row, load));
            return Some(Term { base, ..address.derive(&[], 0.into(), true) });
        }
        self.bits(load).filter(|&bits| bits >= 32 && !self.is_invariant(load))?;
        let leaf = self.uniform(Uniform { family: row.family, start: None }, load);
        Some(address.derive(&[], Atom::Leaf(leaf).into(), true))
    }

    fn uniform(&mut self, size: Uniform, value: Value) -> usize {
        let is_same = |&(&leaf, other): &(&usize, &Uniform)| {
            *other == size && self.leaves[leaf].value().ty() == value.ty()
        };
        self.uniforms.iter().find(is_same).map(|(&leaf, _)| leaf).unwrap_or_else(|| {
            self.leaves.push(Leaf::Uniform(value));
            self.uniforms.insert(self.leaves.len() - 1, size);
            self.leaves.len() - 1
        })
    }

    /// The polynomial with the distance between two pointers of one entry as a uniform size.
    pub(super) fn with_row_lengths(&mut self, value: Polynomial) -> Polynomial {
        self.row_length_in(&value).unwrap_or(value)
    }

    fn row_length_in(&mut self, value: &Polynomial) -> Option<Polynomial> {
        let addresses =
            value.atoms().filter_map(|atom| Some((atom, *self.row_addresses.get(&atom)?)));
        let mut pair: [(Atom, usize); 2] = addresses.collect::<Vec<_>>().try_into().ok()?;
        pair.sort_by_key(|&(_, base)| self.row(base).family);
        let [(start, first), (end, second)] = pair.map(|(atom, base)| (atom, self.row(base)));
        let (Family::Table(root, levels), Family::Table(other_root, other_levels)) =
            (&first.family, &second.family)
        else {
            return None;
        };
        let ((last, outer), (other_last, other_outer)) =
            (levels.split_last()?, other_levels.split_last()?);
        let is_one_entry = (root, outer, last.stride, &first.numbers)
            == (other_root, other_outer, other_last.stride, &second.numbers);
        if !is_one_entry || value.coefficient(&[start]) + value.coefficient(&[end]) != 0 {
            return None;
        }
        let end_pointer = self.leaves[pair[1].1].value();
        let known = self
            .uniforms
            .values()
            .find(|other| other.family == second.family)
            .and_then(|other| other.start);
        let unit = known.map(|(_, unit)| unit).or(element_size(end_pointer, 0)).unwrap_or(1);
        let size = Uniform { family: second.family.clone(), start: Some((last.field, unit)) };
        let stand_in = self.graph.function.context().integer(64).poison();
        let length = &Polynomial::from(Atom::Leaf(self.uniform(size, stand_in))) * i128::from(unit);
        Some(value.substitute(end, &(&length + &start.into())))
    }
}
