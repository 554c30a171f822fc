use osdl::behaviour::{Alertness, Callbacks, Fact, Machine, Navigator, Pathfinder, Rules, Sense};

use super::*;

const MACHINE: &str = "
    start OnDuty
    OnDuty contains Patrol, Rest
    OnDuty has history
    Patrol -> Rest after 4s
    Rest -> Patrol after 5s
    OnDuty -> Search on Noise
    Search -> OnDuty after 3s
";
const RULES: &str = "dangerous(X) if sees(X, S), health(H), S > H.";

#[test]
fn perception() -> Outcome {
    let Services { world: (world, _), perception: (mut it, [guard, thief], hum), .. } = services()?;
    let suspect = it.focus(guard).ok_or("the guard suspects nothing")?;
    assert_eq!((suspect.subject(), suspect.alertness()), (Some(thief), Alertness::Suspicious));
    assert_eq!((suspect.suspicion(), suspect.last_known()), (0.3485938, vec3(4.5, 1.5, 0.0)));
    assert!(suspect.is_perceived_by(Sense::Sight) && suspect.is_perceived_by(Sense::Hearing));
    assert_eq!((it.creatures().count(), it.scents().count()), (2, 4));

    // A noise that nobody made was still on its way.
    it.advance(&world, TICK);
    assert!(it.creature(guard).unwrap().awarenesses().iter().any(|it| it.subject().is_none()));
    (0..150).for_each(|_| it.advance(&world, TICK));
    assert_eq!(it.focus(guard).map(|it| it.alertness()), Some(Alertness::Alerted));
    assert!(it.end(hum));
    Ok(())
}

#[test]
fn paths_and_steering() -> Outcome {
    let Services { paths: (nav, frog, field, route), steering, .. } = services()?;
    let (west, east) = (ivec3(0, 1, 0), ivec3(5, 1, 0));
    let cost = |nav, from, to| Pathfinder::new().find(nav, from, to).map(|route| route.cost());
    assert_eq!([cost(&nav, west, east), cost(&nav[frog], west, east)], [Some(13.0), Some(5.0)]);
    assert_eq!(cost(&nav, east, west), Some(4.0), "by the portal");
    assert_eq!(cost(&nav, ivec3(0, 2, 0), west), Some(3.0), "round the one-way step");
    assert_eq!((field.cost(west), field.follow(west).last()), (Some(5.0), Some(east)));
    assert!(route.cells().len() == 6 && route.cost() == 5.0 && route.is_open(&nav[frog]));

    let (mut legs, mut patrol, mut wander, mut search, mut attack) = steering;
    let (mut navigator, here) = (Navigator::new(), legs.position());
    assert_near(here.truncate(), vec2(1.32, 1.91));
    assert!(!attack.strikes(&mut legs, Some(here), SECOND / 2));
    assert!(attack.strikes(&mut legs, Some(here), SECOND / 2));
    assert!(wander.steer(&legs, TICK).length() > 0.0);
    assert!((0..100).any(|_| {
        let velocity = patrol.steer(&mut navigator, &nav, &mut legs, TICK);
        legs.step(&nav, velocity, TICK);
        legs.is_at(vec3(2.5, 2.5, 0.0))
    }));
    assert_eq!(search.center(), vec3(1.5, 1.5, 0.0));
    let steps = (0..1000).map_while(|_| {
        search.steer(&mut navigator, &nav, &mut legs, TICK).map(|way| legs.step(&nav, way, TICK))
    });
    assert!((10..1000).contains(&steps.count()));
    Ok(())
}

#[test]
fn decisions() -> Outcome {
    let (mut mood, mut facts) = services()?.decisions;
    assert!(mood.is_in("Search") && mood.elapsed() == SECOND * 2);
    let machine = Machine::<String, String, ()>::parse(MACHINE, &Callbacks::new())?;
    machine.advance(&mut mood, SECOND * 2, &mut ())?;
    assert!(mood.is_in("OnDuty") && mood.is_in("Rest"));

    let rules = Rules::parse(RULES)?;
    rules.restore(&mut facts)?;
    let fears = |facts: &Facts, foe| rules.holds(facts, &Fact::new("dangerous", [foe]));
    assert!(facts.asserted().len() == 3 && fears(&facts, "Old Grim")? && !fears(&facts, "rat")?);
    rules.set(&mut facts, &Fact::new("health", [0]))?;
    assert!(fears(&facts, "rat")?);
    Ok(())
}
