"""Perception, the ready behaviours, and zones."""

import math

import pytest
from pytest import approx

import osdl
from osdl import Legs, NavGrid, Perception, Region, RemovedError, Senses, Simulation, World

HALL = ["." * 12] * 3
BEND = [".#...", ".#.#.", "...#."]
TICK = 0.05


def watch(world, senses=None, **thief):
    perception = Perception()
    guard = perception.add((0.5, 1.5), senses=senses)
    thief = perception.add((5.5, 1.5), watching=[], **thief)
    return perception, guard, thief, perception.advance(world, 1)


def test_sight_follows_its_formula():
    _, guard, thief, notices = watch(World(HALL), stealth=0.5)
    chance = (1 - (5 / 10) ** 2) * 0.5
    known = guard.focus
    assert known == guard.awareness_of(thief) == guard.awarenesses[0]
    assert (known.subject, known.last_known) == (thief, (5.5, 1.5, 0))
    assert (known.chance, known.suspicion) == approx((chance, -math.log(1 - chance)))
    assert (known.clues[0].sense, known.clues[0].distance) == ("sight", 5)
    assert notices == [osdl.Notice(creature=guard, subject=thief, alertness="suspicious")]


@pytest.mark.parametrize(
    ("change", "is_seen"),
    [
        (lambda world: world.set_wall((3, 1)), False),
        (lambda world: world.set_thin_wall((3, 1), "west"), False),
        (lambda world: world.set_door((3, 1), "east"), False),
        (lambda world: world.set_door((3, 1), "east", open=1), True),
    ],
)
def test_what_hides_from_a_guard_hides_from_every_question(change, is_seen):
    world = World(HALL)
    change(world)
    assert (watch(world)[1].focus is not None) == is_seen
    assert world.is_line_clear((0.5, 1.5), (5.5, 1.5)) == is_seen
    assert ((5, 1) in world.field_of_view((0, 1), radius=8)) == is_seen


def test_the_dark_hides_all_but_from_night_vision():
    world = World(HALL)
    world.set_light((5, 1), 0)
    assert watch(world)[1].focus is None
    assert watch(world, Senses(night_vision=1))[1].focus.chance == approx(0.75)


def test_the_default_senses_are_a_persons():
    assert Senses() == Perception().add((0, 0)).senses != Senses(range=3)


def test_sounds_lose_with_distance_and_noise_and_may_last():
    world = World(HALL)
    perception, guard, thief, _ = watch(world, Senses(sight=0, others={7: 1}))
    perception.set_ambient_noise(1)
    perception.emit("hearing", thief.position, 12, maker=thief, tag=3)
    perception.advance(world, TICK)
    assert guard.focus.clues == (("hearing", approx(0.6), 5, 3, True),)
    spell = perception.begin(7, (2.5, 1.5), 4)
    for chance in (0.5, 0.5):
        perception.advance(world, TICK)
        assert {known.subject: known.chance for known in guard.awarenesses}[None] == approx(chance)
    assert (spell.end(), spell.end()) == (True, False)


def test_the_wind_brings_a_scent():
    world = World(HALL)
    perception, dog, thief, _ = watch(world, Senses(sight=0, smell=1), scent=1)
    assert dog.focus is None
    perception.set_wind((-2, 0))
    for _ in range(60):
        perception.advance(world, TICK)
    assert (dog.focus.subject, dog.focus.clues[0].sense) == (thief, "smell")


def test_a_removed_or_foreign_creature_is_refused():
    perception, guard, thief, _ = watch(World(HALL))
    guard.move_to((1, 1), heading=2)
    guard.move_to((2, 1))
    assert (guard.position, guard.heading) == ((2, 1, 0), 2)
    thief.remove()
    heir = perception.add((0, 0))
    assert list(perception) == [guard, heir]
    with pytest.raises(RemovedError):
        thief.move_to((1, 1))
    with pytest.raises(ValueError, match="another"):
        guard.awareness_of(Perception().add((0, 0)))


def walk(nav, legs, steer, ticks=400):
    """The cells that it goes through, until `steer` gives None."""
    trail = []
    for _ in range(ticks):
        cell = (int(legs.position[0]), int(legs.position[1]))
        trail += [cell] * (trail[-1:] != [cell])
        if (velocity := steer()) is None:
            break
        legs.step(nav, velocity, TICK)
    assert all(nav[cell] for cell in trail)
    return trail


