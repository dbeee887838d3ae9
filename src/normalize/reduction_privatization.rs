//! Reduction privatization: gives each iteration of an outer loop its own copy of a running result.
//!
//! ```text
//! for i: for j: total += A[i][j];   =>   for i: t[i] = 0;
//!                                        for i: for j: t[i] += A[i][j];
//!                                        for i: total += t[i];
//! ```
//!
//! The iterations can then run on threads, or in the lanes of a wavefront. Integer folds give the same in any grouping.

use crate::isl::{Dim, Map, PwAff};
use crate::limits::MAX_PRIVATE_COPIES;
use crate::model::{
    Access, Array, ArrayId, Assumption, Claim, Index, LoopId, Meaning, Op, Operation, Operator,
    Scop, Site, Statement, StatementId, Storage, TypeKind,
};

/// The statement that runs for each copy before the loop, or after it.
pub struct End {
    pub is_start: bool,
    /// For each result, the cell that the source has, and the copy.
    pub cells: Vec<(Access, Access)>,
    pub statement: Statement,
}

impl End {
    /// Appends an operation with the type and the source of `like`, and returns its position.
    pub fn push(&mut self, like: &Operation, op: Op) -> usize {
        self.statement.operations.push(Operation { op, ..*like });
        self.statement.operations.len() - 1
    }
}

/// The depth of the outermost loop in which just this statement touches the cells that it writes at
/// `writes`, and they stay put. It must have such a loop inside it.
pub fn outer_loop(scop: &Scop, id: StatementId, writes: &[usize]) -> Option<usize> {
    let is_alone = |depth: usize, write: usize| {
        let access = scop.access((id, write));
        let is_outside =
            |other: StatementId| other == id || scop[other].common_depth(&scop[id]) <= depth;
        !access.moves_with(depth) && scop.sites(access.array).iter().all(|site| is_outside(site.0))
    };
    let depths = (0..scop[id].depth()).rev();
    depths.take_while(|&depth| writes.iter().all(|&write| is_alone(depth, write))).skip(1).last()
}

/// Points each read and write of `results` at a copy for each iteration of the loop at `depth`. `fill`
/// writes the statements that start the copies and that bring them together.
pub fn part(
    scop: &mut Scop,
    id: StatementId,
    depth: usize,
    results: &[[usize; 2]],
    fill: impl Fn(&mut End),
) {
    let (whole, newest) = (scop[id].clone(), scop.newest_loop().0);
    let has_data = whole.accesses().any(|(_, access)| {
        scop[access.array].memory().is_some() && access.is_exact() && access.moves_with(depth)
    });
    if !has_data {
        let distances = whole.domain.times(&whole.domain).same_prefix(depth).deltas();
        let too_far = PwAff::constant(&distances, MAX_PRIVATE_COPIES)
            .le_set(&PwAff::dimension(&distances, depth));
        let claim =
            Claim::Avoid(distances.intersect(&too_far).params().remove_divisions().coalesce());
        scop.assumptions
            .push(Assumption { reason: "there is room for a result from each iteration", claim });
    }
    let mut copies = Vec::new();
    for &[_, write] in results {
        let name =
            scop.fresh_name(&format!("{}_partial", scop[scop.access((id, write)).array].name));
        let storage = Storage::Temporary { slot: "partial".into(), private: false, window: 0 };
        copies.push(ArrayId(scop.arrays.len()));
        scop.arrays.push(Array {
            name,
            element: whole.operations[write].ty,
            rank: depth + 1,
            storage,
        });
    }
    let counters = |statement: &Statement| -> Vec<PwAff> {
        (0..=depth).map(|at| PwAff::dimension(&statement.domain, at)).collect()
    };
    let own = |scop: &Scop, array: ArrayId, statement: &Statement| {
        Access::cell(array, &scop[array], &statement.domain, counters(statement))
    };
    let [start, finish] = [(1, "start"), (2, "finish")].map(|(number, suffix)| {
        let name = scop.fresh_name(&format!("{}_{suffix}", whole.name));
        let inner = whole.depth() - depth - 1;
        let domain = whole.domain.project_out(Dim::Out, depth + 1, inner).coalesce().named(&name);
        let loops = [&whole.loops[..depth], &[LoopId(newest + number)]].concat();
        let statement = Statement { name, loops, domain, operations: Vec::new(), ..whole.clone() };
        let instances = Map::from_functions(&whole.domain, &counters(&whole))
            .intersect_domain(&whole.domain)
            .named(Dim::Out, &statement.name)
            .reverse();
        let shared = |write: usize| {
            let access = scop.access((id, write));
            let subscripts = access.subscripts().expect("it is exact").iter().map(|subscript| {
                instances.then(&subscript.to_map()).minimum(0).gist(&statement.domain)
            });
            access.by(&scop[access.array], &statement.domain, subscripts.collect())
        };
        let cells = results.iter().zip(&copies);
        let cells = cells
            .map(|(&[_, write], &copy)| (shared(write), own(scop, copy, &statement)))
            .collect();
        let mut end = End { is_start: number == 1, cells, statement };
        fill(&mut end);
        end.statement
    });
    for (ends, &copy) in results.iter().zip(&copies) {
        for &at in ends {
            let copy = own(scop, copy, &whole);
            scop.redirect((id, at), copy);
        }
    }
    let mut statements = std::mem::take(&mut scop.statements);
    let is_inside = |other: &Statement| other.common_depth(&whole) > depth;
    statements.insert(statements.iter().rposition(is_inside).expect("it is itself") + 1, finish);
    statements.insert(statements.iter().position(is_inside).expect("it is itself"), start);
    scop.set_statements(statements);
}

