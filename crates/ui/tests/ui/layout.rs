//! Sizes and places.

use osdl_graphic::{Align, Font, Rect, TextLayout, TextStyle, Vec2};
use osdl_ui::{Anchor, Theme};

use crate::rig::{Options, Rig, options};

fn wide() -> Theme {
    let font = Font::decode(dejavu::sans_mono::regular()).unwrap();
    Theme::default().with_font(&font).with_letter_spacing(0.1)
}

#[test]
fn first_tick_of_a_screen_is_already_its_last_picture() {
    for (rows, start) in [(40, 3), (40, 499), (2, 250)] {
        let mut rig = Rig::new(Options { language: 1, ..Options::default() }, move |ui, values| {
            options(ui, values);
            ui.menu("side").anchor(Anchor::Left).show(|ui| {
                let grid = ui.grid("grid", 500, 2).rows(rows).start_at(start);
                grid.show(|ui, index| _ = ui.button(&format!("{index:03}")));
            });
        });
        let first = rig.picture();
        assert!(first == rig.wait(1).picture() && first == rig.wait(60).picture());
    }
}

#[test]
fn widgets_fit_and_never_overlap_in_either_language_with_any_font_and_size() {
    let sizes = [Vec2::new(640.0, 360.0), Vec2::new(1280.0, 720.0), Vec2::new(600.0, 1000.0)];
    for theme in [Theme::default(), wide(), Theme::default().with_text_size(26.0)] {
        for (size, language) in sizes.into_iter().flat_map(|size| [(size, 0), (size, 1)]) {
            let rig =
                Rig::with(theme.clone(), size, Options { language, ..Options::default() }, options);
            let widgets: Vec<_> = rig.view.widgets().collect();
            assert!(widgets.len() >= 3);
            for (rank, widget) in widgets.iter().enumerate() {
                let rect = widget.rect();
                assert!(!widget.is_clipped(), "{widget:?} in {size}");
                assert!(rect.min.x > 0.0 && rect.max.x < size.x, "{widget:?} in {size}");
                assert!(
                    widgets[..rank].iter().all(|other| other.rect().intersection(rect).is_none())
                );
            }
        }
    }
}

#[test]
fn button_is_wider_than_its_text_in_the_theme_font() {
    const LABEL: &str = "Réinstaller le circuit sur ce robot";
    let widths = [Theme::default(), wide()].map(|theme| {
        let style = TextStyle::new().font(theme.font()).size(theme.text_size()).bold();
        let style = style.letter_spacing(theme.letter_spacing() * theme.text_size());
        let text = TextLayout::new(LABEL, &style).size();
        let rig = Rig::with(theme, Vec2::splat(900.0), (), |ui, ()| _ = ui.button(LABEL));
        let spare = rig.rect(LABEL).size() - text;
        assert!(spare.min_element() > 0.0 && spare.max_element() < 50.0, "{spare}");
        rig.rect(LABEL).width()
    });
    assert!(widths[1] > widths[0] * 1.2);
}

#[test]
fn label_wraps_to_its_panel_which_widens_only_for_a_word() {
    const TEXT: &str = "The quick brown fox jumps over the lazy dog, and then has a rest.";
    let panel = |text: &'static str, screen: f32| {
        Rig::with(Theme::default(), Vec2::splat(screen), (), move |ui, ()| {
            ui.menu("note").bare().width(150.0).show(|ui| _ = ui.label(text));
        })
    };
    let wrapped = TextLayout::new(TEXT, &TextStyle::new().size(22.0).wrap(150.0)).size();
    assert_eq!(panel(TEXT, 600.0).rect(TEXT).size(), Vec2::new(150.0, wrapped.y.ceil()));

    const WORD: &str = "anticonstitutionnellement";
    let roomy = panel(WORD, 600.0);
    assert!(roomy.rect(WORD).width() > 250.0 && !roomy.widget(WORD).is_clipped());
    assert!(panel(WORD, 200.0).widget(WORD).is_clipped());
}

