use referee::{rules, Play};

fn main() {
    proconio::input! { n: u64, amounts: [u64] }
    let mut play = Play::new(|heaps: &Vec<u64>| rules::subtraction(heaps, &amounts));
    let letters = (1..=n).map(|heap| if play.wins(&vec![heap]) { 'W' } else { 'L' });
    println!("{}", letters.collect::<String>());
}
