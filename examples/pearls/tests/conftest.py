import pytest

pytest.register_assert_rewrite("rules.suite")  # so that a failure shows its values
