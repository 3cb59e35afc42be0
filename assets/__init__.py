"""The files that ship with the app: rules tables, text, theme, art, fonts and sounds."""

from pathlib import Path
from typing import Any

import yaml

# Real files in every layout we ship: checkout, wheel and frozen build.
ROOT = Path(__file__).parent

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class AssetError(Exception):
    """A shipped file is missing or wrong."""


def read_yaml(name: str, as_text: bool = False) -> dict[str, Any]:
    """`as_text` keeps every scalar a string, which is also twice as quick."""
    try:
        data = yaml.load((ROOT / name).read_bytes(), _TextLoader if as_text else _Loader)
    except (OSError, yaml.YAMLError) as error:
        raise AssetError(f"assets/{name}: {error}") from error
    require(isinstance(data, dict), name, "the top level must be a mapping")
    return dict(data)


def require(condition: object, name: str, cause: str) -> None:
    if not condition:
        raise AssetError(f"assets/{name}: {cause}")
