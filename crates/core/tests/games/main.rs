//! Each game against real play, against published values, and at the top of its range.

mod beans;
mod closures;
mod graphs;
mod hackenbush;
mod nim;
mod nimber;
mod octal;
mod one_or_two_heaps;
mod subtraction;

use itertools::Itertools;
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Every list of up to `length` numbers from `0..=most`.
fn lists(length: usize, most: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..=length)
        .flat_map(move |length| vec![0..=most; length].into_iter().multi_cartesian_product())
}

fn taken(heaps: &[u64], heap: usize, take: u64) -> Vec<u64> {
    referee::rules::replace(heaps, heap, &[heaps[heap] - take])
}

fn on_a_small_stack(test: fn()) {
    std::thread::Builder::new()
        .stack_size(1 << 20)
        .spawn(test)
        .unwrap()
        .join()
        .unwrap();
}
