//! Seeded inputs, and the hardest legal one that we know for each problem.

use itertools::Itertools;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;
use std::ops::RangeInclusive;

#[rustfmt::skip]
pub const JUDGED: [&str; 18] = [
    "bacterial-tactics", "battle-for-the-ring", "berzerk", "buttons", "dag-tokens", "fibonacci-nim",
    "grundys-game", "hot-dogs", "misere-nim", "nim-move", "nim-product", "pawn-game",
    "play-with-a-tree", "s-nim", "shiritori", "stair-game", "stick-game", "wythoff",
];

#[rustfmt::skip]
pub const LINEAR: [&str; 15] = [
    "beans", "beans-tribonacci", "dag-tokens", "fibonacci-nim", "grundys-game", "hot-dogs",
    "misere-nim", "nim-move", "nim-product", "play-with-a-tree", "s-nim", "shiritori",
    "stair-game", "stick-game", "wythoff",
];

pub struct Random(SplitMix64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::from_seed(seed.to_le_bytes()))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        range.start() + self.bits() % (range.end() - range.start() + 1)
    }

    pub fn pair(&mut self, below: usize) -> (usize, usize) {
        let mut one = || (self.bits() % below as u64) as usize;
        (one(), one())
    }

    pub fn shuffled(&mut self, count: usize) -> Vec<usize> {
        (0..count).sorted_by_cached_key(|_| self.bits()).collect()
    }

    fn row(&mut self, count: u64, range: RangeInclusive<u64>) -> String {
        (0..count).map(|_| self.within(range.clone())).join(" ")
    }

    fn counted(&mut self, count: u64, range: RangeInclusive<u64>) -> String {
        format!("{count}\n{}", self.row(count, range))
    }
}

fn lines(count: u64, line: impl FnMut(u64) -> String) -> String {
    (0..count).map(line).join("\n")
}

fn counted_lines(count: u64, line: impl FnMut(u64) -> String) -> String {
    format!("{count}\n{}", lines(count, line))
}

/// The problem's input at the judge's bounds, with its main size multiplied by `scale`.
/// Where a judge gives no bound on a count, the size here is our own choice.
pub fn hardest(name: &str, scale: u64) -> String {
    const BILLION: u64 = 1_000_000_000;
    let r = &mut Random::new(4);
    let text = match name {
        "bacterial-tactics" => {
            counted_lines(100, |_| format!("15 15\n{}", lines(15, |_| ".".repeat(15))))
        }
        // Rising weights give the most and the longest pieces. Each chain differs at its heavy end.
        "battle-for-the-ring" => counted_lines(50, |chain| {
            format!("100 {} {}", (1..100).join(" "), 100 - chain)
        }),
        "beans" => r.counted(1_000_000 * scale, 0..=100_000),
        "beans-tribonacci" => (1_000_000 * scale).to_string(),
        "berzerk" => format!(
            "7000\n{}",
            lines(2, |_| format!(
                "6999 {}",
                r.shuffled(6999).iter().map(|step| step + 1).join(" ")
            ))
        ),
        "buttons" => "99999989".into(),
        "dag-tokens" => {
            let (n, m) = (2000 * scale, 6000 * scale);
            let edges = lines(m, |_| {
                let from = r.within(2..=n);
                format!("{from} {}", r.within(1..=from - 1))
            });
            format!("{n} {m} {n}\n{edges}\n{}", r.row(n, 1..=n))
        }
        "fibonacci-nim" => r.row(100_000 * scale, 1 << 30..=(1 << 31) - 1) + " 0",
        "grundys-game" => r.counted(100_000 * scale, 1..=1_000_000),
        "hot-dogs" => counted_lines(50, |_| {
            counted_lines(200 * scale, |corner| format!("{} 500", 400 * corner))
        }),
        "misere-nim" => counted_lines(474 * scale, |_| r.counted(47, 1..=4747)),
        "nim-move" => r.counted(500_000 * scale, 1..=BILLION),
        "nim-product" => counted_lines(1_000_000 * scale, |_| format!("{} {}", r.bits(), r.bits())),
        "pawn-game" => BILLION.to_string(),
        "play-with-a-tree" => counted_lines(20, |_| tree(r, 100_000 * scale)),
        "s-nim" => {
            let block = |_| {
                format!(
                    "{}\n{}",
                    r.counted(100, 1..=3000),
                    counted_lines(100, |_| r.counted(100, 0..=10_000))
                )
            };
            lines(20 * scale, block) + "\n0"
        }
        "shiritori" => counted_lines(200_000 * scale, |_| {
            let letter = |_| char::from(r.within(65..=90) as u8 + 32 * r.within(0..=1) as u8);
            (0..8).map(letter).collect()
        }),
        "stair-game" => format!("1\n{}", r.counted(200_000 * scale, 0..=BILLION)),
        // With odd amounts half of the heaps are lost, and the last amount hides the period.
        "stick-game" => format!(
            "{0} 100\n{1} {0}",
            1_000_000 * scale,
            (0..99).map(|i| 2 * i * i + 1).join(" ")
        ),
        "wythoff" => lines(100_000 * scale, |_| r.row(2, 0..=BILLION)),
        _ => unreachable!("no input for {name}"),
    };
    text + "\n"
}

/// A deep random tree with shuffled labels and edges, and one vertex in 100 on the ground.
fn tree(r: &mut Random, n: u64) -> String {
    let flags = (0..n).map(|_| u8::from(r.within(1..=100) == 1)).join(" ");
    let (labels, order) = (r.shuffled(n as usize), r.shuffled(n as usize - 1));
    let edges = lines(n - 1, |edge| {
        let child = order[edge as usize] as u64 + 1;
        let parent = r.within(child.saturating_sub(20)..=child - 1);
        format!(
            "{} {}",
            labels[parent as usize] + 1,
            labels[child as usize] + 1
        )
    });
    format!("{n}\n{flags}\n{edges}")
}
