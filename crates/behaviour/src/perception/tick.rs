//! One tick of every creature's senses.

use std::time::Duration;

use osdl_linear::World;
use osdl_simulation::Layers;

use super::eye::Eye;
use super::senses::seconds;
use super::stimulus::{Active, Life};
use super::{Creature, CreatureId, Perception, State, Stimulus};

impl Perception {
    /// Lets every creature perceive `world`, as it now is, for the time `elapsed`.
    ///
    /// A [`Sense::Other`](crate::Sense::Other) goes straight through everything. Its chance falls
    /// evenly from 1 at the stimulus to 0 at its strength times the acuity.
    pub fn advance(&mut self, world: &World, elapsed: Duration) {
        self.advance_with(world, elapsed, |stimulus, creature| {
            let reach = stimulus.strength() * creature.senses.acuity(stimulus.sense());
            1.0 - creature.position.distance(stimulus.position) / reach
        });
    }

    /// The same, where `chance` gives the chance of each [`Sense::Other`](crate::Sense::Other).
    ///
    /// It is asked about the creatures within the stimulus's strength times their acuity, in no
    /// fixed order. Its answer is kept between 0 and 1, and NaN counts as 0.
    ///
    /// ```
    /// use osdl_behaviour::{Creature, Perception, Sense, Senses, Stimulus};
    /// use osdl_linear::{World, uvec3, vec3};
    ///
    /// const TREMOR: Sense = Sense::Other(0);
    /// let (world, mut perception) = (World::new(uvec3(20, 1, 2))?, Perception::new());
    /// let senses = Senses::new().with_acuity(TREMOR, 1.0);
    /// let worm = perception.add(Creature::new(vec3(15.5, 0.5, 0.0)).with_senses(senses))?;
    ///
    /// perception.emit(Stimulus::new(TREMOR, vec3(0.5, 0.5, 0.0), 30.0));
    /// perception.advance_with(&world, std::time::Duration::from_millis(16), |tremor, creature| {
    ///     if tremor.position().z == creature.position().z { 0.5 } else { 0.0 }
    /// });
    /// assert_eq!(perception.focus(worm).unwrap().suspicion(), 0.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advance_with(
        &mut self,
        world: &World,
        elapsed: Duration,
        mut chance: impl FnMut(&Stimulus, &Creature) -> f32,
    ) {
        let active = &mut self.state.active;
        self.events.inbox.for_each(|&stimulus| active.push(Active::published(stimulus)));
        self.state.spread_scents(world, elapsed);
        self.follow_and_expire();
        self.zones.update(&mut self.state, world, seconds(elapsed));
        self.delivery.run(&self.state, &self.zones, world, &mut chance);
        self.perceive(world, seconds(elapsed));
        self.state.active.retain_mut(|active| {
            if active.life == Life::Brief {
                self.zones.close(active);
            }
            active.life != Life::Brief
        });
    }

    /// Moves lasting stimuli with their makers, and drops those that are over.
    fn follow_and_expire(&mut self) {
        let mut all = std::mem::take(&mut self.state.active);
        self.state.departed.sort_unstable_by_key(|gone| gone.0);
        all.retain_mut(|active| {
            if active.layers.is_none() {
                active.layers = active.stimulus.source().and_then(|id| self.state.layers_of(id));
            }
            let mut goes_on = self.state.freshness(active) > 0.0;
            if let Life::Lasting(id) = active.life {
                match active.stimulus.source().map(|source| self.state.creatures.get(source)) {
                    Some(Some(maker)) => active.stimulus.position = maker.position,
                    Some(None) => _ = self.events.end(id),
                    None => {}
                }
                goes_on = self.events.is_open(id);
            }
            if !goes_on {
                self.zones.close(active);
            }
            goes_on
        });
        self.state.active = all;
        self.state.departed.clear();
    }

    fn perceive(&mut self, world: &World, seconds: f32) {
        let Self { state, zones, delivery, signals, blinds, .. } = self;
        blinds.update(world, &state.see_through, state.creatures.span());
        let mut delivered = delivery.signals.iter().peekable();
        state.notices.clear();
        for (id, creature) in state.creatures.iter_mut() {
            signals.clear();
            signals
                .extend(std::iter::from_fn(|| delivered.next_if(|to| to.0 == id).map(|to| to.2)));
            let neighbours = zones.neighbours(id, creature);
            if neighbours.len() > 0 {
                let eye = Eye::new(creature, world, &state.see_through).with_blinds(blinds);
                eye.watch_all(neighbours, signals);
            }
            creature.take_in(id, signals, seconds, &mut state.notices);
        }
    }
}

impl State {
    /// Those who have `departed` must be in order.
    fn layers_of(&self, id: CreatureId) -> Option<Layers> {
        self.creatures.get(id).map(|creature| creature.layers).or_else(|| {
            let found = self.departed.binary_search_by_key(&id, |gone| gone.0);
            found.ok().map(|index| self.departed[index].1)
        })
    }
}
