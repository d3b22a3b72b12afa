//! A rule and a law as formulas.

use grundy_syntax::Source;
use grundy_syntax::tree::Program;

use crate::logic::{Atom, Formula, Logic, Sum, TRUE};
use crate::symbolic::{Branch, Fold, Machine, Piece, Unsupported, Value};
use crate::{Claim, Domain, Interval};

pub(crate) const LAW: &str = "__law__";
pub(crate) const CONDITION: &str = "__where__";
pub(crate) const WINNING_MOVE: &str = "__move__";

/// A move for each choice of some variables that makes a guard true.
#[derive(Clone)]
pub(crate) struct Move {
    pub(crate) variables: Vec<Atom>,
    pub(crate) guard: Formula,
    /// The arguments of each part that it leaves.
    pub(crate) parts: Vec<Vec<Sum>>,
}

/// For a list of any length, this is the game of one entry, and the law is in the folds of the list.
pub(crate) struct Game {
    pub(crate) parameters: Vec<Atom>,
    pub(crate) constants: Vec<Atom>,
    pub(crate) moves: Vec<Move>,
    /// Where the rule raises an exception or never ends.
    pub(crate) rule_fails: Formula,
    /// The ranges of the constants, those of the parameters, and the condition.
    pub(crate) in_constants: Formula,
    pub(crate) in_ranges: Formula,
    pub(crate) is_asked: Formula,
    pub(crate) condition_fails: Formula,
    /// The value; or for a law of the losing positions, 0 where it says lost and else 1.
    pub(crate) law: Sum,
    pub(crate) is_lost: Formula,
    pub(crate) law_fails: Formula,
    pub(crate) folds: Option<Vec<Fold>>,
    /// The position that a formula for the winning move gives, and where that formula fails.
    pub(crate) winning_move: Option<(Vec<Sum>, Formula)>,
}

fn within(logic: &Logic, variable: Atom, Interval { first, last }: &Interval) -> Formula {
    let below = last.iter().map(|last| logic.at_most(&variable.into(), &Sum::of(last.clone())));
    logic.and(below.chain([logic.at_most(&Sum::of(first.clone()), &variable.into())]))
}

/// The arguments of a position that a rule gives.
fn arguments(machine: &Machine, position: &Value, count: usize) -> Result<Vec<Sum>, Unsupported> {
    let all = match position {
        _ if count == 1 => std::slice::from_ref(position),
        Value::Items(items, None) if items.len() == count => &items[..],
        _ => return machine.unsupported("a move to a position of another form"),
    };
    all.iter()
        .map(|it| {
            machine
                .number(it)
                .or_else(|_| machine.unsupported("a move to a position of another form"))
        })
        .collect()
}

/// The entries that take the place of the one that moves.
fn entries(machine: &Machine, position: &Value) -> Result<Vec<Vec<Sum>>, Unsupported> {
    let (pieces, is_list) = machine.as_pieces(position)?;
    if is_list
        || [Piece::Before, Piece::After]
            .iter()
            .any(|wanted| pieces.iter().filter(|it| *it == wanted).count() != 1)
    {
        return machine.unsupported("a move that changes more than one entry of a list");
    }
    Ok(pieces
        .into_iter()
        .filter_map(|it| if let Piece::Entry(entry) = it { Some(vec![entry]) } else { None })
        .collect())
}

