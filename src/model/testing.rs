//! Models written as text, for the tests of the middle layers.

use super::*;
use crate::isl::{Dim, Map};

const DOUBLE: Type = Type { id: 0, bytes: 8, kind: TypeKind::Float };

/// A statement that combines its reads and writes the result: its domain, its loops, the cells
/// that it reads and the cell that it writes.
pub type Text<'a> = (&'a str, &'a [usize], &'a [&'a str], &'a str);

/// Builds a model over one parameter, `n`. An array of rank 0 is a temporary.
pub fn model(statements: &[Text]) -> Scop {
    let mut arrays: Vec<Array> = Vec::new();
    let mut build = |&(domain_text, loops, reads, write): &Text| {
        let domain = Set::parse(domain_text);
        let instance =
            &domain_text[domain_text.find('{').unwrap() + 1..domain_text.find(':').unwrap()];
        let mut access = |cell: &str| {
            let relation = Map::parse(&format!("[n] -> {{ {instance} -> {cell} }}"));
            let (name, rank) = (relation.name(Dim::Out), relation.dim(Dim::Out));
            if arrays.iter().all(|array| array.name != name) {
                let strides =
                    (0..rank).map(|at| vec![(8, vec![InputId(0); rank - 1 - at])]).collect();
                let memory = Memory {
                    origin: Origin::Pointer(InputId(1 + arrays.len()), Vec::new()),
                    offset: Vec::new(),
                    strides,
                    identified: false,
                    is_local: false,
                    object_bytes: None,
                };
                let storage = if rank == 0 {
                    Storage::Temporary { slot: name.clone(), private: false, window: 0 }
                } else {
                    Storage::Memory(memory)
                };
                arrays.push(Array { name: name.clone(), element: DOUBLE, rank, storage });
            }
            let id = arrays.iter().position(|array| array.name == name).unwrap();
            Access::cell(
                ArrayId(id),
                &arrays[id],
                &domain,
                (0..rank).map(|at| relation.minimum(at)).collect(),
            )
        };
        let mut ops: Vec<Op> = reads.iter().map(|cell| Op::Read(access(cell))).collect();
        ops.push(Op::Compute { class: Class::Arithmetic, operands: (0..reads.len()).collect() });
        ops.push(Op::Write(access(write), reads.len()));
        let operations =
            ops.into_iter().map(|op| Operation { op, ty: DOUBLE, source: None }).collect();
        Statement {
            name: domain.name(),
            label: String::new(),
            loops: loops.iter().copied().map(LoopId).collect(),
            domain,
            operations,
        }
    };
    let statements = statements.iter().map(&mut build).collect();
    let mut scop = Scop {
        function: "test".into(),
        bounds: Default::default(),
        type_names: vec!["double".into()],
        stored_bytes: vec![8],
        inputs: Vec::new(),
        opcodes: Vec::new(),
        meanings: Vec::new(),
        harmless: Vec::new(),
        kinds: Vec::new(),
        parameters: vec![Parameter {
            name: "n".into(),
            factors: vec![InputId(0)],
            text: "%n".into(),
        }],
        ranges: Set::parse("[n] -> { : -1000000 <= n <= 1000000 }"),
        facts: Set::always(),
        assumptions: Vec::new(),
        hoists: Vec::new(),
        arrays,
        statements: Vec::new(),
        boundary_statements: Vec::new(),
        schedule: Schedule::Sequence(Vec::new()),
        commit: None,
        inspector: Vec::new(),
        extents: Vec::new(),
        unsure: Vec::new(),
        unchanged: Vec::new(),
    };
    scop.set_statements(statements);
    scop
}

/// Loops over the given counters and tile sizes, outermost first, around the first statement.
pub fn loops_in_order(scop: &Scop, loops: &[(usize, i64)]) -> Schedule {
    let only = StatementId(0);
    loops.iter().rev().fold(Schedule::Statement(only), |body, &(counter, size)| {
        Schedule::looped(Schedule::counter_hyperplane(scop, &[only], counter), size, body)
    })
}
