"""The trained networks behind the hard bot and the analyst. Each side has a `_network` and its `_inputs`."""
