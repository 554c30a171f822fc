//! The workspace's commands, which install what they need before they run.
//!
//! ```text
//! cargo xtask play
//! cargo xtask test
//! ```

mod bench;
mod check;
mod cost;
mod cross;
mod dist;
mod dist_check;
mod doc;
mod erlang;
mod features;
mod fuzz;
mod install;
mod licences;
mod needs;
mod play;
mod published;
mod python;
mod semver;
mod shell;
mod toolchain;
mod web;

use std::ffi::OsString;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play [GAME] [ARGS…]   Play a game of examples/ [default: sokoban]
  test [--long]         Run the tests and doctests; with --long, the slow ones too
  test --only PART      Run one part of them: python, erlang, web, cross or features
  test --corpora DIR    Run the corpus tests alone, on the files in DIR
  web GAME              Write a game as a static folder for a browser, in target/web
  dist GAME             Write a game as an archive with SDL built in, in target/dist
  dist-check            Install the crates and the games as a user would, outside the checkout
  doc                   Build the guide and the reference, and open them
  bench [ARGS…]         Measure OSDL against its peers
  bench --build         Measure what a first program costs to build, beside macroquad's
  fuzz [N] [PARSER…]    Fuzz each parser for N seconds [default: 600]
  goldens               Renew the golden pictures that have changed
  assets                Make the games' sounds again from their recipes
  api [COMMIT]          Check that the API still holds what it did [default: at the last release]
  lint                  Check formatting, clippy, each service alone, the docs, the API, Python and Erlang

Each installs the system packages that it lacks, unless OSDL_NO_INSTALL is set.";

/// The error is the message to print.
type Result<T = ()> = std::result::Result<T, String>;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    match dispatch(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("xtask: {message}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(args: &[OsString]) -> Result {
    if std::env::var_os(fuzz::WRAPPING).is_some() {
        return fuzz::instrument(args);
    }
    if let Some(out) = std::env::var_os(semver::DESCRIBING) {
        return semver::stand_in(out.as_ref(), args);
    }
    let (command, rest) = args.split_first().ok_or(format!("name a command\n\n{USAGE}"))?;
    match (command.to_str(), rest) {
        (Some("help" | "--help" | "-h"), _) => {}
        (Some(name), [flag])
            if !["play", "bench"].contains(&name) && (flag == "--help" || flag == "-h") => {}
        (Some("play"), _) => return play::play(rest),
        (Some("test"), _) => return check::test(rest),
        (Some("bench"), [flag]) if flag == "--build" => return cost::compare(),
        (Some("bench"), _) => return bench::bench(rest),
        (Some("fuzz"), _) => return fuzz::fuzz(rest),
        (Some("web"), _) => return web::web(&one_game(rest)?),
        (Some("dist"), _) => return dist::dist(&one_game(rest)?),
        (Some("goldens"), []) => return check::goldens(),
        (Some("assets"), []) => return assets(),
        (Some("lint"), []) => return check::lint(),
        (Some("api"), []) => return semver::check(),
        (Some("api"), [commit]) => return semver::check_against(&commit.to_string_lossy()),
        (Some("api"), _) => return Err("api takes one commit at most".into()),
        (Some("doc"), []) => return doc::open(),
        (Some("dist-check"), []) => return dist_check::check(),
        (Some(name @ ("goldens" | "assets" | "lint" | "doc" | "dist-check")), _) => {
            return Err(format!("{name} takes no arguments"));
        }
        _ => return Err(format!("there is no command {command:?}\n\n{USAGE}")),
    }
    println!("{USAGE}");
    Ok(())
}

fn one_game(args: &[OsString]) -> Result<String> {
    let games = shell::packages_in("examples")?;
    let named =
        games.iter().find(|&game| matches!(args, [word] if word.eq_ignore_ascii_case(game)));
    named.cloned().ok_or(format!("name one game: the games are {}", games.join(", ")))
}

/// A game's recipes are its example `GAME-assets`, which writes into the folder that it is given.
fn assets() -> Result {
    install::ensure(needs::ASSETS)?;
    for game in shell::packages_in("examples")? {
        let folder = shell::root().join("examples").join(&game);
        if folder.join("recipes").is_dir() {
            let mut recipes =
                shell::cargo(&format!("run -p osdl-{game} --example {game}-assets --"));
            shell::run(recipes.arg(folder.join("assets")))?;
        }
    }
    Ok(())
}
