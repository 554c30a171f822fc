//! The row that draws a hall in the first person, against plain copies of a frame.

use std::{f32::consts::TAU, hint::black_box};

use anyhow::{Result, ensure};
use fastrand::Rng;
use osdl_graphic::{
    Color, DrawList, Eye, FirstPersonLook, FirstPersonTarget, FirstPersonView, Rect, Surface,
};
use osdl_linear::{Block, Kind, Thing, Vec2, World, uvec3, vec2, vec3};

use crate::race::{Runner, race};
use crate::{Options, growth::Scale, heap, report::Row};

const COPIES: usize = 8;
const OBJECTS: u32 = 50;
const FRAMES_A_TURN: u32 = 6;
const FLOOR: Kind = Kind::new(0);
const CEILING: Kind = Kind::new(1);
const WALL: Kind = Kind::new(2);
const OBJECT: Kind = Kind::new(3);

pub fn hall(options: &Options) -> Result<Vec<Row>> {
    let ours = |threads| ours(Scale::PLAIN, threads, options);
    let from: Vec<_> = (0..Scale::PLAIN.screen.element_product()).collect();
    let mut to = from.clone();
    let copies = Box::new(|_| {
        (0..COPIES).for_each(|_| black_box(&mut to).copy_from_slice(black_box(&from)));
        Ok(())
    });
    let times = race(&mut [ours(1)?, ours(2)?, copies], options.turns, FRAMES_A_TURN)?;
    Ok(vec![Row {
        name: "first-person".into(),
        target: Some(1.0),
        ours_seconds: times[1],
        thread_gain: Some(times[0] / times[1]),
        peers: vec![(format!("{COPIES} copies of a frame"), times[2])],
    }])
}

pub fn alone(scale: Scale, options: &Options) -> Result<Runner<'static>> {
    heap::start_counting();
    ours(scale, 2, options)
}

fn ours(scale: Scale, threads: usize, options: &Options) -> Result<Runner<'static>> {
    let mut rng = Rng::with_seed(5);
    let (world, look) = (world(OBJECTS * scale.times, &mut rng)?, look(&mut rng)?);
    let screen = Rect::from_min_size(Vec2::ZERO, scale.screen.as_vec2());
    // Of ten times as many, a few fall just outside the view.
    if scale.times == 1 {
        check_objects_show(view(screen, 0), &world, &look)?;
    }
    let mut compositor = options.compositor(threads)?;
    let (mut list, mut target) = (DrawList::new(), Surface::new(scale.screen.x, scale.screen.y)?);
    Ok(Box::new(move |frame| {
        list.clear(Color::BLACK);
        view(screen, frame).scene(&world, &look).draw(&mut list);
        compositor.render(&list, &mut target);
        Ok(())
    }))
}

/// The eye sways and looks about, near one end of the hall.
fn view(screen: Rect, frame: u32) -> FirstPersonView {
    let (sin, cos) = (frame as f32 * 0.21).sin_cos();
    let eye = Eye::new(vec3(1.6 + 0.3 * cos, 5.5 + 0.4 * sin, 0.55), 0.15 * cos);
    FirstPersonView::new(screen, eye).max_distance(24.0).darkness(Color::hex(0x70_78_88))
}

/// A hall of 20 cells by 9, two storeys high, with a row of pillars along each side.
fn world(objects: u32, rng: &mut Rng) -> Result<World> {
    let mut world = World::from_fn(uvec3(22, 11, 2), |at, cell| {
        let is_pillar = at.x % 4 == 0 && matches!(at.y, 2 | 8);
        if at.x % 21 == 0 || at.y % 10 == 0 || is_pillar {
            cell.block = Block::Wall(WALL);
        }
        (cell.floor, cell.ceiling) = ((at.z == 0).then_some(FLOOR), (at.z == 1).then_some(CEILING));
        cell.light = rng.u8(170..);
    })?;
    for _ in 0..objects {
        let position = vec3(3.5 + 14.0 * rng.f32(), 3.3 + 4.4 * rng.f32(), 0.0);
        let thing = Thing::new(OBJECT, position, vec3(0.5, 0.5, 0.5 + 0.5 * rng.f32()));
        world.add_thing(thing.facing(TAU * rng.f32()));
    }
    Ok(world)
}

/// Grainy bricks of 256×256 pixels, and ovals of 128×256 with a smooth edge.
fn look(rng: &mut Rng) -> Result<FirstPersonLook> {
    let mut look = FirstPersonLook::new();
    for (kind, color) in [(FLOOR, 0x80_78_68), (CEILING, 0x60_48_30), (WALL, 0xa0_60_50)] {
        let bricks = Surface::from_fn(256, 256, |x, y| {
            let is_joint = y % 32 < 3 || (x + y / 32 * 32) % 64 < 3;
            Color::hex(color).mix(Color::BLACK, if is_joint { 0.7 } else { 0.3 * rng.f32() })
        });
        look.set(kind, bricks?);
    }
    let oval = Surface::from_fn(128, 256, |x, y| {
        let radius = vec2(x as f32 - 63.5, (y as f32 - 127.5) / 2.0).length();
        Color::GOLD.mix(Color::BLUE, radius / 90.0 + 0.2 * rng.f32()).with_opacity(63.0 - radius)
    });
    look.set(OBJECT, oval?);
    Ok(look)
}

/// Fails unless every object is in the view, with at most other objects in front of it.
fn check_objects_show(view: FirstPersonView, world: &World, look: &FirstPersonLook) -> Result<()> {
    for (id, thing) in world.things() {
        let middle = view.to_screen(thing.bounds().center());
        let spot = middle.and_then(|at| view.scene(world, look).pick(at)).map(|pick| pick.target);
        ensure!(matches!(spot, Some(FirstPersonTarget::Thing(_))), "{id:?} is hidden, by {spot:?}");
    }
    Ok(())
}
