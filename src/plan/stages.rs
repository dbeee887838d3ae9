//! The stages of the middle end: a type for each, and the step that leads to it.

use super::context::{Planner, Supervisor};
use crate::ast::Outline;
use crate::check::{Checked, check_order};
use crate::dependence::{Dependences, Estimate};
use crate::limits::MAX_EXACT_CONFLICTS;
use crate::lir::Program;
use crate::model::{Schedule, Scop, Statement};
use crate::normalize;
use crate::report::{Changes, GiveUp, Phase};
use crate::schedule::{self, Choice};
use crate::storage::{self, Folding};

/// A model that does just what the source does, in the source's order.
pub struct Lifted {
    pub scop: Scop,
}

/// One way to write a simplified model, with the dependence analysis that suits it.
pub struct Form {
    pub scop: Scop,
    /// `None` if it is too large for any but the cheap one.
    pub analysis: Option<fn(&Scop) -> Dependences>,
    /// Whether it has had to do without the costly rewrites.
    pub is_rough: bool,
    /// Whether a rewrite has moved work from one iteration of its outermost loop to another.
    pub is_delayed: bool,
}

/// A model after all the rewrites that come before scheduling, and its dependences.
pub struct Normalized {
    scop: Scop,
    dependences: Dependences,
    /// Whether it has had to do without the costly rewrites, or without exact dependences.
    is_rough: bool,
    is_delayed: bool,
}

/// A model under its final schedule, which has passed the check of order.
pub struct Scheduled {
    scop: Scop,
    choice: Choice,
    /// The arrays that can be folded. Finding them takes the source's order as well as the new one.
    foldings: Vec<Folding>,
}

/// A model whose storage has been fitted to its final schedule.
pub struct Mapped {
    pub scop: Scop,
    /// The same before that. The guard tests its accesses, since they are the source's.
    pub scheduled: Scop,
    pub choice: Choice,
}

/// The program for a region, and the models that it was made from.
pub struct Plan {
    /// The model under its final schedule, with its final storage.
    pub scop: Scop,
    /// The same before its storage was fitted to the schedule.
    pub scheduled: Scop,
    pub program: Program,
    /// Its loops and the tests of its guard, for `polly-ast`.
    pub outline: Outline,
    pub changes: Changes,
    /// What the executed check has covered, if it has run.
    pub checked: Option<Checked>,
    /// The plan that gets its turn if this one's guard fails.
    pub small: Option<Box<Plan>>,
}

