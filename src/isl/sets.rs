//! Integer sets and relations.

use super::affine::Aff;
use super::binding::{Argument, Ctx, Id, Space, Text, Val};
use super::{Coefficients, PwAff};
use std::ffi::c_int;
use std::fmt;

/// The kinds of dimension. A set's own dimensions are `Out`.
#[derive(Clone, Copy)]
pub enum Dim {
    Parameter = 1,
    In = 2,
    Out = 3,
    Local = 4,
}

impl Argument for Dim {
    type C = c_int;
    fn take(&self) -> c_int {
        *self as c_int
    }
}

object!(
    /// Integer points in one space.
    Set, isl_set_copy, isl_set_free
);
object!(
    /// A relation between two spaces.
    Map, isl_map_copy, isl_map_free
);
object!(
    /// Sets in several spaces.
    UnionSet, isl_union_set_copy, isl_union_set_free
);
object!(
    /// Relations between several spaces.
    UnionMap, isl_union_map_copy, isl_union_map_free
);
object!(BasicSet, isl_basic_set_copy, isl_basic_set_free);
object!(BasicSetList, isl_basic_set_list_copy, isl_basic_set_list_free);
object!(Constraint, isl_constraint_copy, isl_constraint_free);
object!(ConstraintList, isl_constraint_list_copy, isl_constraint_list_free);
object!(MapList, isl_map_list_copy, isl_map_list_free);

methods! { Set:
    pub(super) fn space() -> Space = keep isl_set_get_space;
    pub fn dim(kind: Dim) -> usize = keep isl_set_dim;
    pub fn name() -> String = keep isl_set_get_tuple_name;
    pub fn dim_name(kind: Dim, at: usize) -> String = keep isl_set_get_dim_name;
    pub fn is_empty() -> bool = keep isl_set_is_empty;
    pub fn is_subset(other: &Set) -> bool = keep isl_set_is_subset;
    /// Whether the set is written without constraints.
    pub fn is_plainly_universe() -> bool = keep isl_set_plain_is_universe;
    /// Whether every dimension is bounded, for each value of the parameters.
    pub fn is_bounded() -> bool = keep isl_set_is_bounded;
    /// Whether the constraints need floors or remainders.
    pub fn has_divisions() -> bool = keep isl_set_involves_locals;
    /// The number of convex pieces.
    pub fn pieces() -> usize = keep isl_set_n_basic_set;
    pub fn intersect(other: &Set) -> Set = take isl_set_intersect;
    pub fn intersect_params(other: &Set) -> Set = take isl_set_intersect_params;
    pub fn union(other: &Set) -> Set = take isl_set_union;
    pub fn subtract(other: &Set) -> Set = take isl_set_subtract;
    pub fn complement() -> Set = take isl_set_complement;
    fn merge_pieces() -> Set = take isl_set_coalesce;
    pub fn detect_equalities() -> Set = take isl_set_detect_equalities;
    pub fn remove_redundancies() -> Set = take isl_set_remove_redundancies;
    pub fn remove_divisions() -> Set = take isl_set_remove_divs;
    /// Drops the constraints that `context` implies.
    pub fn gist(context: &Set) -> Set = take isl_set_gist;
    pub fn gist_params(context: &Set) -> Set = take isl_set_gist_params;
    /// The parameter values for which the set has a point.
    pub fn params() -> Set = take isl_set_params;
    pub fn project_out(kind: Dim, first: usize, count: usize) -> Set = take isl_set_project_out;
    /// Like `project_out`, but the dimensions stay, unconstrained.
    pub fn eliminate(kind: Dim, first: usize, count: usize) -> Set = take isl_set_eliminate;
    pub fn apply(map: &Map) -> Set = take isl_set_apply;
    pub fn minimum(at: usize) -> PwAff = take isl_set_dim_min;
    pub fn maximum(at: usize) -> PwAff = take isl_set_dim_max;
    /// The relation from each point of this set to each point of `range`.
    pub fn times(range: &Set) -> Map = take isl_map_from_domain_and_range;
    /// The point that comes first.
    pub fn first() -> Set = take isl_set_lexmin;
    pub fn last() -> Set = take isl_set_lexmax;
    pub fn identity() -> Map = take isl_set_identity;
    pub fn to_union() -> UnionSet = take isl_union_set_from_set;
    fn make_disjoint() -> Set = take isl_set_make_disjoint;
    fn piece_list() -> BasicSetList = keep isl_set_get_basic_set_list;
    fn flat_hull() -> BasicSet = take isl_set_affine_hull;
    fn simple_hull() -> BasicSet = take isl_set_simple_hull;
    fn set_id(id: &Id) -> Set = take isl_set_set_tuple_id;
    fn align(space: &Space) -> Set = take isl_set_align_params;
    fn maximum_value(at: usize) -> Val = take isl_set_dim_max_val;
    fn stride_value(at: usize) -> Val = keep isl_set_get_stride;
    fn text() -> Text = keep isl_set_to_str;
}

