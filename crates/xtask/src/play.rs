use std::env;
use std::ffi::OsString;
use std::path::Path;

use crate::{Result, install, needs, shell};

/// The game played when none is named, and the only one that also runs in a terminal.
const SOKOBAN: &str = "sokoban";
/// With any of these, the player has said how the game is to run.
const MODES: &str =
    "--terminal --headless --ticks --record --replay --screenshot --help -h --version -V";

pub fn play(args: &[OsString]) -> Result {
    let games = shell::packages_in("examples")?;
    let (game, args) = choose(&games, args)?;
    // As `cargo run` would need it.
    let args = args.strip_prefix(&["--".into()]).unwrap_or(args);
    install::ensure(needs::PLAY)?;

    let mut cargo = shell::cargo(&format!("run -p osdl-{game} --bin {game} --"));
    let is_mode = |arg: &OsString| {
        let arg = arg.to_string_lossy();
        MODES.split(' ').any(|mode| arg.split('=').next() == Some(mode))
    };
    if game == SOKOBAN && !args.iter().any(is_mode) && !has_display() {
        eprintln!("xtask: there is no display, so Sokoban starts in the terminal.");
        cargo.arg("--terminal");
    }
    shell::hand_over(cargo.args(args))
}

/// The game and its arguments. A first word that is a flag or a path is the default game's.
fn choose<'a>(games: &'a [String], args: &'a [OsString]) -> Result<(&'a str, &'a [OsString])> {
    let Some((first, rest)) = args.split_first() else { return Ok((SOKOBAN, args)) };
    let word = first.to_string_lossy();
    if let Some(game) = games.iter().find(|game| game.eq_ignore_ascii_case(&word)) {
        Ok((game, rest))
    } else if word.starts_with('-') || word.contains(['/', '.']) || Path::new(first).is_file() {
        Ok((SOKOBAN, args))
    } else {
        Err(format!("there is no game {first:?}: the games are {}", games.join(", ")))
    }
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(target_os = "macos", windows)) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}
