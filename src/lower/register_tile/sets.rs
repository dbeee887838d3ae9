//! Which instances a register tile holds, and for which values of `k` it is full. The tile's origin is a
//! parameter to isl, so no set needs a division.

use crate::ast::{Expr, Node, Tiling, generate_part};
use crate::isl::{PwAff, Set};
use crate::lower::extent::bounds;
use crate::lower::outer_name as outer;
use crate::model::{Hyperplane, RegisterTile, Scop, StatementId};

/// The corner of the whole tile.
pub const ROW: &str = "tile.row";
pub const COLUMN: &str = "tile.column";
/// The part of the tile within the statement's bounding box.
pub const FIRST_ROW: &str = "tile.first_row";
pub const LAST_ROW: &str = "tile.last_row";
pub const FIRST_COLUMN: &str = "tile.first_column";
pub const LAST_COLUMN: &str = "tile.last_column";
/// The values of `k` that the remainder runs: the first, and the first beyond.
pub const REST_BEGIN: &str = "rest.begin";
pub const REST_END: &str = "rest.end";

/// Builds sets over those names.
pub struct Sets<'a> {
    pub scop: &'a Scop,
    pub tiling: &'a Tiling<'a, RegisterTile>,
}

fn variable(space: &Set, name: &str) -> PwAff {
    PwAff::parameter(space, name)
}

