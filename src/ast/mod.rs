//! Turns a schedule into a tree of loops. Knows nothing of LLVM.

mod expr;
mod text;

pub use expr::{Expr, counter_name};
pub use text::text;

use crate::isl::{
    AstBuild, AstExpr, AstNode, AstOp, Dim, Map, PwAff, ScheduleTree, Set, Splitting,
};
use crate::model::{
    Axis, Jam, Loop, Mode, RegisterTile, Schedule, Scop, StatementId, Storage, Tick,
};

/// Structured code.
#[derive(Clone)]
pub enum Node {
    Block(Vec<Node>),
    For(Box<For>),
    If(Expr, Box<Node>, Option<Box<Node>>),
    /// One instance of a statement, by its counters.
    Run(StatementId, Vec<Expr>),
    /// A strip of the register tiling with this number, by the values of the loops around it.
    Strip(usize, Vec<Expr>),
    /// A block of the jam with this number, likewise.
    Jam(usize, Vec<Expr>),
    /// One point of a set that is being scanned.
    Visit(Vec<Expr>),
    /// Gives a variable a value.
    Assign(String, Expr),
    /// Makes a variable that starts as `i64::MIN` and keeps its value while its thread runs.
    Declare(String),
    /// Sets the entry of the table in a buffer at a position to a value.
    Remember(usize, Expr, Expr),
    /// Gives a variable the value of such an entry.
    Recall(String, usize, Expr),
    /// Packs a range of steps of one tile of the register tiling with this number.
    Pack(usize, Axis),
    /// Runs a range of steps of one tile of that tiling, in registers.
    Accumulate(usize),
}

/// `for (counter = start; counter <= bound; counter += step)`, or `<` if the bound is excluded.
#[derive(Clone)]
pub struct For {
    pub counter: String,
    pub start: Expr,
    pub bound: Expr,
    pub excludes_bound: bool,
    pub step: i64,
    pub mode: Mode,
    /// Whether it takes too little of the time to be worth unrolling or vectorizing.
    pub is_cold: bool,
    pub body: Node,
}

impl For {
    /// The largest value that the counter may take.
    pub fn last(&self) -> Expr {
        self.bound.clone() - i64::from(self.excludes_bound)
    }
}

impl Node {
    pub fn when(condition: Expr, body: Vec<Node>) -> Node {
        Node::If(condition, Box::new(Node::Block(body)), None)
    }

    /// A cold loop from `start` to `last`.
    pub fn repeat(counter: &str, start: Expr, last: Expr, step: i64, body: Vec<Node>) -> Node {
        let (counter, mode, body) = (counter.into(), Mode::default(), Node::Block(body));
        Node::For(Box::new(For {
            counter,
            start,
            bound: last,
            excludes_bound: false,
            step,
            mode,
            is_cold: true,
            body,
        }))
    }

    /// The number of loops over stages, if no statement is outside them.
    fn stage_loops(&self) -> Option<usize> {
        match self {
            Node::For(this) if this.mode.stage.is_some() => Some(1),
            Node::Block(_) | Node::If(..) => {
                self.children().into_iter().map(Node::stage_loops).sum()
            }
            _ => None,
        }
    }

    /// The same code with all its loops cold.
    pub fn cold(self) -> Node {
        match self {
            Node::Block(children) => Node::Block(children.into_iter().map(Node::cold).collect()),
            Node::If(condition, then, otherwise) => Node::If(
                condition,
                Box::new(then.cold()),
                otherwise.map(|branch| Box::new(branch.cold())),
            ),
            Node::For(this) => {
                Node::For(Box::new(For { is_cold: true, body: this.body.cold(), ..*this }))
            }
            other => other,
        }
    }

    pub fn children(&self) -> Vec<&Node> {
        match self {
            Node::Block(children) => children.iter().collect(),
            Node::For(this) => vec![&this.body],
            Node::If(_, then, otherwise) => {
                [then].into_iter().chain(otherwise).map(|branch| &**branch).collect()
            }
            _ => Vec::new(),
        }
    }

    /// This node and all below it, parents first.
    pub fn nodes(&self) -> Vec<&Node> {
        std::iter::once(self).chain(self.children().into_iter().flat_map(Node::nodes)).collect()
    }
}

/// A register tile or a jam, and the loops around it, outermost first.
pub struct Tiling<'a, T> {
    pub inside: &'a T,
    pub around: Vec<&'a Loop>,
    /// The values of those loops for which it is called.
    pub calls: Set,
}

/// What the loops call, and what gets its own code.
#[derive(Default)]
pub struct Inserts<'a> {
    pub tilings: Vec<Tiling<'a, RegisterTile>>,
    pub jams: Vec<Tiling<'a, Jam>>,
}

