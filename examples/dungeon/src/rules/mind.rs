//! How a creature decides: its senses become facts, rules draw conclusions, and a machine acts on them.

use std::time::Duration;

use osdl::behaviour::{
    Alertness, Awareness, Callbacks, Fact, Facts, Machine, Rules, Search, Sense,
};

use super::{Event, Keep, Noise, Reason};

/// What all creatures share.
#[derive(Debug)]
pub struct Instincts {
    rules: Rules,
    pub machine: Machine<String, String, Mind>,
}

/// What the machine's guards read, and where its actions leave word.
#[derive(Debug, Default)]
pub struct Mind {
    facts: Facts,
    deeds: Vec<Deed>,
}

#[derive(Clone, Copy, Debug)]
enum Deed {
    RaiseAlarm,
    GiveUp,
    Shriek,
    Howl,
}

impl Instincts {
    pub fn load() -> osdl::Result<Self> {
        let rules = Rules::parse(include_str!("../../assets/data/creature.rules"))?;
        let mut callbacks = Callbacks::<Mind>::new()
            .action("raise_alarm", |mind| mind.deeds.push(Deed::RaiseAlarm))
            .action("give_up", |mind| mind.deeds.push(Deed::GiveUp))
            .action("shriek", |mind| mind.deeds.push(Deed::Shriek))
            .action("howl", |mind| mind.deeds.push(Deed::Howl));
        for name in ["stirred", "searched", "attacks", "afraid"] {
            let (rules, conclusion) = (rules.clone(), Fact::new(name, ()));
            callbacks = callbacks.guard(name, move |mind| rules.holds(&mind.facts, &conclusion));
        }
        let machine =
            Machine::parse(include_str!("../../assets/data/creature.machine"), &callbacks)?;
        Ok(Self { rules, machine })
    }
}

impl Keep {
    /// Of all that a creature suspects, the freshest: that is why a stone draws a hound off a trail.
    pub(super) fn lead(&self, who: usize) -> Option<Awareness> {
        let known = self.perception.creature(self.creatures[who].id)?.awarenesses().iter();
        let suspects = known.filter(|it| it.alertness() >= Alertness::Suspicious);
        suspects.min_by_key(|it| it.age()).cloned()
    }

    pub(super) fn decide(
        &mut self,
        who: usize,
        lead: Option<&Awareness>,
        elapsed: Duration,
    ) -> osdl::Result<()> {
        let (creature, paladin) = (&mut self.creatures[who], &self.paladin);
        let senses = [
            (Sense::Sight, "sight"),
            (Sense::Touch, "touch"),
            (Sense::Hearing, "hearing"),
            (Sense::Smell, "smell"),
        ];
        let sense =
            senses.into_iter().find(|it| lead.is_some_and(|lead| lead.is_perceived_by(it.0)));
        if let Some(place) = lead.filter(|_| sense.is_some()).map(Awareness::last_known)
            && creature.search.as_ref().is_none_or(|old| old.center().distance(place) > 0.7)
        {
            creature.search = Some(Search::new(place, 2.5).with_spots(1, Duration::from_secs(2)));
        }
        let subject = match lead.map(Awareness::subject) {
            None => "nothing",
            Some(None) => "noise",
            Some(Some(id)) if id == paladin.id => "paladin",
            Some(Some(_)) => "werewolf",
        };
        let alertness = match lead.map(Awareness::alertness) {
            None => "unaware",
            Some(Alertness::Alerted) => "alerted",
            Some(_) => "suspicious",
        };
        for fact in [
            Fact::new("species", [creature.species.name()]),
            Fact::new("subject", [subject]),
            Fact::new("alertness", [alertness]),
            Fact::new("sense", [sense.map_or("none", |it| it.1)]),
            Fact::new("wears", [if paladin.is_armoured { "armour" } else { "nothing" }]),
            Fact::new("carries", [if paladin.has_relic { "relic" } else { "nothing" }]),
            Fact::new("searching", [creature.search.is_some()]),
        ] {
            self.instincts.rules.set(&mut creature.mind.facts, &fact)?;
        }
        self.instincts.machine.advance(&mut creature.mood, elapsed, &mut creature.mind)?;

        let (id, at) = (creature.id, creature.position());
        for deed in std::mem::take(&mut creature.mind.deeds) {
            match (deed, lead) {
                (Deed::RaiseAlarm, _) => self.alarms += 1,
                (Deed::GiveUp, _) => {
                    self.perception.forget(id)?;
                    self.events.push(Event::GaveUp { who });
                }
                // The cry tells the others where the foe is.
                (Deed::Shriek, Some(foe)) => {
                    self.emit(Noise::Shriek, foe.last_known(), 14.0, foe.subject());
                    self.events.push(Event::Flees { who });
                }
                (Deed::Shriek, None) => {}
                (Deed::Howl, _) => self.sound(Noise::Howl, at),
            }
        }
        Ok(())
    }

    /// Tells who has just noticed the paladin or a stone, and by which sense.
    pub(super) fn report_notices(&mut self) {
        let notices = self.perception.notices().iter().filter(|notice| {
            notice.alertness > Alertness::Unaware
                && notice.subject.is_none_or(|id| id == self.paladin.id)
        });
        let events = notices.filter_map(|notice| {
            let who = self.creatures.iter().position(|it| it.id == notice.creature)?;
            let known = self.perception.creature(notice.creature)?.awarenesses();
            let clues = known.iter().find(|it| it.subject() == notice.subject)?.why().iter();
            let clue =
                clues.filter(|it| it.is_current).max_by(|a, b| a.chance.total_cmp(&b.chance))?;
            let reason = match clue.sense {
                Sense::Sight => {
                    Reason::Seen { is_lit: self.castle.world[self.paladin.underfoot].light >= 100 }
                }
                Sense::Hearing => Reason::Heard(Noise::from_tag(clue.tag)),
                Sense::Smell => Reason::Smelled,
                _ => Reason::Touched,
            };
            let is_sure = notice.alertness == Alertness::Alerted && notice.subject.is_some();
            Some(Event::Noticed { who, reason, is_sure })
        });
        self.events.extend(events);
    }
}