impl Set {
    /// All points of an unnamed space.
    pub fn universe(dims: usize) -> Set {
        let space =
            call!(take isl_space_set_alloc(Ctx => Ctx, 0_usize => usize, dims => usize) -> Space);
        call!(take isl_set_universe(space => Space) -> Set)
    }

    /// All parameter values.
    pub fn always() -> Set {
        Set::universe(0).params()
    }

    /// Reads isl's notation.
    pub fn parse(text: &str) -> Set {
        call!(take isl_set_read_from_str(Ctx => Ctx, super::binding::c_string(text) => std::ffi::CString) -> Set)
    }

    /// All points of this set's space.
    pub fn everything(&self) -> Set {
        call!(take isl_set_universe(self.space() => Space) -> Set)
    }

    /// No point of this set's space.
    pub fn nothing(&self) -> Set {
        call!(take isl_set_empty(self.space() => Space) -> Set)
    }

    pub fn named(&self, name: &str) -> Set {
        self.set_id(&Id::new(name))
    }

    /// A convex superset without divisions.
    pub fn hull(&self) -> Set {
        let hull = self.remove_divisions().simple_hull();
        call!(take isl_set_from_basic_set(hull => BasicSet) -> Set)
    }

    /// The hull, or the set itself if that would lose a bound.
    /// The points that meet all the equalities of the set.
    pub fn affine_hull(&self) -> Set {
        let hull = self.flat_hull();
        call!(take isl_set_from_basic_set(hull => BasicSet) -> Set)
    }

    pub fn bounded_hull(&self) -> Set {
        Some(self.hull()).filter(Set::is_bounded).unwrap_or_else(|| self.clone())
    }

    /// Convex sets that have each point once between them.
    pub fn disjoint_pieces(&self) -> Vec<Set> {
        self.coalesce().make_disjoint().convex_pieces()
    }

    /// The convex sets that this one is written as the union of.
    pub fn convex_pieces(&self) -> Vec<Set> {
        let list = self.piece_list();
        let piece = |at: usize| {
            let piece = call!(keep isl_basic_set_list_get_at(list => BasicSetList, at => usize) -> BasicSet);
            call!(take isl_set_from_basic_set(piece => BasicSet) -> Set)
        };
        (0..self.pieces()).map(piece).collect()
    }

    /// For a convex set without divisions: functions that are all at least zero just on the set.
    pub fn inequalities(&self) -> Option<Vec<Coefficients>> {
        (self.pieces() == 1 && !self.has_divisions()).then_some(())?;
        let piece = call!(keep isl_basic_set_list_get_at(self.piece_list() => BasicSetList, 0_usize => usize) -> BasicSet);
        let list =
            call!(keep isl_basic_set_get_constraint_list(piece => BasicSet) -> ConstraintList);
        let count = call!(keep isl_constraint_list_size(list => ConstraintList) -> usize);
        let sides = |at: usize| {
            let one = call!(keep isl_constraint_list_get_at(list => ConstraintList, at => usize) -> Constraint);
            let function =
                call!(keep isl_constraint_get_aff(one => Constraint) -> Aff).to_piecewise();
            let is_equality = call!(keep isl_constraint_is_equality(one => Constraint) -> bool);
            is_equality.then(|| function.scale(-1)).into_iter().chain([function])
        };
        (0..count).flat_map(sides).map(|function| function.coefficients()).collect()
    }

