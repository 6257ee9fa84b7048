use referee::{rules, Play};

fn main() {
    proconio::input! { tests: [[u64]] }
    let mut play = Play::new(|heaps: &Vec<u64>| rules::nim(heaps)).misere(true);
    for heaps in tests {
        println!("{}", if play.wins(&heaps) { "John" } else { "Brother" });
    }
}
