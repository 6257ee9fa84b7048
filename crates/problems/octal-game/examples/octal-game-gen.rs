fn main() {
    let mut random = referee::Generator::from_args();
    let code = format!("{}.{:02o}", 4 * random.int(0..=1), random.rng.u8(..64));
    println!(
        "{code} {} {}",
        random.int(0..=18),
        random.counted(1..=6, 0..=18)
    );
}
