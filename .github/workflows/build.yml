name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  everything-on-linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Linux, since a build runs only where the C library is at least as new as its own.
          - {os: ubuntu-22.04, command: dist/hotseat/hotseat, ship: hotseat}
          - {os: windows-latest, command: dist/hotseat/hotseat-cli.exe, ship: hotseat}
          - {os: macos-latest, command: dist/Hot Seat.app/Contents/MacOS/hotseat, ship: Hot Seat.app}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      COMMAND: ${{ matrix.command }}
      SHIP: ${{ matrix.ship }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool xclip openbox
      - run: python -m pip install -e ".[test,build]"
      - run: python -m pytest -n auto
      - run: pyinstaller build.spec
      - run: pyinstaller build.spec -- --onefile
      - run: python packaging/check_sizes.py dist
      - name: Run the built program's commands
        run: HOTSEAT_COMMAND="'$GITHUB_WORKSPACE/$COMMAND'" python -m pytest tests/window/test_commands.py
      - name: Pack it, since an artifact would lose links and execute bits
        run: tar -czf "hotseat-$RUNNER_OS.tar.gz" -C dist "$SHIP"
      - uses: actions/upload-artifact@v4
        with:
          name: hotseat-${{ runner.os }}
          path: hotseat-*.tar.gz
          if-no-files-found: error
