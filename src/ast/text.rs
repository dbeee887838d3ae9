//! The loop tree as C-like text, in Polly's format.

use super::{Expr, Node};
use crate::isl::AstOp::{self, *};
use crate::model::Scop;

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

/// An expression, with `leaf` to word its names, inputs and values.
pub fn expression_text(expr: &Expr, leaf: &dyn Fn(&Expr) -> String) -> String {
    bracketed(expr, 0, leaf)
}

fn expression(scop: &Scop, expr: &Expr, needed: u8) -> String {
    bracketed(expr, needed, &|leaf| match leaf {
        Expr::Input(input) => scop.input_name(*input),
        Expr::Name(name) => name.clone(),
        _ => unreachable!("a tree of loops has no values"),
    })
}

/// The expression, in brackets if it binds less tightly than `needed`.
fn bracketed(expr: &Expr, needed: u8, leaf: &dyn Fn(&Expr) -> String) -> String {
    let (op, arguments) = match expr {
        Expr::Constant(value) => return value.to_string(),
        Expr::Apply(op, arguments) => (*op, arguments),
        _ => return leaf(expr),
    };
    let part = |at: usize, needed| bracketed(&arguments[at], needed, leaf);
    let nested = |name: &str| {
        (1..arguments.len()).fold(part(0, 0), |all, at| format!("{name}({all}, {})", part(at, 0)))
    };
    let (text, binds) = match (infix(op), op) {
        (_, Add) if let Expr::Constant(negative @ ..0) = arguments[1] => {
            (format!("{} - {}", part(0, 5), negative.unsigned_abs()), 5)
        }
        // `a < b == 0` would be right, and hard to read.
        (_, Eq) => (format!("{} == {}", part(0, 5), part(1, 5)), 3),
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
    tiles: &'a [(u32, u32)],
    blocks: &'a [Node],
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
        let needs_braces =
            needs_braces || children.len() != 1 || matches!(body, Node::UnrollAndJam(..));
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
            Node::MicroPanel(number, values) => {
                let (rows, columns) = self.tiles[*number];
                self.line(indent, &format!("register_tiles_{rows}x{columns}({});", list(values)));
            }
            Node::UnrollAndJam(number, values) => {
                self.line(indent, &format!("// block of lanes at ({})", list(values)));
                self.node(indent, &self.blocks[*number]);
            }
            Node::Visit(point) => self.line(indent, &format!("visit({});", list(point))),
        }
    }
}

/// Loops that call no register tile and no jam.
pub fn loops_text(scop: &Scop, body: &Node) -> String {
    let mut printer = Printer { scop, tiles: &[], blocks: &[], lines: Vec::new() };
    match body {
        Node::Block(children) => children.iter().for_each(|child| printer.node(0, child)),
        _ => printer.node(0, body),
    }
    printer.lines.concat()
}

/// A region's new loops, and the tests of its guard that are made once.
pub struct Outline {
    pub tests: Vec<Expr>,
    pub body: Node,
    /// The rows and the columns of each register tiling's tiles.
    pub tiles: Vec<(u32, u32)>,
    /// The loops of each block of lanes.
    pub blocks: Vec<Node>,
}

impl Outline {
    /// As `polly-ast` prints it.
    pub fn text(&self, scop: &Scop) -> String {
        let mut printer =
            Printer { scop, tiles: &self.tiles, blocks: &self.blocks, lines: Vec::new() };
        printer.node(4, &self.body);
        let tests: String =
            self.tests.iter().map(|test| format!(" && {}", expression(scop, test, 3))).collect();
        format!(
            ":: isl ast :: {} :: %{}---%{}\n\nif (1{tests})\n\n{}\nelse\n    {{  /* original code */ }}\n\n",
            scop.function,
            scop.bounds.0,
            scop.bounds.1,
            printer.lines.concat()
        )
    }
}
