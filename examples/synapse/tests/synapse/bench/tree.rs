//! The tree of upgrades.

use osdl::input::{Event, Key, Pad, PadButton};
use osdl::linear::Vec2;
use osdl_synapse::rules::Upgrade::{self, *};
use osdl_synapse::rules::circuit::Gate;
use osdl_synapse::rules::{Axis, Status};
use osdl_synapse::screens::{Play, PuzzleScreen, Upgrades};
use osdl_synapse::view::tree::layout::{Node, ROOT};

use super::{chroma, colour, game, put, robot, tree, wiring};
use crate::bot::wiring::{buy, install, puzzle};
use crate::support::{Test, assert_hears, assert_says, choose, says};

const ACROSS: Node = Node { upgrade: Navigation1, axis: Some(Axis::Horizontal) };
const UP_AND_DOWN: Node = Node { upgrade: Navigation1, axis: Some(Axis::Vertical) };

fn middle(upgrade: Upgrade) -> Vec2 {
    Node { upgrade, axis: None }.rect().center()
}

/// What is written under an icon.
fn under(test: &mut Test, icon: Vec2) -> String {
    test.frame();
    let captions = test.game().scenes().shared().bench.captions();
    captions.into_iter().find(|it| it.rect.grown(8.0).contains(icon + Vec2::Y * 57.0)).unwrap().text
}

