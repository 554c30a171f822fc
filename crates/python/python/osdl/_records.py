"""What a tick reports. These are copies, which later ticks do not change."""

from typing import Literal, NamedTuple, TypeAlias

from ._native import Body, Creature, Zone

Sense: TypeAlias = Literal["sight", "hearing", "smell", "touch"] | int
Alertness: TypeAlias = Literal["unaware", "suspicious", "alerted"]


class Passage(NamedTuple):
    """A body that entered a zone, or else left it."""

    zone: Zone
    body: Body
    entered: bool


class Notice(NamedTuple):
    """A creature's new alertness toward a subject, which is None for what nobody made."""

    creature: Creature
    subject: Creature | None
    alertness: Alertness


class Clue(NamedTuple):
    """The last that one sense told of a subject. It `is_current` if that was at the last tick."""

    sense: Sense
    chance: float
    distance: float
    tag: int
    is_current: bool


class Awareness(NamedTuple):
    """What a creature knows of a subject, which is None for the stimuli that nobody made.

    `suspicion` is from 0 to 1. The subject was at `last_known` `age` seconds ago, and moved at
    `velocity` if it was seen or touched. `chance` is that of all the senses at the last tick.
    """

    subject: Creature | None
    suspicion: float
    alertness: Alertness
    last_known: tuple[float, float, float]
    velocity: tuple[float, float]
    age: float
    chance: float
    clues: tuple[Clue, ...]
    why: str
