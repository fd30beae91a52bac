"""Follows docs/authoring.md, by its own commands, in a clean environment."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
GAME = ("pyproject.toml", "README.md", "LICENSE", "tornos", "assets", "levelpacks", "tools/packer")


def install_the_game(folder: Path) -> Path:
    """From a copy, since pip leaves its build files in the source. Returns the commands' folder."""
    source, scripts = folder / "source", folder / "venv" / "bin"
    source.mkdir()
    for name in GAME:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    subprocess.run([sys.executable, "-m", "venv", scripts.parent], check=True)
    subprocess.run([scripts / "pip", "install", "--quiet", source], check=True)
    return scripts


def test_the_guide_leads_to_an_installed_pack_and_its_second_version(tmp_path: Path) -> None:
    scripts, desk = install_the_game(tmp_path), tmp_path / "desk"
    desk.mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["PATH"] = f"{scripts}{os.pathsep}{environment['PATH']}"
    environment["TORNOS_DATA_DIR"] = str(tmp_path / "data")

    def run(command: str) -> str:
        result = subprocess.run(
            command, shell=True, cwd=desk, env=environment, capture_output=True, text=True
        )
        assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
        assert "the version is still" not in result.stderr
        return result.stdout

    listed = []
    guide = (ROOT / "docs" / "authoring.md").read_text(encoding="utf-8")
    for language, block in re.findall(r"(?ms)^```(sh|toml)\n(.*?)^```", guide):
        if language == "toml":
            file = desk / "spirals" / "pack.toml"
            file.write_text(re.sub(r"(?m)^version = .*\n", block, file.read_text()))
            continue
        for command in block.splitlines():
            output = run(command)
            if command == "tornos --list-packs":
                listed.append([" ".join(line.split()[:2]) for line in output.splitlines()])

    ours = ["basic 60", "extra 60"]
    assert listed == [[*ours, "spirals 6"], [*ours, "spirals 8"]]
    assert "Version: 0.2.0" in run("python -m pip show tornos-pack-spirals")
    assert "8 levels, 0 errors" in run("cd .. && tornos-packer check spirals")
