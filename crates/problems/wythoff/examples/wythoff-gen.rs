fn main() {
    let mut random = referee::Generator::from_args();
    for _ in 0..random.int(1..=40) {
        println!("{}", random.ints(2, 0..=16));
    }
}
