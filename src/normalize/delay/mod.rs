//! Delayed updates: turns a sweep whose steps each go through a whole matrix into blocks of steps, most of whose
//! work is a plain product. Eliminations and all-pairs paths are such sweeps.
//!
//! ```text
//! for k:                          for K: { for k in K: { P(k); for i: { for j in K: U(k, i, j);
//!   P(k);                                                               C[k][i] = A[i][k]; } }
//!   for i: for j:           =>      for k in K: for i: for j outside K:
//!     A[i][j] = f(A[i][j],            A[i][j] = f(A[i][j], C[k][i], A[k][j]); }
//!       A[i][k], A[k][j]);
//! ```
//!
//! The *band* is the columns of a block's pivots. The other columns can wait until the block's end if only their
//! own updates touch them. All else, here `P`, may depend on data in any way, as a search for the pivot does. What
//! a delayed update needs of the band is copied when the source would have read it: for the columns on the left
//! before the loop over the columns, and for those on the right after it. The same is then done for the rows of
//! each delayed part. Every cell takes its updates in the source's order, on the same operands.

mod exchange;
mod lines;

use crate::heuristics::PIVOT_BLOCK;
use crate::isl::{Coefficients, Dim, Map, PwAff, Set};
use crate::model::{ArrayId, Assumption, Claim, LoopId, Scop, Statement, StatementId, Stop};
use lines::{Axis, Delayed};

/// The statements in the loop over the steps, as they are cut up.
struct Sweep {
    /// For its arrays, and for the names that are taken.
    scop: Scop,
    /// The position of the block's counter. The step within the block comes next.
    block: usize,
    /// The matrices that the steps update.
    arrays: Vec<ArrayId>,
    newest: LoopId,
}

/// The two axes of a statement's matrices, if it reads a pivot line along each. The rows come first.
fn axes(statement: &Statement, step: usize, arrays: &[ArrayId]) -> Option<[Axis; 2]> {
    let own = statement.operations[*statement.effects().first()?].op.access()?.subscripts()?;
    let dimension = |counter: usize| own.iter().position(|it| it.involves(Dim::In, counter, 1));
    let dimensions = [dimension(step + 1)?, dimension(step + 2)?];
    let offset = |dimension: usize| {
        let mut reads = statement.accesses().filter(|(_, it)| arrays.contains(&it.array));
        reads.find_map(|(_, read)| {
            let line = read.subscripts()?.get(dimension)?.coefficients()?;
            let on_the_step =
                Coefficients { constant: line.constant, ..Coefficients::unit(step + 3, step) };
            (line == on_the_step).then_some(line.constant)
        })
    };
    // An operand that comes through a scalar lies on the diagonal with the other.
    let [first, second] = dimensions.map(offset);
    let offsets = [first.or(second)?, second.or(first)?];
    let mut axes = [0, 1].map(|at| Axis { dimension: dimensions[at], offset: offsets[at] });
    axes.sort_by_key(|axis| axis.dimension);
    (dimensions[0] != dimensions[1] && !own.iter().any(|it| it.involves(Dim::In, step, 1)))
        .then_some(axes)
}

/// A statement with its step cut into a block, in the loop `outer`, and a step within that.
fn in_blocks(statement: &Statement, block: usize, outer: LoopId) -> Statement {
    let space = Set::universe(statement.depth() + 1).named(&statement.name);
    let mut counters: Vec<PwAff> =
        (0..=statement.depth()).map(|at| PwAff::dimension(&space, at)).collect();
    let within = counters.remove(block + 1);
    counters[block] = counters[block].scale(PIVOT_BLOCK.into()).add(&within);
    let origin = Map::from_functions(&space, &counters).named(Dim::Out, &statement.name);
    let [first, last] = [0, PIVOT_BLOCK - 1].map(|step| PwAff::constant(&space, step.into()));
    let instances =
        statement.domain.apply(&origin.reverse()).intersect(&within.within(&first, &last));
    let mut loops = statement.loops.clone();
    loops.insert(block, outer);
    statement.moved(&origin, instances.coalesce(), loops)
}

/// The model for parameters that follow from one another as in the source. Only then do `min(m, n)` steps keep within
/// `m` rows.
fn with_derived_facts(scop: &Scop) -> Scop {
    let mut scop = scop.clone();
    if !scop.facts.is_subset(&scop.derived) {
        let claim = Claim::Avoid(scop.derived.complement());
        scop.assumptions.push(Assumption { reason: "no size is negative", claim });
        scop.facts = scop.facts.intersect(&scop.derived);
        let narrowed = |it: &Statement| {
            it.renamed(&it.name, &it.domain.intersect_params(&scop.derived).remove_redundancies())
        };
        scop.set_statements(scop.statements.iter().map(narrowed).collect());
    }
    scop
}

/// The model with the updates of its deepest statement delayed, if that is part of such a sweep.
pub fn delay_updates(scop: &Scop) -> Option<Scop> {
    let main: StatementId = scop.ids().max_by_key(|&id| scop[id].depth())?;
    let block = scop[main].depth().checked_sub(3)?;
    let written = scop[main].accesses().filter(|&(at, _)| scop.is_write((main, at)));
    let arrays: Vec<ArrayId> = written.map(|(_, it)| it.array).collect();
    let [rows, columns] = axes(&scop[main], block, &arrays)?;
    arrays.iter().all(|&it| scop[it].rank > columns.dimension).then_some(())?;
    let is_inside = |it: &Statement| it.common_depth(&scop[main]) > block;
    let range = scop.statements.iter().position(is_inside)?
        ..scop.statements.iter().rposition(is_inside)? + 1;
    let body = &scop.statements[range.clone()];
    let is_plain =
        |it: &Statement| !it.domain.has_divisions() && (scop.stop.is_some() || !it.checks());
    let is_whole = scop.stop.is_none() || block == 0;
    // Without a step that reads what other cells get, or one that depends on data, the search finds the product.
    let has_pivots =
        scop[main].accesses().any(|(_, it)| arrays.contains(&it.array) && it.moves_with(block));
    let is_ordinary = scop.stop.is_none()
        && !body.iter().any(Statement::is_irregular)
        && scop[main].ties(block, block + 1)
        && scop[main].ties(block, block + 2);
    (body.iter().all(is_plain) && is_whole && has_pivots && !is_ordinary).then_some(())?;

    let (scop, newest) = (&with_derived_facts(scop), LoopId(scop.newest_loop().0 + 1));
    let body: Vec<Statement> =
        scop.statements[range.clone()].iter().map(|it| in_blocks(it, block, newest)).collect();
    [[rows, columns], [columns, rows]].into_iter().find_map(|[first, second]| {
        let mut sweep = Sweep { scop: scop.clone(), block, arrays: arrays.clone(), newest };
        let Delayed { now: mut all, sides } = sweep.delay(&body, first)?;
        if sweep.scop.stop.is_some() {
            // They must be able to catch up from the program's memory alone.
            let pending = sides.concat();
            pending
                .iter()
                .flat_map(Statement::accesses)
                .all(|(_, it)| sweep.scop[it.array].memory().is_some())
                .then_some(())?;
            sweep.scop.stop = Some(Stop { pending, ..Stop::default() });
        }
        for side in sides {
            match sweep.delay(&side, second) {
                Some(Delayed { now, sides }) => all.extend(now.into_iter().chain(sides.concat())),
                None => all.extend(side),
            }
        }
        let mut statements = scop.statements.clone();
        statements.splice(range.clone(), all);
        sweep.scop.set_statements(statements);
        Some(sweep.scop)
    })
}
