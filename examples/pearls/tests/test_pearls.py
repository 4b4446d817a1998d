"""Longtable's checks, at every player count and with every option."""

import pytest
from longtable_pearls import GAME, audit

from rules import suite


@pytest.mark.parametrize("table", suite.tables(GAME, audit), ids=str)
@pytest.mark.parametrize("check", suite.CHECKS)
def test_the_shared_checks(check, table):
    check(table)
