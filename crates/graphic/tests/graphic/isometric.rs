use osdl_graphic::{IVec2, Isometric, Vec2, Vec3};

#[test]
fn east_goes_down_right_south_down_left_and_up_straight_up() {
    let view = Isometric::new(Vec2::new(64.0, 32.0), 40.0);
    let expected = [Vec2::new(32.0, 16.0), Vec2::new(-32.0, 16.0), Vec2::new(0.0, -40.0)];
    assert_eq!(Vec3::AXES.map(|axis| view.to_screen(axis)), expected);
}

#[test]
fn cells_at_negative_coordinates_are_picked_exactly() {
    let view = Isometric::new(Vec2::new(64.0, 32.0), 24.0).with_origin(Vec2::new(640.0, -17.0));
    for cell in (-40..40).flat_map(|x| (-40..40).map(move |y| IVec2::new(x, y))) {
        for within in [Vec2::ZERO, Vec2::splat(0.5), Vec2::new(0.99, 0.01)] {
            let screen = view.to_screen((cell.as_vec2() + within).extend(2.0));
            assert_eq!(view.cell_at(screen, 2.0), cell);
        }
    }
}

#[test]
fn a_quarter_turn_takes_east_to_where_south_was_and_picking_follows() {
    let view = Isometric::new(Vec2::new(50.0, 35.0), 24.0).with_origin(Vec2::new(7.0, 9.0));
    assert_eq!(view.with_viewpoint(1).to_screen(Vec3::X), view.to_screen(Vec3::Y));
    for view in [-1, 1, 2, 7].map(|turns| view.with_viewpoint(turns)) {
        let screen = view.to_screen(Vec3::new(-3.25, 5.5, 1.0));
        assert_eq!(view.cell_at(screen, 1.0), IVec2::new(-4, 5));
        let ahead =
            view.to_screen(Vec2::from_angle(view.gaze()).extend(0.0)) - view.to_screen(Vec3::ZERO);
        assert!(ahead.normalize().abs_diff_eq(Vec2::NEG_Y, 1e-5));
    }
}
