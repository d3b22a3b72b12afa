//! The winner of a game whose positions never end, where a few moves settle it.
//!
//! Positions are opened breadth first. One is won as soon as some option is known to be lost, and
//! lost once all its options are known to be won, so what lies further out does not matter.

use std::collections::VecDeque;

use grundy_core::{Budget, Error, Game, Meter, Move, Stop};
use grundy_rules::Rule;
use hashbrown::HashMap;

use super::games::{Decision, Games, Obstacle, PartId, Winner};

/// It gives up after options of so many bytes in all, which takes about a second.
const MOST_BYTES: usize = 1 << 22;
const START: usize = 0;

#[derive(Default)]
struct Node {
    sum: Vec<PartId>,
    is_lost: Option<bool>,
    /// Whether it has been opened, or waits for that.
    is_scheduled: bool,
    /// How many of its options are not yet known to be won.
    open_options: usize,
    /// The nodes that wait for its outcome.
    parents: Vec<usize>,
}

struct Lookahead<'a> {
    games: Games<'a>,
    is_misere: bool,
    nodes: Vec<Node>,
    numbers: HashMap<Vec<PartId>, usize>,
    queue: VecDeque<usize>,
    /// The options of the start that are lost, in the order in which that was shown.
    lost_options: Vec<usize>,
    bytes: usize,
}

/// `None` unless the winner is found, with `most` winning moves or else all of them. It fails
/// with [`Error::OutOfMemory`] when it gives up.
pub(crate) fn decide(
    games: Games,
    parts: &[PartId],
    is_misere: bool,
    most: usize,
    budget: &Budget,
) -> Result<Option<Decision>, Error> {
    games.0.iter().filter_map(|game| game.rule.as_ref()).for_each(Rule::free_memory);
    let nodes = vec![Node { sum: parts.into(), is_scheduled: true, ..Node::default() }];
    let (numbers, queue, lost_options, bytes) = Default::default();
    let mut search = Lookahead { games, is_misere, nodes, numbers, queue, lost_options, bytes };
    let (first_moves, mut meter) = (search.open(START)?, Meter::new(budget));
    let is_done = |search: &Lookahead| {
        search.nodes[START].is_lost.is_some() && search.lost_options.len() >= most
            || search.nodes[START].open_options == search.lost_options.len()
    };
    while !is_done(&search) {
        let Some(next) = search.queue.pop_front() else { return Ok(None) };
        let matters = |&parent: &usize| parent == START || search.nodes[parent].is_lost.is_none();
        search.nodes[next].is_scheduled = search.nodes[next].parents.iter().any(matters);
        if search.nodes[next].is_scheduled {
            meter.work(256)?;
            search.open(next)?;
        }
    }
    let winning = search.lost_options.iter().flat_map(|lost| {
        first_moves.iter().filter(move |(option, _)| option == lost).map(|(_, it)| vec![it.clone()])
    });
    Ok(Some(Decision {
        winner: Winner::of(search.nodes[START].is_lost == Some(false)),
        value: None,
        obstacle: Some(Obstacle::Endless),
        turns: winning.take(most).collect(),
    }))
}

impl Lookahead<'_> {
    /// Links a node to its options, and returns those with the moves to them.
    fn open(&mut self, node: usize) -> Result<Vec<(usize, Move<PartId>)>, Error> {
        let (games, sum, mut moves) = (self.games, self.nodes[node].sum.clone(), Vec::new());
        for (index, part) in sum.iter().enumerate() {
            let mut seen = hashbrown::HashSet::new();
            let listed = games.moves(part, |to| {
                self.bytes +=
                    size_of_val(&sum[..]) + to.iter().map(|it| games.size_of(it)).sum::<usize>();
                if self.bytes > MOST_BYTES {
                    return Err(Error::OutOfMemory.into());
                }
                let option = self.number([&sum[..index], to, &sum[index + 1..]].concat());
                if seen.insert(option) {
                    moves.push((option, Move::new(index, to.into())));
                }
                Ok(())
            });
            listed.or_else(Stop::finish)?;
        }
        let mut options: Vec<usize> = moves.iter().map(|&(option, _)| option).collect();
        options.sort_unstable();
        options.dedup();
        self.nodes[node].open_options = options.len();
        if options.is_empty() {
            self.nodes[node].is_lost = Some(!self.is_misere);
            self.tell_parents(self.nodes[node].parents.iter().map(|&it| (it, node)).collect());
        }
        for option in options {
            self.nodes[option].parents.push(node);
            if self.nodes[option].is_lost.is_some() {
                self.tell_parents(vec![(node, option)]);
            } else if !std::mem::replace(&mut self.nodes[option].is_scheduled, true) {
                self.queue.push_back(option);
            }
        }
        Ok(moves)
    }

    fn number(&mut self, mut sum: Vec<PartId>) -> usize {
        sum.sort_unstable_by_key(|part| (part.game, part.position));
        *self.numbers.entry(sum).or_insert_with_key(|sum| {
            self.nodes.push(Node { sum: sum.clone(), ..Node::default() });
            self.nodes.len() - 1
        })
    }

    /// Takes pairs of a parent and an option whose outcome has become known.
    fn tell_parents(&mut self, mut news: Vec<(usize, usize)>) {
        while let Some((parent, option)) = news.pop() {
            let option_is_lost = self.nodes[option].is_lost == Some(true);
            if option_is_lost && parent == START {
                self.lost_options.push(option);
            }
            let node = &mut self.nodes[parent];
            node.open_options -= usize::from(!option_is_lost);
            if node.is_lost.is_none() && (option_is_lost || node.open_options == 0) {
                node.is_lost = Some(!option_is_lost);
                news.extend(node.parents.iter().map(|&grandparent| (grandparent, parent)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answering::Sum;
    use crate::{Context, Convention, GameName, Group};

    #[test]
    fn it_agrees_with_a_search_of_the_whole_game() {
        for seed in 0..150 {
            let mut random = fastrand::Rng::with_seed(seed);
            // In misere play, which cannot repeat, each move leads down.
            let is_misere = seed % 3 == 0;
            let options = |n: usize| {
                let ends = (0..if is_misere { n } else { 7 }).filter(|_| random.u32(..4) == 0);
                ends.collect::<Vec<_>>()
            };
            let rule = format!("{:?}[n]", (0..7).map(options).collect::<Vec<_>>());
            let words = [&rule, "6", "5", "+", "nim", "1"];
            let context = Context::default();
            let name = |word: &str| match word {
                "nim" => GameName::Word(word.into()),
                _ => GameName::Expression { expression: word.into() },
            };
            let games = Group::from_words(&words[..[2, 3, 6][random.usize(..3)]], name).unwrap();
            let position = Sum::new(games, &context).unwrap();
            let (parts, play) = (&position.parts, Convention::of(is_misere, false));
            let whole = position.solver(play).decide(parts, usize::MAX).unwrap();
            let near =
                |most| decide(position.games(), parts, is_misere, most, &context.budget).unwrap();
            assert_eq!(near(1).map_or(Winner::Draw, |it| it.winner), whole.winner, "{rule}");
            assert!(near(1).iter().flat_map(|it| &it.turns).all(|it| whole.turns.contains(it)));
            assert!(
                near(usize::MAX).is_none_or(|it| it.turns.len() == whole.turns.len()),
                "{rule}"
            );
        }
    }
}
