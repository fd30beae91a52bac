"""What `dev.py test` installs, and what it leaves out on other systems."""

import pytest

from tests import linux_only
from tools import dev

CHROMIUM = "chromium-headless-shell"


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        ([], {"xvfb", CHROMIUM}),
        (["-k", "solve"], {"xvfb", CHROMIUM}),
        (["tests"], {"xvfb", CHROMIUM}),
        (["tests/engine", "-k", "solve"], set()),
        (["tests/host", "tests/test_atomic.py"], set()),
        (["tests/desktop/test_solving.py::test_clicks_solve_basic_1"], {"xvfb"}),
        (["tests/engine", "tests/web"], {CHROMIUM}),
    ],
)
def test_only_the_chosen_tests_decide(arguments, wanted):
    assert dev.for_tests(arguments).keys() & {"xvfb", CHROMIUM, "wine"} == wanted


@pytest.mark.parametrize("order", [["strict", "easy"], ["easy", "strict"]])
def test_a_package_is_missing_if_any_part_misses_it(order):
    table = {"strict": {"font": lambda: False}, "easy": {"font": lambda: True, "gl": lambda: True}}
    found = {package: present() for package, present in dev.needs_of(order, table).items()}
    assert found == {"font": False, "gl": True}


def test_what_other_systems_leave_out_still_exists():
    tests = dev.ROOT / "tests"
    assert [name for name in linux_only.FILES if not (tests / name).exists()] == []
    code = "".join(file.read_text(encoding="utf-8") for file in tests.rglob("test_*.py"))
    assert [name for name in linux_only.NOT_ON_WINDOWS if f"def {name}(" not in code] == []
