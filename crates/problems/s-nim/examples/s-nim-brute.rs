use referee::{rules, Play};

fn main() {
    while let k @ 1.. = proconio::read_value!(u64) {
        proconio::input! { amounts: [u64; k], positions: [[u64]] }
        let mut play = Play::new(|heaps: &Vec<u64>| rules::subtraction(heaps, &amounts));
        let letters = positions
            .iter()
            .map(|heaps| if play.wins(heaps) { 'W' } else { 'L' });
        println!("{}", letters.collect::<String>());
    }
}
