"""Keeping pyglet's objects in step with a frame's items."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Generic, TypeVar

import pyglet.sprite
from pyglet.text import Label

from ..scene.toolkit.frame import Sprite, Text

Item = TypeVar("Item", Sprite, Text)
Drawn = TypeVar("Drawn", pyglet.sprite.Sprite, Label)


class Pool(Generic[Item, Drawn]):
    """One pyglet object for each id. One whose id has gone is reused for a new id, or freed."""

    def __init__(
        self,
        kind: Callable[[Item], object],
        create: Callable[[Item], Drawn],
        update: Callable[[Drawn, Item], None],
    ) -> None:
        self._kind: Callable[[Item], object] = kind
        """Items of one kind can share an object."""
        self._create: Callable[[Item], Drawn] = create
        self._update: Callable[[Drawn, Item], None] = update
        self._live: dict[str, tuple[Item, Drawn]] = {}

    def show(self, items: Sequence[Item], *, rescaled: bool) -> None:
        old, self._live, new = self._live, {}, []
        for item in items:
            entry = old.get(item.id)
            if entry and not rescaled and entry[0] == item:
                self._live[item.id] = old.pop(item.id)
            elif entry and self._kind(entry[0]) == self._kind(item):
                self._show(item, old.pop(item.id)[1])
            else:
                new.append(item)
        spare = defaultdict(list)
        for gone, drawn in old.values():
            spare[self._kind(gone)].append(drawn)
        for item in new:
            reusable = spare.get(self._kind(item))
            self._show(item, reusable.pop() if reusable else self._create(item))
        for drawn in chain.from_iterable(spare.values()):
            drawn.delete()

    def _show(self, item: Item, drawn: Drawn) -> None:
        self._update(drawn, item)
        self._live[item.id] = item, drawn
