//! Gives loops to the assignments of array sections that flang leaves to its library.

use super::Stage;
use super::marks::Mark;
use super::names;
use super::pipeline::Run;
use crate::codegen;
use crate::detect::{self, Graph, Section};
use crate::llvm::Remark;

impl Run<'_> {
    /// Returns whether there were any.
    pub(super) fn sections(&self) -> bool {
        let (function, graph) = (self.host.function, &Graph::new(self.host.function));
        let all = graph.blocks.iter().flat_map(|block| block.instructions());
        let mut sections: Vec<Section> = all.filter_map(|it| Section::of(graph, it)).collect();
        sections.retain(|it| {
            self.has(Stage::Lory)
                && self.options.is_on
                && self.options.emits
                && !Mark::Off.is_on(function)
                && detect::refusal_of(function).is_none()
                && ["malloc", "free"]
                    .iter()
                    .all(|name| self.host.has_library_function(name) && !function.hides(name))
                && self.bisect(it.call.location()).is_ok()
        });
        for section in &sections {
            codegen::expand(section, self.options.trace);
            let text = format!(
                "array assignment in '{}' optimized: loops in place of a call to the library, for sections with gaps",
                names::of_function(function)
            );
            self.host.remark(section.call.location(), Remark::Passed, "Optimized", &text);
        }
        !sections.is_empty()
    }
}
