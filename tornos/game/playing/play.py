"""Playing on the board: selecting, moving, undoing, and replaying a solution."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from ...engine import Challenge, Direction, Move, Reason, Refusal, apply_move
from ...engine.board import Cell, column_and_row
from ...engine.rules import replay
from ...text import Counted, Message
from ..base.attempt import Attempt, Origin
from ..base.events import Blocked, Chimed, Opened, Solved, Walked
from ..base.feedback import Feedback, Tone
from ..saving.records import Records
from ..saving.settings_file import Settings
from .analysis import Analysis
from .history import History

REPLAY_PACE: Final = 0.6
"""Seconds between the moves of a solution that plays itself."""


def _solves(challenge: Challenge) -> bool:
    return bool(challenge.moves) and replay(challenge.start, challenge.moves)[-1].solved


class Play:
    def __init__(
        self,
        feedback: Feedback,
        progress: Records,
        analysis: Analysis,
        settings: Settings,
        clock: Callable[[], float],
    ) -> None:
        self.history = History()
        self.selected = ""
        self.replay_due: float | None = None
        """When the solution that is playing makes its next move."""
        self._feedback = feedback
        self._progress = progress
        self._analysis = analysis
        self._settings = settings
        self._clock = clock

    @property
    def attempt(self) -> Attempt:
        return self.history.current

    def open(self, origin: Origin, challenge: Challenge) -> None:
        """Begin a challenge. Moves that came with it and do not finish are ready to redo."""
        solves = _solves(challenge)
        self.begin(Attempt.at(origin, challenge, () if solves else challenge.moves, borrowed=True))
        if challenge.renamed:
            self._feedback.say(
                Message(
                    "Its solution is for other home corners, so the colours were renamed to fit."
                )
            )
        elif solves:
            self._feedback.say(Message("It comes with a solution: S plays it."))
        elif challenge.moves:
            self._feedback.say(Message("Its moves do not finish it. They are ready to redo."))

    def begin(self, attempt: Attempt) -> None:
        self.history.begin(attempt)
        if attempt.solved:  # It was resumed, and its record may not have reached the disk.
            self._progress.record(attempt, None)
        self._show_attempt()

    def select(self, token: str) -> None:
        if self.attempt.position.cell_of(token) is None:
            self._feedback.refuse(Message("There is no token {token} on this board.", token=token))
            return
        self.selected = token
        self._feedback.emit(Chimed("select"))

    def move(self, direction: Direction) -> bool:
        """Move the selected token, and say whether it went."""
        if not self.takes_moves():
            return False
        before, move = self.attempt, Move(self.selected, direction)
        result = apply_move(before.position, move)
        if isinstance(result, Refusal):
            self._feedback.emit(Blocked(before.position, move, result))
            self._feedback.refuse(self._explain(move, result))
            return False
        self.history.forget_later()
        self._settings.has_moved = True
        self._feedback.news.clear()
        self._advance(before.moved(move, result))
        return True

    def touch(self, cell: Cell | None = None) -> None:
        """A click on the board: select what is there, or walk there in a straight line."""
        if cell is not None and (token := self.attempt.position.token_at(cell)):
            self.select(token)
            return
        if not self.takes_moves():
            return
        origin = self.attempt.position.cell_of(self.selected)
        assert origin is not None
        (column, row) = column_and_row(origin)
        for direction in Direction:
            right, down = direction.offset
            for distance in (1, 2):
                reached = column + right * distance, row + down * distance
                if cell is not None and reached == column_and_row(cell):
                    if self.move(direction) and distance == 2 and not self.attempt.solved:
                        self.move(direction)
                    return
        self._feedback.refuse(
            Message("Click a cell in the row or the column of token {token}.", token=self.selected)
        )

    def undo(self) -> None:
        if not self.attempt.cursor:
            self._feedback.refuse(Message("There is nothing to undo."))
            return
        attempt = self.history.current = self.attempt.undone()
        step = attempt.move_list[attempt.cursor]
        self.selected = step.move.token
        self._feedback.emit(Walked(attempt.position, step, undone=True))
        self._analysis.follow(attempt)

    def redo(self) -> None:
        if self.attempt.can_redo:
            self._advance(self.attempt.redone())
        else:
            self._feedback.refuse(Message("There is nothing to redo."))

    def undo_all(self) -> None:
        for _ in range(self.attempt.cursor or 1):
            self.undo()

    def redo_all(self) -> None:
        for _ in range(len(self.attempt.move_list) - self.attempt.cursor or 1):
            self.redo()

    def step_back(self) -> None:
        if not self.attempt.cursor and self.history.go_back():
            self._show_attempt()
            self._feedback.say(Message("Back at the attempt before, as you left it."))
        else:
            self.undo()

    def step_forward(self) -> None:
        if self.history.go_forward():
            self._show_attempt()
        else:
            self.redo()

    def restart(self) -> None:
        old = self.attempt
        self.begin(Attempt.at(old.origin, old.challenge))

    def replay_solution(self) -> None:
        old = self.attempt
        if not old.playable:
            self._feedback.refuse(Message("This level cannot be played."))
            return
        if _solves(old.challenge):
            moves, borrowed = old.challenge.moves, True
        elif best := self._progress.best(old.start):
            moves, borrowed = best
        else:
            self._feedback.refuse(Message("There is no saved solution yet. H gives a hint."))
            return
        self.begin(Attempt.at(old.origin, old.challenge, moves, borrowed=borrowed))
        self.replay_due = self._clock() + REPLAY_PACE

    def continue_replay(self, now: float) -> None:
        self.redo()
        self.replay_due = now + REPLAY_PACE if self.attempt.can_redo else None

    def accept_help(self) -> None:
        self.history.current = replace(self.attempt, helped=True)

    def takes_moves(self) -> bool:
        """If the board takes none, the player is told why."""
        if self.attempt.solved:
            self._feedback.refuse(Message("It is solved. Undo, restart, or go on with N."))
        elif not self.attempt.playable:
            self._feedback.refuse(Message("This level cannot be played."))
        return self.attempt.playable and not self.attempt.solved

    def _show_attempt(self) -> None:
        self.replay_due = None
        self.selected = next(iter(self.attempt.start.colours), "")
        self._feedback.say(None)
        self._feedback.emit(Opened(self.attempt.position))
        self._analysis.follow(self.attempt)

    def _advance(self, attempt: Attempt) -> None:
        step = attempt.move_list[attempt.cursor - 1]
        self._feedback.emit(Walked(self.attempt.position, step))
        self.history.current, self.selected = attempt, step.move.token
        self._analysis.follow(attempt)
        if attempt.solved:
            minimum = self._analysis.minimum
            self._progress.record(attempt, minimum if self._analysis.proven else None)
            self._feedback.emit(Solved(at_minimum=attempt.cursor == minimum))
            self._feedback.say(_praise(attempt, minimum), Tone.GOOD)

    def _explain(self, move: Move, refusal: Refusal) -> Message:
        is_push = refusal.reason in {Reason.HITS_TOKEN, Reason.HITS_TURNSTILE}
        if is_push and not self._settings.has_been_blocked:
            self._settings.has_been_blocked = True
            return Message(
                "A push turns the whole turnstile, so all its arms need room. Here {reason}.",
                reason=refusal.message,
            )
        return Message(
            "Token {token} can't move: {reason}.", token=move.token, reason=refusal.message
        )


def _praise(attempt: Attempt, minimum: int | None) -> Message:
    moves = attempt.cursor
    if attempt.helped:
        return Counted("{count} move, with help.", "{count} moves, with help.", moves)
    if moves == minimum:
        return Counted("Perfect! {count} move.", "Perfect! {count} moves, the minimum.", moves)
    if minimum is None:
        return Counted("{count} move.", "{count} moves.", moves)
    return Message("{moves} moves. It can be done in {minimum}.", moves=moves, minimum=minimum)
