//! Random mazes against the ray caster.

use std::{collections::HashSet, mem::discriminant, ops::Range};

use fastrand::Rng;
use osdl_graphic::{Color, Compositor, DrawList, Filter, FirstPersonTarget, Kernels, Surface};
use osdl_linear::glam::{DVec2, DVec3, dvec2};

use super::{
    maze::{Art, Maze, SIZE, SWING, look},
    ray_caster::{Layer, Paint, Ray},
};
use crate::{picture, pixels};

/// Of 255: the roundings of a picture, its levels, the filter, the light and the haze.
const ROUNDING: f64 = 3.5;
/// The picture lies a little off the ideal one, so a ray this near, in pixels, may be the one seen.
const NUDGE: DVec2 = dvec2(1.0 / 64.0, 1.0 / 100.0);

/// The colour at `pixel`, and by how much filtering may change it. `None` where a filter would mix
/// in the edge of a hole, or where a thing is out of reach: it may be left out, or drawn as haze.
fn expected(maze: &Maze, pixel: DVec2) -> Option<(DVec3, f64)> {
    const STEP: f64 = 1e-4;
    let [ray, right, below] =
        [DVec2::ZERO, DVec2::X, DVec2::Y].map(|step| Ray::cast(maze, pixel + step * STEP));
    let (mut color, mut slack, mut left) = (DVec3::ZERO, ROUNDING, 1.0);
    for (index, &Layer { paint, haze, clarity, spot, .. }) in ray.layers.iter().enumerate() {
        let haze = channels(haze) * (1.0 - clarity);
        let (own, alpha) = match paint {
            Paint::Art(..)
                if clarity == 0.0 && matches!(spot, Some(FirstPersonTarget::Thing(_))) =>
            {
                return None;
            }
            Paint::Veil => (haze, 1.0 - clarity),
            Paint::Art(art, place, light) => {
                let moved = |ray: &Ray<'_>| match ray.layers.get(index)?.paint {
                    Paint::Art(_, other, _) => Some((other - place).abs() / STEP),
                    Paint::Veil => None,
                };
                // The size of a pixel of the level that is read, at most.
                let texel =
                    ((moved(&right)? + moved(&below)?) / 0.7).max(1.0 / art.size().as_dvec2());
                let is_near =
                    |edge: f64, texels: f64| (place - edge).abs().cmplt(texel * texels).any();
                if art.has_holes() && Art::EDGES.into_iter().any(|edge| is_near(edge, 1.5)) {
                    return None;
                }
                if is_near(0.0, 0.5) || is_near(1.0, 0.5) {
                    slack += SWING * texel.max_element().min(1.0) / 2.0 * left * clarity * light;
                }
                let [r, g, b, a] = art.color(place);
                ((DVec3::new(r, g, b) * light * clarity + haze) * a / 255.0, a / 255.0)
            }
        };
        (color, left) = (color + own * left, left * (1.0 - alpha));
        if left == 0.0 {
            break;
        }
    }
    Some((color, slack))
}

fn channels(Color { r, g, b, .. }: Color) -> DVec3 {
    DVec3::new(r.into(), g.into(), b.into())
}

fn compare_pictures(seeds: Range<u64>, one_in: usize) {
    let (look, mut compared, mut skipped) = (look(), 0, 0);
    for seed in seeds {
        let maze = Maze::new(seed);
        let scene = maze.view().scene(&maze.world, &look).frame(maze.frame);
        let ours = picture(SIZE.x, SIZE.y, Color::GREEN, |list| scene.draw(list));
        for (x, y, color) in pixels(&ours).step_by(one_in) {
            let center = dvec2(x.into(), y.into()) + 0.5 + NUDGE;
            let is_right = |(other, slack): (DVec3, f64)| other.abs_diff_eq(channels(color), slack);
            let Some(first) = expected(&maze, center) else {
                skipped += 1;
                continue;
            };
            compared += 1;
            // An edge may pass within the precision of a float.
            let mut near = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].into_iter();
            assert!(
                is_right(first)
                    || near.any(|by| expected(&maze, center + by * 1e-3).is_none_or(is_right)),
                "maze {seed}, pixel ({x}, {y}): {color:?} in place of {first:?}"
            );
        }
    }
    assert!(compared > 4 * skipped, "{compared} pixels were compared, and {skipped} skipped");
}

#[test]
fn pictures_match_a_ray_caster() {
    compare_pictures(0..150, 53);
}

#[test]
#[ignore = "slow"]
fn long_many_pictures_match_a_ray_caster() {
    compare_pictures(1000..3000, 13);
}

#[test]
fn picks_match_a_ray_caster() {
    let (look, mut rng, mut kinds) = (look(), Rng::with_seed(1), HashSet::new());
    for seed in 0..300 {
        let maze = Maze::new(seed);
        let scene = maze.view().scene(&maze.world, &look).frame(maze.frame);
        for _ in 0..100 {
            let point = (dvec2(rng.f64(), rng.f64()) * SIZE.as_dvec2()).as_vec2();
            let ray = Ray::cast(&maze, point.as_dvec2());
            let first = ray.layers.iter().find(|layer| match layer.paint {
                _ if matches!(layer.spot, Some(FirstPersonTarget::Door(_))) => true,
                Paint::Art(art, place, _) => art.color(place)[3] >= 128.0,
                Paint::Veil => layer.clarity == 0.0,
            });
            let first = first.filter(|layer| layer.clarity > 0.0);
            let expected: Option<(FirstPersonTarget, _)> =
                first.and_then(|it| Some((it.spot?, ray.at(it.depth))));
            let ours = scene.pick(point);
            assert_eq!(
                ours.map(|it| it.target),
                expected.map(|it| it.0),
                "maze {seed}, at {point}"
            );
            if let (Some(ours), Some((spot, met))) = (ours, expected) {
                kinds.insert(discriminant(&spot));
                assert!(ours.point.abs_diff_eq(met.as_vec3(), 1e-4), "{ours:?}, {met}");
                assert!((ours.distance - ours.point.distance(maze.eye.position)).abs() < 1e-4);
                let back = maze.view().to_screen(ours.point).unwrap();
                assert!(back.abs_diff_eq(point, 0.05), "maze {seed}: {back} is not {point}");
            }
        }
    }
    assert_eq!(kinds.len(), 10, "not every kind of spot was picked");
}

#[test]
fn every_instruction_set_and_thread_count_gives_the_same_bytes() {
    let look = look();
    for seed in 0..24 {
        let (maze, mut list) = (Maze::new(seed), DrawList::new());
        let filter = if seed % 2 == 0 { Filter::Bilinear } else { Filter::Nearest };
        maze.view().filter(filter).scene(&maze.world, &look).draw(&mut list);
        let pictures = Kernels::available().zip([1, 2, 3, 1]).map(|(kernels, threads)| {
            let mut target = Surface::new(SIZE.x, SIZE.y).unwrap();
            Compositor::new()
                .with_kernels(kernels)
                .with_threads(threads)
                .render(&list, &mut target);
            target
        });
        let pictures: Vec<_> = pictures.collect();
        assert!(pictures.iter().all(|picture| *picture == pictures[0]), "maze {seed}");
        assert!(pixels(&pictures[0]).all(|(_, _, color)| color.a == 255), "maze {seed}");
    }
}
