"""A typed YAML file as a tree of text with line numbers.

The tree is built from the parser's events, because a YAML loader would retype `no` and `007`, keep the last of two
equal keys, and expand aliases and nesting before any limit could be checked.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from assets.phrases import Phrase
from game.core.rules import plain
from game.records.errors import Fault, disk_problem, excerpt

LARGEST = 1 << 20
DEEPEST = 20

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "seq", "map", "timestamp"))}
_FENCES = ("```", "```yaml", "```yml")
# Patterns stay text until first used, so that importing compiles nothing.
_CONTROL = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]"
# A line's indent, dash and key, as a Japanese keyboard or a web page may spell them.
_LINE_START = "(?m)^([ \xa0\u3000]*)([-－][ \xa0\u3000])?(?:([A-Za-z_]+)(?:：|:[\xa0\u3000])[ \xa0\u3000]*)?"


class Key(str):
    """A key folded to plain lower case, which remembers how it was typed."""

    typed: str


class Node(NamedTuple):
    """A value and its line. Keys are folded; everything else is the text that was typed."""

    value: "str | list[Node] | dict[str, Node]"
    line: int

    @property
    def blank(self) -> bool:
        return isinstance(self.value, str) and plain(self.value) in ("", "~", "null")

    def bare(self) -> Any:
        """Drop the line numbers and shorten the text, for the rules to read and perhaps to quote."""
        if isinstance(self.value, str):
            return excerpt(self.value)
        if isinstance(self.value, list):
            return [item.bare() for item in self.value]
        return {key: item.bare() for key, item in self.value.items()}

    def as_typed(self) -> Any:
        """Drop only the line numbers, so that the value can be written back."""
        if isinstance(self.value, str):
            return int(self.value) if re.fullmatch("0|[1-9][0-9]{0,19}", self.value) else self.value
        if isinstance(self.value, list):
            return [item.as_typed() for item in self.value]
        return {typed_key(key): item.as_typed() for key, item in self.value.items()}


def typed_key(key: str) -> str:
    return key.typed if isinstance(key, Key) else key


def read_file(path: Path) -> bytes:
    """Read a file, stopping just past the size limit. Raises Fault."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST + 1)
    except OSError as error:
        raise Fault(None, disk_problem(error)) from error


def parse(data: bytes) -> dict[str, Node]:
    """Parse a file into its top-level entries. Raises Fault."""
    text = _tidied(decode(data))
    try:
        events = yaml.parse(text, _Loader)
        roots = [_node(next(events), events, 1) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, text) from error
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # The last two: a wild escape, without libyaml.
        raise Fault.quoting(None, Phrase("record.syntax", detail=excerpt(str(error))), "detail") from error
    roots = [root for root in roots if not root.blank]
    if not roots:
        raise Fault(None, Phrase("record.empty"))
    if len(roots) > 1:
        raise Fault(roots[1].line, Phrase("record.two_documents"))
    if not isinstance(roots[0].value, dict):
        raise Fault(roots[0].line, Phrase("record.no_keys"))
    return roots[0].value


def decode(data: bytes) -> str:
    if len(data) > LARGEST:
        raise Fault(None, Phrase("record.too_large"))
    try:
        text = data.decode(json.detect_encoding(data))  # YAML tells its encodings apart just as JSON does.
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise Fault(line, Phrase("record.encoding")) from error
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _tidied(text: str) -> str:
    if control := re.search(_CONTROL, text):
        line = text.count("\n", 0, control.start()) + 1
        raise Fault(line, Phrase("record.control", code=f"U+{ord(control[0]):04X}"))
    # A record copied out of a bug report may still have its code fence.
    text = "\n".join("" if line.rstrip() in _FENCES else line.rstrip() for line in text.split("\n"))
    return text if text.isascii() else re.sub(_LINE_START, _narrowed, text)


def _narrowed(start: re.Match[str]) -> str:
    indent, dash, key = start.groups()
    return " " * (len(indent) + indent.count("\u3000")) + ("- " if dash else "") + (f"{key}: " if key else "")


def _node(event: Any, events: Iterator[Any], depth: int) -> Node:
    line = event.start_mark.line + 1
    if event.anchor is not None:
        raise Fault(line, Phrase("record.alias"))
    if event.tag not in _TAGS:
        raise Fault(line, Phrase("record.tag"))
    if isinstance(event, yaml.ScalarEvent):
        return Node(event.value, line)
    if depth > DEEPEST:
        raise Fault(line, Phrase("record.too_deep", most=DEEPEST))
    items = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        items.append(_node(inner, events, depth + 1))
    return Node(items if isinstance(event, yaml.SequenceStartEvent) else _entries(items), line)


def _entries(items: list[Node]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for key, item in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key.value, str):
            raise Fault(key.line, Phrase("record.odd_key"))
        name = Key(excerpt(plain(key.value)))
        name.typed = key.value
        if name in entries:
            raise Fault.quoting(key.line, Phrase("record.duplicate_key", key=name, first=entries[name].line), "key")
        entries[name] = Node(item.value, key.line)
    return entries


def _syntax_fault(error: yaml.MarkedYAMLError, text: str) -> Fault:
    lines = text.rstrip("\n").split("\n")
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    if "nesting" in (error.problem or ""):  # Some builds of libyaml look far enough ahead to meet a limit of their own.
        return Fault(line, Phrase("record.too_deep", most=DEEPEST))
    if re.match(r" *+-? *+\t", lines[line - 1]):
        return Fault(line, Phrase("record.tab"))
    # An open bracket or quote, or a missing colon, is noticed only further down.
    if error.context_mark and re.search("flow (seq|map)|quoted|simple key", error.context or ""):
        line = min(error.context_mark.line + 1, line)
    return Fault.quoting(line, Phrase("record.syntax", detail=excerpt(error.problem or "", 90)), "detail")
