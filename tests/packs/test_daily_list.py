from datetime import date, timedelta
from hashlib import sha256

from tornos.engine import write
from tornos.packs.daily import daily_challenge
from tornos.resources import asset


def test_no_date_ever_changes_its_challenge():
    lines = asset("daily.txt").read_text(encoding="ascii").splitlines()
    for day in (0, 4, len(lines) - 1, len(lines)):
        challenge = daily_challenge(date(2026, 12, 21) + timedelta(day))
        assert write(challenge.start, challenge.length) == lines[day % len(lines)]
    text = "\n".join(lines + lines[:7])
    assert (
        sha256(text.encode()).hexdigest()
        == "4d716d386c2f86d3bc3f55a6e2bef09bebb65bc0a991edb46fefa8e2f59d40f6"
    )
