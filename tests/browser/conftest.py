"""Chromium, and a plain file server on loopback for the folders that `cargo xtask web` wrote."""

import base64
import functools
import http.server
import io
import os
import shutil
import subprocess
import threading
import time
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
TARGET = Path(os.environ.get("OSDL_TARGET", ROOT / "target"))
# Far above any honest wait: it only turns a hang into a failure.
PATIENCE = 240


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of a copy of the games' folders, and that copy."""
    folder = tmp_path_factory.mktemp("site") / "web"
    shutil.copytree(TARGET / "web", folder)
    handler = functools.partial(Files, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", folder
        server.shutdown()


@pytest.fixture(scope="session")
def chromium():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


class Visit:
    """A game's page, with what it has written in the console."""

    def __init__(self, page):
        self.page, self.said, self.errors = page, [], []
        page.set_default_timeout(1000 * PATIENCE)
        page.on("console", self.hear)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def hear(self, message):
        (self.errors if message.type == "error" else self.said).append(message.text)

    def until(self, what, done):
        start = time.monotonic()
        while not (result := done()):
            assert time.monotonic() - start < PATIENCE, f"no {what}: {self.said} {self.errors}"
            self.page.wait_for_timeout(30)
        return result

    def line(self, text):
        """Waits for a line that holds `text`, and forgets all up to it."""
        line = self.until(text, lambda: next((it for it in self.said if text in it), None))
        del self.said[: self.said.index(line) + 1]
        return line

    def started(self):
        self.page.wait_for_selector("#loading", state="detached")
        self.frames(3)
        return self

    def frames(self, count):
        wait = "async n => { while (n--) await new Promise(requestAnimationFrame) }"
        self.page.evaluate(wait, count)

    def pixels(self):
        """The canvas's own."""
        png = self.page.evaluate("() => osdl.toDataURL()").split(",")[1]
        return Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")

    def storage(self):
        return self.page.evaluate("() => ({ ...localStorage })")


@pytest.fixture
def visit(chromium, site):
    """Opens a game in a new profile. An error in the console that is left there fails the test."""
    visits = []

    def open_page(game, flags="", script="", size=(1280, 720), **options):
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(viewport=viewport, **{"locale": "en-GB", **options})
        context.add_init_script(script or ";")
        visits.append(Visit(context.new_page()))
        visits[-1].page.goto(f"{site[0]}/{game}/#{flags}", wait_until="commit")
        return visits[-1]

    yield open_page
    errors = [error for visit in visits for error in visit.errors]
    for visit in visits:
        visit.page.context.close()
    assert errors == []


@pytest.fixture
def native(tmp_path):
    """Runs a game as a process, and gives its last frame."""

    def last_frame(game, *flags):
        picture = tmp_path / "native.png"
        command = [TARGET / "debug" / game, "--headless", "--screenshot", picture, *flags]
        subprocess.run(command, check=True, capture_output=True)
        return Image.open(picture).convert("RGB")

    return last_frame
