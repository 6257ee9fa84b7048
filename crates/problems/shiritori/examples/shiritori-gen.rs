fn main() {
    let mut random = referee::Generator::from_args();
    let n = random.int(1..=12);
    println!("{n}");
    for _ in 0..n {
        let letters = (0..random.int(3..=6)).map(|_| if random.rng.bool() { 'z' } else { 'Z' });
        println!("{}", letters.collect::<String>());
    }
}
