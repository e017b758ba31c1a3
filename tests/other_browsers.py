"""`make test-browsers`: plays the built site in Firefox and in WebKit, as Debian packages them."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service
from websockets.sync.client import connect

from support.chromium import apt_install
from support.games import corner_trick
from support.hosting import dripping
from ttt_site import one_file
from ttt_site.pages import make_site

PACKAGES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
MARKS = "[...document.querySelectorAll('#board button')].map(b => b.dataset.mark || '.').join('')"
SCORE = "[...document.querySelectorAll('[data-score]')].map(count => count.textContent).join()"


class Firefox:
    """Over WebDriver BiDi, for which Firefox needs no driver."""

    def __init__(self, channel):
        self._channel, self._ids = channel, count()
        about = self._call("session.new", capabilities={})["capabilities"]
        self.name = f"Firefox {about['browserVersion']}"
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        number = next(self._ids)
        self._channel.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._channel.recv(60))).get("id") != number:
            pass
        if "error" in answer:
            raise RuntimeError(answer)
        return answer["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._context, wait="complete")

    def back(self):
        self._call("browsingContext.traverseHistory", context=self._context, delta=-1)

    def _evaluate(self, code):
        target = {"context": self._context}
        return self._call("script.evaluate", expression=code, target=target, awaitPromise=False)[
            "result"
        ]

    def value(self, code):
        return self._evaluate(code).get("value")

    def click(self, selector):
        self._evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'nearest'}})")
        node = self._evaluate(f"document.querySelector({selector!r})")
        origin = {"type": "element", "element": {"sharedId": node["sharedId"]}}
        steps = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        actions = [{"type": "pointer", "id": "mouse", "actions": steps}]
        self._call("input.performActions", context=self._context, actions=actions)


class WebKit:
    def __init__(self, driver):
        self._driver = driver
        self.name = f"WebKitGTK {driver.capabilities['browserVersion']}"
        self.open, self.reload, self.back = driver.get, driver.refresh, driver.back

    def value(self, code):
        return self._driver.execute_script(f"return {code}")

    def click(self, selector):
        self._driver.find_element("css selector", selector).click()


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox():
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port=0"]
        with running(*command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            address = next(line.split()[-1] for line in process.stderr if "ws://" in line)
            with connect(f"{address}/session", max_size=None, proxy=None) as channel:
                yield Firefox(channel)


@contextmanager
def webkit():
    with running(
        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", stdout=subprocess.PIPE
    ) as screen:
        display = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
        service = Service(shutil.which("WebKitWebDriver"), env=display)
        with webdriver.WebKitGTK(service=service, options=webdriver.WebKitGTKOptions()) as driver:
            yield WebKit(driver)


def until(browser, condition):
    deadline = time.monotonic() + 60
    while not browser.value(f"Boolean({condition})"):
        alert = browser.value("document.getElementById('alert')?.textContent")
        assert time.monotonic() < deadline and not alert, f"{browser.name}: {condition}: {alert}"
        time.sleep(0.05)


def mark(browser, square):
    marks = browser.value(MARKS)
    browser.click(f"[data-square='{square}']")
    until(browser, f"{MARKS} !== '{marks}' && !document.querySelector('[data-turn=computer]')")


def check(browser, url, tap):
    ready = "document.documentElement.dataset.state === 'ready'"
    browser.open(url)
    for square in corner_trick(lambda: browser.value(MARKS)):  # from the recording
        mark(browser, square)
    assert (browser.value(SCORE), browser.value(ready)) == ("1,0,0", False)
    tap.release(1000)
    until(browser, ready)
    browser.click("[data-action=new-game]")
    for square in corner_trick(lambda: browser.value(MARKS)):
        mark(browser, square)
    assert browser.value(SCORE) == "2,0,0"

    def come_back():
        browser.open(url + "help/play.html")
        browser.back()

    for leave in (browser.reload, come_back):
        browser.value("opponent.value = 'human'")
        browser.value("opponent.dispatchEvent(new Event('change', {bubbles: true}))")
        for square in (0, 3, 1, 4, 2):
            mark(browser, square)
        assert browser.value(SCORE) == "1,0,0"
        leave()
        until(browser, f"{ready} && {MARKS} === '.........' && {SCORE} === '0,0,0'")
        assert browser.value("opponent.value") == "medium"

    browser.value("location.hash = 'game=connect4&opponent=best&side=O'")
    until(browser, f"{MARKS}[38] === 'X'")
    mark(browser, 3)
    assert browser.value(MARKS).count("X") == 2
    browser.click("#lab-link")
    until(browser, "document.title.startsWith('Search lab')")
    browser.click("[data-action=rush]")
    until(browser, "document.getElementById('lab-sentence').textContent.startsWith('Done')")
    browser.click("[data-action=home]")
    until(browser, "history.state === 1 && document.title.startsWith('Connect Four')")
    browser.click("[data-value=privacy]")
    until(browser, "document.getElementById('help').open")
    browser.click("[data-action=close-help]")
    until(browser, "history.state === 1 && !document.getElementById('help').open")
    assert browser.value(MARKS).count("X") == 2
    browser.back()
    until(browser, f"{MARKS} === '.........'")
    browser.value("location.hash = 'bot=win-or-block'")
    until(browser, "document.querySelector('#bot-buttons button')")
    browser.click("[data-action=run-match]")
    until(browser, "document.getElementById('bot-result').textContent.includes('20 of 20')")
    check_what_teaches(browser)


def check_what_teaches(browser):
    def on_show(selector):
        found = f'document.querySelector("[data-screen]:not([hidden]) {selector}")'
        until(browser, found)
        return found

    for link, actions, ending in (
        ("bot=starter&game=connect4", ["grade", "try-miss"], "#bot-board [data-notes~=last]"),
        ("lesson=alpha-beta", ["check"], "#bot-case svg"),
        (
            "tournament=new",
            ["toggle][data-value=easy", "toggle][data-value=hard", "run"],
            "tbody tr",
        ),
        ("sheets=2", [], "[data-sheet='2']"),
        ("learner=values", ["train"], "[data-trained='100']"),
    ):
        browser.value(f"location.hash = '{link}'")
        for action in actions:
            browser.value(f"{on_show(f'[data-action={action}]')}.click()")
        on_show(ending)
    browser.click("header [data-value=learn]")
    until(browser, "document.title.startsWith('Learn ·')")


def check_the_copy(browser, site):
    with TemporaryDirectory() as folder:
        (path := Path(folder, one_file.NAME)).write_bytes(site[one_file.NAME])
        browser.open(f"{path.as_uri()}#game=connect4&opponent=hard&side=O")
        until(browser, f"{MARKS}.length === 42 && {MARKS}.includes('X')")
        mark(browser, 3)
        browser.click("#lab-link")
        until(browser, "document.title.startsWith('Search lab')")
        browser.back()
        until(browser, "document.title.startsWith('Connect Four')")


def main():
    missing = [package for program, package in PACKAGES.items() if not shutil.which(program)]
    if missing and not apt_install(*missing):
        sys.exit(f"Some browsers are missing. On Debian: sudo apt-get install {' '.join(missing)}")
    site = make_site()
    for start in (firefox, webkit):
        with dripping(site) as (server, tap), start() as browser:
            check(browser, server.url, tap)
            check_the_copy(browser, site)
            print(f"{browser.name}: passed")


if __name__ == "__main__":
    main()
