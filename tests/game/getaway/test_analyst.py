"""The analyst: what it may know, what it gets exactly right, and what it says."""

from itertools import cycle, islice
from random import Random

import pytest

from assets import ROOT, AssetError
from game.catalogue import GAMES
from game.core.arena import matches
from game.core.ideas import advise
from game.core.review import Grade, choosings, good_moves, judge, review
from game.getaway.bots import BOTS
from game.getaway.networks import criminal_network, negotiator_network
from game.getaway.networks.negotiator_network import OUTPUTS
from game.getaway.networks.weight_files import FOLDER, pack
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, TENTHS, Outbursts
from game.getaway.rules import RULES
from game.getaway.view import Step
from tests.game.getaway.test_bots import turns
from tests.playing import begin, english, played
from tests.twins import twins

ANALYST = GAMES["getaway"].analyst
NAMES = ("Ana", "Ben")
START = "hide B3, box blue_key"
SHUT = ", ".join(
    f"offer {cards}, open none" for cards in ("red_key red_car", "blue_car money", "money food", "infiltration light")
)
SHUT_TURN = f"{SHUT}, offer camera, open none"
DISTRUSTED = f"{START}, offer infiltration food, open both, offer light red_car, open safety, light A"
LOOTED = f"{START}, offer red_key light, open safety, offer money camera, open safety, offer money blue_car, open both"


def at(*moves, **options):
    match = played(begin("getaway", options=options), *moves)
    return match.view(match.decision.seat), match.legal


def chances(*moves, **options):
    return {str(each.move): each.chance for each in ANALYST.evaluate(*at(*moves, **options))}


def games(negotiator, criminal, count, **options):
    return islice(matches(GAMES["getaway"], (negotiator, criminal), 2, 11, options), count)


def told(analyst, match, seat):
    """Everything that the analyst says at each of a seat's turns."""
    for view, move in turns(match, seat):
        found = analyst.evaluate(view, RULES.legal(view.table, view.known))
        best = good_moves(found)[0].move
        yield found, advise(analyst, view, move, best, NAMES).why, advise(analyst, view, None, best, NAMES).why


@pytest.mark.parametrize("seat", [NEGOTIATOR, CRIMINAL])
def test_it_says_the_same_in_twins(seat):
    for seed in range(4):
        first, second = twins("getaway", seat, seed)
        said = list(told(ANALYST, first, seat))
        assert said and said == list(told(type(ANALYST)(), second, seat))


def test_the_criminal_learns_nothing_of_the_offer_or_the_key():
    offers = ("box blue_key, offer camera light", "box red_key, offer blue_key money")
    assert chances("hide B3", offers[0]) == chances("hide B3", offers[1])
    assert chances("hide B3", offers[0], "open both, light A") != chances("hide B3", offers[1], "open both")


def test_every_decision_gets_chances_frequencies_and_a_sentence_for_any_pair_of_moves():
    rng, kinds = Random(1), set()
    pairs = zip(TENTHS, cycle(Outbursts))
    for match in (m for tenth, rule in pairs for m in games("lie-most", "easy", 1, tenth=tenth, outburst=rule)):
        for choosing in choosings(match):
            view, legal = choosing.view, choosing.legal
            kinds.add(view.table.decision.kind)
            found = ANALYST.evaluate(view, legal)
            assert tuple(each.move for each in found) == legal
            assert all(0 <= each.chance <= 1 and each.frequency >= 0 for each in found)
            assert sum(each.frequency for each in found) == pytest.approx(1)
            for other in (None, rng.choice(legal)):
                assert english(advise(ANALYST, view, other, rng.choice(legal), NAMES).why).endswith(".")
    assert kinds >= set(Step) - {Step.REACT}


def test_a_reaction_is_judged():
    view, legal = at(DISTRUSTED, "wait, offer red_key money, open both", outburst="anytime")
    assert view.table.decision.kind == Step.REACT
    assert all(0 < each.chance < 1 for each in ANALYST.evaluate(view, legal))
    assert "camera" in english(advise(ANALYST, view, legal[1], legal[0], NAMES).why)


