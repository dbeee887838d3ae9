//! The scheduler and schedule trees.

use super::binding::Id;
use super::{Map, PwAff, Set, UnionMap, UnionSet};

object!(Constraints, isl_schedule_constraints_copy, isl_schedule_constraints_free);
object!(Node, isl_schedule_node_copy, isl_schedule_node_free);
object!(UnionPwAff, isl_union_pw_aff_copy, isl_union_pw_aff_free);
object!(MultiUnionPwAff, isl_multi_union_pw_aff_copy, isl_multi_union_pw_aff_free);
object!(
    /// An order of statement instances, built from the leaves up.
    ScheduleTree, isl_schedule_copy, isl_schedule_free
);

const NODE_BAND: usize = 0;

/// Whether a loop may become several.
#[derive(Clone, Copy)]
pub enum Splitting {
    Free = 0,
    Never = 1,
    /// One for each set of statements that run together.
    Always = 3,
}

methods! { Constraints:
    fn context(context: &Set) -> Constraints = take isl_schedule_constraints_set_context;
    fn validity(pairs: &UnionMap) -> Constraints = take isl_schedule_constraints_set_validity;
    fn solve() -> ScheduleTree = take isl_schedule_constraints_compute_schedule;
}

methods! { Node:
    fn child(at: usize) -> Node = take isl_schedule_node_child;
    fn kind() -> usize = keep isl_schedule_node_get_type;
    fn is_permutable() -> bool = keep isl_schedule_node_band_get_permutable;
    fn rows() -> UnionMap = keep isl_schedule_node_band_get_partial_schedule_union_map;
    fn loop_type(member: usize, kind: usize) -> Node = take isl_schedule_node_band_member_set_ast_loop_type;
    fn mark(id: &Id) -> Node = take isl_schedule_node_insert_mark;
    fn tree() -> ScheduleTree = keep isl_schedule_node_get_schedule;
}

/// The outermost permutable band that isl's scheduler finds: for each statement, its rows.
pub fn outer_band(instances: &UnionSet, dependences: &UnionMap, context: &Set) -> Option<Vec<Map>> {
    let constraints =
        call!(take isl_schedule_constraints_on_domain(instances => UnionSet) -> Constraints);
    let top = constraints.context(context).validity(dependences).solve().root().child(0);
    (top.kind() == NODE_BAND && top.is_permutable()).then(|| top.rows().maps())
}

methods! { ScheduleTree:
    /// This tree's instances, then those of `next`.
    pub fn then(next: &ScheduleTree) -> ScheduleTree = take isl_schedule_sequence;
    fn root() -> Node = keep isl_schedule_get_root;
    fn insert(row: &MultiUnionPwAff) -> ScheduleTree = take isl_schedule_insert_partial_schedule;
}

impl ScheduleTree {
    /// The instances of one statement.
    pub fn leaf(instances: &Set) -> ScheduleTree {
        call!(take isl_schedule_from_domain(instances.to_union() => UnionSet) -> ScheduleTree)
    }

    /// Puts a marked loop around the tree. `row` has one function for each statement in it.
    pub fn looped(&self, row: &[PwAff], splitting: Splitting, mark: &str) -> ScheduleTree {
        let row = (row.iter())
            .map(|function| call!(take isl_union_pw_aff_from_pw_aff(function => PwAff) -> UnionPwAff))
            .reduce(|a, b| call!(take isl_union_pw_aff_union_add(a => UnionPwAff, b => UnionPwAff) -> UnionPwAff))
            .expect("a loop holds a statement");
        let row = call!(take isl_multi_union_pw_aff_from_union_pw_aff(row => UnionPwAff) -> MultiUnionPwAff);
        let band = self.insert(&row).root().child(0);
        band.loop_type(0, splitting as usize).mark(&Id::new(mark)).tree()
    }
}
