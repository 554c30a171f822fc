//! The packages that users get.

use crate::{Result, shell};

/// Each works alone.
pub const SERVICES: [&str; 10] = [
    "linear",
    "event",
    "data",
    "content",
    "graphic",
    "sound",
    "input",
    "simulation",
    "behaviour",
    "ui",
];

/// The services and the facade: those whose API is promised.
pub fn promised() -> impl Iterator<Item = String> {
    SERVICES.iter().map(|service| format!("osdl-{service}")).chain(["osdl".into()])
}

pub fn libraries() -> impl Iterator<Item = String> {
    promised().chain(["osdl-platform".into()])
}

pub fn all() -> Result<Vec<String>> {
    let games = shell::packages_in("examples")?;
    Ok(libraries().chain(games.iter().map(|game| format!("osdl-{game}"))).collect())
}

/// The folder of one of the [`libraries`], from the root.
pub fn folder(library: &str) -> String {
    format!("crates/{}", library.trim_start_matches("osdl-"))
}
