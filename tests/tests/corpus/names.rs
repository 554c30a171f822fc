//! Names made from real lists sound like them.

use std::collections::{HashMap, HashSet};
use std::fs;

use osdl::content::{Language, Random};

use crate::{corpus, expected};

const SPLITS: u64 = 10;

/// Naive Bayes over runs of one to three characters. It shares nothing with the generator.
struct Classifier {
    /// For each language, its count of each run, and their sum.
    languages: Vec<(HashMap<Vec<char>, f64>, f64)>,
    kinds: f64,
}

fn runs(name: &str) -> Vec<Vec<char>> {
    let chars: Vec<char> = format!("^{}$", name.to_lowercase()).chars().collect();
    (1..=3).flat_map(|length| chars.windows(length).map(Vec::from)).collect()
}

impl Classifier {
    fn train<'a>(lists: impl Iterator<Item = &'a [String]>) -> Self {
        let count = |list: &[String]| {
            let mut counts = HashMap::new();
            for run in list.iter().flat_map(|name| runs(name)) {
                *counts.entry(run).or_default() += 1.0;
            }
            let sum = counts.values().sum();
            (counts, sum)
        };
        let languages: Vec<_> = lists.map(count).collect();
        let kinds =
            languages.iter().flat_map(|(counts, _)| counts.keys()).collect::<HashSet<_>>().len();
        Self { kinds: kinds as f64, languages }
    }

    /// The share of `names` that it gives to `language`.
    fn accuracy(&self, language: usize, names: &[String]) -> f64 {
        let is_right = |name: &&String| {
            let runs = runs(name);
            let fit = |(counts, sum): &(HashMap<_, f64>, f64)| -> f64 {
                let chance =
                    |run| (counts.get(run).unwrap_or(&0.0) + 0.1) / (sum + 0.1 * self.kinds);
                runs.iter().map(chance).map(f64::ln).sum()
            };
            let own = fit(&self.languages[language]);
            self.languages.iter().all(|other| fit(other) <= own)
        };
        names.iter().filter(is_right).count() as f64 / names.len() as f64
    }
}

/// Each file's name and lines.
fn lists() -> Vec<(String, Vec<String>)> {
    let read = |row: Vec<String>| {
        let text = fs::read_to_string(corpus("names").join(&row[0])).unwrap();
        assert_eq!(text.lines().count().to_string(), row[1]);
        (row[0].clone(), text.lines().map(String::from).collect())
    };
    expected("names").into_iter().map(read).collect()
}

#[test]
#[ignore = "reads the corpora"]
fn every_name_of_each_list_is_read() {
    for (file, lines) in lists() {
        let language = Language::load(corpus("names").join(&file)).unwrap();
        let plain = |line: &String| {
            let name = line.split(['(', ')']).step_by(2).collect::<String>().replace("- ", "-");
            name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let expected: HashSet<String> = lines.iter().map(plain).collect();
        let found: HashSet<String> = language.words().map(String::from).collect();
        assert_eq!(Vec::from_iter(found.symmetric_difference(&expected)), [""; 0], "{file}");
    }
}

#[test]
#[ignore = "reads the corpora"]
fn a_classifier_knows_made_names_nine_tenths_as_well_as_real_ones() {
    let mut lists = lists();
    let mut accuracies = vec![(0.0, 0.0); lists.len()];
    for mut random in (0..SPLITS).map(Random::new) {
        lists.iter_mut().for_each(|(_, lines)| random.shuffle(lines));
        let halves: Vec<_> =
            lists.iter().map(|(_, lines)| lines.split_at(lines.len() / 2)).collect();
        let classifier = Classifier::train(halves.iter().map(|halves| halves.0));
        for (at, (_, real)) in halves.into_iter().enumerate() {
            let mut names = Language::learn(real).unwrap().names();
            let made: Vec<String> = (0..200).map(|_| names.draw(&mut random).unwrap()).collect();
            accuracies[at].0 += classifier.accuracy(at, &made) / SPLITS as f64;
            accuracies[at].1 += classifier.accuracy(at, real) / SPLITS as f64;
        }
    }
    for ((file, _), (made, real)) in lists.iter().zip(&accuracies) {
        println!("{file}: made {made:.3}, real {real:.3}, ratio {:.3}", made / real);
    }
    let is_met = |&(made, real): &(f64, f64)| real > 2.0 / lists.len() as f64 && made >= 0.9 * real;
    assert!(accuracies.iter().all(is_met));
}
