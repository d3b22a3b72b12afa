//! Objects that exist when code is emitted: literals, and what the module's code left.

use std::rc::Rc;

use grundy_syntax::tree::{Expr, Kind};
use hashbrown::HashMap;

use super::value::{Shape, Val};
use crate::runtime::{Class, Failed, Frozen, Heap, Obj};

/// Tuples up to this length are known item by item.
pub(super) const SHORT: usize = 8;

pub(super) struct Constants {
    heap: Rc<Heap>,
    texts: HashMap<String, Frozen>,
    shapes: HashMap<i64, Shape>,
    /// The items of sets, as tuples.
    listed: HashMap<i64, Option<Frozen>>,
}

impl Constants {
    pub(super) fn new(heap: Rc<Heap>) -> Self {
        Self { heap, texts: HashMap::new(), shapes: HashMap::new(), listed: HashMap::new() }
    }

    pub(super) fn text(&mut self, text: &str) -> Option<Frozen> {
        if !self.texts.contains_key(text) {
            self.texts.insert(text.into(), Frozen::make(&self.heap, |heap| heap.text(text))?);
        }
        Some(self.texts[text].clone())
    }

    /// The object for a value that is fully known.
    pub(super) fn object(&mut self, value: &Val) -> Option<Frozen> {
        match value {
            Val::Int(num) => Frozen::make(&self.heap, |heap| heap.int(num.known().ok_or(Failed)?)),
            Val::Bool(num) => {
                Frozen::make(&self.heap, |_| Ok(Obj::bool(num.known().ok_or(Failed)? != 0)))
            }
            Val::Constant(object) => Some(object.clone()),
            Val::Tuple(items) => {
                let items: Option<Vec<_>> = items.iter().map(|item| self.object(item)).collect();
                Frozen::row(&self.heap, Class::Tuple, &items?)
            }
            _ => None,
        }
    }

    /// A tuple of literals. Lists among them are made once, so it must then be used once.
    pub(super) fn literals(&mut self, items: &[Expr], class: Class, lists: bool) -> Option<Frozen> {
        let literal = |item: &Expr| match &item.kind {
            Kind::Int(value) => self.object(&Val::int(*value)),
            Kind::Bool(value) => self.object(&Val::bool(*value)),
            Kind::None => Some(Frozen::NONE),
            Kind::Text(text) => self.text(text),
            Kind::Tuple(items) => self.literals(items, Class::Tuple, lists),
            Kind::List(items) if lists => self.literals(items, Class::List, lists),
            _ => None,
        };
        let items: Option<Vec<_>> = items.iter().map(literal).collect();
        Frozen::row(&self.heap, class, &items?)
    }

    /// The items that a loop gets, if it is a set.
    pub(super) fn listed(&mut self, set: &Frozen) -> Option<Frozen> {
        let is_set = matches!(set.get().class(), Class::Set | Class::FrozenSet);
        let list =
            || Frozen::row(&self.heap, Class::Tuple, &set.keys(usize::MAX).filter(|_| is_set)?);
        self.listed.entry(set.get().word()).or_insert_with(list).clone()
    }

    pub(super) fn shape(&mut self, object: Obj) -> Shape {
        /// Rows may share their items, so a look at all of them could take very long.
        const MOST_ITEMS: usize = 1 << 22;
        let known = self.shapes.entry(object.word());
        known.or_insert_with(|| shape(object, 4, &mut { MOST_ITEMS })).clone()
    }
}

fn shape(object: Obj, depth: u32, allowance: &mut usize) -> Shape {
    let Some(items) = object.items() else {
        return object.as_small().map_or(Shape::Any, |value| Shape::Int(value, value));
    };
    if depth == 0 || items.len() > *allowance {
        return Shape::Row(Shape::Any.into());
    }
    *allowance -= items.len();
    let shapes = items.map(|item| shape(item, depth - 1, allowance));
    match object.class() {
        Class::Tuple if shapes.len() <= SHORT / 2 && object.is_plain_tuple() => {
            Shape::Tuple(shapes.collect())
        }
        _ => Shape::Row(shapes.reduce(|a, b| a.join(&b)).unwrap_or(Shape::Any).into()),
    }
}

impl Val {
    /// An object that never changes.
    pub(super) fn of(object: Frozen) -> Self {
        Self::nested(object, 2)
    }

    fn nested(frozen: Frozen, depth: u32) -> Self {
        let object = frozen.get();
        let is_tuple = object.is_plain_tuple();
        match (object.as_int(), frozen.items()) {
            (Some(value), _) if object == Obj::bool(value != 0) => Self::bool(value != 0),
            (Some(value), _) => Self::int(value),
            (_, Some(items)) if is_tuple && items.len() <= SHORT && depth > 0 => {
                Self::Tuple(items.map(|item| Self::nested(item, depth - 1)).collect())
            }
            _ => Self::Constant(frozen.clone()),
        }
    }

    /// The items that a loop over it gets, if they are known one by one and at most so many.
    pub(crate) fn items(&self, most: usize) -> Option<Vec<Self>> {
        match self {
            Self::Tuple(items) if items.len() <= most => Some(items.to_vec()),
            Self::Constant(object) => {
                Some(object.items().filter(|items| items.len() <= most)?.map(Self::of).collect())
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
