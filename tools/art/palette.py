"""Every colour that more than one drawing uses."""

from typing import NamedTuple


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    opacity: float = 1.0

    def towards(self, other: "Colour", share: float) -> "Colour":
        red, green, blue = (
            round(mine + (theirs - mine) * share)
            for mine, theirs in zip(self[:3], other[:3], strict=True)
        )
        return Colour(red, green, blue, self.opacity)

    def lighter(self, share: float) -> "Colour":
        return self.towards(WHITE, share)

    def darker(self, share: float) -> "Colour":
        # Shading towards ink keeps colours rich where black would muddy them.
        return self.towards(INK, share)

    def faded(self, opacity: float) -> "Colour":
        return self._replace(opacity=opacity)


def rgb(code: int) -> Colour:
    return Colour(code >> 16, code >> 8 & 0xFF, code & 0xFF)


WHITE = rgb(0xFFFFFF)
BLACK = rgb(0x000000)
INK = rgb(0x14162A)
CREAM = rgb(0xFFF9EC)
GOLD = rgb(0xF5C451)

BRASS_LIGHT = rgb(0xFFEBA6)
BRASS = rgb(0xE8B040)
BRASS_DARK = rgb(0x9C6420)

TILES = (rgb(0xF8EFDA), rgb(0xF0E2C4))
GROUT = rgb(0xCDB691)
TERRACOTTA = rgb(0x9A4A2E)


class TierColours(NamedTuple):
    """Tints for the grey sprites of the floor and the frame, and the window's background."""

    floor: Colour
    frame: Colour
    backdrop: Colour


# No frame is dark blue, as it would look like an arm.
TIER_COLOURS = {
    "beginner": TierColours(rgb(0xFFF4DA), rgb(0xDE6C42), rgb(0x151C2E)),  # terracotta
    "intermediate": TierColours(rgb(0xF2FBE4), rgb(0x8FB04E), rgb(0x0E1E20)),  # olive
    "advanced": TierColours(rgb(0xE7FAFD), rgb(0x2FB9C6), rgb(0x031E2B)),  # turquoise
    "expert": TierColours(rgb(0xFFF0EC), rgb(0xC2508C), rgb(0x221324)),  # plum
    "genius": TierColours(rgb(0xFBF5FF), rgb(0xFFCB52), rgb(0x15102A)),  # gold
}

SKIN = rgb(0xF7C9A0)
OUTLINE = rgb(0x251B2E)

# Colour-blind players confuse blue with purple and green with orange, so each of those pairs has
# one light and one dark member.
TOKEN_COLOURS = {
    "A": rgb(0x2F9DF6),
    "B": rgb(0x7431A3),
    "C": rgb(0x178A55),
    "D": rgb(0xFF9A24),
    "X": rgb(0xA9ADB5),
}
