use proptest::test_runner::{Config, RngSeed};
use proptest::{collection::vec, prelude::*};
use std::cell::Cell;

/// Evaluates the expression with each crate in scope, and compares.
macro_rules! same {
    ($expression:expr) => {{
        let real = {
            #[allow(unused_imports)]
            use itertools::{iproduct, izip, Itertools};
            $expression
        };
        let ours = {
            #[allow(unused_imports)]
            use itertools_stand_in::{iproduct, izip, Itertools};
            $expression
        };
        assert_eq!(ours, real, "{}", stringify!($expression));
    }};
}

/// The items of `source`, noting how far into it anyone has looked.
fn watched<'a>(source: &'a [u8], drawn: &'a Cell<usize>) -> impl Iterator<Item = u8> + Clone + 'a {
    drawn.set(0);
    source.iter().enumerate().map(|(i, &item)| {
        drawn.set(drawn.get().max(i + 1));
        item
    })
}

/// Each item with how much had been drawn by then, and two calls past the end.
fn trace<T>(
    mut items: impl Iterator<Item = T> + Clone,
    drawn: &Cell<usize>,
) -> Vec<(Option<T>, usize)> {
    let mut steps: Vec<_> = items
        .by_ref()
        .map(|item| (Some(item), drawn.get()))
        .collect();
    steps.extend([(items.next(), 0), (items.clone().next(), 0)]);
    steps
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn adaptors_match_in_order_and_laziness(a in vec(0..4u8, 0..7), b in vec(0..9u8, 0..4), size in 0..8usize) {
        let drawn = &Cell::new(0);
        let source = || watched(&a, drawn);
        same!(trace(source().dedup(), drawn));
        same!(trace(source().unique(), drawn));
        same!(trace(source().tuple_windows::<(_, _)>(), drawn));
        same!(trace(source().tuple_windows::<(_, _, _)>(), drawn));
        same!(trace(source().tuple_combinations::<(_, _)>(), drawn));
        same!(trace(source().tuple_combinations::<(_, _, _)>(), drawn));
        same!(trace(source().combinations(size), drawn));
        same!(trace(source().permutations(size), drawn));
        same!(trace(source().cartesian_product(&b), drawn));
        same!(trace(b.iter().cartesian_product(source()), drawn));
        same!(trace(iproduct!(source()), drawn));
        same!(trace(iproduct!(source(), &b), drawn));
        same!(trace(iproduct!(0..2, source(), &b, ["x", "y"],), drawn));
        same!(trace(izip!(source(), &b), drawn));
        same!(trace(izip!(&b, source(), 0.., 5..,), drawn));
    }

    #[test]
    fn consumers_match(a in vec((0..5u8, 0..99u8), 0..40), separator in ".{0,2}") {
        let keys = || a.iter().map(|pair| pair.0);
        same!(keys().join(&separator));
        same!(keys().counts());
        same!(keys().unique().rev().collect_vec());
        same!((keys().position_min(), keys().position_max()));
        same!(a.iter().sorted().rev().collect_vec());
        same!(a.iter().sorted_by(|x, y| y.0.cmp(&x.0)).collect_vec());
        same!(a.iter().sorted_by_key(|pair| pair.0).collect_vec());
        same!(a.iter().sorted_by_cached_key(|pair| pair.0).collect_vec());
        same!(a.iter().sorted_unstable().collect_vec());
        same!(a.iter().sorted_unstable_by(|x, y| y.0.cmp(&x.0)).collect_vec());
        same!(a.iter().sorted_unstable_by_key(|pair| pair.0).collect_vec());
    }
}

#[test]
fn endless_sources_work() {
    same!((0..).combinations(3).nth(4));
    same!((0..).permutations(3).nth(4));
    same!((0..).tuple_combinations::<(_, _)>().nth(4));
    same!(iproduct!(0.., 0..2).nth(4));
}
