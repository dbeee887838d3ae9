//! Turns the assignment of one array section to another into loops, where flang leaves it to its library.
//!
//! ```text
//! a(1:h, :, :) = a(n:n + h - 1, :, :)   =>   for k, j, i: t[..] = a(n + i, j, k);  for k, j, i: a(1 + i, j, k) = t[..];
//! ```
//!
//! flang does that when the two may overlap, and its library goes from one element to the next by counting up
//! an array of subscripts. The call stays for what it does as well: sections without gaps, and anything that
//! is no plain copy. The guard reads all that from the descriptors.

use crate::detect::{DONE, Section, descriptor};
use crate::llvm::{Builder, Opcode::*, Predicate::*, Type, Value};

/// The fields of a descriptor.
struct Fields {
    base: Value,
    /// The length of an element, and the word with the version, the rank, the type and the attributes.
    kind: [Value; 2],
    /// The extent and the stride in bytes of each dimension, the fastest first.
    dimensions: Vec<[Value; 2]>,
}

struct Copier {
    builder: Builder,
    index: Type,
    element: Type,
}

impl Copier {
    fn fields(&self, from: Value, rank: i64) -> Fields {
        let load =
            |ty, at: i64| self.builder.load(ty, self.builder.offset(from, self.index.constant(at)));
        let dimension = |number: i64| {
            let start = descriptor::HEAD_BYTES + number * descriptor::DIMENSION_BYTES;
            [descriptor::EXTENT, descriptor::STRIDE].map(|at| load(self.index, start + at))
        };
        Fields {
            base: load(from.ty(), 0),
            kind: [descriptor::ELEMENT_BYTES, descriptor::KIND].map(|at| load(self.index, at)),
            dimensions: (0..rank).map(dimension).collect(),
        }
    }

    /// Whether the loops do what the call would, and faster. `packed` has the strides of a section without gaps.
    fn guard(&self, section: &Section, [to, from]: [&Fields; 2], packed: &[Value]) -> Value {
        let builder = &self.builder;
        let equal = |a, b| builder.compare(LLVMIntEQ, a, b);
        let all = |tests: Vec<Value>| {
            tests.into_iter().reduce(|a, b| builder.binary(LLVMAnd, a, b)).expect("it has a rank")
        };
        let tight = |it: &Fields| {
            it.dimensions.iter().zip(packed).map(|(own, &least)| equal(own[1], least)).collect()
        };
        let sides = to.dimensions.iter().zip(&from.dimensions);
        let wanted = [section.element_bytes, section.kind].map(|it| self.index.constant(it));
        all([
            [to, from]
                .iter()
                .flat_map(|it| [0, 1].map(|at| equal(it.kind[at], wanted[at])))
                .collect(),
            sides
                .flat_map(|(a, b)| {
                    [equal(a[0], b[0]), builder.compare(LLVMIntSGT, a[0], self.index.zero())]
                })
                .collect(),
            vec![builder.not(builder.binary(LLVMAnd, all(tight(to)), all(tight(from))))],
        ]
        .concat())
    }

    /// The loops over the first few dimensions. Each has its extent and its stride on both sides.
    fn copy(&self, [to, from]: [Value; 2], dimensions: &[[Value; 3]]) {
        let builder = &self.builder;
        let Some((&[extent, to_stride, from_stride], inner)) = dimensions.split_last() else {
            builder.store(builder.load(self.element, from).aligned(1), to).aligned(1);
            return;
        };
        let (before, function) = (builder.block(), builder.function());
        let header = function.append_block("lory.section");
        builder.jump(header);
        builder.go_to(header);
        let counter = builder.phi(self.index, &[(before, self.index.zero())]);
        let at = |base, stride| builder.offset(base, builder.exact(LLVMMul, counter, stride));
        self.copy([at(to, to_stride), at(from, from_stride)], inner);
        let (next, after) = (
            builder.exact(LLVMAdd, counter, self.index.constant(1)),
            function.append_block("lory.copied"),
        );
        counter.add_incoming(builder.block(), next);
        let context = function.context();
        (builder.branch(builder.compare(LLVMIntSLT, next, extent), header, after))
            .set_loop_properties(&[context.node(&[context.string(DONE)])]);
        builder.go_to(after);
    }
}

/// Puts the loops ahead of the call. With `trace`, they say when they run.
pub fn expand(section: &Section, trace: bool) {
    let call = section.call;
    let (function, start) =
        (call.owner().expect("it is an instruction"), call.block().expect("it is in a block"));
    let (context, library) = (function.context(), call.split_before("lory.library"));
    let onward =
        library.instructions().nth(1).expect("a call ends no block").split_before("lory.assigned");
    let element = context.integer(8 * section.element_bytes as u32);
    let this = Copier { builder: Builder::new(context), index: context.integer(64), element };
    let builder = &this.builder;
    call.attach(DONE, context.node(&[]));
    start.terminator().erase();
    builder.go_to(start);
    builder.locate(call.location());
    let require = |holds: Value| {
        let next = function.append_block("lory.section.guard");
        builder.branch(holds, next, library);
        builder.go_to(next);
    };

    let [to, from] = [0, 1].map(|at| this.fields(call.operand(at), section.rank));
    let mut packed = vec![this.index.constant(section.element_bytes)];
    for &[extent, _] in &to.dimensions {
        packed.push(builder.binary(LLVMMul, packed[packed.len() - 1], extent));
    }
    require(this.guard(section, [&to, &from], &packed));
    let temporary = builder.external("malloc", context.pointer(), &packed[packed.len() - 1..]);
    require(builder.compare(LLVMIntNE, temporary, temporary.ty().zero()));
    if trace {
        super::runtime::write_trace(builder, "ran", function);
    }
    let dimensions = || to.dimensions.iter().zip(&from.dimensions).zip(&packed);
    this.copy(
        [temporary, from.base],
        &dimensions().map(|((_, it), &own)| [it[0], own, it[1]]).collect::<Vec<_>>(),
    );
    this.copy(
        [to.base, temporary],
        &dimensions().map(|((it, _), &own)| [it[0], it[1], own]).collect::<Vec<_>>(),
    );
    builder.external("free", context.void(), &[temporary]);
    builder.jump(onward);
}
