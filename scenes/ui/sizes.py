"""The sizes of text, corners and edges that every screen shares, in stage pixels."""

TEXT_XS, TEXT_S, TEXT_M, TEXT_L, TEXT_XL = 22, 24, 26, 28, 30
TITLE_XS, TITLE_S, TITLE_M, TITLE_L, TITLE_XL = 32, 34, 40, 46, 52
ROUND_XS, ROUND_S, ROUND_M, ROUND_L, ROUND_XL = 8, 12, 16, 20, 26
EDGE_S, EDGE_M, EDGE_L, EDGE_XL = 3, 4, 5, 6
