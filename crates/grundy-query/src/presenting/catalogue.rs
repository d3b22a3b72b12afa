//! The catalogue in words.

use std::fmt;

use crate::wording::wrap;
use crate::{CATALOGUE, Entry};

pub(crate) fn write_list(f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let width = CATALOGUE.iter().map(|entry| entry.usage.len()).max().unwrap_or(0);
    for Entry { usage, summary, .. } in CATALOGUE {
        writeln!(f, "{usage:width$}  {summary}")?;
    }
    writeln!(f, "\n`grundy games NAME` gives a game's rules, syntax, theorem and limits.")
}

pub(crate) fn write_page(entry: &Entry, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    const MARGIN: usize = 9;
    const WIDTH: usize = 80;

    writeln!(f, "{}: {}\n", entry.usage, entry.summary)?;
    let sections = [
        ("Rules", entry.rules),
        ("Position", entry.position),
        ("Table", entry.parameters),
        ("Theorem", entry.theorem),
        ("Limits", entry.limits),
        ("Example", &format!("grundy {}", entry.example)),
    ];
    for (mut heading, text) in sections.into_iter().filter(|(_, text)| !text.is_empty()) {
        for line in wrap(text, WIDTH - MARGIN - 1) {
            writeln!(f, "{:MARGIN$} {line}", std::mem::take(&mut heading))?;
        }
    }
    Ok(())
}
