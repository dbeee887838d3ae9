//! Keeps a cell in a register for as long as a block of a jam stays on it.
//!
//! ```text
//! for k: C[i] += A[k][i];   =>   t = C[i]; for k: t += A[k][i]; C[i] = t;      (one t for each lane)
//! ```
//!
//! This is legal if the accesses that can meet on that cell are all of one lane, and go nowhere else.

use super::redirect;
use crate::isl::{Coefficients, Dim, Map, PwAff, Set};
use crate::model::{
    Access, Array, ArrayId, Jam, LoopId, Op, Operation, Row, Schedule, Scop, Site, Statement,
    StatementId, Storage,
};

/// For a model under its final schedule.
pub fn hold(scop: &mut Scop) {
    let mut schedule = scop.schedule.clone();
    visit(scop, &mut schedule, &[]);
    scop.schedule = schedule;
}

/// Returns the new statements, each with its row in each of the loops `around`.
fn visit(
    scop: &mut Scop,
    node: &mut Schedule,
    around: &[(Row, i64)],
) -> Vec<(StatementId, Vec<Coefficients>)> {
    match node {
        Schedule::Sequence(children) => {
            children.iter_mut().flat_map(|child| visit(scop, child, around)).collect()
        }
        Schedule::Loop(this) => {
            let added =
                visit(scop, &mut this.body, &[around, &[(this.row.clone(), this.size)]].concat());
            this.row.extend(added.iter().map(|(id, rows)| (*id, rows[around.len()].clone())));
            added
        }
        Schedule::Jam(jam) => hold_in(scop, jam, around),
        Schedule::Statement(_) | Schedule::Registers(_) => Vec::new(),
    }
}

