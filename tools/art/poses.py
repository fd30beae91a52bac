"""Where a character's hands and feet are in each frame, in hundredths of a cell."""

import math
from dataclasses import dataclass

from .geometry import Point

FACINGS = ("down", "up", "right")
WALK_FRAMES = 6
PUSH_FRAMES = 4
GROUND = 25.0  # the y of a planted foot


@dataclass(frozen=True)
class Pose:
    """Pairs are (left, right) on the screen, or (far, near) when seen from the side."""

    hands: tuple[Point, Point]
    feet: tuple[Point, Point]
    hips: float = 0  # how far they are shifted to the right
    open_hands: bool = False
    hands_towards_us: bool = False


CHEER = Pose(((-23, -3), (23, -3)), ((-6.2, GROUND - 0.8), (6.2, GROUND - 0.8)), open_hands=True)


def poses(facing: str) -> dict[str, Pose]:
    return {
        "stand": _stand(facing),
        **{f"walk{i}": _walk(facing, math.tau * i / WALK_FRAMES) for i in range(WALK_FRAMES)},
        **{f"push{i}": _push(facing, math.tau * i / PUSH_FRAMES) for i in range(PUSH_FRAMES)},
    }


def _stand(facing: str) -> Pose:
    if facing == "right":
        return Pose(((3, 15), (-1.4, 15.6)), ((2.4, GROUND - 0.5), (-2.2, GROUND)))
    return Pose(((-12.6, 15), (12.6, 15)), ((-4.6, GROUND), (4.6, GROUND)))


def _walk(facing: str, phase: float) -> Pose:
    swing = math.cos(phase)
    if facing == "right":
        reach = 10.5 * swing
        height = 15.6 - 3.2 * swing**2
        return Pose(((reach, height), (-reach, height)), _side_feet(phase, centre=0, stride=8))
    swing = math.cos(phase + 0.5)  # off the peak, so that no two frames are alike
    hands = (-12.4 - 1.6 * swing, 13.6 - 3.8 * swing), (12.4 - 1.6 * swing, 13.6 + 3.8 * swing)
    return Pose(hands, _front_feet(swing, apart=4.5), hips=-0.7 * swing)


def _push(facing: str, phase: float) -> Pose:
    swing = math.cos(phase + 0.5)
    strain = 0.5 * math.cos(2 * phase)
    if facing == "right":
        hands = (22 + strain, 5.0), (19.6 + strain, 10.4)
        return Pose(hands, _side_feet(phase, centre=-6, stride=6), hips=-4, open_hands=True)
    feet = _front_feet(swing, apart=4.8)
    # Seen from behind, hands straight ahead would vanish behind the head, so they go wide.
    x, y = (22, -5 + strain) if facing == "up" else (11, 17.6 + strain)
    hands = (-x, y), (x, y)
    return Pose(hands, feet, -0.7 * swing, open_hands=True, hands_towards_us=facing == "down")


def _front_feet(swing: float, apart: float) -> tuple[Point, Point]:
    middle = GROUND - 2
    return (-apart, middle + 2.5 * swing), (apart, middle - 2.5 * swing)


def _side_feet(phase: float, centre: float, stride: float) -> tuple[Point, Point]:
    def foot(phase: float) -> Point:
        x = centre + stride * math.cos(phase)
        lift = 3.8 * max(0, -math.sin(phase))  # only while it swings forward
        # Feet rise with distance, like a pendulum, which also keeps them inside the circle.
        return x, GROUND - lift - 0.026 * x**2

    return foot(phase + math.pi), foot(phase)
