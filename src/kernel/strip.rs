//! The code of one strip of a register tiling.
//!
//! ```text
//! for each tile of rows:
//!   [begin, end) = the steps in which the tile holds just the main statement, everywhere
//!   the steps before them, in plain code
//!   pack those of [begin, end) that no earlier tile has packed, for its columns and for its rows
//!   run [begin, end) in registers
//!   the steps after them, in plain code
//! ```
//!
//! A tile at an edge is cut to the statement's bounding box, and repeats its last row or column in
//! place of the missing ones.

use super::column::hold_columns;
use super::extent::bounds;
use super::scratch::Layout;
use super::tile_sets::Sets;
use crate::ast::{Expr, Node, Tiling};
use crate::isl::Coefficients;
use crate::model::{Axis, Op, RegisterTile, Role, Scop, TypeKind};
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
    /// Whether the tile takes its rows from their panel, and not from the arrays.
    pub const PACKS_ROWS: &str = "tile.packs_rows";
    /// Which of the panels belong to the tile: by [`crate::model::Axis`].
    pub const PANEL: [&str; 2] = ["panel.rows", "panel.columns"];
    /// The steps that a panel holds, and those being added to it.
    pub const PACKED_BEGIN: &str = "packed.begin";
    pub const PACKED_END: &str = "packed.end";
    pub const PACK_BEGIN: &str = "pack.begin";
    pub const PACK_END: &str = "pack.end";
    /// The steps that run in plain code, and whether they are those before or after.
    pub const PLAIN_BEGIN: &str = "plain.begin";
    pub const PLAIN_END: &str = "plain.end";
    pub const PASS: &str = "plain.pass";
}

/// Packing the rows pays only if they meet more strips than this.
const MAX_STRIPS_UNPACKED: i64 = 3;
/// The innermost loops around a strip, counted from the inside.
const STRIPS: usize = 0;
const ROW_BLOCKS: usize = 1;
const STEP_BLOCKS: usize = 2;
const COLUMN_BLOCKS: usize = 3;

/// An operation whose values are packed. Its buffer has a panel for each tile along its axis, with a
/// value for each step and each row or column.
#[derive(Clone, Copy)]
pub struct Packed {
    pub position: usize,
    pub buffer: usize,
    /// The size of a packed value.
    pub bytes: u32,
}

/// What code generation needs for `Node::Pack` and `Node::Accumulate`.
pub struct Kernel {
    pub tile: RegisterTile,
    /// The statement's other counters, with their values.
    pub fixed: Vec<(usize, Expr)>,
    pub roles: Vec<Role>,
    /// By [`Axis`].
    pub packed: [Vec<Packed>; 2],
    /// The accesses that are to a cell of the tile, each with the position of that cell's write.
    pub cells: Vec<(usize, usize)>,
    /// The accesses whose columns are neighbours in memory.
    pub contiguous: Vec<usize>,
    /// By [`Axis`]: whether a vector of steps can be computed for each line, and packed by transposing.
    pub transposes: [bool; 2],
}

fn name(name: &str) -> Expr {
    name.into()
}

fn assign(name: &str, value: Expr) -> Node {
    Node::Assign(name.into(), value)
}

/// The first value of a loop around the strip, and the number of values.
fn block(tiling: &Tiling<RegisterTile>, from_inside: usize) -> (Expr, i64) {
    let depth = tiling.around.len() - 1 - from_inside;
    (name(&outer(depth)) * tiling.around[depth].size, tiling.around[depth].size)
}

/// The panels along one axis. A table has the steps that each holds.
struct Panels<'a> {
    number: usize,
    axis: Axis,
    tiling: &'a Tiling<'a, RegisterTile>,
    table: usize,
}

