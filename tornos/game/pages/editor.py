"""The editor: a draft position, its undo list, and the solver's verdict on it."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from ...engine import Challenge, Direction, NotationError, Position, read, write
from ...engine.board import NEIGHBOURS, Cell
from ...engine.family import Family
from ...engine.idle import Piece, idle_pieces
from ...engine.notation import GREY_LETTER
from ...engine.solver import DistanceTable, minimum
from ...engine.steps import Steps, finish
from ...text import Message, UserError
from ..base.attempt import Kind, Origin
from ..base.commands import Action, Command
from ..base.controls import EDITOR_CONTROLS
from ..base.events import Chimed
from ..base.feedback import Feedback, Tone
from ..base.jobs import Job, Jobs
from ..playing.play import Play
from ..saving.settings_file import Settings
from ..sharing.receiving import Sharing
from . import edits as draft
from .page import Overlay

_BLANK: Final = Position.of((0, 0, 0, 0), {"A": 4})
_USE_THE_DRAFT = {Action.COPY, Action.COPY_MOVES, Action.KEEP, Action.TRY_OUT}
# A stray key must not put the draft away, and change a game that is out of sight.
_ONLY_IN_PLAY = {
    *(Action.RESTART, Action.UNDO_ALL, Action.REDO_ALL, Action.DAILY, Action.ENDLESS),
    *(Action.PREVIOUS, Action.NEXT, Action.PREVIOUS_TIER, Action.NEXT_TIER, Action.NEXT_PACK),
}


@dataclass
class Verdict:
    """What the solver has found so far."""

    known: bool = False
    minimum: int | None = None
    idle: list[Piece] | None = None


class Editor(Overlay):
    """It outlives its overlay, and the program, so that a draft that was left is one undo away."""

    opened_by = Action.EDITOR
    controls = EDITOR_CONTROLS

    def __init__(
        self,
        play: Play,
        sharing: Sharing,
        add_to_pack: Callable[[Position, int], Message],
        settings: Settings,
        jobs: Jobs,
        feedback: Feedback,
    ) -> None:
        self.position = _BLANK
        with suppress(NotationError):
            self.position = read(settings.draft).start
        self.selected = "A"
        """A token on the board, or the one that a click on a free cell will add."""
        self.verdict = Verdict()
        self.undo_list: deque[Position] = deque(maxlen=500)
        self.redo_list: list[Position] = []
        self._play = play
        self._sharing = sharing
        self._add_to_pack = add_to_pack
        self._settings = settings
        self._jobs = jobs
        self._feedback = feedback
        self._opened_on = _BLANK
        self._hardening: Steps[None] | None = None

    def open(self) -> "Editor":
        """Take the board as it stands."""
        attempt = self._play.attempt
        board = attempt.start if attempt.solved else attempt.position
        if attempt.playable and board != self.position:
            if self.position != self._opened_on:
                self.undo_list.append(self.position)
                self._feedback.say(Message("Undo brings back your last draft."))
            self.redo_list.clear()
            self.position, self._opened_on, self.selected = board, board, self._play.selected
        self._show(self.position)
        return self

    def handle(self, command: Command) -> Command | None:
        try:
            return self._handle(command)
        except UserError as error:
            self._feedback.refuse(error.message)
            return None

    def _handle(self, command: Command) -> Command | None:
        argument = command.argument
        if command.action in _ONLY_IN_PLAY:
            raise UserError(Message("That does nothing in the editor. Esc leaves it."))
        if command.action in _USE_THE_DRAFT and self._hardening:
            finish(self._hardening)  # The command is meant for the harder board.
        match command.action:
            case Action.SELECT:
                self.selected = argument
            case Action.TOUCH:
                self._touch(argument)
            case Action.MOVE:
                self._nudge(argument)
            case Action.PLACE:
                self._place(*argument)
            case Action.REMOVE:
                self._place(self.selected, None)
            case Action.TOGGLE_ARM:
                self._change(draft.with_arm_toggled(self.position, *argument))
            case Action.ROTATE:
                self._change(draft.with_turnstile_turned(self.position, argument))
            case Action.UNDO | Action.UNDO_ANY:
                self._undo()
            case Action.REDO | Action.REDO_ANY:
                self._redo()
            case Action.HARDER:
                self.verdict, self._hardening = Verdict(), self._make_harder()
                self._jobs.start(Job.OVERLAY, self._hardening)
            case Action.COPY | Action.COPY_MOVES:
                self._sharing.copy(write(self.position, self._length()))
            case Action.KEEP:
                self._keep()
            case Action.TRY_OUT:
                self._refuse_if_solved()
                self._play.open(Origin(Kind.CUSTOM), Challenge(self.position, self.verdict.minimum))
                return Command(Action.CLOSE)
            case _:
                return command
        return None

    def _touch(self, cell: Cell | None) -> None:
        if cell is None:
            return
        if token := self.position.token_at(cell):
            self.selected = token
        else:
            self._place(self.selected, cell)

    def _nudge(self, direction: Direction) -> None:
        cell = self.position.cell_of(self.selected)
        if cell is None:
            raise UserError(Message("Click a free cell to place it."))
        if (target := NEIGHBOURS[cell][direction]) is None:
            raise UserError(Message("That is the edge of the board."))
        self._place(self.selected, target)

    def _place(self, token: str, cell: Cell | None) -> None:
        if cell is None:
            self._change(draft.without_token(self.position, token))
            self.selected = GREY_LETTER if token.isdigit() else token
        else:
            self._change(draft.with_token_at(self.position, token, cell))
            if token != GREY_LETTER:  # the palette's grey stays in hand, for the next one
                self.selected = self.position.token_at(cell) or token

    def _change(self, position: Position) -> None:
        if position != self.position:
            self.undo_list.append(self.position)
            self.redo_list.clear()
            self._feedback.emit(Chimed("select"))
        self._show(position)

    def _undo(self) -> None:
        if not self.undo_list:
            raise UserError(Message("There is nothing to undo."))
        self.redo_list.append(self.position)
        self._show(self.undo_list.pop())

    def _redo(self) -> None:
        if not self.redo_list:
            raise UserError(Message("There is nothing to redo."))
        self.undo_list.append(self.position)
        self._show(self.redo_list.pop())

    def _show(self, position: Position) -> None:
        self.position, self.verdict, self._hardening = position, Verdict(), None
        if position != self._opened_on and not position.solved:
            self._settings.draft = write(position)
        self._jobs.start(Job.OVERLAY, self._judge(position, self.verdict))

    def _judge(self, position: Position, verdict: Verdict) -> Steps[None]:
        yield
        length = verdict.minimum = yield from minimum(position)
        verdict.known = True
        self._jobs.announce()
        verdict.idle = (yield from idle_pieces(position, length)) if length else []

    def _make_harder(self) -> Steps[None]:
        yield
        table = DistanceTable(Family.of(self.position))
        farthest = yield from table.farthest()
        if table.search.depth == 0:
            self._feedback.refuse(Message("These pieces make no challenge, wherever they stand."))
            farthest = self.position
        elif table.known_distance(self.position) == table.search.depth:
            self._feedback.refuse(Message("These pieces make nothing harder than this."))
            farthest = self.position
        self._change(farthest)

    def _refuse_if_solved(self) -> None:
        if self.position.solved:
            raise UserError(Message("Every colour is at home already. Move one away first."))

    def _length(self) -> int | None:
        self._refuse_if_solved()
        # The command cannot wait for the verdict: the next one may change the draft.
        return self.verdict.minimum if self.verdict.known else finish(minimum(self.position))

    def _keep(self) -> None:
        length = self._length()
        try:
            if length is None:
                raise UserError(Message("it has no solution"))
            added = self._add_to_pack(self.position, length)
        except UserError as error:
            raise UserError(Message("It was not added: {cause}.", cause=error.message)) from None
        self._opened_on, self._settings.draft = self.position, ""
        self._feedback.emit(Chimed("hint"))
        self._feedback.say(added, Tone.GOOD)
