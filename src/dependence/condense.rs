//! Takes the loops that only accumulate in one cell as a single update of it.
//!
//! ```text
//! for i: { s = 0; for j: for k: s += A[i][j][k]; B[i] = s; }   =>   for i: { s = 0; s += ...; B[i] = s; }
//! ```
//!
//! Nothing else sees the cell between those updates, so the dataflow around them stays as it is. It
//! is the flow from one update to the next, across the ends of the loops, that takes isl long.

use crate::isl::{Dim, Map, PwAff, UnionMap};
use crate::model::{Access, ArrayId, Op, Place, Scop, Statement, StatementId};

/// How many loops around a statement must stay, as far as the accesses to `arrays` go.
pub fn needed_depth(scop: &Scop, arrays: &[ArrayId], id: StatementId) -> usize {
    let statement = &scop[id];
    let own = |id: StatementId| scop[id].accesses().filter(|(_, one)| arrays.contains(&one.array));
    let cell = |access: &Access| {
        let subscripts = access.subscripts().filter(|_| access.is_exact())?;
        Some((
            access.array,
            subscripts.iter().map(PwAff::coefficients).collect::<Option<Vec<_>>>()?,
        ))
    };
    let is_update = |[read, write]: [usize; 2]| match &statement.operations[write].op {
        Op::Write(_, value) => {
            !scop.is_write((id, read))
                && !matches!(statement.operations[*value].op, Op::Read(_))
                && !statement.branches()
        }
        _ => false,
    };
    let updated = match own(id).collect::<Vec<_>>()[..] {
        [(a, read), (b, write)] if is_update([a, b]) => {
            cell(read).filter(|read| Some(read) == cell(write).as_ref())
        }
        _ => None,
    };
    let Some((_, subscripts)) = updated else { return statement.depth() };
    let moving = subscripts.iter().filter_map(|row| row.counters.iter().rposition(|&by| by != 0));
    let sharing = scop.ids().filter(|&other| other != id && own(other).next().is_some());
    let shared = sharing.map(|other| statement.common_depth(&scop[other]));
    moving.map(|counter| counter + 1).chain(shared).max().unwrap_or(0)
}

/// The relation from a statement's instances to their first `depth` counters.
fn projection(statement: &Statement, depth: usize) -> Map {
    let counters: Vec<_> = (0..depth).map(|at| PwAff::dimension(&statement.domain, at)).collect();
    Map::from_functions(&statement.domain, &counters)
        .intersect_domain(&statement.domain)
        .named(Dim::Out, &statement.name)
}

/// The model with each statement cut to its number of loops in `depths`. Only its accesses to
/// `arrays` mean anything.
pub fn cut(scop: &Scop, arrays: &[ArrayId], depths: &[usize]) -> Scop {
    let cut_one = |(statement, &depth): (&Statement, &usize)| {
        let (mut statement, inner) = (statement.clone(), statement.depth() - depth);
        if inner == 0 {
            return statement;
        }
        let domain = statement.domain.project_out(Dim::Out, depth, inner).named(&statement.name);
        let accesses = statement.operations.iter_mut().filter_map(|one| one.op.access_mut());
        for access in accesses.filter(|access| arrays.contains(&access.array)) {
            let Place::Cell(subscripts) = &access.place else { unreachable!("an update is exact") };
            let outer = |subscript: &PwAff| {
                let mut formula = subscript.coefficients().expect("an update is affine");
                formula.counters.truncate(depth);
                formula.on(&domain)
            };
            *access =
                access.by(&scop[access.array], &domain, subscripts.iter().map(outer).collect());
        }
        statement.loops.truncate(depth);
        Statement { domain, ..statement }
    };
    let mut condensed = scop.clone();
    condensed.set_statements(scop.statements.iter().zip(depths).map(cut_one).collect());
    condensed
}

/// The model as far as one array goes, if it has updates of at least `least` loops.
pub fn condense(scop: &Scop, array: ArrayId, least: usize) -> Option<Scop> {
    let depth = |id: StatementId| {
        Some(needed_depth(scop, &[array], id))
            .filter(|needed| needed + least <= scop[id].depth())
            .unwrap_or(scop[id].depth())
    };
    let depths: Vec<usize> = scop.ids().map(depth).collect();
    scop.ids().any(|id| depths[id.0] < scop[id].depth()).then(|| cut(scop, &[array], &depths))
}

/// The pairs of `whole` that some `pairs` of its condensed form stand for, and all those within one
/// update.
pub(super) fn widened(whole: &Scop, condensed: &Scop, pairs: &UnionMap) -> UnionMap {
    let outer = |id: StatementId| projection(&whole[id], condensed[id].depth());
    let of_end = |pairs: &Map, end: Dim| outer(whole.named(&pairs.name(end)));
    let between =
        |pairs: Map| of_end(&pairs, Dim::In).then(&pairs).then(&of_end(&pairs, Dim::Out).reverse());
    let within = |id: StatementId| {
        let all = whole[id].domain.times(&whole[id].domain);
        (condensed[id].depth()..whole[id].depth()).map(move |at| all.same_prefix(at).rising_at(at))
    };
    pairs.maps().into_iter().map(between).chain(whole.ids().flat_map(within)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::{Text, model};

    const ZERO: Text = ("[n] -> { Zero[i] : 0 <= i < n }", &[0], &[], "X[i]");

    fn depth_of_the_second(statements: &[Text]) -> usize {
        needed_depth(&model(statements), &[ArrayId(0)], StatementId(1))
    }

    fn update(reads: &'static [&'static str]) -> Text<'static> {
        ("[n] -> { Add[i, j, k] : 0 <= i, j, k < n }", &[0, 1, 2], reads, "X[i]")
    }

    #[test]
    fn a_sum_is_one_update() {
        assert_eq!(depth_of_the_second(&[ZERO, update(&["X[i]", "A[j, k]"])]), 1);
    }

    #[test]
    fn a_loop_stays_if_another_statement_in_it_sees_the_cell() {
        let watcher: Text = ("[n] -> { See[i, j] : 0 <= i, j < n }", &[0, 1], &["X[i]"], "B[i, j]");
        assert_eq!(depth_of_the_second(&[ZERO, update(&["X[i]"]), watcher]), 2);
    }

    #[test]
    fn a_statement_that_reads_other_cells_keeps_its_loops() {
        assert_eq!(depth_of_the_second(&[ZERO, update(&["X[i]", "X[k]"])]), 3);
    }
}
