//! Formulas that automata can decide, in place of those that they cannot.
//!
//! Each is true wherever the first one is, and perhaps elsewhere. So if nothing satisfies it, nothing
//! satisfies the first; but what satisfies it shows nothing.

use std::collections::BTreeSet;

use hashbrown::HashMap;
use num_bigint::BigInt;

use crate::logic::{Atom, Formula, Logic, Multiple, Node, Op, Sum, TRUE, Term};

/// An automaton for a remainder has a state for each, so a larger divisor is treated as a variable.
const LARGEST_DIVISOR: u32 = 256;

/// A formula, with the variables that some values are sought for.
#[derive(Clone)]
pub(crate) struct Search {
    pub(crate) variables: Vec<Atom>,
    pub(crate) formula: Formula,
    /// What the first variables were, in terms of those that it has now.
    pub(crate) originals: Vec<Sum>,
}

/// The dividend and the divisor, if this is a division that automata cannot follow.
pub(crate) fn hard_division(term: &Term) -> Option<(&Sum, &Sum)> {
    let Term::Call(Op::Div | Op::Mod, arguments) = term else { return None };
    let is_easy = |it: &BigInt| {
        *it > BigInt::ZERO && it >> it.trailing_zeros().unwrap_or(0) <= LARGEST_DIVISOR.into()
    };
    (!arguments[1].as_constant().is_some_and(is_easy)).then(|| (&arguments[0], &arguments[1]))
}

/// What it is, if automata cannot follow a term.
pub(crate) fn obstacle(term: &Term) -> Option<&'static str> {
    match term {
        Term::Call(Op::Opaque(what), _) => Some(what),
        Term::Call(Op::BitCount, _) => Some("a count of bits that is not reduced by a modulus"),
        _ => hard_division(term).map(|_| "a division by a variable or a large number"),
    }
}

/// A quotient, and the variable that stands for the divisor times it.
#[derive(Clone)]
struct Anchor {
    divisor: Sum,
    quotient: Sum,
    product: Sum,
}

pub(crate) struct Weakener<'a> {
    logic: &'a Logic,
    /// The divisors that are known to be positive.
    positive: &'a [Sum],
    anchors: Vec<Anchor>,
    /// The value that a move is to reach, if there is one.
    wanted: Option<Atom>,
    known: HashMap<(Formula, bool), Formula>,
}

impl Anchor {
    fn at_zero(divisor: &Sum) -> Self {
        Self { divisor: divisor.clone(), quotient: Sum::default(), product: Sum::default() }
    }

    /// The quotient that is greater by a number, and its product.
    fn shifted(&self, by: i64) -> (Sum, Sum) {
        (self.quotient.plus(by), &self.product + &self.divisor.times(by))
    }
}

impl<'a> Weakener<'a> {
    pub(crate) fn new(logic: &'a Logic, positive: &'a [Sum], wanted: Option<Atom>) -> Self {
        Self { logic, positive, anchors: Vec::new(), wanted, known: HashMap::new() }
    }

    /// `law` is that of the position at hand. Its dividends are written as `q * d + r`, and of the
    /// product only how it compares with a few others is kept.
    pub(crate) fn weakened(mut self, mut search: Search, mut law: Sum) -> Search {
        let logic = self.logic;
        let mut facts = Vec::new();
        while let Some((variable, dividend, divisor)) = self.division_in(&law, &search.variables) {
            let [quotient, product, remainder] =
                ["quotient", "multiple", "remainder"].map(|it| logic.variable(it));
            logic.multiples.borrow_mut().push(Multiple {
                divisor: divisor.clone(),
                quotient,
                product,
                remainder,
            });
            let value =
                &(&Sum::from(product) + &remainder.into()) - &(&dividend - &variable.into());
            let mut substitution = logic.replacing([(variable, value)]);
            facts = facts.into_iter().map(|it| substitution.formula(it)).collect();
            facts.push(logic.within(&Sum::default(), &remainder.into(), &divisor));
            (law, search.formula) = (substitution.sum(&law), substitution.formula(search.formula));
            search.originals.iter_mut().for_each(|it| *it = substitution.sum(it));
            search.variables.retain(|&it| it != variable);
            search.variables.extend([product, remainder, quotient]);
            facts.push(self.add(Anchor {
                divisor,
                quotient: quotient.into(),
                product: product.into(),
            }));
        }
        let divisors = logic
            .atoms(search.formula)
            .iter()
            .filter_map(|&it| match logic.term(it) {
                Term::Call(Op::Div, arguments) if self.positive.contains(&arguments[1]) => {
                    Some(arguments[1].clone())
                }
                _ => None,
            })
            .next();
        if let Some((wanted, divisor)) = self.wanted.zip(divisors) {
            let product = logic.variable("multiple");
            search.variables.push(product);
            facts.push(self.add(Anchor {
                divisor,
                quotient: wanted.into(),
                product: product.into(),
            }));
        }
        Search {
            formula: self.formula(logic.and(facts.into_iter().chain([search.formula])), true),
            ..search
        }
    }

