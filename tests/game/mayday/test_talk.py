from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product, takewhile
from random import Random

import pytest

from game.catalogue import GAMES
from game.core.host import Host, seat_bots
from game.core.model import TABLE, Remark, Stance
from game.mayday import events as ev
from game.mayday.bots.levels import SKILLS
from game.mayday.bots.reasoner import Reasoner
from game.mayday.bots.talk.answers import Topic
from game.mayday.bots.talk.defence import DEFENCES, Occasion, Plea
from game.mayday.bots.talk.lines import REASONS, line
from game.mayday.bots.talk.second_thoughts import change_of_mind
from game.mayday.bots.talk.story import liars
from game.mayday.deduction.odds import if_honest, trust
from game.mayday.deduction.reading import read, read_events
from game.mayday.notebook import notebook
from game.mayday.pieces import Team, Vote
from game.records import read_record, write_record
from tests.game.mayday.bot_games import CLASH, LEVELS, MAYDAY, games, gang_of, heckled, positions
from tests.game.mayday.talk_audit import FAULTS, Nervous, accuracy, arguments, audit, transcripts
from tests.playing import begin
from tests.twins import twins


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

    def clashed(one, two, owner=None):
        both_ways = [(a, b) for a, b in combinations(table.tiles, 2) if a[1:3] == b[1:3] and a.claim is not b.claim]
        return any({a.looker, b.looker} == {one, two} and owner in (None, a.target) for a, b in both_ways)

    def spoke(speaker, stance, of):
        return (speaker, stance, of) in [(e.speaker, e.stance, e.target) for e in view.events if isinstance(e, Remark)]

    kind, _, detail = remark.reason.partition("_")
    if kind in ("saw", "taps", "clash"):
        return marked(about, Team(detail), me) and (kind != "clash" or clashed(me, target, about))
    if kind in tuple(Vote):
        last = [tally for tally in table.tallies if tally.holder != me][-1]
        own_tile = marked(about, Team.HONEST if kind == "protect" else Team.INFILTRATOR, me)
        return last.holder == about and (me, kind) in last.votes and (own_tile or detail != "my_tile")
    if kind == "no":
        return all(tally.holder == me for tally in table.tallies) if detail == "vote" else table.tiles_left(me) == 4
    if remark.reason.endswith(("gesture", "shrug", "my_word")):
        return True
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
            "denial": lambda: spoke(about, Stance.ACCUSE, me),
            "again": lambda: sum(getattr(e, "addressee", 0) == me and e.speaker == about for e in view.events) > 1,
            "stand_by": lambda: about in table.cockpit and clashed(me, about),
            "grateful": lambda: spoke(about, Stance.VOUCH, me),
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
        "still": lambda: one_card(me, False) and spoke(me, Stance.ACCUSE, target),
        "despite": lambda: marked(target, Team.HONEST if accuses else Team.INFILTRATOR, me),
        "accused_me": lambda: spoke(target, Stance.ACCUSE, me),
        "broke_word": lambda: (
            (spoke(target, Stance.VOUCH, about) and voted(Vote.PUNCH))
            or (spoke(target, Stance.ACCUSE, about) and voted(Vote.PROTECT))
        ),
        "backed_liar": lambda: clashed(target, about) and (voted(Vote.PROTECT) or spoke(target, Stance.VOUCH, about)),
        "disputed": lambda: one_card(about, False) and trusted[about] > trusted[target],
        "three_alike": lambda: any(len(marked(about, claim)) == 3 and marked(about, claim, target) for claim in Team),
        "framed_me": lambda: len(marked(me, face)) == 2 and marked(me, face, target),
        "framed_crew": lambda: about in table.cockpit and len(marked(about, face)) == 2 and marked(about, face, target),
        "punched_crew": lambda: about in table.cockpit and voted(Vote.PUNCH),
        "shielded": lambda: voted(Vote.PROTECT) and trusted[about] < 0.5,
        "agrees_with_me": lambda: one_card(me, True),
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
        for match in (*heckled_games(level), *games(level, level, *((6, 40) if level == "hard" else (7, 8)))):
            for remark, view in heard(match):
                if remark.reason and not remark.topic:
                    odds = if_honest(read(view, SKILLS[level].model).odds, remark.speaker)
                    trusted = trust(odds, match.seats) | dict.fromkeys(liars(remark.speaker, view.table.tiles), 0)
                    assert is_true(remark, view, trusted), remark
                    assert remark.about != remark.speaker
                    assert remark.target == remark.speaker or remark.target not in view.table.cockpit
                    assert not line(remark, match.setup.players).key.endswith("plain")
                    used.update(DEFENCES.get(remark.reason, [(remark.stance, remark.reason)]))
    voiced = {(stance, reason) for stance in Stance for reason, words in REASONS[stance].items() if words.voiced}
    unused = {*Occasion, *Plea, *voiced} - used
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
            if remark.topic:
                assert answer.speaker == remark.about
            elif remark.speaker == 1 != remark.target:
                assert answer.speaker == remark.target
                if remark.stance is Stance.VOUCH:
                    assert answer.reason.startswith("thanks")
                else:
                    assert answer.reason.startswith("accused") or (answer.stance, answer.target) == (Stance.ACCUSE, 1)
                answered += 1
    assert answered > 40


