//! Tabulation: computes a costly value once for each of its operands, ahead of a loop that would repeat it.
//!
//! ```text
//! for u: for x: for y: S[u] += A[x][y] * cos(w * y);   =>   for y: T[y] = cos(w * y);  for u: for x: for y: ... T[y];
//! ```
//!
//! This is legal if the loop writes nothing that the value is made of. The table has just the entries that the source
//! computes, so the same floating-point flags are raised. A call may set `errno` only to what any other would.

use crate::isl::{Coefficients, Dim, Map, PwAff};
use crate::model::{
    Access, Array, ArrayId, Class, LoopId, Meaning, Op, Operation, Scop, Statement, StatementId,
    Storage, TypeKind,
};

/// The counters that the value at a position depends on, and the arrays that it is made of.
fn sources(statement: &Statement, at: usize) -> Option<(Vec<bool>, Vec<ArrayId>)> {
    let (mut moves, mut arrays) = (vec![false; statement.depth()], Vec::new());
    let needed = statement.needed_by([at]);
    for operation in (0..=at).filter(|&it| needed[it]).map(|it| &statement.operations[it]) {
        let functions: Vec<&PwAff> = match &operation.op {
            Op::Input(_) | Op::Choose(..) => Vec::new(),
            Op::Compute { class, .. } if !matches!(class, Class::ThreadBound | Class::Touches) => {
                Vec::new()
            }
            Op::Index(index) => index.terms.iter().map(|term| &term.1).collect(),
            Op::Read(read) if read.is_exact() => {
                (arrays.push(read.array), read.subscripts()?.iter().collect()).1
            }
            _ => return None,
        };
        for function in functions {
            let known = function.coefficients()?;
            moves.iter_mut().zip(known.counters).for_each(|(moves, step)| *moves |= step != 0);
        }
    }
    Some((moves, arrays))
}

/// The loop that a table is to be made ahead of, and the counters of its statement.
fn placement(scop: &Scop, id: StatementId, at: usize) -> Option<(usize, Vec<usize>)> {
    let (statement, operation) = (&scop[id], &scop[id].operations[at]);
    let Op::Compute { class, .. } = operation.op else { return None };
    let most_dimensions = match class {
        Class::Divide => 1,
        Class::Slow | Class::SetsErrno if operation.ty.kind == TypeKind::Float => 2,
        _ => return None,
    };
    let sets_in_order = statement.operations.iter().any(|it| matches!(it.op, Op::Clobber(_)));
    let is_sure = statement.blocks()[at] == 0 && operation.ty.kind == TypeKind::Float;
    let (moves, arrays) = (is_sure && !(sets_in_order && class == Class::SetsErrno))
        .then(|| sources(statement, at))??;
    // What a select may pass over gets harmless operands later on.
    let is_in_an_arm = |user: usize| {
        matches!(statement.operations[user].op, Op::Choose(..))
            || scop.meaning(id, user) == Some(Meaning::Select)
    };
    let is_passed_over = (at + 1..statement.operations.len()).any(|user| {
        is_in_an_arm(user)
            && statement.needed_by(statement.operations[user].op.operands().split_off(1))[at]
    });
    let is_written_in = |depth: usize| {
        let mut sites = arrays.iter().flat_map(|&array| scop.sites(array));
        sites.any(|site| scop.is_write(site) && scop[site.0].common_depth(statement) > depth)
    };
    let inner = |depth: usize| (depth..statement.depth()).filter(|&counter| moves[counter]);
    // LLVM itself hoists what stays the same in the innermost loops, but for a call that may set `errno`.
    let least_dimensions = usize::from(class != Class::SetsErrno);
    let fits = |&depth: &usize| {
        !moves[depth]
            && (least_dimensions..=most_dimensions).contains(&inner(depth).count())
            && !is_written_in(depth)
    };
    let depth = (0..statement.depth()).find(fits).filter(|_| !is_passed_over)?;
    Some((depth, (0..depth).chain(inner(depth)).collect()))
}

/// Moves one value to a table. Returns the statement that fills that, and where it goes among the others.
fn tabulated(scop: &mut Scop, id: StatementId, at: usize) -> Option<(usize, Statement)> {
    let ((depth, kept), statement) = (placement(scop, id, at)?, &scop[id]);
    let (name, table) =
        (scop.fresh_name(&format!("{}_table", statement.name)), ArrayId(scop.arrays.len()));
    let counters: Vec<PwAff> =
        kept.iter().map(|&it| PwAff::dimension(&statement.domain, it)).collect();
    let domain = statement
        .domain
        .apply(&Map::from_functions(&statement.domain, &counters))
        .coalesce()
        .named(&name);
    (domain.pieces() == 1 && !domain.has_divisions()).then_some(())?;

    // Nothing that it needs depends on the other counters, so any value will do for those.
    let unit = |counter: usize| match kept.binary_search(&counter) {
        Ok(own) => PwAff::dimension(&domain, own),
        Err(_) => PwAff::constant(&domain, 0),
    };
    let origin =
        Map::from_functions(&domain, &(0..statement.depth()).map(unit).collect::<Vec<_>>())
            .named(Dim::Out, &statement.name);
    let mut slice = statement.clone();
    slice.keep_only([at]);
    let fresh = (1..).map(|number| LoopId(scop.newest_loop().0 + number));
    let loops = statement.loops[..depth].iter().copied().chain(fresh).take(kept.len()).collect();
    let mut filler = slice.moved(&origin, domain.clone(), loops);
    for read in filler.operations.iter_mut().filter_map(|it| it.op.access_mut()) {
        *read = read.by(&scop[read.array], &domain, read.subscripts()?.into());
    }

    let position = scop.statements.iter().position(|it| it.common_depth(statement) > depth)?;
    let (ty, storage) = (
        statement.operations[at].ty,
        Storage::Temporary { slot: "table".into(), private: false, window: 0 },
    );
    scop.arrays.push(Array {
        name: format!("MemRef_{name}"),
        element: ty,
        rank: kept.len(),
        storage,
    });
    let own = (0..kept.len()).map(|it| Coefficients::unit(kept.len(), it).on(&domain)).collect();
    let write =
        Op::Write(Access::cell(table, &scop[table], &domain, own), filler.operations.len() - 1);
    filler.operations.push(Operation { op: write, ty, source: None });
    let read = Op::Read(Access::cell(table, &scop[table], &scop[id].domain, counters));
    scop.statements[id.0].operations[at] = Operation { op: read, ty, source: None };
    scop.tables.push(table);
    Some((position, filler))
}

pub fn tabulate(scop: &mut Scop) {
    let mut next = scop.statements.len();
    while let Some(number) = next.checked_sub(1) {
        let (id, statement) = (StatementId(number), &scop.statements[number]);
        let is_hot =
            statement.depth() == scop.depth() && !scop.statements.iter().any(Statement::checks);
        let mut positions = (0..statement.operations.len()).rev().filter(|_| is_hot);
        let Some((position, filler)) = positions.find_map(|at| tabulated(scop, id, at)) else {
            next = number;
            continue;
        };
        let mut statements = scop.statements.clone();
        statements[number].keep_only(scop[id].effects());
        statements.insert(position, filler);
        scop.set_statements(statements);
        next += 1;
    }
}
