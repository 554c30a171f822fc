use osdl_graphic::{Blend, Color, Compositor, DrawList, Effect, Gradient, Rect, Surface, Vec2};
use osdl_linear::vec2;
use proptest::prelude::*;

use crate::{
    model::{self, Draw, HEIGHT, WIDTH},
    picture, pixels, seeded,
};

fn record(scene: &[Draw], list: &mut DrawList) {
    scene.iter().for_each(|draw| draw.record(list));
}

fn alone(scene: &[Draw]) -> Surface {
    picture(WIDTH, HEIGHT, Color::TRANSPARENT, |list| record(scene, list))
}

fn scene() -> impl Strategy<Value = Vec<Draw>> {
    model::scene(0.0..60.0_f32, model::rect(), model::transform())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_layer_equals_a_surface_drawn_apart(
        (below, scene) in (scene(), scene()),
        opacity in prop_oneof![Just(1.0), 0.0..1.0_f32],
        blend in model::blend(),
        background in proptest::option::of(model::color()),
        blur in proptest::option::of(0.0..9.0_f32),
    ) {
        let mut apart = picture(WIDTH, HEIGHT, background.unwrap_or_default(), |list| record(&scene, list));
        blur.inspect(|&radius| apart.apply(&Effect::blur(radius)));
        let expected = picture(WIDTH, HEIGHT, Color::GOLD, |list| {
            record(&below, list);
            list.sprite(&apart, Vec2::ZERO).opacity(opacity).blend(blend);
        });
        let result = picture(WIDTH, HEIGHT, Color::GOLD, |list| {
            record(&below, list);
            let layer = list.layer().opacity(opacity).blend(blend);
            let layer = background.into_iter().fold(layer, |layer, color| layer.background(color));
            let layer = blur.into_iter().fold(layer, |layer, radius| layer.effect(&Effect::blur(radius)));
            layer.draw(|list| record(&scene, list));
        });
        prop_assert_eq!(result, expected);
    }

    #[test]
    fn a_mask_multiplies_the_finished_layer_by_its_alpha(scene in scene(), mask in scene(), blurred: bool) {
        let (mut apart, blur) = (alone(&scene), Effect::blur(4.0));
        let result = picture(WIDTH, HEIGHT, Color::TRANSPARENT, |list| {
            let layer = if blurred { list.layer().effect(&blur) } else { list.layer() };
            layer.draw_masked(|list| record(&mask, list), |list| record(&scene, list));
        });
        if blurred {
            apart.apply(&blur);
        }
        for ((x, y, got), (own, mask)) in pixels(&result).zip(pixels(&apart).zip(pixels(&alone(&mask)))) {
            for (got, own) in model::premultiplied(got).into_iter().zip(model::premultiplied(own.2)) {
                prop_assert!((got - own * f64::from(mask.2.a) / 255.0).abs() < 0.51, "({x}, {y})");
            }
        }
    }

    #[test]
    fn orders_sort_draws_and_keep_ties_as_they_came(scene in scene(), orders in proptest::collection::vec(-2..3_i16, 40)) {
        let result = picture(WIDTH, HEIGHT, Color::TRANSPARENT, |list| {
            scene.iter().zip(&orders).for_each(|(draw, &order)| list.ordered(order, |list| draw.record(list)));
        });
        let mut sorted: Vec<_> = scene.into_iter().zip(orders).collect();
        sorted.sort_by_key(|pair| pair.1);
        prop_assert_eq!(result, alone(&sorted.into_iter().map(|pair| pair.0).collect::<Vec<_>>()));
    }

    #[test]
    fn a_cached_layer_is_drawn_again_only_when_a_draw_in_it_changes(mut scene in scene(), other in scene()) {
        let (mut list, mut compositor) = (DrawList::new(), Compositor::new().with_threads(1));
        let mut target = Surface::new(WIDTH, HEIGHT).unwrap();
        for (frame, draw) in other.iter().take(8).enumerate() {
            // What comes before moves every index of the layer's draws.
            list.clear(Color::TRANSPARENT);
            list.layer().opacity(0.0).draw(|list| record(&other[..frame], list));
            list.layer().background(Color::TRANSPARENT).cached().draw(|list| record(&scene, list));
            compositor.render(&list, &mut target);
            prop_assert_eq!(&target, &alone(&scene));
            if frame % 2 == 1 {
                prop_assert_eq!((compositor.stats().layers_drawn, compositor.stats().layers_reused), (0, 1));
                let last = scene.last_mut().unwrap();
                match frame {
                    1 => last.place.min += 0.125,
                    3 => last.color.g ^= 64,
                    _ => last.what = draw.what.clone(),
                }
            }
        }
    }
}

