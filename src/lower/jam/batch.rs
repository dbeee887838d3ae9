//! In-register transposition and predictive commoning. A *batch* is a few steps of a block's innermost
//! loop, which run together where all lanes are in use.
//!
//! ```text
//! lane 0:  a0 a1        one load for each lane          step 0:  a0 b0 c0 d0
//! lane 1:  b0 b1        and a transposition             step 1:  a1 b1 c1 d1
//! ...                           =>
//! ```
//!
//! A read takes a cell from a register if a lane has touched it in this batch or shortly before, and
//! stores wait for the batch's end. That is legal for an array all of whose accesses lie a constant
//! distance apart: it is then known which of them meet.

use super::Distribution;
use crate::ast::{For, Node};
use crate::heuristics::{MAX_BATCH_STEPS, MAX_COMMONED_STEPS, MAX_OPERATIONS_OF_A_LONG_BATCH};
use crate::isl::{Coefficients, PwAff};
use crate::model::{
    ArrayId, Direction, Origin, Pattern, Place, Scop, Site, StatementId, Storage, TypeKind,
    UnrollAndJam,
};
use crate::schedule::Machine;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// What an access reads or writes in one vector of a block. A step below 0 is an earlier batch's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Touch {
    pub step: i64,
    pub site: Site,
    pub row: i64,
    pub number: i64,
}

/// For each lane of a vector, the lane that has its value; with `None`, memory has it. In the
/// batch's own steps, a read stands for what memory held when the batch began.
pub type Sources = Vec<Option<(Touch, u32)>>;

/// The plan for one loop.
#[derive(Default)]
pub struct Batch {
    pub steps: i64,
    /// The accesses that it handles, each with its direction if its steps are neighbours in memory.
    pub sites: BTreeMap<Site, Option<bool>>,
    /// The reads along rows that data picks, each with whether it goes down.
    pub rows: BTreeMap<Site, bool>,
    /// What each read sees, and what the cells of each write hold in the end.
    pub sources: HashMap<Touch, Sources>,
    /// The vectors that stay in registers from earlier batches.
    pub carried: BTreeSet<Touch>,
}

/// The statements of a loop that only runs those, and the counter of theirs that it is.
pub fn plain_body(this: &For) -> Option<(Vec<StatementId>, usize)> {
    let nodes = this.body.nodes().into_iter().filter(|node| !matches!(node, Node::Block(_)));
    let run =
        |node: &'_ Node| if let Node::Run(id, at) = node { Some((*id, at.clone())) } else { None };
    let runs: Vec<_> = nodes.map(run).collect::<Option<_>>()?;
    let (_, counters) = runs.first().filter(|_| this.step == 1)?;
    let slopes: Vec<i64> =
        counters.iter().map(|value| value.slope(&this.counter)).collect::<Option<_>>()?;
    let inner = slopes.iter().position(|&slope| slope == 1)?;
    let is_plain = slopes == Coefficients::unit(slopes.len(), inner).counters
        && runs.iter().all(|(_, others)| others == counters);
    is_plain.then(|| (runs.iter().map(|&(id, _)| id).collect(), inner))
}

/// The subscripts of an access. One that picks a buffer counts modulo their number.
fn subscripts(scop: &Scop, site: Site) -> Option<Vec<(Coefficients, i64)>> {
    let (access, domain) = (scop.access(site), &scop[site.0].domain);
    let turn = |subscript: &PwAff| {
        let Origin::Rotation(buffers) = &scop[access.array].memory()?.origin else { return None };
        let (count, depth) = (buffers.len() as i64, scop[site.0].depth());
        let mut guesses = (0..depth).flat_map(|at| {
            (0..count)
                .map(move |constant| Coefficients { constant, ..Coefficients::unit(depth, at) })
        });
        let is_right = |guess: &Coefficients| {
            domain.is_subset(&guess.on(domain).remainder(count.into()).eq_set(subscript))
        };
        Some((guesses.find(is_right)?, count))
    };
    let all = access.subscripts()?.iter();
    all.map(|subscript| {
        subscript.coefficients().map(|plain| (plain, 0)).or_else(|| turn(subscript))
    })
    .collect()
}

/// The accesses of a loop to one array that lie a constant distance apart, in their order.
struct Group<'a> {
    scop: &'a Scop,
    jam: &'a UnrollAndJam,
    distribution: Distribution,
    inner: usize,
    members: Vec<(Site, Vec<(Coefficients, i64)>)>,
}

/// A cell, as seen from a batch's first instance.
type Cell = Vec<i64>;

