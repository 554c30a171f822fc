//! The hub's tower, which grows a set of branches at each milestone.

use osdl::graphic::{DrawList, Drawing, Result, VectorSheet};
use osdl::linear::{Curve, Easing, Vec2};

use super::flipbook::numbered;
use crate::view::motion::wave;

#[derive(Debug)]
pub struct HubSprites {
    /// The paving of the zone, for a radius of 100.
    pub court: Drawing,
    pub plinth: Drawing,
    /// The plinth as it is seen from the ground, for the title.
    pub dais: Drawing,
    pub price: Drawing,
    tower: Drawing,
    aura: Drawing,
    branches: Vec<Drawing>,
    lights: Vec<Drawing>,
}

impl HubSprites {
    /// From the middle of the plinth to the glowing core.
    pub const CORE: Vec2 = Vec2::new(0.0, -102.0);

    pub fn new(sheet: &VectorSheet) -> Result<Self> {
        Ok(Self {
            court: sheet.part("court")?,
            plinth: sheet.part("plinth")?,
            dais: sheet.part("dais")?,
            price: sheet.part("price")?,
            tower: sheet.part("tower")?,
            aura: sheet.part("aura")?,
            branches: numbered(sheet, "branches")?,
            lights: numbered(sheet, "lights")?,
        })
    }

    /// `growth` counts milestones: its fraction is how far the next branches have come out.
    /// `flash` is from 0 to 1.
    pub fn draw_tower(&self, list: &mut DrawList, at: Vec2, growth: f32, flash: f32, seconds: f32) {
        self.aura.draw(list, at).opacity(0.6 + 0.15 * wave(seconds * 0.4) + flash);
        let grown = |stage: usize| (growth + 1.0 - stage as f32).clamp(0.0, 1.0);
        for (stage, lights) in self.lights.iter().enumerate().filter(|it| grown(it.0) == 1.0) {
            lights.draw(list, at).opacity(0.7 + 0.3 * wave(seconds * 0.5 - stage as f32 * 0.17));
        }
        for (stage, branches) in
            self.branches.iter().enumerate().rev().filter(|it| grown(it.0) > 0.0)
        {
            let size = Easing::Out(Curve::Back).apply(grown(stage));
            branches.draw(list, at + Self::CORE * (1.0 - size)).scale(size);
        }
        self.tower.draw(list, at);
        if flash > 0.0 {
            self.aura.draw(list, at).opacity(flash);
        }
    }
}
