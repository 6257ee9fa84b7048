//! Checked values for proconio's `with`. A value that breaks its bounds ends the program
//! with one line on stderr and exit code 2, before anything is allocated for it.
//!
//! ```
//! use game_core::read::{In, Index, List, Pair};
//! use proconio::{input, source::once::OnceSource};
//!
//! input! {
//!     from OnceSource::from("3  1 2  2 3"),
//!     n: with In(1..=1000),
//!     edges: with List(n - 1, Pair(Index(n), Index(n))),
//! }
//! assert_eq!(edges, [(0, 1), (1, 2)]);
//! ```

use crate::io::reject_token;
use proconio::source::{RuntimeReadable, Source};
use std::{fmt::Display, io::BufRead, ops::RangeInclusive, str::FromStr};

/// An integer within a range, and of that range's type. Bare literals make it an `i32`
/// unless its use says otherwise, so write `In(0..=1_000_000_000_u64)` for values to add up.
#[derive(Clone)]
pub struct In<T>(pub RangeInclusive<T>);

impl<T: FromStr + TryFrom<u64> + Ord + Display> RuntimeReadable for In<T> {
    type Output = T;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let (token, (low, high)) = (source.next_token(), self.0.into_inner());
        let quick = token.and_then(|t| digits(t.as_bytes())?.try_into().ok());
        match quick.or_else(|| token?.parse().ok()) {
            Some(value) if low <= value && value <= high => value,
            _ => reject_token(format!("an integer from {low} to {high}"), token),
        }
    }
}

/// The value of 8 to 15 digits, from two words that overlap. `parse` does everything else.
///
/// Each product joins neighbours: digits into pairs, pairs into fours, fours into eight.
/// A byte is a digit if, less `'0'`, neither it nor it plus 6 reaches 16.
#[inline]
fn digits(text: &[u8]) -> Option<u64> {
    const ONES: u64 = u64::MAX / 255;
    let extra = text.len().checked_sub(8).filter(|&n| n < 8)?;
    let load = |at: usize| u64::from_le_bytes(text[at..at + 8].try_into().unwrap()) ^ (48 * ONES);
    let value = |x: u64| {
        let pairs = x.wrapping_mul(10 << 8 | 1) >> 8 & 0xff_00ff_00ff_00ff;
        let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0xffff_0000_ffff;
        let valid = (x | x.wrapping_add(6 * ONES)) & (240 * ONES) == 0;
        valid.then_some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
    };
    Some(value(load(0) << 8 << (56 - 8 * extra))? * 100_000_000 + value(load(extra))?)
}

/// One of this many items, counted from 1 in the input and from 0 in the result.
#[derive(Clone)]
pub struct Index(pub usize);

impl RuntimeReadable for Index {
    type Output = usize;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        In(1..=self.0).read(source) - 1
    }
}

/// This many values of one kind, as a `Vec`.
#[derive(Clone)]
pub struct List<T>(pub usize, pub T);

impl<T: RuntimeReadable + Clone> RuntimeReadable for List<T> {
    type Output = Vec<T::Output>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        (0..self.0).map(|_| self.1.clone().read(source)).collect()
    }
}

/// A count within a range, and then that many values of one kind, as a `Vec`.
#[derive(Clone)]
pub struct Counted<T>(pub RangeInclusive<usize>, pub T);

impl<T: RuntimeReadable + Clone> RuntimeReadable for Counted<T> {
    type Output = Vec<T::Output>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        List(In(self.0).read(source), self.1).read(source)
    }
}

/// Two values, as a tuple.
#[derive(Clone)]
pub struct Pair<A, B>(pub A, pub B);

impl<A: RuntimeReadable, B: RuntimeReadable> RuntimeReadable for Pair<A, B> {
    type Output = (A::Output, B::Output);

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        (self.0.read(source), self.1.read(source))
    }
}

/// A token as its bytes, with a length within a range and only these ASCII characters.
#[derive(Clone)]
pub struct Word<'a>(pub RangeInclusive<usize>, pub &'a str);

/// The alphabet of a [`Word`] of English letters.
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl RuntimeReadable for Word<'_> {
    type Output = Vec<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<u8> {
        let Word(lengths, alphabet) = self;
        let allowed = |byte: u8| alphabet.as_bytes().contains(&byte);
        match source.next_token() {
            Some(word) if lengths.contains(&word.len()) && word.bytes().all(allowed) => word.into(),
            token => {
                let count = match lengths.into_inner() {
                    (low, high) if low == high => low.to_string(),
                    (low, high) => format!("{low} to {high}"),
                };
                reject_token(format!("a word of {count} of `{alphabet}`"), token)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_quick_path_agrees_with_parse_for_any_byte_anywhere() {
        for length in 1..=17 {
            for (at, byte) in itertools::iproduct!(0..length, 0..=255) {
                let mut text = b"98765432109876543"[..length].to_vec();
                text[at] = byte;
                let quick = (8..16).contains(&length) && byte != b'+';
                let parsed = String::from_utf8_lossy(&text).parse().ok();
                assert_eq!(super::digits(&text), parsed.filter(|_| quick));
            }
        }
    }
}
