//! The positions that a law is tried on: longer, larger and of other shapes than those of its table.
//!
//! Nearly all random positions are won, and take the same case of a law. So many are drawn, with
//! their neighbours, and those are kept on which the law's own conditions come out differently.

use std::collections::BTreeMap;

use fastrand::Rng;
use grundy_core::Error;
use hashbrown::HashSet;

use crate::domain::{Argument, Domain, Span, trees};
use crate::formula::{Expr, Form, Function, Recur, Run, numbers};
use crate::helpers::Sieve;
use crate::law::Law;

const STAGES: u64 = 16;
/// Each choice of constants is a game of its own, which must be solved from its start.
const CHOICES_OF_CONSTANTS: usize = 8;

type Position = Vec<Argument>;
type Admits<'a> = &'a mut dyn FnMut(&[Argument]) -> Result<bool, Error>;

/// What grows: for each parameter, whether its number or length does, and whether its entries do.
pub(super) struct Direction(Vec<[bool; 2]>);

pub(super) struct Probes<'a> {
    law: &'a Law,
    function: &'a Function,
    /// The comparisons in it, outside of maps and folds.
    conditions: Vec<&'a Expr>,
    /// How many of its parameters are no constants.
    parameters: usize,
    sieve: &'a Sieve,
    random: Rng,
}

fn up_to(span: Span, last: u64) -> Span {
    Span { len: usize::try_from(last.min(1 << 62) - span.first + 1).unwrap_or(usize::MAX), ..span }
}

impl<'a> Probes<'a> {
    pub(super) fn new(
        law: &'a Law,
        function: &'a Function,
        constants: usize,
        sieve: &'a Sieve,
    ) -> Self {
        let (mut conditions, mut unseen) = (Vec::new(), Vec::from_iter(function.expressions()));
        while let Some(expr) = unseen.pop() {
            conditions.extend(expr.is_condition().then_some(expr));
            if !matches!(expr, Expr::Form(Form::Map | Form::Fold | Form::TreeFold(_), _)) {
                unseen.extend(expr.operands());
            }
        }
        conditions.truncate(12);
        Self {
            law,
            function,
            conditions,
            parameters: law.domains.len() - constants,
            sieve,
            random: Rng::with_seed(0),
        }
    }

    /// All that can grow together, and then each alone.
    pub(super) fn directions(&self) -> Vec<Direction> {
        let growing = |(axis, domain): (usize, &Domain)| {
            let is_open = !self.law.closed.contains(&axis);
            [
                is_open && (domain.extent().goes_on() || !domain.is_numbers()),
                domain.entries().is_some_and(Span::goes_on),
            ]
        };
        let all: Vec<_> = self.law.domains.iter().enumerate().map(growing).collect();
        let each = (0..self.parameters)
            .flat_map(|axis| [(axis, 0), (axis, 1)])
            .filter(|&(axis, it)| all[axis][it]);
        let alone = |(axis, it): (usize, usize)| {
            let mut grows = vec![[false; 2]; all.len()];
            grows[axis][it] = true;
            grows
        };
        let mut directions: Vec<_> =
            [all.clone()].into_iter().chain(each.take(3).map(alone)).collect();
        directions.dedup();
        directions
            .into_iter()
            .filter(|it| it.as_flattened().contains(&true))
            .map(Direction)
            .collect()
    }

    /// The domains at a stage, from 1, at the last of which numbers are about 17 times as large.
    fn grown(&self, Direction(grows): &Direction, stage: u64) -> Vec<Domain> {
        let larger = |span: Span| {
            up_to(
                span,
                span.last().saturating_add(span.last().saturating_mul(stage * stage) / 16 + stage),
            )
        };
        let longer =
            |span: Span| Span { first: span.last() + 1 + (stage - 1) * (stage + 6) / 16, len: 1 };
        let grown = |(domain, &[extent_grows, entries_grow]): (&Domain, &[bool; 2])| {
            let mut domain = domain.clone();
            let (extent, entries) = match &mut domain {
                Domain::Numbers(span) if extent_grows => return Domain::Numbers(larger(*span)),
                Domain::Numbers(_) => return domain,
                Domain::Strings { lengths, .. } => (lengths, None),
                Domain::Lists { lengths, entries } => (lengths, Some(entries)),
                Domain::Trees { sizes, labels } => (sizes, labels.as_mut()),
            };
            if extent_grows {
                *extent = longer(*extent);
            }
            entries.filter(|_| entries_grow).into_iter().for_each(|span| *span = larger(*span));
            domain
        };
        self.law.domains.iter().zip(grows).map(grown).collect()
    }

