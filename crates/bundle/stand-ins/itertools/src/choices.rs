//! Combinations and permutations, in the order of their indices.

/// The items, drawn only when they are needed, and the indices of the current choice.
#[derive(Clone)]
pub struct Pool<I, T> {
    source: std::iter::Fuse<I>,
    items: Vec<T>,
    size: usize,
    chosen: Option<Vec<usize>>,
}

impl<I: Iterator<Item = T>, T> Pool<I, T> {
    pub(crate) fn new(source: I, size: usize) -> Self {
        Self {
            source: source.fuse(),
            items: Vec::new(),
            size,
            chosen: None,
        }
    }

    /// The next choice's items. `step` moves on among this many items, if it can.
    fn advance(
        &mut self,
        step: impl FnOnce(&mut [usize], usize) -> Option<()>,
    ) -> Option<impl Iterator<Item = &T>> {
        if let Some(chosen) = &mut self.chosen {
            // The last index moves first, and one more item is all that it can need.
            if let Some(item) = (self.size > 0).then(|| self.source.next()).flatten() {
                self.items.push(item);
            }
            step(chosen, self.items.len())?;
        } else {
            self.items.extend(self.source.by_ref().take(self.size));
            self.chosen = (self.items.len() == self.size).then(|| (0..self.size).collect());
        }
        Some(
            self.chosen
                .as_ref()?
                .iter()
                .map(|&index| &self.items[index]),
        )
    }
}

#[derive(Clone)]
pub struct Combinations<I, T>(pub(crate) Pool<I, T>);

impl<I: Iterator<Item = T>, T> Combinations<I, T> {
    pub(crate) fn next_items(&mut self) -> Option<impl Iterator<Item = &T>> {
        self.0.advance(|chosen, count| {
            let size = chosen.len();
            if let Some(last) = chosen.last_mut().filter(|last| **last + 1 < count) {
                *last += 1;
                return Some(());
            }
            let moved = (0..size).rfind(|&i| chosen[i] + size - i < count)?;
            let start = chosen[moved] + 1;
            (moved..size).for_each(|i| chosen[i] = start + i - moved);
            Some(())
        })
    }
}

impl<I: Iterator<Item = T>, T: Clone> Iterator for Combinations<I, T> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        Some(self.next_items()?.cloned().collect())
    }
}

/// The pool, and scratch space for which of its items are in the current choice.
#[derive(Clone)]
pub struct Permutations<I, T>(pub(crate) Pool<I, T>, pub(crate) Vec<bool>);

impl<I: Iterator<Item = T>, T: Clone> Iterator for Permutations<I, T> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        let items = self.0.advance(|chosen, count| {
            let used = &mut self.1;
            used.resize(count, false);
            chosen.iter().for_each(|&index| used[index] = true);
            // Free indices from the end until one can rise, and refill with the least.
            let (moved, risen) = (0..chosen.len()).rev().find_map(|at| {
                used[chosen[at]] = false;
                Some((at, (chosen[at] + 1..count).find(|&i| !used[i])?))
            })?;
            (chosen[moved], used[risen]) = (risen, true);
            let free = (0..count).filter(|&i| !used[i]);
            chosen[moved + 1..]
                .iter_mut()
                .zip(free)
                .for_each(|(slot, index)| *slot = index);
            Some(())
        });
        Some(items?.cloned().collect())
    }
}
