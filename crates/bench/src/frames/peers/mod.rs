//! The other 2D libraries, each in every mode that may be its fastest.

mod blend2d;
mod pixman;
mod sdl;
mod vello;

use std::{env, path::Path, sync::Once};

use anyhow::Result;

use super::{Entrant, Pose, Renderer, Scene};

pub fn enter(scene: &Scene) -> Result<Vec<Entrant>> {
    let mut peers = Vec::new();
    let mut add = |name, threads, renderer: Box<dyn Renderer>| {
        peers.push(Entrant { name, threads, renderer })
    };
    add("pixman", 1, Box::new(pixman::Pixman::new(scene, true)?));
    match scene.pose {
        Pose::Plain => {
            add("SDL", 1, Box::new(sdl::Sdl::new(scene, false)?));
            add("SDL", 1, Box::new(sdl::Sdl::new(scene, true)?));
        }
        Pose::Scaled => add("SDL", 1, Box::new(sdl::Sdl::new(scene, false)?)),
        // SDL's blitter cannot rotate.
        Pose::Rotated => add("pixman", 1, Box::new(pixman::Pixman::new(scene, false)?)),
    }
    // Its workers come on top of the caller's thread, which waits while they draw.
    for workers in 0..=2 {
        add("vello_cpu", workers.min(1) + 1, Box::new(vello::Vello::new(scene, workers as u16)));
    }
    if let Some(folder) = env::var_os("BLEND2D_DIR") {
        for threads in 0..=2 {
            let renderer = blend2d::Blend2d::new(Path::new(&folder), scene, threads as u32)?;
            add("Blend2D", threads.max(1), Box::new(renderer));
        }
    } else {
        static NOTE: Once = Once::new();
        NOTE.call_once(|| {
            eprintln!("Blend2D is left out: set BLEND2D_DIR to the folder that it was built in.")
        });
    }
    Ok(peers)
}
