//! A sentry plans, walks, perceives and decides, with `osdl_behaviour` alone.

use osdl_behaviour::content::Random;
use osdl_behaviour::event::Source;
use osdl_behaviour::linear::{Block, Kind, World, ivec2, ivec3, uvec3, vec3};
use osdl_behaviour::simulation::Layers;
use osdl_behaviour::{Alertness, Creature, Perception, Sense, Senses, Stimulus, Storey};
use osdl_behaviour::{Attack, Callbacks, Fact, Facts, FieldOfView, FlowField, Legs, Machine};
use osdl_behaviour::{MachineState, Mover, NavCell, NavGrid, Navigator, Pathfinder, Reach};
use osdl_behaviour::{Result, Rules, Wander, line_of_sight, search_graph};
use std::time::Duration;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const TICK: Duration = Duration::from_millis(20);
const PLAN: [&[u8; 7]; 5] = [b"...#...", b"...~...", b"...#...", b"...#...", b"......."];
const WATER: u8 = 9;

const MACHINE: &str = "
    start Watch
    Watch -> Fight on Seen if not afraid
    Fight on entry do shout
    Fight -> Watch after 3s
    * -> Flee if afraid
";
const RULES: &str = "
    strength(troll, 8).
    strength(rat, 1).
    dangerous(X) if sees(X), strength(X, S), health(H), S > H.
    afraid if dangerous(_).
";

struct Sentry {
    rules: Rules,
    facts: Facts,
    shouts: u32,
}

fn cost<P: NavCell>(nav: &NavGrid, from: P, to: P) -> Option<f64> {
    Pathfinder::new().find(nav, from, to).map(|route| route.cost())
}

fn plan() -> Outcome<NavGrid> {
    let nav = NavGrid::from_fn(uvec3(7, 5, 1), |at| match PLAN[at.y as usize][at.x as usize] {
        b'#' => 0,
        b'~' => WATER,
        _ => 1,
    })?;
    let mut nav = nav.with_mover(Mover::new().four_ways());
    let frog = nav.add_mover(Mover::new().four_ways().with_cost(WATER, 1))?;
    let (post, gate) = (ivec2(0, 1), ivec2(6, 1));
    let ogre = nav.add_mover(Mover::new().with_diagonal(1.0).with_footprint(2, 2))?;
    assert_eq!(cost(&nav[frog], post, gate), Some(6.0));
    assert_eq!(cost(&nav[ogre], ivec3(0, 0, 0), ivec3(5, 0, 0)), None);
    let mut finder = Pathfinder::new();
    let route = finder.find(&nav, post, gate).ok_or("no route")?;
    assert_eq!((route.cost(), route.cells().len()), (12.0, 13));

    let mut reach = Reach::new();
    reach.update(&nav, post, 2.0);
    assert_eq!(reach.cells().count(), 8);
    assert!(reach.contains(ivec2(2, 1)));
    reach.update_avoiding(&nav, post, 2.0, |cell| cell == ivec2(1, 1));
    assert!(reach.contains(ivec2(1, 2)) && !reach.contains(ivec2(2, 1)));
    let mut field = FlowField::new();
    field.toward(&nav, [gate]);
    assert_eq!((field.cost(post), field.follow(post).last()), (Some(12.0), Some(gate)));

    let is_wall = |cell| !nav.is_open(cell);
    assert!(line_of_sight(&is_wall, post, gate));
    let mut view = FieldOfView::new();
    view.update(&is_wall, post, 10.0);
    assert!(view.contains(gate) && !view.contains(ivec2(4, 3)));

    let doubling = |&number: &u32| [(number + 1, 1.0), (number * 2, 1.0)];
    let (_, steps) = search_graph(1, doubling, |_| 0.0, |&number| number == 10).ok_or("no way")?;
    assert_eq!(steps, 4.0);
    Ok(nav)
}

fn charge(nav: &NavGrid) {
    let mut legs = Legs::new(vec3(0.5, 1.5, 0.0)).with_speed(3.0);
    let (mut navigator, rat) = (Navigator::new(), vec3(6.5, 1.5, 0.0));
    for _ in 0..500 {
        let velocity = navigator.go_to(nav, &mut legs, rat);
        legs.step(nav, velocity.unwrap_or_default(), TICK);
        assert!(nav.is_open(legs.cell()));
    }
    assert!(legs.is_at(rat));
    let mut spear = Attack::new(1.0, Duration::from_secs(1));
    assert_eq!((0..125).filter(|_| spear.strikes(&mut legs, Some(rat), TICK)).count(), 3);

    let home = vec3(1.5, 2.5, 0.0);
    legs.teleport(home);
    let mut stroll = Wander::new(Random::new(7)).within(home, 1.0);
    for _ in 0..100 {
        let velocity = stroll.steer(&legs, TICK);
        legs.step(nav, velocity, TICK);
        assert!(nav.is_open(legs.cell()));
    }
    assert_ne!(legs.position(), home);
}

