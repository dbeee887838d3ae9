//! The low-level IR: a region's new code, with every loop, vector, mask, shuffle, copy and buffer
//! written out. `lower` builds it, `check` interprets it, and `codegen` translates it statement by
//! statement. Knows nothing of LLVM, of isl's sets or of schedules.
//!
//! Control flow is structured. A [`Value`] is defined once, and can be used wherever its definition
//! has run; a [`Variable`] can be assigned again. Integers that only steer the code, such as bounds and
//! offsets, are expression trees ([`Expr`]), whose leaves are constants, inputs and values.

mod builder;
mod profile;
mod shuffles;
mod text;

pub use builder::Builder;
pub use profile::{Count, NotedSize, Printout, Profile};

use crate::ast::Expr;
use crate::model::{self, ArrayId, InputId, Opcode, SourceId, TypeKind};
use crate::target_ops::{Form, TargetOp};

/// Buffers in scratch memory are aligned to a cache line of this size.
pub const LINE: i64 = 64;
/// The bytes in which one iteration of a doacross loop says how far it is.
pub const PLACE_BYTES: i64 = 256;

/// The code that replaces a region: `if (guard && late_guard) body else the original`.
#[derive(Clone, Default)]
pub struct Program {
    pub declarations: Declarations,
    /// The inputs that the code branches on. The original may never look at one, so it may have no value.
    pub steering: Vec<InputId>,
    /// The tests that need no buffer.
    pub guard: Vec<Stmt>,
    /// The tests that take longer. The buffers exist from here on.
    pub late_guard: Vec<Stmt>,
    pub body: Vec<Stmt>,
    /// What must hold for the body to run, each to complete "it needs that ...". If the program can
    /// fail after `guard`, the last one says why.
    pub needs: Vec<String>,
    /// The loops whose lengths it notes for a profile.
    pub sizes: Vec<NotedSize>,
    /// What limits the number of threads, if their private buffers can be large.
    pub shares: Option<Shares>,
    /// If the program compares its results with the original's: the code that names each written cell.
    pub watches: Option<Vec<Stmt>>,
}

/// What the code's indices stand for.
#[derive(Clone, Default)]
pub struct Declarations {
    /// By [`Id::Local`]: the type, and a name for readers, which may be empty.
    pub locals: Vec<(Type, String)>,
    pub variables: Vec<Variable>,
    pub buffers: Vec<Buffer>,
}

/// The bytes that all threads may take for their private buffers, and what each thread counts for.
#[derive(Clone)]
pub struct Shares {
    pub all: Expr,
    /// At least 1.
    pub each: Expr,
}

/// A scalar, or a vector of scalars.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type {
    pub scalar: Scalar,
    /// 1 for a scalar.
    pub lanes: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// An integer of so many bits. A truth value has one.
    Integer(u32),
    /// A pointer of so many bytes.
    Pointer(u32),
    /// Any other type of the source, the floating-point ones among them.
    Source(model::Type),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value {
    pub id: Id,
    pub ty: Type,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Id {
    /// What a statement of the program defines.
    Local(usize),
    Input(InputId),
    /// The address of a buffer; of the current thread's copy, if each has one.
    Buffer(BufferId),
    /// This integer, in each lane. Of other types there is only the zero.
    Constant(i64),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariableId(pub usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BufferId(pub usize);

/// A scalar or a vector that can be assigned, and that is meant to end up in a register.
#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub ty: Type,
    pub home: Home,
    /// What it holds when its thread starts on the region.
    pub start: Option<i64>,
}

/// Who sees a variable.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    /// Each thread has its own.
    Thread,
    Shared,
    /// The code after the region, as the result with this number.
    Result(usize),
}

/// Memory that only the new code uses. It starts with no values in it.
#[derive(Clone)]
pub struct Buffer {
    pub name: String,
    pub space: Space,
}

#[derive(Clone)]
pub enum Space {
    /// So many bytes of scratch memory, a multiple of [`LINE`].
    Scratch { bytes: Expr, is_private: bool },
    /// So many values of a type on the stack, for the time of a [`Stmt::With`].
    Stack(Type, u32),
}

/// A place in memory: `offset` bytes after the pointer `base`. The sum does not wrap around.
#[derive(Clone)]
pub struct Address {
    pub base: Value,
    pub offset: Expr,
    pub object: Object,
    /// In bytes. An access under a mask claims none.
    pub alignment: u32,
}

/// What an address lies in. Once the guard has held, no two of these overlap where one is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Object {
    /// An array in the program's own memory.
    Array(ArrayId),
    /// What a call touches. A load or a store of this makes no code, and only tells the executed check.
    Nominal,
    Buffer(BufferId),
    /// The tables that lead to the rows of arrays.
    Tables,
    /// Whatever the guard reads before that is known.
    Unknown,
}

