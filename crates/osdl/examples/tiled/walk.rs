//! A pawn that walks in front of, behind and on top of the tiles of an isometric map.

use std::collections::BTreeMap;

use osdl::graphic::{Color, Cutout, IsoView, MapWorld, Surface, TileMap};
use osdl::linear::{Thing, ThingId, Vec2, Vec3, World, vec2, vec3};
use osdl::{Frame, Game, Tick};

use crate::{Action, BACKDROP, status_bar, zoom_or_quit};

/// In cells a second.
const SPEED: f32 = 2.5;
/// Half the pawn's width, in cells.
const RADIUS: f32 = 0.2;

pub struct Walk {
    level: MapWorld,
    pawn: ThingId,
    position: Vec3,
    /// Where it goes by itself, until a key steers it.
    stroll: Option<Vec2>,
    zoom: f32,
}

impl Walk {
    pub fn new(map: &TileMap) -> osdl::Result<Self> {
        let (mut level, cell) = (map.build_world()?, map.grid().cell_size());
        let position =
            start(&level.world).ok_or(osdl::Error::game("the map has no tile to stand on"))?;
        let kind = level.first_free_kind();
        level.look.set(kind, pawn(cell.x)?);
        let size = vec3(2.0 * RADIUS, 2.0 * RADIUS, 0.9);
        let pawn = level.world.add_thing(Thing::new(kind, position, size));
        Ok(Self { level, pawn, position, stroll: Some(vec2(0.8, 0.6)), zoom: 96.0 / cell.x })
    }

    /// Takes the step, unless it leads off the map or more than `climb` storeys up.
    fn step(&mut self, step: Vec2, climb: f32) -> bool {
        let next = self.position + step.extend(0.0);
        let corners = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)];
        let ground =
            |corner: Vec2| self.level.world.ground(next + (corner * RADIUS).extend(climb + 0.5));
        let highest =
            corners.into_iter().try_fold(0.0_f32, |z, corner| Some(z.max(ground(corner)?)));
        let reached = highest.filter(|&z| z <= next.z + climb);
        self.position = reached.map_or(self.position, |z| next.with_z(z));
        reached.is_some()
    }
}

impl Game for Walk {
    fn update(&mut self, tick: &mut Tick) {
        self.zoom = zoom_or_quit(tick, self.zoom);
        let Vec2 { x, y } = tick.input().direction();
        let steered = vec2(y + x, y - x).try_normalize();
        let heading = steered.or(self.stroll).unwrap_or_default();
        let climb = f32::from(tick.actions::<Action>().held(Action::Climb));
        let stride = heading * SPEED * tick.seconds();
        // One axis at a time, it slides along walls.
        let bounce =
            Vec2::AXES.map(|axis| if self.step(stride * axis, climb) { 1.0 } else { -1.0 });
        self.stroll = self.stroll.filter(|_| steered.is_none()).map(|way| way * Vec2::from(bounce));
        self.level.world.update_thing(self.pawn, |pawn| pawn.position = self.position);
        self.level.animate(tick.time());
    }

    fn draw(&self, frame: &mut Frame) {
        frame.clear(BACKDROP);
        let view = IsoView::new().looking_at(self.position, frame.size() / 2.0).zoom(self.zoom);
        view.scene(&self.level.world, &self.level.look).draw(frame);
        let at = self.position.floor();
        let help = "Arrows: walk  ·  Hold Space: climb  ·  + and −: zoom  ·  Esc: quit";
        status_bar(frame, help, &format!("cell {}, {}  ·  storey {}", at.x, at.y, at.z));
    }
}

/// The place nearest to the middle, at the height that most of the ground has.
fn start(world: &World) -> Option<Vec3> {
    let size = world.size();
    let mut by_height = BTreeMap::<i32, Vec<Vec3>>::new();
    for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
        let above = vec3(x as f32, y as f32, size.z as f32) + 0.5;
        if let Some(z) = world.ground(above) {
            by_height.entry(z as i32).or_default().push(above.with_z(z));
        }
    }
    let distance = |place: &Vec3| place.truncate().distance(size.truncate().as_vec2() / 2.0);
    let places = by_height.into_values().max_by_key(Vec::len)?;
    places.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Drawn to suit cells that are `width` pixels wide.
fn pawn(width: f32) -> osdl::Result<Cutout> {
    let scale = width / 64.0;
    let mut picture = Surface::new((28.0 * scale).ceil() as u32, (48.0 * scale).ceil() as u32)?;
    picture.draw(|list| {
        list.set_device_transform(Vec2::ZERO, scale);
        let (coat, ink) = (Color::hex(0xe8_4a_4a), Color::hex(0x2a_14_1c));
        let body = [vec2(14.0, 12.0), vec2(23.0, 39.0), vec2(14.0, 43.0), vec2(5.0, 39.0)];
        list.ellipse(vec2(14.0, 41.0), vec2(13.0, 6.0), Color::BLACK.with_opacity(0.35));
        list.polygon(&body, coat);
        list.polygon(&body, ink).stroke(1.5);
        list.circle(vec2(14.0, 11.0), 8.5, ink);
        list.circle(vec2(14.0, 11.0), 7.0, Color::hex(0xff_e0_b8));
    });
    Ok(Cutout::from(picture).anchor(vec2(0.5, 41.0 / 48.0)))
}
