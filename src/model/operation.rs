//! Statements and their operations.

use super::{Array, ArrayId, InputId, LoopId, SourceId, Type};
use crate::isl::{Dim, Map, PwAff, Set};
use std::collections::BTreeMap;

/// Operations that run together, once for each point of a domain.
#[derive(Clone)]
pub struct Statement {
    /// The name of the domain's space.
    pub name: String,
    /// The name of its first block in the source.
    pub label: String,
    /// The source loops around it, outermost first: one for each dimension of the domain.
    pub loops: Vec<LoopId>,
    pub domain: Set,
    /// Whether index-set splitting has left it with just the ends of its loops.
    pub is_boundary: bool,
    /// An operand is the position of an earlier operation, unless it comes round a loop to an [`Op::Phi`].
    pub operations: Vec<Operation>,
}

/// One step of a statement.
#[derive(Clone)]
pub struct Operation {
    pub op: Op,
    /// The type of the result; for a write, of the value written.
    pub ty: Type,
    pub source: Option<SourceId>,
}

/// What an operation does.
#[derive(Clone)]
pub enum Op {
    Input(InputId),
    Index(Index),
    Read(Access),
    Write(Access, usize),
    /// The source instruction, on these operands.
    Compute {
        class: Class,
        operands: Vec<usize>,
    },
    /// The one of these inputs whose position the operand gives.
    Pick(Vec<InputId>, usize),
    /// The second operand if the first is true, and otherwise the third.
    Choose(usize, usize, usize),
    /// A speculated exit. Unless the operand has this truth value, the run is a misspeculation: its
    /// writes are dropped, and the original runs.
    Check(usize, bool),
    /// A write of `errno` that the call before it may have made.
    Clobber(Access),
    /// Starts a block of a statement that branches on data.
    Label(String),
    /// The value that belongs to the block, counted in labels, that control came from.
    Phi(Vec<(usize, usize)>),
    /// Ends a block like its source terminator. A target counts labels; `None` ends the statement. One
    /// that is no later block makes an *opaque loop*, whose iterations are no instances of their own.
    Branch {
        condition: Option<usize>,
        targets: Vec<Option<usize>>,
    },
}

/// Kinds of computation, by what they cost and whether they have a vector form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// Integer arithmetic, comparisons, casts and selects.
    Simple,
    /// A floating-point sign change, which the next operation absorbs.
    Negate,
    /// Floating-point addition and multiplication, and integer multiplication.
    Arithmetic,
    /// Floating-point division and square root.
    Divide,
    /// Cheap, but with no vector form here.
    Scalar,
    /// A call or an integer division.
    Slow,
    /// A call whose result may depend on the thread that makes it.
    ThreadBound,
    /// A library call that may set `errno`.
    SetsErrno,
    /// A call that touches memory. Its nominal reads are further operands, and its nominal writes take its
    /// result. If it may also set `errno`, it is of the class before.
    Touches,
    /// No instruction of the source: 1 or 0 in place of the first operand, unless the second has this
    /// truth value.
    Mute { unless: bool, to_one: bool },
    /// Nor is this: whether the operand is this case of a switch.
    Case(i64),
}

/// The operands on which a computation raises no floating-point flag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Harmless {
    Always,
    OnZeros,
    /// A division.
    OnZeroByOne,
    OnOnes,
}

impl Harmless {
    pub fn wants_one(self, operand: usize) -> bool {
        self == Harmless::OnOnes || self == Harmless::OnZeroByOne && operand == 1
    }

    /// Whether the result on those operands is zero.
    pub fn gives_zero(self) -> bool {
        matches!(self, Harmless::OnZeros | Harmless::OnZeroByOne)
    }
}

impl Class {
    /// Whether it is cheap, cannot crash, and on a vector works in each lane.
    pub fn is_lanewise(self) -> bool {
        matches!(
            self,
            Class::Simple
                | Class::Negate
                | Class::Arithmetic
                | Class::Divide
                | Class::Mute { .. }
                | Class::Case(_)
        )
    }
}

/// A value that follows from the counters: `base + Σ function * Π inputs`, wrapping around.
#[derive(Clone)]
pub struct Index {
    pub base: Option<InputId>,
    pub terms: Vec<(Vec<InputId>, PwAff)>,
}

/// The cells that one operation touches.
#[derive(Clone)]
pub struct Access {
    pub array: ArrayId,
    /// From instances to cells; too large unless the place is a [`Place::Cell`].
    pub relation: Map,
    pub place: Place,
    /// Whether every instance touches all of its cells.
    pub certain: bool,
    /// For a write that the source makes only sometimes: a value that the cell holds is not stored.
    pub only_if_changed: bool,
    /// Whether it takes no load or store: a call makes it, or a probe only looks at its address.
    pub is_nominal: bool,
    /// Known alignment in bytes; 0 for the type's own.
    pub alignment: u32,
}

/// How an access finds its address.
#[derive(Clone)]
pub enum Place {
    /// From the subscripts of its first cell.
    Cell(Vec<PwAff>),
    /// It is the result of an operation.
    Computed(usize),
}

