//! Three ways to read integers from stdin, each in a process of its own.

use crate::harness::{answer, timed, Bench};
use crate::inputs::Random;
use anyhow::Result;
use game_core::io::Io;
use game_core::read::{Counted, In};
use itertools::Itertools;
use proconio::input;
use std::{io::Read, process::Command};

pub fn run(bench: &mut Bench) -> Result<()> {
    let mut random = Random::new(3);
    let numbers = (0..2_000_000)
        .map(|_| random.within(0..=1_000_000_000))
        .collect_vec();
    let (file, program) = (bench.file("integers"), std::env::current_exe()?);
    std::fs::write(
        &file,
        format!("{}\n{}\n", numbers.len(), numbers.iter().join(" ")),
    )?;
    let sum = format!("{}\n", numbers.iter().sum::<u64>());
    let read = |reader: &str| {
        timed(sum.clone(), || {
            answer(Command::new(&program).args(["--reader", reader]), &file)
        })
    };
    let times = bench.race(&[&|| read("ours"), &|| read("proconio"), &|| {
        read("unchecked")
    }])?;
    bench.versus(
        "Reading 2*10^6 integers",
        times[0],
        "proconio 0.5.0",
        times[1],
    );
    bench.versus("The same", times[0], "an unchecked scanner", times[2]);
    Ok(())
}

/// Reads a count and that many integers into a vector, and prints their sum.
pub fn child(reader: &str) -> Result<()> {
    let numbers: Vec<u64> = match reader {
        "ours" => {
            input! { from Io::new(), numbers: with Counted(0..=10_000_000, In(0..=1_000_000_000)) }
            numbers
        }
        "proconio" => {
            input! { numbers: [u64] }
            numbers
        }
        _ => {
            let mut text = Vec::new();
            std::io::stdin().read_to_end(&mut text)?;
            let mut bytes = text.iter();
            let mut next = || {
                let digits = bytes
                    .by_ref()
                    .skip_while(|&&b| b < b'0')
                    .take_while(|&&b| b >= b'0');
                digits.fold(0, |number, digit| number * 10 + u64::from(digit - b'0'))
            };
            (0..next()).map(|_| next()).collect()
        }
    };
    println!("{}", numbers.iter().sum::<u64>());
    Ok(())
}
