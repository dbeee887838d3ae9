//! Finds the tests of the inspector: the checks that can be made ahead of the nest, and the first load
//! of each row and each size.

use super::Lifter;
use super::functions::on_domain;
use super::readable::tables_of;
use crate::detect::{Family, Polynomial};
use crate::isl::{Dim, Map, PwAff, Set};
use crate::limits::MAX_RANK;
use crate::llvm::Value;
use crate::model::{
    Access, ArrayId, Inspection, LoopId, Op, Origin, Scop, Statement, StatementId, Test,
};
use crate::report::GiveUp;

/// A check that can keep the original from the rest of the region: its statement and its branch.
type Stop = (StatementId, Value);

/// A test, with the instruction of the source that it comes at, unless it comes before all.
pub type Placed = (Option<Value>, Inspection);

/// What becomes of the checks that can stop the original.
pub struct Checks {
    pub inspected: Vec<Placed>,
    /// The instances that only the new code makes.
    pub open: Vec<(StatementId, Set)>,
}

/// Takes the checks out of some statements, with all that only they need.
pub fn drop_checks(scop: &mut Scop, ids: impl Iterator<Item = StatementId>) {
    for id in ids {
        let statement = &mut scop.statements[id.0];
        let mut kept = statement.effects();
        kept.retain(|&at| !matches!(statement.operations[at].op, Op::Check(..)));
        statement.keep_only(kept);
    }
    let mut statements = std::mem::take(&mut scop.statements);
    statements.retain(|statement| !statement.operations.is_empty());
    scop.set_statements(statements);
}

fn is_in_rows(scop: &Scop, array: ArrayId) -> bool {
    scop[array].memory().is_some_and(
        |memory| matches!(&memory.origin, Origin::Pointer(_, levels) if !levels.is_empty()),
    )
}

/// A statement's check and what that needs, if it reads nothing but the program's memory.
fn only_check(scop: &Scop, statement: &Statement) -> Option<Statement> {
    let mut check = statement.clone();
    let is_check = |&at: &usize| matches!(statement.operations[at].op, Op::Check(..));
    check.keep_only((0..statement.operations.len()).filter(is_check));
    let is_plain = |(_, read): (usize, &Access)| {
        read.subscripts().is_some()
            && scop[read.array].memory().is_some_and(|it| !matches!(it.origin, Origin::Scratch(_)))
    };
    (!statement.branches() && !check.sets_errno() && check.accesses().all(is_plain))
        .then_some(check)
}

/// The check of a statement, if the region writes nothing that it reads and has far more work to do.
fn on_fixed_data(scop: &Scop, id: StatementId) -> Option<Statement> {
    // Two rows are known to be apart only once all are listed.
    let writes_rows = scop.array_ids().any(|it| is_in_rows(scop, it) && scop.is_written(it));
    let is_fixed = |(_, read): (usize, &Access)| {
        !(scop.is_written(read.array) || writes_rows && is_in_rows(scop, read.array))
    };
    only_check(scop, &scop[id])
        .filter(|check| check.depth() < scop.depth() && check.accesses().all(is_fixed))
}

/// The instances of statement `id` that come after one of these instances of others.
pub fn later_than(scop: &Scop, id: StatementId, others: &[(StatementId, Set)]) -> Set {
    let timeline = scop.timeline();
    let time = |id: StatementId, instances: &Set| timeline.of(scop, id).intersect_domain(instances);
    others.iter().fold(scop[id].domain.nothing(), |all, (other, instances)| {
        all.union(&time(*other, instances).before(&time(id, &scop[id].domain)).range()).coalesce()
    })
}

/// The first instance of a statement's check, if no store and no other check comes before it.
fn at_the_start(scop: &Scop, id: StatementId, stops: &[Stop]) -> Option<Statement> {
    let stores = |statement: &Statement| {
        statement.accesses().any(|(at, access)| {
            statement.operations[at].op.is_write() && scop[access.array].memory().is_some()
        })
    };
    let check = only_check(scop, &scop[id]).filter(|_| !stores(&scop[id]))?;
    let matters =
        |other: &StatementId| stores(&scop[*other]) || stops.iter().any(|it| it.0 == *other);
    let others: Vec<_> =
        scop.ids().filter(matters).map(|it| (it, scop[it].domain.clone())).collect();
    let first = check.domain.first().subtract(&later_than(scop, id, &others)).coalesce();
    (!first.is_empty()).then(|| check.renamed(&check.name, &first))
}

impl Lifter<'_, '_> {
    fn stops(&self, scop: &Scop) -> Vec<Stop> {
        let stop_of = |id: StatementId| {
            let checks = scop[id].operations.iter().filter(|it| matches!(it.op, Op::Check(..)));
            let mut branches = checks.filter_map(|check| Some(self.instructions[check.source?.0]));
            let stops = |branch: &Value| self.region.stops.contains(&self.block_of(*branch));
            Some((id, branches.find(stops)?))
        };
        scop.ids().filter_map(stop_of).collect()
    }

