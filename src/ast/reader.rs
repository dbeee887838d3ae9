//! Turns isl's loops into ours.

use super::{Expr, For, JAM, MICRO_PANEL, Node, PIN, VISIT};
use crate::isl::{AstExpr, AstNode, AstOp};
use crate::model::{Mode, StatementId};

/// What isl's names and marks stand for.
pub struct Reader<'a> {
    pub statement: &'a dyn Fn(&str) -> StatementId,
    pub loops: &'a [(String, Mode)],
}

impl Reader<'_> {
    /// `marks` are the loops of the schedule around the node. isl leaves out those that run once.
    pub fn convert(&self, node: AstNode, marks: &[usize]) -> Node {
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
                // Without one loop of stages around all its work, a doacross loop has nowhere to wait.
                let mode = if mode.is_doacross() && body.stage_loops() != Some(1) {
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
                match name.strip_prefix(MICRO_PANEL) {
                    None if name.starts_with(PIN) => Node::Block(Vec::new()),
                    Some(number) => {
                        Node::MicroPanel(number.parse().expect("a tiling has a number"), arguments)
                    }
                    None if let Some(number) = name.strip_prefix(JAM) => {
                        Node::UnrollAndJam(number.parse().expect("a jam has a number"), arguments)
                    }
                    None if name == VISIT => Node::Visit(arguments),
                    None => Node::Run((self.statement)(&name), arguments),
                }
            }
        }
    }
}
