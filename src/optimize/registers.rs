//! Register tiles: unroll and jam two loops around a third in which the written cells stay put.
//!
//! ```text
//! for i: for j: for k:              for I: for K: for j in strips: for i in I, 6 at a time:
//!   C[i][j] += A[i][k] * B[k][j];     load C[i..][j..]; for k in K: 6 x 8 updates; store C[i..][j..];
//! ```
//!
//! The three loops are a band, so they can be cut and nested like this. Each cell still takes its
//! updates one by one in the source's order, so the bits stay. Operations and types do not matter.

use super::embed::embed;
use super::modes::same_value;
use super::order::{Placed, Search};
use super::profile::Stride;
use crate::isl::Map;
use crate::model::{
    Class, Op, RegisterTile, Role, Row, Schedule, Statement, StatementId, TypeKind,
};

/// The statements beside the tiled one may have this share of its instances.
const MAX_SHARE_OF_OTHERS: f64 = 0.1;
/// Vector registers that are kept for operands.
const SPARE_REGISTERS: u32 = 4;
/// The columns that one thread takes at a time, in strips.
const STRIPS_PER_TASK: i64 = 16;

/// A statement that suits a register tile, and the tile's size.
struct Shape {
    statement: StatementId,
    /// The row, the column and the step.
    counters: [usize; 3],
    height: u32,
    vectors: u32,
    lanes: u32,
    /// The bytes that one column of one step takes when packed.
    packed_bytes: u32,
}

fn has_vector_type(kind: TypeKind) -> bool {
    kind != TypeKind::Other
}

/// Whether each operation can run where its role puts it.
fn can_unroll(statement: &Statement, roles: &[Role]) -> bool {
    let fits = |(at, role): (usize, &Role)| {
        let operation = &statement.operations[at];
        let operands_do = || {
            operation
                .op
                .operands()
                .into_iter()
                .all(|operand| has_vector_type(statement.operations[operand].ty.kind))
        };
        match &operation.op {
            Op::Compute { class: Class::SetsErrno, .. } | Op::Clobber(_) | Op::Label(_) => false,
            Op::Check(..) => true,
            _ if !role.is_per_cell() => true,
            Op::Compute { class, .. } => {
                class.has_vector_form() && has_vector_type(operation.ty.kind) && operands_do()
            }
            Op::Read(_) | Op::Write(..) => {
                statement.cell_of(at).is_some()
                    && matches!(operation.ty.kind, TypeKind::Integer | TypeKind::Float)
            }
            _ => false,
        }
    };
    let is_reused =
        |row: bool| roles.iter().any(|role| role.step && role.row == row && role.column != row);
    roles.iter().enumerate().all(fits) && is_reused(true) && is_reused(false)
}

