fn main() {
    let mut random = referee::Generator::from_args();
    let tests = random.int(1..=3);
    println!("{tests}");
    for _ in 0..tests {
        let corners = random.int(1..=6);
        println!("{corners}");
        let mut position = -(random.int(0..=30) as i64);
        for _ in 0..corners {
            position += random.int(1..=10) as i64;
            println!("{position} {}", random.int(1..=12));
        }
    }
}
