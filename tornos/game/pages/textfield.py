"""One line of text that is being typed."""

from dataclasses import dataclass

from ...text import plain
from ..base.inputs import KeyPressed, Typed


@dataclass
class TextField:
    """While a page has one, it gets the keys that write, and those that move the caret."""

    text: str
    limit: int
    caret: int = 0

    def __post_init__(self) -> None:
        self.caret = len(self.text)

    def type(self, typed: Typed) -> None:
        before, after = self.text[: self.caret], self.text[self.caret :]
        if typed.whole:
            before = after = ""
        before += plain(typed.text[: max(self.limit - len(before) - len(after), 0)])
        self.text, self.caret = before + after, len(before)

    def press(self, press: KeyPressed) -> bool:
        """Returns whether the key is the field's. Letters are, and come again as `Typed`."""
        text, caret = self.text, self.caret
        places = {"left": caret - 1, "right": caret + 1, "home": 0, "end": len(text)}
        if press.key in places:
            self.caret = min(max(places[press.key], 0), len(text))
        elif press.key == "backspace":
            self.caret = max(caret - 1, 0)
            self.text = text[: self.caret] + text[caret:]
        elif press.key == "delete":
            self.text = text[:caret] + text[caret + 1 :]
        else:
            return len(press.key) == 1 and not press.ctrl
        return True
