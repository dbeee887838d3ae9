//! Turns a time for each instance into a tree of loops and sequences.
//!
//! ```text
//! S[i, j] -> [0, floor(j/32), i, j mod 32]   =>   for tiles of j: for i: for j: S(i, j)
//! ```
//!
//! A term that the earlier coordinates fix changes no order, and is dropped. What is left of a
//! coordinate must be one rounded quotient. The tree's order is then compared with that of the times.

use crate::isl::{Coefficients, Floor, Map, PwAff};
use crate::limits::MAX_IMPORTED_NUMBER;
use crate::model::{Hyperplane, Schedule, Scop, StatementId, Timeline};
use std::collections::BTreeMap;

/// The statement at fault, and what is wrong with its schedule.
pub type Complaint = (StatementId, String);

struct Times<'a> {
    scop: &'a Scop,
    /// By statement. All have the same length.
    coordinates: Vec<Vec<PwAff>>,
}

impl Times<'_> {
    /// The relation from a statement's instances to the first coordinates of their times.
    fn prefix(&self, id: StatementId, length: usize) -> Map {
        let domain = &self.scop[id].domain;
        Map::from_functions(domain, &self.coordinates[id.0][..length]).intersect_domain(domain)
    }

    /// A function and a size whose rounded quotient orders instances as a coordinate does.
    fn quotient(&self, id: StatementId, level: usize) -> Option<(PwAff, i64)> {
        let (linear, mut floors) = self.coordinates[id.0][level].floors()?;
        let domain = &self.scop[id].domain;
        let earlier = self.prefix(id, level).reverse();
        floors.retain(|floor| {
            let value = floor.dividend.on(domain).floor_div(floor.divisor.into());
            !earlier.then(&value.to_map()).is_single_valued()
        });
        let [Floor { factor, dividend, divisor }] = &floors[..] else {
            return floors.is_empty().then(|| (linear.on(domain), 1));
        };
        let size = i128::from(*divisor);
        let dividend = dividend.on(domain);
        let signed = if *factor > 0 { dividend } else { dividend.scale(-1).plus(size - 1) };
        // A common factor changes no order: `8j - 8 floor(…)` runs as `j - floor(…)`.
        let unit = factor.abs();
        let reduced = Coefficients {
            counters: (linear.counters.iter())
                .map(|step| (step % unit == 0).then_some(step / unit))
                .collect::<Option<_>>()?,
            parameters: linear.parameters.into_iter().map(|(name, k)| (name, k / unit)).collect(),
            constant: linear.constant.div_euclid(unit),
        };
        Some((signed.add(&reduced.on(domain).scale(size)), *divisor))
    }

    /// One hyperplane for all the statements, and the size of its tiles.
    fn hyperplane(
        &self,
        group: &[StatementId],
        level: usize,
    ) -> Result<(Hyperplane, i64), Complaint> {
        let refuse = |id| {
            (
                id,
                format!(
                    "has no loop for coordinate {level}: Lory takes affine functions and their tiles, with numbers up to {MAX_IMPORTED_NUMBER}"
                ),
            )
        };
        let own = |&id: &StatementId| Ok((id, self.quotient(id, level).ok_or_else(|| refuse(id))?));
        let quotients: Vec<_> = group.iter().map(own).collect::<Result<_, Complaint>>()?;
        let size = quotients.iter().map(|(_, (_, size))| *size).max().unwrap_or(1);
        let is_small = |function: &Coefficients| {
            let parameters = function.parameters.iter().map(|(_, factor)| factor);
            let mut all = function.counters.iter().chain(parameters).chain([&size]);
            all.all(|number| number.abs() <= MAX_IMPORTED_NUMBER)
        };
        let scaled = |(id, (function, own)): (StatementId, (PwAff, i64))| {
            let hyperplane =
                (size % own == 0).then(|| function.scale((size / own).into()).coefficients());
            Ok((id, hyperplane.flatten().filter(is_small).ok_or_else(|| refuse(id))?))
        };
        Ok((quotients.into_iter().map(scaled).collect::<Result<_, Complaint>>()?, size))
    }

    /// The schedule of statements whose times agree before `level`. Equal times keep the source's order.
    fn tree(&self, group: &[StatementId], level: usize) -> Result<Schedule, Complaint> {
        if level == self.coordinates[group[0].0].len() {
            return Ok(match group {
                [id] if self.prefix(*id, level).is_injective() => Schedule::Statement(*id),
                _ => Schedule::source_order(self.scop, group, 0),
            });
        }
        let (hyperplane, size) = self.hyperplane(group, level)?;
        let is_constant = |function: &Coefficients| {
            function.parameters.is_empty() && function.counters.iter().all(|&step| step == 0)
        };
        if !hyperplane.values().all(is_constant) {
            return Ok(Schedule::looped(hyperplane, size, self.tree(group, level + 1)?));
        }
        let mut parts: BTreeMap<i64, Vec<StatementId>> = BTreeMap::new();
        hyperplane
            .iter()
            .for_each(|(&id, position)| parts.entry(position.constant).or_default().push(id));
        let parts = parts.values().map(|part| self.tree(part, level + 1));
        Ok(Schedule::sequence(parts.collect::<Result<Vec<_>, _>>()?))
    }
}

