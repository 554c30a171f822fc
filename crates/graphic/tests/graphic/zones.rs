use std::time::Duration;

use osdl_graphic::{
    Color, ColorMatrix, Compositor, DrawList, Effect, Rect, Scaling, Surface, Vec2, Zone, Zones,
};
use osdl_linear::vec2;

use crate::{picture, pixels};

const EVERYWHERE: Rect = Rect::new(-9000.0, -9000.0, 18_000.0, 18_000.0);

/// The rectangle round the pixels of `color`, which they must fill.
fn extent(picture: &Surface, color: Color) -> Rect {
    let found = pixels(picture).filter(|pixel| pixel.2 == color);
    let found: Vec<_> = found.map(|(x, y, _)| vec2(x as f32, y as f32) + 0.5).collect();
    let rect = Rect::around(found.iter().copied()).grown(0.5);
    assert_eq!(rect.size().element_product(), found.len() as f32);
    rect
}

fn split_screen() -> Zones {
    let mut zones = Zones::from_iter([
        Zone::new("left", Rect::new(0.0, 0.0, 50.0, 60.0)).with_background(Color::BLUE),
        Zone::new("right", Rect::new(50.0, 0.0, 50.0, 60.0))
            .with_background(Color::GREEN)
            .with_effect(Effect::blur(2.0)),
        Zone::new("map", Rect::new(40.0, 40.0, 20.0, 20.0)).with_background(Color::GRAY),
    ]);
    zones["map"].camera_mut().set_zoom(0.5);
    zones
}

fn world(list: &mut DrawList) {
    list.circle(vec2(15.0, 15.0), 9.0, Color::GOLD);
    list.rect(Rect::new(-20.0, 28.0, 200.0, 4.0), Color::RED);
}

#[test]
fn a_zone_clips_its_world_and_shows_it_through_its_own_camera() {
    let rect = Rect::new(20.0, 10.0, 40.0, 30.0);
    let mut zone = Zone::new("a", rect).with_background(Color::BLUE);
    zone.camera_mut().set_center(vec2(1000.0, 0.0));
    zone.camera_mut().set_zoom(2.0);
    let band = Rect::new(1000.0, -3.0, 500.0, 4.0);
    let shown = picture(80, 50, Color::BLACK, |list| {
        zone.draw(list, |list| drop(list.rect(band, Color::RED)))
    });
    assert_eq!(extent(&shown, Color::RED), Rect::new(40.0, 19.0, 20.0, 8.0));
    assert_eq!(
        extent(&picture(80, 50, Color::BLACK, |list| zone.draw(list, |_| ())), Color::BLUE),
        rect
    );
}

#[test]
fn effects_apply_in_order_and_stay_in_their_zone() {
    let rect = Rect::new(20.0, 10.0, 40.0, 30.0);
    let zone = Zone::new("a", rect)
        .with_background(Color::RED)
        .with_effect(Effect::color(ColorMatrix::INVERT))
        .with_effect(Effect::blur(5.0))
        .with_effect(Effect::color(ColorMatrix::brightness(0.2)));
    let shown = picture(80, 50, Color::WHITE, |list| zone.draw(list, |_| ()));
    assert_eq!(extent(&shown, Color::rgb(0, 51, 51)), rect);
    assert_eq!(pixels(&shown).filter(|pixel| pixel.2 != Color::WHITE).count(), 1200);
}

#[test]
fn a_fixed_resolution_is_placed_by_its_scaling_and_the_pointer_follows() {
    for (scaling, view, size) in [
        (Scaling::Fit, Rect::new(10.0, 25.0, 100.0, 50.0), vec2(40.0, 20.0)),
        (Scaling::Integer, Rect::new(20.0, 30.0, 80.0, 40.0), vec2(40.0, 20.0)),
        (Scaling::Stretch, Rect::new(10.0, 10.0, 100.0, 80.0), vec2(40.0, 20.0)),
        (Scaling::Expand, Rect::new(10.0, 10.0, 100.0, 80.0), vec2(40.0, 32.0)),
    ] {
        let mut zone = Zone::new("a", Rect::new(0.0, 0.0, 5.0, 7.0))
            .with_resolution(vec2(40.0, 20.0), scaling);
        zone.set_rect(Rect::new(10.0, 10.0, 100.0, 80.0));
        let showing = |rect| {
            let draw = |list: &mut DrawList| drop(list.rect(rect, Color::RED));
            extent(&picture(120, 100, Color::BLACK, |list| zone.draw(list, draw)), Color::RED)
        };
        assert_eq!(showing(EVERYWHERE), view, "{scaling:?}");
        let quarter = Rect::from_min_size(Vec2::ZERO, size / 2.0);
        assert_eq!(showing(quarter), Rect { max: view.center(), ..view }, "{scaling:?}");
        assert_eq!((zone.to_world(view.max), zone.to_screen(size)), (size, view.max));
        assert_eq!(zone.camera().size(), size);
    }
}

