"""Tabs for the browser tests. Those of one device share a process, and so Python's compiled code.

That halves the cost of starting the page, which most tests do.
"""

from support.visit import Visit

_DEVICES = ({}, {"has_touch": True, "is_mobile": True})
_MEDIA = ("color_scheme", "reduced_motion", "forced_colors")


class Tabs:
    def __init__(self, browser, url):
        self._browser, self._url, self._contexts = browser, url, {}

    def open(self, *, viewport=None, permissions=None, timezone_id=None, **options):
        """Takes the options of a Playwright context. Rare ones get a context of their own."""
        options.setdefault("reduced_motion", "reduce")  # without a GPU, motion is costly to draw
        media = {name: options.pop(name) for name in _MEDIA if name in options}
        if options in _DEVICES:
            page = self._context(options).new_page()
        else:
            page = self._browser.new_page(**options)
        if permissions:
            page.context.grant_permissions(permissions)
        if timezone_id:
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setTimezoneOverride", {"timezoneId": timezone_id})
        if viewport:
            page.set_viewport_size(viewport)
        page.emulate_media(**media)
        return page

    def close(self, page):
        page.context.set_offline(False)
        page.context.clear_permissions()
        page.close()

    def _context(self, device):
        if (key := _DEVICES.index(device)) not in self._contexts:
            self._contexts[key] = context = self._browser.new_context(**device)
            Visit(context.new_page(), self._url).open("")  # stays open, to hold the code
        return self._contexts[key]
