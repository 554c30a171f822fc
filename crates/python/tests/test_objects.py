"""What every object owes Python: copies, collection, threads, help and reprs."""

import copy
import doctest
import gc
import inspect
import pickle
import re
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from game import Game

import osdl


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copied_game_goes_on_exactly_as_the_original(clone):
    game = Game()
    for _ in range(15):
        game.tick()
    twin = clone(game)
    future = [game.tick() for _ in range(80)]
    assert [twin.tick() for _ in range(80)] == future
    assert all(any(tick[part] for tick in future) for part in range(7))


@pytest.mark.parametrize("name", vars(Game()))
def test_each_part_can_be_pickled_first_and_has_a_repr(name):
    game = Game()
    game.tick()
    part = getattr(game, name)
    assert repr(pickle.loads(pickle.dumps(part))) == repr(copy.copy(part))
    assert "object at" not in repr(part)


def test_a_shallow_copy_of_a_state_moves_alone():
    state = Game().state
    assert copy.copy(state).send("alerted")
    assert state.current == "Calm"


def test_a_game_in_cycles_through_its_callbacks_and_events_is_collected():
    game = Game()
    game.tick()
    game.timers.after(99, game)
    is_alive = weakref.ref(game)
    del game
    gc.collect()
    assert not is_alive()


def test_threads_may_share_every_object():
    game, counts = Game(), []
    counter = osdl.Machine(
        "start A\nA on Hit do count", actions={"count": lambda _: counts.append(0)}
    )
    state, source = counter.start(None), osdl.Source()
    listener = source.subscribe()

    def play(_):
        read = []
        for number in range(100):
            game.tick()
            game.nav[4, 3] = number % 2
            state.send("Hit")
            source.publish(number)
            read += listener
        return read

    with ThreadPoolExecutor(4) as pool:
        read = [number for part in pool.map(play, range(4)) for number in part]
    assert (sorted(read), len(counts)) == (sorted([*range(100)] * 4), 400)


LARGE = osdl.NavGrid(["." * 200] * 200)
CHAIN = osdl.Rules("way(X, Y) if step(X, Y).  way(X, Z) if way(X, Y), step(Y, Z).")


@pytest.mark.parametrize(
    "call",
    [
        lambda game: LARGE.find((0, 0), (199, 150)),
        lambda game: LARGE.toward([(0, 0)]),
        lambda game: game.nav.prepare(),
        lambda game: game.perception.advance(game.world, 0.1),
        lambda game: game.simulation.step(0.1),
        lambda game: osdl.Facts(CHAIN, [("step", n, n + 1) for n in range(20)]),
        lambda game: next(game.names),
    ],
)
def test_long_calls_release_the_gil(call):
    """With switching all but turned off, the other thread runs only if a call lets go."""
    game, go, ran = Game(), threading.Event(), []
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    other = threading.Thread(target=lambda: (go.wait(), ran.append(True)))
    try:
        other.start()
        go.set()
        assert any(call(game) is ... or ran for _ in range(20_000))
    finally:
        other.join()
        sys.setswitchinterval(interval)


def test_everything_public_has_a_docstring():
    for kind in (getattr(osdl, name) for name in osdl.__all__):
        members = [member for name, member in vars(kind).items() if not name.startswith("_")]
        assert all(inspect.getdoc(thing) for thing in [kind, *members]), kind


def test_the_manuals_programs_print_what_it_says(capsys):
    assert doctest.testmod(osdl) == (0, 3)
    manual = (Path(__file__).parents[3] / "docs/python.md").read_text("utf-8")
    programs = re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", manual, re.DOTALL)
    assert len(programs) == manual.count("```python") > 0
    for program, printed in programs:
        exec(program, {})
        assert capsys.readouterr().out == printed
