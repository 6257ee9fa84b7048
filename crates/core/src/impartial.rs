//! Grundy values of any impartial game, from a closure that lists a position's moves.
//!
//! A position's value is the least number that no move reaches, and a sum of positions
//! has the XOR of their values (Sprague and Grundy). The mover loses exactly at 0. Values
//! are remembered, and the search keeps its own stack, so depth is no danger.
//!
//! ```
//! # use game_core::impartial::Impartial;
//! // Take one stone, or split the heap in two.
//! let mut game = Impartial::new(|&heap: &u32, moves| {
//!     moves.extend(heap.checked_sub(1));
//!     (1..heap).for_each(|left| moves.split([left, heap - left]));
//! });
//! assert_eq!(game.grundy(&4), Ok(2));
//! assert_eq!(game.winning_move(&[1, 4]).unwrap().unwrap().parts, [1, 3]);
//! ```

use crate::cycle::Cycle;
use crate::hash::Map;
use std::hash::Hash;

/// Replace the position with index `component` of a sum by `parts`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move<P> {
    pub component: usize,
    /// Which move it is, counting from 0 in the order that the closure lists them.
    pub index: usize,
    pub parts: Vec<P>,
}

/// The list to which the closure adds a position's moves.
pub struct Moves<P> {
    parts: Vec<P>,
    /// Where each move ends in `parts`.
    ends: Vec<usize>,
}

impl<P> Moves<P> {
    /// Adds a move to one position.
    pub fn to(&mut self, position: P) {
        self.parts.push(position);
        self.ends.push(self.parts.len());
    }

    /// Adds a move to each of these positions.
    pub fn extend(&mut self, positions: impl IntoIterator<Item = P>) {
        positions.into_iter().for_each(|position| self.to(position));
    }

    /// Adds a move that leaves any number of independent positions, even none.
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        self.parts.extend(parts);
        self.ends.push(self.parts.len());
    }

    fn new() -> Self {
        let (parts, ends) = (Vec::new(), Vec::new());
        Self { parts, ends }
    }
}

/// A position being solved. Its moves are the tail of the list that all frames share.
struct Frame<P> {
    position: P,
    first_move: usize,
    first_part: usize,
    /// The first of its parts whose value has not been fetched.
    next_part: usize,
}

/// A game, and the values found so far.
pub struct Impartial<P, F> {
    list_moves: F,
    /// `None` while the position is on the search's stack.
    values: Map<P, Option<u32>>,
    moves: Moves<P>,
    part_values: Vec<u32>,
    reached: Vec<bool>,
}

impl<P: Clone + Eq + Hash, F: FnMut(&P, &mut Moves<P>)> Impartial<P, F> {
    /// The game whose moves `list_moves` gives. It must give the same ones every time.
    pub fn new(list_moves: F) -> Self {
        Self {
            list_moves,
            values: Map::default(),
            moves: Moves::new(),
            part_values: Vec::new(),
            reached: Vec::new(),
        }
    }

    /// The Grundy value. O(moves of the positions that are reached for the first time).
    pub fn grundy(&mut self, position: &P) -> Result<u64, Cycle<P>> {
        if let Some(&Some(value)) = self.values.get(position) {
            return Ok(value.into());
        }
        let mut stack = vec![self.enter(position.clone())];
        let mut value = 0;
        while let Some(frame) = stack.last_mut() {
            let parts = &self.moves.parts[frame.next_part..];
            let solved = parts.iter().map_while(|part| *self.values.get(part)?);
            let slots = self.part_values[frame.next_part..].iter_mut();
            frame.next_part += slots.zip(solved).map(|(slot, value)| *slot = value).count();
            match self.moves.parts.get(frame.next_part).cloned() {
                Some(position) if self.values.contains_key(&position) => {
                    self.values.retain(|_, value| value.is_some());
                    self.moves = Moves::new();
                    return Err(Cycle { position });
                }
                Some(position) => stack.push(self.enter(position)),
                None => value = self.leave(stack.pop().unwrap()),
            }
        }
        Ok(value.into())
    }

    /// The Grundy value of a sum of positions: zero exactly when the mover loses.
    pub fn grundy_of_sum(&mut self, sum: &[P]) -> Result<u64, Cycle<P>> {
        sum.iter()
            .try_fold(0, |total, position| Ok(total ^ self.grundy(position)?))
    }

    /// The first of the [`winning_moves`](Self::winning_moves), or `None` if every move loses.
    pub fn winning_move(&mut self, sum: &[P]) -> Result<Option<Move<P>>, Cycle<P>> {
        Ok(self.winning_moves(sum)?.into_iter().next())
    }

    /// Every winning move in a sum of positions, by component and then by index.
    pub fn winning_moves(&mut self, sum: &[P]) -> Result<Vec<Move<P>>, Cycle<P>> {
        let total = self.grundy_of_sum(sum)?;
        let mut winning = Vec::new();
        for (component, position) in sum.iter().enumerate() {
            let target = total ^ self.grundy(position)?;
            let mut moves = Moves::new();
            (self.list_moves)(position, &mut moves);
            let mut start = 0;
            for (index, &end) in moves.ends.iter().enumerate() {
                if self.grundy_of_sum(&moves.parts[start..end])? == target {
                    let parts = moves.parts[start..end].to_vec();
                    winning.push(Move {
                        component,
                        index,
                        parts,
                    });
                }
                start = end;
            }
        }
        Ok(winning)
    }

    fn enter(&mut self, position: P) -> Frame<P> {
        let (first_move, first_part) = (self.moves.ends.len(), self.moves.parts.len());
        (self.list_moves)(&position, &mut self.moves);
        self.part_values.resize(self.moves.parts.len(), 0);
        self.values.insert(position.clone(), None);
        Frame {
            position,
            first_move,
            first_part,
            next_part: first_part,
        }
    }

    /// Records and returns the least value that none of the frame's moves reaches.
    fn leave(&mut self, frame: Frame<P>) -> u32 {
        let count = self.moves.ends.len() - frame.first_move;
        self.reached.clear();
        self.reached.resize(count + 1, false);
        let mut start = frame.first_part;
        for end in self.moves.ends.drain(frame.first_move..) {
            let value = match &self.part_values[start..end] {
                [only] => *only,
                parts => parts.iter().fold(0, |sum, value| sum ^ value),
            };
            self.reached[count.min(value as usize)] = true;
            start = end;
        }
        self.moves.parts.truncate(frame.first_part);
        let value = self.reached[..count]
            .iter()
            .take_while(|&&reached| reached)
            .count() as u32;
        self.values.insert(frame.position, Some(value));
        value
    }
}
