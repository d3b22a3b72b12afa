//! Coin turning in a row.

use grundy_core::Natural;
use grundy_core::games::{CoinRule, Coins, Heads};

use super::{Entry, workings};
use crate::error::reject;
use crate::game::{Engines, Given, Notation, OpenGame};
use crate::reading::canonical_name;
use crate::wording::{in_words, nearest, quoted};
use crate::{Context, Error, Result};

pub(super) const RULES: [(&str, CoinRule); 4] = [
    ("turtles", CoinRule::Turtles),
    ("mock-turtles", CoinRule::MockTurtles),
    ("twins", CoinRule::Twins),
    ("ruler", CoinRule::Ruler),
];

pub(super) const COINS: Entry = Entry {
    usage: "coins:RULE",
    summary: "turn coins: turtles, mock-turtles, twins or ruler",
    rules: "Turn coins in a row; the rightmost one turned must go from heads to tails. RULE says \
            which may turn. turtles: one or two. mock-turtles: one to three. twins: exactly two. \
            ruler: any run of neighbours.",
    position: "The coins from the left, with 1 or H for heads: 1011 or HTHH.",
    parameters: "n: a single head at place n, counted from 1",
    theorem: "A row is worth the XOR of its heads alone. A head at place n is worth n under \
              turtles, the n-th number with an odd count of one bits under mock-turtles, n - 1 \
              under twins, and the largest power of two that divides n under ruler.",
    limits: "Rows of any length; in a table, places below 2^64.",
    example: "solve coins:turtles HTHH",
    open: |rule, context| {
        let name = canonical_name(rule);
        let Some(&(_, rule)) = RULES.iter().find(|(known, _)| *known == name) else {
            let near = nearest(&name, RULES.map(|(name, _)| name));
            reject!("there is no such rule; did you mean `coins:{near}`?");
        };
        Ok(OpenGame::new(Coins(rule), Row, Engines::FORMULA, context))
    },
};

/// The places that show a head in just one of two positions, in increasing order.
pub(super) fn turned<P: Ord + Clone>(from: &Heads<P>, to: &[Heads<P>]) -> Vec<P> {
    let mut places: Vec<P> = to.iter().chain([from]).flat_map(Heads::places).cloned().collect();
    places.sort();
    places.chunk_by(P::eq).filter(|run| run.len() == 1).map(|run| run[0].clone()).collect()
}

struct Row;

struct Spelling {
    coins: usize,
    in_letters: bool,
}

impl Notation for Row {
    type Position = Heads<u64>;
    type Style = Spelling;

    const PARAMETERS: &[&[&str]] = &[&["n"]];

    fn read(&self, text: &str, _: &Context) -> Result<(Heads<u64>, Spelling)> {
        if let Some(wrong) = text.chars().find(|coin| !"01HTht".contains(*coin)) {
            let wrong = quoted(&wrong.to_string());
            reject!("{wrong} is no coin; write 1 or H for heads, and 0 or T for tails");
        }
        if text.is_empty() {
            reject!("there is no coin");
        }
        let heads = text.match_indices(['1', 'H', 'h']).map(|(index, _)| index as u64 + 1);
        let spelling = Spelling { coins: text.len(), in_letters: !text.contains(['0', '1']) };
        Ok((Heads::new(heads), spelling))
    }

    fn write(&self, heads: &Heads<u64>, spelling: &Spelling) -> String {
        let [tails, head] = if spelling.in_letters { *b"TH" } else { *b"01" };
        let mut row = vec![tails; spelling.coins];
        heads.places().iter().for_each(|&place| row[place as usize - 1] = head);
        row.into_iter().map(char::from).collect()
    }

    fn say(&self, from: &Heads<u64>, to: &[Heads<u64>], _: &Spelling) -> String {
        match turned(from, to)[..] {
            [place] => format!("turn the coin at place {place}"),
            [first, _, _, .., last] => format!("turn the coins at places {first} to {last}"),
            ref places => format!("turn the coins at places {}", in_words(places)),
        }
    }

    fn draw(
        &self,
        heads: &Heads<u64>,
        to: Option<&[Heads<u64>]>,
        spelling: &Spelling,
    ) -> Option<String> {
        (to.is_none() && spelling.coins <= 26).then(|| {
            let places: String = (1..=spelling.coins).map(|place| format!("{place:>3}")).collect();
            let coins: String =
                self.write(heads, spelling).chars().map(|coin| format!("{coin:>3}")).collect();
            format!("{places}\n{coins}")
        })
    }

    fn working(&self, given: Given<Self>) -> Result<Option<Vec<String>>> {
        let Given { position: heads, value, .. } = given;
        let alone = |&place: &u64| Ok((format!("head at {place}"), value(&Heads::new([place]))?));
        workings::each_alone(heads.places().iter().map(alone))
    }

    fn ambiguity(&self, parts: &mut dyn Iterator<Item = &Heads<u64>>) -> Option<&'static str> {
        parts.map(Heads::places).all(|places| matches!(places, [] | [1])).then_some(
            "each word is read as a row of its own; the coins of one row stand together, as in 1011",
        )
    }

    fn cell(&self, parameters: &[Natural]) -> Result<Option<Heads<u64>>> {
        let place = parameters[0]
            .to_u64()
            .ok_or_else(|| Error::too_large("a coin's place is below 2^64"))?;
        Ok((place > 0).then(|| Heads::new([place])))
    }
}
