"""Pick, then confirm."""

from assets.phrases import Phrase
from game.core.model import Mode, Move
from game.core.prompts import Option, Prompt
from game.session.move_picker import MovePicker, words_of

NO = Phrase("table.stale")
ONE, TWO, BARRED = Move.of("ask", 1, 2), Move.of("ask", 1, 3), Move.of("ask", 2, 1)
PROMPT = Prompt(1, 7, "ask", Mode.PUBLIC, (Option(ONE), Option(TWO), Option(BARRED, NO)))


def test_a_move_is_spelled_word_by_word_and_its_last_word_can_be_changed():
    picker = MovePicker(PROMPT)
    assert [picker.pick(picker.with_word("ask", word)) for word in "123"] == [None, None, None]
    assert (picker.move, picker.confirm(), picker.move) == (TWO, TWO, None)


def test_nothing_is_confirmed_that_is_unfinished_or_barred():
    picker = MovePicker(PROMPT)
    for words in (("ask", "1"), words_of(BARRED)):
        assert (picker.pick(words), picker.confirm(), picker.words) == (None, None, words)
    assert (picker.why_not(("ask", "1")), picker.why_not(("ask", "2"))) == (None, NO)


def test_a_move_that_can_be_taken_back_is_played_at_once_unless_it_earns_a_warning():
    picker = MovePicker(PROMPT, at_once=lambda move: True, warning=lambda move: NO if move == TWO else None)
    assert not picker.needs_confirming
    assert (picker.pick(words_of(ONE)), picker.move) == (ONE, None)
    assert (picker.pick(words_of(TWO)), picker.warning, picker.confirm()) == (None, NO, TWO)


def test_a_marked_move_waits_although_it_could_be_played_at_once():
    picker = MovePicker(PROMPT, at_once=lambda move: True)
    picker.mark(words_of(ONE))
    assert (picker.move, picker.confirm()) == (ONE, ONE)
