//! Write buffers: keep the writes of a run with speculated exits away from the program's memory,
//! until it is known that none was taken.
//!
//! ```text
//! for i: for j: { A[i][j] = f(A); check; }   =>   T = A; for i: for j: { T[i][j] = f(T); check; }  if all held: A = T;
//! ```
//!
//! After a misspeculation nothing has changed, and the original can run from its start.

use super::block::add_copy;
use crate::heuristics::MIN_THREADED_CELLS;
use crate::isl::{PwAff, Set};
use crate::model::{
    Access, Array, ArrayId, LoopId, LoopKind, Origin, Schedule, Scop, Statement, Storage,
};
use crate::report::{GiveUp, Refusal};

fn written_arrays(scop: &Scop) -> Vec<ArrayId> {
    scop.array_ids()
        .filter(|&array| scop[array].memory().is_some() && scop.is_written(array))
        .collect()
}

/// Whether the copies cost little beside the work, and a check is more likely to mean a failure
/// than that an iteration has converged: each loop around it moves through an array, and the
/// outermost through a written one, unless the check lies in the innermost loop of a deep nest.
pub fn is_worth_speculating(scop: &Scop) -> bool {
    let written = written_arrays(scop);
    let all: Vec<ArrayId> =
        scop.array_ids().filter(|&array| scop[array].memory().is_some()).collect();
    let moves = |id: LoopId, arrays: &[ArrayId]| {
        arrays.iter().flat_map(|&array| scop.sites(array)).any(|site| {
            let depth = scop[site.0].loops.iter().position(|&other| other == id);
            let subscripts = scop.access(site).subscripts().unwrap_or_default().iter();
            depth.is_some_and(|depth| {
                subscripts.filter_map(PwAff::coefficients).any(|known| known.counters[depth] != 0)
            })
        })
    };
    let is_a_failure = |statement: &Statement| {
        let is_per_cell = statement.depth() > 2 && statement.depth() == scop.depth();
        let arrays = |depth: usize| if depth == 0 && !is_per_cell { &written } else { &all };
        statement.loops.iter().enumerate().all(|(depth, &id)| moves(id, arrays(depth)))
    };
    written.iter().all(|&array| scop[array].rank < scop.depth())
        && scop.statements.iter().filter(|it| it.checks()).all(is_a_failure)
}

/// Adds a statement that copies `cells` from one array to another, and returns its loops.
fn copy(scop: &mut Scop, cells: &Set, from: ArrayId, to: ArrayId) -> Schedule {
    let (name, rank) = (scop.fresh_name("Stmt_buffer"), scop[from].rank);
    let domain = cells.named(&name);
    let access = |array: ArrayId| Access {
        alignment: 1,
        ..Access::cell(
            array,
            &scop[array],
            &domain,
            (0..rank).map(|at| PwAff::dimension(&domain, at)).collect(),
        )
    };
    let ends = [from, to].map(access);
    let id = add_copy(scop, "buffer", domain, ends, (scop[from].element, None));
    let mut copy = Schedule::source_order(scop, &[id], 0);
    if let Schedule::Loop(rows) = &mut copy
        && rank > 1
        && scop.schedule.loops().any(|this| this.mode.is_threaded())
    {
        rows.mode.kind = LoopKind::Parallel { least_work: MIN_THREADED_CELLS, is_vector: false };
    }
    copy
}

/// For a model with checks, under its final schedule.
pub fn buffer_writes(scop: &mut Scop) -> Result<(), GiveUp> {
    let (mut copies_in, mut copies_out) = (Vec::new(), Vec::new());
    for array in written_arrays(scop) {
        let (sites, original) = (scop.sites(array), scop[array].clone());
        let is_plain = sites.iter().all(|&site| {
            let bytes = scop[site.0].operations[site.1].ty.bytes;
            scop.access(site).is_exact()
                && !scop.access(site).only_if_changed
                && bytes == original.element.bytes
        });
        if !is_plain
            || original.memory().is_some_and(|memory| matches!(memory.origin, Origin::Scratch(_)))
        {
            return Err(Refusal::DataDependentExit.into());
        }
        let [read, written] =
            [false, true].map(|is_write| scop.cells(array, |site| scop.is_write(site) == is_write));
        let name = scop.fresh_name(&format!("{}_buffer", original.name));
        let storage = Storage::Temporary { slot: "buffer".into(), private: false, window: 0 };
        let stand_in = ArrayId(scop.arrays.len());
        scop.arrays.push(Array { name, storage, ..original });
        for site in sites {
            let subscripts = scop.access(site).subscripts().expect("it is exact").to_vec();
            let new = Access::cell(stand_in, &scop[stand_in], &scop[site.0].domain, subscripts);
            scop.redirect(site, new);
        }
        copies_in.extend(read.map(|cells| copy(scop, &cells, array, stand_in)));
        copies_out.extend(written.map(|cells| copy(scop, &cells, stand_in, array)));
    }
    scop.schedule = Schedule::sequence(copies_in.into_iter().chain([scop.schedule.clone()]));
    scop.commit = Some(Schedule::sequence(copies_out));
    Ok(())
}
