//! Finds the size of the object behind a pointer: from its allocation, or from the language's own header.

use super::Lifter;
use crate::detect::{BlockId, DESCRIPTOR, Family, Leaf, split};
use crate::graphs::reverse_post_order;
use crate::llvm::{Function, Opcode::*, Value};
use crate::model::{Extent, Header, InputId, Level, Origin, PAGE};
use std::collections::BTreeSet;

/// Parts of the names that type-based alias analysis gives the vectors of libstdc++ and libc++.
const VECTORS: [&str; 2] = ["17_Vector_impl_dataE", "_ZTSNSt3__16vectorI"];
const RUST: &str = "rustc version";

/// The header that a load takes a pointer from, if its type says so. LLVM drops the type of a load that it
/// moves, so another load from that address will do.
fn header_of(load: Value) -> Option<Header> {
    let address = load.is(LLVMLoad).then(|| load.operand(0))?;
    let is_alike = |other: &Value| {
        other.is(LLVMLoad) && other.ty() == load.ty() && other.owner() == load.owner()
    };
    address.users().into_iter().filter(is_alike).find_map(header_by_type)
}

fn header_by_type(load: Value) -> Option<Header> {
    let (ty, offset) = load.accessed_field()?;
    let is_vector = VECTORS.iter().any(|name| ty.contains(name)) && !ty.contains("vectorIb");
    if is_vector && offset == 0 {
        return Some(Header::Vector);
    }
    (ty == DESCRIPTOR && load.owner()?.pointer_bits() == 64).then_some(Header::Descriptor)
}

fn is_checked_length(call: Value, length: Value) -> bool {
    (call.is(LLVMCall) || call.is(LLVMInvoke))
        && call.called().name().contains("panic_bounds_check")
        && call.operand(1) == length
}

/// Whether Rust takes a value for the length of a slice: it checks an index against it, or knows that
/// so many elements of `unit` bytes fit the address space.
fn is_length(value: Value, unit: i64) -> bool {
    let is_bound = |user: Value| match user.opcode() {
        // Several checks share one call.
        Some(LLVMPHI) => user.users().into_iter().any(|call| is_checked_length(call, user)),
        _ => is_checked_length(user, value),
    };
    value.owner().is_some_and(|function| function.is_from(RUST))
        && (counts_units(value, unit) || value.users().into_iter().any(is_bound))
}

fn counts_units(value: Value, unit: i64) -> bool {
    let Some(bits) = value.ty().integer_bits().filter(|bits| [32, 64].contains(bits)) else {
        return false;
    };
    let limit = Some(((i64::MAX >> (64 - bits)) / unit).wrapping_add(1));
    let says_so = |user: Value| {
        user.is(LLVMICmp)
            && user.operand(1).constant() == limit
            && user.users().iter().any(|it| it.intrinsic().as_deref() == Some("assume"))
    };
    value.argument_limit() == limit || value.users().into_iter().any(says_so)
}

/// That is what remains of a field's type where LLVM passes the fields of a `Vec` in place of its address.
fn is_assumed_nonnull(pointer: Value) -> bool {
    let is_assumed =
        |test: &Value| test.users().iter().any(|it| it.intrinsic().as_deref() == Some("assume"));
    pointer.users().iter().any(|it| it.is(LLVMICmp) && it.operand(1).is_null() && is_assumed(it))
}

/// A program aligns an object to a page in order to protect some of its pages, or to fill them lazily.
fn may_have_guard_pages(object: Value, function: Function) -> bool {
    object.requested_alignment(function) >= PAGE as u64
        || object.callee().is_some_and(|callee| callee.name().ends_with("valloc"))
}

impl Lifter<'_, '_> {
    /// The extent of an origin with a pointer and any levels. `is_alive` says that the original is sure
    /// to touch the object, which then cannot have been freed.
    pub(super) fn extent(&mut self, origin: &Origin, is_alive: bool) -> Option<Extent> {
        let Origin::Pointer(root, levels) = origin else { return None };
        if !levels.is_empty() {
            return Some(Extent::Header(self.header_of_rows(*root, levels)?, None));
        }
        let (Leaf::Outside(pointer) | Leaf::Inside(pointer)) = self.region.symbols.leaves[root.0]
        else {
            return None;
        };
        let function = self.graph.function;
        if may_have_guard_pages(pointer, function) {
            return None;
        }
        let fixed = pointer.object_type().filter(|ty| ty.has_fixed_size());
        if let Some(bytes) =
            fixed.map(|ty| function.size_of(ty)).or(pointer.dereferenceable_bytes())
        {
            return Some(Extent::Bytes(vec![(bytes as i64, Vec::new())]));
        }
        (self.of_allocation(pointer, is_alive))
            .or_else(|| self.of_slice(pointer))
            .or_else(|| self.of_header(pointer))
    }

    /// The input for a value that is there when the guard runs.
    fn known_input(&mut self, value: Value) -> Option<InputId> {
        let symbols = &mut self.region.symbols;
        let is_known = match symbols.is_inside(value) {
            true => symbols.is_invariant(value) && self.used.contains(&symbols.leaf(value)),
            false => self.graph.home(value).is_none_or(|home| {
                self.graph.dominates(home, symbols.span.entry) && !value.is(LLVMInvoke)
            }),
        };
        let leaf = is_known.then(|| self.region.symbols.leaf(value))?;
        Some(self.input(leaf))
    }

