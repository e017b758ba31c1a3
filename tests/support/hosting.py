"""Serves files under a sub-path, as GitHub Pages does."""

import threading
from contextlib import contextmanager

from ttt_site.server import Handler, SiteServer


@contextmanager
def hosted(files, handler=Handler):
    with SiteServer(files, 0, "/some/repo/", handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