/// What is known of the sums and products in an expression.
#[derive(Clone, Copy, PartialEq)]
pub enum Arithmetic {
    /// They do not overflow.
    Exact,
    /// They may, and then wrap around.
    Wrapping,
    /// They may, and a [`Stmt::Require`] can ask whether one did.
    Checked,
}

/// What defines a value.
#[derive(Clone)]
pub enum Inst {
    /// An integer of 64 bits, or a truth value.
    Index(Expr, Arithmetic),
    /// The pointer so many bytes after another.
    Advance(Value, Expr, Arithmetic),
    Get(VariableId),
    /// Neighbouring cells, one for each lane. A lane whose mask is false is not read, and is zero. A mask that is
    /// a scalar counts for all lanes, and where it is false they may hold anything.
    Load {
        from: Address,
        mask: Option<Value>,
        /// Whether some lanes are gaps between cells that the original reads, and go unused.
        has_gaps: bool,
    },
    /// A cell for each lane of a base that is a vector. A lane whose mask is false is not read.
    Gather(Address, Option<Value>),
    Compute {
        opcode: Opcode,
        operands: Vec<Value>,
        /// The instruction of the source that this repeats, with its roundings.
        repeats: Option<Repeat>,
    },
    /// An instruction of the target, in one of its forms.
    Target(&'static TargetOp, &'static Form, Vec<Value>),
    /// A scalar in each lane.
    Splat(Value),
    /// A vector of these scalars.
    Vector(Vec<Value>),
    Lane(Value, u32),
    /// The given lanes of two vectors; those of the second count on from those of the first.
    Shuffle(Value, Value, Vec<u32>),
    /// For each lane, the lane of the first vector that the second names.
    Permute(Value, Value),
    /// Whether any lane is not zero.
    Any(Value),
    /// At most 64 truth values as the bits of an integer, the first lane lowest.
    Bits(Value),
    /// Whether the current thread has not misspeculated so far.
    OnTrack,
    /// The address of the current thread's `errno`, as an integer.
    Errno,
}

#[derive(Clone, Copy)]
pub struct Repeat {
    pub source: SourceId,
    /// Whether it gets the operands that it gets in the source, so that what the source promises of
    /// them holds: no overflow, an alignment.
    pub keeps_promises: bool,
}

#[derive(Clone)]
pub enum Stmt {
    /// With the instruction of the source that it serves, for a debugger.
    Let(Value, Inst, Option<SourceId>),
    Assign(VariableId, Value),
    /// Stores to neighbouring cells, one for each lane whose mask is true.
    Store {
        to: Address,
        value: Value,
        mask: Option<Value>,
        source: Option<SourceId>,
    },
    /// Asks for a line to be in the second-level cache. It never faults.
    Prefetch(Address),
    /// No access moves across this. It takes no instruction.
    Fence,
    For(Box<For>),
    /// Runs the statements, and again for as long as the condition then holds.
    Repeat(Vec<Stmt>, Expr),
    If(Box<If>),
    /// The blocks of a source statement that branches on data.
    Branches(Vec<Block>),
    /// Names the code that follows after a statement of the source.
    Label(String),
    /// Statements that use a buffer on the stack.
    With(BufferId, Vec<Stmt>),

