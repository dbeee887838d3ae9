//! Cuts the iterations of a loop into stages, so that threads can run it as a pipeline.
//!
//! ```text
//! for i: for k: for j: C[i][j] = f(C[i][k], C[k][j]);   =>   for i: for J: for k: for j in J: ...
//! ```
//!
//! This is legal if no dependence runs backwards along the loop that is cut.

use super::cost::Model;
use super::embed::embed;
use crate::dependence::{Dependence, Dependences};
use crate::model::{Schedule, StatementId};

/// The iterations of the innermost loop in one stage: enough to hide their start, and in a wavefront
/// its ramps.
const STAGE: i64 = 256;
const WAVEFRONT_STAGE: i64 = 1024;

/// The schedule with stages in the outermost loop around the hottest statement. With a `seed`, they
/// are short.
pub fn staged(
    schedule: &Schedule,
    model: &Model,
    dependences: &Dependences,
    hottest: StatementId,
    seed: u64,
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
    let (row, size, body) = match &this.body {
        Schedule::UnrollAndJam(jam) if jam.is_wavefront() => (
            innermost.hyperplane.clone(),
            WAVEFRONT_STAGE,
            Schedule::looped(this.hyperplane.clone(), this.size, this.body.clone()),
        ),
        body if this.size == 1 && body.loops().all(|inner| inner.size == 1) => {
            let statements = body.statements();
            let pairs: Vec<Dependence> =
                dependences.all.iter().filter(|pair| pair.is_among(&statements)).cloned().collect();
            let counter = Model::counter_of(&innermost.hyperplane, hottest)?;
            let main = (model.scop[hottest].depth() > 2).then_some(hottest)?;
            (embed(model.scop, main, counter, &statements, &pairs)?, STAGE, body.clone())
        }
        _ => return None,
    };
    this.body = Schedule::looped(row, if seed == 0 { size } else { 2 + (seed % 15) as i64 }, body);
    Some(staged)
}
