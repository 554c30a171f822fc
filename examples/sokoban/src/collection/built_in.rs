//! The levels that come with the game.

use super::Collection;
use crate::Language;
use crate::rules::Level;

impl Collection {
    /// The built-in levels, with their titles and remarks in `language`, and a solution each.
    pub fn built_in(language: Language) -> Self {
        // A line that starts with `[fr] ` or `[en] ` is for that language alone.
        let [own, other] = match language {
            Language::French => ["[fr] ", "[en] "],
            Language::English => ["[en] ", "[fr] "],
        };
        let lines = include_str!("../../assets/levels/garden.sok").lines();
        let lines = lines.filter(|line| !line.starts_with(other));
        let text: String = lines.flat_map(|line| [line.trim_start_matches(own), "\n"]).collect();
        Self::parse(text.as_bytes()).expect("the built-in levels are valid")
    }
}

impl Level {
    /// The first of the [built-in levels](Collection::built_in).
    pub fn built_in() -> Self {
        let first = Collection::built_in(Language::English).entries.swap_remove(0);
        first.level.expect("the built-in levels are valid")
    }
}
