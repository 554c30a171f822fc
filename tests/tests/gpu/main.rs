//! The GPU renderer against the CPU's, on Mesa's llvmpipe under Xvfb.
#![cfg(target_os = "linux")]

mod batching;
mod edges;
mod first_person;
mod gallery;
mod likeness;
mod random;
mod scenes;
mod textures;
mod window;

use std::process::Command;
use std::{env, thread};

use osdl::graphic::{Color, Compositor, DrawList, Gpu, Surface};
use osdl_tests::Display;

/// Runs the calling test again in a process of its own, on a private display: SDL finds that in the
/// environment, and serves one thread of a process.
fn with_gpu(test: impl FnOnce(Gpu)) {
    const INSIDE: &str = "OSDL_TEST_HAS_DISPLAY";
    if env::var_os(INSIDE).is_some() {
        return test(Gpu::new().unwrap());
    }
    let (display, thread) = (Display::start(), thread::current());
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([thread.name().unwrap(), "--exact", "--include-ignored", "--nocapture"]);
    let output = display.direct(&mut command).env(INSIDE, "1").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    print!("{printed}{}", String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success() && printed.contains("1 passed"), "{}", output.status);
}

/// What the GPU makes of `list` over `under`, and what the CPU does.
fn both(gpu: &mut Gpu, list: &DrawList, under: &Surface) -> [Surface; 2] {
    let (mut ours, mut expected) = (under.clone(), under.clone());
    gpu.render(list, &mut ours).unwrap();
    Compositor::new().with_threads(1).render(list, &mut expected);
    [ours, expected]
}

fn blank(width: u32, height: u32) -> Surface {
    Surface::new(width, height).unwrap()
}

fn surface(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Surface {
    let colors = (0..width * height).map(|at| color(at % width, at / width));
    let rgba: Vec<u8> = colors.flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect();
    Surface::from_rgba(width, height, &rgba).unwrap()
}

/// Draws a frame over black, checks it against the CPU's, and lets go of its surfaces.
#[track_caller]
fn frame(gpu: &mut Gpu, draw: impl FnOnce(&mut DrawList)) -> osdl::graphic::GpuStats {
    let mut list = DrawList::new();
    list.clear(Color::BLACK);
    draw(&mut list);
    likeness::Tolerance::everywhere(2).check("frame", &both(gpu, &list, &blank(320, 200)));
    gpu.stats()
}
