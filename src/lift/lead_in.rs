//! Lets the guard load a size or a pointer that the loop's first iterations have loaded.

use super::Lifter;
use crate::detect::{BlockId, refuse};
use crate::heuristics::MAX_PEELED;
use crate::isl::{PwAff, Set};
use crate::llvm::{Opcode::LLVMLoad, Value};
use crate::model::{Hoist, InputId};
use crate::report::{GiveUp, Refusal};

const HAS_LOADED: &str = "its first iterations have loaded the sizes and pointers";

impl Lifter<'_, '_> {
    pub(super) fn assume_lead_in(&mut self) -> Result<(), GiveUp> {
        let Some(lead_in) = self.lead_in else { return Ok(()) };
        let count = self.region.symbols.term(lead_in.count).value;
        let [first, last] = [1, MAX_PEELED].map(|it| PwAff::constant(&self.space, it.into()));
        let count = self.function(&count, &[])?;
        for outside in [count.lt_set(&first), last.lt_set(&count)] {
            self.assume_never(HAS_LOADED, &[], outside, true);
        }
        Ok(())
    }

    /// Whether the lead-in has made a load.
    pub(super) fn is_witnessed(&self, load: Value) -> bool {
        self.lead_in.is_some_and(|it| it.witnesses.borrow().iter().any(|own| own.contains(&load)))
    }

    /// Has the lead-in wait for one of the loads that a hoist stands for. Returns whether it does.
    pub(super) fn wait_for(&mut self, hoist: InputId, loads: &[Value]) -> bool {
        let load = self.region.symbols.leaves[hoist.0].value();
        let is_steady = |&it: &Value| it.is(LLVMLoad) && self.region.has_steady_address(it);
        if !self.style.optimistic || !loads.contains(&load) || !is_steady(&load) {
            return false;
        }
        let loads = loads.iter().copied().filter(is_steady).collect();
        if let Some(lead_in) = self.lead_in.filter(|_| !self.is_witnessed(load)) {
            lead_in.witnesses.borrow_mut().push(loads);
        }
        self.region.wants_lead_in = true;
        self.lead_in.is_some()
    }

    /// Hoists a load that nothing else vouches for, if the lead-in can wait for it at one of its `places`.
    pub(super) fn hoist_by_witness(
        &mut self,
        hoist: &mut Hoist,
        places: &[(Value, BlockId)],
        earlier: &[Hoist],
    ) -> Result<(), GiveUp> {
        if !self.wait_for(hoist.input, &Vec::from_iter(places.iter().map(|it| it.0))) {
            return refuse(Refusal::UnsafeHoist, self.region.symbols.leaves[hoist.input.0].value());
        }
        let needed = earlier.iter().filter(|it| hoist.needs.contains(&it.input));
        hoist.when = needed.fold(Set::always(), |all, it| all.intersect(&it.when));
        Ok(())
    }
}
