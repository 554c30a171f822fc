use osdl::data::Files;
use osdl::{Assets, Texts};

const ENGLISH: &str = "hello = Hello, { $name }!\n    .tip = Wave\nquit = Quit
boxes = { $n ->\n    [one] one box\n   *[other] { $n } boxes\n}\n";
const FRENCH: &str = "# Titre\n\nhello = Bonjour, { $name } !
boxes = { $n ->\n    [one] { $n } caisse\n   *[other] { $n } caisses\n}\n";

fn texts(french: &str, tag: &str) -> Texts {
    let mut texts = Texts::new([("en", ENGLISH), ("fr", french)]).unwrap();
    texts.choose(tag);
    texts
}

#[test]
fn the_nearest_language_is_spoken_or_else_the_first() {
    let tags = ["fr", "fr-CA", "FR_be", "de", "", "?!"];
    let chosen = tags.map(|tag| texts(FRENCH, tag).language().to_owned());
    assert_eq!(chosen, ["fr", "fr", "fr", "en", "en", "en"]);
}

#[test]
fn a_region_chooses_its_script() {
    let mut texts = Texts::new(["en", "zh-Hans", "zh-Hant"].map(|tag| (tag, ""))).unwrap();
    for (tag, chosen) in [("zh-TW", "zh-Hant"), ("zh-HK", "zh-Hant"), ("zh-CN", "zh-Hans")] {
        texts.choose(tag);
        assert_eq!(texts.language(), chosen);
    }
}

#[test]
fn each_language_has_its_own_plurals() {
    let boxes = |tag| [0, 1, 2].map(|n| texts(FRENCH, tag).fill("boxes", [("n", n.into())]));
    assert_eq!(boxes("en"), ["0 boxes", "one box", "2 boxes"]);
    assert_eq!(boxes("fr"), ["0 caisse", "1 caisse", "2 caisses"]);
    assert_eq!(texts(FRENCH, "en").fill("boxes", [("n", 0.1_f32.into())]), "0.1 boxes");
}

#[test]
fn what_is_not_translated_falls_back_and_is_listed() {
    let texts = texts(FRENCH, "fr");
    assert_eq!(["quit", "hello.tip", "nope"].map(|name| texts.get(name)), ["Quit", "Wave", "nope"]);
    assert_eq!(texts.missing(), [("fr", "hello.tip"), ("fr", "quit")]);
}

#[test]
fn editors_habits_change_nothing_and_a_players_name_stays_text() {
    for saved in [
        FRENCH.replace('\n', "\r\n"),
        FRENCH.replace('\n', "\r"),
        format!("\u{FEFF}{FRENCH}"),
        format!("\n{FRENCH}\n"),
    ] {
        let texts = texts(&saved, "fr");
        assert_eq!(texts.fill("hello", [("name", "{ quit }".into())]), "Bonjour, { quit } !");
        assert_eq!(texts.fill("boxes", [("n", 2.into())]), "2 caisses");
    }
}

#[test]
fn a_fault_is_reported_with_its_file_and_line() {
    let deep = format!("a = 1\nb = {}", "{".repeat(100_000)).leak();
    for (source, start) in [
        ("a = 1\n\nb { oops\n".as_bytes(), "text/fr.ftl, line 3: "),
        (b"a = 1\nb = 2\na = 3\n", "text/fr.ftl, line 3: `a` is given twice"),
        (deep.as_bytes(), "text/fr.ftl, line 2: brackets nest"),
        (b"a = \xE9t\xE9", "cannot load text/fr.ftl: save it as UTF-8"),
    ] {
        let assets = Assets::new(Files::embedded([("text/fr.ftl", source)]));
        let message = Texts::load(&assets, "text", &["fr"]).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn numbers_have_each_languages_separators() {
    let source = "year = { NUMBER($n, useGrouping: \"false\") }\nsum = { $n }";
    let mut texts =
        Texts::new(["en", "fr-FR", "de", "en-IN", "tlh"].map(|tag| (tag, source))).unwrap();
    for (tag, written) in [
        ("en", "-1,234,567.5"),
        ("fr", "-1\u{202f}234\u{202f}567,5"),
        ("de", "-1.234.567,5"),
        ("en-IN", "-12,34,567.5"),
        ("tlh", "-1,234,567.5"),
    ] {
        texts.choose(tag);
        assert_eq!(texts.number(-1_234_567.5), written);
        assert_eq!(texts.fill("sum", [("n", (-1_234_567.5).into())]), written);
        assert_eq!(texts.fill("year", [("n", 1984.into())]), "1984");
    }
    assert_eq!(
        [f64::NAN, f64::INFINITY, -0.25].map(|it| texts.number(it)),
        ["NaN", "inf", "-0.25"]
    );
}
