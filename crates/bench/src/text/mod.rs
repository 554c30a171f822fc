//! The row that draws a screen of changing text.

mod blend2d;
mod lines;
mod ours;
mod sdl;
mod vello;

use std::{env, path::Path};

use anyhow::{Result, ensure};

use crate::{
    Options,
    growth::Scale,
    heap,
    race::{Runner, race},
    report::Row,
};

const WIDTH: u32 = Scale::PLAIN.screen.x;
const HEIGHT: u32 = Scale::PLAIN.screen.y;
/// `0xAARRGGBB`. The ink is not white, which would spare our side its tint.
const BACKGROUND: u32 = 0xff20_2838;
const INK: u32 = 0xffe8_e0c8;
const FONT: &[u8] = notosans::REGULAR_TTF;
/// The em, in pixels.
const SIZE: u16 = 16;
/// In pixels: where lines start, and the distance between them.
const LEFT: u32 = 16;
const PITCH: u32 = 23;
const FRAMES_A_TURN: u32 = 6;

/// One library, with the font loaded.
trait Writer {
    /// Clears the frame, shapes and draws `lines`, and returns once every pixel is in place.
    fn draw(&mut self, lines: &[String]) -> Result<()>;
    /// The green channel of the last frame.
    fn green(&self) -> Vec<u8>;
}

/// Each line, with the height of its baseline in pixels. A further page lies over the first.
fn with_baselines(lines: &[String]) -> impl Iterator<Item = (&str, u32)> {
    lines.iter().map(String::as_str).zip((18..).step_by(PITCH as usize).take(lines::LINES).cycle())
}

pub fn text(options: &Options) -> Result<Vec<Row>> {
    let frames: Vec<_> = (0..(options.turns + 1) * FRAMES_A_TURN).map(lines::frame).collect();
    let mut entrants = peers()?;
    entrants.retain(|(name, _)| options.wants_peer(name));
    entrants.insert(0, ("OSDL", Box::new(ours::Ours::new(Scale::PLAIN, options)?)));
    check_pictures(&mut entrants)?;

    let mut runners: Vec<Runner<'_>> = Vec::new();
    for (_, writer) in &mut entrants {
        runners.push(Box::new(|frame| writer.draw(&frames[frame as usize])));
    }
    let times = race(&mut runners, options.turns, FRAMES_A_TURN)?;
    drop(runners);

    let names = entrants.iter().map(|(name, _)| name.to_string());
    let mut peers: Vec<_> = names.zip(times.iter().copied()).skip(1).collect();
    peers.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    peers.dedup_by(|a, b| a.0 == b.0);
    let (name, ours_seconds) = ("text".into(), times[0]);
    Ok(vec![Row { name, target: Some(3.0), ours_seconds, thread_gain: None, peers }])
}

pub fn alone(scale: Scale, options: &Options) -> Result<Runner<'static>> {
    let pages = |frame: u32| (0..scale.times).flat_map(move |page| lines::frame(frame * 16 + page));
    let frames: Vec<Vec<_>> = (0..128).map(|frame| pages(frame).collect()).collect();
    heap::start_counting();
    let mut ours = ours::Ours::new(scale, options)?;
    Ok(Box::new(move |frame| ours.draw(&frames[frame as usize % frames.len()])))
}

type Entrant = (&'static str, Box<dyn Writer>);

/// Each in every mode that may be its fastest.
fn peers() -> Result<Vec<Entrant>> {
    let mut peers: Vec<Entrant> = Vec::new();
    for mode in [false, true] {
        peers.push(("SDL_ttf", Box::new(sdl::SdlTtf::new(mode)?)));
        peers.push(("vello_cpu", Box::new(vello::Vello::new(mode)?)));
    }
    match env::var_os("BLEND2D_DIR") {
        Some(folder) => {
            for threads in 0..=1 {
                let writer = blend2d::Blend2d::new(Path::new(&folder), threads)?;
                peers.push(("Blend2D", Box::new(writer)));
            }
        }
        None => eprintln!("Blend2D is left out of `text`: set BLEND2D_DIR."),
    }
    Ok(peers)
}

/// Fails unless everyone puts as much ink as the first entrant does, in the same places.
/// Rasterisers round differently, so ink is summed over cells about a letter wide.
fn check_pictures(entrants: &mut [Entrant]) -> Result<()> {
    /// A share of all the ink.
    const TOLERANCE: f64 = 0.1;
    let [before, checked] = [u32::MAX, u32::MAX - 1].map(lines::frame);
    let ours = &mut entrants[0].1;
    let mut cells_of = |lines| ours.draw(lines).map(|()| cells(&ours.green()));
    let (other, ours) = (cells_of(&before)?, cells_of(&checked)?);
    ensure!(gap(&ours, &other) > 2.0 * TOLERANCE, "the check cannot tell two texts apart");
    for (name, writer) in entrants {
        // The first frame would show through if the second were not cleared.
        writer.draw(&before)?;
        writer.draw(&checked)?;
        let gap = gap(&ours, &cells(&writer.green()));
        ensure!(
            gap <= TOLERANCE,
            "{name} draws another text than ours: {:.0}% of the ink is elsewhere",
            gap * 100.0
        );
    }
    Ok(())
}

fn cells(green: &[u8]) -> Vec<f64> {
    const CELL_WIDTH: usize = 12;
    let columns = WIDTH as usize / CELL_WIDTH;
    let mut cells = vec![0.0; columns * HEIGHT.div_ceil(PITCH) as usize];
    for (y, row) in green.chunks(WIDTH as usize).enumerate() {
        for (x, &green) in row.iter().enumerate() {
            let ink = green.abs_diff(BACKGROUND.to_be_bytes()[2]);
            cells[y / PITCH as usize * columns + x / CELL_WIDTH] += f64::from(ink);
        }
    }
    cells
}

fn gap(ours: &[f64], theirs: &[f64]) -> f64 {
    ours.iter().zip(theirs).map(|(a, b)| (a - b).abs()).sum::<f64>() / ours.iter().sum::<f64>()
}
