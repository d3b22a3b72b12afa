//! The obligations of a proof in SMT-LIB, so that another solver can check them.

use std::collections::BTreeSet;

use hashbrown::HashMap;
use num_bigint::{BigInt, Sign};

use crate::logic::{Atom, Formula, Logic, Node, Op, Sum, Term};
use crate::obligations::Shown;

/// A longer formula or term gets a name, as it may occur many times.
const LONGEST_INLINE: usize = 160;

const HEAD: &str = "\
; The obligations of a proof that a law gives a game's table. Each query asks for a position that
; breaks one, so the answer to every one must be `unsat`.
";

const WEAKENED: &str = "\
; Some terms are replaced by variables, of which only a few true facts are kept. A `multiple` is a
; divisor times its quotient.
";

/// SMT-LIB has no bit operations on unbounded integers, so each is defined by halving.
const BIT_OPERATIONS: &str = "\
(define-fun-rec bit-and ((a Int) (b Int)) Int
  (ite (= a 0) 0 (ite (= a (- 1)) b (+ (* 2 (bit-and (div a 2) (div b 2))) (ite (= (mod a 2) 0) 0 (mod b 2))))))
(define-fun bit-or ((a Int) (b Int)) Int (- (+ a b) (bit-and a b)))
(define-fun bit-xor ((a Int) (b Int)) Int (- (+ a b) (* 2 (bit-and a b))))
(define-fun-rec smear ((a Int)) Int (ite (<= a 0) 0 (+ (* 2 (smear (div a 2))) 1)))
(define-fun-rec ones ((a Int)) Int (ite (<= a 0) 0 (+ (ones (div a 2)) (mod a 2))))
(define-fun ones-mod ((a Int) (b Int)) Int (mod (ones a) b))
(define-fun ones-up-to ((a Int) (b Int)) Int (ite (< (ones a) b) (ones a) b))
";

struct Writer<'a> {
    logic: &'a Logic,
    definitions: Vec<String>,
    atoms: HashMap<Atom, String>,
    formulas: HashMap<Formula, String>,
    has_bits: bool,
}

fn number(number: &BigInt) -> String {
    if number.sign() == Sign::Minus {
        format!("(- {})", number.magnitude())
    } else {
        number.to_string()
    }
}

fn applied(function: &str, arguments: impl IntoIterator<Item = String>) -> String {
    format!("({function} {})", Vec::from_iter(arguments).join(" "))
}

