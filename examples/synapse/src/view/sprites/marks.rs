//! Icons, and the signs that float over the world.

use osdl::graphic::{Drawing, Result, VectorSheet};

use super::Crystal;
use super::flipbook::each;

#[derive(Debug)]
pub struct Marks {
    /// In the order of [`Icon`](crate::view::Icon).
    pub icons: Vec<Drawing>,
    pub window_icon: Drawing,
    /// In the order of [`Crystal`].
    pub gems: Vec<Drawing>,
    pub blocked: Drawing,
    pub sparkle: Drawing,
    pub tick: Drawing,
    pub padlock: Drawing,
    pub guide: Drawing,
    pub badge: Drawing,
    pub badge_pointer: Drawing,
    pub target: Drawing,
    pub ring: Drawing,
    pub landing: Drawing,
}

impl Marks {
    pub fn new(sheet: &VectorSheet) -> Result<Self> {
        let icons = ["crystal", "income", "milestone", "robot", "clock", "hub", "gate"];
        Ok(Self {
            icons: each(&icons, |it| sheet.part(&format!("icon-{it}")))?,
            window_icon: sheet.part("window-icon")?,
            gems: each(&Crystal::NAMES, |it| sheet.part(&format!("gem-{it}")))?,
            blocked: sheet.part("bubble-blocked")?,
            sparkle: sheet.part("sparkle")?,
            tick: sheet.part("tick")?,
            padlock: sheet.part("padlock")?,
            guide: sheet.part("guide")?,
            badge: sheet.part("badge")?,
            badge_pointer: sheet.part("badge-pointer")?,
            target: sheet.part("target")?,
            ring: sheet.part("ring")?,
            landing: sheet.part("landing")?,
        })
    }
}
