//! Where sprites and triangles meet.

use fastrand::Rng;
use osdl::graphic::{Blend, Color, DrawList, Filter, Gradient, Mat3, Rect, Vec2, Vertex};
use osdl::linear::vec2;

use crate::likeness::Tolerance;
use crate::{blank, surface, with_gpu};

#[test]
fn tiles_have_no_seams_and_nothing_bleeds_from_their_neighbours() {
    with_gpu(|mut gpu| {
        let is_tile = |x, y| (8..16).contains(&x) && (8..16).contains(&y);
        let sheet = surface(24, 24, |x, y| if is_tile(x, y) { Color::GREEN } else { Color::RED });
        // Whole surfaces lie side by side in a page.
        let own = [Color::RED, Color::GREEN, Color::RED].map(|color| surface(8, 8, |_, _| color));
        let (mut rng, green) = (Rng::with_seed(1), surface(160, 160, |_, _| Color::GREEN));
        for round in 0..120 {
            let mut list = DrawList::new();
            list.clear(Color::BLUE);
            own.iter().for_each(|surface| drop(list.sprite(surface, Vec2::ZERO)));
            let (scale, offset) = (0.7 + rng.f32() * 6.0, vec2(rng.f32(), rng.f32()) + 80.0);
            let angle = if round % 3 == 0 { 0.0 } else { rng.f32() * 7.0 };
            let camera = Mat3::from_scale_angle_translation(Vec2::splat(scale), angle, offset);
            let filter = if round % 2 == 0 { Filter::Bilinear } else { Filter::Nearest };
            list.transformed_by(camera, |list| {
                for at in 0..44 * 44 {
                    let corner = (vec2((at % 44) as f32, (at / 44) as f32) - 22.0) * 8.0;
                    match rng.bool() {
                        true => list.sprite(&sheet, corner).region(8, 8, 8, 8).filter(filter),
                        false => list.sprite(&own[1], corner).filter(filter),
                    };
                }
            });
            let mut picture = blank(160, 160);
            gpu.render(&list, &mut picture).unwrap();
            Tolerance::everywhere(0).check(&format!("tiles-{round}"), &[picture, green.clone()]);
        }
    });
}

#[test]
fn a_mesh_and_a_radial_gradient_cover_each_pixel_once() {
    with_gpu(|mut gpu| {
        let (mut rng, gray) = (Rng::with_seed(2), Color::rgb(100, 100, 100));
        let once = surface(200, 200, |_, _| gray);
        let cells = (0..12 * 12).map(|at| at / 12 * 13 + at % 12);
        let indices: Vec<_> =
            cells.flat_map(|at| [[at, at + 1, at + 14], [at, at + 14, at + 13]]).collect();
        for round in 0..90 {
            // On whole and half pixels, edges run right through the centres of pixels.
            let grain = [1.0, 2.0, 4096.0][round % 3];
            let mut jitter = || (vec2(rng.f32(), rng.f32()) * 6.0 * grain).round() / grain;
            let place = |at: u32| vec2((at % 13) as f32, (at / 13) as f32) * 20.0 - 20.0;
            let corners: Vec<_> =
                (0..13 * 13).map(|at| Vertex::new(place(at) + jitter()).with_color(gray)).collect();
            let gradient = Gradient::radial(jitter() * 40.0, 90.0, [gray; 2]).stop(0.4, gray);
            for is_mesh in [true, false] {
                let mut list = DrawList::new();
                list.clear(Color::BLACK);
                list.blended(Blend::Add, |list| match is_mesh {
                    true => drop(list.triangles(None, &corners, &indices)),
                    false => drop(list.rect(Rect::new(0.0, 0.0, 200.0, 200.0), gradient)),
                });
                let mut picture = blank(200, 200);
                gpu.render(&list, &mut picture).unwrap();
                let name = format!("once-{round}-{is_mesh}");
                Tolerance::everywhere(0).check(&name, &[picture, once.clone()]);
            }
        }
    });
}
