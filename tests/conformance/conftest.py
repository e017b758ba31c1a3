"""Every test here that takes `game` runs for the whole catalogue, and for the guests."""

import pytest

from support.guests import EVERY_GAME, in_catalogue


@pytest.fixture(params=EVERY_GAME)
def game(request):
    with in_catalogue(request.param):
        yield request.param
