//! The games that can be named. Each file holds the entries and the notation of games whose
//! positions are written alike.

mod as_rules;
mod boards;
mod branches;
mod chomp;
mod codes;
mod coins;
mod digits;
mod graph;
mod hackenbush;
mod heaps;
mod lists;
mod named_graphs;
mod node_kayles;
mod pairs;
mod rooted;
mod rule;
mod tree_staircase;
mod workings;

use serde::{Deserialize, Serialize, Serializer};

use crate::error::reject;
use crate::game::OpenGame;
use crate::reading::canonical_name;
use crate::wording::{nearest, quoted};

pub(crate) use self::as_rules::as_rule;
pub(crate) use self::rule::{check_settings, parameters, setup};
use crate::{Context, Result};

/// Every game that can be named.
pub static CATALOGUE: &[Entry] = &[
    heaps::NIM,
    heaps::BASH,
    heaps::SUBTRACT,
    heaps::LASKER,
    codes::OCTAL,
    codes::HEX,
    codes::KAYLES,
    codes::DAWSONS_CHESS,
    codes::DAWSONS_KAYLES,
    codes::GRUNDYS_GAME,
    pairs::FIBONACCI,
    pairs::WYTHOFF,
    pairs::EUCLID,
    pairs::BOXES,
    lists::STAIRCASE,
    lists::SILVER_DOLLAR,
    lists::MOORE,
    digits::DIGITS,
    coins::COINS,
    boards::BOMBS,
    boards::TURNING_CORNERS,
    boards::BLOCKS,
    boards::CRAM,
    boards::POLYOMINO,
    chomp::CHOMP,
    hackenbush::HACKENBUSH,
    tree_staircase::TREE_STAIRCASE,
    graph::GRAPH,
    node_kayles::NODE_KAYLES,
];

/// A game's page in the catalogue.
pub struct Entry {
    /// How it is named: `nim`, or with an argument `bash:M`, or an optional one `hackenbush[:ROOT]`.
    pub usage: &'static str,
    /// Its rule in a few words.
    pub summary: &'static str,
    /// Its rules in full.
    pub rules: &'static str,
    /// How one position is written.
    pub position: &'static str,
    /// The parameters of its table; empty if it has none.
    pub parameters: &'static str,
    /// What is known about it, and how it is solved.
    pub theorem: &'static str,
    /// How large a position may be.
    pub limits: &'static str,
    /// Arguments of the `grundy` command that solve one position.
    pub example: &'static str,
    /// Takes the text after the colon, which is empty if there is none.
    open: fn(&str, &Context) -> Result<OpenGame>,
}

impl Entry {
    /// Its name, without any argument.
    pub fn name(&self) -> &'static str {
        self.usage.split([':', '[']).next().unwrap_or_default()
    }
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let fields = [
            ("name", self.name()),
            ("usage", self.usage),
            ("summary", self.summary),
            ("rules", self.rules),
            ("position", self.position),
            ("parameters", self.parameters),
            ("theorem", self.theorem),
            ("limits", self.limits),
            ("example", &format!("grundy {}", self.example)),
        ];
        serializer
            .collect_map(fields.map(|(name, text)| (name, (!text.is_empty()).then_some(text))))
    }
}

/// The usual Chinese names. Each may end in 博弈 or 游戏, which mean "game".
const CHINESE: [(&str, &str); 10] = [
    ("巴什", "bash"),
    ("斐波那契", "fibonacci"),
    ("威佐夫", "wythoff"),
    ("尼姆", "nim"),
    ("阶梯", "staircase"),
    ("阶梯尼姆", "staircase"),
    ("树上阶梯", "tree-staircase"),
    ("树上删边", "hackenbush"),
    ("删边", "hackenbush"),
    ("翻硬币", "coins"),
];

/// A game's name, in English, and its argument.
fn split_name(game: &str) -> (&str, Option<&str>) {
    let (name, argument) = game.split_once([':', '：']).unzip();
    let name = name.unwrap_or(game);
    let stem = ["博弈", "博奕", "游戏"].iter().find_map(|it| name.strip_suffix(it)).unwrap_or(name);
    match CHINESE.iter().find(|(chinese, _)| *chinese == stem) {
        // Alone, this name means the simplest rule.
        Some((_, "coins")) => ("coins", argument.or(Some("turtles"))),
        Some((_, english)) => (english, argument),
        None => (name, argument),
    }
}