fn hold_in(
    scop: &mut Scop,
    jam: &mut Jam,
    around: &[(Row, i64)],
) -> Vec<(StatementId, Vec<Coefficients>)> {
    let statements = jam.body.statements();
    // A lane is named by the values of the other loops around it, and by its row and its column.
    let own: Vec<Row> = jam.rows.iter().chain([&jam.columns]).cloned().collect();
    let axis_of =
        |row: &Row| own.iter().position(|other| statements.iter().all(|id| other[id] == row[id]));
    let others = around.iter().filter(|(row, _)| axis_of(row).is_none()).cloned();
    let coordinates: Vec<(Row, i64)> =
        others.chain(own.iter().map(|row| (row.clone(), 1))).collect();
    let (depth, first_axis) = (coordinates.len(), coordinates.len() - own.len());
    let mut next = 0..;
    let rows: Vec<Coefficients> = (around.iter())
        .map(|(row, size)| match axis_of(row) {
            Some(axis) => Coefficients::unit(depth, first_axis + axis),
            None => {
                let unit = Coefficients::unit(depth, next.next().expect("it is endless"));
                Coefficients {
                    counters: unit.counters.iter().map(|step| step * size).collect(),
                    ..unit
                }
            }
        })
        .collect();
    let cells_of = |scop: &Scop, site: Site| {
        let domain = &scop[site.0].domain;
        let lane: Vec<PwAff> = coordinates
            .iter()
            .map(|(row, size)| row[&site.0].on(domain).floor_div((*size).into()))
            .collect();
        Map::from_functions(domain, &lane).reverse().then(&scop.access(site).relation)
    };

    let (mut loads, mut stores) = (Vec::new(), Vec::new());
    let in_statement = |&id: &StatementId| scop[id].accesses().map(move |(at, _)| (id, at));
    for write in statements
        .iter()
        .flat_map(in_statement)
        .filter(|&site| scop.is_write(site))
        .collect::<Vec<_>>()
    {
        let array = scop.access(write).array;
        if matches!(scop[array].storage, Storage::Lanes)
            || !cells_of(scop, write).is_single_valued()
        {
            continue;
        }
        let all = scop.sites(array);
        let here: Vec<Site> =
            all.iter().copied().filter(|site| statements.contains(&site.0)).collect();
        let touched = |sites: &[Site]| {
            sites
                .iter()
                .map(|&site| cells_of(scop, site))
                .reduce(|all, more| all.union(&more).coalesce())
        };
        let meeting = |cells: &Map| -> Vec<Site> {
            let meets = |&site: &Site| {
                !cells.then(&cells_of(scop, site).reverse()).same_prefix(first_axis).is_empty()
            };
            here.iter().copied().filter(meets).collect()
        };
        let sites = meeting(&cells_of(scop, write));
        let writes: Vec<Site> = sites.iter().copied().filter(|&site| scop.is_write(site)).collect();
        let operation = scop[write.0].operations[write.1].clone();
        let Some((cells, written)) = touched(&sites).zip(touched(&writes)) else { continue };
        let is_one_type =
            sites.iter().all(|site| scop[site.0].operations[site.1].ty == operation.ty);
        if !is_one_type
            || !cells.is_single_valued()
            || meeting(&cells) != sites
            || cells.domain().has_divisions()
            || written.domain().has_divisions()
        {
            continue;
        }
        let clashes = cells.then(&cells.reverse());
        let in_one_block = clashes.same_prefix(first_axis);
        let formula = |at: usize| cells.minimum(at).one_formula_on(&cells.domain());
        let subscripts: Option<Vec<PwAff>> = (0..scop[array].rank).map(formula).collect();
        let Some(subscripts) =
            subscripts.filter(|_| in_one_block.is_subset(&in_one_block.same_prefix(depth)))
        else {
            continue;
        };
        let is_local =
            scop[array].is_temporary() && sites.len() == all.len() && cells.is_injective();
        if !is_local
            && !sites.iter().any(|site| jam.body.loops().any(|this| this.row.contains_key(&site.0)))
        {
            continue;
        }

        let original = scop.access(write).clone();
        let only_if_changed = sites.iter().any(|&site| scop.access(site).only_if_changed);
        let alignment = sites.iter().map(|&site| scop.access(site).alignment).min().unwrap_or(1);
        let (name, register) =
            (scop.fresh_name(&format!("{}_held", scop[array].name)), ArrayId(scop.arrays.len()));
        scop.arrays.push(Array { name, element: operation.ty, rank: 0, storage: Storage::Lanes });
        for &site in &sites {
            let held = Access::cell(register, &scop[register], &scop[site.0].domain, Vec::new());
            redirect(scop, site, held);
        }
        let mut copy = |lanes: Set, is_store: bool| {
            let name = scop.fresh_name("Stmt_hold");
            let domain = lanes.coalesce().named(&name);
            let subscripts = subscripts.iter().map(|subscript| subscript.named(&name)).collect();
            let far = Access {
                alignment,
                only_if_changed: only_if_changed && is_store,
                ..Access::cell(original.array, &scop[array], &domain, subscripts)
            };
            let near = Access::cell(register, &scop[register], &domain, Vec::new());
            let (from, to) = if is_store { (near, far) } else { (far, near) };
            let operations =
                [Op::Read(from), Op::Write(to, 0)].map(|op| Operation { op, ..operation }).into();
            let loops = (0..domain.dim(Dim::Out)).map(|at| LoopId(usize::MAX - at)).collect();
            scop.statements.push(Statement {
                name,
                label: "hold".into(),
                loops,
                domain,
                operations,
            });
            StatementId(scop.statements.len() - 1)
        };
        if !is_local {
            loads.push(copy(cells.domain(), false));
            stores.push(copy(written.domain(), true));
        }
    }

    let added = [&loads[..], &stores].concat();
    for (axis, row) in jam.rows.iter_mut().chain([&mut jam.columns]).enumerate() {
        row.extend(added.iter().map(|&id| (id, Coefficients::unit(depth, first_axis + axis))));
    }
    jam.shifts.extend(added.iter().map(|&id| (id, Coefficients::unit(depth, depth - 1))));
    let [loads, stores] = [loads, stores].map(|ids| ids.into_iter().map(Schedule::Statement));
    jam.body = Schedule::sequence(loads.chain([jam.body.clone()]).chain(stores));
    added.into_iter().map(|id| (id, rows.clone())).collect()
}
