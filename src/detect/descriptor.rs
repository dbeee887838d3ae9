//! What flang's run-time library does with the descriptors of arrays.
//!
//! An assignment copies one section to another. `norm2` reads the array that its descriptor leads to. Calls of `move_alloc` at the end of a time step pass
//! descriptors round, so that the arrays take turns like swapped pointers. The guard tests that they have the
//! same bounds.

use super::graph::BlockId;
use super::helpers::{Length, Summary, Touch};
use super::polynomial::{Atom, Polynomial};
use super::symbols::{Symbols, Term, field_of, underlying};
use super::{DONE, Graph, Verdict, refuse};
use crate::llvm::{Architecture::*, Opcode::*, Value};
use crate::model::LoopId;
use crate::report::Refusal;
use std::collections::HashMap;

/// The bytes of a descriptor ahead of its dimensions, and those for each of these, on a 64-bit target.
pub const HEAD_BYTES: i64 = 24;
pub const DIMENSION_BYTES: i64 = 24;
/// Where the head has the length of an element, and a word with the version, the rank, the type and two bytes
/// of attributes.
pub const ELEMENT_BYTES: i64 = 8;
pub const KIND: i64 = 16;
const RANK: i64 = 20;
const TYPE: i64 = 21;
/// Where a dimension has its extent, and its stride in bytes.
pub const EXTENT: i64 = 8;
pub const STRIDE: i64 = 16;

const MOVE: &str = "_FortranAMoveAlloc";

/// How the descriptors go round in each iteration of a loop.
#[derive(Clone)]
pub struct Exchange {
    id: LoopId,
    /// The block with the calls.
    pub block: BlockId,
    /// The size of each descriptor.
    bytes: i64,
    /// For each descriptor that holds an array between two iterations, the one that it gets that from.
    sources: HashMap<Value, Value>,
}

/// A call that assigns one array section to another, and what the descriptors of a plain copy would hold.
pub struct Section {
    pub call: Value,
    pub rank: i64,
    pub element_bytes: i64,
    pub kind: i64,
}

impl Section {
    /// The assignment that an instruction is, if the function fills in the descriptor that it writes through.
    pub fn of(graph: &Graph, call: Value) -> Option<Section> {
        let is_it = call.is(LLVMCall) && call.foreign_callee()?.name() == "_FortranAAssign";
        let function = graph.function;
        (is_it
            && !call.has_metadata(DONE)
            && matches!(function.architecture(), X86_64 | AArch64)
            && function.pointer_bits() == 64)
            .then_some(())?;
        let [to, from] = [0, 1].map(|at| call.operand(at));
        let either = |at: i64| constant(graph, to, at).or_else(|| constant(graph, from, at));
        let rank = either(RANK).filter(|&rank| rank > 0)?;
        let element_bytes = either(ELEMENT_BYTES).filter(|it| [1, 2, 4, 8, 16].contains(it))?;
        let kind = either(KIND)? & 0xffff_ffff | rank << 32 | (either(TYPE)? & 0xff) << 40;
        let bytes = (HEAD_BYTES + rank * DIMENSION_BYTES) as u64;
        let is_whole = |it: Value| {
            it.is(LLVMAlloca) && it.object_type().is_some_and(|ty| function.size_of(ty) == bytes)
        };
        (is_whole(to)
            && is_whole(from)
            && constant(graph, to, TYPE + 1).is_none_or(|attribute| attribute == 0))
        .then_some(Section { call, rank, element_bytes, kind })
    }
}

fn calls(call: Value, name: &str) -> bool {
    call.is(LLVMCall) && call.foreign_callee().is_some_and(|it| it.name().starts_with(name))
}

/// The last store to each offset of a variable in the block of a call, if nothing else writes in between.
fn fields_at(graph: &Graph, call: Value, variable: Value) -> HashMap<i64, Value> {
    let block = call.block().expect("it is an instruction");
    let before: Vec<Value> = block.instructions().take_while(|&it| it != call).collect();
    let field = |store: &Value| {
        let (object, at) = store.is(LLVMStore).then(|| field_of(graph, store.operand(1)))??;
        (object == variable).then(|| (at, store.operand(0)))
    };
    let stores: Vec<_> =
        before.iter().rev().filter(|it| it.writes_memory()).map_while(field).collect();
    stores.into_iter().rev().collect()
}

