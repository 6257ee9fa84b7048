fn main() {
    let mut random = referee::Generator::from_args();
    let pairs = random.int(1..=20);
    println!("{pairs}");
    for _ in 0..pairs {
        println!("{}", random.ints(2, 0..=63));
    }
}
