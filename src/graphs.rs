//! Orders and dominators of directed graphs.

use std::collections::HashMap;

/// The nodes that `start` reaches, in reverse post-order, a first successor ahead of a second.
pub fn reverse_post_order<N: Copy + Eq + std::hash::Hash>(
    start: N,
    successors: impl Fn(N) -> Vec<N>,
) -> Vec<N> {
    let mut seen = std::collections::HashSet::from([start]);
    let mut stack = vec![(start, successors(start))];
    let mut order = Vec::new();
    while let Some((node, waiting)) = stack.last_mut() {
        match waiting.pop() {
            Some(next) if seen.insert(next) => stack.push((next, successors(next))),
            Some(_) => {}
            None => {
                order.push(*node);
                stack.pop();
            }
        }
    }
    order.reverse();
    order
}

/// The immediate dominators of a graph whose nodes are numbered in reverse post-order.
pub fn dominators(predecessors: &[Vec<usize>]) -> Vec<usize> {
    let mut parent: Vec<Option<usize>> = vec![None; predecessors.len()];
    parent[0] = Some(0);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for node in 1..predecessors.len() {
            let meet = |mut a: usize, mut b: usize| {
                while a != b {
                    let later = if a > b { &mut a } else { &mut b };
                    *later = parent[*later].expect("only visited nodes meet");
                }
                a
            };
            let found = predecessors[node]
                .iter()
                .copied()
                .filter(|&from| parent[from].is_some())
                .reduce(meet);
            changed |= std::mem::replace(&mut parent[node], found) != found;
        }
    }
    parent.into_iter().map(|found| found.unwrap_or(0)).collect()
}

/// The edges turned around.
pub fn reversed(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut predecessors = vec![Vec::new(); successors.len()];
    for (from, targets) in successors.iter().enumerate() {
        targets.iter().for_each(|&to| predecessors[to].push(from));
    }
    predecessors
}

/// The immediate post-dominators. A node with no successor ends the graph.
pub fn post_dominators(successors: &[Vec<usize>]) -> Vec<Option<usize>> {
    let end = successors.len();
    let mut forward: Vec<Vec<usize>> = successors
        .iter()
        .map(|targets| if targets.is_empty() { vec![end] } else { targets.clone() })
        .collect();
    forward.push(Vec::new());
    let backward = reversed(&forward);
    let order = reverse_post_order(end, |node| backward[node].clone());
    let rank: HashMap<usize, usize> =
        order.iter().enumerate().map(|(rank, &node)| (node, rank)).collect();
    let ranked: Vec<Vec<usize>> = order
        .iter()
        .map(|&node| forward[node].iter().filter_map(|to| rank.get(to).copied()).collect())
        .collect();
    let parents = dominators(&ranked);
    (0..end)
        .map(|node| Some(order[parents[*rank.get(&node)?]]).filter(|&found| found != end))
        .collect()
}
