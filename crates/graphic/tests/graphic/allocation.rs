//! What a frame costs the allocator.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    time::Duration,
};

use osdl_graphic::{
    Blend, Color, ColorMatrix, Compositor, DrawList, Effect, Gradient, IsoLook, IsoView, Light,
    Lighting, Mat3, Morph, Path, Rect, Surface, Transition, Vec2, Vertex, Zone, Zones,
};
use osdl_linear::{Kind, Thing, Vec3, World, vec2};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system allocator, unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const SCREEN: Rect = Rect::new(0.0, 0.0, 160.0, 90.0);

/// The allocations of an animation that has already played twice. `frame` gets its progress.
pub fn once_warm(mut frame: impl FnMut(&mut DrawList, f32)) -> usize {
    let (mut list, mut compositor) = (DrawList::new(), Compositor::new().with_threads(1));
    let mut screen = Surface::new(160, 90).unwrap();
    let mut play = || {
        let before = ALLOCATIONS.get();
        for step in 0..=20_u8 {
            list.reset();
            list.set_device_size(screen.size());
            list.clear(Color::BLACK);
            frame(&mut list, f32::from(step) / 20.0);
            compositor.render(&list, &mut screen);
        }
        ALLOCATIONS.get() - before
    };
    assert!(play() > 0, "nothing is counted");
    play();
    play()
}

#[test]
fn zones_with_moving_cameras_and_changing_effects_allocate_nothing() {
    let streak = Effect::convolution(5, &[0.2; 5]).unwrap();
    let mut zones = Zones::from_iter([
        Zone::new("view", SCREEN).with_background(Color::BLUE),
        Zone::new("map", Rect::new(100.0, 0.0, 60.0, 40.0)).with_effect(Effect::sharpen(1.0)),
    ]);
    let count = once_warm(|list, progress| {
        let view = &mut zones["view"];
        let colors = Effect::color(ColorMatrix::saturation(progress));
        view.set_effects([Effect::blur(9.0 * progress), colors, streak.clone()]);
        view.camera_mut().follow(Vec2::splat(30.0 * progress));
        view.camera_mut().set_rotation(progress);
        view.camera_mut().shake(4.0, Duration::from_secs(1));
        zones.advance(Duration::from_millis(16));
        zones.draw(list, |_, list| drop(list.circle(Vec2::splat(20.0), 15.0, Color::GOLD)));
    });
    assert_eq!(count, 0);
}

#[test]
fn moving_lights_among_moving_walls_allocate_nothing() {
    let mut lighting = Lighting::new(Color::GRAY);
    lighting.set_softness(2.0);
    let count = once_warm(|list, progress| {
        lighting.clear_walls();
        for x in (0..12_u8).map(|index| 13.0 * f32::from(index)) {
            lighting.add_rect(Rect::new(x, 20.0 + x * progress / 4.0, 5.0, 5.0));
        }
        let flame =
            Light::point(vec2(160.0 * progress, 70.0), 90.0, Color::RED.mix(Color::GOLD, progress));
        let beam = Light::cone(SCREEN.center(), 6.0 * progress, 0.8, 120.0, Color::WHITE);
        lighting.draw(list, [flame, beam]);
    });
    assert_eq!(count, 0);
}

#[test]
fn transitions_and_morphs_allocate_nothing() {
    let [from, to] = [Color::RED, Color::BLUE].map(|color| Surface::filled(32, 32, color).unwrap());
    let morph = Morph::new(&from, &to, &[(Vec2::splat(8.0), Vec2::splat(20.0))]).unwrap();
    assert_eq!(once_warm(|list, progress| morph.draw(list, SCREEN, progress)), 0);
    for transition in [
        Transition::fade(Color::BLACK),
        Transition::cross_fade(),
        Transition::wipe(1.0, 10.0),
        Transition::dissolve(3.0),
    ] {
        let count = once_warm(|list, at| transition.draw_pictures(list, SCREEN, at, &from, &to));
        assert_eq!(count, 0, "{transition:?}");
    }
}

#[test]
fn sprites_shapes_meshes_and_layers_in_motion_allocate_nothing() {
    let (picture, blur) = (Surface::filled(20, 20, Color::RED).unwrap(), Effect::blur(3.0));
    let leaf = Path::new(Vec2::ZERO).cubic_to(vec2(90.0, 0.0), vec2(0.0, 60.0), vec2(70.0, 70.0));
    let (mut canvas, mut strokes) = (picture.clone(), DrawList::new());
    let mut painter = Compositor::new().with_threads(1);
    let count = once_warm(|list, progress| {
        let (at, color) = (SCREEN.max * progress, Color::GOLD.mix(Color::BLUE, progress));
        strokes.clear(color);
        painter.render(&strokes, &mut canvas);
        list.sprite(&canvas, at).scale(1.0 + progress);
        list.sprite(&picture, at).rotation(progress).flash(color, progress).outline(color, 2);
        list.sprite(&picture, at)
            .nine_patch(3, 3, 3, 3)
            .size(at)
            .palette(&[(Color::RED, Color::GREEN)]);
        list.triangles(None, &[at, at.perp(), SCREEN.max].map(Vertex::new), &[[0, 1, 2]]);
        list.layer().opacity(progress).effect(&blur).order(1).draw_masked(
            |mask| drop(mask.ellipse(at, vec2(40.0, 20.0), Color::WHITE)),
            |list| {
                list.rounded_rect(SCREEN, 9.0, Gradient::radial(at, 50.0, [color, Color::RED]));
                list.transformed_by(Mat3::from_angle(progress), |list| {
                    list.path(&leaf, color).stroke(1.0 + 9.0 * progress).blend(Blend::Screen);
                });
            },
        );
    });
    assert_eq!(count, 0);
}

#[test]
fn an_isometric_world_with_a_cycle_in_it_allocates_nothing() {
    let (kind, paint) = (Kind::new(0), Surface::filled(2, 2, Color::RED).unwrap());
    let mut look = IsoLook::new(vec2(32.0, 16.0), 16.0);
    look.set(kind, look.block(Vec3::ONE, &paint, &paint).unwrap());
    let mut world = World::from_fn([30, 30, 1].into(), |_, cell| cell.floor = Some(kind)).unwrap();
    for (base, size) in [
        ([1.5, 1.0, 0.0], [1.0, 2.0, 2.0]),
        ([1.5, 2.5, 0.0], [3.0, 1.0, 1.0]),
        ([0.5, 2.0, 1.0], [1.0, 2.0, 1.0]),
    ] {
        world.add_thing(Thing::new(kind, base.into(), size.into()));
    }
    let count = once_warm(|list, progress| {
        let view = IsoView::new().looking_at(Vec3::splat(3.0 * progress), SCREEN.center());
        let view = view.zoom(0.5 + progress).max_distance(6.0, Color::GRAY);
        let pointed = view.scene(&world, &look).pick(SCREEN.center()).map(|pick| pick.cell);
        view.scene(&world, &look).highlight(pointed.unwrap_or_default(), Color::GOLD).draw(list);
    });
    assert_eq!(count, 0);
}