#[test]
fn buttons_in_a_row_are_equal_unless_something_grows() {
    let rig = Rig::new((), |ui, ()| {
        ui.menu("rows").bare().width(600.0).height(400.0).show(|ui| {
            ui.row(|ui| ["No", "Certainly"].into_iter().for_each(|label| _ = ui.button(label)));
            ui.row(|ui| {
                ui.button("Left");
                ui.spacer();
                ui.button("Right");
            });
            ui.row(|ui| _ = ui.button("Fixed").width(200.0)).align(Align::Right);
            ui.spacer();
            ui.row(|ui| {
                ui.column(|ui| _ = ui.button("Small"));
                ui.gap(40.0);
                ui.button("Large").grow().height(90.0);
            });
        });
    });
    assert_eq!(rig.rect("No").size(), rig.rect("Certainly").size());
    assert_eq!((rig.rect("Left").min.x, rig.rect("Right").max.x), (340.0, 940.0));
    assert!(rig.rect("Left").width() < 100.0);
    assert_eq!((rig.rect("Fixed").min.x, rig.rect("Fixed").max.x), (740.0, 940.0));
    let large = rig.rect("Large");
    assert_eq!((large.max, large.height()), (Vec2::new(940.0, 560.0), 90.0));
    assert!(large.width() > 400.0 && large.min.x - rig.rect("Small").max.x >= 40.0);
}

#[test]
fn panel_lies_at_its_anchor_and_stays_on_the_screen() {
    let place = |anchor, at: Vec2| {
        let rig = Rig::new((), move |ui, ()| {
            let panel = ui.hud("box").bare().anchor(anchor).at(at);
            panel.show(|ui| _ = ui.area("Box", Vec2::splat(100.0)));
        });
        rig.rect("Box")
    };
    let square = |x, y| Rect::new(x, y, 100.0, 100.0);
    assert_eq!(place(Anchor::TopLeft, Vec2::NAN), square(18.0, 18.0));
    assert_eq!(place(Anchor::Center, Vec2::NAN), square(590.0, 310.0));
    assert_eq!(place(Anchor::Right, Vec2::NAN), square(1162.0, 310.0));
    assert_eq!(place(Anchor::Bottom, Vec2::NAN), square(590.0, 602.0));
    assert_eq!(place(Anchor::Bottom, Vec2::splat(300.0)), square(250.0, 200.0));
    assert_eq!(place(Anchor::Bottom, Vec2::splat(-300.0)), square(7.0, 7.0));
}

#[test]
fn theme_that_is_set_among_the_widgets_applies_whole_from_the_next_tick() {
    let mut rig = Rig::new(false, |ui, grow| {
        ui.button("One");
        if std::mem::take(grow) {
            ui.set_theme(ui.theme().clone().with_text_size(44.0));
            assert_eq!(ui.theme().text_size(), 44.0);
        }
        ui.button("Two");
    });
    let before = rig.rect("Two");
    rig.state = true;
    assert_eq!(rig.wait(1).rect("Two"), before);
    assert!(rig.wait(1).rect("Two").height() > before.height() * 1.9);
}

#[test]
fn bars_start_at_one_place_when_a_long_label_narrows_them() {
    let rig = Rig::new((), |ui, ()| {
        ui.hud("bars").width(360.0).show(|ui| {
            ui.progress("Air", 1.0).bad();
            ui.progress("Shield of the ship", 1.0).good();
        });
    });
    let picture = rig.picture();
    let start = |color| {
        (0..1280).find(|&x| (0..720).any(|y| picture.pixel(x, y) == Some(color))).expect("a bar")
    };
    let palette = *rig.ui.theme().palette();
    assert_eq!(start(palette.bad), start(palette.good));
}

#[test]
fn a_hud_with_nothing_in_it_neither_shows_nor_takes_a_click() {
    let mut rig = Rig::new((), |ui, ()| ui.hud("empty").show(|_| {}));
    assert!(rig.picture() == Rig::new((), |_, ()| {}).picture());
    assert_eq!(rig.click_at(Vec2::new(640.0, 360.0)).world.len(), 3);
}
