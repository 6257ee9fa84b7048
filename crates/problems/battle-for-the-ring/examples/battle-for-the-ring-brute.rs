use referee::{rules, Play};

type Chains = Vec<Vec<u32>>;

/// Each move as (chain, ring), with the chains that it leaves.
fn moves(chains: &Chains) -> Vec<((usize, usize), Chains)> {
    let mut moves = Vec::new();
    for (i, chain) in chains.iter().enumerate() {
        for (j, named) in chain.iter().enumerate() {
            let pieces: Chains = chain.split(|ring| ring <= named).map(Vec::from).collect();
            let mut after = rules::replace(chains, i, &pieces);
            after.retain(|chain| !chain.is_empty());
            moves.push(((i + 1, j + 1), after));
        }
    }
    moves
}

fn main() {
    proconio::input! { chains: [[u32]] }
    let mut play = Play::new(|chains: &Chains| moves(chains).into_iter().map(|m| m.1).collect());
    match moves(&chains)
        .into_iter()
        .find(|(_, after)| !play.wins(after))
    {
        Some(((chain, ring), _)) => println!("G\n{chain} {ring}"),
        None => println!("S"),
    }
}
