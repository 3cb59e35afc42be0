#!/usr/bin/env bash
# Builds the Windows program from the working tree, on Linux, and runs it under Wine. See docs/contributing/building.md.
# With `test`, it runs the test suite under Wine instead; further arguments go to pytest.
# Windows' Python and the Wine prefix are kept for the next run.
set -euo pipefail
cd "$(dirname "$0")/.."

python=${PYTHON:-python3}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/hotseat-wine
dist=${DIST:-$PWD/dist/windows}

for tool in wine wineserver micromamba xvfb-run xdotool; do
    command -v "$tool" >/dev/null || { echo "$0 needs $tool: see docs/contributing/building.md" >&2; exit 1; }
done
"$python" -c 'import pygame, pytest' >/dev/null || { echo "Set PYTHON to one that can run the tests" >&2; exit 1; }

export WINEPREFIX=$cache/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=" LC_ALL=C.UTF-8
mkdir -p "$cache"

# Python under Wine cannot start unless its standard streams are pipes.
windows() { true | wine "$@" 2>&1 | cat; }

if [ -z "${HOTSEAT_IN_XVFB:-}" ]; then
    HOTSEAT_IN_XVFB=1 exec xvfb-run -a bash tools/build_windows.sh "$@"
fi

echo "== Python and the libraries for Windows"
[ -e "$cache/python/python.exe" ] ||
    micromamba create -y -q -p "$cache/python" --platform win-64 -c conda-forge python=3.11
"$python" - >"$cache/wanted.txt" <<'PYTHON'
import tomllib
from packaging.requirements import Requirement
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
extras = project["optional-dependencies"]
# pip reads markers as the system it runs on. So ours are read here, and what others need only on Windows is named.
for wanted in map(Requirement, [*project["dependencies"], *extras["build"], *extras["test"]]):
    if not wanted.marker or wanted.marker.evaluate({"sys_platform": "win32", "platform_system": "Windows"}):
        print(wanted.name, wanted.specifier)
print("pefile", "pywin32-ctypes", "colorama", sep="\n")
PYTHON
if ! cmp -s "$cache/wanted.txt" "$cache/installed.txt"; then
    "$python" -m pip install -q --upgrade --target "$cache/python/Lib/site-packages" --platform win_amd64 \
        --python-version 3.11 --only-binary=:all: -r "$cache/wanted.txt"
    cp "$cache/wanted.txt" "$cache/installed.txt"
fi
[ -d "$WINEPREFIX" ] || windows winecfg -v win10

windows_python() { WINEPATH="Z:$cache/python/Library/bin" windows "$cache/python/python.exe" "$@"; }

if [ "${1:-}" = test ]; then
    PYTHONPYCACHEPREFIX="Z:$cache/bytecode" windows_python -m pytest -p no:cacheprovider "${@:2}"
    exit
fi

echo "== Build"
windows_python -B -m PyInstaller -y --log-level WARN --distpath "Z:$dist" --workpath "Z:$cache/work" build.spec \
    -- --strict --both
"$python" packaging/check_sizes.py "$dist"

echo "== Commands"
wineserver -w
run="env PATH=$(dirname "$(command -v wine)") LC_ALL=$LC_ALL WINEDEBUG=-all WINEPREFIX='$WINEPREFIX' wine"
# In CI's manner, a missing tool fails a test instead of skipping it.
export CI=true
HOTSEAT_COMMAND="$run '$dist/hotseat/hotseat-cli.exe'" "$python" -m pytest -q tests/window/test_commands.py

echo "== Both games, in a window"
wineserver -w
HOTSEAT_COMMAND="$run '$dist/hotseat/hotseat.exe'" "$python" -m pytest -q tests/window/test_games.py

echo "== The one file, in a window"
wineserver -w
HOTSEAT_COMMAND="$run '$dist/hotseat-onefile.exe'" "$python" -m pytest -q tests/window/test_launch.py
