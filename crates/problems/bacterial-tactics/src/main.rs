//! Bacterial Tactics. A move picks an empty cell and fills its row or its column, up to
//! the border or a filled cell. It may not reach a `#`.
//!
//! Input: T; for each test R, C and R rows of `.` and `#`.
//! Output: `Case #x: y`, where y counts the winning (cell, direction) openings.
//! Idea: a move cuts a rectangle into two independent ones, so use Grundy values.

use game_core::read::{In, List, Word};
use game_core::{impartial::Impartial, io::Io};
use proconio::input;

/// The cells in rows `top..bottom` and columns `left..right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Area {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

fn winning_openings(grid: &[Vec<u8>]) -> usize {
    let mut game = Impartial::new(|&area: &Area, moves| {
        let (rows, columns) = (area.top..area.bottom, area.left..area.right);
        if rows.is_empty() || columns.is_empty() {
            return;
        }
        for row in rows
            .clone()
            .filter(|&row| !grid[row][columns.clone()].contains(&b'#'))
        {
            let (bottom, top) = (row, row + 1);
            moves.split([Area { bottom, ..area }, Area { top, ..area }]);
        }
        for column in columns.filter(|&column| rows.clone().all(|row| grid[row][column] != b'#')) {
            let (right, left) = (column, column + 1);
            moves.split([Area { right, ..area }, Area { left, ..area }]);
        }
    });
    let (bottom, right) = (grid.len(), grid[0].len());
    let whole = Area {
        top: 0,
        bottom,
        left: 0,
        right,
    };
    // Every cell of a winning row or column is an opening of its own.
    let cells = |first_part: Area| {
        if first_part.right == right {
            right
        } else {
            bottom
        }
    };
    let lines = game.winning_moves(&[whole]).expect("areas only shrink");
    lines.iter().map(|line| cells(line.parts[0])).sum()
}

fn main() {
    let mut io = Io::new();
    input! { from &mut io, tests: with In(1..=1000) }
    for test in 1..=tests {
        input! {
            from &mut io,
            rows: with In(1..=50),
            columns: with In(1..=50),
            grid: with List(rows, Word(columns..=columns, ".#")),
        }
        writeln!(io, "Case #{test}: {}", winning_openings(&grid));
    }
}
