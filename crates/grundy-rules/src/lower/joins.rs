//! Sums such as `row[:i] + (x,) + row[i + 1:]`, which are built in one piece.

use grundy_syntax::tree::{Expr, Kind, Operator};

use super::value::Val;
use super::{Lowered, Lowerer, Scope};
use crate::runtime::helpers;

/// Whether it can be evaluated without any object changing.
fn is_inert(expression: &Expr) -> bool {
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

impl Lowerer<'_> {
    /// The terms of a sum that may gain by this.
    pub(super) fn terms<'e>(&self, mut sum: &'e Expr) -> Option<Vec<&'e Expr>> {
        let mut terms = Vec::new();
        while let Kind::Binary(left, Operator::Add, right) = &sum.kind {
            terms.push(&**right);
            sum = left;
        }
        let may_change = self.program.mutates || self.unit.frozen.is_empty();
        let is_safe = !may_change || terms.iter().copied().all(is_inert);
        terms.push(sum);
        terms.reverse();
        let gains = terms.len() > 2
            || terms.len() == 2 && terms.iter().any(|term| as_slice(term).is_some());
        (is_safe && gains).then_some(terms)
    }

    pub(super) fn join(&mut self, scope: Scope, terms: &[&Expr]) -> Lowered {
        let (span, mut pieces) = (self.span, Vec::new());
        for &term in terms {
            let parts = as_slice(term).map_or(vec![term], Vec::from);
            let values = parts.iter().map(|part| self.expression(scope, part));
            pieces.push(values.collect::<Lowered<Vec<_>>>()?);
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
        // Each piece is an object and two ends, unless `ABSENT` says that it is the one item of a tuple,
        // or else the whole object.
        let piece = |piece: Vec<Val>| match &piece[..] {
            [Val::Tuple(items)] if let [item] = &items[..] => {
                vec![item.clone(), Val::UNBOUND, Val::NONE]
            }
            [whole] => vec![whole.clone(), Val::NONE, Val::UNBOUND],
            _ => piece,
        };
        self.apply(helpers::SUM, &pieces.into_iter().flat_map(piece).collect::<Vec<_>>())
    }
}