def test_bots_call_out_every_clash_keep_to_their_tiles_and_never_repeat_themselves():
    counts = sum((arguments(match) for level in LEVELS for match in heckled_games(level)), Counter())
    counts = sum(map(arguments, games("hard", "hard", 6, 40)), counts)
    assert counts["clash", "called out"] > 100
    assert [fault for fault in (("clash", "let pass"), *FAULTS) if counts[fault]] == []
    assert counts["gestures"] < 0.1 * counts["sentences"]


def test_the_audit_of_arguments_finds_the_faults_of_a_stored_game():
    counts = arguments(CLASH)
    assert counts["clash", "let pass"] and counts["accepted its liar's tile"]


def test_both_sides_of_the_stored_games_clash_speak_of_it():
    host = Host(list(positions(CLASH))[14], seat_bots(MAYDAY, CLASH))
    while remark := host.next_remark():
        host.say(remark)
    said = [(remark.speaker, remark.target, remark.reason) for _, remark in host.match.asides]
    assert said[:3] == [(4, 6, "clash_honest"), (6, 4, "clash_infiltrator"), (2, 6, "disputed")]


def test_whoever_has_just_looked_says_what_they_saw_or_what_it_changed():
    looks = 0
    for match in games("hard", "hard", 6, 40):
        events = match.view(TABLE).events
        for at, (event, following) in enumerate(pairwise(events)):
            if isinstance(event, ev.Claimed) and isinstance(following, Remark):
                debate = takewhile(lambda event: isinstance(event, Remark), events[at + 1 :])
                reasons = [said.reason for said in debate if said.speaker == event.tile.looker]
                assert any(reason.startswith(("saw", "my_tile", "despite", "clash", "turned")) for reason in reasons)
                looks += 1
    assert looks > 300


def test_an_infiltrator_picks_on_the_honest_and_gives_up_an_ally_who_is_lost():
    bot, picked = MAYDAY.bot("hard"), Counter()
    for match in games("hard", "hard", 6, 40)[:20]:
        gang = gang_of(match)
        for position in (position for position in positions(match) if position.decision.debated):
            view = position.view(TABLE)
            trusted = trust(read(view, bot.skill.model).odds, match.seats)
            for seat, seed in product(gang, range(3)):
                for allies in (gang, ()):
                    rng = Random(f"{seat}/{seed}/{len(position.moves)}")
                    said = bot._speaker(position.view(seat), rng).remark(None, allies)
                    if said and said.stance is Stance.ACCUSE and said.target != view.table.holder:
                        whom = "honest" if said.target not in gang else "lost" if trusted[said.target] < 0.2 else "ally"
                        picked[whom, bool(allies)] += 1
    assert picked["ally", True] < 0.5 * picked["ally", False]
    assert picked["honest", True] > picked["honest", False]
    assert picked["lost", True] == picked["lost", False] > 0


