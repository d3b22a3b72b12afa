//! The one place where bytes become text, however an editor, a shell or a spreadsheet saved them.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::{Error, Result};

const CTRL_Z: u8 = 0x1a;

/// Whether [`decode`] would at most change the line ends of `bytes`.
pub fn is_plain(bytes: &[u8]) -> bool {
    // No early exit, so that the loop vectorises.
    !bytes.iter().fold(false, |odd, &byte| odd | (byte as i8 <= 0) | (byte == CTRL_Z))
}

/// Decodes UTF-8 or UTF-16 and applies [`normalise`]. `first_line` is the number of the first line.
pub fn decode(bytes: Vec<u8>, first_line: usize) -> Result<String> {
    let text = decode_as_written(bytes, first_line)?;
    Ok(if let Cow::Owned(plain) = normalise(&text) { plain } else { text })
}

/// The same, but with every letter kept.
pub(crate) fn decode_as_written(bytes: Vec<u8>, first_line: usize) -> Result<String> {
    let mut text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => utf16(&bytes, u16::from_le_bytes, first_line)?,
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => utf16(&bytes, u16::from_be_bytes, first_line)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = first_line + valid.iter().filter(|&&byte| byte == b'\n').count();
            Error::bad_input("this is not UTF-8 or UTF-16 text; save the file as UTF-8")
                .on_line(line)
        })?,
    };
    if let Some(before) = text.trim_end().strip_suffix(char::from(CTRL_Z)) {
        text.truncate(before.len());
    }
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if text.split('\r').skip(1).any(|after| !after.starts_with('\n')) {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, first_line: usize) -> Result<String> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    let mut letters = char::decode_utf16(pairs.iter().copied().map(unit));
    let whole = letters.all(|letter| letter.map(|letter| text.push(letter)).is_ok());
    if !whole || !matches!(odd, [] | [CTRL_Z]) {
        let line = first_line + text.matches('\n').count();
        return Err(Error::bad_input("the UTF-16 text is damaged or cut off").on_line(line));
    }
    Ok(text)
}

/// Replaces the look-alikes that word processors and East Asian keyboards produce by ASCII, drops
/// unseen marks, and joins accents to their letters.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' => {}
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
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
        let (quote, mut is_escaped) = (text.as_bytes()[start], false);
        let closes = |byte| {
            let was_escaped = std::mem::take(&mut is_escaped);
            is_escaped = !was_escaped && byte == b'\\';
            !was_escaped && byte == quote
        };
        let end =
            text[start + 1..].bytes().position(closes).map_or(text.len(), |at| start + at + 2);
        plain.extend([&*normalise(&text[..start]), &text[start..end]]);
        text = &text[end..];
    }
    if plain.is_empty() { normalise(text) } else { (plain + &normalise(text)).into() }
}

/// A name as the catalogues spell it: lower case, with hyphens.
pub fn canonical_name(name: &str) -> String {
    normalise(name).trim().to_lowercase().replace(['_', ' '], "-").replace('\'', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_forms_decode_alike() {
        let utf16 =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let forms: [Vec<u8>; 7] = [
            "\u{feff}3,5 7\n".into(),
            "3,5 7\r".into(),
            "3,5 7\n\x1a".into(),
            "３，５\u{a0}7\n".into(),
            utf16("\u{feff}3,5 7\n", u16::to_le_bytes),
            utf16("\u{feff}3,5 7\n", u16::to_be_bytes),
            utf16("3,5 7\n", u16::to_le_bytes),
        ];
        for form in forms {
            assert_eq!(decode(form, 1).unwrap(), "3,5 7\n");
        }
    }

    #[test]
    fn other_encodings_are_refused_with_the_line() {
        assert!(decode(b"a b\n\xe9 c".to_vec(), 1).unwrap_err().to_string().starts_with("line 2:"));
    }
}
