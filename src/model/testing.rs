//! Models written as text, for the tests of the middle layers.
//!
//! [`nest`] reads loops and assignments by their indentation:
//!
//! ```text
//! sizes n m                 the parameters
//! u8 A                      an array that is no `double`: float, i32, i8 or u8
//! for i: 0 <= i < n         a counter, and constraints in isl's notation
//!   sum[] = zero()          an array of rank 0 is a temporary
//!   for k: 0 <= k < m
//!     sum[] = fma(A[i, k], x[k], sum[])
//!   check less(sum[], y[i])     a speculated exit, which is taken unless this holds
//! ```
//!
//! `add`, `mul`, `min`, `less`, `select` and `widen` mean what they say, the first three on integers. Any
//! other function is opaque. A computation has the type of the array that its statement writes.

use super::*;
use crate::isl::{Dim, Map};

const TYPES: [(&str, u32, TypeKind); 7] = [
    ("double", 8, TypeKind::Float),
    ("float", 4, TypeKind::Float),
    ("i32", 4, TypeKind::Integer),
    ("i8", 1, TypeKind::Integer),
    ("u8", 1, TypeKind::Integer),
    ("i1", 1, TypeKind::Boolean),
    ("ptr", 8, TypeKind::Other),
];

fn type_named(name: &str) -> Option<Type> {
    let id = TYPES.iter().position(|(own, ..)| *own == name)?;
    Some(Type { id, bytes: TYPES[id].1, kind: TYPES[id].2 })
}

fn ty(name: &str) -> Type {
    type_named(name).expect("it is in the table")
}

/// The parts of a list, without looking into brackets.
fn arguments(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |letter: char| {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        letter == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim).filter(|part| !part.is_empty()).collect()
}

struct Reader {
    scop: Scop,
    /// As isl writes them: `[n, m]`.
    sizes: String,
    declared: Vec<(String, Type)>,
    /// The statement being read, and its instance as isl writes it.
    statement: Option<(Statement, String)>,
}

impl Reader {
    fn new(sizes: &[&str]) -> Reader {
        let list = format!("[{}]", sizes.join(", "));
        let bounds: Vec<String> =
            sizes.iter().map(|it| format!("-1000000 <= {it} <= 1000000")).collect();
        let parameter = |(at, name): (usize, &&str)| Parameter {
            name: name.to_string(),
            factors: vec![InputId(at)],
            text: format!("%{name}"),
        };
        let scop = Scop {
            function: "test".into(),
            bounds: Default::default(),
            type_names: TYPES.iter().map(|(name, ..)| name.to_string()).collect(),
            stored_bytes: TYPES.iter().map(|&(_, bytes, _)| bytes).collect(),
            inputs: sizes
                .iter()
                .map(|it| Input {
                    name: it.to_string(),
                    ty: ty("i32"),
                    constant: None,
                    equals: None,
                })
                .collect(),
            opcodes: Vec::new(),
            meanings: Vec::new(),
            harmless: Vec::new(),
            kinds: Vec::new(),
            parameters: sizes.iter().enumerate().map(parameter).collect(),
            ranges: Set::parse(&format!("{list} -> {{ : {} }}", bounds.join(" and "))),
            facts: Set::always(),
            derived: Set::always(),
            rerolled: Default::default(),
            trips: Default::default(),
            assumptions: Vec::new(),
            hoists: Vec::new(),
            arrays: Vec::new(),
            statements: Vec::new(),
            schedule: Schedule::Sequence(Vec::new()),
            commit: None,
            stop: None,
            tables: Vec::new(),
            terms_of_sweeps: Vec::new(),
            inspector: Vec::new(),
            extents: Vec::new(),
            swapped_table: None,
            unsure: Vec::new(),
            vectorized: Default::default(),
            failing_tests: Vec::new(),
            unbundled: Vec::new(),
            divisions: Default::default(),
            unchanged: Vec::new(),
            probes: Vec::new(),
            probes_only_read: false,
        };
        Reader { scop, sizes: list, declared: Vec::new(), statement: None }
    }

