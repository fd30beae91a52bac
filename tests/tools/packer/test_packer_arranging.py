"""`list`, `move`, `remove` and `sort`, and merging one pack into another."""

from pathlib import Path

import pytest

from tornos.packs.reader import read_pack

TOP = 'format = 1\nid = "p"  # mine\n'
FIRST = """
# The classic
[[levels]]
tier = "beginner"
challenge = "9 NO S NSO O 2 3 A"  # as published
title = { en = "Classic", es = "Clásico" }
note = "Look twice"
"""
EASY = '\n[[levels]]\ntier = "beginner"\nchallenge = "EO - NE - 1 2 A"\ntitle = "Push"\n'
HARD = '\n# Hard\n[[levels]]\ntier = "Mine"\nchallenge = "24 NEO NES NE E 3 1 A 2 2 B 2 1 X"\n'
BROKEN = '\n[[levels]]\ntier = "beginner"\nchallenge = "N N"\n'
STUCK = '\n[[levels]]\ntier = "beginner"\nchallenge = "ESO - EO NE 1 3 A"\n'


def pack(*tables, name="p.toml", encoding="utf-8"):
    Path(name).write_text(TOP + "".join(tables), encoding)
    return name


def holds(*tables):
    return Path("p.toml").read_text("utf-8") == TOP + "".join(tables)


def test_list_gives_each_level_one_line(packer):
    result = packer("list", pack(FIRST, EASY, BROKEN, STUCK), "--lang", "es")
    assert result.status == 0
    assert result.lines == [
        "1  beginner    9    19.6  Clásico  NO S NSO O 2 3 A",
        "2  beginner    3     6.5  Push     EO - NE - 1 2 A",
        "3  beginner    -       -  -        error: a challenge has four turnstiles, "
        "but “N N” has fewer",
        "4  beginner    -       -  -        unsolvable ESO - EO NE 1 3 A",
    ]


def test_a_title_cannot_break_the_list(packer):
    [line] = packer("list", pack(EASY.replace("Push", r"a\nb\u001b[2J[red]"))).lines
    assert "a b\ufffd[2J[red]" in line


def test_a_level_moves_either_way_with_its_comments(packer):
    assert packer("move", pack(FIRST, EASY, STUCK), 1, 3).status == 0
    assert holds(EASY, STUCK, FIRST)
    assert "warning" not in packer("move", "p.toml", 3, 2).err
    assert holds(EASY, FIRST, STUCK)


def test_a_move_into_another_tier_is_a_warning_unless_it_takes_that_tier(packer):
    assert "splits a tier" in packer("move", pack(FIRST, EASY, HARD), 3, 2).err
    assert holds(FIRST, HARD, EASY)
    assert "warning" not in packer("move", "p.toml", 2, 2, "--tier", "Iniciación").err
    assert holds(FIRST, HARD.replace("Mine", "beginner"), EASY)


def test_remove_takes_the_numbers_as_they_were_and_prints_the_challenges(packer):
    result = packer("remove", pack(FIRST, EASY, BROKEN, STUCK, HARD), 4, 1, "3-4")
    assert result.lines == ["9 NO S NSO O 2 3 A", "N N", "ESO - EO NE 1 3 A"]
    assert holds(EASY, HARD)
    assert packer("remove", "p.toml", "1-2").status == 0
    assert holds()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("remove p.toml 1 3", "there is no level 3: p.toml has 2 levels"),
        ("remove p.toml 1-999999999", "there is no level 3"),
        ("remove p.toml 2-1", "runs backwards"),
        ("remove p.toml 0", "from 1 up"),
        ("move p.toml 1 3", "there is no level 3"),
        ("sort basic", "cannot be changed"),
    ],
)
def test_a_mistake_changes_nothing(packer, words, cause):
    pack(FIRST, EASY)
    status, _, err = packer(*words.split())
    assert (status, cause in err, holds(FIRST, EASY)) == (2, True, True)


def test_sort_orders_each_tier_by_difficulty_and_puts_the_unplayable_last(packer):
    result = packer("sort", pack(STUCK, FIRST, HARD, EASY))
    assert (result.status, "1 level cannot be played" in result.err) == (0, True)
    assert holds(EASY, FIRST, STUCK, HARD)
    assert "in order already" in packer("sort", "p.toml").err


@pytest.mark.parametrize(("name", "encoding"), [("o.toml", "utf-8-sig"), ("o.txt", "utf-16")])
def test_a_merge_carries_tiers_titles_and_notes(packer, name, encoding):
    other = pack(HARD, FIRST, name=name, encoding=encoding)
    result = packer("add", pack(EASY), "--file", other)
    assert (result.status, result.err) == (0, "Added 2 levels to p.toml.\n")
    hard, first = read_pack(Path(other).read_bytes()).levels
    assert read_pack(Path("p.toml").read_bytes()).levels[1:] == (first, hard)


def test_a_merge_names_the_levels_that_it_refuses(packer):
    status, out, err = packer("add", pack(EASY), "--file", pack(EASY, BROKEN, FIRST, name="o.toml"))
    assert (status, out) == (2, "9 NO S NSO O 2 3 A\n")
    assert "o.toml, level 1: EO - NE - 1 2 A is a duplicate of level 1 of p.toml" in err
    assert "o.toml, level 2: a challenge has four turnstiles" in err


def test_a_broken_pack_is_not_read_as_a_list(packer):
    status, _, err = packer("add", pack(), "--file", pack(EASY, "oops", name="o.toml"))
    assert (status, err.count("\n"), "o.toml: line 8" in err, holds()) == (2, 1, True, True)


def test_a_wheel_can_be_listed_and_merged_but_not_changed(packer):
    wheel = packer("build", pack(EASY, name="o.toml")).lines[0]
    assert "Push" in packer("list", wheel).out
    assert "is a wheel" in packer("remove", wheel, 1).err
    assert packer("add", pack(), "--file", wheel).lines == ["3 EO - NE - 1 2 A"]


def test_fix_leaves_a_title_of_several_lines_as_it_is(packer):
    titled = EASY.replace('"Push"', '"""\n#1 of the set"""')
    assert packer("check", pack(titled, FIRST), "--fix").status == 0
    assert holds(titled.replace('"EO', '"3 EO'), FIRST)


def test_check_warns_of_a_language_that_the_game_lacks(packer):
    level = FIRST.replace("es =", "sp =").replace('"Look twice"', '{ ES = "a", es-MX = "b" }')
    status, out, _ = packer("check", pack('name = { fr = "Défis" }\n', level))
    assert (status, out.count("no language of the game: use en or es")) == (0, 3)
    assert "level 1: its title is in “sp”" in out
