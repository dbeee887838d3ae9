//! An exchange of two rows among delayed updates.
//!
//! ```text
//! for j: swap(A[k][j], A[p][j]);        with k <= p, and these updates pending for some h < k:
//!                                       for i > h: for j outside the band: A[i][j] -= A[i][h] * A[h][j];
//! ```
//!
//! The exchange runs at once, on cells that still lack their updates. Those come out the same later, if they treat
//! both rows alike, and if all that they need of a row has moved with it: here that is `A[i][h]`.

use super::Sweep;
use super::lines::Axis;
use crate::isl::{Dim, Map, PwAff, Set};
use crate::model::{
    Access, ArrayId, Control, Divergence, Op, Opcode, Operation, Place, Statement, StatementId,
};

pub(super) struct Exchange {
    array: ArrayId,
    /// Its position in the loop over the steps.
    position: usize,
    /// From the blocks and steps to the rows that it may take, and to the columns that it takes of both.
    rows: Map,
    columns: Map,
}

/// Whether two accesses of one statement are sure to touch the same cell.
fn is_same_place(one: &Access, other: &Access) -> bool {
    match (&one.place, &other.place) {
        (Place::Computed(a), Place::Computed(b)) => a == b,
        (Place::Cell(_), Place::Cell(_)) => {
            one.relation.is_single_valued() && other.relation.is_subset(&one.relation)
        }
        _ => false,
    }
}

impl Sweep {
    /// The relation from a statement's instances to their blocks and steps.
    fn steps(&self, statement: &Statement) -> Map {
        let counters: Vec<_> =
            (0..self.block + 2).map(|at| PwAff::dimension(&statement.domain, at)).collect();
        Map::from_functions(&statement.domain, &counters).intersect_domain(&statement.domain)
    }

    /// Whether a block is an opaque loop that counts in ones to a bound which is no data, and in which some
    /// addresses go up by so many bytes. The first of them must start where no data says, too.
    fn counts_along(
        &self,
        statement: &Statement,
        block: usize,
        addresses: [usize; 2],
        bytes: i64,
    ) -> Option<()> {
        let (control, operations) = (Control::new(statement), &statement.operations);
        let opcode = |at: usize| match operations[at].op {
            Op::Compute { .. } => Some(&self.scop.opcodes[operations[at].source?.0]),
            _ => None,
        };
        let constant = |at: usize| match operations[at].op {
            Op::Input(input) => Some(self.scop.inputs[input.0].constant.as_ref()?.0),
            _ => None,
        };
        let mut steps: Vec<Option<i64>> = Vec::new();
        for (at, operation) in operations.iter().enumerate() {
            let operands = operation.op.operands();
            let step = |position: usize| steps[operands[position]];
            let found = || match (&operation.op, opcode(at)) {
                _ if control.homes[at] != block => Some(0),
                (Op::Phi(ways), _) => {
                    let next = ways.iter().find(|way| way.0 == block)?.1;
                    let [own, by] = operations[next].op.operands()[..] else { return None };
                    constant(by).filter(|_| own == at && opcode(next) == Some(&Opcode::Add))
                }
                (_, Some(Opcode::Add)) => Some(step(0)? + step(1)?),
                (_, Some(Opcode::Resize | Opcode::ZeroExtend(_))) => step(0),
                (_, Some(Opcode::Address(scales))) => (1..operands.len())
                    .try_fold(step(0)?, |sum, it| Some(sum + step(it)? * scales[it])),
                _ => None,
            };
            steps.push(found());
        }
        let this = &control.blocks[block];
        let test = this.test.filter(|&it| matches!(opcode(it), Some(Opcode::Compare(..))))?;
        let needed = statement.needed_by([test, addresses[0]]);
        let is_no_data = |at: usize| match &operations[at].op {
            Op::Phi(_) => control.homes[at] == block,
            op => op.access().is_none(),
        };
        (this.loops == [block]
            && this.targets.contains(&Some(block))
            && addresses.iter().all(|&it| steps[it] == Some(bytes))
            && (0..needed.len()).all(|at| !needed[at] || is_no_data(at)))
        .then_some(())
    }

