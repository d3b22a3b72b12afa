//! What word processors and East Asian keyboards put in the place of ASCII. It is forgiven in
//! syntax and in numbers, and never changed in a name or a string.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Whether it is a mark that shows as nothing, as text copied from a page may have.
pub(super) fn is_unseen(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces look-alikes by ASCII, drops unseen marks, and joins accents to their letters.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            _ if is_unseen(letter) => {}
            '！'..='～' => plain.push(char::from((u32::from(letter) - 0xfee0) as u8)),
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\u{2010}'..='\u{2014}' | '−' => plain.push('-'),
            '“' | '”' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '【' => plain.push('['),
            '】' => plain.push(']'),
            '。' => plain.push('.'),
            '…' => plain.push_str(".."),
            '×' => plain.push('x'),
            '、' => plain.push(','),
            '→' => plain.push_str("->"),
            _ if !letter.is_ascii() && letter.is_whitespace() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    if is_nfc(&plain) { plain.into() } else { plain.nfc().collect::<String>().into() }
}

/// [`normalise`] for Python, except in its strings, which mean just what was typed.
pub fn normalise_python(mut text: &str) -> Cow<'_, str> {
    let mut plain = String::new();
    while let Some(start) = text.find(['\'', '"']) {
        let (quote, mut end) = (text.as_bytes()[start], start + 1);
        while let Some(&byte) = text.as_bytes().get(end).filter(|&&byte| byte != quote) {
            end += if byte == b'\\' { 2 } else { 1 };
        }
        let end = text.len().min(end + 1);
        plain.extend([&*normalise(&text[..start]), &text[start..end]]);
        text = &text[end..];
    }
    if plain.is_empty() { normalise(text) } else { (plain + &normalise(text)).into() }
}

/// A name as the catalogues spell it: lower case, with hyphens.
pub fn canonical_name(name: &str) -> String {
    normalise(name).trim().to_lowercase().replace(['_', ' '], "-").replace('\'', "")
}
