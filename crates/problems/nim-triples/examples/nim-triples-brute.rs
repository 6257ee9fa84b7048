fn main() {
    proconio::input! { limit: u64 }
    let lost = referee::rules::lost_triples(limit);
    println!("{}", lost.iter().filter(|&&lost| lost).count());
}
