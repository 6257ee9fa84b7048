fn main() {
    let mut random = referee::Generator::from_args();
    for _ in 0..random.int(1..=3) {
        let positions = random.int(1..=6);
        println!("{}\n{positions}", random.counted(1..=3, 1..=7));
        for _ in 0..positions {
            println!("{}", random.counted(1..=3, 0..=15));
        }
    }
    println!("0");
}
