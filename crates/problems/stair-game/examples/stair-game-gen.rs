fn main() {
    let mut random = referee::Generator::from_args();
    let tests = random.int(1..=8);
    println!("{tests}");
    for _ in 0..tests {
        println!("{}", random.counted(1..=6, 0..=3));
    }
}
