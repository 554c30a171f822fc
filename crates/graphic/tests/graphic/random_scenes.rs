use osdl_graphic::{Color, Compositor, DrawList, Effect, Kernels, Mat3, Rect, Surface, Vec2};
use proptest::prelude::*;

use crate::{
    model::{self, Draw, HEIGHT, WIDTH, What},
    picture, pixels, seeded,
};

fn wild_number() -> impl Strategy<Value = f32> + Clone {
    let odd = [
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::MAX,
        f32::MIN,
        1e-40,
        0.0,
        1e9,
        -1e9,
        7e4,
    ];
    prop_oneof![4 => -300.0..400.0_f32, 1 => -2.0..2.0_f32, 1 => proptest::sample::select(odd.to_vec())]
}

fn wild_rect() -> impl Strategy<Value = Rect> {
    proptest::array::uniform4(wild_number())
        .prop_map(|[a, b, c, d]| Rect { min: Vec2::new(a, b), max: Vec2::new(c, d) })
}

fn wild_transform() -> impl Strategy<Value = Mat3> {
    let entries = proptest::array::uniform9(wild_number());
    prop_oneof![model::transform(), entries.prop_map(|entries| Mat3::from_cols_array(&entries))]
}

/// Draws `list` with every set of kernels and several thread counts, and returns the one result.
fn render_every_way(list: &DrawList, below: Color) -> Surface {
    let ways =
        Kernels::available().map(|kernels| Compositor::new().with_threads(1).with_kernels(kernels));
    let ways = ways.chain([2, 3, 7].map(|threads| Compositor::new().with_threads(threads)));
    let mut first = None;
    for mut compositor in ways {
        let mut target = Surface::filled(WIDTH, HEIGHT, below).unwrap();
        compositor.render(list, &mut target);
        assert_eq!(first.get_or_insert(target.clone()), &target, "{compositor:?}");
    }
    first.unwrap()
}

fn record(scene: &[Draw], list: &mut DrawList) {
    scene.iter().for_each(|draw| draw.record(list));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_draw_matches_the_floating_point_model(
        draw in model::draw(prop_oneof![9 => model::sprite().prop_map(What::Sprite), 1 => Just(What::Fill)], model::rect()),
        below in model::color(),
    ) {
        let result = picture(WIDTH, HEIGHT, below, |list| draw.record(list));
        for (x, y, color) in pixels(&result) {
            let Some(source) = draw.exact(x, y) else { continue };
            for (channel, got) in model::premultiplied(color).into_iter().enumerate() {
                let exact = source[channel] + model::premultiplied(below)[channel] * (1.0 - source[3] / 255.0);
                // Two filter steps, the tint and the blend each round by half a level, alpha too.
                prop_assert!((got - exact).abs() <= 2.5, "({x}, {y}) is {got}, not {exact}");
            }
        }
    }

    #[test]
    fn every_path_gives_the_bytes_of_drawing_one_command_at_a_time(
        scene in model::scene(0.0..60.0_f32, model::rect(), model::transform()),
        below in model::color(),
        cleared: bool,
    ) {
        let mut expected = Surface::filled(WIDTH, HEIGHT, below).unwrap();
        let (mut list, mut compositor) = (DrawList::new(), Compositor::new().with_threads(1));
        for draw in &scene {
            draw.record(&mut list);
            compositor.render(&list, &mut expected);
            list.reset();
        }
        if cleared {
            list.clear(below);
        }
        record(&scene, &mut list);
        prop_assert_eq!(render_every_way(&list, if cleared { Color::GOLD } else { below }), expected);
    }

    #[test]
    fn wild_arguments_draw_the_same_on_every_path_and_stay_in_the_clip(
        scene in model::scene(wild_number(), wild_rect(), wild_transform()),
        layered: bool,
        (x, y, scale) in prop_oneof![Just((0.0, 0.0, 1.0)), (wild_number(), wild_number(), wild_number())],
    ) {
        let mut list = DrawList::new();
        list.set_clip(Some(Rect::new(21.0, 9.0, 250.0, 50.0)));
        list.transformed(Vec2::new(x, y), scale, |list| {
            let (mask, rest) = scene.split_at(if layered { scene.len() / 2 } else { 0 });
            list.layer().effect(&Effect::blur(x)).draw_masked(|list| record(mask, list), |list| record(rest, list));
            record(rest, list);
        });
        for (x, y, color) in pixels(&render_every_way(&list, Color::GOLD)) {
            prop_assert!(color == Color::GOLD || (21..271).contains(&x) && (9..59).contains(&y));
            prop_assert_eq!(color.a, 255);
        }
    }
}
