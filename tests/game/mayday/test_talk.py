from collections import Counter, defaultdict
from itertools import combinations
from random import Random
from string import Formatter

import pytest

from assets.phrases import LANGUAGES, Phrase, chapter
from game.core.host import Host
from game.core.model import TABLE, Remark, Stance
from game.mayday.bots.skill import SKILLS
from game.mayday.bots.talk import REASONS, line
from game.mayday.deduction.odds import if_honest, trust
from game.mayday.deduction.reading import read
from game.mayday.notebook import notebook
from game.mayday.pieces import Team, Vote
from tests.game.mayday.bot_games import LEVELS, MAYDAY, games, gang_of, positions
from tests.playing import NAMES, begin, english
from tests.twins import twins


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_line_that_names_whom_it_is_given(language):
    lines = chapter(language, "talk")
    assert set(lines) == {f"talk.{stance}.{reason}" for stance in Stance for reason in (*REASONS[stance], "plain")}
    for stance in Stance:
        for reason in ("", *REASONS[stance]):
            phrase = line(Remark(1, stance, 2, reason, about=3), NAMES)
            assert phrase.key == f"talk.{stance}.{reason or 'plain'}"
            assert placeholders(lines[phrase.key]) == set(dict(phrase.values))
            assert "Ben" in english(phrase)
            assert len(lines[phrase.key].format(target="", about="")) <= (70 if language == "en" else 40)


@pytest.mark.parametrize(
    ("reason", "about"), [("hunch", 3), ("plain", 3), ("best", 3), ("disputed", None), ("tile", 9)]
)
def test_an_edited_remark_is_said_plainly(reason, about):
    assert line(Remark(1, Stance.ACCUSE, 2, reason, about), NAMES) == Phrase("talk.accuse.plain", target="Ben")


def test_a_name_is_only_text():
    assert line(Remark(1, Stance.VOUCH, 2), ["Ana", "{about}%s"]).say("en") == "I trust {about}%s."


def is_true(remark, view, trusted):
    """Checks each line against the table, in the line's own words."""
    table, me, target, about = view.table, remark.speaker, remark.target, remark.about
    accuses = remark.stance is Stance.ACCUSE
    face, sign = (Team.INFILTRATOR, -1) if accuses else (Team.HONEST, 1)

    def marked(owner, claim, by=None):
        return {t.position for t in table.tiles if (t.target, t.claim) == (owner, claim) and by in (None, t.looker)}

    def one_card(other, agree):
        return any(
            {a.looker, b.looker} == {target, other} and a[1:3] == b[1:3] and (a.claim is b.claim) is agree
            for a, b in combinations(table.tiles, 2)
        )

    def voted(vote):
        return any(tally.holder == about and (target, vote) in tally.votes for tally in table.tallies)

    others = [seat for seat in table.outside if seat not in (me, target)]
    teams = [team for team in notebook(view).teams if me not in team]
    return {
        "proven": lambda: teams and all((target in team) is accuses for team in teams),
        "two_marks": lambda: len(marked(target, face)) == 2,
        "my_tile": lambda: marked(target, face, me),
        "tile": lambda: about and marked(target, face, about),
        "rival": lambda: (
            target == table.holder and about in table.untried and sign * (trusted[target] - trusted[about]) > 0
        ),
        "disputes_me": lambda: one_card(me, False),
        "disputed": lambda: one_card(about, False) and trusted[about] > trusted[target],
        "three_alike": lambda: any(len(marked(about, claim)) == 3 and marked(about, claim, target) for claim in Team),
        "framed_me": lambda: len(marked(me, face)) == 2 and marked(me, face, target),
        "framed_crew": lambda: about in table.cockpit and len(marked(about, face)) == 2 and marked(about, face, target),
        "punched_crew": lambda: about in table.cockpit and voted(Vote.PUNCH),
        "backed_crew": lambda: about in table.cockpit and voted(Vote.PROTECT),
        "shielded": lambda: voted(Vote.PROTECT) and trusted[about] < 0.5,
        "agrees_with_me": lambda: one_card(me, True),
        "confirmed": lambda: one_card(about, True),
        "worst": lambda: all(trusted[target] < trusted[seat] for seat in others),
        "best": lambda: all(trusted[target] > trusted[seat] for seat in others),
        "unsure": lambda: trusted[target] < 1,
        "likely": lambda: trusted[target] > 0,
    }[remark.reason]()


def test_every_reason_is_used_and_is_true_of_the_table():
    used = set()
    for level, seats, count in [("hard", 6, 40), ("hard", 8, 10), ("normal", 7, 10), ("easy", 5, 10)]:
        for match in games(level, level, seats, count):
            view = match.blank_view(TABLE)
            for event in match.view(TABLE).events:
                if isinstance(event, Remark):
                    odds = if_honest(read(view, SKILLS[level].model).odds, event.speaker)
                    assert is_true(event, view, trust(odds, match.seats)), event
                    assert len({event.speaker, event.target, event.about}) == 3
                    assert event.target not in view.table.cockpit
                    assert not line(event, NAMES).key.endswith("plain")
                    used.add((event.stance, event.reason))
                view = view.after(event)
    assert used == {(stance, reason) for stance in Stance for reason in REASONS[stance]}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_says_the_same_whatever_its_own_secrets(level):
    bot, across_teams = MAYDAY.bot(level), 0
    for seed, seats in enumerate([5, 7]):
        pair = twins("mayday", TABLE, seed, seats)
        turncoats = gang_of(pair[0]) ^ gang_of(pair[1])
        for both in zip(*map(positions, pair), strict=True):
            for seat in both[0].seats if both[0].decision.debated else ():
                first, second = (bot.remark(match.view(seat), Random(f"{seat}/{len(match.moves)}")) for match in both)
                assert first and first == second
                across_teams += seat in turncoats
    assert across_teams > 10


def debates(seats, bots, seed):
    """The lines of each debate in a game where only those seats talk."""
    match = begin("mayday", seats, seed=seed, bot_seed=seed)
    host, mover = Host(match, {seat: MAYDAY.bot("normal") for seat in bots}), MAYDAY.bot("normal")
    while decision := host.decision:
        lines = []
        while remark := host.next_remark():
            host.say(remark)
            lines.append(remark)
        if decision.debated:
            yield host.view(TABLE).table, lines
        host.play(mover.move(host.view(decision.seat), host.match.legal, Random(len(host.match.moves))))


@pytest.mark.parametrize("bots", [(1,), (8,), (2, 3), (1, 4, 6)])
def test_a_debate_is_never_silent_when_there_is_a_bot(bots):
    counts = [len(lines) for _, lines in debates(8, bots, seed=sum(bots))]
    assert len(counts) > 5
    assert min(counts) >= 1


def test_seven_bots_keep_it_short_varied_and_to_the_point():
    counts, speakers, on_trial = [], Counter(), defaultdict(int)
    for seed in range(5):
        said = Counter()
        for table, lines in debates(8, range(2, 9), seed):
            counts.append(len(lines))
            speakers.update(remark.speaker for remark in lines)
            said.update(lines)
            assert len({(remark.stance, remark.reason) for remark in lines}) == len(lines)
            for remark in lines if table.holder else ():
                on_trial[remark.target == table.holder or remark.target in table.untried] += 1
        assert max(said.values()) == 1
    assert min(counts) >= 1
    assert max(counts) == 3
    assert 2 < sum(counts) / len(counts) < 3
    assert len(speakers) == 7
    assert max(speakers.values()) < 3 * min(speakers.values())
    assert on_trial[True] > 2 * on_trial[False]
