use super::*;
use crate::games::TakeAndBreak;
use crate::{Nimber, Search, twin};

fn drawn(rows: &str) -> Board {
    let rows: Vec<_> = rows.split('/').collect();
    let mut board = Board::new(rows.len(), rows[0].len()).unwrap();
    for (row, cells) in rows.iter().enumerate() {
        cells.match_indices('#').for_each(|(column, _)| board.toggle(row, column));
    }
    board
}

fn games() -> impl Iterator<Item = Placement> {
    let pieces = ["##", "###", "##/#.", "##/##", "###/.#.", "##./.##", "###/#..", ".##/##./.#."];
    pieces.into_iter().map(|piece| Placement::new(&drawn(piece)).unwrap())
}

/// Boards with up to `most` free cells. A third of them are kept by a half-turn.
fn random_boards(seed: u64, count: usize, most: usize) -> impl Iterator<Item = Board> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(move |round| {
        let (rows, columns) = (random.usize(1..8), random.usize(1..8));
        let mut board = Board::new(rows, columns).unwrap();
        let free = (rows * columns).saturating_sub(random.usize(..4)).min(most);
        while rows * columns - board.marked().count() > free {
            let (row, column) = (random.usize(..rows), random.usize(..columns));
            let image = (round % 3 == 0).then(|| (rows - 1 - row, columns - 1 - column));
            for (row, column) in image.into_iter().chain([(row, column)]) {
                if !board.is_marked(row, column) {
                    board.toggle(row, column);
                }
            }
        }
        board
    })
}

#[test]
fn all_small_boards_agree_with_the_rules() {
    let boards =
        || [(0, 0), (1, 4), (2, 5), (3, 4)].into_iter().flat_map(|(r, c)| twin::boards(r, c));
    twin::values_agree(Blocks, boards());
    twin::values_agree(Placement::cram(), boards());
    twin::values_agree(Placement::new(&drawn("#")).unwrap(), twin::boards(2, 3));
    twin::values_agree(Placement::cram(), (1..10).map(|columns| Board::new(2, columns).unwrap()));
}

#[test]
fn random_boards_agree_with_the_rules_on_any_budget() {
    for (seed, game) in (0..).zip(games()) {
        let most = 10 + 5 * game.0.shapes[0].len();
        twin::values_agree_on_any_budget(game, random_boards(seed, 36, most.min(32)));
    }
}

#[test]
fn misere_and_every_play_agree_with_the_rules() {
    for (seed, game) in (0..).zip(games().take(5)) {
        let cells = game.0.shapes[0].len();
        twin::misere_agrees(game.clone(), random_boards(seed, 30, 4 * cells));
        twin::lengths_agree(game, random_boards(seed, 30, 7 * cells));
    }
}

