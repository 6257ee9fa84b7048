fn main() {
    let mut random = referee::Generator::from_args();
    println!("{} {}", random.int(1..=100), random.counted(1..=4, 1..=12));
}
