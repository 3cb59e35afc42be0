import pytest

from game.core.host import Host
from game.core.model import Move
from tests.playing import TABLES, begin, english, example, random_game


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_prompt_offers_exactly_the_legal_moves_and_says_why_the_others_are_barred(game, seats):
    numbers = []
    for match in random_game(begin(game, seats), seats)[:-1]:
        host = Host(match, {})
        asked = match.decision.waiting or (match.decision.seat,)
        assert [seat for seat in match.seats if host.prompt(seat)] == sorted(asked)
        prompt = host.prompt(match.decision.seat)
        assert sorted(prompt.legal) == sorted(match.legal)
        assert all(english(option.barred) for option in prompt.options if option.move not in match.legal)
        numbers += [prompt.number] if len(asked) == 1 else []
    assert numbers == sorted(set(numbers))


def test_a_pair_that_cannot_be_named_has_a_reason_in_the_players_names():
    match = example("mayday-at-ask")
    captain = match.decision.seat
    barred = Host(match, {}).prompt(captain).option(Move.of("ask", captain, captain % 5 + 1)).barred
    assert match.setup.players[captain - 1].name in english(barred)
