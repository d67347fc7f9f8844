import importlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from steward import tool
from steward.app import plugins
from steward.plugins.loader import BadPlugin, tools_in

ROOT = Path(__file__).parents[2]
GOOD = 'from steward import tool\n@tool("Greet.")\ndef greet() -> str: ...\n'


def install(folder, name, code):
    (folder / f"{name}.py").write_text(code)
    (info := folder / f"{name}-1.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[steward.plugins]\n{name} = {name}\n")


def test_one_broken_plug_in_stops_no_other(tmp_path, monkeypatch):
    install(tmp_path, "a_exits", "raise SystemExit(2)")
    install(tmp_path, "b_misspelt", "def (")
    install(tmp_path, "c_good", GOOD)
    install(tmp_path, "d_copy", GOOD)
    install(tmp_path, "e_usurps", GOOD.replace("greet", "todo_add"))
    install(tmp_path, "f_bare", GOOD.replace('("Greet.")', ""))
    install(tmp_path, "g_empty", "")
    monkeypatch.syspath_prepend(tmp_path)
    found = plugins.installed({"todo_add"})
    assert [(each.source, each.name) for each in found.tools] == [("c_good", "greet")]
    causes = ["Exit", "Syntax", "called greet", "called todo_add", "a description", "no function"]
    assert all(cause in fault for cause, fault in zip(causes, found.faults, strict=True))


def needs_room(room: int): ...


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"risk": "safe"}, "read, change or confirm"),
        ({"roles": ["admins"]}, "the roles are"),
        ({"approver": "boss"}, "the roles are"),
        ({"risk": "read", "approver": "admin"}, "nothing to preview"),
        ({"timeout": 0}, "timeout"),
        ({"preview": needs_room}, "needs_room takes room"),
        ({"undo": lambda name: ...}, "needs a type"),
        ({"phrases": ["greet {who}"]}, "fills who"),
        ({"phrases": ["greet"]}, "does not fill name"),
        ({"phrases": ["greet {name:colour}"]}, "unknown type"),
        ({"phrases": ["greet {name:login}"]}, "unknown type"),
        ({"phrases": ["greet <name> {name}"]}, "takes braces"),
        ({"phrases": ["(greet {name}"]}, "open bracket"),
        ({"phrases": "[greet] {name}"}, "any message"),
    ],
)
def test_a_mistake_in_a_declaration_is_named(options, fault):
    @tool("Greet.", **options)
    def greet(name: str): ...

    with pytest.raises(BadPlugin, match=f"in greet, .*{fault}"):
        tools_in("greetings", greet, ())


async def test_the_example_in_the_docs_passes_its_own_test(tmp_path, monkeypatch):
    page = (ROOT / "docs/add-a-tool.md").read_text()
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    await importlib.import_module("test_rooms").test_booking(tmp_path / "home")
    assert sys.modules["rooms"].booked == {2: "test:ana"}
    assert f'[project.entry-points."{plugins.GROUP}"]' in page


def test_the_examples_build_and_are_found_once_installed(tmp_path, monkeypatch):
    for name in ("files", "orders"):
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
        subprocess.run(build, cwd=ROOT / "examples" / name, check=True, capture_output=True)
    for wheel in tmp_path.glob("*.whl"):
        shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    monkeypatch.syspath_prepend(tmp_path / "site")
    found = plugins.installed(())
    assert not found.faults
    assert {"file_find", "order_refund"} <= {each.name for each in found.tools}
    assert (tmp_path / "site/steward_files/tree.py").exists()
