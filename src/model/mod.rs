//! A static control part (SCoP) as plain data. Knows nothing of LLVM: inputs, types and source
//! instructions are indices into tables that only `lift` and `codegen` see.

mod control;
mod direction;
mod divergence;
mod fields;
mod intervals;
mod narrowing;
mod opcode;
mod operation;
mod readable;
mod reduction;
mod revisits;
mod roles;
mod schedule;
mod screen;
mod search;
mod steps;
mod storage;
#[cfg(test)]
pub mod testing;
mod text;
mod vector_form;

pub use control::Control;
pub use direction::{Direction, Pattern, Repetition};
pub use divergence::Divergence;
pub use fields::{Fields, Spot, WORD_BYTES, spot};
pub use narrowing::{NARROW_BITS, Narrow};
pub use opcode::{FloatOp, Opcode, Order, Relation, Sign};
pub use operation::{Access, Class, Harmless, Index, Op, Operation, Place, Statement};
pub use readable::{Extent, Header, Inspection, PAGE, Test};
pub use reduction::{Meaning, Operator};
pub use roles::Role;
pub use schedule::{
    Axis, Dimension, DotProduct, Hints, Hyperplane, Loop, LoopKind, Mode, Pace, Packing,
    RegisterTile, Schedule, Timeline, UnrollAndJam, Wait,
};
pub use screen::{Hit, Screen};
pub use search::Search;
pub use steps::Step;
pub use vector_form::VectorForm;

pub use storage::{Array, Level, Memory, Origin, Separation, Storage};

use crate::isl::{Coefficients, Map, PwAff, Set};
use std::collections::BTreeMap;

macro_rules! index_types {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub usize);
    )*};
}

index_types!(
    /// A value that does not change while the region runs.
    InputId,
    /// An entry of [`Scop::arrays`].
    ArrayId,
    /// An entry of [`Scop::statements`].
    StatementId,
    /// A loop of the source.
    LoopId,
    /// An instruction of the source.
    SourceId
);

/// The type of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    /// An entry of [`Scop::type_names`].
    pub id: usize,
    /// The distance between neighbours in an array; 0 for no value.
    pub bytes: u32,
    pub kind: TypeKind,
}

/// What vector code and the cost model need to know of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// An integer of whole bytes.
    Integer,
    Boolean,
    /// `float` or `double`.
    Float,
    Other,
}

/// What is known of an input.
#[derive(Clone)]
pub struct Input {
    /// Empty where the IR has no name.
    pub name: String,
    pub ty: Type,
    /// For a constant number: its bits, sign-extended, and how a reader would write it.
    pub constant: Option<(i64, String)>,
    /// For an integer that follows from other inputs, how. Subscripts mention those others, and a computed
    /// address may mention this one.
    pub equals: Option<Invariant>,
}

/// A parameter of the isl sets: the product of one or more inputs.
#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub factors: Vec<InputId>,
    /// The factors as the IR names them.
    pub text: String,
}

/// A polynomial in the inputs: a sum of coefficients times products.
pub type Invariant = Vec<(i64, Vec<InputId>)>;

/// Something that the model takes for granted and the guard tests.
#[derive(Clone)]
pub struct Assumption {
    /// Completes "it needs that ...".
    pub reason: &'static str,
    pub claim: Claim,
}

/// What an assumption says.
#[derive(Clone)]
pub enum Claim {
    /// The parameters are not in this set.
    Avoid(Set),
    /// A stride is a multiple of this.
    Multiple(Invariant, i64),
    /// A polynomial stays in `low..=high` throughout `domain`.
    Range { domain: Set, value: Index, low: i64, high: i64 },
}

/// An input that the region itself computes, and that the guard computes ahead of it.
#[derive(Clone)]
pub struct Hoist {
    pub input: InputId,
    /// The hoisted inputs that it is computed from.
    pub needs: Vec<InputId>,
    /// The parameter values for which the original computes it.
    pub when: Set,
    /// How it is computed: the last of these. A load counts as a computation on its address.
    pub operations: Vec<Operation>,
    /// For a load, what it reads.
    pub read: Option<Access>,
    /// For a size that is loaded from each entry of a table, where it is.
    pub uniform: Option<Uniform>,
    /// For the number of a loop's run-time steps: what to divide by what, rounding down.
    pub quotient: Option<[Invariant; 2]>,
    /// For a load of a field that the original may skip: a pointer, and the first and the last of some bytes
    /// after it. They hold this field and one that is known to be readable, so they must share a page.
    pub neighbourhood: Option<(InputId, [i64; 2])>,
}

