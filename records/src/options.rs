//! The text of `LORY_OPTIONS`.

pub const VARIABLE: &str = "LORY_OPTIONS";

/// The words of a text. Quotes around a word or a value keep its spaces, and within them a quote is written twice.
/// Any other quote, and a backslash, stand for themselves, as paths and regular expressions need.
pub fn split(text: &str) -> Vec<String> {
    let (mut words, mut letters) = (Vec::new(), text.chars().peekable());
    let (mut word, mut open) = (String::new(), None);
    while let Some(letter) = letters.next() {
        match open {
            Some(quote) if letter == quote && letters.next_if_eq(&quote).is_none() => open = None,
            None if letter.is_whitespace() => words.push(std::mem::take(&mut word)),
            None if "'\"".contains(letter)
                && word.find('=').map_or(0, |at| at + 1) == word.len() =>
            {
                open = Some(letter)
            }
            _ => word.push(letter),
        }
    }
    words.into_iter().chain([word]).filter(|word| !word.is_empty()).collect()
}

/// A word as [`split`] reads it back.
pub fn quoted(word: &str) -> String {
    match word.split_once('=') {
        Some((name, value))
            if value.contains(char::is_whitespace) || value.starts_with(['\'', '"']) =>
        {
            format!("{name}=\"{}\"", value.replace('"', "\"\""))
        }
        _ => word.into(),
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_count_only_around_a_word_or_a_value() {
        let words = split(r#" -a='x y' "-b=1 2"  -c=/o'brien/it's -d=a\.b"#);
        assert_eq!(words, ["-a=x y", "-b=1 2", "-c=/o'brien/it's", r"-d=a\.b"]);
    }

    #[test]
    fn any_value_comes_back() {
        for word in ["-a", "-a=", "-a=x y", "-a=\"x\" 'y'", "-a='", "-a=b=\"c"] {
            assert_eq!(split(&quoted(word)), [word]);
        }
    }
}
