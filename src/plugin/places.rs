//! Where a loop is in the user's own source.

use crate::detect::Graph;
use crate::llvm::{Location, Value};
use crate::model::LoopId;

/// Where a loop starts and ends, which only clang writes down.
fn declared(graph: &Graph, id: LoopId) -> Vec<Location> {
    let properties = graph.blocks[graph[id].latches[0]].terminator().loop_properties();
    properties.into_iter().filter_map(|property| property.as_location()).collect()
}

/// Where it starts. Failing that, where it tests whether to go on. A library's loop may have just a body of the user's.
pub fn of_loop(graph: &Graph, id: LoopId) -> Location {
    let tests = graph[id].latches.iter().map(|&latch| graph.blocks[latch].terminator().location());
    let known = declared(graph, id).into_iter().chain(tests).find(|at| at.position().is_some());
    let own = known.unwrap_or_else(|| graph.location(id)).in_user_code();
    let body = graph[id].blocks.iter().flat_map(|&block| graph.blocks[block].instructions());
    let mut inside =
        body.map(|it| it.location().in_user_code()).filter(|it| it.position().is_some());
    own.is_in_a_library().then(|| inside.find(|it| !it.is_in_a_library())).flatten().unwrap_or(own)
}

/// The line on which it ends. Failing that, the last line that it has an instruction from.
pub fn last_line(graph: &Graph, id: LoopId) -> Option<u32> {
    let home = of_loop(graph, id).function()?;
    let ends = declared(graph, id);
    let instructions =
        graph[id].blocks.iter().flat_map(|&block| graph.blocks[block].instructions());
    let all = if ends.len() > 1 { ends } else { instructions.map(Value::location).collect() };
    let own =
        all.into_iter().map(Location::in_user_code).filter(|place| place.function() == Some(home));
    own.filter_map(|place| Some(place.position()?.line)).max()
}
