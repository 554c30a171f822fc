//! Polygons in perspective. SDL's triangles have none, so the compositor draws them.

use osdl_linear::IVec2;

use super::{Outcome, painter::Painter};
use crate::{
    Surface,
    draw::{Area, Group, Mix, Recording},
};

impl Painter {
    /// Draws the panels of `group` that `run` lists, as one picture, in `within`.
    pub fn panels(
        &mut self,
        recording: &Recording,
        group: &Group,
        run: &[u32],
        within: Area,
    ) -> Outcome {
        let areas = run.iter().map(|&index| group.commands[index as usize].area);
        let area = areas.reduce(Area::union).and_then(|area| area.intersection(within));
        let picture = self.panels.take().or_else(|| Surface::new(0, 0).ok());
        let (Some(area), Some(mut picture)) = (area, picture) else { return Ok(()) };
        self.compositor.draw_some_apart(recording, group, run, (area, &mut picture));
        self.batch.begin(Mix::Normal, area)?;
        self.blit(&picture, -IVec2::from(area.min()), area, u32::MAX)?;
        self.panels = Some(picture);
        Ok(())
    }
}
