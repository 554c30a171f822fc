//! Writes sound as Ogg Vorbis, for the recipes of every game.

use std::error::Error;
use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use osdl::sound::Clip;

/// Encodes `clip` at one of oggenc's qualities, from -1 to 10.
pub fn save_ogg(
    clip: &Clip,
    quality: i8,
    comments: &[String],
    path: &Path,
) -> Result<(), Box<dyn Error>> {
    let scratch = tempfile::tempdir()?;
    let uncoded = scratch.path().join("sound.wav");
    clip.save_wav(&uncoded)?;
    let mut oggenc = Command::new("oggenc");
    // With a fixed serial number, the same encoder gives the same bytes.
    oggenc.args(["--quiet", "--serial=1", "--output"]).args([path, &uncoded]);
    oggenc.arg(format!("--quality={quality}"));
    oggenc.args(comments.iter().map(|comment| format!("--comment={comment}")));
    if oggenc.status()?.success() { Ok(()) } else { Err("oggenc failed".into()) }
}

/// Encodes `music` with loop points `turn` apart.
///
/// `music` is one turn and the start of the next. The loop begins in the last second of that start,
/// by when what the first turn lacks, such as the echoes of the one before, must have died away.
pub fn save_loop(
    music: &Clip,
    turn: Duration,
    quality: i8,
    path: &Path,
) -> Result<(), Box<dyn Error>> {
    let encode = |repeat: Range<usize>| {
        let comments =
            [format!("LOOPSTART={}", repeat.start), format!("LOOPLENGTH={}", repeat.len())];
        save_ogg(music, quality, &comments, path)
    };
    encode(0..1)?;
    let repeat = smoothest_loop(&Clip::load(path)?, turn);
    encode(repeat.ok_or("the music must go on for over a second after its turn")?)
}

/// Coding leaves each turn slightly different. Finds where, in the last second, they differ least.
fn smoothest_loop(music: &Clip, turn: Duration) -> Option<Range<usize>> {
    let second = music.rate() as usize;
    let turn = (turn.as_secs_f64() * second as f64).round() as usize;
    let mismatch = |start: &usize| -> f32 {
        let sides = (0..music.channels()).map(|side| music.channel(side));
        let at = |frame: usize| sides.clone().map(move |it| (it[frame] - it[frame + turn]).abs());
        (start - 4..start + 4).flat_map(at).sum()
    };
    let first = (music.frames() as usize).checked_sub(turn + second + 8)? + 4;
    let start = (first..first + second).min_by(|a, b| mismatch(a).total_cmp(&mismatch(b)))?;
    Some(start..start + turn)
}
