//! What every screen has, and what goes on whichever one shows.

use osdl::{Setup, Texts, Tick};

use super::notices::Notices;
use super::{Next, Start};
use crate::Language;
use crate::look::Look;
use crate::saved::Settings;
use crate::sounds::Sounds;

/// What every screen has.
#[derive(Debug)]
pub struct Shared {
    /// The messages of `assets/text`, in the player's language.
    pub texts: Texts,
    /// The player's options.
    pub settings: Settings,
    /// The colours and the font that those give.
    pub look: Look,
    /// The effects, the music and the ambience.
    pub sounds: Sounds,
    notices: Notices,
}

impl Shared {
    pub(super) fn new(setup: &mut Setup, start: &Start) -> osdl::Result<Self> {
        let settings = start.settings.clone().unwrap_or_default();
        let mut texts = Texts::load(setup.assets(), "text", &Language::ALL.map(Language::tag))?;
        texts.choose(start.language.or(settings.language).map_or(setup.language(), |it| it.tag()));
        let look = Look::new(settings.colour_blind, settings.dyslexic);
        setup.ui().set_theme(look.theme());
        let sounds = Sounds::new(setup)?;
        Ok(Self { texts, settings, look, sounds, notices: Notices::default() })
    }

    /// Shows a line at the top of the screen, for as long as it takes to read.
    pub fn tell(&mut self, text: String) {
        self.notices.add(text);
    }

    pub(super) fn update(&mut self, tick: &mut Tick) -> Next {
        self.notices.show(tick);
        Next::stay()
    }
}
