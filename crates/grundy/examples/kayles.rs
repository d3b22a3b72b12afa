//! A new game from its rules alone: `cargo run --example kayles`.

use grundy::{Budget, Error, Every, EverySolver, Flow, Game, Misere, Search, Solver};

/// Knock down one pin, or two neighbours, from a row.
struct Kayles;

impl Game for Kayles {
    type Position = u32;

    fn moves(&self, &pins: &u32, mut visit: impl FnMut(&[u32]) -> Flow) -> Flow {
        for knocked in 1..=pins.min(2) {
            for left in 0..=(pins - knocked) / 2 {
                visit(&[left, pins - knocked - left])?;
            }
        }
        Ok(())
    }
}

fn main() -> Result<(), Error> {
    let budget = Budget::default();
    let rows = [5, 7];

    let mut search = Search::new(Kayles, &budget);
    for pins in 0..12 {
        println!("a row of {pins} is worth {}", search.value(&pins)?);
    }
    for found in search.winning_moves(&rows, usize::MAX)? {
        println!("{rows:?} is won by turning row {} into {:?}", rows[found.part], found.to);
    }

    let misere = Misere::new(Kayles, &budget).verdict(&rows)?;
    println!("if the last to move loses, the first player wins: {}", misere.first_wins);
    let every = Every::new(Kayles, &budget).first_wins(&rows)?;
    println!("if a turn moves in every row, the first player wins: {every}");
    Ok(())
}
