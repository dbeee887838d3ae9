//! The blocks of a source statement that branches on data.

use super::Emitter;
use crate::lir::{self, Exit};
use crate::llvm::{Block, Value};

impl Emitter<'_> {
    pub(super) fn branches(&mut self, blocks: &[lir::Block]) {
        let starts: Vec<Block> =
            blocks.iter().map(|it| self.new_block(&format!("polly.stmt.{}", it.name))).collect();
        let (mut ends, mut exit): (Vec<Block>, _) = (Vec::new(), None);
        self.builder.jump(starts[0]);
        for (block, &start) in blocks.iter().zip(&starts) {
            self.builder.go_to(start);
            for (merged, _) in &block.phis {
                self.define(*merged, self.builder.phi(self.ty(merged.ty), &[]));
            }
            if block.is_fenced {
                self.builder.intrinsic("sideeffect", &[], &[]);
            }
            self.all(&block.body);
            ends.push(self.builder.block());
            self.terminate(&block.exit, &starts, &mut exit);
        }
        for (block, &start) in blocks.iter().zip(&starts) {
            for (merged, incoming) in &block.phis {
                for &(from, value) in incoming {
                    for _ in ends[from].successors().into_iter().filter(|&to| to == start) {
                        self.value(*merged).add_incoming(ends[from], self.value(value));
                    }
                }
            }
        }
        self.resume_in(exit.expect("a statement ends"));
        self.serve(None);
    }

    /// Copies the source's terminator. `exit` is the block after the statement, once there is one.
    fn terminate(
        &self,
        Exit { test, targets, source, .. }: &Exit,
        starts: &[Block],
        exit: &mut Option<Block>,
    ) {
        let original = self.source.instructions[source.0];
        self.serve(Some(*source));
        let mut target = |at: usize| {
            let leave = || {
                self.new_block(&format!(
                    "polly.stmt.{}.exit",
                    name_of_target(original, at, targets.len())
                ))
            };
            targets[at].map_or_else(|| *exit.get_or_insert_with(leave), |block| starts[block])
        };
        match test {
            Some(test) => {
                let copy = self.builder.copy(original, &[], original.ty());
                copy.set_condition(self.value(*test));
                (0..targets.len()).for_each(|at| copy.set_successor(at, target(at)));
            }
            None => _ = self.builder.jump(target(0)),
        }
    }
}

/// The name of a terminator's target, if its copy has the same targets.
fn name_of_target(terminator: Value, at: usize, count: usize) -> String {
    let targets =
        terminator.block().map(Block::successors).filter(|targets| targets.len() == count);
    targets.map(|targets| targets[at].as_value().name()).unwrap_or_default()
}
