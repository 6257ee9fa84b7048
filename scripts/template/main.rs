//! Rules: Nim, until you write your own.
//!
//! Input: n, then n heaps. Output: `first` or `second`.

use game_core::read::{In, List};
use game_core::{io::Io, nim};
use proconio::input;

fn main() {
    let mut io = Io::new();
    input! {
        from &mut io,
        n: with In(1..=1_000_000_usize),
        heaps: with List(n, In(0..=u64::MAX)),
    }
    let wins = nim::winning_move(&heaps).is_some();
    writeln!(io, "{}", if wins { "first" } else { "second" });
}
