fn main() {
    proconio::input! { tests: [[(i64, u64)]] }
    for (test, corners) in (1..).zip(tests) {
        println!("Case #{test}: {}", referee::rules::beans(corners).0);
    }
}
