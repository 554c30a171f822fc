use std::f32::consts::FRAC_PI_2;

use osdl_linear::{Error, FrameId, FrameTree, Mat3, Mat4, Quat, Transform, Vec2, Vec3, vec2, vec3};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{coordinate, point2, point3, seeded, through_json};

fn rotation() -> impl Strategy<Value = Quat> {
    point3().prop_map(Quat::from_scaled_axis)
}

fn placement() -> impl Strategy<Value = Mat4> {
    let scale = [0.7..1.4_f32, 0.7..1.4_f32, -1.4..-0.7_f32].prop_map(Vec3::from);
    (scale, rotation(), point3())
        .prop_map(|(s, r, t)| Mat4::from_scale_rotation_translation(s, r, t))
}

#[test]
fn a_change_of_basis_matches_a_drawing() {
    let turned = Mat3::from_basis(vec2(5.0, 0.0), [Vec2::Y, -Vec2::X]);
    let doubled = Mat3::from_basis(vec2(0.0, 1.0), [Vec2::X * 2.0, Vec2::Y * 2.0]);
    let change = Mat3::change_of_basis(turned, doubled).unwrap();
    assert_eq!(change.apply_to_point(vec2(3.0, 1.0)), vec2(2.0, 1.0));
    assert_eq!(change.apply_to_direction(vec2(3.0, 1.0)), vec2(-0.5, 1.5));

    let eastward = Mat3::from_translation(Vec2::X).in_basis(turned);
    assert_eq!(eastward, Some(Mat3::from_translation(-Vec2::Y)));
    assert_eq!(Mat3::change_of_basis(turned, Mat3::ZERO), None);
}

#[test]
fn only_singular_matrices_have_no_inverse() {
    let dependent = Mat3::from_cols_array(&[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]);
    assert_eq!(
        (dependent.inverted(), Mat3::NAN.inverted(), Mat4::ZERO.inverted()),
        (None, None, None)
    );
    let speck = Mat4::from_scale(Vec3::splat(1e-20)).then(Mat4::from_translation(Vec3::splat(1e9)));
    assert!((speck.inverted().unwrap().x_axis.x / 1e20 - 1.0).abs() < 1e-6);
}

#[test]
fn things_on_a_distant_ship_keep_their_precision() {
    let mut frames = FrameTree::new();
    let far_away = Mat3::from_scale_angle_translation(Vec2::ONE, 1.0, Vec2::splat(1e9));
    let ship = frames.add(FrameId::WORLD, far_away).unwrap();
    let [a, b] =
        [0.25, 1.0].map(|x| frames.add(ship, Mat3::from_translation(vec2(x, 0.0))).unwrap());
    assert_eq!(frames.between(b, a), Ok(Mat3::from_translation(vec2(0.75, 0.0))));
}

#[test]
fn a_tree_refuses_what_would_break_it_and_stays_as_it_was() {
    let mut frames = FrameTree::new();
    let cart = frames.add(FrameId::WORLD, Mat4::from_rotation_z(FRAC_PI_2)).unwrap();
    let rider = frames.add(cart, Mat4::from_translation(Vec3::X)).unwrap();
    let flat = frames.add(FrameId::WORLD, Mat4::from_scale(vec3(1.0, 1.0, 0.0))).unwrap();
    let before = frames.clone();
    assert_eq!(frames.attach(cart, rider), Err(Error::FrameCycle));
    assert_eq!(frames.attach(cart, flat), Err(Error::Singular));
    assert_eq!(frames.remove(FrameId::WORLD), Err(Error::FixedWorld));
    assert_eq!(frames, before);

    frames.set_local(cart, Mat4::from_translation(Vec3::Z)).unwrap();
    assert_eq!(frames.to_world(rider), Ok(Mat4::from_translation(vec3(1.0, 0.0, 1.0))));
    frames.remove(cart).unwrap();
    assert_ne!(frames.add(FrameId::WORLD, Mat4::IDENTITY), Ok(cart));
    assert_eq!(frames.local(rider), Err(Error::UnknownFrame));
    assert_eq!(frames.attach(flat, rider), Err(Error::UnknownFrame));
}

