"""The page in real Chromium, served by the command. The microphone plays synthetic speech."""

import json
import math
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from agent.console.gate import TOKEN_VARIABLE
from agent.dialogue.replies import reply
from tests.agent.console.rig import PATIENCE, STUDIO, eventually
from tests.agent.speech.synthetic import record
from tests.command import DEIXIS

CHROMIUM = shutil.which("chromium")
MARKUP = "<img src=x onerror=alert(1)>"

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not installed")
expect.set_options(timeout=1000 * PATIENCE)


@contextmanager
def console(*options):
    command = [*DEIXIS, "console", "--no-browser", "--json", "--world", str(STUDIO), *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield json.loads(process.stdout.readline())["url"]
        finally:
            process.terminate()
            process.communicate()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    speech = record(tmp_path_factory.mktemp("microphone") / "speech.wav", "Go to the kitchen.", 3)
    fakes = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    with sync_playwright() as playwright:
        arguments = [*fakes, f"--use-file-for-fake-audio-capture={speech}"]
        with playwright.chromium.launch(executable_path=CHROMIUM, args=arguments) as chromium:
            yield chromium


class Visit:
    """Any dialog, script error, breach of the policy or request to another address is a `fault`."""

    def __init__(self, page, url):
        self.page, self.faults = page, []
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", self.faults.append)
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda it: "Content Security Policy" in it.text and self.faults.append(it.text))
        page.on("request", lambda it: urlsplit(it.url).netloc != urlsplit(url).netloc and self.faults.append(it.url))
        page.goto(url)
        self.status = page.get_by_role("status")

    def say(self, text):
        self.page.get_by_label("Say something").fill(text)
        self.page.keyboard.press("Enter")

    def hears(self, words):
        expect(self.page.locator("#log > :last-child.robot")).to_contain_text(words)

    def world(self, expression):
        return self.page.evaluate(f"import('/world.js').then(({{ world }}) => {expression})")

    def is_at(self, point):
        eventually(lambda: math.dist(self.world("world.robot.at"), point) < 0.1)

    def pixel(self, point):
        eventually(lambda: self.world("world.things.length"))
        self.page.evaluate("new Promise(requestAnimationFrame)")
        x, y = self.page.evaluate("(at) => import('/stage.js').then(({ camera }) => camera.toScreen(at))", point)
        box = self.page.locator("#map").bounding_box()
        return box["x"] + x, box["y"] + y

    def click(self, point):
        self.page.mouse.click(*self.pixel(point))

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()


@pytest.fixture
def visit(browser):
    with ExitStack() as stack:

        def open(url, **options):
            context = stack.enter_context(browser.new_context(**options))
            visits.append(Visit(context.new_page(), url))
            return visits[-1]

        visits = []
        yield open
        assert [fault for each in visits for fault in each.faults] == []


@pytest.fixture
def studio(serve, visit):
    opened = visit(f"http://{serve(realtime=True).port.place}/")
    expect(opened.status).to_have_text("Ready")
    return opened


def test_a_typed_command_is_driven_and_traced(studio):
    page = studio.page
    expect(page.locator("#examples")).to_contain_text("go to the kitchen")
    studio.say("go to the kitchen")
    studio.hears(reply("arrived"))
    studio.is_at([2.5, 1])
    x, y = studio.pixel([2.5, 1])
    box = page.locator("#map").bounding_box()
    painted = "([x, y]) => map.getContext('2d').getImageData(x, y, 1, 1).data[3]"
    eventually(lambda: page.evaluate(painted, [x - box["x"], y - box["y"]]) == 255)

    page.locator("summary").click()
    expect(page.locator(".trace")).to_contain_text(re.compile("Heard.*Parse.*kitchen100%.*navigatesucceeded.*Timings"))
    studio.say("put the red cup behind the plate")
    page.locator("summary").nth(1).click()
    expect(page.get_by_role("img", name="Heat map of the area behind the plate")).to_be_visible()
    studio.say("the weather is lovely today")
    page.locator("summary").nth(2).click()
    expect(page.locator("[open] .tree").last).to_contain_text(re.compile("^S.*weather"))


def test_the_button_and_the_key_stop_the_robot(studio):
    for stop in (lambda: studio.press("Stop"), lambda: studio.page.keyboard.press("Escape")):
        studio.say("go to the garage")
        expect(studio.status).to_have_text("Driving")
        stop()
        expect(studio.status).to_have_text("Ready")
        expect(studio.page.locator(".turn").last).to_contain_text("stopped")
        assert studio.world("world.robot.at")[0] < 8


