"""Words that follow what the player used last: the keys, a mouse or a finger."""

from copy import copy
from gettext import NullTranslations

from ...text import Message
from .inputs import Device
from .language import Words

_ENGLISH = NullTranslations()


class ByDevice(Message):
    """A message with other words for some devices. `Game.text` chooses when it is shown."""

    def __init__(
        self, usual: Message, *, touch: Message | None = None, keys: Message | None = None
    ) -> None:
        super().__init__(usual.template, **usual.values)
        self.usual = usual
        self.others = {Device.TOUCH: touch, Device.KEYS: keys}

    def render(self, catalogue: NullTranslations = _ENGLISH) -> str:
        return self.usual.render(catalogue)


def for_device(words: Words, device: Device) -> Words:
    """The words for one device, also where they are a value in another message."""
    if isinstance(words, ByDevice):
        words = words.others.get(device) or words.usual
    if not isinstance(words, Message):
        return words
    chosen = {
        name: other
        for name, value in words.values.items()
        if isinstance(value, Message) and (other := for_device(value, device)) is not value
    }
    if chosen:
        words = copy(words)
        words.values = words.values | chosen
    return words
