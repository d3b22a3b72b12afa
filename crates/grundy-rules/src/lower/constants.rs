//! Objects that exist when code is emitted: literals, and what the module's code left.

use grundy::Budget;
use hashbrown::HashMap;

use super::value::{Shape, Val};
use crate::runtime::{Class, Heap, Obj};
use crate::tree::{Expr, Kind};

/// Tuples up to this length are known item by item.
pub(super) const SHORT: usize = 8;

pub(super) struct Constants {
    heap: Heap,
    texts: HashMap<String, Obj>,
    shapes: HashMap<Obj, Shape>,
}

impl Constants {
    pub(super) fn new(budget: &Budget) -> Self {
        Self { heap: Heap::new(budget), texts: HashMap::new(), shapes: HashMap::new() }
    }

    pub(super) fn text(&mut self, text: &str) -> Option<Obj> {
        if !self.texts.contains_key(text) {
            self.texts.insert(text.into(), self.heap.text(text).ok()?);
        }
        Some(self.texts[text])
    }

    /// The object for a value that is fully known.
    pub(super) fn object(&mut self, value: &Val) -> Option<Obj> {
        match value {
            Val::Int(num) => self.heap.int(num.known()?).ok(),
            Val::Bool(num) => Some(Obj::bool(num.known()? != 0)),
            Val::Constant(object) => Some(*object),
            Val::Tuple(items) => {
                let items: Option<Vec<_>> = items.iter().map(|item| self.object(item)).collect();
                self.heap.joined(Class::Tuple, [&items?[..]]).ok()
            }
            _ => None,
        }
    }

    /// A tuple of literals. Lists among them are made once, so it must then be used once.
    pub(super) fn literals(&mut self, items: &[Expr], class: Class, lists: bool) -> Option<Obj> {
        let literal = |item: &Expr| match &item.kind {
            Kind::Int(value) => self.heap.int(*value).ok(),
            Kind::Bool(value) => Some(Obj::bool(*value)),
            Kind::None => Some(Obj::NONE),
            Kind::Text(text) => self.text(text),
            Kind::Tuple(items) => self.literals(items, Class::Tuple, lists),
            Kind::List(items) if lists => self.literals(items, Class::List, lists),
            _ => None,
        };
        let items: Option<Vec<_>> = items.iter().map(literal).collect();
        self.heap.joined(class, [&items?[..]]).ok()
    }

    pub(super) fn shape(&mut self, object: Obj) -> Shape {
        /// Rows may share their items, so a look at all of them could take very long.
        const MOST_ITEMS: usize = 1 << 22;
        self.shapes.entry(object).or_insert_with(|| shape(object, 4, &mut { MOST_ITEMS })).clone()
    }
}

fn shape(object: Obj, depth: u32, allowance: &mut usize) -> Shape {
    let Some(items) = object.row().filter(|_| object.class() != Class::Split) else {
        return object.as_small().map_or(Shape::Any, |value| Shape::Int(value, value));
    };
    if depth == 0 || items.len() > *allowance {
        return Shape::Row(Shape::Any.into());
    }
    *allowance -= items.len();
    let shapes = items.iter().map(|&item| shape(item, depth - 1, allowance));
    match object.class() {
        Class::Tuple if items.len() <= SHORT / 2 => Shape::Tuple(shapes.collect()),
        _ => Shape::Row(shapes.reduce(|a, b| a.join(&b)).unwrap_or(Shape::Any).into()),
    }
}

impl Val {
    /// An object that never changes.
    pub(super) fn of(object: Obj) -> Self {
        Self::nested(object, 2)
    }

    fn nested(object: Obj, depth: u32) -> Self {
        match (object.as_int(), object.row()) {
            (Some(value), _) if object == Obj::bool(value != 0) => Self::bool(value != 0),
            (Some(value), _) => Self::int(value),
            (_, Some(items))
                if object.class() == Class::Tuple && items.len() <= SHORT && depth > 0 =>
            {
                Self::Tuple(items.iter().map(|&item| Self::nested(item, depth - 1)).collect())
            }
            _ => Self::Constant(object),
        }
    }

    /// The items that a loop over it gets, if they are known one by one and at most so many.
    pub(crate) fn items(&self, most: usize) -> Option<Vec<Self>> {
        match self {
            Self::Tuple(items) if items.len() <= most => Some(items.to_vec()),
            Self::Constant(object) if object.class() != Class::Split => {
                let items = object.row().filter(|items| items.len() <= most)?;
                Some(items.iter().map(|&item| Self::of(item)).collect())
            }
            Self::Range([start, stop, step]) => {
                let (stop, step) = (stop.known()?, step.known()?);
                let items = std::iter::successors(Some(start.known()?), |it| it.checked_add(step));
                let items = items.take_while(|&it| if step > 0 { it < stop } else { it > stop });
                let items: Vec<_> = items.take(most + 1).map(Self::int).collect();
                (items.len() <= most).then_some(items)
            }
            _ => None,
        }
    }
}
