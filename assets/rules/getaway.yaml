# Money and a Car. Opened cards resolve, and a hand is shown, in the order of `cards`.
rows: [A, B]
columns: 5
turns: 3
outburst_at: 3
cards:
  red_key: {type: safety, loot: true}
  blue_key: {type: safety, loot: true}
  red_car: {type: safety, loot: true, key: red_key}
  blue_car: {type: safety, loot: true, key: blue_key}
  money: {type: safety, loot: true}
  food: {type: safety}
  infiltration: {type: trap}
  light: {type: trap}
  camera: {type: trap}
# The card that has a second copy. The first is format 1's default and must stay first.
tenth: [money, food, infiltration, light, camera]
