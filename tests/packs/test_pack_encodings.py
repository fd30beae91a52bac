"""A file in two encodings is read as it was meant, or refused with the line at fault."""

import pytest

from tornos.packs.textfile import TextFileError, decode, encode_like

WINDOWS_COMMENT = "# café\n".encode("cp1252")


@pytest.mark.parametrize("name", ["Añil", "Ñ", "Łódź", "Пазл", "迷路", "“sí”", "🙂"])
def test_one_windows_byte_does_not_garble_the_utf_8_after_it(name):
    assert decode(WINDOWS_COMMENT + name.encode()) == f"# café\n{name}"


def test_a_windows_byte_after_utf_8_is_named_by_its_line():
    with pytest.raises(TextFileError, match="line 2"):
        decode("Añil\n".encode() + WINDOWS_COMMENT)


@pytest.mark.parametrize("name", ["AQUÍ…", "“SÍ”", "«OLÉ»", "“ya está…”"])
def test_windows_text_is_not_taken_for_utf_8_by_chance(name):
    assert decode(WINDOWS_COMMENT + name.encode("cp1252")) == f"# café\n{name}"


def test_a_file_in_two_encodings_has_none_to_be_written_in():
    assert encode_like(WINDOWS_COMMENT + "Añil".encode(), "") is None
