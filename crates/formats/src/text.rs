//! Tidying the plain text of names and descriptions.

/// Without control characters, which a terminal would obey, or spare white space.
pub fn one_line(text: &str) -> String {
    let text = text.replace(['\u{200B}', '\u{FEFF}'], "");
    let words = text.split(|c: char| c.is_control() || (c.is_whitespace() && c != '\u{3000}'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").trim().to_owned()
}

/// The parts that are not empty, one to a line.
pub fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
