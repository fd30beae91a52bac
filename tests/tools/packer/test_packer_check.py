"""`check`: what it finds, and that an author's text stays text."""

import re
from pathlib import Path

import pytest

EASY = "3 EO - NE - 1 2 A"
HARD = "24 NEO NES NE E 3 1 A 2 2 B 2 1 X"
STUCK = "ESO - EO NE 1 3 A"
HOSTILE = r"[/red][bold]{0}%s\u001b[2J<script>&amp;\u202e"


@pytest.mark.parametrize(
    ("level", "finding"),
    [
        ("NO S Q O 2 3 A", "error: {}, level 2: “Q” is not a turnstile"),
        (STUCK, f"error: {{}}, level 2: {STUCK} is unsolvable"),
        (f"1{HARD}", "error: {}, level 2: wrong length: it says 124, but the minimum is 24"),
        ("- EO - NO 3 2 B", "warning: {}, level 2: it is a twin of level 1, turned or mirrored"),
        (EASY, "warning: {}, level 2: it is a twin of level 1, the very same"),
        ("- - - - 2 1 A 3 3 X", "warning: {}, level 2: grey 1 is idle"),
        ("- - - S 2 1 A", "warning: {}, level 2: the bottom-right turnstile is idle"),
        ("- - - - 2 1 A -> Ai", "warning: {}, level 2: the moves after -> give its solution away"),
    ],
)
def test_each_fault_is_named_with_its_file_and_level(packer, pack_of, level, finding) -> None:
    path = pack_of(EASY, level)
    result = packer("check", path)
    [line] = [line for line in result.lines if line.startswith(("error", "warning"))]
    assert line.startswith(finding.format(path))
    assert result.status == finding.startswith("error")


def test_a_split_tier_and_unknown_keys_are_warnings(packer, pack_of) -> None:
    path = pack_of(EASY, ("advanced", HARD), ("Iniciación", "- - - - 2 1 A"), top="licence = 'x'")
    path.write_text(path.read_text("utf-8") + "version = '2'\n", "utf-8")
    status, out, _ = packer("check", path)
    assert status == 0
    assert "unknown key “licence”: did you mean “license”?" in out
    assert "level 3: unknown key “version”: move it above the first [[levels]]" in out
    assert "level 3: the tier “beginner” is split" in out
    assert re.search(r"beginner +2 +1 +3", out)


@pytest.mark.parametrize(("top", "cause"), [("", "no levels"), ("name = oops", "line 3")])
def test_an_empty_or_broken_pack_fails(packer, pack_of, top: str, cause: str) -> None:
    result = packer("check", pack_of(top=top))
    assert result.status == 1
    assert cause in result.lines[0]


def test_fix_leaves_what_it_cannot_mend(packer, pack_of) -> None:
    path = pack_of(f"5 {STUCK}", "nonsense", f"{EASY[2:]} -> Ad")
    assert packer("check", path, "--fix").status == 1
    assert path.read_text() == pack_of(f"5 {STUCK}", "nonsense", f"{EASY} -> Ad").read_text()


def test_a_project_written_by_hand_is_found_by_its_folder(packer, pack_of) -> None:
    Path("src/tornos_pack_mine").mkdir(parents=True)
    Path("pyproject.toml").touch()
    pack_of(EASY).rename("src/tornos_pack_mine/pack.toml")
    assert packer("check", ".").status == 0


def test_markup_and_escapes_have_no_effect_in_the_terminal(packer, pack_of, monkeypatch) -> None:
    path = pack_of((HOSTILE, EASY), top=f'"{HOSTILE}" = 1')
    for terminal in ("", "1"):
        monkeypatch.setenv("TTY_COMPATIBLE", terminal)
        status, out, _ = packer("check", path)
        assert status == 0
        assert out.count("[/red][bold]{0}%s\ufffd[2J<script>&amp;\ufffd") == 2
