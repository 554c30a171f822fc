//! `assets/data/puzzles.toml`, which is built into the game.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::{Gate, Puzzle};

pub(super) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/data/puzzles.toml"))
        .unwrap_or_else(|error| panic!("assets/data/puzzles.toml: {error}"))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Catalogue {
    pub price_factor: u32,
    prices: BTreeMap<Gate, u32>,
    #[serde(rename = "puzzle")]
    pub puzzles: Vec<Puzzle>,
}

impl Catalogue {
    pub fn price(&self, gate: Gate) -> u32 {
        self.prices[&gate] * self.price_factor
    }
}
