import pytest

from tests.browser.page import chromium, opened
from tests.browser.process import Process


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def database(tmp_path):
    return tmp_path / "demo.sqlite3"


@pytest.fixture
def demo(browser, database):
    with Process(database) as process, opened(browser, process.address) as page:
        yield page
