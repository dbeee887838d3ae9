//! Loads and stores of cells that lie a few apart from lane to lane, or beside those of other accesses.
//!
//! ```text
//! r0 g0 b0 r1 | g1 b1 r2 g2 | b2 r3 g3 b3      <=>      r0 r1 r2 r3,  g0 g1 g2 g3,  b0 b1 b2 b3
//! ```

use super::{Lanes, Vectorizer};
use crate::lir::{Address, Inst, Type, Value};
use crate::lower::lowering::Lowering;
use crate::model::{Fields, Opcode, Pattern, Sign, WORD_BYTES};

/// One vector in memory: the cell that it starts with, its address, and for each cell the lane and the field that
/// it is.
type Piece = (u32, Address, Vec<Option<(u32, usize)>>);

impl<'v> Vectorizer<'v, '_, '_> {
    /// The group that an access goes with.
    fn group_of(&self, at: usize) -> Option<&'v Fields> {
        let is_write = self.lowering.scop.is_write((self.lanes.statement, at));
        let suits = |group: &&Fields| match group.stride {
            Some(stride) => {
                let has_gaps = is_write && (group.members.len() as u32) < stride;
                self.lowering.can_go_in_strides(self.lanes, at, has_gaps)
            }
            None => is_write || !self.lowering.rules.machine.is_big_endian,
        };
        self.lanes.direction.fields(at).filter(|_| self.fields.is_some()).filter(suits)
    }

    /// What a read sees, if it is in a group. The first of those loads for all.
    pub(super) fn read_field(&mut self, at: usize) -> Option<Value> {
        let group = self.group_of(at)?;
        if !self.fields.as_ref()?.contains_key(&at) {
            let values = match group.stride {
                Some(stride) => self.lowering.load_strided(
                    self.lanes,
                    &group.members,
                    stride,
                    self.lowering.type_of((self.lanes.statement, at)),
                ),
                None => self.lowering.load_transposed(self.lanes, group),
            };
            self.fields.as_mut()?.extend(group.members.iter().map(|it| it.0).zip(values));
        }
        self.fields.as_ref()?.get(&at).copied()
    }

    /// Takes the value of a write, if it is in a group. The last of those stores for all.
    pub(super) fn write_field(&mut self, at: usize, value: Value) -> Option<()> {
        let (group, known) = (self.group_of(at)?, self.fields.as_mut()?);
        known.insert(at, value);
        let values: Option<Vec<_>> =
            group.members.iter().map(|it| known.get(&it.0).copied()).collect();
        match (values, group.stride) {
            (None, _) => {}
            (Some(values), Some(stride)) => self.lowering.store_strided(
                self.lanes,
                &group.members,
                stride,
                &values,
                self.lanes.mask(),
            ),
            (Some(values), None) => self.lowering.store_transposed(self.lanes, group, values),
        }
        Some(())
    }
}

