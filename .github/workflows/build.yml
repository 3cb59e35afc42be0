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
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Let Chromium make its sandbox, which Ubuntu 24.04 allows only to packaged browsers
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since a build runs only where the C library is at least as new as its own.
          - {name: linux-x86_64, os: ubuntu-24.04, command: dist/hotseat/hotseat, ship: hotseat}
          - {name: windows-x86_64, os: windows-2025, command: dist/hotseat/hotseat-cli.exe, ship: hotseat}
          # A build runs only on its builder's kind of processor, so Apple silicon and Intel each get one.
          - {name: macos-arm64, os: macos-15, command: dist/Hot Seat.app/Contents/MacOS/hotseat, ship: Hot Seat.app}
          - {name: macos-x86_64, os: macos-15-intel, command: dist/Hot Seat.app/Contents/MacOS/hotseat, ship: Hot Seat.app}
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      COMMAND: ${{ matrix.command }}
      NAME: ${{ matrix.name }}
      SHIP: ${{ matrix.ship }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool xclip openbox
      - run: python -m pip install -e ".[test,build]"
      - run: python -m pytest -n auto
      - run: pyinstaller build.spec -- --strict --both
      - run: python packaging/check_sizes.py dist
      - name: Run the built program's commands
        run: HOTSEAT_COMMAND="'$GITHUB_WORKSPACE/$COMMAND'" python -m pytest tests/window/test_commands.py
      - name: Run the one file's commands
        if: runner.os == 'Windows'
        run: HOTSEAT_COMMAND="'$GITHUB_WORKSPACE/dist/hotseat-onefile.exe'" python -m pytest tests/window/test_commands.py
      - name: Pack it, since an artifact would lose links and execute bits
        run: tar -czf "hotseat-$NAME.tar.gz" -C dist "$SHIP"
      - uses: actions/upload-artifact@v7
        with:
          name: hotseat-${{ matrix.name }}
          path: hotseat-*.tar.gz
          if-no-files-found: error
