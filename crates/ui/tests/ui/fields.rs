//! Text fields, and the keyboard on the screen.

use osdl_graphic::{TextLayout, TextStyle, Vec2};
use osdl_input::{Event, Key, MouseButton, PadButton};
use osdl_ui::{Cue, Palette};
use proptest::prelude::*;

use crate::rig::{Rig, pad, tap};

const FAMILY: &str = "👨‍👩‍👧";

/// The text, and how often it was submitted.
fn field(text: &str, limit: usize) -> Rig<(String, u8)> {
    Rig::new((text.to_owned(), 0), move |ui, (text, submitted)| {
        *submitted += u8::from(ui.text_field("", text, limit).placeholder("Your name").clicked());
        ui.button("Go");
    })
}

#[test]
fn field_keeps_what_is_typed_from_the_world_and_from_the_menu() {
    let mut rig = field("", 20);
    let [down, up] = tap(Key::Space);
    rig.tick([Event::down(Key::W), Event::Text("w".into()), down, Event::Text(" ".into()), up]);
    assert_eq!((&rig.state, &rig.world[..]), (&("w ".to_owned(), 0), &[][..]));
    assert_eq!(rig.cues, [Cue::Type]);
    assert_eq!(rig.tap(Key::F11).world, tap(Key::F11));
    assert_eq!(rig.hover("Go").write("x").tap(Key::Enter).state, ("w x".to_owned(), 1));
    assert_eq!(rig.tap(Key::Down).write("y").world, [Event::Text("y".into())]);
}

#[test]
fn field_in_a_hud_has_the_keys_only_between_a_click_and_its_end() {
    let mut rig = Rig::new(String::new(), |ui, text| {
        ui.hud("chat").show(|ui| _ = ui.text_field("Say", text, 20));
    });
    let ends: [fn(&mut Rig<String>); 3] = [
        |rig| _ = rig.tap(Key::Enter),
        |rig| _ = rig.tap(Key::Escape),
        |rig| _ = rig.click_at(Vec2::ONE),
    ];
    for end in ends {
        assert_eq!(rig.wait(30).write("a").tap(Key::Up).world, tap(Key::Up));
        assert_eq!(rig.click("Say").tap(Key::End).write("b").tap(Key::Up).world, []);
        end(&mut rig);
    }
    assert_eq!(rig.write("a").state, "bbb");
}

#[test]
fn limit_counts_graphemes_and_lets_the_last_one_take_an_accent() {
    let mut rig = field("", 3);
    assert_eq!(rig.write(&format!("{FAMILY}🇫🇷ef")).state.0, format!("{FAMILY}🇫🇷e"));
    assert!(rig.cues.contains(&Cue::Refuse));
    assert_eq!(rig.write("\u{301}").cues, [Cue::Type]);
    assert_eq!(rig.tap(Key::Backspace).tap(Key::Backspace).state.0, FAMILY);
}

#[test]
fn pasted_lines_are_joined_and_control_characters_dropped() {
    let mut rig = field("", 40);
    rig.tick([Event::Pasted("\u{feff}one\r\ntwo\tthree\u{1b}\r\n".into())]);
    assert_eq!(rig.state.0, "one two three");
    assert_eq!(rig.tick([Event::Pasted("x".repeat(1 << 20))]).state.0.len(), 40);
}

#[test]
fn shortcuts_follow_the_letters_of_the_layout() {
    let mut rig = field("déjà vu", 20);
    rig.tick([Event::Layout(Key::Q, 'a'), Event::Layout(Key::A, 'q')]);
    assert_eq!(rig.chord(Key::LeftCtrl, Key::A).chord(Key::LeftCtrl, Key::C).copied, None);
    rig.chord(Key::LeftCtrl, Key::Q).chord(Key::LeftMeta, Key::C);
    assert_eq!(rig.copied.as_deref(), Some("déjà vu"));
    assert_eq!(rig.wait(1).copied, None);
    assert_eq!(rig.chord(Key::RightCtrl, Key::X).copied.as_deref(), Some("déjà vu"));
    assert_eq!(rig.state.0, "");
}

#[test]
fn ctrl_moves_and_erases_by_words_and_a_held_backspace_repeats() {
    let mut rig = field("one two three", 20);
    assert_eq!(rig.chord(Key::LeftCtrl, Key::Left).write("_").state.0, "one two _three");
    assert_eq!(rig.tap(Key::End).chord(Key::LeftCtrl, Key::Backspace).state.0, "one two ");
    assert_eq!(rig.tick([Event::down(Key::Backspace)]).wait(80).state.0, "");
}

