//! The built-in languages, scores, blends and saved models.

use osdl_content::{Language, Random};

use crate::statistics::follows;
use crate::{assert_says, restored};

fn draw(language: &Language, count: usize) -> Vec<String> {
    let (mut names, mut random) = (language.names(), Random::new(1));
    (0..count).map(|_| names.draw(&mut random).unwrap()).collect()
}

#[test]
fn six_languages_of_150_words_each_know_their_own_names() {
    let all: Vec<_> =
        Language::BUILT_IN.iter().map(|name| Language::built_in(name).unwrap()).collect();
    assert_eq!(all.len(), 6);
    for (at, language) in all.iter().enumerate() {
        assert!(language.words().len() >= 150);
        // Half of the list makes the names, and the other half judges them.
        let half =
            |language: &Language, skip| Language::learn(language.words().skip(skip).step_by(2));
        let judges: Vec<_> = all.iter().map(|language| half(language, 1).unwrap()).collect();
        let wins =
            |name: &&String| judges.iter().all(|other| other.score(name) <= judges[at].score(name));
        let right = draw(&half(language, 0).unwrap(), 100).iter().filter(wins).count();
        assert!(right >= 85, "{}: {right}", Language::BUILT_IN[at]);
    }
    assert!(Language::built_in(" Elvish").is_some() && Language::built_in("elf").is_none());
}

#[test]
fn a_score_is_witten_and_bells_chance() {
    let language = Language::learn(["ab", "a"]).unwrap().with_order(1);
    // Order 0 has seen a twice, b once and the end twice.
    let plain = |count: f64| (count + 3.0 / 65_536.0) / 8.0;
    let chances =
        [(2.0 + plain(2.0)) / 3.0, (1.0 + 2.0 * plain(1.0)) / 4.0, (1.0 + plain(2.0)) / 2.0];
    let expected = chances.map(f64::log2).iter().sum::<f64>() / 3.0;
    assert!((f64::from(language.score(" AB ")) - expected).abs() < 1e-6);

    let elvish = Language::elvish();
    let scores = ["Aelavin", "Nivalea", "Xkcdq", "Наташа"].map(|name| elvish.score(name));
    assert!(
        scores.is_sorted_by(|a, b| a > b) && scores[0] > -2.5 && scores[3] < -10.0,
        "{scores:?}"
    );
    assert!(elvish.score("").is_finite());
}

#[test]
fn a_blend_follows_its_share_whatever_the_sizes_of_the_lists() {
    let (one, three) =
        (Language::learn(["ab"]).unwrap(), Language::learn(["cd", "ef", "gh"]).unwrap());
    let blend = restored(&one.blend(&three, 0.3).unwrap());
    let (mut names, mut random) = (blend.names().allow_listed().allow_repeats(), Random::new(1));
    let first = || usize::from(names.draw(&mut random).unwrap().as_bytes()[0] - b'A') / 2;
    assert!(follows(&[0.7, 0.1, 0.1, 0.1], first));

    assert!(one.blend(&three, 0.0).unwrap().words().eq(one.words()));
    assert!(one.blend(&three, 1.0).unwrap().words().eq(three.words()));
    for share in [-0.1, 50.0, f32::NAN] {
        assert_says(one.blend(&three, share), "from 0 to 1");
    }
}

#[test]
fn a_blend_makes_names_that_neither_language_could() {
    let [left, right] = ["manor", "tunok"].map(|word| Language::learn([word]).unwrap());
    let mut names = draw(&left.blend(&right, 0.5).unwrap(), 2);
    names.sort();
    assert_eq!(names, ["Manok", "Tunor"]);
}

#[test]
fn a_saved_language_gives_the_same_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("half-orc.txt");
    let language = Language::orcish().blend(&Language::french(), 0.25).unwrap().with_order(4);
    language.save(&path).unwrap();
    assert_eq!(draw(&Language::load(&path).unwrap(), 100), draw(&language, 100));
    let resaved =
        format!("\u{feff}{}\r\n", language.to_text().to_uppercase().replace('\n', " \r\n"));
    assert_eq!(Language::parse(resaved).unwrap().to_text(), language.to_text());
    assert_says(language.save(path.join("inside")), "cannot write");
}

#[test]
fn version_one_is_read_and_a_newer_or_damaged_model_is_refused() {
    let saved = "osdl-language 1\norder 2\n3 ana\n1 le bo\nend";
    let language = Language::parse(saved).unwrap();
    assert_eq!((language.order(), Vec::from_iter(language.words())), (2, vec!["ana", "le bo"]));

    assert_says(Language::parse(saved.replace("language 1", "language 2")), "version 2");
    for end in "osdl-language".len()..saved.len() {
        assert_says(Language::parse(&saved[..end]), "damaged");
    }
    for weight in ["0", "-3", "x", "18446744073709551615"] {
        assert_says(
            Language::parse(saved.replace('3', weight)),
            "line 3: the saved language is damaged",
        );
    }
    assert_says(Language::parse(format!("{saved}\n1 cy")), "after `end`");
    assert_says(Language::parse(format!("My elves\n{saved}")), "line 1");
    assert!(serde_json::from_str::<Language>("\"ana\"").is_err());
}
