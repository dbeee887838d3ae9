//! Lowers a model under its final schedule and storage to the low-level IR. Knows nothing of LLVM.
//!
//! It works in two steps. First isl generates the loops and answers every question about sets, which gives
//! the [`Parts`]. Then a `Lowering` writes the code: `loops.rs` goes through the trees of loops, `guard/`,
//! `register_tile/`, `jam/` and `strips.rs` add their own, and every statement goes through `vectorizer/`.

mod address;
mod extent;
mod guard;
mod jam;
mod loops;
mod lowering;
mod magnitudes;
mod register_tile;
mod scratch;
mod screen;
mod search;
mod strips;
mod vectorizer;
mod watch;

use crate::ast::{self, Expr, Inserts, Node, Outline};
use crate::check::check_instances;
use crate::limits::{MAX_NODES, NODES_OF_A_MICRO_PANEL};
use crate::lir::{BufferId, Builder, PLACE_BYTES, Program, Shares, Space, Stmt};
use crate::model::{
    ArrayId, InputId, Narrow, Scop, Sign, Site, SourceId, Statement, StatementId, Storage, TypeKind,
};
use crate::report::GiveUp;
use crate::schedule::{Gains, Machine};
use guard::{Guard, Step};
use loops::Tree;
use lowering::Lowering;
use register_tile::Kernel;
use scratch::Layout;
use std::collections::{HashMap, HashSet};

/// The options and the facts of the target that steer lowering.
#[derive(Clone, Copy)]
pub struct Rules {
    pub ignore_aliasing: bool,
    /// Whether threads start however little work there is.
    pub always_thread: bool,
    /// Whether the program compares its results with the original's.
    pub verify: bool,
    /// Whether the guard notes the sizes that are too small.
    pub is_profiled: bool,
    /// Whether the guard never passes, so that a profile times the original.
    pub keeps_original: bool,
    /// Whether LLVM's optimizer is to go over the code. Otherwise it stays plain, as Polly's would.
    pub is_polished: bool,
    pub pointer_bits: u32,
    pub machine: Machine,
}

impl Rules {
    fn line_bytes(self) -> i64 {
        self.machine.tuning.line_bytes as i64
    }

    /// The bytes of a pointer.
    fn word(self) -> i64 {
        (self.pointer_bits / 8).into()
    }
}

/// The name that isl's expressions have for the value of the loop at this depth, around a micro-panel or
/// a block of lanes.
fn outer_name(depth: usize) -> String {
    format!("outer.{depth}")
}

/// All that isl has worked out for one region.
struct Parts {
    guard: Guard,
    needs: Vec<String>,
    layout: Layout,
    body: Node,
    /// What runs after the body unless that has misspeculated.
    commit: Option<Node>,
    /// What runs at a stop.
    catch_up: Option<Node>,
    /// By the numbers in `Node::MicroPanel` and in `Node::UnrollAndJam`.
    kernels: Vec<Kernel>,
    blocks: Vec<jam::Block>,
    offsets: HashMap<Site, address::Address>,
    /// The buffer in which the threads of a doacross loop say how far they are.
    progress: Option<BufferId>,
    /// For the statements in a parallel loop, whether one run of it has enough of them for threads.
    enough_work: HashMap<StatementId, Expr>,
    /// The integer operations of reductions, which may overflow in another order than the source's.
    regrouped: HashSet<SourceId>,
    /// For each statement that can run in 16 bits, how its operations do.
    narrowings: HashMap<StatementId, Vec<Option<Narrow>>>,
    /// The scalars that those carry, which have 16 bits too, by their names. With each, how it is extended.
    narrow_scalars: HashMap<String, Sign>,
}

/// Returns the program, and its loops in outline. `whole` is the model before its storage was fitted to
/// its schedule.
pub fn lower(
    scop: &Scop,
    whole: &Scop,
    gains: Option<&Gains>,
    rules: Rules,
) -> Result<(Program, Outline), GiveUp> {
    let parts = Parts::new(scop, whole, gains, rules)?;
    let mut program = parts.program(scop, rules)?;
    program.sizes.extend(
        gains
            .filter(|_| rules.is_profiled)
            .into_iter()
            .flat_map(|it| guard::noted_sizes(whole, it)),
    );
    let tiles =
        parts.kernels.iter().map(|it| (it.tile.height, it.tile.vectors * it.tile.lanes)).collect();
    let blocks = parts.blocks.into_iter().map(|block| block.code).collect();
    Ok((program, Outline { tests: parts.guard.tests(), body: parts.body, tiles, blocks }))
}

