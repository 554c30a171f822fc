//! What is kept on the GPU, and for how long.

use osdl::graphic::{Color, DrawList, Effect, Gpu, Rect, Surface, UVec2, Vec2};
use osdl_tests::{Signal, own_window_picture, wait_until};
use sdl2::event::Event;
use sdl2::sys::SDL_EventType::{SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET};

use crate::{frame, surface, with_gpu};

/// One that shares a page, and one with a texture of its own.
fn small_and_large() -> [Surface; 2] {
    [20, 1100].map(|width| surface(width, 30, |x, y| Color::rgb(x as u8, y as u8 * 8, 77)))
}

fn show(list: &mut DrawList, surfaces: &[Surface]) {
    for (row, surface) in surfaces.iter().enumerate() {
        list.sprite(surface, Vec2::Y * 40.0 * row as f32);
    }
}

#[test]
fn a_surface_is_uploaded_once_and_again_when_it_changes() {
    with_gpu(|mut gpu| {
        let mut surfaces = small_and_large();
        assert_eq!(frame(&mut gpu, |list| show(list, &surfaces)).uploads, 2);
        assert_eq!(frame(&mut gpu, |_| ()).surfaces, 2);
        assert_eq!(frame(&mut gpu, |list| show(list, &surfaces.clone())).uploads, 0);
        for round in 0..6 {
            let spot = Rect::new(round as f32, 3.0, 1.0, 9.0);
            surfaces[round % 2].draw(|list| drop(list.rect(spot, Color::WHITE)));
            let stats = frame(&mut gpu, |list| show(list, &surfaces));
            assert_eq!((stats.uploads, stats.surfaces, stats.textures), (1, 2, 3));
        }
    });
}

#[test]
fn a_surface_that_changes_within_a_frame_shows_as_each_draw_saw_it() {
    with_gpu(|mut gpu| {
        let [mut small, _] = small_and_large();
        let stats = frame(&mut gpu, |list| {
            list.sprite(&small, Vec2::ZERO);
            small.draw(|list| list.clear(Color::RED));
            list.sprite(&small, Vec2::splat(10.0));
        });
        assert_eq!(stats.uploads, 2);
    });
}

#[test]
fn textures_are_freed_with_their_surfaces() {
    with_gpu(|mut gpu| {
        let mut surfaces = small_and_large().to_vec();
        let mut held = |surfaces: &[Surface]| {
            let stats = frame(&mut gpu, |list| show(list, surfaces));
            (stats.surfaces, stats.textures)
        };
        assert_eq!(held(&surfaces), (2, 3));
        surfaces.pop();
        assert_eq!(held(&surfaces), (1, 2));
        surfaces.pop();
        assert_eq!(held(&surfaces), (0, 1), "only the frame is left");
    });
}

#[test]
fn the_room_of_dropped_surfaces_is_used_again() {
    with_gpu(|gpu| {
        let mut gpu = gpu.with_max_texture_side(512);
        let [lasting, _] = small_and_large();
        for round in 0..200 {
            let passing = Surface::filled(100 + round % 50, 90, Color::hex(round)).unwrap();
            assert_eq!(frame(&mut gpu, |list| show(list, &[lasting.clone(), passing])).textures, 2);
        }
        let many: Vec<_> =
            (0..20).map(|at| Surface::filled(200, 200, Color::hex(at * 12))).collect();
        let many: Vec<_> = many.into_iter().map(Result::unwrap).collect();
        let stats = frame(&mut gpu, |list| many.chunks(5).for_each(|some| show(list, some)));
        assert!(stats.textures > 5, "they take more pages: {stats:?}");
        drop(many);
        assert_eq!(frame(&mut gpu, |_| ()).textures, 2);
    });
}

#[test]
fn only_the_pieces_of_a_huge_surface_that_show_are_uploaded() {
    with_gpu(|mut gpu| {
        // With its gutters, it is wider than llvmpipe's largest texture.
        let huge = surface(Surface::MAX_SIDE, 4, |x, _| Color::hex(x * 997));
        let mut uploads_at =
            |x| frame(&mut gpu, |list| drop(list.sprite(&huge, Vec2::X * x))).uploads;
        assert_eq!([0.0, -9000.0, -16_300.0].map(&mut uploads_at), [1, 0, 1]);
    });
}

