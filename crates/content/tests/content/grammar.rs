//! Templates.

use osdl_content::{Error, Grammar, Language, Random};
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::statistics::follows;
use crate::{assert_says, restored, seeded};

fn tell(rules: &str) -> Result<String, Error> {
    Grammar::parse(rules)?.expand("a", &mut Random::new(1))
}

#[test]
fn choices_come_by_their_weights() {
    let mut grammar = Grammar::parse("a = [3] 0 | {b} |\n [0] 3\nb =\n | 1\n | [0.25] 2").unwrap();
    let mut random = Random::new(1);
    let draw = || grammar.expand("A", &mut random).unwrap().parse().unwrap();
    assert!(follows(&[3.0, 0.8, 0.2, 0.0], draw));
}

#[test]
fn articles_and_capitals_look_past_opening_marks() {
    let rules =
        "a = {b:a} {b:capital} {c:capital} {d:capital}\nb = \"owl\"\nc = « été »\nd = ¿qué?";
    assert_eq!(tell(rules).unwrap(), "an \"owl\" \"Owl\" « Été » ¿Qué?");
}

#[test]
fn templates_give_articles_capitals_escapes_and_no_stray_spaces() {
    for (rules, expected) in [
        (
            "a = {b:a}, {c:a:capital}, {d:capital}\nb = owl\nc = wolf\nd = élan",
            "an owl, A wolf, Élan",
        ),
        ("a = {b} the {b} {b:a} cat{b}s {b}\nb = {}", "the cats"),
        (r"a = \[1] \{b\} \| \\ = #1", r"[1] {b} | \ = #1"),
        ("a = { Bête }{b}\nBE\u{302}TE = x\nb = y", "xy"),
    ] {
        assert_eq!(tell(rules).unwrap(), expected);
    }
}

#[test]
fn a_label_keeps_its_name_for_one_expansion() {
    let mut grammar =
        Grammar::parse("a = {elf#x} {b} {elf#y} {elf}\nb = {elf#x}\nelf = unused").unwrap();
    grammar.set_names("Elf", Language::elvish().names());
    let (mut random, mut seen) = (Random::new(1), std::collections::HashSet::new());
    for _ in 0..20 {
        let text = grammar.expand("a", &mut random).unwrap();
        let names: Vec<String> = text.split(' ').map(String::from).collect();
        assert_eq!(names[0], names[1]);
        assert!(names.into_iter().skip(1).all(|name| seen.insert(name)));
    }
}

#[test]
fn a_players_text_is_never_a_template() {
    let mut grammar = Grammar::parse("a = Hail, {player}!").unwrap();
    assert_says(grammar.expand("a", &mut Random::new(1)), "no rule \"player\"");
    grammar.set_text("player", r"{a} | \");
    assert_eq!(grammar.expand("a", &mut Random::new(1)).unwrap(), r"Hail, {a} | \!");
}

#[test]
fn recursion_is_bounded() {
    assert_eq!(
        tell("a = [1e30] ({a}) | x").unwrap(),
        format!("{}x{}", "(".repeat(63), ")".repeat(63))
    );
    assert!((500..2000).contains(&tell("a = [1e30] {a}{a}{a} | x").unwrap().len()));
    assert_says(tell("a = x\nb = {c}\nc = {b} {a}"), "line 2: the rule \"b\" never ends");

    let ladder = |depth: u32, body: &str| -> String {
        let rung = |n: u32| format!("r{n} = {}\n", body.replace('?', &format!("r{}", n + 1)));
        format!("a = {{r2}}\n{}r{depth} = x", (2..depth).map(rung).collect::<String>())
    };
    assert_eq!(tell(&ladder(64, "{?}")).unwrap(), "x");
    assert_says(tell(&ladder(65, "{?}")), "within 64");
    assert_says(tell(&ladder(60, "{?}{?}")), "100,000 calls");
    assert_says(tell(&ladder(60, "{?#same}{?#same}")), "1 MiB");
}

#[test]
fn mistakes_are_refused_with_their_line() {
    for (rules, words) in [
        ("# nothing", "the grammar is empty"),
        ("My tales\na = x", "line 1: \"My tales\" is not a rule"),
        ("a = x\n\nA = y", "line 3: the rule \"A\" is already on line 1"),
        ("a =\nb = x", "line 1: the rule \"a\" has no choice"),
        ("a = [1e9] x\n | {typo}", "line 2: there is no rule \"typo\""),
        ("b = x", "there is no rule \"a\""),
        ("a = {b", "no partner"),
        ("a = b}", "no partner"),
        ("a = [-1] x", "weight"),
        ("a = [nan] x", "weight"),
        ("a = {a:plural} | x", "neither"),
        ("a = {two words}", "not a rule's name"),
        (r"a = x\n", "backslash"),
        ("a = \x1b[2J", "control character"),
    ] {
        assert_says(tell(rules), words);
    }
    assert_says(Grammar::parse(b"a = \xe9"), "not UTF-8");
}

#[test]
fn a_file_gives_the_same_tales_however_it_is_saved_and_is_named_in_errors() {
    let folder = tempfile::tempdir().unwrap();
    let (path, clean) =
        (folder.path().join("tales.txt"), "a = {b} {b} {b}\nb = é | [2] o\nc = {d}\n");
    let windows =
        format!("\u{feff}# Tales\r\n\r\n{}", clean.replace('\n', " \r\n").replace(' ', "\t "));
    std::fs::write(&path, windows.nfd().collect::<String>()).unwrap();
    let mut grammar = Grammar::load(&path).unwrap();
    assert_eq!(grammar.expand("a", &mut Random::new(1)), tell(clean));
    assert_says(grammar.expand("c", &mut Random::new(1)), "tales.txt, line 5");
}

#[test]
fn a_restored_grammar_goes_on_as_the_original() {
    let mut grammar = Grammar::parse(include_str!("../../examples/rumours.txt")).unwrap();
    for name in Language::BUILT_IN {
        grammar.set_names(name, Language::built_in(name).unwrap().names());
    }
    grammar.set_text("player", "Zoë");
    let mut random = Random::new(1);
    for _ in 0..20 {
        let copy = restored(&grammar).expand("rumour", &mut random.clone());
        assert_eq!(copy.unwrap(), grammar.expand("rumour", &mut random).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_gives_one_line_or_an_error(rules in r"a=(\{[abc](#x)?(:a)?\}|\nb=|\nc=|\[2\]|[|x é\\{}\n]){0,14}") {
        let text = tell(&rules).unwrap_or_else(|error| error.to_string());
        prop_assert!(!text.contains(char::is_control));
    }
}
