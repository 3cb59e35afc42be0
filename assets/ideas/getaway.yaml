# A position for each of the coach's ideas, in teaching order. After `moves`, `played` is a fault that the idea explains.
escort:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A5, box red_key, offer light money, open safety, light A, offer infiltration blue_car, open both,
    take blue_car, outburst, remove camera, offer red_car blue_key, open both, offer money food, open both, continue,
    offer money food, open safety
  played: offer light blue_car
  better: offer blue_car infiltration
hold_back:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A5, box blue_key, offer infiltration money, open both, take money, offer blue_car light, open both, light B
  played: offer red_key money
  better: offer camera money
shed:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A2, box blue_key, offer blue_car light, open both, light B, offer infiltration camera, open safety,
    take blue_car, offer food red_car, open both
  played: offer money money
  better: offer money red_key
keep_threat:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A2, box blue_key, offer blue_car light, open both, light B
  played: offer infiltration camera
  better: offer camera red_key
distrust:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A5, box red_key, offer blue_key infiltration, open both, take blue_key, offer red_car money, open safety,
    offer camera blue_car, open safety, camera A4
  played: offer light money
  better: offer food light
slots:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide B4, box blue_key, offer light infiltration, open both, light B, offer money camera, open safety,
    offer food blue_car, open both
  played: offer red_key money
  better: offer money red_key
search:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A4, box red_key, offer blue_car infiltration, open both, take blue_car, offer red_car money, open safety,
    offer camera money, open both, camera B2
  played: offer food blue_key
  better: offer food light
take_back:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide B2, box red_key, offer blue_key camera, open trap, camera A3, offer money light, open both, light B,
    offer food blue_car, open safety, offer money infiltration, open both, take money, offer red_car, open safety,
    continue, offer blue_car light, open safety, offer money infiltration, open both
  played: take red_car
  better: take blue_car
rooms:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide B5, box red_key, offer food light, open trap, light A, offer blue_car infiltration, open none,
    offer red_car camera, open trap, camera B3, offer blue_key money, open safety, offer money, open safety
  played: raid B4
  better: continue
count:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A2, box blue_key, offer blue_car camera, open both, camera B5, offer money infiltration, open both,
    take money, offer light money
  played: open none
  better: open both
open_up:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A1, box red_key, offer red_car camera, open safety, offer blue_car infiltration, open trap, take red_car,
    offer food light, open safety, offer money blue_key, open trap, offer money, open none, continue,
    offer camera light, open safety, camera B4, offer red_car infiltration, open safety, offer food blue_car,
    open both, offer money money
  played: open none
  better: open safety
protect_loot:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A2, box blue_key, offer red_car red_key, open both, offer infiltration money, open both, take red_key,
    outburst, remove light, offer blue_car camera, open safety, offer money food, open safety, continue,
    offer infiltration red_key, open both, take red_car, offer food camera, open none, continue,
    offer infiltration red_car
  played: open both
  better: open trap
outburst:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A2, box red_key, offer infiltration blue_key, open both, take blue_key, offer food blue_car, open trap
  played: outburst
  better: wait
disarm:
  seats: 2
  options: {outburst: anytime, tenth: money}
  moves: >-
    hide A5, box blue_key, offer infiltration money, open both, take money, offer blue_car money, open trap, outburst
  played: remove light
  better: remove camera
