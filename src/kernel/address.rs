//! Addresses as expressions.

use crate::ast::Expr;
use crate::model::{ArrayId, InputId, Memory, Origin};

/// What an offset is counted from.
#[derive(Clone)]
pub enum Base {
    /// Nothing: the offset is an integer value.
    Zero,
    Input(InputId),
    /// The input at the position that the expression gives.
    Choice(Vec<InputId>, Expr),
    /// The pointer that a table of rows holds at this address.
    Loaded(Box<Address>),
    /// An entry of [`super::Program::scratch`].
    Scratch(usize),
    /// The stack slot of an array of rank 0.
    Slot(ArrayId),
}

/// A base and an offset in bytes.
pub type Address = (Base, Expr);

/// The pointer that the first of `subscripts` pick. Only the layout knows that of a scratch block.
pub fn row(origin: &Origin, subscripts: &mut impl Iterator<Item = Expr>) -> Base {
    let mut next = || subscripts.next().expect("a row has its subscripts");
    match origin {
        Origin::Pointer(root, levels) => levels.iter().fold(Base::Input(*root), |table, level| {
            Base::Loaded(Box::new((table, next() * level.stride + level.field)))
        }),
        Origin::Scratch(_) => Base::Zero,
        Origin::Rotation(buffers) => Base::Choice(buffers.clone(), next()),
    }
}

pub fn cell(memory: &Memory, mut subscripts: impl Iterator<Item = Expr>) -> Address {
    let base = row(&memory.origin, &mut subscripts);
    let terms =
        subscripts.zip(&memory.strides).map(|(subscript, stride)| subscript * Expr::from(stride));
    (base, terms.fold(Expr::from(&memory.offset), |sum, term| sum + term))
}
