//! A schedule as plain loops that run the instances in its order.

use super::{Glossary, deepest, linear, renamed};
use crate::ast;
use crate::model::{Dimension, Hyperplane, Loop, LoopKind, Schedule, Scop, Statement};
use std::collections::HashMap;

/// The schedule with register tiles and unroll-and-jam spelt out. `lanes` are the loops that belong
/// directly around each statement.
fn spelt_out(schedule: &Schedule, lanes: &[(&Hyperplane, bool)]) -> Schedule {
    match schedule {
        Schedule::Statement(id) => {
            lanes.iter().rev().fold(schedule.clone(), |body, &(hyperplane, vector)| {
                let kind = if vector { LoopKind::Vector } else { LoopKind::Serial };
                let (hyperplane, mode) = ([(*id, hyperplane[id].clone())].into(), kind.into());
                Schedule::Loop(Box::new(Loop { hyperplane, size: 1, mode, body }))
            })
        }
        Schedule::Registers(tile) => {
            let steps = Schedule::looped(tile.k.clone(), 1, spelt_out(&tile.rest, lanes));
            Schedule::looped(tile.rows.clone(), tile.height.into(), steps)
        }
        Schedule::UnrollAndJam(jam) => {
            let rows = jam.rows.iter().map(|rows| (rows, false));
            spelt_out(&jam.body, &rows.chain([(&jam.columns, jam.lanes > 1)]).collect::<Vec<_>>())
        }
        Schedule::Sequence(_) | Schedule::Loop(_) => {
            let mut copy = schedule.clone();
            copy.children_mut().iter_mut().for_each(|child| *child = spelt_out(child, lanes));
            copy
        }
    }
}

/// A name for each statement, after the line of its last operation that has one.
fn statement_names(scop: &Scop, glossary: &Glossary) -> Vec<String> {
    let stem = |statement: &Statement| {
        let line =
            statement.operations.iter().rev().find_map(|step| glossary.lines[step.source?.0]);
        line.map_or("statement".into(), |line| format!("line{line}"))
    };
    let stems: Vec<String> = scop.statements.iter().map(stem).collect();
    let name = |(at, stem): (usize, &String)| match stems[..at]
        .iter()
        .filter(|other| *other == stem)
        .count()
    {
        0 => stem.clone(),
        earlier => format!("{stem}_{}", earlier + 1),
    };
    stems.iter().enumerate().map(name).collect()
}

/// The loops of a scheduled model as C-like text, and the heads of the statements that they call.
pub fn loops(scop: &Scop, glossary: &Glossary) -> (String, Vec<String>) {
    let plain = Scop { schedule: spelt_out(&scop.schedule, &[]), ..scop.clone() };
    let text = ast::loops_text(&plain, &ast::generate(&plain).0);
    let statements = statement_names(scop, glossary);
    let heads = (statements.iter().zip(&scop.statements))
        .map(|(name, statement)| format!("{name}({})", glossary.counters(statement).join(", ")))
        .collect();
    let mut names: HashMap<&str, String> =
        scop.statements.iter().map(|statement| statement.name.as_str()).zip(statements).collect();
    // A size and a base can share a name: that of their container.
    let is_array = |name: &str| scop.arrays.iter().any(|array| glossary.array(array) == Some(name));
    for parameter in &scop.parameters {
        let factor = |&input| glossary.input(input).filter(|name| !is_array(name));
        let factors: Option<Vec<&str>> = parameter.factors.iter().map(factor).collect();
        names.extend(factors.map(|factors| (parameter.name.as_str(), factors.join(" * "))));
    }
    (renamed(&text, &names), heads)
}

/// The loops around the deepest statement, tiles aside, if they have names and a new order.
pub fn loop_order(scop: &Scop, glossary: &Glossary) -> Option<Vec<String>> {
    let id = deepest(scop)?;
    scop[id].loops.iter().all(|id| glossary.counters.contains_key(id)).then_some(())?;
    let counters = glossary.counters(&scop[id]);
    let mut order: Vec<String> = Vec::new();
    for dimension in scop.schedule.dimensions().remove(&id)? {
        if let Dimension::Loop(hyperplane, 1, _) = dimension {
            let text = linear(&hyperplane.counters, &counters);
            if !text.is_empty() && !order.contains(&text) {
                order.push(text);
            }
        }
    }
    (order != counters).then_some(order)
}
