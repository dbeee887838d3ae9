//! Puts a model and its plan in the user's terms. Knows nothing of LLVM, and decides nothing.

mod loops;
mod picture;
mod profile;

pub use loops::{loop_order, loops};
pub use picture::picture;
pub use profile::{Subject, profile_as_json, profile_as_text};

use crate::lir::{NotedSize, Program};
use crate::model::{Array, InputId, LoopId, Origin, Scop, Statement, StatementId};
use lory_records::Size;
use std::collections::HashMap;

/// What the source calls the things behind a model's indices, where that is known.
pub struct Glossary {
    /// By [`InputId`].
    pub inputs: Vec<Option<String>>,
    /// For the arrays that are members of a global struct or a COMMON block, by the model's names.
    pub members: HashMap<String, String>,
    pub counters: HashMap<LoopId, String>,
    /// By `SourceId`.
    pub lines: Vec<Option<u32>>,
}

/// A text with whole words replaced.
pub fn renamed(text: &str, names: &HashMap<&str, String>) -> String {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let letters: Vec<char> = text.chars().collect();
    let words = letters.chunk_by(|&a, &b| is_letter(a) && is_letter(b)).map(String::from_iter);
    words.map(|word| names.get(word.as_str()).cloned().unwrap_or(word)).collect()
}

/// The first of the statements with the most loops.
fn deepest(scop: &Scop) -> Option<StatementId> {
    scop.ids().find(|&id| scop[id].depth() == scop.depth())
}

/// A sum of multiples of names, such as `i - 2*j`.
fn linear(coefficients: &[i64], names: &[String]) -> String {
    let terms = coefficients.iter().zip(names).filter(|&(&factor, _)| factor != 0);
    terms.fold(String::new(), |text, (&factor, name)| {
        let sign =
            [["", "-"], [" + ", " - "]][usize::from(!text.is_empty())][usize::from(factor < 0)];
        let scale = if factor.abs() == 1 { String::new() } else { format!("{}*", factor.abs()) };
        format!("{text}{sign}{scale}{name}")
    })
}

impl Glossary {
    fn input(&self, input: InputId) -> Option<&str> {
        self.inputs.get(input.0)?.as_deref()
    }

    fn array(&self, array: &Array) -> Option<&str> {
        match &array.memory()?.origin {
            _ if let Some(member) = self.members.get(&array.name) => Some(member),
            Origin::Pointer(base, _) => self.input(*base),
            Origin::Rotation(bases) => bases.iter().find_map(|&base| self.input(base)),
            Origin::Scratch(_) => None,
        }
    }

    /// The names of a statement's counters; `loop1` for an outermost one that has none.
    fn counters(&self, statement: &Statement) -> Vec<String> {
        statement.loops.iter().enumerate().map(|(at, &id)| self.counter(id, at)).collect()
    }

    fn counter(&self, id: LoopId, depth: usize) -> String {
        self.counters.get(&id).cloned().unwrap_or_else(|| format!("loop{}", depth + 1))
    }

    /// The loops whose lengths a program notes, each with its number in place of its iterations.
    pub fn sizes(&self, program: &Program) -> Vec<Size<usize>> {
        let size = |(number, it): (usize, &NotedSize)| Size {
            counter: self.counter(it.id, it.depth),
            iterations: number,
            needed: it.needed,
        };
        program.sizes.iter().enumerate().map(size).collect()
    }

    /// The source's arrays that a model writes.
    pub fn written(&self, scop: &Scop) -> Vec<String> {
        let mut names: Vec<String> = (scop.array_ids().filter(|&id| scop.is_written(id)))
            .filter_map(|id| Some(self.array(&scop[id])?.into()))
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// A sentence with the source's names for the model's arrays.
    pub fn sentence(&self, scop: &Scop, text: &str) -> String {
        let name = |(number, array): (usize, &Array)| {
            self.array(array).map_or(format!("array {}", number + 1), |name| format!("'{name}'"))
        };
        let names = scop.arrays.iter().enumerate().map(name);
        renamed(text, &scop.arrays.iter().map(|array| array.name.as_str()).zip(names).collect())
    }

    /// What a program's guard needs, by [`Program::needs`].
    pub fn needs(&self, scop: &Scop, program: &Program) -> Vec<String> {
        program.needs.iter().map(|need| self.sentence(scop, need)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_renamed_and_only_once() {
        let names = HashMap::from([("p_1", "p_2".into()), ("p_2", "m->rows".into())]);
        assert_eq!(renamed("p_1 + p_10 < p_2;", &names), "p_2 + p_10 < m->rows;");
    }

    #[test]
    fn a_sum_has_no_needless_signs_or_factors() {
        let names = ["t", "i", "j"].map(String::from);
        assert_eq!(linear(&[2, 0, -1], &names), "2*t - j");
        assert_eq!(linear(&[0, -1, 1], &names), "-i + j");
    }
}
