"""What version 1.0.0 wrote still opens.

The files in fixtures/release-1 were written by that version, and are never written again.
"""

import json
import shutil

import pytest
import yaml

from game.catalogue import GAMES
from game.records import load_record, write_record
from game.storage import Library, SettingsFile
from scenes.cli.check import check
from tests.playing import FIXTURES

RELEASE = FIXTURES / "release-1"
CHECKED = [json.loads(line) for line in (RELEASE / "check.jsonl").read_text("utf-8").splitlines()]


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
