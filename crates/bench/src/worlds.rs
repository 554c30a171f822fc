//! How the isometric view's cost grows. Each row's peer is our own time for a smaller job, times
//! the growth that is allowed.

use std::hint::black_box;

use anyhow::Result;
use fastrand::Rng;
use osdl_graphic::{Color, Compositor, DrawList, IsoLook, IsoView, Isometric, PaintOrder, Surface};
use osdl_linear::{Block, Box3, Kind, Thing, UVec2, Vec2, Vec3, World, uvec3, vec2, vec3};

use crate::{
    Options,
    race::{Runner, race},
    report::Row,
};

const SCREEN: UVec2 = UVec2::new(1920, 1080);
const TILE: Vec2 = vec2(64.0, 32.0);
const ACTOR: Vec3 = vec3(0.5, 0.5, 1.0);
const KINDS: [Kind; 3] = [Kind::new(0), Kind::new(1), Kind::new(2)];

/// A whole frame of a 2,048×2,048 map, against one of a 128×128 map.
pub fn large_map(options: &Options) -> Result<Vec<Row>> {
    let mut look = IsoLook::new(TILE, 32.0);
    for (kind, size) in KINDS.into_iter().zip([Vec3::ONE.with_z(0.0), Vec3::ONE, ACTOR]) {
        let paint = Surface::filled(2, 2, Color::GOLD.mix(Color::BLUE, size.z))?;
        look.set(kind, look.block(size, &paint, &paint)?);
    }
    let (look, mut runners) = (&look, Vec::<Runner<'_>>::new());
    for side in [2048, 128] {
        let (world, mut target) = (town(side)?, Surface::new(SCREEN.x, SCREEN.y)?);
        let (mut list, mut compositor) = (DrawList::new(), Compositor::new().with_threads(1));
        runners.push(Box::new(move |frame| {
            let focus =
                Vec2::splat(side as f32 / 2.0) + Vec2::from_angle(frame as f32 / 20.0) * 9.0;
            list.set_device_size(SCREEN);
            list.clear(Color::BLACK);
            let view = IsoView::new().looking_at(focus.extend(0.0), SCREEN.as_vec2() / 2.0);
            view.scene(&world, look).draw(&mut list);
            compositor.render(&list, &mut target);
            Ok(())
        }));
    }
    let times = race(&mut runners, options.turns, 6)?;
    Ok(vec![row("large-map", Some(1.0), times[0], ("1.2 frames of 128×128", 1.2 * times[1]))])
}

/// Floors, stacks of up to three cubes on 30% of the cells, and an actor on 10%. It is the same
/// round its middle, whatever its size.
fn town(side: u32) -> Result<World> {
    let mut actors = Vec::new();
    let mut world = World::from_fn(uvec3(side, side, 3), |at, cell| {
        let place = (at.truncate() - side as i32 / 2).as_uvec2();
        let mut rng = Rng::with_seed(u64::from(place.x) << 32 | u64::from(place.y));
        cell.floor = (at.z == 0).then_some(KINDS[0]);
        match rng.i32(0..10) {
            height @ 1..=3 if at.z < height => cell.block = Block::Wall(KINDS[1]),
            0 if at.z == 0 => actors.push(
                at.as_vec3() + vec3(rng.f32(), rng.f32(), 0.0) / 2.0 + ACTOR.with_z(0.0) / 2.0,
            ),
            _ => {}
        }
    })?;
    actors.into_iter().for_each(|at| _ = world.add_thing(Thing::new(KINDS[2], at, ACTOR)));
    Ok(world)
}

/// Sorts 10,000 moving boxes, against 1,000: on a tenth of the ground, then on the same ground.
pub fn order(options: &Options) -> Result<Vec<Row>> {
    let mut runners =
        [(10_000, 200.0), (1_000, 200.0 / 10_f32.sqrt()), (1_000, 200.0)].map(|(count, side)| {
            let mut rng = Rng::with_seed(2026);
            let mut pair = || vec2(rng.f32(), rng.f32());
            let boxes: Vec<_> = (0..count)
                .map(|_| {
                    (pair() * side, pair() * 0.2 - 0.1, (0.4 + pair() * 0.8).extend(0.5 + pair().x))
                })
                .collect();
            let (mut order, view) = (PaintOrder::new(), Isometric::new(TILE, 32.0));
            Box::new(move |frame: u32| {
                order.clear();
                for (index, &(start, speed, size)) in boxes.iter().enumerate() {
                    let corner = start + speed * (frame % 64) as f32;
                    order.push(Box3::from_min_size(corner.extend(0.0), size), index);
                }
                order.sorted(&view).for_each(|piece| _ = black_box(piece));
                Ok(())
            }) as Runner<'_>
        });
    let times = race(&mut runners, options.turns, 8)?;
    Ok(vec![
        row("order", Some(1.0), times[0], ("15 sorts of 1,000", 15.0 * times[1])),
        row(
            "order/crowded",
            None,
            times[0],
            ("15 sorts of 1,000 on the same ground", 15.0 * times[2]),
        ),
    ])
}

fn row(name: &str, target: Option<f64>, ours_seconds: f64, (peer, seconds): (&str, f64)) -> Row {
    Row {
        name: name.into(),
        target,
        ours_seconds,
        thread_gain: None,
        peers: vec![(peer.into(), seconds)],
    }
}
