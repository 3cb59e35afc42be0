"""What the page is told to keep under cover. tests/window/test_glance.py compares its pictures."""

from tests.playing import begin, played
from tests.scenes.phones.room import Room
from tests.scenes.phones.test_play import at_the_first_look, at_the_vote


def folded(screen):
    return {part["title"]: part["folded"] for part in screen["secrets"]}


def test_the_team_shows_unasked_only_on_the_first_visit(tmp_path):
    assert not folded(at_the_first_look(tmp_path / "first").screen("Dev"))["Your team"]
    assert folded(at_the_vote(tmp_path / "later").screen("Dev")) == {
        "Your team": True,
        "Cards that you have seen": True,
    }


def test_a_vote_is_asked_in_the_open_and_answered_under_cover(tmp_path):
    prompt = at_the_vote(tmp_path).screen("Ana")["prompt"]
    assert prompt["secret"] and not prompt["errand"] and prompt["headline"]["title"] == "Ana, protect or punch Dev?"


def test_an_offer_has_a_tile_for_each_card_in_the_hand(tmp_path):
    room = Room(tmp_path, played(begin("getaway"), "hide A1, box red_key")).join().deal(resumed=True)
    room.play_until(None, lambda room: room.screen("Ana")["prompt"])
    held = {choice["label"]: choice["held"] for choice in room.screen("Ana")["prompt"]["step"]["choices"]}
    assert held["Money"] == 2 and sum(held.values()) == 9
