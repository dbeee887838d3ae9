//! Frees the loops of a search for the least or greatest value, and for where it is.
//!
//! ```text
//! for j: for i:                        for j: b[j] = best, w[j] = where;
//!   if (A[i][j] < best)          =>    for j: for i: if (A[i][j] < b[j]) b[j] = A[i][j], w[j] = i;
//!     best = A[i][j], where = i;       for j: if (b[j] < best) best = b[j], where = w[j];
//! ```
//!
//! Each iteration of the outer loop searches on its own, and their winners then meet in its order. The
//! comparison is strict, so of equal values the first still wins, and a NaN never does.

use super::redirect;
use crate::isl::{Dim, Map, PwAff};
use crate::model::{
    Access, Array, ArrayId, LoopId, Meaning, Op, Operation, Scop, Statement, StatementId, Storage,
};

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
    let kept = |(write, _): (usize, &Access)| {
        let (read, &choice) =
            (scop.updated_read(id, write)?, statement.operations[write].op.operands().last()?);
        let fold = format!("{order}{}", if sides[small] == read { "max" } else { "min" });
        let new = match (scop.meaning(id, choice)?, &statement.operations[choice].op.operands()[..])
        {
            (Meaning::Select, &[condition, new, old]) if (condition, old) == (test, read) => new,
            (Meaning::Fold(operator, _), &[a, b])
                if operator == fold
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

/// The depth of the outermost loop in which just this statement touches the cells, and they stay put.
fn outer_loop(scop: &Scop, id: StatementId, cells: &[Kept]) -> Option<usize> {
    let is_alone = |depth: usize, cell: &Kept| {
        let access = scop.access((id, cell.write));
        !access.moves_with(depth)
            && scop
                .sites(access.array)
                .iter()
                .all(|&(other, _)| other == id || scop[other].common_depth(&scop[id]) <= depth)
    };
    let depths = (0..scop[id].depth())
        .rev()
        .take_while(|&depth| cells.iter().all(|cell| is_alone(depth, cell)));
    depths.skip(1).last()
}

pub fn part_searches(scop: &mut Scop) {
    let search = |scop: &Scop, id: StatementId| {
        (0..scop[id].operations.len()).find_map(|test| {
            let cells = kept_by(scop, id, test)?;
            Some((test, outer_loop(scop, id, &cells)?, cells))
        })
    };
    for name in scop.statements.iter().map(|statement| statement.name.clone()).collect::<Vec<_>>() {
        let id = scop.named(&name);
        if let Some((test, depth, cells)) = search(scop, id) {
            part(scop, id, test, depth, &cells);
        }
    }
}

fn part(scop: &mut Scop, id: StatementId, test: usize, depth: usize, cells: &[Kept]) {
    let search = scop[id].clone();
    let mut winners = Vec::new();
    for cell in cells {
        let name =
            scop.fresh_name(&format!("{}_winner", scop[scop.access((id, cell.write)).array].name));
        let storage = Storage::Temporary { slot: "winner".into(), private: false, window: 0 };
        winners.push(ArrayId(scop.arrays.len()));
        scop.arrays.push(Array {
            name,
            element: search.operations[cell.write].ty,
            rank: depth + 1,
            storage,
        });
    }
    let winner = |scop: &Scop, array: ArrayId, statement: &Statement| {
        let counters = (0..=depth).map(|at| PwAff::dimension(&statement.domain, at));
        Access::cell(array, &scop[array], &statement.domain, counters.collect())
    };
    let newest = scop.newest_loop().0;
    let [start, finish] = [(1, "start"), (2, "finish")].map(|(number, suffix)| {
        let name = scop.fresh_name(&format!("{}_{suffix}", search.name));
        let domain = search
            .domain
            .project_out(Dim::Out, depth + 1, search.depth() - depth - 1)
            .coalesce()
            .named(&name);
        let loops = [&search.loops[..depth], &[LoopId(newest + number)]].concat();
        let mut statement =
            Statement { name, label: search.label.clone(), loops, domain, operations: Vec::new() };
        let instances = Map::from_functions(
            &search.domain,
            &(0..=depth).map(|at| PwAff::dimension(&search.domain, at)).collect::<Vec<_>>(),
        );
        let shared = |at: usize| {
            let access = scop.access((id, at));
            let first = instances
                .intersect_domain(&search.domain)
                .named(Dim::Out, &statement.name)
                .reverse();
            let subscripts = access.subscripts().expect("it is exact").iter().map(|subscript| {
                first.then(&subscript.to_map()).minimum(0).gist(&statement.domain)
            });
            access.by(&scop[access.array], &statement.domain, subscripts.collect())
        };
        let mut operations: Vec<Operation> = Vec::new();
        let mut push = |like: usize, op: Op| {
            operations.push(Operation { op, ..search.operations[like] });
            operations.len() - 1
        };
        let mut holds = None;
        for (cell, &array) in cells.iter().zip(&winners) {
            let old = push(cell.read, Op::Read(shared(cell.read)));
            if suffix == "start" {
                push(cell.write, Op::Write(winner(scop, array, &statement), old));
                continue;
            }
            let new = push(cell.read, Op::Read(winner(scop, array, &statement)));
            let mut repeat = |at: usize, holds: Option<usize>| {
                let mut op = search.operations[at].op.clone();
                for operand in op.operands_mut() {
                    *operand = holds
                        .filter(|_| *operand == test)
                        .unwrap_or(if *operand == cell.read { old } else { new });
                }
                push(at, op)
            };
            holds = holds.or_else(|| Some(repeat(test, None)));
            let chosen = repeat(cell.choice, holds);
            push(cell.write, Op::Write(shared(cell.write), chosen));
        }
        statement.operations = operations;
        statement
    });
    for (cell, &array) in cells.iter().zip(&winners) {
        for at in [cell.read, cell.write] {
            let own = winner(scop, array, &search);
            redirect(scop, (id, at), own);
        }
    }
    let mut statements = std::mem::take(&mut scop.statements);
    let is_inside = |other: &Statement| other.common_depth(&search) > depth;
    statements.insert(statements.iter().rposition(is_inside).expect("the search is") + 1, finish);
    statements.insert(statements.iter().position(is_inside).expect("the search is"), start);
    scop.set_statements(statements);
}
