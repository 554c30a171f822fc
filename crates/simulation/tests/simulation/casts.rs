//! Casts, free spots and outlines, against the shapes of `osdl-linear`.

use fastrand::Rng;
use osdl_linear::{
    Box3, Circle, Cone, Grid, Polygon, Ray, Rect, Shape, Sphere, Vec2, Vec3, uvec2, vec2, vec3,
};
use osdl_simulation::{
    Body, Layers, NoTerrain, Obstacle, Outlined, Simulation, Solid, Tile, Tiles, Zone,
};

use crate::{between, point, tiles};

type Shapes = Vec<(Solid, Box<dyn Shape<Vec2>>)>;

fn clutter(rng: &mut Rng) -> (Simulation<Vec2>, Tiles, Shapes) {
    let (mut yard, mut shapes) = (Simulation::new(), Shapes::new());
    let grid =
        Grid::from_fn(
            uvec2(30, 30),
            |_| if rng.u8(0..12) == 0 { Tile::Block } else { Tile::Empty },
        )
        .unwrap();
    for (at, _) in grid.iter().filter(|(_, tile)| **tile == Tile::Block) {
        shapes
            .push((Solid::Tile(at), Box::new(Rect::from_min_size(at.as_vec2() - 15.0, Vec2::ONE))));
    }
    for _ in 0..20 {
        let [a, b, c] = [(); 3].map(|()| point(rng, -15.0, 15.0));
        let (ball, size) = (Circle::new(a, between(rng, 0.1, 1.5)), point(rng, 0.1, 2.0));
        let polygon = Polygon::new((0..5).map(|_| c + point(rng, -2.0, 2.0)));
        shapes.push((
            Solid::Body(yard.add_body(Body::ball(a, ball.radius)).unwrap()),
            Box::new(ball),
        ));
        shapes.push((
            Solid::Body(yard.add_body(Body::cuboid(b, size)).unwrap()),
            Box::new(Rect::from_center_size(b, size)),
        ));
        shapes.push((
            Solid::Obstacle(yard.add_obstacle(Obstacle::new(polygon.clone())).unwrap()),
            Box::new(polygon),
        ));
    }
    (yard, Tiles::new(grid, Vec2::splat(-15.0), 1.0).unwrap(), shapes)
}

#[test]
fn rays_equal_brute_force() {
    let (rng, mut hits) = (&mut Rng::with_seed(5), 0);
    let (yard, map, shapes) = clutter(rng);
    for _ in 0..2000 {
        let (ray, range) = (
            Ray::new(point(rng, -25.0, 25.0), point(rng, -1.0, 1.0)),
            [4.0, f32::INFINITY][rng.usize(..2)],
        );
        let all = shapes.iter().filter_map(|(solid, shape)| Some((*solid, shape.cast(ray)?)));
        let first = all
            .filter(|(_, hit)| hit.distance <= range)
            .min_by(|a, b| a.1.distance.total_cmp(&b.1.distance));
        let hit = yard.cast_ray(ray, range, Layers::ALL, &map);
        assert_eq!(hit.is_some(), first.is_some(), "{ray:?}");
        if let Some((hit, (solid, expected))) = hit.zip(first) {
            assert!(hit.position.abs_diff_eq(expected.point, 1e-3), "{hit:?}, not {expected:?}");
            if expected.distance > 0.0 {
                assert!(
                    hit.solid == solid && hit.normal.abs_diff_eq(expected.normal, 1e-2),
                    "{hit:?}, not {expected:?}"
                );
                hits += 1;
            }
        }
    }
    assert!(hits > 500);
}

#[test]
fn a_cast_shape_stops_touching_what_it_names_and_meets_nothing_before() {
    let (rng, mut hits) = (&mut Rng::with_seed(6), 0);
    let (yard, map, shapes) = clutter(rng);
    for round in 0..400 {
        let (from, way) = (point(rng, -15.0, 15.0), point(rng, -6.0, 6.0));
        let shape = |at, margin: f32| -> Box<dyn Shape<Vec2>> {
            if round % 2 == 0 {
                Box::new(Circle::new(at, 0.3 + margin))
            } else {
                Box::new(Rect::from_center_size(at, vec2(0.4, 0.8)).grown(margin))
            }
        };
        let body =
            if round % 2 == 0 { Body::ball(from, 0.3) } else { Body::cuboid(from, vec2(0.4, 0.8)) };
        let hit = yard.cast_shape(&body, way, Layers::ALL, &map);
        let end = hit.map_or(from + way, |hit| hit.position);
        if let Some(hit) = hit {
            assert!(
                shapes
                    .iter()
                    .any(|(solid, other)| *solid == hit.solid
                        && other.intersects(&*shape(end, 0.005)))
            );
            hits += usize::from(hit.distance > 0.0);
        }
        for part in (0..=20).filter(|_| end != from) {
            let mover = shape(from.lerp(end, part as f32 / 20.0), -0.005);
            assert!(shapes.iter().all(|(_, other)| !other.intersects(&*mover)));
        }
    }
    assert!(hits > 100);
}

