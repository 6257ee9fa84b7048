use itertools::{iproduct, Itertools};

fn main() {
    proconio::input! { n: usize, steps: [[usize]; 2] }
    let moves = |(player, cell): (usize, usize)| {
        let steps = steps[player].iter().filter(|_| cell != 0);
        steps
            .map(|step| (1 - player) * n + (cell + step) % n)
            .collect_vec()
    };
    for results in referee::endless(&iproduct!(0..2, 0..n).map(moves).collect_vec()).chunks(n) {
        let mut words = results[1..].iter().map(|result| match result {
            Some((true, _)) => "Win",
            Some((false, _)) => "Lose",
            None => "Loop",
        });
        println!("{}", words.join(" "));
    }
}
