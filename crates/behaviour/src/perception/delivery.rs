//! Brings each stimulus to the creatures in its zone.

use osdl_linear::World;

use super::awareness::Signal;
use super::eye::{Eye, light_at};
use super::flood::Flood;
use super::stimulus::{Active, Life};
use super::zones::Zones;
use super::{Creature, CreatureId, Sense, State, Stimulus, scent};

/// With this much loudness to spare, in cells, a sound is sure to be noticed.
const CLEARLY_HEARD: f32 = 10.0;

/// The chance of a sense that the game has added.
pub(super) type OtherSense<'a> = &'a mut dyn FnMut(&Stimulus, &Creature) -> f32;

/// Memory that each tick uses again.
#[derive(Debug, Default)]
pub(super) struct Delivery {
    /// Who perceived what, in the order of the creatures and then of the stimuli.
    pub signals: Vec<(CreatureId, usize, Signal)>,
    /// The ambient noise at each creature's ears, by its index.
    masking: Vec<f32>,
    flood: Flood,
}

impl Delivery {
    pub fn run(&mut self, state: &State, zones: &Zones, world: &World, other: OtherSense<'_>) {
        self.signals.clear();
        // A fountain costs nothing while there is no sound for it to mask.
        let mut stimuli = state.active.iter().map(|active| &active.stimulus);
        if stimuli.any(|stimulus| stimulus.sense() == Sense::Hearing && !stimulus.is_ambient) {
            self.mask(state, zones, world);
        }
        for (order, active) in state.active.iter().enumerate() {
            let stimulus = &active.stimulus;
            if stimulus.is_ambient || stimulus.strength() == 0.0 {
                continue;
            }
            let heeds = |id, creature: &Creature| {
                stimulus.source() != Some(id)
                    && creature.senses.acuity(stimulus.sense()) > 0.0
                    && active.layers.is_none_or(|layers| layers.meets(creature.watched))
            };
            let audience = zones.occupants(active.zone).filter_map(|figure| {
                let creature = state.creatures.get(figure.id)?;
                heeds(figure.id, creature).then_some((figure.id, creature))
            });
            if stimulus.sense() == Sense::Hearing {
                let keenest = audience_acuity(state, zones, active);
                let reach = state.acoustics.reach(stimulus.strength() * keenest);
                self.flood.start(world, stimulus.position, reach);
            }
            for (id, creature) in audience {
                let felt = self.feel(state, world, active, (id, creature), other);
                if let Some(felt) = felt.filter(|felt| felt.0 > 0.0) {
                    self.signals.push((id, order, signal(active, felt)));
                }
            }
        }
        self.signals.sort_unstable_by_key(|&(id, order, _)| (id.index(), order));
    }

    fn mask(&mut self, state: &State, zones: &Zones, world: &World) {
        self.masking.clear();
        self.masking.resize(state.creatures.span(), state.ambient_noise);
        for active in state.active.iter().filter(|active| active.stimulus.is_ambient) {
            let loudness = active.stimulus.strength();
            self.flood.start(world, active.stimulus.position, state.acoustics.reach(loudness));
            for figure in zones.occupants(active.zone) {
                let loss = self.flood.loss_at(&state.acoustics, world, figure.position, loudness);
                let masking = &mut self.masking[figure.id.index()];
                *masking = masking.max(loudness - loss.unwrap_or(loudness));
            }
        }
    }

    /// The chance and the distance.
    fn feel(
        &mut self,
        state: &State,
        world: &World,
        active: &Active,
        (id, creature): (CreatureId, &Creature),
        other: OtherSense<'_>,
    ) -> Option<(f32, f32)> {
        let stimulus = &active.stimulus;
        let (at, strength) = (stimulus.position, stimulus.strength());
        let acuity = creature.senses.acuity(stimulus.sense());
        let eye = || Eye::new(creature, world, &state.see_through);
        let distance = creature.position.distance(at);
        match stimulus.sense() {
            Sense::Sight => eye().sees(at, strength, light_at(world, at)),
            Sense::Touch => eye().touches(at, strength),
            Sense::Smell => scent::smells(world, creature, at, strength * state.freshness(active)),
            Sense::Hearing => {
                let budget = (strength - self.masking[id.index()]) * acuity;
                let cells = creature.position.floor().distance(at.floor());
                if cells > state.acoustics.reach(budget) {
                    return None;
                }
                let loss =
                    self.flood.loss_at(&state.acoustics, world, creature.position, budget)?;
                Some(((budget - loss) / CLEARLY_HEARD, loss))
            }
            Sense::Other(_) => {
                (distance < strength * acuity).then(|| (other(stimulus, creature), distance))
            }
        }
    }
}

/// The keenest hearing in a sound's zone.
fn audience_acuity(state: &State, zones: &Zones, active: &Active) -> f32 {
    let creatures =
        zones.occupants(active.zone).filter_map(|figure| state.creatures.get(figure.id));
    creatures.fold(0.0, |keenest, creature| creature.senses.acuity(Sense::Hearing).max(keenest))
}

fn signal(active: &Active, felt: (f32, f32)) -> Signal {
    let stimulus = &active.stimulus;
    let mut signal = Signal::new(stimulus.source(), stimulus.sense(), stimulus.position, felt);
    signal.clue.tag = stimulus.tag();
    match active.life {
        Life::Brief => signal.is_brief = true,
        Life::Lasting(_) => {}
        Life::Drifting { origin, age } => (signal.place, signal.staleness) = (origin, age),
    }
    signal
}
