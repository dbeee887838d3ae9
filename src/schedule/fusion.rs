//! Loop fusion with shifting: joins nests that go over the same rows, so that the later finds them
//! in the cache.
//!
//! ```text
//! for i: for j: T[i][j] = ...;                     for I: { for i in I: for j: T[i][j] = ...;
//! for i: for j: ... = T[i][j] + T[i + 1][j];   =>           for i in I - 1: for j: ... = ...; }
//! ```
//!
//! The nests keep their own loops, inside one loop over tiles of rows. This is legal if each starts
//! far enough behind those before it that no dependence runs backwards along that loop.

use super::cost::Model;
use super::cost::Reference;
use super::embed::is_forward;
use super::parameters::{FUSED_ROWS, MARGIN, MIN_DOACROSS_ROWS};
use super::space::{Candidate, Freedom, Placed, Solve, Space};
use crate::dependence::Dependence;
use crate::isl::Coefficients;
use crate::limits::MAX_FUSION_SHIFT;
use crate::model::{Hyperplane, Schedule, StatementId};

/// The parts that become one loop, and those between them that run before it instead.
#[derive(Clone, Default)]
struct Group {
    ahead: Vec<Candidate>,
    members: Vec<Candidate>,
}

fn statements_of(parts: &[Candidate]) -> Vec<StatementId> {
    let mut all: Vec<_> = parts.iter().flat_map(|part| part.schedule.statements()).collect();
    all.sort();
    all
}

/// The size of the blocks in which an unroll-and-jam in the schedule goes along the hyperplane.
fn jammed_rows(schedule: &Schedule, hyperplane: &Hyperplane) -> i64 {
    let follows =
        |own: &Hyperplane| own.iter().any(|(id, step)| step.counters == hyperplane[id].counters);
    let sizes = schedule.jams().flat_map(|jam| {
        let rows = jam.rows.as_ref().map(|rows| (rows, jam.height));
        rows.into_iter().chain([(&jam.columns, jam.vectors * jam.lanes)])
    });
    sizes.filter(|(own, _)| follows(own)).map(|(_, size)| size.into()).max().unwrap_or(1)
}

/// The parts, with those fused that gain by it.
pub fn fuse(space: &Space, solve: Solve, parts: Vec<Candidate>, placed: &Placed) -> Vec<Candidate> {
    let (mut done, mut rest) = (Vec::new(), &parts[..]);
    while let Some((first, later)) = rest.split_first() {
        let mut group = Group { ahead: Vec::new(), members: vec![first.clone()] };
        let (mut result, mut taken) = (vec![first.clone()], 0);
        for (at, next) in later.iter().enumerate() {
            if !shares_rows(space, &group.members, next, placed) {
                continue;
            }
            let Some(larger) = grown(space, &group, &later[taken..=at], placed) else { break };
            let apart: f64 = result.iter().chain(&later[taken..=at]).map(|part| part.cycles).sum();
            let ahead: f64 = larger.ahead.iter().map(|part| part.cycles).sum();
            let Some(fused) = as_one_loop(space, solve, &larger.members, placed)
                .filter(|fused| (ahead + fused.cycles) * MARGIN < apart)
            else {
                break;
            };
            result = larger.ahead.iter().cloned().chain([fused]).collect();
            (group, taken) = (larger, at + 1);
        }
        done.extend(result);
        rest = &later[taken..];
    }
    done
}

/// Whether a hot statement of `next` walks the rows of an array that one of a member does.
fn shares_rows(space: &Space, members: &[Candidate], next: &Candidate, placed: &Placed) -> bool {
    let of_statement = |id: StatementId| {
        let open = space.open(id, placed);
        let moves = move |row: &&Vec<i64>| open.iter().any(|&counter| row[counter] != 0);
        let references = space.model.profile(id).references.iter();
        references
            .filter(move |one| one.coefficients.iter().filter(&moves).count() > 1)
            .map(|one| one.array)
    };
    let walked = |part: &Candidate| {
        let is_plain = part.schedule.register_tiles().next().is_none();
        let hot = space.model.hot(&part.schedule.statements());
        hot.into_iter().filter(|_| is_plain).flat_map(of_statement).collect::<Vec<_>>()
    };
    let theirs = walked(next);
    members.iter().flat_map(walked).any(|array| theirs.contains(&array))
}

/// The group with the last of `parts` as a member, and the others ahead of it where they can be and
/// share no rows with that.
fn grown(space: &Space, group: &Group, parts: &[Candidate], placed: &Placed) -> Option<Group> {
    let (mut group, (last, between)) = (group.clone(), parts.split_last()?);
    for part in between {
        let (inside, own) = (statements_of(&group.members), part.schedule.statements());
        let both = [&inside[..], &own].concat();
        let is_bound = (space.remaining(&both, placed).iter())
            .any(|pair| inside.contains(&pair.from) && own.contains(&pair.to));
        let feeds = shares_rows(space, std::slice::from_ref(part), last, placed);
        if is_bound || feeds { &mut group.members } else { &mut group.ahead }.push(part.clone());
    }
    group.members.push(last.clone());
    group
        .members
        .iter()
        .all(|part| part.schedule.register_tiles().next().is_none())
        .then_some(group)
}

