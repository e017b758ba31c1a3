"""One person's visit to the built site, through the hooks that the page promises."""

from playwright.sync_api import expect

from ttt_site import vendor

PATIENCE_MS = 40_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# To ask from a plain page of the site, which has the real IndexedDB.
STORED = """async () => [
    await indexedDB.databases(), await caches.keys(),
    await navigator.serviceWorker.getRegistrations(),
    Object.keys(localStorage), Object.keys(sessionStorage), document.cookie,
    (await navigator.storage.estimate()).usage,
]"""
# Python seeds its generator from here, so the computer's random choices repeat. So do the player's.
_SEEDED = """{
    let seed = 2026;
    crypto.getRandomValues = bytes => {
        for (const at of bytes.keys()) bytes[at] = seed = seed * 48271 % 2147483647;
        return bytes;
    };
    Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
}"""
_AXE_RUN = """async () => {
    const options = {resultTypes: ["violations"], rules: {"target-size": {enabled: true}}};
    return (await axe.run(options)).violations
        .map(({id, nodes}) => `${id}: ${nodes.slice(0, 3).map(node => node.html)}`);
}"""


class Visit:
    def __init__(self, page, url, *, script=None, expects_trouble=False):
        self.page, self.url, self.expects_trouble = page, url, expects_trouble
        self.complaints, self.requests = [], []
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(_SEEDED)
        if script:
            page.add_init_script(script)
        page.on("console", lambda line: line.type == "debug" or self.complaints.append(line.text))
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        self.grid = page.locator("[data-screen]:not([hidden]) [role=grid]")
        self.squares = self.grid.locator("button")
        self.status = page.locator("[data-screen]:not([hidden]) [role=status]")
        self.help = page.get_by_role("dialog")
        self.alert = page.locator("#alert")

    @property
    def outside_requests(self):
        return [url for url in self.requests if not url.startswith((self.url, "blob:"))]

    def open(self, address, *, wait=True):
        self.page.goto(self.url + address)
        if wait:
            self.expect_state("ready")

    def expect_state(self, state):
        self.until_there_is(f"html[data-state={state}]")

    def until_there_is(self, selector):
        """Looks more often than `expect`, whose pauses soon grow to a second."""
        found = "selector => Boolean(document.querySelector(selector))"
        self.page.wait_for_function(found, arg=selector, polling=20)

    def paste_link(self, fragment):
        self.page.evaluate(
            """fragment => new Promise(resolve => {
                addEventListener("hashchange", () => setTimeout(resolve), {once: true});
                location.hash = fragment;
            })""",
            fragment,
        )
        self.settle()

    def settle(self):
        """A board opens over several tasks. If the page is never idle, any event finishes them."""
        self.page.evaluate("""async () => {
            const idle = await new Promise(resolve => requestIdleCallback(resolve, {timeout: 300}));
            if (idle.didTimeout) document.dispatchEvent(new PointerEvent("pointerdown"));
        }""")

    def go(self, steps):
        """Back or Forward, within the page."""
        self.page.evaluate(
            """steps => new Promise(resolve => {
                addEventListener("popstate", () => setTimeout(resolve), {once: true});
                history.go(steps);
            })""",
            steps,
        )
        self.settle()

    def await_entry(self, index):
        self.page.wait_for_function("index => history.state === index", arg=index)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def double_tap(self, first, second):
        """On one spot, which no earlier tap was near, as the page changes under it."""
        self.page.evaluate(
            """selectors => {
                const clientX = (window.tapped = (window.tapped ?? 500) + 50);
                const options = {bubbles: true, cancelable: true, detail: 1, clientX};
                document.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"}));
                for (const selector of selectors) {
                    const tap = new MouseEvent("click", options);
                    document.querySelector(selector).dispatchEvent(tap);
                }
            }""",
            [first, second],
        )
        self.settle()

    def follow(self, name):
        is_playing = self.page.locator("html[data-state=ready]").count()
        self.page.get_by_role("link", name=name, exact=True).first.click()
        if is_playing:  # or the next click could land as the page changes under it
            self.settle()

    def leave_the_lab_for_connect_four(self):
        expect(self.page.locator("#lab-scale")).to_contain_text("just searched")  # moves the link
        self.follow("Play Connect Four against them")

    def unfold(self, name):
        self.page.locator("details:not([open]) > summary:visible", has_text=name).click()

    def choose(self, label, value):
        control = self.page.get_by_label(label, exact=True)
        if label == "Game":
            control.locator(f"[value='{value}']").check()
        else:
            control.select_option(value)
        self.settle()

    def choose_here(self, label, value):
        """Choose from a menu of the screen on show."""
        self.page.get_by_role("combobox", name=label, exact=True).select_option(value)

    def await_reply(self):
        self.until_there_is("[data-screen]:not([hidden]) [data-turn]:not([data-turn=computer])")

    def play(self, digits):
        for digit in digits:
            self.squares.nth(int(digit) - 1).click(force=True)  # spares the wait for two frames
            self.await_reply()

    def marks(self):
        return self.squares.evaluate_all("all => all.map(one => one.dataset.mark || '.').join('')")

    def score(self):
        count = "name => +document.querySelector(`[data-score=${name}]`).textContent"
        return tuple(self.page.evaluate(f"['x', 'o', 'draw'].map({count})"))

    def focused_square(self):
        return self.squares.evaluate_all("all => all.indexOf(document.activeElement)")

    def violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((vendor.BUILD / "node_modules/axe-core/axe.min.js").read_text())
        self.page.evaluate("document.getAnimations().forEach(motion => motion.cancel())")
        return self.page.evaluate(_AXE_RUN)

    def overflows_sideways(self):
        return (
            self.page.evaluate("document.documentElement.scrollWidth")
            > self.page.viewport_size["width"]
        )
