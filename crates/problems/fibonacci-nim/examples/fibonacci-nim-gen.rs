fn main() {
    let mut random = referee::Generator::from_args();
    for _ in 0..random.int(1..=20) {
        println!("{}", random.int(2..=100));
    }
    println!("0");
}
