//! Nimbers below 2^64, which form a field. The sum is XOR, and the product is the Grundy
//! value of a coin in the game of Turning Corners.
//!
//! Any two fields of 2^64 elements are one field in different bases. So a product goes by
//! byte tables to polynomials over GF(2), multiplies without carries, and comes back.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Sub, SubAssign};
use std::{fmt, iter, sync::OnceLock};

/// A nimber, with `+`, `-`, `*` and `/`, all O(1). Dividing by zero panics.
///
/// ```
/// # use game_core::nimber::Nimber;
/// assert_eq!(Nimber(3141) * Nimber(5926), Nimber(14994));
/// assert_eq!(Nimber(14994) / Nimber(5926) + Nimber(1), Nimber(3140));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The power, with 0^0 = 1. O(log exponent).
    pub fn pow(self, exponent: u64) -> Self {
        let bits = (0..u64::BITS - exponent.leading_zeros()).rev();
        bits.fold(Self(1), |power, bit| match exponent >> bit & 1 {
            1 => power * power * self,
            _ => power * power,
        })
    }

    /// The nimber whose product with this one is 1, or `None` for zero. 127 products.
    pub fn inverse(self) -> Option<Self> {
        (self.0 != 0).then(|| self.pow(u64::MAX - 1))
    }

    /// The one nimber whose square this is. 65 products.
    pub fn sqrt(self) -> Self {
        self.pow(1 << 63)
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        #[allow(clippy::suspicious_arithmetic_impl)]
        impl $trait for Nimber {
            type Output = Self;

            #[inline]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }

        impl $assign_trait for Nimber {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(Add add, AddAssign add_assign, |a, b| Nimber(a.0 ^ b.0));
operator!(Sub sub, SubAssign sub_assign, |a, b| Nimber(a.0 ^ b.0));
operator!(Mul mul, MulAssign mul_assign, |a, b| Nimber(Field::get().product(a.0, b.0)));
operator!(Div div, DivAssign div_assign, |a, b| a * b.inverse().expect("division by zero"));

impl iter::Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self(0), Self::add)
    }
}

impl iter::Product for Nimber {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self(1), Self::mul)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// `a * b` as a processor with no carry-less multiply computes it, for tests and benchmarks.
#[inline]
pub fn portable_product(a: Nimber, b: Nimber) -> Nimber {
    Nimber(Field::get().product_portable(a.0, b.0))
}

/// A linear map on 64 bits: the image of every value of every byte.
type Linear = [[u64; 256]; 8];

struct Field {
    to_polynomial: Linear,
    to_nimber: Linear,
    #[cfg(target_arch = "x86_64")]
    has_carryless: bool,
}

