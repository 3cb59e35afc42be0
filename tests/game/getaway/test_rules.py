"""Each rule and ruling of Money and a Car, by example."""

from collections import Counter
from copy import deepcopy

import pytest

from assets import AssetError, read_yaml
from game.core.errors import BadSetup
from game.core.model import HINDSIGHT, TABLE, Mode
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, ROOMS, TYPE, validated
from tests.playing import begin, english, legal, played, random_game, refusal

# Three opened lies, which leave blue_car, money, food, infiltration and camera in the hand.
ANGRY = "offer light blue_key, open both, light A, offer money red_car, open trap"
WHOLE_TURN = (
    "offer blue_key red_car, open none, offer blue_car money, open none, offer money food, open none,"
    "offer infiltration light, open none, offer camera, open none"
)
# Distrust reaches 3 with only the last card in hand.
ANGRY_AT_LAST = "offer money food, open none, offer infiltration camera, open none," + ANGRY


def game(*moves, tenth="money"):
    """The hostage is in B3 and the red key in the box."""
    return played(begin("getaway", options={"tenth": tenth}), "hide B3, box red_key", *moves)


def table(match):
    return match.view(TABLE).table


def hand(match):
    return list(match.view(NEGOTIATOR).known.hand)


def last_events(match, viewer=TABLE):
    return [event for _, event in match.events(viewer, len(match.moves))]


def test_the_criminal_hides_and_then_the_negotiator_boxes_a_key():
    match = begin("getaway")
    assert (match.decision.seat, match.decision.mode) == (CRIMINAL, Mode.PRIVATE)
    assert legal(match) == [f"hide {row}{column}" for row in "AB" for column in "12345"]
    match = played(match, "hide A5")
    assert (match.decision.seat, match.decision.mode) == (NEGOTIATOR, Mode.PRIVATE)
    assert legal(match) == ["box blue_key", "box red_key"]
    assert (table(match).turn, table(match).distrust) == (1, 0)


def test_only_the_first_offer_continues_the_visit_in_which_the_key_was_boxed():
    assert game().decision.continues
    assert not game("offer money food, open none").decision.continues
    assert not game(WHOLE_TURN, "continue").decision.continues


@pytest.mark.parametrize("tenth", ["money", "food", "infiltration", "light", "camera"])
def test_the_hand_is_one_of_each_card_and_the_tenth_less_the_boxed_key(tenth):
    cards = ["blue_key", "red_car", "blue_car", "money", "food", "infiltration", "light", "camera", tenth]
    assert Counter(hand(game(tenth=tenth))) == Counter(cards)


def test_the_tenth_is_money_unless_chosen_and_never_a_key_or_car():
    assert begin("getaway").setup.options == {"tenth": "money"}
    with pytest.raises(BadSetup) as caught:
        begin("getaway", options={"tenth": "red_car"})
    assert "red_car" in english(caught.value.cause)


def test_three_cards_are_traps():
    assert [card for card, slot in TYPE.items() if slot == "trap"] == ["infiltration", "light", "camera"]


def test_any_card_may_go_in_either_slot():
    offers = legal(game())
    assert len(offers) == 8 * 7 + 1
    assert {"offer camera money", "offer money camera", "offer money money"} <= set(offers)


def test_the_last_card_goes_alone_in_the_safety_slot():
    match = game(WHOLE_TURN.rsplit(", offer", 1)[0])
    assert legal(match) == ["offer camera"]
    assert match.decision.forced
    assert legal(played(match, "offer camera")) == ["open none", "open safety"]
    assert table(played(match, "offer camera, open safety, camera A1")).distrust == 1


def test_two_like_cards_are_not_known_to_be_forced():
    match = game(ANGRY.replace("money red_car", "food red_car"), "outburst, remove camera")
    match = played(match, "offer blue_car infiltration, open none")
    assert legal(match) == ["offer money money"]
    assert not match.decision.forced


@pytest.mark.parametrize(
    ("declared", "loot", "distrust", "discarded"),
    [("none", (), 0, 2), ("safety", ("money",), 0, 1), ("trap", ("red_car",), 1, 1)],
)
def test_only_declared_cards_take_effect_or_count_as_lies(declared, loot, distrust, discarded):
    after = table(game("offer money red_car", f"open {declared}"))
    assert (after.loot, after.distrust, after.discard_size) == (loot, distrust, discarded)


def test_opened_cards_resolve_in_the_order_of_the_table_whatever_their_slots():
    match = game("offer camera light, open both")
    assert match.decision.kind == "light"
    assert played(match, "light A").decision.kind == "camera"