#[test]
fn rays_in_3d_equal_brute_force() {
    let (rng, mut space) = (&mut Rng::with_seed(8), Simulation::new());
    let mut place = || point(rng, -8.0, 8.0).extend(between(rng, -8.0, 8.0));
    let mut shapes: Vec<Box<dyn Shape<Vec3>>> = Vec::new();
    for _ in 0..60 {
        let (ball, block) =
            (Sphere::new(place(), 0.8), Box3::from_center_size(place(), vec3(1.0, 2.0, 0.5)));
        space.add_body(Body::ball(ball.center, 0.8)).unwrap();
        space.add_obstacle(Obstacle::new(block)).unwrap();
        shapes.extend([Box::new(ball) as _, Box::new(block) as _]);
    }
    for _ in 0..500 {
        let ray = Ray::new(place(), place());
        let first = shapes
            .iter()
            .filter_map(|shape| shape.cast(ray))
            .map(|hit| hit.distance)
            .fold(99.0, f32::min);
        let hit = space.cast_ray(ray, 99.0, Layers::ALL, &NoTerrain);
        assert!((hit.map_or(99.0, |hit| hit.distance) - first).abs() < 1e-3);
    }
}

#[test]
fn a_free_spot_is_free_and_no_point_of_a_fine_grid_is_nearer() {
    let (rng, mut moved) = (&mut Rng::with_seed(9), 0);
    let (yard, map, shapes) = clutter(rng);
    for _ in 0..60 {
        let here = point(rng, -12.0, 12.0);
        let spot = yard.nearest_free_spot(&Body::ball(here, 0.8), 20.0, Layers::ALL, &map).unwrap();
        let near: Vec<_> = shapes
            .iter()
            .filter(|(_, shape)| shape.distance(here) < here.distance(spot) + 1.0)
            .collect();
        let is_free = |at, room| near.iter().all(|(_, shape)| shape.distance(at) >= room);
        assert!(is_free(spot, 0.798), "{spot}");
        let reach = here.distance(spot) * 0.99 - 0.005;
        for offset in
            (0..1600).map(|index| vec2((index % 40) as f32, (index / 40) as f32) / 19.5 - 1.0)
        {
            assert!(
                reach < 0.0 || offset.length() > 1.0 || !is_free(here + offset * reach, 0.8),
                "{here}"
            );
        }
        moved += usize::from(spot != here);
    }
    assert!(moved > 25);
}

#[test]
fn a_pocket_that_just_fits_is_found_within_the_range() {
    let map = tiles(&["#######", "#######", "####.##", "#######", "#######", "#######", "#######"]);
    let (cellar, cask) = (Simulation::new(), Body::cuboid(vec2(3.1, 3.7), Vec2::ONE));
    let spot = cellar.nearest_free_spot(&cask, f32::INFINITY, Layers::ALL, &map).unwrap();
    assert!(spot.abs_diff_eq(vec2(4.5, 2.5), 1e-3), "{spot}");
    assert_eq!(cellar.nearest_free_spot(&cask, 1.5, Layers::ALL, &map), None);
}

#[test]
fn outlines_lie_on_what_they_show() {
    let mut flat = Simulation::new();
    let cone = Cone::new(Vec2::ZERO, Vec2::X, 1.0, 4.0);
    let zone = flat.add_zone(Zone::new(cone).at(vec2(1.0, 2.0))).unwrap();
    let wall = flat.add_obstacle(Obstacle::new(Rect::new(0.0, 0.0, 2.0, 3.0))).unwrap();
    let ball = flat.add_body(Body::ball(vec2(5.0, 5.0), 2.0)).unwrap();
    let outlines = flat.outlines();
    assert!(outlines.iter().map(|outline| outline.of).eq([
        Outlined::Zone(zone),
        Outlined::Obstacle(wall),
        Outlined::Body(ball)
    ]));
    for (outline, area) in outlines.iter().zip([8.0, 6.0, 4.0 * std::f32::consts::PI]) {
        crate::assert_within_1_percent(outline.polygon.area(), area);
    }
    assert!(
        outlines[0].polygon.vertices().iter().all(|&at| cone.distance(at - vec2(1.0, 2.0)) < 1e-5)
    );

    let mut deep = Simulation::new();
    let id = deep.add_body(Body::cuboid(Vec3::ONE, vec3(1.0, 2.0, 3.0))).unwrap();
    let corners: Vec<_> =
        deep.outlines().iter().flat_map(|outline| outline.polygon.vertices().to_vec()).collect();
    assert_eq!((corners.len(), Box3::around(corners)), (16, deep.body(id).unwrap().bounds()));
}