impl Search<'_> {
    /// The register tile that the hottest statement allows, judging by its accesses alone.
    fn register_shape(&mut self, statements: &[StatementId], placed: &Placed) -> Option<Shape> {
        let id = self.model.hottest(statements);
        let (statement, profile, machine) =
            (&self.model.scop[id], self.model.profile(id), &self.model.machine);
        let others: f64 = statements
            .iter()
            .filter(|&&other| other != id)
            .map(|&other| self.model.profile(other).instances())
            .sum();
        let open: [usize; 3] = self.open(id, placed).try_into().ok()?;
        let is_convex = statement.domain.pieces() == 1
            && statements.iter().all(|&id| !self.model.scop[id].domain.has_divisions());
        if others > MAX_SHARE_OF_OTHERS * profile.instances()
            || !is_convex
            || machine.vector_bytes == 0
        {
            return None;
        }
        let writes: Vec<_> =
            profile.references.iter().filter(|reference| reference.is_write).collect();
        let step = *open.iter().find(|&&counter| {
            !writes.is_empty()
                && writes
                    .iter()
                    .all(|write| write.is_linear && write.stride(counter) == Stride::Zero)
        })?;
        let mut across: Vec<usize> = open.into_iter().filter(|&counter| counter != step).collect();
        let unit_strides = |counter: usize| {
            let along = profile
                .references
                .iter()
                .filter(|reference| reference.stride(counter) == Stride::Unit);
            along.map(|reference| if reference.is_write { 4 } else { 1 }).sum::<u32>()
        };
        across.sort_by_key(|&counter| unit_strides(counter));
        let counters = [across[0], across[1], step];
        let roles = statement.roles(counters);
        let packed = statement.packed(&roles);
        if !can_unroll(statement, &roles)
            || packed.iter().any(|&at| statement.operations[at].ty.kind == TypeKind::Boolean)
        {
            return None;
        }
        let inside = statement.operations.iter().zip(&roles).filter(|(_, role)| role.is_per_cell());
        let lanes = machine.lanes(inside.map(|(operation, _)| operation.ty.bytes).max()?);
        let cells = writes.len() as u32;
        let vectors = match machine.vector_registers {
            _ if cells > 1 || profile.extents[counters[1]] <= f64::from(lanes) => 1,
            32.. => 3,
            _ => 2,
        };
        let height = (machine.vector_registers.saturating_sub(SPARE_REGISTERS) / (vectors * cells))
            .clamp(1, 8);
        let (height, vectors, lanes) =
            self.dice.as_mut().map_or((height, vectors, lanes), |dice| {
                (dice.u32(1..=5), dice.u32(1..=2), 1 << dice.u32(1..=2))
            });
        let packed_bytes = packed.iter().map(|&at| statement.operations[at].ty.bytes).sum();
        Some(Shape { statement: id, counters, height, vectors, lanes, packed_bytes })
    }

    /// Whether different rows and columns write different cells, and whether what is packed for one
    /// row is still true for a later one.
    fn is_independent(&self, shape: &Shape, statements: &[StatementId]) -> bool {
        let scop = self.model.scop;
        let statement = &scop[shape.statement];
        let [row, column, step] = shape.counters;
        let same_but = |pairs: &Map, free: &[usize]| {
            (0..statement.depth())
                .filter(|counter| !free.contains(counter))
                .fold(pairs.clone(), |pairs, counter| pairs.same_at(counter))
        };
        let writes =
            || statement.accesses().filter(|&(at, _)| statement.operations[at].op.is_write());
        let cells_differ = writes().all(|(a, one)| {
            writes().filter(|(_, other)| other.array == one.array).all(|(b, other)| {
                let clashes =
                    same_but(&one.relation.then(&other.relation.reverse()), &shape.counters);
                if a == b {
                    clashes.is_subset(&clashes.same_at(row).same_at(column))
                } else {
                    clashes.is_empty()
                }
            })
        });
        let timeline = crate::model::Timeline::new(&scop.schedule);
        let time = timeline.of(scop, shape.statement);
        let needed = statement.needed_by(statement.packed(&statement.roles(shape.counters)));
        let stays_packed = statement.accesses().filter(|&(at, _)| needed[at]).all(|(_, read)| {
            scop.sites(read.array)
                .into_iter()
                .filter(|&site| scop.is_write(site) && statements.contains(&site.0))
                .all(|write| {
                    let (clashes, write_time) = (
                        read.relation.then(&scop.access(write).relation.reverse()),
                        timeline.of(scop, write.0),
                    );
                    let is_before = |a: &Map, b: &Map| a.before(b).union(&a.then(&b.reverse()));
                    let across = clashes
                        .intersect(&is_before(&time, &write_time))
                        .then(&clashes.reverse().intersect(&is_before(&write_time, &time)));
                    let reread = same_but(&across, &[row]);
                    reread.is_subset(&reread.same_at(row).same_at(step))
                })
        });
        cells_differ && stays_packed
    }

    /// The statements under a register tile, if the hottest one allows it.
    pub(super) fn register_tiling(
        &mut self,
        statements: &[StatementId],
        placed: &Placed,
    ) -> Option<Schedule> {
        let (scop, shape) = (self.model.scop, &self.register_shape(statements, placed)?);
        let dependences = self.within(statements, placed);
        let row = |axis: usize| {
            embed(scop, shape.statement, shape.counters[axis], statements, &dependences)
        };
        let (rows, columns, steps) = (row(0)?, row(1)?, row(2)?);
        if !self.is_independent(shape, statements) {
            return None;
        }
        // A packed strip takes half of the first-level cache, and the rows that meet it in one tile
        // half of the second.
        let [first, second] = self.model.machine.caches;
        let width = shape.vectors * shape.lanes;
        let depth = (first / 2.0 / f64::from(width * shape.packed_bytes)).clamp(16.0, 384.0) as i64;
        let tiles = (second / 2.0 / (depth as f64 * f64::from(shape.packed_bytes * shape.height)))
            .clamp(4.0, 32.0) as i64;
        let (depth, tiles) =
            self.dice.as_mut().map_or((depth, tiles), |dice| (dice.i64(2..=20), dice.i64(1..=5)));
        let is_parallel = |row: &Row| {
            dependences.iter().all(|pair| pair.relation.is_subset(&same_value(scop, row, pair)))
        };
        let is_threaded_by_columns =
            self.settings.parallel && !is_parallel(&rows) && is_parallel(&columns);

        let rest = self.best(statements, placed, false).schedule;
        let Shape { statement, counters, height, vectors, lanes, .. } = *shape;
        let tile = RegisterTile {
            statement,
            rows: rows.clone(),
            columns: columns.clone(),
            steps: steps.clone(),
            counters,
            height,
            vectors,
            lanes,
            depth,
            rest,
        };
        let strips =
            Schedule::looped(columns.clone(), width.into(), Schedule::Registers(Box::new(tile)));
        let tiled = Schedule::looped(
            rows,
            tiles * i64::from(height),
            Schedule::looped(steps, depth, strips),
        );
        Some(if is_threaded_by_columns {
            Schedule::looped(columns, STRIPS_PER_TASK * i64::from(width), tiled)
        } else {
            tiled
        })
    }
}
