use proconio::marker::Usize1;
use referee::{rules, Play};

fn main() {
    for _ in 0..proconio::read_value!(u32) {
        proconio::input! { n: usize, flags: [u8; n], edges: [(Usize1, Usize1); n - 1] }
        let grounded: Vec<usize> = (0..n).filter(|&vertex| flags[vertex] == 1).collect();
        let mut play = Play::new(|edges: &Vec<(usize, usize)>| rules::hackenbush(edges, &grounded));
        println!(
            "{}",
            u8::from(play.wins(&rules::standing(edges, &grounded)))
        );
    }
}
