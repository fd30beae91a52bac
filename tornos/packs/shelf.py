"""Every pack that the game knows of, in order, each read only when it is wanted."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from ..engine.steps import Steps, finish
from ..text import Message
from .model import Pack, PackError
from .reader import read_id, read_pack_in_steps
from .sources import Source


class Entry:
    """A place on the shelf. It holds a pack, or a problem, once it has been loaded."""

    def __init__(self, source: Source, pack: Pack | None = None) -> None:
        self.source = source
        self.pack = pack
        self.problem: Message | None = None
        self.id = source.id
        self._fingerprint: int | None = None
        if self.id is None:
            try:
                self.id = read_id(source.read())
            except PackError as error:
                self.problem = error.message

    @property
    def loaded(self) -> bool:
        return self.pack is not None or self.problem is not None

    @property
    def report(self) -> Message:
        """The problem, with the file that has it."""
        return Message("{place}: {cause}", place=self.source.place, cause=self.problem)

    def is_up_to_date(self) -> bool:
        """Whether it holds the pack that its file holds now."""
        if self.pack is None or self.problem:
            return False
        try:
            return hash(self.source.read()) == self._fingerprint
        except PackError:
            return False

    def load(self) -> Pack | None:
        return finish(self.load_in_steps())

    def load_in_steps(self) -> Steps[Pack | None]:
        if not self.loaded:
            try:
                data = self.source.read()
                pack = yield from read_pack_in_steps(data)
                if pack.id != self.id:
                    raise PackError(
                        Message(
                            "its id “{id}” differs from its entry point's name “{name}”",
                            id=pack.id,
                            name=self.id,
                        )
                    )
                self.pack, self._fingerprint = self.pack or pack, hash(data)
            except PackError as error:
                self.problem = error.message
        return self.pack


class Shelf:
    """In a clash of ids `override` wins, then our packs, then installed ones, then the folder's."""

    def __init__(
        self,
        installed: Iterable[Source],
        folder: Callable[[], Iterable[Source]] = tuple,
        override: Source | None = None,
    ) -> None:
        self._installed = [Entry(source) for source in installed]
        self.ours = {entry.id for entry in self._installed if entry.source.ours}
        self._list_folder = folder
        self._folder: list[Entry] = []
        self._folder_is_listed = False
        self.override = Entry(override) if override else None

    def find(self, pack_id: str) -> Entry | None:
        """The entry that has this id. The folder is not looked at unless it has to be."""
        return next((entry for entry in self._by_precedence() if entry.id == pack_id), None)

    def entries(self) -> list[Entry]:
        """Ours, then the rest by id. The loser of a clash is there too, with its problem."""
        winners: dict[str | None, Entry] = {}
        entries = []
        for entry in self._by_precedence():
            winner = winners.setdefault(entry.id, entry)
            if entry.id is not None and winner is not entry:
                if winner is self.override:
                    continue
                entry.problem = Message(
                    "its id “{id}” is taken by {place}", id=entry.id, place=winner.source.place
                )
            entries.append(entry)
        return sorted(entries, key=lambda entry: (entry.id not in self.ours, entry.id or "~"))

    def forget_folder(self) -> None:
        """Look at the folder again when it is next needed."""
        self._folder_is_listed = False

    def _by_precedence(self) -> Iterator[Entry]:
        yield from chain([self.override] if self.override else [], self._installed)
        if not self._folder_is_listed:
            # An unchanged pack stays the same object, so the open level is still one of its own.
            kept = {entry.source.place: entry for entry in self._folder if entry.is_up_to_date()}
            self._folder = [kept.get(each.place) or Entry(each) for each in self._list_folder()]
            self._folder_is_listed = True
        yield from self._folder