impl Access {
    /// A certain access to one cell.
    pub fn cell(id: ArrayId, array: &Array, domain: &Set, subscripts: Vec<PwAff>) -> Access {
        let relation = Map::from_functions(domain, &subscripts)
            .intersect_domain(domain)
            .named(Dim::Out, &array.name);
        Access {
            array: id,
            relation,
            place: Place::Cell(subscripts),
            certain: true,
            only_if_changed: false,
            is_nominal: false,
            alignment: 0,
        }
    }

    /// An access like this one, with its alignment and its kind of write, by other instances.
    pub fn by(&self, array: &Array, domain: &Set, subscripts: Vec<PwAff>) -> Access {
        Access {
            alignment: self.alignment,
            only_if_changed: self.only_if_changed,
            ..Access::cell(self.array, array, domain, subscripts)
        }
    }

    /// Whether each instance touches exactly one cell, which the subscripts give.
    pub fn is_exact(&self) -> bool {
        self.certain && self.subscripts().is_some() && self.relation.is_single_valued()
    }

    /// Whether the cell may depend on a counter.
    pub fn moves_with(&self, counter: usize) -> bool {
        let moves = |subscript: &PwAff| {
            subscript.coefficients().map_or_else(
                || subscript.involves(Dim::In, counter, 1),
                |known| known.counters[counter] != 0,
            )
        };
        self.subscripts().is_none_or(|all| all.iter().any(moves))
    }

    /// The relation from the instances to one subscript of their cells.
    pub fn lines(&self, dimension: usize) -> Map {
        let after = self.relation.dim(Dim::Out) - dimension - 1;
        self.relation.project_out(Dim::Out, dimension + 1, after).project_out(
            Dim::Out,
            0,
            dimension,
        )
    }

    pub fn subscripts(&self) -> Option<&[PwAff]> {
        match &self.place {
            Place::Cell(subscripts) => Some(subscripts),
            Place::Computed(_) => None,
        }
    }
}

impl Op {
    pub fn access(&self) -> Option<&Access> {
        match self {
            Op::Read(access) | Op::Write(access, _) | Op::Clobber(access) => Some(access),
            _ => None,
        }
    }

    pub fn access_mut(&mut self) -> Option<&mut Access> {
        match self {
            Op::Read(access) | Op::Write(access, _) | Op::Clobber(access) => Some(access),
            _ => None,
        }
    }

    pub fn is_write(&self) -> bool {
        matches!(self, Op::Write(..) | Op::Clobber(_))
    }

    /// Whether the operation matters even if its result is unused.
    pub fn has_effect(&self) -> bool {
        self.is_write()
            || matches!(
                self,
                Op::Check(..)
                    | Op::Label(_)
                    | Op::Branch { .. }
                    | Op::Compute { class: Class::SetsErrno | Class::Touches, .. }
            )
    }

    pub fn operands_mut(&mut self) -> Vec<&mut usize> {
        fn address(access: &mut Access) -> Option<&mut usize> {
            match &mut access.place {
                Place::Computed(at) => Some(at),
                Place::Cell(_) => None,
            }
        }
        match self {
            Op::Input(_) | Op::Index(_) | Op::Label(_) | Op::Clobber(_) => Vec::new(),
            Op::Read(access) => address(access).into_iter().collect(),
            Op::Write(access, value) => address(access).into_iter().chain([value]).collect(),
            Op::Compute { operands, .. } => operands.iter_mut().collect(),
            Op::Choose(test, then, otherwise) => vec![test, then, otherwise],
            Op::Pick(_, operand) | Op::Check(operand, _) => vec![operand],
            Op::Phi(incoming) => incoming.iter_mut().map(|(_, value)| value).collect(),
            Op::Branch { condition, .. } => condition.iter_mut().collect(),
        }
    }

    /// The same as [`Op::operands_mut`] gives. It spares the copy of an access, which is slow.
    pub fn operands(&self) -> Vec<usize> {
        match self {
            Op::Read(Access { place: Place::Cell(_), .. }) | Op::Input(_) | Op::Index(_) => {
                Vec::new()
            }
            Op::Write(Access { place: Place::Cell(_), .. }, value) => vec![*value],
            Op::Compute { operands, .. } => operands.clone(),
            _ => self.clone().operands_mut().into_iter().map(|at| *at).collect(),
        }
    }

    /// The operation as run by the instances in `domain`, each standing in for the instance that
    /// the function `origin` gives.
    pub fn moved(&self, origin: &Map, domain: &Set) -> Op {
        let mut op = self.clone();
        let mut functions: Vec<&mut PwAff> = Vec::new();
        match &mut op {
            Op::Index(index) => {
                functions.extend(index.terms.iter_mut().map(|(_, function)| function))
            }
            Op::Read(access) | Op::Write(access, _) | Op::Clobber(access) => {
                access.relation = origin.intersect_domain(domain).then(&access.relation).coalesce();
                if let Place::Cell(subscripts) = &mut access.place {
                    functions.extend(subscripts);
                }
            }
            _ => {}
        }
        for function in functions {
            let moved = function.after(origin);
            *function = if moved.pieces() > 1 {
                moved.one_formula_on(domain).or_else(|| Some(moved.gist(domain)))
            } else {
                moved.formulas().pop()
            }
            .unwrap_or(moved);
        }
        op
    }
}