    /// The same set, with the parameters of `model` first and in its order.
    pub fn align_params(&self, model: &Set) -> Set {
        self.align(&model.space())
    }

    /// The largest value of a dimension over all parameter values, if there is one.
    pub fn constant_maximum(&self, at: usize) -> Option<i64> {
        self.maximum_value(at).integer()
    }

    /// The distance that a dimension's values keep, for given values of the other dimensions.
    pub fn stride(&self, at: usize) -> i64 {
        self.stride_value(at).integer().unwrap_or(i64::MAX).max(1)
    }

    /// The points that belong to the set for some value of the parameters that `drop` selects.
    pub fn without_parameters(&self, drop: impl Fn(&str) -> bool) -> Set {
        (0..self.dim(Dim::Parameter))
            .rev()
            .filter(|&at| drop(&self.dim_name(Dim::Parameter, at)))
            .fold(self.clone(), |set, at| set.project_out(Dim::Parameter, at, 1))
    }
}

methods! { Map:
    pub fn dim(kind: Dim) -> usize = keep isl_map_dim;
    pub fn name(kind: Dim) -> String = keep isl_map_get_tuple_name;
    pub fn is_empty() -> bool = keep isl_map_is_empty;
    pub fn is_subset(other: &Map) -> bool = keep isl_map_is_subset;
    pub fn is_single_valued() -> bool = keep isl_map_is_single_valued;
    pub fn is_injective() -> bool = keep isl_map_is_injective;
    pub fn domain() -> Set = take isl_map_domain;
    pub fn range() -> Set = take isl_map_range;
    /// The relation to the first image of each point.
    pub fn first() -> Map = take isl_map_lexmin;
    pub fn reverse() -> Map = take isl_map_reverse;
    /// This relation, then `next`.
    pub fn then(next: &Map) -> Map = take isl_map_apply_range;
    pub fn intersect(other: &Map) -> Map = take isl_map_intersect;
    pub fn intersect_domain(set: &Set) -> Map = take isl_map_intersect_domain;
    pub fn union(other: &Map) -> Map = take isl_map_union;
    fn merge_pieces() -> Map = take isl_map_coalesce;
    pub fn gist_domain(set: &Set) -> Map = take isl_map_gist_domain;
    pub fn gist_range(set: &Set) -> Map = take isl_map_gist_range;
    /// The differences between images and their origins.
    pub fn deltas() -> Set = take isl_map_deltas;
    /// Appends the image under `other` to the image under this relation.
    pub fn concatenate(other: &Map) -> Map = take isl_map_flat_range_product;
    /// The pairs whose image under this relation comes before the image under `other`.
    pub fn before(other: &Map) -> Map = take isl_map_lex_lt_map;
    pub fn minimum(at: usize) -> PwAff = take isl_map_dim_min;
    pub fn dim_name(kind: Dim, at: usize) -> String = keep isl_map_get_dim_name;
    pub fn project_out(kind: Dim, first: usize, count: usize) -> Map = take isl_map_project_out;
    pub fn move_dims(to: Dim, at: usize, from: Dim, first: usize, count: usize) -> Map = take isl_map_move_dims;
    fn equate(a: Dim, at: usize, b: Dim, to: usize) -> Map = take isl_map_equate;
    fn order_lt(a: Dim, at: usize, b: Dim, to: usize) -> Map = take isl_map_order_lt;
    fn set_id(kind: Dim, id: &Id) -> Map = take isl_map_set_tuple_id;
    pub(super) fn align(space: &Space) -> Map = take isl_map_align_params;
    fn text() -> Text = keep isl_map_to_str;
}

impl Map {
    /// Reads isl's notation.
    pub fn parse(text: &str) -> Map {
        call!(take isl_map_read_from_str(Ctx => Ctx, super::binding::c_string(text) => std::ffi::CString) -> Map)
    }

    pub fn named(&self, kind: Dim, name: &str) -> Map {
        self.set_id(kind, &Id::new(name))
    }

    pub fn align_params(&self, model: &Set) -> Map {
        self.align(&model.space())
    }

    /// The pairs that agree in dimension `at`.
    pub fn same_at(&self, at: usize) -> Map {
        self.equate(Dim::In, at, Dim::Out, at)
    }

