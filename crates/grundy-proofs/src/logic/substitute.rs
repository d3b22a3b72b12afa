//! Formulas and sums with some of their atoms replaced.

use hashbrown::HashMap;

use super::{Atom, Formula, Logic, Node, Sum, Term};

pub(crate) struct Substitution<'a> {
    logic: &'a Logic,
    /// What was asked for, and then also what has been worked out.
    atoms: HashMap<Atom, Sum>,
    replaced: Vec<Atom>,
    formulas: HashMap<Formula, Formula>,
}

impl Logic {
    pub(crate) fn replacing(
        &self,
        pairs: impl IntoIterator<Item = (Atom, Sum)>,
    ) -> Substitution<'_> {
        let atoms: HashMap<_, _> = pairs.into_iter().collect();
        Substitution {
            logic: self,
            replaced: atoms.keys().copied().collect(),
            atoms,
            formulas: HashMap::new(),
        }
    }

    /// New variables for some, and what puts them in their places.
    pub(crate) fn renaming(&self, variables: &[Atom]) -> (Vec<Atom>, Substitution<'_>) {
        let fresh: Vec<_> = variables.iter().map(|&it| self.variable(&self.name(it))).collect();
        let substitution =
            self.replacing(variables.iter().copied().zip(fresh.iter().map(|&it| it.into())));
        (fresh, substitution)
    }
}

impl Substitution<'_> {
    pub(crate) fn sum(&mut self, sum: &Sum) -> Sum {
        let start = Sum::of(sum.constant.clone());
        sum.factors.iter().fold(start, |all, (&atom, factor)| &all + &(&self.atom(atom) * factor))
    }

    fn atom(&mut self, atom: Atom) -> Sum {
        if let Some(known) = self.atoms.get(&atom) {
            return known.clone();
        }
        let logic = self.logic;
        let result = match logic.term(atom) {
            Term::Variable(..) => atom.into(),
            Term::Call(op, arguments) => {
                logic.call(op, &Vec::from_iter(arguments.iter().map(|it| self.sum(it))))
            }
            Term::Choice(condition, a, b) => {
                logic.choice(self.formula(condition), &self.sum(&a), &self.sum(&b))
            }
        };
        self.atoms.insert(atom, result.clone());
        result
    }

    pub(crate) fn formula(&mut self, formula: Formula) -> Formula {
        let (logic, within) = (self.logic, self.logic.atoms(formula));
        if !self.replaced.iter().any(|it| within.contains(it)) {
            return formula;
        } else if let Some(&known) = self.formulas.get(&formula) {
            return known;
        }
        let result = match logic.node(formula) {
            Node::Truth(_) => formula,
            Node::IsZero(sum) => logic.equal(&self.sum(&sum), &Sum::default()),
            Node::IsNatural(sum) => logic.at_most(&Sum::default(), &self.sum(&sum)),
            Node::Not(inner) => logic.not(self.formula(inner)),
            Node::And(all) => logic.and(Vec::from_iter(all.into_iter().map(|it| self.formula(it)))),
            Node::Exists(variable, inner) => {
                // What is put in may have the same variable, free.
                let (fresh, mut renaming) = logic.renaming(&[variable]);
                logic.exists(&fresh, self.formula(renaming.formula(inner)))
            }
        };
        self.formulas.insert(formula, result);
        result
    }
}
