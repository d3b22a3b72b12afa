//! The values that one parameter takes: numbers, lists, strings or trees, the smaller first.

pub(crate) mod trees;

use std::fmt;
use std::sync::Arc;

use grundy_core::{Error, Meter};

/// Whole numbers, one after the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The first.
    pub first: u64,
    /// How many there are; at least 1.
    pub len: usize,
}

impl Span {
    /// The last value.
    pub fn last(self) -> u64 {
        self.first + (self.len as u64 - 1)
    }

    /// Whether a law is meant for larger values too. 0 and 1 alone are a yes or a no.
    pub fn goes_on(self) -> bool {
        self.last() > 1
    }

    pub(crate) fn contains(self, value: i64) -> bool {
        u64::try_from(value).is_ok_and(|value| (self.first..=self.last()).contains(&value))
    }

    /// Lengthens it to reach a value.
    pub(crate) fn include(&mut self, value: i64) {
        let beyond = u64::try_from(value).unwrap_or(0).saturating_sub(self.last());
        self.len = self.len.saturating_add(beyond.try_into().unwrap_or(usize::MAX));
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last())
    }
}

/// The values of one parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Domain {
    /// Whole numbers.
    Numbers(Span),
    /// Tuples of numbers.
    Lists {
        /// How many entries they have.
        lengths: Span,
        /// What each entry may be.
        entries: Span,
    },
    /// Strings.
    Strings {
        /// How many characters they have.
        lengths: Span,
        /// What each may be, without repeats.
        alphabet: Arc<[char]>,
    },
    /// Rooted trees, in which the children of a vertex have no order of their own.
    Trees {
        /// How many vertices they have, from 1.
        sizes: Span,
        /// What the label of a vertex may be, if they have labels.
        labels: Option<Span>,
    },
}

/// One value of a parameter. Its domain says what the items mean.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Argument {
    /// A whole number.
    Number(i64),
    /// The entries of a list, or the code points of a string. A tree is its label, or 0 if it has
    /// none, then each of its children in rising order, then [`Argument::END`].
    Items(Arc<[i64]>),
}

impl Argument {
    /// Ends a tree. It is below all labels, so trees compare as Python compares their tuples.
    pub const END: i64 = -1;

    /// Its items; a number is its own.
    pub fn items(&self) -> &[i64] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Items(items) => items,
        }
    }
}

impl Domain {
    /// The span of its numbers, its lengths or its sizes.
    pub fn extent(&self) -> Span {
        match *self {
            Self::Numbers(span)
            | Self::Lists { lengths: span, .. }
            | Self::Strings { lengths: span, .. }
            | Self::Trees { sizes: span, .. } => span,
        }
    }

    /// The span of its entries or its labels, if they are numbers.
    pub fn entries(&self) -> Option<Span> {
        match *self {
            Self::Lists { entries, .. } => Some(entries),
            Self::Trees { labels, .. } => labels,
            _ => None,
        }
    }

    /// Whether its values are numbers.
    pub fn is_numbers(&self) -> bool {
        matches!(self, Self::Numbers(_))
    }

    /// What [`Domain::extent`] is the span of, for one of its values.
    pub(crate) fn measure(&self, argument: &Argument) -> i64 {
        match (self, argument) {
            (_, Argument::Number(number)) => *number,
            (Self::Trees { .. }, Argument::Items(items)) => items.len() as i64 / 2,
            (_, Argument::Items(items)) => items.len() as i64,
        }
    }

    pub(crate) fn contains(&self, argument: &Argument) -> bool {
        let mut entries = argument.items().iter().filter(|&&it| it != Argument::END);
        self.extent().contains(self.measure(argument))
            && self.entries().is_none_or(|span| entries.all(|&it| span.contains(it)))
    }

    /// The least domain that has these values and that one.
    pub(crate) fn include(&mut self, argument: &Argument) {
        let (measure, largest) = (self.measure(argument), argument.items().iter().max());
        let (extent, entries) = match self {
            Self::Numbers(extent) | Self::Strings { lengths: extent, .. } => (extent, None),
            Self::Lists { lengths, entries } => (lengths, Some(entries)),
            Self::Trees { sizes, labels } => (sizes, labels.as_mut()),
        };
        extent.include(measure);
        entries.into_iter().zip(largest).for_each(|(span, &largest)| span.include(largest));
    }

    /// How many symbols an item may be.
    fn radix(&self) -> usize {
        match self {
            Self::Strings { alphabet, .. } => alphabet.len(),
            _ => self.entries().map_or(1, |span| span.len),
        }
    }

    /// How many values it has; `None` from 2^128 on.
    pub fn count(&self) -> Option<u128> {
        let (extent, radix) = (self.extent(), self.radix() as u128);
        match self {
            Self::Trees { .. } => trees::count(extent, radix),
            _ if self.is_numbers() || radix == 1 => Some(extent.len as u128),
            _ => (extent.first..=extent.last())
                .try_fold(0, |sum, len| radix.checked_pow(len.try_into().ok()?)?.checked_add(sum)),
        }
    }

    /// Makes its values ready to be picked. There must be fewer than `usize` counts.
    pub fn listed(&self, meter: &mut Meter) -> Result<Listed, Error> {
        let trees = match *self {
            Self::Trees { sizes, labels } => trees::all(sizes, labels, meter)?,
            _ => Vec::new(),
        };
        let len = self.count().and_then(|it| it.try_into().ok()).ok_or(Error::OutOfMemory)?;
        Ok(Listed { domain: self.clone(), len, trees })
    }
}

/// As it is typed.
impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(span) => span.fmt(f),
            Self::Lists { lengths, entries } => write!(f, "list:{lengths},{entries}"),
            Self::Strings { lengths, alphabet } => {
                write!(f, "string:{lengths},{}", String::from_iter(alphabet.iter()))
            }
            Self::Trees { sizes, labels: None } => write!(f, "tree:{sizes}"),
            Self::Trees { sizes, labels: Some(labels) } => write!(f, "tree:{sizes},{labels}"),
        }
    }
}

/// The values of a domain, each with a number.
pub struct Listed {
    /// The domain.
    pub domain: Domain,
    /// How many they are.
    pub len: usize,
    trees: Vec<Arc<[i64]>>,
}

impl From<Span> for Listed {
    fn from(span: Span) -> Self {
        Self { domain: Domain::Numbers(span), len: span.len, trees: Vec::new() }
    }
}

impl Listed {
    /// The value with this number.
    pub fn at(&self, mut index: usize) -> Argument {
        let (first, radix) = (self.domain.extent().first, self.domain.radix());
        let symbol = |digit: usize| match &self.domain {
            Domain::Strings { alphabet, .. } => alphabet[digit] as i64,
            domain => (domain.entries().map_or(0, |span| span.first) + digit as u64) as i64,
        };
        match self.domain {
            Domain::Numbers(_) => return Argument::Number((first + index as u64) as i64),
            Domain::Trees { .. } => return Argument::Items(self.trees[index].clone()),
            _ => {}
        }
        let mut len = first as usize;
        while let Some(rest) = index.checked_sub(radix.pow(len as u32)) {
            (index, len) = (rest, len + 1);
        }
        let mut items = vec![0; len];
        for item in items.iter_mut().rev() {
            (*item, index) = (symbol(index % radix), index / radix);
        }
        Argument::Items(items.into())
    }
}
