//! The engine behind `octal`: the next Grundy value of a game whose moves split heaps.
//!
//! Trying every split is quadratic. But in many games some bit mask gives nearly every
//! heap's value odd parity. Call the few other heaps rare. Two common heaps XOR to even
//! parity, so a value of odd parity needs a split with a rare heap, and those are few. A
//! value of even parity is nearly always reached, and soon, so the search for it is short.
//! Some games need the heap's own parity in the mask. Any mask gives the right values;
//! a good one gives them sooner.

/// How many splits are marked before missing values are searched for one by one.
const HEAD: usize = 512;

/// How many splits a search compares between two looks at the result.
const BLOCK: usize = 64;

pub(crate) struct Sparse {
    /// How many stones a splitting move may take.
    takes: Vec<usize>,
    unequal: bool,
    /// The values backwards, at the end of the buffer, so both parts of a split read forwards.
    mirror: Vec<u16>,
    /// How many heaps have each [`key`]. Its length is a power of two.
    counts: Vec<i64>,
    mask: usize,
    /// The parity under `mask` of the rare heaps' keys.
    rare_parity: bool,
    rare: Vec<(usize, u16)>,
    /// The heap at which the mask is chosen again.
    review: usize,
    reached: Box<[bool; 1 << 16]>,
}

/// The bits that a mask sees: a value, and the parity of its heap.
fn key(value: usize, heap: usize) -> usize {
    value << 1 | heap & 1
}

impl Sparse {
    pub fn new(takes: Vec<usize>, unequal: bool) -> Self {
        Self {
            takes,
            unequal,
            mirror: Vec::new(),
            counts: vec![0; 2],
            mask: 0,
            rare_parity: true,
            rare: Vec::new(),
            review: 64,
            reached: Box::new([false; 1 << 16]),
        }
    }

    /// The value of the heap after `values`, given the values of its moves that do not
    /// split it. `None` if that is above 65535.
    pub fn next(&mut self, values: &[u16], unsplit: impl Iterator<Item = u16>) -> Option<u16> {
        // No XOR of earlier values reaches this power of two.
        let bound = self.counts.len() / 2;
        self.reached[..bound].fill(false);
        unsplit.for_each(|value| self.reached[usize::from(value)] = true);
        let value = u16::try_from(self.mex(values, bound)).ok()?;
        self.record(values, value);
        Some(value)
    }

    fn mex(&mut self, values: &[u16], bound: usize) -> usize {
        let heap = values.len();
        let takes = self.takes.iter().take_while(|&&take| take + 2 <= heap);
        let rests = takes.map(|take| heap - take);
        // The values of the smaller and of the larger part of every split of `rest` stones.
        let parts = |rest: usize| {
            let count = (rest - usize::from(self.unequal)) / 2;
            let larger = self.mirror.len() - rest;
            (&values[1..=count], &self.mirror[larger..larger + count])
        };
        let reached = &mut *self.reached;
        for rest in rests.clone() {
            let (smaller, larger) = parts(rest);
            for (a, b) in smaller.iter().zip(larger).take(HEAD) {
                reached[usize::from(a ^ b)] = true;
            }
            let from = self.rare.partition_point(|&(part, _)| part <= HEAD);
            let to = self.rare.partition_point(|&(part, _)| part < rest);
            for &(part, value) in &self.rare[from.min(to)..to] {
                if !(self.unequal && 2 * part == rest) {
                    reached[usize::from(value ^ values[rest - part])] = true;
                }
            }
        }
        let found = |value: usize| {
            rests.clone().any(|rest| {
                let (smaller, larger) = parts(rest);
                let needs_rare = (key(value, rest) & self.mask).count_ones() % 2 == 1;
                let skip = HEAD.min(smaller.len());
                !needs_rare && search(&smaller[skip..], &larger[skip..], value as u16)
            })
        };
        (0..bound)
            .find(|&value| !reached[value] && !found(value))
            .unwrap_or(bound)
    }

    fn record(&mut self, values: &[u16], value: u16) {
        let heap = values.len();
        let key = key(value.into(), heap);
        if key >= self.counts.len() {
            self.counts.resize(2 * self.counts.len(), 0);
        }
        self.counts[key] += 1;
        if heap == self.mirror.len() {
            self.mirror.splice(..0, std::iter::repeat(0).take(heap + 1));
        }
        let at = self.mirror.len() - 1 - heap;
        self.mirror[at] = value;
        if heap == self.review {
            self.review += heap / 4;
            self.choose_mask(values);
        }
        if self.is_rare(heap, value) {
            self.rare.push((heap, value));
        }
    }

    fn is_rare(&self, heap: usize, value: u16) -> bool {
        ((key(value.into(), heap) & self.mask).count_ones() % 2 == 1) == self.rare_parity
    }

    /// Picks the mask that leaves the fewest rare heaps.
    fn choose_mask(&mut self, values: &[u16]) {
        // The Walsh–Hadamard transform gives, for every mask, even heaps minus odd heaps.
        let mut balance = self.counts.clone();
        for width in (0..balance.len().ilog2()).map(|level| 1 << level) {
            for low in (0..balance.len()).filter(|low| low & width == 0) {
                let (a, b) = (balance[low], balance[low + width]);
                (balance[low], balance[low + width]) = (a + b, a - b);
            }
        }
        // The heap's parity only helps if every split leaves the same parity of stones.
        let mixed = self
            .takes
            .windows(2)
            .any(|pair| (pair[0] ^ pair[1]) & 1 == 1);
        let masks = (2..balance.len()).step_by(1 + usize::from(mixed));
        let best = masks.max_by_key(|&mask| balance[mask].abs()).unwrap_or(0);
        if (best, balance[best] > 0) != (self.mask, self.rare_parity) {
            (self.mask, self.rare_parity) = (best, balance[best] > 0);
            let heaps = values.iter().copied().enumerate();
            self.rare = heaps
                .filter(|&(heap, value)| self.is_rare(heap, value))
                .collect();
        }
    }
}

/// Whether `a[i] ^ b[i] == value` for some i.
fn search(a: &[u16], b: &[u16], value: u16) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn search_avx2(a: &[u16], b: &[u16], value: u16) -> bool {
            search_portable(a, b, value)
        }
        // SAFETY: the processor has AVX2.
        return unsafe { search_avx2(a, b, value) };
    }
    search_portable(a, b, value)
}

#[inline(always)]
fn search_portable(a: &[u16], b: &[u16], value: u16) -> bool {
    // With no early exit inside a block, the compiler compares it with vectors.
    let hit = |(a, b): (&[u16], &[u16])| {
        a.iter()
            .zip(b)
            .fold(false, |hit, (a, b)| hit | (a ^ b == value))
    };
    let (a, b) = (a.chunks_exact(BLOCK), b.chunks_exact(BLOCK));
    let tail = (a.remainder(), b.remainder());
    a.zip(b).any(hit) || hit(tail)
}
