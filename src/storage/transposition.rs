//! Packing for outer-loop vectorization: where each lane goes through a row of its own again and again, the rows
//! are copied once into a temporary in which the lanes lie side by side.
//!
//! ```text
//! for r, 8 at a time:                      for r, 8 at a time: { for i: T[i][0..8] = B[r..][i];
//!   for j: for i:                    =>      for j: for i: T[i][0..8] -= L[j][i] * T[j][0..8];
//!     B[r..][i] -= L[j][i] * B[r..][j];      for i: B[r..][i] = T[i][0..8]; }
//! ```
//!
//! This is legal because no two lanes share a row. An array that the region only reads may be copied ahead of it
//! instead, once for all blocks. Either way the copies touch just the cells that the original does.

use super::block::{Block, add_copy, for_each_block};
use crate::isl::{Map, PwAff, Set};
use crate::limits::MAX_PIECES_IN_LANES;
use crate::model::{
    Access, Array, ArrayId, Operation, Pace, Packing, Schedule, Scop, Site, Storage, UnrollAndJam,
};

/// For a model under its final schedule. The blocks say which arrays they want transposed.
pub fn transpose(scop: &mut Scop) {
    let mut ahead = Vec::new();
    for_each_block(scop, |scop, block| {
        for (array, packing) in block.jam.packed.clone() {
            let Some(rows) = Rows::new(scop, block, array) else { continue };
            match packing {
                Packing::InBlock => _ = rows.copy_in_block(scop, block),
                Packing::Ahead => ahead.extend(rows.copy_ahead(scop, block.jam.lanes)),
            }
        }
    });
    scop.schedule = Schedule::sequence(ahead.into_iter().chain([scop.schedule.clone()]));
}

/// A block's accesses to one array.
struct Rows {
    array: ArrayId,
    sites: Vec<Site>,
    /// The dimension that the lanes follow.
    dimension: usize,
    /// One of the accesses, with the least alignment of all.
    like: Operation,
}

/// The union of some sets, if a statement with those instances can run in lanes.
fn plain_union(sets: impl Iterator<Item = Set>) -> Option<Set> {
    let all = sets.reduce(|all, more| all.union(&more).coalesce())?;
    (all.pieces() <= MAX_PIECES_IN_LANES && !all.has_divisions()).then_some(all)
}

impl Rows {
    fn new(scop: &Scop, block: &Block, array: ArrayId) -> Option<Rows> {
        let mut sites = scop.sites(array);
        sites.retain(|site| block.statements.contains(&site.0));
        let dimension = scop.dimension_of_lanes(&block.jam.columns, &sites)?;
        let &(id, at) = sites.iter().min_by_key(|&&site| scop.access(site).alignment)?;
        Some(Rows { array, sites, dimension, like: scop[id].operations[at].clone() })
    }

    /// The subscripts of an access, but for the one that the lanes follow.
    fn others(&self, scop: &Scop, site: Site) -> Vec<PwAff> {
        let mut subscripts = scop.access(site).subscripts().expect("it is exact").to_vec();
        subscripts.remove(self.dimension);
        subscripts
    }

    /// Points the accesses at a new temporary, whose last subscript is `lane`.
    fn redirect(
        &self,
        scop: &mut Scop,
        private: bool,
        window: i64,
        lane: impl Fn(&Scop, Site) -> PwAff,
    ) -> ArrayId {
        let (copy, original) = (ArrayId(scop.arrays.len()), &scop[self.array]);
        let name = scop.fresh_name(&format!("{}_transposed", original.name));
        let storage = Storage::Temporary { slot: "transposed".into(), private, window };
        scop.arrays.push(Array { name, element: self.like.ty, rank: original.rank, storage });
        for &site in &self.sites {
            let subscripts = [self.others(scop, site), vec![lane(scop, site)]].concat();
            scop.redirect(site, Access::cell(copy, &scop[copy], &scop[site.0].domain, subscripts));
        }
        copy
    }