impl Group<'_> {
    fn cells(&self, touch: Touch) -> Vec<Cell> {
        let (jam, id) = (self.jam, touch.site.0);
        let (_, subscripts) =
            self.members.iter().find(|(site, _)| *site == touch.site).expect("it is a member");
        let of_lane = |lane: u32| {
            let (first, distance) = self.distribution.columns(touch.number);
            let across = first + distance * i64::from(lane);
            let counter = |at: usize| {
                let down = jam.rows.as_ref().map_or(0, |rows| rows[&id].counters[at] * touch.row);
                down + jam.shifts()[&id].counters[at] * across
                    + if at == self.inner { touch.step } else { 0 }
            };
            let value = |(function, modulus): &(Coefficients, i64)| {
                let terms =
                    function.counters.iter().enumerate().map(|(at, factor)| factor * counter(at));
                let value = function.constant + terms.sum::<i64>();
                value.checked_rem_euclid(*modulus).unwrap_or(value)
            };
            subscripts.iter().map(value).collect()
        };
        (0..jam.lanes).map(of_lane).collect()
    }

    /// Its vectors in some steps. Those of one access and step are independent.
    fn touches(&self, steps: std::ops::Range<i64>) -> Vec<(Touch, Vec<Cell>)> {
        let mut all = Vec::new();
        for (step, (site, _)) in
            steps.flat_map(|step| self.members.iter().map(move |member| (step, member)))
        {
            for row in 0..i64::from(self.jam.height) {
                let touch = |number| Touch { step, site: *site, row, number };
                all.extend(
                    (0..i64::from(self.jam.vectors))
                        .map(touch)
                        .map(|touch| (touch, self.cells(touch))),
                );
            }
        }
        all
    }

    /// The sources of a batch's vectors, if just the reads at `loaded` go to memory as a whole.
    fn sources(&self, touches: &[(Touch, Vec<Cell>)], loaded: &[Site]) -> HashMap<Touch, Sources> {
        let lanes = |touch: Touch, cells: &[Cell]| {
            (0..)
                .zip(cells.to_vec())
                .map(move |(lane, cell)| (cell, (touch, lane)))
                .collect::<Vec<_>>()
        };
        let is_loaded = |touch: &Touch| loaded.contains(&touch.site);
        let read: HashMap<Cell, (Touch, u32)> =
            (touches.iter().filter(|(touch, _)| is_loaded(touch)))
                .flat_map(|(touch, cells)| lanes(*touch, cells))
                .collect();
        let (mut written, mut sources) = (HashMap::new(), HashMap::new());
        for (touch, cells) in touches {
            if self.scop.is_write(touch.site) {
                written.extend(lanes(*touch, cells));
            } else if touch.step >= 0 {
                let unchanged = |lane: u32, cell: &Cell| {
                    if is_loaded(touch) { Some((*touch, lane)) } else { read.get(cell).copied() }
                };
                let source = |(lane, cell): (u32, &Cell)| {
                    written.get(cell).copied().or_else(|| unchanged(lane, cell))
                };
                sources.insert(*touch, (0..).zip(cells).map(source).collect());
            }
        }
        for (touch, cells) in
            touches.iter().filter(|(touch, _)| touch.step >= 0 && self.scop.is_write(touch.site))
        {
            sources.insert(*touch, cells.iter().map(|cell| written.get(cell).copied()).collect());
        }
        sources
    }

    /// Loads one read after another as a whole, until few lanes are left to load on their own.
    fn plan(&self, steps: i64) -> HashMap<Touch, Sources> {
        let touches = self.touches(-MAX_COMMONED_STEPS..steps);
        let missing = |sources: &HashMap<Touch, Sources>, site: Option<Site>| {
            let own =
                sources.iter().filter(|(touch, _)| site.is_none_or(|site| site == touch.site));
            own.flat_map(|(_, lanes)| lanes).filter(|source| source.is_none()).count() as i64
        };
        let all_lanes = steps * i64::from(self.jam.height * self.jam.vectors * self.jam.lanes);
        let mut loaded = Vec::new();
        loop {
            let sources = self.sources(&touches, &loaded);
            let wanting = self
                .members
                .iter()
                .map(|&(site, _)| site)
                .filter(|&site| 4 * missing(&sources, Some(site)) > all_lanes);
            let with = |site: Site| self.sources(&touches, &[&loaded[..], &[site]].concat());
            match wanting.min_by_key(|&site| missing(&with(site), None)) {
                Some(site) => loaded.push(site),
                None => return sources,
            }
        }
    }
}