impl Parts {
    fn new(
        scop: &Scop,
        whole: &Scop,
        gains: Option<&Gains>,
        rules: Rules,
    ) -> Result<Parts, GiveUp> {
        let (body, Inserts { tilings, jams }) = ast::generate(scop);
        let instances = |id: StatementId| scop[id].domain.clone();
        let commit = scop
            .commit
            .as_ref()
            .map(|commit| ast::generate_part(scop, commit, &instances, &scop.facts, "c").0);
        let catch_up = scop.stop.iter().flat_map(|it| &it.catch_up).next();
        let catch_up = catch_up
            .map(|it| ast::generate_part(scop, it, &instances, &scop.facts, "stop.c").0.cold());
        let all = Node::Block(
            [body.clone()].into_iter().chain(commit.clone()).chain(catch_up.clone()).collect(),
        );
        magnitudes::check_magnitudes(scop, &all)?;
        let inserted: Vec<StatementId> =
            (tilings.iter().flat_map(|tiling| tiling.inside.rest.statements()))
                .chain(jams.iter().flat_map(|jam| jam.inside.body.statements()))
                .collect();
        let others = scop.ids().filter(|id| !inserted.contains(id));
        check_instances(&all, others.map(|id| (id, instances(id))), &scop.facts)?;

        let mut layout = Layout::new(scop);
        let kernels: Vec<Kernel> = tilings
            .iter()
            .enumerate()
            .map(|(number, it)| Kernel::new(scop, number, it, &mut layout))
            .collect();
        let blocks: Vec<jam::Block> =
            jams.iter().map(|jam| jam::block(scop, jam, &rules.machine)).collect();
        let trees = kernels.iter().map(|it| &it.remainder).chain(blocks.iter().map(|it| &it.code));
        let nodes: usize = trees.chain([&all]).map(|tree| tree.nodes().len()).sum();
        if nodes + kernels.len() * NODES_OF_A_MICRO_PANEL > MAX_NODES {
            return Err(GiveUp::Limit("the new code would have more than 1,500 parts"));
        }
        let offsets = address::offsets(scop, &layout);
        // There is a place for each thread and two more, so three for each are enough.
        let progress = (scop.schedule.loops().any(|this| this.mode.is_doacross()))
            .then(|| layout.add_buffer("progress", (3 * PLACE_BYTES).into(), true));
        let guard = Guard::new(whole, gains, &mut layout, rules)?;
        let enough_work = |id: StatementId| {
            Some((id, if rules.always_thread { Expr::TRUE } else { guard::enough_work(scop, id)? }))
        };
        let late = [
            (!layout.buffers.is_empty(), "scratch memory can be had"),
            (guard.late_steps.iter().any(Step::lists_ranges), "all rows lie apart"),
            (
                !whole.probes.is_empty(),
                "no subscript that is read from data fails a check or leads into another array",
            ),
            (catch_up.is_some(), "the data never takes a rare path"),
            (commit.is_some(), "the data never takes a rare path and no floating-point trap is on"),
        ];
        let late: Vec<&str> = late.into_iter().filter(|part| part.0).map(|part| part.1).collect();
        let mut needs = guard::needs(&guard);
        needs.extend((!late.is_empty()).then(|| late.join(", and ")));
        let (enough_work, regrouped) =
            (scop.ids().filter_map(enough_work).collect(), regrouped(scop));
        let narrowed = scop.ids().filter(|_| rules.is_polished && rules.machine.vector_bytes > 0);
        let narrowings: HashMap<_, _> =
            narrowed.filter_map(|id| Some((id, scop.narrowing(id)?))).collect();
        let is_carried = |&array: &ArrayId| {
            let mut writes = scop.sites(array).into_iter().filter(|&it| scop.is_write(it));
            scop[array].rank == 0 && writes.any(|it| narrowings.contains_key(&it.0))
        };
        let narrow_scalars = (scop.array_ids().filter(is_carried))
            .filter_map(|array| Some((scop[array].name.clone(), scop.narrow_sign(array)?)))
            .collect();
        Ok(Parts {
            guard,
            needs,
            layout,
            body,
            commit,
            catch_up,
            kernels,
            blocks,
            offsets,
            progress,
            enough_work,
            regrouped,
            narrowings,
            narrow_scalars,
        })
    }

    fn program(&self, scop: &Scop, rules: Rules) -> Result<Program, GiveUp> {
        let code = Builder::new(self.layout.buffers.clone(), rules.word() as u32);
        let mut lowering = Lowering::new(scop, self, rules, code);
        for array in
            scop.array_ids().filter(|&array| matches!(scop[array].storage, Storage::Output(_)))
        {
            lowering.scalar(array);
        }
        let (guard, ()) = lowering.nested(|this| this.steps(&self.guard.steps));
        let (late_guard, ()) = lowering.nested(|this| this.steps(&self.guard.late_steps));
        let (body, ()) = lowering.nested(|this| match &self.commit {
            None => this.tree(&self.body, Tree::Region),
            Some(commit) => {
                this.is_speculating = true;
                let (body, ()) = this.nested(|this| this.tree(&self.body, Tree::Region));
                this.is_speculating = false;
                let undoes_errno = scop.statements.iter().any(Statement::sets_errno);
                this.code.push(Stmt::Speculate { body, undoes_flags: true, undoes_errno });
                this.tree(commit, Tree::Region);
            }
        });
        let watches = rules.verify.then(|| lowering.nested(Lowering::watches));
        let watches = watches.map(|(code, outcome)| outcome.map(|()| code)).transpose()?;
        let shares = (self.guard.shares.as_ref())
            .map(|it| Shares { all: lowering.resolve(&it.all), each: lowering.resolve(&it.each) });
        let mut declarations = std::mem::take(&mut lowering.code.declarations);
        for buffer in &mut declarations.buffers {
            if let Space::Scratch { bytes, .. } = &mut buffer.space {
                *bytes = lowering.resolve(bytes);
            }
        }
        let (needs, steering) = (self.needs.clone(), self.steering(scop));
        let sizes = Vec::new();
        Ok(Program {
            declarations,
            steering,
            guard,
            late_guard,
            body,
            needs,
            sizes,
            shares,
            watches,
        })
    }

    fn steering(&self, scop: &Scop) -> Vec<InputId> {
        let tested = self.guard.steps.iter().chain(&self.guard.late_steps).flat_map(Step::inputs);
        scop.parameters
            .iter()
            .flat_map(|parameter| parameter.factors.clone())
            .chain(tested)
            .collect()
    }
}

fn regrouped(scop: &Scop) -> HashSet<SourceId> {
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
