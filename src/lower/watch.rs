//! Lists the cells that a program compares with the original's, when it is built to verify itself.

use super::address;
use super::loops::Tree;
use super::lowering::Lowering;
use crate::ast::{self, Expr, counter_name};
use crate::lir::{Object, Stmt, Type};
use crate::model::{Origin, Site, TypeKind};
use crate::report::GiveUp;

impl Lowering<'_> {
    /// Visits each cell that each store may write.
    pub fn watches(&mut self) -> Result<(), GiveUp> {
        let scop = self.scop;
        for array in scop.array_ids() {
            let is_own = |origin: &Origin| matches!(origin, Origin::Scratch(_));
            let Some(memory) = scop[array].memory().filter(|memory| !is_own(&memory.origin)) else {
                continue;
            };
            // What catches up at a stop writes no other cells than the rest.
            let is_listed = |site: &Site| {
                scop.is_write(*site)
                    && scop
                        .stop
                        .iter()
                        .flat_map(|it| &it.catch_up)
                        .all(|it| !it.statements().contains(&site.0))
            };
            for site in scop.sites(array).into_iter().filter(is_listed) {
                let (access, operation) = (scop.access(site), &scop[site.0].operations[site.1]);
                if access.subscripts().is_none() {
                    return Err(GiveUp::Limit(
                        "-lory-verify cannot list the cells of a non-affine store",
                    ));
                }
                let (written, bytes) = (operation.ty, memory.unit() as u32);
                let is_float = written.kind == TypeKind::Float && written.bytes == bytes;
                let ty = if is_float { written.into() } else { Type::integer(8 * bytes) };
                let place = address::cell(
                    memory,
                    (0..scop[array].rank).map(|at| Expr::Name(counter_name(at))),
                );
                let visit = |this: &mut Self, subscripts: Vec<Expr>| {
                    let cell = this.address(&place, &subscripts, Object::Unknown);
                    this.code.push(Stmt::Watch { cell, ty, subscripts, source: operation.source });
                };
                let cells = ast::scan(&access.relation.range().coalesce(), &scop.facts).cold();
                self.tree(&cells, Tree::Scan(&visit));
            }
        }
        Ok(())
    }
}