    /// A variable, the dividend that it is simply added in, and a positive divisor without it.
    fn division_in(&self, law: &Sum, variables: &[Atom]) -> Option<(Atom, Sum, Sum)> {
        self.logic.atoms_of(law).into_iter().find_map(|atom| {
            let term = self.logic.term(atom);
            let (dividend, divisor) =
                hard_division(&term).filter(|it| self.positive.contains(it.1))?;
            let in_divisors: BTreeSet<_> =
                self.positive.iter().flat_map(|it| self.logic.atoms_of(it)).collect();
            let is_free = |it: &&Atom| {
                dividend.factors.get(it) == Some(&1.into())
                    && !in_divisors.contains(it)
                    && !self.logic.atoms_of(&(dividend - &(**it).into())).contains(it)
                    && self.logic.multiples.borrow().iter().all(|known| {
                        ![known.quotient, known.product].contains(it)
                            && (known.remainder, &known.divisor) != (**it, divisor)
                    })
            };
            let is_outermost =
                self.logic.atoms_of(dividend).iter().all(|it| variables.contains(it));
            variables
                .iter()
                .find(is_free)
                .filter(|_| is_outermost)
                .map(|&it| (it, dividend.clone(), divisor.clone()))
        })
    }

    /// Adds an anchor, and gives how its product compares with those before it.
    fn add(&mut self, anchor: Anchor) -> Formula {
        let (logic, zero) = (self.logic, Anchor::at_zero(&anchor.divisor));
        let others = self.anchors.iter().filter(|it| it.divisor == anchor.divisor).chain([&zero]);
        let facts = others.flat_map(|other| (-1..=1).map(|by| other.shifted(by))).flat_map(
            |(quotient, product)| {
                let is_above = logic.implies(
                    logic.at_most(&quotient, &anchor.quotient),
                    logic.at_most(&product, &anchor.product),
                );
                [
                    is_above,
                    logic.implies(
                        logic.at_most(&anchor.quotient, &quotient),
                        logic.at_most(&anchor.product, &product),
                    ),
                ]
            },
        );
        let facts = logic.and(Vec::from_iter(facts));
        self.anchors.push(anchor);
        facts
    }

    /// A formula that is true wherever this one `holds`, or else wherever it fails.
    fn formula(&mut self, formula: Formula, holds: bool) -> Formula {
        let logic = self.logic;
        let exact = if holds { formula } else { logic.not(formula) };
        let Some(hard) =
            logic.atoms(formula).iter().copied().rfind(|&it| obstacle(&logic.term(it)).is_some())
        else {
            return exact;
        };
        if let Some(&known) = self.known.get(&(formula, holds)) {
            return known;
        }
        let result = match logic.node(formula) {
            Node::Not(inner) => self.formula(inner, !holds),
            Node::And(all) => {
                let all = Vec::from_iter(all.into_iter().map(|it| self.formula(it, holds)));
                if holds { logic.and(all) } else { logic.or(all) }
            }
            Node::Exists(variable, inner) if holds => {
                logic.exists(&[variable], self.formula(inner, true))
            }
            Node::Exists(variable, inner) => logic.for_all(&[variable], self.formula(inner, false)),
            // A term that depends on a variable which is bound within the comparison has no one value.
            _ if !logic.atoms_of(&hard.into()).is_subset(&logic.atoms(formula)) => TRUE,
            _ => self.loosened(exact),
        };
        self.known.insert((formula, holds), result);
        result
    }

