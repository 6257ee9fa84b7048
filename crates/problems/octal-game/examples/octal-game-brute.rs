use referee::{rules, Play};

fn main() {
    proconio::input! { code: String, limit: u64, heaps: [u64] }
    let mut play = Play::new(|heaps: &Vec<u64>| rules::octal(heaps, &code));
    let mut value = |heap: u64| play.grundy(&rules::tidy(vec![heap]));
    // Guy and Smith's test, tried on every period and start. It is not for Grundy's game.
    let most = code
        .trim_end_matches('0')
        .split_once('.')
        .map(|(_, digits)| digits.len() as u64);
    let period = itertools::iproduct!(1..=limit, 0..=limit).find(|&(length, start)| {
        let end = most.map_or(u64::MAX, |most| 2 * start.max(1) + 2 * length + most);
        end <= limit + 1 && (start..end - length).all(|heap| value(heap) == value(heap + length))
    });
    match period {
        Some((length, start)) => println!("{start} {length}"),
        None => println!("unknown"),
    }
    for heap in heaps {
        match heap <= limit || period.is_some() {
            true => println!("{}", value(heap)),
            false => println!("?"),
        }
    }
}