impl Lowering<'_> {
    /// Whether whole vectors can serve a strided access. For a store with gaps that takes a cheap mask.
    pub(super) fn can_go_in_strides(&self, lanes: &Lanes, at: usize, has_gaps: bool) -> bool {
        let machine = &self.rules.machine;
        let bytes = match lanes.direction.pattern(at) {
            Pattern::Packed(_) if machine.is_big_endian => return false,
            Pattern::Packed(_) => 1,
            _ => self.type_of((lanes.statement, at)).bytes(),
        };
        let has_mask = has_gaps || lanes.mask().is_some();
        lanes.columns.1 == 1
            && (!has_mask || bytes >= machine.least_masked_bytes)
            && (!has_gaps || machine.has_mask_registers)
    }

    /// The vectors that hold some fields of all lanes. The last vector ends with the last cell.
    fn pieces(
        &mut self,
        lanes: &Lanes,
        members: &[(usize, u32)],
        stride: u32,
        cell: Type,
    ) -> Vec<Piece> {
        let (site, count) = ((lanes.statement, members[0].0), lanes.count);
        let (first, bytes) = (self.first_cell(site, &lanes.counters(0)), cell.lane_bytes());
        let first = Address { alignment: first.alignment.min(bytes), ..first };
        let cells = stride * (count - 1) + members[members.len() - 1].1 + 1;
        let piece = |number: u32| {
            let start = (number * count).min(cells - count);
            let owner = |cell: u32| {
                Some((cell / stride, members.iter().position(|it| it.1 == cell % stride)?))
            };
            let offset = first.offset.clone() + i64::from(start * bytes);
            (
                start,
                Address { offset, ..first.clone() },
                (start..start + count).map(owner).collect(),
            )
        };
        (0..stride).map(piece).collect()
    }

    /// Which cells of such a vector belong to a lane of the mask.
    fn mask_of_piece(&mut self, mask: Value, owners: &[Option<(u32, usize)>]) -> Value {
        let lanes = owners.iter().map(|owner| owner.map_or(mask.ty.lanes, |it| it.0));
        self.code.shuffle(mask, mask.ty.constant(0), lanes)
    }

    /// Loads the vectors from the first lane's cells to the last one's, and picks each field from them.
    pub(super) fn load_strided(
        &mut self,
        lanes: &Lanes,
        members: &[(usize, u32)],
        stride: u32,
        ty: Type,
    ) -> Vec<Value> {
        let count = lanes.count;
        let mut vectors = Vec::new();
        for (start, from, owners) in self.pieces(lanes, members, stride, ty) {
            let mask = lanes.mask().map(|mask| self.mask_of_piece(mask, &owners));
            let load =
                Inst::Load { from, mask, has_gaps: mask.is_none() && owners.contains(&None) };
            vectors.push((start, self.code.define(ty.with_lanes(count), load)));
        }
        let field = |&(_, offset): &(usize, u32)| {
            let source = |lane: u32| {
                let (start, vector) = vectors[((lane * stride + offset) / count) as usize];
                (vector, lane * stride + offset - start)
            };
            self.code.pick_lanes(&(0..count).map(source).collect::<Vec<_>>())
        };
        members.iter().map(field).collect()
    }

    pub(super) fn store_strided(
        &mut self,
        lanes: &Lanes,
        members: &[(usize, u32)],
        stride: u32,
        values: &[Value],
        mask: Option<Value>,
    ) {
        let all = Type::TRUTH.with_lanes(lanes.count).constant(1);
        for (_, to, owners) in self.pieces(lanes, members, stride, values[0].ty) {
            let mask = mask.or(owners.contains(&None).then_some(all));
            let mask = mask.map(|mask| self.mask_of_piece(mask, &owners));
            let source = |owner: &Option<(u32, usize)>| {
                owner.map_or((values[0], 0), |(lane, field)| (values[field], lane))
            };
            let cells = self.code.pick_lanes(&owners.iter().map(source).collect::<Vec<_>>());
            self.code.store(cells, to, mask);
        }
    }

    /// Loads integers of an odd number of bytes as so many fields.
    pub(super) fn load_packed(&mut self, lanes: &Lanes, at: usize, bytes: u32, ty: Type) -> Value {
        let members: Vec<_> = (0..bytes).map(|place| (at, place)).collect();
        let fields = self.load_strided(lanes, &members, bytes, Type::integer(8));
        (0..).zip(fields).fold(ty.constant(0), |all, (place, field)| {
            let wide = self.code.compute(Opcode::ZeroExtend(8), &[field], ty);
            let placed = self.code.apply(Opcode::ShiftLeft, &[wide, ty.constant(8 * place)]);
            self.code.apply(Opcode::Or, &[all, placed])
        })
    }

    pub(super) fn store_packed(
        &mut self,
        lanes: &Lanes,
        at: usize,
        bytes: u32,
        value: Value,
        mask: Option<Value>,
    ) {
        let members: Vec<_> = (0..bytes).map(|place| (at, place)).collect();
        let field = |place: u32| {
            let by = value.ty.constant((8 * place).into());
            let shifted = self.code.apply(Opcode::ShiftRight(Sign::Unsigned), &[value, by]);
            self.code.resize(shifted, Type::integer(8).with_lanes(lanes.count))
        };
        let fields: Vec<Value> = (0..bytes).map(field).collect();
        self.store_strided(lanes, &members, bytes, &fields, mask)
    }

    fn load_transposed(&mut self, lanes: &Lanes, group: &Fields) -> Vec<Value> {
        let site = (lanes.statement, group.members[0].0);
        let (field, count) = (self.type_of(site), group.members.len() as u32);
        let in_a_word = (WORD_BYTES / field.bytes()).clamp(1, count);
        let word = if in_a_word > 1 { Type::integer(8 * in_a_word * field.bytes()) } else { field };
        let ty = word.with_lanes(count / in_a_word);
        let row = |lane: u32| {
            let counters = self.nearest_instance(lanes, site.1, lane);
            let from = self.first_cell(site, &counters);
            let runs = lanes.chosen.map(|mask| self.code.lane(mask, lane));
            self.code.load(ty, from, runs)
        };
        let rows: Vec<Value> = (0..lanes.count).map(row).collect();
        let words = self.code.columns_of(&rows);
        let field = |number: u32| {
            let (word, place) = (words[(number / in_a_word) as usize], number % in_a_word);
            let by = word.ty.constant((8 * field.bytes() * place).into());
            let shifted = if place > 0 {
                self.code.apply(Opcode::ShiftRight(Sign::Unsigned), &[word, by])
            } else {
                word
            };
            self.code.resize(shifted, field.with_lanes(lanes.count))
        };
        (0..count).map(field).collect()
    }

    fn store_transposed(&mut self, lanes: &Lanes, group: &Fields, values: Vec<Value>) {
        let (site, squares) =
            ((lanes.statement, group.members[0].0), self.code.transpose_squares(values));
        for lane in 0..lanes.count {
            let counters = self.nearest_instance(lanes, site.1, lane);
            let (to, row) = (self.first_cell(site, &counters), self.code.row_of(&squares, lane));
            let runs = lanes.mask().map(|mask| self.code.lane(mask, lane));
            self.code.store(row, to, runs);
        }
    }
}
