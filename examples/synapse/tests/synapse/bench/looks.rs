//! No text of either screen is clipped, or lies on another, in any language, font or window.

use osdl::input::Key;
use osdl::linear::{Rect, Vec2};
use osdl_synapse::Language;
use osdl_synapse::rules::circuit::Gate;
use osdl_synapse::rules::{Axis, Status, Upgrade};
use osdl_synapse::view::bench::stage_corner;
use osdl_synapse::view::puzzle::{Tool, layout};
use osdl_synapse::view::tree::layout::Node;

use super::{at, beside, put, robot, select, tree, tree_of};
use crate::bot::wiring::{build, buy, click, install};
use crate::circuit::search::cheapest;
use crate::support::{Mode, Test, assert_nothing_clipped, choose};

/// With no tooltip or card over the screen.
#[track_caller]
fn assert_legible(test: &mut Test) {
    assert_nothing_clipped(test);
    test.frame();
    let corner = stage_corner(test.tick().size());
    let captions = test.game().scenes().shared().bench.captions();
    let mut boxes: Vec<(&str, Rect)> = test
        .widgets()
        .filter(|it| it.rect().width() != 80.0)
        .map(|it| (it.label(), it.rect()))
        .collect();
    for caption in &captions {
        let (text, rect) = (&*caption.text, caption.rect.translated(corner).grown(-1.0));
        let is_name =
            text.starts_with(char::is_lowercase) && text.contains('-') || text.contains("{$");
        assert!(caption.fits && !is_name, "{caption:?}");
        let under = boxes.iter().find(|it| it.1.intersection(rect).is_some());
        assert_eq!(under, None, "{caption:?}");
        boxes.push((text, rect));
    }
}

/// Colours and the window's size move no text, and small pictures are quick to draw.
fn modes() -> impl Iterator<Item = Mode> {
    Mode::ALL.into_iter().map(|mode| Mode { large: false, ..mode })
}

fn small_tree(upgrades: &[Upgrade], resources: u64, mode: Mode) -> Test {
    let mut test = tree_of(beside(upgrades, resources).build(), mode);
    test.resize(320, 180);
    test
}

#[test]
fn the_tree_and_each_of_its_tooltips_are_legible_in_every_mode() {
    for mode in modes() {
        let mut test = small_tree(&[Upgrade::Capacity3, Upgrade::Speed2], 1_234_567, mode);
        buy(&mut test, Upgrade::Collect1, Axis::Horizontal);
        assert_legible(choose(&mut test, "puzzle-quit").point_at(Vec2::ZERO));
        for node in Node::all() {
            let widgets = test.point_at(Vec2::ZERO).widgets().count();
            assert_nothing_clipped(test.point_at(node.rect().center()));
            let tooltip: Vec<_> = test.widgets().skip(widgets).collect();
            assert!(
                tooltip.len() >= 5
                    && tooltip.iter().all(|it| it.rect().intersection(node.rect()).is_none())
            );
        }
    }
}

#[test]
fn each_puzzle_and_its_card_are_legible_in_the_longest_language_and_the_widest_font() {
    assert_puzzles_legible(modes().filter(|mode| mode.dyslexic && mode.language == Language::Fr));
}

#[test]
#[ignore = "solves all twelve puzzles four times"]
fn long_each_puzzle_and_its_card_are_legible_in_every_mode() {
    assert_puzzles_legible(modes());
}

fn assert_puzzles_legible(modes: impl Iterator<Item = Mode>) {
    for mode in modes {
        let mut test = small_tree(&[], 1_234_567, mode);
        for upgrade in Upgrade::ALL {
            buy(&mut test, upgrade, Axis::Vertical);
            assert_legible(test.point_at(Vec2::ZERO));
            let gates = test.game().scenes().shared().game.unlocked_gates();
            build(&mut test, &cheapest(upgrade.puzzle(), gates));
            assert_nothing_clipped(test.tap(Key::Enter).run(45));
            choose(&mut test, "solved-continue");
        }
    }
}

#[test]
fn each_line_of_advice_and_each_gates_tooltip_are_legible_in_every_mode() {
    let names = include_str!("../../../assets/text/en.ftl")
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0));
    let names: Vec<_> = names
        .filter(|name| ["advice-", "lesson-", "refused-"].iter().any(|it| name.starts_with(it)))
        .collect();
    for mode in modes() {
        let mut test =
            small_tree(&[], Upgrade::Collect1.price() + u64::from(Gate::Or.price()), mode);
        buy(&mut test, Upgrade::Collect1, Axis::Horizontal);
        for tool in Tool::all() {
            assert_nothing_clipped(test.point_at(layout::tile(tool).center()));
        }
        assert_legible(put(&mut test, Gate::Or, 16, 12).tap(Key::Enter));
        assert_legible(select(&mut test, Gate::Xnor).point_at(at(5, 5)));
        assert_legible(click(select(&mut test, Gate::And), at(5, 5)));
        choose(&mut test, "puzzle-quit");
        buy(&mut test, Upgrade::Collect1, Axis::Horizontal);
        assert_legible(test.point_at(Vec2::ZERO));

        // Any of them, in the smallest size that the line allows itself.
        let shared = test.game().scenes().shared();
        for name in &names {
            let blanks = [("gate", "XNOR".into()), ("rows", 8.into()), ("missing", 100.into())];
            let style = shared.look.text(14.0).wrap(layout::ADVICE.width() - 68.0);
            let text = osdl::graphic::TextLayout::new(&shared.texts.fill(name, blanks), &style);
            assert!(text.lines().len() <= 2, "{name} in {mode:?}");
        }
    }
}

#[test]
fn both_screens_work_in_a_small_a_tall_and_a_wide_window() {
    let mut test = tree(&[], 9999);
    for (width, height, upgrade) in [
        (640, 400, Upgrade::Capacity1),
        (500, 900, Upgrade::Capacity2),
        (1500, 420, Upgrade::Collect1),
    ] {
        assert_legible(test.resize(width, height).point_at(Vec2::ZERO).step());
        install(&mut test, upgrade, Axis::Horizontal);
        assert_eq!(robot(&test).status(upgrade), Status::Completed);
        buy(&mut test, upgrade, Axis::Horizontal);
        assert_legible(test.point_at(Vec2::ZERO));
        choose(&mut test, "puzzle-quit");
    }
}
