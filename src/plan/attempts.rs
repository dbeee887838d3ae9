//! The places at which planning tries one way first, and falls back on a plainer one.

use super::context::{Planner, Supervisor};
use super::stages::{Form, Plan};
use crate::dependence::Dependences;
use crate::heuristics::MIN_GAIN_OF_A_DELAY;
use crate::report::{GiveUp, Phase, Refusal};
use crate::{normalize, schedule};

impl<S: Supervisor> Planner<'_, S> {
    /// Plans the model with delayed updates if it allows them and that gains enough, and otherwise as it is.
    pub fn with_or_without_a_delay(
        &self,
        whole: Form,
        plan: impl Fn(Form) -> Result<Plan, GiveUp>,
    ) -> Result<Plan, GiveUp> {
        let delay = || Ok(normalize::delay_updates(&whole.scop));
        if self.settings.search.tiling
            && let Some(scop) = self.supervisor.phase(Phase::Normalization, delay)?
        {
            // Exact dataflow takes too long for the many statements that this makes.
            match plan(Form {
                scop,
                analysis: Some(Dependences::of_conflicts),
                is_delayed: true,
                ..whole
            }) {
                Ok(plan)
                    if self.settings.search.process_unprofitable
                        || plan.changes.gain.is_some_and(|gain| gain >= MIN_GAIN_OF_A_DELAY) =>
                {
                    return Ok(plan);
                }
                Ok(_) => {}
                Err(why) => self.supervisor.pass_over("a plan with delayed updates", &why),
            }
        }
        // Otherwise the nests between two tests do as well on their own.
        if whole.scop.stop.is_some() { Err(Refusal::DataDependentExit.into()) } else { plan(whole) }
    }

    /// A plan stands without its version for small sizes, should that have failed.
    pub fn with_or_without_a_small_version(
        &self,
        mut plan: Plan,
        small: Option<Result<Plan, GiveUp>>,
    ) -> Plan {
        let noted = |why: &GiveUp| self.supervisor.pass_over("a version for small sizes", why);
        plan.small = small.and_then(|it| it.inspect_err(noted).ok()).map(Box::new);
        plan.changes.has_small_version = plan.small.is_some();
        plan
    }

    /// Tiles are what makes loops hard to generate, so a nest that fails with them may do without.
    pub fn with_or_without_tiles(
        &self,
        plan: impl Fn(&schedule::Settings) -> Result<Plan, GiveUp>,
    ) -> Result<Plan, GiveUp> {
        let search = &self.settings.search;
        plan(search).or_else(|why| match why {
            GiveUp::Rejected(_)
            | GiveUp::Budget(_)
            | GiveUp::Unsupported(Refusal::NoScratch, _)
                if search.tiling =>
            {
                self.supervisor.pass_over("a plan with tiles", &why);
                plan(&schedule::Settings { tiling: false, ..search.clone() }).map_err(|next| {
                    self.supervisor.pass_over("a plan without tiles", &next);
                    why
                })
            }
            _ => Err(why),
        })
    }
}
