fn main() {
    proconio::input! { counts: [u64] }
    println!("{}", referee::rules::beans((0..).zip(counts)).0);
}
