//! Plans for models that are written as text, without LLVM.

use super::{Goal, Lifted, Plan, Settings, Supervisor, Target, plan};
use crate::lir::Program;
use crate::model::testing::{Text, model};
use crate::report::{GiveUp, Phase};
use crate::schedule::{self, Machine};

/// Sets no budget, admits every program, and panics at an internal error.
pub struct Lenient;

impl Supervisor for Lenient {
    fn phase<T>(&self, _: Phase, work: impl FnOnce() -> Result<T, GiveUp>) -> Result<T, GiveUp> {
        work()
    }

    fn pass_over(&self, attempt: &str, why: &GiveUp) {
        assert!(!why.is_fault(), "{attempt} failed: {why}");
    }

    fn admit(&self, _: &Program) -> Result<(), GiveUp> {
        Ok(())
    }
}

/// The best plan for an AMD Zen 3, under the default options.
pub fn planned(statements: &[Text]) -> Result<Plan, GiveUp> {
    let target = Target { machine: Machine::zen3(), pointer_bits: 64 };
    let search = schedule::Settings { tiling: true, ..Default::default() };
    let settings = Settings { search, ..Settings::default() };
    plan(&Lifted { scop: model(statements) }, Goal::Best, &target, &settings, &Lenient)
}

#[test]
fn a_product_gets_a_register_tile() {
    let product = "[n] -> { S[i, j, k] : 0 <= i, j, k < n }";
    let plan = planned(&[(product, &[0, 1, 2], &["C[i, j]", "A[i, k]", "B[k, j]"], "C[i, j]")]);
    assert_eq!(plan.map(|plan| plan.changes.register_tile), Ok(Some((6, 8))));
}
