//! Names, drawn from the area's own generator.

use osdl_content::Language;

use super::Area;
use crate::error::{Reason, Result, at_most};
use crate::request::Naming;

const NAME_LIMIT: usize = 10_000;

impl Area {
    pub fn names(&mut self, naming: Naming) -> Result<Vec<String>> {
        at_most(NAME_LIMIT, "names at once", naming.count)?;
        let language = match (naming.language, naming.words) {
            (None, Some(words)) => Language::learn(words)?,
            (Some(name), None) => Language::built_in(&name).ok_or_else(|| {
                Reason::NotFound.because(format_args!("there is no built-in language {name:?}"))
            })?,
            _ => return Err(Reason::Invalid.because("give either `language` or `words`")),
        };
        let mut names =
            language.names().prefix(&naming.prefix).suffix(&naming.suffix).ban(naming.ban);
        if let Some((fewest, most)) = naming.length {
            names = names.length(fewest..=most);
        }
        let mut random = self.random.clone();
        let drawn =
            (0..naming.count).map(|_| Ok(names.draw(&mut random)?)).collect::<Result<_>>()?;
        self.random = random;
        Ok(drawn)
    }
}
