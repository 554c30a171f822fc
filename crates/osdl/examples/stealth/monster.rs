//! A monster perceives, judges by its rules, decides by its machine, and steers.

use std::time::Duration;

use osdl::behaviour::{
    Alertness, Attack, Awareness, Callbacks, Creature, CreatureId, Fact, Facts, Layers, Legs,
    Machine, MachineState, NavGrid, Navigator, Patrol, Perception, Rules, Search, Sense, Senses,
    Wander,
};
use osdl::linear::{Vec2, Vec3};

pub const HEROES: Layers = Layers::only(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Species {
    Orc,
    Goblin,
    Hound,
}

pub enum Habit {
    Patrol(Patrol),
    Wander(Wander),
}

/// What the machine's guards read.
#[derive(Default)]
struct Feelings {
    stirred: bool,
    found: bool,
    searched: bool,
    afraid: bool,
}

/// What all monsters share.
pub struct Instincts {
    machine: Machine<String, String, Feelings>,
    rules: Rules,
    navigator: Navigator,
}

impl Instincts {
    pub fn new() -> osdl::Result<Self> {
        let callbacks = Callbacks::<Feelings>::new()
            .guard("stirred", |feelings| feelings.stirred)
            .guard("found", |feelings| feelings.found)
            .guard("searched", |feelings| feelings.searched)
            .guard("afraid", |feelings| feelings.afraid);
        Ok(Self {
            machine: Machine::parse(include_str!("monster.machine"), &callbacks)?,
            rules: Rules::parse(include_str!("monster.rules"))?,
            navigator: Navigator::new(),
        })
    }
}

pub struct Monster {
    pub id: CreatureId,
    pub species: Species,
    pub legs: Legs,
    pub mood: MachineState<String>,
    facts: Facts,
    habit: Habit,
    search: Option<Search>,
    attack: Attack,
}

impl Monster {
    pub fn new(
        (species, position, habit): (Species, Vec3, Habit),
        instincts: &Instincts,
        perception: &mut Perception,
    ) -> osdl::Result<Self> {
        let senses = Senses::new().with_reaction(Duration::from_millis(600));
        let (senses, courage) = match species {
            Species::Orc => (senses.with_cone(1.5, 7.0).with_acuity(Sense::Hearing, 0.9), 14),
            Species::Goblin => (
                senses.with_cone(1.9, 5.5).with_night_vision(0.6).with_acuity(Sense::Hearing, 1.3),
                4,
            ),
            Species::Hound => (senses.with_cone(1.7, 3.5).with_acuity(Sense::Smell, 1.0), 10),
        };
        let mut facts = Facts::new();
        instincts.rules.set(&mut facts, &Fact::new("courage", [courage]))?;
        Ok(Self {
            id: perception.add(Creature::new(position).with_senses(senses).watching(HEROES))?,
            species,
            legs: Legs::new(position).with_agility(20.0, 5.0),
            mood: instincts.machine.start(&mut Feelings::default())?,
            facts,
            habit,
            search: None,
            attack: Attack::new(0.95, Duration::from_millis(1200)),
        })
    }

    /// Makes up its mind about a paladin of this `strength`.
    pub fn decide(
        &mut self,
        Instincts { machine, rules, .. }: &Instincts,
        focus: Option<&Awareness>,
        strength: i32,
        elapsed: Duration,
    ) -> osdl::Result<()> {
        let suspect = focus.filter(|focus| focus.alertness() >= Alertness::Suspicious);
        let (spotted, known) =
            (Fact::new("spotted", ["paladin"]), Fact::new("strength", ("paladin", strength)));
        rules.set(&mut self.facts, &known)?;
        match suspect {
            Some(suspect) if is_in_view(suspect) => _ = rules.assert(&mut self.facts, &spotted)?,
            Some(_) => {}
            None => _ = rules.retract(&mut self.facts, &spotted)?,
        }
        let lead = suspect.filter(|suspect| suspect.chance() > 0.0).map(Awareness::last_known);
        let is_news =
            |lead: &Vec3| self.search.as_ref().is_none_or(|old| old.center().distance(*lead) > 0.7);
        if let Some(lead) = lead.filter(is_news) {
            self.search = Some(Search::new(lead, 3.5).with_spots(2, Duration::from_millis(1500)));
        }
        let mut feelings = Feelings {
            stirred: lead.is_some(),
            found: suspect.is_some_and(|it| it.alertness() == Alertness::Alerted && is_in_view(it)),
            searched: self.search.is_none(),
            afraid: rules.holds(&self.facts, &Fact::new("afraid", ()))?,
        };
        machine.advance(&mut self.mood, elapsed, &mut feelings)?;
        Ok(())
    }

    /// Moves as its mood says, clear of the `others`. Returns whether it strikes the paladin.
    pub fn act(
        &mut self,
        Instincts { navigator, .. }: &mut Instincts,
        nav: &NavGrid,
        focus: Option<&Awareness>,
        others: impl Iterator<Item = Vec3>,
        elapsed: Duration,
    ) -> bool {
        let (legs, mood) = (&mut self.legs, self.mood.current().as_str());
        legs.set_speed(match mood {
            "Roam" => 1.1,
            "Search" => 1.9,
            _ => 2.9,
        });
        let velocity = match (mood, focus, &mut self.habit) {
            ("Flee", Some(foe), _) => navigator.flee(nav, legs, [foe.last_known()], 20.0),
            ("Hunt", Some(foe), _) if self.attack.is_in_range(legs, foe.last_known()) => None,
            ("Hunt", Some(foe), _) => navigator.pursue(nav, legs, foe.last_known(), foe.velocity()),
            ("Search", ..) => {
                let velocity =
                    self.search.as_mut().and_then(|it| it.steer(navigator, nav, legs, elapsed));
                self.search.take_if(|_| velocity.is_none());
                velocity
            }
            (.., Habit::Patrol(patrol)) => Some(patrol.steer(navigator, nav, legs, elapsed)),
            (.., Habit::Wander(wander)) => Some(wander.steer(legs, elapsed)),
        };
        let target =
            focus.filter(|foe| mood == "Hunt" && is_in_view(foe)).map(Awareness::last_known);
        let strikes = self.attack.strikes(legs, target, elapsed);
        legs.step(
            nav,
            velocity.unwrap_or(Vec2::ZERO) + legs.keep_apart(others, 0.8) * 0.7,
            elapsed,
        );
        strikes
    }
}

fn is_in_view(awareness: &Awareness) -> bool {
    awareness.is_perceived_by(Sense::Sight) || awareness.is_perceived_by(Sense::Touch)
}
