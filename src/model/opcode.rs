//! Lory's own opcodes: what a computation does, as far as any layer below `lift` needs to know.

use std::fmt;
use std::rc::Rc;

/// What a computation does. On vectors it does so in each lane.
#[derive(Clone, PartialEq)]
pub enum Opcode {
    /// Arithmetic on integers, which wraps around.
    Add,
    Sub,
    Mul,
    Div(Sign),
    Rem(Sign),
    ShiftLeft,
    ShiftRight(Sign),
    And,
    Or,
    Xor,
    Min(Order),
    Max(Order),
    /// Of an integer. A further operand is a flag.
    Absolute,
    Compare(Relation, Order),
    /// An integer, cut or sign-extended to the type of the result.
    Resize,
    /// An integer of so many bits, filled up with zeros.
    ZeroExtend(u32),
    /// The second operand if the first is true, and otherwise the third.
    Select,
    /// The operand if it has a value, and otherwise any value.
    Freeze,
    /// The first operand, a pointer, plus each of the others times its scale, plus the first number.
    Address(Rc<[i64]>),
    /// Floating-point arithmetic that fast-math flags allow to be regrouped.
    Reassociable(FloatOp),
    SquareRoot,
    /// A function of its operands of which only the name is known. Floating-point arithmetic that must
    /// keep its order is of this kind.
    Opaque(Name),
    /// A terminator that goes to its first target unless the operand equals one of these cases.
    Switch(Rc<[i64]>),

    // The others are not in the source; lowering adds them.
    /// Whether two values have different bits.
    Differs,
    IsNan,
    /// The zeros below the lowest bit that is set, of which there is one.
    TrailingZeros,
    /// An integer as a floating-point number.
    ToFloat,
    /// A floating-point number if the second operand is true, and otherwise 1 or 0. Idle lanes get
    /// their harmless operands this way.
    Mute {
        to_one: bool,
    },
    /// The operand, such that LLVM learns nothing of the one from the other.
    Hide,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Signed,
    Unsigned,
}

/// How two values are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FloatOp {
    Add,
    Sub,
    Mul,
    MulAdd,
}

/// The name of an opaque function, with a hash of it.
#[derive(Clone, PartialEq)]
pub struct Name {
    text: Rc<str>,
    pub hash: i64,
}

impl Opcode {
    pub fn opaque(name: &str) -> Opcode {
        let hash = xxhash_rust::xxh3::xxh3_64(name.as_bytes()) as i64;
        Opcode::Opaque(Name { text: name.into(), hash })
    }
}

impl Order {
    fn letter(self) -> char {
        match self {
            Order::Signed => 's',
            Order::Unsigned => 'u',
            Order::Float => 'f',
        }
    }
}

impl fmt::Display for Opcode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letter = |sign: &Sign| if *sign == Sign::Signed { 's' } else { 'u' };
        let plain = match self {
            Opcode::Div(sign) => return write!(out, "{}div", letter(sign)),
            Opcode::Rem(sign) => return write!(out, "{}rem", letter(sign)),
            Opcode::ShiftRight(sign) => return write!(out, "{}shr", letter(sign)),
            Opcode::Min(order) => return write!(out, "{}min", order.letter()),
            Opcode::Max(order) => return write!(out, "{}max", order.letter()),
            Opcode::Compare(relation, order) => {
                let name = ["eq", "ne", "lt", "le", "gt", "ge"][*relation as usize];
                return write!(out, "{}{name}", order.letter());
            }
            Opcode::Address(scales) => return write!(out, "address{scales:?}"),
            Opcode::Switch(cases) => return write!(out, "switch{cases:?}"),
            Opcode::Reassociable(op) => {
                return write!(out, "{}.fast", ["fadd", "fsub", "fmul", "fmuladd"][*op as usize]);
            }
            Opcode::Opaque(name) => &name.text,
            Opcode::Add => "add",
            Opcode::Sub => "sub",
            Opcode::Mul => "mul",
            Opcode::ShiftLeft => "shl",
            Opcode::And => "and",
            Opcode::Or => "or",
            Opcode::Xor => "xor",
            Opcode::Absolute => "abs",
            Opcode::Resize => "resize",
            Opcode::ZeroExtend(_) => "zext",
            Opcode::Select => "select",
            Opcode::Freeze => "freeze",
            Opcode::SquareRoot => "sqrt",
            Opcode::Differs => "differs",
            Opcode::IsNan => "is_nan",
            Opcode::TrailingZeros => "trailing_zeros",
            Opcode::ToFloat => "to_float",
            Opcode::Mute { to_one: false } => "zero_unless",
            Opcode::Mute { to_one: true } => "one_unless",
            Opcode::Hide => "hide",
        };
        out.write_str(plain)
    }
}
