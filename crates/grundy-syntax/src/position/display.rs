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

/// A Python expression for it.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reader = Reader(&self.0);
        // For each open collection, the items still to come and the text that closes it.
        let mut open: Vec<(usize, &str)> = Vec::new();
        while let Some(token) = reader.token() {
            match token {
                Token::Int(value) => write!(f, "{value}")?,
                Token::Big(bytes) => write!(f, "{}", BigInt::from_signed_bytes_le(bytes))?,
                Token::None => f.write_str("None")?,
                Token::Bool(value) => f.write_str(if value { "True" } else { "False" })?,
                Token::Head(tag::TEXT, length) => write_text(reader.code_points(length), f)?,
                Token::Foreign => {
                    let Some(Token::Head(_, length)) = reader.token() else { break };
                    let letters = reader.code_points(length).filter_map(char::from_u32);
                    f.write_str(&letters.collect::<String>())?;
                }
                Token::Head(tag, length) => {
                    let (opening, closing) = match (tag, length) {
                        (tag::TUPLE, 1) => ("(", ",)"),
                        (tag::TUPLE, _) => ("(", ")"),
                        (tag::LIST, _) => ("[", "]"),
                        (tag::SET, 0) => ("set(", ")"),
                        (tag::SET, _) => ("{", "}"),
                        (_, 0) => ("frozenset(", ")"),
                        _ => ("frozenset({", "})"),
                    };
                    f.write_str(opening)?;
                    if length > 0 {
                        open.push((length, closing));
                        continue;
                    }
                    f.write_str(closing)?;
                }
            }
            while let Some((_, closing)) = open.pop_if(|(left, _)| *left == 1) {
                f.write_str(closing)?;
            }
            if let Some((left, _)) = open.last_mut() {
                *left -= 1;
                f.write_char(',')?;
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
