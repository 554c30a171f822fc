//! The embedded SVG sheets, cut into sprites at the scale of the window.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use osdl::graphic::{Color, Cutout, DrawList, Surface};
use osdl::linear::{Rect, Vec2};

/// A file of `assets/art`. Its `<defs>` hold parts that are drawn round the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Base,
    Crate,
    Gnome,
    Ground,
    Hud,
    Landmarks,
    Sky,
    Wall,
}

impl Sheet {
    fn source(self) -> &'static str {
        match self {
            Self::Base => include_str!("../../assets/art/base.svg"),
            Self::Crate => include_str!("../../assets/art/crate.svg"),
            Self::Gnome => include_str!("../../assets/art/gnome.svg"),
            Self::Ground => include_str!("../../assets/art/ground.svg"),
            Self::Hud => include_str!("../../assets/art/hud.svg"),
            Self::Landmarks => include_str!("../../assets/art/landmarks.svg"),
            Self::Sky => include_str!("../../assets/art/sky.svg"),
            Self::Wall => include_str!("../../assets/art/wall.svg"),
        }
    }

    /// The room that a part may take, in the sheet's units, unless its picture says otherwise.
    pub const fn bounds(self) -> Rect {
        match self {
            Self::Base => Rect::new(-82.0, -34.0, 164.0, 184.0),
            Self::Crate => Rect::new(-48.0, -72.0, 96.0, 98.0),
            Self::Gnome => Rect::new(-52.0, -120.0, 104.0, 134.0),
            Self::Ground => Rect::new(-68.0, -36.0, 140.0, 76.0),
            Self::Hud => Rect::new(-16.0, -16.0, 32.0, 32.0),
            Self::Landmarks => Rect::new(-48.0, -104.0, 96.0, 122.0),
            Self::Sky => Rect::new(0.0, 0.0, 320.0, 100.0),
            Self::Wall => Rect::new(-68.0, -64.0, 136.0, 100.0),
        }
    }

    /// The parts with these ids, each over the last.
    pub fn parts(self, ids: impl IntoIterator<Item = impl AsRef<str>>) -> Picture {
        let used = |id: &str| {
            debug_assert!(self.source().contains(&format!(r#"id="{id}""#)), "no {id} in {self:?}");
            format!(r##"<use href="#{id}"/>"##)
        };
        let markup = ids.into_iter().map(|id| used(id.as_ref())).collect();
        Picture { sheet: self, markup, bounds: self.bounds(), zoom: 1.0 }
    }

    pub fn part(self, id: &str) -> Picture {
        self.parts([id])
    }
}

/// The recipe for a sprite.
#[derive(Clone, Debug)]
pub struct Picture {
    sheet: Sheet,
    markup: String,
    bounds: Rect,
    zoom: f32,
}

/// Equal for pictures that are the same.
pub type Key = (Sheet, String, [u32; 5]);

impl Picture {
    /// Puts the picture in an SVG group with these attributes.
    pub fn grouped(self, attributes: &str) -> Self {
        Self { markup: format!("<g {attributes}>{}</g>", self.markup), ..self }
    }

    pub fn within(self, bounds: Rect) -> Self {
        Self { bounds, ..self }
    }

    pub fn zoomed(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    pub fn key(&self) -> Key {
        let Rect { min, max } = self.bounds;
        (self.sheet, self.markup.clone(), [min.x, min.y, max.x, max.y, self.zoom].map(f32::to_bits))
    }

    /// The origin falls on a corner of the pixel grid, which is what lets tiles meet exactly.
    fn rasterise(&self, scale: f32) -> Cutout {
        let surface = self.surface(scale);
        let anchor = -(self.bounds.min * scale).floor() / surface.size().as_vec2();
        Cutout::from(surface).anchor(anchor)
    }

    /// `scale` is in pixels for each unit of the sheet.
    pub fn surface(&self, scale: f32) -> Surface {
        let corner = (self.bounds.min * scale).floor();
        let size = ((self.bounds.max * scale).ceil() - corner).max(Vec2::ONE);
        let source = self.sheet.source();
        let defs = source.find("<defs>").zip(source.rfind("</defs>")).map(|(a, b)| &source[a..b]);
        let document = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}">{}</defs>
               <g transform="translate({} {}) scale({scale})">{}</g></svg>"#,
            size.x,
            size.y,
            defs.expect("a sheet has parts"),
            -corner.x,
            -corner.y,
            self.markup,
        );
        Surface::from_svg(&document, 1.0).expect("the embedded art is valid")
    }
}

/// The sprites made so far at one scale.
#[derive(Debug, Default)]
pub struct Art {
    /// Device pixels for each unit of a sheet.
    pub scale: f32,
    sprites: HashMap<Key, Cutout>,
}

impl Art {
    pub fn new(scale: f32) -> Self {
        Self { scale, sprites: HashMap::new() }
    }

    pub fn sprite(&mut self, picture: Picture) -> Cutout {
        let scale = self.scale * picture.zoom;
        self.sprites.entry(picture.key()).or_insert_with(|| picture.rasterise(scale)).clone()
    }
}

/// Draws pictures in logical pixels, sharp at the scale of whatever they are drawn on. A clone
/// shares its sprites, so a widget's painter can own one.
#[derive(Clone, Debug, Default)]
pub struct Stamps(Rc<RefCell<Art>>);

impl Stamps {
    pub fn draw(&self, list: &mut DrawList, picture: Picture, at: Vec2, tint: Color) {
        let (mut art, scale) = (self.0.borrow_mut(), list.pixel_scale());
        if art.scale != scale {
            *art = Art::new(scale);
        }
        art.sprite(picture).draw(list, at).scale(1.0 / scale).tint(tint);
    }
}
