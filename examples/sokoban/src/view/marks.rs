//! What is drawn on the board to help the player.

use osdl::graphic::{Color, DrawList};
use osdl::linear::{IVec2, Vec2, vec2};

use super::camera::Camera;
use super::curves::wave;
use super::palette::{AMBER, GOLD, INK};

const GREEN: Color = Color::hex(0x3f9d4c);

#[derive(Debug, Default)]
pub struct Marks {
    /// The cell under the pointer, if a click there would do something.
    pub hovered: Option<IVec2>,
    /// The box that the pointer has picked.
    pub held: Option<IVec2>,
    /// Where that box can go.
    pub ends: Vec<IVec2>,
    /// The cells that a hint takes a box through, its own first.
    pub hint: Vec<IVec2>,
    /// The boxes that can no longer be saved, by rising index.
    pub lost: Vec<usize>,
}

impl Marks {
    pub(super) fn is_lost(&self, which: usize) -> bool {
        self.lost.binary_search(&which).is_ok()
    }

    /// Where a box is shown that is not there yet.
    pub(super) fn ghost(&self) -> Option<IVec2> {
        self.hovered.filter(|cell| self.ends.contains(cell))
    }

    pub(super) fn draw_on_ground(&self, list: &mut DrawList, camera: &Camera, clock: f64) {
        let square = |cell: IVec2, half: f32| {
            let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
            corners.map(|corner| camera.place(cell.as_vec2() + corner * half, 0.0))
        };
        let pen = 4.0 * camera.scale;
        for &cell in &self.ends {
            list.polygon(&square(cell, 0.44), GREEN.with_opacity(0.28));
            list.polygon(&square(cell, 0.09), GREEN);
        }
        for cell in self.hovered.into_iter().chain(self.held) {
            list.polygon(&square(cell, 0.45), Color::WHITE.with_opacity(0.4));
            list.polygon(&square(cell, 0.45), AMBER).stroke(pen);
        }
        if let [first, .., before, last] | [first @ before, last] = self.hint[..] {
            let glow = GOLD.with_opacity(0.7 + 0.25 * wave(clock * 1.2));
            for cell in [first, last] {
                list.polygon(&square(cell, 0.47), glow);
                list.polygon(&square(cell, 0.47), AMBER).stroke(pen);
            }
            self.draw_arrow(list, camera, last.as_vec2(), (last - before).as_vec2());
        }
    }

    fn draw_arrow(&self, list: &mut DrawList, camera: &Camera, end: Vec2, way: Vec2) {
        let place = |at: Vec2| camera.place(at, 0.0);
        let mut shaft: Vec<_> = self.hint.iter().map(|cell| place(cell.as_vec2())).collect();
        shaft.pop();
        shaft.push(place(end - way * 0.1));
        let head = [way * 0.3, way.perp() * 0.27 - way * 0.14, -way.perp() * 0.27 - way * 0.14];
        let head = head.map(|corner| place(end + corner));
        list.polyline(&shaft, INK).stroke(14.0 * camera.scale);
        list.polygon(&head, INK).stroke(6.0 * camera.scale);
        list.polyline(&shaft, Color::WHITE).stroke(8.0 * camera.scale);
        list.polygon(&head, Color::WHITE);
    }
}
