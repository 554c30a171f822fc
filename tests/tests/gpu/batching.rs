//! How many draw calls a frame takes.

use osdl::graphic::{Blend, Color, DrawList, Gradient, Rect, Surface};
use osdl::linear::{Vec2, vec2};

use crate::likeness::Tolerance;
use crate::{blank, both, frame, surface, with_gpu};

fn place(index: usize) -> Vec2 {
    vec2((index * 37 % 300) as f32, (index * 11 % 190) as f32)
}

#[test]
fn thousands_of_small_surfaces_under_many_clips_take_one_call() {
    with_gpu(|mut gpu| {
        let shade = |index: u32| move |x, y| Color::rgb(index as u8, (x * 9) as u8, (y * 9) as u8);
        let sprites: Vec<Surface> =
            (0..500).map(|at| surface(5 + at % 20, 16, shade(at))).collect();
        let stats = frame(&mut gpu, |list| {
            for index in 0..10_000 {
                list.set_clip(Some(Rect::from_min_size(place(index) + 2.0, Vec2::splat(12.0))));
                list.sprite(&sprites[index % 500], place(index)).scale(1.0 + (index % 2) as f32);
            }
        });
        assert_eq!((stats.draw_calls, stats.surfaces, stats.textures), (1, 500, 2));
    });
}

#[test]
fn text_shapes_sprites_and_light_share_a_call() {
    with_gpu(|mut gpu| {
        let icon = surface(12, 12, |x, y| Color::rgb(x as u8 * 20, y as u8 * 20, 0));
        let stats = frame(&mut gpu, |list| {
            for at in (0..40).map(place) {
                let card = Rect::from_min_size(at, vec2(90.0, 30.0));
                list.rect(card, Gradient::linear(card.min, card.max, [Color::RED, Color::BLUE]));
                list.rounded_rect(card, 8.0, Color::GRAY);
                list.text("Options", at);
                list.line(card.min, card.max, Color::GOLD);
                list.sprite(&icon, at).blend(Blend::Add);
            }
        });
        assert_eq!(stats.draw_calls, 1);
    });
}

#[test]
fn more_edges_than_a_page_can_bake_all_show() {
    with_gpu(|mut gpu| {
        let stats = frame(&mut gpu, |list| {
            for index in 0..3000 {
                let color = Color::rgb(index as u8, (index / 16) as u8, 99);
                list.circle(place(index) + index as f32 / 3000.0, 14.0, color);
            }
        });
        assert!((2..10).contains(&stats.draw_calls), "{stats:?}");
    });
}

#[test]
fn multiplying_takes_two_passes_only_on_a_translucent_target() {
    with_gpu(|mut gpu| {
        // Draws that overlap cannot share their passes.
        for (alpha, pitch, calls) in [(255, 5.0, 1), (128, 10.0, 2), (128, 5.0, 12)] {
            let mut list = DrawList::new();
            list.clear(Color::rgba(200, 120, 250, alpha));
            for left in (0..6).map(|index| index as f32 * pitch) {
                let color = Color::rgba(90, 250, 40, 180);
                list.rect(Rect::new(left, 0.0, 10.0, 10.0), color).blend(Blend::Multiply);
            }
            Tolerance::everywhere(1).check("multiply", &both(&mut gpu, &list, &blank(64, 10)));
            assert_eq!(gpu.stats().draw_calls, calls);
        }
    });
}
