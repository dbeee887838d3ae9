//! Index-set splitting of a whole loop body: parts the interior of a grid from its borders.
//!
//! ```text
//! for y: for x:                             for y: for x:
//!   s = A[y][(x + 1) % n];             =>     if (0 < x < n - 1) B[y][x] = A[y][x + 1] + A[y][x - 1];
//!   if (x > 0) s += A[y][x - 1];              else { the body as it was }
//!   B[y][x] = s;
//! ```
//!
//! In the interior each subscript has one formula and each border test one outcome, whatever the loops further in
//! do. Both copies stay in the same loops, so every instance keeps its place in the order.
//!
//! The first row and column of a table are split off likewise, if that lets the arms of its recurrence become straight code.

use super::if_conversion::unsure_instances;
use crate::heuristics::MAX_BORDER_WIDTH;
use crate::isl::{Coefficients, Dim, PwAff, Set};
use crate::limits::{MAX_BORDER_PIECES, MAX_SPLIT_STATEMENTS};
use crate::model::{Access, Array, ArrayId, LoopId, Op, Scop, Site, Statement, StatementId};
use std::ops::Range;

/// The statements in one loop, and the iterations of that and of the loops around it.
struct Body<'a> {
    statements: Vec<&'a Statement>,
    depth: usize,
    iterations: Set,
}

/// The values of the first `depth` counters in some instances.
fn outer_part(instances: &Set, depth: usize) -> Set {
    let inner = instances.dim(Dim::Out) - depth;
    instances.project_out(Dim::Out, depth, inner).named("iterations").coalesce()
}

fn is_thin_along(set: &Set, at: usize) -> bool {
    let line = (0..set.dim(Dim::Out))
        .filter(|&it| it != at)
        .fold(set.times(set), |all, it| all.same_at(it));
    line.deltas().constant_maximum(at).is_some_and(|most| most < MAX_BORDER_WIDTH)
}

/// Whether a part of a set needs no two parameters to be equal by chance, or one to be some constant.
fn is_usual(part: &Set, whole: &Set) -> bool {
    whole.params().is_subset(&part.params().affine_hull())
}

/// The instances in which a function follows a counter as it does nearly everywhere. Its formula may still change
/// from row to row.
fn regular_part(function: &PwAff, domain: &Set, counter: usize) -> Option<Set> {
    let mut parts = Vec::new();
    for formula in function.formulas() {
        let slope = formula.coefficients()?.counters[counter];
        let pieces = domain.intersect(&formula.eq_set(function)).coalesce().convex_pieces();
        let is_long = |piece: &Set| is_usual(piece, domain) && !is_thin_along(piece, counter);
        parts.extend(pieces.into_iter().filter(is_long).map(|piece| (slope, piece)));
    }
    let steepest = parts.iter().map(|part| part.0).max_by_key(|slope| slope.abs())?;
    let regular = parts.into_iter().filter(|part| part.0 == steepest).map(|part| part.1);
    regular.reduce(|all, more| all.union(&more).coalesce())
}

impl Body<'_> {
    /// Whether some iterations lie along the faces of the grid.
    fn is_border(&self, part: &Set) -> bool {
        let is_face = |piece: &Set| {
            (0..self.depth)
                .any(|at| is_thin_along(piece, at) && !is_thin_along(&self.iterations, at))
        };
        part.coalesce().convex_pieces().iter().all(is_face)
    }

    /// The iterations in which a subscript or an index strays from its course along the loop.
    fn clamped(&self, statement: &Statement) -> Option<Set> {
        let functions = statement.operations.iter().flat_map(|operation| match &operation.op {
            Op::Index(index) => index.terms.iter().map(|term| &term.1).collect(),
            op => Vec::from_iter(op.access().and_then(Access::subscripts).unwrap_or_default()),
        });
        let (mut seen, mut found) = (Vec::new(), self.iterations.nothing());
        let strays = |function: &&PwAff| {
            let inner = statement.depth() - self.depth;
            function.pieces() > 1
                && (function.slope(self.depth - 1).is_none()
                    || function.involves(Dim::In, self.depth, inner))
        };
        for function in functions.filter(strays) {
            let graph = function.to_map();
            if !seen.iter().any(|other| graph.is_subset(other)) {
                let counter = (0..self.depth).rfind(|&at| function.involves(Dim::In, at, 1))?;
                let regular = regular_part(function, &statement.domain, counter)?;
                let others = statement.domain.subtract(&regular);
                found = found.union(&outer_part(&others, self.depth)).coalesce();
                seen.push(graph);
            }
        }
        Some(found)
    }

    /// The iterations in which a border test around a statement has its rare outcome.
    fn tested(&self, statement: &Statement) -> Option<Set> {
        // One that only hands a value to the code after the loop can leave the loop instead.
        let is_shared = |(at, one): (usize, &Access)| {
            let uses = |other: &&&Statement| other.accesses().any(|(_, it)| it.array == one.array);
            statement.operations[at].op.is_write()
                && self.statements.iter().filter(uses).count() > 1
        };
        let stays = statement.operations.len() > 2 || statement.accesses().any(is_shared);
        let runs = Some(outer_part(&statement.domain, self.depth))
            .filter(|_| statement.depth() == self.depth && stays)?;
        let rests = self.iterations.intersect_params(&runs.params()).subtract(&runs);
        [rests, runs].into_iter().find(|part| self.is_border(part))
    }

    fn interior(&self) -> Option<Set> {
        let mut interior = self.iterations.clone();
        for statement in &self.statements {
            for border in self.tested(statement).into_iter().chain([self.clamped(statement)?]) {
                interior = interior.subtract(&border).coalesce();
            }
            (interior.pieces() <= MAX_BORDER_PIECES).then_some(())?;
        }
        let is_wide = |piece: &Set| {
            is_usual(piece, &self.iterations)
                && (0..self.depth)
                    .all(|at| !is_thin_along(piece, at) || is_thin_along(&self.iterations, at))
        };
        let deepest = self.statements.iter().max_by_key(|it| it.depth())?;
        let has_work =
            |piece: &Set| !piece.intersect(&outer_part(&deepest.domain, self.depth)).is_empty();
        let pieces =
            interior.intersect_params(&deepest.domain.params().hull()).coalesce().convex_pieces();
        let interior = pieces.into_iter().filter(has_work).find(is_wide)?.remove_redundancies();
        let own = self.iterations.inequalities();
        let is_upright = |bound: &Coefficients| {
            bound.counters.iter().filter(|&&step| step != 0).count() < 2
                || own.iter().flatten().any(|it| it.counters == bound.counters)
        };
        // Borders that leave the innermost loop alone cost next to nothing.
        let rows = interior.eliminate(Dim::Out, self.depth - 1, 1).intersect(&self.iterations);
        (interior.inequalities()?.iter().all(is_upright) && !rows.is_subset(&interior))
            .then_some(interior)
    }
}

