//! The loop tree as C-like text, in Polly's format.

use super::{Expr, Node};
use crate::isl::AstOp::{self, *};
use crate::model::{Axis, Scop};

/// The operator's sign and how tightly it binds; `None` for one that is written as a call.
fn infix(op: AstOp) -> Option<(&'static str, u8)> {
    Some(match op {
        Mul => ("*", 6),
        ExactQuotient | PositiveQuotient => ("/", 6),
        PositiveRemainder | ZeroRemainder => ("%", 6),
        Add => ("+", 5),
        Sub => ("-", 5),
        Le => ("<=", 4),
        Lt => ("<", 4),
        Ge => (">=", 4),
        Gt => (">", 4),
        Eq => ("==", 3),
        And | AndThen => ("&&", 2),
        Or | OrElse => ("||", 1),
        _ => return None,
    })
}

/// The expression, in brackets if it binds less tightly than `needed`.
fn expression(scop: &Scop, expr: &Expr, needed: u8) -> String {
    let (op, arguments) = match expr {
        Expr::Constant(value) => return value.to_string(),
        Expr::Name(name) => return name.clone(),
        Expr::Input(input) => return scop.input_name(*input),
        Expr::Apply(op, arguments) => (*op, arguments),
    };
    let part = |at: usize, needed| expression(scop, &arguments[at], needed);
    let nested = |name: &str| {
        (1..arguments.len()).fold(part(0, 0), |all, at| format!("{name}({all}, {})", part(at, 0)))
    };
    let (text, binds) = match (infix(op), op) {
        (Some((sign, binds)), _) => {
            (format!("{} {sign} {}", part(0, binds), part(1, binds + 1)), binds)
        }
        (_, Minus) => (format!("-{}", part(0, 7)), 7),
        (_, Min) => (nested("min"), 7),
        (_, Max) => (nested("max"), 7),
        (_, FloorQuotient) => (nested("floord"), 7),
        _ => (format!("{} ? {} : {}", part(0, 1), part(1, 1), part(2, 0)), 0),
    };
    if binds < needed { format!("({text})") } else { text }
}

struct Printer<'a> {
    scop: &'a Scop,
    strips: &'a [Node],
    blocks: &'a [&'a Node],
    lines: Vec<String>,
}

impl Printer<'_> {
    fn line(&mut self, indent: usize, text: &str) {
        self.lines.push(format!("{:indent$}{text}\n", ""));
    }

    /// Writes `head`, and `body` under it.
    fn under(&mut self, indent: usize, head: &str, body: &Node, needs_braces: bool) {
        let children =
            if let Node::Block(children) = body { children.iter().collect() } else { vec![body] };
        let needs_braces = needs_braces
            || children.len() != 1
            || matches!(body, Node::Strip(..) | Node::UnrollAndJam(..));
        self.line(indent, format!("{head}{}", if needs_braces { " {" } else { "" }).trim_start());
        children.into_iter().for_each(|child| self.node(indent + 2, child));
        if needs_braces {
            self.line(indent, "}");
        }
    }

    fn node(&mut self, indent: usize, node: &Node) {
        let scop = self.scop;
        let show = |expr: &Expr| expression(scop, expr, 0);
        let list = |exprs: &[Expr]| exprs.iter().map(show).collect::<Vec<_>>().join(", ");
        match node {
            Node::Block(_) => self.under(indent, "", node, true),
            Node::For(this) => {
                let pragmas = [
                    (this.mode.is_vector(), "#pragma simd"),
                    (
                        this.mode.is_threaded() && !this.mode.is_doacross(),
                        "#pragma omp parallel for",
                    ),
                    (this.mode.is_doacross(), "#pragma omp parallel for ordered(2)"),
                    (
                        this.mode.hints.is_outermost_independent && !this.mode.is_threaded(),
                        "#pragma known-parallel",
                    ),
                ];
                pragmas
                    .into_iter()
                    .filter(|&(applies, _)| applies)
                    .for_each(|(_, pragma)| self.line(indent, pragma));
                let (counter, sign) = (&this.counter, if this.excludes_bound { "<" } else { "<=" });
                let head = format!(
                    "for (int {counter} = {}; {counter} {sign} {}; {counter} += {})",
                    show(&this.start),
                    show(&this.bound),
                    this.step
                );
                self.under(indent, &head, &this.body, false);
            }
            Node::If(condition, then, otherwise) => {
                self.under(indent, &format!("if ({})", show(condition)), then, otherwise.is_some());
                if let Some(otherwise) = otherwise {
                    self.lines.pop();
                    self.under(indent, "} else", otherwise, true);
                }
            }
            Node::Run(id, counters) => {
                self.line(indent, &format!("{}({});", scop[*id].name, list(counters)))
            }
            Node::Strip(number, values) => {
                self.line(indent, &format!("// strip of register tiles at ({})", list(values)));
                self.strips[*number]
                    .children()
                    .into_iter()
                    .for_each(|child| self.node(indent, child));
            }
            Node::UnrollAndJam(number, values) => {
                self.line(indent, &format!("// block of lanes at ({})", list(values)));
                self.node(indent, self.blocks[*number]);
            }
            Node::Assign(name, value) => self.line(indent, &format!("{name} = {};", show(value))),
            Node::Visit(point) => self.line(indent, &format!("visit({});", list(point))),
            Node::Declare(name) => self.line(indent, &format!("static long {name};")),
            Node::Remember(table, at, value) => {
                self.line(indent, &format!("table{table}[{}] = {};", show(at), show(value)))
            }
            Node::Recall(name, table, at) => {
                self.line(indent, &format!("{name} = table{table}[{}];", show(at)))
            }
            Node::Pack(_, Axis::Rows) => self.line(indent, "pack_rows();"),
            Node::Pack(_, Axis::Columns) => self.line(indent, "pack_columns();"),
            Node::Column(_, steps) => {
                self.line(indent, "// in registers");
                self.node(indent, &Node::For(steps.clone()));
            }
            Node::Accumulate(_) => self.line(indent, "accumulate_in_registers();"),
        }
    }
}

/// Loops that call no register tile and no jam.
pub fn loops_text(scop: &Scop, body: &Node) -> String {
    let mut printer = Printer { scop, strips: &[], blocks: &[], lines: Vec::new() };
    match body {
        Node::Block(children) => children.iter().for_each(|child| printer.node(0, child)),
        _ => printer.node(0, body),
    }
    printer.lines.concat()
}

/// The new code under the tests of its guard. `strips` has the body of each register tiling,
/// and `blocks` that of each jam.
pub fn text(
    scop: &Scop,
    guard: &[&Expr],
    body: &Node,
    strips: &[Node],
    blocks: &[&Node],
) -> String {
    let mut printer = Printer { scop, strips, blocks, lines: Vec::new() };
    printer.node(4, body);
    let tests: String =
        guard.iter().map(|test| format!(" && {}", expression(scop, test, 3))).collect();
    format!(
        ":: isl ast :: {} :: %{}---%{}\n\nif (1{tests})\n\n{}\nelse\n    {{  /* original code */ }}\n\n",
        scop.function,
        scop.bounds.0,
        scop.bounds.1,
        printer.lines.concat()
    )
}
