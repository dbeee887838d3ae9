//! A program as text, for `print<lory-program>` and for snapshots.
//!
//! `%name` is a value, `$name` a variable and `@name` a buffer; an input has no sign. `base[offset]` is
//! an address, with the offset in bytes.

use super::*;
use crate::ast::expression_text;
use crate::model::Scop;
use std::collections::HashMap;

struct Printer<'a> {
    program: &'a Program,
    /// For the names of inputs and of the source's types.
    scop: &'a Scop,
    locals: Vec<String>,
    variables: Vec<String>,
    buffers: Vec<String>,
    depth: usize,
    text: String,
}

/// The names with `sign` in front, and with a number where one is empty or comes again.
fn distinct<'a>(sign: char, names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let numbered = |name: &'a String| {
        let count = *counts.entry(name).and_modify(|count| *count += 1).or_default();
        match (&name[..], count) {
            ("", _) => format!("{sign}{count}"),
            (_, 0) => format!("{sign}{name}"),
            _ => format!("{sign}{name}.{count}"),
        }
    };
    names.map(numbered).collect()
}

fn joined<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(", ")
}

impl Program {
    /// `scop` is the model that it was made for.
    pub fn text(&self, scop: &Scop) -> String {
        let Declarations { locals, variables, buffers } = &self.declarations;
        let mut printer = Printer {
            program: self,
            scop,
            locals: distinct('%', locals.iter().map(|(_, name)| name)),
            variables: distinct('$', variables.iter().map(|variable| &variable.name)),
            buffers: distinct('@', buffers.iter().map(|buffer| &buffer.name)),
            depth: 0,
            text: String::new(),
        };
        printer.nested("guard", &self.guard);
        printer.declarations();
        if !self.late_guard.is_empty() {
            printer.nested("late guard", &self.late_guard);
        }
        printer.nested("body", &self.body);
        self.watches.iter().for_each(|watches| printer.nested("watches", watches));
        printer.text
    }
}

