"""A troll's brain, for `cargo run -p osdl-python --example lair`. Edit it: no build is needed."""

from typing import Protocol

MACHINE = """
start Sleep
Sleep -> Hunt if hero_is_near do roar
Hunt on tick do approach
Hunt on Hit do howl
* -> Flee if is_hurt
Flee on tick do retreat
"""


class Monster(Protocol):
    """What the game lends to each guard and action."""

    health: int
    distance: int

    def say(self, words: str) -> None: ...
    def approach(self) -> None: ...
    def retreat(self) -> None: ...


def hero_is_near(troll: Monster) -> bool:
    return troll.distance <= 5


def is_hurt(troll: Monster) -> bool:
    return troll.health < 5


def roar(troll: Monster) -> None:
    troll.say("Who wakes me?")


def howl(troll: Monster) -> None:
    troll.say(f"Ouch! Only {troll.health} left.")


def approach(troll: Monster) -> None:
    troll.approach()


def retreat(troll: Monster) -> None:
    troll.retreat()
