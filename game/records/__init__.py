"""The one file format for saves, replays and tests. docs/records.md describes it."""

from game.records.errors import RecordError, disk_problem
from game.records.players import name_problem
from game.records.reader import Record, load_record, read_record
from game.records.writer import write_record, write_save

__all__ = [
    "Record",
    "RecordError",
    "disk_problem",
    "load_record",
    "name_problem",
    "read_record",
    "write_record",
    "write_save",
]