    /// In a doacross loop: waits until the iteration before has posted at least this, or has ended.
    Wait(Expr),
    Post(Expr),

    /// Runs statements that may misspeculate, and then the original if they did. They must not write
    /// the program's memory.
    Speculate {
        body: Vec<Stmt>,
        /// Whether they may raise floating-point flags that the original would not, which must then be
        /// taken back; and whether they may set `errno`.
        undoes_flags: bool,
        undoes_errno: bool,
    },
    /// Notes a misspeculation if this truth value holds.
    Misspeculate(Value),

    /// Runs the original unless `test` holds and no arithmetic overflows in it, or has in the values that
    /// must `fit`.
    Require {
        test: Expr,
        fit: Vec<Value>,
        purpose: Purpose,
    },
    /// Says which of [`Program::needs`] the tests after it are for.
    Need(usize),
    /// Gives a profile the values of [`Program::sizes`], unless a test holds.
    Note(Expr, Vec<Expr>),
    /// Gives an input that the region itself computes its value.
    Define(InputId, Value),
    /// In [`Program::watches`]: a cell of this type that `source` writes, and its subscripts.
    Watch {
        cell: Address,
        ty: Type,
        subscripts: Vec<Expr>,
        source: Option<SourceId>,
    },
}

/// Why the guard makes a test.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The new code could be wrong without it.
    Safety,
    /// The same, but it is one of the nest's own tests on data, made ahead of it.
    Check,
    /// The new code would be right, but slower than the original.
    Gain,
}

/// `for (counter = start; counter <= last; counter += step)`
#[derive(Clone)]
pub struct For {
    pub counter: Value,
    pub start: Expr,
    pub last: Expr,
    pub step: i64,
    pub kind: LoopKind,
    pub hint: Hint,
    pub body: Vec<Stmt>,
    /// A truth value of the body without which the loop ends early.
    pub goes_on: Option<Value>,
}

#[derive(Clone)]
pub enum LoopKind {
    Serial,
    /// No iteration touches what another writes.
    Independent,
    /// Likewise, and threads share them.
    Parallel(Threads),
    /// Threads take the iterations in order, and keep behind one another by [`Stmt::Wait`]. They note
    /// how far they are in the buffer.
    Doacross(Threads, BufferId),
}

#[derive(Clone)]
pub struct Threads {
    /// Whether one run of the loop has enough work for more than one thread.
    pub pay: Expr,
    /// Whether they may set `errno`, which the caller must then see.
    pub set_errno: bool,
}

/// What LLVM's own loop passes may do to a loop.
#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    /// Whatever they would do to a loop of the source.
    None,
    Vectorize {
        may_unroll: bool,
    },
    /// Neither unroll nor vectorize it.
    Leave,
    /// It is vector code already; unroll it this many times.
    Unroll(u32),
}

#[derive(Clone)]
pub struct If {
    pub condition: Expr,
    pub then: Vec<Stmt>,
    pub otherwise: Vec<Stmt>,
    /// A value that is the first of two if the condition held, and otherwise the second.
    pub merge: Option<(Value, [Value; 2])>,
}

/// One block of [`Stmt::Branches`]. Control starts in the first.
#[derive(Clone)]
pub struct Block {
    pub name: String,
    /// Values that depend on the block that control came from.
    pub phis: Vec<(Value, Vec<(usize, Value)>)>,
    pub body: Vec<Stmt>,
    pub exit: Exit,
    /// Whether LLVM must not run it ahead of the branch that leads to it.
    pub is_fenced: bool,
}

/// Where control goes from a [`Block`].
#[derive(Clone)]
pub struct Exit {
    /// With no test there is one target. A truth value takes the first if it holds, and otherwise the
    /// second. With `cases`, the first is for any other value, and each case has one more.
    pub test: Option<Value>,
    pub cases: Option<Vec<i64>>,
    /// `None` leaves the statement.
    pub targets: Vec<Option<usize>>,
    pub source: SourceId,
}

