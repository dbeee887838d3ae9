//! Merges the scalars that SSA form made of one variable.
//!
//! ```text
//! for k: next = phi + A[k]; phi = next;      for k: sum = sum + A[k];
//! C = next;                              =>  C = sum;
//! ```

use super::{is_scalar, redirect};
use crate::check::keeps_values;
use crate::model::{Access, ArrayId, Op, Scop};

/// Pairs of scalars that hold the same value at some point.
fn related(scop: &Scop) -> Vec<(ArrayId, ArrayId)> {
    let mut pairs = Vec::new();
    for statement in &scop.statements {
        let holders: Vec<(usize, ArrayId)> = (statement.accesses())
            .filter(|(_, access)| is_scalar(scop, access.array))
            .map(|(at, access)| {
                (
                    if let Op::Write(_, value) = statement.operations[at].op { value } else { at },
                    access.array,
                )
            })
            .collect();
        for (value, a) in &holders {
            pairs.extend(
                holders.iter().filter(|(other, b)| other == value && a < b).map(|&(_, b)| (*a, b)),
            );
        }
    }
    pairs
}

pub fn coalesce(scop: &mut Scop) {
    let mut tried = Vec::new();
    while let Some((kept, merged)) = related(scop).into_iter().find(|pair| !tried.contains(pair)) {
        tried.push((kept, merged));
        // In a statement that branches, the order of the writes is not the order of the operations.
        let is_straight = |array| {
            scop.sites(array)
                .into_iter()
                .all(|site| !scop.is_write(site) || !scop[site.0].branches())
        };
        if !is_straight(kept) || !is_straight(merged) {
            continue;
        }
        let mut proposal = scop.clone();
        for site in scop.sites(merged) {
            redirect(
                &mut proposal,
                site,
                Access::cell(kept, &scop[kept], &scop[site.0].domain, Vec::new()),
            );
        }
        if keeps_values(scop, &proposal, &[kept, merged]) {
            *scop = proposal;
        }
    }
}
