//! The faces of floors, ceilings, walls, doors and ramps.

use std::cell::OnceCell;

use osdl_linear::{Block, Direction, IVec3, Kind, glam::DVec3, ivec2};

use super::{
    FirstPersonTarget,
    air::{Glow, roofed_storeys},
    face::{Face, Frame, Skin, Stage},
    look::{Picture, Pose},
    outline::{HalfSpace, Outline},
    survey::{Sink, Survey},
};

/// A cell that the eye looks into.
struct Room<'r, 'a> {
    survey: &'r Survey<'a>,
    at: IVec3,
    is_indoors: bool,
    glow: OnceCell<Glow>,
    sink: Sink<'r, 'a>,
}

impl<'a> Survey<'a> {
    /// Goes through the cells from `first` to `last`, both included.
    pub fn cells(&self, first: IVec3, last: IVec3, sink: Sink<'_, 'a>) {
        /// Just over half a cube's diagonal.
        const RADIUS: f64 = 0.87;
        for column in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y)))
        {
            let mut roof = None;
            for at in (first.z..=last.z).map(|z| column.extend(z)) {
                if self.reaches(at) && self.cone.may_meet(middle(at), RADIUS) && !self.is_filled(at)
                {
                    let roof =
                        *roof.get_or_insert_with(|| roofed_storeys(self.scene.world, column));
                    let is_indoors = (0..roof).contains(&at.z);
                    Room { survey: self, at, is_indoors, glow: OnceCell::new(), sink }.show();
                }
            }
        }
    }

    /// The door's plane or the ramp's slope, if one crosses the cell.
    pub fn divider(&self, at: IVec3) -> Option<HalfSpace> {
        match self.block(at) {
            Block::Door { facing, .. } => Some(upright(middle(at), facing.cardinal()).front()),
            Block::Ramp { rising, .. } => Some(slope(at, rising.cardinal()).front()),
            _ => None,
        }
    }

    fn block(&self, at: IVec3) -> Block {
        match self.cell(at).map(|cell| cell.block) {
            Some(Block::Wall(_)) if at == self.home => Block::Empty,
            block => block.unwrap_or_default(),
        }
    }

    fn pose(&self, kind: Kind) -> Option<&'a Pose> {
        self.scene.look.pose(kind, self.scene.frame)
    }

    fn front(&self, kind: Kind) -> Option<Picture<'a>> {
        self.pose(kind)?.front()
    }

    /// Whether nothing can be seen in the cell, or through it.
    pub fn is_filled(&self, at: IVec3) -> bool {
        let Block::Wall(kind) = self.block(at) else { return false };
        self.front(kind).is_some_and(|picture| picture.texture.is_opaque)
    }
}

