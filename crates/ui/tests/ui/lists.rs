//! Lists, grids and whatever else scrolls.

use osdl_graphic::Vec2;
use osdl_input::{Event, Key, MouseButton, PadButton};
use osdl_ui::Theme;

use crate::rig::{Rig, pad, tap};

#[derive(Default)]
struct Levels {
    count: usize,
    /// In the last tick.
    declared: usize,
    chosen: Option<usize>,
}

fn levels(count: usize, columns: usize, start: Option<usize>) -> Rig<Levels> {
    Rig::new(Levels { count, ..Levels::default() }, move |ui, levels| {
        levels.declared = 0;
        let mut grid = ui.grid("levels", levels.count, columns).rows(5);
        if let Some(start) = start {
            grid = grid.start_at(start);
        }
        grid.show(|ui, index| {
            levels.declared += 1;
            if ui.button(&index.to_string()).clicked() {
                levels.chosen = Some(index);
            }
        });
        ui.button("Back");
    })
}

#[track_caller]
fn assert_focus_whole(rig: &mut Rig<Levels>, label: &str) {
    assert_eq!(rig.wait(25).focus(), label);
    assert_eq!(rig.rect(label).height(), rig.rect("Back").height());
}

#[test]
fn only_the_items_in_sight_are_declared() {
    for count in [1000, 100_000_000] {
        let mut rig = levels(count, 1, None);
        assert_eq!(rig.state.declared, 5);
        assert_focus_whole(rig.tap(Key::End), &(count - 1).to_string());
        assert!(rig.state.declared <= 7);
    }
}

#[test]
fn arrows_walk_through_every_item_and_then_leave_the_list() {
    let mut rig = levels(30, 1, None);
    for item in 1..30 {
        assert_eq!(rig.tap(Key::Down).tap(Key::Enter).state.chosen, Some(item));
    }
    assert_focus_whole(&mut rig, "29");
    assert_eq!(rig.tap(Key::Down).focus(), "Back");
    for item in (0..30).rev() {
        assert_eq!(rig.tap(Key::Up).tap(Key::Enter).state.chosen, Some(item));
    }
    assert_focus_whole(&mut rig, "0");
}

#[test]
fn many_presses_in_one_tick_are_all_counted() {
    let mut rig = levels(100, 1, None);
    rig.tick((0..20).flat_map(|_| tap(Key::Down)).chain(tap(Key::Enter)));
    assert_eq!(rig.wait(20).state.chosen, Some(20));
}

#[test]
fn grid_keeps_its_column_and_reaches_a_short_last_row() {
    let mut rig = levels(41, 4, None);
    rig.tap(Key::Right).tap(Key::Right);
    assert_focus_whole(rig.tap(Key::PageDown), "22");
    assert_focus_whole(rig.tap(pad(PadButton::LeftShoulder)), "2");
    for _ in 0..9 {
        rig.tap(Key::Down);
    }
    assert_focus_whole(&mut rig, "38");
    assert_focus_whole(rig.tap(Key::Down), "40");
}

#[test]
fn list_starts_with_the_asked_item_in_sight_and_focused() {
    for start in [0, 502, 999] {
        let rig = levels(1000, 4, Some(start));
        assert_eq!(rig.focus(), start.to_string());
        assert_eq!(rig.rect(rig.focus()).height(), rig.rect("Back").height());
    }
}

#[test]
fn wheel_scrolls_away_from_the_focus_and_an_arrow_brings_it_back() {
    let mut rig = levels(1000, 1, None);
    rig.hover("2").tick([Event::Wheel(Vec2::Y * 40.0)]).wait(30);
    assert!(!rig.shows("2") && rig.shows("57"));
    assert_focus_whole(rig.tap(Key::Down), "3");
}