    fn input(&mut self, name: String, ty: Type) -> InputId {
        self.scop.inputs.push(Input { name, ty, constant: None, equals: None });
        InputId(self.scop.inputs.len() - 1)
    }

    /// An array in memory has an input for its address, and one for the length of its rows.
    fn array(&mut self, name: &str, rank: usize) -> ArrayId {
        if let Some(known) = self.scop.arrays.iter().position(|array| array.name == name) {
            return ArrayId(known);
        }
        let element =
            self.declared.iter().find(|(own, _)| own == name).map_or(ty("double"), |it| it.1);
        let storage = if rank == 0 {
            Storage::Temporary { slot: name.into(), private: false, window: 0 }
        } else {
            let origin = Origin::Pointer(self.input(name.into(), ty("ptr")), Vec::new());
            let row = (rank > 1).then(|| self.input(format!("ld{name}"), ty("i32")));
            let stride = |at| {
                vec![(element.bytes.into(), row.into_iter().cycle().take(rank - 1 - at).collect())]
            };
            let (offset, strides) = (Vec::new(), (0..rank).map(stride).collect());
            Storage::Memory(Memory {
                origin,
                offset,
                strides,
                identified: false,
                is_local: false,
                object_bytes: None,
                separation: super::Separation::Ranges,
            })
        };
        self.scop.arrays.push(Array { name: name.into(), element, rank, storage });
        ArrayId(self.scop.arrays.len() - 1)
    }

    fn current(&mut self) -> &mut (Statement, String) {
        self.statement.as_mut().expect("a statement is being read")
    }

    fn access(&mut self, cell: &str) -> (Access, Type) {
        let (sizes, (statement, instance)) = (self.sizes.clone(), self.current().clone());
        let relation = Map::parse(&format!("{sizes} -> {{ {instance} -> {cell} }}"));
        let rank = relation.dim(Dim::Out);
        let id = self.array(&relation.name(Dim::Out), rank);
        let subscripts = (0..rank).map(|at| relation.minimum(at)).collect();
        (Access::cell(id, &self.scop[id], &statement.domain, subscripts), self.scop[id].element)
    }

    fn push(&mut self, op: Op, ty: Type, source: Option<SourceId>) -> usize {
        let operations = &mut self.current().0.operations;
        operations.push(Operation { op, ty, source });
        operations.len() - 1
    }

    fn value(&mut self, text: &str, wanted: Type) -> usize {
        let Some((name, list)) = text.strip_suffix(')').and_then(|call| call.split_once('('))
        else {
            let (access, ty) = self.access(text);
            return self.push(Op::Read(access), ty, None);
        };
        let operands: Vec<usize> =
            arguments(list).into_iter().map(|it| self.value(it, wanted)).collect();
        if operands.is_empty() {
            let input = self.input(name.into(), wanted);
            return self.push(Op::Input(input), wanted, None);
        }
        let first = self.current().0.operations[operands[0]].ty;
        let order = if first.kind == TypeKind::Float { Order::Float } else { Order::Signed };
        let fold = |operator| Some(Meaning::Fold(operator, None));
        let (opcode, class, meaning) = match name {
            "add" => (Opcode::Add, Class::Simple, fold(Operator::Add)),
            "mul" => (Opcode::Mul, Class::Arithmetic, fold(Operator::Multiply)),
            "min" => (Opcode::Min(order), Class::Simple, fold(Operator::Min(order))),
            "less" => (
                Opcode::Compare(Relation::Less, order),
                Class::Simple,
                Some(Meaning::Less { small: 0, order }),
            ),
            "select" => (Opcode::Select, Class::Simple, Some(Meaning::Select)),
            "widen" if first == ty("u8") => (Opcode::ZeroExtend(8), Class::Simple, None),
            "widen" => (Opcode::Resize, Class::Simple, None),
            _ => (Opcode::opaque(name), Class::Arithmetic, None),
        };
        let (scop, can_raise) = (&mut self.scop, first.kind == TypeKind::Float && name != "select");
        let source = SourceId(scop.opcodes.len());
        scop.kinds.push(scop.opcodes.iter().position(|other| *other == opcode).unwrap_or(source.0));
        scop.opcodes.push(opcode);
        scop.meanings.push(meaning);
        scop.harmless.push(if can_raise { Harmless::OnZeros } else { Harmless::Always });
        self.push(
            Op::Compute { class, operands },
            if name == "less" { ty("i1") } else { wanted },
            Some(source),
        )
    }

