"""The parts of a tree that change from frame to frame. All else is drawn once, until the scene is refreshed."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from scenes.ui.canvas import Canvas, Journey, Pose
from scenes.ui.geometry import Box
from scenes.ui.layout.containers import Stack
from scenes.ui.layout.node import Child, Extent, Node
from scenes.ui.motion import ease, glide, hump, mix
from scenes.ui.survey import Survey


@dataclass(eq=False)
class Moving(Node):
    """A small tree that is built again on every frame. It has no controls, and asks for no room."""

    build: Callable[[], Child]

    def draw(self, ui: Canvas, box: Box) -> None:
        ui.moving(lambda frame: Stack(self.build()).draw(frame, box))


@dataclass(eq=False)
class Travel(Node):
    """The tree `after`, in which each keyed picture that lay elsewhere `before` is on its way, over all else.

    It depends on the two trees and `progress` alone, so skipping and resuming end on the same frame.
    """

    before: Node
    after: Node
    progress: Callable[[], float]
    _: KW_ONLY
    lift: float = 0  # The height of the arc.
    swing: float = 0  # Degrees that a picture tilts by on the way.

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        return self.after.extent(ui, room)

    def draw(self, ui: Canvas, box: Box) -> None:
        survey = Survey(ui)
        self.before.place(survey, box)
        with ui.travelling_from(survey) as journeys:
            self.after.place(ui, box)
        for journey in journeys:
            ui.moving(self._mover(journey))

    def _mover(self, journey: Journey) -> Callable[[Canvas], None]:
        start, start_pose, end, end_pose, paint = journey
        # Drawn at its final size and zoomed, since each new size would be rasterised afresh.
        start_pose = start_pose._replace(zoom=start_pose.zoom * start.h / end.h)

        def draw(frame: Canvas) -> None:
            t = self.progress()
            frame.fleeting = t < 1
            pose = Pose(*(mix(one, other, ease(t)) for one, other in zip(start_pose, end_pose, strict=True)))
            pose = pose._replace(angle=pose.angle + self.swing * hump(t))
            box = Box.around(glide(start.centre, end.centre, t, self.lift), end.w, end.h)
            if t < 1:
                paint(frame, box, pose)
            else:
                paint(frame, end, end_pose)

        return draw
