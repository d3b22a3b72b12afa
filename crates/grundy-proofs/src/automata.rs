//! Decides formulas with sums, divisions by fixed numbers, bit operations and quantifiers.
//!
//! Each formula becomes the automaton that accepts the values of its variables that make it true:
//! `and` is a product, `not` flips what is accepted, and `exists` drops a track.

mod automaton;

use std::rc::Rc;

use grundy_core::Error;
use hashbrown::HashMap;
use num_bigint::BigInt;

pub(crate) use self::automaton::Effort;
use self::automaton::{Automaton, Track};
use crate::logic::{Atom, Formula, Logic, Node, Op, Sum, Term};

/// Tracks for numbers that are needed only on the way.
const SPARE: [Atom; 2] = [Atom(u32::MAX - 1), Atom(u32::MAX)];

/// Why a formula was not decided.
pub(crate) enum Stop {
    TooLarge,
    /// It has an operation that automata cannot follow.
    NotAutomatic,
    Budget(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Budget(error)
    }
}

pub(crate) struct Decider<'a> {
    logic: &'a Logic,
    pub(crate) effort: Effort,
    formulas: HashMap<Formula, Rc<Automaton>>,
    /// For a term, the automaton that accepts its value beside those of the atoms in its arguments.
    definitions: HashMap<Atom, Rc<Automaton>>,
}

impl<'a> Decider<'a> {
    pub(crate) fn new(logic: &'a Logic, effort: Effort) -> Self {
        Self { logic, effort, formulas: HashMap::new(), definitions: HashMap::new() }
    }

    /// Whether some values of all its free variables make a formula true.
    pub(crate) fn is_satisfiable(
        &mut self,
        variables: &[Atom],
        formula: Formula,
    ) -> Result<bool, Stop> {
        let automaton = self.closed(variables, formula)?;
        automaton.as_constant().ok_or(Stop::NotAutomatic)
    }

    /// Such values, each short given those before it.
    pub(crate) fn example(
        &mut self,
        variables: &[Atom],
        mut formula: Formula,
    ) -> Result<Option<Vec<BigInt>>, Stop> {
        let mut values = Vec::new();
        for (nth, &variable) in variables.iter().enumerate() {
            let automaton = self.closed(&variables[nth + 1..], formula)?;
            let Some(value) = (automaton.tracks.len() <= 1).then(|| automaton.example()).flatten()
            else {
                return Ok(None);
            };
            formula = self.logic.replacing([(variable, Sum::of(value.clone()))]).formula(formula);
            values.push(value);
        }
        Ok(Some(values))
    }

    fn closed(&mut self, variables: &[Atom], formula: Formula) -> Result<Rc<Automaton>, Stop> {
        let formula = self.logic.exists(variables, formula);
        if self.logic.is_too_large() { Err(Stop::TooLarge) } else { self.automaton(formula) }
    }

    fn automaton(&mut self, formula: Formula) -> Result<Rc<Automaton>, Stop> {
        if let Some(known) = self.formulas.get(&formula) {
            return Ok(known.clone());
        }
        let automaton = match self.logic.node(formula) {
            Node::Truth(truth) => Automaton::constant(truth),
            Node::IsZero(sum) => self.linear(&sum, true).and_then(|it| self.in_variables(it))?,
            Node::IsNatural(sum) => {
                self.linear(&sum, false).and_then(|it| self.in_variables(it))?
            }
            Node::Not(inner) => self.automaton(inner)?.not(),
            Node::Exists(variable, inner) => {
                self.automaton(inner)?.exists(variable.0, &mut self.effort)?
            }
            Node::And(all) => {
                let mut parts =
                    all.into_iter().map(|it| self.automaton(it)).collect::<Result<Vec<_>, _>>()?;
                parts.sort_by_key(|it| it.len());
                parts
                    .iter()
                    .try_fold(Automaton::constant(true), |all, it| all.and(it, &mut self.effort))?
            }
        };
        self.effort.meter.claim(4 * automaton.len())?;
        Ok(self.formulas.entry(formula).or_insert(automaton.into()).clone())
    }

    /// Accepts where a sum is 0, or else where it is not negative. A state is the carry.
    fn linear(&mut self, sum: &Sum, is_equation: bool) -> Result<Automaton, Stop> {
        let small = |it: &BigInt| {
            i128::try_from(it).ok().filter(|it| it.unsigned_abs() < 1 << 100).ok_or(Stop::TooLarge)
        };
        let factors = sum.factors.values().map(small).collect::<Result<Vec<_>, _>>()?;
        let tracks: Vec<Track> = sum.factors.keys().map(|it| it.0).collect();
        Automaton::new(&tracks, Some(small(&sum.constant)?), &mut self.effort, |carry, letter| {
            let Some(carry) = carry else { return (None, false) };
            let bits: i128 = factors
                .iter()
                .enumerate()
                .filter(|it| letter >> it.0 & 1 == 1)
                .map(|it| it.1)
                .sum();
            let is_possible = !is_equation || (carry + bits) % 2 == 0;
            (
                is_possible.then_some((carry + bits) >> 1),
                if is_equation { carry - bits == 0 } else { carry - bits >= 0 },
            )
        })
    }

