//! The clock, and all that happens by it.

use std::time::Duration;

use osdl::event::{Alarm, Clock, Listener, TimeOfDay, Timers};

use super::castle::middle;
use super::creature::FOES;
use super::kinds::{CLOCK, CUCKOO};
use super::{Area, Event, Keep, Noise, Species};

/// How long the clock takes to reach midnight once it races.
const RACE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
enum Chime {
    Hammer,
    Grumble,
    Midnight,
    BirdGoesIn,
}

#[derive(Debug)]
pub struct Night {
    timers: Timers<Chime>,
    chimes: Listener<Alarm<Chime>>,
}

impl Night {
    /// It starts ten minutes before midnight.
    pub fn new() -> (Self, Clock) {
        let clock = Clock::new().with_day(Duration::from_secs(24 * 3600), TimeOfDay::new(23, 50));
        let mut timers = Timers::new();
        timers.every(&clock, Duration::from_millis(1700), Chime::Hammer);
        timers.once(&clock, Duration::from_secs(1), Chime::Grumble);
        timers.once(&clock, clock.until(TimeOfDay::MIDNIGHT), Chime::Midnight);
        (Self { chimes: timers.subscribe(), timers }, clock)
    }
}

impl Keep {
    pub(super) fn pass_time(&mut self, elapsed: Duration) -> osdl::Result<()> {
        // The relic cannot bear the moon, so even the quickest thief sees midnight.
        let is_cursed = self.paladin.has_relic && self.area == Area::Courtyard;
        if is_cursed && self.clock.day() == 0 && self.clock.speed() == 1.0 {
            let speed = self.clock.until(TimeOfDay::MIDNIGHT).div_duration_f64(RACE);
            self.clock.set_speed(speed.max(2.0));
            self.events.push(Event::ClockRaces);
        }
        self.clock.advance(elapsed);
        self.night.timers.advance_to(&self.clock);
        while let Some(chime) = self.night.chimes.poll().map(|alarm| **alarm) {
            match chime {
                Chime::Hammer => self.busy(Species::Smith, Noise::Anvil),
                Chime::Grumble => {
                    self.busy(Species::Guard, Noise::Voice);
                    self.night.timers.once(&self.clock, Duration::from_secs(7), chime);
                }
                Chime::Midnight => self.strike_midnight()?,
                Chime::BirdGoesIn => self.castle.set_clocks(CLOCK),
            }
        }
        Ok(())
    }

    /// Those of a species go about their business, unless they are stirred or the clock races.
    fn busy(&mut self, species: Species, noise: Noise) {
        for creature in self.creatures.iter_mut().filter(|it| it.species == species) {
            if creature.state() == "Roam" && self.clock.speed() == 1.0 {
                self.events.push(Event::Noise { noise, at: creature.position(), loudness: 0.0 });
                if noise == Noise::Anvil {
                    creature.swing();
                }
            }
        }
    }

    /// One event makes the cuckoos sing and the lycanthropes change.
    fn strike_midnight(&mut self) -> osdl::Result<()> {
        self.clock.set_speed(1.0);
        self.events.push(Event::Midnight);
        self.castle.set_clocks(CUCKOO);
        self.night.timers.once(&self.clock, Duration::from_secs(6), Chime::BirdGoesIn);
        for at in self.castle.plan.cells("c").map(middle) {
            self.events.push(Event::Noise { noise: Noise::Cuckoo, at, loudness: 0.0 });
        }
        for who in 0..self.creatures.len() {
            let creature = &mut self.creatures[who];
            if creature.species == Species::Minstrel {
                self.instincts.machine.send(&mut creature.mood, "Midnight", &mut creature.mind)?;
                // He is no longer one of the household: the guard will notice him.
                self.perception.set_layers(creature.id, FOES)?;
                self.castle.vacate(creature.position().floor().as_ivec3());
                self.shape(who, Species::Werewolf)?;
                self.events.push(Event::Changed { who });
            }
        }
        Ok(())
    }
}
