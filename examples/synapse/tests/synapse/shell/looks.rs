use osdl::data::Store;
use osdl::graphic::TextLayout;
use osdl_synapse::Language;
use osdl_synapse::look::Look;
use osdl_synapse::screens::Ending;

use super::*;
use crate::support::{Mode, assert_nothing_clipped, in_mode, playing, playing_in, text};

#[test]
fn both_languages_have_every_message() {
    assert_eq!(at_menu(app()).game().scenes().shared().texts.missing(), []);
}

#[test]
fn both_fonts_have_the_french_letters_and_signs() {
    let own = |name| {
        osdl::graphic::Font::load(format!("{}/assets/fonts/{name}", env!("CARGO_MANIFEST_DIR")))
    };
    let texts =
        [include_str!("../../../assets/text/en.ftl"), include_str!("../../../assets/text/fr.ftl")];
    let signs: std::collections::BTreeSet<_> =
        texts.concat().chars().filter(|it| !it.is_whitespace()).collect();
    for name in [
        "Quicksand-Medium.ttf",
        "Quicksand-Bold.ttf",
        "OpenDyslexic-Regular.otf",
        "OpenDyslexic-Bold.otf",
    ] {
        // A sign that the font lacks would take its width from the fallback.
        let fonts = [own(name).unwrap(), own(name).unwrap().with_fallback(&Default::default())];
        let styles = fonts.map(|font| osdl::graphic::TextStyle::new().font(&font).size(100.0));
        for sign in &signs {
            let [alone, helped] =
                styles.each_ref().map(|it| TextLayout::new(&sign.to_string(), it).size().x);
            assert_eq!(alone, helped, "{name} lacks {sign:?}");
        }
    }
}

#[test]
fn the_dyslexic_mode_spaces_text_out_and_the_colour_blind_one_recolours_the_screen() {
    let width =
        |dyslexic| TextLayout::new("Crystals", &Look::new(false, dyslexic).text(20.0)).size().x;
    assert!(width(true) > 1.1 * width(false));
    let frame = |mode| playing_in(at_deposit().build(), mode).frame();
    assert!(frame(Mode::PLAIN) != frame(Mode { colour_blind: true, ..Mode::PLAIN }));
}

#[test]
fn the_hud_under_the_pause_follows_a_change_of_font() {
    let hud_after = |mut test: Test, toggles| {
        choose(escape(&mut test), "options");
        if toggles {
            choose(&mut test, "dyslexic");
        }
        let frame = escape(&mut test).frame();
        (900..1280)
            .flat_map(|x| (0..90).map(move |y| (x, y)))
            .map(|(x, y)| frame.pixel(x, y))
            .collect::<Vec<_>>()
    };
    let dyslexic = playing_in(Game::new(1), Mode { dyslexic: true, ..Mode::PLAIN });
    assert!(hud_after(playing(Game::new(1)), true) == hud_after(dyslexic, false));
}

/// Goes through every screen but those of the upgrades, and shows each to `look`.
fn tour(mode: Mode, mut look: impl FnMut(&mut Test, &str)) {
    let mut test = in_mode(None, mode);
    look(test.run(60), "title");
    look(choose(&mut test, "credits"), "credits");
    look(choose(escape(&mut test), "options"), "options");
    look(choose(&mut test, "keys"), "keys");
    look(test.click("W"), "capture");
    look(choose(escape(escape(escape(&mut test))), "play").run(30), "start");
    look(escape(&mut test), "pause");
    look(choose(&mut test, "main-menu").run(60), "continue");
    look(choose(&mut test, "play"), "replace");

    let mut game = at_deposit().resources(100).build();
    game.buy(game.robots()[0].id(), osdl_synapse::rules::Upgrade::Capacity1).unwrap();
    look(playing_in(game, mode).run(30), "wire");
    look(playing_in(about_to_reach(3), mode).run(60), "milestone");
    let mut test = playing_in(about_to_reach(Game::MILESTONES), mode);
    look(test.run_until(300, |game| game.scenes().top::<Ending>().is_some()).run(120), "ending");
    look(escape(choose(&mut test, "keep-playing")), "last-pause");
}

fn check_every_screen(mode: Mode) {
    tour(mode, |test, screen| {
        assert_nothing_clipped(test);
        let last = match screen {
            "credits" | "options" | "keys" => Some("back"),
            "title" | "continue" => Some("quit"),
            "ending" => Some("main-menu"),
            _ => None,
        };
        let is_whole = |name| {
            test.widgets().any(|it| it.label() == text(test, name) && it.rect().height() >= 36.0)
        };
        assert!(last.is_none_or(is_whole), "{screen} scrolls in {mode:?}");
    });
}

#[test]
fn no_text_is_clipped_or_scrolled_away_in_the_widest_language_and_font() {
    check_every_screen(Mode {
        language: Language::Fr,
        dyslexic: true,
        colour_blind: true,
        large: false,
    });
}

#[test]
#[ignore = "sixteen tours of the game"]
fn long_no_text_is_clipped_or_scrolled_away_in_any_language_mode_or_size() {
    for language in [Language::En, Language::Fr] {
        for bits in 0..8 {
            let [colour_blind, dyslexic, large] = [1, 2, 4].map(|bit| bits & bit != 0);
            check_every_screen(Mode { language, colour_blind, dyslexic, large });
        }
    }
}

#[test]
fn golden_main_menu() {
    with_saves(&Store::in_memory())
        .resize(640, 360)
        .run(60)
        .assert_golden("tests/golden/title.png");
}
