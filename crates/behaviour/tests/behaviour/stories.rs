//! Perception, rules, a machine and steering, together.

use osdl_behaviour::{Alertness, Callbacks, Creature, Fact, Facts, Layers, Machine, Navigator};
use osdl_behaviour::{Legs, Perception, Rules, Sense, Senses, Stimulus};

use crate::plan::*;

const HEROES: Layers = Layers::only(1);

#[test]
fn the_paladin_trips_on_a_helmet_and_each_monster_hears_it_or_not() {
    const HELMET: u64 = 1;
    let crypt = plan(&[
        "...#..................",
        "...#..................",
        "...##########.########",
        "...#....+.............",
    ]);
    let mut perception = Perception::new();
    let paladin = Creature::new(at(5, 0)).with_layers(HEROES).with_stealth(1.0);
    let paladin = perception.add(paladin).unwrap();
    // Where each monster is, how keen its ears are, and whether it should hear.
    let monsters = [
        ("near", at(10, 0), 1.0, true),
        ("far", at(21, 0), 1.0, false),
        ("far, with keen ears", at(21, 1), 1.5, true),
        ("near, and nearly deaf", at(10, 1), 0.3, false),
        ("near, behind a wall", at(2, 0), 1.0, false),
        ("round the corner", at(11, 3), 1.0, true),
        ("round the corner, behind a door", at(7, 3), 1.3, false),
    ]
    .map(|(name, position, acuity, hears)| {
        let senses = Senses::new().with_acuity(Sense::Hearing, acuity);
        let monster = Creature::new(position).with_senses(senses).watching(HEROES);
        (name, perception.add(monster).unwrap(), hears)
    });
    perception.advance(&crypt, TICK);
    assert!(monsters.iter().all(|&(_, monster, _)| perception.focus(monster).is_none()));

    perception.emit(Stimulus::sound(at(5, 0), 14.0).made_by(paladin).with_tag(HELMET));
    perception.advance(&crypt, TICK);
    for (name, monster, hears) in monsters {
        let heard =
            perception.focus(monster).map(|it| (it.subject(), it.last_known(), it.why()[0].tag));
        assert_eq!(heard, hears.then_some((Some(paladin), at(5, 0), HELMET)), "the monster {name}");
    }
}

/// How far the monster ends from a silent player of this `strength`, who shows for two seconds.
fn glimpse(strength: i32) -> (String, f32) {
    let rules = Rules::parse(
        "dangerous(X) if noticed(X), strength(X, S), own_strength(O), S > O.
         afraid if dangerous(_).",
    )
    .unwrap();
    let callbacks = Callbacks::<bool>::new().guard("afraid", |afraid| *afraid);
    let text = "start Idle\nIdle -> Flee if afraid";
    let machine = Machine::<String, String, bool>::parse(text, &callbacks).unwrap();
    let (mut facts, mut mood) = (Facts::new(), machine.start(&mut false).unwrap());
    let known = [Fact::new("own_strength", [4]), Fact::new("strength", ("player", strength))];
    rules.update(&mut facts, &[], &known).unwrap();

    let (hall, mut perception) = (open(40, 9), Perception::new());
    let (nav, mut navigator) = (nav(&hall), Navigator::new());
    let mut legs = Legs::new(at(10, 4)).facing(3.1).with_speed(4.0);
    let monster = perception.add(Creature::new(legs.position()).watching(HEROES)).unwrap();
    let player = perception.add(Creature::new(at(5, 4)).with_layers(HEROES)).unwrap();
    for tick in 0..250 {
        perception.set_stealth(player, if tick < 100 { 0.7 } else { 1.0 }).unwrap();
        perception.move_to(monster, legs.position(), legs.heading()).unwrap();
        perception.advance(&hall, TICK);
        if perception.notices().iter().any(|notice| notice.alertness == Alertness::Suspicious) {
            rules.assert(&mut facts, &Fact::new("noticed", ["player"])).unwrap();
        }
        let mut afraid = rules.holds(&facts, &Fact::new("afraid", ())).unwrap();
        machine.advance(&mut mood, TICK, &mut afraid).unwrap();
        let Some(memory) = perception.focus(monster) else { break };
        assert!(memory.why().iter().all(|clue| clue.sense == Sense::Sight));
        if mood.is_in("Flee") {
            let velocity = navigator.flee(&nav, &mut legs, [memory.last_known()], 16.0);
            legs.step(&nav, velocity.unwrap_or_default(), TICK);
            assert!(legs.position().x >= 10.5);
        }
    }
    (mood.current().clone(), legs.position().distance(at(5, 4)))
}

#[test]
fn a_glimpsed_player_is_judged_dangerous_and_the_monster_flees() {
    let (state, distance) = glimpse(9);
    assert!(state == "Flee" && distance > 14.0, "{state} at {distance}");
    assert_eq!(glimpse(2), ("Idle".into(), 5.0));
}
