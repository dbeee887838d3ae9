//! Gathers what the remark, the record and the run-time profile say of one region.

use super::names;
use super::pipeline::{Modelled, Run};
use crate::describe::{self, Glossary, Subject};
use crate::lir::Profile;
use crate::plan::Plan;
use crate::report::{GiveUp, Optimized, Phase, Refusal};
use lory_records::Region;

impl Modelled<'_> {
    pub fn glossary(&self) -> Glossary {
        names::glossary(self.graph, &self.lifted.scop, &self.source, self.place)
    }

    /// A refusal with the source's name for the array in it.
    pub fn reworded(&self, mut why: GiveUp) -> GiveUp {
        let GiveUp::Unsupported(
            Refusal::UnboundedAccess(array) | Refusal::NotKnownReadable(array),
            place,
        ) = &mut why
        else {
            return why;
        };
        *place = place.take().or(self.place.position());
        *array = self.glossary().sentence(&self.lifted.scop, array);
        why
    }
}

impl Run<'_> {
    /// Must come before code generation. A part that is past isl's budget is left out.
    pub fn account(&self, region: &Modelled, plan: &Plan) -> (Optimized, Option<Profile>) {
        let glossary = region.glossary();
        let needs = |plan: &Plan| glossary.needs(&plan.scop, &plan.program);
        let record = self.options.record.as_ref().map(|_| {
            let loops = || Ok(describe::loops(&plan.scheduled, &glossary));
            let (loops, statements) = self.phase(Phase::Description, loops).unwrap_or_default();
            let picture = || Ok(describe::picture(&region.lifted.scop, &plan.scheduled, &glossary));
            let picture =
                self.options.pictures.then(|| self.phase(Phase::Description, picture).ok()?);
            let fingerprint = region.fingerprint.clone();
            Region {
                fingerprint,
                place: region.place.position(),
                loops,
                statements,
                guard: needs(plan),
                picture: picture.flatten(),
            }
        });
        let profile = self.options.is_profiled().then(|| {
            let subject = Subject {
                symbol: self.host.function.name(),
                function: names::of_function(self.host.function),
                place: region.place.position(),
                fingerprint: region.fingerprint.clone(),
                needs: plan.versions().flat_map(needs).collect(),
                sizes: glossary.sizes(&plan.small.as_deref().unwrap_or(plan).program),
            };
            let file = self.options.profile_file.clone();
            let word =
                if file.is_some() { describe::profile_as_json } else { describe::profile_as_text };
            Profile { file, printouts: word(&subject) }
        });
        let optimized = Optimized {
            changes: plan.changes.clone(),
            written: glossary.written(&region.lifted.scop),
            order: describe::loop_order(&plan.scheduled, &glossary),
            record,
        };
        (optimized, profile)
    }
}
