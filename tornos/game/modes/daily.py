"""The challenge of the day."""

from datetime import date

from ...packs.daily import daily_challenge
from ...text import Counted, Message
from ..base.commands import Action, Command
from ..base.language import Words
from ..base.mode import Offer
from ..game import Game
from .custom import CustomMode


class DailyMode(CustomMode):
    """One day's challenge, which may be today's or an earlier one."""

    source = "daily"
    trusts_length = True
    label = Message("Daily")
    day: date

    def __init__(self, game: Game, day: date | None = None) -> None:
        super().__init__(game)
        self.day = day or game.today()

    def details(self) -> list[Words]:
        tally = self.game.scores.tally
        if tally is None:
            return [self.day.isoformat()]
        days = tally.streak(self.game.today())
        return [self.day.isoformat(), Counted("Streak: {count} day", "Streak: {count} days", days)]

    def after_win(self) -> Offer:
        return self.meanwhile() or super().after_win()

    def meanwhile(self) -> Offer | None:
        if self.day == self.game.today():
            return None
        return Offer(Message("Today's challenge"), Command(Action.DAILY))

    def greeting(self) -> Message | None:
        if self.day == self.game.today():
            return None
        return Message("This is the challenge of {day}, not today's.", day=self.day.isoformat())


def open_daily(game: Game, day: date | None = None) -> None:
    """A day's challenge: by default, today's."""
    mode = DailyMode(game, day)
    if game.mode.day == mode.day == game.today():
        game.feedback.say(Message("This is today's challenge. There is a new one tomorrow."))
    else:
        mode.open(daily_challenge(mode.day))
