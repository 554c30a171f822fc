//! The Markov model and its constraints.

use std::collections::{BTreeSet, HashSet};

use osdl_content::{Constraint, Error, Language, Names, Random};
use proptest::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use crate::statistics::follows;
use crate::{assert_says, restored, seeded};

const SMALL: [&str; 6] = ["abc", "cab", "abba", "bc", "acca", "bab"];

fn take(mut names: Names, count: usize) -> Vec<String> {
    let mut random = Random::new(1);
    (0..count).map(|_| names.draw(&mut random).unwrap().to_lowercase()).collect()
}

/// Every word of up to five letters, with its chance in a chain of `order`, by counting substrings.
fn all_words(order: usize) -> Vec<(String, f64)> {
    let padded = |word: &str| format!("{}{word}$", "^".repeat(order)).into_bytes();
    let runs: Vec<Vec<u8>> = SMALL
        .iter()
        .flat_map(|word| padded(word).windows(order + 1).map(Vec::from).collect::<Vec<_>>())
        .collect();
    let count = |start: &[u8]| runs.iter().filter(|run| run.starts_with(start)).count() as f64;
    let chance = |word: &str| -> f64 {
        padded(word)
            .windows(order + 1)
            .map(|run| count(run) / count(&run[..order]).max(1.0))
            .product()
    };
    let spell = |length, code: usize| {
        (0..length).map(|at| ['a', 'b', 'c'][code / 3usize.pow(at) % 3]).collect()
    };
    let words =
        (1..=5).flat_map(|length| (0..3usize.pow(length)).map(move |code| spell(length, code)));
    words.map(|word: String| (word.clone(), chance(&word))).collect()
}

#[test]
fn names_have_the_chances_of_the_chain_with_and_without_constraints() {
    for (order, prefix, suffix) in
        [(0, "", ""), (1, "", ""), (2, "", ""), (1, "c", "b"), (2, "", "a")]
    {
        let words = all_words(order);
        let fits =
            |word: &str| word.len() >= 2 && word.starts_with(prefix) && word.ends_with(suffix);
        let weights: Vec<f64> =
            words.iter().map(|(word, p)| if fits(word) { *p } else { 0.0 }).collect();
        let index: std::collections::HashMap<_, _> =
            words.into_iter().map(|word| word.0).zip(0..).collect();
        let names = Language::learn(SMALL).unwrap().with_order(order).names().length(2..=5);
        let mut names = names.prefix(prefix).suffix(suffix).allow_listed().allow_repeats();
        let mut random = Random::new(1);
        let draw = || index[&names.draw(&mut random).unwrap().to_lowercase()];
        assert!(follows(&weights, draw), "order {order}, {prefix}…{suffix}");
    }
}

#[test]
fn it_backs_off_until_every_possible_name_is_given() {
    let possible = |order| -> BTreeSet<String> {
        let is_new = |word: &str| !SMALL.contains(&word) && !word.contains("cb");
        all_words(order)
            .into_iter()
            .filter(|(word, p)| *p > 0.0 && is_new(word))
            .map(|w| w.0)
            .collect()
    };
    let mut names = Language::learn(SMALL).unwrap().with_order(2).names().length(..6).ban(["CB"]);
    let mut random = Random::new(1);
    let given: Vec<_> =
        std::iter::from_fn(|| Some(names.draw(&mut random).ok()?.to_lowercase())).collect();
    assert!(possible(2).contains(&given[0]) && possible(2).len() < possible(1).len());
    assert_eq!((given.len(), BTreeSet::from_iter(given)), (possible(1).len(), possible(1)));
    assert_says(names.draw(&mut random), "have been given");
}

#[test]
fn any_order_gives_new_names_and_a_high_one_keeps_to_the_list() {
    let listed: HashSet<String> = Language::norse().words().map(String::from).collect();
    for order in [0, 1, 2, 5, 9, 40, usize::MAX] {
        let names = take(Language::norse().with_order(order).names(), 100);
        assert!(names.iter().all(|name| !listed.contains(name)));
    }
    let copies = take(Language::norse().with_order(20).names().allow_listed().allow_repeats(), 300);
    assert!(copies.iter().all(|name| listed.contains(name)));
}

