"""Which of the system's packages each task of `dev.py` asks for."""

import pytest

from tools import dev


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        ([], {"xvfb", "chromium"}),
        (["-k", "solve"], {"xvfb", "chromium"}),
        (["tests"], {"xvfb", "chromium"}),
        (["tests/engine", "-k", "solve"], set()),
        (["tests/host", "tests/test_atomic.py"], set()),
        (["tests/desktop/test_solving.py::test_clicks_solve_basic_1"], {"xvfb"}),
        (["tests/engine", "tests/web"], {"chromium"}),
    ],
)
def test_only_the_chosen_tests_decide(arguments, wanted):
    assert dev.for_tests(arguments).keys() & {"xvfb", "chromium", "wine"} == wanted
