//! The list of the ranges of bytes that a region touches, and the test that they are apart.

use super::footprint::Range;
use crate::ast::Expr;
use crate::heuristics::MAX_GAP_BETWEEN_ROWS;
use crate::lir::{Address, Arithmetic, BufferId, Home, Type, Value, Variable, VariableId};
use crate::lower::lowering::{Lowering, Shared};
use crate::model::Opcode;

/// The bytes of an entry in the list: its start, its end, and whether it is written.
pub const ENTRY_BYTES: i64 = 24;

/// A range that is to be added to the list in a buffer.
pub struct Entry {
    pub list: BufferId,
    pub range: Range,
    pub is_written: bool,
    /// Whether it is one of the rows of a table.
    pub is_row: bool,
}

impl Lowering<'_> {
    /// A variable of the list, which starts at 0.
    fn of_the_list(&mut self, which: Shared, name: &str) -> VariableId {
        let (name, ty) = (String::from(name), Type::INDEX);
        self.shared_variable(which, || Variable { name, ty, home: Home::Thread, start: Some(0) })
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

    pub(super) fn list(&mut self, Entry { list, range, is_written, is_row }: &Entry) {
        let listed = self.of_the_list(Shared::RangesListed, "listed");
        self.when(self.resolve(&range.is_touched), |this| {
            let [start, end] =
                [&range.start, &range.end].map(|it| this.code.exact("", this.resolve(it)));
            let (is_written, count) = (Expr::from(i64::from(*is_written)), this.number(listed));
            let (entry, start) = match is_row {
                true => this.join_rows(count, [start, end.clone()], &is_written),
                false => (count, start),
            };
            let values = [start, end, is_written]
                .map(|it| this.code.evaluate("", Type::INDEX, it, Arithmetic::Exact));
            this.set_entry(*list, &entry, values);
            this.code.assign(listed, entry + 1);
        });
    }

    /// The entry for a row, and its start. A row that comes just behind the last one extends that one's entry, so rows
    /// that were allocated in turn leave nothing to sort. All rows are listed before any other range.
    fn join_rows(
        &mut self,
        count: Expr,
        [start, end]: [Expr; 2],
        is_written: &Expr,
    ) -> (Expr, Expr) {
        let variables = [0, 1, 2].map(|at| {
            self.of_the_list(Shared::LastRange(at), ["last_start", "last_end", "last_kind"][at])
        });
        let [last_start, last_end, last_kind] = variables.map(|it| self.number(it));
        // No row like this one fits the gap.
        let room = (end.clone() - start.clone()).min(MAX_GAP_BETWEEN_ROWS + 1);
        let kind = is_written.clone() + 1;
        let follows = last_kind.equals(kind.clone())
            & last_end.clone().at_most(start.clone())
            & start.clone().below(last_end + room);
        let follows = Expr::from(self.code.truth("follows", follows));
        let start = self.code.exact("", follows.clone().select(last_start, start));
        for (variable, value) in variables.into_iter().zip([start.clone(), end, kind]) {
            self.code.assign(variable, value);
        }
        (self.code.exact("", count - follows.select(1, 0)), start)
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
        let listed = self.of_the_list(Shared::RangesListed, "listed");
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