#[test]
fn an_impossible_request_says_which_constraint_failed() {
    let elves = || Language::elvish().names();
    let one = || Language::learn(["abc"]).unwrap().names();
    for (mut names, expected, words) in [
        (elves().length(5..5), Constraint::Length, "from 5 to 4"),
        (elves().length(65..), Constraint::Length, "from 1 to 64"),
        (elves().length(0..=0), Constraint::Length, "from 1 to 64"),
        (one().length(4..), Constraint::Length, "length of 4 to 64"),
        (one().length(9..).prefix("a").suffix("c"), Constraint::Length, "length of 9"),
        (elves().length(..4).prefix("Gala"), Constraint::Prefix, "prefix \"gala\""),
        (elves().prefix(&"a".repeat(999)), Constraint::Prefix, "prefix"),
        (one().length(3..=3).prefix("x"), Constraint::Prefix, "prefix \"x\""),
        (one().length(3..=3).suffix("x"), Constraint::Suffix, "suffix \"x\""),
        (elves().length(..=4).prefix("El").suffix("wen"), Constraint::Suffix, "after \"el\""),
        (elves().suffix("wen").ban(["WE"]), Constraint::Banned, "fragment \"we\""),
        (elves().ban(('a'..='z').map(String::from)), Constraint::Banned, "banned"),
        (
            elves().length(..).suffix("#").ban(('a'..='z').map(|c| format!("{c}#"))).prefix("a"),
            Constraint::Banned,
            "banned",
        ),
        (one(), Constraint::NotListed, "in the list"),
    ] {
        let result = names.draw(&mut Random::new(1));
        assert!(
            matches!(result, Err(Error::NoName { constraint, .. }) if constraint == expected),
            "{result:?}"
        );
        assert_says(result, words);
    }
    let (mut names, mut random) = (one().allow_listed(), Random::new(1));
    assert_eq!(names.draw(&mut random).unwrap(), "Abc");
    assert!(matches!(
        names.draw(&mut random),
        Err(Error::NoName { constraint: Constraint::NotRepeated, .. })
    ));
    assert_eq!(names.allow_repeats().draw(&mut random).unwrap(), "Abc");
}

#[test]
fn a_rare_request_is_still_met() {
    let name = &take(Language::dwarven().names().length(64..).suffix("gna"), 1)[0];
    assert!(name.len() == 64 && name.ends_with("gna"));
    // In the list, x only ever ends a word.
    let name =
        &take(Language::learn(["max", "lomo"]).unwrap().names().length(5..9).prefix("ax"), 1)[0];
    assert!(name.starts_with("ax") && name.len() >= 5);
}

#[test]
fn letters_are_graphemes_in_any_script() {
    for list in
        ["ọ̀ṣun ọ̀run aṣọ̀ ẹ̀ṣọ́ runẹ̀", "लक्ष्मी लक्ष्मण रमण रमा कमला विमला मालती", "王芳 李娜 王秀英"]
    {
        let letters: HashSet<&str> = list.graphemes(true).collect();
        for name in take(Language::learn(list.split(' ')).unwrap().names().length(3..=4), 4) {
            assert!(name.graphemes(true).all(|letter| letters.contains(letter)), "{name}");
            assert!((3..=4).contains(&name.graphemes(true).count()), "{name}");
        }
    }
}

#[test]
fn no_name_ends_on_a_separator_or_a_small_word() {
    for order in [0, 1, 3] {
        for name in take(Language::french().with_order(order).names(), 2000) {
            let words: Vec<&str> = name.split([' ', '-', '\'']).collect();
            let dangles =
                [" le", "-le", "-les", "-sur", "-en"].iter().any(|end| name.ends_with(end));
            assert!(!words.contains(&"") && !dangles, "{name}");
        }
    }
}

#[test]
fn restored_names_go_on_as_the_original() {
    let mut names = Language::norse().names().length(3..=5).prefix("Sk").ban(["u"]);
    let mut random = Random::new(1);
    for _ in 0..40 {
        assert_eq!(
            restored(&names).draw(&mut random.clone()).unwrap(),
            names.draw(&mut random).unwrap()
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_name_meets_every_constraint(
        language in prop::sample::select(Language::BUILT_IN),
        order in 0..6usize,
        fewest in 8..14usize,
        prefix in "[a-zé]{0,3}",
        suffix in "[a-zø]{0,3}",
        banned in prop::collection::vec("[aeilnor]{2,3}", 0..8),
    ) {
        prop_assume!(banned.iter().all(|ban| !prefix.contains(ban) && !suffix.contains(ban)));
        let language = Language::built_in(language).unwrap().with_order(order);
        let names = language.names().length(fewest..fewest + 4).prefix(&prefix).suffix(&suffix);
        let mut seen: HashSet<String> = language.words().map(String::from).collect();
        for name in take(names.ban(&banned), 10) {
            prop_assert!(name.starts_with(&prefix) && name.ends_with(&suffix), "{}", name);
            prop_assert!((fewest..fewest + 4).contains(&name.graphemes(true).count()), "{}", name);
            prop_assert!(banned.iter().all(|ban| !name.contains(ban)), "{}", name);
            prop_assert!(seen.insert(name));
        }
    }
}
