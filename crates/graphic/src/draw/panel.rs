//! Polygons in perspective, with a picture, light and haze.

use std::hash::{Hash, Hasher};

use bytemuck::bytes_of;
use osdl_linear::{
    Rect, UVec2, Vec2,
    glam::{DAffine2, DVec2},
};

use super::{
    Area, DrawList, Edge, Kind, Mix,
    facet::{Slope, first_centre_from},
    list::append,
};
use crate::{Blend, Filter, Surface};

/// A convex shape in device pixels. It holds the pixels of its command's area whose centre is on
/// or below all its tops, and above all its bottoms: two that share an edge never share a pixel.
///
/// Each pixel has a place (u, v) on the panel's picture, whose sides are at 0 and 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Panel {
    /// Tops from the start, and bottoms from the end.
    edges: [Edge; Self::MAX_CORNERS],
    counts: [u8; 2],
    /// The device point from which each [`Slope`] starts: the centre of the area's first pixel.
    pub origin: Vec2,
    /// u and v are the first and the second of these, over the third.
    pub place: [Slope; 3],
    pub coat: Coat<u32>,
    /// Of two panels that were recorded together, the one with the higher rank is behind.
    rank: u64,
}

/// What a panel shows. `S` is a surface, or its index in the recording.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Coat<S> {
    /// With none, the haze is all that shows.
    pub picture: Option<Levels<S>>,
    /// What multiplies the picture, from 0 to 1: the factors of 1, u, v and u v.
    pub light: [f32; 4],
    /// What stands for none, half and all of that light, if not black, grey and white. Opaque.
    pub tones: Option<[u32; 3]>,
    /// Opaque. It replaces the picture as clarity falls.
    pub haze: u32,
    /// Clarity is the square of this sum, kept from 0 to 1: the factors of 1, u, u², v and v².
    pub clarity: [f32; 5],
}

/// A picture at every power of two across and, separately, down. A floor or a wall that is seen at
/// a slant is then filtered along its depth, and stays sharp the other way.
///
/// The copy that is n pixels wide starts at column n, and the same goes for rows. In place of the
/// power of two that reaches or passes it, there is the picture's own size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Levels<S> {
    pub sheet: S,
    pub size: UVec2,
    pub is_opaque: bool,
    /// For pixels that are enlarged.
    pub filter: Filter,
}

impl Panel {
    pub const MAX_CORNERS: usize = 10;

    #[inline(always)]
    pub fn tops(&self) -> &[Edge] {
        &self.edges[..usize::from(self.counts[0])]
    }

    #[inline(always)]
    pub fn bottoms(&self) -> &[Edge] {
        &self.edges[Self::MAX_CORNERS - usize::from(self.counts[1])..]
    }

    /// Whether it is nothing but haze, all over.
    #[inline(always)]
    pub fn is_flat(&self) -> bool {
        self.coat.picture.is_none() && self.coat.clarity == [0.0; 5]
    }

    #[inline(always)]
    pub fn is_opaque(&self) -> bool {
        self.coat.picture.map_or(self.is_flat(), |picture| picture.is_opaque)
    }

    /// Hashes all that decides its pixels. `stamp` tells a surface by its index.
    pub fn digest(&self, stamp: impl Fn(u32) -> u64, hasher: &mut impl Hasher) {
        let Coat { picture, light, tones, haze, clarity } = self.coat;
        let picture = picture.map(|it| (stamp(it.sheet), it.size, it.filter));
        (picture, tones, haze, self.counts).hash(hasher);
        let edges = self.edges.map(|Edge { from, fall }| [from.x, from.y, fall]);
        for bytes in [bytes_of(&edges), bytes_of(&self.place), bytes_of(&light), bytes_of(&clarity)]
        {
            hasher.write(bytes);
        }
    }

