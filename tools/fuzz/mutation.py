"""Changes that keep a file valid TOML, which changes of single bytes seldom do."""

from random import Random

_VALUES = (
    *(b'""', b'"\\u001b{0}"', b'"daily"', b'"pack"', b'"(pasted)"', b'"- - - - 2 1 A"', b'"Ai"'),
    *(b"true", b"0", b"-1", b"2", b"9223372036854775807", b"0x" + b"f" * 40, b"nan", b"1e999"),
    *(b"0001-01-01", b"9999-12-31", b"2026-12-24", b"07:32:00", b"1979-05-27T07:32:00Z"),
    *(b"[]", b"[1, [2]]", b"[{}]", b"{}", b"{ en = 1, level = [] }", b"'''\n[[records]]\n'''"),
)


def change_a_line(data: bytes, rng: Random) -> bytes:
    """Drop a line, copy it elsewhere, or give its key another value."""
    lines = data.split(b"\n")
    at = rng.randrange(len(lines))
    match rng.randrange(4):
        case 0:
            del lines[at]
        case 1:
            lines.insert(rng.randrange(len(lines)), lines[at])
        case _:
            lines[at] = lines[at].partition(b" = ")[0].strip(b"[]") + b" = " + rng.choice(_VALUES)
    return b"\n".join(lines)