#[test]
fn each_upgrade_has_an_icon_of_its_own_in_its_tier_under_the_root() {
    let mut test = tree(&Upgrade::ALL, 0);
    let icons: Vec<_> =
        test.widgets().filter(|it| it.rect().size() == ACROSS.rect().size()).cloned().collect();
    let mut rows: Vec<_> = icons.iter().map(|it| it.rect().min.y).collect();
    rows.sort_by(f32::total_cmp);
    rows.dedup();
    let names = |y: &f32| {
        icons
            .iter()
            .filter(|it| it.rect().min.y == *y)
            .map(|it| it.label())
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert!(ROOT.max.y < rows[0]);
    assert_eq!(
        rows.iter().map(names).collect::<Vec<_>>(),
        [
            "Capacity 1, Drilling 1, Navigation 1 (left/right), Navigation 1 (up/down)",
            "Capacity 2, Drilling 2, Navigation 2, Speed 1",
            "Capacity 3, Drilling 3, Navigation 3, Speed 2",
            "Speed 3",
        ]
    );
    let frame = test.frame();
    let picture = |node: Node| {
        frame.cropped(node.rect().min.x as u32 + 20, node.rect().min.y as u32 + 20, 40, 40)
    };
    let pictures: Vec<_> = Node::all().map(picture).collect();
    assert!((0..13).all(|index| !pictures[..index].contains(&pictures[index])));
}

#[test]
fn links_join_the_icons_and_light_up_once_the_upgrade_before_is_completed() {
    let between = |upgrade| middle(upgrade) - Vec2::Y * 54.0;
    let mut test = tree(&[Capacity1], 0);
    let [open, shut] = [Capacity2, Collect2].map(|it| colour(&mut test, between(it), 4)[1]);
    assert!(open > 150.0 && shut < 110.0, "{open} {shut}");
}

#[test]
fn the_price_is_under_the_icon_until_buying_sounds_replaces_it_and_opens_the_puzzle() {
    let mut test = tree(&[], Collect1.price() + 3);
    assert_eq!(under(&mut test, middle(Collect1)), Collect1.price().to_string());
    test.click_at(middle(Collect1));
    assert_eq!((game(&test).resources(), robot(&test).status(Collect1)), (3, Status::Bought));
    assert_eq!(under(&mut test, middle(Collect1)), "Bought");
    assert_hears(&mut test, "purchase");
    assert_eq!(puzzle(test.run(20)).upgrade(), Collect1);
}

#[test]
fn clicking_a_bought_upgrade_opens_its_puzzle_again_for_nothing() {
    let mut test = wiring(Capacity1, 40);
    choose(&mut test, "puzzle-quit").click_at(middle(Capacity1)).step();
    assert_eq!((puzzle(&test).upgrade(), game(&test).resources()), (Capacity1, 40));
}

#[test]
fn a_completed_upgrade_shows_its_circuit_which_cannot_be_changed() {
    let mut test = tree(&[], 100);
    install(&mut test, Capacity1, Axis::Horizontal);
    buy(&mut test, Capacity1, Axis::Horizontal);
    put(&mut test, Gate::Or, 8, 4);
    assert_eq!(Some(puzzle(&test).circuit()), game(&test).solution(Capacity1));
    assert!(!says(&test, "Validate"));
}

#[test]
fn an_icon_is_grey_when_too_dear_a_black_silhouette_when_out_of_reach_and_green_when_completed() {
    let mut test = tree(&[Collect1], Capacity1.price());
    let [available, dear, locked] = [Capacity1, Collect2, Capacity2]
        .map(|it| colour(&mut test, middle(it) + Vec2::new(-11.0, 3.0), 4));
    assert!(chroma(available) > 30.0 && available[0] > 120.0, "{available:?}");
    assert!(chroma(dear) < 30.0 && dear[0] > 50.0, "{dear:?}");
    assert!(locked.iter().all(|&it| it < 25.0), "{locked:?}");
    let [r, g, b] = colour(&mut test, middle(Collect1) + Vec2::X * 33.0, 4);
    assert!(g > r + 60.0 && g > b + 40.0);
}

#[test]
fn an_upgrade_that_is_too_dear_or_out_of_reach_is_refused_with_a_sound() {
    for (upgrade, resources) in [(Capacity1, Capacity1.price() - 1), (Capacity2, 9999)] {
        let mut test = tree(&[], resources);
        assert_hears(test.click_at(middle(upgrade)), "cannot-purchase");
        assert!(test.run(40).game().scenes().top::<Upgrades>().is_some());
        assert_eq!(game(&test).resources(), resources);
    }
}

#[test]
fn choosing_one_side_of_navigation_1_greys_the_other_and_changing_later_is_free() {
    let mut test = tree(&[], Navigation1.price());
    assert_eq!(ACROSS.rect().min.y, UP_AND_DOWN.rect().min.y);
    let greyed = |test: &mut Test| {
        [ACROSS, UP_AND_DOWN].map(|node| {
            let way = if node == ACROSS { Vec2::X } else { Vec2::Y };
            chroma(colour(test, node.rect().center() - way * 16.0, 4)) < 30.0
        })
    };
    assert_eq!(greyed(&mut test), [false, false]);
    buy(&mut test, Navigation1, Axis::Vertical);
    choose(&mut test, "puzzle-quit").point_at(Vec2::ZERO);
    assert_eq!((greyed(&mut test), robot(&test).axis()), ([true, false], Some(Axis::Vertical)));
    test.click_at(ACROSS.rect().center()).point_at(Vec2::ZERO).run(40);
    assert_eq!((greyed(&mut test), robot(&test).axis()), ([false, true], Some(Axis::Horizontal)));
}

#[test]
fn hovering_an_icon_shows_its_name_price_effect_and_each_of_the_four_statuses() {
    let mut test = tree(&[Capacity1], Collect1.price());
    buy(&mut test, Collect1, Axis::Horizontal);
    choose(&mut test, "puzzle-quit");
    let cases = [
        (Capacity1, "Completed"),
        (Collect1, "Bought"),
        (Capacity2, "Available"),
        (Speed1, "Unavailable"),
    ];
    for (upgrade, status) in cases {
        let icons = test.point_at(Vec2::ZERO).labels().len();
        test.point_at(middle(upgrade));
        let tooltip = &test.labels()[icons..];
        assert!(tooltip[0].ends_with(&upgrade.level().to_string()), "{tooltip:?}");
        assert!(tooltip[1].contains(&format!(" {} ", upgrade.value().unwrap())), "{tooltip:?}");
        assert!(
            tooltip.contains(&status) && tooltip.contains(&&*upgrade.price().to_string()),
            "{tooltip:?}"
        );
    }
}

#[test]
fn back_or_escape_leaves_the_tree_with_a_click() {
    let presses: [fn(&mut Test) -> &mut Test; 2] =
        [|test| test.click("Back"), |test| test.tap(Key::Escape)];
    for press in presses {
        let mut test = tree(&[], 0);
        assert_hears(press(&mut test), "click");
        assert!(test.game().scenes().top::<Play>().is_some());
    }
}

#[test]
fn keys_and_pads_move_the_focus_show_its_tooltip_and_buy() {
    let (mut test, pad) = (tree(&[Collect1], 9999), Pad::new(0));
    assert!(!says(&test, "Available"), "a tooltip hides the tree as it opens");
    test.tap(Key::Right).tap(Key::Down).step();
    assert_says(&test, "Unlocks the NOR gate.");
    test.send([Event::PadConnected(pad)]).tap((pad, PadButton::Right)).step();
    assert_says(&test, "Complete Navigation 1 first.");
    test.tap((pad, PadButton::Left)).tap((pad, PadButton::South));
    test.run_until(60, |game| game.scenes().top::<PuzzleScreen>().is_some());
    assert_eq!(puzzle(&test).upgrade(), Collect2);
}
