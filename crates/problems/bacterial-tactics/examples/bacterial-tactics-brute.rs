use itertools::iproduct;
use proconio::marker::Bytes;
use referee::Play;

type Grid = Vec<Vec<u8>>;

fn spread(
    grid: &Grid,
    (row, column, (down, right)): (usize, usize, (isize, isize)),
) -> Option<Grid> {
    let mut after = grid.clone();
    for sign in [1, -1] {
        for distance in 0.. {
            let row = row.wrapping_add_signed(sign * distance * down);
            let column = column.wrapping_add_signed(sign * distance * right);
            match grid.get(row).and_then(|cells| cells.get(column)) {
                Some(b'.') => after[row][column] = b'x',
                Some(b'#') => return None,
                _ => break,
            }
        }
    }
    (after != *grid).then_some(after)
}

fn moves(grid: &Grid) -> Vec<Grid> {
    let openings = iproduct!(0..grid.len(), 0..grid[0].len(), [(0, 1), (1, 0)]);
    openings
        .filter_map(|opening| spread(grid, opening))
        .collect()
}

fn main() {
    for test in 1..=proconio::read_value!(u32) {
        proconio::input! { rows: usize, _: usize, grid: [Bytes; rows] }
        let mut play = Play::new(moves);
        let count = moves(&grid)
            .iter()
            .filter(|after| !play.wins(after))
            .count();
        println!("Case #{test}: {count}");
    }
}
