use referee::{rules, Play};

fn main() {
    proconio::input! { tests: [[u64]] }
    let mut play = Play::new(|steps: &Vec<u64>| rules::staircase(steps));
    for steps in tests {
        println!("{}", if play.wins(&steps) { "first" } else { "second" });
    }
}
