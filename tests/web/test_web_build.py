import gzip
import socket
import subprocess
from zipfile import ZipFile

import pytest

from tools.web.__main__ import main
from tools.web.node import WEB


def names_in(site, archive):
    (path,) = site.glob(f"game-*/{archive}.zip.packed")
    with gzip.open(path) as file:
        return ZipFile(file).namelist()


@pytest.mark.usefixtures("built")  # for node_modules
@pytest.mark.parametrize("check", ["types", "lint"])
def test_the_javascript_passes(check):
    done = subprocess.run(["npm", "run", check], cwd=WEB, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_site_is_within_8_mb_compressed(site):
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(data, 1)) for data in files) <= 8_000_000


def test_only_bytecode_that_the_game_can_use_is_shipped(site):
    names = names_in(site, "code")
    assert {"tornos/app.pyc", "tomllib/_parser.pyc", "encodings/utf_16.pyc"} <= set(names)
    assert all(name.endswith(".pyc") for name in names)
    assert not [name for name in names if name.startswith(("tornos/desktop", "unittest", "pack_"))]


def test_a_broken_pack_is_named_and_left_out(built):
    assert "Left out pack_broken/pack.toml" in (built / "build.log").read_text()


def test_another_site_is_not_written_over(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["--out", str(tmp_path)]) == 1
    assert "another site" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_port_in_use_is_one_clear_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["--port", str(taken.getsockname()[1])]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "Choose another with --port" in line


def test_missing_node_is_one_clear_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["--out", str(tmp_path)]) == 1
    assert "is missing: install Node.js" in capsys.readouterr().err
