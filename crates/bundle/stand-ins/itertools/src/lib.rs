//! The parts of itertools 0.14 that contestants use, on std alone.

use std::collections::{HashMap, HashSet};
use std::fmt::{Display, Write};
use std::{cmp::Ordering, hash::Hash, vec::IntoIter};

mod adaptors;
mod choices;
mod tuples;

pub trait Itertools: Iterator + Sized {
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: Display,
    {
        let mut text = String::new();
        for (i, item) in self.enumerate() {
            text += if i > 0 { separator } else { "" };
            write!(text, "{item}").unwrap();
        }
        text
    }

    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        rearranged(self, |items| items.sort())
    }

    fn sorted_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(
        self,
        compare: F,
    ) -> IntoIter<Self::Item> {
        rearranged(self, |items| items.sort_by(compare))
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> IntoIter<Self::Item> {
        rearranged(self, |items| items.sort_by_key(key))
    }

    fn sorted_by_cached_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> IntoIter<Self::Item> {
        rearranged(self, |items| items.sort_by_cached_key(key))
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        rearranged(self, |items| items.sort_unstable())
    }

    fn sorted_unstable_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(
        self,
        compare: F,
    ) -> IntoIter<Self::Item> {
        rearranged(self, |items| items.sort_unstable_by(compare))
    }

    fn sorted_unstable_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> IntoIter<Self::Item> {
        rearranged(self, |items| items.sort_unstable_by_key(key))
    }

    fn dedup(self) -> adaptors::Dedup<Self, Self::Item>
    where
        Self::Item: PartialEq,
    {
        adaptors::Dedup(self.fuse(), None)
    }

    fn unique(self) -> adaptors::Unique<Self, Self::Item>
    where
        Self::Item: Clone + Eq + Hash,
    {
        adaptors::Unique(self, HashSet::new())
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        let mut tally = HashMap::new();
        self.for_each(|item| *tally.entry(item).or_insert(0) += 1);
        tally
    }

    fn tuple_windows<T: tuples::Tuple<Item = Self::Item>>(self) -> tuples::Windows<Self, T> {
        tuples::Windows(self, None)
    }

    fn tuple_combinations<T: tuples::Tuple<Item = Self::Item>>(
        self,
    ) -> tuples::Subsets<Self, Self::Item, T> {
        tuples::Subsets(self.combinations(T::SIZE), std::marker::PhantomData)
    }

    fn combinations(self, size: usize) -> choices::Combinations<Self, Self::Item> {
        choices::Combinations(choices::Pool::new(self, size))
    }

    fn permutations(self, size: usize) -> choices::Permutations<Self, Self::Item> {
        choices::Permutations(choices::Pool::new(self, size), Vec::new())
    }

    fn cartesian_product<J: IntoIterator>(
        self,
        other: J,
    ) -> adaptors::Product<Self, Self::Item, J::IntoIter>
    where
        J::IntoIter: Clone,
    {
        let fresh = other.into_iter();
        adaptors::Product {
            outer: self,
            current: None,
            inner: fresh.clone(),
            fresh,
        }
    }

    /// The last position of the greatest item.
    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        Some(self.enumerate().max_by(|a, b| a.1.cmp(&b.1))?.0)
    }

    /// The first position of the least item.
    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        Some(self.enumerate().min_by(|a, b| a.1.cmp(&b.1))?.0)
    }
}

impl<I: Iterator> Itertools for I {}

fn rearranged<I: Iterator>(items: I, change: impl FnOnce(&mut [I::Item])) -> IntoIter<I::Item> {
    let mut items: Vec<I::Item> = items.collect();
    change(&mut items);
    items.into_iter()
}

/// Each step's `item` is a new name, by hygiene, so that one pattern flattens the pairs.
#[macro_export]
macro_rules! iproduct {
    (@$pairs:expr, $nested:pat, [$($flat:ident)*]) => { $pairs.map(|$nested| ($($flat,)*)) };
    (@$pairs:expr, $nested:pat, [$($flat:ident)*], $next:expr $(, $rest:expr)*) => {
        $crate::iproduct!(
            @$crate::Itertools::cartesian_product($pairs, $next),
            ($nested, item), [$($flat)* item] $(, $rest)*
        )
    };
    () => { std::iter::once(()) };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::iproduct!(@IntoIterator::into_iter($first), item, [item] $(, $rest)*)
    };
}

#[macro_export]
macro_rules! izip {
    (@$pairs:expr, $nested:pat, [$($flat:ident)*]) => { $pairs.map(|$nested| ($($flat),*)) };
    (@$pairs:expr, $nested:pat, [$($flat:ident)*], $next:expr $(, $rest:expr)*) => {
        $crate::izip!(@$pairs.zip($next), ($nested, item), [$($flat)* item] $(, $rest)*)
    };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::izip!(@IntoIterator::into_iter($first), item, [item] $(, $rest)*)
    };
}
