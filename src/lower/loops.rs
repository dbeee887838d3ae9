//! Lowers the trees of loops that isl generates, and says which run on threads and what LLVM may do to
//! the others.

use super::guard::Inspector;
use super::jam::Block;
use super::lowering::{Lowering, Range};
use super::register_tile::Kernel;
use super::vectorizer::Lanes;
use crate::ast::{self, Expr, Node};
use crate::lir::{Hint, LoopKind, Purpose, Stmt, Threads, Value};
use crate::model::{Opcode, StatementId, Stop, Wait};

/// What to do at each point of a set.
pub type Visit<'v, 'a> = &'v dyn Fn(&mut Lowering<'a>, Vec<Expr>);

/// What a tree of loops is part of, which says what its leaves stand for.
#[derive(Clone, Copy)]
pub enum Tree<'v, 'a> {
    Region,
    /// The steps of a register tile that run outside its micro-kernel.
    Remainder(&'a Kernel),
    /// With whether few of its steps here have all lanes, so that those need no code of their own.
    Jam(&'a Block, bool),
    Inspector(&'a Inspector),
    Scan(Visit<'v, 'a>),
}

/// What a node needs to know of the nodes around it.
#[derive(Clone, Copy)]
struct Around<'v, 'a> {
    tree: Tree<'v, 'a>,
    is_in_doacross: bool,
    /// Whether LLVM may vectorize the innermost loop, and so run both sides of a condition in it.
    may_be_vectorized: bool,
    /// In that case, whether the node really runs.
    runs: Option<Value>,
}

impl<'a> Lowering<'a> {
    pub fn tree(&mut self, node: &Node, tree: Tree<'_, 'a>) {
        self.node(
            node,
            Around { tree, is_in_doacross: false, may_be_vectorized: false, runs: None },
        )
    }

    fn node(&mut self, node: &Node, around: Around<'_, 'a>) {
        match node {
            Node::Block(children) => children.iter().for_each(|child| self.node(child, around)),
            Node::If(condition, then, otherwise) => {
                let is_masked = around.may_be_vectorized && self.raises(node);
                let (condition, [if_so, if_not]) = match is_masked {
                    true => self.masks_of_sides(self.resolve(condition), around),
                    false => (self.resolve(condition), [around; 2]),
                };
                let is_exposed = !is_masked && matches!(around.tree, Tree::Region);
                let side = |this: &mut Self, node: &Node, around: Around<'_, 'a>| {
                    if is_exposed && this.raises(node) && this.only_sets_scalars(node) {
                        this.code.push(Stmt::Fence);
                    }
                    this.node(node, around)
                };
                let otherwise =
                    |this: &mut Self| otherwise.iter().for_each(|it| side(this, it, if_not));
                self.either(condition, |this| side(this, then, if_so), otherwise);
            }
            Node::For(this) => self.any_loop(this, around),
            Node::Run(id, counters) => {
                let counters = self.numbers(counters);
                match around.tree {
                    Tree::Jam(block, is_on_ramp) => {
                        self.in_block(block, *id, &counters, is_on_ramp)
                    }
                    Tree::Inspector(inspector) => self.inspection(inspector, *id, counters),
                    _ => self.instance(Lanes { runs: around.runs, ..Lanes::one(*id, counters) }),
                }
            }
            Node::MicroPanel(number, values) => {
                let outer = self.bind_outer(values);
                self.micro_panel(&self.parts.kernels[*number], &outer);
            }
            Node::UnrollAndJam(number, values) => {
                self.bind_outer(values);
                let block = &self.parts.blocks[*number];
                self.tree(&block.code, Tree::Jam(block, false));
            }
            Node::Visit(point) => {
                let Tree::Scan(visit) = around.tree else { unreachable!("just a scan visits") };
                let point = self.numbers(point);
                visit(self, point);
            }
        }
    }

    fn raises(&self, node: &Node) -> bool {
        node.nodes().iter().any(|it| matches!(it, Node::Run(id, _) if self.may_raise(*id, 0)))
    }

    /// Whether LLVM could run some code in vain, and then select among its results.
    fn only_sets_scalars(&self, node: &Node) -> bool {
        let is_in_a_register = |id: StatementId| {
            let mut writes = self.scop[id].accesses().filter(|it| self.scop.is_write((id, it.0)));
            writes.all(|(_, write)| {
                self.scop[write.array].memory().is_none() && self.scop[write.array].rank == 0
            })
        };
        node.nodes().iter().all(|inner| match inner {
            Node::Run(id, _) => is_in_a_register(*id),
            _ => matches!(inner, Node::Block(_) | Node::If(..)),
        })
    }

    /// Makes up for the delayed updates, and lets the original go on from the check with these counters.
    pub fn stop(&mut self, counters: &[Expr]) {
        Stop::COUNTERS
            .into_iter()
            .zip(counters)
            .for_each(|(name, value)| self.bind(name, value.clone()));
        self.tree(self.parts.catch_up.as_ref().expect("the model may stop"), Tree::Region);
        self.code.push(Stmt::Require {
            test: Expr::FALSE,
            fit: Vec::new(),
            purpose: Purpose::Check,
        });
    }

    /// Names the values of the loops around a micro-panel or a block of lanes.
    fn bind_outer(&mut self, values: &[Expr]) -> Vec<Expr> {
        let values = self.numbers(values);
        for (depth, value) in values.iter().enumerate() {
            self.bind(&super::outer_name(depth), value.clone());
        }
        values
    }

    /// A condition in a form that LLVM cannot relate to the masks of its two sides, and those sides.
    fn masks_of_sides<'v>(
        &mut self,
        condition: Expr,
        around: Around<'v, 'a>,
    ) -> (Expr, [Around<'v, 'a>; 2]) {
        let holds = self.code.truth("", condition);
        let sides = [holds, self.code.not(holds)].map(|side| {
            let runs = around.runs.map_or(side, |outer| self.code.and_then(outer, side));
            Around { runs: Some(runs), ..around }
        });
        (self.code.apply(Opcode::Hide, &[holds]).into(), sides)
    }

    pub fn range_of(&self, this: &ast::For) -> Range {
        (self.resolve(&this.start), self.resolve(&this.last()), this.step)
    }

    fn any_loop(&mut self, this: &ast::For, around: Around<'_, 'a>) {
        match around.tree {
            Tree::Remainder(kernel) if kernel.is_column(this) => self.column(kernel, this),
            Tree::Jam(block, _)
                if let Some(edges) = block.edges(this).filter(|_| block.is_ramp(this)) =>
            {
                let (start, last, _) = self.range_of(this);
                let steps = [start, last].map(|bound| self.code.wrapping("", bound));
                let has_any = steps[0].clone().at_most(steps[1].clone());
                self.when(has_any, |it| it.lane_after_lane(block, edges, this, steps))
            }
            Tree::Jam(block, _) if block.is_ramp(this) => {
                self.plain_loop(this, Around { tree: Tree::Jam(block, true), ..around })
            }
            Tree::Jam(block, _) if let Some(runs) = block.runs(this) => {
                self.loop_in_runs(block, runs, this)
            }
            Tree::Inspector(inspector)
                if let Some(probe) = self.probe_in_lanes(inspector, this) =>
            {
                self.probe_loop(probe, this, |it| it.plain_loop(this, around))
            }
            Tree::Region if let Some(screened) = self.screened(this) => {
                self.screened_loop(&screened, |it, counter| {
                    it.bind(&this.counter, counter);
                    it.is_behind_a_screen = true;
                    it.node(&this.body, Around { may_be_vectorized: false, ..around });
                    it.is_behind_a_screen = false;
                })
            }
            Tree::Region if let Some(strips) = self.strips(this) => self.loop_in_strips(&strips),
            _ => self.plain_loop(this, around),
        }
    }

    fn plain_loop(&mut self, this: &ast::For, around: Around<'_, 'a>) {
        let (mode, is_in_jam) = (this.mode, matches!(around.tree, Tree::Jam(..)));
        let hint = match () {
            () if this.is_cold || mode.hints.has_bundles => Hint::Leave,
            () if self.rules.is_polished && mode.hints.stays_scalar => {
                Hint::Unroll(if mode.hints.is_minor { 1 } else { 4 })
            }
            () if self.rules.is_polished => Hint::Vectorize { may_unroll: !mode.hints.is_minor },
            () => Hint::None,
        };
        let is_for_llvm = matches!(hint, Hint::Vectorize { .. });
        let kind = match () {
            () if mode.is_doacross() => {
                let progress = self.parts.progress.expect("a doacross loop has its buffer");
                LoopKind::Doacross(self.threads(&this.body), progress)
            }
            () if mode.is_threaded() => LoopKind::Parallel(self.threads(&this.body)),
            () if mode.is_vector() && is_for_llvm => LoopKind::Independent,
            () => LoopKind::Serial,
        };
        let is_plain = |node: &&Node| matches!(node, Node::Block(_) | Node::If(..) | Node::Run(..));
        let inside = Around {
            is_in_doacross: around.is_in_doacross || mode.is_doacross(),
            may_be_vectorized: is_for_llvm && this.body.nodes().iter().all(is_plain),
            ..around
        };
        // A run that has misspeculated ends early, at no cost to vector loops and those in a register tile.
        let stops_early = !mode.is_vector() && (!this.is_cold || is_in_jam);
        let built =
            self.build_loop(&this.counter, self.range_of(this), stops_early, |it, counter| {
                it.bind(&this.counter, counter.clone());
                let wait = mode.wait().filter(|_| around.is_in_doacross);
                wait.iter()
                    .for_each(|&wait| it.code.push(Stmt::Wait(awaited(counter.clone(), wait))));
                it.node(&this.body, inside);
                wait.iter().for_each(|_| it.code.push(Stmt::Post(counter.clone() + 1)));
            });
        self.code.push(Stmt::For(Box::new(crate::lir::For { kind, hint, ..built })));
    }

    fn threads(&self, body: &Node) -> Threads {
        let of_node = |node: &Node| match node {
            Node::Run(id, _) => vec![*id],
            Node::UnrollAndJam(number, _) => self.parts.blocks[*number].jam.body.statements(),
            Node::MicroPanel(number, _) => self.parts.kernels[*number].tile.rest.statements(),
            _ => Vec::new(),
        };
        let statements: Vec<StatementId> = body.nodes().into_iter().flat_map(of_node).collect();
        let deepest = statements.iter().max_by_key(|&&id| self.scop[id].depth());
        let pay = deepest.and_then(|id| self.parts.enough_work.get(id));
        Threads {
            pay: pay.map_or(Expr::TRUE, |test| self.resolve(test)),
            set_errno: statements.iter().any(|&id| self.scop[id].sets_errno()),
        }
    }
}

/// What the iteration before must have posted for a stage to start. It posts the number of the stage
/// that it comes to next.
fn awaited(stage: Expr, wait: Wait) -> Expr {
    let needed = stage.clone() + (1 + i64::from(wait.distance));
    if wait.starts_freely { stage.equals_zero().select(i64::MIN, needed) } else { needed }
}
