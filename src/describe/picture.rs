//! A corner of the iteration space of two loops, with its dependences and tiles.

use super::{Glossary, deepest, linear};
use crate::dependence::Dependences;
use crate::isl::{Dim, Map, PwAff, Set};
use crate::model::{Dimension, Scop, Statement, StatementId};
use lory_records::{Picture, Tiles};

/// The iterations shown of each loop, and the value that sizes get.
const SIDE: i64 = 10;
/// The most arrows that start at one point.
const MAX_ARROWS: usize = 3;

fn point(at: [i64; 2]) -> Set {
    let plane = Set::universe(2);
    let is_at = |axis: usize| {
        PwAff::dimension(&plane, axis).eq_set(&PwAff::constant(&plane, at[axis].into()))
    };
    is_at(0).intersect(&is_at(1))
}

/// The parameter values with as many sizes at [`SIDE`] as leave the statement an instance.
fn small_sizes(scop: &Scop, statement: &Statement) -> Set {
    let space = &statement.domain;
    let fixed = scop.parameters.iter().fold(space.clone(), |domain, parameter| {
        let value = PwAff::parameter(space, &parameter.name);
        let small = domain.intersect(&value.eq_set(&PwAff::constant(space, SIDE.into())));
        if small.is_empty() { domain } else { small }
    });
    fixed.params()
}

/// From a statement's instances to their counters at `outer` and the next depth.
fn to_plane(statement: &Statement, outer: usize) -> Map {
    let counters = [outer, outer + 1].map(|at| PwAff::dimension(&statement.domain, at));
    Map::from_functions(&statement.domain, &counters)
}

/// The tiles that cut across two of a statement's loops, the innermost of each direction.
fn tiles(scheduled: &Scop, shown: &Statement, outer: usize, names: &[String]) -> Vec<Tiles> {
    let is_alike = |&id: &StatementId| scheduled[id].loops.starts_with(&shown.loops[..outer + 2]);
    let twin = scheduled.ids().filter(is_alike).max_by_key(|&id| scheduled[id].depth());
    let dimensions = twin.and_then(|id| scheduled.schedule.dimensions().remove(&id));
    let mut all: Vec<Tiles> = Vec::new();
    for dimension in dimensions.into_iter().flatten() {
        if let Dimension::Loop(hyperplane, size @ 2.., _) = dimension
            && let direction = [hyperplane.counters[outer], hyperplane.counters[outer + 1]]
            && direction != [0, 0]
        {
            all.retain(|earlier| earlier.direction != direction);
            all.push(Tiles { direction, along: linear(&direction, names), size });
        }
    }
    all
}

/// Takes the outermost two loops of the deepest statement along which a value flows.
pub fn picture(lifted: &Scop, scheduled: &Scop, glossary: &Glossary) -> Option<Picture> {
    let shown = &lifted[deepest(lifted)?];
    let innermost = shown.depth().checked_sub(2)?;
    let sizes = small_sizes(lifted, shown);
    let [(_, flow), ..] =
        Dependences::nearest(lifted).kinds().map(|(kind, all)| (kind, all.maps()));
    let flows = |outer: usize| -> Vec<Map> {
        let projected = |pairs: &Map| {
            let [from, to] = [Dim::In, Dim::Out].map(|end| &lifted[lifted.named(&pairs.name(end))]);
            [from, to].iter().all(|end| end.common_depth(shown) > outer + 1).then_some(())?;
            let pairs =
                pairs.same_prefix(outer).intersect_domain(&from.domain.intersect_params(&sizes));
            let pairs = to_plane(from, outer).reverse().then(&pairs).then(&to_plane(to, outer));
            (!pairs.is_subset(&Set::universe(2).identity())).then_some(pairs)
        };
        flow.iter().filter_map(projected).collect()
    };
    let outer = (0..innermost).find(|&outer| !flows(outer).is_empty()).unwrap_or(innermost);

    let plane = shown.domain.intersect_params(&sizes).apply(&to_plane(shown, outer));
    let window = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| [y, x]));
    let has = |set: &Set, at: [i64; 2]| !set.intersect(&point(at)).is_empty();
    let points: Vec<[i64; 2]> = window.filter(|&at| has(&plane, at)).collect();
    let mut dependences = Vec::new();
    if let Some(pairs) = flows(outer).into_iter().reduce(|all, more| all.union(&more)) {
        for &from in &points {
            let mut users = point(from).apply(&pairs).without_parameters(|_| true);
            users = users.subtract(&point(from));
            for _ in 0..MAX_ARROWS {
                let first = (!users.is_empty()).then(|| users.first());
                let Some(Some((y, x))) =
                    first.map(|at| at.constant_maximum(0).zip(at.constant_maximum(1)))
                else {
                    break;
                };
                dependences.extend(points.contains(&[y, x]).then_some([from, [y, x]]));
                users = users.subtract(&point([y, x]));
            }
        }
    }
    let names = &glossary.counters(shown)[outer..outer + 2];
    (!points.is_empty()).then(|| Picture {
        counters: [names[0].clone(), names[1].clone()],
        points,
        dependences,
        tiles: tiles(scheduled, shown, outer, names),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::{loops_in_order, model};

    #[test]
    fn a_triangle_shows_its_points_its_flow_and_its_tiles() {
        let scop = model(&[(
            "[n] -> { S[i, j] : 0 <= j <= i < n }",
            &[0, 1],
            &["A[i - 1, j]"],
            "A[i, j]",
        )]);
        let tiled =
            Scop { schedule: loops_in_order(&scop, &[(1, 32), (0, 1), (1, 1)]), ..scop.clone() };
        let glossary = Glossary {
            inputs: vec![],
            counters: [].into(),
            lines: vec![],
            members: Default::default(),
        };
        let picture = picture(&scop, &tiled, &glossary).unwrap();
        assert_eq!(picture.points.len(), 55);
        assert_eq!(picture.dependences.len(), 45);
        assert!(picture.dependences.iter().all(|&[[i, j], to]| to == [i + 1, j]));
        assert_eq!(picture.tiles, [Tiles { direction: [0, 1], along: "loop2".into(), size: 32 }]);
    }
}
