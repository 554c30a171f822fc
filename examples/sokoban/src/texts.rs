//! What the game says, in each language.

use osdl::Texts;
use serde::{Deserialize, Serialize};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Language {
    /// Français
    #[value(name = "fr")]
    #[serde(rename = "fr")]
    French,
    /// English
    #[value(name = "en")]
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// French for a BCP 47 tag such as `fr-CA`, and English for any other.
    pub fn nearest(tag: &str) -> Self {
        if tag.split('-').next() == Some("fr") { Self::French } else { Self::English }
    }

    /// The messages of `assets/text`, in this language.
    pub fn texts(self) -> Texts {
        let english = ("en", include_str!("../assets/text/en.ftl"));
        let french = ("fr", include_str!("../assets/text/fr.ftl"));
        let mut texts = Texts::new([english, french]).expect("the embedded messages parse");
        texts.choose(if self == Self::French { "fr" } else { "en" });
        texts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_messages() {
        assert_eq!(Language::French.texts().missing(), []);
    }
}
