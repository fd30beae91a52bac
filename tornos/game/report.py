"""The game's state in words: the title, the status, the message and the standing notices."""

from ..text import Counted, Message
from .base.attempt import Kind
from .base.feedback import Tone
from .base.jobs import Job
from .base.names import KIND_NAMES, pack_name, token_colour
from .game import Game


def status(game: Game) -> Message:
    return Message("SOLVED!") if game.play.attempt.solved else Message("Playing")


def title(game: Game) -> str:
    origin = game.play.attempt.origin
    if origin.pack:
        where = f"{game.text(pack_name(origin.pack))} {origin.index + 1}"
    else:
        where = game.text(KIND_NAMES[origin.kind])
    return f"Tornos - {where} - {game.text(status(game))}"


def subtitle(game: Game) -> str:
    """The pack and the level's title, or what stands in for them."""
    origin = game.play.attempt.origin
    if origin.pack and origin.level:
        parts = [pack_name(origin.pack), origin.level.title]
    elif origin.kind is Kind.DAILY and origin.day:
        days = game.records.streak(game.host.today())
        streak = Counted("Streak: {count} day", "Streak: {count} days", days)
        parts = [KIND_NAMES[origin.kind], origin.day.isoformat(), streak]
    else:
        parts = [KIND_NAMES[origin.kind]]
    return " · ".join(text for part in parts if (text := game.text(part)))


def minimum(game: Game) -> str:
    """`(9)`, or `(11/9)` with a record of 11."""
    if game.analysis.unsolvable or not game.play.attempt.playable:
        return "(–)"
    best = game.records.best(game.play.attempt.start)
    return f"({f'{len(best.moves)}/' if best else ''}{game.analysis.minimum or '…'})"


def waiting_for(game: Game) -> Message | None:
    """The search that the player is waiting on."""
    if game.hints.waiting:
        return Message("Looking for a hint…")
    if game.endless.wanted:
        return Message("Making a new challenge…")
    return Message("Reading the pack…") if Job.OPENING in game.jobs else None


def message(game: Game) -> tuple[Message | None, Tone]:
    feedback, play = game.feedback, game.play
    if waiting := waiting_for(game):
        return waiting, Tone.PLAIN
    if feedback.message:
        return feedback.message, feedback.tone
    if play.replay_due is not None:
        return Message("Playing the solution. Any command stops it."), Tone.PLAIN
    if not play.attempt.playable or play.attempt.solved:
        return None, Tone.PLAIN
    if not game.settings.has_moved:
        return _greeting(touch=game.host.touch), Tone.GOOD
    colour = token_colour(play.selected)
    return Message("Token {token} ({colour})", token=play.selected, colour=colour), Tone.PLAIN


def _greeting(*, touch: bool) -> Message:
    if touch:
        return Message(
            "Walk each colour to its corner, pushing the turnstiles. Swipe, or tap a cell."
        )
    return Message(
        "Walk each colour to its corner, pushing the turnstiles. "
        "Move with the arrow keys, or click a cell."
    )


def notices(game: Game) -> list[Message]:
    """What stays on show until its cause is gone."""
    analysis, attempt = game.analysis, game.play.attempt
    found = [game.save_problem, game.navigation.override_problem, *game.feedback.news]
    if analysis.unsolvable:
        found.append(Message("This challenge has no solution."))
    elif analysis.dead_end and game.settings.dead_end_notice:
        found.append(Message("Dead end. Undo, or a hint (H) takes you back."))
    elif analysis.proven and not attempt.cursor:
        claimed = attempt.challenge.length
        if claimed not in {None, analysis.minimum}:
            found.append(
                Message(
                    "Its minimum is {minimum}, not {claimed}.",
                    minimum=analysis.minimum,
                    claimed=claimed,
                )
            )
    return [notice for notice in found if notice]
