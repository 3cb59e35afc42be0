"""The settings, kept as YAML that may be edited by hand."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import Any

from assets.phrases import LANGUAGES, Phrase
from game.core.bots import Game
from game.core.errors import BadSetup
from game.core.records.document import LARGEST, Node, decode, parse, read_file
from game.core.records.errors import Fault
from game.core.records.fields import Fields, spelled
from game.core.records.players import player_lines, read_players
from game.core.rules import AnyRules
from game.core.settings import LastTable, Pace, Settings
from game.core.setup import Voting
from game.core.storage.disk import atomic_write

FORMAT = 1
_SYSTEM = "system"
_MOST_PIECES = 100


def _language(fields: Fields, key: str) -> str | None:
    language = fields.choice(key, (*LANGUAGES, _SYSTEM))
    return None if language == _SYSTEM else language


# How to read each of Settings' fields, but for the tables.
_READERS: dict[str, Callable[[Fields, str], Any]] = {
    "language": _language,
    "fullscreen": Fields.flag,
    "volume": lambda fields, key: fields.number(key, 0, 100),
    "pace": lambda fields, key: fields.choice(key, Pace),
    "memory_aids": Fields.flag,
    "notebook": Fields.flag,
}


class SettingsFile:
    def __init__(self, home: Path, games: Mapping[str, Game]) -> None:
        self.path = home / "settings.yaml"
        self._games = games

    def load(self) -> tuple[Settings, Phrase | None]:
        """Every good value, the default for the rest, and a message about the first fault. Never raises."""
        settings, faults = self._read()
        if not faults:
            return settings, None
        problem = faults[0].within(self.path.name).cause
        return settings, Phrase("storage.settings", problem=problem, kept=self._spare_path().name)

    def save(self, settings: Settings) -> None:
        """Raises OSError. A file with anything in it that this version cannot use is first set aside."""
        data = write_settings(settings)
        if not self._read()[1]:
            atomic_write(self.path, data)
            return
        kept = self.path.rename(self._spare_path())
        try:
            atomic_write(self.path, data)
        except OSError:
            kept.rename(self.path)
            raise

    def _spare_path(self) -> Path:
        paths = (self.path.with_name(f"settings-kept-{number}.yaml") for number in count(1))
        return next(path for path in paths if not lexists(path))

    def _read(self) -> tuple[Settings, list[Fault]]:
        if not lexists(self.path):
            return Settings(), []
        try:
            return read_settings(read_file(self.path), self._games)
        except Fault as fault:
            return Settings(), [fault]


def read_settings(data: bytes, games: Mapping[str, Game]) -> tuple[Settings, list[Fault]]:
    faults: list[Fault] = []

    def attempt(read: Callable[..., Any], *arguments: object) -> list[Any]:
        """The value in a list, or an empty list."""
        try:
            return [read(*arguments)]
        except Fault as fault:
            faults.append(fault)
            return []

    [entries] = attempt(parse, data) or [_salvaged(data)]
    fields = Fields(entries, None, faults)
    if "format" in fields:
        attempt(fields.check_format, FORMAT)
    values = {key: value for key, read in _READERS.items() if key in fields for value in attempt(read, fields, key)}
    tables = {}
    for section in attempt(fields.section, "tables"):
        section.expect(*games)
        ids = [id for id in games if id in section]
        tables = {id: table for id in ids for table in attempt(_table, section, games[id].rules)}
    fields.expect("format", "tables", *_READERS)
    return Settings(**values, tables=tables), faults


def _salvaged(data: bytes) -> dict[str, Node]:
    """The top-level entries that can be read one by one, of a file that cannot be read whole."""
    with suppress(Fault):
        data = decode(data).encode()
    entries: dict[str, Node] = {}
    for piece in re.split(rb"\n(?=[A-Za-z])", data[:LARGEST], maxsplit=_MOST_PIECES):
        with suppress(Fault):
            entries = parse(piece) | entries
    return entries


def _table(tables: Fields, rules: AnyRules) -> LastTable:
    table = tables.section(rules.id)
    table.expect("players", "options", "voting")
    players = read_players(table, rules.seat_counts)
    options = {}
    for name, node in table.section("options").entries.items():
        try:
            options[name] = rules.read_options({name: node.bare()}, len(players))[name]
        except BadSetup as error:
            table.warnings.append(Fault(node.line, error.cause))
    return LastTable(players, options, table.choice("voting", Voting, default=Voting.HANDS))


def write_settings(settings: Settings) -> bytes:
    values = {key: getattr(settings, key) for key in _READERS} | {"language": settings.language or _SYSTEM}
    lines = [f"format: {FORMAT}", *(f"{key}: {spelled(value)}" for key, value in values.items())]
    lines.append("tables:" if settings.tables else "tables: {}")
    for id, table in settings.tables.items():
        rows = [*player_lines(table.players), f"options: {spelled(table.options)}", f"voting: {table.voting}"]
        lines += [f"  {id}:", *(f"    {row}" for row in rows)]
    return "\n".join([*lines, ""]).encode()