/// A staircase corridor has few moves for its bounding box, which takes each width of word in turn.
#[test]
fn wide_regions_agree_with_the_rules() {
    let corridor = |side: usize| {
        let cell = |row: usize, column: usize| if row.abs_diff(column) < 5 { '.' } else { '#' };
        let rows: Vec<String> =
            (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect();
        drawn(&rows.join("/"))
    };
    let game = Placement::new(&drawn("####/####/####/####/####")).unwrap();
    twin::values_agree(game, [7, 8, 10, 11, 12, 17, 18, 19].map(corridor));
}

#[test]
fn strips_around_the_word_size_are_dawsons_kayles() {
    let budget = Budget::default();
    let mut dawson = Search::new(TakeAndBreak::octal("0.07").unwrap(), &budget);
    let (mut blocks, mut cram) = (Blocks.solver(&budget), Placement::cram().solver(&budget));
    for n in (28..34).chain(46..52).chain(61..68).chain([127, 128, 129, 400]) {
        let value = dawson.value(&(n as u64).into()).unwrap();
        for (rows, columns) in [(2, n), (n, 2), (3, n)] {
            assert_eq!(blocks.value(&Board::new(rows, columns).unwrap()).unwrap(), value);
        }
        assert_eq!(cram.value(&Board::new(1, n).unwrap()).unwrap(), value);
    }
}

/// With a stub, a strip is no chain, and so fills the words of its frame.
#[test]
fn frames_around_the_word_size_agree_with_the_search_of_graphs() {
    let budget = Budget::default();
    for n in [30, 31, 32, 33, 62, 63, 64, 65, 159, 160] {
        let mut board = Board::new(2, n).unwrap();
        (0..n).filter(|&column| column != 2).for_each(|column| board.toggle(1, column));
        // Its dominoes, as a graph: the flat ones in a path, and the upright one beside two of them.
        let upright = n as u32 - 1;
        let edges: Vec<_> =
            (1..upright).map(|flat| [flat - 1, flat]).chain([[1, upright], [2, upright]]).collect();
        let graph = crate::games::Graph::new(upright + 1, &edges).unwrap();
        let value = crate::games::NodeKayles.solver(&budget).value(&graph).unwrap();
        assert_eq!(Placement::cram().solver(&budget).value(&board).unwrap(), value, "{n}");
    }
}

#[test]
fn the_engine_of_strips_agrees_with_the_rules() {
    let (budget, layout) = (Budget::default(), layout::Layout { rows: 8, columns: 8 });
    for (seed, game) in (0..).zip(games()) {
        let mut engine = strips::strip_engine(layout, &game.0, &budget);
        let mut search = Search::new(game.clone(), &budget);
        for board in random_boards(seed, 30, 20) {
            let cells = game.0.free_spots(&board).flat_map(|spot| game.0.cells(spot));
            let bits = cells.flat_map(|(row, column)| layout.bit(row as u32, column as u32));
            let value = u64::from(engine.score(&[bits.collect()]).unwrap());
            assert_eq!(search.value(&board).unwrap(), value);
        }
    }
}

#[test]
fn a_strip_may_be_longer_than_any_graph() {
    let (budget, n) = (Budget::default(), 1030);
    let mut board = Board::new(2, n).unwrap();
    (0..n).filter(|&column| column != 2).for_each(|column| board.toggle(1, column));

    // By the length of the row: a move at the stub, or one that leaves a shorter row with it.
    let mut dawson = TakeAndBreak::octal("0.07").unwrap().solver(&budget);
    let plain: Vec<u64> =
        (0..n as u64).map(|cells| dawson.value(&cells.into()).unwrap().to_u64().unwrap()).collect();
    let mut stubbed = vec![0, 0, 0, plain[4]];
    for cells in 4..=n {
        let at_stub =
            [plain[cells - 1], plain[cells - 3], 1 ^ plain[cells - 3], 1 ^ plain[cells - 4]];
        let beyond = (3..cells - 1).map(|left| stubbed[left] ^ plain[cells - 2 - left]);
        stubbed.push(Nimber::mex(at_stub.into_iter().chain(beyond).map(Nimber)).0);
    }
    assert_eq!(Placement::cram().solver(&budget).value(&board).unwrap(), stubbed[n]);
}

#[test]
fn the_mirror_decides_boards_past_the_limit() {
    let mut solver = Placement::cram().solver(&Budget::default());
    let board = |rows, columns| [Board::new(rows, columns).unwrap()];
    assert_eq!(solver.value(&board(40, 40)[0]).unwrap(), 0);
    assert_eq!(
        solver.verdict(&board(40, 41)).unwrap(),
        crate::Verdict { first_wins: true, value: None }
    );
    let centre = &solver.winning_moves(&board(40, 41), 1).unwrap()[0].to[0];
    assert_eq!(centre.marked().collect::<Vec<_>>(), [(19, 20), (20, 20)]);
    assert!(matches!(solver.verdict(&board(41, 41)), Err(Error::TooLarge(_))));
}

#[test]
fn a_piece_is_joined() {
    for wrong in ["..", "#.#", "#./.#"] {
        assert!(matches!(Placement::new(&drawn(wrong)), Err(Error::Invalid(_))), "{wrong}");
    }
}
