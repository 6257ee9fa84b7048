//! Iterators whose items are pairs or triples.

use crate::choices::Combinations;

pub trait Tuple: Clone {
    type Item: Clone;
    const SIZE: usize;
    fn gather(items: impl Iterator<Item = Self::Item>) -> Option<Self>;
    fn slide(self, next: Self::Item) -> Self;
}

impl<T: Clone> Tuple for (T, T) {
    type Item = T;
    const SIZE: usize = 2;

    fn gather(mut items: impl Iterator<Item = T>) -> Option<Self> {
        Some((items.next()?, items.next()?))
    }

    fn slide(self, next: T) -> Self {
        (self.1, next)
    }
}

impl<T: Clone> Tuple for (T, T, T) {
    type Item = T;
    const SIZE: usize = 3;

    fn gather(mut items: impl Iterator<Item = T>) -> Option<Self> {
        Some((items.next()?, items.next()?, items.next()?))
    }

    fn slide(self, next: T) -> Self {
        (self.1, self.2, next)
    }
}

#[derive(Clone)]
pub struct Windows<I, T>(pub(crate) I, pub(crate) Option<T>);

impl<I: Iterator, T: Tuple<Item = I::Item>> Iterator for Windows<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.1 = match self.1.take() {
            Some(last) => Some(last.slide(self.0.next()?)),
            None => T::gather(&mut self.0),
        };
        self.1.clone()
    }
}

#[derive(Clone)]
pub struct Subsets<I, V, T>(
    pub(crate) Combinations<I, V>,
    pub(crate) std::marker::PhantomData<T>,
);

impl<I: Iterator<Item = V>, V: Clone, T: Tuple<Item = V>> Iterator for Subsets<I, V, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        T::gather(self.0.next_items()?.cloned())
    }
}
