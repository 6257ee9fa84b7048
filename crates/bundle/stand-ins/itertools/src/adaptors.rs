//! Iterators that pass their items on.

use std::{collections::HashSet, hash::Hash, iter::Fuse};

/// The items, and the first of the next run once it has been seen.
#[derive(Clone)]
pub struct Dedup<I, T>(pub(crate) Fuse<I>, pub(crate) Option<T>);

impl<I: Iterator<Item = T>, T: PartialEq> Iterator for Dedup<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let first = self.1.take().or_else(|| self.0.next())?;
        self.1 = self.0.find(|item| *item != first);
        Some(first)
    }
}

#[derive(Clone)]
pub struct Unique<I, T>(pub(crate) I, pub(crate) HashSet<T>);

impl<I: Iterator<Item = T>, T: Clone + Eq + Hash> Iterator for Unique<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.find(|item| self.1.insert(item.clone()))
    }
}

impl<I: DoubleEndedIterator<Item = T>, T: Clone + Eq + Hash> DoubleEndedIterator for Unique<I, T> {
    fn next_back(&mut self) -> Option<T> {
        self.0.rfind(|item| self.1.insert(item.clone()))
    }
}

#[derive(Clone)]
pub struct Product<I, T, J> {
    pub(crate) outer: I,
    pub(crate) current: Option<Option<T>>,
    pub(crate) inner: J,
    pub(crate) fresh: J,
}

impl<I: Iterator<Item = T>, T: Clone, J: Iterator + Clone> Iterator for Product<I, T, J> {
    type Item = (T, J::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let second = self.inner.next().or_else(|| {
            (self.inner, self.current) = (self.fresh.clone(), None);
            self.inner.next()
        })?;
        let first = self.current.get_or_insert_with(|| self.outer.next());
        Some((first.clone()?, second))
    }
}