    fn enclose(&mut self, corners: &[DVec2]) {
        /// An edge that strays less from an axis is a side of the area; in device pixels.
        const STRAIGHT: f64 = 1e-6;
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        let turn: f64 =
            sides().map(|(from, to)| (from - corners[0]).perp_dot(to - corners[0])).sum();
        for (from, to) in sides().filter(|(from, to)| (*to - *from).abs().min_element() > STRAIGHT)
        {
            // Both neighbours must work a shared edge out from the same end.
            let (left, right) = if from.x < to.x { (from, to) } else { (to, from) };
            let is_bottom = (from.x < to.x) != (turn > 0.0);
            let count = &mut self.counts[usize::from(is_bottom)];
            let index = usize::from(*count);
            let index = if is_bottom { Self::MAX_CORNERS - 1 - index } else { index };
            let fall = ((right.y - left.y) / (right.x - left.x)) as f32;
            self.edges[index] = Edge { from: left.as_vec2(), fall };
            *count += 1;
        }
    }
}

/// Takes panels in any order.
pub(crate) struct Panels<'a> {
    list: &'a mut DrawList,
    to_device: DAffine2,
    from_device: DAffine2,
}

impl DrawList {
    /// Draws the panels that `add` gives, by rank, as one picture.
    pub(crate) fn panels(&mut self, add: impl FnOnce(&mut Panels<'_>)) {
        /// An eye in the middle of a cell would put corners and edges right on pixel centres.
        const NUDGE: DVec2 = DVec2::new(-1.0 / 64.0, -1.0 / 100.0);
        let record = |list: &mut Self| {
            let first = list.recording.group.commands.len();
            let to_device = DAffine2::from_translation(NUDGE) * list.view.precise();
            add(&mut Panels { list, to_device, from_device: to_device.inverse() });
            let panels = &list.recording.panels;
            list.recording.group.commands[first..].sort_unstable_by_key(|it| match it.kind {
                Kind::Panel { panel } => (!panels[panel as usize].rank, panel),
                _ => (0, 0),
            });
        };
        if self.mix == Mix::Normal {
            record(self);
        } else {
            // Hidden panels would show through the others.
            self.layer().draw(|list| list.blended(Blend::Normal, record));
        }
    }
}

impl Panels<'_> {
    /// Adds the convex polygon with these `corners`, in the list's coordinates. `place` is as in a
    /// [`Panel`], from the origin of those coordinates.
    pub fn add(
        &mut self,
        corners: impl Iterator<Item = DVec2>,
        place: [[f64; 3]; 3],
        coat: Coat<&Surface>,
        rank: u64,
    ) {
        let (mut points, mut count) = ([DVec2::ZERO; Panel::MAX_CORNERS], 0);
        for (point, corner) in points.iter_mut().zip(corners) {
            (*point, count) = (self.to_device.transform_point2(corner), count + 1);
        }
        let points = &points[..count];
        let Some(area) = self.area(points) else { return };
        let origin = area.rect().min + 0.5;
        let start = self.from_device.transform_point2(origin.as_dvec2());
        let place = place.map(|[value, across, down]| {
            let (gain, map) = (DVec2::new(across, down), self.from_device);
            [value + gain.dot(start), gain.dot(map.x_axis), gain.dot(map.y_axis)]
                .map(|it| it as f32)
        });
        let Coat { picture, light, tones, haze, clarity } = coat;
        let picture = picture.map(|Levels { sheet, size, is_opaque, filter }| Levels {
            sheet: self.list.capture(sheet),
            size,
            is_opaque,
            filter,
        });
        let coat = Coat { picture, light, tones, haze, clarity };
        let edges = [Edge { from: Vec2::ZERO, fall: 0.0 }; Panel::MAX_CORNERS];
        let mut panel = Panel { edges, counts: [0; 2], origin, place, coat, rank };
        panel.enclose(points);
        let panel = append(&mut self.list.recording.panels, panel);
        self.list.push(area, u32::MAX, Kind::Panel { panel });
    }

    fn area(&self, points: &[DVec2]) -> Option<Area> {
        if points.len() < 3 || !points.iter().all(|point| point.is_finite()) {
            return None;
        }
        let Rect { min, max } = Rect::around(points.iter().map(|point| point.as_vec2()));
        let pixel = |point: Vec2| point.to_array().map(first_centre_from);
        self.list.clip.cut(pixel(min), pixel(max))
    }
}