/// The entry of a game, which may be given with its argument. A wrong name gets the nearest one.
pub(crate) fn find_entry(game: &str) -> Result<&'static Entry> {
    let typed = split_name(game).0;
    let name = canonical_name(typed);
    if let Some(entry) = CATALOGUE.iter().find(|entry| entry.name() == name) {
        return Ok(entry);
    }
    if name == "data" {
        reject!("a table from a file is no game; `grundy pattern data:FILE` finds its law");
    }
    let hint = suggestion(&name).map(|it| format!(" did you mean `{it}`?")).unwrap_or_default();
    reject!("there is no game {};{hint} `grundy games` lists them all", quoted(typed))
}

/// What a wrong name may be meant as. One more word makes another game, as in `anti-nim` or
/// `circular-nim`, so a name is never simply cut down to one that is known.
fn suggestion(name: &str) -> Option<String> {
    const PLAYS: [(&str, &str); 6] = [
        ("anti", "--misere"),
        ("misere", "--misere"),
        ("misère", "--misere"),
        ("reverse", "--misere"),
        ("反", "--misere"),
        ("every", "--every"),
    ];
    let without = |word| name.strip_prefix(word).or(name.strip_suffix(word));
    if let Some((game, flag)) = PLAYS.iter().find_map(|&(word, flag)| Some((without(word)?, flag)))
    {
        let game = split_name(game.trim_matches('-')).0;
        return Some(format!("{} {flag}", nearest_usage(game).unwrap_or("GAME".into())));
    }
    // Many games are called Nim besides, as in `staircase-nim` and `moores-nim`.
    let shorter = ["-nim", "-game"].iter().find_map(|ending| name.strip_suffix(ending));
    shorter.and_then(nearest_usage).or_else(|| nearest_usage(name))
}

/// How to write the game that `name` is the start of, or a slip for.
fn nearest_usage(name: &str) -> Option<String> {
    let rules = coins::RULES.iter().map(|(rule, _)| *rule);
    let near = nearest(name, CATALOGUE.iter().map(Entry::name).chain(rules));
    let is_slip =
        name.len() < 40 && strsim::damerau_levenshtein(name, near) <= near.len().div_ceil(4);
    if !is_slip && (name.len() < 3 || !near.contains(name)) {
        return None;
    }
    Some(match CATALOGUE.iter().find(|entry| entry.name() == near) {
        Some(entry) => entry.usage.split('[').next().unwrap_or_default().to_owned(),
        None => format!("coins:{near}"),
    })
}

/// How a request names a game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum GameName {
    /// A game of the catalogue with its argument, such as `bash:3`, or the path of a rule file.
    Word(String),
    /// A rule of one parameter, `n`.
    Expression {
        /// Python that gives the moves.
        expression: String,
    },
    /// A function of the caller.
    Hosted {
        /// Its name among the context's hosted rules.
        function: String,
    },
}

impl GameName {
    /// Its page in the catalogue, unless it is a rule.
    pub(crate) fn entry(&self) -> Result<Option<&'static Entry>> {
        let is_file =
            |word: &str| word.to_ascii_lowercase().ends_with(".py") && !word.starts_with("graph:");
        match self {
            Self::Word(word) if !is_file(word) => find_entry(word).map(Some),
            _ => Ok(None),
        }
    }

    /// Whether both name one game, however they spell it.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let key = |name: &Self| {
            Some((name.entry().ok()??.usage, split_name(name.label()).1.map(String::from)))
        };
        self == other || key(self).is_some_and(|own| Some(own) == key(other))
    }

    /// What a message calls it.
    pub(crate) fn label(&self) -> &str {
        match self {
            Self::Word(name) | Self::Hosted { function: name } => name,
            Self::Expression { .. } => "-e",
        }
    }

    /// The same in full.
    pub(crate) fn title(&self) -> String {
        match self {
            Self::Expression { expression } => format!("the game `{expression}`"),
            _ => self.label().into(),
        }
    }

    pub(crate) fn open(&self, context: &Context) -> Result<OpenGame> {
        let Some(entry) = self.entry()? else { return rule::open(self, context) };
        let (game, name, Entry { usage, example, .. }) = (self.label(), entry.name(), entry);
        let argument = match (split_name(game).1, usage[name.len()..].chars().next()) {
            (Some(_), None) => reject!("{name} takes nothing after its name"),
            (None, Some(':')) | (Some(""), _) => {
                reject!("{name} is written `{usage}`, as in `grundy {example}`")
            }
            (argument, _) => argument.unwrap_or_default(),
        };
        (entry.open)(argument, context).map_err(|error| error.at(game))
    }
}