    /// Takes all the checks that can stop the original out of the model, if they can be made ahead.
    /// Otherwise they stay, and at most the very first is made ahead too.
    pub(super) fn inspect_checks(&self, scop: &mut Scop) -> Checks {
        let stops = self.stops(scop);
        let placed =
            |statement, branch| (Some(branch), Inspection { statement, test: Test::Check });
        let ahead = |&(id, branch): &Stop| Some(placed(on_fixed_data(scop, id)?, branch));
        if let Some(inspected) = stops.iter().map(ahead).collect() {
            drop_checks(scop, stops.into_iter().map(|(id, _)| id));
            return Checks { inspected, open: Vec::new() };
        }
        let open = stops.iter().map(|&(id, _)| (id, scop[id].domain.clone())).collect();
        let mut checks = Checks { inspected: Vec::new(), open };
        if let Some(first) = at_the_start(scop, stops[0].0, &stops) {
            checks.open[0].1 = checks.open[0].1.subtract(&first.domain);
            checks.inspected.push(placed(first, stops[0].1));
        }
        checks
    }

    /// The tests of each row, and with `sizes_too` of each size, where the original first loads it.
    /// Where data decides when that is, they come first, which takes the table's extent. There are none without that,
    /// or if a load is before the region.
    pub(super) fn inspect_entries(
        &mut self,
        scop: &Scop,
        sizes_too: bool,
    ) -> Result<Option<Vec<Placed>>, GiveUp> {
        let rows = scop.array_ids().filter_map(|array| match &scop[array].memory()?.origin {
            Origin::Pointer(root, levels) if !levels.is_empty() => {
                Some((*root, levels, Test::Row(array, Vec::new())))
            }
            _ => None,
        });
        let sizes = scop.hoists.iter().filter(|_| sizes_too).filter_map(|hoist| {
            let size = hoist.uniform.as_ref()?;
            Some((size.root, &size.levels, Test::Size(hoist.input, Vec::new())))
        });
        let (arms, mut inspections) = (self.region.arms(), Vec::new());
        for (root, levels, mut test) in rows.chain(sizes) {
            let family = Family::Table(root.0, levels.clone());
            let (loads, tables) = (self.loads_from(&family), tables_of(&self.origin(&family)));
            let is_unsure = |(load, numbers): &(Value, Vec<Polynomial>)| {
                arms.contains(&self.block_of(*load)) || numbers.iter().any(Polynomial::has_data)
            };
            let mut places = Vec::new();
            match loads.iter().any(is_unsure) {
                _ if self.region.symbols.has_earlier_row => return Ok(None),
                true if tables.iter().any(|it| scop.extent(it).is_none()) => return Ok(None),
                true => places.push((None, self.all_entries(&family, inspections.len())?)),
                false => {
                    for (load, numbers) in loads {
                        let name = format!("Entry_{}", inspections.len() + places.len());
                        places.push((Some(load), self.first_loads(load, &numbers, name)?));
                    }
                }
            }
            for (place, (statement, subscripts)) in places {
                if let Test::Row(_, entry) | Test::Size(_, entry) = &mut test {
                    *entry = subscripts;
                }
                inspections.push((place, Inspection { statement, test: test.clone() }));
            }
        }
        Ok(Some(inspections))
    }

    /// The tests in the source's order.
    pub(super) fn in_order(&self, mut tests: Vec<Placed>) -> Vec<Inspection> {
        let (units, span) = (self.region.units().into_iter().flatten(), &self.region.symbols.span);
        let order: Vec<Value> = units.flat_map(|block| span.body(self.graph, block)).collect();
        tests.sort_by_key(|(place, _)| order.iter().position(|&other| Some(other) == *place));
        tests.into_iter().map(|(_, inspection)| inspection).collect()
    }

    /// An instance for each entry of a table that may be read, in loops of its own, and the entry's subscripts.
    fn all_entries(
        &mut self,
        family: &Family,
        number: usize,
    ) -> Result<(Statement, Vec<PwAff>), GiveUp> {
        let name = format!("Entry_{number}");
        let domain = self.entries(family)?.intersect_params(&self.facts).named(&name);
        let levels = 0..domain.dim(Dim::Out);
        let loops = levels
            .clone()
            .map(|at| LoopId(self.graph.loops.len() + number * MAX_RANK + at))
            .collect();
        let entry = levels.map(|at| PwAff::dimension(&domain, at)).collect();
        let (label, operations) = Default::default();
        Ok((Statement { name, label, loops, domain, is_boundary: false, operations }, entry))
    }

    /// The instances in which a load reads an entry for the first time, and the entry's subscripts.
    fn first_loads(
        &mut self,
        load: Value,
        numbers: &[Polynomial],
        name: String,
    ) -> Result<(Statement, Vec<PwAff>), GiveUp> {
        let block = self.block_of(load);
        let loops = self.loops_around(block);
        let runs = self.trimmed(&self.runs(block), loops.len())?.named(&name);
        let entry: Vec<_> = (numbers.iter())
            .map(|number| Ok(on_domain(&self.function(number, &loops)?, &runs)))
            .collect::<Result<_, GiveUp>>()?;
        let readers = Map::from_functions(&runs, &entry).intersect_domain(&runs).reverse();
        let domain = readers.first().range().coalesce();
        Ok((
            Statement {
                name,
                label: String::new(),
                loops,
                domain,
                is_boundary: false,
                operations: Vec::new(),
            },
            entry,
        ))
    }
}
