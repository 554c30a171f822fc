"""What a game learns from a page and can ask of it, as told by the probe in src/."""

import math
from itertools import pairwise

import pytest


@pytest.fixture
def probe(visit):
    return lambda flags="", **options: visit("page-probe", flags, size=(400, 300), **options)


def test_the_address_gives_flags_and_the_browser_the_language(probe):
    assert probe("seed=7", locale="fr-CA").line("start") == "warning: start 7 fr-CA simd128"
    assert probe().line("start") != probe().line("start")


def test_a_wrong_flag_or_file_is_shown_as_text(probe):
    for flags, cause in [
        ("<i>=1", "unexpected argument '--<i>'"),
        ("replay=//127.0.0.1:1/run", "it is not on this page's site"),
    ]:
        player = probe(flags)
        assert cause in player.page.inner_text("#osdl-alert")
        assert player.errors.pop()
        assert player.errors == []


def test_keys_come_by_position_with_their_letters_and_no_repeat(probe):
    player = probe().started()
    azerty = "osdl.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW', key: 'z' }))"
    player.page.evaluate(azerty)
    for text in ["Layout(W, 'z')", "Down(Key(W))", 'Text("z")']:
        player.line(text)
    for code, name in [("ArrowLeft", "Left"), ("Tab", "Tab"), ("ShiftRight", "RightShift")]:
        player.page.keyboard.down(code)
        player.page.keyboard.press(code)
        player.line(f"Down(Key({name}))")
        assert player.until(name, lambda: player.said)[0] == f"warning: Up(Key({name}))"
    player.page.evaluate("osdl.blur()")
    player.line("FocusLost")


def test_a_dense_display_gets_every_pixel_and_the_pointer_stays_logical(probe):
    player = probe(device_scale_factor=2).started()
    assert player.pixels().getcolors() == [(800 * 600, (0x10, 0x20, 0xC0))]
    player.page.mouse.click(30, 70, button="right")
    player.page.mouse.wheel(0, 400)
    for text in ["Vec2(30.0, 70.0)", "Down(Mouse(Right))", "Up(Mouse(Right))", "Wheel(Vec2(0.0, "]:
        player.line(text)
    player.page.set_viewport_size({"width": 700, "height": 300})
    player.line("size [700, 300]")
    assert player.pixels().size == (1400, 600)


def test_a_finger_is_a_pointer(probe):
    player = probe(has_touch=True).started()
    player.page.touchscreen.tap(120, 45)
    for text in ["Vec2(120.0, 45.0)", "Down(Mouse(Left))", "Up(Mouse(Left))"]:
        player.line(text)
    player.frames(3)
    assert player.said == []


def test_a_standard_pad_has_the_same_names_as_natively(probe):
    script = """window.pad = { index: 2, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
            buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
            vibrationActuator: { playEffect: async (_, effect) => { window.effect = effect } } };
        navigator.getGamepads = () => [null, null, pad]"""
    player = probe(script=script).started()
    player.line("PadConnected")
    # The order of the W3C's standard gamepad.
    names = "South East West North LeftShoulder RightShoulder LeftTrigger RightTrigger Back Start"
    for index, name in enumerate(f"{names} LeftStick RightStick Up Down Left Right Guide".split()):
        player.page.evaluate(f"pad.buttons[{index}] = {{ pressed: true, value: 1 }}")
        assert ("Tilt" if "Trigger" in name else "Down") in player.line(f", {name}")
    player.page.evaluate("pad.axes[3] = -0.5")
    player.line("RightY, -0.5")
    player.page.keyboard.press("Home")
    effect = player.until("rumble", lambda: player.page.evaluate("window.effect"))
    assert effect == {"duration": 200, "strongMagnitude": 1, "weakMagnitude": 0.5}
    player.page.evaluate("pad.connected = false")
    player.line("PadDisconnected")


def test_full_screen_and_the_mouse_are_taken_and_given_back(probe):
    player = probe().started()
    for digit, state in [
        ("4", "document.fullscreenElement === osdl"),
        ("4", "!document.fullscreenElement"),
        ("5", "document.pointerLockElement === osdl"),
    ]:
        player.page.keyboard.press(digit)
        player.page.wait_for_function(state)
    player.page.evaluate("document.exitPointerLock()")
    player.line("Down(Key(Escape))")


def test_full_screen_from_the_start_waits_for_a_gesture(probe):
    player = probe("fullscreen")
    player.line("size")
    player.page.keyboard.press("a")
    player.page.wait_for_function("document.fullscreenElement === osdl")


