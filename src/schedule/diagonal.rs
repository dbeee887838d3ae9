//! Orders the part of a register tile that a diagonal across its columns cuts off.
//!
//! ```text
//! for k: { for i: D(k, i); for i: for j > k: U(k, i, j); }
//!   =>   for j: { for k < j: for i: U(k, i, j); for i: D(j, i); }
//! ```
//!
//! The cells of one column can then stay in registers. This is legal because the tile's three loops
//! are a band, and within a column nothing both precedes and follows the tiled statement.

use crate::dependence::Dependence;
use crate::model::{RegisterTile, Schedule, Scop, StatementId};

/// The tile's statements, a column at a time. `dependences` are those within the loops around it.
pub fn by_columns(
    scop: &Scop,
    tile: &RegisterTile,
    dependences: &[Dependence],
) -> Option<Schedule> {
    let (main, statements) = (tile.statement, tile.rest.statements());
    let links: Vec<&Dependence> = (dependences.iter())
        .filter(|pair| pair.from != pair.to && !pair.within(scop, &tile.columns).is_empty())
        .collect();
    let mut later = vec![main];
    while let Some(link) =
        links.iter().find(|link| later.contains(&link.from) && !later.contains(&link.to))
    {
        later.push(link.to);
    }
    if links.iter().any(|link| link.to == main && later.contains(&link.from)) {
        return None;
    }
    let others = |is_later: bool| {
        let is_here = |id: &StatementId| *id != main && later.contains(id) == is_later;
        let mut group: Vec<StatementId> = statements.iter().copied().filter(is_here).collect();
        group.sort();
        Schedule::source_order(scop, &group, 0)
    };
    let [row, _, k] = tile.counters;
    let own = [row, k].into_iter().fold(Schedule::Statement(main), |body, counter| {
        Schedule::looped(Schedule::counter_hyperplane(scop, &[main], counter), 1, body)
    });
    let column = Schedule::sequence([others(false), own, others(true)]);
    Some(Schedule::looped(tile.columns.clone(), 1, column))
}