/// The innermost loops around which the program's memory is written cell by cell, each with its depth.
fn grid_loops(scop: &Scop) -> Vec<(LoopId, usize)> {
    let of_statement = |id: StatementId| {
        let writes = scop[id]
            .accesses()
            .filter(|&(at, it)| scop.is_write((id, at)) && it.subscripts().is_some());
        let last = writes
            .filter_map(|(_, it)| (0..scop[id].depth()).rfind(|&at| it.moves_with(at)))
            .max()?;
        Some((scop[id].loops[last], last + 1))
    };
    let mut all: Vec<_> = scop.ids().filter_map(of_statement).collect();
    all.sort_unstable();
    all.dedup();
    let holds = |outer: LoopId, inner: LoopId| {
        outer != inner
            && scop
                .statements
                .iter()
                .any(|it| it.loops.iter().skip_while(|&&id| id != outer).any(|&id| id == inner))
    };
    all.iter().copied().filter(|outer| !all.iter().any(|inner| holds(outer.0, inner.0))).collect()
}

/// Gives some statements in a loop their own copies of the temporaries that have a cell for each of its
/// iterations.
fn rename_temporaries(scop: &mut Scop, id: LoopId, depth: usize, copies: Range<usize>) {
    for array in scop.array_ids().filter(|&it| scop[it].is_temporary()).collect::<Vec<_>>() {
        let mut sites = scop.sites(array);
        let is_private = |&site: &Site| {
            let subscripts = scop.access(site).subscripts().unwrap_or_default();
            let is_counter = |at: usize| {
                subscripts.get(at).and_then(PwAff::coefficients)
                    == Some(Coefficients::unit(scop[site.0].depth(), at))
            };
            scop[site.0].loops.contains(&id) && (0..depth).all(is_counter)
        };
        if sites.is_empty() || !sites.iter().all(is_private) {
            continue;
        }
        let copy = ArrayId(scop.arrays.len());
        let name = scop.fresh_name(&format!("{}_interior", scop[array].name));
        scop.arrays.push(Array { name, ..scop[array].clone() });
        sites.retain(|site| copies.contains(&site.0.0));
        for site in sites {
            let subscripts = scop.access(site).subscripts().unwrap_or_default().into();
            scop.redirect(site, Access::cell(copy, &scop[copy], &scop[site.0].domain, subscripts));
        }
    }
}

/// The positions of the statements in a loop.
fn statements_in(scop: &Scop, id: LoopId) -> Option<Range<usize>> {
    let is_inside = |statement: &Statement| statement.loops.contains(&id);
    Some(
        scop.statements.iter().position(is_inside)?
            ..scop.statements.iter().rposition(is_inside)? + 1,
    )
}