/// Generates the loops of one schedule.
struct Generator<'a, 'd> {
    scop: &'a Scop,
    domain: &'d dyn Fn(StatementId) -> Set,
    prefix: &'d str,
    /// By the number in a loop's mark: its counter and mode.
    loops: Vec<(String, Mode)>,
    inserts: Inserts<'a>,
}

/// How the names of the statements that only isl sees start.
const STRIP: &str = "strip.";
const JAM: &str = "jam.";
const PIN: &str = "pin.";
const VISIT: &str = "visit.";

/// What isl takes for a statement: one of ours, or a set of values of the loops around it.
enum Leaf {
    Statement(StatementId),
    Iterations(Set),
}

/// The loops of the whole region, and what they call.
pub fn generate(scop: &Scop) -> (Node, Inserts<'_>) {
    generate_part(scop, &scop.schedule, &|id| scop[id].domain.clone(), &scop.facts, "c")
}

/// The loops of `schedule` for some instances only, with counters named from `prefix`.
pub fn generate_part<'a>(
    scop: &'a Scop,
    schedule: &'a Schedule,
    domain: &dyn Fn(StatementId) -> Set,
    context: &Set,
    prefix: &str,
) -> (Node, Inserts<'a>) {
    let mut generator =
        Generator { scop, domain, prefix, loops: Vec::new(), inserts: Inserts::default() };
    let Some((tree, _)) = generator.tree(schedule, &[]) else {
        return (Node::Block(Vec::new()), Inserts::default());
    };
    let counters: Vec<String> =
        (0..generator.loops.len()).map(|depth| format!("{prefix}{depth}")).collect();
    let reader = Reader { statement: &|name| scop.named(name), loops: &generator.loops };
    let node = reader.convert(AstBuild::new(context).loops(&tree, &counters), &[]);
    (node, generator.inserts)
}

/// Loops that visit each point of a set.
pub fn scan(set: &Set, context: &Set) -> Node {
    let points = set.named(VISIT);
    let dimensions = 0..points.dim(Dim::Out);
    let tree = dimensions.clone().rev().fold(ScheduleTree::leaf(&points), |body, at| {
        body.looped(&[PwAff::dimension(&points, at)], Splitting::Free, "0")
    });
    let counters: Vec<String> = dimensions.map(|at| format!("scan{at}")).collect();
    Reader { statement: &|_| unreachable!("a scan has no statement"), loops: &[Default::default()] }
        .convert(AstBuild::new(context).loops(&tree, &counters), &[])
}

impl<'a> Generator<'a, '_> {
    fn tree(
        &mut self,
        schedule: &'a Schedule,
        around: &[&'a Loop],
    ) -> Option<(ScheduleTree, Vec<Leaf>)> {
        match schedule {
            Schedule::Statement(id) => {
                let domain = Some((self.domain)(*id)).filter(|domain| !domain.is_empty())?;
                // A row may be shifted by any parameter, and isl wants to know them all up front.
                Some((
                    ScheduleTree::leaf(&domain.align_params(&self.scop.ranges)),
                    vec![Leaf::Statement(*id)],
                ))
            }
            Schedule::Sequence(children) => {
                let parts = children.iter().filter_map(|child| self.tree(child, around));
                parts.reduce(|(first, mut leaves), (second, more)| {
                    leaves.extend(more);
                    (first.then(&second), leaves)
                })
            }
            Schedule::Loop(this) => {
                let inside = [around, &[this]].concat();
                let (mut body, mut leaves) = self.tree(&this.body, &inside)?;
                let statements = this.body.statements();
                let is_private = || statements.iter().any(|&id| self.has_private_storage(id));
                if this.mode.parallel && is_private() || this.mode.stage.is_some() && this.size == 1
                {
                    // isl would move a statement that runs in just the first or last iteration out of
                    // the loop, and so away from its thread's storage or its stage. Empty statements
                    // pin it.
                    let iterations = self.iterations(&statements, &inside);
                    let [first, last] = ["first", "last"]
                        .map(|end| iterations.named(&format!("{PIN}{end}{}", self.loops.len())));
                    body = ScheduleTree::leaf(&first).then(&body).then(&ScheduleTree::leaf(&last));
                    leaves.extend([Leaf::Iterations(first), Leaf::Iterations(last)]);
                }
                let function = |leaf: &Leaf| match leaf {
                    Leaf::Statement(id) => Tick::Loop(this.row[id].clone(), this.size, this.mode)
                        .on(&self.scop[*id].domain),
                    Leaf::Iterations(domain) => PwAff::dimension(domain, around.len()),
                };
                let row: Vec<PwAff> = leaves.iter().map(function).collect();
                let splitting = match () {
                    () if this.size > 1 || this.mode.parallel || this.mode.stage.is_some() => {
                        Splitting::Never
                    }
                    () if this.mode.is_split => Splitting::Always,
                    () => Splitting::Free,
                };
                self.loops.push((format!("{}{}", self.prefix, around.len()), this.mode));
                Some((body.looped(&row, splitting, &(self.loops.len() - 1).to_string()), leaves))
            }
            Schedule::Jam(jam) => {
                let blocks = self
                    .iterations(&jam.body.statements(), around)
                    .named(&format!("{JAM}{}", self.inserts.jams.len()));
                self.inserts.jams.push(Tiling {
                    inside: jam,
                    around: around.to_vec(),
                    calls: blocks.clone(),
                });
                Some((ScheduleTree::leaf(&blocks), vec![Leaf::Iterations(blocks)]))
            }
            Schedule::Registers(tile) => {
                let strips = self
                    .iterations(&tile.rest.statements(), around)
                    .named(&format!("{STRIP}{}", self.inserts.tilings.len()));
                self.inserts.tilings.push(Tiling {
                    inside: tile,
                    around: around.to_vec(),
                    calls: strips.clone(),
                });
                Some((ScheduleTree::leaf(&strips), vec![Leaf::Iterations(strips)]))
            }
        }
    }

    fn has_private_storage(&self, id: StatementId) -> bool {
        self.scop[id].accesses().any(|(_, access)| {
            matches!(self.scop[access.array].storage, Storage::Temporary { private: true, .. })
        })
    }

    /// A simple set that holds every value of the loops `around` for which the statements run.
    fn iterations(&self, statements: &[StatementId], around: &[&Loop]) -> Set {
        let of_statement = |id: StatementId| {
            let domain = (self.domain)(id);
            let values: Vec<PwAff> = around
                .iter()
                .map(|this| this.row[&id].on(&domain).floor_div(this.size.into()))
                .collect();
            domain.apply(&Map::from_functions(&domain, &values)).remove_divisions()
        };
        let all = statements
            .iter()
            .copied()
            .map(of_statement)
            .reduce(|all, more| all.union(&more))
            .expect("a loop has a statement")
            .coalesce();
        Some(all.hull()).filter(Set::is_bounded).unwrap_or(all)
    }
}

