"""The files that ship with the app: rules tables, text, theme, art, fonts and sounds."""

from pathlib import Path
from typing import Any

# Real files in every layout we ship: checkout, wheel and frozen build.
ROOT = Path(__file__).parent


class AssetError(Exception):
    """A shipped file is missing or wrong."""


def read_yaml(name: str, as_text: bool = False) -> dict[str, Any]:
    """`as_text` keeps every scalar a string, which is also twice as quick."""
    import yaml  # Here, so that a launch can start on the title's art first.

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader) if as_text else getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        data = yaml.load((ROOT / name).read_bytes(), loader)
    except (OSError, yaml.YAMLError) as error:
        raise AssetError(f"assets/{name}: {error}") from error
    require(isinstance(data, dict), name, "the top level must be a mapping")
    return dict(data)


def require(condition: object, name: str, cause: str) -> None:
    if not condition:
        raise AssetError(f"assets/{name}: {cause}")