#[test]
fn a_cached_layer_notices_a_change_in_a_surface_a_gradient_an_effect_or_an_inner_layer() {
    let (mut list, mut compositor) = (DrawList::new(), Compositor::new());
    let (mut sprite, mut target) = (Surface::new(4, 4).unwrap(), Surface::new(8, 8).unwrap());
    for frame in 0..6 {
        list.clear(Color::BLACK);
        if frame == 1 {
            sprite.draw(|list| list.clear(Color::RED));
        }
        let from = |first: u32| if frame >= first { 1.0 } else { 0.5 };
        list.layer().cached().effect(&Effect::blur(from(2))).draw(|list| {
            list.sprite(&sprite, Vec2::ZERO);
            let gradient = Gradient::radial(Vec2::ZERO, from(3), [Color::RED, Color::BLUE]);
            list.rect(Rect::new(0.0, 0.0, 2.0, 2.0), gradient);
            list.layer().draw(|list| {
                drop(list.circle(Vec2::splat(4.0), 2.0, Color::GOLD.with_opacity(from(4))))
            });
        });
        compositor.render(&list, &mut target);
        assert_eq!(compositor.stats().layers_reused, u32::from(frame == 5), "frame {frame}");
    }
}

#[test]
fn a_layer_takes_its_order_among_its_neighbours_and_clears_only_itself() {
    let strip = |width: f32| Rect::new(0.0, 0.0, width, 1.0);
    let result = picture(4, 1, Color::BLACK, |list| {
        list.layer()
            .order(1)
            .draw(|list| list.ordered(-9, |list| drop(list.rect(strip(1.0), Color::RED))));
        list.rect(strip(2.0), Color::GREEN);
        list.clipped(strip(3.0), |list| {
            list.layer().order(-1).draw(|list| {
                list.rect(strip(4.0), Color::GOLD);
                list.clear(Color::BLUE);
            });
        });
    });
    let colors: Vec<_> = pixels(&result).map(|pixel| pixel.2).collect();
    assert_eq!(colors, [Color::RED, Color::GREEN, Color::BLUE, Color::BLACK]);
}

#[test]
fn more_layers_than_fit_in_memory_at_once_all_show() {
    let result = picture(1024, 1024, Color::BLACK, |list| {
        for _ in 0..40 {
            list.layer().blend(Blend::Add).background(Color::rgb(1, 2, 3)).draw(|_| {});
        }
    });
    assert_eq!(result, Surface::filled(1024, 1024, Color::rgb(40, 80, 120)).unwrap());
}

#[test]
fn a_reset_inside_a_layer_starts_the_whole_list_again() {
    let restart = |list: &mut DrawList| {
        list.reset();
        list.clear(Color::BLUE);
    };
    let dot = |list: &mut DrawList| drop(list.circle(vec2(2.0, 2.0), 2.0, Color::RED));
    let (blue, blur) = (Surface::filled(4, 4, Color::BLUE).unwrap(), Effect::blur(1.0));
    assert_eq!(picture(4, 4, Color::GOLD, |list| list.layer().effect(&blur).draw(restart)), blue);
    assert_eq!(picture(4, 4, Color::GOLD, |list| list.layer().draw_masked(restart, dot)), blue);
    assert_eq!(
        picture(4, 4, Color::GOLD, |list| list.layer().effect(&blur).draw_masked(dot, restart)),
        blue
    );
}
