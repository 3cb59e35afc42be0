import re
from string import Formatter

import pytest

from assets.phrases import LANGUAGES, Phrase, chapter
from game.core.model import Remark, Stance
from game.core.setup import PORTRAITS, Player
from game.mayday.bots.talk.lines import NEUTRAL, REASONS, line
from tests.game.mayday.bot_games import CLASH
from tests.playing import NAMES, english

PLAYERS = tuple(map(Player, NAMES, PORTRAITS))


def every_remark(speaker=1):
    """Yield a remark for each reason, with the entry that words it."""
    for stance in Stance:
        for reason, entry in REASONS[stance].items():
            yield Remark(speaker, stance, 2, reason, about=3), entry
    for reason, entry in NEUTRAL.items():
        yield Remark.neutral(speaker, reason, about=3), entry


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_short_line_in_every_voice_that_names_whom_it_is_given(language):
    reached = set()
    for portrait in PORTRAITS:
        players = [Player("", portrait), Player("\1", "gold"), Player("\2", "gold")]
        for remark, entry in every_remark():
            phrase = line(remark, players)
            said = phrase.say(language)
            assert not phrase.key.endswith("plain")
            assert ("\1" in said, "\2" in said) == (remark.target == 2, entry.cites), phrase
            assert len(re.sub("[\1\2]", "", said)) <= (70 if language == "en" else 40), said
            reached.add(phrase.key)
    assert reached >= set(chapter(language, "talk_voices"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_line_is_one_sentence_that_no_other_voice_has(language):
    lines = chapter(language, "talk_voices")
    assert len(set(lines.values())) == len(lines)
    assert [text for text in lines.values() if re.search(r"[.?!。？！]\s*\w", text)] == []
    for key, text in lines.items():
        purser = lines[f"{key.rpartition('.')[0]}.gold"]
        assert placeholders(text) == placeholders(purser), key


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_a_stored_games_remarks_keep_their_reasons():
    for _, remark in CLASH.asides:
        assert line(remark, CLASH.setup.players).key.endswith("plain") is not bool(remark.reason)
    assert english(line(Remark(1, Stance.ACCUSE, 2, "disputes_me"), PLAYERS)).startswith("Ben and I marked the same")
    thanks = Remark(1, Stance.VOUCH, 1, "thanks_tile", about=3)
    assert english(line(thanks, PLAYERS)) == "Thanks. Chika has marked one of my cards Honest."


@pytest.mark.parametrize(
    ("reason", "about"), [("hunch", 3), ("plain", 3), ("best", 3), ("disputed", None), ("tile", 9), ("ask_vote", 3)]
)
def test_an_edited_remark_is_said_plainly(reason, about):
    assert line(Remark(1, Stance.ACCUSE, 2, reason, about), PLAYERS) == Phrase("talk.accuse.plain", target="Ben")


@pytest.mark.parametrize(
    ("reason", "about"), [("", None), ("best", None), ("trial_tile", None), ("trial_tile", 9), ("ask_age", 2)]
)
def test_vouching_for_oneself_without_a_plea_is_said_plainly(reason, about):
    assert english(line(Remark(1, Stance.VOUCH, 1, reason, about), PLAYERS)) == "I'm honest. You can trust me."


def test_a_name_is_only_text():
    players = [PLAYERS[0], Player("{about}%s", "blue")]
    assert line(Remark(1, Stance.VOUCH, 2), players).say("en") == "I trust {about}%s."
