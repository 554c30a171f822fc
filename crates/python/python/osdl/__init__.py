"""Zones, perception, decisions, paths and seeded content for games.

>>> import osdl
>>> nav = osdl.NavGrid(["..#", "#.."], four_ways=True)
>>> list(nav.find((0, 0), (2, 1)))
[(0, 0), (1, 0), (1, 1), (2, 1)]

Vectors and cells are tuples, times are in seconds, and angles are in radians.
"""

from . import _pickling
from ._errors import LimitError, ParseError, RemovedError
from ._events import Listener, Source, Timers
from ._machine import Machine, MachineState
from ._native import (
    Attack,
    Body,
    Creature,
    Emission,
    Facts,
    FlowField,
    Language,
    Legs,
    Names,
    NavGrid,
    Patrol,
    Perception,
    Random,
    Region,
    Route,
    Rules,
    Search,
    Senses,
    Simulation,
    Wander,
    World,
    Zone,
)
from ._records import Awareness, Clue, Notice, Passage

__all__ = [
    "Attack",
    "Awareness",
    "Body",
    "Clue",
    "Creature",
    "Emission",
    "Facts",
    "FlowField",
    "Language",
    "Legs",
    "LimitError",
    "Listener",
    "Machine",
    "MachineState",
    "Names",
    "NavGrid",
    "Notice",
    "ParseError",
    "Passage",
    "Patrol",
    "Perception",
    "Random",
    "Region",
    "RemovedError",
    "Route",
    "Rules",
    "Search",
    "Senses",
    "Simulation",
    "Source",
    "Timers",
    "Wander",
    "World",
    "Zone",
]

_pickling.register()
