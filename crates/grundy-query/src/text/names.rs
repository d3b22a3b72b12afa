//! Vertex names and their numbers.

use std::borrow::Cow;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::{Error, Result};

const NONE: u32 = u32::MAX;

/// Numbers vertices from 0 in order of appearance. Digits name a number, so `07` is `7`.
pub(crate) struct Names {
    /// All names end to end, since a graph may have ten million of them.
    text: String,
    ends: Vec<u32>,
    /// Most names are small numbers, which an array finds much faster than a hash table.
    by_number: Vec<u32>,
    small: usize,
    by_name: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

pub(crate) fn is_number(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a name can stand in a list such as `a-b,c` without quotes.
pub(crate) fn is_plain_name(name: &str) -> bool {
    !name.contains(|c: char| {
        c.is_control() || c.is_ascii() && !c.is_alphanumeric() && !"_.':".contains(c)
    })
}

/// A name as it stands in such a list.
pub(crate) fn listed(name: &str) -> Cow<'_, str> {
    if is_plain_name(name) && !name.is_empty() { name.into() } else { in_quotes(name).into() }
}

pub(crate) fn in_quotes(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// Two names with a sign between them, which needs spaces beside a quote.
pub(crate) fn push_item(list: &mut String, [left, sign, right]: [&str; 3]) {
    let space = if left.starts_with('"') || right.starts_with('"') { " " } else { "" };
    list.extend([left, space, sign, space, right]);
}

fn nth<'a>(text: &'a str, ends: &[u32], vertex: u32) -> &'a str {
    let start = vertex.checked_sub(1).map_or(0, |before| ends[before as usize]);
    &text[start as usize..ends[vertex as usize] as usize]
}

impl Names {
    /// Names for a graph written in `source`, whose length bounds the memory that they may take.
    pub(crate) fn new(source: &str) -> Self {
        Self::for_count(source.len() / 4)
    }

    /// Names for about so many vertices.
    pub(crate) fn for_count(count: usize) -> Self {
        let (text, ends, by_number, by_name, hasher) = Default::default();
        Self { text, ends, by_number, small: count + 1024, by_name, hasher }
    }

    pub(crate) fn len(&self) -> u32 {
        self.ends.len() as u32
    }

    pub(crate) fn name(&self, vertex: u32) -> &str {
        nth(&self.text, &self.ends, vertex)
    }

    /// The name without leading zeros, and its number if that is small.
    fn spelled<'a>(&self, name: &'a str) -> (&'a str, Option<usize>) {
        if !is_number(name) {
            return (name, None);
        }
        let zeros = name.bytes().take(name.len() - 1).take_while(|&digit| digit == b'0').count();
        (&name[zeros..], name.parse().ok().filter(|&number| number < self.small))
    }

    fn find_spelled(&self, name: &str, number: Option<usize>) -> Option<u32> {
        match number {
            Some(number) => self.by_number.get(number).copied().filter(|&vertex| vertex != NONE),
            None => {
                self.by_name.find(self.hasher.hash_one(name), |&v| self.name(v) == name).copied()
            }
        }
    }

    pub(crate) fn find(&self, name: &str) -> Option<u32> {
        let (name, number) = self.spelled(name);
        self.find_spelled(name, number)
    }

    /// The vertex of this name: a new one, if there is none yet.
    pub(crate) fn vertex(&mut self, name: &str) -> Result<u32> {
        let (name, number) = self.spelled(name);
        if let Some(vertex) = self.find_spelled(name, number) {
            return Ok(vertex);
        }
        let vertex = self.len();
        self.text.push_str(name);
        let end = u32::try_from(self.text.len());
        self.ends
            .push(end.map_err(|_| Error::too_large("vertex names take at most 4 GiB in all"))?);
        if let Some(number) = number {
            self.by_number.resize(self.by_number.len().max(number + 1), NONE);
            self.by_number[number] = vertex;
        } else {
            let hash = |&vertex: &u32| self.hasher.hash_one(nth(&self.text, &self.ends, vertex));
            self.by_name.insert_unique(hash(&vertex), vertex, hash);
        }
        Ok(vertex)
    }

    /// Frees the room that growth left over.
    pub(crate) fn shrink(&mut self) {
        self.text.shrink_to_fit();
        self.ends.shrink_to_fit();
        self.by_number.shrink_to_fit();
    }

    /// All vertices: numbers in increasing order, then other names in order of appearance.
    pub(crate) fn sorted(&self) -> Vec<u32> {
        let mut vertices: Vec<u32> = (0..self.len()).collect();
        vertices.sort_by_key(|&vertex| match self.name(vertex) {
            number if is_number(number) => (number.len(), number),
            _ => (usize::MAX, ""),
        });
        vertices
    }
}