#[test]
fn scroll_bar_is_dragged_to_the_end_and_back() {
    let mut rig = levels(1000, 1, None);
    let thumb = Vec2::new(rig.rect("Back").max.x - 3.0, rig.rect("0").min.y + 5.0);
    rig.tick([Event::PointerMoved(thumb), Event::down(MouseButton::Left)]);
    assert!(rig.tick([Event::PointerMoved(thumb + 900.0)]).shows("999"));
    assert!(rig.tick([Event::PointerMoved(thumb), Event::up(MouseButton::Left)]).shows("0"));
    assert_eq!(rig.state.chosen, None);
}

#[test]
fn hidden_part_of_an_item_takes_no_click() {
    let mut rig = levels(1000, 1, None);
    rig.hover("2").tick([Event::Wheel(Vec2::Y * 0.3)]).wait(30);
    assert_eq!(rig.click("Back").state.chosen, None);
    assert_eq!(rig.click("5").state.chosen, Some(5));
}

#[test]
fn list_that_shrinks_shows_its_new_end_at_once() {
    let mut rig = levels(1000, 1, Some(900));
    rig.state.count = 8;
    assert_eq!(rig.wait(1).focus(), "4", "it is where 900 was");
    assert!(rig.shows("3") && rig.shows("7"));
    rig.state.count = 0;
    assert_eq!(rig.wait(1).focus(), "Back");
}

#[test]
fn tab_leaves_a_list_in_one_press() {
    assert_eq!(levels(1000, 1, None).tap(Key::Tab).focus(), "Back");
}

#[test]
fn titles_in_a_list_are_stepped_over() {
    let mut rig = Rig::new((), |ui, ()| {
        ui.list("worlds", 40).rows(3).show(|ui, index| {
            let label = index.to_string();
            _ = if index % 3 == 0 { ui.label(&label) } else { ui.button(&label) };
        });
    });
    for item in (2..39).filter(|item| item % 3 != 0) {
        assert_eq!(rig.tap(Key::Down).wait(25).focus(), item.to_string());
    }
}

#[test]
fn text_with_no_widget_is_scrolled_by_keys() {
    for listed in [false, true] {
        let mut rig = Rig::new((), move |ui, ()| {
            let line = |ui: &mut osdl_ui::Ui, line: usize| _ = ui.label(&format!("Line {line}"));
            match listed {
                true => ui.list("credits", 50).show(line),
                false => {
                    _ = ui.scroll("credits", |ui| (0..50).for_each(|n| line(ui, n))).height(200.0)
                }
            }
            ui.button("Back");
        });
        assert!(!rig.tap(Key::Down).wait(25).shows("Line 0"));
        assert!(rig.tap(Key::End).wait(25).shows("Line 49"));
        assert_eq!(rig.tap(Key::Down).focus(), "Back");
    }
}

#[test]
fn panel_that_is_taller_than_the_screen_scrolls_to_its_focus() {
    let mut rig = Rig::with(Theme::default(), Vec2::new(640.0, 300.0), (), |ui, ()| {
        ui.heading("Title");
        for item in 0..20 {
            let button = ui.button(&item.to_string());
            if item == 15 {
                button.default_focus();
            }
        }
    });
    assert_eq!(rig.focus(), "15");
    let height = rig.rect("15").height();
    for item in (0..15).rev() {
        assert_eq!(rig.tap(Key::Up).wait(25).rect(&item.to_string()).height(), height);
    }
    assert!(rig.shows("Title"));
}

#[test]
fn list_is_as_the_player_left_it_on_a_return_to_its_screen() {
    let mut rig = Rig::new(true, |ui, browsing| match *browsing {
        true => ui.menu("browser").show(|ui| {
            ui.list("levels", 100).show(|ui, index| _ = ui.button(&index.to_string()));
        }),
        false => _ = ui.button("Other"),
    });
    let rect = rig.tap(Key::PageDown).tap(Key::PageDown).wait(25).rect("12");
    rig.state = false;
    rig.wait(3).state = true;
    assert_eq!((rig.wait(1).rect("12"), rig.focus()), (rect, "12"));
}
