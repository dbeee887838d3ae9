//! Arg-min reductions: frees the loops of a search for the least or greatest value, and for where
//! it is.
//!
//! ```text
//! for j: for i:                        for j: b[j] = best, w[j] = where;
//!   if (A[i][j] < best)          =>    for j: for i: if (A[i][j] < b[j]) b[j] = A[i][j], w[j] = i;
//!     best = A[i][j], where = i;       for j: if (b[j] < best) best = b[j], where = w[j];
//! ```
//!
//! Each iteration of the outer loop searches on its own, and their winners then meet in its order. The
//! comparison is strict, so of equal values the first still wins, and a NaN never does.

use super::reduction_privatization::{End, outer_loop, part};
use crate::isl::PwAff;
use crate::model::{Access, Meaning, Op, Operation, Operator, Order, Scop, Site, StatementId};

/// One cell that takes a new value when the comparison holds, as positions in the statement.
struct Kept {
    read: usize,
    new: usize,
    choice: usize,
    write: usize,
}

/// The cells that the comparison at `test` decides, the best value first.
fn kept_by(scop: &Scop, id: StatementId, test: usize) -> Option<Vec<Kept>> {
    let Meaning::Less { small, order } = scop.meaning(id, test)? else { return None };
    let (statement, sides) = (&scop[id], scop[id].operations[test].op.operands());
    // LLVM compares without a sign where it knows that makes no difference.
    let are_natural = || {
        let intervals = scop.intervals(id);
        sides.iter().all(|&it| intervals[it].0 >= 0)
    };
    let kept = |(write, _): (usize, &Access)| {
        let (read, &choice) =
            (scop.updated_read(id, write)?, statement.operations[write].op.operands().last()?);
        let fold = if sides[small] == read { Operator::Max } else { Operator::Min };
        let new = match (scop.meaning(id, choice)?, &statement.operations[choice].op.operands()[..])
        {
            (Meaning::Select, &[condition, new, old]) if (condition, old) == (test, read) => new,
            (Meaning::Fold(operator, _), &[a, b])
                if (operator == fold(order)
                    || operator == fold(Order::Signed)
                        && order == Order::Unsigned
                        && are_natural())
                    && order != Order::Float
                    && (sides == [a, b] || sides == [b, a])
                    && sides.contains(&read) =>
            {
                a + b - read
            }
            _ => return None,
        };
        Some(Kept { read, new, choice, write })
    };
    let mut all: Vec<Kept> = statement.accesses().filter_map(kept).collect();
    let best = all
        .iter()
        .position(|cell| sides == [cell.new, cell.read] || sides == [cell.read, cell.new])?;
    all.swap(0, best);
    // Nothing else may see how the search stands.
    let own: Vec<usize> =
        all.iter().flat_map(|cell| [cell.read, cell.choice, cell.write]).chain([test]).collect();
    let is_private =
        own.iter().flat_map(|&at| statement.uses(at)).all(|(user, _)| own.contains(&user));
    (is_private && all.iter().all(|cell| !own.contains(&cell.new))).then_some(all)
}

/// Whether a loop goes over a window, like `u` in `A[y + u]`. That is short, and the loops around it
/// have searches enough.
fn slides(scop: &Scop, id: StatementId, depth: usize) -> bool {
    let subscripts = scop[id].accesses().filter_map(|(_, access)| access.subscripts()).flatten();
    subscripts.filter_map(PwAff::coefficients).any(|subscript| {
        subscript.counters[depth] != 0 && subscript.counters[..depth].iter().any(|&step| step != 0)
    })
}

/// Where a search keeps `max(x, c)` and never holds less than `c`, LLVM compares just `x`. This undoes that.
fn compare_what_is_kept(scop: &mut Scop, id: StatementId, write: usize) -> Option<()> {
    let constant = |(id, at): Site| match scop[id].operations[at].op {
        Op::Input(input) => Some(scop.inputs[input.0].constant.as_ref()?.0),
        _ => None,
    };
    let operands = |(id, at): Site| scop[id].operations[at].op.operands();
    let (read, choice) = (scop.updated_read(id, write)?, operands((id, write)).pop()?);
    let is_maximum = |at: usize| {
        matches!(scop.meaning(id, at), Some(Meaning::Fold(Operator::Max(Order::Signed), _)))
    };
    let kept = match operands((id, choice))[..] {
        [_, kept, old] if old == read && scop.meaning(id, choice) == Some(Meaning::Select) => kept,
        [a, b] if [a, b].contains(&read) && is_maximum(choice) => a + b - read,
        _ => return None,
    };
    let [value, floor] = operands((id, kept))[..] else { return None };
    let (array, floor) = (scop.access((id, write)).array, constant((id, floor))?);
    let (test, large) = (kept..scop[id].operations.len()).find_map(|test| {
        let Meaning::Less { small, order: Order::Signed } = scop.meaning(id, test)? else {
            return None;
        };
        let sides = operands((id, test));
        ([sides[small], sides[1 - small]] == [read, value]).then_some((test, 1 - small))
    })?;
    let starts_above = |site: Site| {
        !scop.is_write(site)
            || site == (id, write)
            || constant((site.0, operands(site)[0])) >= Some(floor)
    };
    let is_such = is_maximum(kept)
        && scop[array].is_temporary()
        && scop.sites(array).into_iter().all(starts_above);
    is_such.then(|| *scop.statements[id.0].operations[test].op.operands_mut()[large] = kept)
}

pub fn privatize_searches(scop: &mut Scop) {
    for id in scop.ids() {
        scop[id].effects().into_iter().for_each(|write| _ = compare_what_is_kept(scop, id, write));
    }
    let search = |scop: &Scop, id: StatementId| {
        (0..scop[id].operations.len()).find_map(|test| {
            let cells = kept_by(scop, id, test)?;
            let writes: Vec<usize> = cells.iter().map(|cell| cell.write).collect();
            Some((
                test,
                outer_loop(scop, id, &writes).filter(|&depth| !slides(scop, id, depth))?,
                cells,
            ))
        })
    };
    for name in scop.statements.iter().map(|statement| statement.name.clone()).collect::<Vec<_>>() {
        let id = scop.named(&name);
        if let Some((test, depth, cells)) = search(scop, id) {
            let results: Vec<_> = cells.iter().map(|cell| [cell.read, cell.write]).collect();
            let operations = scop[id].operations.clone();
            part(scop, id, depth, &results, |end| fill(end, &operations, test, &cells));
        }
    }
}

/// Each search starts from the best so far, and its winner takes the same comparison once more.
fn fill(end: &mut End, search: &[Operation], test: usize, cells: &[Kept]) {
    let mut holds = None;
    for (cell, (shared, own)) in cells.iter().zip(end.cells.clone()) {
        let (read, write) = (&search[cell.read], &search[cell.write]);
        let old = end.push(read, Op::Read(Access { only_if_changed: false, ..shared.clone() }));
        if end.is_start {
            end.push(write, Op::Write(own, old));
            continue;
        }
        let new = end.push(read, Op::Read(own));
        let mut repeat = |at: usize, holds: Option<usize>| {
            let mut op = search[at].op.clone();
            for operand in op.operands_mut() {
                let side = if *operand == cell.read { old } else { new };
                *operand = holds.filter(|_| *operand == test).unwrap_or(side);
            }
            end.push(&search[at], op)
        };
        holds = holds.or_else(|| Some(repeat(test, None)));
        let chosen = repeat(cell.choice, holds);
        end.push(write, Op::Write(shared, chosen));
    }
}
