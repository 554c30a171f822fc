//! Random scenes of every kind of draw, in every blend, on every kind of target.

use std::ops::Range;

use osdl::graphic::{Color, DrawList, Filter, Gpu, Gradient, Rect, Vec2, Vertex};
use osdl::linear::vec2;

use crate::likeness::Tolerance;
use crate::random::{Artist, BLENDS, Draw, SIZE, SLANTED, UPRIGHT};
use crate::{blank, both, surface, with_gpu};

const EXACT_EDGES: Tolerance = Tolerance::everywhere(3);
const SLANTED_EDGES: Tolerance = Tolerance { levels: 3, strays: 0.001 };

/// Three draws of each kind, under clips and in each blend.
fn compare(gpu: &mut Gpu, kinds: &[(&str, Draw)], tolerance: Tolerance, seeds: Range<u64>) {
    for seed in seeds {
        let mut artist = Artist::new(seed);
        let under = surface(SIZE.x as u32, SIZE.y as u32, |_, _| artist.color());
        for (name, draw) in kinds {
            let mut list = DrawList::new();
            if seed % 3 > 0 {
                list.clear(Color { a: if seed % 3 == 1 { 255 } else { 90 }, ..artist.color() });
            }
            list.set_device_size(under.size());
            for _ in 0..3 {
                list.set_clip(artist.rng.bool().then(|| artist.area().grown(40.0)));
                list.blended(BLENDS[seed as usize % 4], |list| draw(&mut artist, list));
            }
            tolerance.check(&format!("{name}-{seed}"), &both(gpu, &list, &under));
        }
    }
}

#[test]
fn upright_draws_match_the_cpu_in_every_pixel() {
    with_gpu(|mut gpu| compare(&mut gpu, &UPRIGHT, EXACT_EDGES, 0..48));
}

#[test]
fn slanted_draws_match_the_cpu_but_for_a_few_pixels_on_edges() {
    with_gpu(|mut gpu| compare(&mut gpu, &SLANTED, SLANTED_EDGES, 0..48));
}

#[test]
fn surfaces_layers_and_frames_larger_than_the_largest_texture_match_too() {
    with_gpu(|gpu| {
        let mut gpu = gpu.with_max_texture_side(128);
        compare(&mut gpu, &UPRIGHT, EXACT_EDGES, 100..124);
        compare(&mut gpu, &SLANTED, SLANTED_EDGES, 100..124);
    });
}

#[test]
#[ignore = "slow"]
fn long_many_scenes_match_the_cpu() {
    with_gpu(|gpu| {
        let mut gpu = gpu.with_max_texture_side(256);
        compare(&mut gpu, &UPRIGHT, EXACT_EDGES, 1000..2000);
        compare(&mut gpu, &SLANTED, SLANTED_EDGES, 1000..2000);
    });
}

#[test]
fn all_kinds_and_blends_keep_their_order_in_one_frame() {
    with_gpu(|mut gpu| {
        let kinds = [&UPRIGHT[..], &SLANTED].concat();
        for seed in 0..24 {
            let (mut artist, mut list) = (Artist::new(seed), DrawList::new());
            list.clear(Color { a: if seed % 2 == 0 { 255 } else { 0 }, ..artist.color() });
            for _ in 0..30 {
                let (blend, (_, draw)) = (artist.pick(&BLENDS), artist.pick(&kinds));
                let order = artist.rng.i16(-1..2);
                list.ordered(order, |list| list.blended(blend, |list| draw(&mut artist, list)));
            }
            let pictures = both(&mut gpu, &list, &blank(SIZE.x as u32, SIZE.y as u32));
            SLANTED_EDGES.check(&format!("mixed-{seed}"), &pictures);
        }
    });
}

#[test]
fn wild_numbers_neither_fail_nor_draw_outside_the_clip() {
    const WILD: [f32; 14] = [
        0.0,
        1e-30,
        0.001,
        0.5,
        1.0,
        -3.0,
        20.5,
        37.0,
        1e4,
        -1e7,
        1e18,
        -3e38,
        f32::INFINITY,
        f32::NAN,
    ];
    with_gpu(|mut gpu| {
        let (mut artist, mut list) = (Artist::new(1), DrawList::new());
        let sheet = surface(9, 9, |_, _| artist.color());
        for round in 0..1500 {
            let [a, b, c, d] = [(); 4].map(|()| vec2(artist.pick(&WILD), artist.pick(&WILD)));
            let (filter, colors) =
                (artist.pick(&[Filter::Nearest, Filter::Bilinear]), [Color::RED; 2]);
            list.reset();
            list.clear(Color::BLACK);
            list.set_clip(Some(Rect::new(16.0, 16.0, 40.0, 40.0)));
            list.sprite(&sheet, a).region(1, 1, 5, 5).size(b).anchor(c).filter(filter);
            list.sprite(&sheet, a).scale(b.x).rotation(b.y).anchor(c).filter(filter);
            let corners = [(a, d), (b, a), (c, b)].map(|(at, uv)| Vertex::new(at).with_uv(uv));
            list.triangles(Some(&sheet), &corners, &[[0, 1, 2]]);
            list.rounded_rect(Rect { min: a, max: b }, c.x, Color::RED);
            let all = Rect::from_min_size(Vec2::ZERO, Vec2::splat(99.0));
            list.rect(all, Gradient::linear(c, d, colors));
            list.rect(all, Gradient::radial(c, d.x, colors));
            let mut picture = blank(72, 72);
            gpu.render(&list, &mut picture).unwrap();
            for (x, y) in (0..72 * 72).map(|at| (at % 72, at / 72)) {
                let is_inside = (16..56).contains(&x) && (16..56).contains(&y);
                assert!(is_inside || picture.pixel(x, y) == Some(Color::BLACK), "round {round}");
            }
        }
        gpu.render(&list, &mut blank(0, 7)).unwrap();
    });
}