/// A constant that the function stores in a field of a descriptor.
fn constant(graph: &Graph, descriptor: Value, at: i64) -> Option<i64> {
    let users = descriptor.users().into_iter().flat_map(|user| user.users());
    let sets =
        |it: &Value| it.is(LLVMStore) && field_of(graph, it.operand(1)) == Some((descriptor, at));
    users.filter(sets).find_map(|store| store.operand(0).constant())
}

/// The size of the descriptors that a `move_alloc` passes, from the rank of a local one that they are moved to.
/// They may be the first members of something larger.
fn moved_bytes(graph: &Graph, call: Value) -> Option<i64> {
    let block = call.block()?;
    let pair = |it: Value| [0, 1].map(|at| it.operand(at));
    let is_linked =
        |&it: &Value| calls(it, MOVE) && pair(it).iter().any(|end| pair(call).contains(end));
    let mut local =
        block.instructions().filter(is_linked).flat_map(pair).filter(|it| it.is(LLVMAlloca));
    Some(HEAD_BYTES + DIMENSION_BYTES * local.find_map(|it| constant(graph, it, RANK))?)
}

/// Whether a descriptor is a local one that holds an array only between two calls of one block.
fn is_spare(descriptor: Value) -> bool {
    let is_emptied = |call: Value| {
        let moves = call
            .block()
            .into_iter()
            .flat_map(|block| block.instructions())
            .filter(|&it| calls(it, MOVE));
        moves
            .filter(|it| it.operands().contains(&descriptor))
            .last()
            .is_some_and(|it| it.operand(0) != descriptor)
    };
    descriptor.is(LLVMAlloca)
        && descriptor.users().into_iter().all(|user| match user.opcode() {
            Some(LLVMLoad | LLVMGetElementPtr) => true,
            Some(LLVMStore) => user.operand(0).is_null(),
            _ if calls(user, MOVE) => is_emptied(user),
            _ => user.intrinsic().is_some_and(|name| name.starts_with("lifetime")),
        })
}

/// What a call of the library does, if that is known.
pub fn summary(graph: &Graph, call: Value) -> Option<Summary> {
    let touch = |pointer, is_written, length| Touch { pointer, is_written, length };
    let is_zero = |at: usize| call.operand(at).is_null() || call.operand(at).constant() == Some(0);
    let touches = if graph.function.pointer_bits() != 64 {
        return None;
    } else if ["_FortranANorm2_4", "_FortranANorm2_8"].iter().any(|name| calls(call, name)) {
        let descriptor = Some(call.operand(0)).filter(|it| it.is(LLVMAlloca) && is_zero(3))?;
        let fields = fields_at(graph, call, descriptor);
        let bytes = HEAD_BYTES + DIMENSION_BYTES * fields.get(&RANK)?.constant()?;
        vec![
            touch(descriptor, false, Length::Bytes(bytes)),
            touch(*fields.get(&0)?, false, Length::Unknown),
        ]
    } else {
        // A derived type may have a finalizer, and a status is written somewhere.
        (calls(call, MOVE) && (2..5).all(is_zero) && call.users().is_empty()).then_some(())?;
        let bytes = moved_bytes(graph, call)?;
        [0, 1].map(|at| touch(call.operand(at), true, Length::Bytes(bytes))).into()
    };
    Some(Summary { touches, ..Summary::default() })
}

