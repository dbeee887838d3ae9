//! Scalar replacement: keeps a cell in a register for as long as a block of unroll-and-jam stays on
//! it.
//!
//! ```text
//! for k: C[i] += A[k][i];   =>   t = C[i]; for k: t += A[k][i]; C[i] = t;      (one t for each lane)
//! ```
//!
//! This is legal if the accesses that can meet on that cell are all of one lane, and go nowhere else.

use crate::isl::{Coefficients, Dim, Map, PwAff};
use crate::model::{
    Access, Array, ArrayId, Hyperplane, LoopId, Op, Operation, Pace, Schedule, Scop, Site,
    Statement, StatementId, Storage, UnrollAndJam,
};

/// For a model under its final schedule.
pub fn replace_scalars(scop: &mut Scop) {
    let mut schedule = scop.schedule.clone();
    visit(scop, &mut schedule, &[]);
    scop.schedule = schedule;
}

/// Returns the new statements, each with its function in each of the loops `around`.
fn visit(
    scop: &mut Scop,
    node: &mut Schedule,
    around: &[(Hyperplane, i64)],
) -> Vec<(StatementId, Vec<Coefficients>)> {
    match node {
        Schedule::Sequence(children) => {
            children.iter_mut().flat_map(|child| visit(scop, child, around)).collect()
        }
        Schedule::Loop(this) => {
            let added = visit(
                scop,
                &mut this.body,
                &[around, &[(this.hyperplane.clone(), this.size)]].concat(),
            );
            this.hyperplane
                .extend(added.iter().map(|(id, functions)| (*id, functions[around.len()].clone())));
            added
        }
        Schedule::UnrollAndJam(jam) => replace_in(scop, jam, around),
        Schedule::Statement(_) | Schedule::Registers(_) => Vec::new(),
    }
}

/// How the lanes of one unroll-and-jam are named: by the values of the other loops around them, and
/// then by their row and their column.
struct Lanes {
    statements: Vec<StatementId>,
    coordinates: Vec<(Hyperplane, i64)>,
    first_axis: usize,
}

/// Accesses that can share a register.
struct Group {
    sites: Vec<Site>,
    /// From the lanes to the cell that each touches.
    cells: Map,
    subscripts: Vec<PwAff>,
}

impl Lanes {
    fn cells(&self, scop: &Scop, sites: impl IntoIterator<Item = Site>) -> Option<Map> {
        let of_site = |site: Site| {
            let domain = &scop[site.0].domain;
            let coordinate = |(hyperplane, size): &(Hyperplane, i64)| {
                hyperplane[&site.0].on(domain).floor_div((*size).into())
            };
            let lane = Map::from_functions(
                domain,
                &self.coordinates.iter().map(coordinate).collect::<Vec<_>>(),
            );
            lane.reverse().then(&scop.access(site).relation)
        };
        sites.into_iter().map(of_site).reduce(|all, more| all.union(&more).coalesce())
    }

    /// The accesses that touch one of `cells` in the same block.
    fn meeting(&self, scop: &Scop, array: ArrayId, cells: &Map) -> Vec<Site> {
        let meets = |&site: &Site| {
            self.statements.contains(&site.0)
                && self.cells(scop, [site]).is_some_and(|theirs| {
                    !cells.then(&theirs.reverse()).same_prefix(self.first_axis).is_empty()
                })
        };
        scop.sites(array).into_iter().filter(meets).collect()
    }

    fn group(&self, scop: &Scop, site: Site) -> Option<Group> {
        let (array, ty) = (scop.access(site).array, scop[site.0].operations[site.1].ty);
        let own = self.cells(scop, [site]).filter(Map::is_single_valued)?;
        let meeting = self.meeting(scop, array, &own);
        let is_written = meeting.iter().any(|&other| scop.is_write(other));
        let sites = if is_written { meeting } else { vec![site] };
        sites.iter().all(|&it| scop.access(it).is_exact()).then_some(())?;
        let cells = self
            .cells(scop, sites.iter().copied())
            .filter(|cells| cells.is_single_valued() && !cells.domain().has_divisions())?;
        let clashes = cells.then(&cells.reverse()).same_prefix(self.first_axis);
        let is_private = || {
            self.meeting(scop, array, &cells) == sites
                && clashes.is_subset(&clashes.same_prefix(self.coordinates.len()))
        };
        let is_one_type = sites.iter().all(|other| scop[other.0].operations[other.1].ty == ty);
        let formula = |at: usize| cells.minimum(at).one_formula_on(&cells.domain());
        let subscripts = (0..scop[array].rank).map(formula).collect::<Option<_>>()?;
        (is_one_type && (!is_written || is_private())).then_some(Group { sites, cells, subscripts })
    }
}

