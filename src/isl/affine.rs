//! Piecewise quasi-affine functions.

use super::binding::{Argument, Id, Raw, Returned, Space, Val};
use super::{Dim, Map, Set};
use std::ffi::c_int;

object!(
    /// A function made of affine pieces, which may use floors of divisions by constants.
    PwAff, isl_pw_aff_copy, isl_pw_aff_free
);
object!(Aff, isl_aff_copy, isl_aff_free);
object!(LocalSpace, isl_local_space_copy, isl_local_space_free);
object!(PwMultiAff, isl_pw_multi_aff_copy, isl_pw_multi_aff_free);

/// A plain affine function.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coefficients {
    /// One for each dimension of the domain.
    pub counters: Vec<i64>,
    /// The parameters with a coefficient other than zero, sorted by name.
    pub parameters: Vec<(String, i64)>,
    pub constant: i64,
}

/// `factor * floor(dividend / divisor)`
pub struct Floor {
    pub factor: i64,
    pub dividend: Coefficients,
    pub divisor: i64,
}

methods! { PwAff:
    pub fn domain() -> Set = take isl_pw_aff_domain;
    pub fn add(other: &PwAff) -> PwAff = take isl_pw_aff_add;


    /// Each function on its own domain; their sum where the domains overlap.
    pub fn union(other: &PwAff) -> PwAff = take isl_pw_aff_union_add;
    pub fn eq_set(other: &PwAff) -> Set = take isl_pw_aff_eq_set;
    pub fn ne_set(other: &PwAff) -> Set = take isl_pw_aff_ne_set;
    pub fn lt_set(other: &PwAff) -> Set = take isl_pw_aff_lt_set;
    pub fn le_set(other: &PwAff) -> Set = take isl_pw_aff_le_set;
    pub fn restrict(domain: &Set) -> PwAff = take isl_pw_aff_intersect_domain;
    pub fn gist(context: &Set) -> PwAff = take isl_pw_aff_gist;
    pub fn gist_params(context: &Set) -> PwAff = take isl_pw_aff_gist_params;
    pub(super) fn merge_pieces() -> PwAff = take isl_pw_aff_coalesce;
    pub fn involves(kind: Dim, first: usize, count: usize) -> bool = keep isl_pw_aff_involves_dims;
    pub fn pieces() -> usize = keep isl_pw_aff_n_piece;
    pub fn to_map() -> Map = take isl_map_from_pw_aff;
    /// Removes dimensions that the function does not use.
    pub fn drop_dims(kind: Dim, first: usize, count: usize) -> PwAff = take isl_pw_aff_drop_dims;
    pub fn add_dims(kind: Dim, count: usize) -> PwAff = take isl_pw_aff_add_dims;

    /// A function on a space with no dimensions, as a function of the parameters.
    pub fn on_params() -> PwAff = take isl_pw_aff_project_domain_on_params;
    fn floor() -> PwAff = take isl_pw_aff_floor;
    fn scale_val(factor: &Val) -> PwAff = take isl_pw_aff_scale_val;
    fn scale_down(divisor: &Val) -> PwAff = take isl_pw_aff_scale_down_val;
    fn pullback(inner: &PwMultiAff) -> PwAff = take isl_pw_aff_pullback_pw_multi_aff;
    fn set_id(kind: Dim, id: &Id) -> PwAff = take isl_pw_aff_set_tuple_id;
}

methods! { Aff:
    fn dim(kind: Dim) -> usize = keep isl_aff_dim;
    fn dim_name(kind: Dim, at: usize) -> String = keep isl_aff_get_dim_name;
    fn coefficient(kind: Dim, at: usize) -> Val = keep isl_aff_get_coefficient_val;
    fn constant() -> Val = keep isl_aff_get_constant_val;
    fn quotient(at: usize) -> Aff = keep isl_aff_get_div;
    fn denominator() -> Val = keep isl_aff_get_denominator_val;
    pub(super) fn to_piecewise() -> PwAff = take isl_pw_aff_from_aff;
}

impl Aff {
    /// The coefficients of one kind of dimension, if they are whole.
    fn all(&self, kind: Dim) -> Option<Vec<i64>> {
        (0..self.dim(kind)).map(|at| self.coefficient(kind, at).integer()).collect()
    }

    /// The function without its floors.
    fn linear_part(&self) -> Option<Coefficients> {
        let mut parameters: Vec<(String, i64)> =
            (self.all(Dim::Parameter)?.into_iter().enumerate())
                .filter(|&(_, coefficient)| coefficient != 0)
                .map(|(at, coefficient)| (self.dim_name(Dim::Parameter, at), coefficient))
                .collect();
        parameters.sort();
        Some(Coefficients {
            counters: self.all(Dim::In)?,
            parameters,
            constant: self.constant().integer()?,
        })
    }
}

#[allow(improper_ctypes)] // The vector is opaque to isl.
unsafe extern "C" {
    fn isl_pw_aff_foreach_piece(
        function: Raw,
        visit: extern "C" fn(Raw, Raw, *mut Vec<(Raw, Raw)>) -> c_int,
        user: *mut Vec<(Raw, Raw)>,
    ) -> c_int;
}

impl PwAff {
    /// A constant on the whole of `space`'s space.
    pub fn constant(space: &Set, value: i128) -> PwAff {
        let value = i64::try_from(value).map_or_else(|_| Val::new(value), Val::small);
        call!(take isl_pw_aff_val_on_domain(space.everything() => Set, value => Val) -> PwAff)
    }

    /// The value of dimension `at`.
    pub fn dimension(space: &Set, at: usize) -> PwAff {
        let local = call!(take isl_local_space_from_space(space.space() => Space) -> LocalSpace);
        call!(take isl_pw_aff_var_on_domain(local => LocalSpace, Dim::Out => Dim, at => usize) -> PwAff)
    }