fn perceive() -> Outcome {
    const THIEVES: Layers = Layers::only(1);
    let mut world = World::from_fn(uvec3(9, 5, 1), |_, cell| cell.floor = Some(Kind::new(0)))?;
    world[ivec3(4, 2, 0)].block = Block::Wall(Kind::new(1));
    assert!(!line_of_sight(&Storey::new(&world, 0), ivec2(1, 2), ivec2(5, 2)));

    let (post, hiding, open) = (vec3(1.5, 2.5, 0.0), vec3(5.5, 2.5, 0.0), vec3(3.5, 2.5, 0.0));
    let mut perception = Perception::new();
    let sentry = Creature::new(post).facing(0.0).with_senses(Senses::new().with_cone(2.0, 8.0));
    let sentry = perception.add(sentry.watching(THIEVES))?;
    let thief =
        perception.add(Creature::new(hiding).with_layers(THIEVES).watching(Layers::NONE))?;
    perception.advance(&world, TICK);
    assert!(perception.focus(sentry).is_none());

    let noises: Source<Stimulus> = perception.stimuli().clone();
    noises.publish(Stimulus::sound(hiding, 9.0).made_by(thief));
    perception.advance(&world, TICK);
    let suspect = perception.focus(sentry).ok_or("nothing is heard")?;
    assert!(suspect.is_perceived_by(Sense::Hearing) && !suspect.is_perceived_by(Sense::Sight));
    assert_eq!((suspect.subject(), suspect.alertness()), (Some(thief), Alertness::Suspicious));

    let mut perception: Perception = serde_json::from_str(&serde_json::to_string(&perception)?)?;
    perception.move_to(thief, open, 0.0)?;
    let mut notices = Vec::new();
    for _ in 0..200 {
        perception.advance(&world, TICK);
        notices.extend(perception.notices().iter().map(|it| (it.creature, it.alertness)));
    }
    assert_eq!(notices, [(sentry, Alertness::Alerted)]);
    assert_eq!(perception.focus(sentry).map(|suspect| suspect.last_known()), Some(open));
    Ok(())
}

fn decide() -> Outcome {
    let callbacks = Callbacks::<Sentry>::new()
        .guard("afraid", |sentry| sentry.rules.holds(&sentry.facts, &Fact::new("afraid", ())))
        .action("shout", |sentry| sentry.shouts += 1);
    let machine = Machine::<String, String, Sentry>::parse(MACHINE, &callbacks)?;
    let rules = Rules::parse(RULES)?;
    let mut sentry = Sentry { rules: rules.clone(), facts: Facts::new(), shouts: 0 };
    rules.set(&mut sentry.facts, &Fact::new("health", [10]))?;
    for foe in ["rat", "troll"] {
        rules.assert(&mut sentry.facts, &Fact::new("sees", [foe]))?;
    }

    let mut mood = machine.start(&mut sentry)?;
    machine.send(&mut mood, "Seen", &mut sentry)?;
    assert!(mood.is_in("Fight") && sentry.shouts == 1);
    let mut mood: MachineState<String> = serde_json::from_str(&serde_json::to_string(&mood)?)?;
    machine.advance(&mut mood, Duration::from_secs(4), &mut sentry)?;
    assert!(mood.is_in("Watch") && mood.elapsed() == Duration::from_secs(1));

    rules.set(&mut sentry.facts, &Fact::new("health", [4]))?;
    machine.advance(&mut mood, TICK, &mut sentry)?;
    assert!(mood.is_in("Flee"));
    let answers = rules.query(&sentry.facts, &"dangerous(Who)".parse()?)?;
    let feared: Vec<_> = answers.iter().filter_map(|answer| answer.get("Who")?.as_str()).collect();
    assert_eq!(feared, ["troll"]);
    assert!(rules.why(&sentry.facts, &"dangerous(rat)".parse()?)?.is_none());
    Ok(())
}

pub fn main() -> Outcome {
    charge(&plan()?);
    perceive()?;
    decide()
}
