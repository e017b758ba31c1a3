"""Start-up time beside a stock PyScript page that does next to nothing."""

import gzip
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bench.report import row
from support.chromium import find
from support.hosting import hosted
from ttt_site import vendor
from ttt_site.pages import make_site

RUNS = 7
FOUR_G = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 9e6 / 8,
}
WEAK = {**FOUR_G, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 1.6e6 / 8}
STOCK_PAGE = b"""<!doctype html><html data-state="loading"><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-state", "ready")
</script>"""
STOPWATCH = """window.readyAt = new Promise(resolve => new MutationObserver(() => {
  const { state } = document.documentElement.dataset;
  if (state !== "loading") resolve(state === "ready" ? performance.now() / 1000 : NaN);
}).observe(document, {subtree: true, attributeFilter: ["data-state"]}))"""
# Taps a corner in the first frame that shows it.
FIRST_REPLY = """window.replyAt = new Promise(resolve => requestAnimationFrame(function look() {
  if (document.querySelector("[data-mark=O]")) return resolve(performance.now() / 1000);
  window.tapped ??= document.querySelector("[data-square='0']");
  if (tapped && !tapped.wasTapped) tapped.wasTapped = !tapped.click();
  if (document.readyState !== "complete" || tapped) requestAnimationFrame(look);
  else resolve(0);
}))"""
BYTES_SENT = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def stock_site():
    modules = vendor.BUILD / "node_modules"
    folders = {"pyscript": modules / "@pyscript/core/dist", "pyodide": modules / "pyodide"}
    files = {
        f"{name}/{path.name}": path for name, folder in folders.items() for path in folder.iterdir()
    }
    return {"index.html": STOCK_PAGE, **{name: path.read_bytes() for name, path in files.items()}}


def visit_twice(playwright, url, network):
    """Seconds until ready with an empty cache and with a warm one, and then the first visit's
    bytes, and its seconds until the computer's first reply.
    """
    with TemporaryDirectory() as profile:  # a private window's cache is too small for the runtime
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find(playwright)
        )
        context.add_init_script(STOPWATCH)
        figures = []
        for script in (FIRST_REPLY, "window.replyAt = 0"):
            page = context.new_page()
            page.add_init_script(script)
            if network:
                devtools = context.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", network)
            page.goto(url, wait_until="commit")
            figures.append([page.evaluate(each) for each in ("readyAt", BYTES_SENT, "replyAt")])
            page.close()
        context.close()
    return figures[0][0], figures[1][0], *figures[0][1:]


def startup():
    with (
        sync_playwright() as playwright,
        hosted(site := make_site()) as ours,
        hosted(stock_site()) as stock,
    ):
        for server in (ours, stock):  # so that the servers have compressed their files
            visit_twice(playwright, server.url, None)
        for place, network in (("local", None), ("4G", FOUR_G)):
            runs = [
                [visit_twice(playwright, server.url, network) for server in (ours, stock)]
                for _ in range(RUNS)
            ]
            mine, theirs = (
                [median(figures) for figures in zip(*side, strict=True)]
                for side in zip(*runs, strict=True)
            )
            for index, (cache, limit) in enumerate((("cold", 0.62), ("cached", 0.5))):
                # Of each turn, since the machine's speed changes from one to the next.
                ratio = median(own[index] / other[index] for own, other in runs)
                figure = f"{mine[index]:.2f} s against {theirs[index]:.2f} s: {ratio:.2f}×"
                has_target = network or cache == "cached"
                row(
                    f"Start-up, {place}, {cache}",
                    figure,
                    *((f"{limit}×", ratio <= limit) if has_target else ()),
                )
        sent = f"{mine[2] / 1e6:.2f} MB against {theirs[2] / 1e6:.2f} MB"
        row("Sent on a first visit", sent, "5.2 MB", mine[2] <= 5.2e6)
        ratio = mine[3] / theirs[0]
        figure = f"{mine[3]:.2f} s against its start in {theirs[0]:.2f} s: {ratio:.3f}×"
        row("First reply, 4G", figure, "0.15×", ratio <= 0.15)
        runs = [visit_twice(playwright, ours.url, WEAK) for _ in range(3)]
        ready, _, _, reply = map(median, zip(*runs, strict=True))
        figure = f"{reply:.2f} s against our start in {ready:.1f} s: {reply / ready:.3f}×"
        row("First reply, weak signal", figure, "0.06×", reply / ready <= 0.06)
        size = len(gzip.compress(site["index.html"], 6)) / 1000
        row("The page itself, gzipped", f"{size:.1f} KB", "48 KB", size <= 48)
