//! A formula for each residue: a multiple of one [`Term`] plus a linear part, or a small table of a
//! term's values. A few first values may be exceptions.
//!
//! Each piece is fitted on the early part of its values, and must then predict the rest.

use super::terms::{self, Term};
use super::{Finders, Found, recurrences};
use crate::evidence::{convinces, information};
use crate::formula::{Expr, Function, N, Op, Recur, Run};
use crate::law::{Law, prefix};
use crate::table::Series;

const LARGEST_MODULUS: i128 = 16;
/// Past this modulus only earlier values are tried as terms.
const LARGEST_FOR_ALL_TERMS: i128 = 4;
const FEWEST_POINTS: usize = 8;
const MOST_FITTED: usize = 4096;
const MOST_KEYS: usize = 16;
/// The least surprise in the values that a piece predicts.
const LEAST_SURPRISE: u64 = 4;

/// A place and its value.
type Point = (i128, i128);

struct Piece {
    kind: Option<&'static str>,
    expr: Expr,
}

/// The values of one residue.
struct Class {
    modulus: i128,
    /// The first place that may not be an exception, and the values from there.
    start: i128,
    values: Vec<i64>,
    /// The points that pieces are fitted on, scattered so that a wrong one soon fails.
    fitted: Vec<Point>,
}

pub(super) fn find(series: Series, finders: &mut Finders) -> Found {
    let (len, mut best) = (series.values.len(), None::<Law>);
    let is_bounded = series.values.iter().max() == series.values[..len.div_ceil(4)].iter().max();
    for modulus in 1..=LARGEST_MODULUS.min((len / FEWEST_POINTS) as i128) {
        let to_beat = best.as_ref().map_or(u64::MAX, |best| best.cost);
        // Each piece costs at least this.
        if to_beat <= 5 * modulus as u64 {
            break;
        }
        best = by_residue(series, modulus, is_bounded, to_beat, finders)?.or(best);
    }
    Ok(best)
}

fn by_residue(
    series: Series,
    modulus: i128,
    is_bounded: bool,
    to_beat: u64,
    finders: &mut Finders,
) -> Found {
    let Finders { sieve, terms: all_terms, meter } = finders;
    let run = Run { recur: Recur::Series(series), sieve, position: &[] };
    let free = (series.values.len() / 6).min(128);
    let earlier = terms::earlier(modulus, is_bounded);
    let others = if modulus <= LARGEST_FOR_ALL_TERMS { &all_terms[..] } else { &[] };
    let mut classes = Vec::new();
    for residue in 0..modulus {
        meter.work(1 << 12)?;
        let class = Class::new(series, modulus, residue, free);
        let pieces = class.pieces(series, earlier.iter().chain(others), run);
        if pieces.is_empty() {
            return Ok(None);
        }
        classes.push((class, pieces));
    }
    let least_cost: u64 = classes.iter().map(|(_, pieces)| 4 + pieces[0].expr.cost()).sum();
    if least_cost >= to_beat.saturating_add(4) {
        return Ok(None);
    }
    let mut chosen = Vec::new();
    for (class, pieces) in classes {
        meter.work(class.values.len())?;
        let holds = |piece: &Piece| class.follows(&piece.expr, run);
        let Some(piece) = pieces.into_iter().find(holds) else { return Ok(None) };
        chosen.push(piece);
    }
    if chosen.iter().all(|piece| matches!(piece.expr, Expr::Int(_))) && series.values.len() >= 64 {
        return Ok(None);
    }
    let is_wrong = |&index: &usize| {
        let n = series.first + index as i128;
        chosen[(n % modulus) as usize].expr.value(&[n], run) != series.get(n)
    };
    let wrong: Vec<_> = (0..free).filter(is_wrong).collect();
    let lead = wrong.last().map_or(0, |last| last + 1);

    let kind = chosen.iter().find_map(|piece| piece.kind).unwrap_or("linear");
    let mut function = joined(chosen.into_iter().map(|piece| piece.expr).collect());
    let exceptions = wrong.len().min(series.values[..lead].chunk_by(|a, b| a == b).count());
    let cost = function.cost() + 4 * exceptions as u64 + lead as u64 / 4;
    if lead > 0 {
        function.cases.insert(0, prefix(series, lead));
    }
    let is_sound = cost < to_beat && convinces(information(&series.values[lead..]), cost);
    Ok(is_sound.then(|| Law { cost, ..Law::new(kind, function) }))
}

/// One function from the piece for each residue. The commonest piece comes last.
fn joined(pieces: Vec<Expr>) -> Function {
    let count = |piece: &&Expr| pieces.iter().filter(|other| other == piece).count();
    let otherwise = pieces.iter().max_by_key(count).cloned().unwrap_or(N);
    let residue = N.op(Op::Mod, pieces.len() as i128);
    let cases = (0..).zip(pieces).filter(|(_, piece)| *piece != otherwise);
    let cases = cases.map(|(index, piece)| (residue.op(Op::Eq, Expr::Int(index)), piece)).collect();
    Function { cases, otherwise }
}

