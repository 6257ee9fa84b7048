fn main() {
    let mut random = referee::Generator::from_args();
    println!("{}", random.counted(1..=10, 1..=30));
}
