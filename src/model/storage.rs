//! Arrays, and where their cells are.

use super::{InputId, Invariant, Type};

/// Something that statements read and write.
#[derive(Clone)]
pub struct Array {
    pub name: String,
    pub element: Type,
    pub rank: usize,
    pub storage: Storage,
}

/// Where an array's cells are.
#[derive(Clone)]
pub enum Storage {
    /// The program's own memory.
    Memory(Memory),
    /// A value or PHI operand that passes between statements, or an expansion of one. With rank 0
    /// it is a stack slot with this name; otherwise it is in scratch.
    Temporary {
        slot: String,
        /// Whether each thread has its own.
        private: bool,
        /// If not 0, the last subscript counts modulo this: the width of a block of unroll-and-jam.
        window: i64,
    },
    /// A scalar of which each lane of unroll-and-jam has its own.
    Lanes,
    /// The value with this number among those that the code after the region uses.
    Output(usize),
    /// The C library's `errno`.
    Errno,
}

/// The first subscripts pick a pointer from the origin. With the others as `s`, the cell is at byte
/// `offset + Σ strides[d] * s[d]` after it.
#[derive(Clone)]
pub struct Memory {
    pub origin: Origin,
    pub offset: Invariant,
    /// The last one is a constant.
    pub strides: Vec<Invariant>,
    /// Whether it is an object that no other such array can overlap.
    pub identified: bool,
    /// Whether nothing reads it once the region has run.
    pub is_local: bool,
    /// The size of the whole object, where that is known.
    pub object_bytes: Option<u64>,
    pub separation: Separation,
}

/// How it is known that the other arrays keep off an array's cells, where either is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Separation {
    /// The guard compares the ranges that the subscripts' bounds give.
    Ranges,
    /// Some subscript has no bounds, but the types and the objects rule an overlap out.
    Proved,
    /// Some subscript has no bounds, and [`Scop::probes`](super::Scop::probes) try each of its values.
    Probed,
}

/// The pointers that an array's cells are counted from.
#[derive(Clone, PartialEq)]
pub enum Origin {
    /// This pointer, followed through a table of pointers for each level. A level takes a subscript.
    Pointer(InputId, Vec<Level>),
    /// Buffers that take turns. One subscript says which.
    Rotation(Vec<InputId>),
    /// A block of so many bytes that the region itself allocates and frees.
    Scratch(Invariant),
}

/// A table whose entry `r` holds something at byte `stride * r + field`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    pub stride: i64,
    pub field: i64,
}

impl Origin {
    /// The number of subscripts that pick a pointer.
    pub fn rank(&self) -> usize {
        match self {
            Origin::Pointer(_, levels) => levels.len(),
            Origin::Rotation(_) => 1,
            Origin::Scratch(_) => 0,
        }
    }
}

impl Memory {
    /// The bytes between neighbours in the last dimension.
    pub fn unit(&self) -> i64 {
        self.strides[self.strides.len() - 1][0].0
    }

    /// The bytes between neighbours in the dimension before the last, if it has one.
    pub fn row_stride(&self) -> Option<&Invariant> {
        self.strides.iter().nth_back(1)
    }

    /// The field at the last of `levels`, as an array with a cell for each entry.
    pub fn of_table(root: InputId, levels: &[Level]) -> Memory {
        let (last, outer) = levels.split_last().expect("a table has a level");
        Memory {
            origin: Origin::Pointer(root, outer.to_vec()),
            offset: vec![(last.field, Vec::new())],
            strides: vec![vec![(last.stride, Vec::new())]],
            identified: false,
            is_local: false,
            object_bytes: None,
            separation: Separation::Ranges,
        }
    }
}

impl Array {
    pub fn memory(&self) -> Option<&Memory> {
        match &self.storage {
            Storage::Memory(memory) => Some(memory),
            _ => None,
        }
    }

    pub fn is_temporary(&self) -> bool {
        matches!(self.storage, Storage::Temporary { .. })
    }
}