/// A size that must be the same in all the entries of a table that the region reads it from.
#[derive(Clone)]
pub struct Uniform {
    pub root: InputId,
    /// The last one leads to the size, or to the end of the row.
    pub levels: Vec<Level>,
    pub entries: Set,
    /// The one that the guard takes the size from.
    pub first: Set,
    /// The width of the field.
    pub bytes: i64,
    /// If the field is the row's end: the field with its start, and the bytes of an element.
    pub start: Option<(i64, i64)>,
}

impl Uniform {
    /// The levels that lead to the field, and those that lead to the start if there is one.
    pub fn fields(&self) -> Vec<Vec<Level>> {
        let (&last, outer) = self.levels.split_last().expect("a table has a level");
        let fields = [last.field].into_iter().chain(self.start.map(|(field, _)| field));
        fields.map(|field| [outer, &[Level { field, ..last }]].concat()).collect()
    }
}

/// How the original takes over at a failed check in the region's outermost loop. It starts that iteration again,
/// which has not yet written any memory that it reads up to there. So all that comes before a check must have run, and nothing after it.
#[derive(Clone, Default)]
pub struct Stop {
    /// The delayed updates, whose first two counters are those of the checks.
    pub pending: Vec<Statement>,
    /// Once storage is settled: what makes up for those. It has the check's counters as [`Stop::COUNTERS`].
    pub catch_up: Option<Schedule>,
}

impl Stop {
    pub const COUNTERS: [&str; 2] = ["stop.block", "stop.step"];
}

/// A region of a function, as statements over integer sets.
#[derive(Clone)]
pub struct Scop {
    pub function: String,
    /// The names of the entry and exit blocks.
    pub bounds: (String, String),
    pub type_names: Vec<String>,
    /// For each of those types, the bytes that a load or a store touches.
    pub stored_bytes: Vec<u32>,
    /// By [`InputId`].
    pub inputs: Vec<Input>,
    /// By [`SourceId`].
    pub opcodes: Vec<Opcode>,
    /// By [`SourceId`].
    pub meanings: Vec<Option<Meaning>>,
    /// By [`SourceId`].
    pub harmless: Vec<Harmless>,
    /// By [`SourceId`]. Instructions of one kind compute the same from the same operands.
    pub kinds: Vec<usize>,
    pub parameters: Vec<Parameter>,
    /// The parameter values that the inputs' types allow and the guard admits.
    pub ranges: Set,
    /// The simple part of what the guard establishes. Every domain lies within it.
    pub facts: Set,
    /// What holds of the parameters since the source computes some from others, as in `n / 4`. Nothing tests it,
    /// so only the cost model may use it.
    pub derived: Set,
    /// The average trip counts of the loops for which the build has a profile.
    pub trips: BTreeMap<LoopId, f64>,
    /// The loops that the source has unrolled, each with its number of copies.
    pub rerolled: BTreeMap<LoopId, i64>,
    pub assumptions: Vec<Assumption>,
    pub hoists: Vec<Hoist>,
    pub arrays: Vec<Array>,
    pub statements: Vec<Statement>,
    /// The cells of each write of the source that no statement still makes in full. Those left out
    /// end as they began only if no other array overlaps them, so the guard counts all as written.
    pub unchanged: Vec<(ArrayId, Set)>,
    /// The temporaries that hold what the source computes anew at each use.
    pub tables: Vec<ArrayId>,
    /// Those that take a sweep's terms to their ordered sum. They need many rows at once, and then get strips.
    pub terms_of_sweeps: Vec<ArrayId>,
    pub schedule: Schedule,
    /// What runs after the schedule if every [`Op::Check`] has held.
    pub commit: Option<Schedule>,
    /// If there is one, a check that fails ends the new code there and then.
    pub stop: Option<Stop>,
    /// The tests that run ahead of the new code, in source order.
    pub inspector: Vec<Inspection>,
    /// The slice of the statements that computes the addresses without bounds, and the checks on data
    /// that the model takes to hold. The guard runs it last, and fails at the first that is amiss.
    pub probes: Vec<Statement>,
    /// Whether those make no check, and test no array that is written.
    pub probes_only_read: bool,
    /// The extents that the guard keeps the accesses within, as the original may stop short of them.
    pub extents: Vec<(Origin, Extent)>,
    /// The array that is a table of rows too. The region writes it only to exchange two entries.
    pub swapped_table: Option<ArrayId>,
    /// The arrays of which the original may touch just a small part, as it can stop on data.
    pub unsure: Vec<ArrayId>,
    /// Whether LLVM runs an innermost loop of the source well in vectors, for those that it was asked about.
    pub vectorized: BTreeMap<LoopId, bool>,
    /// The integer divisions in an innermost loop of the source that its subscripts have absorbed, as on a periodic grid.
    pub divisions: BTreeMap<LoopId, usize>,
    /// The loops of `vectorized` in which it is known to make no vectors of the copies that an unrolled loop has left.
    pub unbundled: Vec<LoopId>,
    /// The loops that LLVM vectorizes behind a test for overlap which will fail.
    pub failing_tests: Vec<LoopId>,
}

