fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let at = |i: usize| words[i].parse::<usize>().unwrap();
    let mut dice: Vec<_> = (1..=at(0)).map(|i| (at(3 * i), at(3 * i + 1), at(3 * i + 2))).collect();
    for i in (3 * at(0) + 3..words.len()).step_by(2) {
        let (p, t, f) = dice[at(i) - 1];
        dice[at(i) - 1] = if words[i + 1] == "+" { (p + 1, 7 - f, t) } else { (p - 1, f, 7 - t) };
    }
    for (position, top, _) in dice {
        println!("{position} {top}");
    }
}
