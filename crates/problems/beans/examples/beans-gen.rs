fn main() {
    let mut random = referee::Generator::from_args();
    // Small piles leave groups that never meet, and large ones merge them all.
    let most = random.int(2..=12);
    println!("{}", random.counted(1..=20, 0..=most));
}