    /// An allocation, or a choice between one and a constant that stands for no elements.
    fn of_allocation(&mut self, pointer: Value, is_alive: bool) -> Option<Extent> {
        // What comes round a loop was allocated with the sizes of an earlier iteration.
        let is_choice = pointer.is(LLVMPHI)
            && self
                .graph
                .home(pointer)
                .is_some_and(|home| self.graph.predecessors[home].iter().all(|&from| from < home));
        let is_empty = |choice: &Value| {
            let number = choice.is(LLVMIntToPtr).then(|| choice.operand(0).constant()).flatten();
            choice.is_null() || number.is_some_and(|number| (0..PAGE).contains(&number))
        };
        let mut choices = if is_choice { pointer.operands() } else { vec![pointer] };
        choices.retain(|choice| !is_empty(choice));
        choices.dedup();
        let [block] = choices[..] else { return None };
        if may_have_guard_pages(block, self.graph.function) {
            return None;
        }
        let (unit, factors) = if block.is(LLVMAlloca) {
            (self.graph.function.size_of(block.allocated_type()) as i64, vec![block.operand(0)])
        } else {
            let factors = block.allocated_size()?;
            (is_alive || !self.may_be_freed(block, block)).then_some((1, factors))?
        };
        let factors = factors.into_iter().map(|factor| self.known_input(factor));
        Some(Extent::Bytes(vec![(unit, factors.collect::<Option<_>>()?)]))
    }

    /// The distances between the elements that the function takes a pointer to lead to, from the least on.
    fn units_of(&self, pointer: Value) -> BTreeSet<i64> {
        let steps = pointer.users().into_iter().filter(|user| user.is(LLVMGetElementPtr));
        let offsets = steps.filter_map(|step| step.offsets(self.graph.function));
        offsets
            .filter_map(|(indices, _)| Some(indices.first()?.1))
            .filter(|&unit| unit > 0)
            .collect()
    }

    /// Rust passes and stores the length of a slice right after its pointer.
    fn of_slice(&mut self, pointer: Value) -> Option<Extent> {
        let function = self.graph.function;
        let units = function.is_from(RUST).then(|| self.units_of(pointer))?;
        let arguments = function.arguments();
        let candidates: Vec<Value> = match arguments
            .iter()
            .position(|&argument| argument == pointer)
        {
            Some(at) => arguments
                .get(at + 1)
                .filter(|_| pointer.is_nonnull() || is_assumed_nonnull(pointer))
                .copied()
                .into_iter()
                .collect(),
            None if pointer.is(LLVMLoad) && pointer.is_nonnull() => {
                let (holder, offset) = split(self.graph, pointer.operand(0));
                let next = (holder, offset + i64::from(function.pointer_bits() / 8));
                let home = pointer.block().expect("it is an instruction");
                let near =
                    home.instructions().chain(self.region.symbols.span.instructions(self.graph));
                let is_inside = self.region.symbols.is_inside(pointer);
                near.filter(|load| load.is(LLVMLoad) && split(self.graph, load.operand(0)) == next)
                    .filter(|&load| self.region.symbols.is_inside(load) == is_inside)
                    .collect()
            }
            None => Vec::new(),
        };
        let pairs = units.into_iter().flat_map(|unit| candidates.iter().map(move |&it| (it, unit)));
        // A check of an index does not tell the unit, and LLVM may have counted in bytes somewhere.
        let (length, unit) = (pairs.filter(|&(length, unit)| is_length(length, unit)))
            .min_by_key(|&(length, unit)| !counts_units(length, unit))?;
        Some(Extent::Bytes(vec![(unit, vec![self.known_input(length)?])]))
    }

    fn of_header(&mut self, pointer: Value) -> Option<Extent> {
        let header = header_of(pointer)?;
        let (holder, offset) = split(self.graph, pointer.operand(0));
        (self.region.symbols.is_inside(pointer) || !self.may_be_freed(pointer, holder))
            .then_some(Extent::Header(header, Some((self.known_input(holder)?, offset))))
    }

    fn header_of_rows(&mut self, root: InputId, levels: &[Level]) -> Option<Header> {
        let (pointer, _) = *self.loads_from(&Family::Table(root.0, levels.to_vec())).first()?;
        header_of(pointer).or_else(|| {
            let (unit, mut next) = (*self.units_of(pointer).first()?, levels.to_vec());
            next.last_mut()?.field += i64::from(self.graph.function.pointer_bits() / 8);
            let lengths = self.loads_from(&Family::Table(root.0, next));
            let has_length = lengths.iter().any(|&(length, _)| is_length(length, unit));
            (has_length && pointer.is_nonnull()).then_some(Header::Slice(unit))
        })
    }

    /// Whether anything between an instruction and the region may end the life of `object`.
    pub(super) fn may_be_freed(&self, since: Value, object: Value) -> bool {
        let (graph, span) = (self.graph, &self.region.symbols.span);
        let Some(home) = graph.home(since) else { return true };
        let back = |block: BlockId| {
            if block == home { Vec::new() } else { graph.predecessors[block].clone() }
        };
        let between = reverse_post_order(span.entry, back).into_iter().flat_map(|block| {
            let all: Vec<Value> = graph.blocks[block].instructions().collect();
            let first = all.iter().position(|&at| at == since).map_or(0, |at| at + 1);
            all.into_iter().skip(first)
        });
        between.filter(|at| at.is(LLVMCall) || at.is(LLVMInvoke)).any(|call| {
            match call.intrinsic().as_deref() {
                Some("lifetime.end") => call.marked_object() == Some(object),
                _ => {
                    call.writes_memory()
                        && !call.call_has("nofree")
                        && call.allocated_size().is_none()
                        || call.frees(object)
                }
            }
        })
    }
}
