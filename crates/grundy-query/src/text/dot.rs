//! Graphs in Graphviz's DOT language. Attributes are skipped; subgraphs count as their
//! vertices, so `a -> {b c}` is two edges.

use std::borrow::Cow;
use std::collections::HashSet;

use super::edges::{Dialect, EdgeList};
use super::words::{quoted, visible};
use crate::error::reject;
use crate::{Error, Result};

#[derive(Clone, PartialEq)]
enum Token<'a> {
    /// A name or a keyword.
    Word(&'a str),
    /// A name in quotes or angle brackets.
    Text(Cow<'a, str>),
    Sign(&'a str),
    End,
}

impl Token<'_> {
    fn is(&self, keyword: &str) -> bool {
        matches!(self, Self::Word(word) if word.eq_ignore_ascii_case(keyword))
    }

    fn name(&self) -> Result<&str> {
        match self {
            Self::Word(name) => Ok(name),
            Self::Text(name) => Ok(name),
            Self::Sign(sign) => reject!("expected a name, found {}", quoted(sign)),
            Self::End => reject!("the file ends before the graph's closing `}}`"),
        }
    }
}

#[derive(Clone)]
struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Lexer<'a> {
    fn line(&self) -> usize {
        1 + self.text[..self.text.len() - self.rest.len()].trim_end().matches('\n').count()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn skip_comments(&mut self) -> Result<()> {
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.starts_with("//") || self.rest.starts_with('#') {
                self.take(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                self.take(2);
                let Some(length) = comment.find("*/") else { reject!("a comment is never closed") };
                self.take(length + 2);
            } else {
                return Ok(());
            }
        }
    }

    fn next(&mut self) -> Result<Token<'a>> {
        self.skip_comments()?;
        let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.' || !c.is_ascii();
        Ok(match self.rest.as_bytes() {
            [] => Token::End,
            [b'-', b'>' | b'-', ..] => Token::Sign(self.take(2)),
            [b'"', ..] => self.in_quotes()?,
            [b'<', ..] => self.in_angle_brackets()?,
            [first, ..] if *first == b'-' || self.rest.starts_with(in_word) => {
                let sign = usize::from(*first == b'-');
                let length =
                    self.rest[sign..].find(|c| !in_word(c)).map_or(self.rest.len(), |n| n + sign);
                Token::Word(self.take(length))
            }
            _ => Token::Sign(self.take(1)),
        })
    }

    fn in_quotes(&mut self) -> Result<Token<'a>> {
        self.take(1);
        let mut escaped = false;
        let closes = |byte| {
            !std::mem::replace(&mut escaped, false) && {
                escaped = byte == b'\\';
                byte == b'"'
            }
        };
        let Some(length) = self.rest.bytes().position(closes) else {
            reject!("a quote is never closed")
        };
        let text = &self.take(length + 1)[..length];
        Ok(Token::Text(match text.contains('\\') {
            true => text.replace("\\\"", "\"").replace("\\\r\n", "").replace("\\\n", "").into(),
            false => text.into(),
        }))
    }

    fn in_angle_brackets(&mut self) -> Result<Token<'a>> {
        self.take(1);
        let mut depth = 1usize;
        let closes = |byte| {
            depth = depth + usize::from(byte == b'<') - usize::from(byte == b'>');
            depth == 0
        };
        let Some(length) = self.rest.bytes().position(closes) else {
            reject!("a `<` is never closed")
        };
        Ok(Token::Text(self.take(length + 1)[..length].into()))
    }

    /// Consumes `sign` if it comes next.
    fn eat(&mut self, sign: &str) -> Result<bool> {
        self.skip_comments()?;
        Ok(self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some())
    }

    /// Consumes `[strict] digraph [NAME] {`, and returns the keyword.
    fn opening(&mut self) -> Option<Token<'a>> {
        let mut keyword = self.next().ok()?;
        if keyword.is("strict") {
            keyword = self.next().ok()?;
        }
        let opens =
            self.eat("{").ok()? || self.next().ok()?.name().is_ok() && self.eat("{").ok()?;
        (opens && (keyword.is("digraph") || keyword.is("graph"))).then_some(keyword)
    }
}

/// A pair of braces being read.
#[derive(Default)]
struct Scope {
    /// Where its vertices start in the list of all mentions.
    first_mention: usize,
    /// The vertices on the left of an arrow that still lacks its right side.
    tails: Option<Vec<u32>>,
}

/// Subgraphs multiply: a short file could otherwise ask for more edges than memory holds.
const MOST_EDGES: usize = 100_000_000;

/// The graph in `text`, or `None` if it is not DOT.
pub(crate) fn read(text: &str, dialect: Dialect) -> Option<Result<EdgeList>> {
    let mut lexer = Lexer { text, rest: text };
    let is_strict = lexer.clone().next().ok()?.is("strict");
    let read = match (lexer.opening()?.is("digraph"), dialect == Dialect::Directed) {
        (true, true) => statements(&mut lexer, "->"),
        (false, false) => statements(&mut lexer, "--"),
        (false, true) => {
            Err(Error::bad_input("this DOT graph is undirected; tokens need a `digraph`"))
        }
        (true, false) => {
            Err(Error::bad_input("this DOT graph is directed; this game needs a `graph`"))
        }
    };
    Some(read.map_err(|error| error.on_line(lexer.line())).map(|mut list| {
        let mut seen = HashSet::new();
        list.edges.retain(|&edge| !is_strict || seen.insert(edge));
        list
    }))
}

