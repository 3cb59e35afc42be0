from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product
from random import Random
from string import Formatter

import pytest

from assets.phrases import LANGUAGES, Phrase, chapter
from game.core.host import Host
from game.core.model import TABLE, Remark, Stance
from game.mayday import events as ev
from game.mayday.bots.levels import SKILLS
from game.mayday.bots.reasoner import Reasoner
from game.mayday.bots.talk.defence import Occasion, Plea
from game.mayday.bots.talk.lines import DEFENCES, REASONS, line
from game.mayday.bots.talk.second_thoughts import change_of_mind
from game.mayday.deduction.odds import if_honest, trust
from game.mayday.deduction.reading import read, read_events
from game.mayday.notebook import notebook
from game.mayday.pieces import Team, Vote
from tests.game.mayday.bot_games import LEVELS, MAYDAY, games, gang_of, heckled, positions
from tests.game.mayday.talk_audit import Nervous, accuracy, audit, transcripts
from tests.playing import NAMES, begin, english
from tests.twins import twins


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_line_that_names_whom_it_is_given(language):
    lines = chapter(language, "talk")
    assert set(lines) == {
        *(f"talk.{stance}.{reason}" for stance in Stance for reason in (*REASONS[stance], "plain")),
        *(f"talk.self.{occasion}" for occasion in (*Occasion, "plain")),
        *(f"talk.plea.{plea}" for plea in Plea),
    }
    for reason in DEFENCES:
        phrase = line(Remark(1, Stance.VOUCH, 1, reason, about=3), ["", "", ""])
        assert phrase.key != "talk.self.plain"
        assert len(phrase.say(language)) <= (70 if language == "en" else 40)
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


