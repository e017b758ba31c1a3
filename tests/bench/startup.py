"""Start-up time beside a stock PyScript page that does next to nothing."""

from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bench.report import row
from support.chromium import find
from support.hosting import hosted
from ttt_site import vendor
from ttt_site.pages import make_site

RUNS = 5
FOUR_G = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 9e6 / 8,
}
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
BYTES_SENT = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def stock_site():
    modules = vendor.BUILD / "node_modules"
    folders = {"pyscript": modules / "@pyscript/core/dist", "pyodide": modules / "pyodide"}
    files = {
        f"{name}/{path.name}": path for name, folder in folders.items() for path in folder.iterdir()
    }
    return {"index.html": STOCK_PAGE, **{name: path.read_bytes() for name, path in files.items()}}


def visit_twice(playwright, url, network):
    """Seconds until ready with an empty cache and with a warm one, and the bytes first sent."""
    with TemporaryDirectory() as profile:  # a private window's cache is too small for the runtime
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find(playwright)
        )
        context.add_init_script(STOPWATCH)
        figures = []
        for _ in range(2):
            page = context.new_page()
            if network:
                devtools = context.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", network)
            page.goto(url, wait_until="commit")
            figures.append((page.evaluate("readyAt"), page.evaluate(BYTES_SENT)))
            page.close()
        context.close()
    return figures[0][0], figures[1][0], figures[0][1]


def startup():
    with (
        sync_playwright() as playwright,
        hosted(make_site()) as ours,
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
            for index, (cache, limit) in enumerate((("cold", 0.65), ("cached", 0.6))):
                ratio = mine[index] / theirs[index]
                figure = f"{mine[index]:.2f} s against {theirs[index]:.2f} s: {ratio:.2f}×"
                has_target = network or cache == "cached"
                row(
                    f"Start-up, {place}, {cache}",
                    figure,
                    *((f"{limit}×", ratio <= limit) if has_target else ()),
                )
        row("Sent on a first visit", f"{mine[2] / 1e6:.2f} MB against {theirs[2] / 1e6:.2f} MB")
