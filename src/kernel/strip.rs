//! The code of one strip of a register tiling.
//!
//! ```text
//! for each tile of rows:
//!   [begin, end) = the steps in which the tile holds just the main statement, everywhere
//!   the steps before them, in plain code
//!   pack those of [begin, end) that the tile above has not packed
//!   run [begin, end) in registers
//!   the steps after them, in plain code
//! ```
//!
//! A tile at an edge is cut to the statement's bounding box, and repeats its last row or column in
//! place of the missing ones. The tile's origin is a parameter to isl, so no set needs a division.

use super::extent::bounds;
use super::scratch::Layout;
use crate::ast::{Expr, For, Node, Tiling, generate_part};
use crate::isl::{Coefficients, Dim, PwAff, Set};
use crate::model::{Memory, Mode, RegisterTile, Role, Row, Scop, StatementId};
use names::*;

/// The variables of a strip.
pub mod names {
    /// The value of the loop around the strip at this depth.
    pub fn outer(depth: usize) -> String {
        format!("strip.outer{depth}")
    }
    /// The corner of the whole tile, and of the tile of steps.
    pub const ROW: &str = "tile.row";
    pub const COLUMN: &str = "tile.column";
    pub const STEP_ORIGIN: &str = "tile.step";
    /// The part of the tile within the bounding box.
    pub const FIRST_ROW: &str = "tile.first_row";
    pub const LAST_ROW: &str = "tile.last_row";
    pub const FIRST_COLUMN: &str = "tile.first_column";
    pub const LAST_COLUMN: &str = "tile.last_column";
    /// The steps that run in registers.
    pub const BEGIN: &str = "tile.begin";
    pub const END: &str = "tile.end";
    /// The steps that are packed, and the one being packed.
    pub const PACKED_BEGIN: &str = "packed.begin";
    pub const PACKED_END: &str = "packed.end";
    pub const PACKING: &str = "packed.step";
    /// The steps that run in plain code, and whether they are those before or after.
    pub const PLAIN_BEGIN: &str = "plain.begin";
    pub const PLAIN_END: &str = "plain.end";
    pub const PASS: &str = "plain.pass";
}

/// What code generation needs for `Node::Pack` and `Node::Accumulate`.
pub struct Kernel {
    pub tile: RegisterTile,
    /// The statement's other counters, with their values.
    pub fixed: Vec<(usize, Expr)>,
    pub roles: Vec<Role>,
    /// The packed operations, each with its buffer: a row of the strip's width for each step.
    pub packed: Vec<(usize, usize)>,
    /// The accesses that are to a cell of the tile, each with the position of that cell's write.
    pub cells: Vec<(usize, usize)>,
    /// The accesses whose columns are neighbours in memory.
    pub contiguous: Vec<usize>,
}

/// Builds sets over the variables of a strip.
struct Sets<'a> {
    scop: &'a Scop,
    tiling: &'a Tiling<'a>,
}

fn variable(space: &Set, name: &str) -> PwAff {
    PwAff::parameter(space, name)
}

