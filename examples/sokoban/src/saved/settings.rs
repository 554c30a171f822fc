//! The player's choices, in a file that they may edit.

use osdl::data::Format;
use serde::{Deserialize, Serialize};

use super::Files;
use crate::Language;
use crate::library::Source;
use crate::view::Angle;

const FILE: &str = "settings.toml";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// With none, the system's.
    pub language: Option<Language>,
    pub view: Angle,
    pub fullscreen: bool,
    pub warns_of_lost_boxes: bool,
    /// In percent.
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
    /// The level that was last played, from 1, and its collection.
    pub level: usize,
    pub collection: Source,
    /// The name of the file that was last dropped on the window.
    pub dropped: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            view: Angle::Isometric,
            fullscreen: false,
            warns_of_lost_boxes: true,
            music: 100,
            effects: 100,
            muted: false,
            level: 1,
            collection: Source::BuiltIn,
            dropped: String::new(),
        }
    }
}

impl Settings {
    pub fn load(files: &mut Files) -> Self {
        files.load(FILE, &Format::settings()).unwrap_or_default()
    }

    pub fn save(&self, files: &mut Files) {
        files.save(FILE, &Format::settings(), self);
    }
}
