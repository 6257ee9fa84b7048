//! Green Hackenbush: a move cuts an edge of a graph, and whatever no longer touches the
//! ground falls away. Loops and parallel edges are allowed.
//!
//! The vertices of a cycle may be fused into one, and so may the ground (the fusion
//! principle). That leaves a tree of bridges with loops on it. A loop is worth 1, branches
//! at a vertex XOR, and a bridge adds 1 to what it carries (the colon principle).

use crate::adjacency::Adjacency;

/// The Grundy value: zero exactly when the player to move loses. What does not touch the
/// ground at the start has already fallen. O(vertices + edges log vertices) at worst.
///
/// # Panics
/// If a vertex is outside `0..vertices`, or there are 2^31 − 1 vertices or edges, or more.
///
/// ```
/// # use game_core::hackenbush;
/// // A triangle on a stalk.
/// assert_eq!(hackenbush::grundy(4, &[(0, 1), (1, 2), (2, 3), (3, 1)], &[0]), 2);
/// ```
pub fn grundy(vertices: usize, edges: &[(usize, usize)], grounded: &[usize]) -> u64 {
    let (rank, parent) = spanning_tree(vertices, edges, grounded);
    // From here on a vertex goes by its rank: 0 is the ground, and parents come first.
    let mut fused: Vec<usize> = (0..parent.len()).collect();
    let mut values = vec![0_u64; parent.len()];
    let mut has_stem = vec![false; parent.len()];
    for &(a, b) in edges.iter().filter(|&&(a, _)| rank[a] != FALLEN) {
        let (mut low, mut high) = (rank[a].min(rank[b]), rank[a].max(rank[b]));
        if high != 0 && parent[high] == low && !has_stem[high] {
            has_stem[high] = true;
            continue;
        }
        // This edge closes a cycle: it becomes a loop, and the path between its ends fuses.
        values[high] ^= 1;
        loop {
            let (a, b) = (lowest(&mut fused, low), lowest(&mut fused, high));
            if a == b {
                break;
            }
            (low, high) = (a.min(b), a.max(b));
            fused[high] = parent[high];
        }
    }
    for at in (1..parent.len()).rev() {
        let is_bridge = fused[at] == at;
        values[parent[at]] ^= if is_bridge {
            values[at] + 1
        } else {
            values[at] ^ 1
        };
    }
    values[0]
}

/// The index of the first edge whose cut wins, or `None` if every cut loses.
/// It tries the edges in turn, so it costs up to one [`grundy`] an edge, and panics alike.
pub fn winning_move(
    vertices: usize,
    edges: &[(usize, usize)],
    grounded: &[usize],
) -> Option<usize> {
    if grundy(vertices, edges, grounded) == 0 {
        return None;
    }
    let without = |cut: usize| [&edges[..cut], &edges[cut + 1..]].concat();
    (0..edges.len()).find(|&cut| grundy(vertices, &without(cut), grounded) == 0)
}

const FALLEN: usize = usize::MAX;

/// Each vertex's rank in a breadth-first search from the ground, and each rank's parent.
fn spanning_tree(
    vertices: usize,
    edges: &[(usize, usize)],
    grounded: &[usize],
) -> (Vec<usize>, Vec<usize>) {
    let neighbours = Adjacency::new(vertices, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
    let (mut rank, mut parent) = (vec![FALLEN; vertices], vec![0]);
    let mut queue = std::collections::VecDeque::new();
    for &vertex in grounded {
        if std::mem::replace(&mut rank[vertex], 0) == FALLEN {
            queue.push_back(vertex);
        }
    }
    while let Some(vertex) = queue.pop_front() {
        for next in neighbours.of(vertex) {
            if rank[next] == FALLEN {
                rank[next] = parent.len();
                parent.push(rank[vertex]);
                queue.push_back(next);
            }
        }
    }
    (rank, parent)
}

/// The vertex nearest the ground among those fused with this one.
fn lowest(fused: &mut [usize], mut at: usize) -> usize {
    while fused[at] != at {
        fused[at] = fused[fused[at]];
        at = fused[at];
    }
    at
}