impl Class {
    fn new(series: Series, modulus: i128, residue: i128, free: usize) -> Self {
        let start = series.first + free as i128;
        let start = start + (residue - start).rem_euclid(modulus);
        let values = series.values.iter().skip((start - series.first) as usize);
        let values = values.step_by(modulus as usize).copied().collect();
        let mut class = Self { modulus, start, values, fitted: Vec::new() };
        // Where changes grow ever rarer, the last of them must be left to predict.
        let len = class.values.len();
        let splits = [len * 2 / 3, len / 3, len / 8].map(|split| split.min(MOST_FITTED));
        let changes = |&split: &usize| {
            information(&class.values[split..len.min(split + 16 * MOST_FITTED)]) >= LEAST_SURPRISE
        };
        let split = splits.into_iter().find(changes).unwrap_or(splits[0]);
        class.fitted = class.points().take(split).collect();
        // A piece that is not constant must have something to predict.
        if !changes(&split) && class.values.iter().any(|&value| value != class.values[0]) {
            class.fitted.clear();
        }
        class.fitted.sort_by_key(|point| (point.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        class
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let places = (0..).map(|index| self.start + index * self.modulus);
        places.zip(self.values.iter().map(|&value| value.into()))
    }

    fn has_place(&self, n: i128) -> bool {
        (n - self.start) % self.modulus == 0
    }

    fn follows(&self, expr: &Expr, run: Run) -> bool {
        self.points().all(|(n, value)| expr.value(&[n], run) == Some(value))
    }

    /// The few shortest pieces that fit.
    fn pieces<'a>(
        &self,
        series: Series,
        terms: impl Iterator<Item = &'a Term>,
        run: Run,
    ) -> Vec<Piece> {
        if self.fitted.len() < 3 {
            return Vec::new();
        }
        if let Some(line) = self.affine(&Expr::Int(0), run).filter(|it| self.follows(it, run)) {
            return vec![Piece { kind: None, expr: line }];
        }
        // A recurrence begins with its first terms, which the exceptions may include.
        let last = self.fitted.iter().map(|point| point.0).max().unwrap_or_default();
        let places = |last| (series.first..=last).filter(|&n| self.has_place(n));
        let early: Vec<_> = places(last).filter_map(|n| Some((n, series.get(n)?))).collect();
        let mut pieces = Vec::new();
        let mut fit = |term: &Term| {
            let lookup = || if term.is_bounded { self.lookup(&term.expr, run) } else { None };
            let expr = self.affine(&term.expr, run).or_else(lookup);
            pieces.extend(expr.map(|expr| Piece { kind: Some(term.kind), expr }));
        };
        recurrences::find(&early).iter().for_each(&mut fit);
        // Values that have not changed yet would fit any term that has not.
        if self.fitted.iter().any(|point| point.1 != self.fitted[0].1) {
            terms.for_each(fit);
        }
        pieces.sort_by_cached_key(|piece| piece.expr.cost());
        pieces.truncate(4);
        // Other residues must not make the case for this one.
        let whole = places(series.last()).take(1 << 16).filter_map(|n| Some(series.get(n)? as i64));
        let information = if pieces.is_empty() { 0 } else { information(&Vec::from_iter(whole)) };
        pieces.retain(|piece| information >= piece.expr.cost() + LEAST_SURPRISE);
        pieces
    }

    /// A small multiple of the term, plus a multiple of n over the modulus, plus a number.
    fn affine(&self, term: &Expr, run: Run) -> Option<Expr> {
        let factors: &[i128] = if *term == Expr::Int(0) { &[0] } else { &[1, -1, 2, -2, 3, 4] };
        let row = |&(n, value): &Point| Some((term.value(&[n], run)?, n / self.modulus, value));
        let [(t, m, y), (u, l, z), third] =
            [row(&self.fitted[0])?, row(&self.fitted[1])?, row(&self.fitted[2])?];
        for &factor in factors {
            let rise = y - z - factor * (t - u);
            if rise % (m - l) != 0 {
                continue;
            }
            let slope = rise / (m - l);
            let level = y - factor * t - slope * m;
            let fits = |(t, m, y): (i128, i128, i128)| y == factor * t + slope * m + level;
            if fits(third) && self.fitted.iter().all(|point| row(point).is_some_and(fits)) {
                let turns = N.op(Op::Div, self.modulus);
                return Some(Expr::sum(&[(factor, term), (slope, &turns), (level, &Expr::Int(1))]));
            }
        }
        None
    }

    /// A table from the term's values to ours. It must have met them all.
    fn lookup(&self, term: &Expr, run: Run) -> Option<Expr> {
        let mut table = [None; MOST_KEYS];
        for &(n, value) in &self.fitted {
            let entry = table.get_mut(usize::try_from(term.value(&[n], run)?).ok()?)?;
            if *entry.get_or_insert(value as i64) != value as i64 {
                return None;
            }
        }
        let keys =
            table.iter().position(Option::is_some)?..table.iter().rposition(Option::is_some)? + 1;
        // A key that has not come up must not do so past the table either.
        let is_listed = |key: i128| usize::try_from(key).is_ok_and(|key| keys.contains(&key));
        let is_complete = match (term, run.recur) {
            (Expr::Recur(_), Recur::Series(series)) => {
                series.values.iter().all(|&it| is_listed(it.into()))
            }
            _ => {
                let powers = (2..=10i128).flat_map(|base| (1..=12).map(move |it| base.pow(it)));
                let far = powers.flat_map(|power| {
                    (1..10).flat_map(move |digit| (-4..=4).map(move |it| digit * power + it))
                });
                let far = far.filter(|&n| n >= self.start && self.has_place(n));
                far.filter_map(|n| term.value(&[n], run)).all(is_listed)
            }
        };
        if !is_complete {
            return None;
        }
        let items: Option<Vec<_>> = table[keys.clone()].iter().copied().collect();
        Some(term.op(Op::Sub, keys.start as i128).index(&items?))
    }
}