impl std::ops::Index<StatementId> for Scop {
    type Output = Statement;
    fn index(&self, id: StatementId) -> &Statement {
        &self.statements[id.0]
    }
}

impl std::ops::Index<ArrayId> for Scop {
    type Output = Array;
    fn index(&self, id: ArrayId) -> &Array {
        &self.arrays[id.0]
    }
}

/// One access: a statement and the position of the operation in it.
pub type Site = (StatementId, usize);

impl Scop {
    pub fn ids(&self) -> impl Iterator<Item = StatementId> + use<> {
        (0..self.statements.len()).map(StatementId)
    }

    pub fn array_ids(&self) -> impl Iterator<Item = ArrayId> + use<> {
        (0..self.arrays.len()).map(ArrayId)
    }

    /// The statement whose domain has this name.
    pub fn named(&self, name: &str) -> StatementId {
        self.ids().find(|&id| self[id].name == name).expect("isl keeps the names of statements")
    }

    /// Whether index-set splitting has parted any statement.
    pub fn has_boundaries(&self) -> bool {
        self.statements.iter().any(|statement| statement.is_boundary)
    }

    /// Whether the new code may end at a statement, so that nothing may move across it.
    pub fn may_stop_at(&self, id: StatementId) -> bool {
        self.stop.is_some() && self[id].checks()
    }

    pub fn depth(&self) -> usize {
        self.statements.iter().map(Statement::depth).max().unwrap_or(0)
    }

    /// The pairs of points in two statements' spaces for which a hyperplane has the same value.
    pub fn same_value(&self, hyperplane: &Hyperplane, from: StatementId, to: StatementId) -> Map {
        let values = |id| hyperplane[&id].on(&self[id].domain).to_map();
        values(from).then(&values(to).reverse())
    }

    /// Whether a loop holds, one after another, nests that no such loop is around in the source.
    pub fn is_fused(&self, this: &Loop) -> bool {
        let depth = |(&id, step): (&StatementId, &Coefficients)| {
            Some((id, step.counters.iter().position(|&step| step != 0)?))
        };
        let has_parts = match &this.body {
            Schedule::Loop(inner) => inner.is_over_parts(),
            body => matches!(body, Schedule::Sequence(_)),
        };
        let loops: Vec<_> = this.hyperplane.iter().filter_map(depth).collect();
        has_parts
            && loops.iter().any(|&(a, x)| {
                loops.iter().any(|&(b, y)| self[a].common_depth(&self[b]) <= x.min(y))
            })
    }

    /// The accesses to an array.
    pub fn sites(&self, array: ArrayId) -> Vec<Site> {
        let in_statement = |id: StatementId| {
            self[id]
                .accesses()
                .filter(move |(_, access)| access.array == array)
                .map(move |(at, _)| (id, at))
        };
        self.ids().flat_map(in_statement).collect()
    }

    pub fn access(&self, (id, at): Site) -> &Access {
        self[id].operations[at].op.access().expect("a site is an access")
    }

    /// Points the access at `site` at other cells.
    pub fn redirect(&mut self, (id, at): Site, to: Access) {
        *self.statements[id.0].operations[at].op.access_mut().expect("a site is an access") = to;
    }

    /// The bytes that an access moves by when a counter goes up by one, if it stays in its row.
    pub fn byte_step(&self, site: Site, counter: usize) -> Option<i64> {
        let access = self.access(site);
        let array = &self[access.array];
        let step = |subscript: &PwAff| subscript.slope(counter);
        let steps: Vec<i64> = access.subscripts()?.iter().map(step).collect::<Option<_>>()?;
        let (last, outer) = steps.split_last().unwrap_or((&0, &[]));
        outer
            .iter()
            .all(|&step| step == 0)
            .then(|| last * array.memory().map_or(array.element.bytes.into(), Memory::unit))
    }