impl<'a> Room<'_, 'a> {
    fn show(&mut self) {
        let from_eye = middle(self.at) - self.survey.lens.eye;
        // The sides that are seen from within. The others belong to the cells in front of them.
        let is_far = |step: IVec3| from_eye.dot(step.as_dvec3()) > -0.5;
        for way in Direction::CARDINAL {
            if is_far(way.offset().extend(0)) {
                self.side(way);
            }
        }
        for step in [IVec3::NEG_Z, IVec3::Z] {
            if is_far(step) {
                self.end(step);
            }
        }
        self.divider();
    }

    /// The side toward `way`.
    fn side(&mut self, way: Direction) {
        let (survey, step) = (self.survey, way.offset().extend(0));
        let (next, side) = (self.at + step, way.opposite());
        let frame = upright(middle(self.at) + step.as_dvec3() / 2.0, way);
        let thin = survey.scene.world.thin_wall(self.at, way).and_then(|kind| survey.front(kind));
        if self.add(
            thin,
            frame,
            None,
            Stage::ThinWall,
            (self.at, FirstPersonTarget::ThinWall(self.at, way)),
        ) {
            return;
        }
        let is_shut = match survey.block(next) {
            Block::Wall(kind) => {
                let hung = survey.scene.world.decoration(next, side);
                let (look, spot) = (survey.scene.look, FirstPersonTarget::Decoration(next, side));
                if let Some(solid) = hung.and_then(|kind| look.solid(kind, survey.scene.frame)) {
                    // Just within this cell, whose light it takes.
                    let base = middle(self.at) + unit(way) * 0.499 - DVec3::Z / 2.0;
                    survey.model(solid, base, side.angle(), spot, self.sink);
                }
                let hung = hung.and_then(|kind| survey.front(kind));
                self.add(hung, frame, None, Stage::Lining, (next, spot));
                let owner = (next, FirstPersonTarget::Wall(next, side));
                self.add(survey.front(kind), frame, None, Stage::Block, owner)
            }
            Block::Ramp { kind, rising, .. } if rising.cardinal() != way => {
                let rising = rising.cardinal();
                let facing = rising.opposite().angle();
                let picture = survey.pose(kind).and_then(|it| it.seen(facing, way.angle()));
                let under = slope(next, rising).front().opposite();
                self.add(
                    picture,
                    frame,
                    Some(under),
                    Stage::Block,
                    (next, FirstPersonTarget::Ramp(next)),
                );
                false
            }
            _ => false,
        };
        if !is_shut {
            self.opening(next, frame);
        }
    }

    /// The bottom or the top.
    fn end(&mut self, step: IVec3) {
        let (survey, at, next) = (self.survey, self.at, self.at + step);
        let frame = Frame::around(middle(at) + step.as_dvec3() / 2.0, DVec3::X, DVec3::Y);
        let is_top = step.z > 0;
        let lining =
            survey.cell(at).and_then(|cell| if is_top { cell.ceiling } else { cell.floor });
        let lining = lining.and_then(|kind| survey.front(kind));
        let spot =
            if is_top { FirstPersonTarget::Ceiling(at) } else { FirstPersonTarget::Floor(at) };
        if self.add(lining, frame, None, Stage::Lining, (at, spot)) {
            return;
        }
        let (picture, spot) = match survey.block(next) {
            Block::Wall(kind) if is_top => {
                (survey.front(kind), FirstPersonTarget::WallBottom(next))
            }
            Block::Wall(kind) => (survey.front(kind), FirstPersonTarget::WallTop(next)),
            Block::Ramp { kind, .. } if is_top => {
                (survey.front(kind), FirstPersonTarget::Ramp(next))
            }
            _ => (None, spot),
        };
        if !self.add(picture, frame, None, Stage::Block, (next, spot)) {
            self.opening(next, frame);
        }
    }

    fn divider(&mut self) {
        let (survey, at, eye) = (self.survey, self.at, self.survey.lens.eye);
        match survey.block(at) {
            Block::Door { kind, facing, open: open @ ..=254, .. } => {
                let facing = facing.cardinal();
                let is_behind = upright(middle(at), facing).front().depth(eye) > 0.0;
                let way = if is_behind { facing } else { facing.opposite() };
                let picture = survey.pose(kind).and_then(|it| it.seen(facing.angle(), way.angle()));
                let frame = upright(middle(at) + DVec3::Z * (f64::from(open) / 255.0), way);
                let lintel = HalfSpace { point: at.as_dvec3() + DVec3::Z, normal: DVec3::NEG_Z };
                self.add(
                    picture,
                    frame,
                    Some(lintel),
                    Stage::Divider,
                    (at, FirstPersonTarget::Door(at)),
                );
            }
            Block::Ramp { kind, rising, .. } => {
                if let Some(solid) = survey.scene.look.solid(kind, survey.scene.frame) {
                    let (base, heading) = (middle(at) - DVec3::Z / 2.0, rising.cardinal().angle());
                    return survey.model(
                        solid,
                        base,
                        heading,
                        FirstPersonTarget::Ramp(at),
                        self.sink,
                    );
                }
                let frame = slope(at, rising.cardinal());
                if frame.front().depth(eye) > 0.0 {
                    self.add(
                        survey.front(kind),
                        frame,
                        None,
                        Stage::Divider,
                        (at, FirstPersonTarget::Ramp(at)),
                    );
                }
            }
            _ => {}
        }
    }

    /// Where the air changes, the haze on this side must veil what is seen through the other.
    fn opening(&mut self, next: IVec3, frame: Frame) {
        let (survey, world) = (self.survey, self.survey.scene.world);
        let skin = if self.is_indoors && !(survey.reaches(next) && world.cell(next).is_some()) {
            Skin::Blank
        } else if self.is_indoors != (0..roofed_storeys(world, next.truncate())).contains(&next.z) {
            Skin::Veil
        } else {
            return;
        };
        self.emit(frame.outline(), frame, skin, Stage::Opening, None);
    }

    /// Adds the part of `picture` that is in `kept`, and tells whether it is opaque. `owner` is the
    /// cell that it comes from, and what it is.
    fn add(
        &mut self,
        picture: Option<Picture<'a>>,
        frame: Frame,
        kept: Option<HalfSpace>,
        stage: Stage,
        owner: (IVec3, FirstPersonTarget),
    ) -> bool {
        let Some(picture) = picture else { return false };
        let (scene, frame) = (self.survey.scene, frame.holding(picture));
        let looks_north_or_south = frame.across.y == 0.0 && frame.down.y == 0.0;
        let shade = if looks_north_or_south { 1.0 - scene.view.shading } else { 1.0 };
        let share = shade * self.survey.vividness(owner.0);
        let light = self.glow.get_or_init(|| Glow::of(scene.world, self.at)).over(frame);
        let skin = Skin::Picture(picture.texture, picture.lit(light.map(|it| it * share)));
        let outline = kept.into_iter().fold(frame.outline(), Outline::within);
        self.emit(outline, frame, skin, stage, Some(owner.1));
        picture.texture.is_opaque
    }

    fn emit(
        &mut self,
        outline: Outline,
        frame: Frame,
        skin: Skin<'a>,
        stage: Stage,
        spot: Option<FirstPersonTarget>,
    ) {
        let (haze, reach) = (self.survey.haze(self.is_indoors), self.survey.reach);
        let rank = self.survey.rank(self.at, stage, 0.0);
        (self.sink)(Face { outline, frame, skin, haze, reach, rank, spot });
    }
}

fn middle(at: IVec3) -> DVec3 {
    at.as_dvec3() + 0.5
}

fn unit(way: Direction) -> DVec3 {
    way.offset().extend(0).as_dvec3()
}

/// The unit square round `center`, for an eye that looks toward `way`.
fn upright(center: DVec3, way: Direction) -> Frame {
    Frame::around(center, unit(way.turned(2)), DVec3::NEG_Z)
}

fn slope(at: IVec3, rising: Direction) -> Frame {
    Frame::around(middle(at), unit(rising.turned(2)), -unit(rising) - DVec3::Z)
}