impl Writer<'_> {
    fn variable(&self, variable: Atom) -> String {
        let name = self.logic.name(variable);
        format!(
            "{}.{}",
            if name.bytes().all(|it| it.is_ascii_alphabetic()) { &name } else { "x" },
            variable.0
        )
    }

    /// The text, or if that is long, the call of a new function of its variables.
    fn named(&mut self, text: String, within: &BTreeSet<Atom>, sort: &str) -> String {
        if text.len() <= LONGEST_INLINE {
            return text;
        }
        let variables: Vec<_> = within
            .iter()
            .filter(|&&it| self.logic.is_variable(it))
            .map(|&it| self.variable(it))
            .collect();
        let (name, declared) = (
            format!("f{}", self.definitions.len()),
            Vec::from_iter(variables.iter().map(|it| format!("({it} Int)"))),
        );
        self.definitions
            .push(format!("(define-fun {name} ({}) {sort}\n  {text})\n", declared.join(" ")));
        if variables.is_empty() { name } else { applied(&name, variables) }
    }

    fn sum(&mut self, sum: &Sum) -> String {
        let term = |(&atom, factor): (_, &BigInt)| {
            if *factor == 1.into() {
                self.atom(atom)
            } else {
                applied("*", [number(factor), self.atom(atom)])
            }
        };
        let mut terms: Vec<_> = sum.factors.iter().map(term).collect();
        terms.extend(
            (terms.is_empty() || sum.constant != BigInt::ZERO).then(|| number(&sum.constant)),
        );
        if terms.len() == 1 { terms.concat() } else { applied("+", terms) }
    }

    fn atom(&mut self, atom: Atom) -> String {
        if let Some(known) = self.atoms.get(&atom) {
            return known.clone();
        }
        let text = match self.logic.term(atom) {
            Term::Variable(..) => self.variable(atom),
            Term::Choice(condition, a, b) => {
                applied("ite", [self.formula(condition), self.sum(&a), self.sum(&b)])
            }
            Term::Call(op, arguments) => {
                // A divisor is a positive number here, for which SMT-LIB and Python agree.
                let (function, limit) = match op {
                    Op::Div => ("div", None),
                    Op::Mod => ("mod", None),
                    Op::And => ("bit-and", None),
                    Op::Or => ("bit-or", None),
                    Op::Xor => ("bit-xor", None),
                    Op::Smear => ("smear", None),
                    Op::BitCountMod(modulus) => ("ones-mod", Some(modulus)),
                    Op::BitCountUpTo(most) => ("ones-up-to", Some(most)),
                    Op::BitCount | Op::Opaque(_) => {
                        unreachable!("automata have decided this formula")
                    }
                };
                self.has_bits |= !matches!(op, Op::Div | Op::Mod);
                applied(
                    function,
                    Vec::from_iter(
                        arguments
                            .iter()
                            .map(|it| self.sum(it))
                            .chain(limit.map(|it| it.to_string())),
                    ),
                )
            }
        };
        let text = self.named(text, &self.logic.atoms_of(&atom.into()), "Int");
        self.atoms.entry(atom).or_insert(text).clone()
    }

    fn formula(&mut self, formula: Formula) -> String {
        if let Some(known) = self.formulas.get(&formula) {
            return known.clone();
        }
        let logic = self.logic;
        let text = match logic.node(formula) {
            Node::Truth(truth) => truth.to_string(),
            Node::IsZero(sum) => applied("=", [self.sum(&sum), "0".into()]),
            Node::IsNatural(sum) => applied(">=", [self.sum(&sum), "0".into()]),
            Node::Not(inner) if let Node::And(all) = logic.node(inner) => {
                applied("or", Vec::from_iter(all.into_iter().map(|it| self.formula(logic.not(it)))))
            }
            Node::Not(inner) => applied("not", [self.formula(inner)]),
            Node::And(all) => {
                applied("and", Vec::from_iter(all.into_iter().map(|it| self.formula(it))))
            }
            Node::Exists(variable, inner) => {
                format!("(exists (({} Int)) {})", self.variable(variable), self.formula(inner))
            }
        };
        let text = self.named(text, &logic.atoms(formula), "Bool");
        self.formulas.entry(formula).or_insert(text).clone()
    }
}

/// A query stands alone, as solvers use weaker methods between `push` and `pop`.
fn query(logic: &Logic, Shown { obligation, search, is_weakened }: &Shown) -> String {
    let (definitions, atoms, formulas) = Default::default();
    let mut writer = Writer { logic, definitions, atoms, formulas, has_bits: false };
    let formula = writer.formula(search.formula);
    let declared = |&it| format!("(declare-const {} Int)\n", writer.variable(it));
    [
        format!("\n; {}: {}\n", obligation.name(), obligation.statement()).as_str(),
        if *is_weakened { WEAKENED } else { "" },
        "(set-logic ALL)\n",
        if writer.has_bits { BIT_OPERATIONS } else { "" },
        &writer.definitions.concat(),
        &String::from_iter(search.variables.iter().map(declared)),
        &format!("(assert {formula})\n(check-sat)\n(reset)\n"),
    ]
    .concat()
}

pub(crate) fn write(logic: &Logic, shown: &[Shown]) -> String {
    shown.iter().fold(HEAD.into(), |all, it| all + &query(logic, it))
}
