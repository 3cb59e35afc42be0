"""Reading typed values out of a document, and spelling values for one."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from assets.phrases import Phrase
from game.core.records.document import Node
from game.core.records.errors import Fault, excerpt
from game.core.rules import plain, whole_number

Word = TypeVar("Word", bound=str)

_FLAGS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class Fields:
    """A mapping's entries. A blank entry counts as absent, and a getter with no default requires its entry."""

    def __init__(self, entries: Mapping[str, Node], line: int | None, warnings: list[Fault]) -> None:
        self.entries = entries
        self.line = line
        self.warnings = warnings

    def __contains__(self, key: str) -> bool:
        return key in self.entries and not self.entries[key].blank

    def expect(self, *keys: str) -> None:
        """Warn of every other key."""
        for key, node in self.entries.items():
            if key not in keys:
                self.warnings.append(Fault(node.line, Phrase("record.unknown_key", key=key)))

    def node(self, key: str) -> Node:
        if key not in self:
            line = self.entries[key].line if key in self.entries else self.line
            raise Fault(line, Phrase("record.missing", key=key))
        return self.entries[key]

    def text(self, key: str, default: str | None = None) -> str:
        if default is not None and key not in self:
            return default
        node = self.node(key)
        if not isinstance(node.value, str):
            raise Fault(node.line, Phrase("record.not_text", key=key))
        return node.value

    def choice(self, key: str, choices: Iterable[Word], default: Word | None = None) -> Word:
        typed = self.text(key, default)
        words = {str(word): word for word in choices}
        if plain(typed) not in words:
            cause = Phrase("record.bad_choice", key=key, value=excerpt(typed), choices=tuple(words))
            raise Fault(self.entries[key].line, cause)
        return words[plain(typed)]

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        typed = self.text(key, None if default is None else str(default))
        number = whole_number(typed)
        if number is None or not least <= number <= most:
            cause = Phrase("record.bad_number", key=key, value=excerpt(typed), least=least, most=most)
            raise Fault(self.entries[key].line, cause)
        return number

    def flag(self, key: str, default: bool = False) -> bool:
        typed = self.text(key, str(default))
        if plain(typed) not in _FLAGS:
            raise Fault(self.entries[key].line, Phrase("record.bad_flag", key=key, value=excerpt(typed)))
        return _FLAGS[plain(typed)]

    def items(self, key: str) -> list[Node]:
        node = self.entries[key] if key in self else Node([], 0)
        if not isinstance(node.value, list):
            raise Fault(node.line, Phrase("record.not_list", key=key))
        return node.value

    def section(self, key: str) -> "Fields":
        return self.inside(key, self.entries[key] if key in self else Node({}, 0))

    def inside(self, key: str, node: Node) -> "Fields":
        """The fields of a node that lies under `key`."""
        if not isinstance(node.value, dict):
            raise Fault(node.line, Phrase("record.not_mapping", key=key))
        return Fields(node.value, node.line, self.warnings)

    def check_format(self, newest: int) -> None:
        typed = self.text("format")
        number, line = whole_number(typed), self.entries["format"].line
        if not number:
            raise Fault(line, Phrase("record.bad_format", value=excerpt(typed), newest=newest))
        if number > newest:
            raise Fault(line, Phrase("record.newer", format=number, newest=newest))


def spelled(value: object) -> str:
    """A plain value as one line of YAML, which any YAML loader reads back alike. Far quicker than `yaml.dump`."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return str(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(spelled, value))}]"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {spelled(item)}" for key, item in value.items()) + "}"
    text = str(value)
    if re.fullmatch(r"[^\W\d_]\w*( \w+)*", text) and text.lower() not in (*_FLAGS, "null", "y", "n"):
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(char: str) -> str:
    if char in '"\\':
        return "\\" + char
    return char if char.isprintable() or char == "\u3000" else f"\\U{ord(char):08X}"
