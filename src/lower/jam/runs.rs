//! Lowers a block's innermost loop as *runs* of steps in which all lanes are in use, with single steps between them.
//!
//! A run is a loop with no test and no mask in it, so that its sums stay in registers. The steps between
//! runs are masked, or go one lane at a time ([`super::edges`]).

use super::{Block, Runs};
use crate::ast::{Expr, For, Node};
use crate::lir::{Stmt, Type, VariableId};
use crate::lower::lowering::Lowering;
use crate::model::StatementId;

/// Takes a run of a loop with these ends, if it can, from the step that a variable has.
type Run<'a> = fn(&mut Lowering<'a>, &Block, &Runs, &For, [Expr; 2], VariableId);
/// Takes one step of a statement.
type Step<'a> = fn(&mut Lowering<'a>, &Block, StatementId, &[Expr]);

impl<'a> Lowering<'a> {
    /// The counters of the first lane in the iteration of a loop that has this value.
    pub fn iteration(&mut self, this: &For, counter: Expr) -> Vec<Expr> {
        self.bind(&this.counter, counter);
        let run =
            |node: &'_ Node| if let Node::Run(_, at) = node { Some(at.clone()) } else { None };
        self.numbers(
            &this.body.nodes().into_iter().find_map(run).expect("the loop has a statement"),
        )
    }

    /// A loop that takes a run where it can, and otherwise one step in the lanes that have it.
    pub fn loop_in_runs(&mut self, block: &Block, runs: &Runs, this: &For) {
        let (start, last, _) = self.range_of(this);
        let [start, last] = [start, last].map(|bound| self.code.wrapping("", bound));
        let next = self.code.variable("next", Type::INDEX);
        self.code.assign(next, start.clone());
        // A run if there can be one, and then other steps from the first that is left.
        let step = |it: &mut Self, run: Run<'a>, others: &dyn Fn(&mut Self, Expr)| {
            run(it, block, runs, this, [start.clone(), last.clone()], next);
            let counter = Expr::from(it.code.get(next));
            it.when(counter.clone().at_most(last.clone()), |it| others(it, counter));
        };
        let to_the_end = |it: &mut Self, run: Run<'a>, others: &dyn Fn(&mut Self, Expr)| {
            it.repeat(|it| {
                step(it, run, others);
                Expr::from(it.code.get(next)).at_most(last.clone())
            })
        };
        if runs.is_steady {
            return step(self, Self::run_if_full, &|it, first| {
                it.steady_steps(block, &runs.statements, this, [first, last.clone()])
            });
        }
        if let Some(edges) = block.edges(this) {
            let history = runs.batch.as_ref().map_or(0, |it| it.history());
            let full = self.first_full_step(edges, this, start.clone()) + history;
            return to_the_end(self, Self::run_if_full, &|it, first| {
                let before_a_run = (full.clone() - 1).min(last.clone());
                let end = first.clone().below(full.clone()).select(before_a_run, last.clone());
                let end = it.code.wrapping("", end);
                it.lane_after_lane(block, edges, this, [first, end.clone()]);
                it.code.assign(next, end + 1);
            });
        }
        let in_steps = |it: &mut Self, run: Run<'a>, in_lanes: Step<'a>| {
            to_the_end(it, run, &|it, counter| {
                let counters = it.iteration(this, counter.clone());
                runs.statements.iter().for_each(|&id| in_lanes(it, block, id, &counters));
                let following = it.code.exact("", counter + 1);
                it.code.assign(next, following);
            })
        };
        if !runs.has_partial_batches {
            return in_steps(self, Self::run_if_full, Self::in_some_lanes);
        }
        let counters = self.iteration(this, start.clone());
        self.either(
            self.resolve_at(&block.is_full[&runs.statements[0]], &counters),
            |it| in_steps(it, Self::run_if_full, Self::in_all_lanes),
            |it| in_steps(it, Self::run_if_partial, Self::in_some_lanes),
        );
    }

    /// Takes a run from the step `next` on, if that has all lanes. The loop has the steps from `start` to `last`.
    fn run_if_full(
        &mut self,
        block: &Block,
        runs: &Runs,
        this: &For,
        [start, last]: [Expr; 2],
        next: VariableId,
    ) {
        let ends = runs.batch.as_ref().map_or(vec![0], |it| vec![-it.history(), it.steps - 1]);
        let first = Expr::from(self.code.get(next));
        // The steps in which all lanes run have no gap.
        let is_full = ends.into_iter().fold(Expr::TRUE, |all, step| {
            let (counter, counters) =
                (first.clone() + step, self.iteration(this, first.clone() + step));
            let is_inside = if step < 0 {
                start.clone().at_most(counter)
            } else {
                counter.at_most(last.clone())
            };
            let is_full = |id: &StatementId| self.resolve_at(&block.is_full[id], &counters);
            runs.statements.iter().map(is_full).fold(all & is_inside, |all, one| all & one)
        });
        self.when(is_full, |it| {
            let counters = it.iteration(this, first.clone());
            let steps_left = it.code.wrapping("", it.resolve_at(&runs.steps_left, &counters));
            let end = it.code.exact("", last.min(first.clone() + steps_left));
            match &runs.batch {
                Some(plan) => {
                    it.batches((block, None), (&runs.statements, plan), this, [first, end], next)
                }
                None => it.single_steps(block, &runs.statements, this, [first, end], next),
            }
        });
    }

    /// Takes the batches that are left, in the lanes that have them.
    fn run_if_partial(
        &mut self,
        block: &Block,
        runs: &Runs,
        this: &For,
        [start, last]: [Expr; 2],
        next: VariableId,
    ) {
        let plan = runs.batch.as_ref().expect("it has partial batches");
        let first = Expr::from(self.code.get(next));
        let (part, counters) =
            (&block.parts[&runs.statements[0]][0], self.iteration(this, first.clone()));
        let is_inside = start.at_most(first.clone() - plan.history())
            & (first.clone() + (plan.steps - 1)).at_most(last.clone());
        self.when(is_inside & self.resolve_at(&part.exist, &counters), |it| {
            let extent = Some(it.extent(part, &counters));
            it.batches((block, extent), (&runs.statements, plan), this, [first, last], next)
        });
    }

    /// A run without batches. `next` gets the step after it.
    fn single_steps(
        &mut self,
        block: &Block,
        statements: &[StatementId],
        this: &For,
        [first, last]: [Expr; 2],
        next: VariableId,
    ) {
        let built = self.build_loop(&this.counter, (first, last.clone(), 1), true, |it, step| {
            let counters = it.iteration(this, step);
            statements.iter().for_each(|&id| it.in_all_lanes(block, id, &counters));
        });
        self.code.push(Stmt::For(Box::new(built)));
        let following = self.code.exact("", last + 1);
        self.code.assign(next, following);
    }
}
