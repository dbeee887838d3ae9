//! Emits a region's programs one after another, each where the guard of the one before has failed.

use super::Emitter;
use super::verify::Verifier;
use crate::lir::Program;
use crate::llvm::Block;

impl<'a> Emitter<'a> {
    /// Goes on where one of the programs has run. Control goes to `failed` if none does, or to `fallback` if one
    /// cannot be verified.
    pub(super) fn in_turn(
        &mut self,
        programs: &[&'a Program],
        failed: Block,
        fallback: Block,
    ) -> Vec<Verifier> {
        let (mut verifiers, mut ends) = (Vec::new(), Vec::new());
        for &next in &programs[1..] {
            let otherwise = self.new_block("polly.next_guard");
            verifiers.extend(self.guarded([otherwise, failed, fallback]));
            ends.push(self.builder.block());
            self.resume_in(otherwise);
            self.turn_to(next);
        }
        self.meter.iter_mut().for_each(|meter| meter.takes_notes = true);
        verifiers.extend(self.guarded([failed, failed, fallback]));
        if !ends.is_empty() {
            let join = self.continue_in("polly.done");
            for end in ends {
                self.builder.go_to(end);
                self.builder.jump(join);
            }
            self.builder.go_to(join);
        }
        verifiers
    }

    /// The current program behind its guard. The blocks are for a failure of that, for one of the body, and for a
    /// lack of room to verify it.
    fn guarded(&mut self, [otherwise, failed, fallback]: [Block; 3]) -> Option<Verifier> {
        let program = self.program;
        self.falling_back_to(otherwise, &program.guard);
        self.continue_in("polly.start");
        program.needs.len().checked_sub(1).into_iter().for_each(|last| self.blame(last));
        let verifier =
            program.watches.as_ref().map(|watches| self.start_verifying(watches, fallback));
        self.declare_scopes();
        let ran = if self.style.polished { self.outlined_body() } else { self.body() };
        match verifier {
            Some(verifier) => self.undo_run(verifier, ran),
            None => self.require(ran, failed, "polly.exiting"),
        }
        verifier
    }

    /// Forgets the values and variables of the current program, but for the slots of its results.
    fn turn_to(&mut self, program: &'a Program) {
        let numbers = 0..self.source.outputs.len();
        let slots = Vec::from_iter(numbers.clone().map(|it| self.slot(self.result_variable(it))));
        self.meter.iter_mut().for_each(|meter| meter.first_need += self.program.needs.len());
        self.program = program;
        self.locals = vec![None; program.declarations.locals.len()];
        (self.overflows, self.scratch, self.threads, self.scopes, self.accesses) =
            Default::default();
        let slots = numbers.map(|it| self.result_variable(it)).zip(slots).collect();
        let frame = self.frame_mut();
        (frame.slots, frame.stack_buffers) = (slots, Default::default());
    }
}
