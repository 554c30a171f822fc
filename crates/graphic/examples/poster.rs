//! Draws a small isometric scene with a title into a PNG file, with no window.
//!
//! `cargo run -p osdl-graphic --example poster -- poster.png`

use osdl_graphic::{Color, Compositor, DrawList, Isometric, PaintOrder, Rect, Surface, Vec2, Vec3};
use osdl_linear::Box3;

fn main() -> osdl_graphic::Result<()> {
    let path = std::env::args_os().nth(1).unwrap_or("poster.png".into());
    let mut compositor = Compositor::new();
    let mut list = DrawList::new();

    // A sprite is a surface, here one that is drawn first.
    let mut bead = Surface::new(48, 48)?;
    list.circle(Vec2::splat(24.0), 23.0, Color::hex(0xa0a0a8));
    list.circle(Vec2::splat(22.0), 19.0, Color::hex(0xe0e0e0));
    list.circle(Vec2::splat(16.0), 5.0, Color::WHITE);
    compositor.render(&list, &mut bead);

    let mut order = PaintOrder::new();
    for index in 0..100 {
        let (x, y) = ((index % 10) as f32, (index / 10) as f32);
        let place = Vec3::new(x, y, 0.0);
        order.push(Box3::from_min_size(place, Vec3::ONE), place);
    }

    list.clear(Color::hex(0x1c2233));
    let view = Isometric::new(Vec2::new(56.0, 28.0), 28.0).with_origin(Vec2::new(320.0, 150.0));
    for (place, _) in order.sorted(&view) {
        let wave = (place.x * 0.7).sin() * (place.y * 0.5).cos();
        let tint = Color::hex(0x4fa3ff).mix(Color::GOLD, 0.5 + wave / 2.0);
        list.sprite(&bead, view.to_screen(place.with_z(wave))).anchor(Vec2::splat(0.5)).tint(tint);
    }
    list.rounded_rect(Rect::new(170.0, 24.0, 300.0, 60.0), 16.0, Color::WHITE.with_opacity(0.12));
    list.text("Perles à l’œuvre", Vec2::new(320.0, 54.0))
        .size(30.0)
        .bold()
        .anchor(Vec2::splat(0.5));

    let mut poster = Surface::new(640, 480)?;
    compositor.render(&list, &mut poster);
    poster.save(path)
}
