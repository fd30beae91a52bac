"""What the game says when a challenge is opened, and when it is solved."""

from typing import Final

from ...text import Counted, Message
from ..base.attempt import Attempt

STILL_HELPED: Final = Message("This attempt has had help. Restart to solve it unaided.")


def opening_words(attempt: Attempt, *, solves: bool) -> Message | None:
    """`solves` is whether the moves that came with the challenge are a solution."""
    challenge, greeting = attempt.challenge, attempt.mode.greeting()
    words = None
    if attempt.holds_work and challenge.moves and not solves:
        words = Message("Your own moves are back. Restart for those that came with it.")
    elif attempt.holds_work:
        words = Message("Your moves are back as you left them. Restart begins afresh.")
    elif challenge.renamed:
        words = Message(
            "Its solution is for other home corners, so the colours were renamed to fit."
        )
    elif solves:
        words = Message("It comes with a solution: S plays it.")
    elif attempt.can_redo:
        words = Message("Its moves do not finish it. They are ready to redo.")
    if greeting and words:
        return Message("{first} {second}", first=greeting, second=words)
    return greeting or words


def praise(attempt: Attempt, minimum: int | None) -> Message:
    moves = attempt.cursor
    if attempt.helped:
        return Counted("{count} move, with help.", "{count} moves, with help.", moves)
    if moves == minimum:
        return Counted("Perfect! {count} move.", "Perfect! {count} moves, the minimum.", moves)
    if minimum is None:
        return Counted("{count} move.", "{count} moves.", moves)
    return Message("{moves} moves. It can be done in {minimum}.", moves=moves, minimum=minimum)
