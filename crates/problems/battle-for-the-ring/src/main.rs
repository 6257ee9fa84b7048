//! Battle for the Ring. A move names a ring in one of several chains. Every ring of that
//! chain that is no heavier goes, and the pieces are chains of their own.
//!
//! Input: K; for each chain its length and its weights.
//! Output: `S` if the starter loses; else `G`, and the least winning `chain ring`.
//! Idea: Grundy values of pieces. A chain has only as many possible pieces as rings.

use game_core::read::{Counted, In};
use game_core::{impartial::Impartial, io::Io};
use itertools::Itertools;
use proconio::input;

fn main() {
    let mut io = Io::new();
    input! { from &mut io, chains: with Counted(1..=500, Counted(1..=1000, In(0..=u32::MAX))) }
    let mut game = Impartial::<&[u32], _>::new(|&chain, moves| {
        for named in chain {
            let pieces = chain.split(|weight| weight <= named);
            moves.split(pieces.filter(|piece| !piece.is_empty()));
        }
    });
    let chains = chains.iter().map(Vec::as_slice).collect_vec();
    match game.winning_move(&chains).expect("chains only shrink") {
        Some(best) => writeln!(io, "G\n{} {}", best.component + 1, best.index + 1),
        None => writeln!(io, "S"),
    }
}