impl Sets<'_> {
    /// The instances in one iteration of the first `count` loops around the strip.
    fn within(&self, id: StatementId, count: usize) -> Set {
        let domain = &self.scop[id].domain;
        self.tiling.around[..count].iter().enumerate().fold(domain.clone(), |set, (depth, this)| {
            let start = variable(domain, &outer(depth)).scale(this.size.into());
            set.intersect(
                &this.row[&id].on(domain).within(&start, &start.plus((this.size - 1).into())),
            )
        })
    }

    /// The number of loops around the strip that are not the tiling's own.
    fn fixed(&self) -> usize {
        let tile = self.tiling.tile;
        let is_own = |row: &Row| {
            [&tile.rows, &tile.columns, &tile.steps]
                .iter()
                .any(|own| own[&tile.statement] == row[&tile.statement])
        };
        self.tiling.around.iter().take_while(|this| !is_own(&this.row)).count()
    }

    /// The instances in the whole tile, at any step.
    fn in_tile(&self, id: StatementId) -> Set {
        let (tile, domain) = (self.tiling.tile, &self.scop[id].domain);
        let along = |row: &Row, origin: &str, size: u32| {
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
        let (tile, point) = (self.tiling.tile, Set::universe(0));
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

    /// The steps that can run in registers.
    fn full_steps(&self) -> Set {
        let (scop, tile) = (self.scop, self.tiling.tile);
        let statement = &scop[tile.statement];
        let [row, column, _] =
            tile.counters.map(|counter| PwAff::dimension(&statement.domain, counter));
        let steps_of = |id: StatementId, instances: &Set| {
            instances.apply(&tile.steps[&id].on(&scop[id].domain).to_map())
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
        let mut spoiled: Vec<Set> = tile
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
            spoiled.extend(reads.map(|(_, read)| {
                steps_of(
                    tile.statement,
                    &here.apply(&write.relation).apply(&read.relation.reverse()).intersect(&here),
                )
            }));
        }
        spoiled.iter().fold(full.remove_redundancies(), |full, steps| {
            if full.intersect(steps).is_empty() { full } else { full.subtract(steps).coalesce() }
        })
    }

    /// Whether there is a first run of full steps, where it begins, and where it ends.
    fn first_run(&self) -> [Expr; 3] {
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

    fn plain_code(&self) -> Node {
        let (tile, point) = (self.tiling.tile, Set::universe(0));
        let instances = |id: StatementId| {
            let domain = &self.scop[id].domain;
            self.in_tile(id).intersect(
                &tile.steps[&id]
                    .on(domain)
                    .within(&variable(domain, PLAIN_BEGIN), &variable(domain, PLAIN_END).plus(-1)),
            )
        };
        let context = variable(&point, PLAIN_BEGIN)
            .lt_set(&variable(&point, PLAIN_END))
            .params()
            .intersect(&self.scop.facts);
        cold(generate_part(self.scop, &tile.rest, &instances, &context, "plain.c").0)
    }

    /// Bounds on the rows that have work in the strip.
    fn rows(&self) -> (Expr, Expr) {
        let tile = self.tiling.tile;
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
        bounds(&all.hull(), 0, &self.scop.facts)
    }
}

fn cold(node: Node) -> Node {
    match node {
        Node::Block(children) => Node::Block(children.into_iter().map(cold).collect()),
        Node::If(condition, then, otherwise) => Node::If(
            condition,
            Box::new(cold(*then)),
            otherwise.map(|branch| Box::new(cold(*branch))),
        ),
        Node::For(this) => {
            Node::For(Box::new(For { is_cold: true, body: cold(this.body), ..*this }))
        }
        other => other,
    }
}

fn repeat(counter: &str, start: Expr, last: Expr, step: i64, body: Vec<Node>) -> Node {
    let body = Node::Block(body);
    Node::For(Box::new(For {
        counter: counter.into(),
        start,
        bound: last,
        excludes_bound: false,
        step,
        mode: Mode::default(),
        is_cold: true,
        body,
    }))
}

/// The code of a strip, whose `outer` variables are set, and its kernel.
pub fn lower(scop: &Scop, number: usize, tiling: &Tiling, layout: &mut Layout) -> (Node, Kernel) {
    let (sets, tile) = (Sets { scop, tiling }, tiling.tile);
    let (height, width) = (i64::from(tile.height), i64::from(tile.vectors * tile.lanes));
    let name = |name: &str| Expr::from(name);
    let assign = |name: &str, value: Expr| Node::Assign(name.into(), value);
    let when =
        |condition: Expr, body: Vec<Node>| Node::If(condition, Box::new(Node::Block(body)), None);
    // The innermost loops around a strip are over tiles of rows, tiles of steps, and strips.
    let origin = |from_inside: usize| {
        let depth = tiling.around.len() - 1 - from_inside;
        (name(&outer(depth)) * tiling.around[depth].size, tiling.around[depth].size)
    };
    let (first_of_tile, rows_in_tile) = origin(2);
    let step_limit = name(STEP_ORIGIN) + tile.depth;
    let [(top, bottom), (left, right)] = [0, 1].map(|axis| {
        bounds(&sets.within(tile.statement, sets.fixed()), tile.counters[axis], &scop.facts)
    });
    let [has_run, begin, end] = sets.first_run();
    let has_run =
        name(FIRST_ROW).at_most(LAST_ROW) & name(FIRST_COLUMN).at_most(LAST_COLUMN) & has_run;

    let in_registers = vec![
        when(
            name(BEGIN).below(PACKED_BEGIN) | name(PACKED_END).below(BEGIN),
            vec![assign(PACKED_BEGIN, name(BEGIN)), assign(PACKED_END, name(BEGIN))],
        ),
        repeat(PACKING, name(PACKED_END), name(END) - 1, 1, vec![Node::Pack(number)]),
        assign(PACKED_END, name(PACKED_END).max(END)),
        Node::Accumulate(number),
    ];
    let pass = vec![
        assign(PLAIN_BEGIN, name(PASS).equals_zero().select(STEP_ORIGIN, END)),
        assign(PLAIN_END, name(PASS).equals_zero().select(BEGIN, step_limit.clone())),
        when(name(PLAIN_BEGIN).below(PLAIN_END), vec![sets.plain_code()]),
        when(name(PASS).equals_zero() & name(BEGIN).below(END), in_registers),
    ];
    let one_tile = vec![
        assign(FIRST_ROW, name(ROW).max(top)),
        assign(LAST_ROW, (name(ROW) + (height - 1)).min(bottom)),
        assign(
            BEGIN,
            has_run.select(begin.max(STEP_ORIGIN).min(step_limit.clone()), step_limit.clone()),
        ),
        assign(END, end.min(step_limit).max(BEGIN)),
        repeat(PASS, 0.into(), 1.into(), 1, pass),
    ];
    let (first_row, last_row) = sets.rows();
    let code = Node::Block(vec![
        assign(COLUMN, origin(0).0),
        assign(STEP_ORIGIN, origin(1).0),
        assign(FIRST_COLUMN, name(COLUMN).max(left)),
        assign(LAST_COLUMN, (name(COLUMN) + (width - 1)).min(right)),
        assign(PACKED_BEGIN, name(STEP_ORIGIN)),
        assign(PACKED_END, name(STEP_ORIGIN)),
        repeat(
            ROW,
            first_row.rounded_down(height).max(first_of_tile.clone()),
            last_row.min(first_of_tile + (rows_in_tile - 1)),
            height,
            one_tile,
        ),
    ]);
    (code, kernel(scop, tiling, sets.fixed(), layout))
}

fn kernel(scop: &Scop, tiling: &Tiling, fixed: usize, layout: &mut Layout) -> Kernel {
    let tile = tiling.tile;
    let statement = &scop[tile.statement];
    let roles = statement.roles(tile.counters);
    let is_threaded = tiling.around.iter().any(|this| this.mode.parallel);
    let mut buffer = |at: usize| {
        layout.add_buffer(
            (tile.depth * i64::from(tile.vectors * tile.lanes * statement.operations[at].ty.bytes))
                .into(),
            is_threaded,
        )
    };
    let counter_of = |row: &Coefficients| {
        row.counters
            .iter()
            .position(|&coefficient| coefficient == 1)
            .expect("a plain loop has a counter")
    };
    let is_contiguous = |&at: &usize| {
        let access = scop.access((tile.statement, at));
        let unit = scop[access.array]
            .memory()
            .map_or(scop[access.array].element.bytes.into(), Memory::unit);
        let steps: Option<Vec<i64>> = access
            .subscripts()
            .unwrap_or_default()
            .iter()
            .map(|subscript| match subscript.involves(Dim::In, tile.counters[1], 1) {
                true => Some(subscript.coefficients()?.counters[tile.counters[1]]),
                false => Some(0),
            })
            .collect();
        let is_unit = |(&last, outer): (&i64, &[i64])| {
            last * unit == i64::from(statement.operations[at].ty.bytes)
                && outer.iter().all(|&step| step == 0)
        };
        steps.is_some_and(|steps| steps.split_last().is_some_and(is_unit))
    };
    Kernel {
        tile: tile.clone(),
        fixed: (0..fixed)
            .map(|depth| {
                (counter_of(&tiling.around[depth].row[&tile.statement]), Expr::Name(outer(depth)))
            })
            .collect(),
        packed: statement.packed(&roles).into_iter().map(|at| (at, buffer(at))).collect(),
        cells: statement
            .accesses()
            .filter_map(|(at, _)| Some((at, statement.cell_of(at)?)))
            .collect(),
        contiguous: statement.accesses().map(|(at, _)| at).filter(is_contiguous).collect(),
        roles,
    }
}
