//! Lowers a scheduled model to a program in which everything is explicit: the guard, the scratch,
//! each address, and the register tiles with their packing. Knows nothing of LLVM, and leaves
//! nothing for isl to do.

mod address;
mod batch;
mod block;
mod column;
mod extent;
mod footprint;
mod guard;
mod overlap;
mod profile;
mod readable;
mod scratch;
mod sizes;
mod strip;
mod tile_sets;
mod watch;

pub use address::{Address, Base};
pub use batch::{Batch, Touch};
pub use block::{Batched, Block, Spread};
pub use footprint::Range;
pub use guard::Step;
pub use overlap::ENTRY_BYTES;
pub use profile::{Count, Printout, Profile};
pub use readable::Inspector;
pub use scratch::Scratch;
pub use strip::{Kernel, Packed, names};
pub use watch::Watch;

use crate::ast::{self, Expr, Inserts, Node};
use crate::check::check_instances;
use crate::isl::{PwAff, Set};
use crate::model::{Access, MAX_OFFSET, Op, Scop, Site, SourceId, StatementId, Storage, TypeKind};
use crate::report::GiveUp;
use crate::schedule::Threshold;
use std::collections::{HashMap, HashSet};

/// The most statement copies, loops and branches that one region may emit.
const MAX_NODES: usize = 1500;
/// The bytes of one place in a pipeline's ring.
pub const PLACE_BYTES: i64 = 256;
/// Each thread's share of the ring, which has a place for each thread and two more.
const RING_BYTES: i64 = 3 * PLACE_BYTES;

/// The options that steer lowering.
#[derive(Clone, Copy)]
pub struct Rules {
    pub ignore_aliasing: bool,
    /// Whether threads start however little work there is.
    pub always_thread: bool,
    pub pointer_bits: u32,
    /// Whether the program compares its results with the original's.
    pub verify: bool,
}

impl Rules {
    /// The bytes of a pointer.
    fn word(self) -> i64 {
        (self.pointer_bits / 8).into()
    }
}

/// The code that replaces a region.
pub struct Program {
    pub guard: Vec<Step>,
    pub scratch: Vec<Scratch>,
    pub shares: Option<sizes::Shares>,
    /// The buffer in which the threads of a pipeline say how far they are.
    pub ring: Option<usize>,
    /// The rest of the guard, which takes longer and may use the scratch.
    pub survey: Vec<Step>,
    pub body: Node,
    /// What runs after the body if every check in it has held.
    pub commit: Option<Node>,
    /// For each register tiling, the code of one strip and its kernel.
    pub strips: Vec<Node>,
    pub kernels: Vec<Kernel>,
    /// For each jam, the code of one block.
    pub blocks: Vec<Block>,
    /// The address of each access that has subscripts, and the value of each index.
    pub offsets: HashMap<Site, Address>,
    /// For the statements in a parallel loop, whether one run of it has enough of them for threads.
    pub enough_work: HashMap<StatementId, Expr>,
    /// The integer operations of reductions, which may overflow in another order than the source's.
    pub may_wrap: HashSet<SourceId>,
    /// If the program verifies itself, what it compares.
    pub watches: Option<Vec<Watch>>,
}

impl Program {
    pub fn has_threads(&self) -> bool {
        self.body
            .nodes()
            .iter()
            .any(|node| matches!(node, Node::For(this) if this.mode.is_threaded()))
    }
}

