"""What version 1.0.0 wrote still opens, and what it let a program import still works.

The files in fixtures/release-1 were written by that version, and are never written again.
"""

import json
import shutil
from functools import reduce
from importlib import import_module

import pytest
import yaml

from game.catalogue import GAMES
from game.core.records import load_record, write_record
from game.core.storage import Library, SettingsFile
from scenes.cli.check import check
from tests.playing import FIXTURES
from tests.public_names import parameters

RELEASE = FIXTURES / "release-1"
CHECKED = [json.loads(line) for line in (RELEASE / "check.jsonl").read_text("utf-8").splitlines()]
NAMES = json.loads((RELEASE / "public_names.json").read_text("utf-8"))


def holds(new, old):
    """Tell whether YAML has all that the old had. It may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return new == old


@pytest.mark.parametrize("expected", CHECKED, ids=lambda facts: facts["file"][:16])
def test_a_record_stands_where_it_stood_and_is_saved_whole(expected, capsys, monkeypatch):
    monkeypatch.chdir(RELEASE / "games")
    assert check([expected["file"]], as_json=True) == 0
    out, warnings = capsys.readouterr()
    assert (json.loads(out), warnings) == (expected, "")
    path = RELEASE / "games" / expected["file"]
    assert holds(yaml.safe_load(write_record(load_record(path, GAMES).match)), yaml.safe_load(path.read_bytes()))


def test_its_data_folder_is_listed_and_played_on_in_place(tmp_path):
    library = Library(shutil.copytree(RELEASE, tmp_path / "data"), GAMES)
    for entry in library.entries():
        match, file = library.open(entry.id)
        if entry.resumable:
            file.save(match.play(match.legal[0]))
    expected = {facts["file"]: facts["moves"] + bool(facts["legal"] and not facts["abandoned"]) for facts in CHECKED}
    assert {f"{entry.id}.yaml": entry.moves for entry in library.entries()} == expected


def test_its_settings_open_and_are_saved_whole(tmp_path):
    settings, problem = SettingsFile(RELEASE, GAMES).load()
    SettingsFile(tmp_path, GAMES).save(settings)
    saved, old = (yaml.safe_load((home / "settings.yaml").read_bytes()) for home in (tmp_path, RELEASE))
    assert problem is None and holds(saved, old)


def takes_the_same_calls(new, old):
    def by_position(words):
        return [word.rstrip("=") for word in words if not word.startswith("*")]

    def names(words, optional=False):
        return {word.removeprefix("*,").rstrip("=") for word in words if not optional or word[-1] == "="}

    required = {name for name in names(new) - names(new, optional=True) if not name.startswith("*")}
    same_places = by_position(new)[: len(by_position(old))] == by_position(old)
    return same_places and names(old) <= names(new) and required <= names(old) - names(old, optional=True)


@pytest.mark.parametrize(
    ("new", "compatible"),
    [("a b= c=", True), ("a= b= *,c=", True), ("a b", False), ("a", False), ("b= a=", False), ("a *,b=", False)],
)
def test_what_counts_as_the_same_calls(new, compatible):
    assert takes_the_same_calls(new.split(), ["a", "b="]) == compatible


@pytest.mark.parametrize("module", NAMES)
def test_every_public_name_is_still_there_and_takes_the_same_calls(module):
    broken = []
    for name, old in NAMES[module].items():
        try:
            new = parameters(reduce(getattr, name.split("."), import_module(module)))
        except AttributeError:
            broken.append(f"{name} is gone")
        else:
            if old is not None and (new is None or not takes_the_same_calls(new, old)):
                broken.append(f"{name} took {old} and takes {new}")
    assert import_module(module) and not broken
