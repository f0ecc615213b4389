"""The package works away from the checkout, with its pictures, migrations, tables and texts."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
from urllib.parse import urlsplit

import pytest

from tools.browser import ROOT, running_demo


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def first_page(address):
    """What the demo shows its first viewer."""
    parts = urlsplit(address)
    origin = f"http://{parts.netloc}"
    headers = {"X-Simcord-Capability": parts.fragment, "Origin": origin, "Content-Type": "application/json"}
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(urllib.request.Request(f"{origin}/api/pages", b"{}", headers)) as response:
        return json.dumps(json.load(response), ensure_ascii=False)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_a_wheel_holds_every_file_and_its_demo_runs_elsewhere(tmp_path, monkeypatch):
    run(
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target",
        "wheel",
        "--directory",
        str(tmp_path),
        cwd=ROOT,
    )
    site = tmp_path / "site"
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), site, "zip")
    tracked = run("git", "ls-files", "bot", "cogs", cwd=ROOT).split()
    assert [name for name in tracked if (ROOT / name).exists() and not (site / name).exists()] == []

    monkeypatch.setenv("PYTHONPATH", os.fspath(site))
    assert run(sys.executable, "-c", "import bot; print(bot.__file__)", cwd=tmp_path).startswith(str(site))
    with running_demo(folder=tmp_path) as address:
        assert "The Écarté clubhouse" in first_page(address)
    assert not list(tmp_path.glob("*.db"))
