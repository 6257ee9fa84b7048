use itertools::iproduct;
use referee::{rules, Play};

fn main() {
    proconio::input! { _: u32, m: usize, k: usize, edges: [(u32, u32); m], tokens: [u32; k] }
    let mut play = Play::new(|tokens: &Vec<u32>| {
        let slides = iproduct!(0..k, &edges).filter(|&(token, edge)| tokens[token] == edge.0);
        slides
            .map(|(token, edge)| rules::replace(tokens, token, &[edge.1]))
            .collect()
    });
    println!("{}", if play.wins(&tokens) { "win" } else { "lose" });
}
