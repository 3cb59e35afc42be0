"""A phone gives orders only to its own player, and names only the buttons that it has."""

import re
from random import Random

import pytest

from assets.phrases import Phrase
from tests.game.session.table import reseated
from tests.playing import begin
from tests.scenes.mayday.test_true_words import CLASH
from tests.scenes.phones.room import Room, at_random
from tests.scenes.phones.test_play import at_the_offer

ORDER = re.compile(r"\b[Yy]our?\b|\?|^(Open|Have|Choose|Make|Fill|Scan|Searchlight: scan|Camera: open)\b")


def words(headline):
    return [headline["title"], *headline["lines"]]


def test_only_the_phone_that_decides_is_told_what_to_do(tmp_path):
    room = at_the_offer(tmp_path)
    assert "Open what you trust and leave the rest." in words(room.screen("Ben")["prompt"]["headline"])
    assert words(room.screen("Ana")["table"]["headline"])[:2] == ["Ben decides", "Ben chooses which cards to open."]


def test_the_phone_has_the_button_that_opens_the_cockpit(tmp_path):
    room = Room(tmp_path, reseated(CLASH, 64, bots=(1,))).join().deal(resumed=True)
    table = room.play_until(None, lambda room: room.screen("Ben")["table"]["onward"]).wait(10).screen("Ben")["table"]
    assert table["onward"] == "Enter the cockpit" and table["headline"]["lines"][-1].endswith("Enter the cockpit.")


@pytest.mark.parametrize(
    ("game", "seats", "bots", "seed"),
    [*(("getaway", 2, (), seed) for seed in range(8)), ("mayday", 5, (), 0), ("mayday", 5, (1, 3, 4), 1)],
)
def test_no_waiting_phone_is_given_an_order_or_told_of_a_button_that_it_lacks(game, seats, bots, seed, tmp_path):
    room = Room(tmp_path, reseated(begin(game, seats, seed=seed), bots=bots)).join().deal()
    name = next(iter(room.keys))

    def look(room):
        screen = room.screen(name)
        button = screen["table"]["onward"] or Phrase("phones.page.proceed").say("en")
        for line in words(screen["table"]["headline"]):
            assert not ORDER.search(line.replace("of you are", "are"))
            for named in re.findall(r"[Pp]ress (.+)\.", line):
                assert named == button and "proceed" in screen["may"]

    assert room.play_until(at_random(Random(seed)), look).host.match.outcome
