use crate::{lists, on_a_small_stack};
use game_core::{impartial::Impartial, outcome::Outcome, win_lose::WinLose};
use itertools::{iproduct, Itertools};
use referee::{rules, Play};

#[test]
fn splitting_games_list_exactly_the_moves_that_win() {
    for code in ["0.77", "0.137", "4.3", "grundy"] {
        let mut play = Play::new(|heaps: &Vec<u64>| rules::octal(heaps, code));
        let mut game = Impartial::new(|&heap: &u64, moves| {
            rules::octal(&[heap], code)
                .into_iter()
                .for_each(|parts| moves.split(parts));
        });
        for heaps in lists(3, 7).map(rules::tidy) {
            assert_eq!(game.grundy_of_sum(&heaps), Ok(play.grundy(&heaps)));
            let found = game.winning_moves(&heaps).unwrap();
            assert_eq!(game.winning_move(&heaps).unwrap().as_ref(), found.first());
            let found = found.iter().map(|m| {
                assert_eq!(rules::octal(&[heaps[m.component]], code)[m.index], m.parts);
                rules::tidy(rules::replace(&heaps, m.component, &m.parts))
            });
            let winning = rules::octal(&heaps, code)
                .into_iter()
                .filter(|next| !play.wins(next));
            assert_eq!(found.collect_vec(), winning.collect_vec());
        }
    }
}

#[test]
fn win_or_lose_matches_play() {
    let solvers = [
        (false, WinLose::normal(rules::wythoff)),
        (true, WinLose::misere(rules::wythoff)),
    ];
    for (misere, mut game) in solvers {
        let mut play = Play::new(rules::wythoff).misere(misere);
        for heaps in iproduct!((0..30).rev(), 0..30) {
            assert_eq!(game.outcome(&heaps), Ok(Outcome::win_if(play.wins(&heaps))));
            play.check(&heaps, game.winning_move(&heaps).unwrap());
        }
    }
}

#[test]
fn win_or_lose_stops_at_the_first_winning_move() {
    let mut drawn = Vec::new();
    let mut game = WinLose::normal(|&heap: &u64| {
        drawn.push(heap);
        (0..heap).inspect(|&next| assert_eq!(next, 0))
    });
    assert_eq!(game.outcome(&u64::MAX), Ok(Outcome::Win));
    assert_eq!(drawn, [u64::MAX, 0]);
}

#[test]
fn a_cycle_is_an_error_that_leaves_the_solver_usable() {
    let successors = [vec![], vec![0], vec![1, 3], vec![2], vec![1, 2], vec![1]];
    let mut values = Impartial::new(|&at: &usize, moves| moves.extend(successors[at].clone()));
    let mut wins = WinLose::normal(|&at: &usize| successors[at].clone());
    for _ in 0..2 {
        assert_eq!(
            values.grundy(&4).unwrap_err().to_string(),
            "the game has a cycle through 2"
        );
        assert_eq!(wins.outcome(&4).unwrap_err().position, 2);
        assert_eq!(
            (values.grundy(&5), wins.outcome(&5)),
            (Ok(0), Ok(Outcome::Lose))
        );
    }
}

#[test]
fn a_chain_of_a_million_needs_no_stack() {
    on_a_small_stack(|| {
        let mut values = Impartial::new(|&heap: &u32, moves| moves.extend(heap.checked_sub(1)));
        assert_eq!(values.grundy(&1_000_001), Ok(1));
        let mut wins = WinLose::misere(|&heap: &u32| heap.checked_sub(1));
        assert_eq!(wins.outcome(&1_000_001), Ok(Outcome::Lose));
    });
}