impl<S: Supervisor> Planner<'_, S> {
    fn rewrite<T>(&self, work: impl FnOnce() -> T) -> Result<T, GiveUp> {
        self.supervisor.phase(Phase::Normalization, || Ok(work()))
    }

    /// What a phase gives, unless it spends its budget.
    fn if_affordable<T>(
        &self,
        phase: Phase,
        work: impl FnOnce() -> T,
    ) -> Result<Option<T>, GiveUp> {
        match self.supervisor.phase(phase, || Ok(work())) {
            Err(why @ GiveUp::Budget(_)) => {
                (self.supervisor.pass_over("the exact way", &why), Ok(None)).1
            }
            outcome => outcome.map(Some),
        }
    }

    /// The rewrites that all forms of the model share, or else the cheap ones among them.
    pub fn simplify(&self) -> Result<Form, GiveUp> {
        let scop = self.rewrite(|| normalize::reroll(self.lifted.scop.clone()))?;
        let all = || {
            let scop = normalize::normalize(scop.clone());
            if self.settings.search.parallel && scop.stop.is_none() {
                normalize::privatize_reductions(scop)
            } else {
                scop
            }
        };
        let is_large = !self.settings.search.process_unprofitable
            && self.rewrite(|| Estimate::new(&scop).conflicts > MAX_EXACT_CONFLICTS)?;
        let exact = if is_large { None } else { self.if_affordable(Phase::Normalization, all)? };
        let (analysis, is_rough) = ((!is_large).then_some(Dependences::of as _), exact.is_none());
        let scop = exact.map_or_else(|| self.rewrite(|| normalize::privatize(scop)), Ok)?;
        Ok(Form { scop, analysis, is_rough, is_delayed: false })
    }

    /// The remaining rewrites, and the dependence analysis.
    pub fn normalize(
        &self,
        Form { scop, analysis, is_rough, is_delayed }: Form,
    ) -> Result<Normalized, GiveUp> {
        let parted =
            self.if_affordable(Phase::Normalization, || normalize::split_off_borders(&scop))?;
        let scop = parted.flatten().unwrap_or(scop);
        let scop = self.rewrite(|| normalize::split_index_sets(scop))?;
        log::trace!("normalized:\n{scop}");
        let analyse = |scop: Scop| {
            let phase = Phase::DependenceAnalysis;
            let estimate = self.supervisor.phase(phase, || Ok(Estimate::new(&scop)))?;
            let is_conclusive = estimate.is_conclusive(&scop);
            let exact = match analysis.filter(|_| !is_conclusive) {
                Some(analysis) => match self.if_affordable(phase, || analysis(&scop))? {
                    None => self.if_affordable(phase, || Dependences::of_conflicts(&scop))?,
                    found => found,
                },
                None => None,
            };
            let is_rough = is_rough || exact.is_none() && !is_conclusive;
            let dependences = exact.map_or_else(
                || self.supervisor.phase(phase, || Ok(estimate.dependences(&scop))),
                Ok,
            )?;
            Ok(Normalized { scop, dependences, is_rough, is_delayed })
        };
        let analysed = analyse(scop)?;
        match self.rewrite(|| normalize::sink(&analysed.scop, &analysed.dependences))? {
            Some(sunk) => analyse(sunk),
            None => Ok(analysed),
        }
    }

    /// Searches for the best schedule.
    pub fn schedule(
        &self,
        Normalized { scop, dependences, is_rough, is_delayed }: &Normalized,
        search: &schedule::Settings,
    ) -> Result<Scheduled, GiveUp> {
        let best = self.supervisor.phase(Phase::Scheduling, || {
            let (schedule, choice) =
                schedule::optimize(scop, dependences, self.target.machine, search)?;
            let is_free = choice.gains.is_some() && search.is_free();
            match is_free
                && !is_delayed
                && schedule::has_unlike_nests(&self.lifted.scop, scop, &schedule)
            {
                true => Err(schedule::BETTER_APART),
                false => Ok((schedule, choice)),
            }
        });
        let (schedule, choice) = best.map_err(|why| match why {
            _ if *is_rough && why == schedule::NO_BETTER_ORDER => schedule::NO_BETTER_ROUGH_ORDER,
            other => other,
        })?;
        self.checked(scop.clone(), schedule, choice)
    }

    /// Takes the second schedule out of one that has it, and checks that too.
    pub fn second_schedule(
        &self,
        normalized: &Normalized,
        first: &mut Scheduled,
    ) -> Option<Result<Scheduled, GiveUp>> {
        let (schedule, choice) = *first.choice.small.take()?;
        Some(self.checked(normalized.scop.clone(), schedule, choice))
    }

    /// Keeps the source's schedule. For threads, each iteration gets its own scalars.
    pub fn keep_schedule(&self) -> Result<Scheduled, GiveUp> {
        let scop = self.rewrite(|| {
            let scop = self.lifted.scop.clone();
            if self.settings.search.parallel { normalize::privatize(scop) } else { scop }
        })?;
        let (schedule, choice) = self.annotated(&scop, scop.schedule.clone())?;
        self.checked(scop, schedule, choice)
    }

    /// Takes a schedule from a file.
    pub fn adopt_schedule(&self, schedule: Schedule) -> Result<Scheduled, GiveUp> {
        let (schedule, mut choice) = self.annotated(&self.lifted.scop, schedule)?;
        choice.changes.imported = true;
        self.checked(self.lifted.scop.clone(), schedule, choice)
    }

    /// A schedule with its independent loops marked.
    fn annotated(&self, scop: &Scop, schedule: Schedule) -> Result<(Schedule, Choice), GiveUp> {
        self.supervisor.phase(Phase::DependenceAnalysis, || {
            let (scheduled, search) = (Scop { schedule, ..scop.clone() }, &self.settings.search);
            Ok(schedule::annotate(&scheduled, &Dependences::of(scop), self.target.machine, search))
        })
    }

    /// Puts a model that is in the source's order under a new schedule, if that passes the check.
    fn checked(&self, scop: Scop, schedule: Schedule, choice: Choice) -> Result<Scheduled, GiveUp> {
        self.supervisor.phase(Phase::Checking, || check_order(&scop, &schedule))?;
        if self.settings.rejects_tiles && schedule.loops().any(|this| this.size > 1) {
            return Err(GiveUp::Rejected("-lory-test-reject".into()));
        }
        let foldings = self.rewrite(|| storage::foldings(&scop, &schedule))?;
        Ok(Scheduled { scop: Scop { schedule, ..scop }, choice, foldings })
    }
}

impl Mapped {
    pub fn new(Scheduled { mut scop, mut choice, foldings }: Scheduled) -> Result<Mapped, GiveUp> {
        let scheduled = scop.clone();
        storage::count_strips(&mut scop);
        storage::replace_scalars(&mut scop);
        storage::contract(&mut scop);
        storage::transpose(&mut scop);
        if scop.stop.is_some() {
            storage::catch_up_at_stops(&mut scop);
        } else if scop.statements.iter().any(Statement::checks) {
            storage::buffer_writes(&mut scop)?;
        }
        storage::fold(&mut scop, &foldings);
        choice.changes.folded_rows = foldings.iter().map(|folding| folding.rows).max();
        Ok(Mapped { scop, scheduled, choice })
    }
}

impl Plan {
    pub fn new(
        Mapped { scop, scheduled, choice }: Mapped,
        program: Program,
        outline: Outline,
    ) -> Plan {
        let parallel = program.has_threads();
        let bound = choice.changes.bound.filter(|_| parallel);
        let changes = Changes { parallel, bound, ..choice.changes };
        Plan { scop, scheduled, program, outline, changes, checked: None, small: None }
    }

    /// The plans whose guards are tried, in their order.
    pub fn versions(&self) -> impl Iterator<Item = &Plan> {
        std::iter::successors(Some(self), |it| it.small.as_deref())
    }
}
