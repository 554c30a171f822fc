//! A guard on a turning tower looks for a thief, then paints what she sees, in characters.

use std::f32::consts::FRAC_PI_2;

use osdl_linear::{
    Box3, Circle, Cone, Curve, Direction, Easing, Error, FrameId, FrameTree, Grid, Mat3, Mat4,
    Plane, Polygon, Projection, Ray, Rect, Segment, Shape, Sphere, Transform, Vec2, Vec3,
    cells_along, cells_between, look_at, uvec2, vec2, vec3,
};

const YARD: [&str; 5] = ["#########", "#.......#", "#...#...#", "#.......#", "#########"];
const SCREEN: Rect = Rect::new(0.0, 0.0, 36.0, 18.0);

fn main() -> Result<(), Error> {
    keep_watch()?;

    let mut frames = FrameTree::new();
    let cart = frames.add(FrameId::WORLD, Mat4::from_rotation_z(0.3))?;
    let chest = frames.add(cart, Mat4::from_scale(Vec3::splat(2.0)))?;
    let guard = frames.add(FrameId::WORLD, look_at(vec3(-3.0, 1.0, 4.0), Vec3::Y))?;
    let corner = frames.between(chest, guard)?.apply_to_point(Vec3::ZERO);
    println!("\nThe chest is {:.1} m ahead of the guard.", corner.x);

    let eyes = frames.to_world(guard)?;
    let is_high = eyes.inverted().is_some_and(|view| view.apply_to_point(Vec3::Z * 2.0).z > 0.0);
    println!("Its lid is above her line of sight: {is_high}");
    let views = [
        ("Perspective", Projection::perspective(SCREEN, 1.0, 0.1..20.0)?.seen_from(eyes)?),
        ("Orthographic", Projection::orthographic(SCREEN, 3.5, 0.1..20.0)?.seen_from(eyes)?),
        ("Isometric", Projection::isometric(SCREEN, vec2(8.0, 4.0), 4.0, -20.0..20.0)?),
    ];
    for (name, view) in views {
        let sees_moon = !view.frustum().culls(&Sphere::new(Vec3::Z * 50.0, 5.0));
        println!("\n{name} (moon in view: {sees_moon})");
        if let Some(hit) = Plane::new(Vec3::ZERO, Vec3::Z).cast(view.ray(SCREEN.center())) {
            let near = view.unproject(SCREEN.center().extend(1.0));
            println!("The middle shows the floor at {:.1}, past {near:.1}", hit.point);
        }
        paint_cube(&view, frames.to_world(chest)?)?;
    }
    Ok(())
}

fn keep_watch() -> Result<(), Error> {
    let yard = Grid::from_rows(YARD.map(str::chars))?;
    let thief = Circle::new(vec2(6.5, 3.5), 0.4);
    let pond = Polygon::new([vec2(5.0, 3.0), vec2(8.0, 2.0), vec2(8.0, 4.0), vec2(5.0, 4.0)]);
    let (is_wet, bounds) = (pond.contains(thief.center), pond.bounds().size());
    println!("The pond spans {bounds} m; thief in it: {is_wet}");
    for step in 0..5 {
        let heading = Easing::InOut(Curve::Sine).apply(step as f32 / 4.0) * FRAC_PI_2;
        let tower = Mat3::from_angle(heading).then(Mat3::from_translation(vec2(4.5, 1.5)));
        let (eye, ahead) = (tower.apply_to_point(Vec2::ZERO), tower.apply_to_direction(Vec2::X));
        let wall = cells_along(Ray::new(eye, ahead), 20.0).find(|step| yard[step.cell] == '#');
        let is_seen = Cone::new(eye, ahead, 0.8, 5.0).intersects(&thief);
        if let (Some(wall), Some(way)) = (wall, Direction::nearest(ahead, Direction::ALL)) {
            println!("Facing {way:?}: a wall at {:.1} m; thief seen: {is_seen}", wall.distance);
        }
        if let Some(from_tower) = Mat3::change_of_basis(Mat3::IDENTITY, tower).filter(|_| is_seen) {
            println!("  He is {:.1} m ahead.", from_tower.apply_to_point(thief.center).x);
        }
    }
    Ok(())
}

/// Draws the edges of the faces that look at the observer, clipped to the view.
fn paint_cube(view: &Projection, to_world: Mat4) -> Result<(), Error> {
    const FACES: [[usize; 4]; 6] =
        [[3, 2, 1, 0], [4, 5, 6, 7], [0, 1, 5, 4], [1, 2, 6, 5], [2, 3, 7, 6], [3, 0, 4, 7]];
    let corners: Vec<_> = Box3::from_min_size(Vec3::ZERO, Vec3::ONE).corners().collect();
    let faces = FACES.map(|face| Polygon::new(face.map(|i| corners[i])).transformed(to_world));

    let mut canvas = Grid::filled(uvec2(36, 18), "  ")?;
    let in_front = faces.iter().filter(|face| !view.is_back_face(face));
    for face in in_front.filter_map(|face| face.clipped(view.frustum().planes())) {
        let outline = face.vertices().iter().filter_map(|&vertex| view.project(vertex));
        let outline = Polygon::new(outline.map(Vec3::truncate));
        let edges = outline.edges().filter_map(|edge| edge.clipped(SCREEN.grown(-0.5).planes()));
        for Segment { start, end } in edges {
            cells_between(start.as_ivec2(), end.as_ivec2()).for_each(|cell| canvas[cell] = "[]");
        }
    }
    let lines = canvas.rows().map(|row| row.concat().trim_end().to_owned());
    lines.filter(|line| !line.is_empty()).for_each(|line| println!("{line}"));
    Ok(())
}
