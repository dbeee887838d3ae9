//! Addresses as expressions.

use super::scratch::Layout;
use crate::ast::Expr;
use crate::lir::BufferId;
use crate::model::{Access, InputId, Memory, Op, Origin, Scop, Site, Storage};
use std::collections::HashMap;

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
    Scratch(BufferId),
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

/// The address of each access to memory that has subscripts, and the value of each index.
pub fn offsets(scop: &Scop, layout: &Layout) -> HashMap<Site, Address> {
    let sites = scop.ids().flat_map(|id| (0..scop[id].operations.len()).map(move |at| (id, at)));
    let with_offset =
        |site: Site| Some((site, offset(scop, &scop[site.0].operations[site.1].op, layout)?));
    sites.filter_map(with_offset).collect()
}

fn offset(scop: &Scop, op: &Op, layout: &Layout) -> Option<Address> {
    if let Op::Index(index) = op {
        let value = index
            .terms
            .iter()
            .map(|(factors, function)| Expr::product(factors) * Expr::of_counters(function))
            .sum();
        return Some((index.base.map_or(Base::Zero, Base::Input), value));
    }
    let access: &Access = op.access()?;
    let subscripts = access.subscripts()?.iter().map(Expr::of_counters);
    Some(match &scop[access.array].storage {
        Storage::Memory(memory) if let Some(block) = layout.block_of(access.array) => {
            (block, cell(memory, subscripts).1)
        }
        Storage::Memory(memory) => cell(memory, subscripts),
        _ if scop[access.array].rank == 0 => return None,
        Storage::Temporary { window: window @ 1.., .. } => {
            let mut subscripts: Vec<Expr> = subscripts.collect();
            let lane = subscripts.pop().map(|lane| lane.clone() - lane.rounded_down(*window));
            layout.address(access.array, subscripts.into_iter().chain(lane))
        }
        _ => layout.address(access.array, subscripts),
    })
}