    /// A comparison, in which each hard term is any number that fits what is known of it.
    fn loosened(&self, mut comparison: Formula) -> Formula {
        let logic = self.logic;
        let wanted = self.wanted.filter(|it| logic.atoms(comparison).contains(it));
        let is_hard = |it: &Atom| obstacle(&logic.term(*it)).is_some();
        while let Some(hard) = logic.atoms(comparison).iter().copied().rfind(is_hard) {
            if !logic.atoms_of(&hard.into()).is_subset(&logic.atoms(comparison)) {
                return TRUE;
            }
            let value = logic.variable("value");
            let known = self.known_of(&logic.term(hard), &value.into(), wanted);
            comparison = logic.exists(
                &[value],
                logic.and([known, logic.replacing([(hard, value.into())]).formula(comparison)]),
            );
        }
        comparison
    }

    fn known_of(&self, term: &Term, value: &Sum, wanted: Option<Atom>) -> Formula {
        let logic = self.logic;
        let Some((dividend, divisor)) =
            hard_division(term).filter(|it| self.positive.contains(it.1))
        else {
            return TRUE;
        };
        let zero = Anchor::at_zero(divisor);
        if let Term::Call(Op::Mod, _) = term {
            // A dividend that is not made from a remainder may lie near the multiple of an anchor.
            let has_remainder = logic.multiples.borrow().iter().any(|it| {
                it.divisor == *divisor && logic.atoms_of(dividend).contains(&it.remainder)
            });
            let anchors = self.anchors.iter().filter(|it| it.divisor == *divisor && !has_remainder);
            let rests = anchors
                .flat_map(|anchor| (-1..=0).map(|by| anchor.shifted(by).1))
                .chain((-1..=1).map(|by| divisor.times(by)))
                .map(|multiple| dividend - &multiple);
            let near = rests.map(|rest| {
                logic
                    .implies(logic.within(&zero.product, &rest, divisor), logic.equal(value, &rest))
            });
            return logic.and(near.chain([logic.within(&zero.product, value, divisor)]));
        }
        // A quotient that is compared with the wanted value needs only the anchor of that.
        let is_wanted =
            |it: &Anchor| it.quotient.as_atom().is_some_and(|it| Some(it) == self.wanted);
        let anchors = self
            .anchors
            .iter()
            .chain([&zero])
            .filter(|it| it.divisor == *divisor && is_wanted(it) == wanted.is_some());
        let steps = anchors.flat_map(|anchor| {
            if is_wanted(anchor) { 0..=1 } else { -1..=2 }.map(|by| anchor.shifted(by))
        });
        logic.and(steps.map(|(quotient, product)| {
            logic.same(logic.at_most(&quotient, value), logic.at_most(&product, dividend))
        }))
    }
}

/// The same formula, in which each bound variable that is divided within a bit operation is a
/// multiple of the divisor plus each remainder in turn. An automaton would have to guess them all.
pub(crate) fn by_remainders(logic: &Logic, formula: Formula) -> Formula {
    let in_bits = |&atom: &Atom| match logic.term(atom) {
        Term::Call(Op::And | Op::Or | Op::Xor, _) => logic.atoms_of(&atom.into()),
        _ => BTreeSet::new(),
    };
    let divided = logic
        .atoms(formula)
        .iter()
        .flat_map(in_bits)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .filter_map(|it| match logic.term(it) {
            Term::Call(Op::Div, arguments)
                if let Some(divisor @ (3 | 5 | 6 | 7)) = arguments[1].as_small() =>
            {
                Some((arguments[0].clone(), divisor))
            }
            _ => None,
        });
    let divided: Vec<_> = divided.collect();
    match logic.node(formula) {
        _ if divided.is_empty() => formula,
        Node::Not(inner) => logic.not(by_remainders(logic, inner)),
        Node::And(all) => logic.and(all.into_iter().map(|it| by_remainders(logic, it))),
        Node::Exists(variable, inner) => {
            let divisor =
                divided.iter().find(|it| it.0.factors.contains_key(&variable)).map_or(1, |it| it.1);
            logic.or((0..divisor).map(|remainder| {
                let quotient = logic.variable(&logic.name(variable));
                let value = Sum::from(quotient).times(divisor).plus(remainder);
                logic.exists(
                    &[quotient],
                    by_remainders(logic, logic.replacing([(variable, value)]).formula(inner)),
                )
            }))
        }
        _ => formula,
    }
}
