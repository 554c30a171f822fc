//! Any input, on any screen, with any numbers.

use osdl_graphic::{DrawList, Vec2};
use osdl_input::{Control, Event, Input, Key, MouseButton, Pad, PadAxis, PadButton};
use osdl_ui::{Anchor, Icon, Theme, Ui};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::rig::{Options, Rig, options, pad};

pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(7);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn controls() -> Vec<Control> {
    use Key::*;
    let keys = [Up, Down, Left, Right, Enter, Escape, Tab, End, PageUp, Backspace, LeftShift, A];
    let buttons = [PadButton::South, PadButton::East, PadButton::Down, PadButton::Start];
    let mouse = [MouseButton::Left; 4].map(Control::from);
    keys.map(Control::from).into_iter().chain(buttons.map(pad)).chain(mouse).collect()
}

fn number() -> impl Strategy<Value = f32> {
    prop_oneof![6 => 0.0..800.0_f32, 1 => select(&[0.0, -5.0, 0.3, 1e30, f32::NAN, f32::INFINITY][..])]
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        6 => select(controls()).prop_map(Event::Down),
        8 => select(controls()).prop_map(Event::Up),
        4 => (number(), number()).prop_map(|at| Event::PointerMoved(at.into())),
        1 => number().prop_map(|y| Event::Wheel(Vec2::Y * (y - 400.0) / 50.0)),
        1 => number().prop_map(|y| Event::Tilt(Pad::new(0), PadAxis::LeftY, y / 400.0 - 1.0)),
        1 => ".{0,4}".prop_map(Event::Text),
        1 => select(vec![Event::FocusLost, Event::PointerLeft, Event::PadDisconnected(Pad::new(0))]),
    ]
}

type Game = (Options, usize, bool);

fn game(ui: &mut Ui, (values, count, asking): &mut Game, length: f32) {
    options(ui, values);
    ui.menu("side").anchor(Anchor::Left).width(length).show(|ui| {
        ui.grid("grid", *count, 3).show(|ui, _| {
            if ui.button("Drop").height(length / 8.0).clicked() {
                *count /= 2;
            }
        });
        ui.area("Area", Vec2::splat(length / 4.0));
    });
    *asking |= ui.back()
        || ui
            .hud("hud")
            .anchor(Anchor::TopRight)
            .show(|ui| ui.icon_button(Icon::Gear, "Ask").clicked());
    *asking = *asking && ui.confirm("Sure?", "", "Yes", "No").is_none();
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn any_play_repeats_has_at_most_one_focus_and_leaves_no_key_held_in_the_world(
        ticks in prop::collection::vec(prop::collection::vec(event(), 0..6), 0..50),
        [width, height, length, text] in prop::array::uniform4(number()),
    ) {
        let (theme, size) = (Theme::default().with_text_size(text / 25.0), Vec2::new(width * 2.0, height));
        let [mut rig, mut twin] = [(); 2].map(|()| {
            let state = (Options::default(), 200, false);
            Rig::with(theme.clone(), size, state, move |ui, state| game(ui, state, length))
        });
        let mut world = Input::new();
        let releases = controls().into_iter().map(Event::Up).collect();
        for events in ticks.into_iter().chain([releases]) {
            twin.tick(events.clone());
            world.advance(rig.tick(events).world.clone());
            prop_assert!(rig.view.widgets().eq(twin.view.widgets()));
            prop_assert!(rig.view.widgets().filter(|widget| widget.is_focused()).count() <= 1);
            prop_assert!(rig.view.widgets().all(|widget| widget.rect().size().is_finite()));
        }
        prop_assert!(controls().into_iter().all(|control| !world.held(control)));
        rig.view.draw(&mut DrawList::new());
    }
}
