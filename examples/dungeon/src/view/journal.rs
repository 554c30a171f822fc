//! The log: the rules' events, in words.

use osdl::Texts;
use osdl::graphic::{Color, DrawList};
use osdl::linear::{Vec2, vec2};

use super::style::{CREAM, GOLD, MOON, RED};
use super::{Panel, word};
use crate::rules::{Event, Keep, Noise, Reason};

/// More than fit on any screen.
const LENGTH: usize = 40;

pub struct Journal {
    /// The latest is last. They are put in words as they are shown, since the language may change.
    events: Vec<Event>,
}

impl Journal {
    /// One that says where the paladin starts.
    pub fn new(keep: &Keep) -> Self {
        Self { events: vec![Event::Entered(keep.area)] }
    }

    pub fn note(&mut self, keep: &Keep, texts: &Texts) {
        for &event in &keep.events {
            let line = tell(event, keep, texts);
            if line.is_some() && line != self.lines(keep, texts).next() {
                self.events.push(event);
            }
        }
        self.events.drain(..self.events.len().saturating_sub(LENGTH));
    }

    /// From the latest.
    pub fn lines(&self, keep: &Keep, texts: &Texts) -> impl Iterator<Item = (String, Color)> {
        self.events.iter().rev().filter_map(move |&event| tell(event, keep, texts))
    }

    /// The latest on top, and under it as many as fit whole in `size`.
    pub fn draw(&self, list: &mut DrawList, size: Vec2, Panel { keep, style, texts, .. }: &Panel) {
        let (mut at, text) = (vec2(12.0, 12.0), style.text.clone().size(15.0).wrap(size.x - 24.0));
        for (age, (line, color)) in self.lines(keep, texts).enumerate() {
            let bottom = at.y + list.text(&line, at).style(&text).measure().y;
            if bottom > size.y - 8.0 {
                return;
            }
            let opacity = (1.0 - 0.12 * age as f32).max(0.6);
            list.text(&line, at).style(&text).color(color).opacity(opacity);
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