def test_infiltration_can_take_back_the_card_opened_with_it():
    match = game("offer infiltration money, open both")
    assert legal(match) == ["take money", "take none"]
    after = table(played(match, "take money"))
    assert (after.loot, after.discard_seen, after.distrust) == ((), ("money", "infiltration"), 2)
    assert table(played(match, "take none")).loot == ("money",)


def test_infiltration_with_no_loot_needs_no_move():
    match = game("offer food infiltration, open trap")
    assert match.decision.kind == "offer"
    assert table(match).discard_seen == ("infiltration",)


def test_two_copies_resolve_one_after_the_other():
    twice = "offer infiltration infiltration, open both, take money"
    match = game("offer money red_car, open both", twice, tenth="infiltration")
    assert legal(match) == ["take none", "take red_car"]
    assert game("offer money red_car, open safety", twice, tenth="infiltration").decision.kind == "offer"
    match = game("offer camera camera, open both, camera A1", tenth="camera")
    assert legal(match) == [f"camera {room}" for room in ROOMS if room != "A1"]


@pytest.mark.parametrize("line", "AB12345")
def test_the_light_tells_the_truth(line):
    match = game("offer money light, open trap", f"light {line}")
    [lit] = [event for event in last_events(match) if isinstance(event, ev.Lit)]
    assert lit.found == (line in "B3")
    assert len(table(match).possible_rooms) == {"A": 5, "B": 5, "3": 2}.get(line, 8)
    assert "B3" in table(match).possible_rooms


def test_every_line_stays_legal_and_so_does_a_room_that_is_ruled_out():
    assert len(game("offer light light, open both, light A", tenth="light").legal) == 7
    assert "camera A1" in legal(game("offer light camera, open both, light A"))


def test_the_camera_wins_at_once_even_over_an_escape():
    nearly = "offer blue_key blue_car, open both, offer money camera, open both"
    assert game(nearly, "camera B3").outcome == ("negotiator", "camera")
    assert game(nearly, "camera B4").outcome == ("criminal", "escape")


def test_food_calms_before_lies_are_counted_and_not_below_zero():
    assert table(game("offer food light, open safety")).distrust == 0
    assert table(game("offer money food, open trap")).distrust == 1
    assert table(game("offer money red_car, open trap, offer food light, open safety")).distrust == 0


def test_distrust_rises_only_after_the_effects_and_stops_at_three():
    assert table(game("offer light money, open both")).distrust == 0
    match = game("offer light money, open both, light A")
    assert table(match).distrust == 2
    assert table(played(match, "offer camera red_car, open both, camera A1")).distrust == 3


@pytest.mark.parametrize(
    ("boxed", "key", "car", "escapes"),
    [("red", "blue", "blue", True), ("red", "blue", "red", False), ("blue", "red", "red", True)],
)
def test_escape_takes_money_a_car_and_the_key_of_its_colour(boxed, key, car, escapes):
    match = played(begin("getaway"), f"hide B3, box {boxed}_key, offer {key}_key {car}_car, open both")
    assert match.outcome is None
    assert played(match, "offer money food, open safety").outcome == (("criminal", "escape") if escapes else None)


def test_escape_is_checked_only_after_infiltration():
    match = game("offer blue_key blue_car, open both, offer money infiltration, open both")
    assert match.outcome is None
    assert played(match, "take blue_key").outcome is None
    assert played(match, "take none").outcome == ("criminal", "escape")


def test_at_distrust_three_the_criminal_moves_before_the_offer():
    match = game(ANGRY)
    assert (match.decision.seat, legal(match)) == (CRIMINAL, ["outburst", "wait"])
    assert played(match, "wait").decision.kind == "offer"
    assert legal(played(match, "wait, offer money food, open none")) == ["outburst", "wait"]


def test_an_outburst_resets_distrust_and_shows_the_hand_in_order():
    match = game(ANGRY, "outburst")
    assert table(match).distrust == 0
    assert table(match).shown == ("blue_car", "money", "food", "infiltration", "camera")
    assert legal(match) == sorted(f"remove {word}" for word in (*table(match).shown, "none"))
    assert len(hand(played(match, "remove none"))) == 5
    match = played(match, "remove camera")
    assert (table(match).removed, table(match).shown, match.decision.kind) == (("camera",), (), "offer")


def test_a_removed_card_never_comes_back():
    rest = "offer blue_car money, open none, offer food infiltration, open none, continue"
    assert "camera" not in hand(game(ANGRY, "outburst, remove camera", rest))


def test_an_outburst_may_face_an_offer_even_after_a_wait():
    match = game(ANGRY, "wait, offer food camera")
    assert legal(match) == ["open both", "open none", "open safety", "open trap", "outburst"]
    match = played(match, "outburst")
    assert table(match).shown == ("blue_car", "money", "infiltration")
    assert legal(played(match, "remove money")) == ["open both", "open none", "open safety", "open trap"]


