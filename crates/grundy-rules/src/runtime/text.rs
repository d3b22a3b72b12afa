//! Strings: their methods, and numbers as text.

use super::machine::int;
use super::{Class, Failed, Made, Obj, Outcome, Row, Runtime, each};

fn first_match<'h>(text: Row<'h>, piece: Row<'h>) -> Option<usize> {
    (0..(text.len() + 1).saturating_sub(piece.len())).find(|&at| text[at..].starts_with(piece))
}

/// The stretches of `text` between the occurrences of `piece`, which is not empty.
fn between<'h>(text: Row<'h>, piece: Row<'h>) -> impl Iterator<Item = Row<'h>> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some(at) = first_match(text, piece) else { return Some(text) };
        rest = Some(&text[at + piece.len()..]);
        Some(&text[..at])
    })
}

impl<'h> Runtime<'h> {
    #[inline]
    fn letters(&mut self, text: Obj<'h>) -> Outcome<Row<'h>> {
        if text.class() == Class::Text { self.items(text) } else { Err(Failed) }
    }

    fn piece(&mut self, text: Obj<'h>) -> Outcome<Row<'h>> {
        self.letters(text).and_then(|piece| if piece.is_empty() { Err(Failed) } else { Ok(piece) })
    }

    /// Printable ASCII, on which Python's methods and Rust's agree.
    fn ascii(&mut self, text: Obj<'h>) -> Outcome<String> {
        let letter = |letter: Obj| match letter.as_letter() {
            Some(code @ (9 | 10 | 32..127)) => Ok(char::from(code as u8)),
            _ => Err(Failed),
        };
        each(self.letters(text)?).map(letter).collect()
    }

    /// All `pieces`, with `separator` between them.
    fn joined_by(&mut self, separator: Row<'h>, pieces: impl Iterator<Item = Row<'h>>) -> Made<'h> {
        let (text, node) = self.heap.make(Class::Text, 16)?;
        for (index, piece) in pieces.enumerate() {
            for letter in each(if index > 0 { separator } else { &[] }).chain(each(piece)) {
                self.heap.push(node, letter)?;
            }
        }
        Ok(if let Some([letter]) = text.row() { letter.get() } else { text })
    }

    pub(super) fn join(&mut self, &[separator, pieces]: &[Obj<'h>; 2]) -> Made<'h> {
        let (separator, pieces) = (self.letters(separator)?, self.items(pieces)?);
        if separator.is_empty() && each(pieces).all(|piece| piece.as_letter().is_some()) {
            return self.heap.joined(Class::Text, &[pieces]);
        } else if each(pieces).any(|piece| piece.class() != Class::Text) {
            return Err(Failed);
        }
        let rows = pieces.iter().map(|it| it.get().row().unwrap_or(std::slice::from_ref(it)));
        self.joined_by(separator, rows)
    }

    pub(super) fn replace(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let (&[text, old, new], most) = arguments.split_first_chunk().ok_or(Failed)?;
        let (text, old, new) = (self.letters(text)?, self.piece(old)?, self.letters(new)?);
        let most = match *most {
            [] => usize::MAX,
            [most] => usize::try_from(int(most)?).unwrap_or(usize::MAX),
            _ => return Err(Failed),
        };
        let mut pieces: Vec<_> = between(text, old).collect();
        if most < pieces.len() {
            let start = pieces[..most].iter().map(|piece| piece.len() + old.len()).sum();
            pieces.truncate(most);
            pieces.push(&text[start..]);
        }
        self.joined_by(new, pieces.into_iter())
    }

    pub(super) fn split(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let pieces: Outcome<Vec<_>> = match *arguments {
            [text] => self.ascii(text)?.split_whitespace().map(|it| self.heap.text(it)).collect(),
            [text, separator] => between(self.letters(text)?, self.piece(separator)?)
                .map(|piece| self.heap.joined(Class::Text, &[piece]))
                .collect(),
            _ => Err(Failed),
        };
        self.make_list(&pieces?)
    }

    pub(super) fn count_text(&mut self, text: Obj<'h>, piece: Obj<'h>) -> Made<'h> {
        Ok(Obj::count(between(self.letters(text)?, self.piece(piece)?).count() - 1))
    }

    pub(super) fn find(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let (text, piece, start) = match *arguments {
            [text, piece] => (text, piece, 0),
            [text, piece, start] if let start @ 0.. = int(start)? => (text, piece, start as usize),
            _ => return Err(Failed),
        };
        let (text, piece) = (self.letters(text)?, self.letters(piece)?);
        let found = text.get(start..).and_then(|rest| first_match(rest, piece));
        self.heap.int(found.map_or(-1, |at| (start + at) as i64))
    }

    pub(super) fn rfind(&mut self, &[text, piece]: &[Obj<'h>; 2]) -> Made<'h> {
        let (text, piece) = (self.letters(text)?, self.piece(piece)?);
        let found = text.windows(piece.len()).rposition(|window| window == piece);
        self.heap.int(found.map_or(-1, |at| at as i64))
    }

    pub(super) fn startswith(&mut self, &[text, piece]: &[Obj<'h>; 2]) -> Made<'h> {
        Ok(Obj::bool(self.letters(text)?.starts_with(self.letters(piece)?)))
    }

    pub(super) fn endswith(&mut self, &[text, piece]: &[Obj<'h>; 2]) -> Made<'h> {
        Ok(Obj::bool(self.letters(text)?.ends_with(self.letters(piece)?)))
    }

    pub(super) fn strip<const LEFT: bool, const RIGHT: bool>(
        &mut self,
        all: &[Obj<'h>],
    ) -> Made<'h> {
        let blanks = [9, 10, 32].map(|code| Obj::letter(code).into());
        let (mut text, dropped) = match *all {
            [text] => (self.ascii(text).and(self.letters(text))?, &blanks[..]),
            [text, dropped] => (self.letters(text)?, self.letters(dropped)?),
            _ => return Err(Failed),
        };
        while LEFT && text.first().is_some_and(|letter| dropped.contains(letter)) {
            text = &text[1..];
        }
        while RIGHT && text.last().is_some_and(|letter| dropped.contains(letter)) {
            text = &text[..text.len() - 1];
        }
        self.heap.joined(Class::Text, &[text])
    }

    pub(super) fn change_case<const UPPER: bool>(&mut self, &[text]: &[Obj<'h>; 1]) -> Made<'h> {
        let text = self.ascii(text)?;
        self.heap.text(&if UPPER { text.to_uppercase() } else { text.to_lowercase() })
    }

    pub(super) fn is_all<const DIGITS: bool>(&mut self, &[text]: &[Obj<'h>; 1]) -> Made<'h> {
        let text = self.ascii(text)?;
        let test = if DIGITS { u8::is_ascii_digit } else { u8::is_ascii_alphabetic };
        Ok(Obj::bool(!text.is_empty() && text.as_bytes().iter().all(test)))
    }

    pub(super) fn zfill(&mut self, &[text, width]: &[Obj<'h>; 2]) -> Made<'h> {
        let text = self.ascii(text)?;
        let (sign, digits) = text.split_at(text.starts_with(['-', '+']).into());
        self.padded(sign, digits, int(width)?)
    }

    fn padded(&mut self, sign: &str, digits: &str, width: i64) -> Made<'h> {
        let width = u16::try_from(width.max(0)).map_err(|_| Failed)?;
        let width = usize::from(width).saturating_sub(sign.len());
        self.heap.text(&format!("{sign}{digits:0>width$}"))
    }

    pub(super) fn ord(&mut self, &[letter]: &[Obj<'h>; 1]) -> Made<'h> {
        letter.as_letter().map(|code| Obj::count(code as usize)).ok_or(Failed)
    }

    pub(super) fn chr(&mut self, &[code]: &[Obj<'h>; 1]) -> Made<'h> {
        let code @ 0..0x11_0000 = int(code)? else { return Err(Failed) };
        Ok(Obj::letter(code as u32))
    }

    pub(super) fn str(&mut self, &[value]: &[Obj<'h>; 1]) -> Made<'h> {
        match value {
            Obj::TRUE | Obj::FALSE => Err(Failed),
            text if text.class() == Class::Text => Ok(text),
            number => match int(number)? {
                digit @ 0..10 => Ok(Obj::letter(u32::from(b'0') + digit as u32)),
                number @ 10.. => {
                    let (mut digits, mut rest, len) =
                        ([0; 19], number, number.ilog10() as usize + 1);
                    for digit in digits[..len].iter_mut().rev() {
                        (*digit, rest) = (b'0' + (rest % 10) as u8, rest / 10);
                    }
                    self.heap.row(Class::Text, len, digits.map(|digit| Obj::letter(digit.into())))
                }
                number => self.heap.text(&number.to_string()),
            },
        }
    }

    pub(super) fn bin(&mut self, &[number]: &[Obj<'h>; 1]) -> Made<'h> {
        let number = int(number)?;
        let sign = if number < 0 { "-" } else { "" };
        self.heap.text(&format!("{sign}{:#b}", number.unsigned_abs()))
    }

    /// The formats `b` and `d`, which may be padded with zeros.
    pub(super) fn format(&mut self, &[value, spec]: &[Obj<'h>; 2]) -> Made<'h> {
        let spec = self.ascii(spec)?;
        if spec.is_empty() {
            return self.str(&[value]);
        }
        let (number, size) = (int(value)?, int(value)?.unsigned_abs());
        let (width, digits) = match spec.strip_suffix('b') {
            Some(width) => (width, format!("{size:b}")),
            None => (spec.strip_suffix('d').unwrap_or(&spec), size.to_string()),
        };
        let width = match width.as_bytes() {
            [] => 0,
            [b'0', ..] => width.parse().map_err(|_| Failed)?,
            _ => return Err(Failed),
        };
        self.padded(if number < 0 { "-" } else { "" }, &digits, width)
    }

    pub(super) fn int(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let (text, base) = match *arguments {
            [digit] if let Some(code @ 48..58) = digit.as_letter() => {
                return Ok(Obj::count(code as usize - 48));
            }
            [number] if let Some(number) = number.as_int() => return self.heap.int(number),
            [text] => (text, 10),
            [text, base] if let base @ 2..=36 = int(base)? => (text, base as u32),
            _ => return Err(Failed),
        };
        let number = i64::from_str_radix(self.ascii(text)?.trim(), base).map_err(|_| Failed)?;
        self.heap.int(number)
    }
}
