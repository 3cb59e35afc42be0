"""Reading typed values out of a document."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TypeVar

from assets.phrases import Phrase
from game.core.rules import plain, whole_number
from game.records.document import Node
from game.records.errors import Fault, excerpt
from game.records.unknown_keys import Place, UnknownKey, likely_key

Word = TypeVar("Word", bound=str)

_MOST_GUESSES = 100  # Guessing at a key is slow, and only the first few warnings are shown.
_FLAGS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class Fields:
    """A mapping's entries. A blank entry counts as absent, and a getter with no default requires its entry."""

    def __init__(self, entries: Mapping[str, Node], line: int | None, warnings: list[Fault], place: Place = ()) -> None:
        self.entries = entries
        self.line = line
        self.warnings = warnings
        self.place = place

    def __contains__(self, key: str) -> bool:
        return key in self.entries and not self.entries[key].blank

    def expect(self, *keys: str) -> None:
        """Warn of every other key, and keep its value for the next save."""
        for key, node in self.entries.items():
            if key not in keys:
                likely = likely_key(key, keys) if len(self.warnings) < _MOST_GUESSES else None
                instead = bool(likely and likely not in self)
                self.warnings.append(UnknownKey(self.place, key, node, likely, instead=instead))

    def node(self, key: str) -> Node:
        if key not in self:
            raise self.missing(key, Phrase("record.missing", key=key))
        return self.entries[key]

    def missing(self, key: str, cause: Phrase) -> Fault:
        """Blame a required key's absence on a misspelling if there is one, and otherwise give `cause`."""
        if key in self.entries:
            return Fault(self.entries[key].line, cause)
        return self.slip_for(key) or Fault(self.line, cause)

    def slip_for(self, key: str) -> Fault | None:
        """Find a misspelling of a key that is absent."""
        for typed, node in islice(self.entries.items(), _MOST_GUESSES):
            if key not in self.entries and likely_key(typed, [key]):
                return Fault(node.line, Phrase("record.missing_by_slip", key=key, typed=typed))
        return None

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
            raise Fault.quoting(self.entries[key].line, cause, "value")
        return words[plain(typed)]

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        typed = self.text(key, None if default is None else str(default))
        negative = least < 0 and plain(typed).startswith("-")
        number = whole_number(plain(typed)[1:] if negative else typed)
        if number and negative:
            number = -number
        if number is None or not least <= number <= most:
            cause = Phrase("record.bad_number", key=key, value=excerpt(typed), least=least, most=most)
            raise Fault.quoting(self.entries[key].line, cause, "value")
        return number

    def flag(self, key: str) -> bool:
        typed = self.text(key, "false")
        if plain(typed) not in _FLAGS:
            cause = Phrase("record.bad_flag", key=key, value=excerpt(typed))
            raise Fault.quoting(self.entries[key].line, cause, "value")
        return _FLAGS[plain(typed)]

    def items(self, key: str) -> list[Node]:
        node = self.entries[key] if key in self else Node([], 0)
        if not isinstance(node.value, list):
            raise Fault(node.line, Phrase("record.not_list", key=key))
        return node.value

    def section(self, key: str) -> "Fields":
        return self.inside(key, self.entries[key] if key in self else Node({}, 0))

    def inside(self, key: str, node: Node, index: int | None = None) -> "Fields":
        """Get the fields of the node under `key`. An item of a list gives the `index` at which it will be written."""
        if not isinstance(node.value, dict):
            raise Fault(node.line, Phrase("record.not_mapping", key=key))
        place = (*self.place, key) if index is None else (*self.place, key, index)
        return Fields(node.value, node.line, self.warnings, place)

    def check_format(self, newest: int) -> None:
        typed = self.text("format")
        number = whole_number(typed)
        line = self.entries["format"].line
        if not number:
            raise Fault.quoting(line, Phrase("record.bad_format", value=excerpt(typed), newest=newest), "value")
        if number > newest:
            raise Fault(line, Phrase("record.newer", format=number, newest=newest))
