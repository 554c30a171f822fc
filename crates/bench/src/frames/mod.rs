//! The rows that draw whole frames of sprites.

mod art;
mod ours;
mod peers;
mod scene;

use anyhow::{Context, Result, ensure};
pub use scene::Scene;
use scene::{Placed, Pose};

use crate::{
    Options,
    growth::Scale,
    heap,
    race::{Runner, race},
    report::Row,
};

const WIDTH: u32 = Scale::PLAIN.screen.x;
const HEIGHT: u32 = Scale::PLAIN.screen.y;
const PIXELS: usize = (WIDTH * HEIGHT) as usize;
/// `0xAARRGGBB`.
const BACKGROUND: u32 = 0xff20_2838;
const FRAMES_A_TURN: u32 = 6;

/// One library, set up for one scene.
trait Renderer {
    /// Clears the frame, draws `sprites` in order, and returns once every pixel is in place.
    fn draw(&mut self, sprites: &[Placed]) -> Result<()>;
    /// The last frame, as `0x..RRGGBB`.
    fn picture(&self) -> Vec<u32>;
}

struct Entrant {
    name: &'static str,
    threads: usize,
    renderer: Box<dyn Renderer>,
}

pub fn sprites(options: &Options) -> Result<Vec<Row>> {
    measure("sprites", [Some(2.5), Some(3.0)], &Scene::sprites(Scale::PLAIN), options)
}

pub fn translucent(options: &Options) -> Result<Vec<Row>> {
    measure("translucent", [Some(1.5), Some(2.0)], &Scene::translucent(Scale::PLAIN), options)
}

pub fn isometric(options: &Options) -> Result<Vec<Row>> {
    measure("isometric", [Some(3.0), Some(4.0)], &Scene::isometric(Scale::PLAIN), options)
}

pub fn scaled(options: &Options) -> Result<Vec<Row>> {
    measure("scaled", [Some(4.0), None], &Scene::scaled(Scale::PLAIN), options)
}

pub fn rotated(options: &Options) -> Result<Vec<Row>> {
    measure("rotated", [Some(3.0), None], &Scene::rotated(Scale::PLAIN), options)
}

pub fn alone(scene: Scene, options: &Options) -> Result<Runner<'static>> {
    heap::start_counting();
    let mut renderer = ours::enter(&scene, 1, options)?.renderer;
    Ok(Box::new(move |frame| renderer.draw(scene.frame(frame))))
}

/// The rows for one and for two threads.
fn measure(
    name: &str,
    targets: [Option<f64>; 2],
    scene: &Scene,
    options: &Options,
) -> Result<Vec<Row>> {
    let mut entrants = vec![ours::enter(scene, 1, options)?, ours::enter(scene, 2, options)?];
    entrants.extend(peers::enter(scene)?.into_iter().filter(|peer| options.wants_peer(peer.name)));
    check_pictures(&mut entrants, scene).with_context(|| format!("in the scene {name}"))?;

    let mut runners: Vec<Runner<'_>> = Vec::new();
    for entrant in &mut entrants {
        runners.push(Box::new(|frame| entrant.renderer.draw(scene.frame(frame))));
    }
    let times = race(&mut runners, options.turns, FRAMES_A_TURN)?;
    drop(runners);

    let row = |threads: usize, name: String| {
        let mut results: Vec<_> = entrants.iter().zip(&times).skip(2).collect();
        results.retain(|(peer, _)| peer.threads <= threads);
        results.sort_by(|a, b| a.0.name.cmp(b.0.name).then(a.1.total_cmp(b.1)));
        results.dedup_by_key(|(peer, _)| peer.name);
        let peers = results.iter().map(|&(peer, &time)| (peer.name.into(), time)).collect();
        let ours_seconds = times[threads - 1];
        let thread_gain = (threads > 1).then(|| times[0] / ours_seconds);
        Row { name, target: targets[threads - 1], ours_seconds, thread_gain, peers }
    };
    Ok(vec![row(1, name.into()), row(2, format!("{name}/2"))])
}

/// Fails unless everyone draws what the first entrant does, within rounding.
fn check_pictures(entrants: &mut [Entrant], scene: &Scene) -> Result<()> {
    /// SDL divides by 256 and rounds down, so it drifts by about a level a layer. The others
    /// stay within 5 at worst.
    const WORST: u8 = 12;
    const MEAN: f64 = 3.0;
    let mut ours = None;
    for Entrant { name, renderer, .. } in entrants {
        // The first frame would show through if the second were not cleared.
        renderer.draw(scene.frame(0))?;
        renderer.draw(scene.frame(1))?;
        let picture = renderer.picture();
        let ours: &Vec<u32> = ours.get_or_insert_with(|| picture.clone());
        let (mut worst, mut sum) = (0, 0_u64);
        for (a, b) in ours.iter().zip(&picture) {
            for (a, b) in a.to_le_bytes().into_iter().zip(b.to_le_bytes()).take(3) {
                worst = worst.max(a.abs_diff(b));
                sum += u64::from(a.abs_diff(b));
            }
        }
        let mean = sum as f64 / (3 * PIXELS) as f64;
        ensure!(
            picture.len() == PIXELS && worst <= WORST && mean <= MEAN,
            "{name} draws another picture than ours: channels differ by {mean:.2} on average and {worst} at most"
        );
    }
    Ok(())
}
