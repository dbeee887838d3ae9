//! Finds the source's names for the IR behind a model. They need debug information, and so never
//! enter the model itself: code must not depend on `-g`.

use super::places;
use crate::describe::Glossary;
use crate::detect::Graph;
use crate::isl::PwAff;
use crate::lift::Source;
use crate::llvm::{self, Binding, Entity, Function, Location, Opcode::*, Value};
use crate::model::{ArrayId, Invariant, LoopId, Origin, Scop};
use crate::report::{GiveUp, Language, Refusal};

/// How many loads, offsets and casts are followed back to a variable.
const MAX_STEPS: usize = 8;

pub fn of_function(function: Function) -> String {
    let own = function.entity().map(Entity::name).filter(|name| !name.is_empty());
    own.unwrap_or_else(|| llvm::demangled(&function.name()))
}

/// By the name of the file, since an older flang does not sign its modules, and link-time optimization mixes them.
pub fn language(function: Function, place: Location) -> Language {
    let file = place.position().map_or(String::new(), |place| place.file.to_lowercase());
    match file.rsplit_once('.').map(|it| it.1) {
        Some("rs") => Language::Rust,
        Some(ending) if ending.starts_with('f') => Language::Fortran,
        None if function.is_from("rustc") => Language::Rust,
        None if function.is_from("flang") => Language::Fortran,
        _ => Language::C,
    }
}

/// A refusal with the source's name for the function that is called in it.
pub fn demangled(mut why: GiveUp) -> GiveUp {
    if let GiveUp::Unsupported(Refusal::Call(callee) | Refusal::UnboundedCall(callee), _) = &mut why
        && let Some(symbol) = callee.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''))
    {
        // New code that LLVM has inlined calls its own function.
        *callee = format!("'{}'", llvm::demangled(symbol.split(".lory").next().unwrap_or(symbol)));
    }
    why
}

/// An expression of the source, and its type if that is known.
struct Named {
    text: String,
    ty: Option<Entity>,
}

/// A type without its aliases and qualifiers.
fn resolved(ty: Option<Entity>) -> Option<Entity> {
    let chain = std::iter::successors(ty, |ty| ty.ty().filter(|_| !ty.is_pointer()));
    chain.last()
}

/// Whether a member belongs to the inside of a container of C++ or Rust.
fn is_private(member: &str) -> bool {
    !member.starts_with(char::is_alphabetic) || ["data_ptr", "buf"].contains(&member)
}

impl Named {
    fn of(variable: Entity) -> Named {
        Named { text: variable.name(), ty: variable.ty() }
    }

    /// The member at an offset. The inside of a library's container goes by the container's name.
    fn member(self, bits: u64, link: &str) -> Named {
        let members = resolved(self.ty).map_or(Vec::new(), Entity::members);
        match members.into_iter().find(|(_, range)| range.contains(&bits)) {
            Some((member, range)) if !is_private(&member.name()) => {
                let text = format!("{}{link}{}", self.text, member.name());
                Named { text, ty: member.ty() }.member(bits - range.start, ".")
            }
            Some(_) => Named { ty: None, ..self },
            None => self,
        }
    }
}

struct Namer {
    function: Function,
    /// The function whose text holds the nest; an inlined one has its own names for the arrays.
    home: Option<Entity>,
}

impl Namer {
    fn binding(&self, value: Value, is_wanted: impl Fn(&Binding) -> bool) -> Option<Binding> {
        let is_usable = |binding: &Binding| {
            is_wanted(binding) && binding.variable().name().starts_with(char::is_alphabetic)
        };
        let all = value.bindings().into_iter().filter(is_usable);
        all.min_by_key(|binding| (binding.variable().owner() != self.home, binding.is_computed))
    }

    /// What lies so many bytes past a pointer.
    fn pointee(&self, pointer: Value, bytes: u64, steps: usize) -> Option<Named> {
        if let Some(binding) = self.binding(pointer, |binding| binding.is_address) {
            return Some(Named::of(binding.variable()).member(8 * bytes, "."));
        }
        if pointer.is(LLVMGetElementPtr) {
            let (_, constant) = pointer.offsets(self.function)?;
            let bytes = bytes.checked_add_signed(constant).filter(|&bytes| bytes < 1 << 32)?;
            return self.pointee(pointer.operand(0), bytes, steps.checked_sub(1)?);
        }
        let Named { text, ty } = self.value(pointer, steps)?;
        let ty = resolved(ty).filter(|ty| ty.is_pointer()).and_then(Entity::ty);
        Some(Named { text, ty }.member(8 * bytes, "->"))
    }