    /// The accesses to one cell in the array and in its copy. `lanes` has their subscripts along the lanes.
    fn ends(
        &self,
        scop: &Scop,
        copy: ArrayId,
        domain: &Set,
        others: Vec<PwAff>,
        [far, near]: [PwAff; 2],
    ) -> [Access; 2] {
        let mut subscripts = others.clone();
        subscripts.insert(self.dimension, far);
        let like = Access {
            only_if_changed: false,
            ..self.like.op.access().expect("it is an access").clone()
        };
        [
            like.by(&scop[self.array], domain, subscripts),
            Access::cell(copy, &scop[copy], domain, [others, vec![near]].concat()),
        ]
    }

    fn copy_in_block(&self, scop: &mut Scop, block: &mut Block) -> Option<()> {
        let touched = |&site: &Site| {
            let (domain, point) = (
                &scop[site.0].domain,
                [block.lane(scop, site.0), self.others(scop, site)].concat(),
            );
            domain.apply(&Map::from_functions(domain, &point))
        };
        let is_sparing = self.sites.iter().any(|&site| scop.access(site).only_if_changed);
        let mut copies = Vec::new();
        for is_store in [false, true] {
            let mut sites = self
                .sites
                .iter()
                .filter(|&&site| scop.is_write(site) == is_store || is_sparing && !is_store)
                .peekable();
            if sites.peek().is_some() {
                copies.push((is_store, plain_union(sites.map(touched))?));
            }
        }
        let mut row = scop.access(self.sites[0]).subscripts()?[self.dimension].coefficients()?;
        let (width, columns) = ((block.jam.vectors * block.jam.lanes).into(), &block.jam.columns);
        let lane = |scop: &Scop, (id, _): Site| columns[&id].on(&scop[id].domain);
        let copy = self.redirect(scop, block.is_threaded, width, lane);
        let (column, depth) = (block.depth() - 1, block.depth() + scop[copy].rank - 1);
        row.counters = (0..depth).map(|at| (at == column).into()).collect();
        for (is_store, cells) in copies {
            let domain = cells.named(&scop.fresh_name("Stmt_transpose"));
            let others = (column + 1..depth).map(|at| PwAff::dimension(&domain, at)).collect();
            let [far, near] = self.ends(
                scop,
                copy,
                &domain,
                others,
                [row.on(&domain), PwAff::dimension(&domain, column)],
            );
            let far = Access { only_if_changed: is_sparing && is_store, ..far };
            let id = add_copy(
                scop,
                "transpose",
                domain,
                if is_store { [near, far] } else { [far, near] },
                (self.like.ty, self.like.source),
            );
            block.attach(scop, id, is_store);
        }
        Some(())
    }

    /// Returns the loops of the copy, which transposes squares in registers.
    fn copy_ahead(&self, scop: &mut Scop, lanes: u32) -> Option<Schedule> {
        (!scop.is_written(self.array) && scop.stop.is_none()).then_some(())?;
        let lane = |scop: &Scop, site: Site| {
            scop.access(site).subscripts().expect("it is exact")[self.dimension].clone()
        };
        let touched = |&site: &Site| {
            let (domain, point) =
                (&scop[site.0].domain, [vec![lane(scop, site)], self.others(scop, site)].concat());
            domain.apply(&Map::from_functions(domain, &point))
        };
        let domain =
            plain_union(self.sites.iter().map(touched))?.named(&scop.fresh_name("Stmt_transpose"));
        let copy = self.redirect(scop, false, 0, lane);
        let others = (1..scop[copy].rank).map(|at| PwAff::dimension(&domain, at)).collect();
        let ends =
            self.ends(scop, copy, &domain, others, [0, 0].map(|at| PwAff::dimension(&domain, at)));
        let ids = [add_copy(scop, "transpose", domain, ends, (self.like.ty, self.like.source))];
        let (columns, body) =
            (Schedule::counter_hyperplane(scop, &ids, 0), Schedule::source_order(scop, &ids, 1));
        let (pace, packed) = (Pace::Lockstep, Vec::new());
        Some(
            UnrollAndJam {
                columns,
                pace,
                rows: None,
                height: 1,
                vectors: 1,
                lanes,
                packed,
                has_scalar_edges: false,
                has_partial_batches: false,
                body,
            }
            .with_its_loops(),
        )
    }
}
