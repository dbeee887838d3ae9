//! Register tiles: unroll and jam two loops around a third, `k`, in which the written cells stay
//! put.
//!
//! ```text
//! for i: for j: for k: C[i][j] += A[i][k] * B[k][j];
//!   =>   for J: for K: for I: for j in J, 8 at a time: for i in I, 6 at a time:
//!          load C[i..][j..]; for k in K: 6 x 8 updates; store C[i..][j..];
//! ```
//!
//! The last line is the *micro-kernel*. A block `K` has KC values of `k`, and what 8 columns need
//! of `B` in it is packed as a *micro-panel*.
//!
//! The three loops are a band, so they can be cut and nested like this. Each cell still takes its
//! updates one by one in the source's order, so the bits stay. Operations and types do not matter.

use super::cost::Stride;
use super::diagonal::by_columns;
use super::dot_products::dot_product;
use super::embed::embed;
use super::parameters::{
    CACHE_BYTES_PER_K, MAX_BLOCK_ROWS, MAX_SHARE_OF_OTHERS, MAX_THREADED_BLOCK_ROWS, MAX_WIDE_KC,
    MICRO_PANELS_PER_TASK,
};
use super::space::{Freedom, Placed, Solve, Space};
use crate::isl::{Dim, Map};
use crate::model::{
    Axis, Class, DotProduct, Hyperplane, Op, RegisterTile, Role, Schedule, Scop, StatementId,
    TypeKind, VectorForm,
};

/// A statement that suits a register tile, and the tile's size.
struct Shape {
    statement: StatementId,
    /// The row, the column and `k`.
    counters: [usize; 3],
    height: u32,
    vectors: u32,
    lanes: u32,
    /// The bytes that one row, and one column, take for one value of `k` when packed.
    packed_bytes: [u32; 2],
    dot_product: Option<DotProduct>,
}

/// The pairs that agree in all counters but the `free` ones.
fn same_but(pairs: &Map, free: &[usize]) -> Map {
    let fixed = (0..pairs.dim(Dim::In)).filter(|counter| !free.contains(counter));
    fixed.fold(pairs.clone(), |pairs, counter| pairs.same_at(counter))
}

/// Whether each operation can run where its role puts it.
fn can_unroll(scop: &Scop, id: StatementId, roles: &[Role]) -> bool {
    let statement = &scop[id];
    let fits = |(at, role): (usize, &Role)| {
        let operation = &statement.operations[at];
        let is_native = || scop.vector_form(id, at) == VectorForm::Native;
        match &operation.op {
            Op::Compute { class: Class::SetsErrno | Class::Touches, .. }
            | Op::Clobber(_)
            | Op::Label(_) => false,
            _ if !role.is_per_cell() => true,
            // The micro-kernel has no counters, and no memory but the tile's cells.
            Op::Index(_) => false,
            Op::Read(_) | Op::Write(..) => {
                is_native()
                    && statement.cell_of(at).is_some()
                    && operation.ty.kind != TypeKind::Boolean
            }
            _ => is_native(),
        }
    };
    let is_reused =
        |row: bool| roles.iter().any(|role| role.k && role.row == row && role.column != row);
    roles.iter().enumerate().all(fits) && is_reused(true) && is_reused(false)
}

