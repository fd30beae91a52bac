"""Editing a pack's text: only what an edit is about changes."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tornos.engine.tiers import Tier
from tornos.packs.document import PackDocument
from tornos.packs.model import Level, PackError

HEAD = '# c0\nformat = 1\nid = "canon"\nname = "Canyon"   # c1\n'
FIRST = (
    '\n# c2\n[[levels]]\ntier = "Iniciación"\nchallenge = "- - - - 2 2 A" # c3\nstars = [\n  1]\n'
)
SECOND = '\n[[levels]] # c4\n  challenge = "- - - - 1 1 A"\n  title = """\n#1\n[[levels]]"""\n'
TAIL = "\n# c5\n"
TEXT = HEAD + FIRST + SECOND + TAIL
SPELLINGS = [
    TEXT,
    HEAD + 'levels = [ # c2\n{challenge = "a", title = {en = "#"}}, # c3\n'
    '# c4\n{challenge = "b"},\n# c5\n]',
    'format = 1\nid = "x"\n[["levels"]]\nchallenge = "a"\ntitle.en = "A" # c0\n'
    "\"title\".es = 'B' # c1\n"
    '[name] # c2\nen = "Late"\n[[ levels ]]\nchallenge = "b"\n[levels.note] # c3\n# c4\nen = "N"',
]
NEW = Level(Tier.EXPERT, "- - - - 3 3 A", {"en": 'Say "hi"', "es": "Di «hola»"}, "Push")


def comments(document):
    return sorted(re.findall(r"# c\d", document.text))


def test_levels_move_with_their_comments():
    assert PackDocument(TEXT).with_levels([1, 0]).text == HEAD + SECOND + FIRST + TAIL


def test_a_new_level_is_written_plainly():
    table = (
        '\n[[levels]]\ntier = "expert"\nchallenge = "- - - - 3 3 A"\n'
        'title = { en = "Say \\"hi\\"", es = "Di «hola»" }\nnote = "Push"\n'
    )
    assert PackDocument(TEXT).with_levels([0, NEW, 1]).text == HEAD + FIRST + table + SECOND + TAIL


def test_a_changed_key_keeps_its_line_and_its_comment():
    document = PackDocument(TEXT)
    changed = replace(document.pack.levels[0], text="- - - - 2 1 A")
    edited = document.with_levels([(0, changed), 1]).with_keys(name="Cañón")
    assert edited.text == TEXT.replace("2 2 A", "2 1 A").replace("Canyon", "Cañón")


def test_a_removed_level_takes_its_own_comments_and_leaves_those_that_stand_apart():
    document = PackDocument(HEAD + FIRST + "\n# Part two\n" + SECOND + TAIL)
    assert document.with_levels([0]).text == HEAD + FIRST + "\n# Part two\n" + TAIL
    assert document.with_levels([1]).text == HEAD + "\n# Part two\n" + SECOND + TAIL


def test_a_new_pack_is_named_and_filled():
    document = PackDocument.new("mine", "Mine").with_keys(id="ours", author="Us", version="")
    pack = document.with_levels([NEW]).pack
    assert (pack.id, pack.metadata, pack.levels) == ("ours", {"author": "Us"}, (NEW,))


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda: PackDocument(HEAD + "levels = [1]").with_levels([0]), r"\[\[levels]] table"),
        (lambda: PackDocument(TEXT).with_keys(id="No good"), "lower-case"),
        (lambda: PackDocument(TEXT).with_levels([Level("", "")]), "cannot be edited safely"),
    ],
)
def test_an_edit_that_would_not_read_back_is_refused(edit, cause):
    with pytest.raises(PackError, match=cause):
        edit()


words = st.text(
    st.characters(codec="utf-8") | st.sampled_from("\"'#\\\n[]{}="), min_size=1, max_size=8
)
localised = st.just("") | words | st.dictionaries(st.sampled_from(["en", "es"]), words, min_size=1)


@settings(max_examples=60)
@given(st.sampled_from(SPELLINGS), localised, localised, localised, st.permutations([0, 1]))
def test_any_words_stay_text_in_any_spelling_and_no_comment_is_lost(text, name, title, note, order):
    before = PackDocument(text)
    levels = [replace(before.pack.levels[index], title=title, note=note) for index in order]
    after = before.with_levels(zip(order, levels, strict=True)).with_keys(name=name)
    assert (list(after.pack.levels), after.pack.name) == (levels, name or before.pack.id)
    assert comments(after) == comments(before)