    fn number(&mut self, span: Span) -> i64 {
        self.random.u64(span.first..=span.last()) as i64
    }

    /// Entries in one of several styles: from a few values, in pairs, distinct, in order, or with a
    /// common factor.
    fn entries(&mut self, len: usize, whole: Span) -> Vec<i64> {
        let top = whole.first + (self.random.u64(..whole.len as u64) >> self.random.u32(..3));
        let span = if self.random.bool() { up_to(whole, top) } else { whole };
        let mut entries: Vec<_> = (0..len).map(|_| self.number(span)).collect();
        match self.random.u32(..6) {
            0 => (2..len).for_each(|place| entries[place] = entries[self.random.u32(..2) as usize]),
            1 => (0..len / 2).for_each(|place| entries[len - 1 - place] = entries[place]),
            style @ (2 | 3) => {
                entries.sort_unstable();
                (1..len)
                    .filter(|_| style == 3)
                    .for_each(|place| entries[place] = entries[place].max(entries[place - 1] + 1));
            }
            _ => {}
        }
        if self.random.u32(..5) == 0 {
            let factor = self.random.i64(2..=8);
            let multiples = Vec::from_iter(entries.iter().map(|it| it.saturating_mul(factor)));
            if multiples.iter().all(|&it| whole.contains(it)) {
                entries = multiples;
            }
        }
        if self.random.u32(..3) == 0 {
            entries.sort_by_cached_key(|_| self.random.u64(..));
        }
        entries
    }

    fn argument(&mut self, domain: &Domain) -> Argument {
        let len = self.number(domain.extent());
        Argument::Items(match domain {
            Domain::Numbers(_) => return Argument::Number(len),
            Domain::Lists { entries, .. } => self.entries(len as usize, *entries).into(),
            Domain::Strings { alphabet, .. } => {
                let digits = self.entries(len as usize, Span { first: 0, len: alphabet.len() });
                digits.into_iter().map(|it| alphabet[it as usize % alphabet.len()] as i64).collect()
            }
            Domain::Trees { labels, .. } => {
                // A vertex hangs from one of the last few, which makes paths, or from any.
                let reach = 1 << self.random.u32(..5);
                let parent = |vertex: u64| {
                    self.random.u64(vertex.saturating_sub(reach)..vertex.max(1)) as usize
                };
                let parents: Vec<_> = (0..len as u64).map(parent).collect();
                let labels = labels.unwrap_or(Span { first: 0, len: 1 });
                let top = self.number(labels).max(self.number(labels)) as u64;
                trees::of_parents(
                    &parents,
                    &Vec::from_iter((0..len).map(|_| self.number(up_to(labels, top)))),
                )
            }
        })
    }

    /// Draws one number or one entry anew.
    fn change(&mut self, position: &mut Position, domains: &[Domain]) {
        let axis = self.random.u32(..self.parameters.max(1) as u32) as usize;
        let fresh = self.argument(&domains[axis]);
        position[axis] = match (&domains[axis], position[axis].items(), fresh.items()) {
            (Domain::Lists { .. } | Domain::Strings { .. }, old @ [_, ..], [entry, ..]) => {
                let mut items = old.to_vec();
                items[self.random.u32(..old.len() as u32) as usize] = *entry;
                Argument::Items(items.into())
            }
            _ => fresh,
        };
    }

    /// How the law's conditions come out, and whether it is 0.
    fn signature(&self, position: &[Argument]) -> Vec<Option<bool>> {
        let (numbers, run) = (
            numbers(position),
            Run { recur: Recur::Function(self.function), sieve: self.sieve, position },
        );
        let values = self.conditions.iter().map(|it| it.value(&numbers, run));
        values.chain([self.function.run(&numbers, run)]).map(|it| Some(it? == 0)).collect()
    }

