use referee::{rules, Play};

fn main() {
    proconio::input! { heaps: [u64] }
    let mut play = Play::new(|heaps: &Vec<u64>| rules::octal(heaps, "grundy"));
    for heap in heaps {
        println!(
            "{}",
            if play.wins(&vec![heap]) {
                "first"
            } else {
                "second"
            }
        );
    }
}