def test_no_outburst_interrupts_the_effects():
    assert "outburst" not in legal(game(ANGRY, "wait, offer food camera, open trap"))


def test_an_offer_resolves_although_the_outburst_facing_it_emptied_the_hand():
    match = game(ANGRY, "wait, offer money food, open none, wait, offer blue_car camera, outburst")
    match = played(match, "remove infiltration, open trap")
    assert (hand(match), match.decision.kind) == ([], "camera")
    assert played(match, "camera A1").decision.kind == "raid"


def test_an_empty_hand_allows_no_outburst():
    match = game(ANGRY_AT_LAST, "wait, offer blue_car")
    assert (table(match).distrust, legal(match)) == (3, ["open none", "open safety"])
    match = played(match, "open none")
    assert match.decision.kind == "raid"
    assert legal(played(match, "continue")) == ["outburst", "wait"]


def test_an_outburst_that_empties_the_hand_ends_the_turn():
    emptied = ANGRY_AT_LAST, "outburst, remove blue_car"
    assert game(*emptied).decision.kind == "raid"
    assert game(WHOLE_TURN, "continue", WHOLE_TURN, "continue", *emptied).outcome == ("negotiator", "time")


def test_a_raid_comes_only_at_the_end_of_a_turn_and_ends_the_game():
    assert "must now play `offer`" in refusal(game(), "raid B3")
    match = game(WHOLE_TURN.removesuffix("none") + "safety, camera A1")
    assert legal(match) == ["continue", *(f"raid {room}" for room in ROOMS if room != "A1")]
    assert played(match, "raid B3").outcome == ("negotiator", "raid")
    assert played(match, "raid B2").outcome == ("criminal", "raid")


def test_continuing_returns_the_discards_and_keeps_loot_distrust_and_rooms():
    moves = WHOLE_TURN.replace("open none", "open safety", 1).removesuffix("none") + "safety, camera A1, continue"
    match = game(moves)
    after = table(match)
    assert (after.turn, after.loot, after.distrust, after.open_rooms) == (2, ("blue_key",), 1, ("A1",))
    assert hand(match) == [card for card in hand(game()) if card != "blue_key"]


def test_the_negotiator_wins_after_turn_three_unless_its_last_card_completes_the_escape():
    two_turns = game(WHOLE_TURN, "continue", WHOLE_TURN)
    assert two_turns.decision.kind == "raid"
    assert played(two_turns, "continue", WHOLE_TURN).outcome == ("negotiator", "time")
    last = "offer blue_key blue_car, open both, offer money food, open none, offer light camera, open none,"
    last += "offer red_car infiltration, open none, offer money, open safety"
    assert played(two_turns, "continue", last).outcome == ("criminal", "escape")


def test_who_knows_what():
    match = game("offer money light, open none, offer food camera")
    assert match.view(TABLE).known == (None, None, (), (), ())
    assert match.view(CRIMINAL).known == ("B3", None, (), (), ())
    known = match.view(NEGOTIATOR).known
    assert (known.hostage, known.boxed_key, known.discard_unseen) == (None, "red_key", ("money", "light"))
    assert known.offer == (("safety", "food"), ("trap", "camera"))
    assert (table(match).hand_size, table(match).discard_size, table(match).discard_seen) == (5, 2, ())
    assert match.abandon().view(HINDSIGHT).known == known._replace(hostage="B3")