    /// The value of a parameter.
    pub fn parameter(space: &Set, name: &str) -> PwAff {
        call!(take isl_pw_aff_param_on_domain_id(space.everything() => Set, Id::new(name) => Id) -> PwAff)
    }

    pub fn scale(&self, factor: i128) -> PwAff {
        self.scale_val(&i64::try_from(factor).map_or_else(|_| Val::new(factor), Val::small))
    }

    pub fn plus(&self, constant: i128) -> PwAff {
        self.add(&PwAff::constant(&self.domain(), constant))
    }

    /// The quotient by a positive constant, rounded down.
    pub fn floor_div(&self, divisor: i128) -> PwAff {
        if divisor == 1 { self.clone() } else { self.scale_down(&Val::new(divisor)).floor() }
    }

    /// What `floor_div` leaves over.
    pub fn remainder(&self, divisor: i128) -> PwAff {
        self.add(&self.floor_div(divisor).scale(-divisor))
    }

    /// Where the value lies in `low..=high`.
    pub fn within(&self, low: &PwAff, high: &PwAff) -> Set {
        low.le_set(self).intersect(&self.le_set(high))
    }

    /// This function applied after `inner`, which must be single-valued.
    pub fn after(&self, inner: &Map) -> PwAff {
        self.pullback(&call!(take isl_pw_multi_aff_from_map(inner => Map) -> PwMultiAff))
    }

    /// This function with `value` in place of dimension `at`.
    pub fn substitute(&self, at: usize, value: &PwAff) -> PwAff {
        let space = value.domain().everything().identity();
        let identity = call!(take isl_pw_multi_aff_from_map(space => Map) -> PwMultiAff);
        self.pullback(&call!(take isl_pw_multi_aff_set_pw_aff(identity => PwMultiAff, at => usize, value => PwAff) -> PwMultiAff))
    }

    /// Names the domain's space.
    pub fn named(&self, name: &str) -> PwAff {
        self.set_id(Dim::In, &Id::new(name))
    }

    /// The formula of each piece, extended to the whole space.
    pub fn formulas(&self) -> Vec<PwAff> {
        self.affs().iter().map(Aff::to_piecewise).collect()
    }

    /// One formula that equals the function throughout `domain`, if a piece has one.
    pub fn one_formula_on(&self, domain: &Set) -> Option<PwAff> {
        self.formulas().into_iter().find(|formula| domain.is_subset(&formula.eq_set(self)))
    }

    /// By how much it grows with one dimension, if that is the same everywhere and no piece ends along it.
    pub fn slope(&self, at: usize) -> Option<i64> {
        if !self.involves(Dim::In, at, 1) {
            return Some(0);
        }
        let formula = self.formulas().into_iter().next()?;
        let plain = formula.coefficients();
        let is_plain = plain.is_some() && self.pieces() == 1;
        let slope = plain.or_else(|| Some(formula.floors()?.0))?.counters[at];
        let rest = || self.add(&PwAff::dimension(&self.domain(), at).scale((-slope).into()));
        (is_plain || !rest().involves(Dim::In, at, 1)).then_some(slope)
    }

    /// The coefficients, if there is one piece and it has no division.
    pub fn coefficients(&self) -> Option<Coefficients> {
        let [aff] = &self.affs()[..] else { return None };
        let is_plain = aff.all(Dim::Local)?.iter().all(|&coefficient| coefficient == 0);
        is_plain.then(|| aff.linear_part())?
    }

    /// The function as a sum of a plain one and of floors of plain ones, if it is one.
    pub fn floors(&self) -> Option<(Coefficients, Vec<Floor>)> {
        let [aff] = &self.affs()[..] else { return None };
        let floor = |(at, factor): (usize, i64)| {
            let quotient = aff.quotient(at);
            let divisor = quotient.denominator().integer()?;
            let dividend = quotient.to_piecewise().scale(divisor.into()).coefficients()?;
            Some(Floor { factor, dividend, divisor })
        };
        let used = aff.all(Dim::Local)?.into_iter().enumerate().filter(|&(_, factor)| factor != 0);
        Some((aff.linear_part()?, used.map(floor).collect::<Option<_>>()?))
    }

    fn affs(&self) -> Vec<Aff> {
        extern "C" fn collect(set: Raw, aff: Raw, pieces: *mut Vec<(Raw, Raw)>) -> c_int {
            unsafe { (*pieces).push((set, aff)) };
            0
        }
        let mut pieces = Vec::new();
        bool::give(unsafe { isl_pw_aff_foreach_piece(self.keep(), collect, &mut pieces) });
        pieces.into_iter().map(|(set, aff)| (Set::give(set), Aff::give(aff)).1).collect()
    }
}

impl Coefficients {
    /// The function on `space`'s space.
    pub fn on(&self, space: &Set) -> PwAff {
        let counters = (self.counters.iter().enumerate())
            .filter(|&(_, &coefficient)| coefficient != 0)
            .map(|(at, &coefficient)| PwAff::dimension(space, at).scale(coefficient.into()));
        let parameters = (self.parameters.iter())
            .map(|(name, coefficient)| PwAff::parameter(space, name).scale((*coefficient).into()));
        counters
            .chain(parameters)
            .fold(PwAff::constant(space, self.constant.into()), |sum, term| sum.add(&term))
    }

    /// Dimension `at` of `dims`.
    pub fn unit(dims: usize, at: usize) -> Coefficients {
        let counters = (0..dims).map(|other| i64::from(other == at)).collect();
        Coefficients { counters, ..Coefficients::default() }
    }
}
