use osdl_event::{Emission, Listener};
use osdl_linear::{Box3, Circle, Polygon, Rect, Vec2, vec2, vec3};
use osdl_simulation::{Body, Layers, Region, Simulation, Zone};

use crate::TICK;

/// Each thing told, and whether it began.
fn heard<T: Copy>(listener: &mut Listener<Emission<T>>) -> Vec<(T, bool)> {
    let mut all = Vec::new();
    listener.for_each(|emission| all.push((**emission, !emission.has_ended())));
    all
}

fn entries<V: osdl_simulation::Space>(simulation: &mut Simulation<V>) -> Vec<bool> {
    simulation.step(TICK).unwrap();
    simulation.passages().iter().map(|passage| passage.entered).collect()
}

#[test]
fn late_listener_learns_who_is_already_inside() {
    let mut town = Simulation::new();
    let inn = town.add_zone(Zone::new(Rect::new(0.0, 0.0, 4.0, 4.0))).unwrap();
    let [bard, monk] = [1.0, 2.0].map(|x| town.add_body(Body::ball(vec2(x, 1.0), 0.2)).unwrap());
    town.step(TICK).unwrap();
    let mut early = town.presences().subscribe();
    town.move_to(bard, vec2(9.0, 1.0)).unwrap();
    town.step(TICK).unwrap();
    let mut late = town.presences_in(inn).unwrap().subscribe();
    town.remove_body(monk).unwrap();
    town.step(TICK).unwrap();

    let who = |listener| {
        heard::<osdl_simulation::Presence>(listener)
            .into_iter()
            .map(|(stay, began)| (stay.body, began))
    };
    assert!(who(&mut early).eq([(bard, true), (monk, true), (bard, false), (monk, false)]));
    assert!(who(&mut late).eq([(monk, true), (monk, false)]));
}

#[test]
fn a_bullet_enters_and_leaves_a_zone_of_no_thickness() {
    let sheet = Polygon::new([vec3(5.0, -1.0, -1.0), vec3(5.0, 1.0, -1.0), vec3(5.0, 0.0, 2.0)]);
    let sliver = Polygon::new([vec2(5.0, -1.0), vec2(5.001, -1.0), vec2(5.0, 1.0)]);
    let slab = Box3 { min: vec3(5.0, -1.0, -1.0), max: vec3(5.0, 1.0, 1.0) };
    for region in [sheet.into(), slab.into(), Region::prism(sliver, -1.0, 1.0)] {
        for (z, expected) in [(0.0, &[true, false][..]), (3.0, &[])] {
            let mut range = Simulation::new();
            range.add_zone(Zone::new(region.clone())).unwrap();
            range
                .add_body(Body::ball(vec3(0.0, 0.0, z), 0.0).with_velocity(vec3(1e6, 0.0, 0.0)))
                .unwrap();
            assert_eq!(entries(&mut range), expected, "{region:?}");
        }
    }
}

#[test]
fn a_wide_fast_body_is_noticed_by_a_zone_that_its_centre_misses() {
    let coin = Polygon::new([vec2(50.0, 0.8), vec2(50.1, 0.8), vec2(50.0, 0.9)]);
    for region in [Region::from(coin), Circle::new(vec2(50.0, 0.9), 0.1).into()] {
        for (radius, expected) in [(1.0, &[true, false][..]), (0.7, &[])] {
            let mut road = Simulation::new();
            road.add_zone(Zone::new(region.clone())).unwrap();
            road.add_body(Body::ball(Vec2::ZERO, radius).with_velocity(vec2(9000.0, 0.0))).unwrap();
            assert_eq!(entries(&mut road), expected);
        }
    }
}

#[test]
fn a_teleported_body_is_not_noticed_on_the_way() {
    let mut hall = Simulation::new();
    hall.add_zone(Zone::new(Rect::new(4.0, -1.0, 1.0, 2.0))).unwrap();
    let mage = hall.add_body(Body::ball(Vec2::ZERO, 0.3)).unwrap();
    hall.teleport(mage, vec2(9.0, 0.0)).unwrap();
    assert!(entries(&mut hall).is_empty());
    hall.move_to(mage, Vec2::ZERO).unwrap();
    assert_eq!(entries(&mut hall), [true, false]);
}

#[test]
fn a_zone_turns_changes_shape_and_heeds_layers() {
    let mut yard = Simulation::new();
    let beam =
        Zone::new(Rect::new(0.0, -0.5, 8.0, 1.0)).at(vec2(1.0, 1.0)).watching(Layers::DEFAULT);
    let beam = yard.add_zone(beam).unwrap();
    let cat = yard.add_body(Body::cuboid(vec2(5.0, 5.0), Vec2::splat(0.2))).unwrap();
    assert!(entries(&mut yard).is_empty());
    yard.turn_zone(beam, std::f32::consts::FRAC_PI_4).unwrap();
    assert_eq!(entries(&mut yard), [true]);
    yard.reshape_zone(beam, Rect::new(0.0, -0.5, 2.0, 1.0)).unwrap();
    assert_eq!(entries(&mut yard), [false]);
    yard.reshape_zone(beam, Circle::new(vec2(5.6, 0.0), 1.0)).unwrap();
    assert_eq!(entries(&mut yard), [true]);
    yard.set_layers(cat, Layers::only(4)).unwrap();
    assert_eq!(entries(&mut yard), [false]);
}

#[test]
fn occupants_leave_a_zone_that_is_removed_or_loses_its_carrier() {
    let mut field = Simulation::new();
    let [wolf, _sheep] = [0.0, 1.0].map(|x| field.add_body(Body::ball(vec2(x, 0.0), 0.2)).unwrap());
    let scent = || Zone::new(Circle::new(Vec2::ZERO, 3.0)).carried_by(wolf);
    let [first, second] = [(); 2].map(|()| field.add_zone(scent()).unwrap());
    assert_eq!(entries(&mut field), [true, true]);
    let mut listener = field.presences_in(second).unwrap().subscribe();
    field.remove_zone(first).unwrap();
    assert_eq!(entries(&mut field), [false]);
    field.remove_body(wolf).unwrap();
    assert_eq!(entries(&mut field), [false]);
    assert_eq!(field.zones().count(), 0);
    assert_eq!(heard(&mut listener).len(), 2);
}

#[test]
fn a_border_announces_its_neighbour_before_it_is_reached_until_it_is_left() {
    let mut land = Simulation::new();
    let forest = land.add_zone(Zone::new(Rect::new(10.0, -5.0, 10.0, 10.0))).unwrap();
    land.add_zone(Zone::new(Rect::new(7.0, -5.0, 4.0, 10.0)).bordering([forest])).unwrap();
    let eye = land.add_body(Body::ball(Vec2::ZERO, 0.0)).unwrap();
    let mut loader = land.approaches().subscribe();
    let mut walk_to = |x| {
        land.move_to(eye, vec2(x, 0.0)).unwrap();
        land.step(TICK).unwrap();
        heard(&mut loader)
    };
    assert_eq!(walk_to(6.0), []);
    assert_eq!(walk_to(8.0), [(forest, true)]);
    assert_eq!(walk_to(15.0), []);
    assert_eq!(walk_to(25.0), [(forest, false)]);
    assert_eq!(walk_to(0.0), [(forest, true)], "a border that is jumped still announces");
    assert_eq!(walk_to(0.0), [(forest, false)]);
}
