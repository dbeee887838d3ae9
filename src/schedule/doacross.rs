//! Cuts the iterations of a loop into stages, so that threads can run it as a doacross loop: each
//! iteration starts a stage when the iteration before has finished that stage.
//!
//! ```text
//! for i: for k: for j: C[i][j] = f(C[i][k], C[k][j]);   =>   for i: for J: for k: for j in J: ...
//! ```
//!
//! This is legal if no dependence runs backwards along the loop that is cut.

use super::chooser::Chooser;
use super::cost::Model;
use super::embed::embed;
use super::parameters::{STAGE_SIZE, WAVEFRONT_STAGE_SIZE};
use crate::dependence::{Dependence, Dependences};
use crate::model::{Schedule, StatementId};

/// The schedule with stages in the outermost loop around the hottest statement.
pub fn staged(
    schedule: &Schedule,
    model: &Model,
    dependences: &Dependences,
    hottest: StatementId,
    chooser: &Chooser,
) -> Option<Schedule> {
    let mut staged = schedule.clone();
    let holds = |node: &&mut Schedule| node.statements().contains(&hottest);
    let outermost = match &mut staged {
        Schedule::Sequence(children) => children.iter_mut().find(holds)?,
        other => other,
    };
    let Schedule::Loop(this) = outermost else { return None };
    let innermost =
        this.body.loops().filter(|inner| inner.hyperplane.contains_key(&hottest)).last()?;
    let (hyperplane, size, body) = match &this.body {
        Schedule::UnrollAndJam(jam) if jam.is_wavefront() => (
            innermost.hyperplane.clone(),
            WAVEFRONT_STAGE_SIZE,
            Schedule::looped(this.hyperplane.clone(), this.size, this.body.clone()),
        ),
        body if this.size == 1 && body.loops().all(|inner| inner.size == 1) => {
            let statements = body.statements();
            let pairs: Vec<Dependence> =
                dependences.all.iter().filter(|pair| pair.is_among(&statements)).cloned().collect();
            let counter = Model::counter_of(&innermost.hyperplane, hottest)?;
            let main = (model.scop[hottest].depth() > 2).then_some(hottest)?;
            (embed(model.scop, main, counter, &statements, &pairs)?, STAGE_SIZE, body.clone())
        }
        _ => return None,
    };
    this.body = Schedule::looped(hyperplane, chooser.stage_size(size), body);
    Some(staged)
}
