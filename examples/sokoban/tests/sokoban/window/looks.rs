//! What the screens look like. The golden pictures are the manual's.

use std::collections::BTreeSet;

use osdl::graphic::Surface;
use osdl::linear::Rect;
use osdl_sokoban::Language;

use super::*;

fn picture(name: &str) -> String {
    format!("{}/../../docs/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"))
}

/// Goes through every screen by keys alone, and calls `look` at each.
fn tour(language: &str, mut look: impl FnMut(&str, &mut Test)) {
    let store = Store::in_memory();
    store.write("settings.toml", b"=").unwrap();
    let mut test = start(saving_in(&store).language(language), None);
    let mut seen = BTreeSet::new();
    let mut visit = |name, keys: &[Key], ticks| {
        look(name, keys.iter().fold(&mut test, |test, &key| test.tap(key)).run(ticks));
        assert!(seen.insert(test.labels().concat()), "{name} is a screen that has been seen");
    };
    use Key::*;
    visit("trouble", &[], 15);
    visit("browser", &[Enter], 15);
    visit("new", &[Left, Down, Enter], 15);
    visit("options", &[Escape, Down, Enter], 15);
    visit("help", &[Escape, F1], 15);
    visit("lesson", &[Escape, Up, Up, Right, Home, Enter, PageDown, PageDown, PageDown], 15);
    visit("lost", &[Up, Left, Left], 30);
    visit("hint", &[R, V, H], 30);
    visit("menu", &[Escape], 15);
    visit("watch", &[Escape, P], 100);
    visit("win", &[Escape, V, PageUp, H, H], 200);
    visit("again", &[R, M], 30);
}

#[test]
fn every_text_fits_and_is_translated_and_no_panel_lies_on_another() {
    for language in ["en", "fr"] {
        tour(language, |name, test| {
            let screen = Rect::new(0.0, 0.0, 1280.0, 720.0);
            for widget in test.widgets() {
                let label = widget.label();
                let is_a_name = label.contains(['-', '.']) && !label.contains(char::is_whitespace);
                assert!(!is_a_name && !label.contains('{'), "{name} in {language}: {label}");
                assert!(!widget.is_clipped() && screen.encloses(&widget.rect()), "{name}: {label}");
            }
            let buttons: Vec<_> = test.widgets().filter(|widget| widget.is_enabled()).collect();
            for (index, a) in buttons.iter().enumerate() {
                let under = buttons[..index]
                    .iter()
                    .find(|b| a.rect().grown(-1.0).intersection(b.rect()).is_some());
                assert!(under.is_none(), "{name} in {language}: {a:?} on {under:?}");
            }
        });
    }
}

#[test]
fn the_window_speaks_the_systems_language_unless_told_otherwise() {
    let speaks_french = |system: &str, language| {
        let start = Start { language, ..Start::default() };
        let test = Harness::new(app().language(system), |setup| Sokoban::new(setup, &start));
        says(&test.unwrap(), "2. Première pousse")
    };
    assert!(speaks_french("fr-CA", None) && !speaks_french("de", None));
    assert!(speaks_french("de", Some(Language::French)));
    assert!(!speaks_french("fr", Some(Language::English)));
}

#[test]
fn a_cell_is_drawn_where_the_pointer_finds_it_in_both_views() {
    let mut test = open(ROOM);
    for _ in 0..2 {
        let (frame, [target, floor]) = (test.frame(), [3, 2].map(|x| place(&test, x, 3)));
        let color = |at: Vec2| frame.pixel(at.x as u32, at.y as u32).unwrap();
        // A target has a gold star in its middle.
        assert_eq!(color(target), osdl::graphic::Color::hex(0xffd75e));
        assert!(color(floor).b > 150);
        test.tap(Key::V);
    }
}

#[test]
fn a_win_is_drawn_in_windows_of_extreme_shapes() {
    for [width, height] in [[1, 1], [8192, 1], [2, 3000], [61, 47]] {
        let mut test = open("#SOo#");
        walk(test.resize(width, height), "r").run(A_WHILE);
        for key in [Key::V, Key::L, Key::F1] {
            let frame: Surface = test.frame();
            assert_eq!(frame.size().to_array(), [width, height]);
            let is_filled = frame.to_rgba().chunks(4).all(|pixel| pixel[..3] != [0; 3]);
            assert!(is_filled, "a gap in {width}x{height}");
            test.tap(key).run(15);
        }
    }
}

#[test]
fn the_manuals_golden_pictures_are_what_the_game_shows() {
    let store = Store::in_memory();
    let solutions = osdl_sokoban::collection::Collection::built_in(Language::English).entries;
    let play = |number: usize, share: f32| {
        let (mut test, moves) =
            (start(saving_in(&store), Some(number)), &solutions[number - 1].solutions[0]);
        let moves = &moves[..(moves.len() as f32 * share) as usize];
        walk(
            &mut test,
            &moves.iter().map(|&way| char::from(b"udlr"[way as usize])).collect::<String>(),
        )
        .run(60);
        test
    };
    (2..=7).for_each(|number| drop(play(number, 1.0)));
    play(1, 0.755).tap(Key::H).run(10).assert_golden(picture("sokoban"));

    let mut test = play(30, 0.0);
    test.tap(Key::V);
    let (start, boxes) = (puzzle(&test), puzzle(&test).boxes());
    let from = *boxes.iter().max_by_key(|&&cell| start.drag_ends(cell).len()).unwrap();
    let to = *start.drag_ends(from).last().unwrap();
    let [from, to] = [from, to].map(|cell| place(&test, cell.x, cell.y));
    test.click_at(from).point_at(to).assert_golden(picture("sokoban-above"));
    drop(test);

    play(8, 0.5).tap(Key::L).run(20).assert_golden(picture("sokoban-levels"));
}
