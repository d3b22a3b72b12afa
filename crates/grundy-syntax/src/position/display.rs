//! A position as Python writes it.

use std::fmt::{self, Write};

use num_bigint::BigInt;

use super::{Position, Reader, Token, tag};

fn write_text(code_points: impl Iterator<Item = u32>, f: &mut fmt::Formatter) -> fmt::Result {
    f.write_char('\'')?;
    for code in code_points {
        match char::from_u32(code) {
            Some(letter @ ('\'' | '\\')) => write!(f, "\\{letter}")?,
            Some(letter) if !letter.is_control() => f.write_char(letter)?,
            _ if code < 256 => write!(f, "\\x{code:02x}")?,
            _ => write!(f, "\\u{code:04x}")?,
        }
    }
    f.write_char('\'')
}

/// A collection or a record that is being written.
struct Open {
    /// How many items are still to come, and for a record their names, the next one last.
    left: usize,
    fields: Vec<String>,
    /// Within a record a space follows it, as in `repr`.
    comma: &'static str,
    closing: &'static str,
}

/// A Python expression for it.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reader = Reader(&self.0);
        let mut open: Vec<Open> = Vec::new();
        while let Some(token) = reader.token() {
            if let Some(field) = open.last_mut().and_then(|it| it.fields.pop()) {
                write!(f, "{field}=")?;
            }
            match token {
                Token::Int(value) => write!(f, "{value}")?,
                Token::Big(bytes) => write!(f, "{}", BigInt::from_signed_bytes_le(bytes))?,
                Token::None => f.write_str("None")?,
                Token::Bool(value) => f.write_str(if value { "True" } else { "False" })?,
                Token::Head(tag::TEXT, length) => write_text(reader.code_points(length), f)?,
                Token::Foreign => f.write_str(&reader.text().collect::<String>())?,
                Token::Head(tag::NAMED_TUPLE | tag::INSTANCE, left) => {
                    let names: String = reader.text().collect();
                    let mut fields = Vec::from_iter(names.rsplit(' ').map(String::from));
                    write!(f, "{}(", fields.pop().unwrap_or_default())?;
                    open.push(Open { left, fields, comma: ", ", closing: ")" });
                    continue;
                }
                Token::Head(tag, left) => {
                    let (opening, closing) = match (tag, left) {
                        (tag::TUPLE, 1) => ("(", ",)"),
                        (tag::TUPLE, _) => ("(", ")"),
                        (tag::LIST, _) => ("[", "]"),
                        (tag::SET, 0) => ("set(", ")"),
                        (tag::SET, _) => ("{", "}"),
                        (_, 0) => ("frozenset(", ")"),
                        _ => ("frozenset({", "})"),
                    };
                    f.write_str(opening)?;
                    if left > 0 {
                        let comma = open.last().map_or(",", |outer| outer.comma);
                        open.push(Open { left, fields: Vec::new(), comma, closing });
                        continue;
                    }
                    f.write_str(closing)?;
                }
            }
            while let Some(done) = open.pop_if(|it| it.left == 1) {
                f.write_str(done.closing)?;
            }
            if let Some(Open { left, comma, .. }) = open.last_mut() {
                *left -= 1;
                f.write_str(comma)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
