"""The gloved hand that points at the board while the game teaches."""

from .geometry import box, thickened, trace, union
from .palette import BRASS, GOLD, OUTLINE, WHITE, rgb
from .pen import Pen
from .sprite import Sprite

_LINE = 1.7
_SHADE = rgb(0xD3D6E4)


def sprites() -> dict[str, Sprite]:
    """It points up, and its pivot is the tip of the finger."""
    pen = Pen()
    fingers = trace("M0 6.4 V30 M8.4 22 V30 M16 24 V31 M23 27 V33")
    thumb = trace("M-11.4 28.4 L3.6 43.4")
    palm = trace("M-4.7 28 H27.7 V34 C27.7 42 24 45 22 49 H1 C-1 45 -4.7 42 -4.7 36 Z")
    glove = union(thickened(fingers, 9.4), thickened(thumb, 9), palm)
    pen.stroke(glove, OUTLINE, 2 * _LINE)
    pen.fill(glove, WHITE)
    pen.edge(glove, _SHADE, -3)
    pen.stroke(trace("M5.3 18.4 V27 M12.9 20.4 V28 M20.4 23 V29.4 M-5.3 27 V32.6"), OUTLINE, 1.2)
    pen.stroke(trace("M6.4 35 L7 41 M12 35.4 V41 M17.6 35.4 L17 41"), _SHADE.darker(0.15), 1.3)
    cuff = box(-1.6, 48, 24.6, 55, 3)
    pen.stroke(cuff, OUTLINE, 2 * _LINE)
    pen.fill(cuff, GOLD)
    pen.edge(cuff, BRASS.darker(0.12), -2)
    return {"pointer": pen.sprite()}