def test_places_are_taught_by_driving_there_and_by_drawing(studio):
    studio.click([1.0, 0.0])
    studio.hears(reply("arrived"))
    studio.say("this is the reading corner")
    studio.hears("OK, this is the reading corner.")
    studio.press("Draw a room")
    for corner in ([0.5, 0.5], [1.5, 0.5], [1.5, 1.3], [0.5, 1.3]):
        studio.click(corner)
    studio.page.get_by_label("The place's name").fill("play pen")
    studio.press("Save")
    studio.hears("the play pen")
    eventually(lambda: studio.world("world.places.filter((it) => it.taught).length") == 2)
    for name, point in (("play pen", [1.0, 0.9]), ("reading corner", [1.0, 0.0])):
        studio.say(f"go to the {name}")
        studio.is_at(point)


def test_a_dragged_thing_moves_and_a_clicked_one_is_that(studio):
    mouse = studio.page.mouse
    mouse.move(*studio.pixel([1.5, 2.1]))
    mouse.down()
    mouse.move(*studio.pixel([1.3, 1.95]), steps=3)
    mouse.up()
    eventually(lambda: math.dist(studio.world("world.figures.get('blue-cup').at"), (1.3, 1.95)) < 0.03)
    studio.click([1.3, 1.95])
    studio.say("bring me that")
    eventually(lambda: studio.world("world.figures.get('blue-cup').holder") == "speaker")


def test_a_question_is_answered_by_a_click(studio):
    studio.say("pick up the cup")
    expect(studio.page.locator("#answers")).to_have_text("Never mind", use_inner_text=True)
    studio.click([0.5, 2.1])
    studio.press("That one")
    eventually(lambda: studio.world("world.figures.get('red-cup').holder") == "robot")


def test_names_and_chat_are_text_and_the_map_works_by_keyboard(studio):
    page = studio.page
    eventually(lambda: studio.world("world.things.length"))
    page.locator("#map").focus()
    page.keyboard.press("n")
    page.keyboard.press("Enter")
    expect(page.locator("#card b")).to_have_text(MARKUP)
    studio.say("what is on the shelf")
    studio.hears(MARKUP)
    page.locator("summary").click()
    expect(page.locator(".candidate")).to_contain_text(MARKUP)
    studio.say(MARKUP)
    expect(page.locator(".turn .you").last).to_have_text(MARKUP)
    expect(page.locator("#world")).to_contain_text("<b>studio</b>")
    assert page.locator("img").count() == 1

    page.locator("#map").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    eventually(lambda: studio.world("world.robot.at")[1] < 0.7)


def test_speech_goes_in_and_the_reply_is_played(visit):
    with console("--port", 0) as url:
        studio = visit(url)
        expect(studio.status).to_have_text("Ready")
        studio.page.evaluate(
            """() => {
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function () {
                    window.played = this.buffer.getChannelData(0).filter((it) => Math.abs(it) > 0.05).length;
                    start.call(this);
                };
            }"""
        )
        studio.press("Microphone")
        expect(studio.page.locator("#log .spoken", has_text="go to the kitchen").first).to_be_visible()
        studio.press("Microphone")
        studio.is_at([2.5, 1])
        eventually(lambda: studio.page.evaluate("window.played > 1000"))


def test_a_phone_with_the_token_finds_its_way_back(visit, monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, token := "a token & of the test's own")
    with console("--port", 0, "--no-speak") as url:
        phone = visit(url, viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
        expect(phone.status).to_have_text("Ready")
        assert "token" not in phone.page.url
        for id in ("stop", "words", "microphone", "map", "theme"):
            expect(phone.page.locator(f"#{id}")).to_be_in_viewport(ratio=1)
        stranger = visit(url.partition("#")[0])
        expect(stranger.status).to_have_text("Needs the token")
        stranger.page.get_by_label("Token").fill(token)
        stranger.press("Connect")
        expect(stranger.status).to_have_text("Ready")
    expect(phone.status).to_have_text("Reconnecting")
    phone.say("go to the garage")
    expect(phone.page.get_by_role("alert")).to_contain_text("nothing was sent")
    phone.press("Stop")
    with console("--port", urlsplit(url).port, "--no-speak"):
        expect(phone.page.locator(".turn .you")).to_have_text(["stop"])
        phone.page.touchscreen.tap(*phone.pixel([2.5, 0.5]))
        phone.is_at([2.5, 0.5])
