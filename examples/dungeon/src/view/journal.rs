//! The log: the rules' events, in words.

use osdl::Texts;
use osdl::graphic::{Color, DrawList};
use osdl::linear::{Vec2, vec2};

use super::style::{CREAM, GOLD, MOON, RED, Style};
use super::word;
use crate::rules::{Event, Keep, Noise, Reason};

/// More than fit on any screen.
const LENGTH: usize = 40;

pub struct Journal {
    /// The latest is last.
    pub lines: Vec<(String, Color)>,
}

impl Journal {
    /// One that says where the paladin starts.
    pub fn new(keep: &Keep, texts: &Texts) -> Self {
        Self { lines: tell(Event::Entered(keep.area), keep, texts).into_iter().collect() }
    }

    pub fn note(&mut self, keep: &Keep, texts: &Texts) {
        for line in keep.events.iter().filter_map(|&event| tell(event, keep, texts)) {
            if self.lines.last() != Some(&line) {
                self.lines.push(line);
            }
        }
        self.lines.drain(..self.lines.len().saturating_sub(LENGTH));
    }

    /// The latest on top, and under it as many as fit whole in `size`.
    pub fn draw(&self, list: &mut DrawList, size: Vec2, style: &Style) {
        let (mut at, text) = (vec2(12.0, 12.0), style.text.clone().size(15.0).wrap(size.x - 24.0));
        for (age, (line, color)) in self.lines.iter().rev().enumerate() {
            let bottom = at.y + list.text(line, at).style(&text).measure().y;
            if bottom > size.y - 8.0 {
                return;
            }
            let opacity = (1.0 - 0.12 * age as f32).max(0.6);
            list.text(line, at).style(&text).color(*color).opacity(opacity);
            at.y = bottom + 7.0;
        }
    }
}

fn tell(event: Event, keep: &Keep, texts: &Texts) -> Option<(String, Color)> {
    let about = |who: usize, message: &str, why: String| {
        let creature = &keep.creatures[who];
        let who = texts.fill(&word(creature.species), [("name", (&creature.name).into())]);
        texts.fill(message, [("who", who.into()), ("why", why.into())])
    };
    let say = |message: &str| texts.get(message);
    Some(match event {
        Event::Noticed { who, reason, is_sure } => {
            let why = say(&match reason {
                Reason::Seen { is_lit: true } => "seen-lit".into(),
                Reason::Seen { is_lit: false } => "seen-dark".into(),
                Reason::Heard(noise) => format!("heard-{}", word(noise)),
                Reason::Smelled | Reason::Touched => word(reason),
            });
            if is_sure {
                (about(who, "finds", why), RED)
            } else {
                (about(who, "suspects", why), GOLD)
            }
        }
        Event::Flees { who } => (about(who, "flees", String::new()), MOON),
        Event::GaveUp { who } => (about(who, "gives-up", String::new()), MOON),
        Event::Struck { who, .. } => (about(who, "strikes", String::new()), RED),
        Event::Changed { who } => {
            (texts.fill("changes", [("name", (&keep.creatures[who].name).into())]), RED)
        }
        Event::Noise { noise: Noise::Helmet, .. } => (say("din"), GOLD),
        Event::Took(item) => (say(&format!("took-{}", word(item))), CREAM),
        Event::Armour { is_on } => (say(if is_on { "armour-on" } else { "armour-off" }), CREAM),
        Event::Refused(refusal) => (say(&word(refusal)), CREAM),
        Event::Entered(area) => (say(&format!("entered-{}", word(area))), MOON),
        Event::Doused | Event::Fell => (say(&word(event)), CREAM),
        Event::ClockRaces | Event::Midnight => (say(&word(event)), GOLD),
        _ => return None,
    })
}
