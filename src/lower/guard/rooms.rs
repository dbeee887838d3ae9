//! The part of the guard for the arrays whose subscripts have no bounds.
//!
//! Each gets a *room*: the bytes around its pointer that hold nothing which it must keep off. Then the probes
//! run, and test that each address lies in its array's room.

use super::footprint::{Footprint, Range};
use super::{Inspector, Step};
use crate::ast::{Expr, For};
use crate::lir::{Arithmetic, Home, Inst, Type, Value, Variable, VariableId};
use crate::lower::address::{self, Base};
use crate::lower::jam::plain_body;
use crate::lower::lowering::{Lowering, Shared};
use crate::lower::vectorizer::Lanes;
use crate::model::{ArrayId, Direction, Opcode, Relation, Scop, Separation, Site, StatementId};
use crate::report::GiveUp;

fn is_probed(scop: &Scop, array: ArrayId) -> bool {
    scop[array].memory().is_some_and(|memory| memory.separation == Separation::Probed)
}

/// The pointer that an array's room lies around: its own, or that of its first row.
fn anchor(scop: &Scop, array: ArrayId, steps: &mut Vec<Step>) -> Expr {
    let origin = &scop[array].memory().expect("it is in memory").origin;
    let cells = scop.cells(array, |_| true).or_else(|| scop.probing().cells(array, |_| true));
    let rows = super::footprint::leading(&cells.expect("it is used"), origin.rank());
    let first = rows.first();
    let mut subscripts = (0..origin.rank()).map(|at| Expr::value(&first.minimum(at), &scop.facts));
    match address::row(origin, &mut subscripts) {
        Base::Input(pointer) => Expr::Input(pointer),
        Base::Loaded(entry) => {
            let name = format!("{}.anchor", scop[array].name);
            steps.push(Step::Require(Expr::test(&rows.params(), &scop.facts)));
            steps.push(Step::Read(name.clone(), *entry, None));
            Expr::Name(name)
        }
        _ => unreachable!("a probed array has one pointer or a table"),
    }
}

/// The steps that find the rooms and run the probes. All other tests of overlap must come first.
pub fn probing(
    scop: &Scop,
    whole: &[(&Footprint, &Range)],
    scattered: &[Footprint],
) -> Result<Vec<Step>, GiveUp> {
    let (mut steps, mut anchors) = (Vec::new(), Vec::<(ArrayId, Expr)>::new());
    for array in scop.array_ids().filter(|&array| is_probed(scop, array)) {
        let (own, is_written) = (anchor(scop, array, &mut steps), scop.is_written(array));
        let avoid = |range: Range| Step::Avoid(array, own.clone(), range);
        let matters =
            |other: &Footprint| other.name != scop[array].name && (is_written || other.is_written);
        steps.push(Step::OpenRoom(array));
        steps.extend(whole.iter().filter(|it| matters(it.0)).map(|it| avoid(it.1.clone())));
        for footprint in scattered.iter().filter(|it| matters(it)) {
            steps.push(footprint.for_each_row(scop, |row| vec![avoid(row)])?);
        }
        // Of two such arrays, the lower one must end where the upper one starts.
        for (other, theirs) in anchors.iter().filter(|it| is_written || scop.is_written(it.0)) {
            let border = own.clone().max(theirs.clone());
            let border = Range { is_touched: Expr::TRUE, start: border.clone(), end: border };
            steps.push(Step::Require(own.clone().equals(theirs.clone()).equals_zero()));
            steps.extend([avoid(border.clone()), Step::Avoid(*other, theirs.clone(), border)]);
        }
        anchors.push((array, own));
    }
    if !scop.probes.is_empty() {
        let after_each = scop.probes.iter().map(|_| Vec::new()).collect();
        steps.push(Step::Inspect(Box::new(Inspector::new(scop.probing(), after_each)?)));
    }
    Ok(steps)
}