#[test]
fn mouse_places_the_caret_drags_a_selection_and_picks_a_word() {
    let mut rig = field("one two three", 20);
    let layout = TextLayout::new("one two three", &TextStyle::new().size(22.0));
    // The strip's padding and the box's.
    let start = Vec2::new(rig.rect("").min.x + 24.0, rig.rect("").center().y);
    let at = |index| start + Vec2::X * layout.caret(index).min.x;
    let [down, up] = tap(MouseButton::Left);
    rig.tick([Event::PointerMoved(at(2)), down]).tick([Event::PointerMoved(at(9)), up]);
    assert_eq!(rig.chord(Key::LeftCtrl, Key::C).copied.as_deref(), Some("e two t"));
    assert_eq!(rig.click_at(at(5)).click_at(at(5)).write("2").state.0, "one 2 three");
    assert_eq!(rig.wait(30).click_at(at(1)).write("!").state.0, "o!ne 2 three");
}

#[test]
fn long_text_slides_so_that_its_caret_shows() {
    let mut rig = field(&"word ".repeat(30), 200);
    let caret = |rig: &Rig<_>| {
        let (picture, rect) = (rig.picture(), rig.rect(""));
        let inside = rect.min.x as u32 + 18..rect.max.x as u32 - 18;
        let accent =
            |&x: &u32| picture.pixel(x, rect.center().y as u32) == Some(Palette::DARK.accent);
        (inside.into_iter().find(accent).expect("a caret") as f32 - rect.min.x) / rect.width()
    };
    assert!(rig.widget("").is_clipped() && caret(&rig) > 0.85);
    assert!(caret(rig.tap(Key::Home)) < 0.15);
}

#[test]
fn game_may_change_the_text_under_the_caret() {
    let mut rig = field("abc", 20);
    rig.chord(Key::LeftShift, Key::Left).state.0 = "€€".into();
    assert_eq!(rig.write("x").state.0, "x€");
}

#[test]
fn pad_writes_through_the_keyboard_on_the_screen() {
    use PadButton::*;
    let mut rig = field("", 20);
    let mut press = |buttons: &[PadButton]| {
        for &button in buttons {
            rig.tap(pad(button));
        }
        (rig.wait(2).state.clone(), rig.focus().to_owned())
    };
    assert_eq!(press(&[South]).1, "a");
    assert_eq!(press(&[Right, South, South, West, North]).0.0, "b ");
    assert_eq!(press(&[Down, Down, Down]).1, "Capitals");
    assert_eq!(press(&[South, Up, South]).0.0, "b U");
    assert_eq!(press(&[Down, Right, South, Up, South]).0.0, "b U:");
    assert_eq!(press(&[Start]), (("b U:".to_owned(), 1), String::new()));
    assert_eq!(press(&[South]).1, "a");
    press(&[East]);
    assert_eq!(press(&[Down]).1, "Go");
}

proptest! {
    #![proptest_config(crate::random::config(48))]

    /// The oracle is a list of graphemes, which needs no segmentation.
    #[test]
    fn editing_agrees_with_a_list_of_graphemes(moves in prop::collection::vec(0..12_usize, 0..40)) {
        let mut rig = field("", 6);
        let (mut model, mut caret, mut anchor) = (Vec::new(), 0_usize, 0_usize);
        for chosen in moves {
            let (start, end) = (caret.min(anchor), caret.max(anchor));
            let (left, right) = (caret.saturating_sub(1), (caret + 1).min(model.len()));
            let empty = start == end;
            match chosen {
                0..4 => {
                    let typed = ["a", "e\u{301}", FAMILY, "語"][chosen];
                    rig.write(typed);
                    if model.len() - (end - start) < 6 {
                        model.splice(start..end, [typed]);
                        (caret, anchor) = (start + 1, start + 1);
                    }
                }
                4 | 5 => {
                    let (key, one) = [(Key::Backspace, left..caret), (Key::Delete, caret..right)][chosen - 4].clone();
                    rig.tap(key);
                    let gone = if empty { one } else { start..end };
                    (caret, anchor) = (gone.start, gone.start);
                    model.drain(gone);
                }
                6..10 => {
                    let (key, from_caret, from_selection) =
                        [(Key::Left, left, start), (Key::Right, right, end), (Key::Home, 0, 0), (Key::End, model.len(), model.len())][chosen - 6];
                    rig.tap(key);
                    caret = if empty { from_caret } else { from_selection };
                    anchor = caret;
                }
                _ => {
                    let (key, to) = [(Key::Left, left), (Key::Right, right)][chosen - 10];
                    rig.chord(Key::LeftShift, key);
                    caret = to;
                }
            }
            prop_assert_eq!(&rig.state.0, &model.concat());
        }
    }
}
