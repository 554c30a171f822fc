//! One tick: every creature perceives, decides and moves.

use std::time::Duration;

use osdl_behaviour::{Alertness, Creature, CreatureId, Fact, Notice};
use osdl_linear::Vec2;

use super::Area;
use super::brain::Moment;
use crate::error::{Error, Reason, Result};
use crate::request::Inputs;

/// How many ticks pass between two searches for the departed whom nobody remembers.
const FORGETTING: i64 = 256;

#[derive(Debug, Default)]
pub(crate) struct Report {
    /// Where each creature that has moved or turned now is, and its heading.
    pub moves: Vec<(CreatureId, Vec2, f32)>,
    pub decisions: Vec<(CreatureId, Decision)>,
}

#[derive(Debug)]
pub(crate) enum Decision {
    Noticed(Option<CreatureId>, Alertness),
    Entered(String),
    Did(String),
    Struck(Option<CreatureId>),
    /// Its rules passed a limit. That stops neither the tick nor the other creatures.
    Failed(String),
}

impl Area {
    pub fn tick(&mut self, milliseconds: f64, inputs: Inputs) -> Result {
        if !(0.0..=1000.0).contains(&milliseconds) {
            return Err(Reason::Invalid.because("a tick lasts 0 to 1000 milliseconds"));
        }
        let elapsed = Duration::from_nanos((milliseconds * 1e6).round() as u64);
        self.feed(inputs)?;
        self.report.moves.clear();
        self.report.decisions.clear();
        self.ticks = self.ticks.wrapping_add(1);

        self.perception.advance(&self.map.world, elapsed);
        for index in 0..self.perception.notices().len() {
            self.take_notice(self.perception.notices()[index]);
        }
        if self.ticks % FORGETTING == 0 {
            self.cast.forget(&self.perception);
        }
        self.act(elapsed)
    }

    fn take_notice(&mut self, Notice { creature, subject, alertness, .. }: Notice) {
        self.report.decisions.push((creature, Decision::Noticed(subject, alertness)));
        if let Some(Err(error)) = subject.and_then(|subject| self.learn(creature, subject)) {
            self.report.decisions.push((creature, Decision::Failed(Error::from(error).message)));
        }
    }

    /// Keeps the facts `suspects(Id)` and `alerted_by(Id)` in step with the creature's senses.
    fn learn(
        &mut self,
        creature: CreatureId,
        subject: CreatureId,
    ) -> Option<osdl_behaviour::Result<()>> {
        let id = self.cast.id_of(subject)?;
        // One who has left and come back has two bodies in the creature's memory.
        let memory = self.perception.creature(creature).map(Creature::awarenesses)?.iter();
        let own = memory
            .filter(|known| known.subject().and_then(|body| self.cast.id_of(body)) == Some(id));
        let holding = match own.map(|known| known.alertness()).max() {
            Some(Alertness::Alerted) => 2,
            Some(Alertness::Suspicious) => 1,
            _ => 0,
        };
        let facts = ["suspects", "alerted_by"].map(|name| Fact::new(name, [id]));
        let brain = self.cast.brain_of(creature)?;
        let rules = &self.kinds[brain.kind].1.rules;
        Some(rules.update(&mut brain.mind.facts, &facts[holding..], &facts[..holding]))
    }

    fn act(&mut self, elapsed: Duration) -> Result {
        let Report { moves, decisions } = &mut self.report;
        for (body, brain) in self.cast.brains() {
            let before = (brain.legs.position(), brain.legs.heading());
            let (kind, focus) = (&self.kinds[brain.kind].1, self.perception.focus(body));
            let now = Moment { kind, focus, nav: &self.map.nav, elapsed };
            brain.live(&now, &mut self.navigator, |decision| decisions.push((body, decision)));
            let (at, heading) = (brain.legs.position(), brain.legs.heading());
            if (at, heading) != before {
                self.perception.move_to(body, at, heading)?;
                moves.push((body, at.truncate(), heading));
            }
        }
        Ok(())
    }
}
