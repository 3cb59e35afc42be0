"""The pitch and the reply: what they mean, where they are kept, and what the bots make of them."""

from functools import reduce
from itertools import permutations
from random import Random

import pytest

from game.catalogue import GAMES, text_of
from game.core.host import Host
from game.core.match import Match
from game.core.model import HINDSIGHT, TABLE, Move, Remark, Stance
from game.getaway.game import GAME
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Card, Laid, Slot
from game.getaway.talk import Pitch, Reply, exchanges, kept_word, pitching, replying, true_pitch
from game.records import read_record, write_record
from game.session import asides
from game.session.log import told
from game.session.snapshot import Cue, at_rest
from game.session.translation import as_lines
from tests.game.session.table import OwnScreens, Table, reseated
from tests.playing import begin, played
from tests.twins import twins

TEXT = text_of("getaway")
READY = "hide B3, box red_key"


def talked(script):
    """Play moves, and say the pitches and replies among them, such as `pitch both`."""

    def step(match, text):
        verb, _, word = text.partition(" ")
        say = {"pitch": lambda: pitching(Pitch(word)), "reply": lambda: replying(Reply(word))}.get(verb)
        return match.note(say()) if say else played(match, text)

    return reduce(step, script.split(", "), begin("getaway"))


def with_talk(match, seed):
    """The same game with a pitch and a reply, drawn from the seed alone, on every two-card offer."""
    rng = Random(seed)
    copy = Match.begin(match.rules, match.setup)
    for move in match.moves:
        copy = copy.play(move)
        if move.verb == "offer" and len(move.words) == 2:
            copy = copy.note(pitching(rng.choice(list(Pitch)))).note(replying(rng.choice(list(Reply))))
    return copy


def log_of(match, viewer):
    return [told(entry).say("en") for entry in TEXT.log(match.view(viewer), match.players)]


def test_exactly_one_pitch_is_true_of_any_offer():
    for cards in permutations(Card, 2):
        offer = tuple(map(Laid, Slot, cards))
        assert [pitch for pitch in Pitch if pitch.fits(offer)] == [true_pitch(offer)]
        assert not any(true_pitch(offer).opposite.fits([laid]) for laid in offer)
    assert true_pitch((Laid(Slot.SAFETY, Card.CAMERA), Laid(Slot.TRAP, Card.FOOD))) is Pitch.TRAP


@pytest.mark.parametrize(("opened", "record"), [("none", []), ("safety", [True]), ("trap", [False]), ("both", [False])])
def test_a_pitch_is_tested_only_by_the_cards_that_were_opened(opened, record):
    match = talked(f"{READY}, offer money light, pitch both, open {opened}")
    assert kept_word(exchanges(match.view(TABLE).events)) == record


def test_talk_is_saved_and_only_hindsight_is_told_whether_it_was_true():
    match = talked(f"{READY}, offer money light, pitch both, reply doubt, open none, offer food camera, pitch safety")
    again = read_record(write_record(match.abandon()), "a.yaml", GAMES).match
    assert list(again.asides) == list(match.asides)
    for viewer in (TABLE, NEGOTIATOR, CRIMINAL):
        said = " ".join(log_of(again, viewer))
        assert "Both are safe" in said and "You're bluffing" in said
        assert "True" not in said and "False" not in said
    first, _, second = (line for line in log_of(again, HINDSIGHT) if "“" in line)
    assert "False: it was the money and the searchlight" in first and "True" in second
    (lie,) = TEXT.lies(again.view(HINDSIGHT), again.players)
    assert lie.text.say("en").startswith("“Both are safe” was false")


def test_typed_talk_that_is_out_of_turn_or_means_nothing_is_passed_over():
    match = talked(f"{READY}, pitch none, offer money light, pitch safety, pitch both, open none, pitch trap")
    match = match.note(Remark(CRIMINAL, Stance.ACCUSE, NEGOTIATOR, "pitch_both")).abandon()
    assert [each.pitch for each in exchanges(match.view(TABLE).events)] == [Pitch.SAFETY]
    assert sum("“" in line for line in log_of(match, HINDSIGHT)) == 1
    assert TEXT.lies(match.view(HINDSIGHT), match.players) == []


def trap_openings(level, earlier, last):
    """How often in 200 a bot opens the TRAP card, after the same cards with these pitches."""
    first, second = earlier
    script = f"offer food light, pitch {first}, open both, light A, offer money camera, pitch {second}, open safety"
    match = talked(f"{READY}, {script}, offer blue_car infiltration{last}")
    view = match.view(CRIMINAL)
    moves = [GAME.bot(level).move(view, match.legal, Random(seed)) for seed in range(200)]
    return sum(move.words[0] in ("trap", "both") for move in moves)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_an_honest_record_sways_a_bot_and_a_lying_one_does_not(level):
    honest = ("safety", "safety")
    lying = ("trap", "none")
    swing = [
        trap_openings(level, said, ", pitch both") - trap_openings(level, said, ", pitch safety")
        for said in (honest, lying)
    ]
    assert swing[0] > 60 and swing[1] == 0


