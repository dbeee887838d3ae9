//! The tree of loops, conditions and calls.

use super::Expr;
use crate::model::{Mode, StatementId};

/// Structured code.
#[derive(Clone)]
pub enum Node {
    Block(Vec<Node>),
    For(Box<For>),
    If(Expr, Box<Node>, Option<Box<Node>>),
    /// One instance of a statement, by its counters.
    Run(StatementId, Vec<Expr>),
    /// A micro-panel of the register tiling with this number, by the values of the loops around it.
    MicroPanel(usize, Vec<Expr>),
    /// A block of the jam with this number, likewise.
    UnrollAndJam(usize, Vec<Expr>),
    /// One point of a set that is being scanned.
    Visit(Vec<Expr>),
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
        match self {
            Node::Block(children) => Node::Block(children.into_iter().map(Node::cold).collect()),
            Node::If(condition, then, otherwise) => {
                Node::If(condition, Box::new(then.cold()), otherwise.map(|it| Box::new(it.cold())))
            }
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
