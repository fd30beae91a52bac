"""Endless play: new challenges, each made while the player thinks about the one before."""

from random import Random

from ...engine import Challenge
from ...engine.steps import Steps
from ...engine.tiers import Tier
from ..base.attempt import Kind, Origin
from ..base.jobs import Job, Jobs
from ..playing.play import Play


class Endless:
    def __init__(self, play: Play, jobs: Jobs, rng: Random) -> None:
        self.wanted: Tier | None = None
        """The tier of the challenge that the player is waiting for."""
        self._play = play
        self._jobs = jobs
        self._rng = rng
        self._ready: dict[Tier, Challenge] = {}
        self._making: Tier | None = None

    def keep_up(self) -> None:
        """Open what is wanted if it is ready. Then make what will be needed next, or nothing."""
        if self.wanted in self._ready:
            self._play.open(Origin(Kind.ENDLESS), self._ready.pop(self.wanted))
            self.wanted = None
        attempt, tier = self._play.attempt, self.wanted
        if tier is None and attempt.origin.kind is Kind.ENDLESS and attempt.challenge.length:
            tier = Tier.of_length(attempt.challenge.length)
        if tier is None or tier in self._ready:
            self._making = None
            self._jobs.cancel(Job.ENDLESS)
        elif tier is not self._making:
            self._making = tier
            self._jobs.start(Job.ENDLESS, self._make(tier))

    def _make(self, tier: Tier) -> Steps[None]:
        yield
        from ...engine.generator import generate  # only needed here, so not at every start

        self._ready[tier] = yield from generate(tier, self._rng)
        self._making = None