/// Points a group at a new register. Returns the statements that load it and store it, if it needs them.
fn replace_group(
    scop: &mut Scop,
    lanes: &Lanes,
    group: &Group,
    is_local: bool,
) -> [Option<StatementId>; 2] {
    let (first, sites) = (group.sites[0], group.sites.iter().copied());
    let (array, operation) = (scop.access(first).array, scop[first.0].operations[first.1].clone());
    let written = lanes.cells(scop, sites.clone().filter(|&site| scop.is_write(site)));
    let only_if_changed = sites.clone().any(|site| scop.access(site).only_if_changed);
    let alignment = sites.clone().map(|site| scop.access(site).alignment).min().unwrap_or(1);
    let (name, register) =
        (scop.fresh_name(&format!("{}_register", scop[array].name)), ArrayId(scop.arrays.len()));
    scop.arrays.push(Array { name, element: operation.ty, rank: 0, storage: Storage::Lanes });
    for site in sites {
        let in_register = Access::cell(register, &scop[register], &scop[site.0].domain, Vec::new());
        scop.redirect(site, in_register);
    }
    let mut copy = |cells: &Map, is_store: bool| {
        let name = scop.fresh_name("Stmt_register");
        let domain = cells.domain().coalesce().named(&name);
        let subscripts = group.subscripts.iter().map(|subscript| subscript.named(&name)).collect();
        let far = Access {
            alignment,
            only_if_changed: only_if_changed && is_store,
            ..Access::cell(array, &scop[array], &domain, subscripts)
        };
        let near = Access::cell(register, &scop[register], &domain, Vec::new());
        let (from, to) = if is_store { (near, far) } else { (far, near) };
        let operations =
            [Op::Read(from), Op::Write(to, 0)].map(|op| Operation { op, ..operation }).into();
        let loops = (0..domain.dim(Dim::Out)).map(|at| LoopId(usize::MAX - at)).collect();
        scop.statements.push(Statement {
            name,
            label: "register".into(),
            loops,
            domain,
            is_boundary: false,
            operations,
        });
        StatementId(scop.statements.len() - 1)
    };
    if is_local {
        [None; 2]
    } else {
        [Some(copy(&group.cells, false)), written.map(|cells| copy(&cells, true))]
    }
}

fn replace_in(
    scop: &mut Scop,
    jam: &mut UnrollAndJam,
    around: &[(Hyperplane, i64)],
) -> Vec<(StatementId, Vec<Coefficients>)> {
    let statements = jam.body.statements();
    let own: Vec<Hyperplane> = jam.rows.iter().chain([&jam.columns]).cloned().collect();
    let axis_of = |hyperplane: &Hyperplane| {
        own.iter().position(|other| statements.iter().all(|id| other[id] == hyperplane[id]))
    };
    let others = around.iter().filter(|(hyperplane, _)| axis_of(hyperplane).is_none()).cloned();
    let coordinates: Vec<(Hyperplane, i64)> =
        others.chain(own.iter().map(|hyperplane| (hyperplane.clone(), 1))).collect();
    let (depth, first_axis) = (coordinates.len(), coordinates.len() - own.len());
    let mut next = 0..;
    let function_of_copies = |(hyperplane, size): &(Hyperplane, i64)| match axis_of(hyperplane) {
        Some(axis) => Coefficients::unit(depth, first_axis + axis),
        None => {
            let unit = Coefficients::unit(depth, next.next().expect("it is endless"));
            Coefficients {
                counters: unit.counters.iter().map(|step| step * size).collect(),
                ..unit
            }
        }
    };
    let functions: Vec<Coefficients> = around.iter().map(function_of_copies).collect();

    // A read gains only if its lanes would otherwise be gathered each time.
    let is_wanted = |&site: &Site| {
        let column = jam.columns[&site.0]
            .counters
            .iter()
            .position(|&step| step != 0)
            .expect("it is a counter");
        let bytes = i64::from(scop[site.0].operations[site.1].ty.bytes);
        scop.is_write(site) || scop.byte_step(site, column).is_none_or(|step| step.abs() > bytes)
    };
    let in_statement = |&id: &StatementId| scop[id].accesses().map(move |(at, _)| (id, at));
    let wanted: Vec<Site> = statements.iter().flat_map(in_statement).filter(is_wanted).collect();
    let lanes = Lanes { statements, coordinates, first_axis };
    let (mut loads, mut stores) = (Vec::new(), Vec::new());
    for site in wanted {
        let array = scop.access(site).array;
        let Some(group) = (!matches!(scop[array].storage, Storage::Lanes))
            .then(|| lanes.group(scop, site))
            .flatten()
        else {
            continue;
        };
        let is_local = scop[array].is_temporary()
            && group.sites.len() == scop.sites(array).len()
            && group.cells.is_injective()
            && group.sites.iter().any(|&site| scop.is_write(site));
        let repeats = group
            .sites
            .iter()
            .any(|site| jam.body.loops().any(|this| this.hyperplane.contains_key(&site.0)));
        if is_local || repeats {
            let [load, store] = replace_group(scop, &lanes, &group, is_local);
            loads.extend(load);
            stores.extend(store);
        }
    }

    let added = [&loads[..], &stores].concat();
    for (axis, hyperplane) in jam.rows.iter_mut().chain([&mut jam.columns]).enumerate() {
        hyperplane
            .extend(added.iter().map(|&id| (id, Coefficients::unit(depth, first_axis + axis))));
    }
    if let Pace::Wavefront { shifts } = &mut jam.pace {
        shifts.extend(added.iter().map(|&id| (id, Coefficients::unit(depth, depth - 1))));
    }
    let [loads, stores] = [loads, stores].map(|ids| ids.into_iter().map(Schedule::Statement));
    jam.body = Schedule::sequence(loads.chain([jam.body.clone()]).chain(stores));
    added.into_iter().map(|id| (id, functions.clone())).collect()
}