impl Statement {
    /// Whether data decides any of its addresses.
    pub fn is_irregular(&self) -> bool {
        self.accesses().any(|(_, access)| access.subscripts().is_none())
    }

    pub fn depth(&self) -> usize {
        self.loops.len()
    }

    /// The number of loops around both statements.
    pub fn common_depth(&self, other: &Statement) -> usize {
        self.loops.iter().zip(&other.loops).take_while(|(a, b)| a == b).count()
    }

    /// Whether the statement branches on data.
    pub fn branches(&self) -> bool {
        self.operations.iter().any(|operation| matches!(operation.op, Op::Label(_)))
    }

    /// For each operation, the block that it is in, counted in labels.
    pub fn blocks(&self) -> Vec<usize> {
        let mut labels = 0;
        let block = |operation: &Operation| {
            labels += usize::from(matches!(operation.op, Op::Label(_)));
            labels.max(1) - 1
        };
        self.operations.iter().map(block).collect()
    }

    /// For each operation, the number of opaque loops around it.
    pub fn opaque_depths(&self) -> Vec<i32> {
        let (blocks, mut ends) = (self.blocks(), BTreeMap::new());
        for (operation, &block) in self.operations.iter().zip(&blocks) {
            if let Op::Branch { targets, .. } = &operation.op {
                ends.extend(
                    targets.iter().flatten().filter(|&&to| to <= block).map(|&to| (to, block)),
                );
            }
        }
        let depth = |block: &usize| ends.range(..=block).filter(|(_, end)| block <= end).count();
        blocks.iter().map(|block| depth(block) as i32).collect()
    }

    pub fn has_opaque_loop(&self) -> bool {
        self.opaque_depths().iter().any(|&depth| depth > 0)
    }

    /// Whether the statement has a speculated exit.
    pub fn checks(&self) -> bool {
        self.operations.iter().any(|operation| matches!(operation.op, Op::Check(..)))
    }

    /// Whether the statement calls a function that may set `errno`.
    pub fn sets_errno(&self) -> bool {
        let sets = |op: &Op| matches!(op, Op::Compute { class: Class::SetsErrno, .. });
        self.operations.iter().any(|operation| sets(&operation.op))
    }

    /// The accesses, each with the position of its operation.
    pub fn accesses(&self) -> impl Iterator<Item = (usize, &Access)> {
        self.operations
            .iter()
            .enumerate()
            .filter_map(|(at, operation)| Some((at, operation.op.access()?)))
    }

    /// The operations that use a result, each with the position among its operands.
    pub fn uses(&self, at: usize) -> Vec<(usize, usize)> {
        let operands = self.operations.iter().map(|operation| operation.op.operands()).enumerate();
        let in_user = |(user, operands): (usize, Vec<usize>)| {
            (0..operands.len())
                .filter(move |&position| operands[position] == at)
                .map(move |position| (user, position))
        };
        operands.flat_map(in_user).collect()
    }

    /// Which operations `roots` need, themselves included.
    pub fn needed_by(&self, roots: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut needed = vec![false; self.operations.len()];
        let mut waiting: Vec<usize> = roots.into_iter().collect();
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut needed[at], true) {
                waiting.extend(self.operations[at].op.operands());
            }
        }
        needed
    }

    /// The positions of the operations that have an effect.
    pub fn effects(&self) -> Vec<usize> {
        (0..self.operations.len()).filter(|&at| self.operations[at].op.has_effect()).collect()
    }

    /// Removes every operation that `roots` do not need.
    pub fn keep_only(&mut self, roots: impl IntoIterator<Item = usize>) {
        let needed = self.needed_by(roots);
        let kept: Vec<usize> = (0..needed.len()).filter(|&at| needed[at]).collect();
        let mut is_needed = needed.into_iter();
        self.operations.retain(|_| is_needed.next() == Some(true));
        for operand in self.operations.iter_mut().flat_map(|it| it.op.operands_mut()) {
            *operand = kept.binary_search(operand).expect("an operand is needed");
        }
    }

    /// A copy with another name, that runs only the instances in `instances`.
    pub fn renamed(&self, name: &str, instances: &Set) -> Statement {
        let domain = instances.named(name);
        let origin = domain.everything().identity().named(Dim::Out, &self.name);
        self.moved(&origin, domain, self.loops.clone())
    }

    /// A copy in `loops` that is named after `domain`, and whose instances each stand in for the one
    /// that the function `origin` gives.
    pub fn moved(&self, origin: &Map, domain: Set, loops: Vec<LoopId>) -> Statement {
        let operations = (self.operations.iter())
            .map(|operation| Operation { op: operation.op.moved(origin, &domain), ..*operation })
            .collect();
        let (name, label) = (domain.name(), self.label.clone());
        Statement { name, label, loops, domain, is_boundary: self.is_boundary, operations }
    }
}
