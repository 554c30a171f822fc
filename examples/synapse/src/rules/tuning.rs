//! `assets/data/tuning.toml`, which is built into the game.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Game, Invalid, require};

pub(super) static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
    Tuning::parse(include_str!("../../assets/data/tuning.toml"))
        .unwrap_or_else(|error| panic!("assets/data/tuning.toml: {error}"))
});

/// In cells a second. Anything faster would step over the end of its route.
pub(super) const TOP_SPEED: f32 = 12.0;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub milestones: [u64; Game::MILESTONES],
    pub player: PlayerTuning,
    pub robot: RobotTuning,
    pub hub: HubTuning,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerTuning {
    pub speed: f32,
    pub reach: f32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RobotTuning {
    pub capacity: u16,
    pub rate: f32,
    pub speed: f32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HubTuning {
    pub zone_radius: f32,
    price: u32,
    rise: u32,
    curve: u32,
    pub most_robots: u8,
}

impl HubTuning {
    pub fn price_after(&self, purchases: u64) -> u64 {
        u64::from(self.price)
            + (u64::from(self.rise) + u64::from(self.curve) * purchases) * purchases
    }
}

impl Tuning {
    fn parse(text: &str) -> Result<Self, Invalid> {
        let tuning: Self = toml::from_str(text).map_err(|error| Invalid(error.to_string()))?;
        let Self { milestones, player, robot, hub } = &tuning;
        require(
            milestones[0] > 0 && milestones.is_sorted_by(|a, b| a < b),
            "the milestones must rise from above zero",
        )?;
        within("player.speed", player.speed, 1.0, TOP_SPEED)?;
        within("player.reach", player.reach, 0.5, 3.0)?;
        within("robot.rate", robot.rate, 0.1, 1000.0)?;
        within("robot.speed", robot.speed, 1.0, TOP_SPEED)?;
        within("hub.zone_radius", hub.zone_radius, 3.0, 10.0)?;
        require(robot.capacity > 0, "robot.capacity must be above zero")?;
        require(hub.rise > 0, "hub.rise must be above zero")?;
        require(hub.most_robots > 0, "hub.most_robots must be above zero")?;
        Ok(tuning)
    }
}

pub(super) fn within(name: &str, value: f32, least: f32, most: f32) -> Result<(), Invalid> {
    let fault = format_args!("{name} is {value}, and must be from {least} to {most}");
    require((least..=most).contains(&value), fault)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = include_str!("../../assets/data/tuning.toml");

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let text = format!("\u{feff}{}", TEXT.replace('\n', "\r\n"));
        assert_eq!(Tuning::parse(&text).as_ref(), Ok(&*TUNING));
    }

    #[test]
    fn a_mistake_is_named() {
        for (right, wrong, told) in [
            ("reach = ", "raech = ", "unknown field `raech`"),
            ("reach = ", "reach = nan # ", "player.reach is NaN"),
            ("zone_radius = ", "zone_radius = 1 # ", "hub.zone_radius is 1, and must be from 3"),
            ("milestones = [", "milestones = [9, 8, 7, 6, 5] # ", "milestones must rise"),
            ("capacity = ", "capacity = 0 # ", "robot.capacity"),
        ] {
            let error = Tuning::parse(&TEXT.replace(right, wrong)).unwrap_err().to_string();
            assert!(error.contains(told), "{error}");
        }
    }
}
