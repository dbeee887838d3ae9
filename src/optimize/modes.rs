//! Finds the loops whose iterations are independent, and picks those that get vectors and threads.

use super::Settings;
use super::cost::{Model, Spans};
use crate::dependence::Dependence;
use crate::isl::Map;
use crate::model::{Class, Op, Operation, Row, Schedule, Scop, StatementId};

/// The predicted cycles that one run of a loop needs for threads to pay.
const MIN_THREADED_CYCLES: f64 = 20_000.0;

/// The pairs of a dependence's spaces for which a row has the same value.
pub fn same_value(scop: &Scop, row: &Row, dependence: &Dependence) -> Map {
    let values = |id| row[&id].on(&scop[id].domain).to_map();
    values(dependence.from).then(&values(dependence.to).reverse())
}

/// Whether a statement computes the same on a worker thread, which takes over the caller's vector
/// floating-point mode but not the x87's.
fn can_change_thread(scop: &Scop, id: StatementId) -> bool {
    let is_bound = |operation: &Operation| {
        matches!(operation.op, Op::Compute { class: Class::ThreadBound, .. })
            || scop.type_names[operation.ty.id] == "x86_fp80"
    };
    !scop[id].operations.iter().any(is_bound)
}

/// What the loops further out have settled.
#[derive(Clone, Default)]
struct Above {
    spans: Spans,
    independent: bool,
    threaded: bool,
}

/// Sets the mode of every loop.
pub fn mark(
    schedule: &mut Schedule,
    model: &Model,
    dependences: &[Dependence],
    settings: &Settings,
) {
    visit(schedule, model, dependences, settings, &Above::default());
}

fn visit(
    node: &mut Schedule,
    model: &Model,
    dependences: &[Dependence],
    settings: &Settings,
    above: &Above,
) {
    let statements = node.statements();
    let mut remaining: Vec<Dependence> = dependences
        .iter()
        .filter(|dependence| {
            statements.contains(&dependence.from) && statements.contains(&dependence.to)
        })
        .cloned()
        .collect();
    let pays = |node: &Schedule| {
        model.cycles(node, &above.spans, false)
            / model.runs(model.hottest(&statements), &above.spans)
            >= MIN_THREADED_CYCLES
    };
    let pays = settings.parallel
        && !above.threaded
        && matches!(node, Schedule::Loop(_))
        && (settings.process_unprofitable || pays(node));
    match node {
        Schedule::Sequence(children) => {
            children.iter_mut().for_each(|child| visit(child, model, &remaining, settings, above))
        }
        Schedule::Loop(this) => {
            let mut independent = true;
            for dependence in &mut remaining {
                let within =
                    dependence.relation.intersect(&same_value(model.scop, &this.row, dependence));
                independent = independent && dependence.relation.is_subset(&within);
                if this.size == 1 {
                    dependence.relation = within;
                }
            }
            remaining.retain(|dependence| !dependence.relation.is_empty());
            let is_innermost = !this.body.has_loop();
            let hottest = model.hottest(&statements);
            let repeats = Model::counter_of(&this.row, hottest).is_some_and(|counter| {
                model.span(hottest, counter, &above.spans)
                    > if this.size > 1 { 2.0 * this.size as f64 } else { 1.0 }
            });
            let wants_threads = settings.parallel && !above.threaded && settings.parallel_force
                || pays && !is_innermost && repeats;
            this.mode.vector = independent && is_innermost;
            this.mode.parallel = independent
                && wants_threads
                && statements.iter().all(|&id| can_change_thread(model.scop, id));
            this.mode.outermost_independent = independent && !above.independent;
            let below = Above {
                spans: model.inside(this, &above.spans),
                independent: above.independent || independent,
                threaded: above.threaded || this.mode.parallel,
            };
            visit(&mut this.body, model, &remaining, settings, &below);
        }
        Schedule::Statement(_) | Schedule::Registers(_) => {}
    }
}
