fn main() {
    let mut random = referee::Generator::from_args();
    let tests = random.int(1..=6);
    println!("{tests}");
    for _ in 0..tests {
        let n = random.int(1..=10);
        println!("{n}\n{}", random.ints(n, 0..=1));
        for vertex in 2..=n {
            println!("{} {vertex}", random.rng.u64(1..vertex));
        }
    }
}
