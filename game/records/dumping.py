"""Writing YAML in the layout of records and settings."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

_PLAIN_WORDS = r"[^\W\d_]\w*( \w+)*"
# Some loader, or our own reader, takes each of these for something other than text, whatever its case.
_RESERVED = ("true", "false", "yes", "no", "on", "off", "y", "n", "null")
_NO_WRAPPING = 1 << 30


class Lines(list[Any]):
    """A list written with one item on each line."""


class Section(dict[str, Any]):
    """A mapping written with one key on each line."""


def dump(document: Mapping[str, Any]) -> str:
    """Write a document. Any collection in it but `Lines` and `Section` takes a single line."""
    text = yaml.dump(Section(document), Dumper=_Dumper, allow_unicode=True, width=_NO_WRAPPING, sort_keys=False)
    return re.sub("(?m)^(?= *- )", "  ", text)  # libyaml cannot indent a list under its key.


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def represent_data(self, data: object) -> Any:
        """Choose each node's style, and never make an alias, which the reader would refuse."""
        if isinstance(data, bool | int):
            return super().represent_data(data)
        if isinstance(data, list | tuple):
            return self.represent_sequence(self.DEFAULT_SEQUENCE_TAG, data, not isinstance(data, Lines))
        if isinstance(data, Mapping):
            return self.represent_mapping(self.DEFAULT_MAPPING_TAG, data, not isinstance(data, Section))
        text = str(data)
        plain = re.fullmatch(_PLAIN_WORDS, text) and text.lower() not in _RESERVED
        return self.represent_scalar(self.DEFAULT_SCALAR_TAG, text, None if plain else '"')
