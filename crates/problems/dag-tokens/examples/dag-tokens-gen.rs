fn main() {
    let mut random = referee::Generator::from_args();
    let (n, m, k) = (random.int(2..=8), random.int(0..=14), random.int(1..=3));
    let mut order: Vec<u64> = (1..=n).collect();
    random.rng.shuffle(&mut order);
    println!("{n} {m} {k}");
    for _ in 0..m {
        let from = random.rng.usize(1..order.len());
        println!("{} {}", order[from], order[random.rng.usize(..from)]);
    }
    println!("{}", random.ints(k, 1..=n));
}
