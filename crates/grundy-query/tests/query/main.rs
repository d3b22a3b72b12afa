//! Requests against plain searches that share no code with them.

mod json;
mod loopy;
mod sums;

use grundy_query::{
    Context, Convention, GameName, Group, Request, Solution, SolveAnswer, SolveRequest,
};

/// A sum with all its winning moves.
fn solve(words: &[impl AsRef<str>], convention: Convention) -> Solution {
    let games = Group::from_words(words, |word| GameName::Word(word.into())).unwrap();
    let request = SolveRequest { games, convention, moves: usize::MAX, ..SolveRequest::default() };
    let SolveAnswer::One(solution) = request.answer(&Context::default()).unwrap() else { panic!() };
    solution
}
