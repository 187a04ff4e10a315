//! Users' text, kept as text in Markdown and HTML.

/// What CommonMark, GitHub or Discord would act on anywhere in a line.
const MARKUP: &str = r"\`*_~|<>[]&#$";

/// The text on one line of Markdown.
pub fn inline(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.trim().chars() {
        let starts_a_block = match letter {
            '-' | '+' | '=' => escaped.is_empty(),
            '.' | ')' => !escaped.is_empty() && escaped.bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        };
        if starts_a_block || MARKUP.contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter.is_control() { ' ' } else { letter });
    }
    // A backslash does not stop Discord from calling a whole server, but a zero-width space does.
    escaped.replace("@everyone", "@\u{200B}everyone").replace("@here", "@\u{200B}here")
}

/// The text as one paragraph of Markdown, with `indent` before each line after the first.
pub fn lines(text: &str, indent: &str) -> String {
    let lines: Vec<_> = text.lines().map(inline).filter(|line| !line.trim().is_empty()).collect();
    lines.join(&format!("  \n{indent}"))
}

pub fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
