//! Loop collapsing: makes one loop of two that go through their arrays without a gap, so that vectors can span both.
//! The inner one may be as short as the channels of a pixel or of a sound.
//!
//! ```text
//! for x < n: for c < C: for k: Y[x][c] += H[k] * X[x + k][c];   =>   for f < n * C: for k: Y[f] += H[k] * X[k][f];
//! ```
//!
//! `n * C` is a new parameter. The instances keep their order and their addresses. The rows of `X` now overlap, which
//! does no harm in an array that is only read.

use crate::isl::{Coefficients, Dim, PwAff, Set};
use crate::limits::PARAMETER_BITS;
use crate::model::{
    Access, ArrayId, Assumption, Claim, Invariant, Op, Parameter, Scop, Statement, Storage,
};

/// A function of the parameters as a polynomial in the inputs, with like terms together.
fn polynomial(scop: &Scop, function: &Coefficients) -> Invariant {
    let factors = |name: &str| {
        scop.parameters.iter().find(|it| it.name == name).expect("it is known").factors.clone()
    };
    let terms = function.parameters.iter().map(|(name, by)| (*by, factors(name)));
    product(&terms.chain([(function.constant, Vec::new())]).collect(), &vec![(1, Vec::new())])
        .expect("nothing grows")
}

fn product(one: &Invariant, other: &Invariant) -> Option<Invariant> {
    let mut terms = std::collections::BTreeMap::new();
    for ((a, first), (b, second)) in
        one.iter().flat_map(|term| other.iter().map(move |it| (term, it)))
    {
        let mut factors = [&first[..], second].concat();
        factors.sort();
        let sum: &mut i64 = terms.entry(factors).or_default();
        *sum = sum.checked_add(a.checked_mul(*b)?)?;
    }
    Some(terms.into_iter().filter(|term| term.1 != 0).map(|(factors, by)| (by, factors)).collect())
}

/// A polynomial as a function of parameters, which are added as need be.
fn in_parameters(scop: &mut Scop, value: &Invariant) -> Coefficients {
    let mut function = Coefficients::default();
    for (by, factors) in value {
        let is_it = |it: &Parameter| {
            product(&vec![(1, it.factors.clone())], &vec![(1, Vec::new())])
                == Some(vec![(1, factors.clone())])
        };
        if factors.is_empty() {
            function.constant = *by;
            continue;
        }
        if !scop.parameters.iter().any(is_it) {
            let name = format!("collapsed.{}", scop.parameters.len());
            let size = PwAff::parameter(&Set::universe(0), &name);
            let [low, high] =
                [-1, 1].map(|sign| PwAff::constant(&Set::universe(0), sign << PARAMETER_BITS));
            let fits = size.within(&low, &high).params();
            scop.assumptions.push(Assumption {
                reason: "no size is huge",
                claim: Claim::Avoid(fits.complement()),
            });
            scop.ranges = scop.ranges.intersect(&fits);
            scop.parameters.push(Parameter { text: name.clone(), name, factors: factors.clone() });
        }
        function.parameters.push((
            scop.parameters.iter().find(|it| is_it(it)).expect("it is there").name.clone(),
            *by,
        ));
    }
    function
}

/// The first value of a counter and the number of its values, if those are the same for all instances.
fn range(scop: &Scop, counter: usize) -> Option<[Coefficients; 2]> {
    let of_statement = |statement: &Statement| {
        let (domain, after) = (&statement.domain, statement.depth() - counter - 1);
        let line =
            domain.project_out(Dim::Out, counter + 1, after).project_out(Dim::Out, 0, counter);
        let [first, last] =
            [line.minimum(0), line.maximum(0)].map(|it| it.one_formula_on(&line.params()));
        let (first, last) = (first?, last?);
        let ends = [&first, &last].map(|it| {
            Some(
                Coefficients { counters: vec![0; statement.depth()], ..it.coefficients()? }
                    .on(domain),
            )
        });
        let between =
            PwAff::dimension(domain, counter).within(ends[0].as_ref()?, ends[1].as_ref()?);
        domain
            .eliminate(Dim::Out, counter, 1)
            .intersect(&between)
            .is_subset(domain)
            .then_some(())?;
        Some([first.coefficients()?, last.add(&first.scale(-1)).plus(1).coefficients()?])
    };
    let all: Vec<_> = scop.statements.iter().map(of_statement).collect::<Option<_>>()?;
    all.iter().all(|it| *it == all[0]).then(|| all[0].clone())
}

/// The two loops at `outer` and after it.
struct Pair {
    outer: usize,
    first_row: Coefficients,
    /// The iterations of the inner one, which starts at 0.
    width: Invariant,
}

impl Pair {
    fn moves(&self, function: &PwAff) -> bool {
        function.involves(Dim::In, self.outer, 2)
    }

    /// A function that has lost the outer counter, and has the new one in place of the inner.
    fn without_outer(&self, function: &PwAff) -> Option<Coefficients> {
        let mut known = function.coefficients()?;
        let times = known.counters.remove(self.outer);
        known.constant += times * self.first_row.constant;
        known
            .parameters
            .extend(self.first_row.parameters.iter().map(|(name, by)| (name.clone(), times * by)));
        Some(known)
    }

