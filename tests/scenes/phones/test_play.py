"""Whole games and single decisions, made on phones."""

from random import Random

import pytest

from assets.phrases import LANGUAGES
from game.core.model import Corrected, Remark, Resigned, Stance
from game.session.snapshot import Cue
from game.session.states import AllClear, AtCurtain, InPrivate, Resting, Showing, Waiting
from scenes.phones import files
from scenes.phones.attendance import AWAY_AFTER
from scenes.phones.store import PhoneStore
from tests.game.session.table import reseated
from tests.playing import begin, example
from tests.scenes.phones.room import Room, at_random

MAYDAY, FIRST_VOTE = example("mayday-5-honest"), 12


def at_the_vote(home):
    """Elsa, Ana, Ben and Chika vote on Dev, in that order."""
    room = Room(home, reseated(MAYDAY, FIRST_VOTE)).join().deal(resumed=True)
    return room.play_until(None, lambda room: room.screen("Ana")["prompt"])


def at_the_first_look(home):
    room = Room(home, reseated(MAYDAY)).join().deal()
    return room.play_until(None, lambda room: room.screen("Dev")["prompt"])


def at_the_offer(home, *moves):
    match = begin("getaway")
    room = Room(home, match).join().deal()
    for name, move in (("Ben", "hide A1"), ("Ana", "box red_key"), ("Ana", "offer money food"), *moves):
        room.play_until(None, lambda room, name=name: room.screen(name)["prompt"])
        assert room.move(name, move) == 200
    return room.play_until(None, lambda room: isinstance(room.flow.state, Waiting))


def logged(room, name):
    return [entry["text"] for entry in room.screen(name)["table"]["log"]]


def whole_log(room):
    return room.text.log(room.flow.snapshot().view, room.match.players)


def pictures(data):
    if isinstance(data, dict):
        yield from filter(None, [data.get("art"), *data.get("face", ())])
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from pictures(part)


@pytest.mark.parametrize(
    ("game", "seats", "bots"),
    [
        ("getaway", 2, ()),
        ("getaway", 2, (1,)),
        ("mayday", 6, ()),
        ("mayday", 5, (1, 3, 4)),
        ("mayday", 5, (2, 3, 4, 5)),
    ],
)
def test_a_game_goes_from_deal_to_verdict_without_a_hand_over_or_a_press_at_the_computer(game, seats, bots, tmp_path):
    room = Room(tmp_path, reseated(begin(game, seats, seed=3), bots=bots)).join().deal()
    name, art, choose = next(iter(room.keys)), set(), at_random(Random(1))

    def look(room):
        for language in LANGUAGES if room.exchange.screens[room.keys[name]].data["prompt"] else ():
            art.update(pictures(room.screen(name, language)))
            assert "phone" not in str(room.screen(name)["prompt"]["headline"])

    assert room.play_until(choose, look).host.match.outcome
    assert not any(isinstance(state, AtCurtain | InPrivate | AllClear) for state in room.states)
    assert room.screen(name)["over"] and room.screen(name)["table"]["poster"]["title"]
    assert logged(room, name) == [entry.text.say("en") for entry in whole_log(room)]
    drawings = files.find("/page/drawings.js").plain.decode()
    assert art and all(f'"{picture}": ' in drawings for picture in art)


def test_a_phone_is_told_of_a_reveal_only_when_the_table_has_shown_it(tmp_path):
    room = at_the_vote(tmp_path)
    for name in ("Chika", "Ben", "Ana"):
        room.move(name, "vote punch")
    log = room.screen("Dev")["table"]["log"]
    room.move("Elsa", "vote punch")
    while not (isinstance(room.flow.state, Showing) and room.flow.state.beat.verdict):
        room.wait(0.1)
    assert room.screen("Dev")["table"]["log"] == log
    assert room.wait(10).screen("Dev")["table"]["log"] != log


def test_a_tile_cannot_be_laid_before_a_liar_has_had_time_to_think(tmp_path):
    room = at_the_first_look(tmp_path)
    prompt = room.wait(1.9).screen("Dev")["prompt"]
    assert (prompt["secret"], prompt["locked"], prompt["wait"]) == (True, True, 2)
    assert room.move("Dev", MAYDAY.moves[0]) == 409
    assert room.wait(0.2).move("Dev", MAYDAY.moves[0]) == 200


def test_a_move_that_is_stale_foreign_barred_or_sent_twice_changes_nothing(tmp_path):
    room = at_the_offer(tmp_path)
    match, number = room.host.match, room.screen("Ben")["prompt"]["decision"]
    good = {"seat": 2, "decision": number, "move": "open none"}
    assert room.send("Ana", "move", **good) == 403
    assert room.send("Ana", "move", **good | {"seat": 1}) == 409
    assert room.send("Ben", "move", **good | {"decision": number - 1}) == 409
    assert room.send("Ben", "move", **good | {"move": "raid A1"}) == 422
    assert room.post(room.keys["Ben"], "move", **good | {"move": "outburst"})[1].key.startswith(("getaway", "rules"))
    assert room.post("", "move", **good)[0] == 403
    room.flow.pause()
    assert room.send("Ben", "move", **good) == 409 and room.screen("Ben")["paused"]
    room.flow.resume()
    assert room.host.match is match
    assert [room.send("Ben", "move", **good) for _ in range(2)] == [200, 409]
    assert len(room.host.match.moves) == len(match.moves) + 1


def test_only_the_phone_that_made_an_offer_takes_it_back(tmp_path):
    room = at_the_offer(tmp_path)
    moment = room.screen("Ana")["moment"]
    assert room.send("Ben", "take_back", moment=moment) == 409
    assert room.send("Ana", "take_back", moment=moment) == 200
    assert [aside for _, aside in room.host.match.asides] == [Corrected()] and len(room.host.match.moves) == 2
    assert room.wait(10).flow.seat_snapshot(1).view == room.host.match.view(1)
    assert logged(room, "Ben") == [entry.text.say("en") for entry in whole_log(room)]