    /// What a statement exchanges, if it does nothing else to the matrices.
    pub(super) fn exchange(
        &self,
        body: &[Statement],
        position: usize,
        axis: Axis,
    ) -> Option<Exchange> {
        let statement = &body[position];
        let (operations, blocks) = (&statement.operations, statement.blocks());
        let matters = |&(at, it): &(usize, &Access)| {
            self.arrays.contains(&it.array)
                && (operations[at].op.is_write()
                    || it.is_nominal
                    || !self.is_in_band(statement, it, axis))
        };
        let own: Vec<_> = statement.accesses().filter(matters).collect();
        let [first, second, third, fourth] = own[..] else { return None };
        let array = first.1.array;
        let unit = self.scop[array].memory().filter(|_| self.scop[array].rank == 2)?.unit();
        let stores = |(at, write): (usize, &Access), from: usize, to: &Access| {
            matches!(operations[at].op, Op::Write(_, value) if value == from)
                && is_same_place(write, to)
        };
        let is_crosswise = [[third, fourth], [fourth, third]]
            .into_iter()
            .any(|[one, other]| stores(one, first.0, second.1) && stores(other, second.0, first.1));
        let is_plain = |&(at, it): &(usize, &Access)| {
            it.array == array
                && blocks[at] == blocks[first.0]
                && (it.is_nominal || i64::from(operations[at].ty.bytes) == unit)
        };
        // The cells still lack their updates, so nothing else may look at them.
        let reads = [first, second]
            .iter()
            .all(|it| !operations[it.0].op.is_write() && statement.uses(it.0).len() == 1);
        (is_crosswise && reads && own.iter().all(is_plain) && axis.dimension < 2).then_some(())?;

        // The counters give one row, so its cells are exactly known. The other has as many, among the same columns.
        let (steps, across) = (self.steps(statement).reverse(), 1 - axis.dimension);
        let lines = |access: &Access, dimension: usize| steps.then(&access.lines(dimension));
        let [(at, known), (_, other)] = [[first, second], [second, first]]
            .into_iter()
            .find(|[known, _]| lines(known.1, across).is_single_valued())?;
        match (&known.place, &other.place) {
            // Their pointers are swapped.
            _ if known.is_nominal => {
                (statement.depth() == self.block + 2 && axis.dimension == 1).then_some(())?
            }
            (&Place::Computed(a), &Place::Computed(b))
                if statement.depth() == self.block + 2 && axis.dimension == 1 =>
            {
                self.counts_along(statement, blocks[first.0], [a, b], unit)?
            }
            (Place::Cell(_), &Place::Computed(address))
                if statement.depth() == self.block + 3 && !statement.branches() =>
            {
                let beside: Vec<Statement> = body
                    .iter()
                    .filter(|it| it.common_depth(statement) == statement.depth())
                    .cloned()
                    .collect();
                let needed = statement.needed_by([address]);
                let is_fixed = |(at, read): (usize, &Access)| {
                    !needed[at] || !Sweep::is_written(&beside, read.array)
                };
                statement.accesses().all(is_fixed).then_some(())?;
                let mut alone = self.scop.clone();
                alone.statements = vec![statement.clone()];
                let shift: Vec<i64> =
                    (0..statement.depth()).map(|at| (at == self.block + 2).into()).collect();
                let step = Divergence::new(&alone, StatementId(0), &shift).steps[address]?;
                let is_alike = other.lines(1).is_subset(&known.lines(1))
                    && alone.byte_step((StatementId(0), at), self.block + 2) == Some(unit);
                (step.size == unit && step.test.is_none() && is_alike && axis.dimension == 1)
                    .then_some(())?
            }
            _ => return None,
        }
        let columns = lines(known, axis.dimension);
        let is_bounded = columns.range().is_bounded() && lines(other, across).range().is_bounded();
        (is_bounded && lines(other, axis.dimension).is_subset(&columns)).then(|| Exchange {
            array,
            position,
            rows: lines(known, across).union(&lines(other, across)).coalesce(),
            columns,
        })
    }

    /// Whether the instances of a delayed part may run after the exchanges that follow them in their block.
    /// `copied` has the positions of the reads that are to go to copies.
    pub(super) fn commutes(
        &self,
        exchange: &Exchange,
        part: &Statement,
        position: usize,
        copied: &[usize],
        axis: Axis,
    ) -> bool {
        let steps = Set::universe(self.block + 2);
        let in_block = steps.times(&steps).same_prefix(self.block + 1);
        let same_step = (exchange.position > position).then(|| in_block.same_at(self.block + 1));
        let later =
            same_step.iter().fold(in_block.rising_at(self.block + 1), |all, more| all.union(more));
        let later = self.steps(part).then(&later);
        let (rows, across) = (later.then(&exchange.rows), 1 - axis.dimension);
        let meets = |&(at, it): &(usize, &Access)| {
            it.array == exchange.array
                && !copied.contains(&at)
                && !it.lines(across).intersect(&rows).is_empty()
        };
        let meeting: Vec<_> = part.accesses().filter(meets).collect();
        let Some((_, any)) = meeting.first() else { return true };
        let row = |access: &Access| access.subscripts()?[across].coefficients();
        let Some(own) = row(any) else { return false };
        let Some(counter) =
            own.counters.iter().rposition(|&step| step != 0).filter(|&at| at > self.block + 1)
        else {
            return false;
        };

        // Nothing but its cells tells one row from another.
        let is_alike = |(at, operation): (usize, &Operation)| match &operation.op {
            Op::Index(index) => {
                index.terms.iter().all(|term| !term.1.involves(Dim::In, counter, 1))
            }
            op => op.access().is_none_or(|access| match meeting.iter().any(|it| it.0 == at) {
                true => {
                    let column = access.lines(axis.dimension);
                    let needed =
                        later.reverse().then(&column).intersect_domain(&exchange.rows.domain());
                    row(access).as_ref() == Some(&own)
                        && !access.subscripts().unwrap_or_default()[axis.dimension].involves(
                            Dim::In,
                            counter,
                            1,
                        )
                        && needed.is_subset(&exchange.columns)
                }
                false => !op.is_write() && !access.moves_with(counter) && !copied.contains(&at),
            }),
        };
        // If it updates a cell of one row that may be exchanged, it does so in all.
        let all = part.domain.everything();
        let beside = (0..part.depth())
            .filter(|&at| at != counter)
            .fold(part.domain.times(&all), |pairs, at| pairs.same_at(at));
        let wanted = beside.intersect(&rows.then(&own.on(&all).to_map().reverse())).range();
        part.operations.iter().enumerate().all(is_alike) && wanted.is_subset(&part.domain)
    }
}
