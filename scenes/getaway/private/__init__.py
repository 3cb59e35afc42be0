"""The screens behind the curtain."""
