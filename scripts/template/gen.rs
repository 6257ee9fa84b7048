//! Prints one random input. `int` and `ints` stay within `random.size` of the start of their
//! range, so inputs begin tiny; end each range where the brute force is still quick.
//! `random.rng` is a seeded `fastrand::Rng` for anything else.

fn main() {
    let mut random = referee::Generator::from_args();
    let n = random.int(1..=4);
    println!("{n}\n{}", random.ints(n, 0..=10));
}