impl Sets<'_> {
    /// The instances in one iteration of the first `count` loops around the micro-panel.
    pub fn within(&self, id: StatementId, count: usize) -> Set {
        let domain = &self.scop[id].domain;
        self.tiling.around[..count].iter().enumerate().fold(domain.clone(), |set, (depth, this)| {
            let start = variable(domain, &outer(depth)).scale(this.size.into());
            set.intersect(
                &this.hyperplane[&id]
                    .on(domain)
                    .within(&start, &start.plus((this.size - 1).into())),
            )
        })
    }

    /// The number of loops around the micro-panel that are not the tiling's own.
    pub fn fixed(&self) -> usize {
        let tile = self.tiling.inside;
        let is_own = |row: &Hyperplane| {
            [&tile.rows, &tile.columns, &tile.k]
                .iter()
                .any(|own| own[&tile.statement] == row[&tile.statement])
        };
        self.tiling.around.iter().take_while(|this| !is_own(&this.hyperplane)).count()
    }

    /// The instances in the whole tile, at any `k`.
    fn in_tile(&self, id: StatementId) -> Set {
        let (tile, domain) = (self.tiling.inside, &self.scop[id].domain);
        let along = |row: &Hyperplane, origin: &str, size: u32| {
            row[&id].on(domain).within(
                &variable(domain, origin),
                &variable(domain, origin).plus((size - 1).into()),
            )
        };
        self.within(id, self.fixed())
            .intersect(&along(&tile.rows, ROW, tile.height))
            .intersect(&along(&tile.columns, COLUMN, tile.vectors * tile.lanes))
    }

    /// What holds of the variables wherever the tile is not empty.
    fn context(&self) -> Set {
        let (tile, point) = (self.tiling.inside, Set::universe(0));
        let nested = |[origin, first, last]: [&str; 3], size: u32| {
            let [origin, first, last] = [origin, first, last].map(|name| variable(&point, name));
            first
                .within(&origin, &last)
                .intersect(&last.le_set(&origin.plus((size - 1).into())))
                .params()
        };
        nested([ROW, FIRST_ROW, LAST_ROW], tile.height)
            .intersect(&nested([COLUMN, FIRST_COLUMN, LAST_COLUMN], tile.vectors * tile.lanes))
            .intersect(&self.scop.facts)
    }

    /// The values of `k` that the micro-kernel can take.
    fn full_steps(&self) -> Set {
        let (scop, tile) = (self.scop, self.tiling.inside);
        let statement = &scop[tile.statement];
        let [row, column, _] =
            tile.counters.map(|counter| PwAff::dimension(&statement.domain, counter));
        let steps_of = |id: StatementId, instances: &Set| {
            instances.apply(&tile.k[&id].on(&scop[id].domain).to_map())
        };
        let instances = self.within(tile.statement, self.fixed());
        let at_corner = |(down, across): (&str, &str)| {
            let corner = row
                .eq_set(&variable(&instances, down))
                .intersect(&column.eq_set(&variable(&instances, across)));
            steps_of(tile.statement, &instances.intersect(&corner))
        };
        // The domain is convex, so it holds a rectangle if it holds the corners.
        let corners = [
            (FIRST_ROW, FIRST_COLUMN),
            (FIRST_ROW, LAST_COLUMN),
            (LAST_ROW, FIRST_COLUMN),
            (LAST_ROW, LAST_COLUMN),
        ];
        let full = corners
            .map(at_corner)
            .iter()
            .fold(Set::universe(1).intersect_params(&self.context()), |all, steps| {
                all.intersect(steps)
            });

        let between = |value: &PwAff, first, last| {
            value.within(&variable(&instances, first), &variable(&instances, last))
        };
        let here = instances.intersect(&between(&row, FIRST_ROW, LAST_ROW)).intersect(&between(
            &column,
            FIRST_COLUMN,
            LAST_COLUMN,
        ));
        let mut barred: Vec<Set> = tile
            .rest
            .statements()
            .into_iter()
            .filter(|&id| id != tile.statement)
            .map(|id| steps_of(id, &self.in_tile(id)))
            .collect();
        for (_, write) in
            statement.accesses().filter(|&(at, _)| statement.operations[at].op.is_write())
        {
            let reads = statement
                .accesses()
                .filter(|&(at, read)| read.array == write.array && statement.cell_of(at).is_none());
            barred.extend(reads.map(|(_, read)| {
                steps_of(
                    tile.statement,
                    &here.apply(&write.relation).apply(&read.relation.reverse()).intersect(&here),
                )
            }));
        }
        barred.iter().fold(full.remove_redundancies(), |full, steps| {
            if full.intersect(steps).is_empty() { full } else { full.subtract(steps).coalesce() }
        })
    }

    /// Whether there is a first run of such values, where it begins, and where it ends.
    pub fn full_range(&self) -> [Expr; 3] {
        let (full, context) = (self.full_steps(), self.context());
        let line = Set::universe(1);
        let end = if full.pieces() <= 1 && !full.has_divisions() {
            full.maximum(0).plus(1)
        } else {
            let later = full.apply(&line.identity().before(&line.identity()));
            later.subtract(&full).minimum(0)
        };
        let known = full.params();
        [
            Expr::test(&known, &context),
            Expr::value(&full.minimum(0), &known.hull()),
            Expr::value(&end, &known.hull()),
        ]
    }

    pub fn remainder(&self) -> Node {
        let (tile, point) = (self.tiling.inside, Set::universe(0));
        let instances = |id: StatementId| {
            let domain = &self.scop[id].domain;
            self.in_tile(id).intersect(
                &tile.k[&id]
                    .on(domain)
                    .within(&variable(domain, REST_BEGIN), &variable(domain, REST_END).plus(-1)),
            )
        };
        let context = variable(&point, REST_BEGIN)
            .lt_set(&variable(&point, REST_END))
            .params()
            .intersect(&self.scop.facts);
        generate_part(self.scop, &tile.rest, &instances, &context, "rest.c").0.cold()
    }

    /// Bounds on the rows that have work in the micro-panel.
    pub fn rows(&self) -> (Expr, Expr) {
        let tile = self.tiling.inside;
        let of = |id: StatementId| {
            self.within(id, self.tiling.around.len())
                .apply(&tile.rows[&id].on(&self.scop[id].domain).to_map())
        };
        let all = tile
            .rest
            .statements()
            .into_iter()
            .map(of)
            .reduce(|all, more| all.union(&more))
            .expect("a tile has a statement");
        bounds(&all.bounded_hull(), 0, &self.scop.facts)
    }
}