fn statements(lexer: &mut Lexer, edge_sign: &str) -> Result<EdgeList> {
    let mut list = EdgeList::new(lexer.text, Dialect::Directed);
    let mut mentions: Vec<u32> = Vec::new();
    let mut scopes = vec![Scope::default()];
    let mut named = HashSet::new();
    while let Some(scope) = scopes.last() {
        let token = lexer.next()?;
        let is_between_statements = scope.tails.is_none();
        let first_mention = match token {
            Token::Sign(";" | ",") if is_between_statements => continue,
            Token::Sign("[") if is_between_statements => {
                skip_attributes(lexer)?;
                continue;
            }
            Token::Sign("}") if is_between_statements => {
                scopes.pop().unwrap_or_default().first_mention
            }
            _ if ["graph", "node", "edge"].iter().any(|word| token.is(word))
                && is_between_statements =>
            {
                continue;
            }
            _ if token == Token::Sign("{") || token.is("subgraph") => {
                if token.is("subgraph") && !lexer.eat("{")? {
                    let name = lexer.next()?.name()?.to_owned();
                    if !lexer.eat("{")? || !named.insert(name) {
                        reject!(
                            "a named subgraph must be given once, with all its vertices in braces"
                        );
                    }
                }
                scopes.push(Scope { first_mention: mentions.len(), tails: None });
                continue;
            }
            _ if is_between_statements && token.name().is_ok() && lexer.eat("=")? => {
                lexer.next()?.name()?;
                continue;
            }
            _ => {
                let first_mention = mentions.len();
                vertices(token, lexer, &mut list, &mut mentions)?;
                first_mention
            }
        };

        // An end of an edge is complete: some vertices, or a subgraph.
        let Some(scope) = scopes.last_mut() else { break };
        let has_arrow = lexer.eat(edge_sign)?;
        if has_arrow || scope.tails.is_some() {
            let mut heads = mentions[first_mention..].to_vec();
            heads.sort_unstable();
            heads.dedup();
            let tails = scope.tails.take().unwrap_or_default();
            if tails.len().saturating_mul(heads.len()) > MOST_EDGES - list.edges.len() {
                return Err(Error::too_large(format!(
                    "a DOT graph has at most {MOST_EDGES} edges"
                )));
            }
            list.edges
                .extend(tails.iter().flat_map(|&tail| heads.iter().map(move |&head| [tail, head])));
            scope.tails = has_arrow.then_some(heads);
        }
    }
    if lexer.next()? != Token::End {
        reject!("there is more text after the graph's closing `}}`");
    }
    Ok(list)
}

/// Reads `a`, `a:port` or `a, b`, of which `token` is the start.
fn vertices<'a>(
    mut token: Token<'a>,
    lexer: &mut Lexer<'a>,
    list: &mut EdgeList,
    mentions: &mut Vec<u32>,
) -> Result<()> {
    loop {
        let name = token.name()?;
        mentions.push(match name.contains(char::is_control) {
            true => list.names.vertex(&visible(name))?,
            false => list.names.vertex(name)?,
        });
        while lexer.eat(":")? {
            lexer.next()?.name()?;
        }
        if !lexer.eat(",")? {
            return Ok(());
        }
        token = lexer.next()?;
    }
}

fn skip_attributes(lexer: &mut Lexer) -> Result<()> {
    loop {
        match lexer.next()? {
            Token::Sign("]") => return Ok(()),
            Token::Sign("=" | "," | ";" | "+") => {}
            other => _ = other.name()?,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edges(text: &str) -> Result<String> {
        let list = read(text, Dialect::Directed).unwrap()?;
        let name = |vertex| list.names.name(vertex);
        Ok(list.edges.iter().map(|&[a, b]| format!("{}>{} ", name(a), name(b))).collect())
    }

    #[test]
    fn reads_chains_subgraphs_and_attributes() {
        let text = r#"/* a game */ strict digraph "G" { rankdir=LR; node [shape=box, label="a -> z"]
            a -> b -> c [label=<<b>x</b>>]  // a comment
            a:n -> {b "d \"e" subgraph s { f -> -1 }} -> g; lone }"#;
        assert_eq!(edges(text).unwrap(), "a>b b>c f>-1 a>d \"e a>f a>-1 b>g d \"e>g f>g -1>g ");
        assert_eq!(edges("digraph { a, b -> c, d }").unwrap(), "a>c a>d b>c b>d ");
    }

    #[test]
    fn an_edge_list_is_not_dot() {
        assert!(read("graph a\ndigraph b\n", Dialect::Directed).is_none());
    }

    #[test]
    fn faults_are_named_with_their_line() {
        for text in [
            "digraph {\na -> }",
            "digraph {\na -> b",
            "digraph {\na -- b }",
            "digraph {\n\"a }",
            "\ngraph { a }",
        ] {
            assert!(edges(text).unwrap_err().to_string().starts_with("line 2:"), "{text}");
        }
    }

    #[test]
    fn nesting_is_no_limit() {
        let text = format!("digraph {{ a -> {} b {} }}", "{".repeat(100_000), "}".repeat(100_000));
        assert_eq!(edges(&text).unwrap(), "a>b ");
    }
}
