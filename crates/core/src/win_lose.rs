//! Win or lose in any game that ends, from a closure that lists a position's moves.
//!
//! A position is won when some move leads to a lost one, so the search stops at the first
//! such move and never draws the rest from the iterator. Outcomes are remembered, and the
//! search keeps its own stack. If the players' moves differ, put the turn in the position.
//!
//! ```
//! # use game_core::{outcome::Outcome, win_lose::WinLose};
//! // Take 1, 2 or 3 stones, and whoever takes the last one loses.
//! let mut game = WinLose::misere(|&heap: &u32| (1..=heap.min(3)).map(move |take| heap - take));
//! assert_eq!(game.outcome(&21), Ok(Outcome::Lose));
//! assert_eq!(game.winning_move(&20), Ok(Some(17)));
//! ```

use crate::cycle::Cycle;
use crate::hash::Map;
use crate::outcome::Outcome;
use std::hash::Hash;

/// A game, and the outcomes found so far.
pub struct WinLose<P, F> {
    list_moves: F,
    misere: bool,
    /// `None` while the position is on the search's stack.
    wins: Map<P, Option<bool>>,
}

impl<P: Clone + Eq + Hash, I: IntoIterator<Item = P>, F: FnMut(&P) -> I> WinLose<P, F> {
    /// The player with no move loses.
    pub fn normal(list_moves: F) -> Self {
        Self {
            list_moves,
            misere: false,
            wins: Map::default(),
        }
    }

    /// The player with no move wins.
    pub fn misere(list_moves: F) -> Self {
        Self {
            list_moves,
            misere: true,
            wins: Map::default(),
        }
    }

    /// Who wins, or an error if the search runs into a cycle. O(moves tried).
    pub fn outcome(&mut self, position: &P) -> Result<Outcome, Cycle<P>> {
        let mut stack: Vec<(P, I::IntoIter)> = Vec::new();
        let mut current = position.clone();
        loop {
            let mut wins = match self.wins.get(&current) {
                Some(&Some(wins)) => wins,
                Some(None) => {
                    self.wins.retain(|_, wins| wins.is_some());
                    return Err(Cycle { position: current });
                }
                None => {
                    let mut moves = (self.list_moves)(&current).into_iter();
                    if let Some(first) = moves.next() {
                        self.wins.insert(current.clone(), None);
                        stack.push((std::mem::replace(&mut current, first), moves));
                        continue;
                    }
                    self.wins.insert(current, Some(self.misere));
                    self.misere
                }
            };
            // Hand the result up until some position has another move worth trying.
            current = loop {
                let Some((_, moves)) = stack.last_mut() else {
                    return Ok(Outcome::win_if(wins));
                };
                if let Some(next) = wins.then(|| moves.next()).flatten() {
                    break next;
                }
                wins = !wins;
                self.wins.insert(stack.pop().unwrap().0, Some(wins));
            };
        }
    }

    /// Where the first winning move leads, or `None` if every move loses or there is none.
    pub fn winning_move(&mut self, position: &P) -> Result<Option<P>, Cycle<P>> {
        for next in (self.list_moves)(position) {
            if self.outcome(&next)? == Outcome::Lose {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }
}