impl Game {
    /// `source` has the rule, and functions for the formulas of the claim.
    pub(crate) fn new(
        logic: &Logic,
        claim: &Claim,
        source: &Source,
        program: &Program,
        most_unrolled: usize,
    ) -> Result<Self, Unsupported> {
        let named: Vec<_> =
            claim.constants.iter().map(|it| (it.0.clone(), logic.variable(&it.0))).collect();
        let machine = &mut Machine::new(logic, program, source, &named, most_unrolled)?;
        let (mut parameters, mut values, mut ranges, mut is_list) =
            (Vec::new(), Vec::new(), Vec::new(), false);
        let mut asks_for_empty = false;
        for (name, domain) in &claim.parameters {
            let (variable, value, interval) = match domain {
                Domain::Numbers(interval) => {
                    let variable = logic.variable(name);
                    (variable, Value::Int(variable.into()), interval)
                }
                Domain::Lists { lengths, entries } if claim.parameters.len() == 1 => {
                    (is_list, asks_for_empty) = (true, lengths.first <= 0.into());
                    (machine.entry, Value::Heaps(None, None), entries)
                }
                _ => return machine.unsupported("a list beside other parameters"),
            };
            parameters.push(variable);
            values.push(value);
            ranges.push(within(logic, variable, interval));
        }

        // Play may empty a list, whichever lengths the law is asked for.
        machine.may_be_empty = true;
        let listed = machine.call_global("moves", values.clone())?;
        let mut moves = Vec::new();
        for Branch { variables, guard, value, is_for_each } in machine.branches(&listed)?.0 {
            for (condition, option) in value.cases(logic) {
                let parts = match &option {
                    _ if is_for_each != is_list => {
                        return machine
                            .unsupported("a move that is not made in one entry of a list");
                    }
                    _ if is_list => entries(machine, &option)?,
                    Value::Split(parts) => parts
                        .iter()
                        .map(|it| arguments(machine, it, parameters.len()))
                        .collect::<Result<_, _>>()?,
                    _ => vec![arguments(machine, &option, parameters.len())?],
                };
                moves.push(Move {
                    variables: variables.clone(),
                    guard: logic.and([guard, condition]),
                    parts,
                });
            }
        }
        let rule_fails = machine.take_faults();
        let of_move = |it: &Move| {
            it.parts
                .iter()
                .flatten()
                .flat_map(|it| logic.atoms_of(it))
                .chain(logic.atoms(it.guard).iter().copied())
                .collect::<Vec<_>>()
        };
        let mut in_rule = moves
            .iter()
            .flat_map(of_move)
            .chain(Vec::from_iter(logic.atoms(rule_fails).iter().copied()));
        if in_rule.any(|atom| machine.folds.iter().any(|it| it.variable == atom)) {
            return machine.unsupported("a move that looks at the other entries of a list");
        }
        machine.folds.clear();
        machine.may_be_empty = asks_for_empty;

        let is_asked = match claim.condition {
            Some(_) => {
                machine.call_global(CONDITION, values.clone()).and_then(|it| machine.truth(&it))?
            }
            None => TRUE,
        };
        if !machine.folds.is_empty() {
            return machine.unsupported("a condition on a list");
        }
        let (condition_fails, given) =
            (machine.take_faults(), machine.call_global(LAW, values.clone())?);
        let (law, is_lost) = if claim.is_losing {
            let is_lost = machine.truth(&given)?;
            (logic.count(logic.not(is_lost)), is_lost)
        } else {
            let law = machine.number(&given)?;
            (law.clone(), logic.equal(&law, &Sum::default()))
        };
        let law_fails = machine.take_faults();
        let winning_move = claim.winning_move.as_ref().and_then(|_| {
            let position = machine.call_global(WINNING_MOVE, values).ok()?;
            Some((arguments(machine, &position, parameters.len()).ok()?, machine.take_faults()))
        });
        Ok(Self {
            in_constants: logic.and(
                named
                    .iter()
                    .zip(&claim.constants)
                    .map(|(it, constant)| within(logic, it.1, &constant.1)),
            ),
            constants: named.iter().map(|it| it.1).collect(),
            in_ranges: logic.and(ranges),
            folds: is_list.then(|| machine.folds.clone()),
            winning_move,
            parameters,
            moves,
            rule_fails,
            is_asked,
            condition_fails,
            law,
            is_lost,
            law_fails,
        })
    }

    /// The parameters, and then the constants.
    pub(crate) fn variables(&self) -> Vec<Atom> {
        [&self.parameters[..], &self.constants].concat()
    }

    /// What puts a part in the place of the parameters.
    pub(crate) fn at<'a>(&self, logic: &'a Logic, part: &[Sum]) -> crate::logic::Substitution<'a> {
        logic.replacing(self.parameters.iter().copied().zip(part.iter().cloned()))
    }

    /// Whether some move passes a test.
    pub(crate) fn any_move(&self, logic: &Logic, test: impl Fn(&Move) -> Formula) -> Formula {
        logic.or(self
            .moves
            .iter()
            .map(|it| logic.exists(&it.variables, logic.and([it.guard, test(it)]))))
    }

    pub(crate) fn can_move(&self, logic: &Logic) -> Formula {
        self.any_move(logic, |_| TRUE)
    }
}
