"""`tornos --list-packs` on files as people save them, and on names that are more than text."""

import pytest

from tornos.cli import main

PACK = 'format = 1\nid = "{}"\nname = "{}"\n[[levels]]\nchallenge = "- - - - 2 2 A"\n'


@pytest.fixture
def listing(tmp_path, capsys):
    def run(data):
        (folder := tmp_path / "Mis años (2)").mkdir()
        (path := folder / "cañón.TOML").write_bytes(data)
        options = ["--data-dir", str(tmp_path / "data"), "--pack-file", str(path)]
        return main(["--list-packs", "--lang", "en", *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_is_listed(listing, encoding):
    status, out, _ = listing(PACK.format("mine", "Cañón").replace("\n", "\r\n").encode(encoding))
    assert (status, "mine 1 Cañón" in out.splitlines()) == (0, True)


def test_a_name_stays_one_line_of_text(listing):
    _, out, _ = listing(PACK.format("mine", r"\u001b[2J{0}%s[b]\nfake 9").encode())
    assert "mine 1 \ufffd[2J{0}%s[b] fake 9" in out.splitlines()


def test_an_id_cannot_name_a_path(listing):
    status, _, err = listing(PACK.format("../settings", "Up").encode())
    assert status == 2
    assert "cañón.TOML: the id “../settings” must be" in err
