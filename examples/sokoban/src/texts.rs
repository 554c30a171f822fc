//! What the game says, in each language.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// Français
    #[value(name = "fr")]
    French,
    /// English
    #[value(name = "en")]
    English,
}

impl Language {
    /// French for a BCP 47 tag such as `fr-CA`, and English for any other.
    pub fn nearest(tag: &str) -> Self {
        if tag.split('-').next() == Some("fr") { Self::French } else { Self::English }
    }

    fn tag_and_source(self) -> (&'static str, &'static str) {
        match self {
            Self::French => ("fr", include_str!("../assets/text/fr.ftl")),
            Self::English => ("en", include_str!("../assets/text/en.ftl")),
        }
    }
}

/// The messages of one language, by their names in `assets/text`.
pub struct Texts(FluentBundle<FluentResource>);

impl Texts {
    /// The messages in `language`.
    pub fn new(language: Language) -> Self {
        let (tag, source) = language.tag_and_source();
        let mut bundle = FluentBundle::new(vec![tag.parse().expect("the tag is valid")]);
        // The marks that isolate right-to-left text would end up in the terminal.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(source.into()).expect("the embedded messages parse");
        bundle.add_resource_overriding(messages);
        Self(bundle)
    }

    /// The language of the messages.
    pub fn language(&self) -> Language {
        Language::nearest(self.0.locales[0].language.as_str())
    }

    /// The message called `name`.
    pub fn get(&self, name: &str) -> String {
        self.fill(name, [])
    }

    /// The message `name`, with `values` in its blanks.
    pub(crate) fn fill<const N: usize>(
        &self,
        name: &str,
        values: [(&str, FluentValue); N],
    ) -> String {
        let Some(pattern) = self.0.get_message(name).and_then(|message| message.value()) else {
            return name.into();
        };
        self.0.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new()).into()
    }
}

impl fmt::Debug for Texts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Texts").field(&self.0.locales).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_messages() {
        let names = |language: Language| -> Vec<_> {
            let lines = language.tag_and_source().1.lines();
            lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
        };
        assert!(names(Language::French).contains(&"won"));
        assert_eq!(names(Language::French), names(Language::English));
    }
}
