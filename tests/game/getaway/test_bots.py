"""What holds for every bot in whole games."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from game.catalogue import GAMES
from game.core.arena import matches
from game.core.bots import Bot
from game.getaway import events as ev
from game.getaway.bots import BOTS
from game.getaway.pieces import CRIMINAL, KEYS, NEGOTIATOR, ROOMS, TENTHS, TYPE, Outbursts, Slot
from game.getaway.rules import RULES
from tests.playing import begin, played
from tests.twins import twins

LEVELS = ("easy", "normal", "hard")


def games(negotiator, criminal, count, tenth="money", outburst="windows"):
    options = {"tenth": str(tenth), "outburst": outburst}
    return list(islice(matches(GAMES["getaway"], (negotiator, criminal), 2, 5, options), count))


def turns(match, seat):
    """Each view on which the seat moved, with its move."""
    view, events = match.blank_view(seat), list(match.events(seat))
    for made, move in enumerate(match.moves):
        while events[0:1] and events[0][0] <= made:
            view = view.after(events.pop(0)[1])
        if view.table.decision.seat == seat:
            yield view, move


def choices(make, match, seat):
    """What a bot would do at each of the seat's turns. `make` is shown the match, so that a test can plant a leak."""
    bot = make(match)
    views = [view for view, _ in turns(match, seat)]
    return [bot.move(view, RULES.legal(view.table, view.known), Random(seed)) for seed, view in enumerate(views)]


@pytest.fixture(scope="module", params=[NEGOTIATOR, CRIMINAL])
def seat_and_twins(request):
    return request.param, [twins("getaway", request.param, seed) for seed in range(12)]


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_moves_alike_in_twins(name, seat_and_twins):
    seat, pairs = seat_and_twins
    for first, second in pairs:
        assert first.moves != second.moves
        made = choices(lambda _: BOTS[name](), first, seat)
        assert made
        assert made == choices(lambda _: BOTS[name](), second, seat)


def test_the_twins_catch_a_bot_that_peeks(seat_and_twins):
    class Peeker(Bot):
        def __init__(self, match):
            self.match = match

        def move(self, view, legal, rng):
            return BOTS["hard"]().move(view, legal, Random(str(self.match.moves)))

    seat, pairs = seat_and_twins
    assert any(choices(Peeker, first, seat) != choices(Peeker, second, seat) for first, second in pairs)


@pytest.mark.parametrize("tenth", TENTHS)
@pytest.mark.parametrize("name", BOTS)
def test_a_bot_finishes_legal_games_on_both_sides(name, tenth):
    # The arena raises on an illegal move.
    for pair in ((name, "random"), ("random", name), (name, name)):
        assert all(match.outcome for rule in Outbursts for match in games(*pair, 1, tenth, rule))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_nothing_from_one_call_to_the_next(level):
    bot = BOTS[level]()
    for match in games(level, level, 4):
        for seat in (NEGOTIATOR, CRIMINAL):
            assert choices(lambda _: bot, match, seat) == choices(lambda _: BOTS[level](), match, seat)


@pytest.mark.parametrize("level", LEVELS)
def test_every_room_and_key_is_as_likely_as_another(level):
    bot, start = BOTS[level](), begin("getaway")
    for match, words in ((start, ROOMS), (played(start, "hide A1"), KEYS)):
        view, legal, rng = match.view(match.decision.seat), match.legal, Random(1)
        counts = Counter(bot.move(view, legal, rng).words[0] for _ in range(200 * len(words)))
        assert all(150 < counts[word] < 250 for word in words)


@pytest.mark.parametrize("level", LEVELS)
def test_no_search_is_wasted(level):
    searches = Counter()
    for match in games(level, "open-all", 25, "light"):
        for view, move in turns(match, NEGOTIATOR):
            rooms = view.table.possible_rooms
            searches[move.verb] += 1
            if move.verb in ("camera", "raid"):
                assert move.words[0] in rooms
            if move.verb == "light" and len(rooms) > 1:
                assert 0 < sum(move.words[0] in room for room in rooms) < len(rooms)
            if move.verb == "continue":
                assert len(rooms) > 1
    assert all(searches[verb] for verb in ("camera", "raid", "light", "continue"))


@pytest.mark.parametrize(
    ("name", "slots"), [("open-all", set(Slot)), ("open-safety", {"safety"}), ("open-trap", {"trap"})]
)
def test_a_sparring_criminal_keeps_its_habit_and_still_bursts_out(name, slots):
    events = [event for match in games("lie-most", name, 10) for _, event in match.events(CRIMINAL)]
    offers = [set(event.slots) for event in events if isinstance(event, ev.Offered)]
    opened = [{laid.slot for laid in event.cards} for event in events if isinstance(event, ev.Opened)]
    assert opened == [offer & slots for offer in offers]
    assert any(isinstance(event, ev.Outburst) for event in events)


@pytest.mark.parametrize(("name", "extreme"), [("lie-least", min), ("lie-most", max)])
def test_a_sparring_negotiator_keeps_its_habit(name, extreme):
    def lies(move):
        return sum(TYPE[card] != slot for slot, card in zip(Slot, move.words, strict=False))

    offers = [
        turn for match in games(name, "normal", 8) for turn in turns(match, NEGOTIATOR) if turn[1].verb == "offer"
    ]
    assert offers
    for view, move in offers:
        assert lies(move) == extreme(map(lies, RULES.legal(view.table, view.known)))


def test_the_camera_goes_where_the_criminal_has_always_looked():
    def share_in_safety(criminal):
        later = [
            move
            for match in games("normal", criminal, 30)
            for view, move in turns(match, NEGOTIATOR)
            if view.table.turn > 1
        ]
        slots = [move.words.index("camera") for move in later if len(move.words) == 2 and "camera" in move.words]
        return slots.count(0) / len(slots)

    assert share_in_safety("open-safety") > share_in_safety("open-trap") + 0.3
