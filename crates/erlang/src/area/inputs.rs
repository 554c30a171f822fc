//! Where the players are, and what there is to perceive.

use std::collections::BTreeSet;

use osdl_behaviour::{Creature, Layers, Sense, Senses, Stimulus};

use super::kind::team;
use super::{Actor, Area};
use crate::error::{Reason, Result};
use crate::request::{Inputs, Organ, Player, Signal};

impl Area {
    /// The players come first, so one that has just arrived can make a noise.
    pub fn feed(&mut self, inputs: Inputs) -> Result {
        self.check(&inputs)?;
        inputs.players.into_iter().try_for_each(|player| self.place(player))?;
        inputs.stimuli.iter().try_for_each(|signal| self.emit(signal))
    }

    fn check(&self, inputs: &Inputs) -> Result {
        let mut arriving = BTreeSet::new();
        for Player { id, at, team: number, .. } in &inputs.players {
            let id = &id.0;
            let valid = self.map.point(*at).and(team(*number));
            valid.map_err(|error| error.within(format_args!("player {id}")))?;
            match self.cast.get(id) {
                None => _ = arriving.insert(id),
                Some(Actor { brain: None, .. }) => {}
                Some(_) => return Err(Reason::Exists.because(format_args!("{id} is a creature"))),
            }
        }
        for Signal { at, by, .. } in &inputs.stimuli {
            if at.is_none() && by.is_none() {
                return Err(Reason::Invalid.because("a stimulus needs `at` or `by`"));
            }
            at.map(|at| self.map.point(at)).transpose()?;
            let maker = by.as_ref().filter(|maker| !arriving.contains(&maker.0));
            maker.map(|maker| self.cast.find(&maker.0)).transpose()?;
        }
        self.cast.check_room(arriving.len())
    }

    fn place(&mut self, player: Player) -> Result {
        let at = self.map.point(player.at)?;
        let body = match self.cast.get(&player.id.0) {
            Some(actor) => actor.body,
            None => {
                let numb = Senses::new().with_cone(0.0, 0.0).with_acuity(Sense::Hearing, 0.0);
                let numb = numb.with_acuity(Sense::Sight, 0.0).with_acuity(Sense::Touch, 0.0);
                let body = Creature::new(at).with_senses(numb).watching(Layers::NONE);
                let body = body.with_layers(team(player.team)?).with_scent(player.scent);
                let body = self.perception.add(body)?;
                self.cast.insert(Actor { id: player.id.0, body, brain: None });
                body
            }
        };
        self.perception.move_to(body, at, 0.0)?;
        Ok(self.perception.set_stealth(body, player.stealth)?)
    }

    fn emit(&self, signal: &Signal) -> Result {
        let maker = signal.by.as_ref().map(|id| self.cast.find(&id.0)).transpose()?;
        let at = match signal.at {
            Some(at) => Some(self.map.point(at)?),
            None => {
                maker.and_then(|maker| self.perception.creature(maker.body)).map(Creature::position)
            }
        };
        let sense = match signal.sense {
            Organ::Sight => Sense::Sight,
            Organ::Hearing => Sense::Hearing,
            Organ::Smell => Sense::Smell,
            Organ::Touch => Sense::Touch,
        };
        let stimulus = Stimulus::new(sense, at.unwrap_or_default(), signal.strength);
        self.perception.emit(maker.map_or(stimulus, |maker| stimulus.made_by(maker.body)));
        Ok(())
    }
}