def test_the_hard_bot_plays_the_analysts_frequencies():
    view, legal = at(START)
    shares = [each.frequency for each in ANALYST.evaluate(view, legal)]
    for seed in range(30):
        assert BOTS["hard"]().move(view, legal, Random(seed)) == Random(seed).choices(legal, shares)[0]


def test_both_sides_start_with_chances_that_add_up():
    hide, box = ({round(chance, 9) for chance in chances(*moves).values()} for moves in ((), ("hide A1",)))
    assert len(hide) == len(box) == 1
    assert 0.4 < min(box) < 0.6
    assert min(hide) + min(box) == pytest.approx(1)


def test_what_the_rules_settle_is_exact():
    raids = chances(
        START, "offer light camera, open safety, light A", SHUT.rsplit(", offer", 1)[0], "offer infiltration, open none"
    )
    assert (raids["raid A1"], raids["raid B1"]) == (0, 0.2)
    takes = chances(LOOTED, "offer red_car infiltration, open both")
    assert {move for move, chance in takes.items() if chance} == {"take red_key", "take red_car"}
    assert set(chances(DISTRUSTED, "outburst, remove red_key, offer money camera").values()) == {0}
    assert set(chances(DISTRUSTED, "outburst, remove red_key").values()) == {1}


@pytest.mark.parametrize("room", ["B3", "A1"])
def test_a_blind_raid_is_a_blunder_whether_or_not_it_hits(room):
    *_, last = review(played(begin("getaway"), START, SHUT_TURN, f"raid {room}"), ANALYST)
    assert (last.grade, str(last.best)) == (Grade.BLUNDER, "continue")
    sentence = english(advise(ANALYST, last.choosing.view, last.choosing.played, last.best, NAMES).why)
    assert sentence.startswith("With 10 rooms possible a raid wins only 10% of the time")


@pytest.mark.parametrize(
    ("moves", "bad", "words"),
    [
        (f"{LOOTED}, offer red_car infiltration, open both", "take money", "stops the escape"),
        (f"{DISTRUSTED}, outburst", "remove red_key", "no escape without the red key"),
        (f"{START}, offer light camera, open both, light A", "camera A1", "the hostage is not in A1"),
        (LOOTED, "offer red_car food", "Pair the red car with the infiltration"),
    ],
)
def test_a_bad_move_is_faulted_with_its_reason(moves, bad, words):
    view, legal = at(moves)
    found = {str(each.move): each for each in ANALYST.evaluate(view, legal)}
    best = max(found.values(), key=lambda each: each.chance)
    assert best.chance - found[bad].chance >= 0.05 and not found[bad].frequency
    assert words in english(advise(ANALYST, view, found[bad].move, best.move, NAMES).why)


def test_under_three_percent_of_hard_bots_moves_are_faulted():
    played_out = [match for rule in Outbursts for match in games("hard", "hard", 6, outburst=rule)]
    grades = [judge(choosing, ANALYST).grade for match in played_out for choosing in choosings(match)]
    assert len(grades) > 200
    assert sum(map(bool, grades)) < 0.03 * len(grades)


def test_the_data_stays_under_three_megabytes():
    assert 0 < sum(path.stat().st_size for path in (ROOT / "bots").rglob("*") if path.is_file()) < 3_000_000


@pytest.mark.parametrize("name", sorted(path.stem for path in (ROOT / FOLDER).iterdir()))
def test_spoilt_weights_are_refused_with_the_cause(name):
    unpack = negotiator_network.unpack if name in OUTPUTS else criminal_network.unpack
    data = (ROOT / FOLDER / f"{name}.f16").read_bytes()
    assert pack(*unpack(name, data)) == data
    for spoilt, cause in ((b"", "empty"), (data[:-2], "bytes, not"), (data[:-2] + b"\x00\x7c", "finite")):
        with pytest.raises(AssetError, match=f"{name}.f16: .*{cause}"):
            unpack(name, spoilt)
