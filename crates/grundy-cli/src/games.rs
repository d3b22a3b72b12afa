//! `grundy games`.

use std::io::{self, Write};

use clap::Args;
use grundy_query::text::wrap;
use grundy_query::{CATALOGUE, Entry, find_entry};
use serde::Serialize;

use crate::common::Common;
use crate::failure::Outcome;
use crate::{Out, json};

/// List the games, or give one game's rules, syntax, theorem and limits
#[derive(Args)]
#[command(after_help = "Examples:\n  grundy games\n  grundy games wythoff")]
pub struct Games {
    /// The game to describe
    name: Option<String>,
}

#[derive(Serialize)]
struct Page {
    name: &'static str,
    usage: &'static str,
    summary: &'static str,
    rules: &'static str,
    position: &'static str,
    parameters: Option<&'static str>,
    theorem: &'static str,
    limits: &'static str,
    example: String,
}

impl From<&Entry> for Page {
    fn from(entry: &Entry) -> Self {
        let &Entry {
            usage, summary, rules, position, parameters, theorem, limits, example, ..
        } = entry;
        let parameters = Some(parameters).filter(|text| !text.is_empty());
        let example = format!("grundy {example}");
        Self {
            name: entry.name(),
            usage,
            summary,
            rules,
            position,
            parameters,
            theorem,
            limits,
            example,
        }
    }
}

impl Games {
    pub fn run(self, common: &Common, out: &mut Out) -> Outcome {
        #[derive(Serialize)]
        struct All {
            games: Vec<Page>,
        }

        Ok(match (self.name.as_deref().map(find_entry).transpose()?, common.json) {
            (Some(entry), true) => json::print(out, &Page::from(entry)),
            (Some(entry), false) => print_page(&entry.into(), out),
            (None, true) => {
                json::print(out, &All { games: CATALOGUE.iter().map(Page::from).collect() })
            }
            (None, false) => print_list(out),
        }?)
    }
}

fn print_list(out: &mut Out) -> io::Result<()> {
    let width = CATALOGUE.iter().map(|entry| entry.usage.len()).max().unwrap_or(0);
    CATALOGUE
        .iter()
        .try_for_each(|entry| writeln!(out, "{:width$}  {}", entry.usage, entry.summary))?;
    writeln!(out, "\n`grundy games NAME` gives a game's rules, syntax, theorem and limits.")
}

fn print_page(page: &Page, out: &mut Out) -> io::Result<()> {
    const MARGIN: usize = 9;
    const WIDTH: usize = 80;

    writeln!(out, "{}: {}\n", page.usage, page.summary)?;
    let sections = [
        ("Rules", Some(page.rules)),
        ("Position", Some(page.position)),
        ("Table", page.parameters),
        ("Theorem", Some(page.theorem)),
        ("Limits", Some(page.limits)),
        ("Example", Some(&page.example)),
    ];
    for (heading, text) in sections {
        let Some(text) = text else { continue };
        for (line, heading) in wrap(text, WIDTH - MARGIN - 1)
            .iter()
            .zip([heading].into_iter().chain(std::iter::repeat("")))
        {
            writeln!(out, "{heading:MARGIN$} {line}")?;
        }
    }
    Ok(())
}