/// Lowers a model under its final schedule. `whole` is the same before its storage was fitted to
/// that, since the guard must test what the source does.
pub fn lower(
    scop: &Scop,
    whole: &Scop,
    threshold: Option<&Threshold>,
    rules: Rules,
) -> Result<Program, GiveUp> {
    let (body, Inserts { tilings, jams }) = ast::generate(scop);
    let instances = |id: StatementId| scop[id].domain.clone();
    let commit = scop
        .commit
        .as_ref()
        .map(|commit| ast::generate_part(scop, commit, &instances, &scop.facts, "c").0);
    let all = Node::Block([body.clone()].into_iter().chain(commit.clone()).collect());
    check_magnitudes(scop, &all)?;
    let in_strips: Vec<StatementId> = tilings
        .iter()
        .flat_map(|tiling| tiling.inside.rest.statements())
        .chain(jams.iter().flat_map(|jam| jam.inside.body.statements()))
        .collect();
    check_instances(
        &all,
        scop.ids().filter(|id| !in_strips.contains(id)).map(|id| (id, scop[id].domain.clone())),
        &scop.facts,
    )?;
    let mut layout = scratch::Layout::new(scop);
    let (strips, kernels): (Vec<Node>, Vec<Kernel>) = tilings
        .iter()
        .enumerate()
        .map(|(number, tiling)| strip::lower(scop, number, tiling, &mut layout))
        .unzip();
    let blocks: Vec<Block> = jams.iter().map(|jam| block::lower(scop, jam)).collect();
    if strips
        .iter()
        .chain(blocks.iter().map(|block| &block.code))
        .chain([&all])
        .map(|node| node.nodes().len())
        .sum::<usize>()
        > MAX_NODES
    {
        return Err(GiveUp::Limit("the new code would have more than 1,500 parts"));
    }
    let offsets = offsets(scop, &layout);
    let ring = scop
        .schedule
        .loops()
        .any(|this| this.mode.is_doacross())
        .then(|| layout.add_buffer(RING_BYTES.into(), true));
    let mut overlap = overlap::tests(whole, rules, &mut layout)?;
    let mut guard = guard::build(whole, threshold, &mut overlap, rules)?;
    guard.push(Step::need("the offsets that it adds to bytes are small"));
    let offsets_of_pairs = tilings.iter().flat_map(|tiling| tiling.inside.pairs.iter().flatten());
    guard.extend(
        offsets_of_pairs
            .map(|&offset| Step::Require(Expr::Input(offset).absolute().at_most(MAX_OFFSET))),
    );
    guard.push(Step::need("its scratch memory is not huge"));
    guard.extend(layout.steps(rules.pointer_bits));
    let bytes: Expr = layout.temporary_bytes().into_iter().sum();
    let allowance = sizes::allowance(whole, &bytes);
    let fits = allowance.clone().map(|allowance| bytes.at_most(allowance));
    guard.extend(fits.filter(|test| *test != Expr::TRUE).map(Step::Require));
    let shares = allowance.and_then(|all| sizes::shares(all, layout.temporary_bytes()));
    let enough_work = scop
        .ids()
        .filter_map(|id| {
            Some((id, if rules.always_thread { Expr::TRUE } else { sizes::enough_work(scop, id)? }))
        })
        .collect();
    Ok(Program {
        guard,
        scratch: layout.scratch,
        shares,
        ring,
        survey: overlap.survey,
        commit,
        body,
        strips,
        kernels,
        blocks,
        offsets,
        enough_work,
        may_wrap: may_wrap(scop),
        watches: rules.verify.then(|| watch::watches(scop)).transpose()?,
    })
}

fn may_wrap(scop: &Scop) -> HashSet<SourceId> {
    let in_statement = |id: StatementId| {
        scop[id]
            .accesses()
            .filter_map(move |(at, _)| scop.reduction(id, at))
            .flat_map(|reduction| reduction.chain)
            .map(move |at| &scop[id].operations[at])
    };
    scop.ids()
        .flat_map(in_statement)
        .filter(|operation| operation.ty.kind != TypeKind::Float)
        .filter_map(|operation| operation.source)
        .collect()
}

fn offsets(scop: &Scop, layout: &scratch::Layout) -> HashMap<Site, Address> {
    let sites = scop.ids().flat_map(|id| (0..scop[id].operations.len()).map(move |at| (id, at)));
    let with_offset =
        |site: Site| Some((site, offset(scop, &scop[site.0].operations[site.1].op, layout)?));
    sites.filter_map(with_offset).collect()
}

fn offset(scop: &Scop, op: &Op, layout: &scratch::Layout) -> Option<Address> {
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
            (block, address::cell(memory, subscripts).1)
        }
        Storage::Memory(memory) => address::cell(memory, subscripts),
        _ if scop[access.array].rank == 0 => (Base::Slot(access.array), 0.into()),
        Storage::Temporary { window: window @ 1.., .. } => {
            let mut subscripts: Vec<Expr> = subscripts.collect();
            let lane = subscripts.pop().map(|lane| lane.clone() - lane.rounded_down(*window));
            layout.address(access.array, subscripts.into_iter().chain(lane))
        }
        _ => layout.address(access.array, subscripts),
    })
}

/// Makes sure that no loop bound, condition or counter can overflow 64 bits.
fn check_magnitudes(scop: &Scop, body: &Node) -> Result<(), GiveUp> {
    fn largest(node: &Node, known: &mut HashMap<String, f64>) -> f64 {
        let of = |expr: &Expr, known: &HashMap<String, f64>| {
            expr.magnitude(&|name| known.get(name).copied().unwrap_or(f64::INFINITY))
        };
        let own = match node {
            Node::For(this) => {
                let counter = of(&this.start, known).max(of(&this.bound, known)) + this.step as f64;
                known.insert(this.counter.clone(), counter);
                counter
            }
            Node::If(condition, ..) => of(condition, known),
            Node::Run(_, values) | Node::Strip(_, values) | Node::UnrollAndJam(_, values) => {
                values.iter().map(|value| of(value, known)).fold(0.0, f64::max)
            }
            _ => 0.0,
        };
        node.children().into_iter().map(|child| largest(child, known)).fold(own, f64::max)
    }
    let line = Set::universe(1);
    let limit = |name: &String| {
        let values = PwAff::dimension(&line, 0)
            .eq_set(&PwAff::parameter(&line, name))
            .intersect_params(&scop.ranges);
        (name.clone(), values.constant_maximum(0).map_or(f64::INFINITY, |most| most as f64 + 1.0))
    };
    let mut known = scop.parameters.iter().map(|parameter| limit(&parameter.name)).collect();
    if largest(body, &mut known) < 2_f64.powi(62) {
        Ok(())
    } else {
        Err(GiveUp::Limit("a new loop bound could overflow"))
    }
}
