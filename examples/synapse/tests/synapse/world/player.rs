//! Walking, lifting and setting down.

use osdl::linear::{Direction, Direction::*, Vec2, vec2};
use osdl_synapse::rules::{Activity, EventKind, Focus, Game, Intent, Upgrade};

use super::plan::{meadow, on};
use super::{ENTER, Played, SPACE, assert_near, at};

/// The player holds a robot, having lifted it from behind.
fn carrying(at: Vec2, facing: Direction, others: &[Vec2]) -> Game {
    let scenario = meadow().player(at, facing).robot(at - facing.offset().as_vec2() * 0.7, &[]);
    let mut game = others.iter().fold(scenario, |it, &other| it.robot(other, &[])).build();
    game.press(SPACE);
    assert_eq!(game.player().carrying(), Some(game.first().id()));
    game
}

#[test]
fn the_player_turns_and_walks_in_four_directions_and_stops_on_release() {
    for heading in Direction::CARDINAL {
        let mut game = meadow().player(at(8, 6), South).build();
        assert!(game.walk(heading, 30).contains(&EventKind::Footstep));
        assert!(game.player().is_walking());
        assert_eq!(game.wait(30), []);
        assert_near(game.player().position(), at(8, 6) + heading.offset().as_vec2() * 2.5);
        assert_eq!((game.player().facing(), game.player().is_walking()), (heading, false));
    }
}

#[test]
fn the_player_never_walks_diagonally() {
    let mut game = meadow().player(at(8, 6), South).build();
    game.walk(SouthEast, 12);
    assert_near(game.player().position(), at(9, 6));
}

#[test]
fn the_player_collides_with_the_hub_deposits_robots_trees_rocks_and_water() {
    let stops = [(at(8, 3), West, 5.3), (at(9, 3), East, 11.78), (at(16, 12), East, 18.88)];
    let scenery = [(at(13, 1), East, 15.78), (at(13, 5), East, 15.78), (at(14, 8), East, 15.7)];
    for (start, heading, x) in stops.into_iter().chain(scenery) {
        let mut game = meadow().player(start, heading).build();
        game.walk(heading, 90);
        assert_near(game.player().position(), start.with_x(x));
        assert!(!game.player().is_walking());
    }
}

#[test]
fn the_player_cannot_leave_the_map() {
    let mut game = meadow().player(at(0, 6), West).build();
    for (heading, corner) in
        [(West, vec2(0.3, 6.5)), (North, vec2(0.3, 0.3)), (East, vec2(19.7, 0.3))]
    {
        game.walk(heading, 300);
        assert_near(game.player().position(), corner);
    }
}

#[test]
fn the_nearest_robot_in_reach_is_highlighted_unless_one_is_carried() {
    let scenario = meadow().robot(vec2(7.4, 6.5), &[]).robot(vec2(9.4, 6.5), &[]);
    assert_eq!(scenario.clone().build().focus(), None);
    let mut game = scenario.player(at(8, 6), South).build();
    assert_eq!(game.focus(), Some(Focus::Robot(game.robots()[1].id())));
    game.walk(West, 3);
    assert_eq!(game.focus(), Some(Focus::Robot(game.first().id())));
    game.press(SPACE);
    assert_eq!(game.focus(), None);
}

#[test]
fn e_or_enter_opens_the_upgrades_of_the_robot_in_reach_or_in_hand() {
    let mut game = meadow().player(at(8, 6), South).robot(at(9, 6), &[]).build();
    let opened = EventKind::UpgradesOpened { robot: game.first().id() };
    assert_eq!(game.press(ENTER), [opened]);
    assert!(game.player().is_interacting() && game.player().carrying().is_none());
    game.press(SPACE);
    assert_eq!(game.press(ENTER), [opened]);
}

#[test]
fn the_keys_do_nothing_with_nothing_in_reach() {
    let mut game = meadow().resources(1000).build();
    assert_eq!([game.press(SPACE), game.press(ENTER)], [[], []]);
    assert!(!game.player().is_interacting());
}

