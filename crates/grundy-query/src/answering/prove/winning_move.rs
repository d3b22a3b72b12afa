//! A formula for the winning move in a game of one number, from a table of such moves.

use std::collections::HashMap;

use grundy_core::{Game, Stop};
use grundy_laws::{About, BLANK, Periods, Table, Wanted, find_within};
use grundy_syntax::Position;

use crate::answering::space::Listing;
use crate::answering::table::Subject;
use crate::{Context, Result};

/// Python for the position after the least move from each won position to a lost one, if it has a short law.
pub(super) fn formula(
    subject: &Subject,
    listing: &Listing,
    context: &Context,
) -> Result<Option<String>> {
    let (names, table) = (listing.space.ranged().0, listing.table());
    if listing.space.names.len() != 1
        || names.len() != 1 + table.constants
        || table.spans().is_none()
    {
        return Ok(None);
    }
    let (mut targets, mut is_falling) = (vec![BLANK; listing.values.len()], true);
    let mut taken = targets.clone();
    for choice in 0..listing.choices() {
        let Some(rule) =
            subject.open(&listing.space.context_for(&table.position(choice), context))?.rule
        else {
            return Ok(None);
        };
        let number = |cell: usize| table.position(cell)[0].items()[0];
        let lost: HashMap<_, _> = listing
            .cells_of(choice)
            .filter(|&it| listing.values[it] == 0)
            .map(|it| (listing.position(it), number(it)))
            .collect();
        for cell in listing.cells_of(choice).filter(|&it| listing.values[it] > 0) {
            let mut steps = Vec::new();
            let visit = |parts: &[Position]| {
                steps.extend(if let [part] = parts {
                    lost.get(part).map(|after| number(cell) - after)
                } else {
                    None
                });
                Ok(())
            };
            rule.moves(&listing.position(cell), visit).or_else(Stop::finish)?;
            if let Some(step) = steps.into_iter().min_by_key(|it| it.abs()) {
                (targets[cell], taken[cell]) = (number(cell) - step, step.abs());
                is_falling &= step > 0;
            }
        }
    }
    let law = |values: &[i64]| {
        let wanted =
            Wanted { about: About::Values, periods: Periods::Sought, known: None, referee: None };
        let laws = find_within(Table { values, ..table }, wanted, 2, &context.budget).ok()?.laws;
        laws.first().filter(|law| law.about == About::Values)?.expression(&names)
    };
    let by_step = law(&taken).map(|step| match (&names[0], if is_falling { "-" } else { "+" }) {
        (n, "-") if *n == step => "0".into(),
        (n, sign) if is_product(&step) => format!("{n} {sign} {step}"),
        (n, sign) => format!("{n} {sign} ({step})"),
    });
    Ok(by_step.into_iter().chain(law(&targets)).min_by_key(String::len))
}

/// Whether an expression has nothing outside its brackets that binds more loosely than a product.
fn is_product(expression: &str) -> bool {
    let mut depth = 0;
    expression.split(' ').all(|word| {
        let is_loose = depth == 0 && ["+", "-", "^", "&", "|", "if"].contains(&word);
        depth +=
            word.matches(['(', '[']).count() as isize - word.matches([')', ']']).count() as isize;
        !is_loose
    })
}
