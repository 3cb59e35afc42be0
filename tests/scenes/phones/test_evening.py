"""What goes round the play on a phone: talk, taking back, hints, the ending, the review and the rematch."""

from concurrent.futures import Future
from random import Random

import pytest

from game.core.match import Match
from game.core.model import Hinted, Remark, Stance
from game.core.setup import PORTRAITS
from game.session.states import Over
from scenes.app.match.ending import Ending
from scenes.catalogue import GAME_UIS
from scenes.phones import files
from scenes.phones.attendance import AWAY_AFTER
from scenes.phones.exchange import GUEST
from tests.game.session.table import reseated
from tests.playing import begin, example, played
from tests.scenes.phones.room import Room, at_random
from tests.scenes.phones.sofa import Sofa
from tests.scenes.phones.test_play import MAYDAY

FIVE = ("Yui", "Sam", "Tom", "Uma", "Val")


def asked(room, name):
    return room.play_until(None, lambda room: room.screen(name)["prompt"])


def press(room, name, command):
    return room.send(name, command, moment=room.screen(name)["moment"])


class Later:
    """An executor that works only when it is told to."""

    def __init__(self):
        self.due = []

    def submit(self, work):
        self.due.append((Future(), work))
        return self.due[-1][0]

    def work(self):
        while self.due:
            future, work = self.due.pop()
            future.set_result(work())


def test_five_people_play_from_joining_to_the_rematch_and_nobody_touches_the_computer_after_start(tmp_path):
    sofa = Sofa(tmp_path)
    sofa.app.set_up(GAME_UIS["mayday"])
    sofa.switch_on()
    try:
        for name, face in zip(FIVE, PORTRAITS[3:], strict=True):
            sofa.sit(name, face)
        sofa.press("start")
        play_on_phones(sofa, at_random(Random(2)))
        first = sofa.hub.table.flow.host.match
        assert isinstance(sofa.stack.top, Ending)
        for seat, name in enumerate(FIVE, 1):
            ending = sofa.screen(name)["ending"]
            assert ending["won"] is (first.sides()[seat] == first.outcome.winner)
            assert ending["sides"][0]["seats"] == [at for at, side in first.sides().items() if side == "infiltrators"]
        sofa.post(sofa.keys["Yui"], "review")
        assert sofa.screen("Yui")["review"]["moves"] and not sofa.screen("Sam")["review"]

        for name in FIVE[:4]:
            sofa.post(sofa.keys[name], "rematch", ready=True)
        sofa.post(sofa.keys["Sam"], "rematch", ready=False)
        sofa.post(sofa.keys["Val"], "rematch", ready=True)
        assert "Rematch (4/5)" in sofa.text and sofa.screen("Val")["not_ready"] == [2]
        sofa.asleep.add("Yui")  # A phone that is ready may lock while it waits.
        sofa.wait(AWAY_AFTER)
        sofa.wait(AWAY_AFTER)
        sofa.post(sofa.keys["Sam"], "rematch", ready=True)
        sofa.asleep.clear()
        sofa.wait(0)
        assert not sofa.match.moves and [player.score for player in sofa.match.players] == ending["wins"]
        assert all(sofa.screen(name)["kind"] == "playing" and not sofa.screen(name)["ending"] for name in FIVE)
    finally:
        sofa.switch_off()


def play_on_phones(sofa, choose):
    for _ in range(2000):
        screens = {name: sofa.screen(name) for name in sofa.keys}
        if all(screen.get("ending") for screen in screens.values()):
            return sofa.wait(0)
        name = next((name for name, screen in screens.items() if screen.get("prompt")), FIVE[0])
        screen = screens[name]
        if screen.get("prompt") and not screen["prompt"]["locked"]:
            sofa.move(name, choose(screen))
        elif "proceed" in screen.get("may", ()):
            sofa.post(sofa.keys[name], "proceed", moment=screen["moment"])
        else:
            sofa.wait(10)
    raise AssertionError("the game waits for the computer")


def test_phones_that_speak_at_once_are_all_heard_in_turn_and_one_may_vouch_for_itself(tmp_path):
    room = Room(tmp_path, reseated(MAYDAY, bots=(1, 5))).join().deal()
    screen = asked(room, "Dev").screen("Ben")
    targets = {each["stance"]: each["targets"] for each in screen["talk"]}
    assert (targets["vouch"], targets["accuse"]) == ([1, 2, 3, 4, 5], [1, 3, 4, 5])
    remarks = [Remark(2, Stance.VOUCH, 2), Remark(3, Stance.ACCUSE, 2), Remark(4, Stance.ACCUSE, 1)]
    for name, remark in zip(("Ben", "Chika", "Dev"), remarks, strict=True):
        assert room.send(name, "say", moment=screen["moment"], stance=str(remark.stance), target=remark.target) == 200
    assert room.send("Dev", "say", moment=screen["moment"], stance="vouch", target=4) == 409
    for _ in range(20):
        room.wait(10)
    assert [aside for _, aside in room.host.match.asides if aside.speaker not in (1, 5)] == remarks


