//! The names of statements, arrays and parameters, as Polly forms them.

use std::collections::HashSet;

/// Words that mean something else in isl's notation or in a printed loop tree.
const RESERVED: [&str; 12] =
    ["and", "or", "not", "min", "max", "mod", "floor", "ceil", "true", "false", "exists", "floord"];

/// Hands out names that are all different.
pub struct Names {
    use_llvm_names: bool,
    taken: HashSet<String>,
}

fn sanitized(name: &str) -> String {
    name.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' }).collect()
}

impl Names {
    pub fn new(use_llvm_names: bool) -> Names {
        let counters =
            (0..64).flat_map(|depth| ["c", "i", "o"].map(|prefix| format!("{prefix}{depth}")));
        Names { use_llvm_names, taken: counters.chain(RESERVED.map(String::from)).collect() }
    }

    fn unique(&mut self, mut name: String) -> String {
        while !self.taken.insert(name.clone()) {
            name.push('_');
        }
        name
    }

    fn usable(&self, name: &str) -> Option<String> {
        (self.use_llvm_names && !name.is_empty()).then(|| sanitized(name))
    }

    /// `Stmt_for_body` or `Stmt3`, `MemRef_a` or `MemRef0`.
    pub fn tuple(&mut self, prefix: &str, name: &str, number: usize, suffix: &str) -> String {
        let middle = self.usable(name).map_or(number.to_string(), |name| format!("_{name}"));
        self.unique(format!("{prefix}{middle}{suffix}"))
    }

    /// `n`, `p_1` or `p_1_loaded_from_size`.
    pub fn parameter(&mut self, name: &str, number: usize, loaded_from: &str) -> String {
        let wish = self
            .usable(name)
            .filter(|name| !name.starts_with(|first: char| first.is_ascii_digit()))
            .unwrap_or_else(|| {
                let origin = self.usable(loaded_from).map(|array| format!("_loaded_from_{array}"));
                format!("p_{number}{}", origin.unwrap_or_default())
            });
        self.unique(wish)
    }
}
