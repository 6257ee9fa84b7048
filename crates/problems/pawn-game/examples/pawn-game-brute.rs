use referee::{rules, Play};

fn main() {
    proconio::input! { files: u64 }
    let mut play = Play::new(|heaps: &Vec<u64>| rules::octal(heaps, "0.137"));
    println!(
        "{}",
        if play.wins(&vec![files]) {
            "White"
        } else {
            "Black"
        }
    );
}
