fn main() {
    proconio::input! { n: usize }
    let mut b: Vec<u64> = vec![0, 289, 145];
    for i in 3..=n {
        b.push((b[i - 1] + b[i - 2] + b[i - 3]) % 2013);
    }
    println!(
        "{}",
        referee::rules::beans((1..=n).map(|i| (i as i64, b[i]))).0
    );
}