impl Lowering<'_> {
    /// The variables for the first byte of an array's room, and for the one after its last.
    fn room(&mut self, array: ArrayId) -> [VariableId; 2] {
        [(0, "floor"), (1, "ceiling")].map(|(end, name)| {
            let name = format!("{}.{name}", self.scop[array].name);
            let new = || Variable { name, ty: Type::INDEX, home: Home::Thread, start: None };
            self.shared_variable(Shared::Room(array, end), new)
        })
    }

    pub(super) fn open_room(&mut self, array: ArrayId) {
        let [floor, ceiling] = self.room(array);
        self.code.assign(floor, 0.into());
        self.code.assign(ceiling, i64::MAX.into());
    }

    pub(super) fn avoid(&mut self, array: ArrayId, anchor: &Expr, range: &Range) {
        let [anchor, start, end] = [anchor, &range.start, &range.end].map(|it| self.resolve(it));
        let variables = self.room(array);
        self.when(self.resolve(&range.is_touched), |this| {
            let [floor, ceiling] = variables.map(|it| Expr::from(this.code.get(it)));
            let is_below = end.clone().at_most(anchor);
            this.code.assign(variables[0], is_below.clone().select(floor.clone().max(end), floor));
            this.code.assign(variables[1], is_below.select(ceiling.clone(), ceiling.min(start)));
        });
    }

    /// In a probe, tests that an access lies in its array's room, if that has one; with a mask, in those lanes.
    pub fn keep_in_room(&mut self, site: Site, address: Value, mask: Option<Value>) {
        let array = self.scop.access(site).array;
        if !self.is_inspecting || !is_probed(self.scop, array) {
            return;
        }
        let [floor, ceiling] = self.room(array).map(|it| Expr::from(self.code.get(it)));
        let (start, highest) =
            (self.code.freeze(address), ceiling - i64::from(self.type_of(site).bytes()));
        if !start.ty.is_vector() {
            return self.require(floor.at_most(start) & Expr::from(start).at_most(highest));
        }
        let code = &mut self.code;
        let [floor, highest] = [floor, highest].map(|end| {
            let end = code.define(
                code.pointer,
                Inst::Advance(code.pointer.constant(0), end, Arithmetic::Wrapping),
            );
            code.splat(end, start.ty.lanes)
        });
        let sides =
            [(start, floor), (highest, start)].map(|(a, b)| code.compare(a, Relation::Less, b));
        let strays = code.apply(Opcode::Or, &sides);
        let strays = mask.map_or(strays, |mask| code.and_then(mask, strays));
        let any = code.any(strays);
        self.require(Expr::from(any).equals_zero());
    }

    /// The probe that a loop runs, and how its lanes lie, if it can run in those.
    pub fn probe_in_lanes(
        &self,
        inspector: &Inspector,
        this: &For,
    ) -> Option<(StatementId, Direction)> {
        let (statements, counter) = plain_body(this)?;
        let [id] = statements[..] else { return None };
        let (lanes, scop) = (self.rules.machine.lanes(8), self.scop);
        let is_fit = lanes > 2
            && self.rules.pointer_bits == 64
            && inspector.steps[id.0].is_empty()
            && counter + 1 == scop[id].depth()
            && !scop.probes.is_empty();
        (is_fit && scop.can_probe_in_lanes(id))
            .then(|| (id, Direction::of_counter(scop, id, counter, lanes)))
    }

    /// The last vector may try some iterations again. A loop that fills none is left to `one_by_one`.
    pub fn probe_loop(
        &mut self,
        (id, direction): (StatementId, Direction),
        this: &For,
        one_by_one: impl FnOnce(&mut Self),
    ) {
        let (lanes, (start, last, _)) = (self.rules.machine.lanes(8), self.range_of(this));
        let latest = self.code.wrapping("", last.clone() - i64::from(lanes - 1));
        let in_lanes = |it: &mut Self| {
            it.count(&this.counter, (start.clone(), last, lanes.into()), |it, first| {
                let counters = it.iteration(this, first.min(latest.clone()));
                it.vectorize(&Lanes::along(id, counters, &direction, lanes), None)
            })
        };
        self.either(start.clone().at_most(latest.clone()), in_lanes, one_by_one)
    }
}
