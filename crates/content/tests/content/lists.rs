//! Word lists as people save them, and the capitals of what comes out.

use osdl_content::{Error, Language, Random};
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::{assert_says, seeded};

const CLEAN: &str = include_str!("../../languages/french.txt");

fn names(list: &str) -> Vec<String> {
    let (language, mut random) = (Language::parse(list).unwrap(), Random::new(7));
    let (mut free, mut led) = (language.names(), language.names().prefix("Zer").suffix("ac"));
    (0..40)
        .flat_map(|_| [&mut free, &mut led].map(|names| names.draw(&mut random).unwrap()))
        .collect()
}

#[test]
fn however_a_list_is_saved_it_gives_the_same_names() {
    let each = |edit: &dyn Fn(usize, &str) -> String| -> String {
        CLEAN.lines().enumerate().map(|(at, line)| edit(at, line) + "\n").collect()
    };
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{}", CLEAN.trim_end()),
        format!("{CLEAN}\u{feff}{}", CLEAN.to_uppercase()),
        format!("# Villages\n\nVillages\n========\n\nIn the north:\n{CLEAN}---\n"),
        CLEAN.to_lowercase(),
        CLEAN.nfd().collect(),
        CLEAN.replace('\'', "’").replace(' ', "\u{a0} ").replace('-', " – "),
        CLEAN.lines().rev().collect::<Vec<_>>().join("\n"),
        each(&|_, line| format!("\n \t{line}  \n")),
        each(&|_, line| format!("\"{line}\",")),
        each(&|_, line| format!("- {line} (a village, small)")),
        each(&|at, line| format!("{at}. {line};;")),
        each(&|at, line| format!("{at}{}{line}", [".", ")", ": ", " - ", " – "][at % 5])),
        each(&|at, line| format!("{line}{}small, old", [" # ", "\t#", ", // "][at % 3])),
        format!("Villages\n--------\n{CLEAN}"),
    ];
    let expected = names(CLEAN);
    for (at, list) in variants.iter().enumerate() {
        assert_eq!(names(list), expected, "variant {at}");
    }
}

#[test]
fn capitals_come_out_right_from_any_case() {
    let names = "Jean-Pierre|Stratford-upon-Avon|O'Brien|Bishop's Stortford|L'Isle-d'Abeau|La Rochelle|\
                 Saint-Martin-sur-Mer|Borin IV|Ka'thul|McAdam|KX-41|R2|Axon-12|Éloïse|Þórr|Kal-El|\
                 Ростов-на-Дону|Οδυσσέας Λάμπρος|İzmir|Orla the Bold|St Ives|ნინო|さくら|लक्ष्मी|\
                 ʻIolani|Unit #7|4-Lom|2.0";
    for name in names.split('|') {
        for typed in [name.into(), name.to_lowercase(), name.to_uppercase(), name.nfd().collect()] {
            let mut names = Language::learn([typed]).unwrap().with_order(64).names().allow_listed();
            assert_eq!(names.draw(&mut Random::new(1)).unwrap(), name);
        }
    }
}

#[test]
fn a_short_list_in_a_script_of_syllables_gives_new_names() {
    for list in
        ["लक्ष्मी कृष्ण प्रिया अर्जुन विष्णु सरस्वती", "አበበ ከበደ ተስፋዬ ዳዊት ሰላም ግርማ", "田中 山田 佐藤 鈴木 高橋"]
    {
        let mut names = Language::learn(list.split(' ')).unwrap().names();
        let mut random = Random::new(1);
        for _ in 0..30 {
            let name = names.draw(&mut random).unwrap();
            assert!(name.chars().all(|c| list.contains(c)) && list.split(' ').all(|w| w != name));
        }
    }
}

#[test]
fn a_bad_list_is_refused_with_its_cause_and_line() {
    for empty in ["", "\u{feff}", " \r\n\n", "# Elves\n---\n"] {
        assert_says(Language::parse(empty), "the list is empty");
    }
    assert_says(Language::learn([""; 0]), "the list is empty");
    assert_says(Language::parse(b"Ana\r\nZo\xeb\r\n"), "line 2: this is not UTF-8");
    assert_says(Language::parse(b"\xff\xfeA\0n\0"), "line 1: this is not UTF-8");
    assert_says(Language::parse(b"A\0n\0a\0"), "line 1: this is not UTF-8");
    assert_says(Language::parse("Ana\nZo\u{fffd}"), "lost a letter");
    assert_says(Language::parse("Ana\n\nBo\x1b[2J"), "line 3: \"Bo\\u{1b}[2J\" holds a control");
    assert_says(Language::parse("Ana, Bo, Cy"), "one on each line");
    assert_says(Language::learn(["Ana", "Bo\t12"]), "line 2");
    assert_says(Language::parse("a".repeat(65)), "over 64 letters");
    assert_says(Language::parse(vec![b'\n'; (64 << 20) + 1]), "64 MiB");
    let ideographs = ('\u{4e00}'..='\u{9fff}').chain('\u{20000}'..='\u{2a6df}');
    assert_says(Language::learn(ideographs.map(String::from)), "60,000");
    assert_says(Language::learn((0..70_000).map(|n| format!("{n:064}"))), "4,194,304");
}

#[test]
fn an_error_names_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("elves.txt");
    assert!(matches!(
        Language::load(&path),
        Err(Error::Io { kind: std::io::ErrorKind::NotFound, .. })
    ));
    std::fs::write(&path, b"Ana\n\xe9").unwrap();
    assert_says(Language::load(&path), "elves.txt, line 2: ");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_gives_printable_names_or_an_error(
        list in "([abßİς \n\r'’()#:.1\u{301}\u{200d}\u{feff}\u{94d}क-]|\\PC){0,30}",
        prefix in "[aß' \u{301}\x1b-]{0,2}",
        order in 0..5usize,
    ) {
        if let Ok(language) = Language::parse(list) {
            let copy = Language::parse(language.to_text()).unwrap();
            prop_assert_eq!(copy.to_text(), language.to_text());
            let mut names = language.with_order(order).names().prefix(&prefix);
            if let Ok(name) = names.draw(&mut Random::new(1)) {
                prop_assert!(!name.is_empty() && !name.contains(char::is_control));
                prop_assert!(language.score(&name) < 0.0);
            }
        }
    }
}
