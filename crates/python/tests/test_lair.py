"""The Rust example that runs a monster's brain from a script."""

import os
import subprocess
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1]
LAIR = Path(os.environ.get("OSDL_EXAMPLES", PACKAGE / "../../target/debug/examples")) / "lair"
TROLL = (PACKAGE / "examples/troll.py").read_text()


def play(*script):
    game = subprocess.run([LAIR, *script], capture_output=True, text=True, timeout=60, check=True)
    assert game.stdout.endswith(("The monster lives.\n", "The monster dies.\n"))
    return game.stdout, game.stderr


def test_the_troll_wakes_fights_and_flees():
    story, errors = play()
    assert errors == ""
    assert '"Who wakes me?".\nTurn 3: Hunt' in story
    assert "Ouch! Only 7 left." in story
    assert "Turn 12: Flee, health 4" in story


def test_a_script_with_a_bom_and_crlf_plays_the_same(tmp_path):
    script = tmp_path / "my troll.py"
    script.write_text(TROLL, encoding="utf-8-sig", newline="\r\n")
    assert play(script) == play()


@pytest.mark.parametrize(
    ("old", "new", "told", "last_state"),
    [
        ('troll.say("Who wakes me?")', "1 / 0", "in roar", "Flee"),
        ('troll.say("Who wakes me?")', "raise SystemExit('\\x1b[2J')", "SystemExit", "Flee"),
        ("troll.retreat()", "troll.health = 99", "AttributeError", "Flee"),
        ("def roar(", "def roar((", "SyntaxError", "Mindless"),
        ("do roar", "do sing", "sing", "Mindless"),
        ("MACHINE", "PLAN", "no MACHINE", "Mindless"),
    ],
)
def test_an_error_is_reported_once_and_the_game_goes_on(tmp_path, old, new, told, last_state):
    script = tmp_path / "troll.py"
    script.write_text(TROLL.replace(old, new))
    story, errors = play(script)
    assert told in errors
    assert errors.count("The script failed") == 1
    assert "\x1b" not in errors
    assert last_state in story.splitlines()[-2]


def test_a_missing_script_is_reported(tmp_path):
    assert "FileNotFoundError" in play(tmp_path / "absent.py")[1]
