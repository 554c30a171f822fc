//! The painter's algorithm, against a depth buffer.

use fastrand::Rng;
use osdl_graphic::{Color, DrawList, Isometric, PaintOrder, Vertex};
use osdl_linear::{Box3, Vec2, Vec3, glam::DVec3, vec2, vec3};

use crate::{picture, pixels};

/// The index of the box that a line of sight through `point` meets first, if any. `None` if the
/// line grazes a box, where rounding decides.
pub fn nearest(boxes: &[Box3], view: &Isometric, point: Vec2) -> Option<Option<usize>> {
    let start = view.to_world(point, 0.0).as_dvec3();
    let up: DVec3 = view.to_world(point, 1.0).as_dvec3() - start;
    let mut found: Option<(usize, f64)> = None;
    for (index, Box3 { min, max }) in boxes.iter().enumerate() {
        let (a, b) = ((min.as_dvec3() - start) / up, (max.as_dvec3() - start) / up);
        let (low, high) = (a.min(b).max_element(), a.max(b).min_element());
        if (high - low).abs() < 0.005 {
            return None;
        } else if low < high && found.is_none_or(|(_, height)| height < high) {
            found = Some((index, high));
        }
    }
    Some(found.map(|(index, _)| index))
}

/// Fills the outline of `bounds` in a red that is one more than `index`.
fn draw_box(list: &mut DrawList, view: &Isometric, bounds: Box3, index: usize) {
    let color = Color::rgb(index as u8 + 1, 0, 0);
    let corners: Vec<_> =
        bounds.corners().map(|at| Vertex::new(view.to_screen(at)).with_color(color)).collect();
    let faces =
        [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 4, 5], [2, 3, 6, 7], [0, 3, 4, 7], [1, 2, 5, 6]];
    let triangles = faces.map(|[a, b, c, d]| [[a, b, c], [b, c, d]]);
    list.triangles(None, &corners, triangles.as_flattened());
}

fn order_of(boxes: &[Box3]) -> PaintOrder<usize> {
    let mut order = PaintOrder::new();
    boxes.iter().enumerate().for_each(|(index, &bounds)| order.push(bounds, index));
    order
}

/// Returns whether a box had to be sliced.
fn assert_like_a_depth_buffer(boxes: &[Box3], view: Isometric) -> bool {
    let middle = Box3::around(boxes.iter().flat_map(Box3::corners)).center();
    let (view, mut order) = (view.with_origin(32.0 - view.to_screen(middle)), order_of(boxes));
    let result = picture(64, 64, Color::BLACK, |list| {
        order.draw(list, &view, |list, &index| draw_box(list, &view, boxes[index], index));
    });
    for (x, y, color) in pixels(&result) {
        if let Some(expected) = nearest(boxes, &view, vec2(x as f32, y as f32) + 0.5) {
            let shown = usize::from(color.r).checked_sub(1);
            assert_eq!(shown, expected, "at ({x}, {y}) of {boxes:?} in {view:?}");
        }
    }
    order.sorted(&view).any(|(_, slice)| slice.is_some())
}

/// Long sticks, slabs and blocks. On a grid, many touch.
fn disjoint_boxes(rng: &mut Rng) -> Vec<Box3> {
    let grid = [2.0, 8.0, 1e6][rng.usize(..3)];
    let mut boxes: Vec<Box3> = Vec::new();
    for _ in 0..rng.usize(2..120) {
        let mut draw = |most: f32| (rng.f32() * most * grid).ceil() / grid;
        let min = vec3(draw(4.0), draw(4.0), draw(3.0)) - 2.0;
        let size =
            [(); 3].map(|()| if draw(1.0) <= 0.5 { 0.1 + draw(4.0) } else { draw(1.0).max(0.1) });
        let new = Box3::from_min_size(min, size.into());
        if boxes.iter().all(|old| old.min.cmpge(new.max).any() || new.min.cmpge(old.max).any()) {
            boxes.push(new);
        }
    }
    boxes
}

fn check_random_scenes(seeds: std::ops::Range<u64>) {
    let mut cycles = 0;
    for mut rng in seeds.clone().map(Rng::with_seed) {
        let view = Isometric::new(vec2(12.0, 3.0 + 8.0 * rng.f32()), 3.0 + 6.0 * rng.f32());
        cycles += u64::from(assert_like_a_depth_buffer(
            &disjoint_boxes(&mut rng),
            view.with_viewpoint(rng.i32(0..4)),
        ));
    }
    assert!(cycles * 50 > seeds.end - seeds.start, "only {cycles} scenes had a cycle");
}

#[test]
fn random_scenes_of_disjoint_boxes_match_a_depth_buffer() {
    check_random_scenes(0..3_000);
}

#[test]
#[ignore = "takes a minute"]
fn long_many_more_random_scenes_match_a_depth_buffer() {
    check_random_scenes(3_000..60_000);
}

fn view() -> Isometric {
    Isometric::new(vec2(16.0, 8.0), 8.0)
}

