"""`python -m scenes` is the `hotseat` command."""

import sys

from scenes.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
