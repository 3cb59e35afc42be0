"""What the second release wrote still opens. The files in fixtures/release-2 are never written again."""

import json
import shutil

import pytest
import yaml

from game.catalogue import GAMES
from game.records.sealed import is_sealed
from game.storage import Library, SettingsFile
from scenes.cli.check import check
from tests.playing import FIXTURES

RELEASE = FIXTURES / "release-2"
CHECKED = [json.loads(line) for line in (RELEASE / "check.jsonl").read_text("utf-8").splitlines()]
each_record = pytest.mark.parametrize("expected", CHECKED, ids=lambda facts: facts["file"][:16])


@each_record
def test_a_record_stands_where_it_stood(expected, capsys, monkeypatch):
    monkeypatch.chdir(RELEASE / "games")
    assert check([expected["file"]], as_json=True) == 0
    assert json.loads(capsys.readouterr().out) == expected


@each_record
def test_an_unfinished_one_is_sealed_at_its_next_save_and_is_whole_once_abandoned(expected, tmp_path):
    library = Library(shutil.copytree(RELEASE, tmp_path / "data"), GAMES)
    id = expected["file"].removesuffix(".yaml")
    match, file = library.open(id)
    old = yaml.safe_load(file.path.read_bytes())
    file.save(match)
    assert is_sealed(file.path.read_bytes()) != match.closed
    reopened, file = library.open(id)
    file.save(reopened.abandon())
    assert yaml.safe_load(file.path.read_bytes()) == old | {"abandoned": True}
    assert library.open(id)[0] == match.abandon() and len(library.entries()) == len(CHECKED)


def test_its_settings_open_and_are_saved_whole(tmp_path):
    settings, problem = SettingsFile(RELEASE, GAMES).load()
    SettingsFile(tmp_path, GAMES).save(settings)
    saved, old = (yaml.safe_load((home / "settings.yaml").read_bytes()) for home in (tmp_path, RELEASE))
    assert problem is None and saved == saved | old
