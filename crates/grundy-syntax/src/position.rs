//! A rule's position: a Python value as a short string of bytes, the same in both engines.
//!
//! A byte below 128 is that integer. Any other starts a value as [`tag`] says. Lengths are written
//! as integers, and the items of a collection follow its length.

mod display;
mod literal;

use grundy_core::{Natural, from_big, to_big};
use num_bigint::BigInt;
use smallvec::SmallVec;

pub use literal::not_a_literal;

/// The first byte of each type of value.
#[expect(missing_docs, reason = "a tag without a comment is like the one before it")]
pub mod tag {
    /// Little-endian and signed, in the narrowest of these that fits.
    pub const INT_16: u8 = 128;
    pub const INT_32: u8 = 129;
    pub const INT_64: u8 = 130;
    /// A length, then that many such bytes.
    pub const INT_BIG: u8 = 131;
    pub const NONE: u8 = 132;
    pub const FALSE: u8 = 133;
    pub const TRUE: u8 = 134;
    /// A length, then that many code points as integers.
    pub const TEXT: u8 = 135;
    pub const TUPLE: u8 = 136;
    pub const LIST: u8 = 137;
    /// The items of a set are sorted by their bytes.
    pub const SET: u8 = 138;
    pub const FROZEN_SET: u8 = 139;
    /// Any other object: CPython's number for it, then how it is written, as a text.
    pub const FOREIGN: u8 = 140;
    /// A record of the native engine: how many fields it has, a text of its class's name and theirs
    /// with spaces between, then the fields.
    pub const NAMED_TUPLE: u8 = 141;
    pub const INSTANCE: u8 = 142;
}

/// A position of a rule.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position(SmallVec<[u8; 24]>);

impl Position {
    /// The position with these bytes, which an engine has written.
    #[inline]
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(SmallVec::from_slice(bytes))
    }

    /// The bytes that the worker's codec reads.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    fn tokens(&self) -> impl Iterator<Item = Token<'_>> {
        let mut reader = Reader(&self.0);
        std::iter::from_fn(move || reader.token())
    }

    /// The position whose arguments are these numbers.
    pub fn from_naturals(arguments: &[Natural]) -> Self {
        Self::from_arguments(arguments, |argument, out| {
            match argument.to_u64().and_then(|small| i64::try_from(small).ok()) {
                Some(small) => write_int(small, out),
                None => write_big(&to_big(argument).into_owned().into(), out),
            }
        })
    }

    /// The same for machine integers.
    pub fn from_point(arguments: &[i64]) -> Self {
        Self::from_arguments(arguments, |&argument, out| write_int(argument, out))
    }

    /// The same for any values.
    pub fn of_arguments(arguments: &[Self]) -> Self {
        Self::from_arguments(arguments, |argument, out| out.extend(argument.bytes()))
    }

    fn from_arguments<T>(arguments: &[T], write: impl Fn(&T, &mut Vec<u8>)) -> Self {
        let mut bytes = Vec::new();
        if arguments.len() != 1 {
            write_head(tag::TUPLE, arguments.len(), &mut bytes);
        }
        arguments.iter().for_each(|argument| write(argument, &mut bytes));
        Self::from_bytes(&bytes)
    }

    /// The same for one number.
    pub fn from_heap(heap: &Natural) -> Self {
        Self::from_naturals(std::slice::from_ref(heap))
    }

    /// The number that it is, if it is an `int` that is not negative.
    pub fn to_heap(&self) -> Option<Natural> {
        match Reader(&self.0).token()? {
            Token::Int(value) => u64::try_from(value).ok().map(Natural::from),
            Token::Big(bytes) => BigInt::from_signed_bytes_le(bytes).to_biguint().map(from_big),
            _ => None,
        }
    }

    /// Whether it is of a class that only CPython knows.
    pub fn is_object(&self) -> bool {
        self.0.first() == Some(&tag::FOREIGN)
    }

    /// Whether it is such an object or a record, or has one within.
    pub fn holds_object(&self) -> bool {
        let is_object =
            |token| matches!(token, Token::Foreign | Token::Head(tag::NAMED_TUPLE.., _));
        self.0.iter().any(|&byte| byte >= tag::FOREIGN) && self.tokens().any(is_object)
    }

    /// Whether it is larger than `start`, or has a negative number where that has none.
    pub fn strays_from(&self, start: &Self) -> bool {
        let is_negative = |it: &Self| it.tokens().any(|token| matches!(token, Token::Int(..0)));
        self.0.len() > start.0.len() || is_negative(self) && !is_negative(start)
    }

    /// It as a message shows it: without its middle, if it is long.
    pub fn brief(&self) -> String {
        const KEPT: usize = 24;
        if let Some(Token::Big(bytes @ [_, ..])) = Reader(&self.0).token()
            && bytes.len() > 1000
        {
            return say!("(a number of {} bits)", BigInt::from_signed_bytes_le(bytes).bits());
        }
        let text = self.to_string();
        if text.len() < 64 {
            return text;
        }
        let [head, tail] = [KEPT, text.len() - KEPT].map(|at| text.floor_char_boundary(at));
        format!("{}...{}", &text[..head], &text[tail..])
    }

    /// The natural number that Python takes it to be equal to, if any.
    pub fn to_natural(&self) -> Option<Natural> {
        match Reader(&self.0).token()? {
            Token::Bool(value) => Some(u64::from(value).into()),
            _ => self.to_heap(),
        }
    }

    /// It as the command line takes it: without spaces, and a tuple of several without brackets.
    pub fn as_arguments(&self) -> String {
        let text = self.to_string();
        match Reader(&self.0).token() {
            Some(Token::Head(tag::TUPLE, 2..)) => text[1..text.len() - 1].into(),
            _ => text,
        }
    }
}

