//! The languages of `assets/text`.

use serde::{Deserialize, Serialize};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// English
    #[serde(alias = "EN", alias = "En")]
    En,
    /// Français
    #[serde(alias = "FR", alias = "Fr")]
    Fr,
}

impl Language {
    /// The first is for a player whose own is not there.
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Fr];

    /// Its BCP 47 tag.
    pub(crate) fn tag(self) -> &'static str {
        ["en", "fr"][self as usize]
    }

    /// What its speakers call it.
    pub(crate) fn name(self) -> &'static str {
        ["English", "Français"][self as usize]
    }
}
