//! Lets the original go on from the iteration at which the new code has stopped. Each PHI of its outermost loop
//! starts from a variable, which holds the usual value until the new code sets it.

use super::Emitter;
use crate::lift::Output;
use crate::llvm::{Block, Builder, Opcode::LLVMAdd, Value};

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
        // Each counter with its step, its usual start, and its new one.
        let mut counters: Vec<(Value, i64, i64, Value)> = Vec::new();
        for (phi, variable, _) in self.resumed.clone() {
            let at = phi
                .incoming()
                .iter()
                .position(|it| it.0 == entrance)
                .expect("the loop is entered from there");
            let mut start = self.get(variable);
            // LLVM tells `a[i]` from `a[i + 1 ..]` only as long as it sees that their counters keep a distance.
            if let Some((step, first)) = step_of(phi).zip(phi.operand(at).constant()) {
                if let Some(&(.., theirs, from)) =
                    counters.iter().find(|it| (it.0.ty(), it.1) == (phi.ty(), step))
                {
                    start = self.builder.binary(
                        LLVMAdd,
                        from,
                        phi.ty().constant(first.wrapping_sub(theirs)),
                    );
                }
                counters.push((phi, step, first, start));
            }
            phi.set_operand(at, start);
        }
    }
}

/// The constant that each iteration adds to a PHI with one way in and one back.
fn step_of(phi: Value) -> Option<i64> {
    let incoming = Some(phi.incoming()).filter(|all| all.len() == 2)?;
    let next =
        incoming.into_iter().map(|it| it.1).find(|it| it.is(LLVMAdd) && it.operand(0) == phi)?;
    next.operand(1).constant()
}