impl Field {
    #[inline]
    fn get() -> &'static Self {
        static FIELD: OnceLock<Field> = OnceLock::new();
        FIELD.get_or_init(Self::new)
    }

    fn new() -> Self {
        // The least nimber with x^64 + x^4 + x^3 + x + 1 = 0. Its powers are the basis.
        const ROOT: u64 = 0x4028_84ca_01f7_c6b2;
        let mut rows = [(1_u64, 1_u64); 64]; // (nimber, polynomial)
        for i in 1..64 {
            rows[i] = (by_halves(rows[i - 1].0, ROOT, 64), 1 << i);
        }
        let to_nimber = tabulate(rows.map(|row| row.0));
        // Gauss–Jordan elimination turns row i's nimber into 2^i.
        for i in 0..64 {
            let pivot = (i..64).find(|&row| rows[row].0 >> i & 1 == 1).unwrap();
            rows.swap(i, pivot);
            for row in (0..64).filter(|&row| row != i) {
                if rows[row].0 >> i & 1 == 1 {
                    rows[row] = (rows[row].0 ^ rows[i].0, rows[row].1 ^ rows[i].1);
                }
            }
        }
        let to_polynomial = tabulate(rows.map(|row| row.1));
        Self {
            to_polynomial,
            to_nimber,
            #[cfg(target_arch = "x86_64")]
            has_carryless: is_x86_feature_detected!("pclmulqdq"),
        }
    }

    #[inline]
    fn product(&self, a: u64, b: u64) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.has_carryless {
            // SAFETY: the processor has the instruction.
            return unsafe { self.product_x86(a, b) };
        }
        self.product_portable(a, b)
    }

    /// Assembly, as unlike the intrinsic it can be inlined into code built without the feature.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    unsafe fn product_x86(&self, a: u64, b: u64) -> u64 {
        use std::arch::{asm, x86_64::*};
        // SAFETY: the caller has checked for `pclmulqdq`, and every x86-64 has the rest.
        unsafe {
            let mut both = _mm_setzero_si128();
            for (i, row) in self.to_polynomial.iter().enumerate() {
                let [a, b] = [a, b].map(|x| row[usize::from((x >> (8 * i)) as u8)] as i64);
                both = _mm_xor_si128(both, _mm_set_epi64x(a, b));
            }
            asm!("pclmulqdq {0}, {0}, 1", inout(xmm_reg) both, options(pure, nomem, nostack));
            self.reduce(std::mem::transmute::<__m128i, u128>(both))
        }
    }

    #[inline]
    fn product_portable(&self, a: u64, b: u64) -> u64 {
        self.reduce(carryless_portable(
            apply(&self.to_polynomial, a),
            apply(&self.to_polynomial, b),
        ))
    }

    /// The nimber of a polynomial of degree below 127.
    #[inline(always)]
    fn reduce(&self, wide: u128) -> u64 {
        // Replace x^64 by x^4 + x^3 + x + 1, the bits that this pushes past x^63 included.
        let high = (wide >> 64) as u64;
        let high = high ^ high >> 60 ^ high >> 61;
        apply(
            &self.to_nimber,
            wide as u64 ^ high << 4 ^ high << 3 ^ high << 1 ^ high,
        )
    }
}

fn tabulate(images: [u64; 64]) -> Linear {
    let mut table = [[0; 256]; 8];
    for (row, images) in table.iter_mut().zip(images.chunks(8)) {
        for byte in 1..256_usize {
            row[byte] = row[byte & (byte - 1)] ^ images[byte.trailing_zeros() as usize];
        }
    }
    table
}

#[inline(always)]
fn apply(map: &Linear, x: u64) -> u64 {
    (0..8).fold(0, |sum, i| sum ^ map[i][usize::from((x >> (8 * i)) as u8)])
}

/// The slow product of two `width`-bit nimbers, from F ⊗ F = F + F/2 for F = 2^(width/2).
fn by_halves(a: u64, b: u64, width: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = width / 2;
    let [(a1, a0), (b1, b0)] = [a, b].map(|x| (x >> half, x & ((1 << half) - 1)));
    let low = by_halves(a0, b0, half);
    let middle = by_halves(a0 ^ a1, b0 ^ b1, half) ^ low;
    middle << half ^ low ^ by_halves(by_halves(a1, b1, half), 1 << (half - 1), half)
}

const FOURTHS: u64 = 0x1111_1111_1111_1111;

#[inline(always)]
fn carryless_portable(a: u64, b: u64) -> u128 {
    #[cold]
    fn in_two(a: u64, b: u64) -> u128 {
        by_fourths(a & 15, b) ^ by_fourths(a & !15, b)
    }
    match (0..4).any(|i| !a & FOURTHS << i == 0) {
        true => in_two(a, b),
        false => by_fourths(a, b),
    }
}

/// Ordinary products of every fourth bit. The three bits between them soak up the carries,
/// unless all 16 such bits of `a` are set.
#[inline(always)]
fn by_fourths(a: u64, b: u64) -> u128 {
    let part = |x: u64, i: usize| u128::from(x & FOURTHS << i);
    (0..4).fold(0, |product, k| {
        let terms = (0..4).fold(0, |sum, i| sum ^ (part(a, i) * part(b, (k + 4 - i) % 4)));
        product | terms & (u128::MAX / 15) << k
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn dense_operands_carry_into_nothing() {
        let dense = [u64::MAX, !1, !15, super::FOURTHS, super::FOURTHS << 3];
        for (a, b) in itertools::iproduct!(dense, dense) {
            let rows = (0..64).map(|bit| u128::from(a & 1 << bit) * u128::from(b));
            assert_eq!(
                super::carryless_portable(a, b),
                rows.fold(0, |sum, row| sum ^ row)
            );
        }
    }
}