#[test]
fn a_lifted_robot_is_switched_off_and_goes_with_the_player() {
    let mut game =
        meadow().player(at(11, 3), East).robot(at(12, 3), &[Upgrade::Navigation3]).build();
    game.wait(100);
    let (robot, load) = (game.first().id(), game.first().load());
    assert_eq!(game.press(SPACE), [EventKind::Lifted { robot }]);
    game.walk(South, 60);
    assert_near(game.first().position(), at(11, 8));
    assert!(load > 0 && game.first().load() == load);
    assert_eq!((game.first().activity(), game.first().assigned()), (Activity::Carried, None));
}

#[test]
fn lifting_credits_the_load_only_with_instant_pickup() {
    for (instant_pickup, credited) in [(false, 0), (true, 10)] {
        let mut game = meadow().player(at(11, 3), East).robot(at(12, 3), &[]).build();
        game.wait_until(|game| game.first().is_full());
        game.press(Intent { instant_pickup, ..SPACE });
        assert_eq!((game.resources(), game.first().load()), (credited, 10 - credited as u32));
    }
}

#[test]
fn a_robot_is_set_down_in_front_of_the_player_and_is_solid_again() {
    for facing in Direction::CARDINAL {
        let mut game = carrying(at(8, 6), facing, &[]);
        let (robot, forward) = (game.first().id(), facing.offset().as_vec2());
        assert_eq!(game.press(SPACE), [EventKind::SetDown { robot }]);
        assert_eq!((game.player().carrying(), game.first().activity()), (None, Activity::Idle));
        game.walk(facing, 30);
        assert_near(game.first().position(), at(8, 6) + forward * 0.8);
        assert_near(game.player().position(), at(8, 6) + forward * 0.18);
    }
}

#[test]
fn a_robot_is_set_down_on_the_deposit_in_front() {
    let mut game = carrying(vec2(11.4, 3.8), East, &[]);
    assert_eq!((game.deposit_ahead(), game.landing()), (Some(0), Some(at(12, 3))));
    game.press(SPACE);
    assert_eq!(
        (game.first().position(), game.first().activity()),
        (at(12, 3), Activity::Collecting)
    );
    assert!(game.first().is_perched());
}

#[test]
fn a_robot_is_set_down_beside_anything_else_as_near_the_player_as_it_fits() {
    let things = [(at(15, 1), East), (at(15, 8), East), (at(5, 3), West), (at(0, 7), West)];
    // Another robot stands in front, on the ground or on a deposit.
    for (place, facing) in things.into_iter().chain([(at(8, 6), East), (at(11, 3), East)]) {
        let mut game = carrying(place, facing, &[at(9, 6), at(12, 3)]);
        game.press(SPACE);
        let (robot, gap) = (game.first(), game.first().position().distance(place) - 0.62);
        assert!((0.0..0.05).contains(&gap), "{gap} from the player at {place}");
        assert!(!robot.is_perched() && game.map().is_open(robot.position().as_ivec2()));
    }
}

#[test]
fn a_robot_is_never_set_down_where_the_player_cannot_fetch_it() {
    let rows = [
        "......~~~~.",
        "......~.~..",
        "..H...~.~..",
        "......~.~..",
        "1.....~.~..",
        "r.....~.~..",
        ".......@~..",
    ];
    let queue = (2..6).fold(on(&rows).player(vec2(7.5, 1.3), North), |it, y| {
        it.robot(at(7, y) - Vec2::Y * 0.55, &[])
    });
    let mut game = queue.robot(vec2(7.5, 5.6), &[]).build();
    game.press(SPACE);
    game.walk(South, 3);
    game.walk(East, 5);
    game.press(SPACE);
    assert_eq!(game.player().carrying(), None);
    assert!(
        game.first().position().x < 8.0,
        "it is over the water, at {}",
        game.first().position()
    );
}