impl Symbols<'_> {
    /// Finds how the region's calls of `move_alloc` pass descriptors round. Refuses them if they do anything else.
    pub(super) fn find_exchange(&mut self) -> Verdict<()> {
        let all: Vec<Value> = self.span.instructions(self.graph).collect();
        let Some(first) = all.iter().position(|&it| calls(it, MOVE)) else { return Ok(()) };
        self.exchange = self.exchange_by(&all[..first], &all[first..]).filter(|_| self.may_guess());
        self.has_guessed = true;
        match self.exchange {
            Some(_) => Ok(()),
            None => refuse(Refusal::Call(format!("'{MOVE}'")), all[first]),
        }
    }

    /// `rest` starts with the first call.
    fn exchange_by(&self, before: &[Value], rest: &[Value]) -> Option<Exchange> {
        let (graph, block) = (self.graph, self.graph.home(rest[0])?);
        let [id] = self.span.loops_around(graph, block)[..] else { return None };
        (graph[id].latches == [block] && graph.innermost[block] == Some(id)).then_some(())?;
        // What each descriptor holds of those at the iteration's start, and those whose arrays are freed.
        let (mut holds, mut freed) = (HashMap::<Value, Option<Value>>::new(), Vec::new());
        for &call in rest.iter().filter(|&&it| calls(it, MOVE)) {
            let [to, from] = [0, 1].map(|at| call.operand(at));
            let is_whole = |it: Value| it.is(LLVMAlloca) || it.opcode().is_none();
            (graph.home(call) == Some(block) && to != from && is_whole(to) && is_whole(from))
                .then_some(())?;
            let moved = holds.insert(from, None).unwrap_or(Some(from));
            freed.extend(holds.insert(to, moved).unwrap_or(Some(to)));
        }
        let sources: HashMap<Value, Value> =
            holds.iter().filter_map(|(&to, &from)| Some((to, from?))).collect();
        let goes_round = sources.iter().all(|(to, from)| to != from && sources.contains_key(from))
            && freed.iter().all(|&it| is_spare(it));
        let object =
            |pointer: Value| Some(underlying(graph, pointer)).filter(|it| holds.contains_key(it));
        let used =
            |it: &Value| it.operands().into_iter().filter(|_| it.touches_memory()).find_map(object);
        let is_read_in_turn = |it: &Value| {
            let is_in_loop = graph.home(*it).is_some_and(|home| graph[id].blocks.contains(&home));
            used(it).is_none_or(|own| it.is(LLVMLoad) && is_in_loop && sources.contains_key(&own))
        };
        let is_plain = before.iter().all(is_read_in_turn)
            && rest.iter().all(|it| calls(*it, MOVE) || used(it).is_none());
        (goes_round && is_plain && self.is_stored_to(rest[0].operand(0))).then_some(Exchange {
            id,
            block,
            bytes: moved_bytes(graph, rest[0])?,
            sources,
        })
    }

    /// Whether a load is from one of the descriptors that go round.
    pub fn is_exchanged(&self, load: Value) -> bool {
        let field = load.is(LLVMLoad).then(|| field_of(self.graph, load.operand(0))).flatten();
        self.exchange.as_ref().zip(field).is_some_and(|(exchange, (object, at))| {
            self.is_inside(load)
                && exchange.sources.contains_key(&object)
                && (0..exchange.bytes).contains(&at)
        })
    }

    /// The term of such a load, if the region loads that field of the others too.
    pub(super) fn exchanged_field(&mut self, load: Value) -> Option<Term> {
        let (graph, Exchange { id, sources, .. }) = (self.graph, self.exchange.clone()?);
        let (own, at) = field_of(graph, load.operand(0))?;
        let next = |it: &Value| sources.get(it).copied().filter(|&from| from != own);
        let load_from = |descriptor: Value| {
            let is_alike = |it: &Value| {
                it.is(LLVMLoad)
                    && it.ty() == load.ty()
                    && field_of(graph, it.operand(0)) == Some((descriptor, at))
            };
            self.span.instructions(graph).find(is_alike)
        };
        let loads: Vec<Value> =
            std::iter::successors(Some(own), next).map(load_from).collect::<Option<_>>()?;
        let leaves: Vec<usize> = loads.into_iter().map(|it| self.leaf(it)).collect();
        if load.ty().is_pointer() {
            return Some(self.buffers_in_turn(id, leaves, load));
        }
        let common = Polynomial::from(Atom::Leaf(*leaves.iter().min()?));
        let agreeing = leaves.iter().try_fold(Term::default(), |so_far, &leaf| {
            so_far.derive(&[], &common - &Atom::Leaf(leaf).into(), true).confined(0, 0)
        })?;
        Some(agreeing.derive(&[], common, true))
    }
}
