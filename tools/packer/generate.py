"""`generate`: new challenges, unlike each other and unlike those of the pack they go into."""

import secrets
from random import Random

from tornos.engine import Challenge, write
from tornos.engine.generator import generate
from tornos.engine.originality import Originals
from tornos.engine.steps import finish
from tornos.engine.tiers import Tier
from tornos.packs.reader import MAX_LEVELS
from tornos.text import Message, UserError, plain

from .draft import Draft
from .packfile import open_pack
from .progress import tracked
from .terminal import counted, show, tell

_MOST_REPEATS = 500


def run(tier: Tier | None, count: int, seed: str | None, into: str | None) -> int:
    levels = () if into is None else open_pack(into, writing=True).pack.levels
    if len(levels) + count > MAX_LEVELS:
        raise UserError(Message("--count is too high: a pack has 50,000 levels at most"))
    challenges = (level.challenge for level in levels)
    originals = Originals(old.start for old in challenges if isinstance(old, Challenge))
    if seed is None:
        seed = str(secrets.randbelow(10**9))
        tell(f"Using --seed {seed}")
    rng = Random(plain(seed))

    made = []
    tiers = [tier or list(Tier)[index * len(Tier) // count] for index in range(count)]
    with tracked(tiers, "Generating") as pending:
        for wanted in pending:
            challenge = _original(wanted, rng, originals)
            line = write(challenge.start, challenge.length)
            made.append((wanted, line))
            show(line)
    if into is not None:
        _add(into, made)
    return 0


def _original(tier: Tier, rng: Random, originals: Originals) -> Challenge:
    for _ in range(_MOST_REPEATS):
        challenge = finish(generate(tier, rng))
        if originals.admit(challenge.start):
            return challenge
    raise UserError(Message("no more {tier} challenges differ from the others", tier=tier))


def _add(pack: str, made: list[tuple[Tier, str]]) -> None:
    file = open_pack(pack, writing=True)  # again: the author may have edited it while waiting
    draft = Draft(file)
    for tier, line in made:
        draft.add(tier, line)
    draft.save()
    tell(f"Added {counted(len(made), 'level')} to {file.place}.")
