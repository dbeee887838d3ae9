//! A region as a tree of loops and units. A unit is one block, or a branch on data with its arms, or a loop
//! that ends on data. The loops in a unit are *opaque*: they run within one instance of its statement.

use super::graph::{BlockId, Graph};
use super::symbols::Symbols;
use super::{Span, Verdict, refuse};
use crate::graphs::{dominators, post_dominators, reversed};
use crate::model::LoopId;
use crate::report::{GiveUp, Refusal};
use std::collections::BTreeSet;

/// A part of a loop's body or of the region. Siblings are in an order that control flow respects.
pub struct Node {
    /// The block that control enters it by.
    pub entry: BlockId,
    /// The entry of an earlier sibling that runs exactly when this does.
    pub runs_with: Option<BlockId>,
    pub kind: NodeKind,
}

/// What a node is made of.
pub enum NodeKind {
    Unit(Vec<BlockId>),
    Loop(LoopId, Vec<Node>),
}

/// The body of the loop `level`, or the whole region for `None`.
pub fn structure(symbols: &mut Symbols, level: Option<LoopId>) -> Verdict<Vec<Node>> {
    let (graph, paths, span) = (symbols.graph, symbols.paths, symbols.span.clone());
    // The loop directly in this level that holds a block.
    let child = |block: BlockId| {
        graph
            .loops_around(block)
            .take_while(|&id| Some(id) != level && span.blocks.contains(&graph[id].header))
            .last()
    };
    let is_here = |block: &BlockId| {
        span.blocks.contains(block) && level.is_none_or(|id| graph[id].blocks.contains(block))
    };
    let entries: Vec<BlockId> = span
        .blocks
        .iter()
        .copied()
        .filter(|&block| is_here(&block) && child(block).is_none_or(|id| graph[id].header == block))
        .collect();
    let end = entries.len();
    let position = |block: BlockId| {
        entries.binary_search(&child(block).map_or(block, |id| graph[id].header)).unwrap_or(end)
    };

    // Edges back to the header or out of this level all lead to `end`.
    let mut successors = vec![Vec::new(); end + 1];
    for from in span.blocks.iter().copied().filter(is_here) {
        for &to in &paths.kept[from] {
            let repeats = level.is_some_and(|id| graph[id].header == to);
            let target = if repeats || !is_here(&to) { end } else { position(to) };
            if target < position(from)
                || target == position(from) && to <= from && !graph.dominates(to, from)
            {
                return refuse(Refusal::IrregularControl, graph.blocks[from].terminator());
            }
            if target != position(from) {
                successors[position(from)].push(target);
            }
        }
    }
    if let Some(stuck) = (0..end).find(|&node| successors[node].is_empty()) {
        return refuse(Refusal::EndlessLoop, graph.blocks[entries[stuck]].terminator());
    }
    let predecessors = reversed(&successors);
    let above = dominators(&predecessors);
    let below: Vec<usize> =
        post_dominators(&successors).into_iter().map(|found| found.unwrap_or(end)).collect();

    // Outside all loops there is no instance that an opaque loop could run within.
    let admits_opaque_loops = level.is_some() && symbols.admits_irregular_parts();
    let mut bodies: Vec<Option<Vec<Node>>> = entries.iter().map(|_| None).collect();

    // Each branch on data is boxed with the smallest single-entry, single-exit part around it.
    let mut owner: Vec<usize> = (0..end).collect();
    for node in 0..end {
        let is_regular = match child(entries[node]) {
            _ if owner[node] != node => continue,
            None => symbols.branches_affinely(entries[node]),
            Some(id) if span.is_opaque(id) => false,
            Some(id) => match structure(symbols, Some(id)) {
                Err(GiveUp::Unsupported(Refusal::DataDependentExit, _)) if admits_opaque_loops => {
                    false
                }
                body => bodies[node].replace(body?).is_none(),
            },
        };
        if is_regular {
            continue;
        }
        let (mut first, mut after) = (node, below[node]);
        let members = loop {
            let mut members = BTreeSet::from([first]);
            for (member, targets) in successors.iter().enumerate().take(after).skip(first) {
                if members.contains(&member) {
                    members.extend(targets.iter().filter(|&&to| to != after));
                }
            }
            if members
                .iter()
                .skip(1)
                .all(|&member| predecessors[member].iter().all(|from| members.contains(from)))
            {
                break members;
            }
            first = owner[above[first]];
            after = std::iter::successors(Some(first), |&at| below.get(at).copied())
                .find(|&at| at >= after)
                .unwrap_or(end);
        };
        let terminator = graph.blocks[entries[node]].terminator();
        if after == end && level.is_some() {
            return refuse(Refusal::DataDependentExit, terminator);
        }
        if !admits_opaque_loops && members.iter().any(|&member| child(entries[member]).is_some()) {
            return refuse(Refusal::DataDependentLoop, terminator);
        }
        members.into_iter().for_each(|member| (owner[member], bodies[member]) = (first, None));
    }

    let mut nodes = Vec::new();
    for node in (0..end).filter(|&node| owner[node] == node) {
        let is_own = |&block: &BlockId| is_here(&block) && owner[position(block)] == node;
        let kind = match child(entries[node]).zip(bodies[node].take()) {
            Some((id, body)) => NodeKind::Loop(id, body),
            None => NodeKind::Unit(span.blocks.iter().copied().filter(is_own).collect()),
        };
        let dominator = above[node];
        let runs_with = (node > 0 && below[dominator] == node && owner[dominator] == dominator)
            .then(|| entries[dominator]);
        nodes.push(Node { entry: entries[node], runs_with, kind });
    }
    Ok(nodes)
}

/// The blocks of each unit, in the tree's order.
pub fn units(nodes: &[Node]) -> Vec<Vec<BlockId>> {
    let of_node = |node: &Node| match &node.kind {
        NodeKind::Unit(blocks) => vec![blocks.clone()],
        NodeKind::Loop(_, body) => units(body),
    };
    nodes.iter().flat_map(of_node).collect()
}

/// The span with the loops that a tree has in its units as opaque ones.
pub fn with_opaque_loops(graph: &Graph, span: &Span, nodes: &[Node]) -> Span {
    let mut opaque_loops: BTreeSet<LoopId> = span.all_loops(graph).collect();
    let mut waiting: Vec<&Node> = nodes.iter().collect();
    while let Some(node) = waiting.pop() {
        if let NodeKind::Loop(id, body) = &node.kind {
            opaque_loops.remove(id);
            waiting.extend(body);
        }
    }
    let holds_one =
        |unit: &Vec<BlockId>| opaque_loops.iter().any(|&id| unit.contains(&graph[id].header));
    let opaque =
        units(nodes).into_iter().filter(holds_one).flatten().chain(span.opaque.clone()).collect();
    Span { opaque, opaque_loops, ..span.clone() }
}