#[test]
fn only_the_zone_that_changed_is_redrawn() {
    let (mut compositor, mut list) = (Compositor::new(), DrawList::new());
    let mut screen = Surface::new(100, 60).unwrap();
    let mut frame = |zones: &Zones, mark: Option<&str>| {
        let draw = |list: &mut DrawList| {
            zones.draw(list, |zone, list| {
                world(list);
                if mark == Some(zone.name()) {
                    list.circle(vec2(5.0, 5.0), 4.0, Color::WHITE);
                }
            });
        };
        list.reset();
        list.clear(Color::BLACK);
        draw(&mut list);
        let last = screen.clone();
        compositor.render(&list, &mut screen);
        assert_eq!(screen, picture(100, 60, Color::BLACK, draw), "reused pixels are stale");
        let stats = compositor.stats();
        (stats.layers_drawn, stats.layers_reused, screen != last)
    };

    let mut zones = split_screen();
    assert_eq!(frame(&zones, None), (3, 0, true));
    assert_eq!(frame(&zones, None), (0, 3, false));
    assert_eq!(frame(&zones, Some("map")), (1, 2, true));
    assert_eq!(frame(&zones, Some("left")), (2, 1, true));
    zones["right"].set_effects([Effect::blur(3.0)]);
    assert_eq!(frame(&zones, Some("left")), (1, 2, true));
    zones["map"].set_background(Color::WHITE);
    assert_eq!(frame(&zones, Some("left")), (1, 2, true));

    zones["right"].camera_mut().follow(vec2(31.0, 37.0));
    zones["right"].camera_mut().shake(3.0, Duration::from_secs(1));
    zones.advance(Duration::from_millis(50));
    assert_eq!(frame(&zones, Some("left")), (1, 2, true));
    zones.advance(Duration::from_secs(2));
    frame(&zones, Some("left"));
    zones.advance(Duration::from_millis(16));
    assert_eq!(frame(&zones, Some("left")), (0, 3, false));
}

#[test]
fn a_zone_rendered_alone_is_its_part_of_the_screen() {
    let zones = split_screen();
    let screen = picture(200, 120, Color::BLACK, |list| {
        list.transformed(Vec2::ZERO, 2.0, |list| zones["right"].draw(list, world));
    });
    let alone = zones["right"].render(2.0, world).unwrap();
    assert_eq!(alone.size().to_array(), [100, 120]);
    assert!(pixels(&alone).all(|(x, y, color)| screen.pixel(x + 100, y) == Some(color)));
    assert_eq!(zones["map"].render(f32::NAN, world).unwrap().width(), 0);
    assert!(zones["map"].render(1e6, world).is_err());
}

#[test]
fn the_frontmost_zone_under_the_pointer_is_found() {
    let zones = split_screen();
    let at = |x, y| zones.at(vec2(x, y)).map(Zone::name);
    assert_eq!(
        [at(49.9, 0.0), at(50.0, 0.0), at(45.0, 45.0)],
        [Some("left"), Some("right"), Some("map")]
    );
    assert_eq!([at(100.0, 5.0), at(f32::NAN, 5.0)], [None, None]);
}

#[test]
fn a_zone_replaces_its_namesake_in_place() {
    let mut zones = split_screen();
    assert_eq!(zones.insert(Zone::new("left", EVERYWHERE)).unwrap().rect().width(), 50.0);
    assert_eq!(zones.remove("right").unwrap().name(), "right");
    assert_eq!(zones.iter().map(Zone::name).collect::<Vec<_>>(), ["left", "map"]);
    assert_eq!((zones.get("right"), zones["left"].rect()), (None, EVERYWHERE));
}

#[test]
#[should_panic(expected = r#"no zone "mpa", only ["left", "right", "map"]"#)]
fn indexing_by_a_wrong_name_lists_the_right_ones() {
    split_screen()["mpa"].rect();
}

#[test]
fn a_zone_without_a_sound_size_shows_no_world() {
    for bad in [0.0, -5.0, f32::NAN, f32::INFINITY] {
        let flat = Zone::new("a", Rect::new(2.0, 2.0, bad, 10.0)).with_background(Color::BLUE);
        let blind = Zone::new("b", Rect::new(2.0, 2.0, 10.0, 10.0))
            .with_resolution(vec2(bad, 4.0), Scaling::Fit);
        for zone in [flat, blind] {
            let fill = |list: &mut DrawList| drop(list.rect(EVERYWHERE, Color::RED));
            let shown = picture(16, 16, Color::BLACK, |list| zone.draw(list, fill));
            assert!(pixels(&shown).all(|pixel| pixel.2 == Color::BLACK), "{zone:?} {bad}");
        }
    }
}
