//! The order in which laws are sought, tried and ranked.

use grundy_core::{Budget, Error, Meter};

use crate::domain::Domain;
use crate::enumeration::{ALL_ROUNDS, Enumeration, Problem};
use crate::finders::{Finders, Periods};
use crate::formula::{Expr, Form, Function};
use crate::law::{About, Law};
use crate::lists::Aggregate;
use crate::table::{BLANK, Grid, MOST_AXES, Table};
use crate::trial::{Referee, Refuted, Trial, sieve_for};

/// After so many laws have failed outside the table, the search goes on to its next round.
const MOST_REFUTED: usize = 4;

/// What to look for.
pub struct Wanted<'a> {
    /// Laws of the values, and failing those of the losing positions; or the latter alone.
    pub about: About,
    /// Whether periods of the values are still to be sought.
    pub periods: Periods,
    /// A law that the caller has found in the table. It is tried first.
    pub known: Option<Law>,
    /// The game, if positions outside the table can be solved.
    pub referee: Option<&'a mut dyn Referee>,
}

/// What was found.
#[derive(Default)]
pub struct Laws {
    /// The best is first.
    pub laws: Vec<Law>,
    /// A law of the table that fails outside it.
    pub refuted: Option<Refuted>,
}

struct Search<'a, 'b> {
    table: Table<'a>,
    enumeration: Enumeration<'b>,
    /// How many rounds of the enumeration are made at most.
    rounds: usize,
}

/// The laws of a table.
pub fn find_laws(table: Table, wanted: Wanted, budget: &Budget) -> Result<Laws, Error> {
    find_within(table, wanted, ALL_ROUNDS, budget)
}

/// The same with at most so many rounds of the general search, of which there are four.
pub fn find_within(
    table: Table,
    wanted: Wanted,
    rounds: usize,
    budget: &Budget,
) -> Result<Laws, Error> {
    if !(1..=MOST_AXES).contains(&table.domains.len()) {
        return Ok(Laws::default());
    }
    let Wanted { about, periods, known, referee } = wanted;
    let sieve = sieve_for(&Vec::from_iter(table.domains.iter().map(|it| it.domain.clone())));
    let trial = Trial::new(referee, table.constants, sieve.clone(), Meter::new(budget));
    let enumeration =
        Enumeration::new(Finders::new(table, budget)?, trial, sieve, Meter::new(budget));
    // One number makes few terms, and the finders have tried more of it than the later rounds would.
    let rounds = if matches!(table.spans().as_deref(), Some([_])) { rounds.min(2) } else { rounds };
    let mut search = Search { table, enumeration, rounds };
    let laws = match search.survivors(known)? {
        laws if laws.is_empty() => search.laws(about, periods)?,
        laws => laws,
    };
    Ok(Laws { laws, refuted: search.enumeration.trial.refuted })
}

fn is_open(law: &Law) -> bool {
    law.closed.is_empty()
}