def test_a_late_press_on_continue_does_not_end_the_next_rest(tmp_path):
    room = Room(tmp_path, reseated(MAYDAY, bots=(3, 4, 5))).join().deal()
    moments = []
    for _ in range(2):
        room.play_until(at_random(Random(0)), lambda room: isinstance(room.flow.state, Resting))
        assert all(room.send("Ben", "proceed", moment=old) == 409 for old in moments)
        moments.append(room.screen("Ana")["moment"])
        assert room.send("Ana", "proceed", moment=moments[-1]) == 200


def test_a_player_speaks_and_resigns_as_their_own_seat(tmp_path):
    room = Room(tmp_path, reseated(MAYDAY, bots=(1, 4, 5))).join().deal()
    room.play_until(None, lambda room: "say" in room.screen("Ben")["may"])
    remark = {"moment": room.screen("Ben")["moment"], "stance": "accuse", "target": 3}
    assert {room.send("Ben", "say", **remark | bad) for bad in ({"target": 2}, {"target": 9}, {"stance": "x"})} == {422}
    assert [room.send("Ben", "say", **remark) for _ in range(2)] == [200, 409]
    room.play_until(None, lambda room: "resign" in room.screen("Chika")["may"])
    assert room.send("Chika", "resign", moment=room.screen("Chika")["moment"]) == 200
    asides = [aside for _, aside in room.host.match.asides]
    assert (asides[0], asides[-1]) == (Remark(2, Stance.ACCUSE, 3), Resigned(3))


def test_accepted_votes_survive_a_kill_and_belong_to_that_decision_alone(tmp_path):
    room = at_the_vote(tmp_path)
    for name, vote in (("Chika", "punch"), ("Elsa", "protect"), ("Ben", "protect")):
        assert room.move(name, f"vote {vote}") == 200
    other_deal = reseated(MAYDAY, FIRST_VOTE + 1, bot_seed=MAYDAY.setup.bot_seed + 1)
    assert Room(tmp_path, other_deal, room.keys).resume("other").host.asked == (1, 2, 3)

    again = Room(tmp_path, room.host.match, room.keys).resume().wait(10).wait(10)
    assert again.screen("Ben")["asked"] == [1] and not again.screen("Ben")["prompt"]
    assert again.move("Ana", "vote punch") == 200
    assert [move.words[0] for move in again.host.match.moves[FIRST_VOTE:]] == ["protect", "punch", "protect", "punch"]
    assert not PhoneStore(tmp_path).games["game"].held


def test_the_file_of_held_votes_shows_no_vote_and_its_length_tells_none(tmp_path):
    sizes = set()
    for vote in ("punch", "protect"):
        room = at_the_vote(tmp_path / vote)
        for name in ("Chika", "Ben", "Ana"):
            room.move(name, f"vote {vote}")
        file, sizes_by_padding = tmp_path / vote / "phones.json", []
        assert vote not in file.read_text() and len(PhoneStore(file.parent).games["game"].held) == 3
        # The envelope grows by blocks, so try the votes at every distance from the end of one.
        for padding in range(0, 256, 4):
            room.hub.seats.claims["Nobody"] = "x" * padding
            room.hub.admission.save()
            sizes_by_padding.append(file.stat().st_size)
        sizes.add(tuple(sizes_by_padding))
    assert len(sizes) == 1


def test_a_seat_whose_phone_dies_is_offered_the_curtain_until_it_is_back(tmp_path):
    room = at_the_first_look(tmp_path)
    room.asleep.add("Dev")
    assert room.wait(AWAY_AFTER - 1).flow.snapshot().cue is Cue.WAITING
    assert room.wait(2).flow.snapshot().visitor == 4 and room.hub.roster.awaited_away() == ("Dev",)
    room.flow.visits.hand_over()
    room.asleep.clear()
    assert room.wait(0).flow.snapshot().cue is Cue.WAITING and room.screen("Dev")["prompt"]["locked"]


def test_phones_and_the_curtain_mix_in_one_vote(tmp_path):
    room = Room(tmp_path, reseated(MAYDAY, FIRST_VOTE)).join("Ana", "Chika").deal(resumed=True)
    flow = room.play_until(None, lambda room: room.screen("Ana")["prompt"]).flow
    flow.visits.hand_over()
    flow.visits.open_curtain()
    assert room.move("Chika", "vote punch") == 200 and isinstance(flow.state, InPrivate)
    for seat in (5, 2):
        flow.visits.open_curtain()
        flow.submit(seat, MAYDAY.rules.parse("vote protect"), room.host.number)
    assert room.wait(10).move("Ana", "vote punch") == 200
    assert [move.words[0] for move in room.host.match.moves[FIRST_VOTE:]] == ["protect", "punch", "protect", "punch"]


def test_a_phone_follows_its_player_to_the_other_side_in_a_rematch(tmp_path):
    room = at_the_offer(tmp_path)
    setup = room.match.setup
    room.set_up(begin("getaway", players=room.text.rematch(setup.players)))
    assert room.deal().screen("Ana")["seat"] == 2 and not room.screen("Ana")["secrets"]


def test_the_log_is_a_memory_aid(tmp_path):
    room = at_the_offer(tmp_path)
    assert room.screen("Ana")["table"]["log"]
    assert "Where the cards are" in str(room.screen("Ana"))
    room.hub.outbox.show_aids(False)
    assert room.wait(0).screen("Ana")["table"]["log"] is None and "Where the cards are" not in str(room.screen("Ana"))
