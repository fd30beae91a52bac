"""The challenge of the day, from a committed list, so that it is the same everywhere."""

from datetime import date
from typing import Final

from ..engine import Challenge, read
from ..resources import asset

FIRST_DAY: Final = date(2026, 12, 21)
"""A Monday. The list holds whole weeks, so that weekdays keep their tier when it wraps round."""


def daily_challenge(day: date) -> Challenge:
    """The challenge of any date."""
    lines = asset("daily.txt").read_text(encoding="ascii").splitlines()
    return read(lines[(day - FIRST_DAY).days % len(lines)])