def test_text_goes_through_the_clipboard_and_a_file_is_dropped(probe):
    player = probe(permissions=["clipboard-read", "clipboard-write"]).started()
    player.page.keyboard.press("6")
    player.until("copy", lambda: player.page.evaluate("navigator.clipboard.readText()"))
    player.page.keyboard.press("Control+v")
    player.line('Pasted("déjà <b>vu</b>")')
    player.page.evaluate("""const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.of(0, 200)], "é.bin"));
        osdl.dispatchEvent(new DragEvent("drop", { dataTransfer }))""")
    player.line("dropped é.bin Ok([0, 200])")


def test_sound_starts_at_the_first_gesture_in_blocks_that_meet(probe):
    script = """window.blocks = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
            blocks.push([Math.round(when * 48000), ...this.buffer.getChannelData(1)]);
            console.info("block");
            start.call(this, when);
        };
        window.AudioContext = class extends AudioContext {
            constructor(options) { super(options); window.audio = this; console.info("opened") }
        }"""
    player = probe(script=script)
    player.line("size")
    assert "opened" not in player.said
    player.page.keyboard.press("a")
    player.line("opened")
    player.page.wait_for_function("audio.currentTime > 0")
    player.page.keyboard.press("7")
    player.page.wait_for_function("blocks.length > 8")
    blocks = player.page.evaluate("blocks")[1:9]
    # A slow machine may open a gap, but no block may overlap the last.
    gaps = [later[0] - block[0] - len(block[1:]) for block, later in pairwise(blocks)]
    assert min(gaps) == 0
    samples = blocks[2][1:]
    along = sum(it * math.e ** (2j * math.pi * 440 * n / 48000) for n, it in enumerate(samples))
    assert 2 * abs(along) ** 2 / len(samples) > 0.9 * sum(it * it for it in samples) > 0


def test_a_save_survives_a_reload_and_leaving_gives_a_last_tick(probe):
    player = probe().started()
    player.page.keyboard.press("2")
    player.line("wrote")
    player.page.reload()
    player.started().page.keyboard.press("1")
    player.line("read Some([0, 200, 255])")
    assert player.storage()["osdl/osdl.probe/closed"] == "yes"


def test_full_storage_is_an_error_that_loses_nothing(probe):
    player = probe().started()
    player.page.keyboard.press("2")
    player.line("wrote")
    player.page.evaluate("""for (let size = 1 << 23; size > 16; size >>= 1) {
        try { localStorage.setItem(`filler-${size}`, "x".repeat(size)) } catch {} }""")
    player.page.keyboard.type("31")
    player.line("failed: cannot write slot: the browser's storage for this site is full")
    player.line("read Some([0, 200, 255])")


def test_refused_storage_is_an_error_and_the_games_go_on(probe, visit):
    script = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError") } })"""
    player = probe(script=script).started()
    player.page.keyboard.type("12")
    player.line("failed: cannot read slot: the browser refuses this site any storage")
    player.line("failed: cannot write slot")
    for game in ["sokoban", "synapse", "dungeon"]:
        page = visit(game, script=script).started().page
        assert page.locator("#osdl-alert, #osdl-restart").count() == 0
        page.close()


def test_a_job_runs_in_slices_between_ticks(probe):
    player = probe().started()
    player.page.keyboard.press("8")
    player.line("job 100000")


def test_a_page_that_gets_no_frames_is_paused(probe):
    # A hidden tab gets none. A headless browser cannot hide one, so the test holds them back.
    script = """const request = requestAnimationFrame;
        window.requestAnimationFrame = (frame) =>
            window.hidden ? (window.show = () => request(frame)) : request(frame)"""
    player = probe(script=script).started()
    player.page.evaluate("window.hidden = true")
    player.page.wait_for_function("!!window.show", polling=20)
    player.page.keyboard.press("0")
    player.page.wait_for_timeout(5000)
    assert not any("tick" in line for line in player.said)
    seconds = player.page.evaluate("window.hidden = false; show(); performance.now() / 1000")
    assert int(player.line("tick").split()[-1]) < 60 * (seconds - 4)


def test_a_game_that_quits_can_be_started_again(probe):
    player = probe().started()
    player.page.keyboard.press("End")
    player.line("Down(Key(End))")
    player.page.click("#osdl-restart")
    player.line("start")


def test_a_crash_is_shown_with_its_log_and_a_replay_that_crashes_too(probe, site):
    player = probe().started()
    player.page.keyboard.press("9")
    assert "the probe was asked to <crash>" in player.page.inner_text("#osdl-alert")
    with player.page.expect_download() as download:
        player.page.click("text=crash.replay")
    download.value.save_as(site[1] / "page-probe/crash.replay")
    again = probe("replay=crash.replay")
    assert "the probe was asked to <crash>" in again.page.inner_text("#osdl-alert")
    for visit in [player, again]:
        visit.until("trap", lambda visit=visit: len(visit.errors) == 2)
        visit.errors.clear()