/// `coordinates` has the time of each statement. Short times go on with zeros.
pub fn build(scop: &Scop, mut coordinates: Vec<Vec<PwAff>>) -> Result<Schedule, Complaint> {
    let all: Vec<StatementId> = scop.ids().collect();
    let Some(length) = coordinates.iter().map(Vec::len).max() else {
        return Ok(scop.schedule.clone());
    };
    for (time, statement) in coordinates.iter_mut().zip(&scop.statements) {
        time.resize(length, PwAff::constant(&statement.domain, 0));
    }
    let times = Times { scop, coordinates };
    let schedule = times.tree(&all, 0)?;
    let timeline = Timeline::new(&schedule);
    for (&a, &b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
        let wanted = times.prefix(a, length).before(&times.prefix(b, length));
        if !wanted.is_subset(&timeline.of(scop, a).before(&timeline.of(scop, b))) {
            return Err((
                a,
                format!("shares loops with {} but tiles them otherwise", scop[b].name),
            ));
        }
    }
    Ok(schedule)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isl::Dim;
    use crate::model::testing::model;

    /// The counters' coefficients and the size of each loop.
    fn loops(time: &str) -> Result<Vec<(Vec<i64>, i64)>, Complaint> {
        let scop = model(&[("[n] -> { S[i, j] : 0 <= i, j < n }", &[0, 1], &[], "A[i, j]")]);
        let map = Map::parse(&format!("{{ S[i, j] -> {time} }}"));
        let schedule =
            build(&scop, vec![(0..map.dim(Dim::Out)).map(|at| map.minimum(at)).collect()])?;
        Ok(schedule
            .loops()
            .map(|this| (this.hyperplane[&StatementId(0)].counters.clone(), this.size))
            .collect())
    }

    #[test]
    fn every_spelling_of_a_tile_is_one_loop() {
        let tiled = Ok(vec![(vec![0, 1], 8), (vec![1, 0], 1), (vec![0, 1], 1)]);
        assert_eq!(loops("[floor(j/8), i, j]"), tiled);
        assert_eq!(loops("[0, floor(j/8), i, 3, j mod 8]"), tiled);
        assert_eq!(loops("[t, i, j - 8t] : 8t <= j < 8t + 8"), tiled);
        assert_eq!(loops("[t, i, j] : t mod 8 = 0 and t <= j < t + 8"), tiled);
    }

    #[test]
    fn tiles_may_run_backwards() {
        assert_eq!(loops("[-floor(j/8), i, j]").unwrap()[0], (vec![0, -1], 8));
    }

    #[test]
    fn equal_times_keep_the_order_of_the_source() {
        assert_eq!(loops("[j]"), Ok(vec![(vec![0, 1], 1), (vec![1, 0], 1), (vec![0, 1], 1)]));
    }

    #[test]
    fn a_remainder_outside_its_tile_is_refused() {
        assert!(loops("[j mod 2, i, j]").unwrap_err().1.contains("coordinate 0"));
    }
}
