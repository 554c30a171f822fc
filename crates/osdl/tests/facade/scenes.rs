use std::time::Duration;

use osdl::graphic::{Color, Transition};
use osdl::input::Key;
use osdl::linear::Rect;
use osdl::{App, Frame, Harness, Next, Scene, Scenes, Tick};

type Log = Vec<String>;

/// Fills the screen, or its left half if it is an overlay.
struct Card(char, Color);

const FADE: Duration = Duration::from_millis(1000);

impl Scene<Log> for Card {
    fn update(&mut self, log: &mut Log, tick: &mut Tick) -> Next<Log> {
        log.push(self.0.into());
        let fading = |next: Next<Log>| next.with(Transition::cross_fade(), FADE);
        match [Key::B, Key::O, Key::R, Key::S, Key::Escape]
            .into_iter()
            .find(|&key| tick.input().pressed(key))
        {
            Some(Key::B) => Next::push(Card('b', Color::BLUE)),
            Some(Key::O) => fading(Next::push(Card('o', Color::GREEN))),
            Some(Key::R) => fading(Next::replace(Card('r', Color::BLUE))),
            Some(Key::S) => Next::restart(Card('s', Color::WHITE)),
            Some(Key::Escape) => Next::pop(),
            _ => Next::stay(),
        }
    }

    fn update_covered(&mut self, log: &mut Log, _: &mut Tick) {
        log.push(format!("({})", self.0));
    }

    fn draw(&self, _: &Log, frame: &mut Frame) {
        // The lower card asks to be in front, which must count only within itself.
        let (width, order) = if self.is_overlay() { (10.0, -1) } else { (20.0, 9) };
        frame.ordered(order, |list| _ = list.rect(Rect::new(0.0, 0.0, width, 10.0), self.1));
    }

    fn is_overlay(&self) -> bool {
        self.0 == 'o'
    }
}

fn cards() -> Harness<Scenes<Log>> {
    let app = App::new("Cards").size(20, 10).tick_rate(10);
    Harness::new(app, |_| Ok(Scenes::new(Log::new(), Card('a', Color::RED)))).unwrap()
}

fn halves(test: &mut Harness<Scenes<Log>>) -> [Color; 2] {
    let frame = test.frame();
    [5, 15].map(|x| frame.pixel(x, 5).unwrap())
}

#[test]
fn a_press_changes_one_scene_and_covered_ones_come_first() {
    let mut test = cards();
    test.tap(Key::B).tap(Key::B).tap(Key::Escape).tap(Key::S);
    assert_eq!(test.game().shared().join(""), "aa(a)b(a)b(a)(b)b(a)(b)b(a)b(a)bs");
    assert!(!test.is_over() && test.tap(Key::Escape).is_over());
    assert_eq!(halves(&mut test), [Color::WHITE; 2]);
}

#[test]
fn a_transition_shows_both_scenes_for_its_time() {
    let mut test = cards();
    let [left, _] = halves(test.tap(Key::R).run(4));
    assert!(left.r.abs_diff(128) <= 1 && left.b.abs_diff(128) <= 1 && left.g == 0, "{left:?}");
    assert!(test.run(4).game().is_changing() && !test.step().game().is_changing());
    assert_eq!(halves(&mut test), [Color::BLUE; 2]);
}

#[test]
fn an_overlay_fades_in_over_the_scene_that_stays() {
    let mut test = cards();
    let [left, right] = halves(test.tap(Key::O).run(4));
    assert!(left.r.abs_diff(128) <= 1 && left.g.abs_diff(128) <= 1, "{left:?}");
    assert_eq!(right, Color::RED);
    assert_eq!(halves(test.run(5)), [Color::GREEN, Color::RED]);
    assert_eq!(halves(test.tap(Key::Escape)), [Color::RED; 2]);
}

struct Menu(&'static str);

impl Scene for Menu {
    fn update(&mut self, (): &mut (), tick: &mut Tick) -> Next {
        tick.ui().menu(self.0).show(|ui| match ["Back", self.0].map(|it| ui.button(it).clicked()) {
            [true, _] => Next::pop(),
            [_, true] => Next::push(Menu("Deeper")),
            _ => Next::stay(),
        })
    }

    fn draw(&self, (): &(), _: &mut Frame) {}
}

#[test]
fn the_focus_is_where_it_was_when_the_player_comes_back() {
    let mut test =
        Harness::new(App::new("Menus"), |_| Ok(Scenes::new((), Menu("Options")))).unwrap();
    assert_eq!(test.tap(Key::Down).tap(Key::Enter).step().labels(), ["Back", "Deeper"]);
    let focused = test.tap(Key::Enter).step().widgets().find(|widget| widget.is_focused());
    assert_eq!(focused.unwrap().label(), "Options");
}

#[test]
fn common_work_follows_every_scene_and_leaves_no_widget_on_a_covered_one() {
    let always = |log: &mut Log, tick: &mut Tick| {
        log.push("!".into());
        if tick.number() < 2 {
            tick.ui().hud("notice").show(|ui| _ = ui.label("Saved"));
        }
        if tick.input().pressed(Key::Q) {
            Next::restart(Card('q', Color::WHITE))
        } else {
            Next::stay()
        }
    };
    let scenes = || Scenes::new(Log::new(), Card('a', Color::RED));
    let mut test = Harness::new(App::new("Cards"), |_| Ok(scenes().always(always))).unwrap();
    let mut plain = Harness::new(App::new("Cards"), |_| Ok(scenes())).unwrap();
    assert_eq!(test.labels(), ["Saved"]);
    assert!(test.tap(Key::O).run(70).frame() == plain.tap(Key::O).run(70).frame());
    let log = test.tap(Key::Q).game().shared().join("");
    assert!(log.starts_with("a!a!(a)o!") && log.ends_with("(a)o!q!"), "{log}");
}

#[test]
fn widgets_declared_while_covered_show_and_take_no_click() {
    /// Shows the log's length, which the card over it makes grow.
    struct Counter(bool);

    impl Scene<Log> for Counter {
        fn update(&mut self, log: &mut Log, tick: &mut Tick) -> Next<Log> {
            tick.ui().hud("count").show(|ui| _ = ui.button(&log.len().to_string()));
            Next::push(Card('o', Color::GREEN))
        }
        fn update_covered(&mut self, log: &mut Log, tick: &mut Tick) {
            if self.0 {
                let label = log.len().to_string();
                assert!(!tick.ui().hud("count").show(|ui| ui.button(&label).clicked()));
            }
        }
        fn draw(&self, _: &Log, _: &mut Frame) {}
    }

    for is_live in [false, true] {
        let start = |_: &mut _| Ok(Scenes::new(Log::new(), Counter(is_live)));
        let mut test = Harness::new(App::new("Counter"), start).unwrap();
        let before = test.step().frame();
        assert_eq!(test.click_at([640.0, 360.0].into()).frame() != before, is_live);
    }
}

#[test]
fn a_test_can_change_the_highest_scene_of_a_type_and_what_is_shared() {
    let mut test = cards();
    let scenes = test.tap(Key::B).step().game_mut();
    scenes.find_mut::<Card>().unwrap().0 = 'z';
    scenes.shared_mut().clear();
    assert_eq!(test.step().game().shared(), &["(a)", "z"]);
}
