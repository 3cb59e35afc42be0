"""The examples in docs/records.md do what the page says."""

import re

from game.catalogue import GAMES
from game.core.settings import Settings
from game.records import read_record
from game.storage.settings_file import read_settings
from tests.playing import EXAMPLES

PAGE = (EXAMPLES.parents[1] / "docs" / "records.md").read_bytes()
GETAWAY, MAYDAY, TALK, SETTINGS = re.findall(rb"```yaml\n(.*?)```", PAGE, re.DOTALL)


def test_the_records_open():
    records = [read_record(data, "example", GAMES) for data in (GETAWAY, MAYDAY, MAYDAY + TALK.replace(b"12", b"2"))]
    assert [(len(match.moves), len(list(match.asides)), warnings) for match, warnings in records] == [
        (5, 0, ()),
        (2, 0, ()),
        (2, 6, ()),
    ]


def test_the_settings_shown_are_the_defaults():
    settings, faults = read_settings(SETTINGS, GAMES)
    assert (settings, faults) == (Settings(tables=settings.tables), [])
    assert list(settings.tables) == ["getaway"]
