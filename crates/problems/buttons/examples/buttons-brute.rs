fn main() {
    proconio::input! { heap: u64 }
    println!("{}", referee::rules::buttons(heap));
}
