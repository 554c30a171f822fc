//! The flags that every game takes. They are declared without clap's macros, which a game with no
//! flags of its own then need not build.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use osdl_graphic::Compositor;
use osdl_linear::UVec2;

use crate::Renderer;
use crate::viewport::parse_size;

#[derive(Debug, Default)]
pub(crate) struct Flags {
    pub headless: bool,
    pub ticks: Option<u64>,
    pub seed: Option<u64>,
    pub size: Option<UVec2>,
    pub fullscreen: bool,
    #[cfg_attr(not(feature = "sdl"), expect(dead_code, reason = "only a window has a choice"))]
    pub renderer: Option<Renderer>,
    pub threads: Option<u16>,
    pub record: Option<PathBuf>,
    pub replay: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub audio_out: Option<PathBuf>,
    pub data_dir: Option<PathBuf>,
    pub stats: bool,
}

impl Flags {
    /// Games may already use any other name, so a flag that is added here must give way to theirs.
    pub fn added_to(game: Command) -> Command {
        // A game's own flags name these as they would fields: `audio_out`.
        let flag = |id, long, help| Arg::new(id).long(long).help(help).help_heading("Running");
        let switch = |name, help| flag(name, name, help).action(ArgAction::SetTrue);
        let option = |name, value, help| flag(name, name, help).value_name(value);
        let path = |id, long, value, help| {
            flag(id, long, help).value_name(value).value_parser(value_parser!(PathBuf))
        };
        game.args([
            switch(
                "headless",
                "Run with no window, as fast as possible (needs --ticks or --replay)",
            ),
            option("ticks", "N", "Stop after N ticks")
                .value_parser(value_parser!(u64).range(1..=u64::MAX)),
            option("seed", "N", "Seed the game's randomness").value_parser(value_parser!(u64)),
            option("size", "WxH", "Size of the window, or of a headless run's picture")
                .value_parser(parse_size),
            switch("fullscreen", "Fill the screen"),
            option(
                "renderer",
                "auto|cpu|gpu",
                "What draws the window: auto takes a hardware GPU, or else the CPU",
            )
            .value_parser(Renderer::parse),
            option("threads", "N", "Draw with N threads [default: one for each core, up to 8]")
                .value_parser(value_parser!(u16).range(1..=Compositor::MAX_THREADS as i64)),
            path("record", "record", "FILE", "Write a replay of this run"),
            path("replay", "replay", "FILE", "Play a replay, in place of the player"),
            path("screenshot", "screenshot", "FILE.png", "Save the last frame"),
            path("audio_out", "audio-out", "FILE.wav", "Save the game's sound"),
            path("data_dir", "data-dir", "DIR", "Keep saves and settings in this folder"),
            switch("stats", "Show the time that frames take, and sum it up at the end"),
        ])
    }
}

impl From<ArgMatches> for Flags {
    fn from(mut given: ArgMatches) -> Self {
        Self {
            headless: given.get_flag("headless"),
            ticks: given.remove_one("ticks"),
            seed: given.remove_one("seed"),
            size: given.remove_one("size"),
            fullscreen: given.get_flag("fullscreen"),
            renderer: given.remove_one("renderer"),
            threads: given.remove_one("threads"),
            record: given.remove_one("record"),
            replay: given.remove_one("replay"),
            screenshot: given.remove_one("screenshot"),
            audio_out: given.remove_one("audio_out"),
            data_dir: given.remove_one("data_dir"),
            stats: given.get_flag("stats"),
        }
    }
}
