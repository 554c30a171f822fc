"""A pickle of the first release opens in this one."""

import copy
import pickle
from pathlib import Path

import pytest

import osdl
from osdl import _pickling

STORED = Path(__file__).parents[3] / "tests/compat/files/python-1.pickle"


def test_a_pickle_of_format_1_holds_an_object_of_every_class():
    game = pickle.loads(STORED.read_bytes())
    assert copy.copy(game["random"]).bits() == 0x2D8C8B04C0F4AD83
    assert next(game["names"]) == "Dazrub"
    assert game["route"][-1] == game["field"].follow((0, 0))[-1] == (7, 3)
    assert game["route"].is_open(game["nav"])
    assert game["hero"].position == (6.5, 0.5, 0.0)
    assert game["titles"][game["orc"]] == "orc"
    assert (
        game["orc"].position == game["legs"].position == pytest.approx((3.282, 0.583, 0), abs=1e-3)
    )
    assert game["body"].position == game["legs"].position[:2]
    assert list(game["facts"]) == [("mood", 0)]
    assert (game["state"].current, game["state"].context) == ("Hunt", ["brave"])
    game["state"].advance(1)
    assert game["state"].current == "Calm"
    game["timers"].advance(0.3)
    assert list(game["listener"]) == ["unread", "drip"]
    for name in ["Senses", "World", "Region", "Patrol", "Search", "Wander", "Attack", "Zone"]:
        assert isinstance(game[name.lower()], getattr(osdl, name))


def test_a_pickle_of_a_later_format_is_refused(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(_pickling, "VERSION", _pickling.VERSION + 1)
        stored = pickle.dumps(osdl.Random(1))
    with pytest.raises(ValueError, match="upgrade osdl"):
        pickle.loads(stored)
