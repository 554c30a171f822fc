//! Makes the pictures of both views from the parts of an SVG sheet.

use std::{cell::RefCell, collections::BTreeMap};

use osdl::graphic::{
    Color, Cutout, Drawing, Figure, Filter, FirstPersonLook, IsoLook, Model, Surface, VectorSheet,
};
use osdl::linear::{Kind, Rect, Vec3, vec2, vec3};
use osdl::{Assets, Result};

use super::art::Looks;

/// The side of a cell in the art's units.
const CELL: f32 = 256.0;
/// An isometric tile's width and a storey's height, in the pixels of a 1920×1080 window.
const TILE: u32 = 192;
const STOREY: f32 = 116.0;

/// How a kind is drawn, and from which part. With poses, the parts are `NAME-0`, `NAME-1`…
#[derive(Clone, Copy)]
pub enum Shape {
    /// With its side in pixels.
    Floor(&'static str, u32),
    Wall(&'static str),
    /// A wall of many poses, each of which can be coarser.
    Flowing(&'static str),
    Door(&'static str, u32),
    /// Flat on a wall.
    Hung(&'static str),
    /// The same from all sides.
    Prop(&'static str),
    /// `NAME-front-POSE`, and so for the side and the back.
    Creature(&'static str),
    /// Only seen from above.
    Hero(&'static str),
    /// A model for each of so many poses.
    Built(u32, fn(&Studio, u32) -> Result<Model>),
    Backdrop(fn(&Studio) -> Result<Model>),
}

pub struct Studio {
    pub looks: Looks,
    assets: Assets,
    file: String,
    detail: f32,
    /// So that poses share the faces that they have in common.
    faces: RefCell<BTreeMap<String, Surface>>,
}

impl Studio {
    pub fn new(assets: &Assets, name: &str, detail: f32) -> Self {
        let (assets, file) = (assets.clone(), format!("art/{name}.svg"));
        Self { looks: Self::blank(detail), assets, file, detail, faces: RefCell::default() }
    }

    pub fn blank(detail: f32) -> Looks {
        let tile = vec2(1.0, 0.5) * TILE as f32 * detail;
        Looks { within: FirstPersonLook::new(), above: IsoLook::new(tile, STOREY * detail) }
    }

    pub fn make(&mut self, kind: Kind, shape: Shape) -> Result<()> {
        let (iso, side) = (&self.looks.above, (TILE as f32 * self.detail * 0.7) as u32);
        let small = |tile: &Surface| tile.resized(side, side, Filter::Bilinear);
        let (mut within, mut models, mut above) = (Vec::new(), Vec::new(), Vec::new());
        match shape {
            Shape::Floor(name, pixels) => {
                for tile in self.poses(name).iter().map(|pose| self.tile(pose, pixels)) {
                    let tile = tile?;
                    above.push(iso.floor(&small(&tile)?)?);
                    within.push(Figure::new(tile));
                }
            }
            Shape::Wall(name) | Shape::Flowing(name) => {
                let pixels = if matches!(shape, Shape::Wall(_)) { 512 } else { 128 };
                for pose in self.poses(name) {
                    let tile = self.tile(&pose, pixels)?;
                    let side = small(&tile)?;
                    let top = side.mapped(|color| color.mix(Color::hex(0x686888), 0.75));
                    above.push(iso.block(Vec3::ONE, &top, &side)?);
                    within.push(Figure::new(tile));
                }
            }
            Shape::Door(name, pixels) => {
                let tile = self.tile(name, pixels)?;
                for shut in [1.0, 0.6, 0.2] {
                    let rest =
                        small(&tile)?.cropped(0, (side as f32 * (1.0 - shut)) as u32, side, side);
                    let (corner, down) = (vec3(0.0, 0.5, 1.0), -Vec3::Z * shut);
                    above.push(iso.model(&Model::new().panel(&rest, corner, -Vec3::Y, down))?);
                }
                within.push(Figure::new(tile));
            }
            Shape::Hung(name) => {
                models = self
                    .poses(name)
                    .iter()
                    .map(|it| self.upright(it, 0.004))
                    .collect::<Result<_>>()?;
            }
            Shape::Built(poses, build) => {
                models = (0..poses).map(|pose| build(self, pose)).collect::<Result<_>>()?;
            }
            Shape::Prop(name) => {
                let (poses, height) = (self.poses(name), self.height(name)?);
                for pose in poses {
                    within.push(
                        self.standing(&pose, height, (255.0 / height).clamp(1.0, 3.0))?.into(),
                    );
                    above.push(self.standing(&pose, height, 1.25 * STOREY / CELL)?.into());
                }
            }
            Shape::Creature(name) | Shape::Hero(name) => (within, above) = self.creature(name)?,
            Shape::Backdrop(build) => {
                let model = build(self)?;
                self.looks.within.set_backdrop(&model);
            }
        }
        if models.is_empty() {
            self.looks
                .within
                .set_poses(kind, within.into_iter().filter(|_| !matches!(shape, Shape::Hero(_))));
        } else {
            // From above, four poses are enough.
            let kept = models.len().div_ceil(4);
            for model in models.iter().step_by(kept) {
                above.extend(std::iter::repeat_n(self.looks.above.model(model)?, kept));
            }
            self.looks.within.set_models(kind, models);
        }
        self.looks.above.set_poses(kind, above);
        Ok(())
    }

    /// A side that lacks a pose shows its first.
    fn creature(&self, name: &str) -> Result<(Vec<Figure>, Vec<Figure>)> {
        let (height, mut made) = (self.height(name)?, BTreeMap::new());
        let mut view = |side: &str, pose: usize| -> Result<[Cutout; 2]> {
            let parts = [pose, 0].map(|pose| format!("{name}-{side}-{pose}"));
            let part = &parts[usize::from(!self.has(&parts[0]))];
            if !made.contains_key(part) {
                // A texture's memory doubles past each power of two. The front comes closest.
                let width = self.part(part)?.bounds().width();
                let sharpness = match (side, pose) {
                    ("front", 0) => (255.0 / width).min(2.0),
                    ("front", 3) => (255.0 / width.max(height)).min(2.0),
                    _ => (127.0 / width).max(0.85).min(255.0 / height),
                };
                let above = self.standing(part, height, 1.4 * STOREY / CELL)?;
                made.insert(part.clone(), [self.standing(part, height, sharpness)?, above]);
            }
            Ok(made[part].clone())
        };
        let figures = (0..5).map(|pose| {
            let [front, side, back] = ["front", "side", "back"].map(|side| view(side, pose));
            let ([front, facing], [side, toward], [back, away]) = (front?, side?, back?);
            // A blow and a change are shown from every side.
            Ok(match pose < 3 {
                true => (Figure::new(front).side(side).back(back), Figure::diagonal(toward, away)),
                false => (Figure::new(front), Figure::new(facing)),
            })
        });
        figures.collect()
    }

    fn sheet(&self) -> Result<VectorSheet> {
        Ok(VectorSheet::clone(&self.assets.get::<VectorSheet>(&self.file)?.get()))
    }

    fn part(&self, name: &str) -> Result<Drawing> {
        Ok(self.sheet()?.part(name)?)
    }

    fn has(&self, name: &str) -> bool {
        self.sheet().is_ok_and(|sheet| sheet.parts().any(|part| part == name))
    }

    fn poses(&self, name: &str) -> Vec<String> {
        let poses = (0..5).map(|pose| format!("{name}-{pose}"));
        let poses: Vec<_> = poses.filter(|part| self.has(part)).collect();
        if poses.is_empty() { vec![name.into()] } else { poses }
    }

    /// That of the tallest pose. The first-person view fits it to the thing's height.
    fn height(&self, name: &str) -> Result<f32> {
        let front = self.poses(&format!("{name}-front"));
        let poses = if front[0].ends_with('0') { front } else { self.poses(name) };
        poses.iter().try_fold(1.0, |most, pose| Ok(self.part(pose)?.bounds().min.y.abs().max(most)))
    }

    fn standing(&self, name: &str, height: f32, sharpness: f32) -> Result<Cutout> {
        let part = self.part(name)?;
        let area = Rect::new(part.bounds().min.x, -height, part.bounds().width(), height);
        let picture = part.surface(area, sharpness * self.detail);
        Ok(Cutout::from(picture).anchor(-area.min / area.size()))
    }

    /// Each side is shrunk to a power of two, which makes the most of a texture's memory.
    fn picture(&self, name: &str, area: Rect, sharpness: f32) -> Result<Surface> {
        if !self.faces.borrow().contains_key(name) {
            let picture = self.part(name)?.surface(area, sharpness * self.detail);
            let size = picture.size().map(|side| 1 << side.max(1).ilog2());
            let picture = picture.resized(size.x, size.y, Filter::Bilinear)?;
            self.faces.borrow_mut().insert(name.into(), picture);
        }
        Ok(self.faces.borrow()[name].clone())
    }

    /// A part that fills a cell, as a square of `pixels`.
    pub fn tile(&self, name: &str, pixels: u32) -> Result<Surface> {
        self.picture(name, Rect::new(0.0, 0.0, CELL, CELL), pixels as f32 / CELL)
    }

    /// A part at its own size, standing `ahead` of a model's origin and looking east.
    pub fn upright(&self, name: &str, ahead: f32) -> Result<Model> {
        let area = self.part(name)?.bounds();
        let picture = self.picture(name, area, 1.98)?;
        let (corner, size) = (area.min / CELL, area.size() / CELL);
        let corner = vec3(ahead, -corner.x, -corner.y);
        Ok(Model::new().panel(&picture, corner, -Vec3::Y * size.x, -Vec3::Z * size.y))
    }
}
