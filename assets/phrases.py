"""Sentences by key. The key `title.play` is the entry `play` of text/<language>/title.yaml."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from assets import read_yaml

LANGUAGES = ("en", "ja")


class Phrase:
    """A sentence and the values for its placeholders, in no language yet.

    A value is a number, plain text (never read as a template), another phrase, or a tuple of those, which is listed.
    Where the text has `one` and `other` forms, the value `count` chooses between them.
    """

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = tuple(values.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and self.key == other.key and self.values == other.values

    def __hash__(self) -> int:
        return hash((self.key, self.values))

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, {dict(self.values)!r})"

    def say(self, language: str, longest: int | None = None, plain: Callable[[str], str] | None = None) -> str:
        """Put it into words. Plain text of over `longest` characters, such as a name, takes an ellipsis.

        `plain` may rewrite each piece of plain text before it goes into the sentence.
        """
        values = dict(self.values)
        templates = chapter(language, self.key.partition(".")[0])
        key = self.key
        if key not in templates and "count" in values:
            key += ".one" if values["count"] == 1 else ".other"
        said = {name: say(value, language, longest, plain) for name, value in values.items()}
        return templates[key].format_map(said)


def say(value: object, language: str, longest: int | None = None, plain: Callable[[str], str] | None = None) -> str:
    if isinstance(value, Phrase):
        return value.say(language, longest, plain)
    if isinstance(value, tuple):
        return _listed([say(item, language, longest, plain) for item in value], language)
    text = str(value)
    if longest and len(text) > longest:
        text = text[: longest - 1] + "…"
    return plain(text) if plain else text


@cache
def chapter(language: str, name: str) -> dict[str, str]:
    """One file's templates by full key. Read on first use, to keep start-up short."""
    return dict(_flattened(name, read_yaml(f"text/{language}/{name}.yaml", as_text=True)))


def _flattened(prefix: str, entries: Mapping[Any, Any]) -> Iterator[tuple[str, str]]:
    for name, entry in entries.items():
        if isinstance(entry, dict):
            yield from _flattened(f"{prefix}.{name}", entry)
        else:
            yield f"{prefix}.{name}", entry


def _listed(items: list[str], language: str) -> str:
    if len(items) < 2:
        return "".join(items)
    head = Phrase("list.comma").say(language).join(items[:-1])
    return Phrase("list.last", head=head, last=items[-1]).say(language)
