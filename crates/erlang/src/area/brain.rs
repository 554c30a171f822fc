//! One creature: its machine chooses an activity, and a ready behaviour carries that out.

use std::time::Duration;

use osdl_behaviour::{Attack, Awareness, MachineState, NavGrid, Navigator, Patrol, Search};
use osdl_behaviour::{Legs, Sense, Wander};
use osdl_content::Random;
use osdl_linear::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::mind::{Activity, Focus, Mind};
use super::{Decision, Kind, Map, facts};
use crate::error::{Error, Reason, Result, at_most};
use crate::request::Newcomer;

const EVENT_LIMIT: usize = 1024;
const EVENT_BYTES: usize = 255;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Brain {
    /// Its index among the area's kinds.
    pub kind: usize,
    pub mind: Mind,
    pub legs: Legs,
    mood: MachineState<String>,
    /// The state that the server was last told of.
    reported: Option<String>,
    /// For the next tick.
    events: Vec<String>,
    home: Vec3,
    wander: Wander,
    patrol: Patrol,
    attack: Attack,
}

/// What a creature has before it during one tick.
pub(super) struct Moment<'a> {
    pub kind: &'a Kind,
    pub focus: Option<&'a Awareness>,
    pub nav: &'a NavGrid,
    pub elapsed: Duration,
}

impl Brain {
    pub fn new(
        new: Newcomer,
        (index, kind): (usize, &Kind),
        map: &Map,
        random: Random,
    ) -> Result<Self> {
        let home = map.point(new.at)?;
        let legs = Legs::new(home).facing(new.facing).with_speed(kind.recipe.speed);
        if !map.nav.is_open(legs.cell()) {
            return Err(Reason::Invalid.because("it stands in a wall"));
        }
        let posts = new.posts.iter().map(|&post| map.point(post)).collect::<Result<Vec<_>>>()?;
        let mut mind = Mind::default();
        kind.rules.update(&mut mind.facts, &[], &facts(new.facts))?;
        Ok(Self {
            kind: index,
            mood: kind.machine.start(&mut mind)?,
            mind,
            legs,
            reported: None,
            events: Vec::new(),
            home,
            wander: Wander::new(random),
            patrol: Patrol::new(posts),
            attack: kind.attack(),
        })
    }

    /// Fits one that has been loaded to its kind.
    pub fn restore(&mut self, kind: &Kind) -> Result {
        kind.machine.restore(&mut self.mood)?;
        Ok(kind.rules.restore(&mut self.mind.facts)?)
    }

    pub fn state(&self) -> &str {
        self.mood.current()
    }

    pub fn queue(&mut self, event: String) -> Result {
        at_most(EVENT_BYTES, "bytes in an event", event.len())?;
        at_most(EVENT_LIMIT, "events for a creature in one tick", self.events.len() + 1)?;
        self.events.push(event);
        Ok(())
    }

    /// Runs the machine, then takes a step.
    pub(super) fn live(
        &mut self,
        now: &Moment,
        navigator: &mut Navigator,
        mut tell: impl FnMut(Decision),
    ) {
        let felt = |known: &&Awareness| {
            known.is_perceived_by(Sense::Sight) || known.is_perceived_by(Sense::Touch)
        };
        let target = now.focus.filter(felt).map(Awareness::last_known);
        self.mind.focus = Focus {
            alertness: now.focus.map(Awareness::alertness),
            is_seen: now.focus.is_some_and(|known| known.is_perceived_by(Sense::Sight)),
            is_in_range: target.is_some_and(|at| self.attack.is_in_range(&self.legs, at)),
        };
        self.decide(now, &mut tell);

        let target = target.filter(|_| matches!(self.mind.activity, Activity::Attack));
        if self.attack.strikes(&mut self.legs, target, now.elapsed) {
            tell(Decision::Struck(now.focus.and_then(Awareness::subject)));
        }
        let velocity = self.steer(now, navigator);
        self.mind.is_done = velocity.is_none();
        self.legs.step(now.nav, velocity.unwrap_or_default(), now.elapsed);
    }

    fn decide(&mut self, now: &Moment, tell: &mut impl FnMut(Decision)) {
        let machine = &now.kind.machine;
        if self.reported.is_none() {
            self.report(Ok(true), tell);
        }
        for event in std::mem::take(&mut self.events) {
            let outcome = machine.send(&mut self.mood, &event, &mut self.mind);
            self.report(outcome, tell);
        }
        let outcome = machine.advance(&mut self.mood, now.elapsed, &mut self.mind);
        self.report(outcome, tell);
    }

    /// `outcome` is whether the machine took a transition.
    fn report(&mut self, outcome: osdl_behaviour::Result<bool>, tell: &mut impl FnMut(Decision)) {
        if !matches!(outcome, Ok(false)) && self.reported.as_deref() != Some(self.state()) {
            self.reported = Some(self.state().into());
            tell(Decision::Entered(self.state().into()));
        }
        self.mind.deeds.drain(..).for_each(|deed| tell(Decision::Did(deed)));
        if let Err(error) = outcome {
            tell(Decision::Failed(Error::from(error).message));
        }
    }

    /// `None` once the activity has nothing left to do.
    fn steer(&mut self, now: &Moment, navigator: &mut Navigator) -> Option<Vec2> {
        let Moment { kind, focus, nav, elapsed } = *now;
        let (legs, suspect) = (&mut self.legs, focus.map(Awareness::last_known));
        match &mut self.mind.activity {
            Activity::Stand => None,
            Activity::Wander => Some(self.wander.steer(legs, elapsed)),
            Activity::Patrol => Some(self.patrol.steer(navigator, nav, legs, elapsed)),
            Activity::GoHome => navigator.go_to(nav, legs, self.home),
            Activity::Attack if self.mind.focus.is_in_range => Some(Vec2::ZERO),
            Activity::Attack if self.mind.focus.is_seen => {
                navigator.pursue(nav, legs, suspect?, focus?.velocity())
            }
            Activity::Approach | Activity::Attack => navigator.go_to(nav, legs, suspect?),
            Activity::Flee => navigator.flee(nav, legs, [suspect?], kind.recipe.flee_range),
            Activity::Search(search) => {
                let center = suspect.unwrap_or(legs.position());
                let plan = || Box::new(Search::new(center, kind.recipe.search_radius));
                search.get_or_insert_with(plan).steer(navigator, nav, legs, elapsed)
            }
        }
    }
}