fn panels(list: &mut DrawList, color: Color, opacity: f32) {
    let content = |list: &mut DrawList| drop(list.circle(Vec2::splat(60.0), 40.0, color));
    list.layer().opacity(opacity).cached().draw(content);
    list.layer().opacity(0.3).effect(&Effect::blur(4.0)).cached().draw(content);
}

#[test]
fn a_cached_layer_is_drawn_again_only_when_its_draws_change() {
    with_gpu(|mut gpu| {
        let mut work = |color, opacity| {
            let stats = frame(&mut gpu, |list| panels(list, color, opacity));
            (stats.layers_drawn, stats.layers_reused, stats.uploads)
        };
        assert_eq!(work(Color::RED, 1.0), (2, 0, 1));
        assert_eq!(work(Color::RED, 0.5), (0, 2, 0));
        assert_eq!(work(Color::GOLD, 0.5), (2, 0, 1));
        assert_eq!(work(Color::GOLD, 0.7), (0, 2, 0));
        frame(&mut gpu, |_| ());
        assert_eq!(frame(&mut gpu, |_| ()).textures, 1, "only the frame is left");
    });
}

#[test]
fn layers_one_after_another_share_a_target() {
    with_gpu(|mut gpu| {
        let stats = frame(&mut gpu, |list| {
            for at in 0..30 {
                let square = Rect::new(at as f32 * 10.0, 0.0, 10.0, 20.0 + at as f32);
                list.layer().opacity(0.5).draw(|list| drop(list.rect(square, Color::hex(at * 8))));
            }
        });
        assert_eq!((stats.layers_drawn, stats.textures), (30, 2));
    });
}

#[test]
fn all_is_made_again_after_the_device_or_its_targets_are_lost() {
    with_gpu(|mut gpu| {
        let (events, surfaces) = (sdl2::init().unwrap().event().unwrap(), small_and_large());
        let mut work = || {
            let stats = frame(&mut gpu, |list| {
                show(list, &surfaces);
                panels(list, Color::RED, 1.0);
            });
            (stats.uploads, stats.layers_drawn)
        };
        assert_eq!(work(), (3, 2));
        for loss in [SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET] {
            assert_eq!(work(), (0, 0));
            // The crate can send no such event by name.
            let (type_, none) = (loss as u32, std::ptr::null_mut());
            let event = Event::User {
                timestamp: 0,
                window_id: 0,
                type_,
                code: 0,
                data1: none,
                data2: none,
            };
            events.push_event(event).unwrap();
            assert_eq!(work(), (3, 2));
        }
    });
}

#[test]
fn a_gpu_with_no_window_leaves_ctrl_c_alone() {
    with_gpu(|_gpu| {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        let caught = u64::from_str_radix(caught.trim(), 16).unwrap();
        assert_eq!(caught >> (Signal::INT.as_raw() - 1) & 1, 0);
    });
}

#[test]
fn a_gpu_can_draw_a_window_that_the_program_opened_itself() {
    with_gpu(|mut other| {
        assert!(other.name().contains("llvmpipe") && !other.is_hardware(), "{other:?}");
        let video = sdl2::init().unwrap().video().unwrap();
        let window = video.window("Own", 90, 50).opengl().build().unwrap();
        let mut gpu = Gpu::for_sdl_window(&window).unwrap().with_max_texture_side(128);
        assert!(Gpu::for_sdl_window(&window).is_err(), "it is taken");
        drop(window);
        assert_eq!(gpu.window_size(), UVec2::new(90, 50));

        // Twice the window's size, and so in two tiles, with another GPU at work in between.
        let mut list = DrawList::new();
        list.rect(Rect::new(100.0, 0.0, 80.0, 50.0), Color::GOLD);
        frame(&mut other, |list| show(list, &small_and_large()));
        gpu.present(&list, UVec2::ZERO).unwrap();
        gpu.present(&list, UVec2::new(180, 100)).unwrap();
        assert!(gpu.present(&list, UVec2::new(1 << 20, 1)).is_err());
        let expected =
            surface(90, 50, |x, y| if x >= 50 && y < 25 { Color::GOLD } else { Color::BLACK });
        wait_until("the frame shows", || own_window_picture() == expected);
    });
}
