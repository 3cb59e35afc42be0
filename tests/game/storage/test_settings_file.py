from dataclasses import fields, replace
from typing import Annotated

import pytest
import yaml

from game.catalogue import GAMES
from game.core.settings import LastTable, Pace, Settings
from game.core.setup import Level, Player, Voting
from game.records.document import parse
from game.records.dumping import dump
from game.records.errors import Fault
from game.records.fields import Fields
from game.storage import SettingsFile
from game.storage.setting_types import read_setting
from tests.playing import FIXTURES, english

# This file is never written again: format 1 must open in every later release.
TEXT = (FIXTURES / "format-1" / "settings.yaml").read_text("utf-8")
PAIR = (Player("太郎", "sky", None, 2), Player("no", "pink", Level.HARD, 1))
CREW = (
    Player("Ana", "violet", None, 1),
    Player("Ben", "gold"),
    Player("千佳", "green", Level.EASY),
    Player("Dev, Jr.", "blue", Level.NORMAL, 3),
    Player("007", "charcoal", Level.RANDOM),
)
GETAWAY = LastTable(PAIR, {"tenth": "food"})
MAYDAY = LastTable(CREW, {"tie": "punch", "arrows": [1, 2, 4]}, Voting.BALLOT)
SETTINGS = Settings("ja", True, 35, Pace.REDUCED, False, True, {"getaway": GETAWAY, "mayday": MAYDAY})


@pytest.fixture
def file(tmp_path):
    return SettingsFile(tmp_path, GAMES)


def loaded(file, text):
    file.path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return file.load()


def test_no_file_means_the_defaults(file):
    assert file.load() == (Settings(), None)


@pytest.mark.parametrize("settings", [Settings(), SETTINGS])
def test_every_setting_is_saved_and_loaded(tmp_path, settings):
    file = SettingsFile(tmp_path / "new", GAMES)
    for _ in range(2):
        file.save(settings)
    assert file.load() == (settings, None)
    given = (field.name for field in fields(Settings) if getattr(settings, field.name) is not None)
    assert set(yaml.safe_load(file.path.read_bytes())) == {"format", "language", *given}
    assert list(file.path.parent.iterdir()) == [file.path]


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\ufeff" + TEXT.replace("\n", "  # note\r\n"),
        TEXT.encode("utf-16"),
        TEXT.replace("language: ja", "Language:  JA").replace("true", "Yes").replace("35", '"３５"'),
        TEXT.replace("format: 1\n", ""),
    ],
    ids=range(5),
)
def test_format_1_opens_however_it_is_typed(file, text):
    assert loaded(file, text) == (SETTINGS, None)


DAMAGED = [
    (TEXT.replace("35", "135"), "line 4: “volume” is “135”", {"volume": 70}),
    (TEXT.replace("ja", "fr"), "line 2: “language” is “fr”", {"language": None}),
    (TEXT.replace("reduced", "[reduced"), "line 5: bad YAML syntax", {"pace": Pace.NORMAL}),
    (TEXT + "volume: 10\n", "duplicate key “volume”", {}),
    (TEXT + "colour: red\n", "unknown key “colour”", {}),
    (TEXT.replace("format: 1", "format: 2") + "colour: red\n", "format 2 is newer", {}),
    (TEXT.encode("shift_jis"), "line 11: the encoding", {"tables": {}}),
    (TEXT.replace("Ben", "Ana"), "“Ana” is repeated", {"tables": {"getaway": GETAWAY}}),
    (TEXT.replace("getaway", "chess"), "unknown key “chess”", {"tables": {"mayday": MAYDAY}}),
    (TEXT.replace("food", "gold"), "option “tenth”", {"tables": {"getaway": LastTable(PAIR, {}), "mayday": MAYDAY}}),
    ("", "the file is empty", vars(Settings())),
    (b"\0" * 2**21, "1 MiB", vars(Settings())),
]


@pytest.mark.parametrize(("text", "cause", "lost"), DAMAGED, ids=range(len(DAMAGED)))
def test_a_damaged_file_is_named_used_where_it_is_good_and_kept(file, text, cause, lost):
    settings, problem = loaded(file, text)
    damaged = file.path.read_bytes()
    assert settings == replace(SETTINGS, **lost)
    assert cause in english(problem)
    assert "settings-kept-1.yaml" in english(problem)
    file.save(settings)
    assert file.load() == (settings, None)
    assert file.path.with_name("settings-kept-1.yaml").read_bytes() == damaged


def test_each_damaged_file_is_kept_even_one_damaged_while_the_app_runs(file):
    for text in ("first", "second"):
        file.path.write_text(text)
        file.save(SETTINGS)
    assert [path.read_text() for path in sorted(file.path.parent.glob("*kept*"))] == ["first", "second"]


def test_a_folder_in_its_place_stops_nothing(file):
    file.path.mkdir()
    assert file.load()[0] == Settings()
    file.save(SETTINGS)
    assert file.load() == (SETTINGS, None)


@pytest.mark.parametrize("text", [TEXT, TEXT + "colour: red\n"], ids=["good", "damaged"])
def test_a_failed_save_leaves_the_file_as_it_was(file, failing_disk, text):
    before = loaded(file, text)
    with failing_disk(), pytest.raises(OSError):
        file.save(Settings())
    assert (file.load(), list(file.path.parent.iterdir())) == (before, [file.path])


@pytest.mark.parametrize(
    ("kind", "good", "bad"),
    [
        (bool, True, "maybe"),
        (str, "007", ["a"]),
        (int, -1920, "--1"),
        (Annotated[int, range(1024, 65536)] | None, 8080, 80),
        (Pace | None, Pace.FAST, "warp"),
        (tuple[int, int] | None, (-5, 0), [1]),
        (tuple[int, bool], (-3, True), [1, [2]]),
    ],
)
def test_a_setting_is_read_by_its_type(kind, good, bad):
    def back(value):
        return read_setting(Fields(parse(dump({"it": value}).encode()), None, []), "it", kind)

    assert (back(good), type(back(good))) == (good, type(good))
    with pytest.raises(Fault) as refusal:
        back(bad)
    assert "line 1: “it”" in english(refusal.value.within("settings.yaml").cause)


def test_each_slip_is_named_with_the_likely_key(file):
    problem = english(loaded(file, TEXT.replace("volume", "volum").replace("voting", "votng", 1))[1])
    assert all(f"“{key}”" in problem for key in ("volum", "volume", "votng", "voting"))


def test_two_copies_keep_each_others_changes(file, tmp_path):
    other = SettingsFile(tmp_path, GAMES)
    here, there = file.load()[0], other.load()[0]
    here = file.change(here, volume=20, tables={"getaway": GETAWAY})
    there = other.change(there, notebook=True, tables={"mayday": MAYDAY})
    file.change(here, language="ja")
    assert file.load() == (Settings("ja", volume=20, notebook=True, tables=SETTINGS.tables), None)
    assert there.volume == Settings().volume


def test_a_change_that_the_disk_refused_is_saved_with_the_next(file, failing_disk):
    file.save(Settings())
    with failing_disk(), pytest.raises(OSError):
        file.change(Settings(), volume=20)
    file.change(Settings(volume=20), notebook=True)
    assert file.load()[0] == Settings(volume=20, notebook=True)