impl Panels<'_> {
    fn count(tiling: &Tiling<RegisterTile>, axis: Axis) -> i64 {
        block(tiling, if axis == Axis::Rows { ROW_BLOCKS } else { COLUMN_BLOCKS }).1
            / tiling.inside.size(axis)
    }

    /// Empties the panels if a loop further out has moved on since they were packed.
    fn refresh(&self) -> Node {
        let innermost = if self.axis == Axis::Rows { ROW_BLOCKS } else { STEP_BLOCKS };
        let tags: Vec<(String, Expr)> = (0..self.tiling.around.len() - innermost)
            .map(|depth| {
                (
                    format!("packed{}.{}.at{depth}", self.number, self.axis as usize),
                    name(&outer(depth)),
                )
            })
            .collect();
        let is_current =
            tags.iter().fold(Expr::TRUE, |all, (tag, value)| all & name(tag).equals(value.clone()));
        let empty = Node::Remember(self.table, name("panel") * 2 + 1, i64::MIN.into());
        let last = Panels::count(self.tiling, self.axis) - 1;
        let mut reset = vec![Node::repeat("panel", 0.into(), last.into(), 1, vec![empty])];
        reset.extend(tags.iter().map(|(tag, value)| assign(tag, value.clone())));
        let declare = tags.into_iter().map(|(tag, _)| Node::Declare(tag));
        Node::Block(declare.chain([Node::when(is_current.equals_zero(), reset)]).collect())
    }

    /// Makes the tile's panel hold the steps that run in registers.
    fn fill(&self) -> Node {
        let entry = |field: i64| name(PANEL[self.axis as usize]) * 2 + field;
        let is_first = || name("pack.pass").equals_zero();
        let extend = vec![
            Node::when(
                name(PACKED_END).below(BEGIN) | name(END).below(PACKED_BEGIN),
                vec![assign(PACKED_BEGIN, name(BEGIN)), assign(PACKED_END, name(BEGIN))],
            ),
            Node::repeat(
                "pack.pass",
                0.into(),
                1.into(),
                1,
                vec![
                    assign(PACK_BEGIN, is_first().select(BEGIN, PACKED_END)),
                    assign(PACK_END, is_first().select(PACKED_BEGIN, END)),
                    Node::Pack(self.number, self.axis),
                ],
            ),
            Node::Remember(self.table, entry(0), name(PACKED_BEGIN).min(BEGIN)),
            Node::Remember(self.table, entry(1), name(PACKED_END).max(END)),
        ];
        Node::Block(vec![
            Node::Recall(PACKED_BEGIN.into(), self.table, entry(0)),
            Node::Recall(PACKED_END.into(), self.table, entry(1)),
            Node::when(name(PACKED_END).below(END) | name(BEGIN).below(PACKED_BEGIN), extend),
        ])
    }
}

/// The code of a strip, whose `outer` variables are set, and its kernel.
pub fn lower(
    scop: &Scop,
    number: usize,
    tiling: &Tiling<RegisterTile>,
    layout: &mut Layout,
) -> (Node, Kernel) {
    let (sets, tile) = (Sets { scop, tiling }, tiling.inside);
    let (height, width) = (tile.size(Axis::Rows), tile.size(Axis::Columns));
    let is_threaded = tiling.around.iter().any(|this| this.mode.is_threaded());
    let kernel =
        kernel(scop, tiling, sets.fixed(), |bytes| layout.add_buffer(bytes.into(), is_threaded));
    let [rows, columns] = [Axis::Rows, Axis::Columns].map(|axis| {
        let table = layout.add_buffer((16 * Panels::count(tiling, axis)).into(), is_threaded);
        Panels { number, axis, tiling, table }
    });
    let (first_of_block, rows_in_block) = block(tiling, ROW_BLOCKS);
    let step_limit = name(STEP_ORIGIN) + tile.kc;
    let [(top, bottom), (left, right)] = [0, 1].map(|axis| {
        bounds(&sets.within(tile.statement, sets.fixed()), tile.counters[axis], &scop.facts)
    });
    let packs_rows = match tile.pairs {
        Some(_) => Expr::TRUE,
        None if kernel.packed[Axis::Rows as usize].is_empty() => Expr::FALSE,
        None => (left.clone() + MAX_STRIPS_UNPACKED * width).at_most(right.clone()),
    };
    let [has_run, begin, end] = sets.first_run();
    let has_run =
        name(FIRST_ROW).at_most(LAST_ROW) & name(FIRST_COLUMN).at_most(LAST_COLUMN) & has_run;
    let together = tile.k_per_instruction();
    let (begin, end) =
        ((begin + (together - 1)).rounded_down(together), end.rounded_down(together));

    let in_registers = vec![
        assign(PANEL[Axis::Rows as usize], (name(ROW) - first_of_block.clone()).quotient(height)),
        columns.fill(),
        Node::when(name(PACKS_ROWS), vec![rows.fill()]),
        Node::Accumulate(number),
    ];
    let plain = hold_columns(scop, number, tile, sets.plain_code());
    let pass = vec![
        assign(PLAIN_BEGIN, name(PASS).equals_zero().select(STEP_ORIGIN, END)),
        assign(PLAIN_END, name(PASS).equals_zero().select(BEGIN, step_limit.clone())),
        Node::when(name(PLAIN_BEGIN).below(PLAIN_END), vec![plain]),
        Node::when(name(PASS).equals_zero() & name(BEGIN).below(END), in_registers),
    ];
    let one_tile = vec![
        assign(FIRST_ROW, name(ROW).max(top)),
        assign(LAST_ROW, (name(ROW) + (height - 1)).min(bottom)),
        assign(
            BEGIN,
            has_run.select(begin.max(STEP_ORIGIN).min(step_limit.clone()), step_limit.clone()),
        ),
        assign(END, end.min(step_limit).max(BEGIN)),
        Node::repeat(PASS, 0.into(), 1.into(), 1, pass),
    ];
    let (first_row, last_row) = sets.rows();
    let code = Node::Block(vec![
        assign(COLUMN, block(tiling, STRIPS).0),
        assign(STEP_ORIGIN, block(tiling, STEP_BLOCKS).0),
        assign(FIRST_COLUMN, name(COLUMN).max(left)),
        assign(LAST_COLUMN, (name(COLUMN) + (width - 1)).min(right)),
        assign(
            PANEL[Axis::Columns as usize],
            (name(COLUMN) - block(tiling, COLUMN_BLOCKS).0).quotient(width),
        ),
        assign(PACKS_ROWS, packs_rows),
        rows.refresh(),
        columns.refresh(),
        Node::repeat(
            ROW,
            first_row.rounded_down(height).max(first_of_block.clone()),
            last_row.min(first_of_block + (rows_in_block - 1)),
            height,
            one_tile,
        ),
    ]);
    (code, kernel)
}

