"""The sizes of text, corners and edges that every screen shares, in stage pixels."""

TEXT_XS = 22
TEXT_S = 24
TEXT_M = 26
TEXT_L = 28
TEXT_XL = 30
TITLE_XS = 32
TITLE_S = 34
TEXT_SOFA = 36  # The least for anything that a decision needs, in a close-up.
TITLE_M = 40
TITLE_L = 46
TITLE_XL = 52
ROUND_XS = 8
ROUND_S = 12
ROUND_M = 16
ROUND_L = 20
ROUND_XL = 26
EDGE_S = 3
EDGE_M = 4
EDGE_L = 5
EDGE_XL = 6
