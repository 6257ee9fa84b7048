fn main() {
    let mut random = referee::Generator::from_args();
    let chains = random.int(1..=3);
    println!("{chains}");
    for _ in 0..chains {
        println!("{}", random.counted(1..=6, 1..=5));
    }
}
