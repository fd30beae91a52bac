import json
import socket
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.web.archive import files_in
from tools.web.__main__ import main
from tools.web.node import WEB


@pytest.mark.usefixtures("built")  # for node_modules
@pytest.mark.parametrize("check", ["types", "lint"])
def test_the_javascript_passes(check):
    done = subprocess.run(["npm", "run", check], cwd=WEB, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_whole_site_is_within_5_5_mb_as_it_is_sent(site):
    assert sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) <= 5_500_000


def test_the_manifest_names_icons_of_the_sizes_that_it_claims(site):
    manifest = json.loads((site / "tornos.webmanifest").read_bytes())
    assert 'rel="manifest" href="tornos.webmanifest"' in (site / "index.html").read_text()
    assert (manifest["start_url"], manifest["display"]) == ("./", "fullscreen")
    found = {(Image.open(site / icon["src"]).width, icon["purpose"]) for icon in manifest["icons"]}
    assert found == {(192, "any"), (512, "any"), (512, "maskable")}
    for icon in manifest["icons"]:
        assert icon["sizes"] == "{}x{}".format(*Image.open(site / icon["src"]).size)


def test_only_bytecode_that_the_game_can_use_is_shipped(site):
    names = ZipFile(BytesIO(files_in(site)["code.zip"])).namelist()
    assert {"tornos/app.pyc", "tomllib/_parser.pyc", "encodings/utf_16.pyc"} <= set(names)
    assert all(name.endswith(".pyc") for name in names)
    unwanted = ("tornos/desktop", "unittest", "pack_", "email", "asyncio/tasks")
    assert [name for name in names if name.startswith(unwanted)] == []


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
