"""The editor: a draft position, its undo list, and the solver's verdict on it."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from ...engine import Challenge, Direction, NotationError, Position, read, write
from ...engine.board import NEIGHBOURS, Cell
from ...engine.family import Family
from ...engine.idle import Piece, idle_pieces
from ...engine.notation import GREY_LETTER
from ...engine.solver import DistanceTable, minimum
from ...engine.steps import Steps, finish
from ...text import Message, UserError
from ..base.commands import Action, Command
from ..base.controls import Control
from ..base.events import Chimed
from ..base.feedback import Tone
from ..base.jobs import Job
from ..modes.custom import CustomMode
from ..saving.own_packs import add_to_own_pack
from ..sharing.copying import copy, link_to
from . import edits
from .stack import ANYWHERE, Handlers, Page, PageStack


class Editing(Enum):
    TOGGLE_ARM = auto()  # a post and a Direction
    ROTATE = auto()  # a post
    REMOVE = auto()
    HARDER = auto()
    TRY_OUT = auto()
    KEEP = auto()


_BLANK: Final = Position.of((0, 0, 0, 0), {"A": 4})
_USE_THE_DRAFT = {Action.COPY, Action.COPY_MOVES, Action.COPY_LINK, Editing.KEEP, Editing.TRY_OUT}


@dataclass
class Verdict:
    """What the solver has found so far."""

    known: bool = False
    minimum: int | None = None
    idle: list[Piece] | None = None


class EditorPage(Page):
    """It opens on the board as it stands. A draft that was left is one undo away."""

    opened_by = Action.EDITOR
    title = Message("Editor")
    controls = (
        Control(Editing.REMOVE, Message("Remove the selected token"), "trash", ("delete",)),
        Control(Editing.HARDER, Message("Make it harder"), "harder", ("h",)),
        Control(Editing.KEEP, Message("Add to my pack"), "save", ("s",)),
        Control(Editing.TRY_OUT, Message("Play it"), "play", ("enter",)),
        Control(Action.REDO, Message("Redo"), "redo", ("ctrl+y",), repeats=True),
    )
    lets_through = ANYWHERE  # A stray key must not put the draft away.

    def __init__(self, stack: PageStack) -> None:
        super().__init__(stack)
        game = self.game
        self.position = _BLANK
        with suppress(NotationError):
            self.position = read(game.place.draft).start
        self.selected = "A"
        """A token on the board, or the one that a click on a free cell will add."""
        self.verdict = Verdict()
        self.undo_list: deque[Position] = deque(maxlen=500)
        self.redo_list: list[Position] = []
        self._jobs, self._feedback = game.jobs, game.feedback
        self._opened_on = _BLANK
        self._hardening: Steps[None] | None = None
        attempt = game.play.attempt
        board = attempt.start if attempt.solved else attempt.position
        if attempt.playable and board != self.position:
            if self.position != self._opened_on:
                self.undo_list.append(self.position)
                self._feedback.say(Message("Undo brings back your last draft."))
            self.redo_list.clear()
            self.position, self._opened_on, self.selected = board, board, game.play.selected
        self._show(self.position)

    def handlers(self) -> Handlers:
        return {
            Action.SELECT: self._select,
            Action.TOUCH: self._touch,
            Action.MOVE: self._nudge,
            Action.PLACE: lambda placing: self._place(*placing),
            Editing.REMOVE: lambda: self._place(self.selected, None),
            Editing.TOGGLE_ARM: lambda arm: self._change(
                edits.with_arm_toggled(self.position, *arm)
            ),
            Editing.ROTATE: lambda post: self._change(
                edits.with_turnstile_turned(self.position, post)
            ),
            **dict.fromkeys((Action.UNDO, Action.UNDO_ANY), self._undo),
            **dict.fromkeys((Action.REDO, Action.REDO_ANY), self._redo),
            **dict.fromkeys(
                (Action.COPY, Action.COPY_MOVES), lambda: copy(self.game, self._text())
            ),
            Action.COPY_LINK: lambda: copy(self.game, link_to(self.game, self._text())),
            Editing.HARDER: self._start_hardening,
            Editing.KEEP: self._keep,
            Editing.TRY_OUT: self._try_out,
        }

    def adapt(self, command: Command) -> Command:
        if command.action in _USE_THE_DRAFT and self._hardening:
            finish(self._hardening)  # The command is meant for the harder board.
        return command

    def follow(self) -> None:
        """A page that covered this one may have taken over the job."""
        if self.verdict.idle is None and Job.PAGE not in self._jobs:
            self._show(self.position)

    def closed(self) -> None:
        self._jobs.cancel(Job.PAGE)

    def _select(self, token: str) -> None:
        self.selected = token

    def _start_hardening(self) -> None:
        self.verdict, self._hardening = Verdict(), self._make_harder()
        self._jobs.start(Job.PAGE, self._hardening)

    def _text(self) -> str:
        return write(self.position, self._length())

    def _try_out(self) -> None:
        self._refuse_if_solved()
        CustomMode(self.game).open(Challenge(self.position, self.verdict.minimum))
        self.stack.uncover()

    def _touch(self, cell: Cell | None = None) -> None:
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
            self._change(edits.without_token(self.position, token))
            self.selected = GREY_LETTER if token.isdigit() else token
        else:
            self._change(edits.with_token_at(self.position, token, cell))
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
            self.game.place.draft = write(position)
        self._jobs.start(Job.PAGE, self._judge(position, self.verdict))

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
            added = add_to_own_pack(self.game.host.storage, self.game.shelf, self.position, length)
        except UserError as error:
            raise UserError(Message("It was not added: {cause}.", cause=error.message)) from None
        self._opened_on, self.game.place.draft = self.position, ""
        self._feedback.emit(Chimed("hint"))
        self._feedback.say(added, Tone.GOOD)
