//! The list of the ranges of bytes that a region touches, and the test that they are apart.

use super::footprint::Range;
use crate::ast::Expr;
use crate::lir::{Address, Arithmetic, BufferId, Home, Type, Value, Variable, VariableId};
use crate::lower::lowering::{Lowering, Shared};
use crate::model::Opcode;

/// The bytes of an entry in the list: its start, its end, and whether it is written.
pub const ENTRY_BYTES: i64 = 24;

impl Lowering<'_> {
    /// The variable that counts the ranges in the list.
    fn listed(&mut self) -> VariableId {
        let (name, ty) = (String::from("listed"), Type::INDEX);
        self.shared_variable(Shared::RangesListed, || Variable {
            name,
            ty,
            home: Home::Thread,
            start: Some(0),
        })
    }

    fn fields(&self, list: BufferId, entry: &Expr) -> [Address; 3] {
        [0, 8, 16].map(|field| self.code.in_buffer(list, entry.clone() * ENTRY_BYTES + field, 8))
    }

    fn entry(&mut self, list: BufferId, entry: &Expr) -> [Value; 3] {
        self.fields(list, entry).map(|field| self.code.load(Type::INDEX, field, None))
    }

    fn set_entry(&mut self, list: BufferId, entry: &Expr, values: [Value; 3]) {
        self.fields(list, entry)
            .into_iter()
            .zip(values)
            .for_each(|(to, it)| self.code.store(it, to, None));
    }

    fn number(&mut self, variable: VariableId) -> Expr {
        self.code.get(variable).into()
    }

    pub(super) fn list(&mut self, list: BufferId, range: &Range, is_written: bool) {
        let listed = self.listed();
        self.when(self.resolve(&range.is_touched), |this| {
            let values = [&range.start, &range.end, &i64::from(is_written).into()]
                .map(|it| this.code.evaluate("", Type::INDEX, this.resolve(it), Arithmetic::Exact));
            let entry = this.number(listed);
            this.set_entry(list, &entry, values);
            this.code.assign(listed, entry + 1);
        });
    }

    /// Sorts the list by the ranges' starts, with Shell's method: it needs no call and no stack, and rows
    /// that were allocated one after another take it one look for each gap.
    fn sort_ranges(&mut self, list: BufferId, count: Expr) {
        let [last_gap, place] = ["gap", "place"].map(|name| self.code.variable(name, Type::INDEX));
        self.code.assign(last_gap, count.clone());
        self.repeat(|this| {
            // Odd gaps that shrink to 3/8 each time, down to 1.
            let shrunk = (this.number(last_gap) * 3).quotient(8);
            let shrunk = this.code.evaluate("", Type::INDEX, shrunk, Arithmetic::Exact);
            let gap = Expr::from(this.code.apply(Opcode::Or, &[shrunk, Type::INDEX.constant(1)]));
            this.code.assign(last_gap, gap.clone());
            this.count("newest", (gap.clone(), count - 1, 1), |this, newest| {
                this.code.assign(place, newest);
                this.repeat(|this| {
                    let later = this.number(place);
                    let earlier = this.code.exact("earlier", later.clone() - gap.clone());
                    this.code.assign(place, earlier.clone());
                    let [a, b] = [&earlier, &later].map(|at| this.entry(list, at));
                    let is_reversed = this.code.truth("", Expr::from(b[0]).below(a[0]));
                    this.when(is_reversed, |this| {
                        this.set_entry(list, &earlier, b);
                        this.set_entry(list, &later, a);
                    });
                    Expr::from(is_reversed) & gap.clone().at_most(earlier)
                });
            });
            Expr::from(1).below(gap)
        });
    }

    /// In the order of their starts, each range must start after every earlier one that is written has
    /// ended, and after all earlier ones if it is written itself.
    pub(super) fn require_apart(&mut self, list: BufferId) {
        let listed = self.listed();
        let count = self.number(listed);
        self.sort_ranges(list, count.clone());
        let [any_end, written_end] = ["any_end", "written_end"]
            .map(|name| self.code.variable_from(name, Type::INDEX.constant(i64::MIN)));
        self.count("entry", (0.into(), count - 1, 1), |this, entry| {
            let [start, end, is_written] = this.entry(list, &entry).map(Expr::from);
            let [any, written] = [any_end, written_end].map(|variable| this.number(variable));
            this.code.assign(any_end, any.clone().max(end.clone()));
            this.code.assign(written_end, is_written.clone().select(end, written.clone()));
            let test = is_written.select(any, written).at_most(start);
            this.require(test);
        });
    }
}
