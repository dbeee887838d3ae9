//! The tree of loops, conditions and calls.

use super::Expr;
use crate::model::{Axis, Mode, StatementId};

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
    UnrollAndJam(usize, Vec<Expr>),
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
    /// A loop over steps, around one over the rows of one column of such a tile, in registers.
    Column(usize, Box<For>),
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
    pub(super) fn stage_loops(&self) -> Option<usize> {
        match self {
            Node::For(this) if this.mode.wait().is_some() => Some(1),
            Node::Block(_) | Node::If(..) => {
                self.children().into_iter().map(Node::stage_loops).sum()
            }
            _ => None,
        }
    }

    /// The same code with all its loops cold.
    pub fn cold(self) -> Node {
        self.map_loops(&|this| Node::For(Box::new(For { is_cold: true, ..*this })))
    }

    /// Replaces each loop, the inner ones first.
    pub fn map_loops(self, replace: &impl Fn(Box<For>) -> Node) -> Node {
        let map = |child: Node| child.map_loops(replace);
        match self {
            Node::Block(children) => Node::Block(children.into_iter().map(map).collect()),
            Node::If(condition, then, otherwise) => Node::If(
                condition,
                Box::new(map(*then)),
                otherwise.map(|branch| Box::new(map(*branch))),
            ),
            Node::For(this) => replace(Box::new(For { body: map(this.body), ..*this })),
            other => other,
        }
    }

    pub fn children(&self) -> Vec<&Node> {
        match self {
            Node::Block(children) => children.iter().collect(),
            Node::For(this) | Node::Column(_, this) => vec![&this.body],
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
