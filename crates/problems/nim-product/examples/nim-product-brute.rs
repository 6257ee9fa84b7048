fn main() {
    proconio::input! { pairs: [(usize, usize)] }
    let largest = pairs
        .iter()
        .fold(0, |largest, &(a, b)| a.max(b).max(largest));
    let products = referee::rules::nim_products(largest + 1);
    for (a, b) in pairs {
        println!("{}", products[a][b]);
    }
}