    /// The pairs that agree in their first `count` dimensions.
    pub fn same_prefix(&self, count: usize) -> Map {
        (0..count).fold(self.clone(), |map, at| map.same_at(at))
    }

    /// The pairs for any values of the parameters that `drop` selects.
    pub fn without_parameters(&self, drop: impl Fn(&str) -> bool) -> Map {
        (0..self.dim(Dim::Parameter))
            .rev()
            .filter(|&at| drop(&self.dim_name(Dim::Parameter, at)))
            .fold(self.clone(), |map, at| map.project_out(Dim::Parameter, at, 1))
    }

    /// The pairs whose image is larger in dimension `at`.
    pub fn rising_at(&self, at: usize) -> Map {
        self.order_lt(Dim::In, at, Dim::Out, at)
    }

    /// The pairs whose image is smaller in dimension `at`.
    pub fn falling_at(&self, at: usize) -> Map {
        self.order_lt(Dim::Out, at, Dim::In, at)
    }

    /// The relation from each point to the numbers from `low` to `high`.
    pub fn between(low: &PwAff, high: &PwAff) -> Map {
        let numbers = Set::universe(1).identity();
        let larger = numbers.before(&numbers);
        low.plus(-1)
            .to_map()
            .then(&larger)
            .intersect(&high.plus(1).to_map().then(&larger.reverse()))
    }

    /// The relation from each point of `space` to the values of `functions` there.
    pub fn from_functions(space: &Set, functions: &[PwAff]) -> Map {
        let start = space.everything().times(&Set::universe(0));
        functions.iter().fold(start, |map, function| map.concatenate(&function.to_map()))
    }
}

methods! { UnionSet:
    pub fn union(other: &UnionSet) -> UnionSet = take isl_union_set_union;
}

impl UnionSet {
    pub fn empty() -> UnionSet {
        call!(take isl_union_set_empty_ctx(Ctx => Ctx) -> UnionSet)
    }
}

methods! { UnionMap:
    pub fn union(other: &UnionMap) -> UnionMap = take isl_union_map_union;
    pub fn subtract(other: &UnionMap) -> UnionMap = take isl_union_map_subtract;
    pub fn add(map: &Map) -> UnionMap = take isl_union_map_add_map;
    fn merge_pieces() -> UnionMap = take isl_union_map_coalesce;
    fn list() -> MapList = keep isl_union_map_get_map_list;
    fn align(space: &Space) -> UnionMap = take isl_union_map_align_params;
    fn text() -> Text = keep isl_union_map_to_str;
}

impl UnionMap {
    pub fn empty() -> UnionMap {
        call!(take isl_union_map_empty_ctx(Ctx => Ctx) -> UnionMap)
    }

    pub fn align_params(&self, model: &Set) -> UnionMap {
        self.align(&model.space())
    }

    /// The relations that have a pair, sorted by the names of their spaces.
    pub fn maps(&self) -> Vec<Map> {
        let list = self.list();
        let count = call!(keep isl_map_list_size(list => MapList) -> usize);
        let mut maps: Vec<Map> = (0..count)
            .map(|at| call!(keep isl_map_list_get_at(list => MapList, at => usize) -> Map))
            .filter(|map| !map.is_empty())
            .collect();
        maps.sort_by_cached_key(|map| (map.name(Dim::In), map.name(Dim::Out)));
        maps
    }
}

impl FromIterator<Map> for UnionMap {
    fn from_iter<I: IntoIterator<Item = Map>>(maps: I) -> UnionMap {
        maps.into_iter().fold(UnionMap::empty(), |all, map| all.add(&map))
    }
}

macro_rules! display {
    ($($name:ident),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(&self.text().0)
            }
        }
    )*};
}

display!(Set, Map, UnionMap);

macro_rules! coalesce {
    ($($name:ident),*) => {$(
        impl $name {
            /// The same thing in as few pieces as isl finds. isl fails on a few sets with divisions,
            /// and those stay as they are.
            pub fn coalesce(&self) -> $name {
                super::attempt(|| self.merge_pieces()).unwrap_or_else(|| self.clone())
            }
        }
    )*};
}

coalesce!(Set, Map, UnionMap, PwAff);
