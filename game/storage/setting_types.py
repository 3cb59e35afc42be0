"""Reading a setting by the type that it has in `Settings`."""

from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from assets.phrases import Phrase
from game.records.errors import Fault
from game.records.fields import Fields

_ANY_NUMBER = range(-(2**31), 2**31)


def read_setting(fields: Fields, key: str, kind: Any) -> Any:
    """Read a value that is present. Raises Fault."""
    origin = get_origin(kind)
    parts = get_args(kind)
    if origin in (Union, UnionType):  # None is spelled by leaving the key out.
        (kind,) = (part for part in parts if part is not NoneType)
        return read_setting(fields, key, kind)
    if origin is tuple:
        return _read_tuple(fields, key, parts)
    if origin is Annotated or kind is int:
        bounds = parts[1] if parts else _ANY_NUMBER
        return fields.number(key, bounds[0], bounds[-1])
    if kind is bool:
        return fields.flag(key)
    if kind is str:
        return fields.text(key)
    if issubclass(kind, StrEnum):
        return fields.choice(key, kind)
    raise TypeError(f"a setting cannot have the type {kind}")


def _read_tuple(fields: Fields, key: str, kinds: tuple[Any, ...]) -> tuple[Any, ...]:
    nodes = fields.items(key)
    line = fields.entries[key].line
    if len(nodes) != len(kinds):
        raise Fault(line, Phrase("record.bad_length", key=key, length=len(kinds)))
    items = (Fields({key: node}, line, fields.warnings) for node in nodes)
    return tuple(read_setting(item, key, part) for item, part in zip(items, kinds, strict=True))
