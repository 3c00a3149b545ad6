use std::collections::VecDeque;

impl Solution {
    pub fn mirror(board: Vec<Vec<char>>, words: Vec<String>, word: String, nums: Vec<i32>) -> Vec<Vec<String>> {
        println!("ignored");
        let mut words = VecDeque::from(words);
        words.push_back(word);
        vec![vec![board[0][0].to_string()], words.into(), vec![], vec![(nums[0] + nums[1]).to_string()]]
    }
}

fn main() { println!("an example") }