def test_a_bot_that_is_pestered_answers_every_time_and_ends_in_gestures():
    match = list(positions(CLASH))[64]
    host = Host(match, seat_bots(MAYDAY, match))
    for word in (*(Remark.question(1, topic, 4) for topic in Topic), *(Remark(1, stance, 4) for stance in Stance)):
        for _ in range(14):
            host.say(word)
            host.say(answer := host.next_remark())
            assert answer.speaker == 4
        assert line(answer, match.setup.players).key.startswith("talk.gesture")
    assert not arguments(host.match)["said twice"]


def test_a_question_is_no_evidence_and_is_saved_as_talk():
    match = list(positions(CLASH))[14]
    asked = match.note(Remark.question(1, Topic.VOTE, 4))
    model = SKILLS["hard"].model
    assert read(asked.view(TABLE), model).odds == read(match.view(TABLE), model).odds
    [(_, saved)] = read_record(write_record(asked), "game", GAMES).match.asides
    assert (saved.speaker, saved.topic, saved.addressee) == (1, "vote", 4)


@pytest.mark.parametrize("kind", ["vote", "admit"])
def test_a_bot_that_is_talked_round_says_so_and_acts_on_it(kind):
    bot, turned = MAYDAY.bot("hard"), 0
    for match in games("hard", "hard", 6, 40)[:25]:
        for position in positions(match, talk=True):
            decision = position.decision
            if not decision.debated or decision.kind != kind:
                continue
            said = [aside for at, aside in position.asides if at == len(position.moves)]
            movers = decision.waiting or [decision.seat]
            for word in [word for word in said if word.addressee and word.speaker in movers]:
                # Everyone else speaks against it, as people.
                others = set(match.seats) - {word.speaker, word.target}
                against = next(stance for stance in Stance if stance is not word.stance)
                view = position.view(word.speaker)
                assert bot.reconsider(view, Random(0)) is None
                for other in sorted(others):
                    view = view.after(Remark(other, against, word.target))
                # It may seize on a slip of theirs instead.
                if (turn := bot.reconsider(view, Random(0))) and turn.reason != "backed_liar":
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
def test_a_bots_secrets_change_nothing_that_it_says_but_whom_it_picks_on(level):
    bot, across_teams = MAYDAY.bot(level), 0
    for seed, seats in enumerate([5, 7]):
        pair = twins("mayday", TABLE, seed, seats)
        turncoats = gang_of(pair[0]) ^ gang_of(pair[1])
        for both in zip(*map(positions, pair), strict=True):
            for seat in both[0].seats if both[0].decision.debated else ():
                other = seat % seats + 1
                words = [Remark(other, stance, seat) for stance in Stance]
                words += [Remark.question(other, topic, seat) for topic in Topic]
                views, dice = [match.view(seat) for match in both], f"{seat}/{len(both[0].moves)}"
                first, second = ([bot.reply(view, word, Random(dice)) for word in words] for view in views)
                assert all(first) and first == second
                assert len({bot.reconsider(view, Random(dice)) for view in views}) == 1
                offered = {bot.remark(view, Random(dice)) for view in views}
                assert all(offered)
                if len(offered) > 1:
                    assert any(seat in gang_of(match) for match in both)
                    assert {said.stance for said in offered} == {Stance.ACCUSE}
                    assert views[0].table.holder not in {said.target for said in offered}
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
            assert sum(not remark.reason.startswith("clash") for remark in lines) <= 5
            speakers.update(remark.speaker for remark in lines)
            # A defence, an announcement, a clash or a change of mind is owed, even if its like has been heard before.
            owed = ("turned", "clash")
            offered = [r for r in lines if table.holder and r.target != r.speaker and not r.reason.startswith(owed)]
            said.update(offered)
            assert len({(remark.stance, remark.reason) for remark in offered}) == len(offered)
            for remark in lines if table.holder else ():
                on_trial[remark.target == table.holder or remark.target in table.untried] += 1
        assert max(said.values()) == 1
    assert min(counts) >= 1
    assert 2 < sum(counts) / len(counts) < 3
    assert len(speakers) == 7
    assert max(speakers.values()) < 3 * min(speakers.values())
    assert on_trial[True] > 2 * on_trial[False]
