//! Which legal move a person means. A move is typed as `solve` prints it: in words, of which a few
//! will do, or as `FROM -> TO`.

use super::{Duel, LegalMove};
use crate::solve::Step;
use crate::text::normalise;

/// What a typed move turns out to be.
pub enum Reading {
    /// One legal move.
    Move(LegalMove),
    /// Any of several.
    Several(Vec<LegalMove>),
    /// No legal move.
    Illegal {
        /// The rules of the part that it seems to be about.
        rules: &'static str,
        /// The legal moves there.
        instead: Vec<LegalMove>,
    },
}

/// Stands for a hyphen that is a sign.
const MINUS: char = '−';

fn words(text: &str) -> Vec<String> {
    // A sign or a point stays in its number, so that `-2` and `2.5` are not taken for 2.
    let is_sign = |at: usize| {
        text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '-')
    };
    let letters =
        text.char_indices().map(|(at, c)| if c == '-' && is_sign(at) { MINUS } else { c });
    let text: String = letters.collect();
    let words = text
        .split(|c: char| !c.is_alphanumeric() && c != '.' && c != MINUS)
        .map(|word| word.trim_matches('.'));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn numbers(words: &[String]) -> Vec<&String> {
    words.iter().filter(|word| word.contains(|c: char| c.is_ascii_digit())).collect()
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

/// Parts as they compare: in any order, and without spaces, brackets or quotes.
fn parts<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let plain = |text: &str| text.replace([' ', '\t', '(', ')', '\'', '"'], "").to_lowercase();
    sorted(texts.map(plain).filter(|text| !text.is_empty() && text != "nothing").collect())
}

/// How well typed text names a move: 0 is best.
fn distance(typed: &str, Step { from, to, says, .. }: &Step) -> Option<usize> {
    if let Some((before, after)) = typed.split_once("->") {
        let (before, after, to) = (
            parts([before].into_iter()),
            parts(after.split('+')),
            parts(to.iter().map(String::as_str)),
        );
        let without_empty = |parts: &[String]| {
            parts.iter().filter(|part| *part != "0").cloned().collect::<Vec<_>>()
        };
        let starts_right = before.is_empty() || before == parts([from.as_str()].into_iter());
        return (starts_right && without_empty(&after) == without_empty(&to))
            .then_some(usize::from(after != to));
    }
    let (typed, said) = (words(typed), words(says));
    let mut rest = said.iter();
    if typed.is_empty() {
        None
    } else if typed.iter().all(|word| rest.any(|it| it == word))
        && numbers(&said).starts_with(&numbers(&typed))
    {
        Some(usize::from(numbers(&said).len() > numbers(&typed).len()))
    } else {
        // The ends of an edge, or the cells of a piece, may come in the other order.
        let is_list = says.starts_with("cut ")
            || says.starts_with("cover (")
            || says.starts_with("turn the coins at places");
        let size = if says.contains('(') { 2 } else { 1 };
        let items = |words| sorted(numbers(words).chunks(size).map(<[_]>::to_vec).collect());
        (is_list && typed.iter().all(|word| said.contains(word)) && items(&typed) == items(&said))
            .then_some(2)
    }
}

impl Duel {
    /// Finds what `typed` means among `choices`. It may start with `part N:`.
    pub fn read(&self, typed: &str, choices: &[LegalMove]) -> Reading {
        let exactly = normalise(typed);
        let typed = exactly.to_lowercase();
        let named = typed.trim().strip_prefix("part").and_then(|rest| {
            let (number, rest) = rest.split_once(':')?;
            Some((number.trim().parse::<usize>().ok()?, rest))
        });
        let typed = named.map_or(&typed[..], |(_, rest)| rest);
        let in_reach = choices
            .iter()
            .filter(|choice| named.is_none_or(|(number, _)| choice.part() + 1 == number));
        let mut found: Vec<_> = in_reach
            .clone()
            .filter_map(|choice| {
                let step = self.describe(choice);
                Some((
                    distance(typed, &step)?,
                    (self.parts[choice.part()].part.family, step.from, step.to),
                    choice,
                ))
            })
            .collect();
        found.sort_by_key(|&(distance, ..)| distance);
        let Some((best, effect, first)) = found.first() else {
            let shown = self.shown();
            let mentioned = |choice: &&LegalMove| {
                words(typed).last().is_some_and(|word| *word == shown[choice.part()].text)
            };
            let about: Vec<_> = in_reach.clone().filter(mentioned).cloned().collect();
            let lots = [about, in_reach.cloned().collect(), choices.to_vec()];
            let instead = lots.into_iter().find(|lot| !lot.is_empty()).unwrap_or_default();
            let entry = instead.first().and_then(|legal| {
                self.start.entries[self.parts[legal.part()].part.family as usize]
            });
            return Reading::Illegal {
                rules: entry.map_or("The rule allows these:", |entry| entry.rules),
                instead,
            };
        };
        let equally_good = found.iter().take_while(|(distance, ..)| distance == best);
        // The same move in equal parts is one move.
        if equally_good.clone().all(|(_, other, _)| other == effect) {
            return Reading::Move((*first).clone());
        }
        // Names may differ only by case.
        let is_spelled =
            |name: &String| exactly.split(|c: char| !c.is_alphanumeric()).next_back() == Some(name);
        let spelled: Vec<_> = equally_good.clone().filter(|(_, (.., to), _)| matches!(&to[..], [to] if is_spelled(to) && to.contains(char::is_alphabetic))).collect();
        if let [(.., choice)] = spelled[..] {
            return Reading::Move((*choice).clone());
        }
        Reading::Several(equally_good.map(|&(.., choice)| choice.clone()).collect())
    }
}