#[test]
fn three_beams_that_hide_one_another_in_turn_are_sliced() {
    let beams = [
        Box3::from_min_size(vec3(1.0, 0.0, 0.0), vec3(1.0, 2.0, 2.0)),
        Box3::from_min_size(vec3(0.0, 2.0, 0.0), vec3(3.0, 1.0, 1.0)),
        Box3::from_min_size(vec3(0.0, 1.0, 1.0), vec3(1.0, 2.0, 1.0)),
    ];
    assert!(assert_like_a_depth_buffer(&beams, view()));
}

#[test]
fn an_actor_walks_round_a_wall_and_a_building_and_under_a_bridge() {
    let wall = Box3::from_min_size(vec3(-3.0, 0.0, 0.0), vec3(6.0, 0.2, 1.0));
    let building = Box3::from_min_size(vec3(-1.0, -1.5, 0.0), vec3(2.0, 3.0, 2.0));
    for fixed in [wall, building] {
        let path = fixed.grown(0.3);
        let bridge = Box3::from_min_size(vec3(fixed.max.x, -2.0, 1.2), vec3(1.0, 4.0, 0.1));
        for step in 0..200 {
            let way = Vec2::from_angle(step as f32 / 200.0 * std::f32::consts::TAU).extend(0.0);
            let feet = (way * 9.0).clamp(path.min, path.max);
            let feet = if fixed.grown(0.29).contains(feet) { continue } else { feet };
            let actor = Box3::from_min_size(feet - vec3(0.25, 0.25, 0.0), vec3(0.5, 0.5, 1.1));
            assert_like_a_depth_buffer(&[actor, bridge, fixed], view().with_viewpoint(step));
        }
    }
}

#[test]
fn an_actor_that_walks_through_a_bush_changes_sides_once() {
    let bush = Box3::from_min_size(Vec3::ZERO, Vec3::ONE);
    for way in [vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0), vec3(1.0, 0.8, 0.0), vec3(1.0, -0.3, 0.0)]
    {
        let in_front = (-500..500).map(|step| {
            let actor = Box3::from_min_size(
                vec3(0.2, 0.2, 0.0) + way * step as f32 / 700.0,
                vec3(0.6, 0.6, 1.4),
            );
            order_of(&[actor, bush]).sorted(&view()).next_back().unwrap().0 == &0
        });
        let mut sides: Vec<_> = in_front.collect();
        sides.dedup();
        assert_eq!(sides, [false, true], "along {way}");
    }
}

#[test]
fn a_heap_of_boxes_that_run_into_each_other_keeps_its_order_whatever_the_camera_and_the_pushing() {
    for mut rng in (0..300).map(Rng::with_seed) {
        let mut point = || vec3(rng.f32(), rng.f32(), rng.f32()) * 3.0;
        let boxes: Vec<_> = (0..12).map(|_| Box3::from_min_size(point(), point() + 0.1)).collect();
        let first: Vec<_> =
            order_of(&boxes).sorted(&view()).map(|(&index, _)| boxes[index]).collect();
        assert!(boxes.iter().all(|bounds| first.contains(bounds)));

        let mut shuffled = boxes.clone();
        rng.shuffle(&mut shuffled);
        let moved = Isometric::new(vec2(32.0, 16.0), 16.0).with_origin(vec2(13.7, -400.2));
        assert!(order_of(&shuffled).sorted(&moved).map(|(&index, _)| shuffled[index]).eq(first));
    }
}

#[test]
fn ground_goes_under_what_lies_on_it_or_climbs_it() {
    let flat = |min: Vec3, side: f32| Box3::from_min_size(min, vec3(side, side, 0.0));
    let mut order = PaintOrder::new();
    order.push(Box3::from_min_size(vec3(0.1, 0.0, 0.1), vec3(0.3, 0.3, 1.0)), "climber");
    order.push(flat(Vec3::ZERO, 0.9), "stain");
    order.push(flat(Vec3::ZERO, 0.5), "later stain");
    order.push_ground(Box3::from_min_size(Vec3::ZERO, Vec3::ONE), "ramp");
    order.push_ground(flat(Vec3::ZERO, 1.0), "floor");
    let sorted: Vec<_> = order.sorted(&view()).map(|(item, _)| *item).collect();
    assert_eq!(sorted, ["floor", "stain", "later stain", "ramp", "climber"]);
}

#[test]
fn wild_boxes_and_views_lose_no_item() {
    let odd = [f32::NAN, f32::INFINITY, f32::MIN, 1e9, 0.0, -1.0, 2.5, 64.0];
    for mut rng in (0..500).map(Rng::with_seed) {
        let mut point = || Vec3::from([(); 3].map(|()| odd[rng.usize(..odd.len())]));
        let boxes: Vec<_> = (0..20).map(|_| Box3 { min: point(), max: point() }).collect();
        let view = Isometric::new(point().truncate(), point().x);
        let mut seen: Vec<_> = order_of(&boxes).sorted(&view).map(|(&index, _)| index).collect();
        seen.sort();
        seen.dedup();
        assert_eq!(seen.len(), 20);
    }
}
