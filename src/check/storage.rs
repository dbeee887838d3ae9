//! Checks a change of storage: every read sees the value that the same instance of the same
//! operation made, and every cell of the program's memory ends with the same one.

use crate::dependence::{Sources, cut, last_writers, needed_depth, sources_of_reads};
use crate::isl::Map;
use crate::model::{ArrayId, Op, Scop, Site, StatementId};
use std::collections::BTreeMap;

/// How many copies in a row are followed to the value's maker.
const MAX_COPIES: usize = 4;

/// An operation by its statement's name and its position, or an array's contents before the region.
type Maker = (String, Option<usize>);

/// For each maker, the relation from its instances to those of a reader.
type Origins = BTreeMap<Maker, Map>;

struct Flows<'a> {
    scop: &'a Scop,
    reads: BTreeMap<Site, Sources>,
}

impl Flows<'_> {
    fn new<'a>(scop: &'a Scop, arrays: &[ArrayId]) -> Flows<'a> {
        let present = arrays.iter().filter(|array| array.0 < scop.arrays.len());
        Flows { scop, reads: present.flat_map(|&array| sources_of_reads(scop, array)).collect() }
    }

    /// Adds the makers of what `sources` give, with `onward` leading from their reader to ours.
    fn trace(
        &self,
        array: ArrayId,
        sources: &Sources,
        onward: &Map,
        copies: usize,
        origins: &mut Origins,
    ) -> Option<()> {
        fn add(origins: &mut Origins, maker: Maker, pairs: Map) {
            let all = origins.remove(&maker).map_or(pairs.clone(), |known| known.union(&pairs));
            origins.insert(maker, all);
        }
        if let Some(cells) = &sources.initial {
            add(origins, (self.scop[array].name.clone(), None), cells.reverse().then(onward));
        }
        for &((id, at), ref pairs) in &sources.writes {
            let pairs = pairs.then(onward);
            let Op::Write(write, value) = &self.scop[id].operations[at].op else { return None };
            match self
                .reads
                .get(&(id, *value))
                .filter(|_| write.certain && !self.scop[id].branches())
            {
                _ if pairs.is_empty() => {}
                Some(copied) => self.trace(
                    self.scop.access((id, *value)).array,
                    copied,
                    &pairs,
                    copies.checked_sub(1)?,
                    origins,
                )?,
                None => add(origins, (self.scop[id].name.clone(), Some(*value)), pairs),
            }
        }
        Some(())
    }

    fn origins(&self, array: ArrayId, sources: &Sources, readers: &Map) -> Option<Origins> {
        let mut origins = Origins::new();
        self.trace(array, sources, readers, MAX_COPIES, &mut origins)?;
        origins.retain(|_, pairs| !pairs.is_empty());
        Some(origins)
    }
}

fn agree(old: Option<Origins>, new: Option<Origins>) -> bool {
    old.zip(new).is_some_and(|(old, new)| {
        old.keys().eq(new.keys())
            && old.values().zip(new.values()).all(|(a, b)| a.is_subset(b) && b.is_subset(a))
    })
}

/// A model without the loops that only update one cell, both in it and in its `twin`.
fn condensed(scop: &Scop, twin: &Scop, arrays: &[ArrayId]) -> Scop {
    let depth = |id: StatementId| {
        let same = twin.ids().find(|&other| twin[other].name == scop[id].name);
        same.map_or(scop[id].depth(), |same| {
            needed_depth(scop, arrays, id).max(needed_depth(twin, arrays, same))
        })
    };
    cut(scop, arrays, &scop.ids().map(depth).collect::<Vec<_>>())
}

/// Whether `after` computes what `before` does. They may differ in which of `arrays` an access
/// goes to, and `after` may have further statements that copy between these.
pub fn keeps_values(before: &Scop, after: &Scop, arrays: &[ArrayId]) -> bool {
    let (before, after) = (&condensed(before, after, arrays), &condensed(after, before, arrays));
    let (old, new) = (Flows::new(before, arrays), Flows::new(after, arrays));
    let reads_agree = old.reads.iter().all(|(&site, sources)| {
        let twin = (after.named(&before[site.0].name), site.1);
        let readers = before[site.0].domain.identity();
        let seen = new
            .reads
            .get(&twin)
            .and_then(|sources| new.origins(after.access(twin).array, sources, &readers));
        agree(old.origins(before.access(site).array, sources, &readers), seen)
    });
    let ends_agree = |&array: &ArrayId| {
        let written = |scop: &Scop| scop.cells(array, |site| scop.is_write(site));
        written(before).zip(written(after)).is_some_and(|(cells, now)| {
            let end = |flows: &Flows| {
                flows.origins(array, &last_writers(flows.scop, array, &cells), &cells.identity())
            };
            now.is_subset(&cells) && agree(end(&old), end(&new))
        })
    };
    reads_agree && arrays.iter().filter(|&&array| !after[array].is_temporary()).all(ends_agree)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::model;

    fn through(cell: &'static str) -> Scop {
        let domains = ["[n] -> { S[i] : 0 <= i < n }", "[n] -> { T[i] : 0 <= i < n }"];
        let mut scop =
            model(&[(domains[0], &[0], &["A[i]"], cell), (domains[1], &[1], &[cell], "B[i]")]);
        scop.arrays[1].storage =
            crate::model::Storage::Temporary { slot: String::new(), private: false, window: 0 };
        scop
    }

    #[test]
    fn another_layout_keeps_the_values() {
        assert!(keeps_values(&through("X[i]"), &through("X[n - i]"), &[ArrayId(1)]));
    }

    #[test]
    fn folding_live_cells_together_does_not() {
        assert!(!keeps_values(&through("X[i]"), &through("X[0]"), &[ArrayId(1)]));
    }
}
