//! Sums such as `row[:i] + (x,) + row[i + 1:]`, and displays such as `(*row[:i], x)`, which are
//! built in one piece.

use grundy_syntax::tree::{Expr, Kind, Operator};

use super::constants::SHORT;
use super::value::Val;
use super::{Lowered, Lowerer, Scope};
use crate::runtime::{MOST_PIECES, helpers};

/// Whether it can be evaluated without any object changing.
pub(super) fn is_inert(expression: &Expr) -> bool {
    match &expression.kind {
        Kind::Int(_) | Kind::Bool(_) | Kind::None | Kind::Text(_) | Kind::Var(_) => true,
        Kind::Tuple(all) | Kind::List(all) => all.iter().all(is_inert),
        Kind::Slice(all) | Kind::If(all) => all.iter().all(is_inert),
        Kind::Binary(a, _, b) | Kind::Index(a, b) => is_inert(a) && is_inert(b),
        Kind::Call(callee, all, keywords) => {
            matches!(callee.kind, Kind::Library("chr" | "int" | "len" | "str"))
                && keywords.is_empty()
                && all.iter().all(is_inert)
        }
        _ => false,
    }
}

/// The container and the two ends, if it is a slice without a step.
fn as_slice(expression: &Expr) -> Option<[&Expr; 3]> {
    let Kind::Index(container, index) = &expression.kind else { return None };
    let Kind::Slice(ends) = &index.kind else { return None };
    matches!(ends[2].kind, Kind::None).then_some([container, &ends[0], &ends[1]])
}

/// A slice without a step, if the items and the ends are known.
pub(super) fn known_slice(container: &Val, ends: &[Val]) -> Option<Val> {
    let (Val::Tuple(items), [start, stop, step @ ..]) = (container, ends) else { return None };
    let len = items.len() as i64;
    let place = |end: &Val, default: i64| {
        let end = if *end == Val::NONE { default } else { end.known()? };
        Some(if end < 0 { end + len } else { end }.clamp(0, len) as usize)
    };
    let (start, stop) = (place(start, 0)?, place(stop, len)?);
    step.iter()
        .all(|step| *step == Val::NONE)
        .then(|| Val::Tuple(items[start..stop.max(start)].into()))
}

impl Lowerer<'_> {
    /// The terms of a sum that may gain by this.
    pub(super) fn terms<'e>(&self, mut sum: &'e Expr) -> Option<Vec<&'e Expr>> {
        let mut terms = Vec::new();
        while let Kind::Binary(left, Operator::Add, right) = &sum.kind {
            terms.push(&**right);
            sum = left;
        }
        let may_change = self.may_change();
        let is_safe = !may_change || terms.iter().copied().all(is_inert);
        terms.push(sum);
        terms.reverse();
        let gains = terms.len() > 2
            || terms.len() == 2 && terms.iter().any(|term| as_slice(term).is_some());
        (is_safe && gains && terms.len() <= MOST_PIECES).then_some(terms)
    }

    pub(super) fn join(&mut self, scope: Scope, terms: &[&Expr]) -> Lowered {
        let (span, mut pieces) = (self.span, Vec::new());
        for &term in terms {
            pieces.push(self.piece(scope, term)?);
        }
        self.at(scope, span);
        if pieces.iter().all(|piece| piece.len() == 1)
            && let [first, others @ ..] = &pieces.concat()[..]
            && (others.iter().chain([first]).any(|it| it.as_num().is_some())
                || others.iter().all(|it| matches!(it, Val::Tuple(_))))
        {
            let add = |sum, term| self.binary(&sum, Operator::Add, term, false);
            return others.iter().try_fold(first.clone(), add);
        }
        self.apply(helpers::SUM, &words(pieces))
    }

    /// Whether a display may gain by this.
    pub(super) fn may_spread(&self, items: &[Expr]) -> bool {
        let may_change = self.may_change();
        let is_safe = |item: &Expr| match &item.kind {
            Kind::Starred(more) => is_inert(more),
            _ => is_inert(item),
        };
        (2..=MOST_PIECES).contains(&items.len())
            && items.iter().any(|item| matches!(item.kind, Kind::Starred(_)))
            && (!may_change || items.iter().all(is_safe))
    }

    /// The items of a display with stars, as a tuple.
    pub(super) fn spread(&mut self, scope: Scope, items: &[Expr]) -> Lowered {
        let (span, mut pieces) = (self.span, Vec::new());
        for item in items {
            let mut piece = match &item.kind {
                Kind::Starred(more) if as_slice(more).is_some() => self.piece(scope, more)?,
                Kind::Starred(more) => vec![self.sequence(scope, more)?],
                _ => vec![Val::Tuple([self.expression(scope, item)?].into())],
            };
            self.at(scope, span);
            if let [generator @ Val::Generator(_)] = &mut piece[..] {
                // To run it may change the objects of the pieces so far.
                if !pieces.is_empty() {
                    pieces = vec![vec![self.apply(helpers::SPREAD, &words(pieces))?]];
                }
                *generator = self.drained(generator.clone())?;
            }
            pieces.push(piece);
        }
        let known =
            |piece: &Vec<Val>| if let [whole] = &piece[..] { whole.items(4 * SHORT) } else { None };
        match pieces.iter().map(known).collect::<Option<Vec<_>>>() {
            Some(known) => Ok(Val::Tuple(known.concat().into())),
            None => self.apply(helpers::SPREAD, &words(pieces)),
        }
    }

    /// The value of a term or, if it is a slice, its container and its ends.
    fn piece(&mut self, scope: Scope, term: &Expr) -> Lowered<Vec<Val>> {
        let parts = as_slice(term).map_or(vec![term], Vec::from);
        let piece =
            parts.iter().map(|part| self.expression(scope, part)).collect::<Lowered<Vec<_>>>()?;
        Ok(known_slice(&piece[0], &piece[1..]).map_or(piece, |items| vec![items]))
    }
}

/// Each piece as an object and two ends, unless `ABSENT` says that it is the one item of a tuple, or
/// else the whole object.
fn words(pieces: Vec<Vec<Val>>) -> Vec<Val> {
    let words = |piece: Vec<Val>| match &piece[..] {
        [Val::Tuple(items)] if let [item] = &items[..] => {
            vec![item.clone(), Val::UNBOUND, Val::NONE]
        }
        [whole] => vec![whole.clone(), Val::NONE, Val::UNBOUND],
        _ => piece,
    };
    pieces.into_iter().flat_map(words).collect()
}
