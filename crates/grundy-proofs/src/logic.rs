//! Formulas over unbounded integers. Each is stored once, and known by its number.
//!
//! Every operation has a value everywhere, and where Python has one it is Python's.

mod arithmetic;
mod substitute;
mod sum;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::hash::Hash;
use std::rc::Rc;

use hashbrown::HashMap;
use num_bigint::{BigInt, Sign};
use num_integer::Integer;

pub(crate) use self::substitute::Substitution;
pub(crate) use self::sum::Sum;

const MOST_ITEMS: usize = 300_000;
const DEEPEST: u32 = 250;

/// A variable, or another term that is not linear. It has a greater number than those within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Atom(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Formula(pub(crate) u32);

pub(crate) const FALSE: Formula = Formula(0);
pub(crate) const TRUE: Formula = Formula(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    Div,
    Mod,
    And,
    Or,
    Xor,
    /// The next four take a number from 0. This sets all bits below its highest.
    Smear,
    BitCount,
    /// The count of bits modulo a number, or up to a number.
    BitCountMod(u32),
    BitCountUpTo(u32),
    /// One of which nothing is known but its name, in words.
    Opaque(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    Variable(String, usize),
    Call(Op, Vec<Sum>),
    Choice(Formula, Sum, Sum),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Truth(bool),
    IsZero(Sum),
    IsNatural(Sum),
    Not(Formula),
    And(Vec<Formula>),
    Exists(Atom, Formula),
}

pub(crate) type Atoms = Rc<BTreeSet<Atom>>;

/// Each item with the atoms within it, and its depth.
struct Store<T> {
    items: Vec<(T, Atoms, u32)>,
    numbers: HashMap<T, u32>,
}

/// A variable that stands for a divisor times a quotient, with the remainder that goes with it.
#[derive(Clone)]
pub(crate) struct Multiple {
    pub(crate) divisor: Sum,
    pub(crate) quotient: Atom,
    pub(crate) product: Atom,
    pub(crate) remainder: Atom,
}

pub(crate) struct Logic {
    terms: RefCell<Store<Term>>,
    nodes: RefCell<Store<Node>>,
    /// Divisions by these divisors are simplified with this knowledge.
    pub(crate) multiples: RefCell<Vec<Multiple>>,
    /// Once it is set, formulas are cut short and mean nothing.
    is_too_large: Cell<bool>,
}

impl<T: Clone + Eq + Hash> Store<T> {
    fn number(&mut self, item: T, within: BTreeSet<Atom>, depth: u32) -> u32 {
        *self.numbers.entry(item.clone()).or_insert_with(|| {
            self.items.push((item, within.into(), depth));
            self.items.len() as u32 - 1
        })
    }
}

impl Logic {
    pub(crate) fn new() -> Self {
        let terms = Store { items: Vec::new(), numbers: HashMap::new() }.into();
        let nodes = Store { items: Vec::new(), numbers: HashMap::new() }.into();
        let logic =
            Self { terms, nodes, multiples: RefCell::default(), is_too_large: false.into() };
        [false, true].into_iter().for_each(|truth| _ = logic.formula(Node::Truth(truth)));
        logic
    }

    pub(crate) fn is_too_large(&self) -> bool {
        self.is_too_large.get()
    }

    pub(crate) fn term(&self, atom: Atom) -> Term {
        self.terms.borrow().items[atom.0 as usize].0.clone()
    }

    pub(crate) fn node(&self, formula: Formula) -> Node {
        self.nodes.borrow().items[formula.0 as usize].0.clone()
    }

    /// All atoms within a formula, but for the variables that it binds.
    pub(crate) fn atoms(&self, formula: Formula) -> Atoms {
        self.nodes.borrow().items[formula.0 as usize].1.clone()
    }

    pub(crate) fn atoms_of(&self, sum: &Sum) -> BTreeSet<Atom> {
        self.gathered([sum], &[]).0
    }

    pub(crate) fn is_variable(&self, atom: Atom) -> bool {
        matches!(self.terms.borrow().items[atom.0 as usize].0, Term::Variable(..))
    }

    /// The atoms within some sums and formulas, and the depth of what is made from them.
    fn gathered<'a>(
        &self,
        sums: impl IntoIterator<Item = &'a Sum>,
        formulas: &[Formula],
    ) -> (BTreeSet<Atom>, u32) {
        let (terms, nodes) = (self.terms.borrow(), self.nodes.borrow());
        let mut atoms =
            BTreeSet::from_iter(sums.into_iter().flat_map(|sum| sum.factors.keys().copied()));
        let of_terms = Vec::from_iter(
            atoms.iter().map(|it| &terms.items[it.0 as usize]).map(|it| (&it.1, it.2)),
        );
        let mut depth = 0;
        for (within, own) in of_terms
            .into_iter()
            .chain(formulas.iter().map(|it| &nodes.items[it.0 as usize]).map(|it| (&it.1, it.2)))
        {
            atoms.extend(within.iter());
            depth = depth.max(own + 1);
        }
        if depth > DEEPEST
            || atoms.len() > 2000
            || terms.items.len() + nodes.items.len() > MOST_ITEMS
        {
            self.is_too_large.set(true);
        }
        (atoms, depth)
    }

    fn atom(&self, term: Term) -> Sum {
        let (within, depth) = match &term {
            Term::Variable(..) => Default::default(),
            Term::Call(_, arguments) => self.gathered(arguments, &[]),
            Term::Choice(condition, a, b) => self.gathered([a, b], &[*condition]),
        };
        if self.is_too_large() && depth > 0 {
            Sum::default()
        } else {
            Atom(self.terms.borrow_mut().number(term, within, depth)).into()
        }
    }

    fn formula(&self, node: Node) -> Formula {
        let (mut within, depth) = match &node {
            Node::Truth(_) => Default::default(),
            Node::IsZero(sum) | Node::IsNatural(sum) => self.gathered([sum], &[]),
            Node::Not(inner) | Node::Exists(_, inner) => self.gathered([], &[*inner]),
            Node::And(all) => self.gathered([], all),
        };
        if let Node::Exists(variable, _) = node {
            within.remove(&variable);
        }
        if self.is_too_large() {
            TRUE
        } else {
            Formula(self.nodes.borrow_mut().number(node, within, depth))
        }
    }

    /// A new variable.
    pub(crate) fn variable(&self, name: &str) -> Atom {
        let mut terms = self.terms.borrow_mut();
        let term = Term::Variable(name.into(), terms.items.len());
        Atom(terms.number(term, BTreeSet::new(), 0))
    }

    pub(crate) fn name(&self, variable: Atom) -> String {
        if let Term::Variable(name, _) = self.term(variable) { name } else { String::new() }
    }

    pub(crate) fn truth(truth: bool) -> Formula {
        if truth { TRUE } else { FALSE }
    }

    pub(crate) fn equal(&self, a: &Sum, b: &Sum) -> Formula {
        let sum = a - b;
        let divisor = sum.factors.values().fold(BigInt::ZERO, |divisor, it| divisor.gcd(it));
        match sum.factors.values().next().map(BigInt::sign) {
            None => Self::truth(sum.constant == BigInt::ZERO),
            _ if !sum.constant.is_multiple_of(&divisor) => FALSE,
            _ if self.counts_bits(&sum) => self.and([self.at_most(a, b), self.at_most(b, a)]),
            Some(sign) => self.formula(Node::IsZero(
                sum.mapped(|it| if sign == Sign::Minus { -it / &divisor } else { it / &divisor }),
            )),
        }
    }

    pub(crate) fn at_most(&self, a: &Sum, b: &Sum) -> Formula {
        let sum = b - a;
        let divisor = sum.factors.values().fold(BigInt::ZERO, |divisor, it| divisor.gcd(it));
        if let Some(constant) = sum.as_constant() {
            return Self::truth(constant.sign() != Sign::Minus);
        }
        let sum = sum.mapped(|it| it.div_floor(&divisor));
        self.formula(Node::IsNatural(self.without_bit_counts(&sum).unwrap_or(sum)))
    }

    pub(crate) fn less(&self, a: &Sum, b: &Sum) -> Formula {
        self.at_most(&a.plus(1), b)
    }

    /// Whether `first <= sum < end`.
    pub(crate) fn within(&self, first: &Sum, sum: &Sum, end: &Sum) -> Formula {
        self.and([self.at_most(first, sum), self.less(sum, end)])
    }

    pub(crate) fn not(&self, formula: Formula) -> Formula {
        match self.node(formula) {
            Node::Truth(truth) => Self::truth(!truth),
            Node::Not(inner) => inner,
            _ => self.formula(Node::Not(formula)),
        }
    }

    /// The formulas of which it is the conjunction.
    pub(crate) fn conjuncts(&self, formula: Formula) -> Vec<Formula> {
        match self.node(formula) {
            Node::And(all) => all,
            Node::Truth(true) => Vec::new(),
            _ => vec![formula],
        }
    }

    pub(crate) fn and(&self, all: impl IntoIterator<Item = Formula>) -> Formula {
        let all: BTreeSet<_> = all.into_iter().flat_map(|it| self.conjuncts(it)).collect();
        let is_denied = |&it: &Formula| {
            it == FALSE || matches!(self.node(it), Node::Not(inner) if all.contains(&inner))
        };
        match all.first() {
            None => TRUE,
            _ if all.iter().any(is_denied) => FALSE,
            Some(&only) if all.len() == 1 => only,
            _ => self.formula(Node::And(all.into_iter().collect())),
        }
    }

    pub(crate) fn or(&self, all: impl IntoIterator<Item = Formula>) -> Formula {
        self.not(self.and(all.into_iter().map(|it| self.not(it))))
    }

    pub(crate) fn implies(&self, a: Formula, b: Formula) -> Formula {
        self.or([self.not(a), b])
    }

    /// `a` where a condition holds, and else `b`.
    pub(crate) fn either(&self, condition: Formula, a: Formula, b: Formula) -> Formula {
        if a == b {
            a
        } else {
            self.or([self.and([condition, a]), self.and([self.not(condition), b])])
        }
    }

    pub(crate) fn same(&self, a: Formula, b: Formula) -> Formula {
        self.either(a, b, self.not(b))
    }

    /// Each variable is bound as far inside as it can be, and first the one that meets the fewest others.
    pub(crate) fn exists(&self, variables: &[Atom], mut formula: Formula) -> Formula {
        let mut left = variables.to_vec();
        while !left.is_empty() {
            let parts = self.conjuncts(formula);
            let met = |variable: &Atom| {
                let all = parts.iter().map(|&it| self.atoms(it)).filter(|it| it.contains(variable));
                all.flat_map(|it| Vec::from_iter(it.iter().copied()))
                    .filter(|&it| self.is_variable(it))
                    .collect::<BTreeSet<_>>()
                    .len()
            };
            let variable =
                left.remove((0..left.len()).rev().min_by_key(|&it| met(&left[it])).unwrap_or(0));
            let (inside, outside): (Vec<_>, Vec<_>) =
                parts.iter().partition(|&&it| self.atoms(it).contains(&variable));
            let inside = self.and(inside);
            let bound = match self.node(inside) {
                Node::Truth(_) => inside,
                Node::Not(none) if let Node::And(all) = self.node(none) => {
                    self.or(all.into_iter().map(|it| self.exists(&[variable], self.not(it))))
                }
                _ => self.formula(Node::Exists(variable, inside)),
            };
            formula = self.and(outside.into_iter().chain([bound]));
        }
        formula
    }

    pub(crate) fn for_all(&self, variables: &[Atom], formula: Formula) -> Formula {
        self.not(self.exists(variables, self.not(formula)))
    }
}
