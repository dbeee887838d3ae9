//! Connects the new code to the function, or takes all of it away again.

use super::Emitter;
use super::loops::mark_done;
use super::verify::Verifier;
use crate::lift::Output;
use crate::llvm::{Block, Function, Value};
use std::collections::HashSet;

/// Removes what was emitted when it is dropped, as in a panic, unless the emitter committed.
pub struct Undo {
    function: Function,
    /// The function's own blocks; `None` after the commit.
    blocks: Option<HashSet<Block>>,
    /// Whatever comes after these in the module is new.
    last_function: Function,
    last_variable: Option<Value>,
    pub slots: Vec<Value>,
    pub functions: Vec<Function>,
}

impl Undo {
    pub fn new(function: Function) -> Undo {
        Undo {
            function,
            blocks: Some(function.blocks().into_iter().collect()),
            last_function: function.last_sibling(),
            last_variable: function.last_variable(),
            slots: Vec::new(),
            functions: Vec::new(),
        }
    }
}

impl Drop for Undo {
    fn drop(&mut self) {
        let Some(own) = &self.blocks else { return };
        let added: Vec<Block> =
            self.function.blocks().into_iter().filter(|block| !own.contains(block)).collect();
        self.functions
            .iter()
            .flat_map(|function| function.blocks())
            .chain(added.iter().copied())
            .for_each(Block::drop_references);
        added.into_iter().for_each(Block::delete);
        while self.function.last_sibling() != self.last_function {
            self.function.last_sibling().delete();
        }
        self.function.delete_variables_after(self.last_variable);
        self.slots.drain(..).for_each(Value::erase);
    }
}

impl Emitter<'_> {
    /// Emits `body` where the original leaves the region. It gets the block that then leads to the
    /// region's exit. Returns the original's new exit.
    pub(super) fn after_original(&mut self, body: impl FnOnce(&mut Self, Block)) -> Block {
        let landing = self.source.exit.split_predecessors(&self.source.exiting);
        let onward = landing.terminator().split_before("polly.left");
        landing.terminator().erase();
        self.builder.go_to(landing);
        body(self, onward);
        self.builder.jump(onward);
        landing
    }

    /// Sends control through `guard`, from `fallback` to the original, and from the current block to
    /// the region's exit; or, with a verifier, to the original as well. Returns the original's entry
    /// and exit.
    pub(super) fn commit(
        &mut self,
        guard: Block,
        fallback: Block,
        starts: &[(Value, Value)],
        results: &[Value],
        verifiers: &[Verifier],
    ) -> [Block; 2] {
        self.undo.blocks = None;
        self.constructor.into_iter().for_each(Function::make_constructor);
        self.destructor.into_iter().for_each(Function::make_destructor);
        let source = self.source;
        source.latches.iter().for_each(|latches| mark_done(latches));

        source.lifetime_markers.iter().for_each(|marker| marker.erase());
        let end = self.builder.block();
        let exit = match verifiers.is_empty() {
            false => {
                self.builder.jump(fallback);
                self.compare_at_exit(verifiers)
            }
            true => {
                self.builder.jump(source.exit);
                source.passed_through.iter().for_each(|&(phi, value)| phi.add_incoming(end, value));
                self.time_original()
            }
        };
        for (output, &result) in source.outputs.iter().zip(results) {
            if let Output::Phi(phi) = output {
                phi.add_incoming(end, result);
            }
        }

        let fork = if source.skips_entry_body {
            source.entry
        } else {
            source.entry.split_predecessors(&source.entered_from)
        };
        let original = fork.terminator().split_before("polly.original");
        fork.terminator().set_successor(0, guard);
        self.builder.go_to(fallback);
        self.builder.jump(original);
        for &(phi, stand_in) in starts {
            let (_, start) = phi
                .incoming()
                .into_iter()
                .find(|&(from, _)| from == original)
                .expect("the loop is entered from there");
            stand_in.set_operand(0, start);
        }
        self.resume_in_original(original);
        for (output, &result) in source.outputs.iter().zip(results) {
            if let Output::Escaping(value, users) = output {
                value.merge_definition(result, end, users);
            }
        }

        // The function may now claim scratch, start threads, compare the addresses of its arguments, and
        // read a cell that the original only wrote. What LLVM has concluded for its callers stands:
        // nothing but new code sees the scratch, and no thread or copy of an address outlasts the call.
        ["nofree", "nosync", "memory", "norecurse", "speculatable"]
            .into_iter()
            .for_each(|attribute| self.original().remove(attribute));
        ["writeonly", "initializes"]
            .into_iter()
            .for_each(|attribute| self.original().remove_from_arguments(attribute));
        self.original().let_arguments_escape();
        [if source.skips_entry_body { original } else { source.entry }, exit]
    }
}
