//! Draws a swarm with the GPU, in a window that the program opens with SDL itself. The title tells
//! what a frame takes. `swarm 50000` draws that many.

use std::{env, error::Error, time::Instant};

use osdl_graphic::{Blend, Color, DrawList, Gpu, Gradient, Surface, Vec2};
use sdl2::event::Event;

fn main() -> Result<(), Box<dyn Error>> {
    let count: u32 = env::args().nth(1).map_or(Ok(3000), |count| count.parse())?;
    let sdl = sdl2::init()?;
    let mut window = sdl.video()?.window("Swarm", 960, 540).opengl().resizable().build()?;
    let mut gpu = Gpu::for_sdl_window(&window)?;
    if let Err(error) = gpu.set_vsync(true) {
        eprintln!("{error}");
    }

    let (mut spark, middle) = (Surface::new(24, 24)?, Vec2::splat(12.0));
    spark.draw(|list| {
        list.circle(
            middle,
            12.0,
            Gradient::radial(middle, 12.0, [Color::WHITE, Color::TRANSPARENT]),
        );
    });

    let (mut events, mut list, start) = (sdl.event_pump()?, DrawList::new(), Instant::now());
    while !events.poll_iter().any(|event| matches!(event, Event::Quit { .. })) {
        let (size, time) = (gpu.window_size(), start.elapsed().as_secs_f32());
        list.clear(Color::hex(0x0f1220));
        for index in 0..count {
            let share = index as f32 / count as f32;
            let angle = index as f32 * 2.399_963 + time * (1.2 - share);
            let place = (Vec2::from_angle(angle) * share.sqrt() * 0.45 + 0.5) * size.as_vec2();
            let color = Color::hex(0xffc857).mix(Color::hex(0x58b4f5), share);
            list.sprite(&spark, place - middle).tint(color).opacity(0.7).blend(Blend::Add);
        }
        let kind = if gpu.is_hardware() { "hardware" } else { "software" };
        list.text(&format!("{} ({kind})", gpu.name()), Vec2::splat(12.0)).size(14.0);
        gpu.present(&list, size)?;

        let title = format!("Swarm: {count} sprites, draw calls: {}", gpu.stats().draw_calls);
        if window.title() != title {
            window.set_title(&title)?;
        }
    }
    Ok(())
}
