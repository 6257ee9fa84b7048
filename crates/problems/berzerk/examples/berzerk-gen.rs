fn main() {
    let mut random = referee::Generator::from_args();
    let n = random.int(2..=20);
    println!("{n}");
    for _ in 0..2 {
        println!("{}", random.counted(1..=(n - 1).min(4), 1..=n - 1));
    }
}
