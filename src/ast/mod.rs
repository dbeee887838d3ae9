//! Turns a schedule into a tree of loops. Knows nothing of LLVM.

mod expr;
mod node;
mod reader;
mod text;

pub use expr::{Expr, counter_name, counter_number};
pub use node::{For, Node};
pub use text::{Outline, expression_text, loops_text};

use crate::isl::{AstBuild, Dim, Map, PwAff, ScheduleTree, Set, Splitting};
use crate::model::{
    Dimension, Loop, Mode, RegisterTile, Schedule, Scop, StatementId, Storage, UnrollAndJam,
};
use reader::Reader;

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
    pub jams: Vec<Tiling<'a, UnrollAndJam>>,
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
const MICRO_PANEL: &str = "panel.";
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
    let counters: Vec<String> = dimensions.map(|at| format!("scan.{at}")).collect();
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
                if this.mode.is_threaded() && is_private() || this.mode.wait().is_some() {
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
                    Leaf::Statement(id) => {
                        Dimension::Loop(this.hyperplane[id].clone(), this.size, this.mode)
                            .on(&self.scop[*id].domain)
                    }
                    Leaf::Iterations(domain) => PwAff::dimension(domain, around.len()),
                };
                let row: Vec<PwAff> = leaves.iter().map(function).collect();
                let splitting = match () {
                    () if this.size > 1
                        || this.mode.is_threaded()
                        || this.mode.wait().is_some() =>
                    {
                        Splitting::Never
                    }
                    () if this.mode.hints.is_split => Splitting::Always,
                    () => Splitting::Free,
                };
                self.loops.push((format!("{}{}", self.prefix, around.len()), this.mode));
                Some((body.looped(&row, splitting, &(self.loops.len() - 1).to_string()), leaves))
            }
            Schedule::UnrollAndJam(jam) => {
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
                let panels = self
                    .iterations(&tile.rest.statements(), around)
                    .named(&format!("{MICRO_PANEL}{}", self.inserts.tilings.len()));
                self.inserts.tilings.push(Tiling {
                    inside: tile,
                    around: around.to_vec(),
                    calls: panels.clone(),
                });
                Some((ScheduleTree::leaf(&panels), vec![Leaf::Iterations(panels)]))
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
                .map(|this| this.hyperplane[&id].on(&domain).floor_div(this.size.into()))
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
        all.bounded_hull()
    }
}
