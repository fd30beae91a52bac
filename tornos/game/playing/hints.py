"""Hints: the next move of a shortest solution, and the way out of a dead end."""

from ...engine import Direction, Move
from ...text import Counted, Message
from ..base.attempt import Attempt
from ..base.events import Chimed
from ..base.feedback import Feedback, Tone
from .analysis import Analysis
from .play import Play

_DIRECTIONS = {
    Direction.UP: Message("up"),
    Direction.RIGHT: Message("right"),
    Direction.DOWN: Message("down"),
    Direction.LEFT: Message("left"),
}


class Hints:
    def __init__(self, play: Play, analysis: Analysis, feedback: Feedback) -> None:
        self._shown: tuple[Attempt, Move] | None = None
        self.waiting = 0
        """Presses of H that the search has yet to answer. None of them is dropped."""
        self._play = play
        self._analysis = analysis
        self._feedback = feedback

    @property
    def shown(self) -> Move | None:
        """A hint holds only for the attempt that it was given on, as that then stood."""
        return self._shown[1] if self._shown and self._shown[0] is self._play.attempt else None

    def ask(self) -> None:
        self.waiting += 1

    def dismiss(self) -> None:
        self._shown, self.waiting = None, 0

    def answer(self) -> None:
        """Answer as many presses as the search allows so far."""
        while self.waiting and (self._analysis.settled or not self._play.attempt.playable):
            self.waiting -= 1
            self._feedback.say(None)
            if move := self.shown:
                self._play.selected = move.token
                self._play.move(move.direction)
            elif not self._play.takes_moves():
                continue
            elif self._analysis.unsolvable:
                self._feedback.refuse(Message("No hint can help: there is no solution."))
            elif self._analysis.distance is None:
                self._leave_dead_end()
            else:
                self._show(self._analysis.distance)

    def _show(self, distance: int) -> None:
        play = self._play
        moves = self._analysis.best_moves(play.attempt.position)
        move = next((move for move in moves if move.token == play.selected), moves[0])
        play.selected = move.token
        play.accept_help()
        self._shown = play.attempt, move
        self._feedback.emit(Chimed("hint"))
        self._feedback.say(
            Counted(
                "Move token {token} {direction}: {count} move to go. Another hint plays it.",
                "Move token {token} {direction}: {count} moves to go. Another hint plays it.",
                distance,
                token=move.token,
                direction=_DIRECTIONS[move.direction],
            ),
            Tone.GOOD,
        )

    def _leave_dead_end(self) -> None:
        play, made = self._play, self._play.attempt.cursor
        play.accept_help()
        while not self._analysis.can_be_solved(play.attempt.position):
            play.undo()
        self._feedback.say(
            Counted(
                "Went back {count} move, to the last position that can be solved.",
                "Went back {count} moves, to the last position that can be solved.",
                made - play.attempt.cursor,
            ),
            Tone.GOOD,
        )
