//! The numbers of `assets/data/tuning.toml`, which explains each.
#![allow(missing_docs, reason = "the file explains them")]

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Species;

#[derive(Debug, Deserialize)]
pub struct Tuning {
    pub paladin: PaladinTuning,
    pub(super) castle: CastleTuning,
    pub(super) storeys: [StoreyTuning; 2],
    pub(super) species: BTreeMap<Species, Traits>,
}

#[derive(Debug, Deserialize)]
pub struct PaladinTuning {
    pub health: u32,
    pub stones: u32,
    pub mass: f32,
    pub armour_mass: f32,
    pub throw: f32,
    pub potion: u32,
    pub scent: f32,
    pub walking: Gait,
    pub sneaking: Gait,
    pub still: f32,
    pub in_armour: f32,
    pub with_relic: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Gait {
    pub step: f32,
    pub stealth: f32,
    pub noise: f32,
    pub noise_in_armour: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct CastleTuning {
    pub moonlight: u8,
    pub darkness: u8,
    pub torch_reach: f32,
    pub boards: f32,
}

#[derive(Debug, Deserialize)]
pub struct StoreyTuning {
    pub rooms: u32,
    pub lodgers: String,
    pub helmets: usize,
    pub boards: usize,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Traits {
    pub letter: String,
    pub language: String,
    pub size: [f32; 2],
    pub sight: f32,
    pub cone: f32,
    pub night_vision: f32,
    pub hearing: f32,
    pub smell: f32,
    pub speeds: [f32; 3],
    pub posts: usize,
    pub damage: u32,
}

impl Tuning {
    pub(super) fn load() -> osdl::Result<Self> {
        toml::from_str(include_str!("../../assets/data/tuning.toml")).map_err(osdl::Error::game)
    }
}
