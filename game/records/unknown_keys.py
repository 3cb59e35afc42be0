"""Keys that the reader does not know, and the keys that they were probably meant to be."""

import re
from collections.abc import Iterable
from typing import Any

from assets.phrases import Phrase
from game.records.document import Node, typed_key
from game.records.errors import Fault

Place = tuple[str | int, ...]  # The keys and list indices that lead from the top of a document to a value.
Leftovers = dict[Place, Any]  # The values under unknown keys, which a save writes back.

NOWHERE: Place = ("",)  # The place of an entry that is left out whole.
_NEVER_TYPED = ("first_try", "night_round")  # The app writes them, so nothing is a slip for one.
_LIKENESS = 0.7  # Any less, and `location` would be a slip for `options`.
_SHORT = 3
_LIKENESS_IF_SHORT = 0.66  # Just admits two swapped letters in three, as in `bto`.
_MOST_EXTRA_LETTERS = 2


def likely_key(typed: str, known: Iterable[str]) -> str | None:
    """Find the known key that `typed` is a misspelling of.

    A match may be quoted to the whole table, so it is one word and about as long as the key: `moves a4` is none.
    """
    from difflib import get_close_matches

    word = re.sub("[ -]", "_", typed)
    if not re.fullmatch("[a-z_]+", word):
        return None
    known = (key for key in known if key not in _NEVER_TYPED)
    near = [key for key in known if len(word) - len(key) <= _MOST_EXTRA_LETTERS and word.count("_") <= key.count("_")]
    likeness = _LIKENESS_IF_SHORT if len(word) <= _SHORT else _LIKENESS
    return next(iter(get_close_matches(word, near, 1, likeness)), None)


class UnknownKey(Fault):
    """A warning that holds on to what was not understood. `instead` says that the `likely` key is absent."""

    def __init__(self, within: Place, key: str, node: Node, likely: str | None, *, instead: bool = False) -> None:
        if likely:
            super().__init__(node.line, Phrase("record.slip", key=key, likely=likely))
        else:
            cause = Phrase("record.unknown_key", key=key)
            super().__init__(node.line, cause, discreet=Phrase("record.discreet.unknown_key"))
        self.place = (*within, typed_key(key))
        self.key = key
        self.node = node
        self.likely = likely
        self.instead = instead