impl Printer<'_> {
    fn line(&mut self, line: &str) {
        self.text += &format!("{:indent$}{line}\n", "", indent = 2 * self.depth);
    }

    fn nested(&mut self, head: &str, body: &[Stmt]) {
        self.line(&format!("{head}:"));
        self.depth += 1;
        body.iter().for_each(|statement| self.statement(statement));
        self.depth -= 1;
    }

    fn declarations(&mut self) {
        let Declarations { variables, buffers, .. } = &self.program.declarations;
        for (at, buffer) in buffers.iter().enumerate() {
            let space = match &buffer.space {
                Space::Scratch { bytes, is_private } => {
                    let whose = if *is_private { " for each thread" } else { "" };
                    format!("{} bytes of scratch{whose}", self.expr(bytes))
                }
                Space::Stack(ty, count) => format!("{count} of {} on the stack", self.ty(*ty)),
            };
            self.line(&format!("buffer {}: {space}", self.buffers[at]));
        }
        for (at, variable) in variables.iter().enumerate() {
            let home = match variable.home {
                Home::Thread => "variable".into(),
                Home::Shared => "shared variable".into(),
                Home::Result(number) => format!("result {number} in"),
            };
            let start = variable.start.map_or(String::new(), |start| format!(" = {start}"));
            self.line(&format!("{home} {}: {}{start}", self.variables[at], self.ty(variable.ty)));
        }
        if let Some(Shares { all, each }) = &self.program.shares {
            self.line(&format!("threads: at most ({}) / ({})", self.expr(all), self.expr(each)));
        }
    }

    fn ty(&self, ty: Type) -> String {
        let scalar = match ty.scalar {
            Scalar::Integer(bits) => format!("i{bits}"),
            Scalar::Pointer(_) => "ptr".into(),
            Scalar::Source(ty) => self.scop.type_names[ty.id].clone(),
        };
        if ty.is_vector() { format!("<{} x {scalar}>", ty.lanes) } else { scalar }
    }

    fn value(&self, value: Value) -> String {
        match value.id {
            Id::Local(number) => self.locals[number].clone(),
            Id::Input(input) => self.scop.input_text(input),
            Id::Buffer(buffer) => self.buffers[buffer.0].clone(),
            Id::Constant(constant) => constant.to_string(),
        }
    }

    fn values(&self, values: &[Value]) -> String {
        joined(values, |&value| self.value(value))
    }

    fn expr(&self, expr: &Expr) -> String {
        expression_text(expr, &|leaf| match leaf {
            Expr::Local(number) => self.locals[*number].clone(),
            Expr::Input(input) => self.scop.input_text(*input),
            _ => unreachable!("lowering leaves no names"),
        })
    }

    fn address(&self, address: &Address) -> String {
        format!("{}[{}]", self.value(address.base), self.expr(&address.offset))
    }

    fn mask(&self, mask: Option<Value>) -> String {
        mask.map_or(String::new(), |mask| format!(" where {}", self.value(mask)))
    }

    fn inst(&self, ty: Type, inst: &Inst) -> String {
        let ty = self.ty(ty);
        match inst {
            Inst::Index(expr, _) => self.expr(expr),
            Inst::Advance(base, bytes, _) => {
                format!("&{}[{}]", self.value(*base), self.expr(bytes))
            }
            Inst::Get(variable) => self.variables[variable.0].clone(),
            Inst::Load { from, mask, .. } => {
                format!("load {ty} {}{}", self.address(from), self.mask(*mask))
            }
            Inst::Compute { opcode, operands, .. } => {
                format!("{opcode} {ty} {}", self.values(operands))
            }
            Inst::Target(op, _, operands) => format!("{} {ty} {}", op.name, self.values(operands)),
            Inst::Splat(value) => format!("splat {ty} {}", self.value(*value)),
            Inst::Vector(lanes) => format!("vector {ty} {}", self.values(lanes)),
            Inst::Lane(vector, at) => format!("lane {at} of {}", self.value(*vector)),
            Inst::Shuffle(a, b, lanes) => format!("shuffle {} {lanes:?}", self.values(&[*a, *b])),
            Inst::Gather(from, mask) => {
                format!("gather {ty} {}{}", self.value(from.base), self.mask(*mask))
            }
            Inst::Permute(table, places) => format!("permute {}", self.values(&[*table, *places])),
            Inst::Bits(value) => format!("bits of {}", self.value(*value)),
            Inst::Any(value) => format!("any {}", self.value(*value)),
            Inst::OnTrack => "on track".into(),
            Inst::Errno => "&errno".into(),
        }
    }

    fn head(&self, this: &For) -> String {
        let threads = |threads: &Threads| format!("threads if {}", self.expr(&threads.pay));
        let kind = match &this.kind {
            LoopKind::Serial => None,
            LoopKind::Independent => Some("independent".into()),
            LoopKind::Parallel(team) => Some(format!("parallel, {}", threads(team))),
            LoopKind::Doacross(team, buffer) => {
                Some(format!("doacross by {}, {}", self.buffers[buffer.0], threads(team)))
            }
        };
        let mut is_innermost = true;
        walk(&this.body, &mut |inner| is_innermost &= !matches!(inner, Stmt::For(_)));
        let hint = match this.hint {
            Hint::None | Hint::Leave => None,
            Hint::Vectorize { .. } => is_innermost.then(|| "LLVM may vectorize".into()),
            Hint::Unroll(times) => Some(format!("unroll {times}")),
        };
        let step = if this.step == 1 { String::new() } else { format!(" by {}", this.step) };
        let early = this.goes_on.map_or(String::new(), |it| format!(" while {}", self.value(it)));
        let notes: String = kind.into_iter().chain(hint).map(|it| format!(" ({it})")).collect();
        let (counter, start, last) =
            (self.value(this.counter), self.expr(&this.start), self.expr(&this.last));
        format!("for {counter} = {start} to {last}{step}{early}{notes}")
    }

    fn block(&mut self, number: usize, block: &Block) {
        self.line(&format!("block {number}:"));
        self.depth += 1;
        for (value, incoming) in &block.phis {
            let ways = joined(incoming, |&(from, it)| format!("{} from {from}", self.value(it)));
            self.line(&format!("{} = {ways}", self.value(*value)));
        }
        block.body.iter().for_each(|statement| self.statement(statement));
        let Exit { test, cases, targets, .. } = &block.exit;
        let targets = joined(targets, |to| to.map_or("end".into(), |to| to.to_string()));
        let test = test.map_or(String::new(), |test| format!(" by {}", self.value(test)));
        let cases = cases.as_ref().map_or(String::new(), |cases| format!(" in {cases:?}"));
        self.line(&format!("go to {targets}{test}{cases}"));
        self.depth -= 1;
    }

    fn statement(&mut self, statement: &Stmt) {
        let line = match statement {
            Stmt::Let(value, inst, _) => {
                format!("{} = {}", self.value(*value), self.inst(value.ty, inst))
            }
            Stmt::Assign(variable, value) => {
                format!("{} = {}", self.variables[variable.0], self.value(*value))
            }
            Stmt::Store { to, value, mask, .. } => {
                format!("store {} to {}{}", self.value(*value), self.address(to), self.mask(*mask))
            }
            Stmt::Prefetch(address) => format!("prefetch {}", self.address(address)),
            Stmt::Fence => "fence".into(),
            Stmt::For(this) => return self.nested(&self.head(this), &this.body),
            Stmt::Repeat(body, again) => {
                self.nested("repeat", body);
                format!("while {}", self.expr(again))
            }
            Stmt::If(this) => {
                self.nested(&format!("if {}", self.expr(&this.condition)), &this.then);
                if !this.otherwise.is_empty() {
                    self.nested("else", &this.otherwise);
                }
                let Some((value, sides)) = &this.merge else { return };
                format!("{} = merge {}", self.value(*value), self.values(sides))
            }
            Stmt::Branches(blocks) => {
                return blocks.iter().enumerate().for_each(|(at, block)| self.block(at, block));
            }
            Stmt::Label(label) if label.is_empty() => return,
            Stmt::Label(label) => format!("// {label}"),
            Stmt::With(buffer, body) => {
                return self.nested(&format!("with {}", self.buffers[buffer.0]), body);
            }
            Stmt::Wait(stage) => format!("wait for {}", self.expr(stage)),
            Stmt::Post(stage) => format!("post {}", self.expr(stage)),
            Stmt::Speculate { body, .. } => return self.nested("speculate", body),
            Stmt::Misspeculate(failed) => format!("misspeculate if {}", self.value(*failed)),
            Stmt::Require { test, fit, .. } => {
                let holds = (*test != Expr::TRUE).then(|| self.expr(test));
                let fits =
                    (!fit.is_empty()).then(|| format!("no overflow in {}", self.values(fit)));
                format!("require {}", joined(holds.into_iter().chain(fits), |part| part))
            }
            Stmt::Note(..) => "// notes the sizes if they are too small".into(),
            Stmt::Need(number) => format!("// it needs that {}", self.program.needs[*number]),
            Stmt::Define(input, value) => {
                format!("{} = {}", self.scop.input_text(*input), self.value(*value))
            }
            Stmt::Watch { cell, ty, .. } => {
                format!("watch {} {}", self.ty(*ty), self.address(cell))
            }
        };
        self.line(&line);
    }
}
