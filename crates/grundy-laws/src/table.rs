//! Tables as the finders take them.

use std::borrow::Cow;

use crate::domain::{Argument, Domain, Listed, Span};

/// In a cell that is no position, or has no value.
pub const BLANK: i64 = -1;

/// A table over any domains, the last changing fastest.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    /// One for each parameter, and then one for each constant that has a range.
    pub domains: &'a [Listed],
    /// How many of them are constants. A law must hold for all values of those.
    pub constants: usize,
    /// One for each cell.
    pub values: &'a [i64],
}

impl Table<'_> {
    /// The arguments of a cell.
    pub fn position(&self, mut cell: usize) -> Vec<Argument> {
        let mut position = vec![Argument::Number(0); self.domains.len()];
        for (argument, domain) in position.iter_mut().zip(self.domains).rev() {
            (*argument, cell) = (domain.at(cell % domain.len), cell / domain.len);
        }
        position
    }

    /// Its spans, if all its domains are of numbers.
    pub fn spans(&self) -> Option<Vec<Span>> {
        let span =
            |it: &Listed| if let Domain::Numbers(span) = it.domain { Some(span) } else { None };
        self.domains.iter().map(span).collect()
    }
}

/// A table in any number of parameters that are numbers, the last changing fastest.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    /// One for each parameter.
    pub spans: &'a [Span],
    /// One for each cell.
    pub values: &'a [i64],
}

/// The most parameters and constants that a law has.
pub const MOST_AXES: usize = 6;

pub(crate) type Point = [i128; MOST_AXES];

impl<'a> Grid<'a> {
    /// The spans and the values without the first rows or columns, as far as those are all blank.
    /// `None` if that leaves nothing, or if no law has so many parameters.
    pub(crate) fn trimmed(&self) -> Option<(Vec<Span>, Cow<'a, [i64]>)> {
        if !(1..=MOST_AXES).contains(&self.spans.len()) {
            return None;
        } else if *self.values.first()? != BLANK {
            return Some((self.spans.into(), self.values.into()));
        }
        let least = |a: Point, b: Point| std::array::from_fn(|axis| a[axis].min(b[axis]));
        let corner = self.cells().map(|(cell, _)| self.point(cell)).reduce(least)?;
        let span = |(span, first): (&Span, i128)| Span {
            first: first as u64,
            len: (span.last() - first as u64) as usize + 1,
        };
        let kept = (0..self.values.len()).filter(|&cell| least(self.point(cell), corner) == corner);
        let spans = self.spans.iter().zip(corner).map(span).collect();
        Some((spans, kept.map(|cell| self.values[cell]).collect()))
    }

    pub(crate) fn point(&self, mut cell: usize) -> Point {
        let mut point = Point::default();
        for (axis, span) in self.spans.iter().enumerate().rev() {
            point[axis] = (span.first + (cell % span.len) as u64).into();
            cell /= span.len;
        }
        point
    }

    /// The value at a point, if it has one.
    pub(crate) fn get(&self, point: &[i128]) -> Option<i128> {
        let cell = self.spans.iter().zip(point).try_fold(0, |cell, (span, &at)| {
            let offset = usize::try_from(at - i128::from(span.first)).ok()?;
            (offset < span.len).then(|| cell * span.len + offset)
        })?;
        (self.values[cell] != BLANK).then(|| self.values[cell].into())
    }

    /// How many cells apart the neighbours along an axis are.
    pub(crate) fn stride(&self, axis: usize) -> usize {
        self.spans[axis + 1..].iter().map(|span| span.len).product()
    }

    /// The values along an axis, from a cell at its start.
    pub(crate) fn line(&self, axis: usize, start: usize) -> Vec<i64> {
        let along = self.values[start..].iter().step_by(self.stride(axis));
        along.take(self.spans[axis].len).copied().collect()
    }

    /// The cells that are not blank, with their values.
    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = (usize, i64)> + Clone {
        self.values.iter().copied().enumerate().filter(|&(_, value)| value != BLANK)
    }
}

/// A table in one parameter, without blanks.
#[derive(Clone, Copy)]
pub(crate) struct Series<'a> {
    pub(crate) first: i128,
    pub(crate) values: &'a [i64],
}

impl Series<'_> {
    pub(crate) fn get(&self, n: i128) -> Option<i128> {
        self.values.get(usize::try_from(n - self.first).ok()?).map(|&value| value.into())
    }

    pub(crate) fn last(&self) -> i128 {
        self.first + self.values.len() as i128 - 1
    }
}

/// A position with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) position: Vec<Argument>,
    pub(crate) value: i64,
}

impl Row {
    /// Small positions have a small one.
    pub(crate) fn magnitude(&self) -> i128 {
        let items = self.position.iter().flat_map(Argument::items);
        items.map(|&item| i128::from(item) + 2).sum()
    }
}