fn split(scop: &mut Scop, id: LoopId, depth: usize) -> Option<()> {
    let range = statements_in(scop, id)?;
    let statements: Vec<&Statement> = scop.statements[range.clone()].iter().collect();
    let has_cases = |statement: &&Statement| {
        let subscripts =
            statement.accesses().flat_map(|(_, it)| it.subscripts().unwrap_or_default());
        subscripts.into_iter().any(|it| it.pieces() > 1)
    };
    let own: Vec<Set> = statements.iter().map(|it| outer_part(&it.domain, depth)).collect();
    let iterations = own.iter().cloned().reduce(|all, more| all.union(&more))?.coalesce();
    let is_tested = |(statement, own): (&&Statement, &Set)| {
        statement.depth() == depth && !iterations.is_subset(own)
    };
    let may_gain = statements.len() <= MAX_SPLIT_STATEMENTS
        && !iterations.has_divisions()
        && (statements.iter().any(has_cases) || statements.iter().zip(&own).any(is_tested));
    let interior = may_gain.then(|| Body { statements, depth, iterations }.interior())??;

    part(scop, (id, depth), &interior, |rest| vec![rest])
}

/// Gives the `interior` of a loop at a depth its own copies of the statements. `borders` parts the rest of one's instances.
fn part(
    scop: &mut Scop,
    (id, depth): (LoopId, usize),
    interior: &Set,
    borders: fn(Set) -> Vec<Set>,
) -> Option<()> {
    let range = statements_in(scop, id)?;
    let (mut inner, mut outer, newest) = (Vec::new(), Vec::new(), scop.newest_loop().0 + 1);
    for statement in &scop.statements[range.clone()] {
        let pairs = interior.times(&statement.domain).same_prefix(depth);
        let (inside, rest) =
            (pairs.range().coalesce(), statement.domain.subtract(&pairs.range()).coalesce());
        if !inside.is_empty() {
            let mut part = statement
                .renamed(&scop.fresh_name(&format!("{}_interior", statement.name)), &inside);
            part.loops[depth..].iter_mut().for_each(|id| id.0 += newest);
            inner.push(part);
        }
        for (number, border) in borders(rest).into_iter().filter(|it| !it.is_empty()).enumerate() {
            let name = match number {
                0 => statement.name.clone(),
                _ => scop.fresh_name(&format!("{}_border{number}", statement.name)),
            };
            outer.push((
                number,
                Statement { is_boundary: true, ..statement.renamed(&name, &border) },
            ));
        }
    }
    outer.sort_by_key(|it| it.0);
    // The source's loop stays as slow as it is, however plain its interior looks now.
    for (part, whole) in
        inner.iter().filter_map(|it| it.loops.last()).map(|it| (*it, LoopId(it.0 % newest)))
    {
        scop.vectorized.insert(part, scop.vectorized.get(&whole) == Some(&true));
        scop.divisions.extend(scop.divisions.get(&whole).map(|&count| (part, count)));
    }
    let (mut statements, copies) =
        (scop.statements.clone(), range.start..range.start + inner.len());
    statements.splice(range, inner.into_iter().chain(outer.into_iter().map(|it| it.1)));
    scop.set_statements(statements);
    rename_temporaries(scop, id, depth, copies);
    Some(())
}

/// Splits off the first row and column of a table, where just those keep its recurrence from being if-converted: their arms
/// read cells that the region may never touch. Says whether it has.
pub(super) fn split_off_first_lines(scop: &mut Scop) -> bool {
    let interior = |id: LoopId| {
        let own = &scop.statements[statements_in(scop, id)?];
        let (depth, iterations) = (own[0].depth(), outer_part(&own[0].domain, own[0].depth()));
        let mut branching = own.iter().filter(|it| it.branches());
        let statement =
            branching.next().filter(|it| !it.has_opaque_loop() && branching.next().is_none())?;
        let is_alike = |it: &Statement| {
            let theirs = outer_part(&it.domain, depth);
            it.loops == statement.loops
                && theirs.is_subset(&iterations)
                && iterations.is_subset(&theirs)
        };
        (depth > 1 && scop.has_a_recurrence(id) && own.iter().all(is_alike)).then_some(())?;
        let unsure = outer_part(&unsure_instances(scop, statement)?, depth);
        let body = Body { statements: Vec::new(), depth, iterations };
        let interior = body.iterations.subtract(&unsure).coalesce();
        (interior.pieces() == 1 && body.is_border(&unsure)).then_some((id, depth, interior))
    };
    let deepest = scop.statements.iter().filter(|it| it.branches() && it.depth() == scop.depth());
    let found = deepest.filter_map(|it| it.loops.last().copied()).find_map(interior);
    found.and_then(|(id, depth, it)| part(scop, (id, depth), &it, rows_first)).is_some()
}

/// A border as whole rows, and the rest.
fn rows_first(border: Set) -> Vec<Set> {
    let inner = border.dim(Dim::Out) - 1;
    let pairs = border.times(&border).same_prefix(inner).rising_at(inner);
    let rows = pairs.domain().union(&pairs.range()).coalesce();
    vec![rows.clone(), border.subtract(&rows).coalesce()]
}

/// The model with the borders of its grids split off, if it has any.
pub fn split_off_borders(scop: &Scop) -> Option<Scop> {
    let mut parted = scop.clone();
    let count = grid_loops(scop)
        .into_iter()
        .filter_map(|(id, depth)| split(&mut parted, id, depth))
        .count();
    (count > 0).then(|| {
        super::join::join(&mut parted);
        super::tidy(&mut parted);
        parted
    })
}