#[test]
fn a_snapshot_with_a_cycle_is_refused() {
    let read = |parent| {
        let node = format!(r#"{{"parent":{parent},"local":[1,0,0,0,1,0,0,0,1]}}"#);
        serde_json::from_str::<FrameTree<Mat3>>(&format!(
            r#"{{"last_id":1,"frames":{{"1":{node}}}}}"#
        ))
    };
    assert_eq!([0, 1, 2].map(|parent| read(parent).is_ok()), [true, false, false]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_composition_in_2d_matches_trigonometry(angle in coordinate(), shift in point2(), p in point2()) {
        let transform = Mat3::from_angle(angle).then(Mat3::from_translation(shift));
        let turned = vec2(p.x * angle.cos() - p.y * angle.sin(), p.x * angle.sin() + p.y * angle.cos());
        prop_assert!(transform.apply_to_direction(p).abs_diff_eq(turned, 1e-4));
        prop_assert!(transform.apply_to_point(p).abs_diff_eq(turned + shift, 1e-4));
        prop_assert!(transform.inverted().unwrap().apply_to_point(turned + shift).abs_diff_eq(p, 1e-4));
    }

    #[test]
    fn an_inverse_undoes_even_a_perspective(mut transform in placement(), point in point3()) {
        transform.x_axis.w = 0.02;
        let back = transform.inverted().unwrap().apply_to_point(transform.apply_to_point(point));
        prop_assert!(back.abs_diff_eq(point, 1e-3));
    }

    #[test]
    fn a_basis_with_a_dependent_axis_has_no_inverse(origin in point3(), x in point3(), y in point3()) {
        prop_assert_eq!(Mat4::from_basis(origin, [x, y, x + y]).inverted(), None);
    }

    /// The model keeps each frame's parent and its place in the world.
    #[test]
    fn a_tree_agrees_with_a_flat_model(
        plan in vec((any::<Index>(), placement()), 1..10),
        picks in [any::<Index>(), any::<Index>(), any::<Index>()],
        point in point3(),
    ) {
        let mut frames = FrameTree::new();
        let mut model = vec![(FrameId::WORLD, 0, Mat4::IDENTITY)];
        for (pick, local) in plan {
            let parent = pick.index(model.len());
            model.push((frames.add(model[parent].0, local).unwrap(), parent, model[parent].2 * local));
        }
        let [moved, host, removed] = picks.map(|pick| 1 + pick.index(model.len() - 1));
        let lineage = |model: &[(_, usize, _)], from: usize| {
            std::iter::successors(Some(from), |&i| (i > 0).then(|| model[i].1)).collect::<Vec<_>>()
        };
        let is_allowed = !lineage(&model, host).contains(&moved);
        prop_assert_eq!(frames.attach(model[moved].0, model[host].0).is_ok(), is_allowed);
        if is_allowed {
            model[moved].1 = host;
        }
        frames = through_json(&frames);
        for (&(from, _, from_place), &(to, _, to_place)) in model.iter().zip(model.iter().rev()) {
            let in_world = from_place.transform_point3(point);
            prop_assert!(frames.to_world(from).unwrap().apply_to_point(point).abs_diff_eq(in_world, 1e-2));
            let seen = frames.between(from, to).unwrap().apply_to_point(point);
            prop_assert!(to_place.transform_point3(seen).abs_diff_eq(in_world, 1e-2));
        }
        frames.remove(model[removed].0).unwrap();
        for (index, &(id, ..)) in model.iter().enumerate() {
            prop_assert_eq!(frames.contains(id), !lineage(&model, index).contains(&removed));
        }
    }
}
