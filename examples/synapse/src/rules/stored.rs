//! Saving a game, and refusing one that could not have been played.

use serde::{Serialize, Serializer};

use super::books::Books;
use super::game::State;
use super::tuning::TUNING;
use super::{Activity, Branch, Deposit, Game, Invalid, Map, Robot, Status, Upgrade, require};

/// No count gets near it in play, and no sum of a few of them overflows.
const LARGEST: u64 = 1 << 53;

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}

impl TryFrom<State> for Game {
    type Error = Invalid;

    fn try_from(mut state: State) -> Result<Self, Invalid> {
        let map = Map::valley();
        let (player, count) = (&state.player, state.robots.len());
        require(state.ticks < LARGEST, "the time played is too long")?;
        require(map.is_inside(player.position), "the player is off the map")?;
        require(!player.facing.is_diagonal(), "the player faces a diagonal")?;
        require(player.carrying.is_none_or(|id| id.0 < count), "the carried robot does not exist")?;
        let most = usize::from(TUNING.hub.most_robots);
        require((1..=most).contains(&count), format_args!("there are {count} robots"))?;
        check_books(&state.books)?;
        for (index, robot) in state.robots.iter_mut().enumerate() {
            let is_carried = player.carrying.is_some_and(|id| id.0 == index);
            (robot.restore_activity())
                .and(require(robot.id.0 == index, "it is out of order"))
                .and(require(robot.trip.since <= state.ticks, "it set off in the future"))
                .and_then(|()| check_upgrades(robot))
                .and_then(|()| check_robot(robot, is_carried, &map))
                .map_err(|fault| Invalid(format!("robot {}: {fault}", index + 1)))?;
        }
        let game = Self::from_state(state, map);
        check_world(&game)?;
        Ok(game)
    }
}

fn check_books(books: &Books) -> Result<(), Invalid> {
    let Books { resources, granted, delivered, spent, recent, ending } = books;
    let mut amounts = [resources, granted, delivered, spent].into_iter().chain(recent);
    require(amounts.all(|&amount| amount < LARGEST), "an amount is too large")?;
    require(resources + spent == granted + delivered, "the resources do not add up")?;
    let is_sound = recent.len() <= 60 && recent.iter().sum::<u64>() <= *delivered;
    require(is_sound, "the income does not add up")?;
    require(ending.is_none_or(|at| at.delivered <= *delivered), "the ending is yet to come")
}

fn check_upgrades(robot: &Robot) -> Result<(), Invalid> {
    require(robot.levels.iter().all(|&level| level <= 3), "it has a level above 3")?;
    for upgrade in Upgrade::ALL {
        let is_owned = matches!(robot.status(upgrade), Status::Bought | Status::Completed);
        let is_earned = upgrade.requires().is_none_or(|before| robot.has(before));
        require(!is_owned || is_earned, format_args!("it has {} too early", upgrade.key()))?;
    }
    Ok(())
}

fn check_robot(robot: &Robot, is_carried: bool, map: &Map) -> Result<(), Invalid> {
    let is_name = (1..=24).contains(&robot.name.len()) && !robot.name.contains(char::is_control);
    require(is_name, "its name is empty, too long or unprintable")?;
    require(map.is_inside(robot.position) && robot.trip.anchor.is_finite(), "it is off the map")?;
    require(robot.heading.is_normalized(), "its heading is not a direction")?;
    let is_load = robot.load <= robot.capacity() && (0.0..1.0).contains(&robot.drilled);
    require(is_load, "it holds more than it can")?;
    let route = &robot.trip.route;
    let is_route = route.iter().all(|&cell| map.is_open(cell));
    require(is_route, "its route cannot be driven")?;

    let deposits = [robot.deposit, robot.perch, robot.assigned];
    let exist = deposits.iter().flatten().all(|&deposit| deposit < map.deposits().len());
    require(exist, "its deposit does not exist")?;
    let touch = Deposit::RADIUS + Robot::RADIUS;
    let is_within = |deposit: Option<usize>, range| {
        deposit.is_none_or(|at| map.deposits()[at].position.distance(robot.position) <= range)
    };
    require(is_within(robot.deposit, touch + 0.25), "it is far from the deposit that it works")?;
    require(is_within(robot.perch, touch), "it is far from the deposit that it is on")?;
    let navigation = robot.level(Branch::Navigation);
    let is_fitting = match robot.activity() {
        Activity::Carried => deposits == [None; 3],
        Activity::Collecting => robot.deposit.is_some(),
        Activity::Full => true,
        Activity::Idle => robot.deposit.is_none(),
        Activity::Shuttling => robot.deposit.is_none() && navigation > 0,
        _ => robot.deposit.is_none() && navigation > 1,
    };
    let is_held = robot.activity() == Activity::Carried;
    require(is_fitting && is_held == is_carried, "it cannot be doing what it is said to")
}

fn check_world(game: &Game) -> Result<(), Invalid> {
    require(!game.solids.is_player_buried(), "the player is inside something")?;
    for (number, robot) in (1..).zip(game.robots()) {
        let is_buried =
            robot.activity() != Activity::Carried && game.solids.is_robot_buried(robot, &game.map);
        require(!is_buried, format_args!("robot {number} is inside something"))?;
        let mut worked = [robot.deposit, robot.perch].into_iter().flatten();
        let rival = |other: &Robot| other.id != robot.id && other.assigned == robot.assigned;
        let is_alone = worked.all(|deposit| game.worker_at(deposit) == Some(robot.id))
            && (robot.assigned.is_none() || !game.robots().iter().any(rival));
        require(is_alone, format_args!("robot {number} shares its deposit"))?;
    }
    for (upgrade, circuit) in &game.state.solutions {
        let solves = upgrade.puzzle().check(circuit, game.unlocked_gates()).is_ok();
        require(solves, format_args!("the circuit for {} does not solve it", upgrade.key()))?;
    }
    Ok(())
}
