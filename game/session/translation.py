"""A description in one language, as plain data or as lines of text."""

from collections.abc import Iterator
from typing import Any

from assets.phrases import Phrase
from game.session.description import Choice, Description, Fact


def as_data(description: Description, language: str) -> dict[str, Any]:
    """Give what `hotseat describe --json` prints. docs/commands.md lists the keys."""

    def said(phrase: Phrase | None) -> str | None:
        return phrase.say(language) if phrase else None

    def fact(each: Fact) -> dict[str, Any]:
        return {"id": each.id, "text": said(each.text), "art": each.art}

    def option(choice: Choice) -> dict[str, Any]:
        label, picks, note, warning = choice.wording
        return {
            "move": str(choice.move),
            "label": said(label),
            "barred": said(choice.barred),
            "note": said(note),
            "warning": said(warning),
            "picks": [{"question": said(pick.question), "label": said(pick.label), "art": pick.art} for pick in picks],
        }

    viewer, headline, sections, events, question = description
    return {
        "seat": viewer if isinstance(viewer, int) else None,
        "headline": {"seat": headline.seat, "title": said(headline.title), "lines": list(map(said, headline.lines))},
        "sections": [
            {"id": part.id, "title": said(part.title), "secret": part.secret, "facts": list(map(fact, part.facts))}
            for part in sections
        ],
        "events": list(map(fact, events)),
        "prompt": question
        and {
            "seats": list(question.seats),
            "decision": question.number,
            "options": list(map(option, question.choices)),
        },
    }


def as_lines(description: Description, language: str) -> Iterator[str]:
    headline = description.headline
    question = description.question
    yield from (phrase.say(language) for phrase in (headline.title, *headline.lines))
    lists = [(section.title, [fact.text for fact in section.facts]) for section in description.sections]
    lists.append((Phrase("table.describe.events"), [event.text for event in description.events]))
    lists.append((Phrase("table.describe.options"), list(map(_option, question.choices if question else ()))))
    for title, items in lists:
        if items:
            yield from ("", title.say(language), *(f"  {item.say(language)}" for item in items))


def _option(choice: Choice) -> Phrase:
    move = str(choice.move)
    label = choice.wording.label
    if choice.barred:
        return Phrase("table.describe.barred", move=move, label=label, reason=choice.barred)
    if note := choice.wording.warning or choice.wording.note:
        return Phrase("table.describe.noted", move=move, label=label, note=note)
    return Phrase("table.describe.option", move=move, label=label)