fn kernel(
    scop: &Scop,
    tiling: &Tiling<RegisterTile>,
    fixed: usize,
    mut add_buffer: impl FnMut(i64) -> usize,
) -> Kernel {
    let tile = tiling.inside;
    let statement = &scop[tile.statement];
    let roles = statement.roles(tile.counters);
    let packed = [Axis::Rows, Axis::Columns].map(|axis| {
        let wanted = statement
            .packed(&roles, axis)
            .into_iter()
            .filter(|_| axis == Axis::Columns || tile.packs_rows);
        let with_buffer = |position: usize| {
            let copies = if axis == Axis::Rows && tile.packs_broadcasts { tile.lanes } else { 1 };
            let bytes =
                copies * statement.operations[position].ty.bytes / tile.k_per_instruction() as u32;
            let values = Panels::count(tiling, axis) * tile.kc * tile.size(axis);
            Packed { position, bytes, buffer: add_buffer(values * i64::from(bytes)) }
        };
        wanted.map(with_buffer).collect()
    });
    let counter_of = |row: &Coefficients| {
        row.counters
            .iter()
            .position(|&coefficient| coefficient == 1)
            .expect("a plain loop has a counter")
    };
    let is_contiguous = |&at: &usize| {
        scop.byte_step((tile.statement, at), tile.counters[1])
            == Some(statement.operations[at].ty.bytes.into())
    };
    Kernel {
        tile: tile.clone(),
        fixed: (0..fixed)
            .map(|depth| {
                (
                    counter_of(&tiling.around[depth].hyperplane[&tile.statement]),
                    Expr::Name(outer(depth)),
                )
            })
            .collect(),
        transposes: [Axis::Rows, Axis::Columns].map(|axis| transposes(scop, tile, &roles, axis)),
        packed,
        cells: statement
            .accesses()
            .filter_map(|(at, _)| Some((at, statement.cell_of(at)?)))
            .collect(),
        contiguous: statement.accesses().map(|(at, _)| at).filter(is_contiguous).collect(),
        roles,
    }
}

fn transposes(scop: &Scop, tile: &RegisterTile, roles: &[Role], axis: Axis) -> bool {
    let statement = &scop[tile.statement];
    let packed = statement.packed(roles, axis);
    let needed = statement.needed_by(packed.iter().copied());
    let has_lanes = |at: usize| statement.operations[at].ty.kind != TypeKind::Other;
    let goes_in_lanes = |at: usize| {
        let operation = &statement.operations[at];
        has_lanes(at)
            && operation.op.operands().into_iter().all(has_lanes)
            && match &operation.op {
                Op::Read(_) => {
                    matches!(operation.ty.kind, TypeKind::Integer | TypeKind::Float)
                        && scop.byte_step((tile.statement, at), tile.counters[2])
                            == Some(operation.ty.bytes.into())
                }
                Op::Compute { class, .. } => class.has_vector_form(),
                _ => false,
            }
    };
    let is_number =
        |at: usize| matches!(statement.operations[at].ty.kind, TypeKind::Integer | TypeKind::Float);
    !(tile.pairs.is_some() || tile.packs_broadcasts && axis == Axis::Rows || statement.checks())
        && packed.into_iter().all(|at| roles[at].k && is_number(at))
        && (0..roles.len()).filter(|&at| needed[at] && roles[at].k).all(goes_in_lanes)
}
