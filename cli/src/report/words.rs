//! Splits a command of `compile_commands.json` into its words.

/// The format makes only `"` and `\` special. Ninja and Meson also put whole words in `'`, as for a shell.
pub fn split(command: &str) -> Option<Vec<String>> {
    let (mut words, mut letters) = (Vec::new(), command.chars());
    let (mut word, mut open, mut is_for_a_shell) = (None::<String>, None, false);
    while let Some(letter) = letters.next() {
        if open.is_none() && letter.is_whitespace() {
            words.extend(word.take());
            continue;
        }
        is_for_a_shell = if word.is_none() { letter == '\'' } else { is_for_a_shell };
        let word = word.get_or_insert_default();
        match (open, letter) {
            (Some(quote), _) if letter == quote => open = None,
            (None | Some('"'), '\\') => word.push(letters.next()?),
            (None, '"') => open = Some(letter),
            (None, '\'') if is_for_a_shell => open = Some(letter),
            _ => word.push(letter),
        }
    }
    open.is_none().then(|| words.into_iter().chain(word).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_apostrophe_within_a_word_is_a_letter() {
        let words = split(r#"cc -I/o'brien -DA=\"a\" "-DB=b c" '-DC="it'"'"'s"' /o'brien/a.c"#);
        let wanted = ["cc", "-I/o'brien", "-DA=\"a\"", "-DB=b c", "-DC=\"it's\"", "/o'brien/a.c"];
        assert_eq!(words.unwrap(), wanted);
        assert_eq!(split("cc \"a.c"), None);
    }
}
