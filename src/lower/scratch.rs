//! Lays out the expanded temporaries and the packing buffers.

use super::address::Base;
use super::extent::bounds;
use super::guard::{Step, define};
use crate::ast::Expr;
use crate::heuristics::MIN_PADDED_ROW;
use crate::lir::{Buffer, BufferId, LINE, Space};
use crate::model::{ArrayId, Origin, Scop, Storage};
use std::collections::HashMap;

/// The buffers of one region.
#[derive(Default)]
pub struct Layout {
    pub buffers: Vec<Buffer>,
    /// For each array, its buffer, and the least subscript and the stride of each dimension.
    arrays: HashMap<ArrayId, (BufferId, Vec<(Expr, Expr)>)>,
    sizes: Vec<Expr>,
    definitions: Vec<Step>,
    /// The bytes of the cells of each shared temporary, and of each private one.
    temporaries: [Vec<Expr>; 2],
}

impl Layout {
    pub fn new(scop: &Scop) -> Layout {
        let mut layout = Layout::default();
        for id in scop.array_ids().filter(|&id| scop[id].rank > 0) {
            if let Some(Origin::Scratch(bytes)) = scop[id].memory().map(|memory| &memory.origin) {
                let buffer = layout.add_buffer(&scop[id].name, Expr::from(bytes).max(0), false);
                layout.arrays.insert(id, (buffer, Vec::new()));
            }
            let Storage::Temporary { private, window, .. } = &scop[id].storage else { continue };
            let Some(cells) = scop.cells(id, |_| true) else { continue };
            let cells = cells.remove_divisions().coalesce();
            let name = &scop[id].name;
            let is_touched = Expr::test(&cells.params(), &scop.facts);
            let mut stride = Expr::from(i64::from(scop[id].element.bytes));
            let (mut dimensions, mut unpadded) = (Vec::new(), stride.clone());
            for at in (0..scop[id].rank).rev() {
                let is_window = *window > 0 && dimensions.is_empty();
                let (low, high) = if is_window {
                    (0.into(), (window - 1).into())
                } else {
                    bounds(&cells, at, &scop.facts)
                };
                let low = define(&mut layout.definitions, format!("{name}.low{at}"), low);
                let count = is_touched.clone().select(high - low.clone() + 1, 0);
                let count = define(&mut layout.definitions, format!("{name}.count{at}"), count);
                unpadded = unpadded * count.clone();
                let mut bytes = count * stride.clone();
                if dimensions.is_empty() && !is_window {
                    // A long row takes an odd number of cache lines, so that rows do not compete for the
                    // same sets.
                    let padded = (bytes.clone() + (LINE - 1)).rounded_down(2 * LINE) + LINE;
                    bytes = bytes.clone().below(MIN_PADDED_ROW).select(bytes, padded);
                }
                dimensions.insert(0, (low, stride));
                stride = define(&mut layout.definitions, format!("{name}.bytes{at}"), bytes);
            }
            layout.temporaries[usize::from(*private)].push(unpadded);
            let buffer = layout.add_buffer(name, stride, *private);
            layout.arrays.insert(id, (buffer, dimensions));
        }
        layout
    }

    pub fn add_buffer(&mut self, name: &str, bytes: Expr, is_private: bool) -> BufferId {
        let bytes = (bytes + (LINE - 1)).rounded_down(LINE);
        self.sizes.push(bytes.clone());
        self.buffers
            .push(Buffer { name: name.into(), space: Space::Scratch { bytes, is_private } });
        BufferId(self.buffers.len() - 1)
    }

    /// The bytes of the shared temporaries and of one thread's own, without the padding of their rows.
    pub fn temporary_bytes(&self) -> [Expr; 2] {
        self.temporaries.clone().map(|all| all.into_iter().sum())
    }

    pub fn block_of(&self, array: ArrayId) -> Option<Base> {
        self.arrays.get(&array).map(|&(number, _)| Base::Scratch(number))
    }

    pub fn address(&self, array: ArrayId, subscripts: impl Iterator<Item = Expr>) -> (Base, Expr) {
        let (number, dimensions) = &self.arrays[&array];
        (
            Base::Scratch(*number),
            subscripts
                .zip(dimensions.clone())
                .map(|(subscript, (low, stride))| (subscript - low) * stride)
                .sum(),
        )
    }

    /// The guard's steps that size the buffers, and that keep the offsets in them from overflowing.
    pub fn steps(&mut self, pointer_bits: u32) -> Vec<Step> {
        let limit = if pointer_bits < 64 { 1 << 30 } else { 1_i64 << 40 };
        let fits = self.sizes.iter().cloned().sum::<Expr>().at_most(limit);
        std::mem::take(&mut self.definitions)
            .into_iter()
            .chain((fits != Expr::TRUE).then_some(Step::Require(fits)))
            .collect()
    }
}
