/// Reads the keys of a Japanese or Chinese keyboard as the ASCII that they stand for in a command, in upper case.
/// It would spoil ordinary words, in which `ー` is a letter.
pub fn narrow(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    for typed in text.chars() {
        match typed {
            '≧' | '≥' => ascii.push_str(">="),
            '≦' | '≤' => ascii.push_str("<="),
            '≠' => ascii.push_str("<>"),
            _ => ascii.push(key(typed)),
        }
    }
    ascii
}

pub(super) fn key(typed: char) -> char {
    let key = match typed {
        '！'..='～' => char::from_u32(u32::from(typed) - 0xFEE0).unwrap_or(typed),
        '×' => '*',
        '÷' | '・' => '/',
        '−' | 'ー' | '―' | '—' | '–' | '‐' => '-',
        '「' | '【' => '[',
        '」' | '】' => ']',
        '《' => '<',
        '》' => '>',
        _ => typed,
    };
    key.to_ascii_uppercase()
}
