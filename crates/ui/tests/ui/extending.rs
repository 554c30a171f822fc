//! What a game adds to the kit: shortcuts, skins, and drawing of its own.

use osdl_graphic::{Color, Vec2};
use osdl_input::{Key, PadButton};
use osdl_ui::{Anchor, Cue, Plate, Theme};

use crate::rig::{Rig, pad};

#[test]
fn a_shortcut_presses_a_hud_button_unless_it_is_disabled_or_under_a_dialog() {
    let mut rig = Rig::new((0, true, false), |ui, (presses, enabled, asking)| {
        ui.hud("bar").show(|ui| {
            let fire = ui.button("Fire").shortcut(Key::F).shortcut(PadButton::North);
            *presses += u32::from(fire.enabled(*enabled).clicked());
        });
        if *asking {
            ui.confirm("Sure?", "", "Yes", "No");
        }
    });
    rig.tap(Key::F).tap(pad(PadButton::North));
    assert_eq!((rig.state.0, rig.world.len()), (2, 0));
    assert_eq!(rig.chord(Key::LeftCtrl, Key::F).world.len(), 4);
    rig.state.1 = false;
    assert_eq!(rig.wait(1).tap(Key::F).cues, [Cue::Refuse]);
    rig.state = (rig.state.0, true, true);
    assert_eq!(rig.wait(1).tap(Key::F).state.0, 2);
}

#[test]
fn a_shortcut_may_be_a_chord() {
    let mut rig = Rig::new(0, |ui, presses| {
        let undo = osdl_input::Binding::letter('z').ctrl();
        *presses += u32::from(ui.hud("bar").show(|ui| ui.button("Undo").shortcut(undo).clicked()));
    });
    assert_eq!(rig.tap(Key::Z).chord(Key::LeftAlt, Key::Z).state, 0);
    assert_eq!(rig.chord(Key::RightCtrl, Key::Z).state, 1);
}

#[test]
fn the_focus_stays_in_its_row_of_panels_though_another_row_is_nearer() {
    let places = [("Left", 100.0, 300.0), ("Above", 560.0, 200.0), ("Right", 600.0, 300.0)];
    let mut rig = Rig::new((), move |ui, ()| {
        for (name, x, y) in places {
            ui.menu(name).bare().at(Vec2::new(x, y)).show(|ui| {
                ui.area(name, Vec2::splat(60.0));
            });
        }
    });
    assert_eq!(rig.tap(Key::Right).focus(), "Right");
    assert_eq!(rig.tap(Key::Left).focus(), "Left");
}

#[test]
fn a_passive_panel_lets_clicks_through_to_what_it_covers() {
    let mut rig = Rig::new(false, |ui, pressed| {
        *pressed |= ui.menu("menu").show(|ui| ui.button("Under").clicked());
        ui.hud("note").passive().show(|ui| _ = ui.label("A note over the button"));
    });
    assert!(rig.ui.panel_rect("note").unwrap().contains(rig.rect("Under").center()));
    assert!(rig.click("Under").state && rig.ui.is_pointing());
    assert!(!rig.tap(Key::Down).ui.is_pointing());
}

#[test]
fn a_panel_reports_its_rectangle_and_the_game_can_draw_over_it() {
    let red = Color::hex(0xff0000);
    let mut rig = Rig::new((), move |ui, ()| {
        if let Some(rect) = ui.panel_rect("bar") {
            ui.paint_over(move |list| drop(list.rect(rect, red)));
        }
        ui.hud("bar").anchor(Anchor::TopLeft).at(Vec2::new(40.0, 30.0)).width(200.0).show(|ui| {
            ui.button("Go");
        });
    });
    let rect = rig.ui.panel_rect("bar").unwrap();
    assert_eq!(
        (rect.min, rect.width(), rig.ui.panel_rect("other")),
        (Vec2::new(40.0, 30.0), 200.0, None)
    );
    let middle = rig.rect("Go").center().as_uvec2();
    assert_ne!(rig.picture().pixel(middle.x, middle.y), Some(red));
    assert_eq!(rig.wait(1).picture().pixel(middle.x, middle.y), Some(red));
}

#[test]
fn a_skin_draws_the_backgrounds_of_panels_and_buttons() {
    let [red, green, blue] = [0xff0000, 0x00ff00, 0x0000ff].map(Color::hex);
    let theme = Theme::default().with_skin(move |list, rect, plate| {
        match plate {
            Plate::Button { enabled, .. } => list.rect(rect, if enabled { green } else { red }),
            _ => list.rect(rect, blue),
        };
    });
    assert!(theme == theme.clone() && theme != theme.clone().with_text_size(9.0));
    let rig = Rig::with(theme, Vec2::new(640.0, 360.0), (), |ui, ()| {
        ui.button("On");
        ui.button("Off").enabled(false);
    });
    let picture = rig.picture();
    let at = |label, x| {
        let point = (rig.rect(label).min + Vec2::new(x, 12.0)).as_uvec2();
        picture.pixel(point.x, point.y).unwrap()
    };
    assert_eq!([at("On", 9.0), at("Off", 9.0), at("Off", -12.0)], [green, red, blue]);
}

#[test]
fn a_label_with_an_ellipsis_stays_on_one_line_and_in_its_panel() {
    let long = "Supercalifragilistic robot of the northern valley";
    let picture = |text: &'static str| {
        let rig = Rig::new((), move |ui, ()| {
            ui.hud("name").width(150.0).show(|ui| _ = ui.label(text).ellipsis());
        });
        assert!(!rig.widget(text).is_clipped() && rig.rect(text).height() < 40.0);
        assert_eq!(rig.ui.panel_rect("name").unwrap().width(), 150.0);
        rig.picture()
    };
    assert!(picture(long) == picture("Supercalifragilistic, and then other words"));
    assert!(picture(long) != picture("Super"));
}
