"""Makes the sprites of screens that may come, a little at a time, so that a change of scene finds them ready."""

from collections.abc import Iterable, Iterator

from scenes.ui.canvas import Canvas
from scenes.ui.geometry import STAGE
from scenes.ui.layout import Child
from scenes.ui.survey import Survey


def rehearse(trees: Iterable[Child], like: Canvas) -> Iterator[None]:
    """Draw each tree where nobody sees it, and stop after every stroke."""
    for tree in trees:
        yield
        if tree:
            survey = Survey(like)
            tree.place(survey, STAGE)
            for _, draw in survey.movers:
                draw(survey)
            unseen = like.blank()
            for stroke in survey.strokes:
                yield
                stroke(unseen)
