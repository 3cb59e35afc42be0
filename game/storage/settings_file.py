"""The settings, kept as YAML that may be edited by hand."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields as dataclass_fields
from dataclasses import replace
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import Any

from assets.phrases import LANGUAGES, Phrase
from game.core.bots import Game
from game.core.errors import BadSetup
from game.core.rules import AnyRules
from game.core.settings import LastTable, Settings
from game.core.setup import Voting
from game.records.document import LARGEST, Node, decode, parse, read_file
from game.records.dumping import Section, dump
from game.records.errors import Fault, in_turn
from game.records.fields import Fields
from game.records.players import player_entries, read_players
from game.records.reader import option_fault
from game.storage.disk import atomic_write, exclusive
from game.storage.setting_types import read_setting

FORMAT = 1
_SYSTEM = "system"
_MOST_PIECES = 100
_MOST_PROBLEMS = 3  # What fits in a dialog.
_TYPES = {field.name: field.type for field in dataclass_fields(Settings) if field.name != "tables"}


class SettingsFile:
    def __init__(self, home: Path, games: Mapping[str, Game]) -> None:
        self.path = home / "settings.yaml"
        self._games = games
        self._unsaved: dict[str, Any] = {}  # Changes that the disk has refused so far.
        self._unsaved_tables: dict[str, LastTable | None] = {}

    def load(self) -> tuple[Settings, Phrase | None]:
        """Read every good value, with the default for the rest and a message about the first faults. Never raises."""
        settings, faults = self._read()
        if not faults:
            return settings, None
        problem = in_turn(fault.within(self.path.name).cause for fault in faults[:_MOST_PROBLEMS])
        return settings, Phrase("storage.settings", problem=problem, kept=self._spare_path().name)

    def change(self, settings: Settings, **values: Any) -> Settings:
        """Save these values over what is on disk now, so that another copy's changes survive. Raises OSError.

        Of `tables`, only the games that differ from `settings` are saved. Returns `settings` with the values: the other
        copy's language or full screen must not take over this window. What fails is saved with the next change.
        """
        changed = replace(settings, **values)
        self._unsaved |= {key: value for key, value in values.items() if key != "tables"}
        for id in (*settings.tables, *changed.tables):
            if changed.tables.get(id) != settings.tables.get(id):
                self._unsaved_tables[id] = changed.tables.get(id)
        with exclusive(self.path.parent):
            stored, faults = self._read()
            if stored == Settings() and (faults or not lexists(self.path)):
                stored = settings
            tables = {id: table for id, table in {**stored.tables, **self._unsaved_tables}.items() if table}
            self.save(replace(stored, **self._unsaved, tables=tables))
        self._unsaved = {}
        self._unsaved_tables = {}
        return changed

    def save(self, settings: Settings) -> None:
        """Replace every setting. A file with anything not understood in it is first set aside. Raises OSError."""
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
        """Return the value in a list, or note the fault and return an empty list."""
        try:
            return [read(*arguments)]
        except Fault as fault:
            faults.append(fault)
            return []

    [entries] = attempt(parse, data) or [_salvaged(data)]
    fields = Fields(entries, None, faults)
    if "format" in fields:
        attempt(fields.check_format, FORMAT)
    values = {key: value for key in _TYPES if key in fields for value in attempt(_value, fields, key)}
    tables = {}
    for section in attempt(fields.section, "tables"):
        section.expect(*games)
        ids = [id for id in games if id in section]
        tables = {id: table for id in ids for table in attempt(_table, section, games[id].rules)}
    fields.expect("format", "tables", *_TYPES)
    return Settings(**values, tables=tables), faults


def _value(fields: Fields, key: str) -> Any:
    if key != "language":
        return read_setting(fields, key, _TYPES[key])
    language = fields.choice(key, (*LANGUAGES, _SYSTEM))
    return None if language == _SYSTEM else language


def _salvaged(data: bytes) -> dict[str, Node]:
    """Read the top-level entries one by one, from a file that cannot be read whole."""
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
            table.warnings.append(option_fault(error, node.line, rules, len(players)))
    return LastTable(players, options, table.choice("voting", Voting, default=Voting.HANDS))


def write_settings(settings: Settings) -> bytes:
    values = {key: getattr(settings, key) for key in _TYPES} | {"language": settings.language or _SYSTEM}
    values = {key: value for key, value in values.items() if value is not None}
    tables = Section(
        (id, Section(players=player_entries(table.players), options=table.options, voting=table.voting))
        for id, table in settings.tables.items()
    )
    return dump({"format": FORMAT, **values, "tables": tables}).encode()