/// The open counter that moves a subscript of a statement as the hyperplane does in another
/// statement.
fn aligned(
    space: &Space,
    id: StatementId,
    hyperplane: &Hyperplane,
    placed: &Placed,
) -> Option<usize> {
    let mut references: Vec<&Reference> = space.model.profile(id).references.iter().collect();
    references.sort_by_key(|own| std::cmp::Reverse(own.coefficients.len()));
    let like = |own: &Reference, theirs: &Reference, counter: usize| {
        let mut subscripts = own.coefficients.iter().zip(&theirs.coefficients);
        let (own, theirs) = subscripts.find(|(_, theirs)| theirs[counter] != 0)?;
        space.open(id, placed).into_iter().find(|&open| own[open] == theirs[counter])
    };
    references.into_iter().find_map(|own| {
        hyperplane.keys().find_map(|&other| {
            let counter = Model::counter_of(hyperplane, other)?;
            let references = space.model.profile(other).references.iter();
            references
                .filter(|theirs| theirs.array == own.array)
                .find_map(|theirs| like(own, theirs, counter))
        })
    })
}

/// The members' counters that go over the same rows as the first member's outermost loop.
fn common_hyperplane(space: &Space, members: &[Candidate], placed: &Placed) -> Option<Hyperplane> {
    let scop = space.model.scop;
    let first = space.model.hottest(&members[0].schedule.statements());
    let mut outer = members[0].schedule.loops().filter(|this| this.hyperplane.contains_key(&first));
    let counter = Model::counter_of(&outer.next()?.hyperplane, first)?;
    let mut hyperplane = Schedule::counter_hyperplane(scop, &[first], counter);
    let in_part = |part: &Candidate| {
        let statements = part.schedule.statements();
        space.model.hot(&statements).into_iter().chain(statements)
    };
    // Two producers may be linked only through a consumer that comes after both.
    let mut waiting: Vec<StatementId> = members.iter().flat_map(in_part).collect();
    while !waiting.is_empty() {
        let counter = |id: StatementId| {
            let shared = hyperplane.keys().find_map(|&other| {
                Model::counter_of(&hyperplane, other)
                    .filter(|&counter| counter < scop[id].common_depth(&scop[other]))
            });
            shared.or_else(|| aligned(space, id, &hyperplane, placed))
        };
        let (id, counter) = waiting.iter().find_map(|&id| Some((id, counter(id)?)))?;
        waiting.retain(|&other| other != id);
        hyperplane.entry(id).or_insert(Coefficients::unit(scop[id].depth(), counter));
    }
    Some(hyperplane)
}

/// Puts each member behind those that it depends on, by whole blocks of its unroll-and-jam.
fn delay(
    space: &Space,
    hyperplane: &mut Hyperplane,
    members: &[Candidate],
    pairs: &[Dependence],
) -> Option<()> {
    let scop = space.model.scop;
    for part in members {
        let (own, mut shift) = (part.schedule.statements(), 0);
        for pair in pairs.iter().filter(|pair| own.contains(&pair.to) && !pair.is_among(&own)) {
            let [from, to] =
                [pair.from, pair.to].map(|id| hyperplane[&id].on(&scop[id].domain).to_map());
            let distance = to.reverse().then(&pair.relation.reverse()).then(&from).deltas();
            shift = shift.max(
                distance.constant_maximum(0).filter(|&distance| distance <= MAX_FUSION_SHIFT)?,
            );
        }
        let block = jammed_rows(&part.schedule, hyperplane);
        for id in own {
            hyperplane.get_mut(&id)?.constant = (shift + block - 1) / block * block;
        }
    }
    pairs.iter().all(|pair| is_forward(scop, hyperplane, pair)).then_some(())
}

fn as_one_loop(
    space: &Space,
    solve: Solve,
    members: &[Candidate],
    placed: &Placed,
) -> Option<Candidate> {
    space.fusions.spend()?;
    let (scop, mut hyperplane) = (space.model.scop, common_hyperplane(space, members, placed)?);
    // The loop takes the place of their own tiles.
    let members: Vec<Candidate> = (members.iter())
        .map(|part| {
            solve(&statements_of(std::slice::from_ref(part)), placed, Freedom::UnrollAndJam)
        })
        .collect();
    let pairs = space.within(&statements_of(&members), placed);
    delay(space, &mut hyperplane, &members, &pairs)?;

    let stages: Hyperplane = (members.iter().zip(0..))
        .flat_map(|(part, constant)| {
            part.schedule.statements().into_iter().map(move |id| {
                (
                    id,
                    Coefficients {
                        counters: vec![0; scop[id].depth()],
                        constant,
                        ..Coefficients::default()
                    },
                )
            })
        })
        .collect();
    let is_doacross =
        space.settings.parallel && !pairs.iter().all(|pair| pair.is_within(scop, &hyperplane));
    let body = Schedule::sequence(members.into_iter().map(|part| part.schedule));
    let least = jammed_rows(&body, &hyperplane);
    // Where tiles depend on one another, threads can still take turns with them, a nest at a time.
    let (body, least) = if is_doacross {
        (Schedule::looped(stages, 1, body), least.max(MIN_DOACROSS_ROWS))
    } else {
        (body, least)
    };
    let tiled =
        FUSED_ROWS.map(|size| Schedule::looped(hyperplane.clone(), size.max(least), body.clone()));
    tiled.map(|schedule| space.price(schedule, placed)).into_iter().reduce(Candidate::better)
}