    /// The one dimension along which some accesses to an array differ from lane to lane, if each lane has a row
    /// of its own there, and they could as well go to a copy of that.
    pub fn dimension_of_lanes(&self, columns: &Hyperplane, sites: &[Site]) -> Option<usize> {
        let of_site = |&site: &Site| {
            let (access, ty) = (self.access(site), self[site.0].operations[site.1].ty);
            let is_plain = !access.is_nominal
                && ty == self[access.array].element
                && matches!(ty.kind, TypeKind::Integer | TypeKind::Float)
                && self[access.array].memory()?.unit() >= ty.bytes.into();
            let all: Vec<_> =
                access.subscripts()?.iter().map(PwAff::coefficients).collect::<Option<_>>()?;
            let column = columns[&site.0].counters.iter().position(|&step| step != 0)?;
            let mut moving = all.into_iter().enumerate().filter(|(_, it)| it.counters[column] != 0);
            let (dimension, row) = moving.next().filter(|_| is_plain && moving.next().is_none())?;
            let is_own =
                row.counters == columns[&site.0].counters && columns[&site.0].constant == 0;
            (is_own && access.is_exact()).then_some((dimension, row.parameters, row.constant))
        };
        let all: Vec<_> = sites.iter().map(of_site).collect::<Option<_>>()?;
        all.first().filter(|&first| all.iter().all(|other| other == first)).map(|first| first.0)
    }

    /// The type of a truth value, which a model with a switch has.
    pub fn truth_type(&self) -> Option<Type> {
        let id = self.type_names.iter().position(|name| name == "i1")?;
        Some(Type { id, bytes: 1, kind: TypeKind::Boolean })
    }

    pub fn is_pointer(&self, ty: Type) -> bool {
        self.type_names[ty.id] == "ptr"
    }

    /// Whether it is an integer of whole bytes that is shorter than its place in an array, such as a pixel's 24 bits.
    pub fn is_odd_integer(&self, ty: Type) -> bool {
        ty.kind == TypeKind::Other
            && ty.bytes <= 8
            && self.type_names[ty.id] == format!("i{}", 8 * self.stored_bytes[ty.id])
    }

    pub fn is_write(&self, (id, at): Site) -> bool {
        self[id].operations[at].op.is_write()
    }

    pub fn harmless(&self, operation: &Operation) -> Harmless {
        let source = operation.source.filter(|_| matches!(operation.op, Op::Compute { .. }));
        source.map_or(Harmless::Always, |id| self.harmless[id.0])
    }

    pub fn extent(&self, origin: &Origin) -> Option<&Extent> {
        self.extents.iter().find(|(own, _)| own == origin).map(|(_, extent)| extent)
    }

    pub fn is_written(&self, array: ArrayId) -> bool {
        self.sites(array).into_iter().any(|site| self.is_write(site))
    }

    /// The cells of an array that the accesses which `select` picks touch, if there are any.
    pub fn cells(&self, array: ArrayId, select: impl Fn(Site) -> bool) -> Option<Set> {
        let sites = self.sites(array).into_iter().filter(|&site| select(site));
        sites
            .map(|site| self.access(site).relation.range())
            .reduce(|all, more| all.union(&more).coalesce())
    }

    /// No statement is in a loop with a higher number.
    pub fn newest_loop(&self) -> LoopId {
        self.statements
            .iter()
            .flat_map(|statement| &statement.loops)
            .copied()
            .max()
            .unwrap_or(LoopId(0))
    }

    /// `wish`, changed if need be so that no statement or array has that name.
    pub fn fresh_name(&self, wish: &str) -> String {
        let taken = |name: &String| {
            self.statements.iter().any(|statement| statement.name == *name)
                || self.arrays.iter().any(|array| array.name == *name)
        };
        std::iter::once(wish.to_owned())
            .chain((1..).map(|number| format!("{wish}_{number}")))
            .find(|name| !taken(name))
            .expect("there are more numbers than names")
    }

    /// The model whose statements are the probes.
    pub fn probing(&self) -> Scop {
        let mut scop = self.clone();
        scop.set_statements(self.probes.clone());
        scop
    }

    /// Sets the statements, which are given in source order, and the schedule that follows.
    pub fn set_statements(&mut self, statements: Vec<Statement>) {
        self.statements = statements;
        self.schedule = Schedule::source_order(self, &self.ids().collect::<Vec<_>>(), 0);
    }
}
