"""The three games, as `cargo xtask web` ships them."""

import lzma
import re
import shutil

import pytest
from conftest import ROOT, TARGET
from PIL import ImageChops

ARROWS = {"h": "ArrowUp", "b": "ArrowDown", "g": "ArrowLeft", "d": "ArrowRight"}


def test_sokobans_download_is_under_two_megabytes():
    fetched = [path for path in (TARGET / "web/sokoban").rglob("*.*") if path.suffix != ".txt"]
    assert {path.suffix for path in fetched} == {".html", ".js", ".wasm", ".xz"}
    assert sum(path.stat().st_size for path in fetched) < 2_000_000


def test_a_level_won_with_keys_is_still_won_after_a_reload(visit, site, native, tmp_path):
    sokoban = visit("sokoban", "level=1").started()
    for move in (ROOT / "examples/sokoban/tests/first.solution").read_text().strip():
        sokoban.page.keyboard.press(ARROWS[move])
    sokoban.until("saved win", lambda: any("/board-" in key for key in sokoban.storage()))

    # The list of levels must look as it does natively with the same files, and not as with none.
    sokoban.page.goto("about:blank")
    sokoban.page.goto(f"{site[0]}/sokoban/#ticks=30&seed=1")
    sokoban.page.wait_for_selector("#osdl-restart")
    for key, text in sokoban.storage().items():
        (tmp_path / key.rsplit("/", 1)[1]).write_bytes(text.encode("latin-1"))
    flags = ["--ticks=30", "--seed=1", "--lang=en"]
    assert not differs(sokoban.pixels(), native("sokoban", *flags, "--data-dir", tmp_path))
    assert differs(sokoban.pixels(), native("sokoban", *flags))


@pytest.mark.parametrize("game", ["synapse", "dungeon"])
def test_a_game_starts_and_is_played_with_no_error(visit, game):
    player = visit(game).started()
    title = player.pixels()
    assert len(title.getcolors(1 << 24)) > 1000
    for key in ["Enter", "KeyW", "KeyD", "Space"]:
        player.page.keyboard.press(key, delay=300)
        player.frames(30)
    changed = ImageChops.difference(title, player.pixels()).convert("L").histogram()[9:]
    assert sum(changed) > title.width * title.height / 2
    assert player.page.locator("#osdl-alert, #osdl-restart").count() == 0


@pytest.mark.parametrize(
    ("game", "replay"),
    [
        ("sokoban", "tests/browser/sokoban.replay"),
        ("synapse", "examples/synapse/replays/full-game.replay"),
        ("dungeon", "examples/dungeon/replays/win.replay"),
    ],
)
def test_a_replay_ends_on_the_same_pixels_as_natively(visit, site, native, game, replay):
    shutil.copy(ROOT / replay, site[1] / game / "run.replay")
    expected = native(game, "--replay", ROOT / replay)
    # The longer ones would take as long as the game did.
    flags = "replay=run.replay" if game == "sokoban" else "replay=run.replay&headless"
    watcher = visit(game, flags, size=expected.size)
    watcher.page.wait_for_selector("#osdl-restart, #osdl-alert")
    assert not differs(watcher.pixels(), expected)


def test_the_bar_fills_as_the_game_arrives(visit):
    watch = """window.filled = [];
        new MutationObserver((all) => all.forEach((it) => filled.push(it.target.position)))
            .observe(document, { subtree: true, attributeFilter: ["value"] })"""
    filled = visit("sokoban", script=watch).started().page.evaluate("filled")
    assert filled[-1] == 1


def test_the_one_line_page_of_the_manual_starts_a_game(visit, site):
    folder = shutil.copytree(site[1] / "page-probe", site[1] / "mole")
    (folder / "page-probe.js").rename(folder / "mole.js")
    program = lzma.decompress((folder / "page-probe.wasm.xz").read_bytes())
    (folder / "page-probe_bg.wasm").write_bytes(program)
    page = re.search("echo '(.*)'", (ROOT / "docs/shipping.md").read_text())[1]
    (folder / "index.html").write_text(page)
    assert visit("mole").line("start")


def test_a_damaged_download_is_explained(visit, site):
    folder = shutil.copytree(site[1] / "page-probe", site[1] / "damaged")
    program = folder / "page-probe.wasm.xz"
    program.write_bytes(program.read_bytes()[:-1000])
    visit("damaged").page.wait_for_selector("text=The download is damaged")


def differs(picture, other):
    return picture.size != other.size or ImageChops.difference(picture, other).getbbox()