/// Turns isl's loops into ours.
struct Reader<'a> {
    statement: &'a dyn Fn(&str) -> StatementId,
    loops: &'a [(String, Mode)],
}

impl Reader<'_> {
    /// `marks` are the loops of the schedule around the node. isl leaves out those that run once.
    fn convert(&self, node: AstNode, marks: &[usize]) -> Node {
        match node {
            AstNode::Block(children) => {
                let flatten =
                    |child| if let Node::Block(inner) = child { inner } else { vec![child] };
                Node::Block(
                    children
                        .into_iter()
                        .flat_map(|child| flatten(self.convert(child, marks)))
                        .collect(),
                )
            }
            AstNode::Mark(name, inner) => self
                .convert(*inner, &[marks, &[name.parse().expect("a mark is a number")]].concat()),
            AstNode::If { condition, then, otherwise } => {
                let convert = |branch: Box<AstNode>| Box::new(self.convert(*branch, marks));
                Node::If(condition.into(), convert(then), otherwise.map(convert))
            }
            AstNode::For { counter, start, condition, step, body } => {
                let (
                    AstExpr::Apply(op @ (AstOp::Le | AstOp::Lt), mut sides),
                    AstExpr::Integer(step),
                ) = (condition, step)
                else {
                    unreachable!("isl's loops have one upper bound and a constant step")
                };
                let mode = marks
                    .iter()
                    .map(|&mark| &self.loops[mark])
                    .find(|(name, _)| *name == counter)
                    .map(|&(_, mode)| mode)
                    .unwrap_or_default();
                let (bound, body) = (sides.remove(1).into(), self.convert(*body, marks));
                // Without one loop of stages around all its work, a pipeline has nowhere to wait.
                let mode = if mode.pipelined && body.stage_loops() != Some(1) {
                    Mode::default()
                } else {
                    mode
                };
                Node::For(Box::new(For {
                    counter,
                    start: start.into(),
                    bound,
                    excludes_bound: op == AstOp::Lt,
                    step,
                    mode,
                    is_cold: false,
                    body,
                }))
            }
            AstNode::Call(call) => {
                let Expr::Apply(_, mut arguments) = call.into() else {
                    unreachable!("a statement is a call")
                };
                let Expr::Name(name) = arguments.remove(0) else {
                    unreachable!("a call starts with a name")
                };
                match name.strip_prefix(STRIP) {
                    None if name.starts_with(PIN) => Node::Block(Vec::new()),
                    Some(number) => {
                        Node::Strip(number.parse().expect("a tiling has a number"), arguments)
                    }
                    None if let Some(number) = name.strip_prefix(JAM) => {
                        Node::Jam(number.parse().expect("a jam has a number"), arguments)
                    }
                    None if name == VISIT => Node::Visit(arguments),
                    None => Node::Run((self.statement)(&name), arguments),
                }
            }
        }
    }
}
