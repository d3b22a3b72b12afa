//! The laws behind a game's table.

mod findings;
mod heaps;
mod overview;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use grundy_core::Meter;
use grundy_laws::{About, BLANK, Grid, Periods, Span, find_laws, find_losing_laws};

pub use self::findings::Findings;
pub(crate) use self::findings::Pattern;
pub(crate) use self::overview::Overview;
use super::heaps::nothing_to_save;
use super::table::{GameTable, Subject};
use crate::error::reject;
use crate::error::too_large;
use crate::game::OpenGame;
use crate::reading::Axis;
use crate::{Context, Error, ErrorKind, Integer, Range, Result};

/// Without a range, no table takes more steps than this, which is a few seconds. Steps are counted
/// and not timed, so that every run ends at the same table.
const MOST_STEPS: u64 = 1 << 25;
/// For a rule whose time goes into what is not counted, such as one call of a builtin.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// Looks for laws over the given ranges, or over a table as wide as a few seconds allow. They are
/// about the values, and failing those the losing positions; or about the losing positions alone.
pub(crate) fn find_patterns(
    subject: &Subject,
    ranges: &[Range],
    about: About,
    context: &Context,
) -> Result<Findings> {
    let (game, checkpoint) = (subject.open(context)?, subject.heaps.checkpoint.as_ref());
    if about == About::Values
        && ranges.len() <= 1
        && let Some(sequence) = subject.convention.sequence(&game)
    {
        heaps::find(&game, sequence, ranges.first(), checkpoint, context)
    } else if checkpoint.is_some() {
        Err(nothing_to_save())
    } else if ranges.is_empty() {
        widening(subject, &game, about, context)
    } else {
        of_table(&subject.table_of(game, ranges, context)?, about, context)
    }
}

fn span(axis: &&Axis) -> Result<Span> {
    match axis.first.to_u64() {
        Some(first) if axis.last <= 10u64.pow(18) => Ok(Span { first, len: axis.len }),
        _ => Err(Error::too_large("laws are sought up to 10^18")),
    }
}

fn of_table(table: &GameTable, about: About, context: &Context) -> Result<Findings> {
    let (ranges, fixed): (Vec<_>, Vec<_>) = table.axes.iter().partition(|axis| axis.is_range);
    if ranges.is_empty() {
        reject!("a law needs a range, such as 0..1000, for at least one parameter");
    }
    let spans = ranges.iter().map(span).collect::<Result<Vec<Span>>>()?;
    let values = &table.numbers(about == About::Losing)?;
    let (grid, budget) = (Grid { spans: &spans, values }, &context.budget);
    let mut patterns = match about {
        About::Values => find_laws(grid, Periods::Sought, budget)?,
        About::Losing => find_losing_laws(grid, budget)?,
    };
    // A rule's blank is a position that has no value, and a law must not call it lost.
    if table.rule().is_some()
        && values.contains(&BLANK)
        && patterns.iter().all(|law| law.about == About::Losing)
    {
        let outcomes: Vec<_> = values.iter().map(|&value| i64::from(value != 0)).collect();
        patterns = find_losing_laws(Grid { values: &outcomes, ..grid }, budget)?;
    }
    let names = ranges.iter().map(|axis| axis.name.clone()).collect();
    let fixed = fixed.iter().map(|axis| format!("{} = {}", axis.name, axis.first)).collect();
    Ok(Findings { fixed, ..Findings::new(patterns, names, Some((grid, about))) })
}

/// The laws of the widest table that takes few enough steps.
fn widening(
    subject: &Subject,
    game: &OpenGame,
    about: About,
    context: &Context,
) -> Result<Findings> {
    let shortest = || game.cells.parameters().iter().map(|names| names.len()).min().unwrap_or(1);
    let axes = game.rule.as_ref().map_or_else(shortest, |rule| rule.signature().required.max(1));
    let lasts: &[u64] = match axes {
        1 => &[16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 16_384, 65_536],
        2 => &[8, 16, 32, 64, 128, 256],
        3 => &[4, 8, 16, 32],
        _ => &[3, 7, 15],
    };
    // Each table opens the game anew, and would repeat its notes.
    let (note, has_noted) =
        (context.note.clone(), Cell::new(game.rule.as_ref().is_some_and(|it| it.used_python())));
    let note: Rc<dyn Fn(&str)> = Rc::new(move |text| {
        if !has_noted.replace(true) {
            note(text)
        }
    });
    let timed = context.budget.clone().within(LONGEST_WAIT);
    let attempt = |first: u64, last: u64, steps| {
        let budget = timed.clone().steps(steps);
        let counted = Context { budget, note: note.clone(), ..context.clone() };
        let range = Range::Ends(Integer(first.into()), Integer(last.into()));
        of_table(&subject.table(&vec![range; axes], &counted)?, about, context)
    };
    // Many rules mean nothing at 0.
    let narrowest = |first| attempt(first, lasts[0], 8 * MOST_STEPS).map(|it| (first, it));
    let (first, mut found) = match narrowest(0) {
        Err(error) if error.kind() == ErrorKind::BadInput => narrowest(1).map_err(|_| error)?,
        Err(error)
            if error.kind() == ErrorKind::Time && Meter::new(&context.budget).check().is_ok() =>
        {
            too_large!(
                "even a small table of this game takes long; give a RANGE for each parameter"
            );
        }
        narrowest => narrowest?,
    };
    for &last in &lasts[1..] {
        let error = match attempt(first, last, MOST_STEPS) {
            Ok(wider) => {
                found = wider;
                continue;
            }
            Err(error) => error,
        };
        match error.kind() {
            ErrorKind::Interrupted => return Err(error),
            ErrorKind::BadInput => {
                (context.note)(&format!(
                    "{} fails in a wider table: {error}",
                    subject.name.label()
                ));
            }
            ErrorKind::Time if Meter::new(&timed).check().is_err() => (context.note)(
                "time ran out before the table was at its widest; a RANGE gives the same one in each run",
            ),
            _ => {}
        }
        break;
    }
    Ok(found)
}