def test_a_question_can_be_put_only_to_a_bot_and_is_answered(tmp_path):
    room = asked(Room(tmp_path, reseated(MAYDAY, bots=(1, 5))).join().deal(), "Dev")
    assert {each["stance"]: each["targets"] for each in room.screen("Ben")["talk"]}["suspect"] == [1, 5]
    assert [room.send("Ben", "say", moment=0, stance="suspect", target=target) for target in (3, 5)] == [422, 200]
    question, answer, *_ = (aside for _, aside in room.wait(10).wait(10).wait(10).host.match.asides)
    assert question == Remark.question(2, "suspect", 5) and answer.speaker == 5


def test_a_remark_that_waits_does_not_end_a_pause(tmp_path):
    room = asked(Room(tmp_path, reseated(MAYDAY, bots=(1, 5))).join().deal(), "Dev")
    room.flow.visits.hand_over()
    room.flow.visits.peek(2)
    assert room.send("Ben", "say", moment=0, stance="vouch", target=2) == 200
    room.flow.pause()
    room.flow.visits.to_table()
    assert room.wait(10).screen("Ben")["paused"] and not list(room.host.match.asides)


def test_the_boxed_key_can_be_changed_until_the_first_offer(tmp_path):
    room = Room(tmp_path, played(begin("getaway"), "hide A1")).join().deal(resumed=True)
    asked(room, "Ana").move("Ana", "box red_key")
    asked(room, "Ana")
    assert press(room, "Ben", "take_back") == 409
    assert press(room, "Ana", "take_back") == 200
    assert asked(room, "Ana").move("Ana", "box blue_key") == 200
    assert [str(move) for move in room.host.match.moves] == ["hide A1", "box blue_key"]


def test_an_offer_can_be_taken_back_again_and_again(tmp_path):
    room = Room(tmp_path, played(begin("getaway"), "hide A1", "box red_key")).join().deal(resumed=True)
    for _ in range(2):
        asked(room, "Ana").move("Ana", "offer money food")
        asked(room, "Ben")
        assert press(room, "Ana", "take_back") == 200
    assert len(room.host.match.moves) == 2


def test_a_lone_player_gets_a_hint_from_another_thread_and_the_record_notes_it_once(tmp_path):
    room = Room(tmp_path, reseated(played(begin("getaway"), "hide A1", "box red_key"), 2, bots=(2,)))
    room.background = Later()
    asked(room.join().deal(resumed=True), "Ana")
    assert [room.send("Ana", "hint") for _ in range(2)] == [200, 200]
    assert not room.screen("Ana")["hint"] and len(room.background.due) == 1
    room.background.work()
    screen = room.wait(0).screen("Ana")
    assert screen["hint"]["moves"][0]["label"] in [option["label"] for option in screen["prompt"]["options"]]
    assert [aside for _, aside in room.host.match.asides] == [Hinted(1)]
    room.move("Ana", "offer money food")
    assert not room.screen("Ana")["hint"]


@pytest.mark.parametrize(("command", "fields"), [("hint", {}), ("review", {}), ("rematch", {"ready": True})])
def test_among_people_there_is_no_advice_and_no_rematch_before_the_end(command, fields, tmp_path):
    room = asked(Room(tmp_path, reseated(MAYDAY)).join().deal(), "Dev")
    assert room.send("Dev", command, **fields) == 409 and not list(room.host.match.asides)


def test_the_ending_waits_for_the_table_and_a_review_is_of_ones_own_moves(tmp_path):
    record = example("mayday-5-honest")
    room = Room(tmp_path, reseated(record, len(record.moves) - 1))
    room.background = Later()
    room.join().deal(resumed=True).play_until(room.as_in(record), lambda room: room.host.match.outcome)
    assert not isinstance(room.flow.state, Over) and not room.screen("Ana")["ending"]
    assert room.send("Ana", "review") == 409
    assert room.play_until(None).send("Ana", "review") == 200 and not room.screen("Ana")["review"]
    room.background.work()
    numbers = [move["number"] for move in room.wait(0).screen("Ana")["review"]["moves"]]
    own = []
    match = Match.begin(record.rules, record.setup)
    for move in record.moves:
        if match.decision.seat == 1:
            own.append(room.text.review().occasion(match.view(1), match.players).say("en"))
        match = match.play(move)
    assert sorted(numbers) == sorted(own)


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_art_of_the_rules_comes_with_the_page(game, tmp_path):
    pages = Room(tmp_path, begin(game)).post(GUEST, "rules")[1]["pages"]
    drawings = files.find("/page/drawings.js").plain.decode()
    assert pages and all(f'"{piece}": ' in drawings for page in pages for piece in page["pieces"])