@pytest.mark.parametrize(("reason", "about"), [("", None), ("best", None), ("trial_tile", None), ("trial_tile", 9)])
def test_vouching_for_oneself_without_a_plea_is_said_plainly(reason, about):
    assert english(line(Remark(1, Stance.VOUCH, 1, reason, about), NAMES)) == "I'm honest. You can trust me."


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
    possible = notebook(view).teams if remark.reason.endswith("proven") else ()
    teams = [team for team in possible if me not in team]
    if target == me:
        return {
            "inside": lambda: me in table.cockpit,
            "proven": lambda: teams == list(possible),
            "two_marks": lambda: len(marked(me, Team.HONEST)) == 2,
            "tile": lambda: about and marked(me, Team.HONEST, about),
            "confirmed": lambda: one_card(about, True),
            "backed_crew": lambda: about in table.cockpit and voted(Vote.PROTECT),
            "no_mark": lambda: not marked(me, Team.INFILTRATOR),
            "one_mark": lambda: len(marked(me, Team.INFILTRATOR)) == 1,
            "framed": lambda: len(marked(me, Team.INFILTRATOR)) > 1,
        }[DEFENCES[remark.reason][1]]()
    said = [at for at, event in enumerate(view.events) if isinstance(event, Remark) and event.speaker == me]
    # A change of mind follows a word on that player or, at the door, on anyone.
    since = view.events[min([at for at in said if view.events[at].target == target or not table.holder], default=-1) :]
    tiles = [event.tile.looker for event in since if isinstance(event, ev.Claimed)]
    return {
        "turned_by_look": lambda: me in tiles,
        "turned_by_tile": lambda: about != me and about in tiles,
        "turned_by_votes": lambda: any(isinstance(event, ev.Tallied) for event in since),
        "turned_by_entry": lambda: ev.Entered(about, Team.HONEST) in since,
        "turned_by_talk": lambda: any(isinstance(e, Remark) and (e.speaker, e.reason) == (about, "") for e in since),
        "turned_by_field": lambda: said,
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


@cache
def heckled_games(level):
    return [heckled(seats, seed, levels=[level]) for seats, seed in zip((5, 5, 6, 7, 8), range(5), strict=True)]


def heard(match):
    """Yield each remark with the table's view just before it."""
    view = match.blank_view(TABLE)
    for _, event in match.events(TABLE):
        if isinstance(event, Remark):
            yield event, view
        view = view.after(event)


def test_every_reason_is_used_and_is_true_of_the_table():
    used = set()
    for level in LEVELS:
        for match in (*heckled_games(level), *games(level, "hard", 6, 40) * (level == "hard")):
            for remark, view in heard(match):
                if remark.reason:
                    odds = if_honest(read(view, SKILLS[level].model).odds, remark.speaker)
                    assert is_true(remark, view, trust(odds, match.seats)), remark
                    assert remark.about != remark.speaker
                    assert remark.target == remark.speaker or remark.target not in view.table.cockpit
                    assert not line(remark, NAMES).key.endswith("plain")
                    used.update(DEFENCES.get(remark.reason, [(remark.stance, remark.reason)]))
    unused = {*Occasion, *Plea, *((stance, reason) for stance in Stance for reason in REASONS[stance])} - used
    # The rarer changes of mind have tests of their own.
    assert unused <= {
        (stance, f"turned_by_{cause}") for stance in Stance for cause in ("entry", "votes", "talk", "field")
    }


def test_a_change_of_mind_names_the_fact_that_caused_it():
    causes = {ev.Claimed: {"tile", "look"}, ev.Tallied: {"votes"}, ev.Entered: {"entry"}}
    model, named = SKILLS["hard"].model, set()
    for match in games("easy", "hard", 5, 10):
        events = [event for event in match.view(TABLE).events[:-2] if not isinstance(event, Remark)]
        for at, event in [(at, event) for at, event in enumerate(events) if type(event) in causes]:
            readings = [read_events(events[:count], len(match.seats), model) for count in (at, at + 1)]
            before, after = (trust(if_honest(reading.odds, 1), match.seats) for reading in readings)
            for target, (stance, sign) in product(match.seats[1:], [(Stance.VOUCH, 1), (Stance.ACCUSE, -1)]):
                case = change_of_mind(1, stance, target, events[: at + 1], at, readings[1])
                cause, shift = case.reason.removeprefix("turned_by_"), sign * (after[target] - before[target])
                assert cause in (causes[type(event)] if shift > 0.02 else {"field"})
                named.add(cause)
    assert named == {"tile", "look", "votes", "entry", "field"}


@pytest.mark.parametrize("level", LEVELS)
def test_bots_of_both_teams_keep_their_word_or_say_what_changed(level):
    counts = sum(map(audit, (*heckled_games(level), *games("hard", "hard", 6, 40)[:10])), Counter())
    assert set(counts) == {("honest", "kept"), ("infiltrator", "kept")}
    assert min(counts.values()) > 20


@pytest.mark.parametrize("verb", ["vote", "admit"])
def test_the_audit_catches_a_bot_that_forgets_its_word(verb):
    class Forgetful(Reasoner):
        def move(self, view, legal, rng):
            silence = replace(view, events=tuple(event for event in view.events if not isinstance(event, Remark)))
            return super().move(silence if legal[0].verb == verb else view, legal, rng)

    played = (heckled(6, seed, lambda level: Forgetful(SKILLS[level]), ["easy"]) for seed in range(20))
    assert any(audit(match)["honest", "broke"] for match in played)


def test_a_person_is_always_answered():
    answered = 0
    for match in (match for level in LEVELS for match in heckled_games(level)):
        remarks = list(heard(match))
        for (remark, _), (answer, _) in pairwise(remarks):
            if remark.speaker == 1 != remark.target:
                assert answer.speaker == remark.target
                if remark.stance is Stance.VOUCH:
                    assert answer.reason.startswith("thanks")
                else:
                    assert answer.reason.startswith("accused") or (answer.stance, answer.target) == (Stance.ACCUSE, 1)
                answered += 1
    assert answered > 40


def test_thanks_come_with_a_rebuttal_only_from_a_bot_that_has_nothing_better():
    remarks = [pair for level in LEVELS for match in heckled_games(level) for pair in heard(match)]
    thanks = [(remark, view) for remark, view in remarks if remark.reason.startswith("thanks")]
    assert len(thanks) > 40
    for remark, view in thanks:
        if remark.reason in ("thanks_one_mark", "thanks_framed"):
            assert all((tile.target, tile.claim) != (remark.speaker, Team.HONEST) for tile in view.table.tiles)


@pytest.mark.parametrize("kind", ["vote", "admit"])
def test_a_bot_that_is_talked_round_says_so_and_acts_on_it(kind):
    bot, turned = MAYDAY.bot("hard"), 0
    for match in games("hard", "hard", 6, 40)[:15]:
        for position in positions(match, talk=True):
            decision = position.decision
            if not decision.debated or decision.kind != kind:
                continue
            said = [aside for at, aside in position.asides if at == len(position.moves)]
            for word in [word for word in said if word.speaker in (decision.waiting or [decision.seat])]:
                # Everyone else speaks against it, as people.
                others = set(match.seats) - {word.speaker, word.target}
                against = next(stance for stance in Stance if stance is not word.stance)
                view = position.view(word.speaker)
                assert bot.reconsider(view, Random(0)) is None
                for other in sorted(others):
                    view = view.after(Remark(other, against, word.target))
                if turn := bot.reconsider(view, Random(0)):
                    assert turn.reason == "turned_by_talk" and turn.about in others
                    vote = "protect" if turn.stance is Stance.VOUCH else "punch"
                    move = bot.move(view.after(turn), position.legal, Random(0))
                    assert move.words == (vote if kind == "vote" else str(turn.target),)
                    assert move != bot.move(position.view(word.speaker), position.legal, Random(0))
                    turned += 1
    assert turned >= 3


def test_a_bot_on_trial_defends_itself_and_sides_with_no_accuser():
    trials = 0
    for match in games("hard", "hard", 6, 40):
        defended = []
        for remark, view in heard(match):
            if remark.speaker == view.table.holder:
                assert remark.target == remark.speaker or remark.stance is Stance.ACCUSE
                defended += [len(view.table.tallies)] * (remark.target == remark.speaker)
        assert defended == list(range(len(match.view(TABLE).table.tallies)))
        trials += len(defended)
    assert trials > 200


def test_a_classifier_finds_a_planted_tell_and_no_other():
    def held_out_accuracy(bot):
        pairs = [pair for match in games("hard", "hard", 6, 40) for pair in transcripts(match, bot)]
        return accuracy(pairs[:40], pairs[40:])

    assert held_out_accuracy(MAYDAY.bot("hard")) < 0.66  # Chance, plus two standard errors.
    assert held_out_accuracy(Nervous(SKILLS["hard"])) > 0.7


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_says_the_same_whatever_its_own_secrets(level):
    bot, across_teams = MAYDAY.bot(level), 0
    for seed, seats in enumerate([5, 7]):
        pair = twins("mayday", TABLE, seed, seats)
        turncoats = gang_of(pair[0]) ^ gang_of(pair[1])
        for both in zip(*map(positions, pair), strict=True):
            for seat in both[0].seats if both[0].decision.debated else ():
                first, second = (
                    [bot.remark(view, rng), bot.reply(view, word, rng), bot.reconsider(view, rng)]
                    for match in both
                    for rng in [Random(f"{seat}/{len(match.moves)}")]
                    for word in [Remark(seat % seats + 1, rng.choice(list(Stance)), seat)]
                    for view in [match.view(seat)]
                )
                assert first[0] and first[1] and first == second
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
            # A defence, an announcement or a change of mind is owed, even if it has been heard before.
            offered = [r for r in lines if table.holder and r.target != r.speaker and not r.reason.startswith("turned")]
            said.update(offered)
            assert len({(remark.stance, remark.reason) for remark in offered}) == len(offered)
            for remark in lines if table.holder else ():
                on_trial[remark.target == table.holder or remark.target in table.untried] += 1
        assert max(said.values()) == 1
    assert min(counts) >= 1
    assert max(counts) <= 5
    assert 2 < sum(counts) / len(counts) < 3
    assert len(speakers) == 7
    assert max(speakers.values()) < 3 * min(speakers.values())
    assert on_trial[True] > 2 * on_trial[False]
