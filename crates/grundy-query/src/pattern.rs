//! The laws behind a game's table.

mod heaps;
mod portrait;
mod report;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use grundy::internal::Meter;
use grundy_laws::{Grid, Law, Periods, Span, find_laws};

pub use portrait::Portrait;

use crate::error::reject;
use crate::family::Family;
use crate::{Context, Error, ErrorKind, Result, Table, catalogue, rule, sequence};

/// Without a range, no table is waited for longer than this.
const PATIENCE: Duration = Duration::from_secs(2);

/// What a search for laws found.
#[derive(Debug)]
pub struct Findings {
    /// The laws, the best first.
    pub patterns: Vec<Law>,
    /// The names of the parameters that have a range.
    pub names: Vec<String>,
    /// Those that have one value, each as `name = value`.
    fixed: Vec<String>,
    /// The game with all that was fixed, in words.
    game: String,
    /// What the table looks like, if it has no law for its values.
    pub portrait: Option<Portrait>,
}

impl Findings {
    fn of(grid: Grid, names: Vec<String>, periods: Periods, context: &Context) -> Result<Self> {
        let patterns = find_laws(grid, periods, &context.budget)?;
        let portrait = patterns.is_empty().then(|| Portrait::of(grid));
        Ok(Self { patterns, names, fixed: Vec::new(), game: String::new(), portrait })
    }
}

/// Looks for laws over the given ranges, or over a table as wide as a few seconds allow.
pub fn find_patterns(
    game: &str,
    ranges: &[impl AsRef<str>],
    misere: bool,
    context: &Context,
) -> Result<Findings> {
    let findings = search(game, ranges, misere, context)?;
    let settings = context.rules.settings.iter().map(|(name, value)| format!("{name} = {value}"));
    let given =
        settings.chain(findings.fixed.iter().cloned()).chain(misere.then(|| "misere play".into()));
    Ok(Findings {
        game: given.fold(rule::title(game), |game, it| format!("{game}, {it}")),
        ..findings
    })
}

fn search(
    game: &str,
    ranges: &[impl AsRef<str>],
    misere: bool,
    context: &Context,
) -> Result<Findings> {
    let (entry, family) = catalogue::open(game, context)?;
    context.rules.check_settings()?;
    if let Some(sequence) = family.sequence().filter(|_| !misere && ranges.len() <= 1) {
        return heaps::find(&*family, sequence, ranges.first().map(AsRef::as_ref), context);
    } else if context.checkpoint.is_some() {
        return Err(sequence::nothing_to_save());
    } else if let Some(entry) = entry.filter(|entry| entry.parameters.is_empty()) {
        reject!("{} has no table, as its positions are not a few numbers", entry.name());
    }
    match ranges {
        [] => widening(game, family, misere, context),
        _ => of_table(&Table::of(game, family, ranges, misere, context)?, context),
    }
}

fn of_table(table: &Table, context: &Context) -> Result<Findings> {
    let (ranges, fixed): (Vec<_>, Vec<_>) = table.axes().iter().partition(|axis| axis.is_range);
    if ranges.is_empty() {
        reject!("a law needs a range, such as 0..1000, for at least one parameter");
    }
    let spans = ranges.iter().map(|axis| axis.span()).collect::<Result<Vec<Span>>>()?;
    let names = ranges.iter().map(|axis| axis.name.clone()).collect();
    let values = table.numbers()?;
    let findings =
        Findings::of(Grid { spans: &spans, values: &values }, names, Periods::Sought, context)?;
    Ok(Findings {
        fixed: fixed.iter().map(|axis| format!("{} = {}", axis.name, axis.first)).collect(),
        ..findings
    })
}

/// The laws of the widest table that comes soon enough.
fn widening(
    game: &str,
    family: Box<dyn Family>,
    misere: bool,
    context: &Context,
) -> Result<Findings> {
    let shortest = || family.parameters().iter().map(|names| names.len()).min().unwrap_or(1);
    let axes = family.rule().map_or_else(shortest, |rule| rule.signature().required.max(1));
    let lasts: &[u32] = match axes {
        1 => &[16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 16_384, 65_536],
        2 => &[8, 16, 32, 64, 128, 256],
        3 => &[4, 8, 16, 32],
        _ => &[3, 7, 15],
    };
    // Each table opens the game anew, and would repeat its notes.
    let (note, has_noted) =
        (context.note.clone(), Cell::new(family.rule().is_some_and(|it| it.used_python())));
    let note: Rc<dyn Fn(&str)> =
        Rc::new(move |text| _ = (!has_noted.replace(true)).then(|| note(text)));
    let attempt = |first: u32, last: u32, budget| {
        let context = Context { budget, note: note.clone(), ..context.clone() };
        of_table(
            &Table::read(game, &vec![format!("{first}..{last}"); axes], misere, &context)?,
            &context,
        )
    };
    // Many rules mean nothing at 0.
    let narrowest = |first| {
        attempt(first, lasts[0], context.budget.clone().within(5 * PATIENCE)).map(|it| (first, it))
    };
    let (first, mut found) = match narrowest(0) {
        Err(error) if error.kind() == ErrorKind::BadInput => narrowest(1).map_err(|_| error)?,
        Err(error)
            if error.kind() == ErrorKind::Time && Meter::new(&context.budget).check().is_ok() =>
        {
            return Err(Error::too_large(
                "even a small table of this game takes long; give a RANGE for each parameter",
            ));
        }
        narrowest => narrowest?,
    };
    let budget = context.budget.clone().within(PATIENCE);
    for &last in &lasts[1..] {
        match attempt(first, last, budget.clone()) {
            Ok(wider) => found = wider,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
            Err(error) if error.kind() == ErrorKind::BadInput => {
                (context.note)(&format!("{} fails in a wider table: {error}", rule::label(game)));
                break;
            }
            Err(_) => break,
        }
    }
    Ok(found)
}
