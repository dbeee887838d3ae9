//! Lets the original go on from the iteration at which the new code has stopped. Each PHI of its outermost loop
//! starts from a variable, which holds the usual value until the new code sets it.

use super::Emitter;
use crate::lift::Output;
use crate::llvm::{Block, Builder, Value};

impl Emitter<'_> {
    /// Returns each such PHI with a stand-in for its usual starting value.
    pub(super) fn prepare_resumption(&mut self) -> Vec<(Value, Value)> {
        for (number, output) in self.source.outputs.iter().enumerate() {
            if let Output::Resumed(phi) = *output {
                let stand_in = self.builder.freeze(phi.ty().poison());
                self.resumed.push((phi, self.result_variable(number), stand_in));
            }
        }
        self.resume_from_the_start();
        self.resumed.iter().map(|&(phi, _, stand_in)| (phi, stand_in)).collect()
    }

    pub(super) fn resume_from_the_start(&mut self) {
        for (_, variable, start) in self.resumed.clone() {
            let slot = self.slot(variable);
            self.builder.store(start, slot);
        }
    }

    /// For the block from which the loop is entered, once the stand-ins have their values.
    pub(super) fn resume_in_original(&mut self, entrance: Block) {
        self.builder = Builder::at_start(entrance);
        for (phi, variable, _) in self.resumed.clone() {
            let at = phi
                .incoming()
                .iter()
                .position(|it| it.0 == entrance)
                .expect("the loop is entered from there");
            phi.set_operand(at, self.get(variable));
        }
    }
}
