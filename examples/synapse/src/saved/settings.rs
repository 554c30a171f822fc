//! The player's choices, in a file that they may edit.

use osdl::input::Keymap;
use serde::{Deserialize, Serialize};

use crate::Language;

/// What the options screen sets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// With none, the system's.
    pub language: Option<Language>,
    /// The music's volume, in percent.
    pub music: u8,
    /// That of the player, the robots, the hub and the menus.
    pub effects: u8,
    /// That of the river, the wind and the birds.
    pub ambience: u8,
    /// Whether the game fills the screen.
    pub fullscreen: bool,
    /// Whether lifting a robot credits its load, which otherwise has to reach the hub.
    pub instant_pickup: bool,
    /// See [`Look`](crate::look::Look).
    pub colour_blind: bool,
    /// See [`Look`](crate::look::Look).
    pub dyslexic: bool,
    /// The keys and buttons.
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music: 80,
            effects: 80,
            ambience: 80,
            fullscreen: false,
            instant_pickup: false,
            colour_blind: false,
            dyslexic: false,
            keys: Keymap::default(),
        }
    }
}

impl Settings {
    /// Those of the music, the effects and the ambience.
    pub(crate) fn volumes(&self) -> [u8; 3] {
        [self.music, self.effects, self.ambience]
    }
}