impl<'a> Search<'a, '_> {
    fn laws(&mut self, about: About, periods: Periods) -> Result<Vec<Law>, Error> {
        let mut laws = Vec::new();
        if about == About::Values {
            let mut found = self.of_shapes(About::Values)?;
            found.retain(|law| periods == Periods::Sought || law.period.is_none());
            laws = self.survivors(found)?;
            if laws.iter().any(|law| law.kind != "runs")
                && self.improve(&mut laws, About::Values, 0)?
            {
                return Ok(laws);
            }
        }
        let mut losing = self.of_shapes(About::Losing)?;
        losing.retain(|law| laws.is_empty() || law.kind != "runs");
        // Where the losses have a shape of their own and the values none, the values seldom have a law.
        let has_shape = losing.iter().any(is_open);
        if about == About::Values
            && let Some(law) =
                self.enumerated(About::Values, if has_shape { 2 } else { ALL_ROUNDS }, 0)?
        {
            return Ok(vec![law]);
        }
        if laws.iter().any(|law| law.kind != "runs") {
            return Ok(laws);
        }
        let mut losing = self.survivors(losing)?;
        // One who asks only for the losses may be told that there are hardly any.
        let on_trust =
            if about == About::Losing && self.enumeration.trial.has_referee() { 4 } else { 0 };
        if !self.improve(&mut losing, About::Losing, on_trust)? {
            losing.splice(..0, self.enumerated(About::Losing, ALL_ROUNDS, on_trust)?);
        }
        laws.append(&mut losing);
        Ok(laws)
    }

    /// Whether some of these laws go on past the table. A plainer one may then replace them.
    fn improve(&mut self, laws: &mut Vec<Law>, about: About, on_trust: u32) -> Result<bool, Error> {
        let Some(best) = laws.iter().find(|law| is_open(law)) else { return Ok(false) };
        if self.table.domains.len() > 1
            && let (cost, kind) = (best.cost, best.kind)
            && let Some((function, _)) =
                self.enumeration.find(&mut self.problem(about), 0..1, on_trust)?
            && function.cost() < cost
            && let Some(law) = self.enumeration.trial.survivor(self.law(function, about))?
            && is_open(&law)
            && (law.proof.is_some() || laws[0].proof.is_none())
        {
            *laws = vec![Law { kind, ..law }];
        }
        Ok(true)
    }

    /// The laws that the finders of particular shapes propose, for a table of numbers.
    fn of_shapes(&mut self, about: About) -> Result<Vec<Law>, Error> {
        let Some(spans) = self.table.spans() else { return Ok(Vec::new()) };
        let mut laws = self
            .enumeration
            .finders
            .laws(Grid { spans: &spans, values: self.table.values }, about)?;
        laws.retain(|law| law.closed.iter().all(|&axis| axis < spans.len() - self.table.constants));
        Ok(laws)
    }

    fn survivors(&mut self, laws: impl IntoIterator<Item = Law>) -> Result<Vec<Law>, Error> {
        let tried = laws.into_iter().map(|law| self.enumeration.trial.survivor(law));
        let mut laws: Vec<_> = tried.filter_map(Result::transpose).collect::<Result<_, _>>()?;
        laws.sort_by_key(|law| law.proof.is_none());
        Ok(laws)
    }

    fn problem(&self, about: About) -> Problem<'a> {
        let mut problem = Problem::of_table(self.table, about == About::Losing);
        problem.learn(self.enumeration.trial.counterexamples.iter().cloned());
        problem
    }

    fn law(&self, function: Function, about: About) -> Law {
        let has = |test: fn(&Expr) -> bool| function.has(&test);
        let kind = match () {
            () if has(|it| matches!(it, Expr::Form(Form::TreeFold(_), _))) => "tree-recursion",
            () if has(|it| matches!(it, Expr::Form(Form::Fold, _))) => "fold",
            () if function.recurs() => "self-similar",
            () if !function.cases.is_empty() => "cases",
            () if has(|it| matches!(it, Expr::Form(Form::Aggregate(Aggregate::XorAll), _))) => {
                "xor"
            }
            () => "combined",
        };
        let domains: Vec<Domain> = self.table.domains.iter().map(|it| it.domain.clone()).collect();
        // So few values of a parameter say nothing of the others, unless a trial reaches those.
        let is_short = |&axis: &usize| matches!(domains[axis], Domain::Numbers(span) if span.goes_on() && span.len < 5);
        let closed = (0..domains.len())
            .filter(|it| is_short(it) && !self.enumeration.trial.has_referee())
            .collect();
        Law {
            about,
            closed,
            domains,
            has_blanks: self.table.values.contains(&BLANK),
            ..Law::new(kind, function)
        }
    }

    /// The first law of the enumeration that survives its trial.
    fn enumerated(
        &mut self,
        about: About,
        rounds: usize,
        on_trust: u32,
    ) -> Result<Option<Law>, Error> {
        let mut problem = Problem::of_table(self.table, about == About::Losing);
        let (mut first, mut refuted) = (0, 0);
        loop {
            let known = self.enumeration.trial.counterexamples.len();
            problem.learn(self.enumeration.trial.counterexamples.iter().cloned());
            let rounds = first..rounds.min(self.rounds);
            let Some((function, round)) = self.enumeration.find(&mut problem, rounds, on_trust)?
            else {
                return Ok(None);
            };
            if let Some(law) = self.enumeration.trial.survivor(self.law(function, about))? {
                return Ok(Some(law));
            }
            refuted += 1;
            let is_stuck = self.enumeration.trial.counterexamples.len() == known
                || refuted > MOST_REFUTED * (round + 1) / 2;
            first = round + usize::from(is_stuck);
        }
    }
}
