//! A block of unroll-and-jam as the storage rewrites see it: how its lanes are named, and how statements that
//! copy cells get in before and after its body.

use crate::isl::{Coefficients, Dim, PwAff, Set};
use crate::model::{
    Access, Hyperplane, LoopId, Op, Operation, Pace, Schedule, Scop, SourceId, Statement,
    StatementId, Type, UnrollAndJam,
};

/// A loop around a block: its hyperplane, and the size of its tiles.
type Around = (Hyperplane, i64);

/// A new statement, with its function in each of the loops around its block.
type Added = (StatementId, Vec<Coefficients>);

pub struct Block<'a> {
    pub jam: &'a mut UnrollAndJam,
    /// Those that it had before any copy was added.
    pub statements: Vec<StatementId>,
    /// What names a lane: the other loops around the block, and then its row and its column.
    coordinates: Vec<Around>,
    pub first_axis: usize,
    pub is_threaded: bool,
    /// For each loop around, the coordinate that it follows and the step that it takes for each.
    follows: Vec<(usize, i64)>,
    added: Vec<Added>,
    /// What is to run before the body, and after it.
    ends: [Vec<Schedule>; 2],
}

/// Lets `rewrite` change each block of a model under its final schedule.
pub fn for_each_block(scop: &mut Scop, mut rewrite: impl FnMut(&mut Scop, &mut Block)) {
    let mut schedule = scop.schedule.clone();
    visit(&mut schedule, &[], false, &mut |block| rewrite(scop, block));
    scop.schedule = schedule;
}

fn visit(
    node: &mut Schedule,
    around: &[Around],
    is_threaded: bool,
    rewrite: &mut dyn FnMut(&mut Block),
) -> Vec<Added> {
    match node {
        Schedule::Sequence(children) => children
            .iter_mut()
            .flat_map(|child| visit(child, around, is_threaded, rewrite))
            .collect(),
        Schedule::Loop(this) => {
            let inside = [around, &[(this.hyperplane.clone(), this.size)]].concat();
            let added =
                visit(&mut this.body, &inside, is_threaded || this.mode.is_threaded(), rewrite);
            this.hyperplane
                .extend(added.iter().map(|(id, functions)| (*id, functions[around.len()].clone())));
            added
        }
        Schedule::UnrollAndJam(jam) => {
            let mut block = Block::new(jam, around, is_threaded);
            rewrite(&mut block);
            let [before, after] = block.ends;
            block.jam.body =
                Schedule::sequence(before.into_iter().chain([block.jam.body.clone()]).chain(after));
            block.added
        }
        Schedule::Statement(_) | Schedule::Registers(_) => Vec::new(),
    }
}

/// Adds a statement that copies one cell to another, with their type and the instruction that it serves.
pub fn add_copy(
    scop: &mut Scop,
    label: &str,
    domain: Set,
    [from, to]: [Access; 2],
    (ty, source): (Type, Option<SourceId>),
) -> StatementId {
    let operations =
        [Op::Read(from), Op::Write(to, 0)].map(|op| Operation { op, ty, source }).into();
    let loops = (0..domain.dim(Dim::Out)).map(|at| LoopId(usize::MAX - at)).collect();
    let (name, label) = (domain.name(), label.into());
    scop.statements.push(Statement { name, label, loops, domain, is_boundary: false, operations });
    StatementId(scop.statements.len() - 1)
}

impl<'a> Block<'a> {
    fn new(jam: &'a mut UnrollAndJam, around: &[Around], is_threaded: bool) -> Block<'a> {
        let statements = jam.body.statements();
        let own: Vec<Hyperplane> = jam.rows.iter().chain([&jam.columns]).cloned().collect();
        let axis_of = |hyperplane: &Hyperplane| {
            own.iter().position(|other| statements.iter().all(|id| other[id] == hyperplane[id]))
        };
        let others = around.iter().filter(|(hyperplane, _)| axis_of(hyperplane).is_none()).cloned();
        let coordinates: Vec<Around> =
            others.chain(own.iter().map(|hyperplane| (hyperplane.clone(), 1))).collect();
        let (first_axis, mut next) = (coordinates.len() - own.len(), 0..);
        let follow = |(hyperplane, size): &Around| match axis_of(hyperplane) {
            Some(axis) => (first_axis + axis, 1),
            None => (next.next().expect("it is endless"), *size),
        };
        let follows = around.iter().map(follow).collect();
        let (added, ends) = Default::default();
        Block { jam, statements, coordinates, first_axis, is_threaded, follows, added, ends }
    }

    /// The number of coordinates.
    pub fn depth(&self) -> usize {
        self.coordinates.len()
    }

    /// The coordinates of the lane that runs each instance of a statement.
    pub fn lane(&self, scop: &Scop, id: StatementId) -> Vec<PwAff> {
        let coordinate = |(hyperplane, size): &Around| {
            hyperplane[&id].on(&scop[id].domain).floor_div((*size).into())
        };
        self.coordinates.iter().map(coordinate).collect()
    }

    /// Has a statement run before the body or after it. Its first counters are a lane's coordinates, and the
    /// others get loops.
    pub fn attach(&mut self, scop: &Scop, id: StatementId, is_after: bool) {
        let (depth, column) = (scop[id].depth(), self.depth() - 1);
        for (axis, hyperplane) in
            self.jam.rows.iter_mut().chain([&mut self.jam.columns]).enumerate()
        {
            hyperplane.insert(id, Coefficients::unit(depth, self.first_axis + axis));
        }
        if let Pace::Wavefront { shifts } = &mut self.jam.pace {
            shifts.insert(id, Coefficients::unit(depth, column));
        }
        let function = |&(at, step): &(usize, i64)| {
            let mut function = Coefficients::unit(depth, at);
            function.counters[at] = step;
            function
        };
        self.added.push((id, self.follows.iter().map(function).collect()));
        self.ends[usize::from(is_after)].push(Schedule::source_order(scop, &[id], column + 1));
    }
}
