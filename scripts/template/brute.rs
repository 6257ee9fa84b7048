//! Prints the right answer by trying every line of play. Write only the rules here.

use referee::Play;

type Position = Vec<u64>;

/// The positions that one move can lead to.
fn moves(heaps: &Position) -> Vec<Position> {
    let mut moves = Vec::new();
    for heap in 0..heaps.len() {
        for take in 1..=heaps[heap] {
            let mut after = heaps.clone();
            after[heap] -= take;
            moves.push(after);
        }
    }
    moves
}

fn main() {
    proconio::input! { n: usize, heaps: [u64; n] }
    let wins = Play::new(moves).wins(&heaps);
    println!("{}", if wins { "first" } else { "second" });
}
