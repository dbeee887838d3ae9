//! Finds the loops for which LLVM's test for overlap is likely to fail.
//!
//! ```text
//! for i: for j: A[i * stride + j] += c[j] * A[(i + 1) * stride + j + 1];
//! ```
//!
//! The two rows never overlap. But LLVM tests just once for all values of `i`, and so runs its scalar loop. It also makes
//! a vector loop and a test for a recurrence, if it cannot tell that `A[i * n + j - 1]` lies next to `A[i * n + j]`.

use super::{Access, LoopId, Scop, Site, StatementId, spot};
use std::collections::BTreeSet;

impl Scop {
    /// Whether an innermost loop reads a cell of memory that it has written an iteration or two before.
    pub fn has_a_recurrence(&self, inner: LoopId) -> bool {
        let own = self.ids().filter(|&id| self[id].loops.last() == Some(&inner));
        let sites = own.flat_map(|id| self[id].accesses().map(move |(at, _)| (id, at)));
        let (writes, reads): (Vec<Site>, Vec<Site>) = sites.partition(|&it| self.is_write(it));
        let follows = |write: Site, read: Site| {
            let step = self.byte_step(write, self[write.0].depth() - 1).filter(|&it| it != 0)?;
            let (written, seen) = (spot(self, write.0, write.1)?, spot(self, read.0, read.1)?);
            Some(written.0 == seen.0 && [step, 2 * step].contains(&(written.1 - seen.1)))
        };
        writes.iter().any(|&write| {
            let mut others =
                reads.iter().filter(|&&it| self.access(it).array == self.access(write).array);
            others.any(|&read| follows(write, read) == Some(true))
        })
    }

    /// The innermost loops that write a row which they also touch in another iteration of the loop around them.
    pub fn loops_over_revisited_rows(&self) -> BTreeSet<LoopId> {
        let revisits = |id: StatementId| {
            let (statement, depth) = (&self[id], self[id].depth());
            let walks = |it: &(usize, &Access)| {
                self[it.1.array].rank > 1
                    && self[it.1.array].memory().is_some()
                    && it.1.subscripts().is_some()
            };
            let meet = |write: &Access, read: &Access| {
                let pairs = write.relation.then(&read.relation.reverse()).same_prefix(depth - 2);
                !pairs.is_subset(&pairs.same_at(depth - 2))
            };
            let row = |at: usize| spot(self, id, at).map(|it| it.0);
            let is_innermost = self
                .statements
                .iter()
                .all(|it| it.common_depth(statement) < depth || it.depth() == depth);
            let mut writes =
                statement.accesses().filter(walks).filter(|it| self.is_write((id, it.0)));
            depth > 1
                && is_innermost
                && writes.any(|(at, write)| {
                    statement.accesses().filter(walks).any(|(other, it)| {
                        it.array == write.array && row(other) != row(at) && meet(write, it)
                    })
                })
        };
        self.ids()
            .filter(|&id| revisits(id))
            .filter_map(|id| self[id].loops.last().copied())
            .collect()
    }
}