/// The register tile that the hottest statement allows, judging by its accesses alone.
fn register_shape(space: &Space, statements: &[StatementId], placed: &Placed) -> Option<Shape> {
    let id = space.model.hottest(statements);
    let (statement, profile, machine) =
        (&space.model.scop[id], space.model.profile(id), &space.model.machine);
    let others: f64 = statements
        .iter()
        .filter(|&&other| other != id)
        .map(|&other| space.model.profile(other).instances())
        .sum();
    let open: [usize; 3] = space.open(id, placed).try_into().ok()?;
    let is_convex = statement.domain.pieces() == 1
        && statements.iter().all(|&id| !space.model.scop[id].domain.has_divisions());
    if others > MAX_SHARE_OF_OTHERS * profile.instances() || !is_convex || machine.vector_bytes == 0
    {
        return None;
    }
    let writes: Vec<_> = profile.references.iter().filter(|reference| reference.is_write).collect();
    let k = *open.iter().find(|&&counter| {
        !writes.is_empty()
            && writes.iter().all(|write| write.is_linear && write.stride(counter) == Stride::Zero)
    })?;
    let mut across: Vec<usize> = open.into_iter().filter(|&counter| counter != k).collect();
    let unit_strides = |counter: usize| {
        let along =
            profile.references.iter().filter(|reference| reference.stride(counter) == Stride::Unit);
        along.map(|reference| if reference.is_write { 4 } else { 1 }).sum::<u32>()
    };
    across.sort_by_key(|&counter| unit_strides(counter));
    let counters = [across[0], across[1], k];
    let roles = statement.roles(counters);
    let packed = statement.packed(&roles, Axis::Columns);
    if !can_unroll(space.model.scop, id, &roles)
        || packed.iter().any(|&at| statement.operations[at].ty.kind == TypeKind::Boolean)
    {
        return None;
    }
    let inside = statement.operations.iter().zip(&roles).filter(|(_, role)| role.is_per_cell());
    let inside_count = inside.clone().count() as u32;
    let lanes = machine.lanes(inside.map(|(operation, _)| operation.ty.bytes).max()?);
    let cells = writes.len() as u32;
    let vectors = match machine.vector_registers {
        _ if cells > 1 || profile.extents[counters[1]] <= f64::from(lanes) => 1,
        32.. => 3,

        _ => 2,
    };
    let operands =
        packed.len() as u32 * vectors + statement.packed(&roles, Axis::Rows).len() as u32;
    let spare = operands
        + u32::from(machine.has_two_operands)
        + (inside_count.saturating_sub(2 * cells) / 2).clamp(1, 3);
    // With more than one operation in a cell, LLVM spills sums unless it has room to spare.
    let most = if inside_count > 3 * cells { 6 } else { 8 };
    let height =
        (machine.vector_registers.saturating_sub(spare) / (vectors * cells)).clamp(1, most);
    let (height, vectors, lanes) = space.chooser.register_tile((height, vectors, lanes));
    let dot_product = dot_product(space.model.scop, id, &roles, machine, lanes);
    let packed_bytes = [Axis::Rows, Axis::Columns].map(|axis| {
        let bytes: u32 = statement
            .packed(&roles, axis)
            .into_iter()
            .map(|at| statement.operations[at].ty.bytes)
            .sum();
        dot_product.as_ref().map_or(bytes.max(1), |it| bytes / it.op.steps() as u32)
    });
    Some(Shape { statement: id, counters, height, vectors, lanes, packed_bytes, dot_product })
}

/// Whether different rows and columns write different cells.
fn cells_differ(space: &Space, shape: &Shape) -> bool {
    let statement = &space.model.scop[shape.statement];
    let [row, column, _] = shape.counters;
    let writes = || statement.accesses().filter(|&(at, _)| statement.operations[at].op.is_write());
    writes().all(|(a, one)| {
        writes().filter(|(_, other)| other.array == one.array).all(|(b, other)| {
            let clashes = same_but(&one.relation.then(&other.relation.reverse()), &shape.counters);
            if a == b {
                clashes.is_subset(&clashes.same_at(row).same_at(column))
            } else {
                clashes.is_empty()
            }
        })
    })
}

/// Whether what is packed along an axis is still true for the tiles that use it later.
fn stays_packed(space: &Space, shape: &Shape, statements: &[StatementId], axis: Axis) -> bool {
    let scop = space.model.scop;
    let statement = &scop[shape.statement];
    let across = shape.counters[1 - axis as usize];
    let timeline = crate::model::Timeline::new(&scop.schedule);
    let time = timeline.of(scop, shape.statement);
    let roles = statement.roles(shape.counters);
    let checks = statement
        .effects()
        .into_iter()
        .filter(|&at| !roles[at].is_per_cell() && roles[at].column == (axis == Axis::Columns));
    let needed = statement.needed_by(statement.packed(&roles, axis).into_iter().chain(checks));
    statement.accesses().filter(|&(at, _)| needed[at]).all(|(_, read)| {
        scop.sites(read.array)
            .into_iter()
            .filter(|&site| scop.is_write(site) && statements.contains(&site.0))
            .all(|write| {
                let (clashes, write_time) = (
                    read.relation.then(&scop.access(write).relation.reverse()),
                    timeline.of(scop, write.0),
                );
                let is_before = |a: &Map, b: &Map| a.before(b).union(&a.then(&b.reverse()));
                let around = clashes
                    .intersect(&is_before(&time, &write_time))
                    .then(&clashes.reverse().intersect(&is_before(&write_time, &time)));
                let reread = same_but(&around, &[across]);
                reread.is_subset(&reread.same_at(across))
            })
    })
}

