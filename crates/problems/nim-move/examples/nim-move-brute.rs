use itertools::Itertools;
use referee::{rules, Play};

fn main() {
    proconio::input! { heaps: [u64] }
    let mut play = Play::new(|heaps: &Vec<u64>| rules::nim(heaps));
    let Some(after) = rules::nim(&heaps)
        .into_iter()
        .find(|after| !play.wins(after))
    else {
        return println!("lose");
    };
    let heap = (0..heaps.len())
        .find(|&heap| heaps[heap] != after[heap])
        .unwrap();
    println!("{} {}", heaps[heap] - after[heap], heap + 1);
    println!("{}", after.iter().join(" "));
}