def test_legs_go_round_walls_pursue_and_flee():
    nav, legs = NavGrid(BEND), Legs((0.5, 0.5), speed=3)
    assert legs.seek((4.5, 0.5)) == approx((3, 0))
    assert legs.keep_apart([(0.5, 0.3)], 1)[1] > 0
    assert legs.pursue(nav, (4.5, 2.5), (0, 0))[1] > 2
    assert (2, 1) in walk(nav, legs, lambda: legs.go_to(nav, (4.5, 2.5)))
    assert legs.is_at((4.5, 2.5))
    legs.position = (2.5, 1.5)
    assert walk(nav, legs, lambda: legs.flee(nav, [(2.5, 0.5)], 20))[-1] == (0, 0)


def test_a_patrol_comes_back_and_a_search_ends():
    nav, legs = NavGrid(HALL), Legs((0.5, 0.5))
    patrol = osdl.Patrol([(0.5, 0.5), (2.5, 0.5)], pause=0.5)
    trail = walk(nav, legs, lambda: patrol.steer(nav, legs, TICK))
    assert [x for x, _ in trail[:6]] == [0, 1, 2, 1, 0, 1]
    search = osdl.Search((9.5, 1.5), 2, spots=2, pause=0.2)
    assert (9, 1) in walk(nav, legs, lambda: search.steer(nav, legs, TICK))
    assert search.steer(nav, legs, TICK) is None


def test_a_wanderer_follows_its_seed_and_stays_near_home():
    def stroll(seed):
        nav, legs = NavGrid(["." * 40] * 40), Legs((20, 20))
        wander = osdl.Wander(osdl.Random(seed), home=(20, 20), radius=3)
        return walk(nav, legs, lambda: wander.steer(legs, TICK))

    assert stroll(1) == stroll(1) != stroll(2)
    assert max(math.dist(cell, (20, 20)) for cell in stroll(1)) < 7


def test_an_attack_keeps_its_range_and_its_pace():
    legs, attack = Legs((0, 0)), osdl.Attack(range=1.5, cooldown=1)
    assert not attack.is_in_range(legs, (2, 0))
    assert not attack.strikes(legs, None, 0.25)
    assert sum(attack.strikes(legs, (1, 0), 0.25) for _ in range(10)) == 3


def test_regions_combine():
    ring = Region.circle((0, 0), 3) - Region.rectangle((-1, -1), (2, 2))
    both = ring | Region.polygon([(5, 0), (7, 0), (5, 2)]) | Region.cone((10, 0), (1, 0), 1, 3)
    points = [(2, 0), (5.5, 0.5), (12, 1), (0, 0), (6.9, 1.9), (12, 1.2)]
    assert [point in both for point in points] == [True] * 3 + [False] * 3


def test_a_region_cannot_be_nested_until_the_stack_overflows():
    dot = region = Region.circle((0, 0), 1)
    with pytest.raises(ValueError, match="16"):
        for _ in range(100):
            region = dot - (region | dot)


def test_zones_tell_who_enters_and_leaves():
    simulation = Simulation()
    pond = simulation.add_zone(Region.circle((0, 0), 1), position=(5, 0), watching=[0])
    duck = simulation.add_body((0, 0), velocity=(5, 0))
    ghost = simulation.add_body((5, 0), layers=[1])
    assert simulation.step(1) == [osdl.Passage(zone=pond, body=duck, entered=True)]
    assert (pond.occupants, simulation.zones_at((5, 0))) == ([duck], [pond])
    assert simulation.bodies_near((5, 0), 1, layers=[1]) == [ghost]
    assert simulation.step(1) == [(pond, duck, False)]
    duck.velocity, duck.position = (0, 0), (0, 0)
    assert [passage.entered for passage in simulation.step(1)] == [True, False]
    duck.teleport((10, 0))
    assert simulation.step(1) == []
    pond.remove()
    with pytest.raises(RemovedError):
        pond.position = (0, 0)


def test_a_zone_is_carried_turned_and_acts_on_bodies():
    simulation = Simulation()
    guard, leaf = simulation.add_body((0, 0)), simulation.add_body((0, 3))
    cone = simulation.add_zone(Region.cone((0, 0), (1, 0), 1, 5), carrier=guard)
    assert simulation.step(TICK) == []
    cone.heading = math.pi / 2
    assert simulation.step(TICK) == [(cone, leaf, True)]
    simulation.add_zone(Region.circle((100, 0), 50), current=((2, 0), 1))
    raft = simulation.add_body((100, 0), mass=80)
    simulation.step(1)
    assert raft.velocity == approx((2 * (1 - 1 / math.e), 0))