@pytest.mark.parametrize(("first", "reply"), [("safety", Reply.TRUST), ("trap", Reply.DOUBT)])
def test_a_bot_says_whether_it_believes_a_pitch(first, reply):
    match = talked(f"{READY}, offer food light, pitch {first}, open safety, offer money camera, pitch both")
    assert Host(match, {CRIMINAL: GAME.bot("normal")}).next_remark() == replying(reply)


def moves_of(level, match, seat):
    """What a bot would do at each of a seat's decisions in a game."""
    views = (match.view(seat, made) for made in range(len(match.moves)))
    asked = [view for view in views if view.table.decision.seat == seat]
    return [GAME.bot(level).move(view, GAME.rules.legal(view.table, view.known), Random(1)) for view in asked]


def test_hard_moves_the_same_whatever_is_said_and_easy_does_not():
    games = [twins("getaway", TABLE, seed)[0] for seed in range(4)]

    def deaf(level, seat):
        return all(moves_of(level, game, seat) == moves_of(level, with_talk(game, 0), seat) for game in games)

    assert deaf("hard", CRIMINAL) and deaf("hard", NEGOTIATOR) and not deaf("easy", CRIMINAL)


@pytest.mark.parametrize("seed", range(3))
def test_twins_with_the_same_talk_are_alike_to_the_criminal(seed):
    def seen(match):
        described = list(as_lines(TEXT.describe(at_rest(match, CRIMINAL)), "en"))
        return log_of(match, CRIMINAL), described, moves_of("normal", match, CRIMINAL)

    first, second = (with_talk(match, seed) for match in twins("getaway", CRIMINAL, seed))
    assert seen(first) == seen(second)


def at_the_offer(bots=(), access=None):
    table = Table(reseated(talked(READY), 2, bots), access, resumed=True).settle()
    if not access and table.flow.snapshot().cue is Cue.HANDING:
        table.flow.visits.hand_over()
        table.flow.visits.open_curtain()
    return table


def offer(table):
    table.flow.submit(NEGOTIATOR, Move.of("offer", "money", "light"), table.host.number)


def said(table):
    return [aside for _, aside in table.host.match.asides if isinstance(aside, Remark)]


def test_a_pitch_is_kept_ready_unseen_and_goes_with_the_offer_before_the_bot_answers():
    table = at_the_offer(bots=[CRIMINAL])
    for pitch in (Pitch.NONE, Pitch.BOTH):
        asides.say_line(table.flow, pitching(pitch))
    assert said(table) == []
    offer(table)
    table.settle()
    assert said(table) == [pitching(Pitch.BOTH), replying(Reply.TRUST)]
    assert {made for made, aside in table.host.match.asides if aside in said(table)} == {3}


def test_a_second_press_drops_the_pitch_and_the_table_never_sees_one_that_is_ready():
    table = at_the_offer(access=OwnScreens(NEGOTIATOR, CRIMINAL))
    flow = table.flow
    others = flow.snapshot(), flow.seat_snapshot(CRIMINAL)
    asides.say_line(flow, pitching(Pitch.BOTH))
    assert [line.ready for line in flow.seat_snapshot(NEGOTIATOR).lines] == [True, False, False, False]
    assert (flow.snapshot(), flow.seat_snapshot(CRIMINAL)) == others
    asides.say_line(flow, pitching(Pitch.BOTH))
    offer(table)
    assert said(table.settle()) == []


def test_each_player_speaks_once_over_an_offer_on_the_table():
    table = at_the_offer(access=OwnScreens(NEGOTIATOR, CRIMINAL))
    asides.say_line(table.flow, replying(Reply.SCORN))
    offer(table)
    table.settle()
    for remark in (pitching(Pitch.TRAP), pitching(Pitch.BOTH), replying(Reply.DOUBT), replying(Reply.TRUST)):
        asides.say_line(table.flow, remark)
    assert said(table) == [pitching(Pitch.TRAP), replying(Reply.DOUBT)]
    assert table.flow.snapshot().lines == ()


def test_a_pitch_is_taken_back_with_its_offer():
    table = at_the_offer()
    asides.say_line(table.flow, pitching(Pitch.BOTH))
    offer(table)
    assert said(table)
    asides.take_back(table.flow)
    assert said(table) == [] and len(table.host.match.moves) == 2