/// Appends an integer.
#[inline]
pub fn write_int(value: i64, out: &mut Vec<u8>) {
    if (0..128).contains(&value) {
        out.push(value as u8);
    } else if let Ok(value) = i16::try_from(value) {
        let [low, high] = value.to_le_bytes();
        out.extend([tag::INT_16, low, high]);
    } else if let Ok(value) = i32::try_from(value) {
        out.push(tag::INT_32);
        out.extend(value.to_le_bytes());
    } else {
        out.push(tag::INT_64);
        out.extend(value.to_le_bytes());
    }
}

/// Appends the start of a text or a collection.
#[inline(always)]
pub fn write_head(tag: u8, length: usize, out: &mut Vec<u8>) {
    if length < 128 {
        return out.extend([tag, length as u8]);
    }
    out.push(tag);
    write_int(length as i64, out);
}

fn write_big(value: &BigInt, out: &mut Vec<u8>) {
    if let Ok(value) = i64::try_from(value) {
        return write_int(value, out);
    }
    let bytes = value.to_signed_bytes_le();
    write_head(tag::INT_BIG, bytes.len(), out);
    out.extend(bytes);
}

/// Fills `arguments` from a position, if it is just so many integers.
#[inline]
pub fn read_integers(bytes: &[u8], arguments: &mut [i64]) -> Option<()> {
    let mut reader = Reader(bytes);
    if arguments.len() != 1 && reader.token()? != Token::Head(tag::TUPLE, arguments.len()) {
        return None;
    }
    arguments.iter_mut().try_for_each(|argument| reader.int().map(|value| *argument = value))
}

/// One step in reading a position.
#[expect(missing_docs, reason = "each is named as its tag")]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Int(i64),
    Big(&'a [u8]),
    None,
    Bool(bool),
    /// The tag and the length of a text or a collection.
    Head(u8, usize),
    Foreign,
}

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    fn take<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        self.0.split_off(..COUNT)?.try_into().ok()
    }

    /// The next value, if it is an integer of up to 64 bits.
    #[inline]
    pub fn int(&mut self) -> Option<i64> {
        match self.take()? {
            [small @ ..128] => Some(small.into()),
            [tag::INT_16] => Some(i16::from_le_bytes(self.take()?).into()),
            [tag::INT_32] => Some(i32::from_le_bytes(self.take()?).into()),
            [tag::INT_64] => Some(i64::from_le_bytes(self.take()?)),
            _ => None,
        }
    }

    /// The next value, or the start of it.
    #[inline]
    pub fn token(&mut self) -> Option<Token<'a>> {
        if *self.0.first()? <= tag::INT_64 {
            return self.int().map(Token::Int);
        }
        Some(match self.take()? {
            [tag::NONE] => Token::None,
            [tag @ (tag::FALSE | tag::TRUE)] => Token::Bool(tag == tag::TRUE),
            [tag::INT_BIG] => {
                let length = usize::try_from(self.int()?).ok()?;
                Token::Big(self.0.split_off(..length)?)
            }
            [tag::FOREIGN] => self.int().map(|_| Token::Foreign)?,
            [tag] => Token::Head(tag, usize::try_from(self.int()?).ok()?),
        })
    }

    /// The next value, which is a text.
    pub(crate) fn text(&mut self) -> impl Iterator<Item = char> {
        let length = if let Some(Token::Head(_, length)) = self.token() { length } else { 0 };
        self.code_points(length).filter_map(char::from_u32)
    }

    fn code_points(&mut self, count: usize) -> impl Iterator<Item = u32> {
        (0..count).map_while(|_| u32::try_from(self.int()?).ok())
    }
}
