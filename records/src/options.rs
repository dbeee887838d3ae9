//! The text of `LORY_OPTIONS`.

pub const VARIABLE: &str = "LORY_OPTIONS";

/// The name and the value in a word such as `-a=1`. A bare flag has an empty value.
pub fn setting(word: &str) -> (&str, &str) {
    let (name, value) = word.split_once('=').unwrap_or((word, ""));
    (name.trim_start_matches('-'), value)
}

/// What a flag's value means, as LLVM reads it.
pub fn flag(value: &str) -> Option<bool> {
    match value {
        "" | "1" | "true" | "TRUE" | "True" => Some(true),
        "0" | "false" | "FALSE" | "False" => Some(false),
        _ => None,
    }
}
