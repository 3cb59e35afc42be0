"""An unfinished game's files show no secret, and the file alone opens whole."""

import json
import re
import sys
from dataclasses import replace

import pytest
import yaml

from game.catalogue import GAMES
from game.core.model import TABLE, Resigned
from game.records import RecordError, read_record, write_record, write_save
from game.records.sealed import sealed_file
from game.storage import Library
from tests.playing import begin, english, played, position, random_game
from tests.twins import twins

HIDDEN = played(begin("getaway", bot_seed=987654321), "hide B4, box blue_key")
SEALED = write_save(HIDDEN)


def files(home):
    return [path for path in home.rglob("*") if path.is_file() and path.name != ".lock"]


def test_no_file_shows_a_secret_and_each_is_its_owners_alone(library, tmp_path):
    mayday = played(begin("mayday", bot_seed=987654321), "claim honest")
    for match in (HIDDEN, mayday):
        library.new_file().save(match)
    library.entries()
    secrets = "|".join(["hide B4", "blue_key", "987654321", *(f"\\b{row}\\b" for row in mayday.setup.chance["deal"])])
    assert len(files(tmp_path)) >= 5
    for path in files(tmp_path):
        assert not re.search(secrets, path.name + path.read_text("utf-8"))
        assert sys.platform == "win32" or path.stat().st_mode & 0o777 == 0o600


def test_the_name_of_a_typed_record_s_copy_does_not_follow_from_its_secrets(tmp_path):
    (tmp_path / "typed.yaml").write_bytes(write_record(HIDDEN))
    first, second = (Library(tmp_path / home, GAMES).take_in(tmp_path / "typed.yaml")[1].id for home in "ab")
    assert first != second


def test_the_file_alone_opens_whole_on_another_computer(library, tmp_path):
    file = library.new_file()
    file.save(HIDDEN)
    assert Library(tmp_path / "elsewhere", GAMES).take_in(file.path)[0] == HIDDEN


@pytest.mark.parametrize("closed", [HIDDEN.abandon(), HIDDEN.note(Resigned(1))])
def test_a_closed_game_is_written_plain(library, closed):
    file = library.new_file()
    file.save(HIDDEN)
    file.save(closed)
    assert file.path.read_bytes() == write_record(closed)


@pytest.mark.parametrize("game", GAMES)
def test_twins_seal_to_the_same_length_after_every_move(game):
    for seed in range(4):
        first, second = twins(game, TABLE, seed)
        second = replace(second, setup=replace(second.setup, bot_seed=2**64 - 1))
        for made in range(0, len(first.moves) + 1, 3):
            assert len(write_save(position(first, made))) == len(write_save(position(second, made)))


def test_short_and_long_offers_seal_to_the_same_length_wherever_a_block_ends():
    for padding in range(0, 300, 8):
        leftovers = {("note",): "x" * padding}
        pair = (played(HIDDEN, offer) for offer in ("offer money light", "offer infiltration blue_car"))
        assert len({len(write_save(match, leftovers)) for match in pair}) == 1


@pytest.mark.parametrize("game", GAMES)
def test_no_secret_outgrows_the_room_that_is_set_aside_for_it(game, monkeypatch):
    monkeypatch.setattr("game.records.writer.sealed_file", lambda record, room: room - len(record))
    start = begin(game, GAMES[game].rules.seat_counts[-1], bot_seed=2**64 - 1)
    assert min(write_save(match) for match in random_game(start, 0)[:-1:5]) >= 0


RESAVED = {
    "crlf and bom": b"\xef\xbb\xbf" + SEALED.replace(b"\n", b"\r\n"),
    "utf-16": SEALED.decode().encode("utf-16"),
    "by a yaml library": yaml.safe_dump(yaml.safe_load(SEALED), default_style='"', width=40).encode(),
    "as json": json.dumps(yaml.safe_load(SEALED)).encode(),
    "folded": SEALED.replace(b"sealed: |", b"sealed: >"),
    "in a code fence": b"```yaml\n" + SEALED + b"```\n",
}


@pytest.mark.parametrize("data", RESAVED.values(), ids=RESAVED)
def test_a_sealed_file_that_was_saved_again_still_opens(data):
    assert read_record(data, "a.yaml", GAMES) == (HIDDEN, ())


DAMAGED = {
    "cut short": (SEALED[:-90], "seal .* is damaged"),
    "cut after the format": (SEALED.partition(b"sealed: ")[0], "seal .* is damaged"),
    "cut after the key": (SEALED.partition(b"|")[0], "seal .* is damaged"),
    "changed": (SEALED[:200] + SEALED[200:].swapcase(), "seal .* is damaged"),
    "told to be abandoned": (SEALED + b"abandoned: true\n", "“abandoned” cannot be set outside the seal"),
    "illegal within": (sealed_file(write_record(HIDDEN) + b"  - hide B4\n", 0), "rules do not allow this move$"),
}


@pytest.mark.parametrize(("data", "message"), DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_seal_gets_a_message_and_the_file_is_kept(library, data, message):
    library.folder.mkdir()
    (library.folder / "a.yaml").write_bytes(data)
    with pytest.raises(RecordError, match=message):
        read_record(data, "a.yaml", GAMES)
    (entry,) = library.entries()
    assert re.search(message, english(entry.problem)) and (library.folder / "a.yaml").read_bytes() == data