    /// Huge positions at which the law has no value, as where it divides by 0.
    pub(super) fn without_value(&mut self) -> Vec<Position> {
        let Some(direction) = self.directions().into_iter().next() else { return Vec::new() };
        let stages = if self.function.needs_primes() { &[1, 4, 16][..] } else { &[1, 4, 16, 48] };
        let mut positions = Vec::new();
        for domains in Vec::from_iter(stages.iter().map(|&stage| self.grown(&direction, stage))) {
            for _ in 0..64 {
                let mixed = domains.iter().zip(&self.law.domains);
                let position: Position = mixed
                    .map(|pair| {
                        if self.random.u32(..4) == 0 {
                            self.argument(pair.1)
                        } else {
                            self.argument(pair.0)
                        }
                    })
                    .collect();
                positions.extend(
                    self.function.value_at(&position, self.sieve).is_none().then_some(position),
                );
            }
        }
        positions
    }

    /// Values for the constants, if it can be with which some position is asked about.
    fn choices(&mut self, direction: &Direction, admits: Admits) -> Result<Vec<Position>, Error> {
        let (domains, mut asked, mut others) = (self.grown(direction, 4), Vec::new(), Vec::new());
        while asked.len() < CHOICES_OF_CONSTANTS && others.len() < 3 * CHOICES_OF_CONSTANTS {
            let choice: Position =
                domains[self.parameters..].iter().map(|it| self.argument(it)).collect();
            let mut is_asked = choice.is_empty();
            for _ in 0..8 {
                let parameters = domains[..self.parameters].iter().map(|it| self.argument(it));
                is_asked = is_asked || admits(&Vec::from_iter(parameters.chain(choice.clone())))?;
            }
            if is_asked { &mut asked } else { &mut others }.push(choice);
        }
        Ok(asked.into_iter().chain(others).take(CHOICES_OF_CONSTANTS).collect())
    }

    /// Positions that are asked about, those first that are likely to be quick to solve.
    pub(super) fn along(
        &mut self,
        direction: &Direction,
        admits: Admits,
    ) -> Result<Vec<Position>, Error> {
        if let [Domain::Numbers(span)] = self.law.domains[..] {
            let last =
                self.grown(direction, STAGES)[0].extent().last().min(span.last() + (1 << 16));
            let mut positions = Vec::new();
            for position in (span.last() + 1..=last).map(|it| vec![Argument::Number(it as i64)]) {
                positions.extend(admits(&position)?.then_some(position));
            }
            return Ok(positions);
        }
        let choices = self.choices(direction, admits)?;
        let (mut positions, mut seen) = (Vec::new(), HashSet::new());
        let wanted = if self.law.domains.iter().all(Domain::is_numbers) { 160 } else { 32 };
        for stage in 1..=STAGES {
            let (domains, mut by_signature) =
                (self.grown(direction, stage), BTreeMap::<_, Vec<_>>::new());
            for choice in choices.iter().cycle().take(48) {
                let mut position: Position =
                    domains[..self.parameters].iter().map(|it| self.argument(it)).collect();
                position.extend_from_slice(choice);
                for _ in 0..12 {
                    let is_outside = self
                        .law
                        .domains
                        .iter()
                        .zip(&position)
                        .any(|(domain, it)| !domain.contains(it));
                    if is_outside && seen.insert(position.clone()) {
                        by_signature
                            .entry(self.signature(&position))
                            .or_default()
                            .push(position.clone());
                    }
                    self.change(&mut position, &domains);
                }
            }
            let share = (wanted / by_signature.len().max(1)).max(2);
            for mut alike in by_signature.into_values() {
                alike.sort_by_cached_key(|_| self.random.u64(..));
                let end = positions.len() + share;
                for position in alike {
                    if positions.len() < end && admits(&position)? {
                        positions.push(position);
                    }
                }
            }
        }
        positions.sort_by_cached_key(|position| self.difficulty(position));
        Ok(positions)
    }

    /// About the logarithm of how many positions lie below one.
    fn difficulty(&self, position: &[Argument]) -> u64 {
        let log = |number: i64| {
            u64::from((u128::from(number.unsigned_abs()) + 1).saturating_pow(2).ilog2())
        };
        let of = |(domain, argument): (&Domain, &Argument)| match domain {
            Domain::Strings { .. } => argument.items().len() as u64,
            _ => argument.items().iter().map(|&it| 1 + log(it)).sum(),
        };
        self.law.domains.iter().zip(position).take(self.parameters).map(of).sum()
    }
}
