fn main() {
    proconio::input! { words: [String] }
    let replies = |said: &String| -> Vec<usize> {
        (0..words.len())
            .filter(|&i| said.ends_with(&words[i][..3]))
            .collect()
    };
    for result in referee::endless(&words.iter().map(replies).collect::<Vec<_>>()) {
        match result {
            Some((true, _)) => println!("Aoki"),
            Some((false, _)) => println!("Takahashi"),
            None => println!("Draw"),
        }
    }
}