    fn value(&self, value: Value, steps: usize) -> Option<Named> {
        if let Some(binding) = self.binding(value, |bound| bound.is_address || !bound.is_computed) {
            let whole = Named::of(binding.variable());
            return Some(if binding.is_part {
                whole.member(binding.offset_bits, ".")
            } else {
                whole
            });
        }
        if value.is_global_variable() {
            return Some(Named { text: llvm::demangled(&value.name()), ty: None });
        }
        let steps = steps.checked_sub(1)?;
        match value.opcode()? {
            LLVMLoad => self.pointee(value.operand(0), 0, steps),
            LLVMGetElementPtr => self.pointee(value, 0, steps),
            LLVMZExt | LLVMSExt | LLVMTrunc | LLVMFreeze => self.value(value.operand(0), steps),
            _ => None,
        }
    }

    /// The member of a global record that holds an array's first cell.
    fn member(&self, scop: &Scop, source: &Source, array: ArrayId) -> Option<String> {
        let memory = scop[array].memory()?;
        let Origin::Pointer(base, _) = &memory.origin else { return None };
        let record = Some(source.inputs[base.0].value()).filter(|it| it.is_global_record())?;
        let (bindings, cells) = (record.bindings(), scop.cells(array, |_| true)?);
        let constant =
            |sum: &Invariant| sum.iter().filter(|it| it.1.is_empty()).map(|it| it.0).sum::<i64>();
        let step = |(at, stride): (usize, &Invariant)| {
            let negated = cells.apply(&PwAff::dimension(&cells, at).scale(-1).to_map());
            -negated.constant_maximum(0).unwrap_or(0) * constant(stride)
        };
        let bytes =
            constant(&memory.offset) + memory.strides.iter().enumerate().map(step).sum::<i64>();
        let own = bindings
            .into_iter()
            .filter(|it| it.start_bytes <= bytes)
            .max_by_key(|it| it.start_bytes)?;
        Some(Named::of(own.variable()).member(8 * (bytes - own.start_bytes) as u64, ".").text)
    }

    /// The variable that goes up or down by a constant in each iteration.
    fn counter(&self, graph: &Graph, id: LoopId) -> Option<String> {
        let home = places::of_loop(graph, id).function();
        let is_own = |binding: &Binding| binding.variable().owner() == home && !binding.is_part;
        let named = |phi: Value| {
            let is_step = |next: &Value| {
                next.is(LLVMAdd) && next.operand(0) == phi && next.operand(1).constant().is_some()
            };
            let next = phi.incoming().into_iter().map(|(_, value)| value).find(is_step)?;
            [phi, next].into_iter().find_map(|value| self.binding(value, is_own))
        };
        let bindings = graph.blocks[graph[id].header].phis().filter_map(named);
        bindings.min_by_key(|binding| binding.is_computed).map(|binding| binding.variable().name())
    }
}

pub fn glossary(graph: &Graph, scop: &Scop, source: &Source, place: Location) -> Glossary {
    let namer = Namer { function: graph.function, home: place.function() };
    let name = |value: Value| {
        let own = || Some(value.name()).filter(|name| !name.is_empty() && !value.is_instruction());
        namer.value(value, MAX_STEPS).map(|named| named.text).or_else(own)
    };
    let line = |instruction: &Value| {
        instruction.location().in_user_code().position().map(|place| place.line)
    };
    let loops = scop.statements.iter().flat_map(|statement| &statement.loops);
    Glossary {
        inputs: source.inputs.iter().map(|leaf| name(leaf.value())).collect(),
        members: (scop.array_ids())
            .filter_map(|id| Some((scop[id].name.clone(), namer.member(scop, source, id)?)))
            .collect(),
        counters: (loops.filter(|id| id.0 < graph.loops.len()))
            .filter_map(|&id| Some((id, namer.counter(graph, id)?)))
            .collect(),
        lines: source.instructions.iter().map(line).collect(),
    }
}
