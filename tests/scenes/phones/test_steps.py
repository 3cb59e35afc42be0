"""The steps that a phone is sent lead to every move, and a vote gets its receipt."""

from random import Random

import pytest

from game.catalogue import GAMES, text_of
from game.session.snapshot import at_rest
from scenes.mayday.board.layout import cabin
from scenes.phones import screens
from tests.playing import begin, played, random_game
from tests.scenes.phones.client import keys_to
from tests.scenes.phones.test_play import at_the_vote


def prompt_of(match):
    return screens.hand(text_of(match.rules.id), at_rest(match, match.decision.seat), at_rest(match))["prompt"]


def all_steps(step):
    yield step
    for choice in step["choices"]:
        if "next" in choice:
            yield from all_steps(choice["next"])


@pytest.mark.parametrize("game", GAMES)
def test_every_legal_move_has_a_way_and_only_a_choice_in_the_open_shows_what_is_barred(game):
    positions = random_game(begin(game), seed=2)[:-1]
    for match in [*Random(0).sample(positions, min(20, len(positions))), *positions[-3:]]:
        prompt = prompt_of(match)
        assert all(keys_to(prompt["step"], str(move)) for move in match.legal)
        barred = {option["move"] for option in prompt["options"] if option["barred"]}
        for step in all_steps(prompt["step"]):
            assert len({choice["key"] for choice in step["choices"]}) == len(step["choices"])
            for choice in (choice for choice in step["choices"] if "move" in choice):
                assert ("barred" in choice) == (choice["move"] in barred and not prompt["secret"])


def test_an_offer_takes_a_step_for_each_slot_and_a_card_that_is_laid_leaves_the_hand():
    prompt = prompt_of(played(begin("getaway"), "hide A1, box red_key"))
    assert keys_to(prompt["step"], "offer food camera") == ["food", "camera"]
    after_food = next(choice["next"] for choice in prompt["step"]["choices"] if choice["key"] == "food")
    assert "food" not in [choice["key"] for choice in after_food["choices"]]
    assert [place["id"] for place in prompt["props"]["places"]] == ["safety", "trap"]


@pytest.mark.parametrize("size", range(5, 9))
def test_a_seats_cards_are_listed_in_the_order_in_which_the_table_shows_them(size):
    snapshot = at_rest(begin("mayday", size))
    listed = [fact.id for section in text_of("mayday").sections(snapshot) for fact in section.facts]
    for seat, mat in cabin(size).items():
        cards = [id.rpartition(".")[2] for id in listed if id.startswith(f"seat.{seat}.card.")]
        assert cards == sorted(mat.order, key=lambda position: mat.card(position).x)


@pytest.mark.parametrize("behind_a_curtain", [False, True])
def test_each_vote_gets_a_receipt_that_names_who_is_awaited(behind_a_curtain, tmp_path):
    room = at_the_vote(tmp_path)
    awaited = list(room.host.asked)
    number = room.host.number
    if behind_a_curtain:
        room.flow.visits.peek(awaited[0])
        room.flow.visits.open_curtain()
    for seat in (awaited[2], awaited[0], awaited[1], awaited[3]):
        name = room.match.players[seat - 1].name
        assert room.screen(name)["receipt"] is None and room.screen(name)["accepted"] != number
        assert room.move(name, "vote punch") == 200
        awaited.remove(seat)
        assert room.screen(name)["accepted"] == number
        if awaited or behind_a_curtain:  # Else the votes are turning over.
            assert room.screen(name)["receipt"] == {"awaited": awaited}
    room.flow.visits.away()
    room.flow.visits.to_table()
    room.play_until(None, lambda room: any(room.screen(name)["prompt"] for name in room.keys))
    assert not any(room.screen(name)["receipt"] for name in room.keys)
