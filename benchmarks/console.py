"""The console in Chromium, with a simulated warehouse: `python -m benchmarks.console [OBJECTS]`."""

import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

OBJECTS = 10_000
ON_A_SHELF = 19
REPEATS = 10
PATIENCE = 30
"""Seconds."""
_NAMES = ("cup", "box", "bottle", "book", "can")

_PAINT = """async (whole) => {
    const [{ camera, marks }, { paintWorld }, { paintOverlay }] = await Promise.all(
        ["/stage.js", "/backdrop.js", "/overlay.js"].map((name) => import(name)));
    const canvas = document.getElementById(whole ? "backdrop" : "map");
    const began = performance.now();
    (whole ? paintWorld(canvas, camera) : paintOverlay(canvas, camera, marks));
    (await createImageBitmap(canvas)).close();
    return performance.now() - began;
}"""
_STOP = """() => new Promise((done) => {
    const began = performance.now();
    new MutationObserver(() => document.body.classList.contains("busy") || done(performance.now() - began))
        .observe(document.body, { attributes: true });
    document.getElementById("stop").dispatchEvent(new Event("pointerdown"));
})"""


def warehouse(objects: int) -> dict[str, object]:
    shelves = objects // (ON_A_SHELF + 1)
    across = math.ceil(math.sqrt(shelves))
    things: list[dict[str, object]] = []
    for shelf in range(shelves):
        x, y = 3 * (shelf % across), 2 + 2 * (shelf // across)
        things.append({"name": "shelf", "position": [x, y, 0.5], "size": [2, 0.5, 1]})
        for slot in range(ON_A_SHELF):
            things.append({"name": _NAMES[slot % len(_NAMES)], "position": [x - 0.9 + slot / 10, y, 1.05]})
    return {"robot": {"position": [0, 0]}, "places": [{"name": "dock", "position": [40, 0]}], "objects": things}


def measure(page: Page, url: str, objects: int) -> dict[str, float]:
    began = time.monotonic()
    page.goto(url)
    while page.evaluate("import('/world.js').then(({ world }) => world.things.length)") < objects:
        assert time.monotonic() - began < PATIENCE, "the page did not get the world"
        time.sleep(0.02)
    figures = {"page opened, with every object": 1000 * (time.monotonic() - began)}
    for name, whole in (("whole map painted", True), ("robot painted", False)):
        figures[name] = statistics.median(page.evaluate(_PAINT, whole) for _ in range(REPEATS))
    stops = []
    for _ in range(REPEATS):
        page.locator("#words").fill("go to the dock")
        page.keyboard.press("Enter")
        expect(page.locator("#status")).to_have_text("Driving", timeout=1000 * PATIENCE)
        stops.append(page.evaluate(_STOP))
    return figures | {"stop pressed, until the page shows the halt": statistics.median(stops)}


def main() -> None:
    objects = int(sys.argv[1]) if len(sys.argv) > 1 else OBJECTS
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        world = Path(folder, "warehouse.yaml")
        world.write_text(json.dumps(warehouse(objects)))
        options = ["--no-browser", "--no-speak", "--json", "--port", "0", "--world", str(world), "--memory", folder]
        command, own = [sys.executable, "-m", "agent", "console", *options], os.environ | {"XDG_STATE_HOME": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=own) as console:
            try:
                assert console.stdout is not None
                url = json.loads(console.stdout.readline())["url"]
                page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                for name, milliseconds in measure(page, url, objects - objects % (ON_A_SHELF + 1)).items():
                    print(f"{name}: {milliseconds:.1f} ms")
            finally:
                console.terminate()
                console.communicate()


if __name__ == "__main__":
    main()