impl Type {
    pub const TRUTH: Type = Type::integer(1);
    pub const INDEX: Type = Type::integer(64);

    pub const fn integer(bits: u32) -> Type {
        Type { scalar: Scalar::Integer(bits), lanes: 1 }
    }

    pub fn with_lanes(self, lanes: u32) -> Type {
        Type { lanes, ..self }
    }

    pub fn is_vector(self) -> bool {
        self.lanes > 1
    }

    /// The distance between lanes in memory.
    pub fn lane_bytes(self) -> u32 {
        match self.scalar {
            Scalar::Integer(bits) => bits.div_ceil(8),
            Scalar::Pointer(bytes) => bytes,
            Scalar::Source(ty) => ty.bytes,
        }
    }

    pub fn bytes(self) -> u32 {
        self.lane_bytes() * self.lanes
    }

    pub fn constant(self, value: i64) -> Value {
        Value { id: Id::Constant(value), ty: self }
    }
}

impl From<model::Type> for Type {
    fn from(ty: model::Type) -> Type {
        match ty.kind {
            TypeKind::Boolean => Type::TRUTH,
            TypeKind::Integer => Type::integer(8 * ty.bytes),
            TypeKind::Float | TypeKind::Other => Type { scalar: Scalar::Source(ty), lanes: 1 },
        }
    }
}

/// An integer of 64 bits or a truth value, as the leaf of an expression.
impl From<Value> for Expr {
    fn from(value: Value) -> Expr {
        match value.id {
            Id::Local(number) => Expr::Local(number),
            Id::Input(input) => Expr::Input(input),
            Id::Constant(constant) => Expr::Constant(constant),
            Id::Buffer(_) => unreachable!("a buffer's address is no number"),
        }
    }
}

impl Stmt {
    /// The lists of statements directly inside it.
    pub fn bodies(&self) -> Vec<&[Stmt]> {
        match self {
            Stmt::For(this) => vec![&this.body],
            Stmt::If(this) => vec![&this.then, &this.otherwise],
            Stmt::Branches(blocks) => blocks.iter().map(|block| &block.body[..]).collect(),
            Stmt::Repeat(body, _) | Stmt::With(_, body) | Stmt::Speculate { body, .. } => {
                vec![body]
            }
            _ => Vec::new(),
        }
    }
}

/// Calls `visit` on each statement at any depth, a parent before what is in it.
pub fn walk<'a>(code: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
    for statement in code {
        visit(statement);
        statement.bodies().into_iter().for_each(|body| walk(body, visit));
    }
}

impl Program {
    fn has_loop(&self, is_wanted: impl Fn(&LoopKind) -> bool) -> bool {
        let mut found = false;
        walk(&self.body, &mut |it| found |= matches!(it, Stmt::For(this) if is_wanted(&this.kind)));
        found
    }

    pub fn has_threads(&self) -> bool {
        self.has_loop(|kind| matches!(kind, LoopKind::Parallel(_) | LoopKind::Doacross(..)))
    }

    pub fn has_doacross(&self) -> bool {
        self.has_loop(|kind| matches!(kind, LoopKind::Doacross(..)))
    }

    /// The buffers in scratch memory, each with its bytes and whether each thread has its own.
    pub fn scratch(&self) -> impl Iterator<Item = (BufferId, &Expr, bool)> {
        self.declarations.buffers.iter().enumerate().filter_map(|(number, buffer)| {
            let Space::Scratch { bytes, is_private } = &buffer.space else { return None };
            Some((BufferId(number), bytes, *is_private))
        })
    }

    /// Whether the original may have to run though `guard` has held.
    pub fn may_fail_late(&self) -> bool {
        let mut may_leave = false;
        walk(&self.body, &mut |it| {
            may_leave |= matches!(it, Stmt::Speculate { .. } | Stmt::Require { .. })
        });
        self.scratch().next().is_some() || !self.late_guard.is_empty() || may_leave
    }
}
