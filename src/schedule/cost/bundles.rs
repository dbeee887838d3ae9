//! Predicts what LLVM's SLP vectorizer makes of a loop body that holds the copies of an unrolled loop.
//!
//! ```text
//! for n: { C[n][0] = A[n] * B[n][0]; … C[n][3] = A[n] * B[n][3]; }   =>   for n: C[n][0..4] = A[n] * B[n][0..4];
//! ```
//!
//! The like operations of the copies are a *bundle*. In the original, LLVM makes none if the arrays might overlap,
//! or if its loop vectorizer comes first and gathers every operand. New code has neither obstacle.

use super::model::Model;
use super::workload::MIN_GAIN_OF_BUNDLES;
use crate::heuristics::MIN_BUNDLE;
use crate::model::{ArrayId, Class, Loop, Op, Operation, Scop, Site, Spot, StatementId, spot};
use std::collections::{BTreeMap, BTreeSet};

/// The bundles of one loop body.
struct Bundles<'m, 'a> {
    model: &'m Model<'a>,
    all: BTreeSet<Vec<Site>>,
    cycles: f64,
}

fn operation(scop: &Scop, (id, at): Site) -> &Operation {
    &scop[id].operations[at]
}

impl Bundles<'_, '_> {
    /// Adds a bundle and those of its operands. Fails unless the operations are alike all the way down.
    fn add(&mut self, members: Vec<Site>) -> Option<()> {
        let (scop, tuning, lanes) = (self.model.scop, self.model.tuning(), members.len() as f64);
        if !self.all.insert(members.clone()) {
            return Some(());
        }
        let first = operation(scop, members[0]);
        let kind = |it: &Operation| match &it.op {
            Op::Compute { .. } => (it.ty, it.source.map(|it| scop.kinds[it.0]), None),
            op => (it.ty, None, op.access().map(|it| it.array)),
        };
        let is_alike = |&site: &Site| {
            let other = operation(scop, site);
            std::mem::discriminant(&other.op) == std::mem::discriminant(&first.op)
                && kind(other) == kind(first)
        };
        members.iter().all(is_alike).then_some(())?;
        let is_uniform = members.iter().all(|&it| it == members[0]);
        self.cycles += match &first.op {
            Op::Input(_) => 0.0,
            Op::Write(..) => tuning.store,
            Op::Read(_) if is_uniform => tuning.load,
            Op::Read(_) => self.loading(&members),
            // A vector of two narrow quotients also divides what happens to lie in its other lanes.
            Op::Compute { class: Class::Divide, .. } if first.ty.bytes < 8 => return None,
            Op::Compute { class, .. } if class.is_lanewise() || is_uniform => {
                let work = self.model.profile(members[0].0).works[members[0].1];
                self.model.pace(work, first.ty, if is_uniform { 1.0 } else { lanes })
            }
            _ => return None,
        };
        (0..first.op.operands().len()).try_for_each(|number| {
            let operand = |&site: &Site| (site.0, operation(scop, site).op.operands()[number]);
            self.add(members.iter().map(operand).collect())
        })
    }

    /// The cycles to get some cells into one vector.
    fn loading(&self, reads: &[Site]) -> f64 {
        let (scop, tuning) = (self.model.scop, self.model.tuning());
        let spots: Option<Vec<Spot>> = reads.iter().map(|&(id, at)| spot(scop, id, at)).collect();
        let one_by_one = reads.len() as f64 * tuning.lane_load;
        let Some(spots) = spots.filter(|all| all.iter().all(|it| it.0 == all[0].0)) else {
            return one_by_one;
        };
        let (bytes, offsets) = (operation(scop, reads[0]).ty.bytes, spots.iter().map(|it| it.1));
        let width = offsets.clone().max().zip(offsets.min()).map_or(0, |(high, low)| high - low);
        let vectors = (width / i64::from(bytes) / reads.len() as i64 + 1) as f64;
        let is_plain = |step: i64| spots.windows(2).all(|pair| pair[1].1 - pair[0].1 == step);
        match is_plain(0) || is_plain(bytes.into()) {
            true => tuning.load,
            false => one_by_one.min(vectors * tuning.lane_shift.0),
        }
    }
}

impl Model<'_> {
    /// The share of its cycles that an innermost loop keeps if its stores to neighbouring cells run as vectors,
    /// where they do not in the original and that gains enough.
    pub fn bundled_share(&self, this: &Loop) -> Option<f64> {
        let statements = this.body.statements();
        let is_open =
            |&id: &StatementId| self.profile(id).is_unbundled && !self.scop[id].branches();
        (statements.iter().all(is_open) && !this.body.has_loop()).then_some(())?;
        let mut known = self.bundles.borrow_mut();
        *known.entry(statements).or_insert_with_key(|statements| self.share_in_bundles(statements))
    }

    fn share_in_bundles(&self, statements: &[StatementId]) -> Option<f64> {
        let scop = self.scop;
        let sites = || {
            statements.iter().flat_map(|&id| (0..scop[id].operations.len()).map(move |at| (id, at)))
        };
        let mut rows: BTreeMap<(ArrayId, _), BTreeMap<i64, Site>> = BTreeMap::new();
        for site in sites().filter(|&it| scop.is_write(it)) {
            if let Some((row, offset)) = spot(scop, site.0, site.1) {
                rows.entry((scop.access(site).array, row)).or_default().insert(offset, site);
            }
        }
        let mut bundles = Bundles { model: self, all: BTreeSet::new(), cycles: 0.0 };
        for row in rows.into_values().map(Vec::from_iter) {
            let bytes = operation(scop, row[0].1).ty.bytes;
            let most = self.machine.lanes(bytes) as usize;
            for mut run in row.chunk_by(|a, b| b.0 - a.0 == i64::from(bytes)) {
                while run.len() >= MIN_BUNDLE && most > 1 {
                    let (stores, rest) = run.split_at(most.min(1 << run.len().ilog2()));
                    bundles.add(stores.iter().map(|it| it.1).collect())?;
                    run = rest;
                }
            }
        }
        let alone = |site: Site| match operation(scop, site) {
            Operation { op: Op::Read(_), .. } => self.tuning().load,
            Operation { op: Op::Write(..), .. } => self.tuning().store,
            _ => self.timing(site.0, site.1).0,
        };
        let bundled: BTreeSet<&Site> = bundles.all.iter().flatten().collect();
        let others: f64 = sites().filter(|it| !bundled.contains(it)).map(alone).sum();
        let share = (bundles.cycles + others) / sites().map(alone).sum::<f64>();
        (share * MIN_GAIN_OF_BUNDLES < 1.0).then_some(share)
    }
}