    /// Puts in the definition of each term that has a track, from the outermost.
    fn in_variables(&mut self, mut automaton: Automaton) -> Result<Automaton, Stop> {
        while let Some(term) =
            automaton.tracks.iter().map(|&it| Atom(it)).rfind(|&it| !self.logic.is_variable(it))
        {
            if !self.definitions.contains_key(&term) {
                let definition = self.definition(term)?;
                self.definitions.insert(term, definition.into());
            }
            automaton = automaton
                .and(&self.definitions[&term], &mut self.effort)?
                .exists(term.0, &mut self.effort)?;
        }
        Ok(automaton)
    }

    fn equation(&mut self, atom: Atom, sum: &Sum) -> Result<Automaton, Stop> {
        self.linear(&(&atom.into() - sum), true)
    }

    /// Accepts where `0 <= sum < end`.
    fn below(&mut self, sum: &Sum, end: &BigInt) -> Result<Automaton, Stop> {
        self.linear(sum, false)?
            .and(&self.linear(&(&Sum::of(end - 1) - sum), false)?, &mut self.effort)
    }

    fn definition(&mut self, atom: Atom) -> Result<Automaton, Stop> {
        match self.logic.term(atom) {
            Term::Variable(..) => Err(Stop::NotAutomatic),
            Term::Choice(condition, a, b) => {
                let condition = self.automaton(condition)?;
                let yes = self.equation(atom, &a)?.and(&condition, &mut self.effort)?;
                let no = self.equation(atom, &b)?.and(&condition.not(), &mut self.effort)?;
                yes.or(&no, &mut self.effort)
            }
            Term::Call(op @ (Op::Div | Op::Mod), arguments) => {
                let divisor = arguments[1]
                    .as_constant()
                    .filter(|&it| *it > BigInt::ZERO)
                    .ok_or(Stop::NotAutomatic)?;
                let remainder = |quotient: Atom| &arguments[0] - &(&Sum::from(quotient) * divisor);
                if op == Op::Div {
                    return self.below(&remainder(atom), divisor);
                }
                let congruent = self
                    .equation(atom, &remainder(SPARE[0]))?
                    .exists(SPARE[0].0, &mut self.effort)?;
                congruent.and(&self.below(&atom.into(), divisor)?, &mut self.effort)
            }
            Term::Call(op, arguments) => {
                let tracks: Vec<_> = arguments
                    .iter()
                    .zip(SPARE)
                    .map(|(it, spare)| it.as_atom().unwrap_or(spare))
                    .collect();
                let mut automaton = self.of_bits(op, atom, &tracks)?;
                for (&spare, argument) in
                    tracks.iter().zip(&arguments).filter(|it| SPARE.contains(it.0))
                {
                    let equation = self.equation(spare, argument)?;
                    automaton = automaton
                        .and(&equation, &mut self.effort)?
                        .exists(spare.0, &mut self.effort)?;
                }
                Ok(automaton)
            }
        }
    }

    fn of_bits(&mut self, op: Op, result: Atom, arguments: &[Atom]) -> Result<Automaton, Stop> {
        let tracks: Vec<_> = [&result].into_iter().chain(arguments).map(|it| it.0).collect();
        match op {
            Op::And | Op::Or | Op::Xor => {
                Automaton::new(&tracks, true, &mut self.effort, |&so_far, letter| {
                    let (a, b) = (letter >> 1 & 1, letter >> 2);
                    let bit = match op {
                        Op::And => a & b,
                        Op::Or => a | b,
                        _ => a ^ b,
                    };
                    (so_far && bit == letter & 1, so_far && bit == letter & 1)
                })
            }
            Op::Smear => {
                #[derive(Clone, Copy, PartialEq, Eq, Hash)]
                enum Ones {
                    MayEnd,
                    GoOn,
                    HaveEnded,
                    AreWrong,
                }
                Automaton::new(&tracks, Ones::MayEnd, &mut self.effort, |state, letter| {
                    match (state, letter) {
                        (Ones::MayEnd | Ones::HaveEnded, 0b00) => (Ones::HaveEnded, true),
                        (Ones::MayEnd | Ones::GoOn, 0b01) => (Ones::GoOn, false),
                        (Ones::MayEnd | Ones::GoOn, 0b11) => (Ones::MayEnd, false),
                        _ => (Ones::AreWrong, false),
                    }
                })
            }
            Op::BitCountMod(limit) | Op::BitCountUpTo(limit) => {
                let reduced = |count: u32| {
                    if op == Op::BitCountMod(limit) { count % limit } else { count.min(limit) }
                };
                (0..=limit).try_fold(Automaton::constant(false), |any, wanted| {
                    let step = |&count: &u32, bit: usize| {
                        (reduced(count + bit as u32), bit == 0 && count == wanted)
                    };
                    let counted = Automaton::new(&tracks[1..], 0, &mut self.effort, step)?;
                    let case =
                        self.equation(result, &Sum::of(wanted))?.and(&counted, &mut self.effort)?;
                    any.or(&case, &mut self.effort)
                })
            }
            _ => Err(Stop::NotAutomatic),
        }
    }
}