@pytest.mark.parametrize("tenth", ["money", "food", "infiltration", "light", "camera"])
def test_cards_are_conserved(tenth):
    deck = Counter([*TYPE, tenth])
    for seed in range(25):
        for match in random_game(game(tenth=tenth), seed):
            public, secrets = match._state.table, match._state.secrets
            in_slots = [laid.card for laid in secrets.offer if laid.slot in public.slots]
            discards = public.discard_seen + secrets.discard_unseen
            assert (
                Counter([secrets.boxed_key, *secrets.hand, *in_slots, *discards, *public.loot, *public.removed]) == deck
            )
            assert (public.hand_size, public.discard_size) == (len(secrets.hand), len(discards))
            assert 0 <= public.distrust <= 3
            assert secrets.hostage in public.possible_rooms


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ((), "offer red_key money", "does not hold red_key"),
        ((), "offer food food", "a second food"),
        ((), "offer money", "two cards"),
        ((), "offer money gun", "no card called “gun”"),
        (("offer money food",), "outburst", "needs distrust 3"),
        (("offer money food",), "open all", "like `open both`"),
        (("offer money light, open both",), "light C", "neither a row nor a column"),
        (("offer money infiltration, open both",), "take food", "loot does not hold food"),
        (("offer money camera, open both",), "camera A6", "no room “a6”"),
        ((ANGRY, "outburst"), "remove light", "does not hold light"),
        ((ANGRY_AT_LAST, "wait"), "offer blue_car money", "only one card"),
        ((ANGRY_AT_LAST, "wait, offer blue_car"), "open both", "no card in the trap slot"),
        ((WHOLE_TURN.removesuffix("none") + "safety, camera A1",), "raid A1", "A1 is already open"),
        ((WHOLE_TURN, "raid A1"), "continue", "already over"),
    ],
)
def test_a_refusal_names_its_cause(before, move, cause):
    assert cause in refusal(game(*before), move)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.pop("turns"), "turns"),
        (lambda data: data.update(columns="5"), "columns"),
        (lambda data: data.update(outburst_at=True), "outburst_at"),
        (lambda data: data.update(rows=["a"]), "rows"),
        (lambda data: data["cards"].pop("food"), "each card once"),
        (lambda data: data["cards"]["food"].update(type="snack"), "food must be safety or trap"),
        (lambda data: data["cards"]["red_car"].update(key="green_key"), "key of red_car"),
        (lambda data: data.update(tenth=["gun"]), "tenth"),
    ],
)
def test_a_damaged_rules_table_is_refused_by_name(damage, cause):
    data = deepcopy(validated(read_yaml("rules/getaway.yaml")))
    damage(data)
    with pytest.raises(AssetError, match=f"rules/getaway.yaml.*{cause}"):
        validated(data)


def anytime(*moves):
    return played(begin("getaway", options={"outburst": "anytime"}), "hide B3, box red_key", *moves)


def test_a_set_up_without_the_outburst_option_stays_without_it_and_has_the_windows():
    assert game().setup.options == {"tenth": "money"}
    assert anytime().setup.options == {"tenth": "money", "outburst": "anytime"}
    for seed in range(10):
        plain = random_game(begin("getaway"), seed)[-1]
        windows = random_game(begin("getaway", options={"outburst": "windows"}), seed)[-1]
        assert plain.view(HINDSIGHT) == windows.view(HINDSIGHT)
    with pytest.raises(BadSetup, match="windows and anytime"):
        begin("getaway", options={"outburst": "never"})


def test_anytime_allows_an_outburst_at_the_last_offer_with_nothing_to_show():
    assert "outburst" not in legal(game(ANGRY_AT_LAST, "wait, offer blue_car"))
    match = anytime(ANGRY_AT_LAST, "wait, offer blue_car, outburst")
    assert last_events(match) == [ev.Outburst(())]
    assert (table(match).distrust, legal(match)) == (0, ["open none", "open safety"])


def test_anytime_holds_the_effects_until_the_criminal_has_reacted():
    match = anytime(ANGRY, "wait, offer food money, open both")
    assert (match.decision.seat, match.decision.kind, match.decision.mode) == (CRIMINAL, "react", Mode.PUBLIC)
    assert legal(match) == ["outburst", "wait"]
    assert [type(event) for event in last_events(match)] == [ev.Opened]
    assert "`outburst` or `wait`" in refusal(match, "open both")
    burst = played(match, "outburst")
    assert (table(burst).shown, "money" in table(burst).loot) == (("blue_car", "infiltration", "camera"), False)
    burst = played(burst, "remove camera")
    assert (table(burst).distrust, "money" in table(burst).loot, burst.decision.kind) == (1, True, "offer")
    waited = played(match, "wait")
    assert (table(waited).distrust, "money" in table(waited).loot, waited.decision.kind) == (3, True, "window")


@pytest.mark.parametrize("declaration", ["open none", "outburst, remove none, open both"])
def test_there_is_no_reaction_without_an_opened_card_and_distrust_3(declaration):
    assert anytime(ANGRY, "wait, offer food money", declaration).decision.kind != "react"


def test_a_reaction_with_an_empty_hand_resolves_the_offer_and_no_window_precedes_the_raid():
    match = anytime(ANGRY_AT_LAST, "wait, offer blue_car, open safety")
    burst, waited = played(match, "outburst"), played(match, "wait")
    assert [(table(end).distrust, end.decision.kind) for end in (burst, waited)] == [(0, "raid"), (3, "raid")]
    assert "`raid` or `continue`" in refusal(waited, "outburst")
    assert refusal(burst, "outburst") == "an outburst needs distrust 3"


def test_the_effects_after_a_reaction_are_indivisible():
    match = anytime(ANGRY, "wait, offer infiltration camera, open both, wait")
    assert "`take`" in refusal(match, "outburst")
    assert played(match, "take none, camera B3").outcome == ("negotiator", "camera")
