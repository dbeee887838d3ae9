//! Checks a schedule against the accesses themselves, without dataflow analysis: any two instances
//! that touch one cell, and of which one writes, keep their order and stay out of different
//! iterations of a parallel or vector loop. Those of a reduction may swap. In a doacross loop,
//! the later one may be in an earlier stage only by the dependence distance.

use crate::isl::{Map, PwAff};
use crate::model::{ArrayId, Dimension, Schedule, Scop, Statement};
use crate::report::GiveUp;

/// The pairs of instances that touch one cell of a selected array, of which one writes it.
fn conflicts(first: &Statement, second: &Statement, select: impl Fn(ArrayId) -> bool) -> Map {
    let mut pairs = first.domain.nothing().times(&second.domain);
    for (a, one) in first.accesses() {
        for (b, other) in second.accesses() {
            if one.array == other.array
                && select(one.array)
                && (first.operations[a].op.is_write() || second.operations[b].op.is_write())
            {
                pairs = pairs.union(&one.relation.then(&other.relation.reverse()));
            }
        }
    }
    pairs.coalesce()
}

/// Those of the pairs in different iterations of a concurrent loop that could run at once. Each
/// statement comes with its dimensions from that loop on.
fn racing(pairs: &Map, ends: [(&Statement, &[Dimension]); 2]) -> Map {
    match ends.map(|(statement, dimensions)| match dimensions {
        [Dimension::Loop(_, _, outer), stage @ Dimension::Loop(_, _, inner), ..]
            if outer.is_doacross() =>
        {
            Some((stage.on(&statement.domain), inner.wait()?))
        }
        _ => None,
    }) {
        [Some((early, _)), Some((late, wait))] => {
            let overtaking = pairs.intersect(
                &late.plus(wait.distance.into()).to_map().before(&early.to_map()).reverse(),
            );
            let first = late.eq_set(&PwAff::constant(&late.domain(), 0));
            let unguarded = pairs.reverse().intersect_domain(&first).reverse();
            if wait.starts_freely { overtaking.union(&unguarded) } else { overtaking }
        }
        _ => pairs.clone(),
    }
}

/// Checks `schedule` against the order of the statements and their source loops.
pub fn check_order(scop: &Scop, schedule: &Schedule) -> Result<(), GiveUp> {
    let mut scheduled = schedule.statements();
    scheduled.sort();
    if !scheduled.into_iter().eq(scop.ids()) {
        return Err(GiveUp::Rejected("a statement is missing or runs twice".into()));
    }
    let dimensions = schedule.dimensions();
    for (a, b) in scop.ids().flat_map(|a| scop.ids().map(move |b| (a, b))) {
        let (first, second) = (&scop[a], &scop[b]);
        let folded = if a == b { scop.reorderable(a) } else { Vec::new() };
        let may_swap = |array| folded.iter().any(|write| write.array == array);
        let mut free = conflicts(first, second, may_swap);
        for (level, dimension) in dimensions[&a].iter().enumerate().filter(|_| !folded.is_empty()) {
            let x = dimension.on(&first.domain).to_map();
            let is_concurrent = matches!(dimension, Dimension::Loop(_, _, mode) if mode.is_threaded() || mode.is_vector());
            if is_concurrent
                && !racing(&free.intersect(&x.before(&x)), [(first, &dimensions[&a][level..]); 2])
                    .is_empty()
            {
                return Err(GiveUp::Rejected(format!(
                    "the reduction of {} would race",
                    first.name
                )));
            }
            free = free.intersect(&x.then(&x.reverse()));
        }
        let all = match scop.may_stop_at(a) || scop.may_stop_at(b) {
            true => first.domain.times(&second.domain),
            false => conflicts(first, second, |array| !may_swap(array)),
        };
        let common = first.common_depth(second);
        let carried = (0..common).map(|level| all.same_prefix(level).rising_at(level));
        let refuse = |fault: &str| {
            Err(GiveUp::Rejected(format!("{} and {} {fault}", first.name, second.name)))
        };
        for mut pairs in carried.chain((a < b).then(|| all.same_prefix(common))) {
            for (level, (early, late)) in dimensions[&a].iter().zip(&dimensions[&b]).enumerate() {
                if pairs.is_empty() {
                    break;
                }
                let (x, y) = (early.on(&first.domain).to_map(), late.on(&second.domain).to_map());
                if !pairs.intersect(&y.before(&x).reverse()).is_empty() {
                    return refuse("would swap");
                }
                let is_concurrent = matches!(early, Dimension::Loop(_, _, mode) if mode.is_threaded() || mode.is_vector());
                if is_concurrent
                    && !racing(
                        &pairs.intersect(&x.before(&y)),
                        [(first, &dimensions[&a][level..]), (second, &dimensions[&b][level..])],
                    )
                    .is_empty()
                {
                    return refuse("would race");
                }
                let is_concurrent = is_concurrent
                    && !matches!(early, Dimension::Loop(_, _, mode) if mode.is_doacross());
                pairs = if is_concurrent { pairs } else { pairs.intersect(&x.then(&y.reverse())) };
            }
            if !pairs.is_empty() {
                return refuse("would have no order");
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::{loops_in_order, model};

    fn diagonal_recurrence() -> Scop {
        model(&[(
            "[n] -> { S[i, j] : 0 < i < n and 0 <= j < n }",
            &[0, 1],
            &["A[i - 1, j + 1]"],
            "A[i, j]",
        )])
    }

    #[test]
    fn the_source_order_passes() {
        let scop = diagonal_recurrence();
        assert_eq!(check_order(&scop, &scop.schedule), Ok(()));
    }

    #[test]
    fn an_interchange_that_reverses_a_dependence_is_refused() {
        let scop = diagonal_recurrence();
        assert_eq!(
            check_order(&scop, &loops_in_order(&scop, &[(1, 1), (0, 1)])),
            Err(GiveUp::Rejected("S and S would swap".into()))
        );
    }

    #[test]
    fn tiles_that_reverse_a_dependence_are_refused() {
        let scop = diagonal_recurrence();
        assert!(
            check_order(&scop, &loops_in_order(&scop, &[(0, 4), (1, 4), (0, 1), (1, 1)])).is_err()
        );
        assert!(
            check_order(&scop, &loops_in_order(&scop, &[(0, 4), (0, 1), (1, 4), (1, 1)])).is_ok()
        );
    }

    #[test]
    fn threads_on_a_carrying_loop_are_refused() {
        let scop = diagonal_recurrence();
        let Schedule::Loop(mut outer) = scop.schedule.clone() else { panic!("a nest") };
        outer.mode.kind = crate::model::LoopKind::Parallel { least_work: 0, is_vector: false };
        assert_eq!(
            check_order(&scop, &Schedule::Loop(outer)),
            Err(GiveUp::Rejected("S and S would race".into()))
        );
    }

    #[test]
    fn a_dropped_loop_is_refused() {
        let scop = diagonal_recurrence();
        assert!(check_order(&scop, &Schedule::Statement(crate::model::StatementId(0))).is_err());
    }
}
