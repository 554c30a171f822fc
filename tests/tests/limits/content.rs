use osdl::content::{Dice, Grammar, Language, Random};

use crate::{MIB, assert_says, sparse};

#[test]
fn a_file_has_64_mib() {
    let file = sparse(b"", 64 * MIB + 1);
    assert_says(Language::load(&file), "64 MiB");
    assert_says(Grammar::load(&file), "64 MiB");
}

#[test]
fn a_word_has_2048_bytes() {
    let underlined = |letter: &str, lines| letter.to_owned() + &"\u{332}".repeat(lines);
    Language::parse(underlined("ø", 1023)).unwrap();
    assert_says(Language::parse(underlined("o", 1024)), "over 2,048 bytes");
}

#[test]
fn a_language_has_4_194_304_letters() {
    // It is the last word, of one letter, that is refused.
    let words = (0..1 << 16).map(|number| format!("{number:064}")).chain(["a".into()]);
    assert_says(Language::learn(words), "line 65537: the list is past the limit of 4,194,304");
}

#[test]
fn a_language_has_60_000_kinds_of_letter() {
    let ideographs = ('\u{4e00}'..='\u{9fff}').chain('\u{20000}'..='\u{2a6df}');
    let learn = |count| Language::learn(ideographs.clone().take(count).map(String::from));
    learn(60_000).unwrap();
    assert_says(learn(60_001), "60,000 different letters");
}

#[test]
fn a_saved_languages_weights_total_under_2_to_the_48() {
    let parse = |total: u64| {
        Language::parse(format!("osdl-language 1\norder 2\n{} ana\n1 bo\nend\n", total - 1))
    };
    parse((1 << 48) - 1).unwrap();
    assert_says(parse(1 << 48), "under 2^48");
}

#[test]
fn an_expansion_has_100_000_calls_and_1_mib() {
    let expand = |piece: &str, count: u64| {
        let text = format!("a = {}\nb = {{}}", piece.repeat(count as usize));
        Grammar::parse(text).unwrap().expand("a", &mut Random::new(1))
    };
    for (piece, most, limit) in [("{b}", 100_000, "100,000 calls"), ("x", MIB, "1 MiB")] {
        expand(piece, most).unwrap();
        assert_says(expand(piece, most + 1), limit);
    }
}

#[test]
fn dice_have_32_terms_1000_dice_and_numbers_up_to_a_million() {
    assert_says("+1".repeat(33).parse::<Dice>(), "32 terms");
    assert_says("1000d6+d6".parse::<Dice>(), "1,000 dice");
    assert_says("d1000001".parse::<Dice>(), "above 1,000,000");
}
