fn main() {
    let mut random = referee::Generator::from_args();
    let tests = random.int(1..=4);
    println!("{tests}");
    for _ in 0..tests {
        let (rows, columns) = (random.int(1..=4), random.int(1..=5));
        println!("{rows} {columns}");
        for _ in 0..rows {
            let cells = (0..columns).map(|_| if random.rng.u8(..7) == 0 { '#' } else { '.' });
            println!("{}", cells.collect::<String>());
        }
    }
}
