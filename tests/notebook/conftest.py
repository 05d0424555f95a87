import pytest

from oddsboard.notebook.preferences import SETTINGS


@pytest.fixture(autouse=True)
def settings_put_back():
    before = {name: value for name, value in SETTINGS.param.values().items() if name != "name"}
    yield
    SETTINGS.param.update(before)
