//! Where a loop is in the user's own source.

use crate::detect::Graph;
use crate::llvm::{Location, Value};
use crate::model::LoopId;

/// How the names of the standard libraries' files start: those of Rust, then those of C++.
const LIBRARIES: [&str; 5] = ["library/", "/rustc/", "/usr/bin/../", "/usr/lib/", "/usr/include/"];

/// For code that was inlined from a standard library, the user's call to it.
pub fn in_user_code(location: Location) -> Location {
    let is_users = |place: &Location| {
        let is_library = |file: &str| LIBRARIES.iter().any(|start| file.starts_with(start));
        place.position().is_some_and(|place| !is_library(&place.file))
    };
    std::iter::successors(Some(location), |place| place.caller()).find(is_users).unwrap_or(location)
}

/// Where a loop starts and ends, which only clang writes down.
fn declared(graph: &Graph, id: LoopId) -> Vec<Location> {
    let properties = graph.blocks[graph[id].latches[0]].terminator().loop_properties();
    properties.into_iter().filter_map(|property| property.as_location()).collect()
}

/// Where it starts. Failing that, where it tests whether to go on.
pub fn of_loop(graph: &Graph, id: LoopId) -> Location {
    let tests = graph[id].latches.iter().map(|&latch| graph.blocks[latch].terminator().location());
    let known = declared(graph, id).into_iter().chain(tests).find(|at| at.position().is_some());
    in_user_code(known.unwrap_or_else(|| graph.location(id)))
}

/// The line on which it ends. Failing that, the last line that it has an instruction from.
pub fn last_line(graph: &Graph, id: LoopId) -> Option<u32> {
    let home = of_loop(graph, id).function()?;
    let ends = declared(graph, id);
    let instructions =
        graph[id].blocks.iter().flat_map(|&block| graph.blocks[block].instructions());
    let all = if ends.len() > 1 { ends } else { instructions.map(Value::location).collect() };
    let own = all.into_iter().map(in_user_code).filter(|place| place.function() == Some(home));
    own.filter_map(|place| Some(place.position()?.line)).max()
}
