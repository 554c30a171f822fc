"""Every method, with each argument wrong in turn. A Rust panic is no `Exception`, so it fails."""

import contextlib
import inspect
import math
import pickle
from pathlib import Path

import pytest
from game import PLAN, Game

import osdl

LOOP = []
LOOP.append(LOOP)
NUMBERS = [
    math.nan,
    math.inf,
    -math.inf,
    1e300,
    3e38,
    1e9,
    -1e9,
    1e-40,
    0,
    -1,
    255,
    2**31 - 1,
    -(2**31),
    2**64 - 1,
    10**400,
]
WRONG = [
    *NUMBERS,
    *[(number, number) for number in NUMBERS],
    *[(1, 1, number) for number in NUMBERS],
    *[[(number, 1), (1, number), (0, 0)] for number in NUMBERS],
    *[((1, 1), number) for number in NUMBERS],
    *[("mood", number) for number in NUMBERS],
    *[{1: number} for number in NUMBERS],
    *[None, "", "\0", "\ud800", "x" * 5000, b"ab", (), (1,), (1, 2, 3, 4), [[]], LOOP, object()],
]
# The parts of a game whose class is never called.
UNMADE = {"names", "route", "field", "orc", "hero", "song", "body", "zone", "region", "state"}


def arguments(game):
    """A right value for each name of a parameter, or for a method's own."""
    groups = {
        "position point target quarry center home start end goal cell eye corner size apex": (3, 2),
        "velocity direction wind": (1, 0),
        "goals threats others posts corners": [(0, 0), (4, 0), (4, 2)],
        "elapsed delay period share probability open light stealth": 0.5,
        "radius range distance budget spacing mean strength loudness speed angle cooldown": 2,
        "low high seed order timer": 1,
        "side facing": "east",
        "edge": "wall",
        "sense": "hearing",
        "grid": PLAN,
        "name event dice": "d6",
        "path": Path(__file__).parents[2] / "content/languages/norse.txt",
        "items words": ["anna", "bella"],
        "fact conditions": "mood(1)",
        "text": "bold.",
        "other": game.language,
        "subject": game.hero,
        "context": game,
        "Machine.text": "start A",
        "built_in.name": "norse",
    }
    return vars(game) | {name: value for names, value in groups.items() for name in names.split()}


def calls(game):
    """Each constructor and method, by a name such as `legs.step`."""
    for name, part in vars(game).items():
        kind = type(part)
        if kind.__name__ in osdl.__all__:
            if name not in UNMADE:
                yield f"{name}.new", kind
            for member in dir(kind):
                if not member.startswith("_") and callable(getattr(kind, member)):
                    yield f"{name}.{member}", getattr(part, member)


@pytest.mark.parametrize("name", [name for name, _ in calls(Game())])
def test_no_argument_panics_or_spoils_the_game(name):
    game = Game()
    call, known = dict(calls(game))[name], arguments(game)
    parameters = inspect.signature(call).parameters.values()
    parameters = [it for it in parameters if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    right = {
        it.name: known.get(f"{call.__name__}.{it.name}") or known[it.name]
        for it in parameters
        if it.default is it.empty
    }
    call(**right)
    for parameter in parameters:
        for wrong in WRONG:
            with contextlib.suppress(Exception):
                use(game, call(**right | {parameter.name: wrong}))
    # What it accepted may now make a tick fail, but only with an exception.
    with contextlib.suppress(Exception):
        game.tick()
        game.tick()


def use(game, made):
    """An object that was made must also work, in the place of the game's own, and be restored."""
    for name, part in vars(game).items():
        if type(part) is type(made) and type(made).__module__ == "osdl":
            try:
                pickle.loads(pickle.dumps(made))
            except Exception as error:
                pytest.fail(f"{made!r} cannot be restored: {error}")
            setattr(game, name, made)
            try:
                game.tick()
            finally:
                setattr(game, name, part)
                if hasattr(made, "remove"):
                    made.remove()
            return


@pytest.mark.parametrize("wrong", WRONG, ids=lambda _: "")
def test_no_operator_or_property_panics(wrong):
    game = Game()
    for attempt in [
        lambda: game.nav[wrong],
        lambda: game.nav.__setitem__(wrong, 1),
        lambda: game.nav.__setitem__((7, 0), wrong),
        lambda: game.route[wrong],
        lambda: wrong in game.region,
        lambda: wrong in game.facts,
        lambda: setattr(game.legs, "position", wrong),
        lambda: setattr(game.body, "velocity", wrong),
        lambda: setattr(game.zone, "position", wrong),
        lambda: setattr(game.zone, "heading", wrong),
        game.tick,
    ]:
        with contextlib.suppress(Exception):
            attempt()


def test_wrong_numbers_are_named():
    with pytest.raises(ValueError, match="speed must be finite, not NaN"):
        osdl.Legs((0, 0), speed=math.nan)
    with pytest.raises(ValueError, match="seconds, not -1"):
        osdl.Simulation().step(-1)
    with pytest.raises(ValueError, match="the length is 3"):
        osdl.Simulation().add_body((1, 2, 3))


def test_a_false_length_reserves_no_memory():
    class Liar(list):
        def __len__(self):
            return 2**62

    assert osdl.NavGrid(PLAN).find_nearest((0, 0), Liar([(1, 0)])).cost == 1


def test_an_argument_may_use_the_object_that_is_reading_it():
    nav = osdl.NavGrid(PLAN)

    def goals():
        nav[1, 0] = 0
        yield nav.find((0, 0), (2, 0))[-1]

    assert (1, 0) not in nav.find_nearest((0, 0), goals())


def test_a_damaged_pickle_is_refused():
    saved = pickle.dumps(osdl.NavGrid(PLAN))
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(saved.replace(b"[8,4,1]", b"[9,4,1]"))
