//! The model as text, in Polly's format.

use super::reduction::Reduction;
use super::{
    Access, ArrayId, Claim, InputId, Invariant, Schedule, Scop, Statement, Storage, Timeline,
};
use crate::isl::{Dim, Map, Set};
use std::fmt::{self, Formatter};

impl Scop {
    /// A set with no parameter constraints that lists every parameter.
    pub fn parameter_space(&self) -> Set {
        self.ranges.everything()
    }

    /// The parameter values that an affine assumption rules out.
    pub fn invalid_context(&self) -> Set {
        let avoided = self.assumptions.iter().filter_map(|assumption| match &assumption.claim {
            Claim::Avoid(set) => Some(set),
            Claim::Multiple(..) | Claim::Range { .. } => None,
        });
        avoided.fold(self.ranges.nothing(), |all, set| all.union(set)).coalesce()
    }

    /// The name of the parameter that is this input, or else the input's own name or number.
    pub fn input_name(&self, input: InputId) -> String {
        let parameter = self.parameters.iter().find(|parameter| parameter.factors == [input]);
        let own = self.inputs.get(input.0).map(|it| &it.name).filter(|name| !name.is_empty());
        parameter
            .map(|parameter| &parameter.name)
            .or(own)
            .cloned()
            .unwrap_or_else(|| format!("input{}", input.0))
    }

    /// The same, but a constant by its value.
    pub fn input_text(&self, input: InputId) -> String {
        self.inputs[input.0]
            .constant
            .as_ref()
            .map_or_else(|| self.input_name(input), |(_, text)| text.clone())
    }

    pub fn show(&self, set: &Set) -> Set {
        set.align_params(&self.ranges)
    }

    pub fn show_on(&self, map: &Map, domain: &Set) -> Map {
        map.gist_domain(domain).coalesce().align_params(&self.ranges)
    }

    fn write_access(
        &self,
        out: &mut Formatter,
        kind: &str,
        access: &Access,
        operator: &str,
    ) -> fmt::Result {
        let scalar = u8::from(self[access.array].rank == 0);
        writeln!(
            out,
            "            {kind}Access :=\t[Reduction Type: {operator}] [Scalar: {scalar}]"
        )?;
        writeln!(out, "                {};", self.formula(access))
    }

    /// An access's relation, without the bounds of its instances.
    pub fn formula(&self, access: &Access) -> Map {
        let domain = access.relation.domain();
        let cell = access.subscripts().filter(|_| access.relation.is_single_valued());
        let relation = cell.map_or(access.relation.clone(), |subscripts| {
            Map::from_functions(&domain, subscripts).named(Dim::Out, &self[access.array].name)
        });
        self.show_on(&relation, &domain)
    }

    /// The times of all statements, those of the commit included.
    pub fn timeline(&self) -> Timeline {
        Timeline::new(&Schedule::sequence(
            [self.schedule.clone()].into_iter().chain(self.commit.clone()),
        ))
    }

    fn invariant_text(&self, polynomial: &Invariant, unit: i64) -> String {
        let term = |(coefficient, factors): &(i64, Vec<_>)| {
            let name = |input: &InputId| format!("%{}", self.input_name(*input));
            let scale = (coefficient / unit != 1 || factors.is_empty())
                .then(|| (coefficient / unit).to_string());
            scale.into_iter().chain(factors.iter().map(name)).collect::<Vec<_>>().join(" * ")
        };
        polynomial.iter().map(term).collect::<Vec<_>>().join(" + ")
    }

    /// The size of each dimension: the ratio of neighbouring strides.
    pub fn shape(&self, id: ArrayId) -> String {
        let Storage::Memory(memory) = &self[id].storage else { return "[*]".repeat(self[id].rank) };
        let size = |pair: &[Invariant]| {
            let [(unit, inner)] = &pair[1][..] else { return "[*]".into() };
            let divide = |(coefficient, factors): &(i64, Vec<_>)| {
                let mut rest = factors.clone();
                for factor in inner {
                    rest.remove(rest.iter().position(|other| other == factor)?);
                }
                (coefficient % unit == 0).then_some((*coefficient, rest))
            };
            let quotient: Option<Invariant> = pair[0].iter().map(divide).collect();
            quotient.map_or("[*]".into(), |quotient| {
                format!("[{}]", self.invariant_text(&quotient, *unit))
            })
        };
        "[*]".repeat(memory.origin.rank() + 1)
            + &memory.strides.windows(2).map(size).collect::<String>()
    }

    fn write_statement(
        &self,
        out: &mut Formatter,
        statement: &Statement,
        time: &Map,
    ) -> fmt::Result {
        writeln!(out, "    \t{}", statement.name)?;
        writeln!(
            out,
            "            Domain :=\n                {};",
            self.show(&statement.domain.gist_params(&self.facts))
        )?;
        writeln!(
            out,
            "            Schedule :=\n                {};",
            self.show_on(time, &statement.domain)
        )?;
        let id = self.named(&statement.name);
        let reductions: Vec<Reduction> =
            statement.accesses().filter_map(|(at, _)| self.reduction(id, at)).collect();
        for (at, access) in statement.accesses() {
            let kind = match (statement.operations[at].op.is_write(), access.certain) {
                (false, _) => "Read",
                (true, true) => "MustWrite",
                (true, false) => "MayWrite",
            };
            let folds = |reduction: &&Reduction| reduction.chain.contains(&at);
            self.write_access(
                out,
                kind,
                access,
                reductions
                    .iter()
                    .find(folds)
                    .map_or("NONE", |reduction| reduction.operator.symbol()),
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Scop {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "    Function: {}", self.function)?;
        writeln!(out, "    Region: %{}---%{}", self.bounds.0, self.bounds.1)?;
        writeln!(out, "    Max Loop Depth:  {}", self.depth())?;
        writeln!(out, "    Invariant Accesses: {{")?;
        for hoist in &self.hoists {
            if let Some(read) = &hoist.read {
                self.write_access(out, "Read", read, "NONE")?;
                writeln!(out, "            Execution Context: {}", self.show(&hoist.when))?;
            }
        }
        writeln!(out, "    }}\n    Context:\n    {}", self.ranges)?;
        writeln!(out, "    Assumed Context:\n    {}", self.parameter_space())?;
        writeln!(out, "    Invalid Context:\n    {}", self.show(&self.invalid_context()))?;
        for (number, parameter) in self.parameters.iter().enumerate() {
            writeln!(out, "    p{number}: {}", parameter.text)?;
        }
        writeln!(out, "    Arrays {{")?;
        for id in self.array_ids() {
            let array = &self[id];
            let element = &self.type_names[array.element.id];
            writeln!(
                out,
                "        {element} {}{}; // Element size {}",
                array.name,
                self.shape(id),
                array.element.bytes
            )?;
        }
        writeln!(out, "    }}\n    Statements {{")?;
        let timeline = self.timeline();
        for id in self.ids() {
            self.write_statement(out, &self[id], &timeline.of(self, id))?;
        }
        writeln!(out, "    }}")
    }
}
