"""The body that all characters share, in two layers: clothes to tint, and everything else."""

from .geometry import (
    Path,
    Point,
    box,
    circle,
    oval,
    paired,
    placed,
    polyline,
    thickened,
    trace,
    union,
)
from .palette import BLACK, CREAM, OUTLINE, SKIN, WHITE, Colour, rgb
from .pen import Pen, silhouette
from .poses import CHEER, FACINGS, GROUND, Pose, poses
from .sprite import Sprite

LINE = 1.25  # the width of a character's outline

_SHIRT = WHITE
_FAR_SLEEVE = rgb(0xB4B4B4)
_TROUSERS = rgb(0xA4A4A4)
_FAR_TROUSERS = rgb(0x7C7C7C)
_SHOE = rgb(0xFFF6E6)
_SHOULDER_Y = 7.6
_HIP_Y = 16.5


class _Figure:
    """Takes parts from back to front and sorts them into the two layers."""

    def __init__(self) -> None:
        self.cloth = Pen(256)
        self.skin = Pen(256)

    def add_cloth(self, part: Path, grey: Colour) -> None:
        # Cloth runs on under its outline, so that no seam opens when the layers are scaled.
        self.cloth.stroke(part, grey, LINE)
        self.cloth.fill(part, grey)
        self.skin.stroke(part, OUTLINE, 2 * LINE)
        self.skin.erase(part)

    def add_untinted(self, part: Path, colour: Colour) -> None:
        self.skin.stroke(part, OUTLINE, 2 * LINE)
        self.skin.fill(part, colour)


def sprites() -> dict[str, Sprite]:
    frames = [(facing, *named) for facing in FACINGS for named in poses(facing).items()]
    frames.append(("down", "cheer", CHEER))
    found = {"feet-shadow": silhouette(oval(0, GROUND + 0.5, 15, 4.6), BLACK.faded(0.32), blur=1.4)}
    for facing, name, pose in frames:
        figure = _from_the_side(pose) if facing == "right" else _face_on(pose, facing)
        found[f"cloth-{facing}-{name}"] = figure.cloth.sprite()
        found[f"skin-{facing}-{name}"] = figure.skin.sprite()
    return found


def _face_on(pose: Pose, facing: str) -> _Figure:
    figure = _Figure()
    for side, (x, y) in zip((-1, 1), pose.feet, strict=True):
        figure.add_cloth(_limb((4 * side + pose.hips, _HIP_Y), (x, y - 2), 5.4), _TROUSERS)
        figure.add_untinted(oval(x, y + 0.4, 3.6, 2.4), _SHOE)

    if not pose.hands_towards_us:
        _add_both_arms(figure, pose)
    _add_shirt(figure, half_width=8.6, hips=pose.hips)
    if facing == "down":
        collar = paired(trace("M0 6.4 Q1.6 10.6 5.6 8.4 L5.8 4 H0 Z"))
        figure.skin.stroke(collar, OUTLINE, 1.2)
        figure.skin.fill(collar, CREAM)
        figure.skin.fill(circle(pose.hips * 0.6, 11.4, 0.9), CREAM)
        figure.skin.fill(circle(pose.hips * 0.8, 14.4, 0.9), CREAM)
    if pose.hands_towards_us:
        _add_both_arms(figure, pose)
    return figure


def _from_the_side(pose: Pose) -> _Figure:
    figure = _Figure()
    shoulder = (-pose.hips / 3, _SHOULDER_Y + 0.8)
    far_hand, near_hand = pose.hands
    _add_arm(figure, shoulder, far_hand, _FAR_SLEEVE, pose)
    shoe = trace("M-2.8 -1.6 H1 Q4.8 -1.4 4.8 1.2 Q4.8 2.4 3.4 2.4 H-1.8 Q-3.2 2.4 -2.8 -1.6 Z")
    for (x, y), grey in zip(pose.feet, (_FAR_TROUSERS, _TROUSERS), strict=True):
        figure.add_cloth(_limb((pose.hips, _HIP_Y), (x, y - 1.6), 5.4), grey)
        figure.add_untinted(placed(shoe, x, y + 0.3, turn=3.4 * (pose.hips - x)), _SHOE)
    _add_shirt(figure, half_width=6.8, hips=pose.hips)
    _add_arm(figure, shoulder, near_hand, _SHIRT, pose)
    return figure


def _add_shirt(figure: _Figure, half_width: float, hips: float) -> None:
    neck = half_width - 2.4
    left, right = hips - half_width, hips + half_width
    shirt = trace(
        f"M{-neck} 2 H{neck} Q{half_width + 0.4} 7 {right} 16.4 "
        f"Q{hips} 20 {left} 16.4 Q{-half_width - 0.4} 7 {-neck} 2 Z"
    )
    figure.add_cloth(shirt, _SHIRT)
    with figure.cloth.inside(shirt):
        figure.cloth.fill(oval(0, 2, 13, 6), BLACK.faded(0.22))  # the head's shadow
        figure.cloth.fill(box(-20, 16, 20, 20), BLACK.faded(0.1))


def _add_both_arms(figure: _Figure, pose: Pose) -> None:
    for side, hand in zip((-1, 1), pose.hands, strict=True):
        _add_arm(figure, (7.2 * side, _SHOULDER_Y), hand, _SHIRT, pose)


def _add_arm(figure: _Figure, shoulder: Point, hand: Point, grey: Colour, pose: Pose) -> None:
    figure.add_cloth(_limb(shoulder, hand, 4.6), grey)
    if not pose.open_hands:
        figure.add_untinted(circle(*hand, 2.7), SKIN)
        return
    size = 1.3 if pose.hands_towards_us else 1
    thumb = circle(-2.7 if hand[0] > 0 else 2.7, 0.9, 1.3)
    figure.add_untinted(placed(union(oval(0, 0, 2.9, 3.5), thumb), *hand, scale=size), SKIN)
    fingers = paired(trace("M0.9 -3.2 V-1.2"))
    figure.skin.stroke(placed(fingers, *hand, scale=size), OUTLINE, 0.6)


def _limb(start: Point, end: Point, width: float) -> Path:
    return thickened(polyline((start, end)), width)
