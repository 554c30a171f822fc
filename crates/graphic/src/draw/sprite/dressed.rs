//! Sprites that are turned, trimmed, cut in nine, flashed, outlined or recoloured.

use osdl_linear::{
    UVec2,
    glam::{DAffine2, DVec2},
};

use super::{DrawList, Dress, Source, Sprite};
use crate::{Blend, Color, Surface, draw::Mix};

/// Where a sprite's source goes.
struct Layout {
    /// From the sprite's own rectangle, whose top left corner is the origin, to the device.
    to_device: DAffine2,
    /// The source's corners in that rectangle.
    ends: [DVec2; 2],
    /// The room that one of the source's pixels takes there; in a nine-patch, one of its borders.
    grain: DVec2,
    borders: Option<[UVec2; 2]>,
}

impl Sprite<'_> {
    #[inline(never)]
    pub(super) fn draw_dressed(self, dress: &Dress, list: &mut DrawList) {
        if let Some(surface) = &list.replacement.take() {
            return Sprite { surface, ..self }.draw_dressed(dress, list);
        }
        let Some(layout) = self.layout(dress, list) else { return };
        if dress.sealed
            && let Some(surface) = &list.restyled.sealed(self.surface, self.source)
        {
            let source = Source { corner: UVec2::ZERO, size: surface.size(), ..self.source };
            return Sprite { surface, source, ..self }.draw_laid_out(dress, &layout.grown(1), list);
        }
        self.draw_laid_out(dress, &layout, list);
    }

    fn draw_laid_out(&self, dress: &Dress, layout: &Layout, list: &mut DrawList) {
        list.mixed(dress.blend, |list| {
            if list.mix != Mix::Normal && (dress.flash.a > 0 || dress.outline.is_some()) {
                list.layer().draw(|list| self.draw_parts(dress, layout, list));
            } else {
                self.draw_parts(dress, layout, list);
            }
        });
    }

    fn layout(&self, dress: &Dress, list: &DrawList) -> Option<Layout> {
        let own = self.source.size.as_dvec2();
        let frame = dress.frame.map(|(offset, canvas)| (offset.as_dvec2(), canvas.as_dvec2()));
        let (offset, canvas) = frame.unwrap_or((DVec2::ZERO, own));
        let size = self.size.map_or(canvas, |size| size.as_dvec2());
        if !(size.cmpgt(DVec2::ZERO).all() && self.scale > 0.0 && own.min_element() > 0.0) {
            return None;
        }
        let flipped = DVec2::from(self.source.flip.map(f64::from));
        let scale = f64::from(self.scale);
        let to_device = list.view.precise()
            * DAffine2::from_scale_angle_translation(
                (1.0 - 2.0 * flipped) * scale,
                dress.rotation.into(),
                self.position.as_dvec2(),
            )
            * DAffine2::from_translation(
                -(self.anchor.as_dvec2() * (1.0 - 2.0 * flipped) + flipped) * size,
            );

        let mut grain = size / canvas;
        let ends = [offset * grain, (offset + own) * grain];
        let borders = dress.borders.map(|[near, far]| {
            // The middle keeps a pixel at least, for there to be something to stretch.
            let near = near.min(self.source.size - 1);
            let far = far.min(self.source.size - 1 - near);
            grain = ((ends[1] - ends[0]) / (near + far).as_dvec2()).min(DVec2::ONE);
            [near, far]
        });
        Some(Layout { to_device, ends, grain, borders })
    }

    fn draw_parts(&self, dress: &Dress, layout: &Layout, list: &mut DrawList) {
        let (Self { surface, source, .. }, flash) = (*self, dress.flash);
        let tint = self.tint.with_opacity(self.opacity);
        let whole = |shape: &Surface| Source { filter: source.filter, ..Source::whole(shape) };
        let faded = |color: Color| color.with_opacity(f32::from(tint.a) / 255.0).to_pixel();
        if let Some((color, width)) = dress.outline
            && let Some(shape) = list.restyled.shape(surface, source, width, tint.a < 255)
        {
            layout.grown(width).draw(list, &shape, whole(&shape), faded(color));
        }

        let recolored = match self.palette {
            [] => None,
            swaps => list.restyled.recolored(surface, source, swaps),
        };
        let (own, part) = recolored.as_ref().map_or((surface, source), |own| (own, whole(own)));
        if flash.a == 0 {
            return layout.draw(list, own, part, tint.to_pixel());
        }
        // The sprite's own colours give way, and the flash is added as light with no alpha.
        let dimmed = tint.mix(Color { a: tint.a, ..Color::BLACK }, f32::from(flash.a) / 255.0);
        layout.draw(list, own, part, dimmed.to_pixel());
        if let Some(shape) = list.restyled.shape(surface, source, 0, false) {
            let light = faded(flash) & 0x00ff_ffff;
            list.blended(Blend::Add, |list| layout.draw(list, &shape, whole(&shape), light));
        }
    }
}

impl Layout {
    /// For a source with `margin` more pixels on every side.
    fn grown(&self, margin: u32) -> Self {
        let room = self.grain * f64::from(margin);
        Self {
            ends: [self.ends[0] - room, self.ends[1] + room],
            borders: self.borders.map(|borders| borders.map(|border| border + margin)),
            ..*self
        }
    }

    fn draw(&self, list: &mut DrawList, surface: &Surface, source: Source, tint: u32) {
        let mut piece = |[from, to]: [UVec2; 2], [min, max]: [DVec2; 2]| {
            if from.cmplt(to).all() && min.cmplt(max).all() {
                let source = Source { corner: source.corner + from, size: to - from, ..source };
                let grain = (max - min) / source.size.as_dvec2();
                let map = DAffine2::from_cols(DVec2::X * grain, DVec2::Y * grain, min);
                list.place(surface, source, self.to_device * map, tint);
            }
        };
        let Some([near, far]) = self.borders else {
            return piece([UVec2::ZERO, source.size], self.ends);
        };
        let [min, max] = self.ends;
        let cuts = [UVec2::ZERO, near, source.size - far, source.size];
        let places =
            [min, min + near.as_dvec2() * self.grain, max - far.as_dvec2() * self.grain, max];
        for (column, row) in (0..9).map(|index| (index % 3, index / 3)) {
            piece(
                [0, 1].map(|end| cuts[column + end].with_y(cuts[row + end].y)),
                [0, 1].map(|end| places[column + end].with_y(places[row + end].y)),
            );
        }
    }
}