    /// `instances` is a tuple and its constraints.
    fn statement(&mut self, instances: &str, loops: Vec<LoopId>, text: &str) {
        let domain = Set::parse(&format!("{} -> {{ {instances} }}", self.sizes));
        let instance = instances.split(':').next().expect("it has a tuple").into();
        let (name, label, operations) = (domain.name(), String::new(), Vec::new());
        self.statement = Some((
            Statement { name, label, loops, domain, is_boundary: false, operations },
            instance,
        ));
        if let Some(test) = text.strip_prefix("check ") {
            let test = self.value(test, ty("double"));
            self.push(Op::Check(test, true), ty("i1"), None);
        } else {
            let (cell, value) = text.split_once(" = ").expect("a statement assigns");
            let name = cell.split('[').next();
            let declared = self.declared.iter().find(|(own, _)| Some(&own[..]) == name);
            let value = self.value(value, declared.map_or(ty("double"), |it| it.1));
            let (access, ty) = self.access(cell);
            self.push(Op::Write(access, value), ty, None);
        }
        let (statement, _) = self.statement.take().expect("it has been read");
        self.scop.statements.push(statement);
    }

    fn finish(mut self) -> Scop {
        let statements = std::mem::take(&mut self.scop.statements);
        self.scop.set_statements(statements);
        self.scop
    }
}

/// The model of a nest. Its first line has its sizes.
pub fn nest(text: &str) -> Scop {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let sizes =
        lines.next().and_then(|line| line.trim().strip_prefix("sizes ")).expect("it has sizes");
    let mut reader = Reader::new(&sizes.split(' ').collect::<Vec<_>>());
    // The loops around the line at hand: the indentation, the number, the counter and the constraints.
    let mut around: Vec<(usize, LoopId, &str, &str)> = Vec::new();
    for (number, line) in lines.enumerate() {
        let (indentation, line) = (line.len() - line.trim_start().len(), line.trim());
        around.retain(|this| this.0 < indentation);
        let (word, rest) = line.split_once(' ').expect("a line has several words");
        if let Some(ty) = type_named(word) {
            reader.declared.extend(rest.split(' ').map(|name| (name.into(), ty)));
        } else if let Some((counter, constraints)) = rest.split_once(": ").filter(|_| word == "for")
        {
            around.push((indentation, LoopId(number), counter, constraints));
        } else {
            let (counters, constraints): (Vec<&str>, Vec<&str>) =
                around.iter().map(|it| (it.2, it.3)).unzip();
            let name = format!("S{}", reader.scop.statements.len());
            let instances =
                format!("{name}[{}] : {}", counters.join(", "), constraints.join(" and "));
            reader.statement(&instances, around.iter().map(|it| it.1).collect(), line);
        }
    }
    reader.finish()
}

/// A statement that combines its reads and writes the result: its domain, its loops, the cells
/// that it reads and the cell that it writes.
pub type Text<'a> = (&'a str, &'a [usize], &'a [&'a str], &'a str);

/// Builds a model over one parameter, `n`, from statements with names and domains of their own.
pub fn model(statements: &[Text]) -> Scop {
    let mut reader = Reader::new(&["n"]);
    for (domain, loops, reads, write) in statements {
        let instances = domain.trim_end_matches('}').split_once('{').expect("it is a set").1;
        let text = format!("{write} = f({})", reads.join(", "));
        reader.statement(instances, loops.iter().copied().map(LoopId).collect(), &text);
    }
    reader.finish()
}

/// Loops over the given counters and tile sizes, outermost first, around the first statement.
pub fn loops_in_order(scop: &Scop, loops: &[(usize, i64)]) -> Schedule {
    let only = StatementId(0);
    loops.iter().rev().fold(Schedule::Statement(only), |body, &(counter, size)| {
        Schedule::looped(Schedule::counter_hyperplane(scop, &[only], counter), size, body)
    })
}