/// Parts the reduction that ends in a write.
fn part_total(scop: &mut Scop, id: StatementId, write: usize) -> Option<()> {
    let (reduction, operations) = (scop.reduction(id, write)?, scop[id].operations.clone());
    let depth = outer_loop(scop, id, &[write])?;
    (operations[write].ty.kind == TypeKind::Integer).then_some(())?;
    let (read, fold) = (reduction.chain[0], &operations[reduction.chain[1]]);
    let Op::Compute { class, .. } = &fold.op else { return None };
    let is_subtraction = matches!(scop.meaning(id, reduction.chain[1])?, Meaning::Fold(_, Some(_)));
    let neutral = match reduction.operator {
        Operator::Add | Operator::Xor => Some(0),
        Operator::Multiply => Some(1),
        _ => None,
    };
    part(scop, id, depth, &[[read, write]], |end| {
        let (shared, copy) = end.cells[0].clone();
        let old = Op::Read(Access { only_if_changed: false, ..shared.clone() });
        let constant = |end: &End, value| {
            let terms = vec![(Vec::new(), PwAff::constant(&end.statement.domain, value))];
            Op::Index(Index { base: None, terms })
        };
        let combine = |end: &mut End, a, b| {
            end.push(fold, Op::Compute { class: *class, operands: vec![a, b] })
        };
        let (target, value) = if end.is_start {
            // Folding the old value in twice changes no minimum, maximum, `and` or `or`.
            (copy, end.push(&operations[read], neutral.map_or(old, |value| constant(end, value))))
        } else {
            let old = end.push(&operations[read], old);
            let mut new = end.push(&operations[read], Op::Read(copy));
            if is_subtraction {
                let zero = end.push(&operations[read], constant(end, 0));
                new = combine(end, zero, new);
            }
            (shared, combine(end, old, new))
        };
        end.push(&operations[write], Op::Write(target, value));
    });
    Some(())
}

/// Parts the reductions that `is_wanted` picks by their writes.
fn privatize_where(scop: &mut Scop, is_wanted: impl Fn(&Scop, Site) -> bool) {
    for name in scop.statements.iter().map(|statement| statement.name.clone()).collect::<Vec<_>>() {
        for write in scop[scop.named(&name)].effects() {
            let id = scop.named(&name);
            if scop.reduction(id, write).is_some() && is_wanted(scop, (id, write)) {
                part_total(scop, id, write);
            }
        }
    }
}

/// For a model that is to run on threads: the totals around which no loop is independent as it is.
pub fn privatize_reductions(mut scop: Scop) -> Scop {
    privatize_where(&mut scop, |scop, (id, write)| {
        scop[id].effects() == [write]
            && (0..scop[id].depth()).all(|at| !scop.access((id, write)).moves_with(at))
    });
    scop
}

/// The totals that would keep a statement that also fills a table from running as a wavefront.
pub fn privatize_beside_recurrences(scop: &mut Scop) {
    privatize_where(scop, |scop, (id, _)| {
        let is_recurrence = |(at, write): (usize, &Access)| {
            let is_fed = |(other, read): (usize, &Access)| other < at && read.array == write.array;
            scop.is_write((id, at))
                && write.moves_with(scop[id].depth() - 1)
                && scop[id].accesses().any(is_fed)
        };
        scop[id].depth() > 1 && scop[id].accesses().any(is_recurrence)
    })
}
