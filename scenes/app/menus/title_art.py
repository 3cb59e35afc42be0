"""The title's large pictures. A launch asks for them before it imports the title itself."""

from assets import ROOT

TITLE_BACKDROP = "app/backdrop-title"


def title_art() -> list[str]:
    """List them in the order in which the title needs them."""
    boxes = sorted(f"{path.parent.name}/box" for path in (ROOT / "art").glob("*/box.svg"))
    return ["app/chair", *boxes, TITLE_BACKDROP]
