"""Format 2: a whole record inside an envelope, as the app saves a game that is unfinished."""

from textwrap import indent

from assets.phrases import Phrase
from game.core.rules import whole_number
from game.records.document import parse
from game.records.envelope import BrokenSeal, seal, unseal
from game.records.errors import Fault
from game.records.fields import Fields

SEALED_FORMAT = 2
SEALED_KEYS = ("format", "sealed")
_HEAD = f"""\
# An unfinished game of Hot Seat. Its secrets are sealed until it is finished or abandoned.
format: {SEALED_FORMAT}
sealed: |
"""


def sealed_file(record: bytes, room: int) -> bytes:
    return (_HEAD + indent(seal(record, room), "  ")).encode()


def has_seal(file: Fields) -> bool:
    """Tell whether a file is a sealed one, or what is left of one that was cut short."""
    number = whole_number(file.node("format").value)
    return number == SEALED_FORMAT and ("sealed" in file or "game" not in file)


def is_sealed(data: bytes) -> bool:
    """Tell whether these are the bytes of a sealed file."""
    try:
        return has_seal(Fields(parse(data), None, []))
    except Fault:
        return False


def contents(file: Fields) -> bytes:
    """Give the record that a sealed file holds. Raises Fault."""
    try:
        return unseal(file.text("sealed"))
    except (Fault, BrokenSeal) as error:
        raise Fault(None, Phrase("record.seal.broken")) from error