impl Batch {
    /// The plan for a loop over the counter `inner`, if it gains anything.
    pub fn new(
        scop: &Scop,
        jam: &UnrollAndJam,
        statements: &[StatementId],
        inner: usize,
        directions: &HashMap<StatementId, Direction>,
        distribution: Distribution,
        machine: &Machine,
    ) -> Option<Batch> {
        let sites: Vec<Site> = statements
            .iter()
            .flat_map(|&id| scop[id].accesses().map(move |(at, _)| (id, at)))
            .collect();
        let ty = |site: Site| scop[site.0].operations[site.1].ty;
        let mut groups: BTreeMap<(ArrayId, usize, Vec<_>), Vec<_>> = BTreeMap::new();
        for &site in &sites {
            let (access, array) = (scop.access(site), &scop[scop.access(site).array]);
            let is_plain = !access.only_if_changed
                && !matches!(array.storage, Storage::Lanes)
                && ty(site) == array.element
                && array.memory().is_none_or(|memory| memory.unit() >= ty(site).bytes.into())
                && matches!(ty(site).kind, TypeKind::Integer | TypeKind::Float);
            if let Some(all) = subscripts(scop, site).filter(|_| is_plain) {
                let slope = |(function, modulus): &(Coefficients, i64)| {
                    (Coefficients { constant: 0, ..function.clone() }, *modulus)
                };
                groups
                    .entry((access.array, ty(site).id, all.iter().map(slope).collect()))
                    .or_default()
                    .push((site, all));
            }
        }
        let mut batch = Batch { steps: 1, ..Batch::default() };
        let size: usize = statements.iter().map(|&id| scop[id].operations.len()).sum();
        let is_small = size as u32 * jam.height * jam.vectors <= MAX_OPERATIONS_OF_A_LONG_BATCH;
        let steps_for = |site: Site, is_written: bool| -> i64 {
            let steps = (machine.tuning.shuffle_bytes / ty(site).bytes).max(jam.lanes / 2);
            let is_long = is_written && is_small && ty(site).bytes == 4;
            1 << steps.clamp(1, MAX_BATCH_STEPS[usize::from(is_long)].min(jam.lanes)).ilog2()
        };
        for &site in &sites {
            let divergence = directions[&site.0].divergence();
            let is_scattered = matches!(scop.access(site).place, Place::Computed(at) if divergence.is_varying[at] && divergence.steps[at].is_none());
            if let Some(is_reversed) =
                is_scattered.then(|| scop.walks_a_row(site, inner, statements)).flatten()
            {
                batch.rows.insert(site, is_reversed);
                batch.steps = batch.steps.max(steps_for(site, false));
            }
        }
        groups.retain(|&(array, ..), members| {
            let all = || sites.iter().filter(|&&site| scop.access(site).array == array);
            let (first, is_written) = (members[0].0, all().any(|&site| scop.is_write(site)));
            let is_whole = !is_written || all().count() == members.len();
            let step = scop
                .byte_step(first, inner)
                .filter(|step| step.abs() == i64::from(ty(first).bytes));
            let is_reversed = match (directions[&first.0].pattern(first.1), step) {
                (Pattern::Strided(_) | Pattern::Affine | Pattern::Varying, Some(step))
                    if is_whole && scop[array].memory().is_some() =>
                {
                    Some(step < 0)
                }
                (Pattern::Consecutive { .. }, _) if is_whole && is_written => None,
                _ => return false,
            };
            if is_reversed.is_some() {
                batch.steps = batch.steps.max(steps_for(first, is_written));
            }
            batch.sites.extend(members.iter().map(|&(site, _)| (site, is_reversed)));
            true
        });
        for members in groups.into_values() {
            batch
                .sources
                .extend(Group { scop, jam, distribution, inner, members }.plan(batch.steps));
        }
        for (touch, _) in batch.sources.values().flatten().flatten() {
            let later = (touch.step..0).step_by(batch.steps as usize);
            batch.carried.extend(later.map(|step| Touch { step, ..*touch }));
        }
        (batch.steps > 1 || !batch.carried.is_empty()).then_some(batch)
    }

    /// Whether it transposes, and no lane takes a value from another. It can then run with some lanes idle.
    pub fn keeps_to_lanes(&self) -> bool {
        let is_own = |(touch, sources): (&Touch, &Sources)| {
            (0..).zip(sources).all(|(lane, source)| {
                source.is_none_or(|(from, its)| {
                    (from.row, from.number, its) == (touch.row, touch.number, lane)
                })
            })
        };
        self.steps > 1 && self.rows.is_empty() && self.sources.iter().all(is_own)
    }

    /// How many steps before its first must have run in all lanes.
    pub fn history(&self) -> i64 {
        self.carried.first().map_or(0, |earliest| -earliest.step)
    }
}