    /// Makes sure that the two loops go through an array without a gap, if at all. Returns whether it loses the
    /// dimension that the outer one follows, as it must if it is written.
    fn reshape(&self, old: &Scop, new: &mut Scop, array: ArrayId) -> Option<bool> {
        let all: Vec<&[PwAff]> = old
            .sites(array)
            .into_iter()
            .map(|it| old.access(it).subscripts())
            .collect::<Option<_>>()?;
        if !all.iter().copied().flatten().any(|it| self.moves(it)) {
            return Some(false);
        }
        let Storage::Memory(memory) = &mut new.arrays[array.0].storage else { return None };
        let row = memory.strides.len().checked_sub(2).filter(|_| memory.origin.rank() == 0)?;
        let [stride, whole] = [(&memory.strides[row], 1), (&self.width, memory.unit())]
            .map(|(it, by)| product(it, &vec![(by, Vec::new())]));
        let is_flat = |subscripts: &&[PwAff]| {
            let steps = |at: usize| {
                subscripts[at]
                    .coefficients()
                    .map(|it| it.counters[self.outer..self.outer + 2].to_vec())
            };
            !subscripts[..row].iter().any(|it| self.moves(it))
                && (steps(row), steps(row + 1)) == (Some(vec![1, 0]), Some(vec![0, 1]))
        };
        let is_hoisted = old.hoists.iter().flat_map(|it| &it.read).any(|read| read.array == array);
        (stride? == whole? && all.iter().all(is_flat) && !is_hoisted).then_some(())?;
        if !old.is_written(array) {
            return Some(false);
        }
        let starts: Vec<_> =
            all.iter().map(|it| self.without_outer(&it[row])).collect::<Option<_>>()?;
        let is_same = |it: &Coefficients| {
            it.counters.iter().all(|&by| by == 0)
                && polynomial(old, it) == polynomial(old, &starts[0])
        };
        starts.iter().all(is_same).then_some(())?;
        let stride = memory.strides.remove(row);
        memory.offset.extend(product(&polynomial(old, &starts[0]), &stride)?);
        new.arrays[array.0].rank -= 1;
        Some(true)
    }
}

fn collapsed(scop: &Scop, outer: usize) -> Option<Scop> {
    let ([first_row, rows], [first, width]) = (range(scop, outer)?, range(scop, outer + 1)?);
    // A short loop of known length is unrolled, and its cells are the fields of a struct.
    (polynomial(scop, &first).is_empty() && !width.parameters.is_empty()).then_some(())?;
    let (pair, mut new) =
        (Pair { outer, first_row, width: polynomial(scop, &width) }, scop.clone());
    let loses_a_row: Vec<bool> =
        scop.array_ids().map(|it| pair.reshape(scop, &mut new, it)).collect::<Option<_>>()?;
    loses_a_row.contains(&true).then_some(())?;
    let count = in_parameters(&mut new, &product(&polynomial(scop, &rows), &pair.width)?);

    let mut statements = scop.statements.clone();
    for statement in &mut statements {
        let others = statement
            .domain
            .eliminate(Dim::Out, outer, 2)
            .project_out(Dim::Out, outer, 1)
            .named(&statement.name);
        let count =
            Coefficients { counters: vec![0; statement.depth() - 1], ..count.clone() }.on(&others);
        let domain = others.intersect(
            &PwAff::dimension(&others, outer).within(&PwAff::constant(&others, 0), &count.plus(-1)),
        );
        let moved = |function: &PwAff| Some(pair.without_outer(function)?.on(&domain));
        for operation in &mut statement.operations {
            if let Op::Index(index) = &mut operation.op {
                for (_, function) in &mut index.terms {
                    *function = moved(function).filter(|_| !pair.moves(function))?;
                }
            } else if let Some(access) = operation.op.access_mut() {
                let mut subscripts: Vec<PwAff> =
                    access.subscripts()?.iter().map(moved).collect::<Option<_>>()?;
                if loses_a_row[access.array.0] {
                    subscripts.remove(subscripts.len() - 2);
                }
                access.relation.is_single_valued().then_some(())?;
                *access = Access {
                    certain: access.certain,
                    ..access.by(&new[access.array], &domain, subscripts)
                };
            }
        }
        statement.domain = domain;
        statement.loops.remove(outer);
    }
    let loops = &scop.statements[0].loops;
    if let Some(rows) = new.trips.remove(&loops[outer]) {
        new.trips.entry(loops[outer + 1]).and_modify(|trips| *trips *= rows);
    }
    new.set_statements(statements);
    Some(new)
}

/// For a model that is one nest, with a loop inside the two.
pub fn collapse(scop: &mut Scop) {
    let Some(first) = scop.statements.first() else { return };
    let shared = scop.statements.iter().map(|it| it.common_depth(first)).min().unwrap_or(0);
    let is_plain = scop.probes.is_empty()
        && scop.inspector.is_empty()
        && !scop.statements.iter().any(Statement::checks);
    let mut pairs = (0..shared.min(scop.depth().saturating_sub(1)).saturating_sub(1))
        .rev()
        .filter(|_| is_plain);
    if let Some(new) = pairs.find_map(|outer| collapsed(scop, outer)) {
        *scop = new;
    }
}
