//! The cells that a program compares with the original's, when it is built to verify itself.

use super::address::{self, Address};
use crate::ast::{self, Expr, Node, counter_name};
use crate::model::{Origin, Scop, Site};
use crate::report::GiveUp;

/// What one store may write.
pub struct Watch {
    pub site: Site,
    /// Visits each cell, with its subscripts as the counters.
    pub cells: Node,
    pub address: Address,
    pub bytes: u32,
}

pub fn watches(scop: &Scop) -> Result<Vec<Watch>, GiveUp> {
    let mut all = Vec::new();
    for array in scop.array_ids() {
        let is_own = |origin: &Origin| matches!(origin, Origin::Scratch(_));
        let Some(memory) = scop[array].memory().filter(|memory| !is_own(&memory.origin)) else {
            continue;
        };
        for site in scop.sites(array).into_iter().filter(|&site| scop.is_write(site)) {
            let access = scop.access(site);
            if access.subscripts().is_none() {
                return Err(GiveUp::Limit(
                    "-lory-verify cannot list the cells of a non-affine store",
                ));
            }
            let subscripts = (0..scop[array].rank).map(|at| Expr::Name(counter_name(at)));
            all.push(Watch {
                site,
                cells: ast::scan(&access.relation.range().coalesce(), &scop.facts),
                address: address::cell(memory, subscripts),
                bytes: memory.unit() as u32,
            });
        }
    }
    Ok(all)
}
