# Mayday! Mayday! These arrows are format 1's defaults: a record that omits `arrows` relies on them.
tiles: 4
reliable: 2
players:
  5: {honest: 3, infiltrators: 2, doubt: 3, arrows: [2, 3, 2]}
  6: {honest: 4, infiltrators: 2, doubt: 3, arrows: [3, 4, 2]}
  7: {honest: 4, infiltrators: 3, doubt: 4, arrows: [3, 4, 2]}
  8: {honest: 5, infiltrators: 3, doubt: 4, arrows: [4, 5, 3]}
