"""Finding packs: their order, clashes of ids, and that a pack's code never runs."""

import sys
from pathlib import Path

import pytest

from tornos.packs.shelf import Shelf
from tornos.packs.sources import Source, file_source, install_command, installed_sources


def text_of(pack_id: str) -> str:
    return f'format = 1\nid = "{pack_id}"\n[[levels]]\nchallenge = "- - - - 2 2 A"\n'


def loose(pack_id: str, place: str) -> Source:
    return Source(place, text_of(pack_id).encode)


@pytest.fixture
def install(tmp_path: Path, monkeypatch: pytest.MonkeyPatch):
    """Lays out a distribution as pip would, with packages that fail if they are imported."""
    monkeypatch.syspath_prepend(tmp_path)

    def lay_out(name: str, package: str, text: str | None) -> None:
        info = tmp_path / f"{package.replace('.', '_')}-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[tornos.levelpacks]\n{name} = {package}\n")
        if text is not None:
            folder = tmp_path
            for part in package.split("."):
                folder /= part
                folder.mkdir()
                (folder / "__init__.py").write_text("raise SystemExit('the code of a pack ran')")
            (folder / "pack.toml").write_text(text)

    return lay_out


def ours() -> list[Source]:
    return [source for source in installed_sources() if source.ours]


@pytest.mark.parametrize("package", ["trap_pack", "trap_parent.child"])
def test_an_installed_pack_is_read_without_running_its_code(install, package: str) -> None:
    install("trap", package, text_of("trap"))
    assert Shelf(installed_sources()).find("trap").load().id == "trap"
    assert package.partition(".")[0] not in sys.modules


def test_ours_come_first_and_the_rest_by_id(install) -> None:
    install("zebra", "zebra_pack", text_of("zebra"))
    install("apple", "apple_pack", text_of("apple"))
    ids = [
        entry.id for entry in Shelf(installed_sources(), lambda: [loose("mango", "m")]).entries()
    ]
    assert ids[:2] == ["basic", "extra"]
    assert ids[2:] == sorted({*ids[2:], "apple", "mango", "zebra"})


def test_ours_win_a_clash_then_installed_packs_and_the_loser_is_reported(install) -> None:
    install("basic", "a_fake", text_of("basic"))
    install("mine", "mine_pack", text_of("mine"))
    shelf = Shelf(installed_sources(), lambda: [loose("mine", "packs/mine.toml")])
    assert shelf.find("basic").source.ours
    assert shelf.find("mine").source.place == "mine_pack/pack.toml"
    assert [str(entry.report) for entry in shelf.entries() if entry.problem] == [
        "a_fake/pack.toml: its id “basic” is taken by tornos_pack_basic/pack.toml",
        "packs/mine.toml: its id “mine” is taken by mine_pack/pack.toml",
    ]


def test_a_pack_file_overrides_even_ours_without_complaint(tmp_path: Path) -> None:
    path = tmp_path / "draft.toml"
    path.write_text(text_of("extra"))
    entries = Shelf(ours(), override=file_source(path)).entries()
    assert [(entry.id, entry.problem) for entry in entries] == [("basic", None), ("extra", None)]
    assert len(entries[1].load().levels) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "is not installed"), ("???", "line 1"), (text_of("other"), "entry point's name")],
)
def test_a_broken_pack_is_named_and_the_others_load(install, text: str | None, cause: str) -> None:
    install("broken", "broken_pack", text)
    shelf = Shelf(installed_sources())
    assert shelf.find("broken").load() is None
    assert cause in str(shelf.find("broken").report)
    assert shelf.find("basic").load().id == "basic"


def test_nothing_is_read_until_it_is_wanted() -> None:
    touched = []

    def read() -> bytes:
        touched.append("file")
        return text_of("lazy").encode()

    def folder() -> list[Source]:
        touched.append("folder")
        return []

    shelf = Shelf([*ours(), Source("lazy", read, "lazy")], folder)
    shelf.find("basic").load()
    entry = shelf.find("lazy")
    assert touched == []
    assert entry.load() is entry.load()
    shelf.entries()
    shelf.entries()
    shelf.forget_folder()
    assert shelf.find("absent") is None
    assert touched == ["file", "folder", "folder"]


def test_the_install_command_fits_the_environment(tmp_path: Path, monkeypatch) -> None:
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/my games/python")
    assert install_command("a.whl") == "'/my games/python' -m pip install a.whl"
    (tmp_path / "pipx_metadata.json").touch()
    assert install_command("a.whl") == f"pipx inject {tmp_path.name} a.whl"