/// The statements under a register tile, if the hottest one allows it.
pub fn register_tiling(
    space: &Space,
    solve: Solve,
    statements: &[StatementId],
    placed: &Placed,
) -> Option<Schedule> {
    let (scop, shape) = (space.model.scop, &register_shape(space, statements, placed)?);
    let dependences = space.within(statements, placed);
    let along =
        |axis: usize| embed(scop, shape.statement, shape.counters[axis], statements, &dependences);
    let (rows, columns, k) = (along(0)?, along(1)?, along(2)?);
    let packs_rows = stays_packed(space, shape, statements, Axis::Rows);
    if !cells_differ(space, shape) || !stays_packed(space, shape, statements, Axis::Columns) {
        return None;
    }
    // A micro-panel takes half of the first-level cache, a block of rows half of the second, and a
    // block of columns half of the third. A wide micro-panel comes from the second too, or KC would
    // be too small to repay the loads and stores of the cells.
    let [first, second, third] = space.model.machine.caches;
    let Shape { statement, counters, height, vectors, lanes, packed_bytes, .. } = *shape;
    let width = vectors * lanes;
    let row_values = scop[statement].packed(&scop[statement].roles(counters), Axis::Rows);
    let packs_broadcasts = space.model.machine.has_two_operands
        && shape.dot_product.is_none()
        && row_values.iter().all(|&at| {
            matches!(scop[statement].operations[at].ty.kind, TypeKind::Float | TypeKind::Integer)
        });
    let [row_bytes, panel_bytes] = [
        height * packed_bytes[0] * if packs_broadcasts { lanes } else { 1 },
        width * packed_bytes[1],
    ]
    .map(f64::from);
    let kc = (first / 2.0 / panel_bytes)
        .max((second / CACHE_BYTES_PER_K).min(MAX_WIDE_KC))
        .clamp(128.0, if packs_broadcasts { 256.0 } else { 512.0 }) as i64
        / 2
        * 2;
    let max_rows = if space.settings.parallel { MAX_THREADED_BLOCK_ROWS } else { MAX_BLOCK_ROWS };
    let tiles =
        (second / 2.0 / (kc as f64 * row_bytes)).min((max_rows / height).into()).max(4.0) as i64;
    let panels = (third / 2.0 / (kc as f64 * panel_bytes)).clamp(8.0, 128.0) as i64;
    let is_parallel =
        |hyperplane: &Hyperplane| dependences.iter().all(|pair| pair.is_within(scop, hyperplane));
    let is_threaded_by_columns =
        space.settings.parallel && !is_parallel(&rows) && is_parallel(&columns);
    let panels = match () {
        () if is_threaded_by_columns => MICRO_PANELS_PER_TASK,
        // Each thread has its own panels, in memory that the system must first map.
        () if space.settings.parallel => panels / 2,
        () => panels,
    };
    let (kc, tiles, panels) = space.chooser.cache_blocks((kc, tiles, panels));
    let dot_product = shape.dot_product.clone().filter(|_| packs_rows);
    let together = dot_product.as_ref().map_or(1, |it| it.op.steps());
    let kc = (kc / together).max(1) * together;
    let mut tile = RegisterTile {
        statement,
        rows: rows.clone(),
        columns: columns.clone(),
        k: k.clone(),
        counters,
        height,
        vectors,
        lanes,
        kc,
        packs_rows,
        packs_broadcasts,
        dot_product,
        rest: solve(statements, placed, Freedom::Order).schedule,
    };
    let ties = |a: usize, b: usize| scop[statement].ties(counters[a], counters[b]);
    if (ties(1, 0) || ties(1, 2)) && !ties(0, 2) {
        tile.rest = by_columns(scop, &tile, &dependences).unwrap_or(tile.rest);
    }
    let (height, width) = (i64::from(height), i64::from(width));
    let loops =
        [(columns.clone(), width), (rows, tiles * height), (k, kc), (columns, panels * width)];
    Some(loops.into_iter().fold(Schedule::Registers(Box::new(tile)), |body, (hyperplane, size)| {
        Schedule::looped(hyperplane, size, body)
    }))
}
