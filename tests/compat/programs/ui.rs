//! `osdl-ui` alone: a form is filled in by keyboard, mouse and pad, then confirmed.

use std::time::Duration;

use osdl_ui::graphic::{Compositor, DrawList, Result, Surface};
use osdl_ui::input::{Binding, Event, Key, MouseButton, Pad, PadButton};
use osdl_ui::linear::{Rect, vec2};
use osdl_ui::{Anchor, Cue, Icon, Palette, Theme, Ui, UiView, Widget};

const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

#[derive(Default)]
struct Form {
    ui: Ui,
    view: UiView,
    name: String,
    class: usize,
    courage: f32,
    is_hardcore: bool,
    town: Option<usize>,
    rolls: u32,
    maps: u32,
    asks: bool,
    answer: Option<bool>,
}

impl Form {
    /// Runs one tick, and gives the events that are left for the world.
    fn tick(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Event> {
        let left = self.ui.begin(events, SCREEN.size(), Duration::from_millis(16));
        self.ui.hud("status").anchor(Anchor::TopLeft).show(|ui| {
            ui.progress("Ready", self.courage / 10.0);
            let roll = ui.button("Roll").shortcut(Binding::letter('r').ctrl());
            self.rolls += u32::from(roll.clicked());
            self.maps += u32::from(ui.button("Map").shortcut(PadButton::North).clicked());
        });
        self.ui.menu("hero").width(480.0).show(|ui| {
            ui.heading("New hero");
            ui.text_field("Name", &mut self.name, 6).placeholder("Nobody");
            ui.chooser("Class", &mut self.class, &["Knight", "Thief", "Witch"]);
            ui.slider("Courage", &mut self.courage, 0.0..=10.0, 2.0);
            ui.toggle("Hardcore", &mut self.is_hardcore).tooltip("One life");
            ui.list("towns", 1000).rows(3).show(|ui, town| {
                if ui.button(&format!("Town {town}")).selected(self.town == Some(town)).clicked() {
                    self.town = Some(town);
                }
            });
            let begin = ui.button("Begin").icon(Icon::Play).shortcut(Key::F5);
            self.asks |= begin.enabled(self.town.is_some()).clicked();
        });
        if self.asks {
            self.answer = self.ui.confirm("Begin?", "There is no way back.", "Yes", "No");
            self.asks = self.answer.is_none();
        }
        self.view = self.ui.end();
        left
    }

    fn tap(&mut self, key: Key) -> Vec<Event> {
        self.tick([Event::down(key), Event::up(key)])
    }

    fn click(&mut self, label: &str) {
        self.tick([Event::PointerMoved(self.widget(label).rect().center())]);
        self.tick([Event::down(MouseButton::Left), Event::up(MouseButton::Left)]);
    }

    fn widget(&self, label: &str) -> &Widget {
        self.view.widgets().find(|widget| widget.label() == label).expect("the widget is in sight")
    }
}

pub fn main() -> Result<()> {
    let theme = Theme::default().with_palette(Palette::LIGHT).with_text_size(18.0);
    let mut form = Form { ui: Ui::new(theme), ..Form::default() };
    form.tick([]);
    assert!(form.ui.takes_text() && !form.widget("Begin").is_enabled());
    form.tick([Event::Text("Éléonore".into())]);
    assert!(form.ui.cues().contains(&Cue::Refuse));
    for key in [Key::Tab, Key::Left, Key::Down, Key::Right, Key::Right, Key::Down, Key::Space] {
        assert_eq!(form.tap(key), []);
    }
    assert_eq!(form.tap(Key::W), [Event::down(Key::W), Event::up(Key::W)]);
    assert!(form.view.widgets().count() < 100);

    form.tap(Key::R);
    form.tick([Event::down(Key::LeftCtrl)]);
    form.tap(Key::R);
    let north = (Pad::new(0), PadButton::North);
    form.tick([Event::up(Key::LeftCtrl), Event::down(north), Event::up(north)]);
    assert_eq!((form.rolls, form.maps), (1, 1));

    form.click("Town 2");
    form.tap(Key::F5);
    assert_eq!(form.tap(Key::W), []);
    assert!(form.widget("No").is_focused());
    form.click("Yes");
    form.tick([]);

    assert_eq!((form.name.as_str(), form.class, form.courage), ("Éléono", 2, 4.0));
    assert_eq!((form.is_hardcore, form.town, form.answer), (true, Some(2), Some(true)));
    assert!(form.widget("Class").value() == "Witch" && form.widget("Ready").value().contains("40"));
    assert!(form.widget("Hardcore").is_selected() && form.widget("Town 2").is_selected());
    let panel = form.ui.panel_rect("hero").expect("the menu shows");
    assert!((panel.width() - 480.0).abs() <= 2.0);
    assert!(panel.center().distance(SCREEN.center()) <= 2.0);
    assert!(form.ui.covers(panel.center()) && !form.ui.covers(vec2(1270.0, 710.0)));

    let mut list = DrawList::new();
    form.view.draw(&mut list);
    assert_ne!(list.fingerprint(), DrawList::new().fingerprint());
    let mut picture = Surface::new(1280, 720)?;
    Compositor::new().render(&list, &mut picture);
    assert_ne!(picture.pixel(640, 360), picture.pixel(1270, 710));
    Ok(())
}
