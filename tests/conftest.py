import gc
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from support.chromium import launch
from support.hosting import hosted
from support.tabs import Tabs
from support.visit import PATIENCE_MS, Visit
from ttt_site import vendor
from ttt_site.pages import make_site

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")
expect.set_options(timeout=PATIENCE_MS)
gc.set_threshold(100_000)  # the references remember millions of positions, and make no cycles


def pytest_sessionstart(session):
    if not hasattr(session.config, "workerinput"):  # once, before the workers could race for it
        vendor.install_packages()
        vendor.refresh()


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="session")
def site():
    return make_site()


@pytest.fixture(scope="session")
def server(site):
    with hosted(site) as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def tabs(playwright, server):
    browser = launch(
        playwright,
        # Playwright would turn off the cache that revives a page on Back.
        ignore_default_args=["--disable-back-forward-cache"],
        args=[
            "--process-per-site",
            "--js-flags=--liftoff-only",  # optimising WebAssembly costs more than short visits gain
            # The address bar would start two pages of its own for each window. This list takes the
            # place of Playwright's, and so repeats what matters of it.
            "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay,"
            "PaintHolding,HttpsUpgrades,DestroyProfileOnBrowserClose,MediaRouter,OptimizationHints,"
            "NetworkTimeServiceQuerying,PreconnectToSearch,SpareRendererForSitePerProcess",
        ],
    )
    return Tabs(browser, server.url)


@pytest.fixture
def visit(tabs, server):
    """Opens the built site. Every visit must leave a clean console and ask no other origin."""
    visits = []

    def start(address="", *, url=None, wait=True, script=None, expects_trouble=False, **options):
        page = tabs.open(**options)
        visits.append(
            Visit(page, url or server.url, script=script, expects_trouble=expects_trouble)
        )
        visits[-1].open(address, wait=wait)
        return visits[-1]

    yield start
    for each in visits:
        tabs.close(each.page)
    for each in visits:
        assert each.outside_requests == []
        assert each.expects_trouble or each.complaints == []
